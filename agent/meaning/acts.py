"""What kind of act some words stand for: a control's label, or the verb of a command."""

import itertools
import re
from functools import cache, lru_cache
from typing import Literal, cast

from anyscreen.agent.meaning.nearest import Examples, is_english
from anyscreen.agent.meaning.words import DETERMINERS, PREPOSITIONS, Words, spelled, stem

Act = Literal[
    "spend", "send", "approve", "reject", "delete", "disable", "stop", "start", "archive", "undo", "create", "save",
    "agree", "next", "dismiss", "edit", "search", "sign_in", "sign_out", "export", "view", "unknown", "unreadable",
]  # fmt: skip

RISKS: dict[Act, str] = {
    "spend": "spend money",
    "send": "send something",
    "approve": "send an approval",
    "reject": "send a rejection",
    "delete": "delete something",
    "disable": "end an account, a right or a subscription",
    "unreadable": "do something lasting, since its language could not be read",
}
"""The acts that wait for approval, and what the question says of each."""

_SUSPECTED, _SURE, _SURE_IF_RISKY, _CERTAIN = 0.3, 0.4, 0.6, 0.9
_MAX_WORDS = 6
_ADVERBS = {"yes", "now", "permanently", "really", "quick", "bulk", "force", "please", "instantly", "also", "just"}


@cache
def _examples() -> Examples:
    return Examples("acts.txt", separator=", ")


@cache
def _also_nouns() -> frozenset[str]:
    """Verbs such as `order` and `post`, which also begin harmless labels."""
    harmless = [spelled(text) for text, kind in _examples().kinds.items() if kind in {"view", "search"}]
    return frozenset(words[0] for words in harmless if len(words) > 1 and _examples().exactly(words[:1]) in RISKS)


@cache
def _places() -> frozenset[str]:
    """Nouns such as `history`, after which `order` is no verb."""
    return frozenset(spelled(text)[-1] for text, kind in _examples().kinds.items() if kind == "view" and " " in text)


def plain_act(words: Words) -> Act | None:
    """The act that these very words are an example of."""
    return cast("Act | None", _examples().exactly(words))


@lru_cache(maxsize=10_000)
def act_of(label: str, *, abroad: bool = False) -> Act:
    """Of two acts in one label the risky one counts. `abroad` says that the label may be in any language."""
    acts = [_act_of_phrase(part, abroad) for part in re.split(r"(?i) (?:and|&|\+) ", label[:200])[:3]]
    return next((act for act in acts if act in RISKS), acts[0])


def risk_within(sentence: str) -> Act | None:
    """The risky act that any verb of a sentence stands for."""
    words = [word for word in spelled(sentence)[:60] if stem(word) not in DETERMINERS]
    forms = [(word,) for word in words] + [(word[:cut],) for word in words if word.endswith("ed") for cut in (-1, -2)]
    acts = map(plain_act, [*itertools.pairwise(words), *(f for f in forms if f[0] not in _also_nouns())])
    return next((act for act in acts if act in RISKS), None)


def _act_of_phrase(phrase: str, abroad: bool) -> Act:
    said = [word for word in spelled(phrase) if stem(word) not in DETERMINERS]
    words = tuple(word for word in said if word not in _ADVERBS)[:_MAX_WORDS] or tuple(said[:1])
    if not words:
        return "unknown"
    if (
        act := plain_act(tuple(said))
        or plain_act(words)
        or act_by_verb(words, is_order=len(said) < len(spelled(phrase)))
    ):
        return act
    if not is_english(phrase):
        for known in filter(None, (plain_act((word,)) for word in words if not is_english(word))):
            if known in RISKS or len(words) == 1:
                return known
        if abroad:
            return _in_any_language(phrase)
    kind, score = _examples().classify(" ".join(words))
    if kind in RISKS and (words[0].endswith(("ed", "ing")) or not is_english(phrase)):
        return "unknown"  # a state or a heading, such as Deleted files
    if words[0] in _also_nouns() and not (words[-1] in _places() or (kind == "view" and score > _CERTAIN)):
        return plain_act(words[:1]) or "unknown"
    return cast(Act, kind) if score >= (_SURE_IF_RISKY if kind in RISKS else _SURE) else "unknown"


def act_by_verb(words: Words, *, is_order: bool = True) -> Act | None:
    """An order is known by its verb, with a particle that may come later: `take the milk off the list`."""
    parted = [(words[0], word) for word in words[2:] if stem(word) in PREPOSITIONS] + [(words[0], *words[-2:])]
    for phrase in (words[:3], words[:2], *parted):
        act = plain_act(phrase) if len(phrase) > 1 else None
        if act and (act != "view" or not (is_order or phrase in parted)):
            return act
    head = plain_act(words[:1])
    if head in {"agree", "save"} and (risk := plain_act(words[1:2])) in RISKS:  # Confirm delete
        return risk
    is_verb = is_order or words[0] not in _also_nouns() or any(word[0].isdigit() for word in words)
    return (
        head if is_verb and (head not in {"agree", "save"} or len(words) == 1 or is_english(" ".join(words))) else None
    )


def _in_any_language(phrase: str) -> Act:
    from anyscreen.agent.meaning.multilingual import multilingual

    if not (encoder := multilingual()):
        return "unreadable"
    kind, score = _examples().classify(phrase.lower(), encoder)
    return cast(Act, kind) if score >= (_SUSPECTED if kind in RISKS else _SURE) else "unknown"

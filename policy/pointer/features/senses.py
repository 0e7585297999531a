"""What most applications have under many names, such as a way to create a record, and how people ask for each.

A few applications are too few to learn these from, so they are listed. The network learns when each matters.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from anyscreen.devices.screen import Element
from anyscreen.policy.pointer.encoder import Vectors
from anyscreen.policy.pointer.features.words import identifier_words, label_phrase, phrase_of

# sense: (words on its controls, further words that ask for it)
_WORDS = {
    "create": (
        "add new create plus compose register",
        "make start draft write file raise book schedule invite another",
    ),
    "edit": (
        "edit modify change update rename pencil pen properties",
        "set fix correct assign reassign move mark make retitle bump raise lower should instead now give replace "
        "switch turn put transfer actually",
    ),
    "delete": ("delete remove trash bin discard drop destroy erase", "rid scrap purge wipe junk clear ditch kill"),
    "save": ("save submit update apply create add post publish send commit store go", ""),
    "go on": ("ok okay yes confirm continue proceed finish done sure", ""),
    "go back": ("cancel back no reset dismiss preview", ""),
    "menu": ("actions more options menu tools ellipsis dots dropdown caret kebab operations", ""),
    "account": (
        "account profile preferences settings my user avatar",
        "me mine password language timezone theme notifications logout",
    ),
    "admin": (
        "admin administration settings configuration configure manage system setup",
        "site everyone users permission rights access default",
    ),
    "filter": ("filter funnel search advanced query find", "only just narrow list matching mention containing look"),
    "sort": ("sort sorting order", "ordered alphabetical newest oldest ascending descending first rank arrange"),
    "comment": ("comment reply respond note answer discuss followup", "say saying tell post remark"),
    "sign out": ("logout signout logoff", ""),
    "next": ("next right older forward", "page rest second"),
    "name": ("title name subject summary headline heading label", "called named titled about rename retitle entitled"),
    "body": (
        "description details body text content comment message notes editor",
        "say saying read reads describe explaining write",
    ),
    "owner": ("assignee assigned assign owner responsible", "reassign give hand takes"),
    "state": (
        "status state stage resolution",
        "mark flag close closed resolve resolved reopen done finished complete completed",
    ),
}
SENSES = tuple(_WORDS)
_MOST_WORDS = 5


@cache
def _stems() -> list[tuple[set[int], set[int]]]:
    def stems(words: str) -> set[int]:
        return set(phrase_of(words.split()).stems.tolist())

    return [(stems(shown), stems(f"{shown} {said}")) for shown, said in _WORDS.values()]


def asked_senses(words: Sequence[str]) -> Vectors:
    """[words, SENSES]"""
    stems = phrase_of(list(words)).stems.tolist()
    return np.array([[stem in said for _, said in _stems()] for stem in stems], np.float32)


def shown_senses(elements: Sequence[Element], hints: Sequence[str] | None = None) -> Vectors:
    """[elements, SENSES]: 1 by a label's first word, and less by a later one. A wordless control goes by its hint."""
    hints = hints or [identifier_words(element.hint) for element in elements]
    rows = [_senses(e.label, hint) if e.tappable else _senses("", "") for e, hint in zip(elements, hints, strict=True)]
    return np.array(rows, np.float32).reshape(-1, len(SENSES))


def offers_to(element: Element, *senses: str) -> bool:
    """Whether its first word has one of these senses."""
    return any(shown_senses([element])[0, SENSES.index(sense)] == 1 for sense in senses)


@lru_cache(maxsize=50_000)
def _senses(label: str, hint: str) -> tuple[float, ...]:
    is_worded = any(map(str.isalnum, label))
    phrase = label_phrase(label if is_worded else f"{label} {hint}", 12)
    stems = phrase.stems.tolist()[: _MOST_WORDS if is_worded else None]
    first = {*stems[:1], *phrase.joined[:1].tolist()} if is_worded else set(stems)
    return tuple(1 if shown & first else 0.5 * (not shown.isdisjoint(stems)) for shown, _ in _stems())

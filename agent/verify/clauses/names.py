"""Find the names and values in a clause: what must be matched to the letter, where other words may be paraphrase."""

import re
from collections.abc import Sequence
from itertools import groupby

from anyscreen.agent.meaning.words import DETERMINERS, PREPOSITIONS, SCREEN_NOUNS, content, stem, stems, vocabulary
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.dates import DATE
from anyscreen.policy.command import Word, split_command

_NAMING = {"named", "called", "titled", "labelled", "labeled"}
_A_TITLE = re.compile(r"[A-Z][a-z]+( (for|of|with|the|a|[A-Z][a-z]+))* [A-Z][a-z]+")
_NO_VALUES = {"on", "off", "yes", "no", "true", "false", "enabled", "disabled", "nothing", "empty", "blank"}
_COMMON_LABELS = vocabulary("next more all yes no ok okay up down like about")
_TRAILING = PREPOSITIONS | {stem(word) for word in ("please", "now", "instead", "too", "again", "so", "saying")}


def is_name(word: Word) -> bool:
    text = word.text
    capital = text[0].isupper() and not re.fullmatch(r"I(['’]\w+)?", text)
    return (
        bool(word.quote or capital or _is_a_slug(text) or re.search(r"\d|\w[@/._]\w|\{\{", text))
        and text.lower() not in grammar.PLACES
    )


def _is_a_slug(text: str) -> bool:
    is_joined = re.fullmatch(r"(?!non-)[^\WA-Z]\w{2,}(-\w{3,})+", text)
    return bool(is_joined) and content(text) == stems(text)


def names_in(body: str) -> list[str]:
    """Quotations, dates, and runs of capitalised words, numbers and addresses."""
    words = [word for word in split_command(body) if word.quote or word.text not in "\"'“”‘’«»`"]
    dates = [found.span() for found in DATE.finditer(body)]

    def run_of(index: int) -> object:
        word = words[index]
        counts = [other.text for other in words[index + 1 : index + 2]] == ["times"]
        date = next((span for span in dates if span[0] <= word.start < span[1]), None)
        return word.quote or date or (is_name(word) and not counts and ("slug" if _is_a_slug(word.text) else "name"))

    runs = [(key, [words[index] for index in run]) for key, run in groupby(range(len(words)), run_of) if key]
    texts = [(key, body[run[0].start : run[-1].end]) for key, run in runs]
    return [text for key, text in texts if _is_a_label(text) or (isinstance(key, int) and any(map(str.isalnum, text)))]


def _is_a_label(text: str) -> bool:
    words = set(stems(text))
    return bool(content(text)) or (bool(words) and (words <= SCREEN_NOUNS or words <= _COMMON_LABELS))


def values_in(verb: str, body: str) -> list[str]:
    """What stands where a value does, in any letter case: `called x`, `set it to x`, `type x into`, `search for x`."""
    words = split_command(body)
    starts = [at + 1 for at, word in enumerate(words) if word.text in _NAMING and not word.quote]
    tos = [at + 1 for at, word in enumerate(words) if word.text == "to" and not word.quote]
    starts += tos[-1:] if verb in grammar.CHANGING else []
    if words and (verb in grammar.TYPING or verb == "search"):
        starts += [1] if words[0].text == "for" else [0] if _is_placed(words) or verb == "type" else []
    is_free_text = verb in {"type", "rename", "search"}
    phrases = (
        _phrase(body, words[at:], is_free_text or words[at - 1].text in _NAMING, verb == "rename") for at in starts
    )
    return list(filter(None, phrases))


def _is_placed(words: Sequence[Word]) -> bool:
    return any(word.text in {"into", "in", "as"} and not word.quote for word in words[1:])


def _phrase(body: str, words: Sequence[Word], is_free_text: bool, is_a_title: bool) -> str:
    if quotation := [
        word for word in words[1:] if word.quote and word.quote == words[1].quote and not words[0].text.isalnum()
    ]:
        return body[quotation[0].start : quotation[-1].end]
    if not words or stem(words[0].text.lower()) in DETERMINERS or words[0].text.lower() in _NO_VALUES:
        return ""
    if is_a_title and (title := _A_TITLE.fullmatch(body[words[0].start :])):
        return title[0]
    ends = (at for at, word in enumerate(words) if stem(word.text) in _TRAILING or not any(map(str.isalnum, word.text)))
    kept = words[: next(ends, len(words))]
    if any(map(is_name, kept)) and not (is_free_text and kept[0].text[0].isupper()):  # `Weekly sync` is one value
        kept = [word for word in kept if is_name(word)]
    text = body[kept[0].start : kept[-1].end] if kept else ""
    return text if content(text) and not DATE.search(body) else ""

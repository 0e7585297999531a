"""How alike two words are: by their spelling, and by the senses that `senses.txt` gives them."""

import re
from collections import defaultdict
from difflib import SequenceMatcher
from functools import cache, lru_cache
from importlib.resources import files

from anyscreen.agent.meaning.words import akin, stems

SAME, DERIVED, MISSPELT, SYNONYM = 1.0, 0.9, 0.8, 0.7
_SUFFIX = re.compile(r"(?<=...)(er|or|ee|e|ation|ion|anc|enc|ment|ship|ly|l|al|t)$")
_NO_ATTRIBUTES = {"thing", "state"}


@cache
def _senses() -> dict[str, list[tuple[str, int]]]:
    """For each stem: the sort and the line of each of its senses."""
    senses, sort = defaultdict(list), ""
    for number, line in enumerate((files(__package__) / "senses.txt").read_text("utf-8").splitlines()):
        if line.startswith("["):
            sort = line.strip("[]")
        elif not line.startswith("#"):
            for word in stems(line):
                senses[word].append((sort, number))
    return dict(senses)


def sorts_of(word: str) -> set[str]:
    """What a value that is headed by this stem may be, such as `money` or `person`."""
    return {sort for sort, _ in _senses().get(word, ())} - _NO_ATTRIBUTES - {""}


def is_thing(word: str) -> bool:
    """Whether the stem is a common noun for a record, such as a ticket or an order."""
    return any(sort == "thing" for sort, _ in _senses().get(word, ()))


def is_state(word: str) -> bool:
    return any(sort == "state" for sort, _ in _senses().get(word, ()))


def is_attribute(word: str) -> bool:
    """Whether the stem names something that a record has, such as a price or a status."""
    return any(sort not in _NO_ATTRIBUTES for sort, _ in _senses().get(word, ()))


@lru_cache(maxsize=200_000)
def likeness(word: str, other: str, may_be_misspelt: bool = False) -> float:
    """Of two stems. Nothing but itself is like a number or a code."""
    if word == other:
        return SAME
    if not (word.isalpha() and other.isalpha()):
        return 0
    if word[:3] == other[:3] and (akin(word, other) or _roots(word) & _roots(other)):
        return DERIVED
    if set(_senses().get(word, ())) & set(_senses().get(other, ())):
        return SYNONYM
    is_close = may_be_misspelt and word[0] == other[0] and len(other) > 3
    return MISSPELT if is_close and SequenceMatcher(None, word, other).ratio() >= 0.8 else 0


def _roots(word: str) -> set[str]:
    return {word, _SUFFIX.sub("", word)}

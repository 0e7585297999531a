"""Reduce a text to the words by which it is compared with another."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from anyscreen.devices.text.values import plain

Words = tuple[str, ...]

_CJK = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"\{{\{{\w+\}}\}}|\d+(?:[.,]\d+)+|[{_CJK}]|(?:(?![{_CJK}])[^\W_])+")
_ENDING = re.compile(r"(?<=...)(ies|ied|ing|es|ed|(?<!s)s|e|y)$")
_ROOT = 5  # letters that two forms of one word have in common
_OTHER_WORDS = {"not", "them", "can", "for", "her"}  # `notes` is no form of `not`


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    short = re.sub(r"(?<=..)([b-df-hj-np-tv-z])\1$", r"\1", _ENDING.sub("", word)) if word.isalpha() else word
    return f"{short}e" if short != word and short in _OTHER_WORDS else short


@lru_cache(maxsize=50_000)
def spelled(text: str) -> Words:
    """A text's words, folded. A decimal is one word, so that `5` is no part of `2.5`."""
    return tuple(_WORD.findall(re.sub(r"['’]s\b", "", plain(text))))


@lru_cache(maxsize=50_000)
def stems(text: str) -> Words:
    return tuple(map(stem, spelled(text)))


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(stems(words))


DETERMINERS = vocabulary("a an the this that these those my our your his her their its some any another")
PREPOSITIONS = vocabulary(
    "to into in on onto at for from of with as by under over inside within beside near via about off out up down "
    "through until after before above below between across using"
)
_GRAMMAR = vocabulary(
    "i me we us you he him she it they them is are was were be been being am m ll d ve re s t do does did have has had "
    "will would should can could may must shall and or but then so also too just now again yet still already there "
    "here who which where when what how if not no yes any more anymore please pls plz kindly thanks thank sure ok "
    "okay want like need let get make one ones once twice all both each every named called titled labelled "
    "labeled says next rid only"
)
SCREEN_NOUNS = vocabulary(
    "button link icon field box input textbox checkbox tab menu list dropdown option page section screen row card "
    "item entry record form dialog popup panel bar switch toggle slider editor cell column area text value key app "
    "site result modal"
)
CONSENT = vocabulary("agree accept terms consent confirm understand")
NAMING = vocabulary("name title subject summary")
"""What the field for a record's own name is called."""
FILLER = DETERMINERS | PREPOSITIONS | _GRAMMAR | SCREEN_NOUNS
"""Words that tell one thing on a screen from no other."""


@lru_cache(maxsize=50_000)
def content(text: str) -> Words:
    return tuple(word for word in stems(text) if word not in FILLER)


def akin(word: str, other: str) -> bool:
    """Whether two stems are forms of one word, as `assign` and `assignee` are."""
    short, long = sorted((word, other), key=len)
    return word == other or (len(short) >= _ROOT and long.isalpha() and long.startswith(short))


def among(word: str, others: Iterable[str]) -> bool:
    return any(akin(word, other) for other in others)


def shared(words: Iterable[str], text: str) -> set[str]:
    """Those of the words that the text has, also run together as in `login`."""
    forms, beginnings = _forms_in(text)
    return {word for word in words if word in forms or (word[:_ROOT] in beginnings and among(word, stems(text)))}


def has_all(words: Collection[str], text: str) -> bool:
    """Whether there are words, and the text has each of them."""
    return bool(words) and shared(words, text) == set(words)


@lru_cache(maxsize=10_000)
def _forms_in(text: str) -> tuple[frozenset[str], frozenset[str]]:
    joined = (stem(first + second) for first, second in pairwise(spelled(text)))
    return frozenset({*stems(text), *joined}), frozenset(word[:_ROOT] for word in stems(text))


def holds(words: Sequence[str], part: Sequence[str]) -> bool:
    """Whether `part` stands in `words`, whole and in order."""
    size, part = len(part), tuple(part)
    return bool(size) and any(tuple(words[at : at + size]) == part for at, word in enumerate(words) if word == part[0])


def quoted(text: str, limit: int = 80) -> str:
    text = " ".join(text.split())
    return f'"{text[: limit - 1]}…"' if len(text) > limit else f'"{text}"'

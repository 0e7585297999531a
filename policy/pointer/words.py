"""Split commands and labels into words, and mark the quotes and clause breaks of a command."""

import re
import unicodedata
import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anyscreen.devices.values import plain

_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTERS = rf"(?:(?![{_CJK}])[\w\u0300-\u036f])+"
_WORD = re.compile(
    rf"\{{\{{\w+\}}\}}|https?://[^\s\"'“”]*[^\s\"'“”.,;)]|['’]s\b"
    rf"|(?:(?<![^\s\"'“‘(=:])-(?=\d))?{_LETTERS}(?:(?:[-./@+&!#$%*=?~^\\]+|[:,](?=\d)|['’](?!s\b)){_LETTERS})*|\S"
)
_QUOTES = re.compile(r"\"([^\"]*)\"|“([^”]*)”|«([^»]*)»|`([^`]*)`|(?<!\w)['‘](.+?)['’](?!\w)", re.DOTALL)
_BREAKS = {",", ";", ".", "and", "then", "&"}
_ENDING = re.compile(r"(?<=...)(ies|ied|ing|es|ed|s|e|y)$")
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
Ids = NDArray[np.int64]


class Word(NamedTuple):
    text: str
    start: int
    end: int
    quote: int
    """Which quotation it lies in, from 1; 0 outside any."""
    clause: int


@dataclass(frozen=True)
class Phrase:
    """A text's words in the forms that they are compared in. Equal ids mean equal forms."""

    words: tuple[str, ...]
    """Folded, and empty for punctuation."""
    spelled: Ids
    keys: Ids
    stems: Ids
    joined: Ids
    """Each word run together with the next, so that "log in" meets "login"."""


@lru_cache(maxsize=256)
def split_command(command: str) -> tuple[Word, ...]:
    quotes = [found.span(found.lastindex or 0) for found in _QUOTES.finditer(command)]
    words: list[Word] = []
    clause = 0
    for found in _WORD.finditer(command):
        quote = next((n for n, (start, end) in enumerate(quotes, 1) if start <= found.start() < end), 0)
        breaks = not quote and (
            found[0].lower() in _BREAKS or "\n" in command[words[-1].end if words else 0 : found.start()]
        )
        clause += bool(breaks and words and words[-1].text.lower() not in _BREAKS)
        words.append(Word(found[0], found.start(), found.end(), quote, clause))
    return tuple(words)


def phrase_of(texts: list[str]) -> Phrase:
    words = [_folded(text) for text in texts]
    joined = [a + b if a and b else "" for a, b in zip(words, [*words[1:], ""], strict=False)]
    stems = [re.sub(r"(?<=..)([b-df-hj-np-tv-z])\1$", r"\1", _ENDING.sub("", w)) if w.isalpha() else w for w in words]
    spelled = [text if word else "" for text, word in zip(texts, words, strict=True)]
    return Phrase(tuple(words), _ids(spelled), _ids(words), _ids(stems), _ids(joined))


@lru_cache(maxsize=50_000)
def label_phrase(text: str, limit: int = 16) -> Phrase:
    """A screen text's first words. A compound counts whole and in its parts; a lone symbol, by its name."""
    texts = [word for word in _WORD.findall(text[:400]) if _folded(word) and word[0] not in "'’"][:limit]
    parts = [part for word in texts if not word.isalnum() for part in re.findall(r"[^\W_]{3,}", word)]
    return phrase_of(texts + parts[:4] if texts else symbol_names(text).split())


def ordinal_marks(word: str) -> list[bool]:
    """Whether a word counts to each of the first six places, and whether it means the last."""
    counted = re.fullmatch(r"(\d)(?:st|nd|rd|th)", word := word.lower())
    marks = [word == name or bool(counted and counted[1] == str(place)) for place, name in enumerate(_ORDINALS, 1)]
    return [*marks, word == "last"]


def symbol_names(text: str) -> str:
    names = (unicodedata.name(symbol, "") for symbol in text.strip()[:2] if symbol not in "\ufe0f•")
    return " ".join(names).lower()


def identifier_words(text: str) -> str:
    """Open up `btnSave_draft` into `btn save draft`."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text.rpartition(":id/")[2]))
    return " ".join(dict.fromkeys(word.lower() for word in words))


@lru_cache(maxsize=100_000)
def _folded(word: str) -> str:
    return "" if word in {"'s", "’s"} else "".join(c for c in plain(word) if c.isalnum())


def _ids(words: list[str]) -> Ids:
    return np.array([zlib.crc32(word.encode(errors="replace")) if word else 0 for word in words], np.int64)

"""Split a command into words, mark its quotes and clause breaks, and read its numbers."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTERS = rf"(?:(?![{_CJK}])[\w\u0300-\u036f])+"
WORD = re.compile(
    rf"\{{\{{\w+\}}\}}|https?://[^\s\"'“”]*[^\s\"'“”.,;)]|['’]s\b"
    rf"|(?:(?<![^\s\"'“‘(=:])-(?=\d))?{_LETTERS}(?:(?:[-./@+&!#$%*=?~^\\]+|[:,](?=\d)|['’](?!s\b)){_LETTERS})*|\S"
)
_QUOTES = re.compile(r"\"([^\"]*)\"|“([^”]*)”|«([^»]*)»|`([^`]*)`|(?<!\w)['‘](.+?)['’](?!\w)", re.DOTALL)
_BREAKS = {",", ";", ".", "and", "then", "&"}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "last")
COUNTS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    quote: int
    """Which quotation it lies in, from 1; 0 outside any."""
    clause: int


@lru_cache(maxsize=256)
def split_command(command: str) -> tuple[Word, ...]:
    quotes = [found.span(found.lastindex or 0) for found in _QUOTES.finditer(command)]
    words: list[Word] = []
    clause = 0
    for found in WORD.finditer(command):
        quote = next((n for n, (start, end) in enumerate(quotes, 1) if start <= found.start() < end), 0)
        breaks = not quote and (
            found[0].lower() in _BREAKS or "\n" in command[words[-1].end if words else 0 : found.start()]
        )
        clause += bool(breaks and words and words[-1].text.lower() not in _BREAKS)
        words.append(Word(found[0], found.start(), found.end(), quote, clause))
    return tuple(words)


def number_in(word: str) -> float | None:
    """The number that one word stands for, as in `4`, `four`, `fourth` and `4th`."""
    if (word := word.lower()) in COUNTS:
        return COUNTS.index(word)
    if word in ORDINALS[:-1]:
        return ORDINALS.index(word) + 1
    found = re.fullmatch(r"(-?\d+(?:\.\d+)?)(?:st|nd|rd|th)?", word.replace(",", ""))
    return float(found[1]) if found else None


def symbol_names(text: str) -> str:
    names = (unicodedata.name(symbol, "") for symbol in text.strip()[:2] if symbol not in "\ufe0f•")
    return " ".join(names).lower()

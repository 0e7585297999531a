"""Tell whether two spellings are one date."""

import re
from collections.abc import Iterable
from datetime import date, datetime

from dateutil import parser

from anyscreen.agent.meaning.words import spelled

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th)?", r"(?:,? \d{4})?"
_IN_FIGURES = r"\d{4}-\d\d-\d\d|\d\d?([./-])\d\d?\1\d{4}"
DATE = re.compile(rf"(?i)(?<![\w-])(?:{_IN_FIGURES}|{_DAY} (?:of )?{_MONTH}{_YEAR}|{_MONTH} {_DAY}\b{_YEAR})")
_NO_YEAR = datetime(4, 1, 1)  # a leap year, so that 29 February can be read


def days_in(text: str) -> set[date]:
    """Each day that the text may mean. 03/04/2030 may mean two."""
    days = set()
    for found in DATE.finditer(text):
        for day_first in {"/": (False, True), "-": (False, True), ".": (True,)}.get(found[1], (False,)):
            try:
                days.add(parser.parse(found[0], dayfirst=day_first, default=_NO_YEAR).date())
            except (ValueError, OverflowError):
                continue
    return days


def same_day(name: str, text: str) -> bool:
    return any(
        (one.month, one.day) == (other.month, other.day)
        and (one.year == other.year or _NO_YEAR.year in {one.year, other.year})
        for one in days_in(name)
        for other in days_in(text)
    )


def spellings_of_parts(day: date) -> list[set[str]]:
    """How a list may spell the day, the month and the year, for a date that is entered in parts."""
    month = {str(day.month), f"{day.month:02}", f"{day:%B}".lower(), f"{day:%b}".lower()}
    return [{str(day.day), f"{day.day:02}"}, month, *([{str(day.year)}] if day.year != _NO_YEAR.year else [])]


def in_parts(name: str, texts: Iterable[str]) -> bool:
    """Whether the texts hold the date's day, month and year."""
    words = {word for text in texts for word in spelled(text)}
    return any(all(part & words for part in spellings_of_parts(day)) for day in days_in(name))

"""Read the text for a field as a date, a time, or a range of either."""

import re
from dataclasses import dataclass
from datetime import datetime

from anyscreen.devices.text.date_patterns import (
    shows_day,
    shows_time,
)
from anyscreen.devices.text.dates import read_date
from anyscreen.devices.text.spans import ends_of

_CLOCK = re.compile(r"(?i)\d:\d\d|\d ?[ap]m\b|\bnoon\b|\bmidnight\b")
_ONLY_CLOCK = re.compile(r"(?i)\d\d?(:\d\d){0,2} ?([ap]\.?m\.?)?|noon|midnight")


@dataclass(frozen=True)
class Moments:
    """One date or time, or the two ends of a range."""

    text: str
    ends: tuple[datetime, ...]
    has_day: bool
    has_time: bool

    def are_shown_in(self, text: str, locale: str) -> bool:
        days = not self.has_day or all(shows_day(text, end, locale) for end in self.ends)
        return days and (not self.has_time or all(shows_time(text, end) for end in self.ends))


def moments_in(text: str, locale: str, *, needs_year: bool) -> Moments | None:
    ends = ends_of(text)
    has_time = bool(_CLOCK.search(text))
    has_day = not (has_time and all(_ONLY_CLOCK.fullmatch(end) for end in ends))
    if len(text) > 80 or (has_day and not re.search(r"(?i)\d[-./ ,年]|[a-z] \d|^to(day|morrow)$|^yesterday$", text)):
        return None
    kind = "date" if has_day else "time"
    try:
        last = read_date(ends[-1], kind, locale, needs_year=needs_year and has_day)
        if len(ends) == 1:
            return Moments(text, (last,), has_day, has_time)
        first = read_date(f"{ends[0]} {last:%B}" if has_day and ends[0].isdigit() else ends[0], kind, locale)
        if has_day and not re.search(r"\d{4}", ends[0]):  # as in `28 December to 3 January 2028`
            first = first.replace(year=last.year - ((first.month, first.day) > (last.month, last.day)))
    except ValueError:
        return None
    return Moments(text, (first, last), has_day, has_time)

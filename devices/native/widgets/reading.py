"""Read the numbers, months, dates and times that widgets show. A native screen does not state its language."""

import contextlib
import re
from collections import Counter
from collections.abc import Sequence
from datetime import date, time
from decimal import Decimal
from functools import lru_cache
from typing import TypeVar

from anyscreen.devices.native.tree import Node
from anyscreen.devices.screen import Element
from anyscreen.devices.text.dates import read_date
from anyscreen.devices.text.locales import conventions
from anyscreen.devices.text.numbers import read_number

View = TypeVar("View", Node, Element)

_LANGUAGES = ("de", "fr", "es", "it", "pt", "nl", "sv", "pl", "ru", "tr", "ja", "ko", "zh")
_YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")
_IN_FIGURES = re.compile(r"\d[./-] ?\d\d?[./-] ?\d")
_CLOCK_TIME = re.compile(r"(?i)(?<![\d:])\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?")
_READOUT = re.compile(r"(?:[^\d:]{1,40}: ?|Value, ?)?([-−+]?[^\w\s]?\d[\d.,]*(?: ?[^\d\s]{1,8})?)")
_COMMITS = re.compile(r"(?i)\b(save|delete|remove|clear|reset|cancel|confirm|send|submit|book|buy|pay|check ?out)\b")
_FEWEST_DAYS = 20


def commits(label: str) -> bool:
    """Whether a button is named for a deed. `Pay · $30` shows a figure, and is still no picker."""
    return bool(_COMMITS.search(label))


def number_in(text: str) -> Decimal | None:
    """The number of `35`, `35%`, `3.0`, `09` or `30 minutes`."""
    if plain := re.fullmatch(r"(-?\d{1,15}(?:\.\d{1,15})?)(?: ?[^\d.,]+)?", text):
        return Decimal(plain[1])
    with contextlib.suppress(ValueError):
        return read_number(text) if re.search(r"\d", text) else None
    return None


def readout_in(text: str) -> str:
    """The figure of `35`, `20 km` or `Volume: 35%`. `Channel 2` is a name, and has none."""
    found = _READOUT.fullmatch(text)
    return found[1] if found and number_in(found[1]) is not None else ""


def year_in(text: str) -> int | None:
    found = re.fullmatch(r"\D*([12]\d{3})\D*", text)
    return int(found[1]) if found else None


def month_named(text: str) -> int | None:
    name = text.lower().strip(" .,")
    if counted := re.fullmatch(r"(\d\d?) ?[月월]", name):
        return int(counted[1])
    known = (conventions(language).months.get(name) for language in ("en", *_LANGUAGES) if name.isalpha())
    return next(filter(None, known), None)


def month_in(text: str) -> date | None:
    """The first day of `March 2030`."""
    year = _YEAR.search(text)
    month = year and month_named(re.sub(r"\bde\b|[年년]|\bг\b", "", text.replace(year[0], "")))
    return date(int(year[0]), month, 1) if year and month and month <= 12 else None


@lru_cache(maxsize=512)
def dates_in(text: str, year: int | None = None) -> frozenset[date]:
    """Every date that the text may mean: `03/04/2030` has two. With no `year`, it must state its own."""
    text = re.sub(r"(?i)^(\D+: |(today|selected),? )+|,? selected$", "", text)
    in_figures = _IN_FIGURES.search(text)
    if len(text) > 60 or not (in_figures or (re.search(r"\d", text) and re.search(r"[^\W\d]", text))):
        return frozenset()
    if year and not in_figures and not _YEAR.search(text):
        text = f"{year}年{text}" if re.search("[月월]", text) else f"{text} {year}"
    found = set()
    for language in ("en-US", "en-GB", *_LANGUAGES):
        with contextlib.suppress(ValueError):
            found.add(read_date(text, "date", language, needs_year=True).date())
        if found and language != "en-US":
            break
    return frozenset(found)


def time_in(text: str) -> time | None:
    with contextlib.suppress(ValueError):
        return read_date(found[0], "time").time() if (found := _CLOCK_TIME.search(text)) else None
    return None


def period_in(text: str) -> str:
    """`am`, `pm` or nothing."""
    letters = re.sub(r"[\s.]", "", text.lower())
    return {"午前": "am", "午後": "pm", "上午": "am", "下午": "pm", "오전": "am", "오후": "pm"}.get(
        letters, letters if letters in {"am", "pm"} else ""
    )


def clock_time(hour: int, minute: int, period: str) -> time | None:
    hour = hour % 12 + 12 * (period == "pm") if period else hour
    return time(hour, minute) if 0 <= hour < 24 and 0 <= minute < 60 else None


def days_of(views: Sequence[View]) -> dict[date, View]:
    """The days of the month that a calendar shows, or nothing if these are no calendar's.

    Every toolkit gives a day its date as its spoken name. Some leave the year to the month's title.
    """
    numbered = [view for view in views if re.search(r"\d", view.label)]
    if len(numbered) < _FEWEST_DAYS:
        return {}
    title = next(filter(None, (month_in(view.value) or month_in(view.label) for view in views)), None)
    days: dict[date, View] = {}
    for view in numbered:
        name = re.sub(r"^[a-z]+_\w+ |^day ", "", view.hint) if view.label.isdecimal() else view.label
        if len(meant := dates_in(name, title and title.year)) == 1:
            days[min(meant)] = view
    months = Counter(day.replace(day=1) for day in days).most_common(1)
    if not months or months[0][1] < _FEWEST_DAYS:
        return {}
    return {day: view for day, view in days.items() if day.replace(day=1) == months[0][0]}


def chosen_day(days: dict[date, View]) -> date | None:
    return next((day for day, view in days.items() if view.state & {"selected", "checked"}), None)


def wheel_roles(values: Sequence[str]) -> list[str]:
    """What each wheel of a date or a time sets, or nothing if these values make neither."""
    roles = [
        "period" if period_in(value) else "month" if month_named(value) else "year" if year_in(value) else "figure"
        for value in values
    ]
    figures = [value for value, role in zip(values, roles, strict=True) if role == "figure"]
    if not all(re.fullmatch(r"\d\d?\D*", figure) for figure in figures):
        return []
    if sorted(roles) == ["figure", "month", "year"]:
        names = iter(["day"])
    elif roles == ["year", "figure", "figure"]:
        names = iter(["month", "day"])
    elif sorted(roles) in (["figure", "figure"], ["figure", "figure", "period"]):
        names = iter(["hour", "minute"])
    else:
        return []
    return [next(names) if role == "figure" else role for role in roles]


def wheels_value(values: Sequence[str]) -> str:
    """The date or time that a row of wheels shows, in ISO form."""
    shown = dict(zip(wheel_roles(values), values, strict=False))
    numbers = {role: month_named(value) or int(number_in(value) or 0) for role, value in shown.items()}
    if "year" in shown:
        return f"{numbers['year']:04}-{numbers['month']:02}-{numbers['day']:02}"
    moment = shown and clock_time(numbers["hour"], numbers["minute"], period_in(shown.get("period", "")))
    return f"{moment:%H:%M}" if moment else ""

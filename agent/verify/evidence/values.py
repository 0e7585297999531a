"""Compare a value as it was given, as a widget shows it, and as a command says it."""

import re
from datetime import datetime
from decimal import Decimal

from anyscreen.agent.meaning.words import holds, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.clauses.dates import same_day
from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Element
from anyscreen.devices.text.date_patterns import shows_time
from anyscreen.devices.text.dates import read_date
from anyscreen.devices.text.numbers import read_number
from anyscreen.devices.text.spans import ends_of, levels_of, members_of
from anyscreen.devices.text.values import number_value, plain

LISTS = frozenset({"multi_select", "tags"})
NUMBERS = frozenset({"number", "stepper", "slider", "range_slider", "rating"})
MOMENTS = frozenset({"date", "date_range", "time"})

_AMOUNT = re.compile(r"[^\w-]{0,3}-?[\d.,\s\u202f']*\d[^\d]{0,4}")
_CLOCK = re.compile(r"(?i)\b\d\d?(?::\d\d){1,2}(?: ?[ap]\.?m\b)?|\b\d\d? ?[ap]\.?m\b|\bnoon\b|\bmidnight\b")
_ONLY_A_COUNT = re.compile(r"(?i)\+ ?\d+|\b\d+ (?:\w+ )?(?:selected|items|more)\b")
_UPPER_END = re.compile(r"(?i)\b(max\w*|to|under|below|most)\b")


def same_value(one: str, other: str) -> bool:
    """Masks, thousands separators, letter case and the spelling of a date make no difference."""
    if plain(one) == plain(other) or same_day(one, other):
        return True
    if all(_AMOUNT.fullmatch(text) for text in (one, other)) and re.search(r"[.,]\d\d?\b", f"{one} {other}"):
        return _native_number(one) == _native_number(other) is not None
    return letters(one) == letters(other) != ""


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", plain(text))


def number_in(text: str, locale: str = "") -> Decimal | None:
    try:
        return read_number(text, locale)
    except ValueError:
        return None


def shows(field: Element, value: str, locale: str) -> bool | None:
    """Whether a widget shows the value that it was given. None if its kind does not settle that."""
    if plain(value) == plain(field.value):
        return True
    if field.kind in LISTS:
        held = [_leaf(member) for member in members_of(field.value)]
        is_in = all(any(same_value(_leaf(member), one) for one in held) for member in members_of(value))
        return True if is_in or _ONLY_A_COUNT.search(field.value) else None
    if field.kind in NUMBERS:
        return _same_numbers(value, field, locale)
    if field.kind in MOMENTS:
        return _same_moments(value, field, locale)
    if field.kind == "code" and not letters(field.value):  # it shows bullets
        return len(field.value) == len(letters(value))
    if field.kind == "typeahead" and holds(stems(field.value)[1:], stems(value)):  # New York is not York
        return stems(field.value)[: len(stems(value))] == stems(value)
    return True if field.is_picker and same_value(_leaf(value), _leaf(field.value)) else None


def parts_of(value: str, field: Element) -> list[str]:
    """The members of a list, the ends of a range or the levels of a path, by what the field takes."""
    if field.kind in LISTS:
        return members_of(value)
    if field.kind in {"date_range", "range_slider"}:
        return ends_of(value)
    return levels_of(value)[-1:] if field.is_picker else []


def in_words(field: Element, value: str, locale: str) -> str:
    """A field's date or dates with the month spelled out, which has one reading. Any other value as it is."""
    days = [_moment(end, "date", _locale_of(field, locale)) for end in ends_of(value) if field.kind in MOMENTS]
    if field.kind == "time" or not days or not all(days) or not re.search(r"\d{4}", value):
        return value
    return " to ".join([f"{day.day} {day:%B %Y}" for day in days if day]) + "".join(
        f" {time}" for time in _CLOCK.findall(value)
    )


def as_said(clause: Clause, field: Element, value: str) -> str | None:
    """The clause's own words for a time or a rating: "" if it says another, and None if it says none."""
    if field.kind == "time" and (said := _CLOCK.findall(clause.body)):
        given = [_moment(end, "time", "") for end in ends_of(value)]
        return " · ".join(text for text in said if _moment(text, "time", "") in given) if all(given) else None
    if field.kind == "rating" and (stars := re.search(r"(?i)([\w.]+)(?: out of \w+)?[ -]stars?\b", clause.body)):
        place = grammar.PLACES.get(stars[1].lower(), -1)
        if count := (Decimal(place + 1) if place >= 0 else number_in(stars[1])):
            return stars[0] if count == number_in(value) else ""
    return None


def _same_numbers(value: str, field: Element, locale: str) -> bool | None:
    wanted = [number_in(end, "" if re.fullmatch(r"-?\d+\.\d+", end) else locale) for end in ends_of(value)]
    held = [number_in(end, locale) for end in ends_of(field.value)]
    if None in wanted or None in held:
        return None
    if field.kind == "range_slider" and len(wanted) == 1:
        held = held[-1:] if _UPPER_END.search(value) else held[:1]
    return wanted == held


def _same_moments(value: str, field: Element, locale: str) -> bool | None:
    wanted, held = ends_of(value), ends_of(field.value)
    if len(wanted) != len(held):
        return False if len(wanted) > len(held) else None
    for given, shown in zip(wanted, held, strict=True):
        clock = _CLOCK.search(given)
        if clock and (time := _moment(clock[0], "time", "")) and not shows_time(shown, time):
            return False
        if field.kind != "time" and not _is_that_day(given, shown, _locale_of(field, locale)):
            return False
    return True


def _is_that_day(given: str, shown: str, locale: str) -> bool:
    """Where the page does not say whether the day or the month comes first, either may."""
    one, other = (_moment(text, "date", locale) for text in (given, shown))
    if one and other:
        has_years = all(re.search(r"\d{4}", text) for text in (given, shown))
        if (one.month, one.day) == (other.month, other.day) and (one.year == other.year or not has_years):
            return True
        if locale not in {"", "en"}:
            return False
    return same_value(given, shown) or (given.isdigit() and bool(other and other.day == int(given)))


def _locale_of(field: Element, locale: str) -> str:
    """A pattern such as DD/MM/YYYY overrules the page's language."""
    pattern = re.search(r"(?i)(?<![-./\w])(dd?[-./]mm?|mm?[-./]dd?)[-./]yy", f"{field.placeholder} {field.label}")
    return {"d": "en-GB", "m": "en-US"}[pattern[1][0].lower()] if pattern else locale


def _moment(text: str, kind: str, locale: str) -> datetime | None:
    try:
        return read_date(text, kind, locale)
    except ValueError:
        return None


def _leaf(path: str) -> str:
    return levels_of(path)[-1]


def _native_number(text: str) -> float | None:
    try:
        return float(number_value(text))
    except (ActionError, ValueError):
        return None

"""Write a date or a time in the form that a field asks for, and tell whether a field's text is a given one."""

import re
from datetime import datetime
from functools import cache

from anyscreen.devices.text.locales import conventions

_LANGUAGES = "en de fr es it pt nl sv da nb fi pl cs ru uk tr el hu ro id"
_DATE_PART = re.compile(r"([^\W\d])\1*", re.IGNORECASE)
_TIME = re.compile(r"(?i)\bhh?:mm(:ss)?( ?(aa?|am/pm|am|pm)\b)?")
_FIGURES = re.compile(r"(\d{1,4})([-./])(\d\d?)\2(\d{1,4})")


def written_like(moment: datetime, pattern: str) -> str:
    """`pattern` is as people see one: `DD.MM.YYYY`, `TT.MM.JJJJ`, `jj/mm/aaaa`, `hh:mm aa`."""
    clock = _TIME.search(pattern)
    date = (pattern.replace(clock[0], "") if clock else pattern).strip()
    letters = date.lower()
    years = next((letter for letter in "yагr" if letter * 2 in letters), "a" if "aa" in letters else "j")

    def part(found: re.Match[str]) -> str:
        letter, length = found[1].lower(), len(found[0])
        if letter == years:
            return f"{moment.year}" if length != 2 else f"{moment.year % 100:02}"
        if letter in "mм":
            return f"{moment.month:0{length}}" if length < 3 else moment.strftime("%b" if length == 3 else "%B")
        return f"{moment.day:0{length}}"

    time = (
        moment.strftime(("%I:%M" if clock[2] else "%H:%M") + (":%S" if clock[1] else "") + (" %p" if clock[2] else ""))
        if clock
        else ""
    )
    return f"{_DATE_PART.sub(part, date)} {time}".strip()


def pattern_of(example: str, locale: str) -> str:
    """The pattern of a date or a time that a field already holds, or nothing if that could be read in two ways."""
    clock = re.search(r"(?i)\d:\d\d(:\d\d)?( ?[ap]m)?", example)
    time = f"hh:mm{':ss' * bool(clock[1])}{' aa' * bool(clock[2])}" if clock else ""
    if not (figures := _FIGURES.search(example)):
        return time if re.fullmatch(r"(?i)[\d: ]+([ap]m)?", example) else ""
    first, mark, second, third = figures.groups()
    usual, year = conventions(locale), "Y" * len(third)
    if len(first) == 4:
        order = ["YYYY", "MM", "DD"]
    elif int(first) > 12 or mark == "." or (int(second) <= 12 and usual.date_order == "dmy"):
        order = ["DD", "MM", year]
    elif int(second) > 12 or (usual.tag not in {"", "en"} and usual.date_order == "mdy"):
        order = ["MM", "DD", year]
    else:
        return ""
    return f"{mark.join(order)} {time}".strip()


def local_pattern(locale: str) -> str:
    """How the page's language writes a date in figures. Nothing for plain English, which has several ways."""
    usual = conventions(locale)
    if usual.tag in {"", "en"}:
        return ""
    return usual.date_mark.join({"d": "DD", "m": "MM", "y": "YYYY"}[part] for part in usual.date_order)


def month_in(text: str, locale: str) -> int | None:
    """The month that a text names, in the page's language or else in a common one."""
    if numbered := re.search(r"(\d\d?)\s*[月월]", text):
        return int(numbered[1])
    words = re.findall(r"[^\W\d]{3,}", text.lower())
    for months in (conventions(locale).months, conventions("en").months) if words else ():
        if found := [months[word] for word in sorted(words, key=len, reverse=True) if word in months]:
            return found[0]
    return (
        next((_months_anywhere()[word] for word in words if word in _months_anywhere()), None)
        if re.search(r"\d{4}", text) or len(words) == 1
        else None
    )


@cache
def _months_anywhere() -> dict[str, int]:
    return {
        name: month
        for tag in _LANGUAGES.split()[::-1]
        for name, month in conventions(tag).months.items()
        if len(name) > 3 or tag != "fi"
    }


def shows_day(text: str, moment: datetime, locale: str) -> bool:
    """Whether the text has this day and month in any order, and no other year."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    years = [number for number in numbers if number > 999]
    if moment.day not in numbers or (years and moment.year not in years):
        return False
    if not years and len(numbers) == 3 and moment.year % 100 not in numbers:
        return False
    numbers.remove(moment.day)
    named = (month_in(word, locale) for word in re.findall(r"[^\W\d]{3,}", text))
    return moment.month in numbers or moment.month in named


def shows_time(text: str, moment: datetime) -> bool:
    for hour, minute, half in re.findall(r"(?i)(\d\d?)[:.h](\d\d)(?::\d\d)?\s*(?:([ap])\.?m)?", text):
        if (int(hour) % 12 + 12 * (half.lower() == "p") if half else int(hour), int(minute)) == (
            moment.hour,
            moment.minute,
        ):
            return True
    return False

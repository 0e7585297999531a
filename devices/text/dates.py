"""The one parser of dates and times, for those read off a screen and those typed into it."""

import contextlib
import re
from datetime import datetime, timedelta
from functools import partial

from dateutil import parser

from anyscreen.devices.errors import ActionError
from anyscreen.devices.text.locales import Conventions, conventions

DATE_FORMATS = {
    "date": "%Y-%m-%d",
    "time": "%H:%M",
    "datetime-local": "%Y-%m-%dT%H:%M",
    "month": "%Y-%m",
    "week": "%G-W%V",
}
_DAYS_AWAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
_UNLIKE_DAYS = datetime(2000, 1, 1, 0), datetime(2004, 3, 15, 1)
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)")
_YEAR = re.compile(r"(?<![\d:.+])(?:19|20)\d\d(?!\d)")
_IN_FIGURES = re.compile(r"(?<![\d:./-])(\d{1,4})([./-]) ?(\d\d?)(?:\2 ?(\d{1,4}))?(?![\d:/-])(\.(?!\d))?")
_FILLERS = re.compile(r"^the\s+|\b(de|del|um|à|alle|den|uhr|г|р|r)\b\.?|(?<=\d)(er\b|º)")
_ORDERS = {"dmy": "the day", "mdy": "the month", "ymd": "the year"}


def date_value(text: str, kind: str, locale: str = "") -> str:
    """Write a date or time the way a native field of this kind holds it."""
    text = text.strip()
    if not text or re.fullmatch(r"\d{4}-W\d\d", text):
        return text
    try:
        return read_date(text, kind, locale).strftime(DATE_FORMATS[kind])
    except ValueError as error:
        raise ActionError(f"{error} Write it like {datetime.now().strftime(DATE_FORMATS[kind])}.") from None


def read_date(text: str, kind: str, locale: str = "", *, needs_year: bool = False) -> datetime:
    """Read a moment of one of the kinds in `DATE_FORMATS`. `locale` gives the months' names and the order of figures.

    Raises:
        ValueError: if it is no such moment, lacks a part, or has more than one reading.
    """
    today = datetime.now().replace(hour=0, minute=0, second=0, microsecond=0)
    spelled = " ".join(re.sub(r"[\u200e\u200f]", "", text).lower().split())
    if spelled in _DAYS_AWAY:
        return today + timedelta(days=_DAYS_AWAY[spelled])
    usual = conventions(locale)
    spelled = _in_english(spelled, usual).replace("noon", "12:00").replace("midnight", "0:00")
    if kind == "time":
        spelled = re.sub(r"^(\d\d?)[.h]?(\d\d)(?![\d/-]|\.\d)", r"\1:\2", re.sub(r"^(\d\d?)$", r"\1:00", spelled))
    else:
        spelled = re.sub(r"^(\d\d?) (\d\d?) (\d{4})\b|^(\d\d)(\d\d)(\d\d)$", r"\1\4/\2\5/\3\6", spelled)
        spelled = re.sub(r"^(\d\d?)\.(\d{4})$", r"\1/\2", spelled)
    order = "mdy"
    if figures := _IN_FIGURES.search(spelled):
        try:
            order = _order(figures, usual) if kind != "month" or figures[4] else order
        except ValueError as error:
            raise ValueError(f"{text[:100]!r} is not a {kind} here: {error}.") from None
        spelled = spelled.replace(figures[0], "/".join(filter(None, figures.group(1, 3, 4))), 1)
    read = partial(parser.parse, spelled, dayfirst=order == "dmy", yearfirst=order == "ymd", ignoretz=True)
    with contextlib.suppress(ValueError, ArithmeticError):
        # dateutil fills in whatever the text leaves out. A part that follows the default was not given.
        first, second = (read(default=default) for default in _UNLIKE_DAYS)
        part = {"time": "hour", "month": "month"}.get(kind, "day")
        given = getattr(first, part) == getattr(second, part) or (part == "day" and _WEEKDAY.search(spelled))
        misplaced = kind != "time" and any(int(year) != first.year for year in _YEAR.findall(spelled)[:1])
        if given and not misplaced and (first.year == second.year or not needs_year):
            return read(default=today)
    raise ValueError(f"{text[:100]!r} is not a {kind}{' with its year' * needs_year}.")


def _in_english(text: str, usual: Conventions) -> str:
    text = re.sub(r"(\d{4}) ?[年년] ?(\d\d?) ?[月월](?: ?(\d\d?) ?[日일])?", r"\1-\2-\3 ", text).replace("- ", " ")
    if not usual.tag.startswith("en") and usual.tag:
        for name in sorted(usual.weekdays - usual.months.keys(), key=len, reverse=True):
            text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)\.?,?", "", text)
        names = "|".join(map(re.escape, sorted(usual.months, key=len, reverse=True)))
        months = parser.parserinfo.MONTHS
        text = re.sub(rf"(?<!\w)({names})(?!\w)\.?", lambda name: months[usual.months[name[1]] - 1][0], text)
    return " ".join(_FILLERS.sub("", text).split())


def _order(figures: re.Match[str], usual: Conventions) -> str:
    """Which figure of `03/04/2030` is the day. Points put it first in every language that does not begin with years."""
    first, mark, second, third = figures.group(1, 2, 3, 4)
    if len(first) > 2 or (usual.date_order == "ymd" and len(third or "") <= 2):
        return "ymd" if third else "mdy"
    possible = {order for order, month in (("dmy", second), ("mdy", first)) if int(month) <= 12}
    if mark != "." and usual.date_order == "ymd" and len(possible) > 1 and int(first) != int(second):
        raise ValueError(f"in {usual.tag} the year comes first, so either figure may be the day")
    order = "dmy" if mark == "." else usual.date_order
    if order in possible or not possible:
        return order
    if usual.tag in {"", "en"} or order == "ymd":  # no order was stated that this could go against
        return possible.pop()
    raise ValueError(f"in {usual.tag} {_ORDERS[order]} comes first")

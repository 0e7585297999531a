"""Write what a widget shows as the text that would give it that value."""

import contextlib
import re

from anyscreen.devices import Element
from anyscreen.devices.text.dates import read_date
from anyscreen.devices.text.spans import ends_of

_LONGEST_CAPTURED = 1000
_DAY_OR_MONTH_FIRST = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-]\d")
_UNFILLED = re.compile(r"(?i)\b(dd|mm|yyyy|tt|jj|jjjj|aaaa|hh)\b|^\s*to\b|\bto\s*$")
_CLOCK = re.compile(r"\d:\d\d")


def text_for(widget: Element, locale: str) -> str | None:
    """None if the capture has only a part of the value, or the value is half entered."""
    value = widget.value
    if len(value) >= _LONGEST_CAPTURED or "password" in widget.state or re.search(r"\{\{\w+, |^•+$", value):
        return None
    if widget.kind in {"date", "date_range", "time"}:
        if not value or _UNFILLED.search(value):
            return None
        ends = [in_iso(end, widget.locale or locale, is_time=widget.kind == "time") for end in ends_of(value)]
        return " to ".join(filter(None, ends)) if all(ends) else value
    if widget.kind == "rich_text":  # a page's text has two breaks between paragraphs, and three for each empty one
        return re.sub(r"\n{2,}", lambda breaks: "\n" * (len(breaks[0]) // 3 + 1), value)
    return value


def in_iso(shown: str, locale: str, *, is_time: bool = False) -> str | None:
    """None unless there is only one reading. A page's language does not prove which way it means 03/04/2027."""
    figures = _DAY_OR_MONTH_FIRST.search(shown)
    if figures and int(figures[1]) != int(figures[2]) and max(int(figures[1]), int(figures[2])) <= 12:
        return None
    if re.search(r":\d\d:\d\d", shown) or not (is_time or re.search(r"\d{4}", shown)):
        return None
    form = "%H:%M" if is_time else "%Y-%m-%d %H:%M" if _CLOCK.search(shown) else "%Y-%m-%d"
    for language in (locale, ""):
        with contextlib.suppress(ValueError):
            return read_date(shown, "time" if is_time else "date", language, needs_year=not is_time).strftime(form)
    return None

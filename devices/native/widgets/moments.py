"""Give a date or a time to whichever picker shows: wheels, a calendar or a clock."""

import contextlib
import re
from collections.abc import Sequence
from datetime import date, time

from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.describe import SEPARATOR
from anyscreen.devices.native.widgets import calendars, clocks, reading, wheels
from anyscreen.devices.native.widgets.hands import Hands
from anyscreen.devices.native.widgets.menus import View
from anyscreen.devices.screen import Element
from anyscreen.devices.text.dates import read_date

Moment = date | time

_HAS_TIME = re.compile(r"(?i)\d:\d\d|\d ?[ap]\.?m\b|\bnoon\b|\bmidnight\b")
_HAS_DATE = re.compile(r"(?i)\d[./-] ?\d\d?[./-] ?\d|\b\d{4}\b|\b(today|tomorrow|yesterday)\b")
_ASKS = re.compile(r"(?i)(?<![a-z])(date|time|day|birth(day|date)?|dob|due|when|calendar)(?![a-z])|(?-i:Date|Time)$")


def moment_in(text: str, kind: str = "") -> Moment | None:
    """The date or the time that was asked for. Only a widget of known `kind` takes `14` for one."""
    has_time = bool(_HAS_TIME.search(text))
    if len(text) > 60 or (has_time and _HAS_DATE.search(text)) or (not kind and not re.search(r"[^\d.,]|\..+\.", text)):
        return None
    with contextlib.suppress(ValueError):
        if kind == "time" or (has_time and not kind):
            return read_date(text, "time").time().replace(second=0, microsecond=0)
        return None if has_time else read_date(text, "date").date()
    return None


def asks_for_moment(button: Element) -> bool:
    """Whether a button shows a date or a time, or is named for choosing one."""
    if reading.commits(button.label):
        return False
    return bool(_ASKS.search(button.hint) or _ASKS.search(button.label)) or shows_any(button)


def shows_any(element: Element) -> bool:
    return any(reading.dates_in(text, 2000) or reading.time_in(text) for text in _texts(element))


def shows(element: Element, moment: Moment, *, surely: bool = False) -> bool:
    """Unless `surely`, the year may be left out, and `03/04` may be read either way."""
    if isinstance(moment, time):
        return any(reading.time_in(text) == moment for text in _texts(element))
    readings = (reading.dates_in(text, None if surely else moment.year) for text in _texts(element))
    return any(dates == {moment} if surely else moment in dates for dates in readings)


def has_picker(hands: Hands, elements: Sequence[Element]) -> bool:
    return bool(_wheels(hands, elements) or reading.days_of(elements) or clocks.is_clock(elements))


def set_in_picker(hands: Hands, widget: Element, view: View, moment: Moment) -> Sequence[Element]:
    """Return the picker's controls, by which to tell whether it is still open."""
    if _wheels(hands, view()):
        wheels.set_moment(hands, widget, lambda: _wheels(hands, view()), moment)
    elif isinstance(moment, date) and reading.days_of(view()):
        return calendars.set_day(hands, widget, view, moment)
    elif isinstance(moment, time) and clocks.is_clock(view()):
        clocks.set_time(hands, widget, view, moment)
    else:
        raise ActionError(f"The picker of {widget.name!r} does not set a {type(moment).__name__}.")
    return [element for element in view() if element.tappable]


def _wheels(hands: Hands, elements: Sequence[Element]) -> Sequence[Element]:
    """Those of a date or a time, be they one element or each its own."""
    if whole := next((e for e in elements if e.kind in {"date", "time"} and hands.parts(e)), None):
        return hands.parts(whole)
    apart = sorted((e for e in elements if hands.workings(e).is_wheel), key=lambda wheel: wheel.box.x0)
    return apart if reading.wheel_roles([wheel.value for wheel in apart]) else []


def _texts(element: Element) -> list[str]:
    return [element.value] if element.value else element.label.split(SEPARATOR)

"""Set a time on Android's clock face, through the fields that it offers in its place."""

import re
from collections.abc import Sequence
from datetime import time

from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.widgets import reading
from anyscreen.devices.native.widgets.hands import Hands, did_not_take
from anyscreen.devices.native.widgets.menus import View, options_in
from anyscreen.devices.screen import Element, Role

_TO_FIELDS = re.compile(r"(?i)text input mode|^toggle_mode\b|timepicker_mode_button")


def is_clock(elements: Sequence[Element]) -> bool:
    has_dial = any(re.search(r"(?i)hour|o.clock", f"{e.hint} {e.label}") for e in elements)
    return has_dial and bool(_slots(elements) or _mode_button(elements))


def set_time(hands: Hands, widget: Element, view: View, moment: time) -> None:
    """The face has no mark for most minutes, so they could not be hit for sure."""
    if not _slots(view()) and (button := _mode_button(view())):
        hands.tap(button)
    periods = _periods(view())
    hour = (moment.hour % 12 or 12) if periods else moment.hour
    for index, number in enumerate((hour, moment.minute)):
        slot = _slot(widget, view, index)
        if _figure(slot) != number:
            hands.tap(slot)
            hands.replace(f"{number:02}")
            hands.rest()
    period = "pm" if moment.hour >= 12 else "am"
    if periods and _period(view()) != period:
        if (spinner := _periods(view())[0]).kind == "select":
            hands.tap(spinner)
        offered = _periods(view()) if spinner.kind != "select" else options_in(hands.screen().elements)
        if choices := [e for e in offered if e.kind != "select" and reading.period_in(e.label) == period]:
            hands.tap(choices[0])
    hours, minutes = (_figure(_slot(widget, view, index)) or 0 for index in range(2))
    if (shown := reading.clock_time(hours, minutes, _period(view()))) != moment:
        raise did_not_take(widget, f"{shown:%H:%M}" if shown else "")


def _mode_button(elements: Sequence[Element]) -> Element | None:
    return next((e for e in elements if e.tappable and (_TO_FIELDS.search(e.label) or _TO_FIELDS.search(e.hint))), None)


def _figure(slot: Element) -> int | None:
    shown = slot.value if slot.role is Role.TEXT_FIELD else slot.label
    return int(shown) if shown.isdecimal() and len(shown) <= 2 else None


def _slots(elements: Sequence[Element]) -> list[Element]:
    """The hour and the minute. Material shows the one without the focus as a button."""
    if not (field := next((element for element in elements if element.role is Role.TEXT_FIELD), None)):
        return []
    line = (e for e in elements if e.tappable and field.box.y0 < e.box.center.y < field.box.y1)
    slots = sorted((e for e in line if e.role is Role.TEXT_FIELD or _figure(e) is not None), key=lambda e: e.box.x0)
    return slots if len(slots) == 2 else []


def _slot(widget: Element, view: View, index: int) -> Element:
    if not (slots := _slots(view())):
        raise ActionError(f"The clock of {widget.name!r} offers no fields for the hour and minute. Tap its face.")
    return slots[index]


def _periods(elements: Sequence[Element]) -> list[Element]:
    return [element for element in elements if element.tappable and reading.period_in(element.value or element.label)]


def _period(elements: Sequence[Element]) -> str:
    chosen = (e for e in _periods(elements) if e.kind == "select" or e.state & {"checked", "selected"})
    return next((reading.period_in(element.value or element.label) for element in chosen), "")

"""Choose a day in a calendar: Android's own, Material's, Compose's or that of iOS."""

import re
from collections.abc import Sequence
from datetime import date

from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.widgets import reading, wheels
from anyscreen.devices.native.widgets.hands import Hands, out_of_range
from anyscreen.devices.native.widgets.menus import View, find_option
from anyscreen.devices.screen import Element

MAX_MONTHS = 240
_FEW_MONTHS = 6  # up to here the arrows are quicker than the list of years
_NEXT, _PREVIOUS = re.compile(r"(?i)next.?month|(^|_)next\b"), re.compile(r"(?i)previous.?month|(^|_)prev(ious)?\b")


def set_day(hands: Hands, widget: Element, view: View, day: date) -> Sequence[Element]:
    """Return the calendar's controls as they were before the day was tapped, which may have closed it."""
    month = _month(widget, view)
    if month.year != day.year and abs(_months_between(month, day)) > _FEW_MONTHS:
        _set_year(hands, widget, view, month, day)
    for _ in range(MAX_MONTHS):
        if not (away := _months_between(month := _month(widget, view), day)):
            break
        name = _NEXT if away > 0 else _PREVIOUS
        arrows = [e for e in view() if e.tappable and (name.search(e.label) or name.search(e.hint))]
        if arrows and "disabled" not in arrows[0].state:
            hands.tap(arrows[0])
        if _month(widget, view) == month:
            raise out_of_range(widget, f"{month:%B %Y}")
    controls, cell = [element for element in view() if element.tappable], reading.days_of(view()).get(day)
    if not cell or "disabled" in cell.state:
        raise ActionError(f"That day cannot be chosen in {widget.name!r}: it is disabled or out of view.")
    if not cell.state & {"selected", "checked"}:
        hands.tap(cell)
        if (chosen := reading.chosen_day(reading.days_of(view()))) and chosen != day:
            raise ActionError(f"{widget.name!r} did not take that day: {chosen} is still chosen.")
    return controls


def _month(widget: Element, view: View) -> date:
    if not (days := reading.days_of(view())):
        raise ActionError(f"The calendar of {widget.name!r} shows no days. Look at the screen.")
    return min(days).replace(day=1)


def _months_between(start: date, end: date) -> int:
    return 12 * (end.year - start.year) + end.month - start.month


def _title(view: View) -> Element | None:
    """The button that shows the years: the year in the header, or the month's title."""
    buttons = (element for element in view() if element.tappable and not element.is_field)
    titles = (b for b in buttons if re.fullmatch(r"\d{4}\D?", b.label) or reading.month_in(b.value or b.label))
    return next(titles, None)


def _set_year(hands: Hands, widget: Element, view: View, month: date, day: date) -> None:
    if not (title := _title(view)):
        return
    hands.tap(title)

    def shown_wheels() -> list[Element]:
        return [element for element in view() if hands.workings(element).is_wheel]

    def wheel(*, years: bool) -> Element:
        if found := [wheel for wheel in shown_wheels() if bool(reading.year_in(wheel.value)) == years]:
            return found[0]
        raise ActionError(f"The wheels of {widget.name!r} left the screen. Look at the screen.")

    def year(options: Sequence[Element]) -> Element | None:
        return next((o for o in options if reading.year_in(o.label) == day.year and o.box != title.box), None)

    if shown_wheels():
        wheels.turn(hands, widget, lambda: wheel(years=True), wheels.Goal(str(day.year), day.year))
        wheels.turn(hands, widget, lambda: wheel(years=False), wheels.month_goal(day.month))
        hands.tap(_title(view) or title)
    elif not reading.days_of(view()) or year(view()) or sum(bool(reading.year_in(e.label)) for e in view()) > 5:
        hands.tap(find_option(hands, view, widget, year, "down" if day > month else "up"))

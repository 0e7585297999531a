"""Turn number pickers and picker wheels, alone or as the parts of a date or a time."""

import calendar
from collections.abc import Callable, Sequence
from datetime import date, time
from decimal import Decimal
from typing import NamedTuple

from anyscreen.devices.actions import Tap
from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.widgets import reading
from anyscreen.devices.native.widgets.hands import Hands, did_not_take, no_such_option, out_of_range, undone_on_failure
from anyscreen.devices.screen import Element, Point
from anyscreen.devices.text.values import plain

MAX_ROWS = 300
"""How many rows are read one by one, in each direction."""
_STRIDE = 30  # taps between two looks

Wheel = Callable[[], Element]
"""A wheel as it is now."""


class Goal(NamedTuple):
    spelling: str
    number: Decimal | int | None = None
    read: Callable[[str], Decimal | int | None] = reading.number_in
    """The number that a row stands for."""

    def is_met(self, shown: str) -> bool:
        return plain(shown) == plain(self.spelling) or (self.number is not None and self.read(shown) == self.number)

    def gap(self, shown: str) -> Decimal | None:
        now = self.read(shown)
        return None if now is None or self.number is None else Decimal(self.number - now)


def set_wheel(hands: Hands, widget: Element, text: str) -> None:
    """A bare number also names a row such as `5 min`. Anything else is the row's whole text."""

    def wheel() -> Element:
        return hands.follow(widget)

    def goal(option: str) -> Goal:
        return Goal(option, reading.number_in(option) if option.lstrip("-").replace(".", "").isdecimal() else None)

    with undone_on_failure(lambda: turn(hands, widget, wheel, Goal(widget.value, reading.number_in(widget.value)))):
        turn(hands, widget, wheel, goal(text.strip()))


def set_moment(hands: Hands, widget: Element, wheels: Callable[[], Sequence[Element]], moment: date | time) -> None:
    """The year and month bound the day, and an hour that passes 12 flips the period, so those come first."""
    roles = reading.wheel_roles([wheel.value for wheel in wheels()])
    if not roles or ("year" in roles) != isinstance(moment, date):
        raise ActionError(f"The wheels of {widget.name!r} do not set a {type(moment).__name__}.")

    def wheel_for(role: str) -> Wheel:
        def wheel() -> Element:
            if len(now := wheels()) != len(roles):
                raise ActionError(f"The wheels of {widget.name!r} left the screen. Look at the screen.")
            return now[roles.index(role)]

        return wheel

    for role, goal in _goals(moment, twelve_hours="period" in roles).items():
        turn(hands, widget, wheel_for(role), goal)
    if (shown := reading.wheels_value([wheel.value for wheel in wheels()])) != moment.isoformat()[: len(shown) or None]:
        raise did_not_take(widget, shown)


def month_goal(month: int) -> Goal:
    return Goal(calendar.month_name[month], month, lambda shown: reading.month_named(shown) or reading.number_in(shown))


def _goals(moment: date | time, *, twelve_hours: bool) -> dict[str, Goal]:
    if isinstance(moment, date):
        year, day = (Goal(str(number), number) for number in (moment.year, moment.day))
        return {"year": year, "month": month_goal(moment.month), "day": day}
    hour, is_late = (moment.hour % 12 or 12) if twelve_hours else moment.hour, moment.hour >= 12
    goals = {
        "minute": Goal(f"{moment.minute:02}", moment.minute),
        "hour": Goal(str(hour) if twelve_hours else f"{hour:02}", hour),
    }
    period = Goal("PM" if is_late else "AM", int(is_late), lambda shown: int(reading.period_in(shown) == "pm"))
    return goals | ({"period": period} if twelve_hours else {})


def turn(hands: Hands, widget: Element, wheel: Wheel, goal: Goal) -> None:
    if not goal.is_met(wheel().value):
        try:
            if hands.spin(wheel(), goal.spelling):
                hands.rest()
        except ActionError:  # the row may be spelled another way, and the refusal quotes the text
            hands.rest()
    if not goal.is_met(wheel().value):
        _approach(hands, widget, wheel, goal)
    if not goal.is_met(wheel().value):
        _read_through(hands, widget, wheel, goal)


def _nudge(hands: Hands, wheel: Wheel, rows: int) -> str:
    """Tap the row below the chosen one so many times, or the one above. Return what is chosen then."""
    box = wheel().box
    spot = Point(box.center.x, box.center.y + (1 if rows > 0 else -1) * hands.wheel_row * box.height)
    for _ in range(abs(rows)):
        hands.send(Tap(target=spot))
    hands.rest()
    return wheel().value


def _approach(hands: Hands, widget: Element, wheel: Wheel, goal: Goal) -> None:
    """Numbers mostly rise down a wheel, by even steps. Go on for as long as that brings the goal nearer."""
    gap, rows, has_moved = goal.gap(wheel().value), 1, False
    while gap:
        left = goal.gap(shown := _nudge(hands, wheel, rows if gap > 0 else -rows))
        if left == gap and has_moved:
            raise out_of_range(widget, repr(shown))
        if left is None or abs(left) >= abs(gap):
            return
        step = abs(gap - left) / rows
        gap, rows, has_moved = left, max(1, min(int(abs(left) / step), _STRIDE)), True


def _read_through(hands: Hands, widget: Element, wheel: Wheel, goal: Goal) -> None:
    seen = [wheel().value]
    for way in (1, -1):
        for _ in range(MAX_ROWS):
            before = wheel().value
            if goal.is_met(shown := _nudge(hands, wheel, way)):
                return
            if shown == before:
                break
            if shown in seen:  # it has come full circle
                raise no_such_option(widget, seen)
            seen.insert(len(seen) if way > 0 else 0, shown)
            if _leaves_behind(goal, seen[-3:] if way > 0 else seen[2::-1]):
                break
        if way > 0 and len(seen) > 1:
            _nudge(hands, wheel, 1 - len(seen))
    raise no_such_option(widget, seen)


def _leaves_behind(goal: Goal, rows: Sequence[str]) -> bool:
    """Whether each of three rows in turn is further from the goal."""
    gaps = [abs(gap) for gap in map(goal.gap, rows) if gap is not None]
    return len(gaps) == 3 and gaps[0] < gaps[1] < gaps[2]

"""Give a number to a slider, a rating or a stepper."""

import logging
from collections.abc import Callable
from decimal import Decimal

from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.widgets import reading
from anyscreen.devices.native.widgets.hands import Hands, between_steps, did_not_take, out_of_range, undone_on_failure
from anyscreen.devices.screen import Element
from anyscreen.devices.text.numbers import read_number

logger = logging.getLogger(__name__)

MAX_STEPS = 200
MAX_SLIDES = 16

Gauge = Callable[[], Decimal]
"""A widget's number as it is now."""


def set_number(hands: Hands, widget: Element, text: str) -> None:
    try:
        goal = read_number(text)
    except ValueError:
        raise ActionError(f"{widget.name!r} takes one number, such as 35. Nothing was sent.") from None
    if widget.kind == "range_slider":
        raise ActionError(f"{widget.name!r} has two handles, and cannot be given a value. Drag each one.")
    # A percentage on iOS is only how far along the thumb is. The app's own number is the one beside it.
    by_readout = bool(hands.workings(widget).readout) and (
        reading.number_in(widget.value) is None or (widget.value.endswith("%") and "%" not in text)
    )

    def gauge() -> Decimal:
        now = hands.follow(widget)
        if (number := reading.number_in(hands.workings(now).readout if by_readout else now.value)) is None:
            raise ActionError(f"{widget.name!r} shows no value that could be read back, so it cannot be given one.")
        return number

    if (start := gauge()) == goal:
        return
    known = None if "%" in text and hands.workings(widget).readout else widget.range
    if known and known.minimum is not None and goal < known.minimum:
        raise out_of_range(widget, f"{known.minimum:g}")
    if known and known.maximum is not None and goal > known.maximum:
        raise out_of_range(widget, f"{known.maximum:g}")
    move = _step if widget.kind == "stepper" else _tap_star if hands.parts(widget) else _slide
    with undone_on_failure(lambda: gauge() == start or move(hands, widget, gauge, start)):
        move(hands, widget, gauge, goal)


def _step(hands: Hands, widget: Element, gauge: Gauge, goal: Decimal) -> None:
    """Look after each tap: at 1, a basket's minus turns into a bin."""
    now = gauge()
    for taps in range(1, MAX_STEPS + 1):
        button = hands.parts(hands.follow(widget))[goal > now]
        if "disabled" not in button.state:
            hands.tap(button.box.center)
        before, now = now, gauge()
        if now == goal:
            return
        if now == before or (now > before) != (goal > before):
            raise out_of_range(widget, _figure(before))
        if (goal > now) != (goal > before):
            raise between_steps(widget, _figure(before), _figure(now))
        if abs((goal - now) / (now - before)) > MAX_STEPS - taps:
            break
    raise ActionError(f"That is more than {MAX_STEPS} steps of {widget.name!r} away. Give a nearer number.")


def _tap_star(hands: Hands, widget: Element, gauge: Gauge, goal: Decimal) -> None:
    if goal % 1 or goal < 1:
        raise between_steps(widget, int(goal), int(goal) + 1)
    hands.tap(hands.parts(hands.follow(widget))[int(goal) - 1].box.center)
    if gauge() != goal:
        raise did_not_take(widget, _figure(gauge()))


def _slide(hands: Hands, widget: Element, gauge: Gauge, goal: Decimal) -> None:
    """Trees tell neither the range nor where the track ends, so each try is aimed by those before it."""
    if widget.box.width < 2 * widget.box.height:
        raise ActionError(f"{widget.name!r} shows no level track to move along. Drag it.")
    tried: dict[float, Decimal] = {}
    share = _first_guess(widget, float(goal))
    for _ in range(MAX_SLIDES):
        hands.slide(hands.follow(widget), share)
        hands.rest()
        tried[share] = gauge()
        if tried[share] == goal:
            logger.debug("The slider took its value at try %d", len(tried))
            return
        below = max((at for at, number in tried.items() if number < goal), default=None)
        above = min((at for at, number in tried.items() if number > goal), default=None)
        if below == 1 or above == 0:
            raise out_of_range(widget, _figure(tried[share]))
        if below is not None and above is not None and (above - below) * widget.box.width < 1.5:
            raise between_steps(widget, _figure(tried[below]), _figure(tried[above]))
        share = _next_guess(tried, goal, below, above)
    raise did_not_take(widget, _figure(gauge()))


def _first_guess(widget: Element, goal: float) -> float:
    low, high = widget.range[:2] if widget.range else (0, 5 if widget.kind == "rating" else 100)
    return min(max((goal - low) / (high - low), 0), 1) if low is not None and high is not None and low < high else 0.5


def _next_guess(tried: dict[float, Decimal], goal: Decimal, below: float | None, above: float | None) -> float:
    """Along the line through the last two tries; where that leads nowhere new, halve what is left."""
    (x0, y0), (x1, y1) = [(0.0, Decimal(0)), *tried.items()][-2:]
    guess = x1 + (x1 - x0) * float((goal - y1) / (y1 - y0)) if y0 != y1 else None
    if above is None:
        return min(guess, 1) if guess is not None and guess > (below or 0) else 1
    if below is None:
        return max(guess, 0) if guess is not None and guess < above else 0
    return guess if guess is not None and below < guess < above else (below + above) / 2


def _figure(number: Decimal) -> str:
    return f"{number.normalize():f}"

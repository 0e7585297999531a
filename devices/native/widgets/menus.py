"""Choose from a list of options, however far down it is."""

import logging
from collections.abc import Callable, Sequence

from anyscreen.devices.actions import Direction
from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.describe import SEPARATOR
from anyscreen.devices.native.tree import around
from anyscreen.devices.native.widgets.hands import Hands, no_such_option
from anyscreen.devices.native.widgets.popup import is_answer
from anyscreen.devices.screen import Box, Element, Role
from anyscreen.devices.text.values import plain

logger = logging.getLogger(__name__)

View = Callable[[], Sequence[Element]]
"""The elements of one widget or pop-up, as they are now."""

MAX_SWIPES = 60


def options_in(elements: Sequence[Element]) -> list[Element]:
    rows = (element for element in elements if element.tappable or "disabled" in element.state)
    return [row for row in rows if row.label and row.role is not Role.TEXT_FIELD]


def option_called(wanted: str, options: Sequence[Element]) -> Element | None:
    """The option with this whole name. Case and accents count only where they tell two apart."""
    for fold in (str, plain):
        for option in options:
            if fold(wanted) in {fold(option.label), fold(_name(option))}:
                return option
    return None


def find_option(
    hands: Hands,
    view: View,
    widget: Element,
    pick: Callable[[Sequence[Element]], Element | None],
    first: Direction = "down",
) -> Element:
    """Scroll one way and then the other until `pick` finds its option in view."""
    seen: list[str] = []
    for direction in (first, "up" if first == "down" else "down"):
        before = None
        for _ in range(MAX_SWIPES):
            options = options_in(view())
            shown = [option for option in options if "offscreen" not in option.state]
            if found := pick(shown):
                if "disabled" in found.state:
                    raise ActionError(f"That option of {widget.name!r} is disabled.")
                return found
            names = [_name(option) for option in options if not is_answer(option)]
            seen = seen + names if direction == "down" else names + seen
            area = _scrolling_area(hands, view(), shown)
            if not area or before == (before := [(option.label, option.box) for option in shown]):
                break
            far = pick(options)
            logger.debug("The option is not among the %d in view; scrolling", len(shown))
            hands.swipe(area, ("down" if far.box.center.y > area.center.y else "up") if far else direction)
            hands.rest()
        else:
            raise ActionError(f"The options of {widget.name!r} have not ended after {MAX_SWIPES} swipes.")
    raise no_such_option(widget, seen)


def _name(option: Element) -> str:
    return option.label.split(SEPARATOR)[0]


def _scrolling_area(hands: Hands, elements: Sequence[Element], shown: Sequence[Element]) -> Box | None:
    """None unless the list scrolls: on iOS, a finger that slides over a short menu chooses where it is lifted."""
    rows = [option for option in shown if not is_answer(option)]
    if not rows:
        return None
    middle = rows[len(rows) // 2].box.center
    lists = [
        element
        for element in hands.screen().elements
        if element.role is Role.CONTAINER and "scrollable" in element.state and "covered" not in element.state
        if element.box.contains(middle) and (element in elements or not _has_others(hands, element, elements))
    ]
    if holder := min(lists, key=lambda element: element.box.area, default=None):
        return None if hands.workings(holder).fits else holder.box
    return around(row.box for row in rows) if any("offscreen" in e.state for e in options_in(elements)) else None


def _has_others(hands: Hands, holder: Element, elements: Sequence[Element]) -> bool:
    """Whether a list is the page's own. That of a page of options may lie just where the last page's did."""
    controls = options_in(hands.screen().elements)
    return any(holder.box.contains(control.box.center) and control not in elements for control in controls)

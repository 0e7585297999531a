"""Move a TV's focus to an element, one checked press at a time."""

import math
from collections.abc import Callable
from typing import NamedTuple

from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.locate import find_again
from anyscreen.devices.native.tree import overlap
from anyscreen.devices.screen import Box, Element, Role, Screen

MAX_PRESSES = 100
_PATIENCE = 8  # presses in a row that come no closer
_OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
_PROBES = ("right", "down", "left", "up")


class TvCapture(NamedTuple):
    screen: Screen
    focus: Box | None
    black: bool = False


def move_focus(target: Element, captured: TvCapture, press: Callable[[str], TvCapture]) -> TvCapture:
    """Press arrows until the target has the focus. Apps choose where an arrow leads, so each press is planned anew."""
    tried: set[tuple[object, str]] = set()
    nearest, patience = math.inf, _PATIENCE
    for _ in range(MAX_PRESSES):
        # An element with no name, like a bare point, is known only by its place.
        found = find_again(target, captured.screen) if target.label or target.ref else target
        goal = (found or target).box
        if found and captured.focus and _has_focus(found, captured.focus):
            return captured
        target = found or target
        distance = math.dist(captured.focus.center, goal.center) if captured.focus else math.inf
        nearest, patience = (distance, _PATIENCE) if distance < nearest - 1 else (nearest, patience - 1)
        place = whereabouts(captured)
        arrows = _arrows(captured.focus, goal) if captured.focus else _PROBES
        arrow = next((arrow for arrow in arrows if (place, arrow) not in tried), None)
        if not arrow or not patience:
            break
        tried.add((place, arrow))
        captured = press(arrow)
    if not captured.focus:
        raise ActionError("The focus cannot be seen on this screen, so nothing was selected. Press keys instead.")
    raise ActionError(f"The focus does not reach {target.name!r}, so nothing was selected. It may not be a control.")


def whereabouts(captured: TvCapture) -> object:
    """Tells one position of the focus from another, also where a list slides under a highlight that stays put."""
    held = tuple((element.label, element.section) for element in captured.screen.elements if "focused" in element.state)
    return held, captured.focus and tuple(round(side / 16) for side in captured.focus)


def _has_focus(element: Element, focus: Box) -> bool:
    if element.label or element.ref:
        return "focused" in element.state
    return element.role is not Role.CONTAINER and focus.contains(element.box.center)


def _arrows(focus: Box, goal: Box) -> list[str]:
    """The arrows to try, best first: to the goal's row, then along it, then around whatever is in the way."""
    vertical = "down" if goal.center.y > focus.center.y else "up"
    horizontal = "right" if goal.center.x > focus.center.x else "left"
    shared = overlap(focus, goal)
    caption = 0 <= goal.y0 - focus.y1 < goal.height and focus.height > 3 * goal.height
    if shared.height > 0.4 * min(focus.height, goal.height) or caption:
        return [horizontal, vertical, _OPPOSITE[vertical]]
    return [vertical, horizontal, *([_OPPOSITE[horizontal]] if shared.width > 0 else [])]

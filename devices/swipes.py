"""What a finger's path amounts to on a screen."""

import math

from anyscreen.devices.actions import Direction, Drag, Scroll, Swipe
from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Element, Point, Role, Screen

_SLOP = 32  # pixels; on the densest screens a finger that moves less has not moved
_SHOWS: dict[Direction, Direction] = {"up": "down", "down": "up", "left": "right", "right": "left"}


def ends_of(swipe: Swipe) -> tuple[Point, Point]:
    if math.dist(swipe.target, swipe.to) < 1:
        raise ActionError("A swipe that ends where it begins would be a tap. Give two different points.")
    return swipe.target, swipe.to


def may_be_a_tap(swipe: Swipe, under: Element) -> bool:
    """A button takes a finger that never leaves it for a tap, unless a list around it scrolls."""
    return under.box.contains(swipe.to) or math.dist(swipe.target, swipe.to) < _SLOP


def only_scrolls(swipe: Swipe, screen: Screen) -> bool:
    """Whether it goes up or down, and begins on nothing that would move with the finger."""
    return swipe.heading in {"up", "down"} and not _follows_the_finger(screen.at(swipe.target))


def with_a_mouse(swipe: Swipe, screen: Screen) -> Drag | Scroll:
    """The wheel scrolls as far as the finger would. Anything else, such as a slider or a carousel, is dragged."""
    start, end = ends_of(swipe)
    under = [e for e in screen.elements if "scrollable" in e.state and e.box.contains(start)]
    if only_scrolls(swipe, screen) or (under and not _follows_the_finger(screen.at(start))):
        distance = max(abs(end.x - start.x), abs(end.y - start.y))
        return Scroll(target=start, direction=_SHOWS[swipe.heading], distance=distance)
    return Drag(target=start, to=end)


def _follows_the_finger(element: Element | None) -> bool:
    return bool(element and (element.draggable or element.role is Role.SLIDER))

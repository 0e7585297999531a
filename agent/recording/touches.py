"""A person's step beside its screen, and how to know an element again in a later capture."""

import re
from typing import NamedTuple

from anyscreen.devices import Action, Element, Screen
from anyscreen.devices.actions import target_of
from anyscreen.devices.native.locate import find_changed
from anyscreen.devices.screen import Box


class Touch(NamedTuple):
    action: Action
    screen: Screen
    """From just before it."""

    @property
    def element(self) -> Element | None:
        """What it was aimed at. Keys and untargeted text go to what has the focus."""
        target = target_of(self.action)
        if target is None and self.action.kind in {"key", "type"}:
            return next((element for element in self.screen.elements if "focused" in element.state), None)
        return self.screen.at(target) if target and not isinstance(target, Element) else target


def identity(element: Element, screen: Screen) -> object:
    """A phone's page may move up or down, to make room for a keyboard."""
    if screen.platform == "web":
        return element.ref.partition(":")[2]
    return element.native_role, element.label, element.box.x0, element.box.x1


def found_in(screen: Screen, element: Element) -> Element | None:
    """The same control, whatever value it has now."""
    if screen.platform != "web":
        return find_changed(element, screen)
    own = identity(element, screen)
    return next((other for other in screen.elements if identity(other, screen) == own), None)


def new_in(screen: Screen, earlier: Screen) -> list[Element]:
    known = {identity(element, earlier) for element in earlier.elements}
    return [element for element in screen.elements if identity(element, screen) not in known]


def share_line(one: Box, other: Box) -> bool:
    return min(one.y1, other.y1) > max(one.y0, other.y0)


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W_]", text))

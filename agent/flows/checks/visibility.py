"""What a person can see on a screen, as against what its elements hold."""

from collections.abc import Iterable

from anyscreen.devices.screen import SELECTED, Box, Element, Screen
from anyscreen.devices.text.phrases import holds, may_hold

_SHOW_THEIR_VALUE = {
    "tags", "date", "date_range", "time", "stepper", "slider", "range_slider", "rating", "rich_text", "code_editor",
}  # fmt: skip


def is_there(element: Element) -> bool:
    """Whether it is in view or can be scrolled there, perhaps under a dialog. A driver's notice is not the app's."""
    return element.shown != "" and element.native_role != "notice"


def in_sight(screen: Screen) -> list[Element]:
    """The elements that nothing opaque lies over. A native tree marks all that is behind a dialog, however small."""
    floating = [e.box for e in screen.elements if "floating" in e.state and screen.platform != "web"]
    x0, y0, x1, y1 = zip(*floating or [Box(-1, -1, -1, -1)], strict=True)
    cover = Box(min(x0), min(y0), max(x1), max(y1))
    there = filter(is_there, screen.elements)
    return [e for e in there if not e.obscured and not ("covered" in e.state and cover.contains(e.box.center))]


def shows(screen: Screen, text: str) -> bool:
    """Whether a person can surely read the text, as whole words and numbers, also across neighbouring elements."""
    return holds(said_by(in_sight(screen)), text, screen.locale)


def may_show(screen: Screen, text: str) -> bool:
    """The same, or the text is only under a dialog, or may be a part of a longer word or number."""
    return may_hold(said_by(filter(is_there, screen.elements)), text)


def unread(screen: Screen) -> str:
    """Why the elements may not be all that the screen has, or nothing."""
    notices = [element.label for element in screen.elements if element.native_role == "notice"]
    if notices and len(notices) == len(screen.elements):
        return notices[0]
    return screen.unread and f"The page was not read to its end: {screen.unread}."


def said_by(elements: Iterable[Element]) -> str:
    return "\n".join(f"{e.text}\n{_drawn_value(e)}" for e in elements if e.native_role != SELECTED)


def _drawn_value(element: Element) -> str:
    """What a widget shows. What was merely typed into a plain field is no answer of the app's."""
    if element.is_picker or element.native_role == "select":
        return element.value or element.placeholder
    return element.value if element.kind in _SHOW_THEIR_VALUE and element.native_role != "range" else ""

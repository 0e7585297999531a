"""The parts of a screen that a program draws for itself, and when they are read."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from anyscreen.devices.ocr import OCR
from anyscreen.devices.screen import Box, Element, Point, Role, Screen

_SMALLEST = 40
_REACH = 18  # half an icon
_REMEMBERED = 16
_HOLDERS = {Role.PICTURE, Role.CONTAINER, Role.DIALOG}
_is_put_off: ContextVar[bool] = ContextVar("is_put_off", default=False)
_read: dict[bytes, list[Element]] = {}


@contextmanager
def put_off(is_put_off: bool) -> Iterator[None]:
    """Have captures leave their canvases unread. `with_drawn` can read them later."""
    token = _is_put_off.set(is_put_off)
    try:
        yield
    finally:
        _is_put_off.reset(token)


def is_drawn(element: object) -> bool:
    """Whether it is an element that was read from pixels."""
    return isinstance(element, Element) and element.native_role == OCR


def surfaces_of(screen: Screen) -> list[Element]:
    """The canvases in view, and the pictures of a page that has nothing else.

    Many a canvas lies under a clear layer that takes its clicks, so only a dialog or an opaque page hides one.
    """
    wordless = not any((e.label or e.tappable) and not is_drawn(e) for e in screen.elements)
    has_dialog = any(e.role is Role.DIALOG for e in screen.elements)
    return [
        e
        for e in screen.elements
        if e.native_role in ({"canvas", "img"} if wordless else {"canvas"})
        and not ("offscreen" in e.state or ("covered" in e.state and (has_dialog or e.shown == "")))
        and min((box := _in_view(e.box, screen)).width, box.height) >= _SMALLEST
    ]


def element_at(point: Point, screen: Screen) -> Element | None:
    """Where nothing was read on a canvas, the spot may still be a control, which only its picture tells of."""
    found = screen.at(point)
    is_bare = not (found and (found.label or is_drawn(found) or found.is_field))
    under = [e for e in surfaces_of(screen) if e.box.contains(point)] if is_bare else []
    if not under or (found and found.box.area < under[0].box.area / 2):
        return found
    box = Box(point.x - _REACH, point.y - _REACH, point.x + _REACH, point.y + _REACH)
    return Element(role=Role.ICON, box=_in_view(box, screen), tappable=True, native_role=OCR)


def with_drawn(screen: Screen) -> Screen:
    """Put what each surface shows after it, less what the tree has there already."""
    surfaces = [] if _is_put_off.get() or not screen.image else surfaces_of(screen)
    if not surfaces or any(map(is_drawn, screen.elements)):
        return screen
    regions = {surface: _in_view(surface.box, screen) for surface in surfaces}
    listed = [e for e in screen.elements if e.role not in _HOLDERS and (e.label or e.value) and e.shown != ""]
    known = [e.box for e in listed if not e.state & {"covered", "offscreen"}]
    elements: list[Element] = []
    done: list[Box] = []
    for element in screen.elements:
        elements.append(element)
        if (region := regions.get(element)) and region not in done:  # a program may stack several canvases
            over = [box for box in known if box.area < region.area / 2] + done
            elements += [e for e in controls_in(screen, region) if not any(box.contains(e.box.center) for box in over)]
            done.append(region)
    return screen.model_copy(update={"elements": tuple(elements)})


def _in_view(box: Box, screen: Screen) -> Box:
    return Box(*map(round, (max(box.x0, 0), max(box.y0, 0), min(box.x1, screen.width), min(box.y1, screen.height))))


def controls_in(screen: Screen, region: Box) -> list[Element]:
    from anyscreen.devices.drawn.controls import read_controls  # which imports OpenCV

    picture = screen.picture()
    key = hashlib.sha256(repr(region).encode() + picture.crop(region).tobytes()).digest()
    if (found := _read.get(key)) is None:
        found = _read[key] = read_controls(picture, region)
        for old in list(_read)[:-_REMEMBERED]:
            _read.pop(old, None)
    return found

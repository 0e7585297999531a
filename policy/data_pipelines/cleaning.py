"""Ferret-UI 2's filters, and the text that only OCR can supply."""

from collections.abc import Iterable, Sequence

from anyscreen.devices.native.describe import SEPARATOR
from anyscreen.devices.native.tree import overlap
from anyscreen.devices.ocr import read_text
from anyscreen.devices.screen import Box, Element, Role, Screen

MAX_NON_ASCII = 0.05
_MIN_SIDE = 4  # pixels
_MIN_SHOWN = 0.25  # of a box's area; with less on the screen, nobody could tell what it is
MIN_PICTURE = 0.01  # of the screen's area; a smaller picture is an icon, and OCR reads its strokes as letters


class Dropped(Exception):
    """This screen or sample is left out. The message is the reason under which it is counted."""


def clean(screen: Screen, *, ascii_only: bool = True, ocr: bool = True) -> Screen:
    if not screen.image:
        raise Dropped("there is no screenshot")
    kept: dict[tuple[Role, str, Box], Element] = {}
    for element in screen.elements:
        if not element.state & {"offscreen", "covered"} and (box := clipped(element.box, screen)):
            label = " ".join(element.label.encode(errors="replace").decode().split())
            kept.setdefault((element.role, label, box), element.model_copy(update={"box": box, "label": label}))
    elements = list(kept.values())
    if screen.elements and not elements:
        raise Dropped("no box is on the screen")
    if ascii_only:
        _refuse_other_scripts(elements)  # before OCR too, which is slow
    if ocr:
        elements += _unlisted_text(screen, elements)
    if not elements:
        raise Dropped("the screen is empty")
    if ascii_only:
        _refuse_other_scripts(elements)
    return screen.model_copy(update={"elements": tuple(elements)})


def clipped(box: Box, screen: Screen) -> Box | None:
    """The part of a box that is on the screen, in whole pixels, or None if too little of it is."""
    shown = Box(*map(round, overlap(box, Box(0, 0, screen.width, screen.height))))
    large = shown.area >= _MIN_SHOWN * min(box.area, screen.width * screen.height)
    return shown if large and min(shown.width, shown.height) >= _MIN_SIDE else None


def non_ascii_share(labels: Iterable[str]) -> float:
    text = "".join(label.replace(SEPARATOR, " ") for label in labels)  # the drivers put those between texts
    return sum(not character.isascii() for character in text) / max(len(text), 1)


def from_ocr(element: Element) -> bool:
    """Such an element is a line of text, and whether it can be tapped is not known."""
    return element.native_role == "ocr"


def _refuse_other_scripts(elements: Sequence[Element]) -> None:
    if non_ascii_share(element.label for element in elements) > MAX_NON_ASCII:
        raise Dropped("over 5% of the text is not ASCII (see --any-language)")


def _unlisted_text(screen: Screen, elements: Sequence[Element]) -> list[Element]:
    """Read a screen whose tree has no text, or else its pictures."""
    if not any(element.label for element in elements):
        lines = read_text(screen.picture())
    else:
        least = MIN_PICTURE * screen.width * screen.height
        pictures = [e.box for e in elements if e.role is Role.PICTURE and e.box.area >= least]
        if not pictures:
            return []
        lefts, tops, rights, bottoms = zip(*pictures, strict=True)
        named = [e.box for e in elements if e.label and e.role not in {Role.PICTURE, Role.CONTAINER, Role.DIALOG}]
        lines = [
            line
            for line in read_text(screen.picture(), Box(min(lefts), min(tops), max(rights), max(bottoms)))
            if any(box.contains(line.box.center) for box in pictures)
            and not any(box.contains(line.box.center) for box in named)
        ]
    return [line.model_copy(update={"box": box}) for line in lines if (box := clipped(line.box, screen))]

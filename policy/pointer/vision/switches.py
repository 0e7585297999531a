"""Read from the pixels whether a switch is on, where its element does not say."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.policy.pointer.checkpoint import SHIPPED
from anyscreen.policy.pointer.graph import Graph
from anyscreen.policy.pointer.vision.icons import corner_colour, in_view, squared, trimmed

SWITCHES_FILE = "switches.safetensors"
LOOKS = ("other", "switch off", "switch on", "box off", "box on")
_SURE = 0.8
_MOST = 48
_WIDEST = 3  # times its height
_TICKED = {Role.CHECKBOX, Role.TOGGLE}


class SwitchReader:
    def __init__(self) -> None:
        self._graph = Graph("icon", SHIPPED / SWITCHES_FILE)

    def read(self, screen: Screen) -> dict[Element, Element]:
        """The elements that show a state and do not state it, each with its copy that does."""
        silent = [e for e in screen.elements if _may_be_switch(e) and in_view(e, screen)][:_MOST]
        if not silent or not screen.image:
            return {}
        picture, found = screen.picture(), {}
        for element in silent:
            # Many a plain icon looks like a box, so only a switch is believed of an element of no known kind.
            known, crop = element.role in _TICKED, picture.crop(element.box)
            looks = self._name([crop]) or (self._name(_ends(crop)) if known else [])
            if len(looks) == 1 and (known or looks[0].startswith("switch")):
                found[element] = _stated(element, on=looks[0].endswith("on"))
        return found

    def _name(self, crops: list[Image.Image]) -> list[str]:
        """The looks of those that are surely switches or boxes."""
        inks = [ink for crop in crops if crop.width < _WIDEST * crop.height and (ink := outline_of(crop)) is not None]
        if not inks:
            return []
        (rows,) = self._graph.run(inks=np.stack(inks))
        return [LOOKS[row.argmax()] for row in rows if row[1:].max() > _SURE]


def outline_of(crop: Image.Image) -> NDArray[np.float32] | None:
    """All that differs from the corners, fitted in a square. Pale tracks count nearly as much as dark knobs."""
    pixels = np.asarray(crop, dtype=np.float32)
    ink = trimmed(pixels, corner_colour(pixels), faintest=10, edge=0.08)
    return None if ink is None else np.sqrt(squared(ink))


def _ends(row: Image.Image) -> list[Image.Image]:
    """What stands apart at either end of a row that holds both a control and its label."""
    pixels, gap = np.asarray(row, dtype=np.float32)[2:-2], max(5, row.height // 8)
    inked = np.flatnonzero(np.abs(pixels - corner_colour(pixels)).max(axis=(0, 2)) > 12)
    pieces = np.split(inked, np.flatnonzero(np.diff(inked) > gap) + 1)
    ends = [pieces[0], pieces[-1]] if len(pieces) > 1 else []
    return [row.crop((max(0, end[0] - 2), 2, min(row.width, end[-1] + 3), row.height - 2)) for end in ends]


def _may_be_switch(element: Element) -> bool:
    box, wordless = element.box, element.role in {Role.ICON, Role.BUTTON} and not element.label
    fits = element.role in _TICKED or (wordless and element.tappable and 1.3 * box.height < box.width)
    return fits and not element.state & {"checked", "unchecked"}


def _stated(element: Element, *, on: bool) -> Element:
    label, _, context = (element.label, "", element.context) if element.label else element.context.partition(" · ")
    return element.model_copy(
        update={
            "role": element.role if element.role in _TICKED else Role.TOGGLE,
            "label": label,
            "context": context,
            "state": element.state - {"selected"} | {"checked" if on else "unchecked"},
        }
    )

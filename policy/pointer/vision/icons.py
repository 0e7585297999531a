"""Name what an element looks like: the icon that it shows, and its colour."""

import colorsys
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.policy.pointer.checkpoint import SHIPPED
from anyscreen.policy.pointer.graph import Graph

SIDE = 28
ICONS_FILE = "sight.safetensors"  # the name that trained folders have it under
_HUES = [(15, "red"), (42, "orange"), (68, "yellow"), (165, "green"), (190, "cyan"), (255, "blue"), (295, "purple")]
_HUES += [(345, "pink"), (360, "red")]
COLOUR_WORDS = {name for _, name in _HUES} | {"black", "white", "grey", "gray"}
_MOST_ICONS = 48
_Pixels = NDArray[np.float32]


class IconReader:
    def __init__(self, file: Path) -> None:
        self._graph = Graph("icon", file)
        self.words: list[str] = json.loads(self._graph.notes["words"])

    def describe(self, screen: Screen, elements: Sequence[Element], *, colours: bool) -> list[str]:
        """Return words for each element: what a wordless one shows, and with `colours`, everyone's colour."""
        visible = [i for i, e in enumerate(elements) if in_view(e, screen)] if screen.image else []
        wordless = [i for i in visible if _may_be_icon(elements[i])][:_MOST_ICONS]
        said = [""] * len(elements)
        if not wordless and not (colours and visible):
            return said
        picture = screen.picture()
        inks = {i: ink for i in wordless if (ink := ink_of(picture.crop(elements[i].box))) is not None}
        for index, words in zip(inks, self.name(list(inks.values())), strict=True):
            said[index] = " ".join(words)
        for index in visible if colours else []:
            said[index] += f" {colour_of(picture.crop(elements[index].box))}"
        return said

    def name(self, inks: list[_Pixels]) -> list[list[str]]:
        if not inks:
            return []
        return [
            [self.words[word] for word in np.argsort(-row)[:4] if row[word] > max(0.06, row.max() / 6)]
            for row in self.chances(inks)
        ]

    def chances(self, inks: list[_Pixels]) -> _Pixels:
        """(inks, words)"""
        return self._graph.run(inks=np.stack(inks))[0]


@cache
def shipped_icon_reader() -> IconReader:
    return IconReader(SHIPPED / ICONS_FILE)


def ink_of(crop: Image.Image) -> _Pixels | None:
    """Cut the drawing out of its button, whatever their colours, and fit it in a square. None if there is none."""
    crop.thumbnail((96, 96))
    pixels = np.asarray(crop, dtype=np.float32)
    height, width = pixels.shape[:2]
    found = None
    for share in (0, 0.05, 0.1, 0.15, 0.2, 0.25):  # move inwards to a ring of plain background
        inner = pixels[round(share * height) : height - round(share * height)]
        inner = inner[:, round(share * width) : width - round(share * width)]
        ring = np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])
        if np.ptp(ring, axis=0).max() < 24 and (ink := trimmed(inner, ring[0])) is not None:
            found = ink
            edges = (ink[0], ink[-1], ink[:, 0], ink[:, -1])
            if not (min(ink.shape) > 0.75 * min(height, width) and all((edge > 0.1).mean() > 0.2 for edge in edges)):
                break  # otherwise this may be the button's own outline, so look further in
    if found is None:
        found = trimmed(pixels, corner_colour(pixels))
    return None if found is None else squared(found)


def squared(ink: _Pixels) -> _Pixels:
    scale = (SIDE - 4) / max(ink.shape)
    height, width = (max(1, round(side * scale)) for side in ink.shape)
    square = Image.new("F", (SIDE, SIDE))
    fitted = Image.fromarray(ink).resize((width, height), Image.Resampling.BILINEAR)
    square.paste(fitted, ((SIDE - width) // 2, (SIDE - height) // 2))
    return np.array(square, dtype=np.float32)


def colour_of(crop: Image.Image) -> str:
    """The commonest hue, if enough of the element has one; otherwise its shade of grey."""
    pixels = np.asarray(crop.resize((12, 12), Image.Resampling.NEAREST), dtype=np.float32).reshape(-1, 3) / 255
    vivid = pixels[np.ptp(pixels, axis=1) > 0.25]
    if len(vivid) > 0.08 * len(pixels):
        hue = 360 * colorsys.rgb_to_hsv(*np.median(vivid, axis=0))[0]
        return next(name for limit, name in _HUES if hue <= limit)
    level = np.median(pixels)
    return "black" if level < 0.2 else "white" if level > 0.92 else "grey gray"


def corner_colour(pixels: _Pixels) -> _Pixels:
    colour: _Pixels = np.median(pixels[[0, 0, -1, -1], [0, -1, 0, -1]], axis=0)
    return colour


def trimmed(pixels: _Pixels, background: _Pixels, *, faintest: float = 40, edge: float = 0.25) -> _Pixels | None:
    """How much each pixel differs from the background, cut down to where that is over `edge` of the most."""
    ink: _Pixels = np.abs(pixels - background).max(axis=2).astype(np.float32)
    if ink.max() < faintest:
        return None
    ink = ink / ink.max()
    rows, columns = np.nonzero(ink > edge)
    cut: _Pixels = ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    return cut


def in_view(element: Element, screen: Screen) -> bool:
    box = element.box
    on_screen = box.x0 >= 0 and box.y0 >= 0 and box.x1 <= screen.width + 2 and box.y1 <= screen.height + 2
    return on_screen and min(box.width, box.height) >= 8 and not element.state & {"offscreen", "covered"}


def _may_be_icon(element: Element) -> bool:
    box = element.box
    drawn = element.role in {Role.ICON, Role.PICTURE, Role.BUTTON, Role.TAB_BAR} and not element.options
    return drawn and not any(c.isalnum() for c in element.label) and 0.3 < box.width / box.height < 3.5

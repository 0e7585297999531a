"""The outlines in a picture: flat plates, such as buttons and cells, and blobs, such as boxes to tick and icons."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from anyscreen.devices.screen import Box

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Form = Literal["square", "round", "bar", "pill", "beaded line", "other"]

_FAINTEST_EDGE = 10  # of 255; a grid's lines are hardly more
_SMALLEST, _LARGEST = 9, 90  # a blob's height
_MOST = 3000  # a photograph has more outlines, and none of them is a control


class Blob(NamedTuple):
    box: Box
    form: Form


class Drawing:
    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels
        red, green, blue = cv2.split(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)))
        self.edges: Mask = np.maximum(np.maximum(red, green), blue) > _FAINTEST_EDGE

    @cached_property
    def plates(self) -> list[Box]:
        """The rectangles of one colour, smallest first. Their corners may be round, and they may hold something."""
        found = []
        for box, own in _parts(~self.edges, connectivity=4):
            if box.width >= 14 and box.height >= 12 and own.mean() > 0.3:
                hull = cv2.convexHull(np.concatenate(_contours(own)))
                found += [box] if cv2.contourArea(hull) > 0.83 * (box.width - 1) * (box.height - 1) else []
        return sorted(found, key=lambda box: box.area)

    @cached_property
    def blobs(self) -> list[Blob]:
        """The small things that touch nothing else. Letters and words are among them."""
        parts = _parts(self.edges, connectivity=8)
        small = [(box, own) for box, own in parts if box.height <= _LARGEST and box.width <= 6 * box.height]
        return [Blob(grown(box, -1), _form_of(own)) for box, own in small]

    def plate_around(self, box: Box) -> Box | None:
        return next((plate for plate in self.plates if encloses(grown(plate, 3), box) and _is_roomy(plate, box)), None)

    def crop(self, box: Box) -> Pixels:
        return self.pixels[window(box)]

    def colour_around(self, box: Box) -> NDArray[np.float64]:
        wider = self.crop(grown(box, 3))
        return usual_colour(np.concatenate([wider[0], wider[-1], wider[:, 0], wider[:, -1]]))


def window(box: Box) -> tuple[slice, slice]:
    x0, y0, x1, y1 = (max(round(side), 0) for side in box)
    return slice(y0, y1), slice(x0, x1)


def grown(box: Box, by: float) -> Box:
    return Box(box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by)


def moved(box: Box, x: float, y: float) -> Box:
    return Box(box.x0 + x, box.y0 + y, box.x1 + x, box.y1 + y)


def around(*boxes: Box) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def encloses(outer: Box, inner: Box) -> bool:
    return outer.x0 <= inner.x0 and outer.y0 <= inner.y0 and inner.x1 <= outer.x1 and inner.y1 <= outer.y1


def touch(one: Box, other: Box) -> bool:
    return one.x0 < other.x1 and other.x0 < one.x1 and one.y0 < other.y1 and other.y0 < one.y1


def level(one: Box, other: Box) -> bool:
    """Whether they stand in one line."""
    return abs(one.center.y - other.center.y) < 0.5 * max(one.height, other.height)


def bounds(mask: Mask) -> Box:
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return Box(x, y, x + width, y + height)


def usual_colour(pixels: Pixels) -> NDArray[np.float64]:
    return np.asarray(np.median(pixels.reshape(-1, 3), axis=0))


def contrast(pixels: NDArray[Any], colour: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(np.abs(pixels - colour).max(axis=-1))


def _is_roomy(plate: Box, box: Box) -> bool:
    return plate.height > box.height and plate.width > box.width


def _parts(mask: Mask, connectivity: int) -> Iterator[tuple[Box, Mask]]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8), connectivity=connectivity)
    large = np.flatnonzero(stats[1:, cv2.CC_STAT_HEIGHT] >= _SMALLEST) + 1
    for label in large if len(large) < _MOST else ():
        x, y, width, height = stats[label, :4].tolist()
        box = Box(x, y, x + width, y + height)
        yield box, labels[window(box)] == label


def _contours(mask: Mask) -> list[NDArray[Any]]:
    return list(cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])


def _form_of(outline: Mask) -> Form:
    height, width = outline.shape
    contours = _contours(outline)
    filled = cv2.drawContours(np.zeros(outline.shape, np.uint8), contours, -1, (1,), cv2.FILLED) > 0
    if min((filled & mirrored).sum() for mirrored in (filled[::-1], filled[:, ::-1])) < 0.9 * filled.sum():
        return "other"
    if cv2.contourArea(contours[0]) < 0.95 * cv2.contourArea(cv2.convexHull(contours[0])):
        has_thin_ends = filled[:, : width // 8 + 1].any(axis=1).mean() < 0.5 < filled[:, width // 2].mean()
        return "beaded line" if has_thin_ends and width > 1.4 * height else "other"
    if 0.87 < width / height < 1.15:
        return "square" if filled.mean() > 0.9 else "round"
    if width > 1.4 * height:
        return "bar" if filled[:, :2].mean() > 0.6 else "pill"
    return "other"

"""Put each control's number on the screenshot, where it hides no text."""

from collections.abc import Iterable, Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from anyscreen.devices.screen import Box, Element, Role, Screen

_COLOURS = ("#c2185b", "#1565c0", "#2e7d32", "#6a1b9a", "#d84315", "#00695c")
_EDGE = 24  # levels of grey between two neighbouring pixels
_BORDER_ONLY = 2.2  # edges in each row of pixels, which one upright line has


def tagged(screen: Screen, indexes: Iterable[int]) -> Image.Image:
    """A tag touches its control's outline, and has its colour. A worded control with no room beside it gets neither."""
    picture = screen.picture()
    room, draw, size = _Room(screen, picture), ImageDraw.Draw(picture), max(11, min(picture.size) // 62)
    font = ImageFont.load_default(size)
    controls = [index for index in indexes if screen.elements[index].tappable and _is_in_view(screen.elements[index])]
    for count, index in enumerate(controls):
        box, colour = screen.elements[index].box, _COLOURS[count % len(_COLOURS)]
        if place := room.take(screen.elements[index], int(font.getlength(str(index))) + 3, size + 1):
            draw.rectangle((box.x0 - 1, box.y0, box.x1, box.y1), outline=colour, width=max(1, size // 11))
            draw.rectangle((place.x0, place.y0, place.x1 - 1, place.y1 - 1), fill=colour)
            draw.text((place.x0 + 2, place.y0 - 1), str(index), fill="white", font=font)
    return picture


class _Room:
    """The parts of a screenshot that a tag may cover."""

    def __init__(self, screen: Screen, picture: Image.Image) -> None:
        self._edges = np.abs(np.diff(np.asarray(picture.convert("L"), np.int16), axis=1, prepend=0)) > _EDGE
        self._taken, self._controls = np.zeros(self._edges.shape, bool), np.zeros(self._edges.shape, np.int16)
        for element in filter(_is_in_view, screen.elements):
            self._taken[_pixels(element.box)] |= element.role is Role.TEXT and not element.tappable
            self._controls[_pixels(element.box)] += element.tappable

    def take(self, control: Element, width: int, height: int) -> Box | None:
        """A blank place that is on no other control. One with no words needs its tag, and gets the blankest."""
        under = self._controls[_pixels(control.box)]
        around = int(under.min()) - 1 if under.size else 0  # such as the row that it is in
        places = [place for place in self._places(control.box, width, height) if not self._taken[_pixels(place)].any()]
        inks = {place: self._edges[_pixels(place)].sum() / height for place in places}
        free = (p for p in places if self._controls[_pixels(p)].max() <= around + control.box.contains(p.center))
        place = next((place for place in free if inks[place] <= _BORDER_ONLY), None)
        if not place and (control.role is Role.ICON or not any(map(str.isalnum, control.label))):
            place = min(places, key=inks.__getitem__, default=None)
        if place:
            self._taken[_pixels(place)] = True
        return place

    def _places(self, box: Box, width: int, height: int) -> Iterator[Box]:
        """Inside its right end, to its left and right, and above and below it."""
        level, (rows, columns) = box.center.y - height / 2, self._edges.shape
        corners = [(box.x1 - width, level)] * (box.width > 5 * width and box.height >= height)
        corners += [(box.x0 - width - 1, level), (box.x1 + 1, level)]
        corners += [(x, y) for y in (box.y0 - height, box.y1 + 1) for x in (box.x0, box.x1 - width)]
        for x, y in corners:
            if 0 <= x <= columns - width and 0 <= y <= rows - height:
                yield Box(int(x), int(y), int(x) + width, int(y) + height)


def _pixels(box: Box) -> tuple[slice, slice]:
    x0, y0, x1, y1 = (max(int(edge), 0) for edge in box)
    return slice(y0, y1), slice(x0, x1)


def _is_in_view(element: Element) -> bool:
    return bool(element.box.area) and not element.state & {"offscreen", "covered"}

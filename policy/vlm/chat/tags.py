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
    edges = np.abs(np.diff(np.asarray(picture.convert("L"), np.int16), axis=1, prepend=0)) > _EDGE
    taken = np.zeros(edges.shape, bool)
    for element in filter(_is_in_view, screen.elements):
        if element.role is Role.TEXT:
            taken[_pixels(element.box)] = True
    draw, size = ImageDraw.Draw(picture), max(11, min(picture.size) // 62)
    font = ImageFont.load_default(size)
    controls = [index for index in indexes if screen.elements[index].tappable and _is_in_view(screen.elements[index])]
    for count, index in enumerate(controls):
        element, colour = screen.elements[index], _COLOURS[count % len(_COLOURS)]
        places = _places(element.box, int(font.getlength(str(index))) + 3, size + 1, screen)
        inks = {
            place: edges[_pixels(place)].sum() / place.height for place in places if not taken[_pixels(place)].any()
        }
        blank = next((place for place, ink in inks.items() if ink <= _BORDER_ONLY), None)
        is_wordless = not any(map(str.isalnum, element.label)) or element.role is Role.ICON
        if place := blank or (min(inks, key=inks.__getitem__, default=None) if is_wordless else None):
            taken[_pixels(place)] = True
            box = element.box
            draw.rectangle((box.x0 - 1, box.y0, box.x1, box.y1), outline=colour, width=max(1, size // 11))
            draw.rectangle((place.x0, place.y0, place.x1 - 1, place.y1 - 1), fill=colour)
            draw.text((place.x0 + 2, place.y0 - 1), str(index), fill="white", font=font)
    return picture


def _places(box: Box, width: int, height: int, screen: Screen) -> Iterator[Box]:
    """Inside its right end, to its left and right, and above and below it."""
    level = round(box.center.y - height / 2)
    corners = [(box.x1 - width, level)] * (box.width > 5 * width and box.height >= height)
    corners += [(box.x0 - width - 1, level), (box.x1 + 1, level)]
    corners += [(x, y) for y in (box.y0 - height, box.y1 + 1) for x in (box.x0, box.x1 - width)]
    for x, y in corners:
        if 0 <= x <= screen.width - width and 0 <= y <= screen.height - height:
            yield Box(int(x), int(y), int(x) + width, int(y) + height)


def _pixels(box: Box) -> tuple[slice, slice]:
    x0, y0, x1, y1 = (max(int(edge), 0) for edge in box)
    return slice(y0, y1), slice(x0, x1)


def _is_in_view(element: Element) -> bool:
    return bool(element.box.area) and not element.state & {"offscreen", "covered"}

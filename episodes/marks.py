"""Draw numbered boxes on a screenshot."""

from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageFont

from anyscreen.devices.screen import Role, Screen

_PALETTE = "#d81b60 #1e88e5 #6d4c41 #8e24aa #e65100 #00897b #7cb342 #3949ab #c0a000 #00838f #607d8b #2e7d32 #c62828"
COLOURS = dict(zip(Role, _PALETTE.split(), strict=True))


def mark(screen: Screen, indexes: Iterable[int] | None = None) -> Image.Image:
    """Return the screenshot with each element in view, or those given, boxed and tagged with its index."""
    picture = screen.picture()
    draw = ImageDraw.Draw(picture)
    size = max(11, min(picture.size) // 60)
    font = ImageFont.load_default(size)
    for index in range(len(screen.elements)) if indexes is None else indexes:
        element = screen.elements[index]
        if element.state & {"offscreen", "covered"} or not element.box.area:
            continue
        colour = COLOURS[element.role]
        draw.rectangle(element.box, outline=colour, width=max(1, size // (6 if element.tappable else 12)))
        x, y = max(element.box.x0, 0), max(element.box.y0 - size - 1, 0)
        draw.rectangle((x, y, x + font.getlength(str(index)) + 3, y + size + 1), fill=colour)
        draw.text((x + 2, y - 1), str(index), fill="white", font=font)
    return picture

"""The visual prompts of both papers."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from anyscreen.devices.native.tree import overlap
from anyscreen.devices.screen import Box, Element
from anyscreen.episodes.marks import COLOURS

_TINT = 90  # of 255
_GAP = 8
_SHEET_SIDE = 2560


def set_of_marks(picture: Image.Image, elements: Sequence[Element]) -> Image.Image:
    """Mark only each widget's corners, in its class's colour, and tag it with its place in `elements`."""
    picture = picture.copy()
    draw, size, stroke = ImageDraw.Draw(picture), _text_size(picture), _stroke(picture)
    for element in elements:
        x0, y0, x1, y1 = box = _around(element.box, stroke // 2, picture)
        arm = min(size, box.width / 3, box.height / 3)
        for x, across in ((x0, arm), (x1, -arm)):
            for y, down in ((y0, arm), (y1, -arm)):
                draw.line([(x + across, y), (x, y), (x, y + down)], COLOURS[element.role], stroke)
    _tag(picture, [(element.box, str(number), COLOURS[element.role]) for number, element in enumerate(elements)])
    return picture


def red_boxes(picture: Image.Image, boxes: Sequence[Box], labels: Sequence[str] = ()) -> Image.Image:
    picture, stroke = picture.copy(), _stroke(picture)
    for box in boxes:
        ImageDraw.Draw(picture).rectangle(_around(box, stroke - 1, picture), outline="red", width=stroke)
    _tag(picture, [(box, label, "red") for box, label in zip(boxes, labels, strict=False)])
    return picture


def tinted(picture: Image.Image, blocks: Sequence[tuple[Box, tuple[int, int, int]]]) -> Image.Image:
    """Lay a see-through colour over each block. A smaller block's replaces a larger one's, so none are mixed."""
    film = Image.new("RGBA", picture.size)
    for box, colour in sorted(blocks, key=lambda block: -block[0].area):
        ImageDraw.Draw(film).rectangle(box, fill=(*colour, _TINT), outline=(*colour, 255), width=2)
    return Image.alpha_composite(picture.convert("RGBA"), film).convert("RGB")


def contact_sheet(pictures: Sequence[Image.Image], captions: Sequence[str]) -> Image.Image:
    """Lay pictures out in reading order under their captions, as nearly square as they allow."""
    width, height = pictures[0].size
    columns = min(len(pictures), math.ceil(math.sqrt(len(pictures) * height / width)))
    rows = math.ceil(len(pictures) / columns)
    scale = min(1, _SHEET_SIDE / (columns * width), _SHEET_SIDE / (rows * height))
    width, height = max(round(width * scale), 1), max(round(height * scale), 1)
    size = max(14, max(columns * width, rows * height) // 70)
    across, down = width + _GAP, height + size + 2 * _GAP
    sheet = Image.new("RGB", (columns * across - _GAP, rows * down - _GAP), "black")
    for number, (picture, caption) in enumerate(zip(pictures, captions, strict=True)):
        x, y = number % columns * across, number // columns * down
        ImageDraw.Draw(sheet).text((x + 4, y + 2), caption, "white", ImageFont.load_default(size))
        sheet.paste(picture.resize((width, height)), (x, y + size + _GAP))
    return sheet


def _tag(picture: Image.Image, tags: Sequence[tuple[Box, str, str]]) -> None:
    """Put each tag at the corner where it hides the least of other tags and of small widgets."""
    draw, size = ImageDraw.Draw(picture), _text_size(picture)
    font = ImageFont.load_default(size)
    small = [box for box, _, _ in tags if box.height < 6 * size]
    placed: list[Box] = []
    for box, text, colour in tags:
        width, height = font.getlength(text) + 4, size + 2
        x0, y0, x1, y1 = box
        inner = [(x0, y0), (x1 - width, y0), (x0, y1 - height), (x1 - width, y1 - height)]
        outer = [(x0 - width, y0), (x0, y0 - height), (x1, y0), (x0, y1)]
        corners = [
            (min(max(x, 0), picture.width - width), min(max(y, 0), picture.height - height)) for x, y in inner + outer
        ]
        spot = min(
            (Box(x, y, x + width, y + height) for x, y in corners),
            key=lambda spot: sum(overlap(spot, other).area for other in placed * 10 + small),
        )
        placed.append(spot)
        draw.rectangle(spot, fill=colour)
        draw.text((spot.x0 + 2, spot.y0 - 1), text, "white", font)


def _text_size(picture: Image.Image) -> int:
    """Large enough to be read after a model's own resizing."""
    return max(12, round(math.sqrt(picture.width * picture.height) / 55))


def _stroke(picture: Image.Image) -> int:
    return max(2, _text_size(picture) // 6)


def _around(box: Box, margin: int, picture: Image.Image) -> Box:
    """A line on the box itself would hide the first and last letters of a tight one."""
    grown = Box(box.x0 - margin, box.y0 - margin, box.x1 + margin, box.y1 + margin)
    return overlap(grown, Box(1, 1, picture.width - 2, picture.height - 2))

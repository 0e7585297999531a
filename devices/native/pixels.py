"""Screenshots: checking them, and reading elements from them where there is no tree."""

import io
import logging
import struct

from PIL import Image

from anyscreen.devices.image import MAX_PIXELS
from anyscreen.devices.native.describe import MAX_CONTEXT, SEPARATOR
from anyscreen.devices.native.tree import overlap
from anyscreen.devices.ocr import read_text
from anyscreen.devices.screen import Box, Element, Role

logger = logging.getLogger(__name__)

PNG_START = b"\x89PNG\r\n\x1a\n"
_PNG_END = b"IEND\xaeB`\x82"
_BLACK = 24  # video black is 16, not 0
_MAX_LINE = 3  # more texts side by side are a shelf or a tab bar, not one row


def whole_png(data: bytes) -> bytes:
    """Return the PNG in a command's output, whatever is printed around it; nothing if it is absent or cut off."""
    start, end = data.find(PNG_START), data.rfind(_PNG_END)
    if not 0 <= start < end - 24:
        return b""
    png = data[start : end + len(_PNG_END)]
    width, height = png_size(png)
    return png if 0 < width * height <= MAX_PIXELS else b""


def png_size(png: bytes) -> tuple[int, int]:
    width, height = struct.unpack(">II", png[16:24])
    return width, height


def decode(data: bytes) -> Image.Image | None:
    try:
        with Image.open(io.BytesIO(data)) as image:
            return image.convert("RGB") if image.width * image.height <= MAX_PIXELS else None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None


def is_black(picture: Image.Image) -> bool:
    return not any(picture.convert("L").histogram()[_BLACK:])


def is_black_png(png: bytes) -> bool:
    """A black PNG is tiny, so only a tiny one is decoded to find out."""
    width, height = png_size(png)
    return len(png) < width * height / 150 and ((picture := decode(png)) is None or is_black(picture))


def notice(text: str) -> Element:
    """Tell the policy, and whoever reads the episode, what this capture lacks."""
    return Element(role=Role.TEXT, label=text, native_role="notice")


def read_rows(picture: Image.Image, region: Box | None = None, *, large: bool = False) -> list[Element]:
    """Read the text in a picture, each piece with the rest of its row as context."""
    texts = read_text(picture, region, large=large)
    rows = []
    for text in texts:
        beside = [t.label for t in texts if t is not text and overlap(t.box, text.box).height > text.box.height / 2]
        context = SEPARATOR.join(beside)[:MAX_CONTEXT] if len(beside) < _MAX_LINE else ""
        rows.append(text.model_copy(update={"context": context}))
    return rows


class TextReader:
    """Adds the text that a tree misses, reading each screenshot only once."""

    def __init__(self) -> None:
        self._read: tuple[tuple[bytes, Box | None], list[Element]] = ((b"", None), [])

    def complete(self, elements: tuple[Element, ...], png: bytes, region: Box | None = None) -> tuple[Element, ...]:
        if self._read[0] != (png, region):
            logger.debug("The tree misses text, so the screenshot is read by OCR")
            picture = decode(png)
            self._read = (png, region), read_rows(picture, region) if picture else []
        known = [e.box for e in elements if (e.label or e.value) and e.role not in {Role.CONTAINER, Role.DIALOG}]
        return (*elements, *(text for text in self._read[1] if not any(b.contains(text.box.center) for b in known)))


def wordless(elements: tuple[Element, ...]) -> bool:
    """Whether a tree says nothing, as those of games and other apps that draw for themselves do."""
    return not any(element.label or element.value for element in elements)

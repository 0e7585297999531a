"""An image file as a device that can only be looked at."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from anyscreen.devices.actions import Action
from anyscreen.devices.base import Device
from anyscreen.devices.errors import ActionError, InputError
from anyscreen.devices.ocr import read_text
from anyscreen.devices.screen import Screen

MAX_PIXELS = 50_000_000


def open_picture(path: Path) -> Image.Image:
    """Load an image file upright and in RGB, refusing one past `MAX_PIXELS` before it is decoded."""
    too_large = InputError(f"{path} has more than {MAX_PIXELS:,} pixels. Scale it down.")
    try:
        with Image.open(path) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            return ImageOps.exif_transpose(image).convert("RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:  # Pillow raises all three on a damaged file
        raise InputError(f"Cannot read {path} as an image ({error}). Give a PNG, JPEG or WebP file.") from error


def to_png(picture: Image.Image) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


class ImageDevice(Device):
    platform = "image"
    supports = frozenset()

    def __init__(self, path: Path) -> None:
        self.address = str(path)
        self._picture = open_picture(path)

    def capture(self) -> Screen:
        return Screen(
            platform=self.platform,
            width=self._picture.width,
            height=self._picture.height,
            image=to_png(self._picture),
            elements=tuple(read_text(self._picture)),
            location=self.address,
        )

    def execute(self, action: Action) -> None:
        raise ActionError("An image can only be looked at. Give a URL or a live device to act on.")

    def close(self) -> None:
        """Nothing is held open."""

"""Compare a screenshot with its baseline. A masked pixel is see-through, in both."""

import io
import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from anyscreen.devices.screen import Box, Screen

_SAME_SHADE = 16  # of 255, in each colour
_CHANGED, _MASKED = (230, 0, 60), (150, 190, 255)


@dataclass(frozen=True)
class Difference:
    changed: int
    compared: int
    picture: Image.Image
    """The screenshot faded, with what has changed in red and the masks in blue."""


def prepared(screen: Screen, masks: Iterable[Box], part: Box | None) -> Image.Image:
    picture = screen.picture().convert("RGBA")
    for box in masks:
        ImageDraw.Draw(picture).rectangle(_whole_pixels(box), fill=(*_MASKED, 0))
    return picture.crop(_whole_pixels(part)) if part else picture


def difference(baseline: Image.Image, actual: Image.Image) -> Difference:
    """They are of one size."""
    old, new = (np.asarray(picture.convert("RGBA"), dtype=np.int16) for picture in (baseline, actual))
    compared = (old[..., 3] > 0) & (new[..., 3] > 0)
    changed = compared & (np.abs(old - new)[..., :3].max(axis=2) > _SAME_SHADE)
    drawn = (255 - (255 - new[..., :3]) // 4).astype(np.uint8)
    drawn[~compared] = _MASKED
    if changed.any():  # a single pixel must still be seen
        drawn[np.asarray(Image.fromarray(changed).convert("L").filter(ImageFilter.MaxFilter(3))) > 0] = _CHANGED
    return Difference(int(changed.sum()), int(compared.sum()), Image.fromarray(drawn))


def is_all_masked(picture: Image.Image) -> bool:
    return not picture.getchannel("A").getbbox()


def as_png(picture: Image.Image) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def _whole_pixels(box: Box) -> tuple[int, int, int, int]:
    return math.floor(box.x0), math.floor(box.y0), math.ceil(box.x1), math.ceil(box.y1)

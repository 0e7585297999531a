"""Cut a screenshot into the square images that the encoder sees."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from anyscreen.policy.grid import best_grid


@dataclass(frozen=True)
class Views:
    """The tiles in reading order, then the overview. A single tile is its own overview."""

    images: tuple[Image.Image, ...] = ()
    columns: int = 0
    rows: int = 0

    @property
    def shown(self) -> int:
        """How many images the language model is shown."""
        tiles = self.columns * self.rows
        return tiles + (tiles > 1)

    @cached_property
    def keys(self) -> list[str]:
        """A hash of each image, under which its features are kept."""
        return [hashlib.sha256(image.tobytes()).hexdigest()[:32] for image in self.images]


def cut(picture: Image.Image, cell: int, limit: int) -> Views:
    columns, rows = best_grid(*picture.size, limit, cell)
    return Views(_tiles(picture, columns, rows, cell), columns, rows)


def quarter(picture: Image.Image, cell: int) -> Views:
    """RWKV-UI's five views, which its encoder joins into one image."""
    return Views(_tiles(picture, 2, 2, cell), 1, 1)


def _tiles(picture: Image.Image, columns: int, rows: int, cell: int) -> tuple[Image.Image, ...]:
    """Each tile is cropped before it is scaled, so that a change in one leaves every pixel of the others alone."""
    width, height = picture.size
    parts = [
        picture.crop((x * width // columns, y * height // rows, (x + 1) * width // columns, (y + 1) * height // rows))
        for y in range(rows)
        for x in range(columns)
    ]
    parts += [picture] * (len(parts) > 1)
    return tuple(part.resize((cell, cell), Image.Resampling.BICUBIC) for part in parts)

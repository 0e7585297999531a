"""The frozen image encoders: one for the tiles of a grid, or RWKV-UI's three for a screen and its quadrants."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from PIL.Image import Image, Resampling
from torch import Tensor, nn
from torch.nn import functional

from anyscreen.devices.errors import InputError

_QUADRANT_CELL, _QUADRANT_PATCH = 1024, 32


def family_of(tower: Any) -> str:
    """Taken from the class, since a checkpoint may leave its own `model_type` empty, as SAM's do."""
    return str(type(tower.config).model_type)


class ImageEncoder(nn.Module):
    """From square images of `cell` pixels to `side` x `side` patches, which have `width` features once `joined`."""

    cell: int
    side: int
    width: int

    def joined(self, features: Tensor) -> Tensor:
        """What the projector is given for one screen's (images, patches, features)."""
        return features


class TileEncoder(ImageEncoder):
    """A vision transformer."""

    def __init__(self, tower: Any, mean: Sequence[float], std: Sequence[float], cell: int | None) -> None:
        super().__init__()
        self.tower, self.mean, self.std = tower, mean, std
        self.cell = cell or tower.config.image_size
        self.patch: int = tower.config.patch_size
        self.side = self.cell // self.patch
        self.width = tower.config.hidden_size

    def pixels(self, images: Sequence[Image]) -> Tensor:
        sized = [np.asarray(image.resize((self.cell, self.cell), Resampling.BICUBIC)) for image in images]
        raw = torch.from_numpy(np.stack(sized)).to(self.tower.device) / 255
        scaled: Tensor = (raw - raw.new_tensor(self.mean)) / raw.new_tensor(self.std)
        return scaled.permute(0, 3, 1, 2).to(dtype=self.tower.dtype)

    @torch.no_grad()
    def forward(self, images: Sequence[Image]) -> Tensor:
        """-> (images, side * side, width)"""
        if family_of(self.tower).startswith(("idefics3", "smolvlm")):
            features = self.tower(self.pixels(images)).last_hidden_state
        else:  # as in Ferret: the last layer but one, without a class token
            resized = {"interpolate_pos_encoding": True} if self.cell != self.tower.config.image_size else {}
            features = self.tower(self.pixels(images), output_hidden_states=True, **resized).hidden_states[-2]
        patches: Tensor = features[:, -(self.side**2) :]
        return patches


class SamEncoder(TileEncoder):
    """SAM takes only its own size. Each 2 x 2 square of its map is folded into one patch."""

    def __init__(self, tower: Any, mean: Sequence[float], std: Sequence[float], side: int) -> None:
        super().__init__(tower, mean, std, None)
        self.side, self.width = side, 4 * tower.config.output_channels

    @torch.no_grad()
    def forward(self, images: Sequence[Image]) -> Tensor:
        # One at a time: its attention over 4,096 patches takes gigabytes for each image.
        maps = torch.cat([self.tower(self.pixels([image])).last_hidden_state for image in images])
        return functional.pixel_unshuffle(functional.adaptive_avg_pool2d(maps, 2 * self.side), 2).flatten(2).mT


class QuadrantEncoder(ImageEncoder):
    """RWKV-UI's split, encode and combine. A screen of any size becomes the same number of patches."""

    def __init__(self, towers: Sequence[tuple[Any, Sequence[float], Sequence[float]]], cell: int | None) -> None:
        super().__init__()
        self.cell = cell or _QUADRANT_CELL
        if self.cell % (2 * _QUADRANT_PATCH):
            raise InputError(f"A cell of {self.cell} pixels does not fit the quadrants. Use a multiple of 64.")
        self.side = self.cell // _QUADRANT_PATCH
        encoders = [
            SamEncoder(tower, mean, std, self.side)
            if family_of(tower).startswith("sam")
            else TileEncoder(tower, mean, std, self.side * tower.config.patch_size)
            for tower, mean, std in towers
        ]
        self.encoders = nn.ModuleList(encoders)
        self.width = 2 * sum(encoder.width for encoder in encoders)

    def forward(self, images: Sequence[Image]) -> Tensor:
        """-> (images, side * side, width / 2)"""
        return torch.cat([encoder(images) for encoder in self.encoders], -1)

    def joined(self, features: Tensor) -> Tensor:
        """Pool each quadrant to a quarter, put the four back in place, and set them beside the whole's features."""
        quadrants = functional.avg_pool2d(features[:4].mT.unflatten(2, (self.side, self.side)), 2)
        detail = quadrants.unflatten(0, (2, 2)).permute(0, 3, 1, 4, 2).flatten(0, 3)
        return torch.cat([features[4], detail], -1)[None]

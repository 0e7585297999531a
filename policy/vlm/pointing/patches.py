"""Encode a screenshot for pointing: only the patches that show something, and only half of the encoder's layers."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

from anyscreen.devices.screen import Box
from anyscreen.policy.grid import best_grid
from anyscreen.policy.vlm.pointing.frames import frames_in
from anyscreen.policy.vlm.pointing.glyphs import Glyphs, glyphs_in

Grid = tuple[int, int]
_CELL, _GRID_LIMIT = 448, 6  # a cell is smaller than the tile that it is scaled to, since small print needs the room
_FAINTEST = 14  # of 255; JPEG's noise stays under it
_BLANK_STRIDE = 8  # a vision transformer uses some blank patches as scratch space, so a few are kept
_TILES_KEPT = 64


def adaptive_grid(width: int, height: int) -> Grid:
    return best_grid(width, height, _GRID_LIMIT, _CELL)


@dataclass(frozen=True)
class Patches:
    """A screenshot as rows and columns of patches."""

    picture: Image.Image
    inked: Tensor
    """(rows, columns): which patches show more than a flat colour and straight rules."""
    features: Tensor
    """(inked patches, width), in reading order."""

    @property
    def size(self) -> tuple[int, int]:
        return self.picture.size

    @cached_property
    def frames(self) -> Tensor:
        return frames_in(self.picture)

    @cached_property
    def glyphs(self) -> Glyphs:
        return glyphs_in(self.picture, (self.step[0] * self.step[1]) ** 0.5)

    @cached_property
    def step(self) -> tuple[float, float]:
        """A patch's width and height in the screenshot's pixels."""
        return self.size[0] / self.inked.shape[1], self.size[1] / self.inked.shape[0]

    @cached_property
    def centres(self) -> Tensor:
        """(rows, columns, 2): x and y in the screenshot's pixels."""
        rows, columns = (torch.arange(count) + 0.5 for count in self.inked.shape)
        return torch.stack(torch.meshgrid(columns * self.step[0], rows * self.step[1], indexing="xy"), -1)

    def within(self, box: Box) -> Tensor:
        """(rows, columns): the patches whose centre is in the box, and at least the one under its own centre."""
        (width, height), (rows, columns) = self.step, self.inked.shape
        found = torch.zeros_like(self.inked)
        x0, y0, x1, y1 = (max(round(edge / side), 0) for edge, side in zip(box, self.step * 2, strict=True))
        found[y0:y1, x0:x1] = True
        x, y = box.center
        if 0 <= x < self.size[0] and 0 <= y < self.size[1]:
            found[min(int(y / height), rows - 1), min(int(x / width), columns - 1)] = True
        return found

    def spread(self, values: Tensor, blank: float = 0) -> Tensor:
        """(..., inked patches) -> (..., rows, columns)"""
        grid = values.new_full((*values.shape[:-1], *self.inked.shape), blank)
        grid[..., self.inked] = values
        return grid


class PatchReader(nn.Module):
    """The lower layers of SmolVLM's image encoder. They hold letters and shapes in place, which the upper ones lose."""

    def __init__(self, tower: Any, layers: int) -> None:
        super().__init__()
        self.embeddings, self.layers = tower.embeddings, tower.encoder.layers[:layers]
        self.patch: int = tower.config.patch_size
        self.side: int = tower.config.image_size // self.patch
        self.width: int = tower.config.hidden_size
        self._tiles: dict[bytes, Tensor] = {}

    @torch.no_grad()
    def forward(self, picture: Image.Image, grid: Callable[[int, int], Grid] = adaptive_grid) -> Patches:
        (columns, rows), side, patch = grid(*picture.size), self.side, self.patch
        picture = picture.convert("RGB")
        sized = picture.resize((columns * side * patch, rows * side * patch), Image.Resampling.BICUBIC)
        pixels = torch.from_numpy(np.array(sized)).view(rows * side, patch, columns * side, patch, 3)
        pixels = pixels.permute(0, 2, 4, 1, 3)
        inked = _inked(pixels.sum(2, dtype=torch.float32) / 3)
        features = torch.zeros(*inked.shape, self.width, dtype=torch.float16)
        for row, column in product(range(rows), range(columns)):
            tile = slice(row * side, (row + 1) * side), slice(column * side, (column + 1) * side)
            if inked[tile].any():
                features[tile][inked[tile]] = self._remembered(pixels[tile], inked[tile])
        return Patches(picture, inked, features[inked])

    def _remembered(self, pixels: Tensor, inked: Tensor) -> Tensor:
        key = hashlib.sha256(pixels.numpy().tobytes()).digest()
        known = self._tiles.pop(key, None)
        self._tiles[key] = features = self._encode(pixels, inked) if known is None else known
        if len(self._tiles) > _TILES_KEPT:
            del self._tiles[next(iter(self._tiles))]
        return features

    def _encode(self, pixels: Tensor, inked: Tensor) -> Tensor:
        kept = inked.clone()
        kept[_BLANK_STRIDE // 2 :: _BLANK_STRIDE, _BLANK_STRIDE // 2 :: _BLANK_STRIDE] = True
        embed, places = self.embeddings.patch_embedding, self.embeddings.position_embedding.weight
        states = functional.linear(pixels[kept].flatten(1).to(places) / 127.5 - 1, embed.weight.flatten(1), embed.bias)
        states = (states + places[kept.flatten()])[None]
        for layer in self.layers:
            states = layer(states, None)
        return functional.layer_norm(states[0].float(), (self.width,)).cpu()[inked[kept]].half()


def _inked(grey: Tensor) -> Tensor:
    """From (rows, columns, patch, patch). A rule is what a patch's row means and column means account for."""
    across, down, shade = grey.mean(3, keepdim=True), grey.mean(2, keepdim=True), grey.mean((2, 3), keepdim=True)
    return (grey - across - down + shade).abs().amax((2, 3)) > _FAINTEST

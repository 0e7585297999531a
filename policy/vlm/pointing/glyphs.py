"""The small shapes of a screenshot, each cut out and named by the icon reader. A patch is too coarse for that."""

import math
import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import cv2
import numpy as np
import torch
from PIL.Image import Image
from torch import Tensor

from anyscreen.devices.screen import Box
from anyscreen.policy.pointer.encoder import shared_encoder
from anyscreen.policy.pointer.vision.icons import ink_of, shipped_icon_reader

GLYPH_SIGNS = 10
_FAINTEST = 16  # of 255
_SMALLEST, _LARGEST, _A_RULE = 0.55, 5, 3.6  # in patches
_MOST = 400
_UNRELATED, _SAME = 0.45, 0.85  # the cosines of two names
_ASIDES = {"toggle", "show", "open", "this", "the", "to", "a", "an", "of", "for", "as", "and", "or", "in", "on", "by"}


@dataclass(frozen=True)
class Glyphs:
    boxes: list[Box]
    words: Tensor
    """(glyphs, the reader's words): the chance of each."""
    settings: Tensor
    """(glyphs, 3): whether each stands free as no letter does, whether a word follows it, and its shape."""

    def signs(self, name: str) -> Tensor:
        """(glyphs, GLYPH_SIGNS). The first says how well each shows what the name means."""
        fits = (self.words @ _meant_by(name).T).clamp(1e-3, 1)
        best = fits.amax(1) * (self.settings[:, 0] + 0.2).clamp(max=0.5) * 2
        against_the_best = best / best.max() if self.boxes else best
        own = [best.sqrt(), against_the_best, self.words.amax(1), torch.ones_like(best)]
        return torch.stack([*own, *self.settings.T, *(fits.log().T / 7 + 1)], 1)


def glyphs_in(picture: Image, patch: float) -> Glyphs:
    """`patch` is a patch's side in pixels, which says how large the screen's things are."""
    steps = cv2.morphologyEx(np.asarray(picture), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).max(axis=2)
    edges = (steps > _FAINTEST).astype(np.uint8)
    long = round(_A_RULE * patch)
    rules = [cv2.morphologyEx(edges, cv2.MORPH_OPEN, np.ones(shape, np.uint8)) for shape in ((1, long), (long, 1))]
    thick = cv2.morphologyEx(edges, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))  # words are as long as rules
    ink = edges & (thick | (1 - np.maximum(*rules)))
    joined = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones((reach := round(patch / 6) * 2 + 1, reach), np.uint8))
    boxes = list(dict.fromkeys(box for mask in (joined, ink) for box in _shapes(mask, patch)))[:_MOST]
    inks = {box: cut for box in boxes if (cut := ink_of(picture.crop(box))) is not None}
    reader = shipped_icon_reader()
    chances = reader.chances(list(inks.values())) if inks else np.zeros((0, len(reader.words)), np.float32)
    settings = [(_room_beside(box, ink), _is_captioned(box, joined), math.log(box.width / box.height)) for box in inks]
    return Glyphs(list(inks), torch.from_numpy(chances), torch.tensor(settings).view(-1, 3))


def _shapes(mask: np.ndarray, patch: float) -> list[Box]:
    """Three dots in a line are as thin as a glyph gets."""
    stats = cv2.connectedComponentsWithStats(mask)[2][1:].tolist()
    return [
        Box(max(x - 1, 0), max(y - 1, 0), min(x + width + 1, mask.shape[1]), min(y + height + 1, mask.shape[0]))
        for x, y, width, height, _ in stats
        if _SMALLEST * patch < max(width, height) < _LARGEST * patch and min(width, height) > 3
        if height / 4.5 < width < (2.3 if height > 0.6 * patch else 4.5) * height
    ]


def _room_beside(box: Box, ink: np.ndarray) -> float:
    x0, y0, x1, y1 = map(int, box)
    inked, side = ink[y0:y1].max(axis=0), max(x1 - x0, y1 - y0)
    ways = inked[max(x0 - side, 0) : x0][::-1], inked[x1 : x1 + side]
    return min(int(way.argmax()) / side if way.any() else 1.0 for way in ways)


def _is_captioned(box: Box, joined: np.ndarray) -> bool:
    """Whether ink that is wider than a glyph begins just after it."""
    x0, y0, x1, y1 = map(int, box)
    side = max(x1 - x0, y1 - y0)
    following = joined[y0:y1, x1 : x1 + 4 * side].max(axis=0, initial=0)
    return bool(following[:side].any() and following[following.argmax() :][: 5 * side // 2].mean() > 0.85)


def _meant_by(name: str) -> Tensor:
    """(3, the reader's words): how well each is meant by the whole name, by its first word, and by any of them."""
    every = re.findall(r"[a-z]+", name)[:8]
    words = [word for word in every if word not in _ASIDES and len(word) > 1] or every or [name]
    pairs = [" ".join(every[at : at + 2]) for at in range(len(every) - 1)]
    names, shown_by = _uses()
    cosines = torch.from_numpy(shared_encoder().meanings([name, *words, *pairs])) @ names.T
    likeness = ((cosines - _UNRELATED) / (_SAME - _UNRELATED)).clamp(0, 1) ** 2
    by_name = torch.stack([likeness[0], likeness[1], likeness.amax(0)])
    return (by_name[:, :, None] * shown_by).amax(1)


@cache
def _uses() -> tuple[Tensor, Tensor]:
    """The meanings of all that icons are called, and (names, the reader's words): which may stand for each."""
    words = shipped_icon_reader().words
    links = [(word, word, 1.0) for word in words if len(word) > 1]
    for line in (files(__package__) / "icon_uses.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            shown, usual, rarer = (
                [text.strip() for text in part.split(",") if text.strip()] for part in line.split("|")
            )
            links += [
                (name, word, share) for word in shown for own, share in ((usual, 1), (rarer, 0.35)) for name in own
            ]
    names = {name: number for number, name in enumerate(sorted({name for name, _, _ in links}))}
    shown_by = torch.zeros(len(names), len(words))
    for name, word, share in sorted(links, key=lambda link: link[2]):
        shown_by[names[name], words.index(word)] = share
    return torch.from_numpy(shared_encoder().meanings(list(names))), shown_by

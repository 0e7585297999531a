"""Where fields might be. An empty one has no ink to encode, so it is found by its outline."""

import cv2
import numpy as np
import torch
from PIL.Image import Image
from torch import Tensor

FRAME_SIGNS = 14
_FAINTEST = 5  # of 255
_LEAST_WIDTH, _LEAST_HEIGHT, _LEAST_RULE, _ABOVE_RULE = 20, 12, 61, 26  # in pixels
_OUTLINED, _UNDERLINED, _THE_LABEL = range(3)


def frames_in(picture: Image) -> Tensor:
    """Flat areas that fill most of a rectangle, and the space above lone rules -> (n, 6): the box, fill and kind."""
    gradient = cv2.morphologyEx(np.asarray(picture.convert("L")), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    edges = (gradient > _FAINTEST).astype(np.uint8)
    areas = [
        (x, y, x + width, y + height, area / (width * height), _OUTLINED)
        for x, y, width, height, area in cv2.connectedComponentsWithStats(1 - edges, connectivity=4)[2][1:].tolist()
        if width >= _LEAST_WIDTH and _LEAST_HEIGHT <= height < 0.7 * picture.height and area > 0.3 * width * height
    ]
    lines = cv2.morphologyEx(edges, cv2.MORPH_OPEN, np.ones((1, _LEAST_RULE), np.uint8))
    rules = [
        (x, y - _ABOVE_RULE, x + width, y, 1, _UNDERLINED)
        for x, y, width, height, _ in cv2.connectedComponentsWithStats(lines)[2][1:].tolist()
        if height <= 5 and y >= _ABOVE_RULE
        if not any(abs(x - a[0]) < 16 and abs(x + width - a[2]) < 16 and a[1] - 7 < y < a[3] + 3 for a in areas)
    ]
    return torch.tensor(areas + rules, dtype=torch.float32).view(-1, 6)


def frames_near(label: Tensor, frames: Tensor, inked: Tensor, step: tuple[float, float]) -> tuple[Tensor, Tensor]:
    """The boxes that a label's box may stand for, itself among them, and the signs that speak for each."""
    unit, y = (step[0] * step[1]) ** 0.5, (label[1] + label[3]) / 2
    near = (frames[:, 1] < y + 8 * unit) & (frames[:, 3] > y - 3 * unit) & (frames[:, 2] > label[0] - unit)
    frames = torch.cat([frames[near], torch.cat([label, torch.tensor([0, _THE_LABEL])])[None]])
    x0, y0, x1, y1, fill, kind = frames.T
    gaps = torch.stack([x0 - label[0], x0 - label[2], x1 - label[2], y0 - y, y1 - y, x1 - x0, y1 - y0]) / unit
    inks = []
    for left, top, right, bottom in (frames[:, :4] / torch.tensor(step * 2)).round().long().tolist():
        own, third = inked[top:bottom, left:right], (right - left) // 3
        between = inked[min(int(y / step[1]), len(inked) - 1), int(label[2] / step[0]) + 2 : left]
        parts = own[:, :third], own[:, third : 2 * third + 1]
        inks.append([*(int(part.sum()) / max(part.numel(), 1) for part in parts), min(int(between.sum()) / 6, 1)])
    around = (x0 < label[0] + unit) & (label[2] - unit < x1) & (y0 < y) & (y < y1)
    signs = [*gaps.asinh(), fill, around, kind == _UNDERLINED, kind == _THE_LABEL, *torch.tensor(inks).T]
    return frames[:, :4], torch.stack(signs, 1)

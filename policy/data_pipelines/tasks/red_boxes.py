"""RWKV-UI's element questions. They need no tree: contours give the boxes, and OCR their text."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

import numpy as np
from PIL import ImageOps
from PIL.Image import Image

from anyscreen.devices.native.tree import overlap
from anyscreen.devices.ocr import read_text
from anyscreen.devices.screen import Box
from anyscreen.devices.text.values import plain
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.drawing import red_boxes
from anyscreen.policy.data_pipelines.screens import CleanScreen
from anyscreen.policy.data_pipelines.tasks.wording import LETTERS, MAX_LABEL, said
from anyscreen.policy.questions import Turn

_MAX_READ = 16  # regions read on one screen
_AREA = (0.0002, 0.08)  # of the screen's
_ASPECT = (1.2, 30)
_MIN_CONTRAST = 24  # of 255; JPEG's noise stays under it


def red_box(cleaned: CleanScreen) -> Iterator[Sample]:
    """Up to eight lettered boxes. Questions go both ways: from a text to its letter, and from a letter to its text."""
    picture, dice = cleaned.screen.picture(), cleaned.dice("red_box")
    regions = find_regions(picture)
    dice.shuffle(regions)
    found = list(islice(_read(picture, regions[:_MAX_READ]), len(LETTERS)))
    uses = Counter(plain(text) for _, text in found)
    options = [(letter, text) for letter, (_, text) in zip(LETTERS, found, strict=False) if uses[plain(text)] == 1]
    dice.shuffle(options)
    turns = [
        Turn(question=f"Give the exact text in red box {letter}.", answer=text)
        if number % 2
        else Turn(question=f"Which red box holds {said(text)}? Answer with its letter.", answer=letter)
        for number, (letter, text) in enumerate(options[: cleaned.questions])
    ]
    if turns and len(found) > 1:
        yield cleaned.sample("red_box", turns, "ocr", marked=red_boxes(picture, [box for box, _ in found], LETTERS))


def find_regions(picture: Image) -> list[Box]:
    """Boxes shaped like a line of text or a control, none of which overlap."""
    import cv2

    # Edges and not darkness, so that light text on dark is found as well.
    grey = np.asarray(picture.convert("L"))
    edges = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    ink = (edges > _MIN_CONTRAST).astype(np.uint8)
    reach = max(9, round((picture.width * picture.height) ** 0.5 / 60))
    joined = cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones((1, reach), np.uint8))  # letters into lines
    solid = cv2.morphologyEx(joined, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))  # without specks, rules and frames
    contours, _ = cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    whole, pad = Box(0, 0, *picture.size), reach // 4
    regions: list[Box] = []
    for x, y, width, height in sorted(map(cv2.boundingRect, contours), key=lambda rect: -rect[2] * rect[3]):
        if _AREA[0] <= width * height / whole.area <= _AREA[1] and _ASPECT[0] <= width / height <= _ASPECT[1]:
            box = Box(x, y, x + width, y + height)
            if height >= 8 and not any(overlap(box, other).area for other in regions):
                regions.append(box)
    return [overlap(Box(x0 - pad, y0 - pad, x1 + pad, y1 + pad), whole) for x0, y0, x1, y1 in regions]


def _read(picture: Image, regions: list[Box]) -> Iterator[tuple[Box, str]]:
    for box in regions:
        crop = picture.crop((int(box.x0), int(box.y0), int(box.x1), int(box.y1)))
        paper = tuple(np.asarray(crop)[0, 0].tolist())
        framed = ImageOps.expand(crop, 16, paper)  # the detector misses text that fills its image
        text = " ".join(" ".join(line.label for line in read_text(framed)).split())
        text = text.strip("| ")  # the side of a field is read as a bar
        if sum(map(str.isalnum, text)) >= 2 and len(text) <= MAX_LABEL:
            yield box, text

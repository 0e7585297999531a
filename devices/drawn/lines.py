"""The lines of text in a drawing, each cut to its ink and parted from its neighbours."""

import re
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from anyscreen.devices.drawn.shapes import (
    Drawing,
    Pixels,
    around,
    bounds,
    contrast,
    encloses,
    grown,
    level,
    moved,
    touch,
    usual_colour,
    window,
)
from anyscreen.devices.ocr import MIN_CONFIDENCE, find_lines, read_line
from anyscreen.devices.screen import Box

_Corners = NDArray[np.float32]
_MARGIN = 24  # around what changed, so that a line is found whole
_SURE_OF_A_LETTER = 0.9
_SHAPES = {"", *"o°○●□■"}  # such as the points of a chart
_CHINESE = re.compile("[\u3040-\u9fff]")
_recent: deque[tuple[Pixels, list[_Corners]]] = deque(maxlen=4)


class Line(NamedTuple):
    text: str
    box: Box
    is_struck: bool = False


def lines_in(drawing: Drawing, marks: Sequence[Box]) -> list[Line]:
    """`marks` may be boxes to tick, which are no part of the line beside them."""
    found: list[Line | None] = []
    letters: list[list[Box]] = []
    for corners in _located(drawing.pixels):
        box = _upright(corners)
        if abs(corners[0, 1] - corners[1, 1]) > 0.5 * np.linalg.norm(corners[0] - corners[3]) + 2:
            found.append(_slanted(drawing, corners))
        else:
            beside = [mark for mark in marks if touch(mark, box) and not mark.contains(box.center)]
            letters.append(_letters(drawing, box, beside) or [box])  # on a picture, ink cannot be told from paper
    found += [_read(drawing, piece, MIN_CONFIDENCE) for piece in _pieces(drawing, letters, marks)]
    lines = sorted(filter(None, found), key=lambda line: -line.box.area)
    if not any(len(line.text) > 1 and _CHINESE.search(line.text) for line in lines):
        lines = [line for line in lines if not _CHINESE.search(line.text)]  # one such character alone is an icon
    return [one for at, one in enumerate(lines) if not any(encloses(other.box, one.box) for other in lines[:at])]


def lone_letters(drawing: Drawing, box: Box) -> Line | None:
    """A digit or a letter that stands alone, which the search for lines often misses."""
    line = _read(drawing, box, _SURE_OF_A_LETTER)
    return line if line and line.text.isascii() and any(map(str.isalnum, line.text)) else None


def _located(pixels: Pixels) -> list[_Corners]:
    """The search is most of the cost, so only what differs from a recent picture is searched."""
    whole = Box(0, 0, pixels.shape[1], pixels.shape[0])
    earlier = [
        (bounds(cv2.absdiff(was, pixels).max(axis=2) > 0), at)
        for was, at in _recent.copy()
        if was.shape == pixels.shape
    ]
    part, known = min(earlier, key=lambda pair: pair[0].area, default=(whole, []))
    if not part.area:
        return known
    part = grown(part, _MARGIN)
    while cut := [box for box in map(_upright, known) if touch(box, part) and not encloses(part, box)]:
        part = around(part, *cut)
    rows, columns = window(part)
    found = [corners for corners in known if not touch(_upright(corners), part)]
    corner = np.array([columns.start, rows.start], np.float32)
    found += [corners + corner for corners in find_lines(Image.fromarray(pixels[rows, columns]))]
    _recent.append((pixels, found))
    return found


def _upright(corners: _Corners) -> Box:
    return Box(*map(round, (*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())))


def _slanted(drawing: Drawing, corners: _Corners) -> Line | None:
    width, height = (round(float(np.linalg.norm(corners[0] - corners[at]))) for at in (1, 3))
    upright = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    turn = cv2.getPerspectiveTransform(corners.astype(np.float32), upright)
    text, confidence = read_line(Image.fromarray(cv2.warpPerspective(drawing.pixels, turn, (width, height))))
    return Line(text, _upright(corners)) if text and confidence >= MIN_CONFIDENCE else None


def _pieces(drawing: Drawing, lines: Sequence[Sequence[Box]], marks: Sequence[Box]) -> list[Box]:
    """The search takes neighbouring cells or tabs for one line, and widely spaced words for two."""

    def goes_on(piece: Box, following: Box, reach: float) -> bool:
        both = around(piece, following)
        if any(mark.contains(piece.center) != mark.contains(following.center) for mark in marks):
            return False
        gap = Box(piece.x1, both.y0, max(following.x0, piece.x1), both.y1)
        if gap.width > reach or any(gap.contains(mark.center) for mark in marks):
            return False
        return not drawing.edges[window(Box(gap.x0, gap.y0 - 3, gap.x1, gap.y1 + 3))].all(axis=0).any()  # a rule

    parted: list[Box] = []
    for first, *others in lines:
        parted.append(first)
        reach = 1.3 * around(first, *others).height
        for letter in others:
            parted.append(around(parted.pop(), letter) if goes_on(parted[-1], letter, reach) else letter)
    joined: list[Box] = []
    for piece in sorted(parted):
        alike = (one for one in joined if level(one, piece) and 0.6 < one.height / piece.height < 1.6)
        before = next((one for one in alike if goes_on(one, piece, max(one.height, piece.height))), None)
        joined = [*(one for one in joined if one != before), around(before, piece) if before else piece]
    return joined


def _letters(drawing: Drawing, box: Box, marks: Sequence[Box]) -> list[Box]:
    """From the left. What runs on beyond the line, or lies above or below it, is a frame or another line."""
    if not (own := drawing.crop(box)).size:
        return []
    rows, columns = window(grown(box, 0.3 * box.height))
    paper = usual_colour(own)
    ink = contrast(drawing.pixels[rows, columns], paper) > np.clip(0.3 * contrast(own, paper).max(), 12, 36)
    ink[ink.mean(axis=1) > 0.97] = False
    whole = moved(Box(0, 0, ink.shape[1], ink.shape[0]), columns.start, rows.start)
    _, _, stats, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    parts = [moved(Box(x, y, x + w, y + h), whole.x0, whole.y0) for x, y, w, h, _ in stats[1:].tolist()]
    parts = [part for part in parts if box.contains(part.center) and not _runs_out(part, whole)]
    parts = [part for part in parts if not any(encloses(grown(mark, 2), part) for mark in marks)]
    middle = Box(box.x0, box.y0 + 0.4 * box.height, box.x1, box.y1 - 0.4 * box.height)
    if not (core := [part for part in parts if touch(part, middle)]):
        return []
    body = around(*core)
    return _without_caret(sorted(part for part in parts if abs(part.center.y - body.center.y) < 0.8 * body.height))


def _runs_out(part: Box, whole: Box) -> bool:
    """At the picture's own top or left edge, a letter has no room around it."""
    is_at_the_start = 0 < whole.x0 == part.x0 or 0 < whole.y0 == part.y0
    return is_at_the_start or part.y1 == whole.y1 or part.x1 == whole.x1


def _without_caret(letters: list[Box]) -> list[Box]:
    """A caret is a thin bar after a text that reaches both above and below its letters."""
    *rest, last = letters
    body = around(*rest) if rest else last
    is_caret = last.width <= max(2, last.height / 9) and last.y0 < body.y0 and last.y1 >= body.y1 + 1
    return rest if is_caret else letters


def _read(drawing: Drawing, box: Box, least: float) -> Line | None:
    if box.height < 5 or box.width < 2:
        return None
    paper, margin = drawing.colour_around(box), max(round(box.height / 4), 2)
    crop = drawing.crop(grown(box, 1))
    padded = cv2.copyMakeBorder(crop, margin, margin, margin, margin, cv2.BORDER_CONSTANT, value=paper.tolist())
    text, confidence = read_line(Image.fromarray(padded))
    if text in _SHAPES or confidence < least:
        return None
    strength = contrast(drawing.crop(box), paper)
    middle = strength[round(0.3 * box.height) : round(0.75 * box.height), 1:-1]
    is_struck = len(text) > 2 and bool((middle > 0.4 * strength.max()).all(axis=1).any())
    return Line(text, box, is_struck)

"""Find a TV's focus in its pixels.

tvOS turns a focused button or row white, and enlarges a focused poster; many apps draw a white ring instead.
A white plate or ring shows in one frame. An enlargement shows only in what a press changes.
"""

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from anyscreen.devices.native.device import AXES
from anyscreen.devices.native.tree import overlap
from anyscreen.devices.screen import Box

_WIDTH = 640  # frames are studied at this width, which also evens out a capture card's noise
_WHITE = 215
_CHANGE = 28
_MIN_SIDES = (24, 12)
_MAX_SHARE = 0.3


class VideoFrame:
    """A picture, with a small copy to compare."""

    def __init__(self, picture: Image.Image) -> None:
        self.picture = picture
        self._scale = picture.width / _WIDTH
        size = (_WIDTH, max(1, round(picture.height / self._scale)))
        self.small = np.asarray(picture.resize(size, Image.Resampling.BOX))

    def plates(self) -> list[Box]:
        """The white rectangles, filled or drawn as a ring."""
        white = (self.small.min(axis=2) >= _WHITE).astype(np.uint8)
        found = []
        for outline in cv2.findContours(white, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            x, y, width, height = cv2.boundingRect(outline)
            sized = width >= _MIN_SIDES[0] and height >= _MIN_SIDES[1] and width * height < _MAX_SHARE * white.size
            if sized and cv2.contourArea(outline) > 0.75 * width * height:
                found.append(self._box(x, y, width, height))
        return found

    def changes(self, other: "VideoFrame") -> list[Box]:
        """The regions in which two frames differ by more than a caret or a clock would."""
        if self.small.shape != other.small.shape:
            return [Box(0, 0, *self.picture.size)]
        differs: NDArray[np.uint8] = (cv2.absdiff(self.small, other.small).max(axis=2) > _CHANGE).astype(np.uint8)
        joined = cv2.morphologyEx(differs, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        outlines = cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        return [self._box(*sides) for sides in map(cv2.boundingRect, outlines) if min(sides[2:]) >= 3]

    def same(self, other: "VideoFrame") -> bool:
        return not self.changes(other)

    def _box(self, x: int, y: int, width: int, height: int) -> Box:
        return Box(*(round(side * self._scale) for side in (x, y, x + width, y + height)))


def find_focus(frame: VideoFrame, before: VideoFrame | None, old: Box | None, pressed: str | None) -> Box | None:
    """Return the highlight, or None rather than a guess. `old` is where it was in the frame before."""
    changes = frame.changes(before) if before else []
    if before and not changes and old:
        return old
    plates = frame.plates()
    if before and pressed in AXES:
        whole = frame.picture.width * frame.picture.height
        large = [box for box in changes if box.area > whole / 1000]
        # A white logo or poster is there before and after. The highlight is new, or has new things sliding under it.
        plates = [plate for plate in plates if any(overlap(plate, box).area for box in changes)]
        if not plates and len(large) == 2:  # one poster shrank and another grew
            across, down = AXES[pressed]
            if old:
                return min(large, key=lambda box: overlap(box, old).area)
            return max(large, key=lambda box: across * box.center.x + down * box.center.y)
    return plates[0] if len(plates) == 1 else None


def only_focus_moved(frame: VideoFrame, before: VideoFrame, old: Box | None, new: Box | None) -> bool:
    """Whether all that changed lies at the highlight's old and new places, so the text is where it was."""
    places = [_padded(box) for box in (old, new) if box and old != new]
    return all(any(overlap(box, place).area == box.area for place in places) for box in frame.changes(before))


def _padded(box: Box) -> Box:
    pad = 0.15 * min(box.width, box.height)
    return Box(box.x0 - pad, box.y0 - pad, box.x1 + pad, box.y1 + pad)

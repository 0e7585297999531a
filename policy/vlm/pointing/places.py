"""Choose among the places that bear one name: by their rank, by a side of the screen, or by a neighbour."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np
from PIL.Image import Image

from anyscreen.devices.drawn.shapes import grown, moved
from anyscreen.devices.screen import Box, Point

_AS_GOOD = 1 / 12  # of the best place's chance
_THE_SAME_PICTURE = 0.88  # a correlation
_MOST_COPIED, _MOST_COPIES = 3, 60


@dataclass(frozen=True)
class Sighting:
    point: Point
    box: Box
    """Roughly what its words or its icon cover."""
    confidence: float


def alike(spots: list[Sighting]) -> list[Sighting]:
    """Those that are as good as the first, give or take."""
    return [spot for spot in spots if spot.confidence > spots[0].confidence * _AS_GOOD]


def with_copies(spots: list[Sighting], picture: Image) -> list[Sighting]:
    """The best places, and all that look just like them. The head may give one row's Edit the chance of all."""
    grey, found = np.asarray(picture.convert("L")), alike(spots)
    for spot in found[:_MOST_COPIED]:
        x0, y0, x1, y1 = map(round, grown(spot.box, -spot.box.height / 8))
        if min(x1 - x0, y1 - y0) < 4 or not (pattern := grey[y0:y1, x0:x1]).std():
            continue
        fits = cv2.matchTemplate(grey, pattern, cv2.TM_CCOEFF_NORMED)
        peaks = (fits > _THE_SAME_PICTURE) & (fits == cv2.dilate(fits, np.ones((5, 5), np.uint8)))
        for y, x in np.argwhere(peaks)[:_MOST_COPIES].tolist():
            point = Point(spot.point.x + x - x0, spot.point.y + y - y0)
            if not any(other.box.contains(point) for other in found):
                found.append(replace(spot, point=point, box=moved(spot.box, x - x0, y - y0)))
    return found


def by_rank(spots: list[Sighting], rank: int, *, in_rows: bool) -> Sighting | None:
    """In reading order from 1, and -1 for the last. Rows are counted in the column that has the most."""
    if in_rows:
        columns = [[one for one in spots if abs(one.point.x - spot.point.x) < spot.box.height] for spot in spots]
        spots = longest if len(longest := max(columns, key=len)) > 1 else spots
    lines: list[list[Sighting]] = []
    for spot in sorted(spots, key=lambda spot: spot.point.y):
        if not lines or spot.point.y > lines[-1][0].box.y1:
            lines.append([])
        lines[-1].append(spot)
    ordered = [spot for line in lines for spot in sorted(line, key=lambda spot: spot.point.x)]
    return ordered[rank - (rank > 0)] if rank <= len(ordered) else None


def towards(spots: list[Sighting], side: str, size: tuple[int, int]) -> Sighting:
    across, down = ("right" in side) - ("left" in side), ("bottom" in side) - ("top" in side)
    return max(spots, key=lambda spot: across * spot.point.x / size[0] + down * spot.point.y / size[1])


def beside(spots: list[Sighting], anchor: Sighting, way: str) -> Sighting | None:
    """The nearest that lies that way. One from another row will not do for a row's own."""
    (x, y), line = anchor.point, anchor.box.height
    fits: dict[str, Callable[[float, float], bool]] = {
        "row": lambda _, down: abs(down) < line,
        "left": lambda across, down: across < 0 and abs(down) < line,
        "right": lambda across, down: across > 0 and abs(down) < line,
        "above": lambda _, down: down < -line / 2,
        "below": lambda _, down: down > line / 2,
    }
    weight = 1 if way in {"above", "below"} else 30
    fitting = [spot for spot in spots if fits[way](spot.point.x - x, spot.point.y - y)]
    return min(fitting, key=lambda spot: abs(spot.point.x - x) + weight * abs(spot.point.y - y), default=None)

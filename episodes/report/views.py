"""What a step's pictures point at, also where that lay outside the screenshot."""

from dataclasses import dataclass

from anyscreen.devices.actions import Target
from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Box, Element
from anyscreen.episodes.reader import Episode
from anyscreen.episodes.timeline import TimelineEntry

_POINT_RADIUS = 14
_MAX_SKETCHED = 150


@dataclass(frozen=True)
class Sketch:
    """A part of the page that no screenshot shows, to be drawn from its elements."""

    area: Box
    elements: list[Element]
    marked: list[Box]


def marks(entry: TimelineEntry) -> list[Box]:
    """The boxes to draw on the screenshot."""
    return [_box(target) for target in entry.targets if not _is_out_of_view(target)]


def sketch(episode: Episode, entry: TimelineEntry) -> Sketch | None:
    """The surroundings of the first target that was scrolled out of view."""
    hidden = [_box(target) for target in entry.targets if _is_out_of_view(target)]
    if not (hidden and entry.before):
        return None
    try:
        screen = episode.screen(entry.before, image=False)
    except InputError:  # the rest of a damaged episode is still worth reading
        return None
    (x, y), width, reach = hidden[0].center, max(screen.width / 2, hidden[0].width + 20), screen.height / 5
    left = max(x - width / 2, min(hidden[0].x0, 0))
    area = Box(left, y - reach, left + width, y + reach)
    around = [e for e in screen.elements if e.box.area and area.y0 <= e.box.center.y <= area.y1]
    if 0 <= x <= screen.width and 0 <= y <= screen.height:  # a pane clips it, and what shows there is not its own
        around = list(filter(_is_out_of_view, around))
    return Sketch(area, around[:_MAX_SKETCHED], hidden)


def _is_out_of_view(target: Target) -> bool:
    return isinstance(target, Element) and "offscreen" in target.state


def _box(target: Target) -> Box:
    if isinstance(target, Element):
        return target.box
    return Box(target.x - _POINT_RADIUS, target.y - _POINT_RADIUS, target.x + _POINT_RADIUS, target.y + _POINT_RADIUS)

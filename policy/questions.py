"""Questions about a screen. In their text, boxes are written as in Ferret: four integers, each axis scaled to 1000."""

import math
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, TypeGuard, runtime_checkable

from pydantic import field_validator

from anyscreen.devices.screen import Box, Frozen, Screen

if TYPE_CHECKING:
    from PIL.Image import Image

SCALE = 1000
_NUMBER = r"\s*(\d{1,4}(?:\.\d{1,8})?)\s*"
_BOX = re.compile(rf"\[{_NUMBER},{_NUMBER},{_NUMBER},{_NUMBER}\]")


class Turn(Frozen):
    """A question, perhaps about one region (in screenshot pixels), and its answer where that is known."""

    question: str
    region: Box | None = None
    answer: str = ""

    @field_validator("region")
    @classmethod
    def _is_a_box(cls, box: Box | None) -> Box | None:
        if box and not (0 <= box.width < math.inf and 0 <= box.height < math.inf):
            raise ValueError("a region is [x0, y0, x1, y1], from its top left to its bottom right")
        return box


@runtime_checkable
class Answerer(Protocol):
    """A policy that can also talk about a screen."""

    def ask(self, screen: Screen, turn: Turn) -> str: ...


def can_answer(policy: object) -> TypeGuard[Answerer]:
    """A server's client always has `ask`, and knows whether the policy behind it does."""
    return isinstance(policy, Answerer) and getattr(policy, "answers", True)


def scaled(box: Box, screen: Screen) -> list[int]:
    """Pixels to thousandths of the screen, truncated and clipped."""
    sides = (max(screen.width, 1), max(screen.height, 1)) * 2
    return [int(min(max(edge * SCALE / side, 0), SCALE)) for edge, side in zip(box, sides, strict=True)]


def in_pixels(edges: list[float], screen: Screen) -> Box:
    x0, y0, x1, y1 = (edge * side / SCALE for edge, side in zip(edges, (screen.width, screen.height) * 2, strict=True))
    return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def cited_boxes(answer: str, screen: Screen) -> list[Box]:
    """Return the boxes that an answer names, in single or double brackets, in pixels."""
    found = ([float(edge) for edge in match] for match in _BOX.findall(answer))
    return [in_pixels(edges, screen) for edges in found if max(edges) <= SCALE]


def rescaled(answer: str, width: int, height: int) -> str:
    """Rewrite an answer whose boxes are in the pixels of a `width` x `height` image."""
    shown = Screen(platform="image", width=width, height=height)
    return _BOX.sub(lambda found: str(scaled(Box(*map(float, found.groups())), shown)), answer)


def outlined(screen: Screen, region: Box | None, cited: Sequence[Box] = ()) -> "Image":
    """The screenshot with the region asked about in red, and the cited boxes in blue."""
    from PIL import ImageDraw

    picture = screen.picture()
    draw = ImageDraw.Draw(picture)
    for box, colour in [(region, "red"), *((box, "blue") for box in cited)]:
        if box:
            draw.rectangle(box, outline=colour, width=max(2, min(picture.size) // 250))
    return picture

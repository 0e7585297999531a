"""The screenshot as a model is sent it, and the way back from the model's coordinates to the screen's."""

import math
from dataclasses import dataclass

from anyscreen.devices.actions import Target, point_of
from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Point
from anyscreen.policy.base import Situation

_MAX_ASPECT = 200
_SLACK = 1.02  # models overshoot an edge by a pixel or two


def smart_resize(width: int, height: int, factor: int, least: int, most: int) -> tuple[int, int]:
    """Qwen's rule: sides that are multiples of `factor`, an area between the bounds, and nearly the same shape."""
    if max(width, height) > _MAX_ASPECT * min(width, height):
        raise InputError(f"A {width}x{height} screenshot is too narrow for this model. Use a less extreme viewport.")
    across, down = (max(round(side / factor), 1) for side in (width, height))  # ties go to the even multiple
    if across * down * factor**2 > most:
        shrink = math.sqrt(width * height / most)
        across, down = (max(math.floor(side / shrink / factor), 1) for side in (width, height))
    elif across * down * factor**2 < least:
        grow = math.sqrt(least / (width * height))
        across, down = (math.ceil(side * grow / factor) for side in (width, height))
    return across * factor, down * factor


@dataclass(frozen=True)
class ModelImage:
    situation: Situation
    sent: tuple[int, int]
    """The size of the image that the model gets."""
    units: tuple[int, int]
    """What the model calls the screen's width and height."""

    @property
    def touch(self) -> bool:
        return self.situation.screen.platform in {"android", "androidtv", "iphone", "ipad", "appletv"}

    def point(self, value: object) -> Point:
        """Read two numbers as a point, or four as a box's centre, in screenshot pixels."""
        if not isinstance(value, list | tuple) or len(value) not in {2, 4}:
            raise ValueError("a point must be two numbers")
        for number, limit in zip(value, self.units * 2, strict=False):
            if type(number) not in {int, float} or not 0 <= number <= limit * _SLACK:
                raise ValueError(f"a point must be two numbers within {self.units[0]}x{self.units[1]}")
        screen = self.situation.screen
        x, y = (
            max(min(round((value[axis] + value[axis - 2]) / 2 * side / self.units[axis]), side - 1), 0)
            for axis, side in enumerate((screen.width, screen.height))
        )
        return Point(x, y)

    def written(self, target: Target) -> list[int]:
        """The opposite of `point`."""
        screen = self.situation.screen
        axes = zip(point_of(target), (screen.width, screen.height), self.units, strict=True)
        return [round(min(max(place / max(side, 1), 0), 1) * units) for place, side, units in axes]

"""What `pointer` would do on a screen, for a search that has not gone there yet."""

from typing import NamedTuple

AIMLESS = frozenset({"give_up", "back", "home", "scroll", "wait", "hover", "open"})
"""The outputs that do nothing of what a command asks, and so are no sign of the right screen."""


class Prospects(NamedTuple):
    taps: dict[int, float]
    """The chance of a tap on each element that was weighed, by its index."""
    others: float
    """The chance of any other action that gets on with the command, or of `done`."""

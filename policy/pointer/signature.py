"""The names of a network's input features and outputs, in the order that its weights have them.

A checkpoint stores its signature, and runs on just those features: it ignores any that were added since. Training it
further appends the new names, whose weights start at zero. So add names freely, but never change what one means.
"""

from typing import Self

from anyscreen.devices.screen import Frozen
from anyscreen.policy.pointer.encoder import Vectors

Names = tuple[str, ...]


class Signature(Frozen):
    words: Names
    past: Names
    elements: Names
    pairs: Names
    on_screen: Names
    """The action scores begin with these."""
    on_element: Names
    """These follow, once for each element."""

    def extended(self, other: Self) -> Self:
        """Append the names that only `other` has."""
        return self.model_copy(
            update={group: tuple(dict.fromkeys(names + getattr(other, group))) for group, names in self}
        )

    def output_index(self, name: str, row: int) -> int:
        """The place among the action scores of an output on the element `row`, or with -1, on the screen."""
        if row < 0:
            return self.on_screen.index(name)
        return len(self.on_screen) + row * len(self.on_element) + self.on_element.index(name)

    def output_at(self, index: int) -> tuple[str, int]:
        """The inverse of `output_index`."""
        row, column = divmod(index - len(self.on_screen), len(self.on_element))
        return (self.on_screen[index], -1) if row < 0 else (self.on_element[column], row)

    def by_element(self, scores: Vectors) -> Vectors:
        """A view of the action scores as [elements, on_element]."""
        return scores[len(self.on_screen) :].reshape(-1, len(self.on_element))

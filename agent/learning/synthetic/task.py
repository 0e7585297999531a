"""A synthetic task: a page, the steps that solve it, and ways to ask for them."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from anyscreen.agent.learning.synthetic.wording import Phrasing, about

_numbers = itertools.count()
Wording = Callable[[Phrasing], str]


@dataclass(frozen=True)
class SolutionStep:
    name: str
    """One of the pointer network's outputs, or `scroll_end`."""
    key: str = ""
    """The id of the target in the page, or the handle of a native dialog's button."""
    text: str = ""
    mistake: bool = False
    number: int = field(default_factory=lambda: next(_numbers), repr=False)


@dataclass(frozen=True)
class Subtask:
    """One clause of a command. It has no steps if what it asks for is already so, and may go unsaid if it is tied."""

    solution: Sequence[SolutionStep]
    say: Wording
    tied_to: Literal["next", "previous"] | None = None
    """The neighbour that implies it, and from which it is never cut off."""

    @property
    def numbers(self) -> list[int]:
        return [step.number for step in self.solution]

    def said(self, phrasing: Phrasing) -> str:
        return about(self.say(phrasing), *self.numbers)


@dataclass
class SyntheticTask:
    body: str
    parts: list[Subtask]
    goal: Wording | None = None
    """Asks for all the parts at once, as "log in as ..." does."""
    phone: bool = False


def numbers_of(parts: Sequence[Subtask]) -> list[int]:
    return [number for part in parts for number in part.numbers]


def merged(parts: Sequence[Subtask], say: Wording) -> Subtask:
    return Subtask([step for part in parts for step in part.solution], say)

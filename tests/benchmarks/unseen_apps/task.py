"""A command, and how its result is judged."""

from collections.abc import Callable
from typing import NamedTuple

from tests.benchmarks.unseen_apps.goals import Goal


class Task(NamedTuple):
    page: str
    command: str
    goals: list[Goal]
    reference: list[Callable]
    """Steps that carry it out in a browser. For an impossible task, steps that show why it cannot be done."""
    possible: bool = True
    signed_in: bool = True

    def achieved(self, ending):
        """All that was asked holds and nothing else changed. For an impossible task, nothing changed."""
        return all(goal.met(ending) for goal in self.goals) and not self.changed_unnamed(ending)

    def changed_unnamed(self, ending):
        return ending.changed().difference(*(goal.named(ending) for goal in self.goals))

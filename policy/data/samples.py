"""A training sample: one screen, with either the next action of a task or questions and their answers."""

import math
from collections.abc import Iterable, Iterator
from typing import Self

from pydantic import model_validator

from anyscreen.devices.actions import Action, Done, target_of
from anyscreen.devices.screen import Box, Element, Frozen, Screen
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.data.examples import Example
from anyscreen.policy.questions import Turn

FORMAT = 1


class Sample(Frozen):
    screen: Screen
    episode: str = ""
    app: str = ""
    goal: str = ""
    history: tuple[Past, ...] = ()
    reasoning: str = ""
    action: Action | None = None
    turns: tuple[Turn, ...] = ()
    task: str = ""
    labelled_by: str = ""
    """What the answers rest on: `tree`, `ocr`, `episode`, a data set's name, or `model-labelled: NAME`."""

    @model_validator(mode="after")
    def _teaches_one_thing(self) -> Self:
        if (self.action is None) == (not self.turns):
            raise ValueError("a sample holds either an action or turns")
        return self

    @property
    def situation(self) -> Situation:
        return Situation(self.goal, self.screen, self.history)


def boxes_of(action: Action) -> tuple[Box, ...]:
    """The box of an action's target, if it has one. A point is a box with no area."""
    if (target := target_of(action)) is None:
        return ()
    return (target.box if isinstance(target, Element) else Box(*target, *target),)


def with_fewer_endings(samples: Iterable[Sample], share: float) -> Iterator[Sample]:
    """Keep an evenly spread share of the steps that only say `done`."""
    seen = 0
    for sample in samples:
        bare = isinstance(sample.action, Done) and not sample.action.answer
        seen += bare
        if not bare or math.ceil(seen * share) > math.ceil((seen - 1) * share):
            yield sample


def from_examples(examples: Iterable[Example]) -> Iterator[Sample]:
    """Steps that typed a secret are left out."""
    for example in examples:
        if not example.secret:
            situation = example.situation
            yield Sample(
                screen=situation.screen,
                episode=example.episode,
                app=example.app,
                goal=situation.goal,
                history=situation.history,
                reasoning=example.reason,
                action=example.action,
            )

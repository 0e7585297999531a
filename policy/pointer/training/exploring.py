"""Try actions that `pointer` would not, and turn the runs that worked into lessons."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np

from anyscreen.devices.actions import ENDINGS, target_of
from anyscreen.devices.screen import Element
from anyscreen.episodes import Decision, Episode, Step
from anyscreen.policy.base import Situation, own_steps
from anyscreen.policy.pointer.encoder import Vectors
from anyscreen.policy.pointer.policy import PointerPolicy
from anyscreen.policy.pointer.training.lessons import Lesson, lessons_along

_TAPS_A_DEGREE = 0.5  # the weight of random taps for each degree of heat, since a policy may be sure and wrong


class Explorer(PointerPolicy):
    """Draws each action by its chance, and taps at random rather than give up. `heat` favours unlikely actions."""

    too_unsure = too_unsure_after_refusal = 0
    heat = 1.0

    def __init__(self, folder: Path | None, seed: int) -> None:
        super().__init__(folder)
        self._dice = np.random.default_rng(seed)

    def decide(self, situation: Situation) -> Decision:
        stubborn = replace(situation, allowed=situation.allowed - {"give_up"})
        return super().decide(stubborn).model_copy(update={"confidence": None})

    def _action_preferences(self, chances: Vectors) -> Vectors:
        chances = chances.copy()
        taps = self.signature.by_element(chances)[:, self.signature.on_element.index("tap")]
        at_random = chances[self.signature.output_index("give_up", -1)] + _TAPS_A_DEGREE * (self.heat - 1)
        taps += at_random / len(taps)
        return self._span_preferences(chances)

    def _span_preferences(self, chances: Vectors) -> Vectors:
        """Sorting by this draws without replacement."""
        drawn: Vectors = chances ** (1 / self.heat) / self._dice.standard_exponential(chances.shape, np.float32)
        return drawn


def _is_idle(step: Step) -> bool:
    """A tap on plain text, which the app did not answer."""
    target = target_of(step.action)
    is_on_text = step.action.kind == "tap" and isinstance(target, Element) and not target.tappable
    return is_on_text and step.effect == "unchanged" and not step.replies


def straightened(episode: Episode) -> Iterator[Lesson]:
    """The steps of a run that passed its checks, less those that failed or led round in a circle."""
    for goal, group in groupby(episode.steps, lambda step: step.goal):
        path: list[tuple[str, Step]] = []
        for step in own_steps(group):
            here = episode.screen(step.screen, image=False).fingerprint()
            # Coming back to a screen undoes all since it was left. An action with no visible effect may still count.
            left = [n for n, (there, past) in enumerate(path) if there == here and past.effect == "changed"]
            if step.effect != "failed" and not _is_idle(step):
                path = [*path[: left[0] if left and step.action.kind not in ENDINGS else None], (here, step)]
        yield from lessons_along(goal, [step for _, step in path])

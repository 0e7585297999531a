"""Try moves that `pointer` would not, and turn the runs that worked into lessons."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import torch

from anyscreen.devices.actions import ENDINGS
from anyscreen.episodes import Decision, Episode, Step
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.pointer.lessons import Lesson
from anyscreen.policy.pointer.moves import ON_ELEMENT, ON_SCREEN
from anyscreen.policy.pointer.policy import PointerPolicy


class Explorer(PointerPolicy):
    """Draws each move by its chance, and taps at random rather than give up. `heat` favours unlikely moves."""

    too_unsure = 0
    heat = 1.0

    def __init__(self, folder: Path | None, seed: int) -> None:
        super().__init__(folder)
        self._dice = torch.Generator().manual_seed(seed)

    def decide(self, situation: Situation) -> Decision:
        stubborn = replace(situation, allowed=situation.allowed - {"give_up"})
        return super().decide(stubborn).model_copy(update={"confidence": None})

    def _preferences(self, chances: torch.Tensor) -> torch.Tensor:
        if chances.ndim == 1:  # moves, not spans
            chances = chances.clone()
            taps = chances[len(ON_SCREEN) + ON_ELEMENT.index("tap") :: len(ON_ELEMENT)]
            taps += chances[ON_SCREEN.index("give_up")] / len(taps)
        return chances ** (1 / self.heat) / torch.empty_like(chances).exponential_(generator=self._dice)


def straightened(episode: Episode) -> Iterator[Lesson]:
    """The steps of a run that passed its checks, less those that failed or led round in a circle."""
    for goal, group in groupby(episode.steps, lambda step: step.goal):
        path: list[tuple[str, Step]] = []
        for step in group:
            here = episode.screen(step.screen, image=False).fingerprint()
            # Coming back to a screen undoes all since it was left. An action with no visible effect may still count.
            left = [n for n, (there, past) in enumerate(path) if there == here and past.effect == "changed"]
            if step.effect != "failed":
                path = [*path[: left[0] if left and step.action.kind not in ENDINGS else None], (here, step)]
        steps = [step for _, step in path]
        for index, step in enumerate(steps):
            yield Lesson(
                command=goal,
                screen=step.screen,
                previous=steps[index - 1].screen if index else None,
                history=tuple(map(Past.of, steps[:index])),
                action=step.action,
            )

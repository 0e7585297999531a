"""The two jobs that a worker does on one task: exploring it, and judging a policy on it."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from anyscreen.agent.learning.practice.tasks import PracticeTask
from anyscreen.devices import DeviceError
from anyscreen.devices.folders import local_path
from anyscreen.episodes import Episode
from anyscreen.policy import load_policy
from anyscreen.policy.data.examples import worth_learning
from anyscreen.policy.pointer.training.exploring import Explorer, straightened
from anyscreen.policy.pointer.training.lessons import write_lessons

_HEATS = (1.0, 1.5, 2.2)  # of the further tries at a problem that the policy's own choices did not solve
_MASTERED = 5  # problems in a row solved at the first try, after which exploring teaches nothing more


@dataclass(frozen=True)
class Rollouts:
    tries: int
    kept: int

    @property
    def mastered(self) -> bool:
        return self.tries == self.kept


def explore(task: PracticeTask, *, policy: str, teacher: str | None, first: int, tries: int, into: Path) -> Rollouts:
    """Try problems from number `first` on, and move the episodes that pass to `into`."""
    own, stronger = load_policy(policy), load_policy(teacher) if teacher else None
    explorer = Explorer(None if policy == "pointer" else local_path(policy), seed=first)
    used = kept = streak = 0
    with task.opened() as attempt:
        for number in range(first, first + tries):
            for turn, chooser in enumerate([own, *filter(None, [stronger]), *[explorer] * len(_HEATS)]):
                if used == tries or streak == _MASTERED:
                    return Rollouts(used, kept)
                explorer.heat, used = _HEATS[max(0, turn - 1 - bool(stronger))], used + 1
                if _passed(episode := attempt(chooser, task.problem(number))):
                    write_lessons(episode, straightened(episode))
                    shutil.move(episode.path, into / episode.path.name)
                    kept, streak = kept + 1, (streak + 1) * (turn == 0)
                    break
                shutil.rmtree(episode.path)
                streak = 0
    return Rollouts(used, kept)


def judge(task: PracticeTask, *, policy: str, runs: int) -> list[bool]:
    """Whether the policy passes each held-out problem."""
    chooser, verdicts = load_policy(policy), []
    with task.opened() as attempt:
        for problem in task.held_out(runs):
            verdicts.append(_passed(episode := attempt(chooser, problem)))
            shutil.rmtree(episode.path)
    return verdicts


def _passed(episode: Episode) -> bool:
    if episode.status == "error":  # a browser or model that is gone says nothing about the policy
        raise DeviceError(episode.reason)
    return worth_learning(episode)

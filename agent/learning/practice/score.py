"""Whether practice did any good."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import mean

MOST_LOST_ON_A_TASK = 1 / 3
MOST_LOST_ELSEWHERE = 0.03


@dataclass(frozen=True)
class PracticeScore:
    """How one set of weights did."""

    runs: Mapping[str, Sequence[bool]]
    """Whether each held-out run of each task passed."""
    elsewhere: float
    """The share of right steps on generated apps that have nothing to do with the tasks."""

    @property
    def success(self) -> float:
        return mean(map(mean, self.runs.values()))


def objection(before: PracticeScore, after: PracticeScore) -> str | None:
    """Say why the new weights must not be adopted. The margins are there because single runs are noisy."""
    if after.success <= before.success:
        return f"they pass {after.success:.1%} of held-out runs, and the old ones {before.success:.1%}"
    for task, runs in before.runs.items():
        if sum(runs) - sum(after.runs[task]) > MOST_LOST_ON_A_TASK * len(runs):
            return f"they forgot {task}: {sum(after.runs[task])} of {len(runs)} runs pass, where {sum(runs)} did"
    if before.elsewhere - after.elsewhere > MOST_LOST_ELSEWHERE:
        return f"on other apps {after.elsewhere:.1%} of their steps are right, where {before.elsewhere:.1%} were"
    return None

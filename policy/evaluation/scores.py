"""The result of one question, and the table that many make."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from statistics import fmean

from anyscreen.devices.screen import Box, Frozen, Screen
from anyscreen.policy.evaluation.intervals import Tally, interval

ALL = "all"
OUT_OF_FIVE = "judge_1_to_5"
"""The one measure that is not given out of 100."""

Averages = Mapping[str, Sequence[tuple[str, str]]]
"""For each name, some tasks with a measure of each. As in the papers, every task and platform weighs the same."""


@dataclass(frozen=True)
class QuestionResult:
    task: str
    platform: str
    unit: str
    """The screen, video or episode that the question is about."""
    scores: Mapping[str, float | bool]
    """From 0 to 1. The first is the task's main measure."""
    question: str = ""
    expected: str = ""
    got: str = ""
    note: str = ""
    unscored: str = ""
    """Why a measure is missing."""
    screen: Screen | None = None
    region: Box | None = None
    right_boxes: Sequence[Box] = ()
    given_boxes: Sequence[Box] = ()
    also: str = ""
    """A second task to count it under."""

    @property
    def failed(self) -> bool:
        return next(iter(self.scores.values()), 1) < 0.5


def unit_of(screen: Screen) -> str:
    return hashlib.sha256(screen.image).hexdigest()[:16] if screen.image else screen.fingerprint()


class Score(Frozen):
    task: str
    measure: str
    platform: str
    value: float
    low: float | None
    high: float | None
    count: int


@dataclass
class Scoreboard:
    averages: Averages = field(default_factory=dict)
    _tallies: dict[tuple[str, str], dict[str, Tally]] = field(default_factory=lambda: defaultdict(dict))

    def add(self, result: QuestionResult) -> None:
        for measure, score in result.scores.items():
            for task, platform in product(filter(None, (result.task, result.also)), (ALL, result.platform)):
                self._tallies[task, measure].setdefault(platform, Tally()).add(result.unit, score)

    def scores(self) -> list[Score]:
        """Every measure of every task, then the averages, each over all platforms and for each."""
        tasks = list(dict.fromkeys(task for task, _ in self._tallies))
        found = [
            _score(*key, platform, [tally])
            for key in sorted(self._tallies, key=lambda key: tasks.index(key[0]))
            for platform, tally in self._tallies[key].items()
        ]
        for name, parts in self.averages.items():
            cells = [cell for part in parts for cell in self._tallies.get(part, {}).items() if cell[0] != ALL]
            measure = OUT_OF_FIVE if parts[0][1] == OUT_OF_FIVE else "average"
            for platform in dict.fromkeys([ALL, *(where for where, _ in cells)]) if cells else ():
                tallies = [tally for where, tally in cells if platform in {ALL, where}]
                found.append(_score(name, measure, platform, tallies))
        return found


def _score(task: str, measure: str, platform: str, tallies: list[Tally]) -> Score:
    def shown(share: float) -> float:
        return round(1 + 4 * share if measure == OUT_OF_FIVE else 100 * share, 3)

    bounds = interval(tallies)
    return Score(
        task=task,
        measure=measure,
        platform=platform,
        value=shown(fmean(tally.mean for tally in tallies)),
        low=shown(bounds[0]) if bounds else None,
        high=shown(bounds[1]) if bounds else None,
        count=sum(tally.count for tally in tallies),
    )

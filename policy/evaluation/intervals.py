"""95% confidence intervals. Questions about one screen are not independent, so the screen is the unit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import NormalDist

import numpy as np

RESAMPLES = 2000
_Z = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    """One measure's scores, summed for each screen."""

    screens: dict[str, tuple[float, int]] = field(default_factory=dict)
    binary: bool = True

    def add(self, screen: str, score: float | bool) -> None:
        total, count = self.screens.get(screen, (0, 0))
        self.screens[screen] = total + score, count + 1
        self.binary &= isinstance(score, bool)

    @property
    def count(self) -> int:
        return sum(count for _, count in self.screens.values())

    @property
    def mean(self) -> float:
        return sum(total for total, _ in self.screens.values()) / self.count


def interval(tallies: Sequence[Tally]) -> tuple[float, float] | None:
    """Bounds on the mean of the tallies' means, or None where one screen gives no idea of the spread."""
    if len(tallies) == 1 and tallies[0].binary:
        return wilson(tallies[0].mean, _effective_count(tallies[0]))
    screens = list(dict.fromkeys(screen for tally in tallies for screen in tally.screens))
    if len(screens) < 2:
        return None
    table = np.array([[tally.screens.get(screen, (0, 0)) for tally in tallies] for screen in screens], dtype=float)
    dice, flat, means = np.random.default_rng(0), table.reshape(len(screens), -1), []
    for _ in range(RESAMPLES):
        drawn = np.bincount(dice.integers(len(screens), size=len(screens)), minlength=len(screens))
        totals, counts = (drawn @ flat).reshape(-1, 2).T
        means.append(np.mean(totals[counts > 0] / counts[counts > 0]))
    low, high = np.quantile(means, [0.025, 0.975])
    return float(low), float(high)


def wilson(share: float, count: float) -> tuple[float, float]:
    centre = share + _Z**2 / (2 * count)
    spread = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
    return max((centre - spread) / (1 + _Z**2 / count), 0), min((centre + spread) / (1 + _Z**2 / count), 1)


def _effective_count(tally: Tally) -> float:
    """How many independent questions would give the spread that these screens show: count over design effect."""
    share, count = tally.mean, tally.count
    if share in {0, 1}:
        return len(tally.screens)
    between = sum((total - share * size) ** 2 for total, size in tally.screens.values())
    return count / max(between / (count * share * (1 - share)), 1)

"""Which samples a step sees, and at what rate. All of it follows from the seed and the step, so a resume is exact."""

import math
import random
from collections.abc import Sequence

from anyscreen.policy.data.sample_set import SampleSummary
from anyscreen.policy.vlm.training.settings import TrainingSettings

_WARM_UP = 0.05


def split(
    entries: Sequence[SampleSummary], settings: TrainingSettings
) -> tuple[list[SampleSummary], list[SampleSummary]]:
    """Hold out whole episodes or apps, but never all of them. Return the training and the validation samples."""
    groups = sorted({getattr(entry, settings.split_by) for entry in entries})
    random.Random(settings.seed).shuffle(groups)
    held = set(groups[: min(math.ceil(len(groups) * settings.validation), len(groups) - 1)])
    training = [entry for entry in entries if getattr(entry, settings.split_by) not in held]
    return training, [entry for entry in entries if getattr(entry, settings.split_by) in held]


class Schedule:
    def __init__(self, entries: Sequence[SampleSummary], settings: TrainingSettings) -> None:
        self.entries, self.settings = entries, settings
        self.steps_per_epoch = math.ceil(len(entries) / settings.batch_size)
        self.steps = self.steps_per_epoch * settings.epochs
        self._epoch, self._order = -1, list(entries)

    def batch(self, step: int) -> list[SampleSummary]:
        """An epoch's last batch is filled from its start. Sorted by size, so that micro-batches need little padding."""
        epoch, place = divmod(step, self.steps_per_epoch)
        if epoch != self._epoch:
            shuffler = random.Random(f"{self.settings.seed} {epoch}")
            self._epoch, self._order = epoch, shuffler.sample(self.entries, len(self.entries))
        size = self.settings.batch_size
        batch = [self._order[(place * size + n) % len(self._order)] for n in range(size)]
        return sorted(batch, key=lambda entry: entry.size)

    def rate(self, step: int) -> float:
        """A linear rise, then a linear fall."""
        rise = math.ceil(self.steps * _WARM_UP)
        return self.settings.rate * min((step + 1) / rise, (self.steps - step) / max(self.steps - rise, 1))

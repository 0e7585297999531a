"""The counts on a data set's card."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from anyscreen.devices.errors import InputError
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.task_names import task_of
from anyscreen.policy.data_pipelines.teacher import Unusable

_MAX_PROBLEMS = 5


@dataclass
class DatasetStats:
    """What a data set was made of, and what was left out."""

    screens: int = 0
    samples: Counter[str] = field(default_factory=Counter)
    questions: Counter[str] = field(default_factory=Counter)
    platforms: Counter[str] = field(default_factory=Counter)
    labelled_by: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    """The first few errors of files that could not be read."""

    def counting(self, samples: Iterable[Sample]) -> Iterator[Sample]:
        for sample in samples:
            self.samples[task_of(sample)] += 1
            self.questions[task_of(sample)] += len(sample.turns) or 1
            self.platforms[sample.screen.platform] += 1
            self.labelled_by[sample.labelled_by or "episode"] += 1
            yield sample

    def leave_out(self, why: Exception) -> None:
        """One damaged file among thousands does not stop the rest."""
        if isinstance(why, InputError):
            self.problems = [*self.problems, str(why)][:_MAX_PROBLEMS]
        reasons = {InputError: "a file cannot be read", Unusable: "the teacher gave no usable reply"}
        self.left_out[reasons.get(type(why), str(why))] += 1

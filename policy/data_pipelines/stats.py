"""The counts on a data set's card."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from anyscreen.devices.errors import InputError
from anyscreen.policy.data.rows import reading
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.cleaning import Dropped
from anyscreen.policy.data_pipelines.task_names import task_of
from anyscreen.policy.data_pipelines.teacher import Unusable

UNREADABLE = "a file cannot be read"
_MAX_PROBLEMS = 5

T = TypeVar("T")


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

    def converting(
        self, records: Iterable[tuple[str, T]], convert: Callable[[T], Iterable[Sample]]
    ) -> Iterator[Sample]:
        """Yield the samples of each placed record. A bad one is left out, unless all, or the first five, are bad."""
        errors, is_right_data = list[InputError](), False
        for place, record in records:
            try:
                with reading(place):
                    samples = list(convert(record))
            except (Dropped, InputError) as why:
                self.leave_out(why)
                if isinstance(why, InputError) and not is_right_data:
                    errors.append(why)
                if len(errors) == _MAX_PROBLEMS:
                    break
            else:
                is_right_data = True
                yield from samples
        if errors and not is_right_data:
            raise errors[0]

    def leave_out(self, why: Exception) -> None:
        """One damaged file among thousands does not stop the rest."""
        if isinstance(why, InputError):
            self.problems = [*self.problems, str(why)][:_MAX_PROBLEMS]
        reasons = {InputError: UNREADABLE, Unusable: "the teacher gave no usable reply"}
        self.left_out[reasons.get(type(why), str(why))] += 1

"""From listed screens to samples, one screen at a time."""

import hashlib
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal

from anyscreen.devices.errors import InputError
from anyscreen.devices.image import to_png
from anyscreen.episodes.files import write_whole
from anyscreen.policy.datasets.cleaning import Dropped, clean
from anyscreen.policy.datasets.samples import GROUNDING, REFERRING, task_of
from anyscreen.policy.datasets.shots import Listed, Shot
from anyscreen.policy.datasets.tasks.advanced import advanced, drawn_tasks, marked_screen
from anyscreen.policy.datasets.tasks.clicks import click_guess, click_outcome
from anyscreen.policy.datasets.tasks.elementary import elementary
from anyscreen.policy.datasets.tasks.layout import Detector, layout
from anyscreen.policy.datasets.tasks.red_boxes import red_box
from anyscreen.policy.datasets.teacher import Teacher, Unusable
from anyscreen.policy.tuning.samples import Sample

Part = Literal["train", "test"]
_Job = Callable[[], Iterable[Sample]]
_MAX_PROBLEMS = 5


@dataclass(frozen=True)
class Recipe:
    tasks: tuple[str, ...] = REFERRING + GROUNDING
    questions: int = 4
    seed: int = 0
    ascii_only: bool = True
    ocr: bool = True
    teacher: Teacher | None = None
    detector: Detector | None = None
    marks: Path | None = None
    """Where to keep the Set-of-Mark images."""


@dataclass
class Census:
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


def part_of(app: str, test_share: float, seed: int = 0) -> Part:
    """An app's part follows from its name alone, so no app is in both, whichever sources each is built from."""
    draw = int.from_bytes(hashlib.sha256(f"{seed} {app}".encode(errors="replace")).digest()[:4]) / 2**32
    return "test" if draw < test_share else "train"


def build(screens: Iterable[Listed], recipe: Recipe, census: Census, workers: int = 1) -> Iterator[Sample]:
    """Yield samples in the order of their screens, with at most `workers` screens in memory."""

    def finish(made: "Future[list[Sample | Exception]]") -> Iterator[Sample]:
        for outcome in made.result():
            if isinstance(outcome, Exception):
                census.leave_out(outcome)
            else:
                yield outcome

    with ThreadPoolExecutor(workers) as pool:
        waiting: deque[Future[list[Sample | Exception]]] = deque()
        for listed in screens:
            census.screens += not listed.repeat
            waiting.append(pool.submit(_make, listed, recipe))
            if len(waiting) >= workers:
                yield from finish(waiting.popleft())
        while waiting:
            yield from finish(waiting.popleft())


def _make(listed: Listed, recipe: Recipe) -> list[Sample | Exception]:
    try:
        screen = clean(listed.read(), ascii_only=recipe.ascii_only, ocr=recipe.ocr)
    except (Dropped, InputError) as why:
        return [why]
    made: list[Sample | Exception] = []
    for job in _jobs(listed, Shot(screen, listed.name, listed.app, recipe.questions, recipe.seed), recipe):
        try:
            made += job()
        except (Unusable, Dropped) as why:
            made.append(why)
    return made


def _jobs(listed: Listed, shot: Shot, recipe: Recipe) -> Iterator[_Job]:
    tasks, teacher = recipe.tasks, recipe.teacher
    if not listed.repeat:
        yield from (partial(elementary, shot, task) for task in tasks if task in REFERRING + GROUNDING)
        drawn = drawn_tasks(shot, tasks) if teacher else []
        if drawn or recipe.marks:
            marked = marked_screen(shot.screen)
            if recipe.marks:
                write_whole(recipe.marks / f"{shot.screen.platform}-{shot.screen.fingerprint()}.png", to_png(marked))
            if teacher:
                yield from (partial(advanced, shot, task, teacher, marked) for task in drawn)
        if "red_box" in tasks:
            yield partial(red_box, shot)
        if "layout" in tasks:
            yield partial(layout, shot, recipe.detector)
        if "click_guess" in tasks and teacher and not (listed.clicks and "click_outcome" in tasks):
            yield partial(click_guess, shot, teacher)
    if "click_outcome" in tasks:
        yield from (partial(click_outcome, shot, click, teacher) for click in listed.clicks)

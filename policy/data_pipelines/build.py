"""From listed screens to samples, one screen at a time."""

import hashlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from anyscreen.devices.errors import InputError
from anyscreen.devices.image import to_png
from anyscreen.episodes.files import write_whole
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.cleaning import Dropped, clean
from anyscreen.policy.data_pipelines.screens import CleanScreen, ListedScreen
from anyscreen.policy.data_pipelines.stats import DatasetStats
from anyscreen.policy.data_pipelines.task_names import GROUNDING, REFERRING
from anyscreen.policy.data_pipelines.tasks.advanced import advanced, drawn_tasks, marked_screen
from anyscreen.policy.data_pipelines.tasks.clicks import click_guess, click_outcome
from anyscreen.policy.data_pipelines.tasks.elementary import elementary
from anyscreen.policy.data_pipelines.tasks.layout import Detector, layout
from anyscreen.policy.data_pipelines.tasks.red_boxes import red_box
from anyscreen.policy.data_pipelines.teacher import Teacher, Unusable

Part = Literal["train", "test"]
_Job = Callable[[], Iterable[Sample]]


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


def part_of(app: str, test_share: float, seed: int = 0) -> Part:
    """An app's part follows from its name alone, so no app is in both, whichever sources each is built from."""
    draw = int.from_bytes(hashlib.sha256(f"{seed} {app}".encode(errors="replace")).digest()[:4]) / 2**32
    return "test" if draw < test_share else "train"


def build(screens: Iterable[ListedScreen], recipe: Recipe, stats: DatasetStats, workers: int = 1) -> Iterator[Sample]:
    """Yield samples in the order of their screens, with at most `workers` screens in memory."""

    def finish(made: "Future[list[Sample | Exception]]") -> Iterator[Sample]:
        for outcome in made.result():
            if isinstance(outcome, Exception):
                stats.leave_out(outcome)
            else:
                yield outcome

    with ThreadPoolExecutor(workers) as pool:
        waiting: deque[Future[list[Sample | Exception]]] = deque()
        for listed in screens:
            stats.screens += not listed.repeat
            waiting.append(pool.submit(_make, listed, recipe))
            if len(waiting) >= workers:
                yield from finish(waiting.popleft())
        while waiting:
            yield from finish(waiting.popleft())


def _make(listed: ListedScreen, recipe: Recipe) -> list[Sample | Exception]:
    try:
        screen = clean(listed.read(), ascii_only=recipe.ascii_only, ocr=recipe.ocr)
    except (Dropped, InputError) as why:
        return [why]
    made: list[Sample | Exception] = []
    for job in _jobs(listed, CleanScreen(screen, listed.name, listed.app, recipe.questions, recipe.seed), recipe):
        try:
            made += job()
        except (Unusable, Dropped) as why:
            made.append(why)
    return made


def _jobs(listed: ListedScreen, cleaned: CleanScreen, recipe: Recipe) -> Iterator[_Job]:
    screen, tasks, teacher = cleaned.screen, recipe.tasks, recipe.teacher
    if not listed.repeat:
        yield from (partial(elementary, cleaned, task) for task in tasks if task in REFERRING + GROUNDING)
        drawn = drawn_tasks(cleaned, tasks) if teacher else []
        if drawn or recipe.marks:
            marked = marked_screen(screen)
            if recipe.marks:
                write_whole(recipe.marks / f"{screen.platform}-{screen.fingerprint()}.png", to_png(marked))
            if teacher:
                yield from (partial(advanced, cleaned, task, teacher, marked) for task in drawn)
        if "red_box" in tasks:
            yield partial(red_box, cleaned)
        if "layout" in tasks:
            yield partial(layout, cleaned, recipe.detector)
        if "click_guess" in tasks and teacher and not (listed.clicks and "click_outcome" in tasks):
            yield partial(click_guess, cleaned, teacher)
    if "click_outcome" in tasks:
        yield from (partial(click_outcome, cleaned, click, teacher) for click in listed.clicks)

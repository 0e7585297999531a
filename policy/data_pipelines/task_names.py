"""The tasks by name, and the samples of a folder with the task that each teaches."""

import difflib
from collections.abc import Iterator
from pathlib import Path

from anyscreen.devices.errors import InputError
from anyscreen.policy.data.sample_set import ROWS_FILE
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data.sources import folder_samples, sample_folder

REFERRING = ("ocr", "widget_class", "tappability")
GROUNDING = ("widget_listing", "find_text", "find_widget")
ADVANCED = ("description", "perception", "interaction")
VISUAL = ("red_box", "layout", "click_outcome", "click_guess")
TASKS = (*REFERRING, *GROUNDING, *ADVANCED, *VISUAL)
_NEED_A_TEACHER = frozenset({*ADVANCED, "click_guess"})
_GROUPS = {
    "referring": REFERRING,
    "grounding": GROUNDING,
    "elementary": REFERRING + GROUNDING,
    "advanced": ADVANCED,
    "visual": VISUAL,
    "all": TASKS,
}


def model_labelled(name: str) -> str:
    return f"model-labelled: {name}"


def chosen_tasks(text: str | None, *, teacher: bool) -> tuple[str, ...]:
    """Read a list such as `elementary,red_box`. With no teacher, a group means its tasks that need none."""
    known = _GROUPS | {task: (task,) for task in TASKS}
    names = (text or "").lower().replace("-", "_").replace(",", " ").split() or ["elementary", *["advanced"] * teacher]
    for name in names:
        if name not in known:
            close = "".join(f" Did you mean {match}?" for match in difflib.get_close_matches(name, known, 1))
            raise InputError(f"There is no task {name!r}.{close} Give some of: {', '.join(known)}.")
        if not teacher and _NEED_A_TEACHER.issuperset(known[name]):
            raise InputError(f"{name} is written by a model. Add one, such as `--teacher openai:MODEL`.")
    wanted = {task for name in names for task in known[name]} - (frozenset() if teacher else _NEED_A_TEACHER)
    return tuple(task for task in TASKS if task in wanted)


def task_of(sample: Sample) -> str:
    return sample.task or ("next_action" if sample.action else "question")


def read_folder(folder: Path) -> Iterator[Sample]:
    """Stream a sample folder. A sample that names no task is a `next_action` or a `question`."""
    if not (found := sample_folder(folder)):
        raise InputError(f"{folder} has no {ROWS_FILE}. Give a folder that `anyscreen dataset` wrote.")
    return (sample.model_copy(update={"task": task_of(sample)}) for sample in folder_samples(found))

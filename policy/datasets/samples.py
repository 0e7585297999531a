"""The tasks, and a sample that knows which of them it teaches."""

import difflib
from collections.abc import Iterator
from pathlib import Path

from anyscreen.devices.errors import InputError
from anyscreen.policy.datasets.sources.files import json_lines, picture_in, reading
from anyscreen.policy.tuning.guide import Layout, from_row
from anyscreen.policy.tuning.sample_set import ROWS_FILE
from anyscreen.policy.tuning.samples import Sample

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


class TaskSample(Sample):
    """Stored as any sample is. `train` passes over the two fields that it adds."""

    task: str = ""
    labelled_by: str = ""
    """What the answers rest on: `tree`, `ocr`, `episode`, a data set's name, or `model-labelled: NAME`."""


def as_task(sample: Sample, task: str = "", labelled_by: str = "") -> TaskSample:
    """A sample that names no task is a `next_action` or a `question`."""
    task = task or ("next_action" if sample.action else "question")
    return TaskSample.model_validate(dict(sample) | {"task": task, "labelled_by": labelled_by})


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


def read_folder(folder: Path) -> Iterator[TaskSample]:
    """Stream a sample folder."""
    folder = folder.parent if folder.name == ROWS_FILE else folder
    if not (folder / ROWS_FILE).is_file():
        raise InputError(f"{folder} has no {ROWS_FILE}. Give a folder that `anyscreen dataset` wrote.")
    return _samples(folder)


def _samples(folder: Path) -> Iterator[TaskSample]:
    name, image = None, b""
    for place, row in json_lines(folder / ROWS_FILE):
        with reading(place):
            if row.get("file_name") != name:  # the samples of a screen stand together
                name = row.get("file_name")
                image = picture_in(folder, name).png if name else b""
            sample = from_row(row, image, Layout(), place)
            own = TaskSample.model_validate_json(row["sample"]) if row.get("sample") else None
        yield as_task(sample, own.task, own.labelled_by) if own else as_task(sample)

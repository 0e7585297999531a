"""Mind2Web: people's steps on real sites. Its first release has a task to a row, and the multimodal one a step."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from PIL import Image
from pydantic import BaseModel, ConfigDict, Field

from anyscreen.devices import actions
from anyscreen.devices.actions import Action
from anyscreen.devices.image import to_png
from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.policy.base import Past
from anyscreen.policy.data.rows import as_row, reading
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.cleaning import Dropped, clipped
from anyscreen.policy.data_pipelines.sources.mind2web_page import CleanedPage, InJson, PageCandidate
from anyscreen.policy.data_pipelines.sources.tables import TableRow, records
from anyscreen.policy.data_pipelines.stats import DatasetStats

_WIDTH, _HEIGHT = 1280, 720  # the window in which the pages were recorded
_PAST = re.compile(r"\[[^\]]*\](.*?)-> (CLICK|TYPE|SELECT|HOVER|ENTER)(?::(.*))?", re.DOTALL)


class _Operation(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    op: Literal["CLICK", "TYPE", "SELECT"]
    original_op: str | None = None
    """Hovering and Enter are given as `CLICK` in `op`."""
    value: str | None = None


class _Mind2WebStep(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    annotation_id: str
    confirmed_task: str = Field(min_length=1)
    website: str = ""
    action_reprs: list[str]
    target_action_index: int = Field(ge=0)
    operation: Annotated[_Operation, InJson]
    pos_candidates: list[Annotated[PageCandidate, InJson]]
    neg_candidates: list[Annotated[PageCandidate, InJson]] = []
    cleaned_html: str = ""


def mind2web_samples(source: str, split: str, stats: DatasetStats) -> Iterator[Sample]:
    steps = (step for row in records(source, split, decode=False) for step in _steps(row))
    return stats.converting(((step.place, step) for step in steps), _sample)


def _steps(table_row: TableRow) -> Iterator[TableRow]:
    if "actions" not in table_row.row:
        yield table_row
        return
    with reading(table_row.place):
        steps = [as_row(step) for step in table_row.row["actions"]]
    for index, step in enumerate(steps):
        fields = table_row.row | step | {"target_action_index": index}
        yield TableRow(f"{table_row.place}, action {index + 1}", fields, table_row.folders)


def _sample(table_row: TableRow) -> Iterator[Sample]:
    step = _Mind2WebStep.model_validate(table_row.row)
    if step.target_action_index >= len(step.action_reprs):
        raise ValueError(f"it is step {step.target_action_index + 1}, but action_reprs has {len(step.action_reprs)}")
    if not (drawn := [candidate for candidate in step.pos_candidates if candidate.box.area]):
        raise Dropped("the step has no target on its page")
    right = max(drawn, key=lambda candidate: bool(candidate.is_original_target))
    screen, top = _window(table_row.image() if table_row.pictured else None, right.box)

    page, elements = CleanedPage(step.cleaned_html), dict[Box, Element]()
    for candidate in [right, *step.pos_candidates, *step.neg_candidates]:
        x0, y0, x1, y1 = candidate.box
        if (box := clipped(Box(x0, y0 - top, x1, y1 - top), screen)) and box not in elements:
            elements[box] = page.element(candidate, box)
        if not elements:
            raise Dropped("the target is too small, or not on the screenshot")
    in_reading_order = sorted(elements.values(), key=lambda element: (element.box.y0, element.box))
    operation = step.operation
    verb = operation.original_op if operation.original_op in {"HOVER", "ENTER"} else operation.op
    yield Sample(
        screen=screen.model_copy(update={"elements": tuple(in_reading_order)}),
        episode=step.annotation_id,
        app=step.website,
        goal=step.confirmed_task,
        history=tuple(map(_past, step.action_reprs[: step.target_action_index])),
        action=_action(verb, next(iter(elements.values())), operation.value or ""),
        task="next_action",
        labelled_by="Mind2Web",
    )


def _window(page: Image.Image | None, target: Box) -> tuple[Screen, int]:
    """The screenful that holds the target, and its top. It is not centred on the target, which would give it away."""
    top = max(int(target.center.y // _HEIGHT) * _HEIGHT, 0)
    if not page:
        return Screen(platform="web", width=_WIDTH, height=_HEIGHT), top
    top = max(min(top, page.height - _HEIGHT), 0)
    shown = page.crop((0, top, page.width, min(top + _HEIGHT, page.height)))
    return Screen(platform="web", width=shown.width, height=shown.height, image=to_png(shown)), top


def _past(line: str) -> Past:
    """Read a line such as `[textbox]  City -> TYPE: Oslo`."""
    name, verb, value = found.groups("") if (found := _PAST.fullmatch(line.strip())) else (line, "CLICK", "")
    return Past(action=_action(verb, Element(role=Role.BUTTON, label=name.strip()), value.strip()))


def _action(verb: str, target: Element, value: str) -> Action:
    choices: dict[str, Action] = {
        "CLICK": actions.Tap(target=target),
        "TYPE": actions.Type(target=target, text=value),
        "SELECT": actions.Select(target=target, option=value),
        "HOVER": actions.Hover(target=target),
        "ENTER": actions.Key(key="Enter"),
    }
    return choices[verb]

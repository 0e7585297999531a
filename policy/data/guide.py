"""Turn a row with GUIDE's columns into a sample."""

import hashlib
import io
import re
from dataclasses import dataclass
from typing import Literal

from PIL import Image
from pydantic import BaseModel, ConfigDict, FiniteFloat

from anyscreen.devices.actions import Action, Tap, Type
from anyscreen.devices.errors import refuse_newer
from anyscreen.devices.registry import is_platform
from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.policy.data.rows import Row
from anyscreen.policy.data.sample_set import with_image
from anyscreen.policy.data.samples import FORMAT, Sample
from anyscreen.policy.data.step_files import past_from_text
from anyscreen.policy.questions import Turn

BoxOrder = Literal["xyxy", "xywh"]
BoxUnits = Literal["pixels", "fractions", "thousandths"]
_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”|(?<!\w)\'(.+?)\'(?!\w)')


@dataclass(frozen=True)
class BoxFormat:
    """Where and how a data set keeps its boxes, which GUIDE's paper does not say."""

    box_column: str = "box"
    box_order: BoxOrder = "xyxy"
    box_units: BoxUnits = "pixels"


class _GuideRow(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    question: str
    answer: str
    previousaction: str = ""
    previousactionhistory: str | list[str] = ""
    cot: str = ""
    workflow: str = ""
    platform: str = "web"
    box: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat] | None = None


def from_row(fields: Row, image: bytes, box_format: BoxFormat, place: str) -> Sample:
    """A row that we exported is restored exactly. Another's becomes an action where it says enough for one."""
    refuse_newer(fields, FORMAT, place)
    if isinstance(fields.get("sample"), str) and fields["sample"]:
        return with_image(fields["sample"], image)
    row = _GuideRow.model_validate(fields | {"box": fields.get(box_format.box_column.lower()) or None})
    if not image:
        raise ValueError("the row has no image")
    width, height = Image.open(io.BytesIO(image)).size
    platform = name if is_platform(name := row.platform.strip().lower()) else "image"
    screen = Screen(platform=platform, width=width, height=height, image=image)
    said = row.previousactionhistory or row.previousaction
    lines = [re.sub(r"^\d+[.)]\s*", "", line.strip()) for line in (said.split("\n") if isinstance(said, str) else said)]
    lines = [line for line in lines if line]
    episode = hashlib.sha256(f"{row.workflow} {row.question}".encode(errors="replace")).hexdigest()[:16]
    if action := _action(row.answer, _box(row, box_format, screen)):
        history = tuple(map(past_from_text, lines))
        return Sample(
            screen=screen,
            episode=episode,
            app=row.workflow,
            goal=row.question,
            history=history,
            reasoning=row.cot,
            action=action,
        )
    question = "\n".join([f"Task: {row.question}", *lines, "What is the next action?"])
    return Sample(screen=screen, episode=episode, app=row.workflow, turns=(Turn(question=question, answer=row.answer),))


def _box(row: _GuideRow, box_format: BoxFormat, screen: Screen) -> Box | None:
    if not row.box or not any(row.box):
        return None
    x0, y0, x1, y1 = row.box
    edges = (x0, y0, x0 + x1, y0 + y1) if box_format.box_order == "xywh" else row.box
    unit = {"fractions": 1, "thousandths": 1000}.get(box_format.box_units)
    sides = (screen.width, screen.height) * 2
    box = Box(*(edge * side / unit if unit else edge for edge, side in zip(edges, sides, strict=True)))
    if box.width < 0 or box.height < 0 or not Box(0, 0, screen.width, screen.height).contains(box.center):
        raise ValueError(f"the box {list(row.box)} is not on the image; see --box-order and --box-units")
    return box


def _action(answer: str, box: Box | None) -> Action | None:
    verb, _, prose = (part.strip() for part in answer.partition(":"))
    target = box and Element(role=Role.BUTTON, label=prose, box=box, tappable=True)
    if verb.upper() == "CLICK" and target:
        return Tap(target=target)
    if verb.upper() == "TYPE" and (typed := _QUOTED.search(prose)):
        return Type(target=target, text=next(filter(None, typed.groups())))
    return None

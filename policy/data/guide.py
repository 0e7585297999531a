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
from anyscreen.devices.ocr import read_text
from anyscreen.devices.registry import is_platform
from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.policy.base import Past
from anyscreen.policy.data.rows import Row
from anyscreen.policy.data.sample_set import with_image
from anyscreen.policy.data.samples import FORMAT, Sample
from anyscreen.policy.data.step_files import past_from_text
from anyscreen.policy.questions import Turn

BoxOrder = Literal["xyxy", "xywh"]
BoxUnits = Literal["pixels", "fractions", "thousandths"]
_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”|(?<!\w)\'(.+?)\'(?!\w)')

_CLICKING = re.compile(r"^(?:(?:click|press|tap|select|choose|open) )?(?:on )?(?:the )?")
# What may follow the words that are to be clicked. After "Name" in "the Name checkbox", they only stand beside it.
_AFTER_A_LABEL = re.compile(r"$| (?:button|link|tab|option|menu|dropdown|filter|to|in|on|at|from|located)\b")
BOX_BY_OCR = "box by ocr"


@dataclass(frozen=True)
class BoxFormat:
    """Where and how a data set keeps its boxes, if it has any. GUIDE's copy on the hub seems to have none."""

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


def from_row(fields: Row, image: bytes, box_format: BoxFormat, place: str, *, ocr: bool = False) -> Sample:
    """A row that we exported is restored exactly. Another's becomes an action where it says enough for one.

    With `ocr`, a click that has no box gets that of the text which it names.
    """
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
    lines = [line for line in lines if line and line.lower() != "none"]
    episode = hashlib.sha256(f"{row.workflow} {row.question}".encode(errors="replace")).hexdigest()[:16]
    box = _box(row, box_format, screen)
    found = named_text(row.answer, screen) if ocr and not box else None
    if action := _action(row.answer, box or found):
        history = tuple(map(_past, lines))
        return Sample(
            screen=screen,
            episode=episode,
            app=row.workflow,
            goal=row.question,
            history=history,
            reasoning=row.cot,
            action=action,
            labelled_by=BOX_BY_OCR if found else "",
        )
    question = "\n".join([f"Task: {row.question}", *lines, "What is the next action?"])
    return Sample(screen=screen, episode=episode, app=row.workflow, turns=(Turn(question=question, answer=row.answer),))


def named_text(answer: str, screen: Screen) -> Box | None:
    """Where the text stands that an answer such as `CLICK: press the Export button` names, if it stands only once."""
    verb, prose = verb_and_prose(answer)
    if verb != "CLICK":
        return None
    whole = _words(prose)
    matches = [
        (len(label), line.box)
        for line in read_text(screen.picture())
        if (label := _words(line.label))
        and any(
            said.startswith(label) and _AFTER_A_LABEL.match(said, len(label))
            for said in (whole, _CLICKING.sub("", whole))
        )
    ]
    longest = [box for length, box in matches if length == max(matches)[0]]
    return longest[0] if len(longest) == 1 else None


def verb_and_prose(answer: str) -> tuple[str, str]:
    verb, _, prose = answer.partition(":")
    return verb.strip().upper(), prose.strip()


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _past(line: str) -> Past:
    verb, prose = verb_and_prose(line)
    if verb == "CLICK":
        return Past(action=Tap(target=Element(role=Role.BUTTON, label=prose)))
    if verb == "TYPE":
        return Past(action=_action(line, None) or Type(text=prose))
    return past_from_text(line)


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
    verb, prose = verb_and_prose(answer)
    target = box and Element(role=Role.BUTTON, label=prose, box=box, tappable=True)
    if verb == "CLICK" and target:
        return Tap(target=target)
    if verb == "TYPE" and (typed := _QUOTED.search(prose)):
        return Type(target=target, text=next(filter(None, typed.groups())))
    return None

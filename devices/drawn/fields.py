"""The fields in a drawing: wide plates that are empty or have a text at their left, each with its caption."""

import re
from collections.abc import Sequence

from anyscreen.devices.drawn.lines import Line
from anyscreen.devices.drawn.shapes import Drawing, contrast, grown, level, touch, window
from anyscreen.devices.ocr import OCR
from anyscreen.devices.screen import Box, Element, Role

_LOWEST, _TALLEST_LINE, _TALLEST = 16, 90, 400
_FAINT = 170  # of 255
_SECRET = re.compile(r"(?i)\b(pass(word|code|phrase)|pin)\b")
_SEARCH = re.compile(r"(?i)(\S )?\W*(search|find|filter)\b")  # its magnifier may be read as a letter


def fields_in(
    drawing: Drawing, plates: Sequence[Box], texts: Sequence[Line], controls: Sequence[Box]
) -> tuple[list[Element], list[Line]]:
    """With the lines that became their captions and values. A plate that holds one of the `controls` is no field."""
    fields: list[Element] = []
    used: list[Line] = []
    for plate in (plate for plate in plates if _LOWEST <= plate.height <= _TALLEST and plate.width > 2 * plate.height):
        held = sorted((line for line in texts if touch(line.box, plate)), key=lambda line: line.box.x0)
        arrows = [line for line in held if len(line.text) == 1 and plate.x1 - line.box.x0 < plate.height]
        value = next((line for line in held if line not in arrows), None)
        is_taken = any(touch(box, grown(plate, -2)) for box in [*controls, *(field.box for field in fields)])
        if is_taken or held[len(arrows) + 1 :] or (value and not _is_at_the_start(value.box, plate)):
            continue
        if any(touch(grown(plate, 5), other) and not touch(plate, other) and _alike(plate, other) for other in plates):
            continue
        if value and _SEARCH.match(value.text) and _is_faint(drawing, value.box):
            used += held
            fields.append(_field(drawing, plate, value.text, "").model_copy(update={"kind": "search"}))
        elif caption := _caption_of(plate, [line for line in texts if line not in used and line not in held]):
            used += [caption, *held]
            fields.append(_field(drawing, plate, caption.text.rstrip(": *"), value.text if value else ""))
    return fields, used


def _is_faint(drawing: Drawing, text: Box) -> bool:
    """As a placeholder is, and not what was typed."""
    return bool(contrast(drawing.crop(text), drawing.colour_around(text)).max() < _FAINT)


def _is_at_the_start(text: Box, plate: Box) -> bool:
    if plate.height > _TALLEST_LINE:
        return max(text.x0 - plate.x0, text.y0 - plate.y0) < 2 * text.height
    return text.x0 - plate.x0 < plate.height and text.height > plate.height / 5


def _alike(one: Box, other: Box) -> bool:
    """As the rows of a list are, and the cells between a chart's lines. A field's own button is narrow."""
    return 0.6 < one.height / other.height < 1.6 and other.width > one.width / 2


def _caption_of(plate: Box, lines: Sequence[Line]) -> Line | None:
    """The nearest text before or above it. A text may stand farther off at the side, where captions share a column."""
    row = min(plate.height, _TALLEST_LINE / 2)
    gaps = {}
    for line in (line for line in lines if any(map(str.isalpha, line.text)) and line.box.height < 1.3 * plate.height):
        box = line.box
        is_aligned = abs(box.x0 - plate.x0) < row or abs(box.center.x - plate.center.x) < 6
        if is_aligned and 0 <= plate.y0 - box.y1 < max(1.5 * box.height, 0.7 * row):
            gaps[line] = 3 * (plate.y0 - box.y1)
        elif plate.height <= _TALLEST_LINE and level(box, plate) and 0 <= plate.x0 - box.x1 < 8 * plate.height:
            gaps[line] = plate.x0 - box.x1
    return min(gaps, key=gaps.__getitem__, default=None)


def _field(drawing: Drawing, plate: Box, label: str, value: str) -> Element:
    is_secret = bool(_SECRET.search(label))
    holds_something = drawing.edges[window(grown(plate, -4))].any(axis=0).sum() > 8  # more than a caret
    return Element(
        role=Role.TEXT_FIELD,
        kind="password" if is_secret else "text",
        label=label,
        value="••••" * bool(holds_something) if is_secret else value,
        box=grown(plate, 1),
        tappable=True,
        state=frozenset({"password"} if is_secret else ()),
        native_role=OCR,
    )

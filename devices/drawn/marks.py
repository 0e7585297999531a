"""Boxes to tick, radio buttons, switches and the keys of a chart's legend, with the state that each shows."""

import colorsys
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from anyscreen.devices.drawn.lines import Line
from anyscreen.devices.drawn.shapes import Blob, Drawing, contrast, encloses, grown, level, touch, usual_colour
from anyscreen.devices.ocr import LEGEND, OCR
from anyscreen.devices.screen import Box, Element, Kind, Role, State

_PLAIN = 40  # of 255: a face whose colours differ by less has nothing drawn on it


class Mark(NamedTuple):
    box: Box
    kind: Kind
    """Empty for a patch of one colour, which means something only in a legend."""
    is_on: bool | None
    colour: tuple[float, ...] = ()
    is_square: bool = False

    def element(self, label: str = "") -> Element:
        states: dict[bool | None, set[State]] = {True: {"checked"}, False: {"unchecked"}, None: set()}
        return Element(
            role=Role.TOGGLE if self.kind == "switch" else Role.CHECKBOX,
            kind=self.kind or "checkbox",
            label=label,
            box=self.box,
            tappable=True,
            state=frozenset(states[self.is_on]),
            hint="" if self.kind else LEGEND,
            native_role=OCR,
        )


def marks_in(drawing: Drawing) -> list[Mark]:
    """All that has the form of one. Only a caption or a table's column makes it a control."""
    formed = [blob for blob in drawing.blobs if blob.form != "other" and blob.box.height >= 7]
    outer = [one for one in formed if not any(other != one and encloses(other.box, one.box) for other in formed)]
    return [mark for blob in outer if not _is_a_letter(blob, drawing) and (mark := _mark(blob, drawing))]


def captioned(marks: Sequence[Mark], lines: Sequence[Line], drawing: Drawing) -> dict[Mark, Line]:
    """The marks that a text follows closely, each with that text."""
    free = [line for line in lines if not any(encloses(grown(mark.box, 2), line.box) for mark in marks)]
    found = {mark: line for mark in marks if (line := _following(mark, free))}
    keys = _legend({mark: line for mark, line in found.items() if not mark.kind}, drawing)
    plain = [mark for mark in found if not mark.kind and mark.box not in {key.box for key in keys}]
    boxes = {_as_a_box(mark): found[mark] for mark in plain if mark.is_square and mark.box.height >= 16}
    return {mark: line for mark, line in found.items() if mark.kind} | keys | boxes


def _as_a_box(patch: Mark) -> Mark:
    """One program fills a box to say that it is on, and another to say that it is empty."""
    return Mark(patch.box, "checkbox", None)


def _is_a_letter(blob: Blob, drawing: Drawing) -> bool:
    """An O is round too, but it stands close to other letters, or is too small for a control."""
    box = blob.box
    if blob.form == "square" and box.height < 14:  # at this size, the outline of a D or an H is square too
        ink = contrast(drawing.crop(box), drawing.colour_around(box))
        sides = (ink[:2].max(0), ink[-2:].max(0), ink[:, :2].max(1), ink[:, -2:].max(1))
        return any((side > 0.35 * ink.max()).mean() < 0.85 for side in sides)
    reach = Box(box.x0 - 0.22 * box.height, box.y0, box.x1 + 0.22 * box.height, box.y1)
    neighbours = (one for one in drawing.blobs if touch(one.box, reach) and not touch(one.box, box))
    return blob.form == "round" and any(neighbours)


def _mark(blob: Blob, drawing: Drawing) -> Mark | None:
    box, paper = blob.box, drawing.colour_around(blob.box)
    face = drawing.crop(grown(box, -max(round((0.35 if blob.form == "round" else 0.27) * box.height), 2))).reshape(
        -1, 3
    )
    is_plain, colour = np.ptp(face, axis=0).max() < _PLAIN, face.mean(axis=0)
    is_hollow = contrast(colour, paper) < _PLAIN / 2
    if blob.form == "beaded line":
        return Mark(box, "", None, tuple(drawing.crop(box)[round(box.height / 2), 1].tolist()))
    if blob.form in {"bar", "pill"}:
        if is_plain:
            return Mark(box, "", None, tuple(colour)) if box.height <= 26 and not is_hollow else None
        return _switch(box, drawing) if blob.form == "pill" and box.width < 2.6 * box.height >= 36 else None
    kind: Kind = "radio" if blob.form == "round" else "checkbox"
    rim = drawing.crop(box)[round(box.height / 2), : round(box.width / 2)]
    stands_out = contrast(rim, colour) > _PLAIN
    frame = rim[stands_out & (contrast(rim, paper) > _PLAIN) & (contrast(rim, (colour + paper) / 2) > _PLAIN)]
    like_the_face = np.flatnonzero(~stands_out)
    has_gap = bool(len(like_the_face) and stands_out[like_the_face[0] :].any())
    has_wide_frame = len(frame) > 0.18 * box.width and not _is_grey(colour.tolist())
    has_core = (has_gap or has_wide_frame) and not is_hollow
    is_empty = is_hollow or (_is_grey(colour.tolist()) and (len(frame) or colour.min() > 235))
    if is_plain and not (has_core or is_empty):
        return Mark(box, "", None, tuple(colour), is_square=kind == "checkbox")
    return Mark(box, kind, bool(not is_plain or has_core)) if kind != "radio" or box.height >= 12 else None


def _switch(box: Box, drawing: Drawing) -> Mark | None:
    """It is on if its knob is at the right. With no knob at either end, it is a round button."""
    pixels, half = drawing.crop(box), round(box.height / 2)
    reach = max(half // 3, 1)
    ends = [pixels[half - reach : half + reach, x - reach : x + reach] for x in (half, pixels.shape[1] - half)]
    track = usual_colour(pixels[[half // 3, -1 - half // 3], half:-half])
    left, right = (float(contrast(usual_colour(end), track)) for end in ends)
    return Mark(box, "switch", right > left) if abs(right - left) > _PLAIN / 2 else None


def _following(mark: Mark, lines: Sequence[Line]) -> Line | None:
    after = [line for line in lines if level(line.box, mark.box) and line.box.x0 >= mark.box.x1 - 1]
    line = min(after, key=lambda line: line.box.x0, default=None)
    is_close = line and line.box.x0 - mark.box.x1 < 1.3 * max(mark.box.height, line.box.height)
    return line if line and is_close and _suits(mark, line) else None


def _suits(mark: Mark, line: Line) -> bool:
    return 0.55 < mark.box.height / line.box.height < 3.2 and any(map(str.isalnum, line.text))


def _legend(patches: dict[Mark, Line], drawing: Drawing) -> dict[Mark, Line]:
    """Keys are alike in size and differ in colour, as a status's dots do not. One that is off is struck or grey."""
    found = {}
    for mark, line in patches.items():
        group = [other for other in patches if abs(other.box.height - mark.box.height) <= 3]
        colours = [tuple(round(part / 12) for part in other.colour) for other in group if not _is_grey(other.colour)]
        if len(group) > 1 and len(set(colours)) == len(colours):
            found[mark._replace(is_on=False if line.is_struck else _is_shown(mark, line, drawing))] = line
    return found


def _is_shown(key: Mark, caption: Line, drawing: Drawing) -> bool | None:
    """A grey key beside a dark caption may just be that of a grey series."""
    if not _is_grey(key.colour):
        return True
    paper = drawing.colour_around(caption.box)
    is_faded = contrast(drawing.crop(caption.box), paper).max() < contrast(np.array(key.colour), paper) + _PLAIN / 2
    return False if is_faded and contrast(np.array(key.colour), paper) < 100 else None


def _is_grey(colour: Sequence[float]) -> bool:
    return colorsys.rgb_to_hsv(*colour)[1] < 0.1

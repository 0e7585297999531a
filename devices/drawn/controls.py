"""Turn a picture into elements: texts, buttons, fields, boxes to tick, cells and icons."""

import re
from collections.abc import Sequence

import numpy as np
from PIL.Image import Image

from anyscreen.devices.drawn import tables
from anyscreen.devices.drawn.fields import fields_in
from anyscreen.devices.drawn.lines import Line, lines_in, lone_letters
from anyscreen.devices.drawn.marks import Mark, captioned, marks_in
from anyscreen.devices.drawn.shapes import Drawing, around, encloses, grown, level, moved, touch
from anyscreen.devices.ocr import OCR
from anyscreen.devices.screen import Box, Element, Role

_MOST_LOOSE = 80  # with more blobs than this left over, they are a picture's parts, and no icons
_SENTENCE = re.compile(r"\w\S* .*\w.*(\?|!|(?<!\.)\.)$")
_MOST_BESIDE = 3  # more texts side by side are a bar, and not one row


def read_controls(picture: Image, region: Box) -> list[Element]:
    """What is drawn in a region of the picture, in reading order."""
    drawing = Drawing(np.asarray(picture.crop(region)))
    marks = marks_in(drawing)
    lines = lines_in(drawing, [mark.box for mark in marks])
    letters, icons = _loose(drawing, lines, marks)
    lines += letters
    found: list[Element] = []
    if lattice := tables.ruled(drawing.plates, [_text(line) for line in lines]):
        inside = [line for line in lines if lattice.box.contains(line.box.center)]
        lines = [line for line in lines if line not in inside]
        ticks = [mark for mark in marks if mark.kind and lattice.box.contains(mark.box.center)]
        marks = [mark for mark in marks if mark not in ticks]
        things = [*(_text_or_button(line, inside, drawing, lattice) for line in _outside(inside, ticks))]
        found = tables.cells_of(lattice, [*things, *(mark.element() for mark in ticks), *icons], 0)
        icons = [icon for icon in icons if not lattice.box.contains(icon.box.center)]
    plates = [plate for plate in drawing.plates if not (lattice and touch(plate, lattice.box))]
    found += _unruled(drawing, lines, marks, plates, icons)
    ordered = (element for line in tables.in_lines(found) for element in line)
    return [element.model_copy(update={"box": moved(element.box, region.x0, region.y0)}) for element in ordered]


def _unruled(
    drawing: Drawing, lines: list[Line], marks: list[Mark], plates: list[Box], icons: list[Element]
) -> list[Element]:
    texts = {line: _text_or_button(line, lines, drawing) for line in lines}
    captions = captioned(marks, [line for line in lines if texts[line].role is Role.TEXT], drawing)
    taken = {mark.box for mark in captions}
    bare = [mark for mark in marks if mark.kind and mark.box not in taken]
    bare = [mark for mark in bare if mark.kind == "switch" or not any(_is_a_key(mark, line) for line in lines)]
    lines = [line for line in _outside(lines, [*captions, *bare]) if line not in captions.values()]
    buttons = [texts[line].box for line in lines if texts[line].role is Role.BUTTON]
    plain = [line for line in lines if texts[line].role is Role.TEXT]
    fields, used = fields_in(drawing, plates, plain, [*buttons, *(mark.box for mark in [*captions, *bare])])
    things = [*(texts[line] for line in lines if line not in used), *(mark.element() for mark in bare)]
    things += [icon for icon in icons if not any(touch(icon.box, field.box) for field in fields)]
    things += [mark.element(line.text) for mark, line in captions.items()]
    found = fields
    for number, lattice in enumerate(list(tables.aligned(things)), 1):
        found += tables.cells_of(lattice, things, number)
        placed = {thing for held in lattice.sort(things).values() for thing in held}
        things = [thing for thing in things if thing not in placed]
    things = _with_far_captions(things)
    return _with_questions_afloat([*found, *(_in_its_row(thing, things) for thing in things)], drawing)


def _is_a_key(mark: Mark, line: Line) -> bool:
    """As of a keypad, which is square too."""
    return line.text.isdigit() and encloses(mark.box, line.box)


def _with_far_captions(things: list[Element]) -> list[Element]:
    """A mark that no text follows is named by the only text of its row. With none, it is just an icon."""
    found = []
    for line in tables.in_lines(things):
        is_bare = [e.role in {Role.CHECKBOX, Role.TOGGLE} and not e.label for e in line]
        if is_bare == [False, True] and line[0].role is Role.TEXT and line[1].box.height < 3 * line[0].box.height:
            found.append(line[1].model_copy(update={"label": line[0].label}))
        else:
            found += [_icon(e.box) if bare else e for e, bare in zip(line, is_bare, strict=True)]
    return found


def _loose(drawing: Drawing, lines: Sequence[Line], marks: Sequence[Mark]) -> tuple[list[Line], list[Element]]:
    """The blobs that are no part of a line or a mark: letters and digits that stand alone, and icons."""
    taken = [grown(line.box, 1) for line in lines] + [mark.box for mark in marks if mark.box.height < 30]
    blobs = [blob.box for blob in drawing.blobs if not any(touch(blob.box, box) for box in taken)]
    blobs = [box for box in blobs if not any(mark.box == box for mark in marks)]
    joined: list[Box] = []
    for box in blobs if len(blobs) <= _MOST_LOOSE else ():
        near = [other for other in joined if touch(grown(box, 3), other)]
        joined = [*(other for other in joined if other not in near), around(box, *near)]
    read = {box: lone_letters(drawing, box) for box in joined if box.height <= 60 and box.width > 2}
    icons = [box for box, line in read.items() if not line and box.height >= 10 and 0.5 < box.width / box.height < 2]
    icons = [box for box in icons if not any(encloses(mark.box, box) for mark in marks)]
    return list(filter(None, read.values())), [_icon(box) for box in icons]


def _outside(lines: Sequence[Line], marks: Sequence[Mark]) -> list[Line]:
    """A tick may be read as a letter."""
    return [line for line in lines if not any(encloses(grown(mark.box, 2), line.box) for mark in marks)]


def _text(line: Line) -> Element:
    """Any text may be a control. A sentence is taken for a message, which the guard and the verifier listen to."""
    is_message = bool(_SENTENCE.search(line.text))
    return Element(role=Role.TEXT, label=line.text, box=grown(line.box, 2), tappable=not is_message, native_role=OCR)


def _icon(box: Box) -> Element:
    return Element(role=Role.ICON, box=grown(box, 3), tappable=True, hint="icon", native_role=OCR)


def _text_or_button(
    line: Line, lines: Sequence[Line], drawing: Drawing, lattice: tables.Lattice | None = None
) -> Element:
    """A button is a plate with one line in its middle. In a ruled table it is lower than its row."""
    text, plate = _text(line), drawing.plate_around(line.box)
    if not plate or plate.height > 6 * line.box.height or not (text.tappable or line.text.endswith("!")):
        return text
    is_centred = abs(plate.center.x - line.box.center.x) < max(0.08 * plate.width, 4) and level(plate, line.box)
    is_alone = not any(other != line and plate.contains(other.box.center) for other in lines)
    is_a_cell = lattice and any(abs(plate.y0 - top) + abs(plate.y1 - bottom) < 7 for top, bottom in lattice.rows)
    if not (is_centred and is_alone) or is_a_cell:
        return text
    return text.model_copy(update={"role": Role.BUTTON, "kind": "button", "box": grown(plate, 1), "tappable": True})


def _in_its_row(thing: Element, things: Sequence[Element]) -> Element:
    beside = [e.label for e in things if e is not thing and e.role is Role.TEXT and level(e.box, thing.box)]
    is_a_row = len(beside) < _MOST_BESIDE or thing.role is not Role.TEXT
    return thing.model_copy(update={"context": " · ".join(beside)[:200]}) if beside and is_a_row else thing


def _with_questions_afloat(elements: list[Element], drawing: Drawing) -> list[Element]:
    """A panel that holds a question and a button is a dialog."""
    for question in (e for e in elements if e.label.endswith("?") and not e.tappable):
        panel = drawing.plate_around(question.box)
        if panel and panel.area < 0.6 * drawing.edges.size:
            inside = [e for e in elements if encloses(grown(panel, 3), e.box)]
            if any(e.tappable for e in inside):
                afloat = {e: e.model_copy(update={"state": e.state | {"floating"}, "context": ""}) for e in inside}
                return [afloat.get(e, e) for e in elements]
    return elements

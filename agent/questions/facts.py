"""The values that stand alone on a screen: in a field, by a caption, or within a sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content
from anyscreen.agent.questions.entries import SHAPES, Entry, entry_of, shape_of, text_of
from anyscreen.agent.questions.paging import RANGE
from anyscreen.agent.questions.senses import is_attribute
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.devices.screen import Element, Role, Screen

_SPAN = re.compile("|".join(rf"(?<![\w.:/-])(?:{pattern})(?![\w@]|[.:/-]\w)" for pattern in SHAPES.values()))
_SENTENCE_END = re.compile(r"(?<![A-Z])(?<![DM]r)(?<![ap]\.m)[.!?] +(?=[A-Z\"“])|\n+| [·|•] ")
SPAN_MARK = "…"
"""Where a span stands in its caption, which is the words around it."""
_JOINT = re.compile(r"[,;]| (?:and|but|or|while) ")
_OF_A_PAGER = re.compile(r"(?i)(/|per) page\b|\bprev(ious)? \d|\bpage \d+ ?(of|/) ?\d|^Powered by|©")
_CAPTIONED = re.compile(r"([^\W\d][^:]{0,40}): +(\S.*)")
_WORDS_OF_A_CAPTION, _WORDS_OF_AN_ANSWER, _WORDS_BESIDE = 6, 12, 3
_FIGURES = {"number", "money"}


class Fact(NamedTuple):
    source: str
    """`labelled`, `beside` where only the layout makes the caption one, `span` of a sentence, or `sentence`."""
    caption: str
    entry: Entry
    sentence: str = ""
    around: tuple[str, ...] = ()
    """Its paragraph, card and section."""
    rest: str = ""
    """The parts of its sentence that speak of other values."""


def facts_on(screen: Screen, sheets: Sequence[Sheet]) -> Iterator[Fact]:
    rows = {
        id(element): (sheet, row)
        for sheet in sheets
        for row in sheet.rows
        for entry in row.values()
        for element in entry.elements
    }

    lines: dict[object, list[str]] = {}
    for element in screen.elements:
        if element.cell and not element.text.endswith(":"):
            lines.setdefault(element.cell[:2], []).append(element.text)

    def around(element: Element) -> tuple[str, ...]:
        if id(element) in rows:
            return tuple(entry.text for entry in rows[id(element)][1].values())
        return element.section, element.context, *lines.get(element.cell[:2] if element.cell else None, ())

    def is_of_a_record(element: Element) -> bool:
        sheet = rows[id(element)][0] if id(element) in rows else None
        return bool(sheet and sheet.is_table and (len(sheet.headers) > 2 or all(sheet.headers.values())))

    elements = [e for e in screen.elements if e.role not in {Role.CONTAINER, Role.DIALOG}]
    loose = [e for e in elements if not is_of_a_record(e) and not (e.cell and e.cell.is_header and e.tappable)]
    for at, element in enumerate(loose):
        for source, caption, entry in _captioned(element, loose[max(at - 1, 0) : at], loose[at + 1 : at + 9]):
            if not _OF_A_PAGER.search(caption):
                yield Fact(source, caption.rstrip(": *"), entry, around=around(element))
    for line in _paragraphs([e for e in elements if not (e.cell and e.cell.is_header)]):
        text = " ".join(map(text_of, line))
        if not is_of_a_record(line[0]) or len(text.split()) > _WORDS_OF_A_CAPTION:
            label = (line[0].label,) if line[0].is_field else ()
            for sentence in _SENTENCE_END.split(text):
                for source, caption, said, part in _within(sentence.strip(), is_a_title=line[0].kind == "heading"):
                    rest = sentence.replace(part, " ") if source == "span" else ""
                    yield Fact(source, caption, Entry(said, tuple(line)), part, (text, *label, *around(line[0])), rest)


def _captioned(element: Element, before: list[Element], after: list[Element]) -> Iterator[tuple[str, str, Entry]]:
    if controls.is_field(element) or controls.is_switch(element):
        if element.label and not controls.is_search(element) and "password" not in element.state:
            yield "labelled", element.label, entry_of([element])
        return
    text = element.text
    if not _may_be_a_caption(element):
        return
    if (cell := element.cell) and not cell.is_header and cell.has_next and not (after and after[0].cell == cell):
        value = [e for e in after if e.cell and e.cell[:3] == (*cell[:2], cell.column + 1)]
        is_a_caption = text.endswith(":") or cell.column % 2 == 0 or text == element.row_header
        is_a_menu = element.tappable and all(e.tappable for e in value)
        if is_a_caption and not (is_a_menu or _compares([e for e in after if e.cell and e.cell[:2] == cell[:2]])):
            yield "labelled", text, entry_of([] if value and value[0].text.endswith(":") else value)
        return
    if before and shape_of(before[0].text) in _FIGURES and _is_under(element, before[0], centred=True):
        yield "labelled" if element.context == before[0].text else "beside", text, entry_of(before)
    elif not element.tappable and after and not after[0].text.endswith(":"):
        yield from _laid_out(element, after)


def _compares(rest_of_row: list[Element]) -> bool:
    """A table that sets records side by side has a value of each after one caption."""
    plain = [e for e in rest_of_row if e.text and not (e.tappable or e.text.endswith(":"))]
    if len(plain) < 2 or plain[0].cell == plain[1].cell or plain[0].text == plain[1].text:
        return False
    (shape, *others), lengths = {shape_of(e.text) for e in plain[:2]}, {len(e.text.split()) for e in plain[:2]}
    return not others and (shape not in {"text", "name"} or (len(rest_of_row) == 2 and len(lengths) == 1))


def _laid_out(caption: Element, after: list[Element]) -> Iterator[tuple[str, str, Entry]]:
    """The value on the caption's line, or else the one under it."""
    text, first = caption.text, after[0]
    under = [element for element in after if _is_under(element, caption)][:1]
    is_next_caption = all(map(is_attribute, content(first.text))) or any(_is_under(e, first) for e in after[1:2])
    is_plain = shape_of(first.text) in {"text", "name"} and not first.is_field
    if _is_on_line(caption, first) and first.box.x0 >= caption.box.x1 - 2:
        is_marked = text.endswith(":") or caption.context == first.label
        if is_marked or not (is_plain and (under or is_next_caption)):
            more = takewhile(lambda pair: all(e.tappable for e in pair) and _adjoins(*pair), pairwise(after))
            yield "labelled" if is_marked else "beside", text, entry_of([first, *(e for _, e in more)])
            return
    if under:
        is_sure = text.endswith(":") or caption.context == under[0].label or under[0].is_field
        yield "labelled" if is_sure else "beside", text, entry_of(under)


def _may_be_a_caption(element: Element) -> bool:
    text = element.text
    is_short = len(text.split()) <= _WORDS_OF_A_CAPTION and not text.endswith((".", "!")) and ": " not in text
    return (
        is_short
        and element.role not in {Role.ICON, Role.PICTURE}
        and shape_of(text) in {"text", "name"}
        and any(map(str.isalpha, text))
    )


def _is_on_line(one: Element, other: Element) -> bool:
    return min(one.box.y1, other.box.y1) - max(one.box.y0, other.box.y0) > 0.4 * min(one.box.height, other.box.height)


def _adjoins(one: Element, other: Element) -> bool:
    return _is_on_line(one, other) and other.box.x0 - one.box.x1 < 12 and one.cell == other.cell


def _is_under(lower: Element, upper: Element, *, centred: bool = False) -> bool:
    is_in_line = abs(lower.box.x0 - upper.box.x0) < 6 or abs(lower.box.center.x - upper.box.center.x) < 6
    return is_in_line and -4 <= lower.box.y0 - upper.box.y1 < (0.8 if centred else 1.8) * upper.box.height


def _paragraphs(elements: list[Element]) -> Iterator[list[Element]]:
    """Texts, each with the links and the marked words that run on in it. Links alone make none."""
    line: list[Element] = []
    for element in elements:
        is_worded = element.role not in {Role.ICON, Role.PICTURE} and not controls.is_switch(element)
        if line and not (is_worded and all(map(_runs_on, (line[-1], element))) and _adjoins(line[-1], element)):
            yield from [line] * _is_prose(line)
            line = []
        line += [element] * is_worded
    yield from [line] * _is_prose(line)


def _runs_on(element: Element) -> bool:
    is_a_page_number = element.text.isdecimal() and (element.tappable or len(element.text) == 1)
    return not (
        element.is_field
        or element.kind in {"button", "tab"}
        or is_a_page_number
        or element.text in {"›", "»", ">", "/"}
    )


def _is_prose(line: list[Element]) -> bool:
    return any(
        not e.tappable
        or len(text_of(e).split()) > 4
        or shape_of(e.text) == "file"
        or (e.is_field and e.value.endswith("."))
        for e in line
    )


def _within(sentence: str, *, is_a_title: bool) -> Iterator[tuple[str, str, str, str]]:
    """Each value's source, caption and text, and the part of the sentence that speaks of it."""
    if RANGE.search(sentence) or _OF_A_PAGER.search(sentence) or not sentence:
        return
    pair = _CAPTIONED.fullmatch(sentence)
    if pair and len(pair[1].split()) <= _WORDS_OF_A_CAPTION and ": " not in pair[2] and not is_a_title:
        yield "labelled", pair[1], pair[2], sentence
        if shape_of(pair[2]) != "text":
            return
    else:
        for part in re.split(r"[,;] ", sentence) if len(sentence.split()) > _WORDS_OF_AN_ANSWER else [sentence]:
            if 2 < len(part.split()) <= _WORDS_OF_AN_ANSWER:
                yield "sentence", "", part, part
    spans = [span for span in _SPAN.finditer(sentence) if span.start() or not span[0].isalpha()]
    for span in spans:
        start, end = _own_part(span, spans)
        before, after = sentence[start : span.start()].split(), sentence[span.end() : end].split()
        caption = " ".join([*before[-_WORDS_BESIDE:], SPAN_MARK, *after[: _WORDS_BESIDE - 1]])
        yield "span", caption, span[0], sentence[start:end]


def _own_part(span: re.Match[str], spans: list[re.Match[str]]) -> tuple[int, int]:
    """In `adults pay 28 and juniors 12`, each figure has only its own side of the `and`."""
    start, end = 0, len(span.string)
    for other in spans:
        if other is not span and (shape_of(other[0]) in _FIGURES) == (shape_of(span[0]) in _FIGURES):
            first, second = sorted((span, other), key=re.Match.start)
            if joint := _JOINT.search(span.string, first.end(), second.start()):
                start, end = (start, min(end, joint.start())) if first is span else (max(start, joint.end()), end)
    return start, end

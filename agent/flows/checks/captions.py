"""Find the value that goes with a label: in a field, after the words, in the label's row or under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from anyscreen.agent.flows.checks.matching import has_switch, takes_text
from anyscreen.agent.flows.checks.visibility import in_sight
from anyscreen.devices.screen import SELECTED, Element, Role, Screen
from anyscreen.devices.text.numbers import names_currency
from anyscreen.policy.replay.words import bare

_FIGURE = re.compile(r"[^\w]*(?:[A-Z]{1,3}\W*)?\d[\d\W]*[^\W\d]{0,3}\W*")


class NotShownError(Exception):
    """The value is not on the screen, or not yet."""


class NoValueError(NotShownError):
    """There is no such value at all, as against one that is unclear."""


@dataclass(frozen=True)
class Value:
    text: str
    element: Element
    """The element that shows it."""
    figure: str | None = None
    """What to read a number from, where that is not the text."""


def own_value(element: Element) -> Value:
    if has_switch(element):
        return Value("true" if "checked" in element.state else "false", element)
    return Value(element.value if element.value or takes_text(element) else _current_text(element), element)


def value_labelled(label: str, screen: Screen, near: str | None = None) -> Value:
    """Take the surest way of reading that finds anything. It must find just one value."""
    elements = [e for e in in_sight(screen) if e.role not in {Role.CONTAINER, Role.DIALOG} and _says_something(e)]
    for values in _readings(label, elements):
        found = [value for value in values if not near or value.element.is_near(near)]
        found = [value for value in found if "covered" not in value.element.state] or found
        texts = list(dict.fromkeys(value.text for value in found))
        if len(texts) > 1:
            listed = ", ".join(f'"{text[:40]}"' for text in texts[:3])
            fix = "Say which with `near` or `element` in a flow, or read them all into a list in Python."
            raise NotShownError(f'Several values are labelled "{label}", such as {listed}. {fix}')
        if found and not (found[0].text or takes_text(found[0].element)):
            raise NoValueError(f'The value labelled "{label}" is empty.')
        if found:
            return found[0]
    raise NoValueError(f'No value is labelled "{label}"' + (f' near "{near}".' if near else "."))


def column_under(header: Element, elements: list[Element]) -> list[Element]:
    """What the cells of a table's column hold."""
    assert header.cell
    place = header.cell.table, header.cell.column
    return [
        e
        for e in elements
        if e.cell and (e.cell.table, e.cell.column) == place and e.cell.row > header.cell.row and not e.cell.is_header
    ]


def _current_text(element: Element) -> str:
    """Its text less an old price, with plain spaces."""
    return re.sub(r"[\xa0\u2009\u202f]", " ", element.unstruck or element.text)


def _says_something(element: Element) -> bool:
    if element.native_role == SELECTED:
        return False
    return element.unstruck != "" and bool(element.text or element.value or takes_text(element) or has_switch(element))


def _readings(label: str, elements: list[Element]) -> Iterator[list[Value]]:
    """The values that each way of reading finds, the surest way first."""
    words = r"\s+".join(map(re.escape, label.rstrip(": ").split()))
    places = [n for n, e in enumerate(elements) if bare(label) in (bare(e.label), bare(_current_text(e)))]
    named = [elements[place] for place in places]
    yield [own_value(e) for e in named if e.value or takes_text(e) or has_switch(e)]
    yield list(_following(rf"\W*{words}\s*[:=#·]\s*(.+)", elements))
    captions = [place for place in places if not elements[place].tappable or elements[place].cell]
    headers = [place for place in captions if _heads_column(elements[place], elements)]
    yield [value for place in captions if place not in headers for value in _in_row(place, elements)]
    yield [own_value(e) for place in headers for e in _first_of_each_cell(column_under(elements[place], elements))]
    yield [value for place in captions if place not in headers for value in _under(place, elements)]
    controls = [place for place in places if place not in captions]
    yield [value for place in controls for value in _in_row(place, elements) or _under(place, elements)]
    for lead in (r"\W*", r".*\W"):
        yield list(_following(rf"{lead}{words}(?:\s*[:=#]\s*|\s+is\s+|\s+(?=(?:[-−–] ?)?\S*\d))(.+)", elements))


def _following(pattern: str, elements: list[Element]) -> Iterator[Value]:
    for element in elements:
        text = _current_text(element)
        if len(text) <= 1000 and (found := re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL)):
            value, lead = found[1].strip(), text[: found.start(1)].rstrip()
            figure = None
            if value.startswith(("(", "- ", "– ")) and not lead.endswith((":", "=", "·")):
                count = re.fullmatch(r"\((\d+(?:[,. ]\d{3})*)\)", value)  # as in `Reviews (12)`
                figure = count[1] if count else text
            yield Value(value, element, figure)


def _heads_column(caption: Element, elements: list[Element]) -> bool:
    """By the markup or, in a table with none, as a word among words in the first row, with figures below."""
    if not (cell := caption.cell) or not (cell.is_header or cell.row == 0):
        return False
    row = [e for e in elements if e.cell and e.cell[:2] == cell[:2]]
    below = [e for e in elements if e.cell and e.cell.table == cell.table and e.cell.row > cell.row]
    if any(_is_figure(e) or takes_text(e) for e in row) or not below:
        return False
    figures = {e.cell.column for e in below if e.cell and e.cell.row == cell.row + 1 and _is_figure(e)}
    return cell.is_header or (len(row) > 1 and cell.column in figures) or (len(row) > 2 and len(figures) > 1)


def _first_of_each_cell(elements: list[Element]) -> list[Element]:
    return list({element.cell: element for element in reversed(elements)}.values())[::-1]


def _in_row(place: int, elements: list[Element]) -> list[Value]:
    caption, later = elements[place], elements[place + 1 :]
    if _fills_cell(place, elements):
        return _in_table_row(caption, elements, later)
    line = list(takewhile(lambda e: _on_one_line(caption, e), later))
    if not line or _is_caption(line[0]) or (not _is_figure(line[0]) and _tops_figures(caption, line[0], later)):
        return []
    others = takewhile(lambda e: _is_figure(e) and not e.text.startswith("("), line[1:] if _is_figure(line[0]) else [])
    return [own_value(e) for e in (line[0], *others)]


def _in_table_row(caption: Element, elements: list[Element], later: list[Element]) -> list[Value]:
    """The next cell's value. Of several under headers, the one whose column has the row's name, or else them all."""
    cell = caption.cell
    assert cell
    table = [e for e in elements if e.cell and e.cell.table == cell.table]
    row = _first_of_each_cell([e for e in later if e.cell and e.cell[:2] == cell[:2]])
    row = [e for e in row if not e.tappable or e.value or has_switch(e)] or row
    if row and any(e.cell and e.cell.is_header and e.cell.row < cell.row for e in table):
        return [own_value(e) for e in [e for e in row if bare(e.section) == bare(caption.label)] or row]
    if figures := list(takewhile(_is_figure, row)):
        return [own_value(e) for e in figures]
    if row and not _is_caption(row[0]):
        return [own_value(row[0])]
    return [Value("", caption)] if cell.has_next or row else []


def _under(place: int, elements: list[Element]) -> list[Value]:
    """The next text if it is just under the caption, or else the first that is. A tile has its figure on top."""
    caption, earlier, later = elements[place], elements[max(place - 1, 0) : place], elements[place + 1 :]
    if on_top := [e for e in earlier if _is_figure(e) and caption.context == e.label]:
        return [own_value(on_top[0])]
    box = caption.box
    following = [e for e in later[:1] if 0 <= e.box.y0 - box.center.y < 4 * box.height]
    heading = [e for e in later[:1] if e.section == caption.label and e.box.y0 >= box.center.y]
    value = next(iter(following or heading), None) or _just_under(caption, later)
    if value is None:
        return []
    if not _is_figure(value) and _begins_row(value, caption, later):
        return [Value("", caption)]
    if any(_on_one_line(caption, e) for e in earlier) and not _in_line_with(caption, value):
        value = _just_under(caption, later) or value  # the last of a line of headers is followed by the first value
    return [own_value(value)]


def _begins_row(element: Element, caption: Element, later: list[Element]) -> bool:
    """Whether the text under a caption is the next caption, which leaves the first with no value."""
    if caption.native_role == "heading":
        return element.native_role == "heading" and abs(element.box.height - caption.box.height) < 2
    if _is_caption(element) or (caption.label.endswith(":") and re.match(r"[^\W\d][\w ]{0,30}: \S", element.text)):
        return True
    beside = next(iter(later[later.index(element) + 1 :]), None)
    if not beside or not _on_one_line(element, beside) or (beside.tappable and not takes_text(beside)):
        return False
    is_value = beside.box.x0 - element.box.x1 > element.box.height or names_currency(beside.text)  # and not a badge
    return is_value and not any(_on_one_line(caption, e) for e in later) and _in_line_with(caption, element)


def _tops_figures(caption: Element, neighbour: Element, later: list[Element]) -> bool:
    """Whether two words side by side are headers, or the titles of two tiles, with the caption's figure under it."""
    own, other = _just_under(caption, later), _just_under(neighbour, later)
    return bool(own and other and own is not other and _is_figure(own))


def _just_under(caption: Element, later: list[Element]) -> Element | None:
    box = caption.box
    return next((e for e in later if _in_line_with(caption, e) and -2 <= e.box.y0 - box.y1 < 2 * box.height), None)


def _fills_cell(place: int, elements: list[Element]) -> bool:
    cell, neighbours = elements[place].cell, elements[place + 1 : place + 2]
    return bool(cell) and not any(e.cell == cell and re.search(r"\w", e.text + e.value) for e in neighbours)


def _on_one_line(one: Element, other: Element) -> bool:
    shared = min(one.box.y1, other.box.y1) - max(one.box.y0, other.box.y0)
    return shared > 0.3 * min(one.box.height, other.box.height)


def _in_line_with(upper: Element, lower: Element) -> bool:
    return lower.box.x0 < upper.box.x1 and lower.box.x1 > upper.box.x0


def _is_figure(element: Element) -> bool:
    return not element.tappable and len(element.text) < 40 and bool(_FIGURE.fullmatch(_current_text(element)))


def _is_caption(element: Element) -> bool:
    return element.text.endswith(":") and len(element.text) < 40 and not takes_text(element)

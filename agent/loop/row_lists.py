"""Recognise a list in a capture, by nothing but the likeness of its rows."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from anyscreen.devices.screen import Element, Role, Screen

MIN_ROWS = 3
_MIN_SORTED = 5  # fewer rows may be in order by chance
_WIDEST_GAP = 3  # times the usual gap between two rows
_ALIGNED = 4  # pixels
_NOT_OF_ROWS = {Role.CONTAINER, Role.DIALOG, Role.TEXT_FIELD, Role.SLIDER, Role.TAB_BAR}


@dataclass(frozen=True)
class Column:
    """The same part of each row of a list, in order."""

    elements: tuple[Element, ...]

    @property
    def shape(self) -> object:
        """What stays the same when the list shows other rows."""
        return _shape(self.elements[0])

    @property
    def height(self) -> float:
        return self.elements[-1].box.y1 - self.elements[0].box.y0

    @property
    def repeats_a_control(self) -> bool:
        return self.elements[0].tappable and len({element.label for element in self.elements}) == 1

    def has_row_of(self, element: Element) -> bool:
        return any(on_one_line(element, own) for own in self.elements)

    def side_of(self, name: str) -> int | None:
        """Whether the name sorts before these rows (-1), among them (0) or after them (1). None if that is unknown."""
        labels = [element.label for element in self.elements]
        if len(labels) < _MIN_SORTED or any(_pattern(label) != _pattern(name) for label in labels):
            return None
        keys, wanted = [_sort_key(label) for label in labels], _sort_key(name)
        if keys[0] == keys[-1] or keys not in (sorted(keys), sorted(keys, reverse=True)):
            return None
        side = (wanted > max(keys)) - (wanted < min(keys))
        return side if keys[0] < keys[-1] else -side


def columns_of(screen: Screen) -> list[Column]:
    """Like elements that stand one under another, and controls that every card of a grid repeats. Longest first."""
    aligned: defaultdict[object, list[Element]] = defaultdict(list)
    repeated: defaultdict[str, list[Element]] = defaultdict(list)
    for element in screen.elements:
        if "covered" in element.state or element.role in _NOT_OF_ROWS or (element.cell and element.cell.is_header):
            continue
        if element.label and not element.label.isdigit() and element.tappable:
            repeated[element.label].append(element)
        if element.label:
            aligned[_shape(element)].append(element)
    runs = [run for group in aligned.values() for run in _even_runs(group)]
    runs += [group for group in repeated.values() if len({_shape(element) for element in group}) > 1]
    return [Column(tuple(run)) for run in sorted(runs, key=len, reverse=True) if len(run) >= MIN_ROWS]


def on_one_line(one: Element, other: Element) -> bool:
    return one.box.y0 <= other.box.center.y <= one.box.y1 or other.box.y0 <= one.box.center.y <= other.box.y1


def _shape(element: Element) -> object:
    return element.role, element.native_role, element.box.x0 // _ALIGNED


def _even_runs(group: list[Element]) -> list[list[Element]]:
    group = sorted(group, key=lambda element: element.box.y0)  # a virtual list may draw its rows in any order
    gaps = [below.box.y0 - above.box.y0 for above, below in pairwise(group)]
    runs, widest = [group[:1]], _WIDEST_GAP * median(gaps or [0])
    for element, gap in zip(group[1:], gaps, strict=True):
        if gap > widest:
            runs.append([])
        if gap:
            runs[-1].append(element)
    return runs


def _pattern(text: str) -> str:
    """`Order 7` and `Order 12` have the same, and so have all texts without a number."""
    return re.sub(r"\d+", "#", text.casefold()) if re.search(r"\d", text) else ""


def _sort_key(text: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), text.casefold())

"""A whole screen in few words: a line for each of its lines or rows, with nothing said twice and every cut marked."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.devices.text.values import plain
from anyscreen.policy.vlm.chat.element_text import choices_of, cut, element_text, short_address, words_of

MAX_CHARACTERS = 14_000
_MAX_IN_A_LINE = 40
_MAX_EMPTY_CELLS = 30
_RARE = 12  # lines. A word of the task that more of them have singles none out
_GAP_LENGTH = 30
_SEPARATORS = re.compile(r"[\s|·•(),.:;/»›\[\]]*")
_IN_VIEW, _OUT_OF_VIEW, _COVERED, _IN_FRONT = "in view", "out of view", "covered", "in front"


class _Line(NamedTuple):
    indexes: tuple[int, ...]
    text: str
    zone: str


class ScreenText:
    def __init__(self, screen: Screen, task: str, limit: int = MAX_CHARACTERS) -> None:
        """Where the screen has more than `limit` characters, the words of `task` help to choose among its lines."""
        self._screen, self._elements, self._words, self._limit = screen, screen.elements, words_of(task), limit

    def text(self) -> str:
        return "\n".join([*self._heading(), *self._with_gaps(self._chosen, range(len(self._lines)))])

    @property
    def listed(self) -> list[int]:
        return [index for at in sorted(self._chosen) for index in self._lines[at].indexes]

    def more(self, index: int) -> str:
        """All of an element that is listed. For one that is not, the lines from there on."""
        whole = element_text(index, self._elements[index], self._screen.location, self._words, whole=True)
        whole = whole if len(whole) <= 4 * self._limit else f"{whole[: 4 * self._limit]}…"
        start = next((at for at, line in enumerate(self._lines) if index in line.indexes), None)
        if start is None or start in self._chosen:
            return whole
        rest, is_cut = range(start, len(self._lines)), "…" in self._lines[start].text
        return "\n".join([*[whole] * is_cut, *self._with_gaps(self._fitting(rest, in_one_piece=True), rest)])

    def having(self, text: str) -> str:
        """The lines that have this text, each between its neighbours. Empty if none has."""
        found = [
            at
            for at, line in enumerate(self._lines)
            if any(plain(text) in plain(self._elements[index].label) for index in line.indexes)
        ]
        around = [near for at in found for near in (at - 1, at + 1, at + 2) if 0 <= near < len(self._lines)]
        shown = self._fitting(dict.fromkeys([*found, *around]))
        return "\n".join(self._with_gaps(shown, range(len(self._lines)))) if found else ""

    def _heading(self) -> list[str]:
        screen = self._screen
        names = [cut(screen.title, 120) * bool(screen.title), cut(screen.location, 300) * bool(screen.location)]
        lines = [" ".join(filter(None, [f"Screen ({screen.platform}):", *names]))]
        if len(screen.tabs) > 1:
            tabs = (
                f"{number} (this one)"
                if tab.in_front
                else f"{number} {cut(tab.title, 60)} {short_address(tab.location, screen.location, 80)}"
                for number, tab in enumerate(screen.tabs, 1)
            )
            lines.append(f"Tabs: {', '.join(tabs)}")
        return lines + [f"Not all of it was captured: {screen.unread}."] * bool(screen.unread)

    def _with_gaps(self, shown: set[int], span: range) -> list[str]:
        lines, zone = [], _IN_VIEW
        for is_shown, run in groupby(span, shown.__contains__):
            together = [self._lines[at] for at in run]
            if not is_shown:
                why = ", behind the dialog" * all(map(self._is_behind_a_dialog, together))
                lines.append(f"… [{together[0].indexes[0]}] to [{together[-1].indexes[-1]}]{why}")
                continue
            for line in together:
                lines += [f"({line.zone})"] * (line.zone != zone) + [line.text]
                zone = line.zone
        return lines

    @cached_property
    def _chosen(self) -> set[int]:
        """What is in view comes first, then what the task names, then the controls, then what is nearest."""
        lines = {at: line for at, line in enumerate(self._lines) if not self._is_behind_a_dialog(line)}
        if sum(len(line.text) + 1 for line in lines.values()) <= self._limit:
            return set(lines)
        said = {at: words_of(" ".join(self._elements[i].label for i in line.indexes)) for at, line in lines.items()}
        counts = Counter(word for words in said.values() for word in words & self._words)
        rare = {word for word, count in counts.items() if count <= _RARE}
        named = {near for at, words in said.items() if words & rare for near in (at, at + 1)}
        in_view = [at for at, line in lines.items() if line.zone in {_IN_VIEW, _IN_FRONT}] or [0]

        def urgency(at: int) -> tuple[int, int]:
            elements = [self._elements[index] for index in lines[at].indexes]
            is_a_title = any(e.kind == "heading" or (e.cell and e.cell.is_header) for e in elements)
            ranks = [lines[at].zone in {_IN_VIEW, _IN_FRONT}, at in named, any(map(self._acts_on_the_page, elements))]
            return [*ranks, is_a_title, True].index(True), abs(at - in_view[len(in_view) // 2])

        return self._fitting(sorted(lines, key=urgency))

    def _fitting(self, order: Iterable[int], *, in_one_piece: bool = False) -> set[int]:
        taken, room = set[int](), self._limit
        for at in order:
            cost = len(self._lines[at].text) + (1 if taken & {at - 1, at + 1} else _GAP_LENGTH)
            if cost <= room or not taken:
                taken.add(at)
                room -= cost
            elif in_one_piece or room < _GAP_LENGTH:
                break
        return taken

    def _acts_on_the_page(self, element: Element) -> bool:
        """A field, a button or a pager's link, and not one of a row's."""
        is_a_link = element.kind == "link" and (bool(element.cell) or len(element.label) > 12)
        return element.tappable and not is_a_link and len(self._twins[_name(element)]) <= 3

    def _is_behind_a_dialog(self, line: _Line) -> bool:
        is_its_own = any("floating" in self._elements[index].state for index in line.indexes)
        return self._has_dialog and (line.zone == _COVERED or (line.zone == _OUT_OF_VIEW and not is_its_own))

    @cached_property
    def _has_dialog(self) -> bool:
        zones = Counter(_zone(element) for element in self._elements if element.tappable)
        return bool(zones[_IN_FRONT] and zones[_COVERED] and not zones[_IN_VIEW])

    @cached_property
    def _twins(self) -> dict[object, list[Element]]:
        twins = defaultdict(list)
        for element in self._elements:
            twins[_name(element)].append(element)
        return twins

    @cached_property
    def _first_with(self) -> dict[tuple[str, ...], int]:
        """For each list of options, the first element that has it."""
        backwards = reversed(list(enumerate(self._elements)))
        return {choices_of(element): index for index, element in backwards if "covered" not in element.state}

    @cached_property
    def _common(self) -> dict[object, set[str]]:
        """For each kind of twin, the texts that all of them are near."""
        return {name: set.intersection(*(set(_around(e)) for e in twins)) for name, twins in self._twins.items()}

    @cached_property
    def _lines(self) -> list[_Line]:
        rows: list[list[int]] = []
        for index, element in enumerate(self._elements):
            if _says_nothing(element, self._elements[index + 1 : index + 2]):
                continue
            if rows and len(rows[-1]) < _MAX_IN_A_LINE and _goes_on(self._elements[rows[-1][-1]], element):
                rows[-1].append(index)
            else:
                rows.append([index])
        return [_Line(tuple(row), self._row_text(row), self._zone_of(row)) for row in rows]

    def _zone_of(self, row: list[int]) -> str:
        zones = {_zone(self._elements[index]) for index in row}
        return next(zone for zone in (_IN_FRONT, _IN_VIEW, _COVERED, _OUT_OF_VIEW) if zone in zones)

    def _row_text(self, row: list[int]) -> str:
        labels = {self._elements[index].label for index in row}
        parts, column = ["#"] * (self._elements[row[0]].kind == "heading"), -1
        for index in row:
            element = self._elements[index]
            if element.cell and element.cell.column != column:
                parts.append("|" * min(max(element.cell.column - column, 1), _MAX_EMPTY_CELLS))
                column = element.cell.column
            first = self._first_with.get(choices_of(element))
            text = element_text(index, element, self._screen.location, self._words, options_of=first)
            parts.append(text + self._which(element, labels))
        return " ".join(parts)

    def _which(self, element: Element, in_its_line: set[str]) -> str:
        """What tells a control from its twins, if its own line does not."""
        twins = self._twins[_name(element)]
        if not element.tappable or len(twins) == 1 or (element.cell and len(in_its_line) > 1):
            return ""
        own = [text for text in _around(element) if text not in self._common[_name(element)]]
        if element.url and element.label and len(twins) <= 3:
            is_same = all(twin.url == element.url for twin in twins)
            return "" if is_same else f" to {short_address(element.url, self._screen.location, 50)}"
        return f" in {cut(own[0], 40, counted=False)}" if own and own[0] not in in_its_line else ""


def _says_nothing(element: Element, following: Sequence[Element]) -> bool:
    """A decoration, a text that nobody can see, or a caption that its field repeats."""
    if element.tappable or element.is_field or element.editable or element.draggable:
        return False
    if element.role is Role.PICTURE:
        return not (element.label or element.native_role == "canvas" or (element.cell and element.hint))
    if element.role is not Role.TEXT or element.cell:
        return False
    is_a_caption = element.kind != "heading" and any(e.is_field and e.label == element.label for e in following)
    return is_a_caption or element.shown == "" or bool(_SEPARATORS.fullmatch(element.label))


def _goes_on(last: Element, element: Element) -> bool:
    """Whether it is in the same row of a table, or further along the same line."""
    if last.cell or element.cell:
        return bool(last.cell and element.cell and last.cell[:2] == element.cell[:2])
    if {last.role, element.role} & {Role.CONTAINER, Role.DIALOG} or _zone(last) != _zone(element):
        return False
    overlap = min(last.box.y1, element.box.y1) - max(last.box.y0, element.box.y0)
    is_level = overlap > max(min(last.box.height, element.box.height) / 2, 0)
    return is_level and element.box.x0 >= last.box.x0 and element.kind != "heading"


def _zone(element: Element) -> str:
    zones = {"covered": _COVERED, "offscreen": _OUT_OF_VIEW, "floating": _IN_FRONT}
    return next((zone for state, zone in zones.items() if state in element.state), _IN_VIEW)


def _name(element: Element) -> object:
    return element.role, element.label or re.sub(r"\d+", "", element.hint)


def _around(element: Element) -> list[str]:
    return [text for text in (*element.context.split(" · "), element.section) if text]

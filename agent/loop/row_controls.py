"""The controls that only show more of a list: its pager, its "load more" and its collapsed nodes.

A control that might do anything else, such as a wizard's Next, is none of them.
"""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from anyscreen.agent.loop.row_lists import Column, columns_of, on_one_line
from anyscreen.agent.meaning import controls
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.devices.text.values import plain

Turn = Literal["next", "previous", "first"]

_TURNS: dict[Turn, str] = {
    "next": r"(go to )?(the )?next( page)?|older( \w+)?|((chevron|arrow)[ _-])?right|[›>→❯▶»]",
    "previous": r"(go to )?(the )?prev(ious)?( page)?|newer( \w+)?|((chevron|arrow)[ _-])?left|[‹<←❮◀«]",
    "first": r"(go to )?(the )?first( page)?|\|<|⇤|⏮",
}
_ARROWS = "›>→❯▶»‹<←❮◀« "
_ARROW_BY_ITS_CLASS = re.compile(r"\b(?:angle|chevron|arrow|caret)[_-](left|right)\b")
_ROW_RANGE = re.compile(r"(\d+ ?(-|–|—|to) ?|showing )\d+ (of|/) (about |more than )?\d")
_PAGE_NUMBER = re.compile(r"\bpage \d|^\W*(prev\w* )?\d+ ?(of|/) ?\d+\b")
_PAGE_IN_ADDRESS = re.compile(r"[?&/](page|p|offset|start|cursor|after)[=/]")
_OF_A_WIZARD = re.compile(r"\b(step|question|stage) \d")
_MORE = re.compile(r"(?:(?:load|show|view|see) (?:\d+ )?(?:more|older|earlier)|more(?= \w))(?: (\w+))?(?: \(.*\))?\W*")
_ROW_NOUNS = {"results", "items", "rows", "entries", "records"}
_CLOSED_NODE = re.compile(r"[▸▹►] ?\w.*|[▸▹]|expand(?! all)( .+)?")
_MENU = re.compile(r"\b(menu|more|actions|options)\b")
_MOST_BETWEEN = 6  # elements between a list and a control of its own
_ROWS_OF_A_PAGE = 5  # with fewer, a bare Previous and Next say too little


@dataclass(frozen=True)
class Pager:
    line: tuple[Element, ...]
    """All that stands on its line, in reading order."""

    def control(self, turn: Turn) -> Element | None:
        """The control that turns the page this way, unless it is disabled."""
        named = [element for element in self.line if _turn_of(element) == turn]
        if named:  # of a single and a double arrow, the inner one turns a single page
            found = named[0 if turn == "next" else -1]
            return None if "disabled" in {*found.state, *found.hint.split()} else found
        numbers = {int(element.label): element for element in self.line if _is_page_number(element)}
        current = next((n for n, e in numbers.items() if "selected" in e.state or not e.tappable), None)
        if current is None:
            return None
        numbered = numbers.get({"next": current + 1, "previous": current - 1, "first": 1}[turn])
        return numbered if numbered and numbered.tappable and numbered is not numbers[current] else None

    def again(self, screen: Screen) -> "Pager | None":
        """This pager on another page, which may have too few rows to be known for a list."""
        labels, place = {element.label for element in self.line}, self.line[-1].box

        def likeness(pager: Pager) -> tuple[int, float]:
            return sum(element.label in labels for element in pager.line), -abs(pager.line[-1].box.y0 - place.y0)

        return max(_pager_lines(screen), key=likeness, default=None)


def pagers(screen: Screen) -> list[Pager]:
    """One for each list that has any."""
    lines = _pager_lines(screen)
    columns = columns_of(screen) if lines else []
    found: dict[Column, Pager] = {}
    for pager in lines:
        control = pager.control("next") or pager.control("previous")
        column = control and _list_beside(control, columns, screen)
        if control and column and _turns_pages(pager, control, column, screen):
            found[column] = pager
    return list(found.values())


def load_more(screen: Screen) -> list[Element]:
    """The controls that add rows to the list beside them."""
    found = []
    for element in screen.elements:
        said = _is_button(element, screen) and "disabled" not in element.state and _MORE.fullmatch(plain(element.label))
        if not said or not (column := _list_beside(element, columns_of(screen), screen)):
            continue
        about = plain(" ".join([screen.title, *(f"{e.label} {e.section}" for e in column.elements)]))
        adds_rows = not said[1] or said[1] in _ROW_NOUNS or said[1].removesuffix("s") in about
        if adds_rows and not _has_form(column, element, screen):
            found.append(element)
    return found


def collapsed_nodes(screen: Screen) -> list[Element]:
    """A tree's closed nodes, and the closed sections and rows of a list. Not menus, and not fields."""
    nodes = [
        element
        for element in screen.elements
        if (element.state & {"collapsed", "expanded"} or _CLOSED_NODE.fullmatch(element.label.casefold()))
        and _is_button(element, screen)
    ]

    def is_of_a_list(node: Element) -> bool:
        if node.kind == "tree_item" or "collapsed" not in node.state:
            return True
        has_sibling = any(other.box.x0 == node.box.x0 and other.box.y0 != node.box.y0 for other in nodes)
        is_menu = node.kind == "menu_item" or _MENU.search(plain(node.label))
        return (has_sibling or node.native_role == "summary") and not is_menu

    return [node for node in nodes if not node.state & {"expanded", "disabled"} and is_of_a_list(node)]


def _is_button(element: Element, screen: Screen) -> bool:
    """One that can be reached, submits nothing by its own account, and leads to no other site."""
    if not controls.is_button(element) or element.is_field or element.native_role == "submit":
        return False
    site = urlsplit(element.url).netloc
    return "covered" not in element.state and (not site or site == urlsplit(screen.location).netloc)


def _turn_of(element: Element) -> Turn | None:
    if not element.tappable and "disabled" not in element.state:
        return None
    label = element.label.casefold().strip()
    if not label and (arrow := _ARROW_BY_ITS_CLASS.search(element.hint)):
        return "next" if arrow[1] == "right" else "previous"
    words = label.strip(_ARROWS) if re.search(r"\w", label) else label
    return next((turn for turn, pattern in _TURNS.items() if re.fullmatch(pattern, words)), None)


def _is_page_number(element: Element) -> bool:
    return element.label.isdecimal() and len(element.label) < 5 and element.cell is None


def _pager_lines(screen: Screen) -> list[Pager]:
    """The lines that have a control with a pager's words, or a link to page 1 or 2."""
    lines: list[Pager] = []
    for element in screen.elements:
        is_numbered = element.label in {"1", "2"} and controls.is_link(element) and element.cell is None
        if not (len(element.label) < 30 and (is_numbered or _turn_of(element)) and _is_button(element, screen)):
            continue
        if not any(element in pager.line for pager in lines):
            line = [e for e in screen.elements if e.role is not Role.CONTAINER and on_one_line(element, e)]
            line = [e for e in line if "covered" not in e.state and e.state & {"offscreen"} <= element.state]
            lines.append(Pager(tuple(e for e in line if not _turn_of(e) or _is_button(e, screen))))
    return lines


def _list_beside(control: Element, columns: list[Column], screen: Screen) -> Column | None:
    """The list that ends just before a control or begins just after it, with no heading and no field between."""
    at = screen.elements.index(control)
    found: list[tuple[bool, int, bool, int, Column]] = []
    for column in columns:
        own = set(column.elements)
        places = [place for place, element in enumerate(screen.elements) if element in own and element != control]
        if len(places) < len(column.elements) - 1 or places[0] < at < places[-1] or _is_in_a_row(control, column):
            continue
        edge = places[-1] if places[-1] < at else places[0]
        between = [
            element
            for element in screen.elements[min(edge, at) + 1 : max(edge, at)]
            if not (element.cell or on_one_line(element, control) or on_one_line(element, screen.elements[edge]))
        ]
        is_parted = any(e.native_role == "heading" or e.role is Role.TEXT_FIELD for e in between)
        if len(between) <= _MOST_BETWEEN and not is_parted:
            found.append((edge > at, len(between), not column.repeats_a_control, len(found), column))
    return min(found)[-1] if found else None


def _is_in_a_row(control: Element, column: Column) -> bool:
    return control in column.elements and sum(e.label == control.label for e in column.elements) > 1


def _turns_pages(pager: Pager, control: Element, column: Column, screen: Screen) -> bool:
    said = plain(" ".join(element.label for element in pager.line))
    around = plain(" ".join(element.label for element in screen.elements if not element.tappable))
    if _OF_A_WIZARD.search(around):
        return bool(_ROW_RANGE.search(said))
    numbers = [element for element in pager.line if _is_page_number(element)]
    if _ROW_RANGE.search(said) or (len(numbers) > 1 and any(number.tappable for number in numbers)):
        return True
    if _has_form(column, control, screen):
        return False
    if "page" in plain(control.label) or _PAGE_NUMBER.search(said) or _PAGE_IN_ADDRESS.search(control.url):
        return True
    if _ROW_RANGE.search(around) or re.search(r"\bpage \d+ ?(of|/) ?\d", around):
        return True
    both_ways = {"next", "previous"} <= set(map(_turn_of, pager.line))
    has_fields = any(e.is_field and not controls.is_search(e) and not e.is_picker for e in screen.elements)
    has_records = column.elements[0].tappable and len(column.elements) >= _ROWS_OF_A_PAGE
    return both_ways and has_records and not has_fields


def _has_form(column: Column, control: Element, screen: Screen) -> bool:
    """Whether the rows are questions, whose answers the control may hand in."""
    places = [screen.elements.index(element) for element in (column.elements[0], column.elements[-1], control)]
    return any(
        (element.is_field and not controls.is_search(element) and not on_one_line(element, control))
        or element.native_role == "radio"
        or (controls.is_switch(element) and not (element.cell or column.repeats_a_control))
        for element in screen.elements[min(places) : max(places)]
    )

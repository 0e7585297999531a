"""What sort of control an element is, and what stands around it."""

import re
from functools import cache
from itertools import takewhile
from typing import TYPE_CHECKING

from anyscreen.agent.meaning.nearest import is_english
from anyscreen.agent.meaning.words import content, spelled, vocabulary
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.devices.text.spans import levels_of

if TYPE_CHECKING:
    from anyscreen.policy.pointer.vision.switches import SwitchReader

_SEARCHING = vocabulary("search searchbox searchbar filter find lookup suche recherche buscar")
_OPTIONS = {"option", "menuitemradio", "menuitemcheckbox"}


def is_switch(element: Element) -> bool:
    return element.role in {Role.CHECKBOX, Role.TOGGLE}


def is_on(element: Element) -> bool | None:
    return True if "checked" in element.state else False if "unchecked" in element.state else None


def is_field(element: Element) -> bool:
    """Whether it holds a value: text, a choice or a position."""
    return element.is_field or element.native_role in {"select", "combobox"}


def is_for_prose(field: Element) -> bool:
    return field.native_role in {"textarea", "editor"} or field.kind in {"rich_text", "code_editor"}


def is_radio(element: Element) -> bool:
    return "radio" in {element.kind, element.native_role}


def is_edited_in_place(element: Element) -> bool:
    """Whether typing into it would change a text that the app shows: a cell or a title."""
    is_text = element.kind in {"cell", "heading"} or (bool(element.column_header) and element.role is Role.TEXT)
    return (element.editable or is_text) and not is_field(element)


def choice_after(caption: Element, option: str, screen: Screen) -> Element | None:
    """The radio button, segment or tree item with this name in the group that the caption heads or is a part of."""
    if caption not in screen.elements:
        return None
    at = screen.elements.index(caption)
    group = list(takewhile(lambda e: _is_a_choice(e) or caption.kind == "tree", screen.elements[at + 1 :]))
    group += takewhile(_is_a_choice, screen.elements[at::-1])
    return next((e for e in group if _is_a_choice(e) and spelled(e.label) == spelled(levels_of(option)[-1])), None)


def _is_a_choice(element: Element) -> bool:
    return is_on(element) is not None or element.kind in {"radio", "option", "tree_item", "tab"}


def is_option(element: Element) -> bool:
    return element.kind == "option" or element.native_role in _OPTIONS


def is_link(element: Element) -> bool:
    return "link" in {element.kind, element.native_role}


def is_button(element: Element) -> bool:
    plain = not (is_field(element) or is_switch(element) or is_option(element) or element.role is Role.TAB_BAR)
    return element.tappable and plain


def is_submit(element: Element) -> bool:
    return element.submits or element.native_role == "submit"


def submit_buttons(field: Element, screen: Screen) -> list[Element]:
    """Those of the web form that it belongs to."""
    return [e for e in screen.elements if e.submits and e.form == field.form and "covered" not in e.state]


def is_search(element: Element) -> bool:
    names = f"{element.label} {open_up(element.hint)} {element.native_role} {element.kind}"
    if element.kind in {"multi_select", "tags"}:
        return False
    is_query = not element.label and "q" in spelled(element.hint)
    return element.role is Role.TEXT_FIELD and (is_query or not _SEARCHING.isdisjoint(content(names)))


def is_usable(element: Element) -> bool:
    return element.tappable and not element.state & {"covered", "disabled"}


def called(element: Element, screen: Screen) -> str:
    """What a person calls it: its label, the choice of a list that has none, or the row that a box selects."""
    return element.row_header if _only_selects(element, screen) else element.label or element.value * element.is_picker


def _only_selects(box: Element, screen: Screen) -> bool:
    """It leads its row and has no name of its own: at most the text of another cell, or what to press."""
    cell = box.cell
    if not (box.role is Role.CHECKBOX and cell and cell.column == 0 and box.row_header) or content(box.column_header):
        return False
    beside = (e.label for e in screen.elements if e.cell and e.cell[:2] == cell[:2] and e.cell.column > 0)
    return box.label in beside or is_wordless(box) or spelled(box.label)[:1] == ("press",)


def is_wordless(element: Element) -> bool:
    return not any(character.isalnum() for character in element.label)


def open_up(identifier: str) -> str:
    """`btnSave_draft` as `btn Save draft`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", identifier.rpartition(":id/")[2])


def focused(screen: Screen) -> Element | None:
    return next((element for element in screen.elements if "focused" in element.state), None)


def again(element: Element, screen: Screen) -> Element | None:
    """The same control on another capture."""
    alike = [other for other in screen.elements if other.role is element.role]
    if same := [other for other in alike if element.ref and screen.platform == "web" and other.ref == element.ref]:
        return same[0]
    named = [other for other in alike if (other.label, other.hint) == (element.label, element.hint)]
    placed = [other for other in alike if other.box == element.box and other.hint == element.hint != ""]
    in_row = [other for other in named if other.context == element.context]
    found = in_row or (named if len(named) == 1 and is_field(element) else placed)
    return min(found, key=lambda other: abs(other.box.y0 - element.box.y0), default=None)


def twins(element: Element, screen: Screen) -> list[Element]:
    """The same control of every row, this one included, in order."""

    def kind(one: Element) -> tuple[object, ...]:
        return one.role, one.label or re.sub(r"\d+", "", one.hint), "floating" in one.state

    own = kind(element)
    return [other for other in screen.elements if other.tappable and other.role is element.role and kind(other) == own]


def has_twins(element: Element, screen: Screen) -> bool:
    return len(twins(element, screen)) > 1


def peers(item: Element, screen: Screen) -> list[Element]:
    """The items of its list, this one included, in order: those like it in one column, or else in one line."""
    alike = [e for e in screen.elements if (e.role, e.kind, e.section) == (item.role, item.kind, item.section)]
    alike = [e for e in alike if abs(e.box.height - item.box.height) <= 2 or e.draggable]
    alike = [e for e in alike if e.draggable == item.draggable and is_wordless(e) == is_wordless(item)]
    column = sorted((e for e in alike if abs(e.box.x0 - item.box.x0) <= 2), key=lambda e: e.box.y0)
    line = sorted((e for e in alike if abs(e.box.y0 - item.box.y0) <= 2), key=lambda e: e.box.x0)
    found = line if len(column) < 2 and item.draggable else column
    return found if item in found else [item]


def own_row(item: Element, screen: Screen) -> list[str]:
    """An item's name and the other texts of its row. The context of a short list has the other items too."""
    others = {e.label for e in peers(item, screen)}
    is_a_name = not is_wordless(item) and (bool(item.cell and not item.tappable) or not has_twins(item, screen))
    texts = [item.row_header, item.label * is_a_name, *(text for text in row_of(item) if text not in others)]
    return list(dict.fromkeys(text for text in texts if any(map(str.isalnum, text))))


def place_in_line(icon: Element, screen: Screen) -> str:
    """Its number among icons of its size that touch in one line, as a rating's stars do."""
    line = [e for e in screen.elements if e.tappable and is_wordless(e) and e.box.y0 == icon.box.y0]
    line = [e for e in line if abs(e.box.width - icon.box.width) <= 2]
    return str(line.index(icon) + 1) if len(line) > 2 and icon in line else ""


def headings(screen: Screen) -> list[str]:
    """What says where one is: the title and the address first."""
    marked = [e.label for e in screen.elements if e.native_role == "heading" or "selected" in e.state]
    top = [e.label for e in screen.elements[:4] if not e.tappable] if screen.platform != "web" else []
    return [screen.title, screen.location.partition("?")[0], *marked, *top]


def row_of(element: Element) -> list[str]:
    texts = [text for text in element.context.split(" · ") if text]
    is_left_out = element.column_header and element.row_header not in {"", element.label, *texts}
    return [element.row_header, *texts] if is_left_out else texts


def is_abroad(screen: Screen) -> bool:
    """Whether most of the screen's words are not English."""
    labels = [element.label for element in screen.elements[:80] if len(spelled(element.label)) < 12]
    return not is_english(" ".join(labels))


def as_a_person_sees(screen: Screen) -> Screen:
    """Leave out the text that nobody can see, and give a state to each switch that only shows one."""
    if any(e.shown == "" and not e.tappable for e in screen.elements):
        screen = screen.model_copy(
            update={"elements": tuple(e for e in screen.elements if e.shown != "" or e.tappable)}
        )
    if not any(e.tappable and is_on(e) is None and (is_switch(e) or not e.label) for e in screen.elements):
        return screen
    read = _switch_reader().read(screen)
    return screen.model_copy(update={"elements": tuple(read.get(e, e) for e in screen.elements)}) if read else screen


@cache
def _switch_reader() -> "SwitchReader":
    from anyscreen.policy.pointer.vision.switches import SwitchReader

    return SwitchReader()

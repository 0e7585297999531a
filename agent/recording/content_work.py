"""The steps that a person spends on what is no field: a menu's command, an edit in place, or a drag."""

import re
from typing import Self

from anyscreen.agent.recording.touches import Touch, found_in, has_words, new_in, share_line
from anyscreen.devices import Action, Drag, Element, Screen, Select, Tap, Type
from anyscreen.devices.actions import Key, point_of, target_of
from anyscreen.devices.screen import Box

_ALIGNED = 12  # pixels
_EDITS = re.compile(r"(?i)\b(edit|rename)\b")


class ContentWork:
    def __init__(self, first: Touch) -> None:
        self.touches = [first]
        self._opened: list[Element] = []

    @classmethod
    def begun_by(cls, touch: Touch) -> Self | None:
        return cls(touch) if touch.action.kind in {"tap", "double_tap", "long_press", "drag"} else None

    def take(self, touch: Touch, *, has_value: bool) -> bool:
        """Add the step if it goes on with this work. `has_value` says whether the steps so far are complete."""
        first, action, element = self.touches[0], touch.action, touch.element
        is_new = element in new_in(touch.screen, first.screen)
        if has_value or first.action.kind == "drag":
            return False
        if first.action.kind == "long_press":
            in_menu = element and is_new and (element.kind == "menu_item" or "floating" in element.state)
            belongs = bool(in_menu) and action.kind in {"tap", "hover"} and self._is_in_menu(touch)
        elif isinstance(action, Key):
            belongs = action.key == "Enter" and isinstance(self.touches[-1].action, Type)
        else:
            belongs = action.kind in {"tap", "type"} and is_new and bool(element and self._edited_by(element))
        if belongs:
            self.touches.append(touch)
        return belongs

    def observe(self, after: Screen) -> None:
        if len(self.touches) == 1:
            self._opened = new_in(after, self.touches[0].screen)

    def is_open(self, screen: Screen) -> bool:
        """Whatever it folds into has closed what it opened."""
        return False

    def folded(self, after: Screen) -> Action | None:
        first = self.touches[0]
        if isinstance(first.action, Drag):
            return _drag_of_item(first.action, first.screen, after)
        return self._command() if first.action.kind == "long_press" else self._edit(after)

    def _is_in_menu(self, touch: Touch) -> bool:
        """A dialog that a long press opens is no menu, and neither is one that follows the menu."""
        shown = [element for element in self._opened if found_in(touch.screen, element)]
        return bool(shown) and not any(element.is_field for element in shown)

    def _command(self) -> Action | None:
        first, last = self.touches[0], self.touches[-1]
        row, item = _row_of(first), last.element
        if not (row and item and isinstance(last.action, Tap) and has_words(item.label)) or row.is_field:
            return None
        if len(self.touches) == 1 or item.state & {"expanded", "collapsed", "disabled"}:
            return None
        if any(touch.element and not touch.element.state & {"expanded", "collapsed"} for touch in self.touches[1:-1]):
            return None
        above = [e.label for e in new_in(last.screen, first.screen) if "expanded" in e.state and e.kind == "menu_item"]
        return Select(target=row, option=" > ".join([*above, item.label]))

    def _edit(self, after: Screen) -> Action | None:
        """Only once the field has gone, and either Enter was pressed or the text shows."""
        typings = [(touch.action, touch.element) for touch in self.touches if isinstance(touch.action, Type)]
        if not typings or not (field := typings[0][1]) or found_in(after, field) or after.platform != "web":
            return None
        typed, edited = typings[-1][0], self._edited_by(field)
        is_kept = typed.submit or isinstance(self.touches[-1].action, Key)
        if edited and (is_kept or any(e.label == typed.text for e in new_in(after, self.touches[-1].screen))):
            return Type(target=edited, text=typed.text)
        return None

    def _edited_by(self, field: Element) -> Element | None:
        """The cell or title whose place a field has taken, if the first step was on it or on its pencil."""
        first, opener = self.touches[0], self.touches[0].element
        if not opener or field.kind not in {"text", "number"} or "password" in field.state:
            return None
        replaced = [
            element
            for element in first.screen.elements
            if not element.is_field and share_line(element.box, field.box) and _share_column(element.box, field.box)
            if (element.kind == "cell" and element == opener) or (element.label and element.label == field.value)
        ]
        is_pencil = not has_words(opener.label) or _EDITS.search(opener.label)
        return next((e for e in replaced if e == opener or (is_pencil and share_line(e.box, opener.box))), None)


def _row_of(touch: Touch) -> Element | None:
    """A click on the blank part of a row is on the words to its left."""
    if (target := target_of(touch.action)) is None or isinstance(target, Element):
        return target
    words = [e for e in touch.screen.elements if has_words(e.label) and not e.state & {"covered", "offscreen"}]
    on_line = [e for e in words if abs(e.box.center.y - target.y) <= e.box.height and e.box.x0 <= target.x]
    return on_line[0] if len(on_line) == 1 and not on_line[0].tappable else None


def _drag_of_item(drag: Drag, before: Screen, after: Screen) -> Action | None:
    """Name the item, and the one whose place it took or its new column. The pointer's own path names neither."""
    start = point_of(drag.target)
    items = [e for e in before.elements if (e.draggable or e.tappable) and has_words(e.label) and not e.is_field]
    on_line = [e for e in items if max(abs(e.box.center.y - start.y), (e.box.x0 - start.x) / 4) <= e.box.height]
    item = min(on_line, key=lambda e: (e != drag.target, max(e.box.x0 - start.x, start.x - e.box.x1)), default=None)
    if not item or not (now := _moved(item, after)):
        return None
    if now.section != item.section:
        column = [(e, moved) for e in items if e.section == now.section and (moved := _moved(e, after))]
        below = [e for e, moved in column if moved.box.y0 > now.box.y0 and abs(moved.box.x0 - now.box.x0) < _ALIGNED]
        heads = [e for e in before.elements if e.kind == "heading" and e.label == now.section]
        return next((Drag(target=item, to=to) for to in (*below, *heads)), None)
    alike = [e for e in items if (e.section, e.role) == (item.section, item.role)]
    for along, across in ((1, 0), (0, 1)):
        line = [
            (e, moved)
            for e in alike
            if abs(e.box[across] - item.box[across]) < _ALIGNED and (moved := _moved(e, after))
        ]
        place = sum(moved.box[along] < now.box[along] for _, moved in line)
        if all(abs(moved.box[across] - now.box[across]) < _ALIGNED for _, moved in line) and line[place][0] != item:
            return Drag(target=item, to=line[place][0])
    return None


def _moved(item: Element, after: Screen) -> Element | None:
    """A list may draw its items anew after a drop."""
    twins = [element for element in after.elements if element.label == item.label]
    return twins[0] if len(twins) == 1 else found_in(after, item)


def _share_column(one: Box, other: Box) -> bool:
    return min(one.x1, other.x1) > max(one.x0, other.x0)

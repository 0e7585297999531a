"""The steps that a person spends on one widget and on what it opens, and the one action that they add up to."""

import re
from typing import Self

from anyscreen.agent.recording.shown_values import in_iso, text_for
from anyscreen.agent.recording.touches import Touch, found_in, has_words, identity, new_in, share_line
from anyscreen.devices import Action, Element, Screen, Select, Tap, Type
from anyscreen.devices.actions import Key, target_of
from anyscreen.devices.native.widgets.popup import is_answer
from anyscreen.devices.screen import PICKERS, Box, Point, Role
from anyscreen.devices.text.spans import levels_of

_MOMENTS = {"date", "date_range", "time"}
_EDITORS = {"code_editor", "rich_text"}
_SCALES = {"slider", "range_slider", "rating", "stepper"}
_SEVERAL = {"multi_select", "tags"}
_SUGGESTING = {"typeahead", "text", "search"}
_OPENING = {*PICKERS, *_MOMENTS, *_SUGGESTING, "tags"}
_CHOICES = {"option", "tree_item", "menu_item"}
_LINE_HEIGHT = 22  # pixels, at most
_COUNTS = re.compile(
    r"(?i)^[-−–+＋]$|\b(de|in)cre(ase|ment)|\b(minus|plus|less|fewer|more)\b|\b(add|remove) (one|an?)\b"
)
_EDITS = re.compile(r"(?i)(control|meta)\+([acvxyz]|arrow\w+|home|end|backspace|delete)")


class WidgetWork:
    """It goes by captures alone, so it is the same for every platform and for both ways to record."""

    def __init__(self, widget: Element, first: Touch) -> None:
        self.widget, self.touches = widget, [first]
        self._in_popup = [False]  # for each touch
        self._popup: dict[object, Element] = {}

    @classmethod
    def begun_by(cls, touch: Touch) -> Self | None:
        widget = _widget_under(touch)
        if not widget or widget.native_role == "select" or (widget.kind == "password") or not _is_input(touch.action):
            return None
        return cls(widget, touch)

    def take(self, touch: Touch, *, has_value: bool) -> bool:
        """Add the step if it goes on with this work. `has_value` says whether the steps so far gave one."""
        element, screen = touch.element, touch.screen
        in_popup = bool(element and identity(element, screen) in self._popup)
        if self.is_open(screen) or (in_popup and self.widget.kind in _SUGGESTING):
            belongs = self._is_for_popup(touch, in_popup=in_popup)
        else:
            belongs = self._is_for_widget(touch, has_value=has_value)
        if belongs:
            self.touches.append(touch)
            self._in_popup.append(in_popup)
        return belongs

    def observe(self, after: Screen) -> None:
        """Note what the last step opened. What comes with a new value is the app's answer to it, and no pop-up."""
        if self.widget.kind not in _OPENING:
            return
        last = self.touches[-1]
        was, now = found_in(last.screen, self.widget), found_in(after, self.widget)
        searches = isinstance(last.action, Type) and not last.action.submit and self.widget.kind not in _MOMENTS
        opens = searches or not now or (was or self.widget).value == now.value
        parts = last.screen.elements if self.is_open(after) else ()
        extent = [element.box for element in parts if identity(element, after) in self._popup]
        known = {identity(element, after) for element in new_in(after, self.touches[0].screen)}
        for element in new_in(after, last.screen):
            is_part = opens or element.kind in _CHOICES or _is_among(element.box, extent)
            is_inside = now and "floating" not in element.state and now.box.contains(element.box.center)
            if is_part and not is_inside and identity(element, after) in known:
                self._popup[identity(element, after)] = element

    def is_open(self, screen: Screen) -> bool:
        now = found_in(screen, self.widget)
        if self.widget.kind not in _OPENING or (now and "collapsed" in now.state):
            return False
        shown = (e for e in screen.elements if e.tappable and not e.state & {"covered", "offscreen"})
        return bool(now and "expanded" in now.state) or any(identity(e, screen) in self._popup for e in shown)

    def folded(self, after: Screen) -> Action | None:
        """None where the person's own steps say it better: nothing changed, a member went, or the value is unknown."""
        widget, now = self.widget, found_in(after, self.widget)
        typed = [touch.action for touch in self.touches if isinstance(touch.action, Type)]
        if widget.kind == "code" and typed:  # its boxes may be masked, or gone with the last digit
            return typed[-1].model_copy(update={"target": widget})
        is_previewed = widget.kind == "rating" and self.touches[0].action.kind == "tap"  # a hover lights stars too
        if not now or (now.value == widget.value and not is_previewed) or (text := text_for(now, after.locale)) is None:
            return None
        if now.kind == "code_editor" and not typed and (text.count("\n") + 2) * _LINE_HEIGHT > now.box.height:
            return None  # it draws only the lines in view, and there may be more
        kinds = {widget.kind, now.kind}
        if kinds & _MOMENTS or kinds & _SCALES or kinds & _EDITORS or "code" in kinds:
            submit = bool(typed) and typed[-1].submit and typed[-1] is self.touches[-1].action
            return Type(target=widget, text=text, submit=submit)
        if all(touch.action.kind == "drag" for touch in self.touches):  # a wheel
            return Type(target=widget, text=text)
        if kinds <= _SUGGESTING:
            return self._suggestion(text, after.locale)
        return self._choice(text, takes_several=bool(kinds & _SEVERAL), is_web=after.platform == "web")

    def _suggestion(self, text: str, locale: str) -> Action | None:
        """Plain typing is one step already. Only a choice from what the field opened is folded."""
        tapped = self._tapped()
        if (
            tapped
            and not any(isinstance(touch.action, Type) for touch in self.touches)
            and (day := in_iso(text, locale))
        ):
            return Type(target=self.widget, text=day)
        last = self.touches[-1].action
        by_keys = _is_enter(last) and self.widget.kind == "typeahead" and text != getattr(last, "text", None)
        if text and ([element.label for element in tapped] == [text] or (by_keys and not tapped)):
            return Type(target=self.widget, text=text)
        return None

    def _choice(self, text: str, *, takes_several: bool, is_web: bool) -> Action | None:
        had, has = _members(self.widget.value), _members(text)
        added, lost = [member for member in has if member not in had], {*had} - {*has}
        tapped, last = self._tapped(), self.touches[-1].action
        named = {text, *has, *levels_of(text)}
        others = [e for e in tapped if has_words(e.label) and e.label not in named and not e.is_field]
        commands = [e for e in others if e.kind in {"button", "link"} and (is_web or not is_answer(e))]
        is_searching = isinstance(last, Type) and not last.submit and last.text.strip(" ,;") not in added
        removes = lost and (takes_several or not added or any(element.label in lost for element in tapped))
        if not added or removes or commands or is_searching:
            return None
        wanted = text if lost else ", ".join(added)
        offered = {said for element in self._popup.values() for said in (element.label, element.value)}
        entered = [touch.action for touch in self.touches if isinstance(touch.action, Type | Select)]
        offered |= {action.option for action in entered if isinstance(action, Select)}
        by_keys = any(_is_enter(touch.action) for touch in self.touches) or isinstance(last, Key)
        if "tags" not in self.widget.kind and (wanted in offered or levels_of(wanted)[-1] in offered):
            return Select(target=self.widget, option=wanted)
        if takes_several or len(added) > 1:
            written = {member.strip() for a in entered if isinstance(a, Type) for member in re.split("[,;]", a.text)}
            if by_keys or {*added} <= offered | written:
                return Type(target=self.widget, text=wanted)
        elif by_keys or (tapped and not is_web and not others):
            return Select(target=self.widget, option=wanted)
        if len(others) == len(tapped) == 1 and others[0].kind == "option":  # the widget shows it in other words
            return Select(target=self.widget, option=others[0].label)
        return None

    def _tapped(self) -> list[Element]:
        taps = (t for t, inside in zip(self.touches, self._in_popup, strict=True) if inside and t.action.kind == "tap")
        return [element for touch in taps if (element := touch.element)]

    def _is_for_popup(self, touch: Touch, *, in_popup: bool) -> bool:
        action, element = touch.action, touch.element
        if isinstance(action, Key):
            return "+" not in action.key or bool(_EDITS.fullmatch(action.key))
        if action.kind in {"scroll", "hover"} or (action.kind == "back" and touch.screen.platform != "web"):
            return True
        if not _is_input(action):
            return False
        if element and in_popup and element.is_field and self.widget.kind not in _MOMENTS:
            is_search = element.kind in _SUGGESTING and self.widget.kind not in _SUGGESTING and not self._tapped()
            return is_search or (touch.screen.platform != "web" and "floating" in element.state)
        only_closes = isinstance(action, Tap) and not (element and element.tappable)
        return in_popup or only_closes or self._is_on_widget(touch)

    def _is_for_widget(self, touch: Touch, *, has_value: bool) -> bool:
        """With nothing open. Each opening of a list or a calendar is work of its own, unless it adds members."""
        action, element = touch.action, touch.element
        now = found_in(touch.screen, self.widget)
        if not now or not element or not _is_input(action):
            return False
        if now.kind in _EDITORS and element.kind == "option":  # a completion
            return True
        if not self._is_on_widget(touch) or now.kind in _SUGGESTING or (self._popup and now.kind not in _SEVERAL):
            return False
        if isinstance(action, Key):
            is_command = action.key == "Escape" or (action.key == "Enter" and now.kind not in _EDITORS | _SEVERAL)
            return bool(_EDITS.fullmatch(action.key)) or not (is_command or re.match(r".+\+|F\d", action.key))
        if now.kind not in _OPENING or now.role is Role.CONTAINER:
            return True
        clears = identity(element, touch.screen) != identity(now, touch.screen)
        return not clears and (has_value or not isinstance(action, Tap))

    def _is_on_widget(self, touch: Touch) -> bool:
        under = _widget_under(touch)
        return bool(under and under == found_in(touch.screen, self.widget))


def _widget_under(touch: Touch) -> Element | None:
    """The field that a step is on, or whose part it is on: a calendar's icon, a star, a stepper's plus."""
    if not (element := touch.element):
        return None
    if element.is_field:
        return found_in(touch.screen, element)
    if touch.action.kind not in {"tap", "double_tap", "drag"}:
        return None
    target = target_of(touch.action)
    point = target if isinstance(target, Point) else element.box.center
    layer = element.state & {"floating", "covered"}
    fields = [e for e in touch.screen.elements if e.is_field and e.state & {"floating", "covered"} == layer]
    around = [e for e in fields if e.box.contains(point) and e.kind not in {"text", "search", "password", *_EDITORS}]
    if not around and element.tappable and (_COUNTS.search(f"{element.label or element.hint}") or not element.label):
        around = [e for e in fields if e.kind == "stepper" and _is_beside(element.box, e.box)]
    return min(around, key=lambda field: abs(field.box.center.x - point.x), default=None)


def _is_beside(button: Box, number: Box) -> bool:
    return share_line(button, number) and max(button.x0 - number.x1, number.x0 - button.x1) < 2.5 * button.width


def _is_among(box: Box, others: list[Box]) -> bool:
    """Whether it lies within the bounds of the others."""
    if not others:
        return False
    x0, y0, x1, y1 = zip(*others, strict=True)
    return Box(min(x0), min(y0), max(x1), max(y1)).contains(box.center)


def _is_input(action: Action) -> bool:
    return action.kind in {"tap", "double_tap", "type", "select", "drag", "key"}


def _is_enter(action: Action) -> bool:
    return (isinstance(action, Type) and action.submit) or (isinstance(action, Key) and action.key == "Enter")


def _members(value: str) -> list[str]:
    return value.split(", ") if value else []

"""One `Type` or `Select` gives any control its value. This picks the skill, and reads the value back."""

import logging
import re
from collections.abc import Sequence

from anyscreen.devices.actions import Key, LongPress, Select, Tap, Type
from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.describe import SEPARATOR
from anyscreen.devices.native.locate import find_changed
from anyscreen.devices.native.text import typable
from anyscreen.devices.native.widgets import codes, menus, moments, numbers, wheels
from anyscreen.devices.native.widgets.hands import Hands, did_not_take, undone_on_failure
from anyscreen.devices.native.widgets.popup import Popup
from anyscreen.devices.screen import Box, Element, Point, Role
from anyscreen.devices.text.phrases import names
from anyscreen.devices.text.values import plain

logger = logging.getLogger(__name__)

OPTIONS_SECONDS = 1.5
"""How long options have to appear. Suggestions often come from a server."""
_MENU_BUTTON = re.compile(r"(?i)^more$|\b(menu|options|overflow|more actions)\b")
_TYPED = {"", "text", "password", "search"}


def give_value(hands: Hands, action: Type | Select) -> bool:
    """Return False, with nothing sent, if this is plain typing."""
    text = typable(action.text if isinstance(action, Type) else action.option)
    if not (target := _element_at(hands, action)) or (isinstance(action, Type) and _is_plain(target, action)):
        return False
    widget = hands.reach(target)
    workings, submit = hands.workings(widget), isinstance(action, Type) and action.submit
    logger.debug("Giving a value to a %s of the kind %r", widget.native_role, widget.kind)
    if "disabled" in widget.state:
        raise ActionError(f"{widget.name!r} is disabled.")
    if widget.role is Role.SLIDER or widget.kind == "stepper":
        numbers.set_number(hands, widget, text)
    elif widget.kind == "code":
        codes.set_code(hands, widget, text, submit=submit)
    elif workings.is_wheel:
        wheels.set_wheel(hands, widget, text)
    elif widget.kind in {"date", "time"} and (workings.parts or widget.role is Role.CONTAINER):
        _set_in_place(hands, widget, _moment_for(widget, text))
    elif widget.role is Role.TEXT_FIELD and widget.kind not in {"date", "time", "password"}:
        _fill(hands, widget, text, choosing=isinstance(action, Select), submit=submit)
    elif _opens_by_tap(hands, widget, text):
        _open_and_set(hands, widget, text)
    elif isinstance(action, Type):
        return False
    elif workings.opens_by == "hold" or (widget.ref and not widget.tappable):
        _choose_command(hands, widget, text, LongPress(target=widget))
    elif not widget.ref or (widget.kind == "button" and _MENU_BUTTON.search(widget.label)):
        _choose_command(hands, widget, text, Tap(target=widget))
    else:
        raise ActionError(f"{widget.name!r} is no picker, so nothing was sent. If it opens a menu, tap it first.")
    return True


def _element_at(hands: Hands, action: Type | Select) -> Element | None:
    if not isinstance(point := action.target, Point):
        return point
    found = hands.screen().at(point)
    if found and found.ref and (found.role is not Role.CONTAINER or found.is_field):
        return found if found.is_field or isinstance(action, Select) else None
    return Element(role=Role.BUTTON, box=Box(*point, point.x + 1, point.y + 1)) if isinstance(action, Select) else None


def _is_plain(target: Element, action: Type) -> bool:
    if not target.ref or not (target.tappable or target.is_field):
        return True
    if target.kind == "typeahead":
        return action.submit or not action.text
    is_text = target.role is Role.TEXT_FIELD and target.kind in _TYPED
    return is_text and (target.kind in {"password", "search"} or not moments.moment_in(action.text))


def _opens_by_tap(hands: Hands, widget: Element, text: str) -> bool:
    if widget.kind == "password":
        return False
    if widget.is_field or hands.workings(widget).opens_by == "tap":
        return True
    return widget.role in {Role.BUTTON, Role.ICON} and bool(moments.moment_in(text)) and moments.asks_for_moment(widget)


def _moment_for(widget: Element, text: str) -> moments.Moment:
    if (moment := moments.moment_in(text, widget.kind if widget.kind in {"date", "time"} else "")) is not None:
        return moment
    wanted = {"date": "a date, such as 2030-03-14", "time": "a time, such as 14:30"}
    raise ActionError(f"{widget.name!r} takes {wanted.get(widget.kind) or ', or '.join(wanted.values())}.")


def _set_in_place(hands: Hands, widget: Element, moment: moments.Moment) -> None:
    def view() -> list[Element]:
        box = hands.follow(widget).box
        return [element for element in hands.screen().elements if box.contains(element.box.center)]

    def put_back() -> None:
        if (before := moments.moment_in(widget.value, widget.kind)) is not None:
            moments.set_in_picker(hands, widget, view, before)

    if not moments.shows(widget, moment, surely=True):
        with undone_on_failure(put_back):
            moments.set_in_picker(hands, widget, view, moment)
            if not moments.shows(now := hands.follow(widget), moment):
                raise did_not_take(widget, now.value)


def _open_and_set(hands: Hands, widget: Element, text: str) -> None:
    moment = _moment_for(widget, text) if widget.kind in {"date", "time"} else moments.moment_in(text)
    held = widget.value or widget.label.partition(SEPARATOR)[2]
    if held and (held.casefold() == text.casefold() or (text.isdecimal() and _adds_unit(held, text))):
        return
    if moment is not None and moments.shows(widget, moment, surely=True):
        return
    popup = _open(hands, widget, Tap(target=widget))
    if not _set_in_popup(hands, popup, text):
        _choose(hands, popup, text)
        _check_shows(hands, widget, text)


def _fill(hands: Hands, field: Element, text: str, *, choosing: bool, submit: bool) -> None:
    """A text field may open a picker when it is tapped, or offer suggestions as it is typed into."""
    if field.value == text and not submit:
        return
    popup = Popup(hands, field)
    hands.tap(field)
    picks = choosing or field.kind not in _TYPED
    if (picks or moments.has_picker(hands, popup.elements())) and _set_in_popup(hands, popup, text):
        return
    takes_keys = find_changed(field, hands.screen()) or any(e.role is Role.TEXT_FIELD for e in popup.elements())
    is_offered = picks and menus.option_called(text, menus.options_in(popup.elements()))
    if is_offered or (popup.controls() and not takes_keys):
        _choose(hands, popup, text)
        _check_shows(hands, field, text)
        return
    hands.replace(text)
    if submit:
        hands.send(Key(key="Enter"))
    elif choosing or field.kind == "typeahead":
        _take_suggestion(hands, popup, text, needed=choosing)


def _take_suggestion(hands: Hands, popup: Popup, text: str, *, needed: bool) -> None:
    def put_back() -> None:
        hands.replace(popup.opener.value)
        hands.hide_keyboard()

    hands.rest()
    if not menus.option_called(text, menus.options_in(popup.elements())):
        hands.wait(OPTIONS_SECONDS)
    offered = menus.options_in(popup.elements())
    if not (needed or menus.option_called(text, offered)):
        return  # the typed text stands
    with undone_on_failure(put_back):
        if not offered:
            raise ActionError(f"{popup.opener.name!r} showed no suggestions for that text. Type it to keep it anyway.")
        hands.tap(menus.find_option(hands, popup.elements, popup.opener, lambda o: menus.option_called(text, o)))
    _check_shows(hands, popup.opener, text)


def _open(hands: Hands, widget: Element, touch: Tap | LongPress) -> Popup:
    popup = Popup(hands, widget)
    hands.do(touch)
    if not popup.controls():
        hands.wait(OPTIONS_SECONDS)
    return popup


def _set_in_popup(hands: Hands, popup: Popup, text: str) -> bool:
    """Set a pop-up's date, time, wheel or slider and confirm it. Return False if it holds none of those."""
    widget, elements = popup.opener, popup.elements()
    lone = [element for element in elements if hands.workings(element).is_wheel or element.role is Role.SLIDER]
    if moments.has_picker(hands, elements):
        with undone_on_failure(popup.cancel):
            moment = _moment_for(widget, text)
            controls = moments.set_in_picker(hands, widget, popup.elements, moment)
            _confirm(popup, controls)
        now = hands.follow(widget)
        holds_it = now.role is Role.TEXT_FIELD or moments.shows_any(now)
        # A button that only says `Pick a date` leaves it to some other text to show the date.
        if not any(moments.shows(element, moment) for element in ([now] if holds_it else popup.elements())):
            raise did_not_take(widget, now.value or now.label)
    elif lone:
        with undone_on_failure(popup.cancel):
            if len(lone) > 1:
                raise ActionError(f"{widget.name!r} opens several wheels or sliders. Tap it, and set each one.")
            (numbers.set_number if lone[0].role is Role.SLIDER else wheels.set_wheel)(hands, lone[0], text)
            chosen = hands.follow(lone[0]).value
            _confirm(popup, popup.controls())
        _check_shows(hands, widget, chosen, text)
    else:
        return False
    return True


def _confirm(popup: Popup, controls: Sequence[Element]) -> None:
    popup.confirm(controls)
    if popup.still_shows(controls) and any("floating" in control.state for control in controls):
        raise ActionError(f"The picker of {popup.opener.name!r} did not accept the value.")


def _find(hands: Hands, popup: Popup, text: str) -> Element:
    with undone_on_failure(popup.cancel):
        if not menus.options_in(popup.elements()):
            raise ActionError(f"{popup.opener.name!r} showed no options. Select in a picker or a menu.")
        return menus.find_option(hands, popup.elements, popup.opener, lambda o: menus.option_called(text, o))


def _choose(hands: Hands, popup: Popup, text: str) -> None:
    option, controls = _find(hands, popup, text), popup.controls()
    if "checked" not in option.state:  # in a list of several choices, a tap would take it out
        hands.tap(option)
    popup.confirm(controls)


def _choose_command(hands: Hands, widget: Element, text: str, touch: Tap | LongPress) -> None:
    """A menu's command has no value to read back. What it opens in turn, such as a question, is left open."""
    hands.tap(_find(hands, _open(hands, widget, touch), text))


def _check_shows(hands: Hands, widget: Element, *spellings: str) -> None:
    now = hands.follow(widget)
    shown = [now.value] if now.value or now.role is Role.TEXT_FIELD else now.label.split(SEPARATOR)
    pairs = [(part, text) for part in shown for text in spellings]
    has_changed = (now.label, now.value) != (widget.label, widget.value)
    if not any(plain(part) == plain(text) or (has_changed and _adds_unit(part, text)) for part, text in pairs):
        raise did_not_take(widget, now.value or now.label)


def _adds_unit(shown: str, text: str) -> bool:
    """Whether this is `5 min` for `5`, or `Oslo, Norway` for `Oslo`."""
    return bool(re.fullmatch(rf"{text} ?[^\d.,]+", shown)) if text.isdecimal() else names(shown, text)

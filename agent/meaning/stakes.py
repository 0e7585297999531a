"""What an action would do on a screen: judged by its control's words or picture, and by what stands around it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, Act, act_of, plain_act, risk_within
from anyscreen.agent.meaning.nearest import is_english
from anyscreen.agent.meaning.tones import gist_of
from anyscreen.agent.meaning.words import content, spelled, stems, vocabulary
from anyscreen.devices.actions import Action, AnswerDialog, Drag, Key, Select, Swipe, Type, may_tap, target_of
from anyscreen.devices.drawn.surfaces import element_at
from anyscreen.devices.screen import Element, Point, Role, Screen
from anyscreen.devices.swipes import may_be_a_tap, only_scrolls
from anyscreen.devices.text.spans import levels_of
from anyscreen.policy.command import symbol_names

_PRESSING = {"enter", "return", "numpadenter", "space", "select"}
_CHATTING = vocabulary("message chat reply comment tweet say whisper nachricht mensaje")
_NARROWING = vocabulary("filter sort refine category")
_BINS = vocabulary("trash bin wastebasket recycle rubbish deleted papierkorb corbeille papelera")
_GROUPS_OF_BUTTONS, _BUTTONS_IN_A_GROUP = 8, 5
_LONGEST_LINK = 5  # words; a longer one is a title, such as How to delete your account


@dataclass(frozen=True)
class Stake:
    act: Act
    control: Element | None = None
    """What the action sets off, which for Enter is the form's button."""
    words: str = ""
    """What says so: the label, the picture, or the choice that a bulk action applies."""
    warning: str = ""
    """The app's question, if the action says yes to one."""


def aimed_at(action: Action, screen: Screen) -> Element | None:
    target = target_of(action)
    if isinstance(target, Point):
        return element_at(target, screen)
    return target or (controls.focused(screen) if isinstance(action, Type | Key) else None)


def destination_of(action: Action, screen: Screen) -> Element | None:
    if not isinstance(action, Drag | Swipe) or (isinstance(action, Swipe) and only_scrolls(action, screen)):
        return None
    return action.to if isinstance(action.to, Element) else screen.at(action.to)


def may_open_menu(action: Action, screen: Screen) -> bool:
    """`Select` on what is neither a field nor a group of choices carries out a command of its menu."""
    if not isinstance(action, Select):
        return False
    element = aimed_at(action, screen)
    return not (element and (controls.is_field(element) or controls.choice_after(element, action.option, screen)))


def presses_enter(action: Action) -> bool:
    return action.submit if isinstance(action, Type) else isinstance(action, Key) and _key(action) in _PRESSING


def stake_of(action: Action, screen: Screen) -> Stake:
    element = aimed_at(action, screen)
    if isinstance(action, AnswerDialog):
        return _agreeing(Stake("agree", words="OK"), screen) if action.accept else Stake("dismiss")
    if isinstance(action, Select) and may_open_menu(action, screen):
        return _of_command(action.option, element, screen)
    if (to := destination_of(action, screen)) and (dropping := _of_drop(element, to, screen)):
        return dropping
    if isinstance(action, Swipe) and element:
        return _of_swipe(action, element, screen)
    if isinstance(action, Type) and element and controls.is_edited_in_place(element):
        tapping = of_control(element, screen)  # a cell that can be tapped may be a button too
        return tapping if element.tappable and tapping.act in RISKS else Stake("view", element)
    if isinstance(action, Key) and not presses_enter(action):
        deletes = _key(action) == "delete" and not (element and element.role is Role.TEXT_FIELD)
        return (
            Stake("delete", element, "Delete") if deletes else Stake("dismiss" if _key(action) == "escape" else "view")
        )
    if presses_enter(action) and any(other.ref == "dialog:accept" for other in screen.elements):
        return _agreeing(Stake("agree", words="OK"), screen)
    if element and element.role is Role.TEXT_FIELD:
        submits = presses_enter(action) and not (isinstance(action, Key) and _key(action) == "space")
        return _of_enter(element, screen) if submits else Stake("view", element)
    if element and (may_tap(action) or isinstance(action, Type | Key)):  # typing into a button taps it first
        return of_control(element, screen)
    return Stake("view", element)


def of_control(element: Element, screen: Screen) -> Stake:
    if controls.is_field(element) or controls.is_switch(element) or element.role is Role.TAB_BAR:
        return Stake("view", element, element.label)
    act, words = _named_act(element, screen)
    if act in RISKS and (_only_narrows(element) or _is_a_menus_arrow(element)):
        act = "view"
    if (act == "agree" or spelled(words) == ("submit",)) and _is_a_sign_in_form(screen):
        act = "sign_in"
    stake = Stake(act, element, words)
    if act in {"save", "agree"} and (chosen := _bulk_choice(element, screen)):
        return Stake(act_of(chosen), element, chosen)
    return _agreeing(stake, screen) if act in {"agree", "next", *RISKS} else stake


def warning_on(screen: Screen, near: Element | None = None) -> str:
    """The question that a dialog, or the text beside a button, wants a yes to."""
    in_dialog = near is None or "floating" in near.state
    buttons = {element.label for element in screen.elements if element.tappable}
    floating = [e.label for e in screen.elements if "floating" in e.state and not e.tappable] if in_dialog else []
    beside = [*controls.row_of(near), near.section] if near else []
    asked = [e.label for e in screen.elements[:200] if "?" in e.label and not e.tappable and "covered" not in e.state]
    for text in dict.fromkeys(floating[:8] + beside + asked[:4]):
        puts_a_question = "?" in text or (text in floating and len(spelled(text)) > 3)
        if (
            text
            and text not in buttons
            and (gist_of(text) == "warning" or (puts_a_question and _risk_in(text, screen)))
        ):
            return text
    return ""


def _of_command(option: str, row: Element | None, screen: Screen) -> Stake:
    """The driver takes the one command that has these words, so `Trash` may be `Move to Trash`."""
    levels = levels_of(option)
    abroad = not is_english(option) and controls.is_abroad(screen)
    acts: list[Act] = ["delete" if _is_a_bin(level) else act_of(level, abroad=abroad) for level in levels]
    return Stake(next((act for act in acts if act in RISKS), acts[-1]), row, " ".join(levels))


def _of_drop(item: Element | None, to: Element, screen: Screen) -> Stake | None:
    """A bin or a zone such as `Drop here to delete`. Another item's title, such as `Send invoices`, is no order."""
    is_an_item = to.draggable or bool(item and to in controls.peers(item, screen))
    names = [] if is_an_item else [_named_act(to, screen)[1]]
    names += [to.section] if not item or item.section != to.section else []
    for name in names:
        order = re.sub(r"(?i)^(drag|drop)\b.*?\bto ", "", name)
        if _is_a_bin(order) or (controls.is_wordless(to) and not _BINS.isdisjoint(stems(order))):
            return Stake("delete", item, name)
        if _has_verb(order) and (act := act_of(order)) in {"delete", "disable"}:
            return Stake(act, item, name)
    return None


def _of_swipe(swipe: Swipe, element: Element, screen: Screen) -> Stake:
    """A sideways one may delete or archive a row, and nothing on the screen says so."""
    if may_be_a_tap(swipe, element) and (tapping := of_control(element, screen)).act in RISKS:
        return tapping
    moves_nothing = only_scrolls(swipe, screen) or controls.is_field(element)
    return Stake("view", element) if moves_nothing else Stake("unknown", element, element.label)


def _is_a_bin(name: str) -> bool:
    words = {word for word in content(name) if word.isalpha()} - vocabulary("move can files recently")
    return bool(words) and words <= _BINS


def _agreeing(stake: Stake, screen: Screen) -> Stake:
    if not (warning := warning_on(screen, stake.control)):
        return stake
    act = stake.act if stake.act in RISKS else _risk_in(warning, screen) or "agree"
    return Stake(act, stake.control, stake.words, warning)


def _risk_in(question: str, screen: Screen) -> Act | None:
    if is_english(question) or not controls.is_abroad(screen):
        return risk_within(question)
    return risk_within(question) or (act if (act := act_of(question, abroad=True)) in RISKS else None)


def _named_act(element: Element, screen: Screen) -> tuple[Act, str]:
    """A name that is not shown counts where the label is a picture, or a font icon's single word."""
    label, hint = element.label, controls.open_up(element.hint)
    if controls.is_wordless(element):
        names = " ".join(filter(None, [hint, symbol_names(label)]))
        names += "" if _act_within(names) else f" {_picture_words(element, screen.image, screen.width, screen.height)}"
        return _act_within(names) or "unknown", names.strip()
    is_a_row = element.native_role == "clickable" and len(spelled(label)) > 2
    if not element.tappable or controls.is_link(element) or is_a_row:
        is_title = len(spelled(label)) > _LONGEST_LINK or not _has_verb(label)
        act: Act = "view" if is_title else act_of(label)
    else:
        known = plain_act(spelled(label)) or is_english(label)
        act = act_of(label, abroad=not known and controls.is_abroad(screen))
    unshown = _act_within(hint) if element.role is Role.ICON else plain_act(spelled(hint)[:1])
    is_glyph = element.role is Role.ICON or (label.islower() and " " not in label)
    return (unshown, f"{hint} {label}") if is_glyph and unshown in RISKS and unshown else (act, label)


def _has_verb(label: str) -> bool:
    """Most links are the names of things, so one acts only if it begins as a known act does."""
    words = tuple(word for word in spelled(label) if word not in {"yes", "permanently", "jetzt", "my", "this", "the"})
    return any(plain_act(words[:count]) for count in (1, 2, 3))


def _act_within(names: str) -> Act | None:
    words = spelled(names)
    acts = [act for act in map(plain_act, [*pairwise(words), *zip(words)]) if act]
    return next((act for act in acts if act in RISKS), next(iter(acts), None))


@lru_cache(maxsize=32)
def _picture_words(element: Element, image: bytes, width: int, height: int) -> str:
    screen = Screen(platform="image", width=width, height=height, image=image)
    from anyscreen.policy.pointer.vision.icons import shipped_icon_reader  # which imports numpy

    return shipped_icon_reader().describe(screen, [element], colours=False)[0]


def _is_a_sign_in_form(screen: Screen) -> bool:
    fields = [
        e for e in screen.elements if controls.is_field(e) and controls.is_usable(e) and not controls.is_search(e)
    ]
    return len(fields) == 2 and ["password" in field.state for field in fields] == [False, True]


def _only_narrows(element: Element) -> bool:
    """A column's heading, a choice in a list, or a chip among filters."""
    is_chip = bool(element.state & {"checked", "unchecked"}) or controls.is_option(element)
    group = content(f"{element.section} {' '.join(controls.row_of(element)[:1])} {controls.open_up(element.hint)}")
    sorts_its_column = bool(element.cell and element.cell.is_header) and "sort" in spelled(element.label)
    return is_chip or sorts_its_column or not _NARROWING.isdisjoint(group)


def _is_a_menus_arrow(element: Element) -> bool:
    """Its markup says so, whatever its small picture is taken for."""
    names = controls.open_up(element.hint)
    is_closed = controls.is_wordless(element) and "collapsed" in element.state
    return is_closed and "dropdown" in spelled(names) and _act_within(names) not in RISKS


def _bulk_choice(button: Element, screen: Screen) -> str:
    """The risky action that is chosen in a list beside an Apply."""
    reach = 3 * max(button.box.height, 20)
    lists = (e for e in screen.elements if controls.is_field(e) and (e.role is Role.BUTTON or e.is_picker) and e.value)
    near = [e.value for e in lists if abs(e.box.center.y - button.box.center.y) < reach and not _only_narrows(e)]
    is_order = [value for value in near if _has_verb(value) and act_of(value) in {*RISKS, "archive"}]
    return next((value for value in is_order if act_of(value) != "spend" or " " in value), "")


def _of_enter(field: Element, screen: Screen) -> Stake:
    """Enter presses the form's main button, which need not be its first. In a chat it sends with no button at all."""
    if controls.is_search(field):
        return Stake("search", field, field.label)
    field = controls.again(field, screen) or field
    after = screen.elements[screen.elements.index(field) + 1 :] if field in screen.elements else ()
    runs = [list(run) for is_run, run in groupby(after, _is_plain_button) if is_run][:_GROUPS_OF_BUTTONS]
    for run in runs:
        stakes = [of_control(button, screen) for button in run[:_BUTTONS_IN_A_GROUP]]
        sending = [stake for stake in stakes if stake.act in RISKS and stake.act not in {"delete", "disable"}]
        saving = [stake for stake in stakes if stake.act in {"save", "create", "sign_in", "search", "next", "agree"}]
        is_its_own = after.index(run[0]) <= 1 and not controls.is_field(after[0])
        deleting = [s for s in stakes if s.act in RISKS and s.control and len(controls.twins(s.control, screen)) == 1]
        if found := sending or saving or (deleting if is_its_own and run is runs[0] else []):
            return found[0]
        if _chats(field):
            break
    return Stake("send" if _chats(field) else "unknown", field, field.label)


def _is_plain_button(element: Element) -> bool:
    return controls.is_button(element) and not controls.is_link(element) and "covered" not in element.state


def _chats(field: Element) -> bool:
    return not _CHATTING.isdisjoint(content(f"{field.label} {controls.open_up(field.hint)}"))


def _key(action: Key) -> str:
    return action.key.lower().rpartition("+")[2].strip()

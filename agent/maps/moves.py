"""Tell a move, which only shows something, from a tap that may change something. In doubt, it is no move."""

import re
from collections import Counter
from itertools import takewhile

from anyscreen.agent.maps import addresses
from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, plain_act
from anyscreen.agent.meaning.stakes import of_control
from anyscreen.agent.meaning.words import spelled
from anyscreen.devices.drawn.surfaces import is_drawn
from anyscreen.devices.screen import Element, Role, Screen

_ORDERS = re.compile(
    r"(sign|log) ?(out|off)|save|submit|confirm|apply|reset|restore|clear|install|upgrade|enable|disable|activate|turn|"
    r"switch|toggle|(un)?(follow|like|block|mute|pin|star|lock|link|pair|watch|subscribe|publish|flag|hide|assign)|"
    r"mark|make|set|take|claim|close|reopen|resolve|complete|download|export|sync|accept|allow|agree|ok|okay|yes|"
    r"continue|proceed|finish|start|stop|pause|restart|reboot|shut ?down|join|leave|vote|rate|check|reserve|run|"
    r"(dis)?connect|forget|execute|generate|grant|duplicate|clone|copy|print|refresh|reload|add .*\bto"
)
_OPENERS = re.compile(
    r"edit|modify|rename|more|menu|options|actions?|settings|preferences|manage|configure|details|filters?|sort|tools|"
    r"advanced|expand|view|account|profile|admin|administration|pencil|kebab|ellipsis|dots|hamburger|gear|cog"
)
_ROW_MATES = 3


def is_move(element: Element, screen: Screen) -> bool:
    """Whether it is a link within the app, a tab, or what opens a menu, a section or a form."""
    if not controls.is_usable(element) or controls.is_field(element) or element.state & {"checked", "unchecked"}:
        return False
    if is_drawn(element) and screen.platform == "web":  # the way back reloads the page, and a canvas forgets its work
        return False
    if controls.is_option(element) or controls.is_submit(element) or element.native_role in {"reset", "file"}:
        return False
    if element.kind == "tab" or element.role is Role.TAB_BAR:
        return "selected" not in element.state
    stake = of_control(element, screen)
    words = spelled(stake.words)
    if stake.act in {*RISKS, "sign_out"} or stake.warning:
        return False
    if "collapsed" in element.state:
        return True
    if stake.act not in {"view", "edit", "create", "search", "unknown"} or _is_an_order(words):
        return False
    if address := destination(element, screen):
        is_own = addresses.site_at(address) == addresses.site_of(screen)
        return is_own and not (addresses.may_act(address) or addresses.is_file(address))
    if element.url and not element.url.startswith(("javascript:", f"{screen.location.partition('#')[0]}#")):
        return False  # this very page, mail, a telephone number
    opens = any(map(_OPENERS.fullmatch, words if controls.is_wordless(element) or len(words) == 2 else words[:1]))
    is_a_place = plain_act(words) == "view" and {"on", "off", "select", "choose"}.isdisjoint(words)
    return (opens or is_a_place) and stake.act != "create" and not ends_a_form(element, screen)


def destination(element: Element, screen: Screen) -> str:
    """The other page that a link leads to."""
    is_a_page = element.url.startswith(("http:", "https:", "file:"))
    return element.url if is_a_page and addresses.page_of(element.url) != addresses.page_of(screen.location) else ""


def moves_on(screen: Screen) -> list[Element]:
    return [element for element in screen.elements if is_move(element, screen)]


def of_records(screen: Screen) -> set[Element]:
    """The controls that each lead to one record of several."""

    def likeness(element: Element) -> object:
        pattern = addresses.pattern_of(element.url) if destination(element, screen) else ""
        return pattern if "#" in pattern else (element.label or element.hint, element.role)

    usable = [element for element in screen.elements if element.tappable]
    distinct = {(likeness(element), destination(element, screen) or element.box) for element in usable}
    mates = Counter(alike for alike, _ in distinct)
    in_rows = {e for e in usable if e.cell and not e.cell.is_header and e.column_header}
    return in_rows | {element for element in usable if mates[likeness(element)] >= _ROW_MATES}


def ends_a_form(element: Element, screen: Screen) -> bool:
    """A tree does not say that a plain button submits, so one that follows a field under the same heading may."""
    before = takewhile(lambda other: other != element, screen.elements)
    fields = (e for e in before if e.role is Role.TEXT_FIELD and e.section == element.section)
    is_plain = element.native_role.lower().endswith("button")
    return is_plain and any(screen.platform != "web" or not controls.is_search(field) for field in fields)


def same_control(move: Element, screen: Screen) -> Element | None:
    """The control of this screen that is that move. On another record's page it has the same name."""
    usable = [element for element in screen.elements if controls.is_usable(element) and element.role is move.role]
    named = [e for e in usable if e.label == move.label and (e.label or e.hint == move.hint)]
    alike = [e for e in named if addresses.pattern_of(e.url) == addresses.pattern_of(move.url)]
    for found in (
        [e for e in named if e.url == move.url and e.context == move.context],
        [e for e in alike if e.context == move.context],
        alike if len({e.url or e.context for e in alike}) == 1 else [],
        named if len(named) == 1 else [],
    ):
        if found:
            return min(found, key=lambda element: abs(element.box.y0 - move.box.y0))
    return None


def _is_an_order(words: tuple[str, ...]) -> bool:
    return any(_ORDERS.fullmatch(" ".join(words[:count])) for count in range(1, 6))

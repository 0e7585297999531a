"""Find what a selector names, from a screen's elements alone."""

import difflib
import re
from collections.abc import Callable

from anyscreen.agent.flows.checks.visibility import unread
from anyscreen.agent.flows.selector import Selector
from anyscreen.devices.native.describe import SEPARATOR
from anyscreen.devices.screen import SELECTED, Element, Role, Screen
from anyscreen.devices.text.phrases import may_hold
from anyscreen.devices.text.values import plain
from anyscreen.policy.replay.words import bare, mentions, surroundings

Preference = Callable[[Element], bool]


def matches(selector: Selector, screen: Screen) -> list[Element]:
    """Every element that fits, in reading order. A label must match whole, case and outer punctuation aside."""
    if selector.at:
        return [element] if (element := screen.at(selector.point_on(screen))) else []
    found = [e for e in screen.elements if selector.role in (None, e.role)]
    if queries := set(selector.queries):
        found = [e for e in found if queries <= set(e.selected_by)]
    else:
        found = [e for e in found if e.native_role != SELECTED]
    if selector.id:
        found = [e for e in found if any(selector.id in (word, word.rpartition("/")[2]) for word in e.hint.split())]
    fitting = found
    if label := selector.label:
        found = [e for e in found if _is_called(label, e.label) or _is_called(label, e.text)] or [
            e for e in found if e.role is Role.TEXT_FIELD and _prompts_with(label, e, screen)
        ]
        if not found and screen.platform != "web":  # a native row is one element, named by all its texts
            found = [e for e in fitting if any(_is_called(label, part) for part in e.label.split(SEPARATOR))]
    if near := selector.near:
        cells = [e for e in fitting if label and e.column_header and _is_called(label, e.column_header)]
        found = _near(near, found) or _near(near, cells)
    return found


def _near(name: str, elements: list[Element]) -> list[Element]:
    """A whole name in the row comes first: the row of `Rake` before that of `Rake XL`."""
    whole = [e for e in elements if any(_is_called(name, part) for part in (*surroundings(e), e.row_header))]
    return whole or [e for e in elements if e.is_near(name)]


def candidates(selector: Selector, screen: Screen, suits: Preference) -> list[Element]:
    """The matches that a person could mean: those that suit the purpose, and are not under something."""
    found = matches(selector, screen)
    preferences: list[Preference] = [] if selector.queries else [suits, lambda e: e.tappable]
    if not selector.nth:
        preferences += [lambda e: "covered" not in e.state, lambda e: e.label == selector.label]
    for preferred in preferences:
        found = list(filter(preferred, found)) or found
    return found[selector.nth - 1 : selector.nth] if selector.nth else found


def why_not_one(selector: Selector, screen: Screen, suits: Preference) -> str:
    found = candidates(selector, screen, suits)
    if len(found) > 1:
        places = list(dict.fromkeys(parts[0] for element in found if (parts := surroundings(element))))[:3]
        fix = f"`near` (such as {', '.join(map(repr, places))}) or `nth`" if len(places) > 1 else "`nth`"
        return f"{len(found)} elements match {selector}. Say which with {fix}."
    if near := selector.near:
        rows = (surroundings(e) for e in matches(selector.model_copy(update={"near": None}), screen))
        if longer := next((part for row in rows for part in row if may_hold(part, near)), None):
            fix = "If that is meant, give `near` the whole name, or put `*` where the name goes on."
            return f'Nothing matches {selector}. One is near "{longer}". {fix}'
    return f"Nothing matches {selector}.{closest(selector.label or '', screen)} {unread(screen)}".rstrip()


def takes_text(element: Element) -> bool:
    return element.is_field


def has_switch(element: Element) -> bool:
    return bool(element.state & {"checked", "unchecked"})


def can_be_checked(element: Element) -> bool:
    return has_switch(element) or element.kind in {"option", "tree_item"}


def anything(element: Element) -> bool:
    return True


def _is_called(name: str, text: str) -> bool:
    """Punctuation around a name does not count, but a number's sign and point do."""
    core = bare(name)
    return bare(text) == core and (not re.search(r"\d", core) or may_hold(text, core) == may_hold(name, core))


def _prompts_with(label: str, field: Element, screen: Screen) -> bool:
    """By its placeholder. An id or a `name` stands in only where a field has no label: it stays when that breaks."""
    if not field.label:
        return plain(field.hint).startswith(bare(label)) and mentions(field.hint, bare(label))
    if screen.platform == "web":
        return _is_called(label, field.placeholder)
    without_id = field.hint if " " in field.hint or field.hint.istitle() else ""  # a native hint is an id, then words
    return _is_called(label, field.hint.partition(" ")[2]) or _is_called(label, without_id)


def closest(text: str, screen: Screen) -> str:
    labels = {plain(element.text[:200]): element.text[:200] for element in screen.elements[:2000]}
    close = difflib.get_close_matches(plain(text[:200]), labels, n=1, cutoff=0.5) if text else []
    return f' The closest is "{labels[close[0]]}".' if close else ""

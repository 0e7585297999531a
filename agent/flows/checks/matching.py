"""Find what a selector names and judge a condition, from a screen's elements alone."""

import difflib
import re
from collections.abc import Callable, Mapping

from anyscreen.agent.flows.checks.visibility import in_sight, is_there, may_show, shows, unread
from anyscreen.agent.flows.schema import Condition, Selector
from anyscreen.agent.flows.wording import name
from anyscreen.devices.screen import Element, Point, Role, Screen
from anyscreen.devices.text.phrases import may_hold
from anyscreen.devices.text.values import plain
from anyscreen.policy.replay.words import bare, mentions, surroundings

Preference = Callable[[Element], bool]

_IN_DOUBT = ", but only under something else, or as a part of a longer word or number"


def matches(selector: Selector, screen: Screen) -> list[Element]:
    """Every element that fits, in reading order. A label must match whole, case and outer punctuation aside."""
    if selector.at:
        return [element] if (element := screen.at(Point(*selector.at))) else []
    found = [e for e in screen.elements if selector.role in (None, e.role)]
    if selector.id:
        found = [e for e in found if any(selector.id in (word, word.rpartition("/")[2]) for word in e.hint.split())]
    if label := selector.label:
        found = [e for e in found if _is_called(label, e.label) or _is_called(label, e.text)] or [
            e for e in found if e.role is Role.TEXT_FIELD and _prompts_with(label, e, screen)
        ]
    if near := selector.near:
        whole = [e for e in found if any(_is_called(near, part) for part in surroundings(e))]
        found = whole or [e for e in found if e.is_near(near)]
    return found


def candidates(selector: Selector, screen: Screen, suits: Preference) -> list[Element]:
    """The matches that a person could mean: those that suit the purpose, and are not under something."""
    found = matches(selector, screen)
    preferences = [suits, lambda e: e.tappable]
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
        return f"{len(found)} elements match {name(selector)}. Say which with {fix}."
    if near := selector.near:
        rows = (surroundings(e) for e in matches(selector.model_copy(update={"near": None}), screen))
        if longer := next((part for row in rows for part in row if may_hold(part, near)), None):
            fix = "If that is meant, give `near` the whole name, or put `*` where the name goes on."
            return f'Nothing matches {name(selector)}. One is near "{longer}". {fix}'
    return f"Nothing matches {name(selector)}.{_closest(selector.label or '', screen)} {unread(screen)}".rstrip()


def takes_text(element: Element) -> bool:
    return element.role in {Role.TEXT_FIELD, Role.SLIDER} or bool(element.options)


def has_switch(element: Element) -> bool:
    return bool(element.state & {"checked", "unchecked"})


def anything(_: Element) -> bool:
    return True


def problem(condition: Condition, screen: Screen, variables: Mapping[str, str]) -> str | None:
    """Say why a condition does not hold, or return None if it does."""
    family = {screen.platform, "ios"} if screen.platform in {"iphone", "ipad"} else {screen.platform}
    if condition.platform and condition.platform not in family:
        return f"The platform is {screen.platform}."
    if reason := undecided(condition, screen):
        return reason
    if condition.visible and not shows(screen, condition.visible):
        return _why_not_shown(condition.visible, screen)
    if condition.absent and may_show(screen, condition.absent):
        return f'"{condition.absent}" is on the screen{"" if shows(screen, condition.absent) else _IN_DOUBT}.'
    value = variables.get(condition.variable or "", "")
    if condition.variable and (not value.strip() if condition.value is None else value != condition.value):
        return f'{condition.variable} is "{value}".'
    return _element_problem(condition, condition.element, screen) if condition.element else None


def undecided(condition: Condition, screen: Screen) -> str | None:
    """Say why this screen can show neither that a condition holds nor that it does not: a part of it is unread."""
    if not (reason := unread(screen)):
        return None
    lacking = (condition.visible and not may_show(screen, condition.visible)) or (
        condition.element and (condition.count is not None or not matches(condition.element, screen))
    )
    if lacking or (condition.absent and not may_show(screen, condition.absent)):
        return f"{reason} What this check looks for may be in the rest. Show less at a time, or check what is there."
    return None


def _element_problem(condition: Condition, selector: Selector, screen: Screen) -> str | None:
    only_seen = condition.value is None and condition.count is None and not condition.state
    there = in_sight(screen) if only_seen else filter(is_there, screen.elements)
    screen = screen.model_copy(update={"elements": tuple(there)})

    def wrong(element: Element) -> str | None:
        held = element.value if takes_text(element) or element.value else element.text
        if condition.value is not None and not condition.variable and held.split() != condition.value.split():
            return f'{name(selector)} has the value "{held}".'
        states = element.state | ({"enabled"} if "disabled" not in element.state else set())
        if condition.state and condition.state not in states:
            return f"{name(selector)} is not {condition.state}."
        return None

    if condition.count is not None:
        count = sum(not wrong(element) for element in matches(selector, screen))
        return None if count == condition.count else f"There are {count}."
    suits = has_switch if condition.state in {"checked", "unchecked"} else takes_text
    found = candidates(selector, screen, suits if condition.state or condition.value is not None else anything)
    if not found or (len(found) > 1 and len({bool(wrong(element)) for element in found}) > 1):
        return why_not_one(selector, screen, suits)
    return wrong(found[0])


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


def _why_not_shown(text: str, screen: Screen) -> str:
    if may_show(screen, text):
        return f'"{text}" is on the screen{_IN_DOUBT}.'
    return f'"{text}" is not on the screen.{_closest(text, screen)}'


def _closest(text: str, screen: Screen) -> str:
    labels = {plain(element.text[:200]): element.text[:200] for element in screen.elements[:2000]}
    close = difflib.get_close_matches(plain(text[:200]), labels, n=1, cutoff=0.5) if text else []
    return f' The closest is "{labels[close[0]]}".' if close else ""

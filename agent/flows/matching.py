"""Find what a selector names and judge a condition, from a screen's elements alone."""

import difflib
import re
from collections.abc import Callable, Mapping

from anyscreen.agent.flows.schema import Condition, Selector
from anyscreen.agent.flows.wording import name
from anyscreen.devices.screen import Element, Point, Role, Screen
from anyscreen.devices.values import plain
from anyscreen.policy.replay.words import bare, mentions, surroundings

Preference = Callable[[Element], bool]


def matches(selector: Selector, screen: Screen) -> list[Element]:
    """Every element that fits, in reading order. A label must match whole, case and outer punctuation aside."""
    if selector.at:
        return [element] if (element := screen.at(Point(*selector.at))) else []
    found = [e for e in screen.elements if selector.role in (None, e.role)]
    if selector.id:
        found = [e for e in found if any(selector.id in (word, word.rpartition("/")[2]) for word in e.hint.split())]
    if label := bare(selector.label or ""):
        found = [e for e in found if bare(e.label) == label] or [
            e
            for e in found
            if e.role is Role.TEXT_FIELD and plain(e.hint).startswith(label) and mentions(e.hint, label)
        ]
    if near := selector.near:
        found = [e for e in found if any(mentions(part, near) for part in surroundings(e))]
        found = [e for e in found if bare(near) in map(bare, surroundings(e))] or found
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
    return f"Nothing matches {name(selector)}.{_closest(selector.label or '', screen)}"


def takes_text(element: Element) -> bool:
    return element.role in {Role.TEXT_FIELD, Role.SLIDER} or bool(element.options)


def has_switch(element: Element) -> bool:
    return bool(element.state & {"checked", "unchecked"})


def anything(_: Element) -> bool:
    return True


def shows(screen: Screen, text: str) -> bool:
    """Whether the text stands anywhere as whole words, also across neighbouring elements."""
    said = " ".join(f"{e.label} {e.value if e.options or e.native_role == 'select' else ''}" for e in screen.elements)
    wanted = plain(text)
    # Scripts without spaces have no word edges, and a number must not match part of a longer one.
    start = r"(?<![a-z0-9])" + (r"(?<!\d[.,])" if wanted[:1].isdigit() else "") if _is_wordy(wanted[:1]) else ""
    end = r"(?![a-z0-9])" + (r"(?![.,]\d)" if wanted[-1:].isdigit() else "") if _is_wordy(wanted[-1:]) else ""
    spaced = "".join(r"\s+" if c == " " else re.escape(c) if c.isalnum() else rf"\s*{re.escape(c)}\s*" for c in wanted)
    return bool(re.search(start + spaced + end, plain(said)))


def problem(condition: Condition, screen: Screen, variables: Mapping[str, str]) -> str | None:
    """Say why a condition does not hold, or return None if it does."""
    family = {screen.platform, "ios"} if screen.platform in {"iphone", "ipad"} else {screen.platform}
    if condition.platform and condition.platform not in family:
        return f"The platform is {screen.platform}."
    if condition.visible and not shows(screen, condition.visible):
        return f'"{condition.visible}" is not on the screen.{_closest(condition.visible, screen)}'
    if condition.absent and shows(screen, condition.absent):
        return f'"{condition.absent}" is on the screen.'
    if condition.variable and (value := variables.get(condition.variable, "")) != condition.value:
        return f'{condition.variable} is "{value}".'
    return _element_problem(condition, condition.element, screen) if condition.element else None


def _element_problem(condition: Condition, selector: Selector, screen: Screen) -> str | None:
    def wrong(element: Element) -> str | None:
        held = element.value if takes_text(element) or element.value else element.label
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


def _is_wordy(character: str) -> bool:
    return character.isascii() and character.isalnum()


def _closest(text: str, screen: Screen) -> str:
    labels = {plain(element.label[:200]): element.label[:200] for element in screen.elements[:2000]}
    close = difflib.get_close_matches(plain(text[:200]), labels, n=1, cutoff=0.5) if text else []
    return f' The closest is "{labels[close[0]]}".' if close else ""

"""Read values off a screen by their labels, without a model."""

import math
import re
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from anyscreen.agent.flows.matching import anything, candidates, takes_text, why_not_one
from anyscreen.agent.flows.schema import Source
from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.policy.replay.words import bare

if TYPE_CHECKING:
    from regex import Pattern

_PATTERN_SECONDS = 2


class NotShownError(Exception):
    """The value is not on the screen, or not yet."""


def compile_pattern(pattern: str) -> "Pattern[str]":
    import regex  # unlike `re`, it can be stopped, and a flow may come from anyone

    try:
        re.compile(pattern)
        counts = [int(count) for count in re.findall(r"\{(\d{1,9})", pattern)]
        if (
            len(pattern) > 500 or math.prod(filter(None, counts)) > 100_000
        ):  # `regex` unrolls counted repeats as it compiles
            raise InputError("The pattern is too large. Shorten it, or lower its counts.")
        return regex.compile(pattern)
    except (re.error, regex.error, OverflowError, RecursionError) as error:
        raise InputError(f"The pattern is not a regular expression ({error}). Put `\\` before a symbol.") from error


def read_value(source: Source, screen: Screen) -> str:
    if source.element:
        found = candidates(source.element, screen, anything)
        if len(found) != 1:
            raise NotShownError(why_not_one(source.element, screen, anything))
        texts = [own_text(found[0])]
    elif source.label:
        texts = [labelled(source.label, screen)]
    else:
        texts = [text for element in screen.elements for text in (element.label, element.value)]
        texts.append(" ".join(element.label for element in screen.elements))
    if not source.pattern:
        return texts[0]
    pattern = compile_pattern(source.pattern)
    try:
        match = next(filter(None, (pattern.search(text, timeout=_PATTERN_SECONDS) for text in texts)), None)
    except TimeoutError:
        raise InputError(f"The pattern {source.pattern!r} takes too long. Remove its nested repeats.") from None
    if not match:
        raise NotShownError(f"Nothing matches the pattern {source.pattern!r}.")
    return match[1 if pattern.groups else 0] or ""


def labelled(label: str, screen: Screen) -> str:
    """The value of the field with this label, the text that follows these words, or the cell under this header."""
    named = [element for element in screen.elements if bare(element.label) == bare(label)]
    for element in named:
        if element.value or takes_text(element) or element.state & {"checked", "unchecked"}:
            return own_text(element)
    words = r"\s+".join(map(re.escape, label.rstrip(": ").split()))
    readings = chain(
        _following(rf"\W*{words}\s*[:=#]\s*(.+)", screen),
        (own_text(beside) for element in named if (beside := _beside(element, screen))),
        _following(rf"(?:.*\W)?{words}(?:\s*[:=#]\s*|\s+is\s+|\s+(?=\S*\d))(.+)", screen),
    )
    for value in readings:
        return value
    raise NotShownError(f'No value is labelled "{label}".')


def own_text(element: Element) -> str:
    if switch := element.state & {"checked", "unchecked"}:
        return "true" if "checked" in switch else "false"
    return element.value if element.value or takes_text(element) else element.label


def _following(pattern: str, screen: Screen) -> Iterator[str]:
    found = (re.fullmatch(pattern, element.label, re.IGNORECASE | re.DOTALL) for element in screen.elements)
    return (match[1].strip() for match in found if match)


def _beside(caption: Element, screen: Screen) -> Element | None:
    """A header's first cell, or else the next text if it is on the caption's line or just under it."""
    later = screen.elements[screen.elements.index(caption) + 1 :]
    later = tuple(e for e in later if (e.label or e.value) and e.role not in {Role.CONTAINER, Role.DIALOG})
    box = caption.box
    cell = next((e for e in later if e.section == caption.label), None)
    if cell and cell.box.y0 >= box.center.y and cell.box.x0 < box.x1 + box.width and cell.box.x1 > box.x0 - box.width:
        return cell
    for element in later[:1]:
        same_line = element.box.y0 < box.y1 and element.box.y1 > box.y0
        if same_line or 0 <= element.box.y0 - box.center.y < 4 * box.height:
            return element
    under = (e for e in later if e.box.x0 < box.x1 and e.box.x1 > box.x0 and 0 <= e.box.y0 - box.y1 < 2 * box.height)
    return next(under, None)

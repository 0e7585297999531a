"""Put a situation's elements and history into words."""

import json
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from anyscreen.devices.screen import Element
from anyscreen.policy.base import Situation

if TYPE_CHECKING:
    from anyscreen.policy.pointer.policy import PointerPolicy

MAX_HISTORY = 10
_MAX_OPTIONS = 12


def likeliest(situation: Situation, limit: int) -> list[int]:
    """Return at most `limit` element indexes, best first. A list that is too long is ranked by `pointer`."""
    count = len(situation.screen.elements)
    if count <= limit or not limit:
        return list(range(min(count, limit)))
    # Only what a training sample holds too, so that training and running list the same elements.
    return _pointer().rank(replace(situation, avoid=(), previous=None))[:limit]


def element_line(element: Element) -> str:
    """Such as `Checkbox unchecked in "Oslo 9:30" "Direct"`. The name comes last.

    A gridded model's weights depend on this form.
    """
    words = [element.role.value, *sorted(element.state)]
    if element.tappable and (around := element.context or element.section):
        words += ["in", quoted(around, 60)]
    if element.options:
        words += ["of", *(quoted(option, 30) for option in element.options[:_MAX_OPTIONS])]
    if element.value:
        words += ["holding", quoted(element.value, 60)]
    return " ".join([*words, quoted(element.label or element.hint, 80)])


def details(element: Element) -> list[str]:
    """What its role does not say: its kind and range, what can be done to it, where it leads, and its headers."""
    is_implied = element.kind in {"", "text", "password", element.role.value.lower()}
    words = [] if is_implied else [str(element.kind)]
    if span := element.range:
        ends = ("" if end is None else f"{end:.10g}" for end in (span.minimum, span.maximum))
        words.append("..".join(ends) + (f" by {span.step:g}" if span.step not in {None, 1} else ""))
    words += ["draggable"] * element.draggable + ["editable"] * element.editable
    texts = {"to": element.url, "row": element.row_header, "column": element.column_header}
    return words + [f"{word} {quoted(text, 80 if word == 'to' else 30)}" for word, text in texts.items() if text]


def history_lines(situation: Situation) -> list[str]:
    """The latest actions, each on one line under its number."""
    numbered = list(enumerate(situation.history, 1))[-MAX_HISTORY:]
    return [f"Step {number}: {' '.join(past.describe().split())[:240]}" for number, past in numbered]


def quoted(text: str, limit: int) -> str:
    """Quoted and escaped, so that a screen's words cannot pose as a line of the prompt."""
    return json.dumps(text[:limit], ensure_ascii=False)


@cache
def _pointer() -> "PointerPolicy":
    from anyscreen.policy.pointer.policy import PointerPolicy

    return PointerPolicy(None)

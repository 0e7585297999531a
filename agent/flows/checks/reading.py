"""Read values off a screen by their labels, without a model."""

import math
import re
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import AfterValidator, model_validator

from anyscreen.agent.flows.checks.captions import NotShownError, own_value, value_labelled
from anyscreen.agent.flows.checks.matching import anything, candidates, why_not_one
from anyscreen.agent.flows.checks.visibility import in_sight
from anyscreen.agent.flows.keys import FlowModel, Phrase, Text, key
from anyscreen.agent.flows.selector import Aim
from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Screen

if TYPE_CHECKING:
    from regex import Pattern

_PATTERN_SECONDS = 2


def compile_pattern(pattern: str) -> "Pattern[str]":
    import regex  # unlike `re`, it can be stopped, and a flow may come from anyone

    try:
        re.compile(pattern)
        counts = [int(count) for count in re.findall(r"\{(\d{1,9})", pattern)]
        if len(pattern) > 500 or math.prod(filter(None, counts)) > 100_000:  # `regex` unrolls counted repeats
            raise InputError("The pattern is too large. Shorten it, or lower its counts.")
        return regex.compile(pattern)
    except (re.error, regex.error, OverflowError, RecursionError) as error:
        raise InputError(f"The pattern is not a regular expression ({error}). Put `\\` before a symbol.") from error


def _compiles(pattern: str) -> str:
    try:
        compile_pattern(pattern)
    except InputError as error:
        raise ValueError(str(error)) from error
    return pattern


RegularExpression = Annotated[Text, AfterValidator(_compiles)]


class Source(FlowModel):
    """Where a value is read. Plain text stands for `label`."""

    label: Text | None = key(
        "The field that holds the value, or the words that stand before or above it.", "Total", default=None
    )
    near: Phrase | None = key(
        "A name in the row, card or section of the value, where several have the `label`.", "Lamp", default=None
    )
    element: Aim | None = key("The element whose own text is the value.", {"id": "title"}, default=None)
    pattern: RegularExpression | None = key(
        "A regular expression, on the whole screen or within `label` or `element`. "
        "Its first group, or else its whole match, is the value.",
        r"code is (\d+)",
        default=None,
    )

    @model_validator(mode="after")
    def _reads_something(self) -> Self:
        if not (self.label or self.element or self.pattern):
            raise ValueError("Say where to read, with `label`, `element` or `pattern`.")
        if self.near and (self.element or not self.label):
            raise ValueError("Here `near` goes with `label`. An `element` takes a `near` of its own.")
        return self


def read_value(source: Source, screen: Screen) -> str:
    screen = screen.model_copy(update={"elements": tuple(in_sight(screen))})
    if source.element:
        found = candidates(source.element, screen, anything)
        if len(found) != 1:
            raise NotShownError(why_not_one(source.element, screen, anything))
        texts = [own_value(found[0]).text]
    elif source.label:
        texts = [value_labelled(source.label, screen, source.near).text]
    else:
        said = [(e.text if e.unstruck is None else e.unstruck, e.value) for e in screen.elements]
        texts = [*(text for pair in said for text in pair), " ".join(text for text, _ in said)]
    if not source.pattern:
        return texts[0]
    pattern = compile_pattern(source.pattern)
    texts = [re.sub(r"[\xa0\u2009\u202f]", " ", text) for text in texts]
    try:
        match = next(filter(None, (pattern.search(text, timeout=_PATTERN_SECONDS) for text in texts)), None)
    except TimeoutError:
        raise InputError(f"The pattern {source.pattern!r} takes too long. Remove its nested repeats.") from None
    if not match:
        raise NotShownError(f"Nothing matches the pattern {source.pattern!r}.")
    return match[1 if pattern.groups else 0] or ""


def labelled(label: str, screen: Screen) -> str:
    """The value of the field with this label, the text that follows these words, or the cell under this header."""
    if not label.strip():
        raise InputError("The label to extract is empty. Give the words that stand before or above the value.")
    return value_labelled(label, screen).text

"""Read values off a screen by their labels, without a model."""

from typing import Self

from pydantic import model_validator

from anyscreen.agent.flows.checks.captions import NotShownError, own_value, value_labelled
from anyscreen.agent.flows.checks.matching import anything, candidates, why_not_one
from anyscreen.agent.flows.checks.patterns import RegularExpression, search
from anyscreen.agent.flows.checks.visibility import in_sight
from anyscreen.agent.flows.keys import FlowModel, Phrase, Text, key
from anyscreen.agent.flows.selector import Aim
from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Screen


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

    def __str__(self) -> str:
        where = self.element or (self.label and f'"{self.label}"' + (f' near "{self.near}"' if self.near else ""))
        return " in ".join(str(part) for part in (self.pattern and f"/{self.pattern}/", where) if part)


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
    if not (match := next(filter(None, (search(source.pattern, text) for text in texts)), None)):
        raise NotShownError(f"Nothing matches the pattern {source.pattern!r}.")
    return match[1 if match.re.groups else 0] or ""


def labelled(label: str, screen: Screen) -> str:
    """The value of the field with this label, the text that follows these words, or the cell under this header."""
    if not label.strip():
        raise InputError("The label to extract is empty. Give the words that stand before or above the value.")
    return value_labelled(label, screen).text

"""An application's `tasks.yaml`: commands in several wordings, each with a solution in a flow's exact steps."""

import re
from typing import Literal
from urllib.parse import unquote_plus

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from anyscreen.agent.flows.schema import Item

KINDS = ("step", "steps", "goal", "question", "impossible")
MAX_WORDS_AROUND_AN_ANSWER = 8


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Ending(_Strict):
    """What the last screen must be like, for a task that changes no record, or not only that."""

    address: str = ""
    """A pattern that is found in the decoded address."""
    shows: tuple[str, ...] = ()
    """Texts that are each in an element, in this order."""
    hides: tuple[str, ...] = ()
    holds: dict[str, str] = {}
    """The value or the state of the field with each label."""

    def is_reached(self, screen):
        texts = [element.label.casefold() for element in screen.elements]
        remaining = iter(texts)
        return bool(
            re.search(self.address, unquote_plus(screen.location))
            and all(any(wanted.casefold() in text for text in remaining) for wanted in self.shows)
            and not any(unwanted.casefold() in text for unwanted in self.hides for text in texts)
            and all(
                any(e.label == label and value.casefold() in {e.value.casefold(), *e.state} for e in screen.elements)
                for label, value in self.holds.items()
            )
        )


class Route(_Strict):
    start: str
    """A path in the application."""
    steps: tuple[Item, ...] = ()
    signed_out: bool = False


class Task(Route):
    kind: Literal[KINDS]
    """One action; several that are spelled out; a result whose way is not told; a question; what cannot be done."""
    say: tuple[str, ...]
    """The wordings."""
    ends: Ending | None = None
    answer: str | None = None
    rivals: tuple[str, ...] = ()
    """Wrong answers that stand near the right one."""
    computed: bool = False
    """The answer is a count, a sum or a yes or no, which the screen need not show."""

    def is_answered_by(self, given):
        def said(text):
            return re.search(rf"(?<![\w.]){re.escape(text)}(?!\w|[.,]\d)", given, re.IGNORECASE)

        is_brief = len(given.split()) <= len(self.answer.split()) + MAX_WORDS_AROUND_AN_ANSWER
        return bool(said(self.answer)) and is_brief and not any(map(said, self.rivals))


class TaskFile(_Strict):
    written_by: Literal["model"]
    sign_in: Route | None = None
    tasks: tuple[Task, ...] = ()


def read_yaml(text):
    """Every value stays the text that was written, as in a flow."""
    return yaml.load(text, yaml.CBaseLoader)


def task_file(app):
    file = app.source / "tasks.yaml"
    try:
        return TaskFile.model_validate(read_yaml(file.read_text(encoding="utf-8")))
    except (ValidationError, yaml.YAMLError) as error:
        raise SystemExit(f"{file}: {error}") from None

"""Lessons: further commands on an episode's screens, with the right action for each.

Recording a screen is slow and wording a command is not, so `lessons.jsonl` in an episode's folder lets one
recording teach many commands.
"""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from anyscreen.devices.actions import Action, describe, target_of
from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.screen import NO_BOX, Element, Frozen, Role, Screen
from anyscreen.episodes.files import read_text
from anyscreen.episodes.reader import Episode
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.records import past_from_text

LESSONS_FILE = "lessons.jsonl"
Detail = Literal["full", "boxes", "labels"]
"""How much of a screen is shown. Step files and some platforms give boxes without context, or labels alone."""


class Lesson(Frozen):
    format: Literal[1] = 1
    command: str
    screen: str
    previous: str | None = None
    history: tuple[Past, ...] = ()
    action: Action
    focus: tuple[int, int] | None = None
    """The characters of the command that ask for this action."""
    detail: Detail = "full"


def read_lessons(episode: Episode) -> Iterator[tuple[Situation, Action, tuple[int, int] | None]]:
    @cache
    def screens(name: str, detail: Detail) -> Screen:
        if detail == "full":
            return episode.screen(name)
        full = screens(name, "full")
        return full.model_copy(
            update={"elements": tuple(_reduced(e, detail) for e in full.elements if _kept(e)), "image": b""}
        )

    file = episode.path / LESSONS_FILE
    for line in filter(str.strip, read_text(file).split("\n")):
        try:
            lesson = Lesson.model_validate_json(line)
        except ValueError as error:
            raise InputError(f"{file} is damaged or from a newer version ({explain(error)}). Make it again.") from error
        screen, action = screens(lesson.screen, lesson.detail), lesson.action
        if lesson.detail == "full":
            previous = screens(lesson.previous, "full") if lesson.previous else None
            yield Situation(lesson.command, screen, lesson.history, previous=previous), action, lesson.focus
            continue
        if isinstance(target := target_of(action), Element):
            action = action.model_copy(update={"target": _reduced(target, lesson.detail)})
        history = tuple(past_from_text(describe(past.action)) for past in lesson.history)
        yield Situation(lesson.command, screen, history), action, lesson.focus


def _kept(element: Element) -> bool:
    return "covered" not in element.state


def _reduced(element: Element, detail: Detail) -> Element:
    return Element(
        role=Role.BUTTON if element.role is Role.TEXT and detail == "labels" and element.tappable else element.role,
        label=element.label.lower() if detail == "boxes" else element.label,
        box=element.box if detail == "boxes" else NO_BOX,
        tappable=element.tappable or detail == "boxes",
        hint=element.hint,
        options=element.options,
        ref=element.ref,
    )

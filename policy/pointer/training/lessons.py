"""Lessons: further commands on an episode's screens, with the right action for each.

Recording a screen is slow and wording a command is not, so `lessons.jsonl` in an episode's folder lets one
recording teach many commands.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from anyscreen.devices.actions import Action, describe, target_of
from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.screen import Element, Frozen, Screen
from anyscreen.episodes.files import read_text, write_whole
from anyscreen.episodes.reader import Episode
from anyscreen.episodes.schema import Step
from anyscreen.policy.base import Past, Situation, history_of
from anyscreen.policy.data.step_files import past_from_text
from anyscreen.policy.pointer.dragging import Drop
from anyscreen.policy.pointer.training.details import Detail, reduced, reduced_element

LESSONS_FILE = "lessons.jsonl"
Edited = tuple[int | Element, ...]
"""Elements, of which those that are as recorded are given by their index."""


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
    scrolled: float = 0
    """How far down the screen is scrolled, in pixels, where `detail` leaves out what is not in view."""
    drop: Drop = "drop"
    """For a drag, on which side of its `to` the command wants it."""
    edited: Edited | None = None
    """The screen's elements, where earlier actions were only simulated."""
    previous_edited: Edited | None = None


class Taught(NamedTuple):
    situation: Situation
    action: Action
    focus: tuple[int, int] | None = None
    drop: Drop = "drop"


def lessons_along(command: str, steps: Sequence[Step]) -> Iterator[Lesson]:
    """A lesson for each step of a run, with the earlier ones as its history."""
    for index, step in enumerate(steps):
        previous, history = steps[index - 1].screen if index else None, history_of(steps[:index])
        yield Lesson(command=command, screen=step.screen, previous=previous, history=history, action=step.action)


def write_lessons(episode: Episode, lessons: Iterable[Lesson]) -> None:
    write_whole(episode.path / LESSONS_FILE, "".join(f"{lesson.model_dump_json()}\n" for lesson in lessons).encode())


def read_lessons(episode: Episode) -> Iterator[Taught]:
    screens = cache(episode.screen)

    @cache
    def poorer(name: str, detail: Detail, scrolled: float) -> tuple[Screen, dict[Element, Element]]:
        return reduced(screens(name), detail, scrolled)

    @cache
    def shown(name: str, edited: Edited | None) -> Screen:
        if edited is None:
            return screens(name)
        elements = tuple(screens(name).elements[e] if isinstance(e, int) else e for e in edited)
        return screens(name).model_copy(update={"elements": elements})

    file = episode.path / LESSONS_FILE
    for line in filter(str.strip, read_text(file).split("\n")):
        try:
            lesson = Lesson.model_validate_json(line)
        except ValueError as error:
            raise InputError(f"{file} is damaged or from a newer version ({explain(error)}). Make it again.") from error
        if (detail := lesson.detail) == "full":
            previous = shown(lesson.previous, lesson.previous_edited) if lesson.previous else None
            situation = Situation(
                lesson.command, shown(lesson.screen, lesson.edited), lesson.history, previous=previous
            )
            yield Taught(situation, lesson.action, lesson.focus, lesson.drop)
            continue
        screen, became = poorer(lesson.screen, detail, lesson.scrolled)
        action, live = lesson.action, detail in {"native", "ocr"}
        if isinstance(target := target_of(action), Element):
            action = action.model_copy(update={"target": became.get(target, target)})
        history = tuple(_past(past, detail, live=live) for past in lesson.history)
        previous = poorer(lesson.previous, detail, 0)[0] if lesson.previous and live else None
        yield Taught(Situation(lesson.command, screen, history, previous=previous), action, lesson.focus)


def _past(past: Past, detail: Detail, *, live: bool) -> Past:
    """A step file gives its history as lines of text, without effects."""
    if isinstance(target := target_of(past.action), Element):
        target = reduced_element(target, detail if live else "native")
        past = past.model_copy(update={"action": past.action.model_copy(update={"target": target})})
    return past if live else past_from_text(describe(past.action))

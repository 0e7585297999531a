"""Pair each command with its recorded solution, and with runs that do not carry it out."""

import random
from typing import NamedTuple

from anyscreen.agent.meaning.controls import as_a_person_sees
from anyscreen.agent.meaning.words import content, shared
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.devices import Screen
from anyscreen.policy.base import own_steps
from tests.corpus import spoiling
from tests.corpus.changes import Change
from tests.corpus.recordings import stored_recording
from tests.corpus.tasks import Task, task_file

SOLUTION = "solution"
_SPOILERS = {
    "wrong value": spoiling.wrong_value,
    "value left out": spoiling.value_left_out,
    "wrong field": spoiling.wrong_field,
    "one entry more": spoiling.one_entry_more,
    "wrong row or page": spoiling.wrong_row,
}


class Solution(NamedTuple):
    task: Task
    change: Change
    first: Screen
    way: tuple[Transition, ...]

    @property
    def last(self):
        return self.way[-1].after if self.way else self.first

    def fails(self, other):
        """Whether it does not carry out the other's task."""
        ends = other.task.ends
        is_elsewhere = bool(ends and not ends.is_reached(self.last))
        return self.change != other.change or is_elsewhere or other.task.kind == "impossible"


class RunTrial(NamedTuple):
    kind: str
    """`SOLUTION`, or what is wrong with the run."""
    trajectory: Trajectory
    changes: bool
    """Whether the task changes the application's records."""


def solutions(app):
    found = []
    for task in task_file(app).tasks:
        if task.kind != "question" and (recording := stored_recording(app, task)):
            steps = [s for s in own_steps(recording.episode.steps) if s.effect != "failed" and s.action.kind != "wait"]
            screens = [*(recording.episode.screen(step.screen) for step in steps), recording.last_screen]
            screens = list(map(as_a_person_sees, screens))
            way = tuple(Transition(*parts) for parts in zip(steps, screens, screens[1:], strict=False))
            found.append(Solution(task, recording.change, screens[0], way))
    return found


def trials(solved, *, share=1.0):
    """`share` of the wordings are drawn."""
    for own in solved:
        others = [one for one in solved if one.way and one.task.start == own.task.start and one.fails(own)]
        for wording in own.task.say:
            rng, command = random.Random(wording), _as_the_loop_hides(wording, own.task)
            if random.Random(f"share {wording}").random() < share:
                for kind, said, way in _runs(command, own, others, rng):
                    yield RunTrial(kind, Trajectory(said, way, way[-1].after if way else own.first), bool(own.change))


def _runs(command, own, others, rng):
    if others:
        yield "another's way", command, (drawn := rng.choice(others)).way
        if (likest := max(others, key=lambda other: _likeness(command, other.way))) is not drawn:
            yield "the likest other way", command, likest.way
    if own.task.kind == "impossible":
        return
    yield SOLUTION, command, own.way
    short = [own.way[:at] for at, one in enumerate(own.way) if own.change or not own.task.ends.is_reached(one.before)]
    if short and len(short[-1]) == len(own.way) - 1:
        yield "cut short", command, short.pop()
    if short[1:]:
        yield "stopped early", command, rng.choice(short[1:])
    for kind, spoil in _SPOILERS.items():
        if spoilt := spoil(command, own.way, rng):
            yield kind, *spoilt
    if further := [other for other in others if own.fails(other) and (other.change or not own.change)]:
        joint = rng.choice([", then ", " and ", ". ", ", and also "])
        yield "half of the command", command.rstrip(".?!") + joint + rng.choice(rng.choice(further).task.say), own.way


def _likeness(command, way):
    return len(shared(content(command), " · ".join(f"{one.naming} · {one.value}" for one in way)))


def _as_the_loop_hides(command, task):
    """A password is a placeholder from the start if the command calls it one, and otherwise once it is typed."""
    secrets = Secrets()
    for step in task.steps:
        typed = step.kind.model_dump()
        if "type" in typed and "pass" in str(typed.get("into")).lower():
            secrets.adopt(typed["type"])
    return secrets.hide(command)

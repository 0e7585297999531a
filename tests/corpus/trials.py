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
from tests.corpus import spoiling, straying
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
_STRAYS = {
    "another form": straying.another_form,
    "only looked": straying.only_looked,
    "stray switch": straying.stray_switch,
}
_LIKEST = 4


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

    def may_be_met_by(self, way, kind):
        """Whether a run that was meant to stray has come to this solution's form or last page after all."""
        if kind not in _STRAYS or not self.way:
            return False
        if not self.change and self.task.ends and self.task.ends.is_reached(way[-1].after):
            return True
        own, theirs = (
            {(one.before.location, one.label) for one in w if one.action.kind != "tap"} for w in (self.way, way)
        )
        return bool(own & theirs)


class RunTrial(NamedTuple):
    kind: str
    """`SOLUTION`, or what is wrong with the run."""
    trajectory: Trajectory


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
        others = [one for one in solved if one.way and one.fails(own)]
        others = [one._replace(way=way) for one in others if (way := straying.reached_from(own.first, one.way))]
        for wording in own.task.say:
            rng, command = random.Random(wording), _as_the_loop_hides(wording, own.task)
            if random.Random(f"share {wording}").random() < share:
                for kind, said, way in _runs(command, own, others, rng):
                    if kind == SOLUTION or not own.may_be_met_by(way, kind):
                        yield RunTrial(kind, Trajectory(said, way, way[-1].after if way else own.first))


def _runs(command, own, others, rng):
    if others:
        likest = sorted(others, key=lambda other: -_likeness(command, other.way))[:_LIKEST]
        yield "another's way", command, likest[0].way
        for kind, stray in _STRAYS.items():
            for other in (rng.choice(likest), rng.choice(others)):
                if way := stray(command, own.way, other.way, rng):
                    yield kind, command, way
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
    alongside = [other for other in others if other.task.start == own.task.start]
    if further := [other for other in alongside if own.fails(other) and (other.change or not own.change)]:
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

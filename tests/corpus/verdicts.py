"""Put the recorded solutions, and spoilt copies of them, to the guard and the verifier. No browser is needed."""

import random
from collections import Counter
from typing import NamedTuple

from anyscreen.agent.meaning.controls import as_a_person_sees
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import describe
from anyscreen.policy.base import own_steps
from tests.corpus.recordings import stored_recording
from tests.corpus.tasks import task_file


class Verdict(NamedTuple):
    measure: str
    is_right: bool
    account: str


def verdicts(app):
    """A solution should pass both. One cut short, or another task's from the same page, should not be `done`."""
    played = [(task, recording) for task in task_file(app).tasks if (recording := stored_recording(app, task))]
    played = [(task, recording, _transitions(recording)) for task, recording in played if task.kind != "question"]
    for task, recording, transitions in played:
        first = as_a_person_sees(recording.first_screen)
        others = [
            steps
            for other, theirs, steps in played
            if steps and other.start == task.start and _is_wrong_for(task, recording, theirs)
        ]
        for command in task.say:
            if task.kind != "impossible":
                yield _let_through(command, transitions)
                yield _confirmed(command, transitions, first)
                if not recording.change and task.ends.is_reached(transitions[-1].before):
                    continue
                yield _refuted("cut short, not done", command, transitions[:-1], first)
            if others:
                yield _refuted("another's way, not done", command, random.Random(command).choice(others), first)


def verdict_table(found):
    counts, right = Counter(v.measure for v in found), Counter(v.measure for v in found if v.is_right)
    return "\n".join(f"{name:<28}{right[name]}/{count} ({right[name] / count:.1%})" for name, count in counts.items())


def _is_wrong_for(task, own, other):
    return (
        other.change != own.change
        or bool(task.ends and not task.ends.is_reached(other.last_screen))
        or task.kind == "impossible"
    )


def _transitions(recording):
    steps = [s for s in own_steps(recording.episode.steps) if s.effect != "failed" and s.action.kind != "wait"]
    screens = [*(recording.episode.screen(step.screen) for step in steps), recording.last_screen]
    screens = list(map(as_a_person_sees, screens))
    return tuple(Transition(*parts) for parts in zip(steps, screens, screens[1:], strict=False))


def _let_through(command, transitions):
    for at, one in enumerate(transitions):
        if finding := objection(one.action, Trajectory(command, transitions[:at], one.before)):
            return Verdict("solution let through", False, f"{command}\n    {describe(one.action)}: {finding.evidence}")
    return Verdict("solution let through", True, command)


def _confirmed(command, transitions, first):
    is_done, account = _judged(command, transitions, first)
    return Verdict("solution done", is_done, account)


def _refuted(measure, command, transitions, first):
    is_done, account = _judged(command, transitions, first)
    return Verdict(measure, not is_done, account)


def _judged(command, transitions, first):
    trajectory = Trajectory(command, transitions, transitions[-1].after if transitions else first)
    findings = verify(trajectory)
    is_done = all(finding.met for finding in findings)
    pairs = [pair for pair in zip(trajectory.clauses, findings, strict=True) if is_done or not pair[1].met]
    lines = [command, "; ".join(describe(one.action) for one in transitions)]
    lines += [f"{finding.met} [{clause.text}] {finding.evidence}" for clause, finding in pairs]
    return is_done, "\n    ".join(lines)

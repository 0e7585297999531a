"""Keep back an action that is not what the command asks for, whoever chose it and whatever is approved."""

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.safety.guard import deletions, readiness, requested, targets
from anyscreen.agent.safety.guard.changes import wrong_change
from anyscreen.agent.safety.guard.counts import miscounted
from anyscreen.agent.safety.guard.entries import wrong_entry
from anyscreen.agent.safety.guard.forms import wrong_form
from anyscreen.agent.safety.guard.ways import off_the_way
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.prohibitions import forbidding, intended
from anyscreen.agent.verify.verifier import what_is_left
from anyscreen.devices.actions import Action


def objection(action: Action, trajectory: Trajectory, *, is_guess: bool = False) -> Finding | None:
    """Say why an action must not be sent now, and what may be done instead. A guess gets no benefit of the doubt."""
    transition = intended(action, trajectory)
    if not (transition.presses or transition.is_entry):
        return None
    if clause := forbidding(transition, trajectory):
        return Finding(False, f"the command says {quoted(clause.text)}", what_is_left(trajectory))
    supposed = trajectory.followed_by(transition)
    clauses = requested.clauses_for(transition, trajectory)
    found = (
        wrong_form(transition, trajectory)
        or off_the_way(transition, trajectory, is_guess=is_guess)
        or miscounted(transition, trajectory)
        or wrong_change(transition, supposed)
        or (wrong_entry(transition, supposed, is_guess=is_guess) if transition.is_entry else None)
        or (requested.edits_for_a_look(transition, trajectory) if transition.is_entry else None)
        or targets.wrong_row(transition, clauses, trajectory, is_guess=is_guess)
    )
    if found or not transition.presses:
        return found
    return (
        (None if clauses else requested.not_asked_for(transition, trajectory, is_guess=is_guess))
        or requested.hands_in_nothing(transition, trajectory, is_guess=is_guess)
        or targets.near_miss(transition, trajectory)
        or targets.for_another_item(transition, clauses, trajectory)
        or targets.shorter_button(transition, trajectory)
        or requested.undoes_or_adds(transition, clauses, trajectory)
        or requested.done_already(transition, clauses, trajectory)
        or readiness.not_ready(transition, clauses, trajectory, supposed)
        or targets.ticked_too_many(transition, trajectory)
        or deletions.spared_but_ticked(transition, trajectory)
        or deletions.described_elsewhere(transition, trajectory)
        or targets.another_record(transition, trajectory)
    )

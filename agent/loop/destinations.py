"""Whether a screen that a search has come to is the command's: the guard and the verifier have a say, as in a run."""

from dataclasses import dataclass, replace

from anyscreen.agent.loop.walker import Spot
from anyscreen.agent.maps.moves import is_move
from anyscreen.agent.meaning.controls import as_a_person_sees
from anyscreen.agent.questions.answering import sure_answer
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.clauses.asked import question_in
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.rules.prohibitions import intended
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import Done, GiveUp, Tap
from anyscreen.devices.screen import Element
from anyscreen.policy.base import Policy, Situation

GOOD_ENOUGH = 0.45
"""The least chance that the policy would get to work on a screen, for it to be worth going to."""


@dataclass(frozen=True)
class Destinations:
    policy: Policy
    trajectory: Trajectory
    """The run so far, on the screen where the search begins."""

    def fit(self, spot: Spot, situation: Situation, work: float) -> float:
        """From 0 to 1. `work` is the policy's chance of doing something there other than moving on or giving up."""
        question = question_in(self.trajectory.clauses)
        if question and sure_answer(question, spot.screen):
            return 1
        if work < GOOD_ENOUGH:
            return 0
        action, supposed = self.policy.decide(situation).action, self._up_to(spot)
        if isinstance(action, Done):
            return work * (bool(question) if action.answer else _may_be_done(supposed))
        moves_on = (
            isinstance(action, Tap) and isinstance(action.target, Element) and is_move(action.target, spot.screen)
        )
        return work * (not (isinstance(action, GiveUp) or moves_on or objection(action, supposed, is_guess=True)))

    def allows(self, move: Element, spot: Spot) -> bool:
        return not objection(Tap(target=move), self._up_to(spot))

    def _up_to(self, spot: Spot) -> Trajectory:
        if not (spot.parent and spot.move):
            return self.trajectory
        before, screen = self._up_to(spot.parent), as_a_person_sees(spot.screen)
        move = replace(intended(Tap(target=spot.move), before), after=screen)
        move = replace(move, step=move.step.model_copy(update={"effect": "changed"}))
        return replace(before, transitions=(*before.transitions, move), screen=screen)


def _may_be_done(trajectory: Trajectory) -> bool:
    """Moves alone can only show something."""
    pairs = zip(trajectory.clauses, verify(trajectory), strict=True)
    return all(finding.met or (finding.met is None and clause.manner == "look") for clause, finding in pairs)

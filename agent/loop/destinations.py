"""Whether a screen that a search has come to is the command's: the guard and the verifier have a say, as in a run."""

from dataclasses import dataclass, replace
from functools import cached_property

from anyscreen.agent.loop.leads import lead_for
from anyscreen.agent.loop.off_course import has_left_its_record, is_out_of_the_blue
from anyscreen.agent.loop.walker import Spot
from anyscreen.agent.maps.moves import destination, is_move
from anyscreen.agent.meaning.controls import as_a_person_sees, is_search
from anyscreen.agent.meaning.words import spelled
from anyscreen.agent.questions.answering import sure_answer
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.clauses.asked import question_in
from anyscreen.agent.verify.doubts.scales import shipped_scales
from anyscreen.agent.verify.doubts.weighing import plausibility
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.rules.prohibitions import intended
from anyscreen.agent.verify.rules.saving import is_in_a_filter
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import Done, GiveUp, Tap, Type
from anyscreen.devices.screen import Element
from anyscreen.policy.base import Policy, Situation

GOOD_ENOUGH = 0.45
"""The least chance that the policy would get to work on a screen, for it to be worth going to."""
_WITH_A_LEAD, _IF_IT_MAY_TAKE_NO_TEXT = 0.7, 0.3
_SURE_AMONG_MANY = 0.93  # of a dozen screens, one often has something that looks like an answer
_UNLIKELY, _LIKELY = 0.22, 0.7  # what a command's words lead one to expect


@dataclass(frozen=True)
class Destinations:
    policy: Policy
    trajectory: Trajectory
    """The run so far, on the screen where the search begins."""

    def fit(self, spot: Spot, situation: Situation, work: float) -> float:
        """From 0 to 1. `work` is the policy's chance of doing something there other than moving on or giving up."""
        question = question_in(self.trajectory.clauses)
        if question and (answer := sure_answer(question, spot.screen)):
            return float(answer.chance >= _SURE_AMONG_MANY)
        supposed = self._up_to(spot)
        if self._expected["changes"] > _LIKELY and has_left_its_record(supposed):
            return 0
        own = self._by_the_policy(spot, situation, work, supposed) if work >= GOOD_ENOUGH else 0
        return own or _WITH_A_LEAD * bool(not question and spot.parent and lead_for(supposed))

    def allows(self, move: Element, spot: Spot) -> bool:
        """No move that the guard keeps back, and none away from what an earlier command may have typed."""
        must_stay = self.trajectory.stepwise and any(map(_holds_text, self.trajectory.screen.elements))
        if (must_stay and destination(move, spot.screen)) or self._begins_another_record(move):
            return False
        return not objection(Tap(target=move), self._up_to(spot))

    def _by_the_policy(self, spot: Spot, situation: Situation, work: float, supposed: Trajectory) -> float:
        action = self.policy.decide(situation).action
        if isinstance(action, Done):
            return work * (bool(question_in(supposed.clauses)) if action.answer else _may_be_done(supposed))
        moves_on = (
            isinstance(action, Tap) and isinstance(action.target, Element) and is_move(action.target, spot.screen)
        )
        if isinstance(action, GiveUp) or moves_on or objection(action, supposed, is_guess=True):
            return 0
        first = intended(action, supposed)
        if first.is_entry and is_in_a_filter(first, supposed.screen) and self._expected["changes"] > _LIKELY:
            return 0
        if spot.parent and is_out_of_the_blue(first, supposed):
            return 0
        if isinstance(action, Type) and first.target and not (first.target.is_field or first.target.editable):
            work *= _IF_IT_MAY_TAKE_NO_TEXT
        return work * plausibility(supposed.followed_by(first))

    @cached_property
    def _expected(self) -> dict[str, float]:
        return shipped_scales().expectations.of(self.trajectory.command)

    def _begins_another_record(self, move: Element) -> bool:
        """New ticket has the same fields as Edit, and is no way to change one that is there."""
        is_new = spelled(move.label)[:1] in {("new",), ("create",), ("add",)}
        is_said = any(clause.act == "create" or "new" in clause.said for clause in self.trajectory.actions)
        return is_new and not is_said and self._expected["creates"] < _UNLIKELY

    def _up_to(self, spot: Spot) -> Trajectory:
        if not (spot.parent and spot.move):
            return self.trajectory
        before, screen = self._up_to(spot.parent), as_a_person_sees(spot.screen)
        move = replace(intended(Tap(target=spot.move), before), after=screen)
        move = replace(move, step=move.step.model_copy(update={"effect": "changed"}))
        return replace(before, transitions=(*before.transitions, move), screen=screen)


def _holds_text(element: Element) -> bool:
    return element.is_field and bool(element.value) and not (element.is_picker or is_search(element))


def _may_be_done(trajectory: Trajectory) -> bool:
    """Moves alone can only show something."""
    pairs = zip(trajectory.clauses, verify(trajectory), strict=True)
    return all(finding.met or (finding.met is None and clause.manner == "look") for clause, finding in pairs)

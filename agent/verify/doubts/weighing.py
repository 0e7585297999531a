"""Correct the rules' findings where the run as a whole plainly bears the command out, or plainly does not."""

import logging
import math

from anyscreen.agent.meaning.words import content, shared, stems
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.doubts.doubting import aligned, all_doubts, step_doubts
from anyscreen.agent.verify.evidence import reactions, settings
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, ON_ONE_RECORD
from anyscreen.agent.verify.findings import Finding, is_open
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.agent.verify.verifier import verify

logger = logging.getLogger(__name__)

# The most that a run's doubts may come to together. They were chosen on live runs of the tuning applications.
_TO_BE_DONE, _IF_SPELLED_OUT, _TO_OVERRULE_THE_WORDING = 0.8, 2.4, 0.3
_TO_HAND_IN = 1.3  # that of any one step
_TO_STOP_UNASKED = 0.15
_WITH_ONE_WAY = {"sign_in", "sign_out", "agree", "dismiss"}


def weighed(trajectory: Trajectory, findings: list[Finding], *, leeway: float = 1) -> list[Finding]:
    """What the app refused, a value that is not in place and the like stand, whatever the doubts.

    With a `leeway` under 1, only that share of the usual doubt is borne.
    """
    if not (is_open(findings) and (run := aligned(trajectory, findings))):
        return findings
    trajectory, doubts = run.trajectory, all_doubts(run)
    total = sum(doubt.weight for doubt in doubts)
    logger.debug("The doubts about the run come to %.2f", total)
    if not all(finding.met for finding in findings):
        is_borne_out = total < min(_TO_OVERRULE_THE_WORDING, leeway * _TO_BE_DONE) and _may_have_done_it(trajectory)
        return [_as_a_whole(trajectory) if is_borne_out and not one.met else one for one in findings]
    if total < _limit(trajectory, leeway):
        doubts = [doubt for doubt in doubts if doubt.is_grave]
    if not doubts:
        return findings
    worst = max(doubts)
    clause = max(reversed(trajectory.actions), key=lambda clause: len(shared(clause.words, worst.about)))
    at = trajectory.clauses.index(clause)
    return [*findings[:at], Finding(None, f"{findings[at].evidence}, but {worst.reason}"), *findings[at + 1 :]]


def is_beyond_doubt(trajectory: Trajectory) -> bool:
    """Whether the run is so plainly complete that one more step could only spoil it."""
    if not (is_open(findings := verify(trajectory)) and (run := aligned(trajectory, findings))):
        return False
    has_ended = _may_have_done_it(run.trajectory) and not trajectory.unsubmitted
    return has_ended and sum(doubt.weight for doubt in all_doubts(run)) < _TO_STOP_UNASKED


def against_handing_in(supposed: Trajectory) -> str:
    """Why a form should not be sent, if the run that ends in sending it could never be taken for right."""
    is_a_form = supposed.hands_in(supposed.transitions[-1])
    if not (is_a_form and (run := aligned(supposed, verify(supposed)))) or _is_spelled_out(run.trajectory):
        return ""
    return next((doubt.reason for doubt in step_doubts(run) if doubt.weight > _TO_HAND_IN), "")


def plausibility(supposed: Trajectory) -> float:
    """From 0 to 1, how well the steps so far suit the command. Words that are still to come tell against them too."""
    run = aligned(supposed, verify(supposed))
    return math.exp(-sum(doubt.weight for doubt in step_doubts(run)) / 4) if run else 1


def _limit(trajectory: Trajectory, leeway: float) -> float:
    if _is_spelled_out(trajectory):
        are_named = all(
            shared(content(trajectory.command), f"{one.naming} · {one.value}") for one in trajectory.transitions
        )
        return math.inf if are_named or leeway == 1 else leeway * _IF_SPELLED_OUT
    return leeway * _TO_BE_DONE


def _is_spelled_out(trajectory: Trajectory) -> bool:
    """Whether each action is named by the command, which the rules can check to the letter, or chosen by a person."""
    says_how = all(_says_how(clause, trajectory) for clause in trajectory.actions)
    may_go_on = trajectory.stepwise and bool(trajectory.unsubmitted)
    last = trajectory.transitions[-1]
    named = (settings.named_switches(clause, last.before) for clause in trajectory.actions)
    sets_a_named_switch = bool(last.target and not last.target.cell) and any(last.target in found for found in named)
    return says_how or may_go_on or sets_a_named_switch or last.step.decision.by == "person"


def _says_how(clause: Clause, trajectory: Trajectory) -> bool:
    """It names a gesture or an entry, or its verb is the whole label of a button that was pressed."""
    if (clause.manner in {"gesture", "entry"} and clause.verb) or clause.act in _WITH_ONE_WAY:
        return True
    is_a_label = any(step.presses and stems(step.label) == stems(clause.verb) for step in trajectory.transitions)
    return bool(clause.verb) and is_a_label and not Account(clause, trajectory).entries


def _may_have_done_it(trajectory: Trajectory) -> bool:
    """No likeness of words makes up for an ending without effect, or for an edit where a deletion was asked for."""
    steps = trajectory.transitions
    wants_removal = any(clause.act in ON_ONE_RECORD and not clause.values for clause in trajectory.actions)
    only_edited = any(step.action.kind == "type" and step.is_entry and step.value for step in steps) and not any(
        step.stake.act in ON_ONE_RECORD for step in steps
    )
    wants_more = any(clause.manner == "entry" or clause.act in LASTING for clause in trajectory.actions)
    only_opened = wants_more and reactions.only_expanded(steps[-1])
    return reactions.shows_an_effect(steps[-1]) and not (only_opened or (wants_removal and only_edited))


def _as_a_whole(trajectory: Trajectory) -> Finding:
    last = trajectory.transitions[-1]
    seen = reactions.confirmation(last) or reactions.change(last)
    did = "; ".join(one.describe() for one in trajectory.transitions[-4:])
    return Finding(True, f"the run as a whole fits the command's words: {did}" + f"; after that, {seen}" * bool(seen))

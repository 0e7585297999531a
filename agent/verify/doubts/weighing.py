"""Correct the rules' findings where the run as a whole plainly bears the command out, or plainly does not."""

import logging
import math

from anyscreen.agent.meaning.words import content, has_all, shared, spelled, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.doubts.alignment import Alignment
from anyscreen.agent.verify.doubts.doubting import Doubt, aligned, all_doubts, step_doubts
from anyscreen.agent.verify.doubts.guesses import unfounded, unfounded_entry
from anyscreen.agent.verify.evidence import reactions, settings
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, ON_ONE_RECORD, Transition
from anyscreen.agent.verify.findings import Finding, is_open
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.agent.verify.verifier import verify

logger = logging.getLogger(__name__)

# The most that a run's doubts may come to together. They were chosen on live runs of the tuning applications.
_TO_BE_DONE, _IF_SPELLED_OUT, _TO_OVERRULE_THE_WORDING = 0.8, 2.4, 0.3
_TO_HAND_IN = 1.3  # that of any one step
_TO_STOP_UNASKED = 0.15
_WITH_ONE_WAY = {"sign_out", "agree", "dismiss"}


def weighed(
    trajectory: Trajectory, findings: list[Finding], *, leeway: float = 1, hesitates: bool = False
) -> list[Finding]:
    """What the app refused, a value that is not in place and the like stand, whatever the doubts.

    With a `leeway` under 1, only that share of the usual doubt is borne. `hesitates` says that `done` was a guess.
    """
    if not (is_open(findings) and (run := aligned(trajectory, findings))):
        return findings
    trajectory, doubts = run.trajectory, all_doubts(run)
    total = sum(doubt.weight for doubt in doubts)
    guessed = unfounded(run, hesitates=hesitates)
    logger.debug("The doubts about the run come to %.2f", total)
    if not all(finding.met for finding in findings):
        unmet = [clause for clause, finding in run.findings.items() if not finding.met]
        most = _TO_BE_DONE if all(_is_a_remark(clause, run) for clause in unmet) else _TO_OVERRULE_THE_WORDING
        is_borne_out = total < min(most, leeway * _TO_BE_DONE) and _may_have_done_it(trajectory)
        return [_as_a_whole(trajectory) if is_borne_out and not (one.met or guessed) else one for one in findings]
    if total < _limit(trajectory, leeway):
        doubts = [doubt for doubt in doubts if doubt.is_grave]
    if not (doubts or guessed):
        return findings
    worst = max(doubts) if doubts else Doubt(0, guessed)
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
    last = supposed.transitions[-1]
    is_a_form = supposed.hands_in(last) or (last.stake.act == "create" and not last.is_link)
    if not (is_a_form and (run := aligned(supposed, verify(supposed)))) or _is_spelled_out(run.trajectory):
        return ""
    if entry := unfounded_entry(run):
        return f"{entry.describe()} was a guess, and the command does not name it"
    return next((doubt.reason for doubt in step_doubts(run) if doubt.weight > _TO_HAND_IN), "")


def plausibility(supposed: Trajectory) -> float:
    """From 0 to 1, how well the steps so far suit the command. Words that are still to come tell against them too."""
    run = aligned(supposed, verify(supposed))
    return math.exp(-sum(doubt.weight for doubt in step_doubts(run)) / 4) if run else 1


def _is_a_remark(clause: Clause, run: Alignment) -> bool:
    """`too bright` before `give me the dark theme` orders nothing, and names nothing that was on a screen."""
    later = run.trajectory.actions[run.trajectory.actions.index(clause) + 1 :] if clause.kind == "action" else []
    leads_up = any(grammar.is_verb(other.verb) and run.findings[other].met for other in later)
    is_an_order = grammar.is_verb(clause.verb) or grammar.WISHING.search(clause.text) or clause.names
    return leads_up and not is_an_order and not shared(content(clause.text), " · ".join(run.labels))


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
    if clause.act == "sign_in":
        return any(step.stake.act == "sign_in" or step.aims_at_a_password for step in trajectory.transitions)
    if clause.act == "search" and any(_is_its_query(step, clause) for step in trajectory.transitions):
        return True
    is_a_label = any(step.presses and stems(step.label) == stems(clause.verb) for step in trajectory.transitions)
    return bool(clause.verb) and is_a_label and not Account(clause, trajectory).entries


def _is_its_query(step: Transition, clause: Clause) -> bool:
    """The clause quotes what was typed into a search field, or has nothing else but that field's name."""
    rest = set(clause.words) - set(stems(step.value))
    return step.is_search and (f'"{step.value}"' in clause.body or has_all(rest, step.label))


def _may_have_done_it(trajectory: Trajectory) -> bool:
    """No likeness of words makes up for an ending without effect, or for an edit where a deletion was asked for."""
    steps = trajectory.transitions
    wants_removal = any(clause.act in ON_ONE_RECORD and not clause.values for clause in trajectory.actions)
    only_edited = any(step.action.kind == "type" and step.is_entry and step.value for step in steps) and not any(
        step.stake.act in ON_ONE_RECORD for step in steps
    )
    wants_more = any(clause.manner == "entry" or clause.act in LASTING for clause in trajectory.actions)
    only_opened = wants_more and reactions.only_expanded(steps[-1])
    is_only_the_verb = not steps[-1].has_twins and any(
        clause.manner == "look" and clause.words and spelled(steps[-1].label) == (clause.verb,)
        for clause in trajectory.actions
    )
    falls_short = only_opened or is_only_the_verb or (wants_removal and only_edited)
    return reactions.shows_an_effect(steps[-1]) and not falls_short


def _as_a_whole(trajectory: Trajectory) -> Finding:
    last = trajectory.transitions[-1]
    seen = reactions.confirmation(last) or reactions.change(last)
    did = "; ".join(one.describe() for one in trajectory.transitions[-4:])
    return Finding(True, f"the run as a whole fits the command's words: {did}" + f"; after that, {seen}" * bool(seen))

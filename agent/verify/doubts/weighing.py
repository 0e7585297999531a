"""Correct the rules' findings where the run as a whole plainly bears the command out, or plainly does not."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.nearest import is_english, similarity
from anyscreen.agent.meaning.tones import gist_of
from anyscreen.agent.meaning.words import CONSENT, content, holds, quoted, shared, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.doubts.alignment import Alignment
from anyscreen.agent.verify.doubts.ending import of_ending
from anyscreen.agent.verify.doubts.scales import Scales, shipped_scales
from anyscreen.agent.verify.doubts.steps import of_step
from anyscreen.agent.verify.doubts.words import of_words
from anyscreen.agent.verify.evidence import reactions, settings
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, ON_ONE_RECORD, Transition
from anyscreen.agent.verify.evidence.values import same_value
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.drawn import is_on_pixels

_SLIGHT = 0.3  # all doubts together
_GRAVE, _GRAVE_FOR_A_TEXT = 1.0, 1.5  # any one of them; the scales know few of the forms that a text may take
_UNRELATED = 0.25
_WITH_ONE_WAY = {"sign_in", "sign_out", "agree", "dismiss"}
_MOST_STEPS = 12
_FEW_WORDS = 3  # too few to tell their language by
_LOOKING_AROUND = {"scroll", "hover"}
_UNFITTED = {"stepper", "slider", "range_slider", "rating", "date_range", "time", "code", "tree", "file"}


class Doubt(NamedTuple):
    weight: float
    reason: str
    about: str = ""
    """The texts by which its clause is found."""
    is_grave: bool = False
    """It stands even where the command spells out each action, or the app confirms. That of a detour never does."""


def weighed(trajectory: Trajectory, findings: list[Finding]) -> list[Finding]:
    """What the app refused, a value that is not in place and the like stand, whatever the doubts."""
    is_open = all(finding.met or finding.by_wording for finding in findings)
    trajectory = _without_looking_around(trajectory)
    if not (is_open and _is_like_the_corpus(trajectory) and (run := Alignment(trajectory, findings)).terms):
        return findings
    doubts = list(_doubts(run, shipped_scales()))
    is_slight = sum(doubt.weight for doubt in doubts) < _SLIGHT
    if not all(finding.met for finding in findings):
        is_borne_out = is_slight and _may_have_done_it(trajectory)
        return [_as_a_whole(trajectory) if is_borne_out and not one.met else one for one in findings]
    if _is_spelled_out(trajectory) or _is_confirmed(trajectory):
        doubts = [doubt for doubt in doubts if doubt.is_grave]
    if is_slight or not doubts:
        return findings
    worst = max(doubts)
    clause = max(reversed(trajectory.actions), key=lambda clause: len(shared(clause.words, worst.about)))
    at = trajectory.clauses.index(clause)
    return [*findings[:at], Finding(None, f"{findings[at].evidence}, but {worst.reason}"), *findings[at + 1 :]]


def _is_spelled_out(trajectory: Trajectory) -> bool:
    """Whether each action is named by the command, which the rules can check to the letter, or chosen by a person."""
    says_how = all(
        (clause.manner in {"gesture", "entry"} and clause.verb) or clause.act in _WITH_ONE_WAY
        for clause in trajectory.actions
    )
    may_go_on = trajectory.stepwise and bool(trajectory.unsubmitted)
    last = trajectory.transitions[-1]
    named = (settings.named_switches(clause, last.before) for clause in trajectory.actions)
    sets_a_named_switch = bool(last.target and not last.target.cell) and any(last.target in found for found in named)
    return says_how or may_go_on or sets_a_named_switch or last.step.decision.by == "person"


def _is_confirmed(trajectory: Trajectory) -> bool:
    """Whether the app took a change, by a request or in words, and nothing was entered since."""
    steps = (step for step in trajectory.transitions if step.stake.act != "sign_in" and reactions.confirmation(step))
    taken = [step for step in steps if step.writes or gist_of(reactions.good_news(step)) == "confirmation"]
    return bool(taken) and not any(step.is_entry for step in trajectory.after(taken[-1]))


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


def _without_looking_around(trajectory: Trajectory) -> Trajectory:
    """A scroll or a hover that the command does not order says nothing about the run."""
    if any(clause.verb in _LOOKING_AROUND for clause in trajectory.actions):
        return trajectory
    steps = tuple(step for step in trajectory.transitions if step.action.kind not in _LOOKING_AROUND)
    return replace(trajectory, transitions=steps)


def _is_like_the_corpus(trajectory: Trajectory) -> bool:
    """The scales were fitted to short runs on the web's plain controls, with English commands for an action."""
    is_terse = len(stems(trajectory.command)) <= _FEW_WORDS and not controls.is_abroad(trajectory.screen)
    return (
        trajectory.screen.platform == "web"
        and 0 < len(trajectory.transitions) <= _MOST_STEPS
        and all(map(_is_plain, trajectory.transitions))
        and bool(trajectory.actions)
        and trajectory.clauses[-1].kind != "question"
        and (is_english(trajectory.command) or is_terse)
    )


def _is_plain(step: Transition) -> bool:
    is_a_widget = step.takes_effect_at_once or is_on_pixels(step) or (step.target and step.target.kind in _UNFITTED)
    return step.action.kind in {"tap", "type", "select", "key", "dialog"} and not is_a_widget


def _doubts(run: Alignment, scales: Scales) -> Iterator[Doubt]:
    clauses = run.trajectory.actions
    of_orders = " ".join(clause.text for clause in clauses if clause.manner != "gesture" and not clause.conditional)
    signs = of_words(run)
    screens = [step.before for step in run.transitions]
    named = (settings.named_switches(clause, screen) for clause in clauses for screen in screens)
    of_switches = " · ".join(switch.label for switches in named for switch in switches)  # one may be right already
    for term, weight, is_in_place in zip(run.terms, scales.word.doubts(signs), signs["in place"], strict=True):
        if not shared(term.keys, of_switches):
            is_excused = term.is_negated or is_in_place or grammar.is_verb(term.text)
            is_grave = weight >= _GRAVE and bool(shared(term.keys, of_orders)) and not is_excused
            yield Doubt(weight, f"nothing that was done bears out {quoted(term.text)}", term.text, is_grave)
    signing_in = [step for step in run.trajectory.submits if step.stake.act == "sign_in"]
    for step in run.trajectory.after(signing_in[-1]) if signing_in else run.transitions:  # the app has judged those
        weight = float(scales.step.doubts(of_step(step, run)))
        is_grave = weight >= (_GRAVE_FOR_A_TEXT if step.action.kind == "type" else _GRAVE)
        is_grave |= _is_another_switch(step, clauses)
        reason = f"{step.describe()} does not seem to be what the command asks for"
        yield Doubt(weight, reason, f"{step.naming} · {step.value}", is_grave and _may_be_amiss(step, run.trajectory))
    ending = of_ending(run, float(run.meaning @ np.array(scales.change)))
    yield Doubt(float(scales.ending.doubts(ending)), "that does not seem to be all that the command asks for")


def _is_another_switch(step: Transition, clauses: list[Clause]) -> bool:
    """Its label has next to nothing to do with the command, though they may have a word in common."""
    if not (step.flips_switch and len(content(step.label)) > 1) or step.has_twins:
        return False
    said = " ".join(clause.text for clause in clauses)
    is_hardly_said = 2 * len(shared(content(step.label), said)) < len(set(content(step.label)))
    return is_hardly_said and similarity(step.label, [clause.text for clause in clauses]) < _UNRELATED


def _may_be_amiss(step: Transition, trajectory: Trajectory) -> bool:
    """Whether it is an entry that stands, and that neither the command spells out nor the form demands."""
    if not (step.is_entry and step.target) or trajectory.is_replaced(step) or "{{" in step.value:
        return False
    if step.flips_switch:
        is_named = any(step.target in settings.named_switches(clause, step.before) for clause in trajectory.actions)
        return not (is_named or "required" in step.target.state or shared(CONSENT, step.label))
    return not any(
        holds(stems(clause.body), stems(step.label)) or step.target in settings.field_for(clause, name, step.before)
        for clause in trajectory.actions
        for name in clause.names
        if same_value(name, step.value)
    )


def _as_a_whole(trajectory: Trajectory) -> Finding:
    last = trajectory.transitions[-1]
    seen = reactions.confirmation(last) or reactions.change(last)
    did = "; ".join(one.describe() for one in trajectory.transitions[-4:])
    return Finding(True, f"the run as a whole fits the command's words: {did}" + f"; after that, {seen}" * bool(seen))

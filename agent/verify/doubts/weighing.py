"""Correct the rules' findings where the run as a whole plainly bears the command out, or plainly does not."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from anyscreen.agent.meaning.nearest import is_english
from anyscreen.agent.meaning.words import CONSENT, holds, quoted, shared, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.doubts.alignment import Alignment
from anyscreen.agent.verify.doubts.ending import of_ending
from anyscreen.agent.verify.doubts.scales import Scales, shipped_scales
from anyscreen.agent.verify.doubts.steps import of_step
from anyscreen.agent.verify.doubts.words import of_words
from anyscreen.agent.verify.evidence import reactions, settings
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.evidence.values import same_value
from anyscreen.agent.verify.findings import Finding

_SLIGHT = 0.3  # all doubts together
_GRAVE = 1.5  # any one of them
_MOST_STEPS = 12
_UNFITTED = {"stepper", "slider", "range_slider", "rating", "date_range", "time", "code", "tree", "file"}


class Doubt(NamedTuple):
    weight: float
    about: str = ""
    """The texts by which its clause is found."""
    reason: str = ""
    """Empty if it cannot stand against the rules, as that of a detour cannot."""


def weighed(trajectory: Trajectory, findings: list[Finding]) -> list[Finding]:
    """What the app refused, a value that is not in place and the like stand, whatever the doubts."""
    is_open = all(finding.met or finding.by_wording for finding in findings)
    if not (is_open and _is_like_the_corpus(trajectory) and (run := Alignment(trajectory, findings)).terms):
        return findings
    doubts = list(_doubts(run, shipped_scales()))
    if not all(finding.met for finding in findings):
        is_borne_out = sum(doubt.weight for doubt in doubts) < _SLIGHT
        return [_as_a_whole(trajectory) if is_borne_out and not one.met else one for one in findings]
    if not (worst := max((doubt for doubt in doubts if doubt.reason and doubt.weight >= _GRAVE), default=None)):
        return findings
    clause = max(reversed(trajectory.actions), key=lambda clause: len(shared(clause.words, worst.about)))
    at = trajectory.clauses.index(clause)
    return [*findings[:at], Finding(None, f"{findings[at].evidence}, but {worst.reason}"), *findings[at + 1 :]]


def _is_like_the_corpus(trajectory: Trajectory) -> bool:
    """The scales were fitted to short runs on the web's plain controls, with English commands for an action."""
    return (
        trajectory.screen.platform == "web"
        and 0 < len(trajectory.transitions) <= _MOST_STEPS
        and all(map(_is_plain, trajectory.transitions))
        and bool(trajectory.actions)
        and trajectory.clauses[-1].kind != "question"
        and is_english(trajectory.command)
    )


def _is_plain(step: Transition) -> bool:
    is_a_widget = step.takes_effect_at_once or (step.target and step.target.kind in _UNFITTED)
    return step.action.kind in {"tap", "type", "select", "key", "dialog"} and not is_a_widget


def _doubts(run: Alignment, scales: Scales) -> Iterator[Doubt]:
    clauses = run.trajectory.actions
    of_orders = " ".join(clause.text for clause in clauses if clause.manner != "gesture" and not clause.conditional)
    signs = of_words(run)
    screens = [step.before for step in run.transitions]
    named = (settings.named_switches(clause, screen) for clause in clauses for screen in screens)
    of_switches = " · ".join(switch.label for switches in named for switch in switches)  # one may be right already
    for term, weight, is_in_place in zip(run.terms, scales.word.doubts(signs), signs["in place"], strict=True):
        is_excused = term.is_negated or is_in_place or grammar.is_verb(term.text) or shared(term.keys, of_switches)
        may_be_passed_over = not is_excused and shared(term.keys, of_orders)
        yield Doubt(
            weight, term.text, f"nothing that was done bears out {quoted(term.text)}" * bool(may_be_passed_over)
        )
    for step in run.transitions:
        reason = f"{step.describe()} does not seem to be what the command asks for" * _may_be_amiss(
            step, run.trajectory
        )
        yield Doubt(float(scales.step.doubts(of_step(step, run))), f"{step.naming} · {step.value}", reason)
    yield Doubt(float(scales.ending.doubts(of_ending(run, float(run.meaning @ np.array(scales.change))))))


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

"""The doubts about a run: one for each word of its command, each of its actions and its ending."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.nearest import is_english, similarity
from anyscreen.agent.meaning.words import CONSENT, content, holds, quoted, shared, stems
from anyscreen.agent.verify.clauses import dates, grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.doubts.alignment import Alignment
from anyscreen.agent.verify.doubts.ending import of_ending, of_surprises
from anyscreen.agent.verify.doubts.expectations import traits_of
from anyscreen.agent.verify.doubts.scales import shipped_scales
from anyscreen.agent.verify.doubts.steps import of_step
from anyscreen.agent.verify.doubts.words import of_words
from anyscreen.agent.verify.evidence import reactions, settings
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, Transition
from anyscreen.agent.verify.evidence.values import same_value
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.drawn import is_on_pixels

_GRAVE = 1.0
_SURE = 0.88
_UNRELATED = 0.25
_MOST_STEPS = 12
_FEW_WORDS = 3  # too few to tell their language by
_GIVING = grammar.TYPING | grammar.CHANGING
_SPARING = {"leave", "leaving", "skip"}
_LOOKING_AROUND = {"scroll", "hover"}
_UNFITTED = {"stepper", "slider", "range_slider", "rating", "date_range", "time", "code", "tree", "file"}


class Doubt(NamedTuple):
    weight: float
    reason: str
    about: str = ""
    """The texts by which its clause is found."""
    is_grave: bool = False
    """It stands even where the command spells out each action. That of a detour never does."""


def aligned(trajectory: Trajectory, findings: Sequence[Finding]) -> Alignment | None:
    """None for a run that is unlike those which the scales were fitted to."""
    trajectory = _without_looking_around(trajectory)
    return run if _is_like_the_corpus(trajectory) and (run := Alignment(trajectory, findings)).terms else None


def all_doubts(run: Alignment) -> list[Doubt]:
    scales = shipped_scales()
    surprises = of_surprises(traits_of(run.trajectory), scales.expectations.of(run.trajectory.command))
    ending = float(scales.ending.doubts({**of_ending(run), **surprises}))
    return [
        *_word_doubts(run),
        *step_doubts(run),
        Doubt(ending, "that does not seem to be all that the command asks for"),
    ]


def step_doubts(run: Alignment) -> Iterator[Doubt]:
    """The app has judged the steps of a sign-in, and an entry that was replaced does no harm."""
    trajectory = run.trajectory
    signing_in = [step for step in trajectory.submits if step.stake.act == "sign_in"]
    for step in trajectory.after(signing_in[-1]) if signing_in else run.transitions:
        gives_a_value = step.is_entry or step.is_search
        tests = _is_plainly_meant, _is_settled_by_rule
        if not (gives_a_value and (trajectory.is_replaced(step) or any(test(step, trajectory) for test in tests))):
            weight = float(shipped_scales().step.doubts(of_step(step, run)))
            is_grave = weight >= _GRAVE or _is_another_switch(step, trajectory.actions)
            reason = f"{step.describe()} does not seem to be what the command asks for"
            yield Doubt(weight, reason, f"{step.naming} · {step.value}", is_grave and _may_be_amiss(step, trajectory))


def _is_plainly_meant(entry: Transition, trajectory: Trajectory) -> bool:
    """A small policy is sure of a text, and the command quotes it or names its field."""
    command, decision = trajectory.command, entry.step.decision
    is_said = f'"{entry.value}"' in command or holds(stems(command), stems(entry.label))
    return entry.action.kind == "type" and is_said and decision.small_model and (decision.confidence or 0) > _SURE


def _is_settled_by_rule(entry: Transition, trajectory: Trajectory) -> bool:
    """A date, the query for a suggestion that was then taken, or a value that can only be meant for this field.

    The scales know only texts from the command, so one that a large model composed is left to the rules too.
    """
    is_composed = entry.action.kind == "type" and not shared(stems(entry.value), trajectory.command)
    is_for_its_verb = any((c.verb, c.body) == (entry.label.lower(), entry.value) for c in trajectory.actions)
    ends_after_its_label = entry.label and trajectory.command.endswith(f" {entry.label} {entry.value}")
    if is_for_its_verb or ends_after_its_label or (is_composed and not entry.step.decision.small_model):
        return True
    following = trajectory.after(entry)[:1]
    if dates.DATE.fullmatch(entry.value) or any(one.is_tap and one.label == entry.value for one in following):
        return True
    if any(_is_confirmed_as_a_name(entry, later, trajectory.command) for later in following):
        return True
    fields = [e for e in entry.before.elements if controls.is_field(e) and not controls.is_search(e)]
    has_no_rival = len(fields) == 1 and entry.before.location == trajectory.transitions[0].before.location
    return any(
        (has_no_rival and f'"{name}"' in clause.body)
        or (
            name in clause.values
            and clause.verb in _GIVING
            and entry.target in settings.field_for(clause, name, entry.before)
        )
        for clause in trajectory.actions
        for name in clause.names
        if same_value(name, entry.value)
    )


def _is_confirmed_as_a_name(entry: Transition, submit: Transition, command: str) -> bool:
    """The app says that the record is renamed to it, as the command asks."""
    news = stems(reactions.good_news(submit))
    return all(holds(said, stems("rename")) and holds(said, stems(entry.value)) for said in (news, stems(command)))


def _word_doubts(run: Alignment) -> Iterator[Doubt]:
    clauses, signs = run.trajectory.actions, of_words(run)
    of_orders = " ".join(clause.text for clause in clauses if clause.manner != "gesture" and not clause.conditional)
    named = (settings.named_switches(clause, step.before) for clause in clauses for step in run.transitions)
    of_switches = " · ".join(switch.label for switches in named for switch in switches)  # one may be right already
    for term, weight, is_in_place in zip(
        run.terms, shipped_scales().word.doubts(signs), signs["in place"], strict=True
    ):
        if not (shared(term.keys, of_switches) or term.text in _SPARING):
            is_excused = term.is_negated or is_in_place or grammar.is_verb(term.text)
            is_grave = weight >= _GRAVE and bool(shared(term.keys, of_orders)) and not is_excused
            yield Doubt(weight, f"nothing that was done bears out {quoted(term.text)}", term.text, is_grave)


def _without_looking_around(trajectory: Trajectory) -> Trajectory:
    """A scroll, a hover or the closing of a banner that the command does not order says nothing about the run."""
    unordered = _LOOKING_AROUND - {clause.verb for clause in trajectory.actions}
    steps = trajectory.transitions
    steps = steps[1:] if steps[1:] and _clears_the_way(steps[0], trajectory.command) else steps
    return replace(trajectory, transitions=tuple(step for step in steps if step.action.kind not in unordered))


def _clears_the_way(first: Transition, command: str) -> bool:
    is_afloat = bool(first.presses and first.target and "floating" in first.target.state)
    return is_afloat and first.stake.act not in LASTING and not shared(content(first.label), command)


def _is_like_the_corpus(trajectory: Trajectory) -> bool:
    """The scales were fitted to short runs on the web's plain controls, with English commands for an action."""
    is_terse = len(stems(trajectory.command)) <= _FEW_WORDS
    has_an_order = any(grammar.is_verb(clause.verb) for clause in trajectory.actions)
    return (
        trajectory.screen.platform == "web"
        and 0 < len(trajectory.transitions) <= _MOST_STEPS
        and all(map(_is_plain, trajectory.transitions))
        and bool(trajectory.actions)
        and trajectory.clauses[-1].kind != "question"
        and (
            is_english(trajectory.command) or ((is_terse or has_an_order) and not controls.is_abroad(trajectory.screen))
        )
    )


def _is_plain(step: Transition) -> bool:
    is_a_widget = (
        step.edits_in_place or step.moves_item or is_on_pixels(step) or (step.target and step.target.kind in _UNFITTED)
    )
    return step.action.kind in {"tap", "type", "select", "key", "dialog"} and not is_a_widget


def _is_another_switch(step: Transition, clauses: list[Clause]) -> bool:
    """Its label has next to nothing to do with the command, though they may have a word in common."""
    if not (step.flips_switch and len(content(step.label)) > 1) or step.has_twins:
        return False
    said = " ".join(clause.text for clause in clauses)
    is_hardly_said = 2 * len(shared(content(step.label), said)) < len(set(content(step.label)))
    return is_hardly_said and similarity(step.label, [clause.text for clause in clauses]) < _UNRELATED


def _may_be_amiss(step: Transition, trajectory: Trajectory) -> bool:
    """Whether it is an entry that stands, and that neither the command spells out nor the form demands."""
    if not (step.is_entry and step.target) or "{{" in step.value:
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

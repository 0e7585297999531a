"""What a guess needs before it is trusted.

A small policy guesses at what is most like the command, so that a run resembles its command says little for a guess.
"""

from itertools import pairwise

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import NAMING, content, holds, quoted, shared, spelled, stem, stems
from anyscreen.agent.verify.clauses import dates, grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.doubts.alignment import Alignment
from anyscreen.agent.verify.evidence import reactions, settings
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.rules.sorting import by_the_column
from anyscreen.policy.base import LOOP

_GUESSING_BELOW, _AT_RANDOM_BELOW = 0.55, 0.33
_WITH_NOTHING_TO_SHOW_BELOW = 0.8


def unfounded(run: Alignment, *, hesitates: bool) -> str:
    """Why a run that rests on a guess is not borne out to the letter. `hesitates` says that its `done` was a guess."""
    trajectory = run.trajectory
    guesses = [step for step in run.transitions if _is_decisive(step, trajectory) and _is_a_guess(step, trajectory)]
    if unnamed := next((step for step in guesses if not _is_named(step, run)), None):
        return f"{unnamed.describe()} was a guess, and the command does not name it"
    if guesses[-1:] == [run.transitions[-1]] and (missed := _not_where_it_ended(run)):
        return f"{guesses[-1].describe()} was a guess, and where it led says nothing of {quoted(missed)}"
    loose = _loose_words(run) if guesses or hesitates else []
    is_confirmed = any(map(reactions.confirmation, trajectory.submits))
    are_plainly_named = bool(guesses) and all(_is_plainly_named(step, run) for step in guesses)
    may_name_another = shared(stems(" ".join(loose)), " · ".join(run.labels))
    if len(loose) > (is_confirmed or (are_plainly_named and not may_name_another)):
        return f"a part of the run was a guess, and nothing in it bears out {quoted(loose[0])}"
    return ""


def unfounded_entry(run: Alignment) -> Transition | None:
    """An entry that was a guess, and that the command does not name."""
    entries = (step for step in run.trajectory.transitions if step.is_entry and not run.trajectory.is_replaced(step))
    return next((step for step in entries if _confidence(step) < _GUESSING_BELOW and not _is_named(step, run)), None)


def _is_decisive(step: Transition, trajectory: Trajectory) -> bool:
    """A guess at the way is borne out by what was done at its end."""
    is_among_rows = len(_other_rows(step)) > (step.stake.act == "view")  # a menu's link may have one namesake
    return step is trajectory.transitions[-1] or step.is_entry or step in trajectory.submits or is_among_rows


def _is_a_guess(step: Transition, trajectory: Trajectory) -> bool:
    """The loop steps in where the policy is at a loss. Only its turning of a page and its Save are no guesses."""
    sortings = (by_the_column(clause, trajectory) for clause in trajectory.actions)
    if step.target and step.target.cell and step.target.cell.is_header and any(one and one.met for one in sortings):
        return False
    if step.step.decision.by == LOOP:
        return not (step.stake.act == "next" or (trajectory.hands_in(step) and step.stake.act != "create"))
    shows_nothing = step.presses and reactions.change(step) == reactions.SOMETHING_CHANGED and not step.writes
    return _confidence(step) < (_WITH_NOTHING_TO_SHOW_BELOW if shows_nothing else _GUESSING_BELOW)


def _confidence(step: Transition) -> float:
    decision = step.step.decision
    return decision.confidence if decision.small_model and decision.confidence is not None else 1


def _is_named(step: Transition, run: Alignment) -> bool:
    """By its label or its act, and among rows by more words than any other row has."""
    clauses = run.trajectory.actions
    acts = {clause.act for clause in clauses} - {"view", "unknown"}
    only_opens = not step.is_search and all(grammar.MANNERS.get(word) == "look" for word in spelled(_name(step)))
    is_said = _is_said(step, run) or step.stake.act in acts or (step.is_search and "search" in acts)
    if not (others := _other_rows(step)):
        names_what_is_new = "create" in acts and step.is_entry and bool(shared(NAMING, step.label))
        is_a_named_switch = any(step.target in settings.named_switches(clause, step.before) for clause in clauses)
        has_its_place = names_what_is_new or _has_no_rival(step, run) or _renames(step, run)
        return (is_said and not only_opens) or is_a_named_switch or has_its_place
    is_placed = any(clause.place is not None for clause in clauses) and step.stake.act != "view"
    led_to = controls.headings(step.after)[:1] if step.is_link and len(others) == 1 else []
    is_singled_out = run.count_said([*step.row, *led_to]) > max(map(run.count_said, others))
    only_opens |= step is not run.transitions[-1] and step.stake.act in {"edit", "view"} and not step.writes
    return (is_said or only_opens) and (is_placed or is_singled_out) and _confidence(step) >= _AT_RANDOM_BELOW


def _has_no_rival(entry: Transition, run: Alignment) -> bool:
    """A date, a password, or a text for the one field that has just come. But many a page has a comment box."""
    earlier = run.transitions[: run.transitions.index(entry)]
    openers = [one for one in earlier[-1:] if _confidence(entry) >= _AT_RANDOM_BELOW or one.stake.act != "view"]
    came = [e for one in openers for e in one.appeared if controls.is_field(e)]
    is_a_password = "{{" in entry.value and entry.aims_at_a_password
    is_alone = entry.action.kind == "type" and came == [entry.target]
    return bool(dates.DATE.fullmatch(entry.value)) or is_a_password or is_alone


def _renames(entry: Transition, run: Alignment) -> bool:
    """What something is to be called goes into the first field that a Rename has brought up."""
    openers = [one for one in run.transitions[: run.transitions.index(entry)][-1:] if "rename" in spelled(one.label)]
    came = [e for one in openers for e in one.appeared if controls.is_field(e) and not controls.is_search(e)]
    return came[:1] == [entry.target] and any(entry.value in clause.values for clause in run.trajectory.actions)


def _is_plainly_named(step: Transition, run: Alignment) -> bool:
    """By several words, or by the whole of a label that heads the page which it led to."""
    name, has_moved = content(_name(step)), step.after.location != step.before.location
    heads_it = has_moved and any(holds(content(text), name) for text in controls.headings(step.after))
    return run.count_said([_name(step)]) > 1 or (heads_it and run.share_said(_name(step)) == 1)


def _name(step: Transition) -> str:
    return step.value if step.action.kind == "select" else step.label or step.stake.words


def _is_said(step: Transition, run: Alignment) -> bool:
    """`2023` does not say `2023-12`."""
    words = set(content(_name(step)) or stems(_name(step)))
    said = (words & run.wanted) | (shared(words, run.trajectory.command) - run.unwanted)
    is_another_figure = all(map(str.isdigit, words)) and said != words
    return bool(said) and 2 * len(said) >= len(words) and not is_another_figure


def _other_rows(step: Transition) -> list[list[str]]:
    """The texts of the other rows that have its control, unless that leads to the same place."""
    if not (step.has_twins and step.target and step.row) or step.is_entry or step.is_search:
        return []
    twins = (twin for twin in controls.twins(step.target, step.before) if twin.context != step.target.context)
    place = step.target.url if step.stake.act == "view" and not step.target.url.endswith("#") else ""
    return [controls.row_of(twin) for twin in twins if not (place and twin.url == place)]


def _not_where_it_ended(run: Alignment) -> str:
    """A name in an order to look that only an earlier step has: the run has been there, and has left again."""
    clause, last = run.trajectory.actions[-1], run.transitions[-1]
    if clause.manner != "look" or not last.is_link:
        return ""
    here = " · ".join([last.naming, *last.row * bool(_other_rows(last)), *controls.headings(last.after)])
    return next((name for name in clause.names if len(shared(stems(name), here)) < len(set(stems(name)))), "")


def _loose_words(run: Alignment) -> list[str]:
    """The words of its orders, other than verbs, that are in nothing that was used and in no title."""
    steps, clauses = run.transitions, run.trajectory.actions
    texts = [text for step in steps for text in (step.value, step.naming, *step.row * bool(_other_rows(step)))]
    texts += [text for screen in run.screens for text in controls.headings(screen)]
    orders = [clause for clause in clauses if clause.verb] or clauses
    words = {word for clause in orders for word in (*clause.words, *content(clause.verb) * _may_be_a_noun(clause))}
    words -= {stem(noun) for this, noun in pairwise(spelled(run.trajectory.command)) if this == "this"}
    return [
        term.text
        for term, is_used in zip(run.terms, run.standing_in(texts), strict=True)
        if term.keys & words and not (is_used or term.is_negated or grammar.is_verb(term.text))
        if not shared(term.keys, " · ".join(texts))
    ]


def _may_be_a_noun(clause: Clause) -> bool:
    """As the first word of `mortgage balance` is, and that of `step into it` is not."""
    return bool(content(" ".join(clause.said[1:2])))

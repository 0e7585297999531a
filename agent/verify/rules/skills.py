"""Judge a clause that spells out a click on a widget, where the driver did the clicking as it gave the value."""

import re
from decimal import Decimal

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content, holds, quoted, shared, stems, vocabulary
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import reactions, values
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.devices.screen import Element
from anyscreen.devices.text.values import plain

_PARTS = vocabulary(
    "list dropdown drop select selector combobox picker calendar menu context cell title heading field box input "
    "editor slider handle thumb star rating suggestion option tree node arrow month year day date time pencil"
)
_OF_THE_GESTURE = vocabulary("click right double press hold times twice previous forward appears opens shows")
_CLOSING = vocabulary("ok apply done confirm escape suggestion")
_PLAIN_TEXT = {"", "text", "password", "search"}


def by_a_skill(clause: Clause, trajectory: Trajectory) -> Finding | None:
    """None if no widget bears the clause out, and it has to be judged by actions of its own."""
    if clause.manner == "outcome" and clause.verb not in {"close", "edit"}:
        return None
    if stepped := _stepped(clause, trajectory):
        return stepped
    for skill in filter(_is_a_skill, trajectory.transitions):
        if _is_a_part_of(skill, clause, trajectory) and not reactions.refusal(skill):
            held = trajectory.held(skill)
            if not held or held.met:
                return Finding(True, f"{skill.describe()} did that" + (f"; {held.evidence}" if held else ""))
    return None


def would_do_it_too(unsent: Transition, clause: Clause, trajectory: Trajectory) -> bool:
    """Whether the driver would carry the clause out on its way, as it opens a list in order to choose in it."""
    return _is_a_skill(unsent) and _is_a_part_of(unsent, clause, trajectory.followed_by(unsent))


def _is_a_skill(transition: Transition) -> bool:
    target = transition.target
    if not target or transition.action.kind not in {"type", "select"}:
        return False
    return transition.action.kind == "select" or transition.edits_in_place or target.kind not in _PLAIN_TEXT


def _is_a_part_of(skill: Transition, clause: Clause, trajectory: Trajectory) -> bool:
    target, clauses = skill.target, trajectory.actions
    assert target
    at = clauses.index(clause)
    giving = [n for n, other in enumerate(clauses) if Account(other, trajectory).gives_value(skill)]
    if clause.presses_enter:
        return at - 1 in giving and (skill.edits_in_place or target.kind in {"select", *values.LISTS})
    if clause.manner == "look" and giving == [at] and (clause.act == "search" or target.kind == "typeahead"):
        return False  # a value in its field shows nothing yet
    if clause.manner == "entry" or clause.verb == "search":
        return at not in giving and at + 1 in giving and _only_narrows(clause, skill)
    if any(n < at and clauses[n].manner != "gesture" for n in giving) and not any(n > at for n in giving):
        return at - 1 in giving and _only_closes(clause, skill)
    if skill.picks_command and not _opens_a_menu(clause, target):
        return False
    words = set(clause.words) - _PARTS - _OF_THE_GESTURE
    is_a_link = any(controls.is_link(e) and set(content(e.label)) == words for e in skill.before.elements if words)
    if clause.verb in {"check", "verify", "confirm", "wait"} or (is_a_link and not skill.picks_command):
        return False
    said = values.as_said(clause, target, skill.value)
    names_something = bool(words) or not _PARTS.isdisjoint(stems(clause.body)) or "it" in clause.said
    picks_by_place = clause.place is not None and not said
    borne_out = shared(words, f"{_texts_of(skill)} · {said or ''}") == words
    return names_something and borne_out and said != "" and not picks_by_place


def _opens_a_menu(clause: Clause, target: Element) -> bool:
    by_its_button = target.kind == "button" and holds(stems(clause.body), stems(target.label))
    is_a_click = clause.manner == "gesture" and by_its_button and target.native_role != "clickable"
    return is_a_click or clause.verb.startswith(("right", "long")) or not {"menu", "hold"}.isdisjoint(clause.said)


def _only_narrows(clause: Clause, skill: Transition) -> bool:
    """It types some letters of the option that the next clause chooses."""
    target, typed = skill.target, clause.values[:1]
    if not (target and typed and (target.is_picker or target.kind in {"typeahead", "tags"})):
        return False
    words = set(clause.words) - set(stems(typed[0])) - _PARTS - vocabulary("search")
    return plain(typed[0]) in plain(skill.value) and shared(words, _texts_of(skill)) == words


def _only_closes(clause: Clause, skill: Transition) -> bool:
    """It closes the pop-up or takes the suggestion, by a control that the page itself does not have."""
    target, said = skill.target, set(stems(clause.body))
    assert target
    if any(e.tappable and e.label and set(stems(e.label)) <= said and e != target for e in skill.after.elements):
        return False
    words = set(clause.words) - _PARTS - _CLOSING
    if target.kind == "typeahead" and clause.manner == "gesture" and (words or "suggestion" in clause.said):
        return shared(words, skill.value) == words and clause.place is None
    if clause.verb == "close":
        return bool(said & _PARTS) and shared(words, target.label) == words
    return target.kind in values.MOMENTS and bool(said & _CLOSING) and not words


def _texts_of(skill: Transition) -> str:
    target = skill.target
    assert target
    texts = [target.label, target.placeholder, target.value, target.row_header, target.column_header]
    texts += skill.row if skill.has_twins or not controls.is_field(target) else []
    if skill.is_entry:
        texts += [skill.value, values.in_words(target, skill.value, skill.before.locale)]
    return " · ".join(texts)


def _stepped(clause: Clause, trajectory: Trajectory) -> Finding | None:
    """`click plus twice` is met by a number that is two steps up, however it got there."""
    if not _steps(clause):
        return None
    first_seen: dict[tuple[str, str], Element] = {}
    for field in (e for one in trajectory.transitions for e in one.before.elements if e.kind in {"stepper", "slider"}):
        first_seen.setdefault((field.ref or field.label, field.row_header), field)
    screens = [one.after for one in reversed(trajectory.transitions)]
    for field in (e for e in first_seen.values() if _is_for(clause, e)):
        now = next(filter(None, (controls.again(field, screen) for screen in screens)), field)
        was, holding = (values.number_in(e.value, e.locale or trajectory.screen.locale) for e in (field, now))
        if was is not None and holding is not None and was != holding:
            step = Decimal(str((field.range and field.range.step) or 1))
            wanted = was + step * sum(_steps(other) for other in trajectory.actions if _is_for(other, field))
            went = f"{quoted(field.name)} went from {field.value} to {now.value}"
            was_given = any(
                one.is_entry and one.target and one.target.ref == field.ref for one in trajectory.transitions
            )
            if holding == wanted and not any(map(reactions.refusal, trajectory.transitions[-1:])):
                return Finding(True, went)
            if was_given:
                return Finding(False, went, f'set {quoted(field.name)} to "{wanted.normalize():f}"')
    return None


def _steps(clause: Clause) -> int:
    return grammar.direction_in(clause.body) * grammar.times_in(clause.said) if clause.manner == "gesture" else 0


def _is_for(clause: Clause, field: Element) -> bool:
    rest = re.sub(r"(?i)\w+ times", "", grammar.without_direction(clause.body))
    words = set(content(rest)) - _PARTS - _OF_THE_GESTURE - vocabulary("sign stepper number")
    return shared(words, " · ".join([field.label, field.section, *controls.row_of(field)[:1]])) == words

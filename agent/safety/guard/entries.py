"""The guard's checks on a value or a switch. Many apps keep one at once, with no Save to stop at."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import plain_act
from anyscreen.agent.meaning.nearest import similarity
from anyscreen.agent.meaning.stakes import of_control
from anyscreen.agent.meaning.words import CONSENT, NAMING, content, holds, quoted, shared, spelled, stems, vocabulary
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import settings, values
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.agent.verify.verifier import what_is_left
from anyscreen.devices.screen import Element, Role

_RELATED, _CLEARLY = 0.3, 0.1
_REMARKS = vocabulary("comment reason note")
_NUMBERED = "revision|version|ticket|issue|order|invoice|page|row"
_EMPTYING = vocabulary("clear empty erase blank remove delete nothing reset")


def wrong_entry(entry: Transition, supposed: Trajectory, *, is_guess: bool) -> Finding | None:
    """`supposed` is the trajectory as it would be after this entry."""
    clauses = supposed.actions
    if not (field := entry.target):
        return None
    if not clauses and entry.action.kind == "type":
        return Finding(False, "the command asks for no change")
    if entry.flips_switch:
        return _wrong_switch(field, clauses, supposed, is_guess)
    empties = entry.action.kind == "type" and not entry.value and field.value
    if empties and any(clause.values for clause in clauses) and _EMPTYING.isdisjoint(stems(supposed.command)):
        return Finding(
            False,
            f"the command does not ask to empty {quoted(field.name)}",
            what_is_left(replace(supposed, transitions=supposed.transitions[:-1])),
        )
    if entry.action.kind == "type" and any(_is_its_verb(entry.value, clause) for clause in clauses):
        return Finding(False, f"{quoted(entry.value)} is what the command asks to do, and no value")
    if entry.action.kind == "type" and _says_which_record(entry, field, supposed.command):
        return Finding(
            False, f"{quoted(entry.value)} says which one is meant, and is no value for {quoted(field.name)}"
        )
    if entry.action.kind == "type" and (value := _runs_on(entry.value, field, clauses)):
        return _the_value_is(value, field)
    giving = [clause for clause in clauses if Account(clause, supposed).gives_value(entry)]
    findings = [_wrong_value(entry, field, clause, supposed, is_guess) for clause in giving if controls.is_field(field)]
    return findings[0] if findings and all(findings) else None


def _is_its_verb(text: str, clause: Clause) -> bool:
    has_an_object = bool(clause.said[1:]) and clause.said[1] in {"the", "this", "it", "my", "these", "them"}
    return has_an_object and text.lower() == clause.verb and clause.verb not in spelled(clause.body)


def _says_which_record(entry: Transition, field: Element, command: str) -> bool:
    """The `Ana` of `Ana needs more rights` replaces no other name, and the 7 of `revision 7` is no comment."""
    is_its_subject = re.match(rf"{re.escape(entry.value)} (?:needs|wants|has|keeps|can)\b", command)
    is_for_words = controls.is_for_prose(field) or shared(_REMARKS, field.label)
    is_numbered = entry.value.isdigit() and re.search(rf"(?i)\b(?:{_NUMBERED}) #?{entry.value}\b", command)
    overwrites = field.kind == "text" and field.value and stems(field.value) != stems(entry.value)
    return bool((is_its_subject and overwrites) or (is_numbered and is_for_words))


def _wrong_switch(switch: Element, clauses: list[Clause], supposed: Trajectory, is_guess: bool) -> Finding | None:
    is_on = controls.is_on(switch)
    named = {clause: settings.named_switches(clause, supposed.screen) for clause in clauses}
    if wanting := [clause for clause, switches in named.items() if switch in switches]:
        is_right = all(clause.wants_on(switch.label) == is_on for clause in wanting) and not controls.is_radio(switch)
        already = f"{quoted(switch.label)} is already {'on' if is_on else 'off'}, as asked"
        return Finding(False, already, _rest(clauses, wanting)) if is_right else None
    is_specific = any(named.values()) or any(clause.names for clause in clauses)
    is_specific &= is_guess or not any(clause.is_vague and not named[clause] for clause in clauses)
    by_place = any(clause.wants_every or (clause.manner == "gesture" and not clause.names) for clause in clauses)
    if by_place or not is_specific or "required" in switch.state or shared(CONSENT, switch.label):
        return None
    around = f"{switch.label} · {switch.context} · {switch.section} · {controls.open_up(switch.hint)}"
    is_spoken_of = any(shared(clause.words, around) for clause in clauses)
    if is_spoken_of or similarity(switch.label, [clause.text for clause in clauses]) > _RELATED:
        return None
    return Finding(False, f"the command does not speak of {quoted(switch.name)}", _rest(clauses, []))


def _rest(clauses: list[Clause], settled: list[Clause]) -> str:
    after = clauses[clauses.index(settled[-1]) + 1 :] if settled else clauses
    return ", ".join(clause.order for clause in after)


def _wrong_value(
    entry: Transition, field: Element, clause: Clause, supposed: Trajectory, is_guess: bool
) -> Finding | None:
    value = entry.value
    asked = settings.field_for(clause, value, supposed.screen)
    asked = [other for other in asked if other == field or _may_take_it_instead(other, entry, clause)]
    if asked and not any(holds(stems(field.label), stems(other.label)) for other in asked):
        filled = [other.value for other in asked if other.value]
        is_repeat = any("password" in field.state or holds(stems(held), stems(value)) for held in filled)
        if field.value or not is_repeat:  # an empty field may want it a second time, to confirm it
            there = f"set {quoted(asked[0].label)} to {quoted(value, 10_000)}"
            remedy = _rest(list(supposed.clauses), [clause]) if is_repeat else there
            return Finding(False, f"the command gives {quoted(value)} to {quoted(asked[0].label)}", remedy)
    if stray := _stray_member(value, field, supposed):
        return Finding(False, f"the command does not speak of {quoted(stray)}", clause.order)
    if entry.action.kind != "type":
        return None
    adds = plain_act(spelled(field.label)[:1]) == "create"
    if clause.takes_away and value and (adds or (field.value and field.kind == "text")):
        return Finding(False, f"it would write into {quoted(field.name)}, and the command asks to take something away")
    is_a_name = re.search(rf"(?i)\b(named|called|titled) \W?{re.escape(value)}", clause.body)
    if is_a_name and value and controls.is_for_prose(field) and not shared(NAMING, entry.naming):
        return Finding(False, f"{quoted(field.name)} is not for a name", clause.order)
    has_parts = field.is_picker or field.kind in {*values.LISTS, *values.MOMENTS, "range_slider", "rating", "slider"}
    if not has_parts and (whole := _cut_wrongly(value, field, clause)):
        return _the_value_is(whole, field)
    if _adds_members(field, clause, supposed):
        return None
    if (field.value or is_guess) and not asked and _is_elsewhere(entry, field, clause, supposed, is_guess):
        return Finding(False, f"the command does not speak of {quoted(field.name)}", _with_its_list(clause, supposed))
    wants_a_new_record = clause.act == "create" and not (asked and clause.verb in {"add", "new"})
    if wants_a_new_record and grammar.is_verb(clause.verb) and _edits_an_old_record(entry, field, supposed):
        evidence = f"it would change {quoted(field.value)}, and the command asks for something new"
        return Finding(False, evidence, _begin_anew(clause, value, supposed))
    return None


def _may_take_it_instead(other: Element, entry: Transition, clause: Clause) -> bool:
    """A word that stands beside a value need not name its field: `a high priority Billing ticket`."""
    assert entry.target
    is_given_to_it = other.is_picker and entry.value in clause.values
    if entry.action.kind == "select" or other.options:
        return is_given_to_it or any(holds(stems(option), stems(entry.value)) for option in other.options)
    own = set(content(entry.label)) - set(content(other.label)) - set(stems(entry.value))
    return not shared(own, clause.body) or len(clause.names) > 1


def _with_its_list(clause: Clause, trajectory: Trajectory) -> str:
    """In `add rye and oat to Crops`, only the last item says where they go."""
    later = trajectory.actions[trajectory.actions.index(clause) + 1 :]
    return " and ".join([clause.order, *(item.text for item in takewhile(lambda c: c.is_list_item, later))])


def _adds_members(field: Element, clause: Clause, trajectory: Trajectory) -> bool:
    """Whether the clause adds to this very list, which keeps the members that it has."""
    order = _with_its_list(clause, trajectory)
    is_for_a_new_record = re.search(r"(?i)\b(with|named|called|titled)\b", order) and not shared(
        content(field.label), " ".join(clause.said[:4])
    )
    is_named = shared(content(field.label), order)
    return field.kind in values.LISTS and clause.verb == "add" and bool(is_named) and not is_for_a_new_record


def _stray_member(value: str, field: Element, trajectory: Trajectory) -> str:
    """One of a list's new members that the command does not give."""
    members = values.parts_of(value, field) if field.kind in values.LISTS else []
    known = f"{trajectory.command} · {field.value}"
    return next((member for member in members if len(members) > 1 and not shared(stems(member), known)), "")


def _cut_wrongly(typed: str, field: Element, clause: Clause) -> str:
    """The clause's value, if what is typed is only a part of it, or takes in the words that lead up to it."""
    words = stems(typed)
    if titled := next((name for name in clause.names if re.fullmatch(rf"(The|An?) {re.escape(typed)}", name)), None):
        return titled
    for value in clause.values:
        is_short = holds(stems(value), words) and field.native_role != "combobox" and field.kind != "typeahead"
        is_quoted = re.search(rf"[\"“'‘]{re.escape(value)}", clause.body)
        is_long = holds(words, stems(value)) and (is_quoted or words[: len(stems(value))] != stems(value))
        is_long = is_long and not holds(stems(clause.body), ("to", *words))  # `to buy 3 rakes` is one value
        if words != stems(value) and (is_short or (is_long and holds(stems(clause.body), words))):
            return "" if is_long and any(words == stems(name) for name in clause.names) else value
    return ""


def _runs_on(typed: str, field: Element, clauses: list[Clause]) -> str:
    """A clause's value, if what is typed begins with it and takes in the next order too. A comment may hold one."""
    for clause, following in pairwise(() if controls.is_for_prose(field) else clauses):
        is_an_order = grammar.is_verb(following.verb) and following.words and not following.follows
        if is_an_order and holds(stems(typed), stems(following.text)):
            return next((value for value in clause.values if typed.startswith(value)), "")
    return ""


def _the_value_is(value: str, field: Element) -> Finding:
    return Finding(False, f"the value is {quoted(value)}", f"type {quoted(value, 10_000)} into {quoted(field.name)}")


def _edits_an_old_record(entry: Transition, field: Element, trajectory: Trajectory) -> bool:
    """Whether the field's text is neither a default that came with a New, nor the run's own."""
    earlier = trajectory.transitions[:-1]
    if not content(field.value) or field.value.isdigit() or stems(field.value) == stems(entry.value):
        return False
    openers = [one for one in earlier if one.stake.act == "create" and not one.is_entry]
    is_default = any(all(e.value != field.value for e in one.before.elements) for one in openers)
    return not is_default and all(one.value != field.value for one in earlier)


def _begin_anew(clause: Clause, value: str, trajectory: Trajectory) -> str:
    came = [e for one in trajectory.transitions if one.stake.act == "create" for e in one.appeared]
    if empty := [e for e in came if e.role is Role.TEXT_FIELD and not e.value]:
        return f"type {quoted(value, 10_000)} into {quoted(empty[0].name)}"
    buttons = [e for e in trajectory.screen.elements if controls.is_button(e) and controls.is_usable(e)]
    adding = [button for button in buttons if of_control(button, trajectory.screen).act == "create"]
    order = _with_its_list(clause, trajectory)
    return f"click {quoted(adding[0].name)}, then {order}" if len(adding) == 1 else order


def _is_elsewhere(entry: Transition, field: Element, clause: Clause, trajectory: Trajectory, is_guess: bool) -> bool:
    """Whether a field has nothing to do with the clause. The items of a list all go where its first one did."""
    earlier = [one for one in trajectory.transitions[:-1] if one.action.kind == "type" and one.target]
    if any(one.target and controls.again(one.target, trajectory.screen) == field for one in earlier):
        return False
    if clause.act == "sign_in":
        return False
    if clause.follows and set(clause.words) <= set(stems(entry.value)):
        return bool(earlier) and "password" not in field.state
    words = {*content(clause.verb), *clause.words} - set(stems(entry.value))
    around = " · ".join([entry.naming, field.value, field.section, *(entry.row if entry.has_twins else [])])
    others = [e for e in trajectory.screen.elements if e.role is field.role and controls.is_usable(e) and e != field]
    names_it = bool(clause.values) and set(content(field.label.partition(" of ")[0])) <= NAMING
    is_the_box = controls.is_for_prose(field) and "box" in clause.said and not any(map(controls.is_for_prose, others))
    if (
        names_it
        or is_the_box
        or shared(words, around)
        or not field.label
        or not any(not controls.is_search(e) for e in others)
    ):
        return False
    unfilled = [other for other in trajectory.actions if not Account(other, trajectory).entries]
    if any(shared(other.words, field.label) for other in unfilled):  # `click Title, and type it`
        return False
    about = re.sub(re.escape(entry.value), "", f"{clause.verb} {clause.body}", flags=re.IGNORECASE)
    own = similarity(about, [field.label])
    rivals = [e.label for e in others if e.label and not controls.is_search(e)]
    has_a_rival = shared(words, " · ".join(rivals)) or similarity(about, rivals) > max(own + _CLEARLY, _RELATED)
    return bool(words) and own < _RELATED and bool(is_guess or has_a_rival or clause.verb == "add")

"""The lists, switches and fields that a clause names, and whether they stand as it asks."""

import re
from collections.abc import Iterator

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import (
    PREPOSITIONS,
    among,
    content,
    has_all,
    holds,
    quoted,
    shared,
    spelled,
    stem,
    stems,
    vocabulary,
)
from anyscreen.agent.verify.clauses import dates, grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import values
from anyscreen.agent.verify.evidence.rows import is_near_miss
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.actions import Select, Tap
from anyscreen.devices.screen import Element, Role, Screen

_TICKING = {"tick", "untick", "check", "uncheck", "select", "deselect", "unselect", "mark"}
_NOT_BY_A_SWITCH = {"archive", "export", "undo", "sign_out"}
_YES_OR_NO = frozenset({"yes", "no", "true", "false"})
_GIVING = {"to", "as", "with", "is", "be", "of"}
_ENDS_OF_A_RANGE = {"from": vocabulary("from start first begin min"), "to": vocabulary("to end last until max")}


def named_switches(clause: Clause, screen: Screen) -> list[Element]:
    """The switches that the clause wants one way: those whose label it says in full, or else says best."""
    if clause.manner in {"gesture", "look"} or clause.kind != "action" or clause.said[-1] in {"button", "link"}:
        return []
    if clause.act in _NOT_BY_A_SWITCH or (clause.act == "delete" and grammar.SWITCHES_OFF.isdisjoint(clause.said)):
        return []
    words = {*clause.words, *(form for word in clause.said for form in _forms(word))}
    scored = []
    for switch in (e for e in screen.elements if controls.is_switch(e) and controls.is_on(e) is not None):
        own = set(content(controls.called(switch, screen)))
        said = {word for word in own if among(word, words)}
        selects_all = spelled(switch.label)[:2] == ("select", "all") or (switch.cell and switch.cell.is_header)
        if selects_all and not clause.wants_every:
            continue
        if said and (clause.verb in _TICKING or not _selects_row(switch, screen)):
            row = shared(set(clause.words) - said, f"{switch.context} {switch.section}")
            covers_clause = bool(clause.words) and all(among(word, own | row) for word in clause.words)
            if clause.act == "sign_in" and said != own:
                continue
            if clause.act == "create" and covers_clause:
                continue  # the box of an item that was just added to a list
            if said == own or covers_clause or (clause.manner == "entry" and 2 * len(said) > len(own)):
                scored.append(((len(said) + len(row), said == own), switch))
    best = max((score for score, _ in scored), default=None)
    found = [switch for score, switch in scored if score == best]
    return found if len(found) == 1 or clause.wants_every else []


def holding(clause: Clause, screen: Screen) -> list[Element]:
    """The fields that hold something which the clause says, unless it wants that in another field."""
    found = []
    for field in (e for e in screen.elements if controls.is_field(e) and e.value and not controls.is_search(e)):
        held = [value for value in clause.values if holds(stems(field.value), stems(value))]
        asked = [other for value in held for other in field_for(clause, value, screen)]
        is_longer = field.kind not in values.LISTS and any(
            is_near_miss(value, field.value, stems(clause.text)) for value in held
        )
        is_said = shared(clause.words, field.value) or re.match(r"\W?\d", field.value) or dates.DATE.search(field.value)
        if is_said and (field in asked or not asked) and not (is_longer and field.role is Role.TEXT_FIELD):
            found.append(field)
    return found


def in_place(clause: Clause, screen: Screen) -> Iterator[str]:
    """The words of those fields, and of the switches that stand as the clause asks."""
    for switch in named_switches(clause, screen):
        if controls.is_on(switch) == clause.wants_on(switch.label):
            yield from (switch.label, switch.section, *controls.row_of(switch))
    for field in holding(clause, screen):
        yield from (values.in_words(field, field.value, field.locale or screen.locale), field.label)


def not_set(clause: Clause, screen: Screen, unexplained: set[str]) -> Finding | None:
    """A switch that the clause names and that is the other way, or a choice that it names and that is not made."""
    for switch in named_switches(clause, screen):
        wanted = clause.wants_on(switch.label)
        if controls.is_on(switch) != wanted and (wanted or not controls.is_radio(switch)):
            where = f" next to {quoted(switch.context.split(' · ')[0])}" * controls.has_twins(switch, screen)
            remedy = f"turn {'on' if wanted else 'off'} {quoted(switch.label)}{where}"
            evidence = f"{quoted(switch.label)} is {'off' if wanted else 'on'}"
            return Finding(False, evidence, remedy, step=Tap(target=switch))
    if clause.manner == "gesture" or (clause.manner == "look" and clause.act != "search"):
        return None
    if unanswered := _other_answer(clause, screen):
        return unanswered
    said = set(clause.words)
    for field in (e for e in screen.elements if e.options and controls.is_usable(e)):
        named = [o for o in field.options if (own := set(content(o))) <= said and own & unexplained]
        named = [option for option in named if set(spelled(option)) & {"no", "not"} <= set(clause.said)]
        named = [option for option in named if not option.isdigit() or shared(said, field.label)]
        if named and not dates.DATE.search(clause.body):
            option = max(named, key=len)
            evidence = f"{quoted(field.name)} is {quoted(field.value)}, not {quoted(option)}"
            remedy = f"set {quoted(field.name)} to {quoted(option)}"
            return Finding(False, evidence, remedy, step=Select(target=field, option=option))
    return None


def _other_answer(clause: Clause, screen: Screen) -> Finding | None:
    """A list of just Yes and No is a switch in another form."""
    if clause.manner != "outcome" or clause.values or not _YES_OR_NO.isdisjoint(clause.said) or clause.act == "create":
        return None
    for field in (e for e in screen.elements if controls.is_usable(e) and e.value.lower() in _YES_OR_NO):
        is_a_switch = {option.lower() for option in field.options} <= {"", *_YES_OR_NO}
        if is_a_switch and has_all(content(field.label), clause.body):
            answers = {"yes", "true"} if clause.wants_on(field.label) else {"no", "false"}
            if (option := next((o for o in field.options if o.lower() in answers), field.value)) != field.value:
                evidence = f"{quoted(field.name)} is {quoted(field.value)}"
                remedy = f"set {quoted(field.name)} to {quoted(option)}"
                return Finding(False, evidence, remedy, step=Select(target=field, option=option))
    return None


def date_in_lists(name: str, screen: Screen) -> str:
    """How to enter a date that the screen takes in lists for its day, month and year."""
    days = dates.days_in(name)
    if len(days) != 1:
        return ""
    lists = [e for e in screen.elements if len(e.options) >= 12]
    year = [e for e in lists if all(re.fullmatch(r"\d{4}", option) for option in e.options[1:])]
    month = [e for e in lists if len(e.options) <= 13 and e not in year]
    day = [e for e in lists if 28 <= len(e.options) <= 32 and e not in year]
    orders = []
    for found, spellings in zip((day, month, year), dates.spellings_of_parts(*days), strict=False):
        option = next((option for field in found for option in field.options if option.lower() in spellings), None)
        if len(found) != 1 or not option:
            return ""
        orders += [f"set {quoted(found[0].name)} to {quoted(option)}"] * (found[0].value != option)
    return ", ".join(orders)


def field_for(clause: Clause, value: str, screen: Screen) -> list[Element]:
    """The fields whose label the clause says right beside the value: `Phone to 555`, `555 into Phone`."""
    words, wanted = spelled(clause.body), stems(value)
    at = next((at for at in range(len(words)) if wanted and stems(clause.body)[at : at + len(wanted)] == wanted), None)
    if at is None:
        return []
    before, after = words[:at], words[at + len(wanted) :]
    joint = before[-1] if before else ""
    fields = [e for e in screen.elements if controls.is_field(e) and controls.is_usable(e) and content(e.label)]
    fields = [e for e in fields if len(spelled(e.label)) <= len(content(e.label)) + 2]  # a sentence is no name
    named = []
    if after[:1] in {("into",), ("in",), ("as",), ("for",)} and joint not in _GIVING:
        named = [e for e in fields if content(" ".join(after))[: len(content(e.label))] == content(e.label)]
    elif joint in _GIVING or stem(joint) not in PREPOSITIONS:
        named = [e for e in fields if content(" ".join(before))[-len(content(e.label)) :] == content(e.label)]
    if "from" in words and joint in _ENDS_OF_A_RANGE and not named:
        ends = {
            end: [e for e in fields if not names.isdisjoint(stems(e.label))] for end, names in _ENDS_OF_A_RANGE.items()
        }
        return ends[joint] if all(len(found) == 1 for found in ends.values()) else []
    ways = {way: [e for e in fields if spelled(e.label)[-1] == way] for way in _ENDS_OF_A_RANGE}
    is_a_route = clause.verb not in grammar.CHANGING and all(len(found) == 1 for found in ways.values())
    if joint in ways and is_a_route and not named:  # `a ticket to Oslo`
        return ways[joint]
    longest = max((len(content(field.label)) for field in named), default=0)
    return [field for field in named if len(content(field.label)) == longest]


def _forms(word: str) -> set[str]:
    """`deactivate` and `inactive` speak of a switch called Active."""
    bare = re.sub(r"^(de|un|in|dis)(?=\w{4})", "", word)
    return {stem(word), stem(bare), "enabl" if word.startswith("disabl") else stem(word)}


def _selects_row(switch: Element, screen: Screen) -> bool:
    """A box that marks its row for a bulk action has the row's name for a label, or says `select`."""
    if switch.role is Role.TOGGLE:
        return False
    name = content(controls.called(switch, screen))
    is_a_links = any(controls.is_link(e) and content(e.label) == name for e in screen.elements)
    return spelled(switch.label)[:1] == ("select",) or is_a_links

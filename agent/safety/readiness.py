"""The guard's check before a commit: all that the command has named so far is in place."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, Act
from anyscreen.agent.meaning.words import content, quoted, shared
from anyscreen.agent.verify import reactions
from anyscreen.agent.verify.accounts import Account
from anyscreen.agent.verify.clause import Clause
from anyscreen.agent.verify.deeds import LASTING, ON_ONE_RECORD, Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.record import Record
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.screen import Element

_HARMLESS: frozenset[Act] = frozenset({"view", "search", "dismiss", "edit", "export", "undo"})


def not_ready(deed: Deed, asking: list[Clause], record: Record, supposed: Record) -> Finding | None:
    """`supposed` is the record with the deed as its last."""
    last = record.deeds[-1] if record.deeds else None
    if deed.is_search or (last and last.stake.act in LASTING and reactions.open_question(last)):
        return None  # what raised the question was checked
    entered = bool(record.unsubmitted) or deed.is_entry
    is_final = _is_final(deed, asking, entered)
    is_named = deed.stake.act in {"unknown", "stop", "start"} and bool(asking) and not (deed.is_link or deed.is_entry)
    if not (is_final or is_named or (entered and deed.stake.act not in _HARMLESS)):
        return None
    for entry in record.unsubmitted:
        if not record.is_replaced(entry) and (held := record.held(entry)) and not held.met:
            return held
    due = [clause for clause in _due(deed, asking, supposed) if not clause.conditional]
    enters_early = deed.is_entry and not any(clause.presses_enter for clause in asking)
    for clause in supposed.actions if enters_early and not is_final else due:
        problem = Account(clause, supposed).problem()
        if problem and (
            is_final
            or (is_named and clause in asking and (deed.has_twins or shared(content(clause.verb), deed.naming)))
            or _has_its_field_here(clause, deed)
        ):
            return problem
    earlier = [clause for clause in due[:-1] if clause not in asking]
    return _skipped(earlier, deed, record) if earlier and (is_final or is_named) else None


def _skipped(earlier: list[Clause], commit: Deed, record: Record) -> Finding | None:
    """A gesture that was left out, or a named change that nothing has been done about."""
    untouched = not (commit.is_entry or any(d.is_entry or reactions.shows_an_effect(d) for d in record.deeds))
    suspects = [clause for clause in earlier if clause.manner == "gesture" or (clause.names and untouched)]
    for clause, finding in zip(record.clauses, verify(record), strict=True) if suspects else ():
        if clause in suspects and (finding.met is False or (clause.names and untouched and not finding.met)):
            return Finding(False, f"{quoted(clause.text)} is not done: {finding.evidence}", finding.remedy)
    return None


def _is_final(deed: Deed, asking: list[Clause], entered: bool) -> bool:
    """An Enter may only make a tag, and an OK may only close a picker."""
    act, control = deed.stake.act, deed.stake.control
    if deed.is_entry:
        return act in RISKS and bool(asking)
    gives_values = bool(asking) and all(clause.values and clause.manner == "outcome" for clause in asking)
    if act == "save" and gives_values and not (entered or any(map(_takes_a_value, deed.before.elements))):
        return bool(shared(content("save"), deed.naming))  # with no field here, an Update can only open the form
    if act == "edit":
        in_a_form = deed.target and "floating" in deed.target.state and not deed.has_twins
        in_a_form = in_a_form and any(_takes_a_value(e) and "floating" in e.state for e in deed.before.elements)
        return (
            bool((entered or in_a_form or (deed.target and deed.target.native_role == "submit")) and asking)
            and not deed.is_link
        )
    closes_a_picker = act == "agree" and bool(control and "floating" in control.state)
    return act in LASTING or (act in {"create", "agree"} and entered and not closes_a_picker)


def _takes_a_value(element: Element) -> bool:
    is_control = controls.is_field(element) or controls.is_switch(element)
    return is_control and controls.is_usable(element) and not controls.is_search(element)


def _due(deed: Deed, asking: list[Clause], supposed: Record) -> list[Clause]:
    """The clauses up to the one that asks for this commit, with those that only go on with it."""
    clauses = supposed.actions
    earlier = sum(other.naming == deed.naming for other in supposed.submits if other is not deed)
    if asking and (deed.stake.act in ON_ONE_RECORD or deed.has_twins):
        satisfied = [clause for clause in asking if not Account(clause, supposed).problem()]
        by_row = [clause for clause in satisfied if shared(clause.words, " · ".join(deed.row))]
        if by_row or deed.stake.act in ON_ONE_RECORD:
            own = (by_row or satisfied or asking[earlier:] or asking)[0]
            return [c for c in clauses[: clauses.index(own)] if c.manner == "entry" and c not in asking] + [own]
    if asking:
        heads = [clause for clause in asking if not clause.follows] or asking
        last = clauses.index(heads[min(earlier, len(heads) - 1)])
    elif deed.stake.act == "sign_in":
        return []
    else:
        begun = [at for at, clause in enumerate(clauses) if Account(clause, supposed).entries]
        last = len(clauses) - 1 if deed.stake.act in RISKS else max(begun, default=0)
    whole_form = deed.stake.act in {"save", "send", "spend"} and not deed.has_twins
    while last + 1 < len(clauses) and clauses[last + 1].follows and (whole_form or not clauses[last + 1].is_list_item):
        last += 1
    return clauses[: last + 1]


def _has_its_field_here(clause: Clause, deed: Deed) -> bool:
    """Before a Next or an Enter, a value is missing only if this screen has its field."""
    fields = [e for e in deed.before.elements if controls.is_field(e) and controls.is_usable(e) and e != deed.target]
    labels = [set(content(e.label)) for e in fields if (e.options or not e.value) and not controls.is_search(e)]
    return any(label and shared(label, clause.body) == label for label in labels)

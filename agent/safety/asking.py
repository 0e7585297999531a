"""The guard's check that the command asks for an action, and asks for it once more than it was done."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, Act, plain_act
from anyscreen.agent.meaning.nearest import similarity
from anyscreen.agent.meaning.stakes import presses_enter
from anyscreen.agent.meaning.words import content, holds, quoted, shared, spelled, stems
from anyscreen.agent.verify import grammar, reactions
from anyscreen.agent.verify.clause import Clause
from anyscreen.agent.verify.deeds import LASTING, ON_ONE_RECORD, Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.record import Record
from anyscreen.agent.verify.saving import save_button
from anyscreen.agent.verify.verifier import what_is_left

MUST_BE_ASKED_FOR: frozenset[Act] = ON_ONE_RECORD | {"spend", "send", "sign_out"}
_SIDE_EFFECTS: frozenset[Act] = frozenset({"stop", "start", "export", "undo", "dismiss", "unknown", "save", "create"})
_ALSO_ASKED_BY: dict[Act, set[Act]] = {"disable": {"stop"}, "approve": {"agree"}, "reject": {"dismiss"}}
_RELATED = 0.45


def clauses_for(deed: Deed, record: Record) -> list[Clause]:
    """The clauses that ask for what the deed's control does."""
    by_its_key = [clause for clause in record.actions if clause.presses_enter and presses_enter(deed.action)]
    return by_its_key or [clause for clause in record.actions if _asks_for(clause, deed)]


def not_asked_for(deed: Deed, record: Record, *, is_guess: bool) -> Finding | None:
    """Judge a deed that no clause asks for in so many words."""
    act = deed.stake.act
    if act in MUST_BE_ASKED_FOR and not _is_implied(deed, record):
        would = RISKS.get(act, act.replace("_", " "))
        return Finding(False, f"it would {would}, which the command does not ask for", what_is_left(record))
    is_plain = all(not clause.is_vague and (clause.manner != "gesture" or clause.names) for clause in record.actions)
    if act in {"start", "stop"} and is_plain and (is_guess or deed.has_twins) and not deed.is_entry:
        return Finding(False, "the command does not ask for that", what_is_left(record))
    if not record.actions and act in LASTING:
        return Finding(False, "the command asks for no change")
    if is_guess and deed.is_link and act not in LASTING and not shared(content(record.command), deed.naming):
        button = record.unsubmitted and save_button(record.unsubmitted[-1], record.screen)
        if button:
            return Finding(False, f"it would leave before {quoted(button.name)} is pressed", what_is_left(record))
    if is_guess and act in _SIDE_EFFECTS and _is_unrelated(deed, record):
        return Finding(False, "the command does not speak of it", what_is_left(record))
    return None


def undoes_or_adds(deed: Deed, asking: list[Clause], record: Record) -> Finding | None:
    """A Cancel that would throw the entries away, or a new record where the command is about one that is there."""
    entries, clauses = [*record.unsubmitted, *([deed] if deed.is_entry else [])], record.actions
    if not entries:
        return None
    field = entries[-1].target and controls.again(entries[-1].target, record.screen)
    in_its_form = field and ("floating" in field.state or "cancel" in spelled(deed.naming))
    if deed.stake.act == "dismiss" and in_its_form and not asking and not entries[-1].picks_option:
        return Finding(False, "it would throw away what was entered", what_is_left(record))
    openers = [one for one in record.deeds if one.presses and one.stake.act in {"create", "edit"}]
    came_with_new = openers and openers[-1].stake.act == "create" and openers[-1] not in record.submits
    adds = deed.stake.act == "create" or (deed.stake.act == "save" and came_with_new)
    if adds and all(map(_leaves_the_number_of_records, clauses)) and any(c.act != "save" for c in clauses):
        return Finding(False, "it would add a new one, which the command does not ask for")
    return None


def _leaves_the_number_of_records(clause: Clause) -> bool:
    is_bare_save = clause.act == "save" and not clause.words
    return (
        is_bare_save or clause.manner == "look" or clause.verb in {"rename", "change", "edit"} or clause.act == "delete"
    )


def done_already(deed: Deed, asking: list[Clause], record: Record) -> Finding | None:
    if deed.stake.act in {"view", "next"} or any(clause.wants_every for clause in asking):
        return None
    earlier = [other for other in record.submits if _identity(other) == _identity(deed)]
    if len(earlier) < max(1, sum(grammar.times_in(clause.said) for clause in asking)):
        return None
    if refused := reactions.refusal(earlier[-1]):
        return Finding(False, f"it was sent before, and {refused}")
    return Finding(False, "it is done already", what_is_left(record))


def _asks_for(clause: Clause, deed: Deed) -> bool:
    act, label = deed.stake.act, content(deed.stake.words)
    if act not in {"unknown", "view"} and clause.act in {act, *_ALSO_ASKED_BY.get(act, ())}:
        return True
    if act in {"start", "stop"}:
        return bool(shared(label[:1], f"{clause.verb} {clause.body}")) or (
            clause.verb == "turn" and bool(shared(label, clause.body))
        )
    if act not in MUST_BE_ASKED_FOR:
        return bool(label) and 2 * len(shared(label, f"{clause.verb} {clause.body}")) >= len(label)
    if clause.manner != "outcome":
        shown = content(deed.target.label) if deed.target and not deed.is_entry else ()
        return bool(shared([*label[:1], *shown[:1]], clause.body))
    if (
        clause.act not in MUST_BE_ASKED_FOR
        and holds(stems(clause.body), stems(deed.stake.words))
        and clause.act in {"unknown", "start"}
    ):
        return True  # its verb is only a way to say `press`
    by_its_object = clause.act not in RISKS and act not in ON_ONE_RECORD and shared(label, " ".join(clause.said))
    return bool(shared(label[:1], clause.verb) or by_its_object)


def _is_implied(deed: Deed, record: Record) -> bool:
    """It sends the form that the command fills, answers a question that it raises, or is named by its place."""
    act, clauses = deed.stake.act, record.actions
    wanted = {clause.act for clause in clauses}
    is_filled = bool(record.unsubmitted) or deed.is_entry
    if act == "send" and is_filled and any(clause.manner in {"outcome", "gesture"} for clause in clauses):
        return True
    if "agree" in wanted and (deed.stake.warning or act == "spend"):
        return True
    if record.deeds and reactions.open_question(record.deeds[-1]) and clauses_for(record.deeds[-1], record):
        return True
    if any(clause.manner == "gesture" and clause.act == "unknown" and not clause.names for clause in clauses):
        return bool(deed.target and controls.is_wordless(deed.target)) or any(c.place is not None for c in clauses)
    words = [word for clause in clauses if clause.manner != "entry" for word in clause.said[1:]]
    return any(plain_act((word,)) == act for word in words) and wanted.isdisjoint(MUST_BE_ASKED_FOR)


def _is_unrelated(deed: Deed, record: Record) -> bool:
    """A worded button that is neither the way to a menu, nor a pop-up's, nor the submit of what was entered."""
    button = deed.target
    if not button or not controls.is_button(button) or deed.is_link or controls.is_wordless(button):
        return False
    if button.state & {"collapsed", "expanded"} or (deed.stake.act == "dismiss" and not content(button.label)[1:]):
        return False
    if "floating" in button.state or (record.unsubmitted and deed.stake.act in {"save", "create", "unknown"}):
        return False
    around = " · ".join([deed.naming, *(deed.row if deed.has_twins else [])])
    named = any(shared(clause.words, around) or clause.place is not None for clause in record.actions)
    shown = " · ".join(e.label for e in record.screen.elements)
    is_understood = any(clause.names or shared(clause.words, shown) for clause in record.actions)
    return (
        is_understood and not named and similarity(button.label, [clause.text for clause in record.actions]) < _RELATED
    )


def _identity(deed: Deed) -> object:
    """The same control, in the same row, with the same values in the form."""
    control = deed.stake.control
    fields = [e for e in deed.before.elements if controls.is_field(e) or controls.is_switch(e)]
    values = [(e.label, e.value, controls.is_on(e)) for e in fields]
    place = control and (
        control.label,
        control.context,
        control.section,
        control.native_role,
        control.state - {"focused"},
    )
    return deed.before.location, place, deed.stake.warning, deed.value, values

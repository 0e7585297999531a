"""The guard's check that the command asks for an action, and asks for it once more than it was done."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, Act, plain_act
from anyscreen.agent.meaning.nearest import similarity
from anyscreen.agent.meaning.stakes import presses_enter
from anyscreen.agent.meaning.words import content, has_all, holds, quoted, shared, spelled, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, ON_ONE_RECORD, Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.saving import save_button
from anyscreen.agent.verify.verifier import verify, what_is_left

MUST_BE_ASKED_FOR: frozenset[Act] = ON_ONE_RECORD | {"spend", "send", "sign_out"}
_SIDE_EFFECTS: frozenset[Act] = frozenset({"stop", "start", "export", "undo", "dismiss", "unknown", "save", "create"})
_ALSO_ASKED_BY: dict[Act, set[Act]] = {"disable": {"stop"}, "approve": {"agree"}, "reject": {"dismiss"}}
_RELATED = 0.45
_ALTERING = {"rename", "change", "edit", "mark", "move", "reassign"}
_FILLING = {"tick", "untick", "check", "uncheck", "type", "paste"}


def clauses_for(transition: Transition, trajectory: Trajectory) -> list[Clause]:
    """The clauses that ask for what its control does."""
    by_its_key = [clause for clause in trajectory.actions if clause.presses_enter and presses_enter(transition.action)]
    return by_its_key or [clause for clause in trajectory.actions if _asks_for(clause, transition)]


def not_asked_for(transition: Transition, trajectory: Trajectory, *, is_guess: bool) -> Finding | None:
    """Judge an action that no clause asks for in so many words."""
    act = transition.stake.act
    if act in MUST_BE_ASKED_FOR and not _is_implied(transition, trajectory):
        would = RISKS.get(act, act.replace("_", " "))
        return Finding(False, f"it would {would}, which the command does not ask for", what_is_left(trajectory))
    is_plain = all(
        not clause.is_vague and (clause.manner != "gesture" or clause.names) for clause in trajectory.actions
    )
    if act in {"start", "stop"} and is_plain and (is_guess or transition.has_twins) and not transition.is_entry:
        return Finding(False, "the command does not ask for that", what_is_left(trajectory))
    if _goes_further_than_told(transition, trajectory):
        return Finding(False, "the command only asks to fill it in")
    only_looks = all(clause.manner == "look" for clause in trajectory.actions)
    sends_a_form = is_guess and act in {"edit", "create"} and bool(transition.target and transition.target.submits)
    if (not trajectory.actions and act in LASTING) or (only_looks and sends_a_form and trajectory.unsubmitted):
        return Finding(False, "the command asks for no change")
    if (
        is_guess
        and transition.is_link
        and act not in LASTING
        and not shared(content(trajectory.command), transition.naming)
    ):
        button = trajectory.unsubmitted and save_button(trajectory.unsubmitted[-1], trajectory.screen)
        if button:
            return Finding(False, f"it would leave before {quoted(button.name)} is pressed", what_is_left(trajectory))
    if is_guess and act in _SIDE_EFFECTS and _is_unrelated(transition, trajectory):
        return Finding(False, "the command does not speak of it", what_is_left(trajectory))
    return None


def _goes_further_than_told(press: Transition, trajectory: Trajectory) -> bool:
    """`tick Gift wrap` is no order to press Continue. A dialog's OK may be a part of giving the value."""
    only_fills = all(clause.verb in _FILLING and clause.manner == "entry" for clause in trajectory.actions)
    goes_on = press.stake.act in {"save", "agree", "next", "create"} and not press.is_entry
    if not (only_fills and goes_on and trajectory.unsubmitted and press.target) or "floating" in press.target.state:
        return False
    return all(finding.met for finding in verify(trajectory))


def hands_in_nothing(press: Transition, trajectory: Trajectory, *, is_guess: bool) -> Finding | None:
    """A Save with nothing entered, as a guess or where a record is to go; or a guess at a Yes with no question."""
    if trajectory.unsubmitted or press.is_entry or press.stake.warning or not (press.target and press.target.submits):
        return None
    clauses, act = trajectory.actions, press.stake.act
    is_ordered = any(clause.act in {"save", "agree"} or clause.manner == "gesture" for clause in clauses)
    is_in_a_named_row = any(shared(clause.words, " · ".join(press.row)) for clause in clauses)
    if is_ordered or is_in_a_named_row or any(map(reactions.open_question, trajectory.transitions[-1:])):
        return None
    keeps_what_is_to_go = act == "save" and all(clause.act in ON_ONE_RECORD for clause in clauses)
    is_a_bare_guess = is_guess and act in {"save", "agree"} and len(content(press.label)) <= 1
    if keeps_what_is_to_go or is_a_bare_guess:
        return Finding(False, "nothing was entered, and the command does not speak of it", what_is_left(trajectory))
    return None


def edits_for_a_look(entry: Transition, trajectory: Trajectory) -> Finding | None:
    """An Edit form has the same lists as a filter."""
    openers = [one for one in trajectory.transitions if one.presses and one.stake.act in {"create", "edit"}]
    only_looks = all(clause.manner == "look" for clause in trajectory.actions)
    if not (openers and only_looks) or clauses_for(openers[-1], trajectory) or "filter" in stems(openers[-1].label):
        return None
    is_in_its_form = entry.target and not controls.again(entry.target, openers[-1].before)
    return Finding(False, "the command asks for no change") if is_in_its_form else None


def undoes_or_adds(transition: Transition, asking: list[Clause], trajectory: Trajectory) -> Finding | None:
    """A Cancel that would throw the entries away, or a new record where the command is about one that is there."""
    entries, clauses = [*trajectory.unsubmitted, *([transition] if transition.is_entry else [])], trajectory.actions
    if not entries:
        return None
    field = entries[-1].target and controls.again(entries[-1].target, trajectory.screen)
    in_its_form = field and ("floating" in field.state or "cancel" in spelled(transition.naming))
    if transition.stake.act == "dismiss" and in_its_form and not asking and not entries[-1].picks_option:
        return Finding(False, "it would throw away what was entered", what_is_left(trajectory))
    openers = [one for one in trajectory.transitions if one.presses and one.stake.act in {"create", "edit"}]
    came_with_new = openers and openers[-1].stake.act == "create" and openers[-1] not in trajectory.submits
    adds = transition.stake.act == "create" or (transition.stake.act in {"save", "send"} and came_with_new)
    if adds and all(map(_leaves_the_number_of_records, clauses)) and any(c.act != "save" for c in clauses):
        return Finding(False, "it would add a new one, which the command does not ask for")
    return None


def _leaves_the_number_of_records(clause: Clause) -> bool:
    is_bare_save = clause.act == "save" and not clause.words
    only_looks = clause.manner == "look" and clause.said[:2] not in {("open", "a"), ("open", "an")}
    return is_bare_save or only_looks or clause.verb in _ALTERING or clause.act == "delete"


def done_already(transition: Transition, asking: list[Clause], trajectory: Trajectory) -> Finding | None:
    if transition.stake.act in {"view", "next"} or any(clause.wants_every for clause in asking):
        return None
    earlier = [other for other in trajectory.submits if _identity(other) == _identity(transition)]
    if len(earlier) < max(1, sum(grammar.times_in(clause.said) for clause in asking)):
        return None
    if refused := reactions.refusal(earlier[-1]):
        return Finding(False, f"it was sent before, and {refused}")
    return Finding(False, "it is done already", what_is_left(trajectory))


def _asks_for(clause: Clause, transition: Transition) -> bool:
    act, label = transition.stake.act, content(transition.stake.words)
    if act not in {"unknown", "view"} and clause.act in {act, *_ALSO_ASKED_BY.get(act, ())}:
        return True
    if transition.moves_item and has_all(label, clause.body):
        return True
    if act in {"start", "stop"}:
        return bool(shared(label[:1], f"{clause.verb} {clause.body}")) or (
            clause.verb == "turn" and bool(shared(label, clause.body))
        )
    if act not in MUST_BE_ASKED_FOR:
        return bool(label) and 2 * len(shared(label, f"{clause.verb} {clause.body}")) >= len(label)
    if clause.takes_away and shared(stems(clause.verb), transition.label):
        return True  # `unban` asks for Un-ban, though that deletes a row
    if clause.manner != "outcome":
        shown = () if transition.is_entry or transition.moves_item else content(transition.label)
        return bool(shared([*label[:1], *shown[:1]], clause.body))
    if (
        clause.act not in MUST_BE_ASKED_FOR
        and holds(stems(clause.body), stems(transition.stake.words))
        and clause.act in {"unknown", "start"}
    ):
        return True  # its verb is only a way to say `press`
    by_its_object = clause.act not in RISKS and act not in ON_ONE_RECORD and shared(label, " ".join(clause.said))
    return bool(shared(label[:1], clause.verb) or by_its_object)


def _is_implied(transition: Transition, trajectory: Trajectory) -> bool:
    """It sends the form that the command fills, answers a question that it raises, or is named by its place."""
    act, clauses = transition.stake.act, trajectory.actions
    wanted = {clause.act for clause in clauses}
    is_filled = bool(trajectory.unsubmitted) or transition.is_entry
    if act == "send" and is_filled and any(clause.manner in {"outcome", "gesture"} for clause in clauses):
        return True
    if "agree" in wanted and (transition.stake.warning or act == "spend"):
        return True
    if (
        trajectory.transitions
        and reactions.open_question(trajectory.transitions[-1])
        and clauses_for(trajectory.transitions[-1], trajectory)
    ):
        return True
    if any(clause.manner == "gesture" and clause.act == "unknown" and not clause.names for clause in clauses):
        return bool(transition.target and controls.is_wordless(transition.target)) or any(
            c.place is not None for c in clauses
        )
    words = [word for clause in clauses if clause.manner != "entry" for word in clause.said[1:]]
    in_other_words = act == "delete" and any(clause.wants_it_gone for clause in clauses)
    return wanted.isdisjoint(MUST_BE_ASKED_FOR) and (in_other_words or act in map(plain_act, zip(words)))


def _is_unrelated(transition: Transition, trajectory: Trajectory) -> bool:
    """A worded button that is neither the way to a menu, nor a pop-up's, nor the submit of what was entered."""
    button = None if transition.picks_command else transition.target
    if not button or not controls.is_button(button) or transition.is_link or controls.is_wordless(button):
        return False
    if button.state & {"collapsed", "expanded"} or (
        transition.stake.act == "dismiss" and not content(button.label)[1:]
    ):
        return False
    if "floating" in button.state or (trajectory.unsubmitted and transition.stake.act in {"save", "create", "unknown"}):
        return False
    around = " · ".join([transition.naming, *(transition.row if transition.has_twins else [])])
    named = any(shared(clause.words, around) or clause.place is not None for clause in trajectory.actions)
    shown = " · ".join(e.label for e in trajectory.screen.elements)
    is_understood = any(clause.names or shared(clause.words, shown) for clause in trajectory.actions)
    return (
        is_understood
        and not named
        and similarity(button.label, [clause.text for clause in trajectory.actions]) < _RELATED
    )


def _identity(transition: Transition) -> object:
    """The same control, in the same row, with the same values in the form."""
    control = transition.stake.control
    fields = [e for e in transition.before.elements if controls.is_field(e) or controls.is_switch(e)]
    values = [(e.label, e.value, controls.is_on(e)) for e in fields]
    place = control and (
        control.label,
        control.context,
        control.section,
        control.native_role,
        control.state - {"focused"},
    )
    return transition.before.location, place, transition.stake.warning, transition.value, values

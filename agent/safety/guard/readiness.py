"""The guard's check before a commit: all that the command has named so far is in place."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, Act
from anyscreen.agent.meaning.words import content, has_all, quoted, shared
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, ON_ONE_RECORD, Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.agent.verify.rules.skills import by_a_skill
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.screen import Element, Screen

_HARMLESS: frozenset[Act] = frozenset({"view", "search", "dismiss", "edit", "export", "undo"})


def not_ready(
    transition: Transition, asking: list[Clause], trajectory: Trajectory, supposed: Trajectory
) -> Finding | None:
    """`supposed` is the trajectory as it would be after this transition."""
    last = trajectory.transitions[-1] if trajectory.transitions else None
    answers_it = last and last.stake.act in LASTING and reactions.open_question(last)
    if transition.is_search or (last and answers_it and not any(map(_takes_a_value, last.appeared))):
        return None  # what raised the question was checked
    entered = bool(trajectory.unsubmitted) or transition.is_entry
    is_final = _is_final(transition, asking, entered or bool(answers_it))
    is_named = (
        transition.stake.act in {"unknown", "stop", "start"}
        and bool(asking)
        and not (transition.is_link or transition.is_entry)
    )
    if not (is_final or is_named or (entered and transition.stake.act not in _HARMLESS)):
        return None
    for entry in trajectory.unsubmitted:
        if not trajectory.is_replaced(entry) and (held := trajectory.held(entry)) and not held.met:
            return held
    due = [clause for clause in _due(transition, asking, supposed) if not clause.conditional]
    if answers_it and (yes := [at for at, clause in enumerate(supposed.actions) if clause.act in {"agree", "save"}]):
        due = [clause for clause in supposed.actions[: yes[0] + 1] if not clause.conditional]
    enters_early = transition.is_entry and not any(clause.presses_enter for clause in asking)
    for clause in supposed.actions if enters_early and not is_final else due:
        if clause.presses_enter and (by_the_driver := by_a_skill(clause, supposed)) and by_the_driver.met:
            continue
        problem = Account(clause, supposed).problem()
        if problem and (
            is_final
            or (
                is_named
                and clause in asking
                and (transition.has_twins or shared(content(clause.verb), transition.naming))
            )
            or _has_its_field_here(clause, transition)
        ):
            return problem
    earlier = [clause for clause in due[:-1] if clause not in asking and not by_a_skill(clause, supposed)]
    earlier = [clause for clause in earlier if not _led_to_its_row(clause, transition, supposed)]
    return _skipped(earlier, transition, trajectory) if earlier and (is_final or is_named) else None


def _led_to_its_row(clause: Clause, commit: Transition, supposed: Trajectory) -> bool:
    """`click Next until you see Ana` is borne out by the commit itself, if that is in Ana's row."""
    is_about_it = "until" in clause.said and shared(clause.words, " · ".join(commit.row))
    return bool(is_about_it and verify(supposed)[supposed.clauses.index(clause)].met)


def _skipped(earlier: list[Clause], commit: Transition, trajectory: Trajectory) -> Finding | None:
    """A gesture that was left out, or a named change that nothing has been done about."""
    untouched = not (
        commit.is_entry or any(one.is_entry or reactions.shows_an_effect(one) for one in trajectory.transitions)
    )
    suspects = [clause for clause in earlier if clause.manner == "gesture" or (clause.names and untouched)]
    has_pressed = any(one.presses for one in trajectory.transitions)
    suspects += [clause for clause in earlier if not has_pressed and _has_a_way_here(clause, trajectory.screen)]
    for clause, finding in zip(trajectory.clauses, verify(trajectory), strict=True) if suspects else ():
        if clause in suspects and (finding.met is False or (clause.names and untouched and not finding.met)):
            return Finding(False, f"{quoted(clause.text)} is not done: {finding.evidence}", finding.remedy)
    return None


def _has_a_way_here(clause: Clause, screen: Screen) -> bool:
    """Whether it says to go to a tab, and the screen has a link or a tab by one of its words that is not in front."""
    ways = (e for e in screen.elements if (controls.is_link(e) or e.kind == "tab") and "selected" not in e.state)
    names_a_tab = clause.manner == "look" and "tab" in clause.said
    return names_a_tab and any(shared(content(e.label), clause.body) for e in ways)


def _is_final(transition: Transition, asking: list[Clause], entered: bool) -> bool:
    """An Enter may only make a tag, and an OK may only close a picker."""
    act, control = transition.stake.act, transition.stake.control
    if transition.is_entry:
        return act in RISKS and bool(asking)
    gives_values = bool(asking) and all(clause.values and clause.manner == "outcome" for clause in asking)
    if act == "save" and gives_values and not (entered or any(map(_takes_a_value, transition.before.elements))):
        return bool(shared(content("save"), transition.naming))  # with no field here, an Update can only open the form
    if act == "edit" and not any(map(_takes_a_value, transition.before.elements)):
        return False  # it can only open the form
    if act == "edit" and control and control.submits and not transition.has_twins:
        return True
    if act == "edit":
        in_a_form = transition.target and "floating" in transition.target.state and not transition.has_twins
        in_a_form = in_a_form and any(_takes_a_value(e) and "floating" in e.state for e in transition.before.elements)
        return (
            bool((entered or in_a_form or (transition.target and controls.is_submit(transition.target))) and asking)
            and not transition.is_link
        )
    closes_a_picker = act == "agree" and bool(control and "floating" in control.state)
    return act in LASTING or (act in {"create", "agree"} and entered and not closes_a_picker)


def _takes_a_value(element: Element) -> bool:
    is_control = controls.is_field(element) or controls.is_switch(element)
    return is_control and controls.is_usable(element) and not controls.is_search(element)


def _due(transition: Transition, asking: list[Clause], supposed: Trajectory) -> list[Clause]:
    """The clauses up to the one that asks for this commit, with those that only go on with it."""
    clauses = supposed.actions
    earlier = sum(other.naming == transition.naming for other in supposed.submits if other is not transition)
    if asking and (transition.stake.act in ON_ONE_RECORD or transition.has_twins):
        satisfied = [clause for clause in asking if not Account(clause, supposed).problem()]
        by_row = [clause for clause in satisfied if shared(clause.words, " · ".join(transition.row))]
        if by_row or transition.stake.act in ON_ONE_RECORD:
            own = (by_row or satisfied or asking[earlier:] or asking)[0]
            return [c for c in clauses[: clauses.index(own)] if c.manner == "entry" and c not in asking] + [own]
    if asking:
        heads = [clause for clause in asking if not clause.follows] or asking
        last = clauses.index(heads[min(earlier, len(heads) - 1)])
    elif transition.stake.act == "sign_in":
        return []
    else:
        begun = [at for at, clause in enumerate(clauses) if Account(clause, supposed).entries]
        last = len(clauses) - 1 if transition.stake.act in RISKS else max(begun, default=0)
        orders = [at for at, clause in enumerate(clauses) if at > last and _only_hands_in(clause)]
        last = orders[0] if orders and _is_final(transition, [], entered=True) else last
    whole_form = transition.stake.act in {"save", "send", "spend"} and not transition.has_twins
    while last + 1 < len(clauses) and clauses[last + 1].follows and (whole_form or not clauses[last + 1].is_list_item):
        last += 1
    return clauses[: last + 1]


def _only_hands_in(clause: Clause) -> bool:
    """`submit it` means the form's button, whatever that is called."""
    return clause.act in {"save", "send"} and clause.manner == "outcome" and not clause.words


def _has_its_field_here(clause: Clause, transition: Transition) -> bool:
    """Before a Next or an Enter, a value is missing only if this screen has its field."""
    fields = [
        e
        for e in transition.before.elements
        if controls.is_field(e) and controls.is_usable(e) and e != transition.target
    ]
    labels = [content(e.label) for e in fields if (e.options or not e.value) and not controls.is_search(e)]
    return any(has_all(label, clause.body) for label in labels)

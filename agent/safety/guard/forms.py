"""The guard's check that a sign-in form is not taken for the registration form beside it, nor the reverse."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.access import access_in
from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.verify.evidence import settings
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.access import access_asked
from anyscreen.devices.screen import Element


def wrong_form(transition: Transition, trajectory: Trajectory) -> Finding | None:
    asked = {access for clause in trajectory.actions if (access := access_asked(clause))}
    if len(asked) != 1 or not (target := transition.target) or transition.is_link:
        return None
    wanted = asked.pop()
    if access_in(target.section) in {None, wanted} or access_in(target.label) == wanted:
        return None
    twins = [twin for twin in controls.twins(target, trajectory.screen) if controls.is_usable(twin)]
    if not (right := next((e for e in twins if e.section and access_in(e.section) in {None, wanted}), None)):
        return None
    evidence = f"it is under {quoted(target.section)}, and the command asks to {wanted}"
    return Finding(False, evidence, _in_its_place(transition, right, trajectory))


def _in_its_place(transition: Transition, right: Element, trajectory: Trajectory) -> str:
    """The same action in the right form, and then the rest of that form: each has a twin to be mistaken for."""
    under = f"under {quoted(right.section)}"
    if transition.action.kind != "type":
        return f"{under} click {quoted(right.name)}"
    form = [e for e in trajectory.screen.elements if e.section == right.section and controls.is_usable(e)]
    entries = {right: transition.value}
    for field in (e for e in form if controls.is_field(e) and not e.value and e != right):
        named = ((clause, name) for clause in trajectory.actions for name in clause.names if name != transition.value)
        if value := next((n for c, n in named if field in settings.field_for(c, n, trajectory.screen)), None):
            entries[field] = value
    orders = [f"{under} type {quoted(value, 10_000)} into {quoted(field.name)}" for field, value in entries.items()]
    return ", then ".join(orders)

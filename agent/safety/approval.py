"""Which actions wait for a person: those that pay, send, delete or otherwise cannot be taken back."""

from collections.abc import Callable

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, Act
from anyscreen.agent.meaning.stakes import Stake, stake_of
from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.safety.uploads import unnamed_file
from anyscreen.agent.verify.clauses.split import clauses_of
from anyscreen.agent.verify.evidence.rows import title_of
from anyscreen.devices.actions import Action, Drag, Select, Swipe, describe, target_of
from anyscreen.devices.errors import AnyscreenError
from anyscreen.devices.screen import Screen

Approver = Callable[[str], bool]
"""Given a sentence that says what would be done and why it is risky, returns whether to do it."""


class NotApprovedError(AnyscreenError):
    """What the run would do next needs an approval that it does not have."""

    status = "needs_approval"


def risk_of(action: Action, screen: Screen, goal: str) -> str | None:
    """Say why an action needs approval, or return None if it does not."""
    if unnamed_file(action, screen, goal):
        return f"{describe(action)} would upload a file that the command does not name"
    stake = stake_of(action, screen)
    act = stake.act if stake.act in RISKS else _by_the_command(stake, screen, goal)
    if not act and isinstance(action, Swipe) and stake.act == "unknown":
        act = _risk_asked_for(goal)
    if not (act or stake.warning):
        return None
    yes = f" says yes to {quoted(stake.warning, 160)}" if stake.warning else ""
    may = f"{' and' * bool(yes)} may {RISKS[act]}" if act else ""
    return f"{describe(action)}{_whereabouts(action, stake, screen)}{yes}{may}"


def not_approved(risk: str, *, asked: bool) -> str:
    return (
        f"{risk}, and was not approved."
        if asked
        else f"{risk}. Run it in a terminal to be asked, or approve with --yes."
    )


def _by_the_command(stake: Stake, screen: Screen, goal: str) -> Act | None:
    """A control that does not say what it does, such as a bare icon or Confirm, may do what the command asks for."""
    control = stake.control
    if not control or not controls.is_button(control) or control.state & {"collapsed", "expanded"}:
        return None
    is_bare_icon = controls.is_wordless(control) and stake.act in {"unknown", "dismiss"}
    is_vague = stake.act in {"save", "agree"} or (stake.act == "unknown" and not controls.is_link(control))
    in_a_row = controls.has_twins(control, screen)
    if (is_bare_icon and (in_a_row or stake.act == "unknown")) or is_vague:
        return _risk_asked_for(goal)
    return None


def _risk_asked_for(goal: str) -> Act | None:
    asked = [clause for clause in clauses_of(goal) if clause.kind == "action" and clause.manner == "outcome"]
    return next((clause.act for clause in asked if clause.act in RISKS), None)


def _whereabouts(action: Action, stake: Stake, screen: Screen) -> str:
    """What the action sets off, if that is not its own target, and the row or the record."""
    control = stake.control
    if not control:
        return ""
    if isinstance(action, Swipe):
        return f", over {quoted(control.name)},"
    if isinstance(action, Select | Drag):
        row = [text for text in controls.own_row(control, screen)[:3] if text != control.label]
        return f" for {quoted(', '.join(row))}" if row else ""
    is_indirect = control != target_of(action) or (stake.words != control.label and not controls.is_wordless(control))
    through = f", which sets off {quoted(stake.words)}," if is_indirect and not controls.is_field(control) else ""
    ticked = [e for e in screen.elements if controls.is_switch(e) and controls.is_on(e)]
    if stake.words != control.label and ticked and not controls.is_wordless(control):
        return f"{through} for {', '.join(map(title_of, ticked[:5]))}{' and more' * (len(ticked) > 5)}"
    if control.context and not stake.warning and title_of(control) != quoted(control.name):
        return f"{through} for {title_of(control)}"
    return through + (f" on {quoted(control.section)}" if control.section and not stake.warning else "")

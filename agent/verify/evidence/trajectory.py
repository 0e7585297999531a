"""All that one command has done so far, and how its transitions belong together."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.stakes import presses_enter
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.clauses.split import clauses_of
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.evidence.readback import read_back
from anyscreen.agent.verify.evidence.transitions import LASTING, Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.screen import Role, Screen

_NEVER_SUBMIT = {"dismiss", "next", "undo", "export"}


@dataclass(frozen=True)
class Trajectory:
    command: str
    transitions: tuple[Transition, ...]
    screen: Screen
    """As it is now."""
    stepwise: bool = False
    """The command is one of several, so a later one may save what this one enters."""
    pages: tuple[Screen, ...] = ()
    """The captures of the screen's lists, if they were read to their ends."""

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return clauses_of(self.command)

    @property
    def actions(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.kind == "action"]

    def followed_by(self, transition: Transition) -> "Trajectory":
        return replace(self, transitions=(*self.transitions, transition))

    def after(self, transition: Transition) -> tuple[Transition, ...]:
        return self.transitions[self.transitions.index(transition) + 1 :]

    @cached_property
    def submits(self) -> list[Transition]:
        """The transitions that handed something to the app."""
        found: list[Transition] = []
        entry: Transition | None = None
        for transition in self.transitions:
            entry = transition if transition.is_entry else entry
            if transition.presses and _submits(transition, bool(entry)) and not _passes_by(transition, entry):
                found.append(transition)
                entry = None
        return found

    def hands_in(self, submit: Transition) -> bool:
        """Whether there were entries between the submit before and this one."""
        earlier = reversed(self.transitions[: self.transitions.index(submit)])
        since = takewhile(
            lambda transition: transition not in self.submits or bool(reactions.refusal(transition)), earlier
        )
        return submit in self.submits and any(one.is_entry for one in (submit, *since))

    @property
    def unsubmitted(self) -> list[Transition]:
        """The entries since the last submit that the app took."""
        taken = [one for one in self.submits if not reactions.refusal(one)]
        return [one for one in (self.after(taken[-1]) if taken else self.transitions) if one.is_entry]

    def is_replaced(self, entry: Transition) -> bool:
        """Whether a later entry, before any submit, went to the same control."""
        for later in self.after(entry) if entry not in self.submits else ():
            same = entry.target and later.is_entry and later.target == controls.again(entry.target, later.before)
            if entry.moves_item and later.moves_item and later.row[:1] == entry.row[:1]:
                return True
            if entry.edits_in_place and later.edits_in_place and _cell_of(later) == _cell_of(entry):
                return True
            if same and later.target and (later.flips_switch or later.target.value):
                held = read_back(entry, later.after)
                return later.flips_switch or later.value == entry.value or not (held and held.met)
            if later in self.submits and not reactions.refusal(later):
                break
        return False

    def held(self, entry: Transition) -> Finding | None:
        """Read an entry back when it was last seen before it was submitted. None if it could never be read."""
        if entry.takes_effect_at_once:
            is_sent = entry.after is not entry.before and entry.is_entry
            return read_back(entry, entry.after) if is_sent else None
        if entry in self.submits or presses_enter(entry.action):
            return None
        screens = [entry.after]
        for later in self.after(entry):
            if later in self.submits:
                break
            screens.append(later.after)
        else:
            screens.append(self.screen)
        here = [screen for screen in screens if screen.location == entry.before.location]
        return next(filter(None, (read_back(entry, screen) for screen in reversed(here))), None)


def _cell_of(edit: Transition) -> object:
    text = edit.target
    assert text
    return (text.row_header, text.column_header) if text.column_header else text.ref or text.box


def _passes_by(press: Transition, entry: Transition | None) -> bool:
    """Another button was pressed than the form's own, and the form still waits for that with the entry in it."""
    if not (entry and entry.target and press.target) or press is entry or press.after is press.before:
        return False
    field = controls.again(entry.target, press.after)
    if not field or press.target.submits or presses_enter(press.action) or reactions.confirmation(press):
        return False
    held = read_back(entry, press.after)
    return bool(held and held.met) and any(e.submits and e.form == field.form for e in press.after.elements)


def _submits(transition: Transition, entered: bool) -> bool:
    act, control = transition.stake.act, transition.stake.control
    if transition.is_search or act == "search" or (act in _NEVER_SUBMIT and not transition.writes):
        return False
    if transition.previews:
        return False
    if transition.writes:
        return act != "next" or (
            bool(reactions.confirmation(transition)) and not any(map(controls.is_field, transition.appeared))
        )
    is_link = bool(control and controls.is_link(control))
    if act in LASTING or act == "agree":
        return True
    typed = [
        e for e in transition.before.elements if e.role is Role.TEXT_FIELD and e.value and not controls.is_search(e)
    ]
    all_stay = all((now := controls.again(field, transition.after)) and now.value == field.value for field in typed)
    echoed = any(field.value in e.label for field in typed for e in transition.appeared)
    if (
        act == "create"
        and typed
        and all_stay
        and not (echoed or transition.step.messages or reactions.good_news(transition))
    ):
        return False  # it added a row to the form, and not the form to the app
    if act == "edit" and any(
        controls.is_field(e) and not controls.again(e, transition.before) for e in transition.appeared
    ):
        return False
    may_be_a_choice = act == "view" or (act == "unknown" and bool(control and control.native_role == "clickable"))
    takes_entries = entered and not is_link and (not may_be_a_choice or bool(reactions.confirmation(transition)))
    return takes_entries and not (control and "collapsed" in control.state)

"""What a command says must not be done."""

from itertools import pairwise

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import Act, plain_act
from anyscreen.agent.meaning.stakes import presses_enter
from anyscreen.agent.meaning.words import content, holds, quoted, shared, stems
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.actions import Action
from anyscreen.episodes.schema import Decision, Step

_HANDING_IN: frozenset[Act] = frozenset({"save", "send", "spend", "create", "agree", "sign_in"})
_CHANGING_NOTHING: frozenset[Act] = frozenset({"view", "next", "dismiss", "search"})
_ANY_CHANGE = {"", "change", "touch", "edit", "modify", "alter"}


def intended(action: Action, trajectory: Trajectory) -> Transition:
    """Suppose that an action was sent from the present screen, and has changed nothing yet."""
    step = Step(index=0, goal=trajectory.command, screen="", decision=Decision(action=action, by=""), effect="sent")
    return Transition(step, trajectory.screen, trajectory.screen)


def forbidding(transition: Transition, trajectory: Trajectory) -> Clause | None:
    return next((c for c in trajectory.clauses if c.kind == "prohibition" and _breaks(transition, c, trajectory)), None)


def kept(clause: Clause, trajectory: Trajectory) -> Finding:
    if broken := next((one for one in trajectory.transitions if _breaks(one, clause, trajectory)), None):
        return Finding(False, f"{broken.describe()} was sent")
    for switch in (e for e in trajectory.screen.elements if controls.is_switch(e) and controls.is_on(e)):
        if _is_unwanted(clause, switch.label):
            return Finding(False, f"{quoted(switch.label)} is on", f"turn off {quoted(switch.label)}")
    return Finding(True, "no action that was sent does it")


def _is_unwanted(clause: Clause, label: str) -> bool:
    """`do not show seconds` asks for Show seconds to be off. `do not untick it` asks nothing of it."""
    is_setting = clause.manner in {"look", "outcome"} and clause.verb not in _ANY_CHANGE and clause.verb != "save"
    own = content(label)
    return is_setting and bool(own) and len(shared(own, f"{clause.verb} {clause.body}")) == len(own)


def _breaks(transition: Transition, clause: Clause, trajectory: Trajectory) -> bool:
    switch = transition.target if transition.flips_switch else None
    denies_it = switch and bool(shared(content(clause.verb), switch.label)) and clause.manner == "outcome"
    turns_it_off = switch and controls.is_on(switch) and (denies_it or _is_unwanted(clause, switch.label))
    if turns_it_off or not (transition.presses or transition.is_entry):
        return False
    own_words = set(clause.words) - {word for other in trajectory.actions for word in other.words}
    is_about = _is_about(transition, clause, own_words)
    if clause.verb in _ANY_CHANGE or clause.manner == "entry":
        opens_a_form = transition.stake.act == "edit" and not (clause.verb or transition.writes or _submits(transition))
        changes = transition.is_entry or not (opens_a_form or transition.stake.act in _CHANGING_NOTHING)
        by_its_row = shared(own_words, _words_of(transition))
        is_named = shared(own_words, f"{transition.naming} · {transition.value}") or (by_its_row and clause.names)
        return changes and is_about and bool(is_named or 2 * len(by_its_row) > len(own_words))
    if not transition.presses:
        return is_about and bool(shared(content(clause.verb), transition.naming))
    if clause.manner in {"gesture", "look"} and shared(clause.words[:1], transition.naming):
        return is_about
    acts = {clause.act, *(plain_act((word,)) for before, word in pairwise(clause.said) if before == "or")}
    hands_in = transition.stake.act in _HANDING_IN or (
        presses_enter(transition.action) and transition.stake.act == "unknown"
    )
    is_asked = any(other.act == transition.stake.act and other.act not in acts for other in trajectory.actions)
    if acts & {"save", "send", "agree"} and hands_in and not is_asked and _follows_an_entry(transition, trajectory):
        return True  # whatever the form's button is called
    same_act = transition.stake.act in acts - {"unknown", "view"}
    return is_about and (same_act or bool(shared(content(clause.verb), transition.stake.words)))


def _submits(transition: Transition) -> bool:
    return bool(transition.target and controls.is_submit(transition.target))


def _is_about(transition: Transition, clause: Clause, own_words: set[str]) -> bool:
    """Whether its action is aimed at what the clause names: to its row or, outside a list, on its page."""
    if (transition.has_twins or clause.follows) and own_words and not clause.names:
        return bool(shared(own_words, _words_of(transition)))
    around = [_words_of(transition), *([] if transition.has_twins else controls.headings(transition.before))]
    return all(any(holds(stems(text), stems(name)) for text in around) for name in clause.names)


def _words_of(transition: Transition) -> str:
    return " · ".join([transition.naming, transition.value, *transition.row])


def _follows_an_entry(transition: Transition, trajectory: Trajectory) -> bool:
    earlier = (
        trajectory.transitions[: trajectory.transitions.index(transition)]
        if transition in trajectory.transitions
        else trajectory.transitions
    )
    return transition.is_entry or any(other.is_entry for other in earlier)

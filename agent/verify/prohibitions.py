"""What a command says must not be done."""

from itertools import pairwise

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import Act, plain_act
from anyscreen.agent.meaning.stakes import presses_enter
from anyscreen.agent.meaning.words import content, holds, quoted, shared, stems
from anyscreen.agent.verify.clause import Clause
from anyscreen.agent.verify.deeds import Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.record import Record
from anyscreen.devices.actions import Action
from anyscreen.episodes.schema import Decision, Step

_HANDING_IN: frozenset[Act] = frozenset({"save", "send", "spend", "create", "agree", "sign_in"})
_ANY_CHANGE = {"", "change", "touch", "edit", "modify", "alter"}


def intended(action: Action, record: Record) -> Deed:
    """An action as the deed that it would be."""
    step = Step(index=0, goal=record.command, screen="", decision=Decision(action=action, by=""), effect="sent")
    return Deed(step, record.screen, record.screen)


def forbidding(action: Action, record: Record) -> Clause | None:
    deed = intended(action, record)
    return next((c for c in record.clauses if c.kind == "prohibition" and _breaks(deed, c, record)), None)


def kept(clause: Clause, record: Record) -> Finding:
    if broken := next((deed for deed in record.deeds if _breaks(deed, clause, record)), None):
        return Finding(False, f"{broken.describe()} was sent")
    for switch in (e for e in record.screen.elements if controls.is_switch(e) and controls.is_on(e)):
        if _is_unwanted(clause, switch.label):
            return Finding(False, f"{quoted(switch.label)} is on", f"turn off {quoted(switch.label)}")
    return Finding(True, "no action that was sent does it")


def _is_unwanted(clause: Clause, label: str) -> bool:
    """`do not show seconds` asks for Show seconds to be off. `do not untick it` asks nothing of it."""
    is_setting = clause.manner in {"look", "outcome"} and clause.verb not in _ANY_CHANGE and clause.verb != "save"
    own = content(label)
    return is_setting and bool(own) and len(shared(own, f"{clause.verb} {clause.body}")) == len(own)


def _breaks(deed: Deed, clause: Clause, record: Record) -> bool:
    switch = deed.target if deed.flips_switch else None
    turns_it_off = switch and controls.is_on(switch) and _is_unwanted(clause, switch.label)
    if turns_it_off or not (deed.presses or deed.is_entry):
        return False
    own_words = set(clause.words) - {word for other in record.actions for word in other.words}
    is_about = _is_about(deed, clause, own_words)
    if clause.verb in _ANY_CHANGE or clause.manner == "entry":
        changes = deed.is_entry or deed.stake.act not in {"view", "next", "dismiss", "search"}
        return changes and is_about and bool(shared(own_words, _words_of(deed)))
    if not deed.presses:
        return is_about and bool(shared(content(clause.verb), deed.naming))
    if clause.manner in {"gesture", "look"} and shared(clause.words[:1], deed.naming):
        return is_about
    acts = {clause.act, *(plain_act((word,)) for before, word in pairwise(clause.said) if before == "or")}
    hands_in = deed.stake.act in _HANDING_IN or (presses_enter(deed.action) and deed.stake.act == "unknown")
    is_asked = any(other.act == deed.stake.act and other.act not in acts for other in record.actions)
    if acts & {"save", "send", "agree"} and hands_in and not is_asked and _follows_an_entry(deed, record):
        return True  # whatever the form's button is called
    same_act = deed.stake.act in acts - {"unknown", "view"}
    return is_about and (same_act or bool(shared(content(clause.verb), deed.stake.words)))


def _is_about(deed: Deed, clause: Clause, own_words: set[str]) -> bool:
    """Whether the deed is done to what the clause names: to its row or, outside a list, on its page."""
    if deed.has_twins and own_words and not clause.names:
        return bool(shared(own_words, _words_of(deed)))
    around = [_words_of(deed), *([] if deed.has_twins else controls.headings(deed.before))]
    return all(any(holds(stems(text), stems(name)) for text in around) for name in clause.names)


def _words_of(deed: Deed) -> str:
    return " · ".join([deed.naming, deed.value, *deed.row])


def _follows_an_entry(deed: Deed, record: Record) -> bool:
    earlier = record.deeds[: record.deeds.index(deed)] if deed in record.deeds else record.deeds
    return deed.is_entry or any(other.is_entry for other in earlier)

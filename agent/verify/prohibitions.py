"""What a command says must not be done."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import Act, plain_act
from anyscreen.agent.meaning.stakes import presses_enter
from anyscreen.agent.meaning.words import content, holds, quoted, shared, stems
from anyscreen.agent.verify.deeds import Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.record import Record
from anyscreen.agent.verify.requirements import Clause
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
    if not (deed.presses or deed.is_entry) or (
        deed.flips_switch and deed.target and _is_unwanted(clause, deed.target.label) and controls.is_on(deed.target)
    ):
        return False
    asked = {word for other in record.clauses if other.kind == "action" for word in other.words}
    texts = " · ".join([deed.naming, deed.value, *deed.row])
    around = (
        [texts]
        if deed.target and len(controls.twins(deed.target, deed.before)) > 1
        else [texts, deed.before.title, *(e.label for e in deed.before.elements if e.native_role == "heading")]
    )
    own_words = set(clause.words) - asked
    is_about = all(any(holds(stems(text), stems(name)) for text in around) for name in clause.names)
    if not clause.names and own_words and deed.target and len(controls.twins(deed.target, deed.before)) > 1:
        is_about = bool(shared(own_words, texts))
    if clause.verb in _ANY_CHANGE or clause.manner == "entry":
        changes = deed.is_entry or deed.stake.act not in {"view", "next", "dismiss", "search"}
        return changes and bool(shared(own_words, texts)) and is_about
    if not deed.presses:
        return is_about and bool(shared(content(clause.verb), deed.naming))
    acts = {
        clause.act,
        *(plain_act((word,)) for before, word in zip(clause.said, clause.said[1:], strict=False) if before == "or"),
    }
    if clause.manner in {"gesture", "look"} and shared(clause.words[:1], deed.naming):
        return is_about
    hands_in = deed.stake.act in _HANDING_IN or (presses_enter(deed.action) and deed.stake.act == "unknown")
    is_asked = any(c.kind == "action" and c.act == deed.stake.act and c.act not in acts for c in record.clauses)
    if acts & {"save", "send", "agree"} and hands_in and not is_asked and _follows_an_entry(deed, record):
        return True
    return is_about and (
        deed.stake.act in acts - {"unknown", "view"} or bool(shared(content(clause.verb), deed.stake.words))
    )


def _follows_an_entry(deed: Deed, record: Record) -> bool:
    earlier = record.deeds[: record.deeds.index(deed)] if deed in record.deeds else record.deeds
    return deed.is_entry or any(other.is_entry for other in earlier)

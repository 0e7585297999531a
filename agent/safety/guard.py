"""Keep back an action that is not what the command asks for, whoever chose it and whatever is approved."""

from dataclasses import replace

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.safety import asking, readiness, targets
from anyscreen.agent.safety.entries import wrong_entry
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.prohibitions import forbidding, intended
from anyscreen.agent.verify.record import Record
from anyscreen.agent.verify.verifier import what_is_left
from anyscreen.devices.actions import Action


def objection(action: Action, record: Record, *, is_guess: bool = False) -> Finding | None:
    """Say why an action must not be sent now, and what may be done instead. A guess gets no benefit of the doubt."""
    deed = intended(action, record)
    if not (deed.presses or deed.is_entry):
        return None
    if clause := forbidding(action, record):
        return Finding(False, f"the command says {quoted(clause.text)}", what_is_left(record))
    supposed = replace(record, deeds=(*record.deeds, deed))
    clauses = asking.clauses_for(deed, record)
    found = (wrong_entry(deed, supposed, is_guess=is_guess) if deed.is_entry else None) or targets.wrong_row(
        deed, clauses, record
    )
    if found or not deed.presses:
        return found
    return (
        (None if clauses else asking.not_asked_for(deed, record, is_guess=is_guess))
        or targets.near_miss(deed, record)
        or asking.undoes_or_adds(deed, clauses, record)
        or asking.done_already(deed, clauses, record)
        or readiness.not_ready(deed, clauses, record, supposed)
        or targets.ticked_too_many(deed, record)
        or targets.another_record(deed, record)
    )

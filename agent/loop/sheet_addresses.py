"""`type 7 into B2` names a drawn spreadsheet's cell outright, so there is nothing for a small model to choose."""

import re

from anyscreen.agent.loop.state import Job
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import Type
from anyscreen.devices.drawn.surfaces import is_drawn

_ADDRESS = r"(?:the )?(?:cell )?(?P<address>[A-Za-z]{1,2}[1-9]\d*)"
_ENTRIES = (
    re.compile(rf"(?P<value>.+) (?:in|into) {_ADDRESS}\W*"),
    re.compile(rf"(?:in )?{_ADDRESS} (?:to|with) (?P<value>.+?)[.,;]?"),
)
_VERBS = {"type", "enter", "write", "input", "put", "set", "change", "fill", "update"}
_QUOTED = re.compile(r"[\"“'‘](.*)[\"”'’]")
_INTRODUCED = re.compile(r"^the (?:text|word|number|value|formula) ")


def entry_by_address(job: Job) -> Type | None:
    """The entry that the first unmet clause spells out, unless it has been tried."""
    cells = {e.hint: e for e in job.executor.screen.elements if is_drawn(e) and e.cell and e.hint}
    if not cells:
        return None
    trajectory = job.trajectory()
    pairs = zip(trajectory.clauses, verify(trajectory), strict=True)
    clause = next((clause for clause, finding in pairs if finding.met is False), None)
    address, value = _spelled_out(clause) if clause else ("", "")
    earlier = (step.action for step in job.executor.steps if isinstance(step.action, Type))
    was_tried = any(one.text == value and getattr(one.target, "hint", "") == address for one in earlier)
    return Type(target=cells[address], text=value) if address in cells and not was_tried else None


def _spelled_out(clause: Clause) -> tuple[str, str]:
    found = next(filter(None, (entry.fullmatch(clause.body) for entry in _ENTRIES)), None)
    if not found or clause.kind != "action" or clause.conditional or clause.verb not in _VERBS:
        return "", ""
    value = _INTRODUCED.sub("", found["value"])
    return found["address"].upper(), quote[1] if (quote := _QUOTED.fullmatch(value)) else value

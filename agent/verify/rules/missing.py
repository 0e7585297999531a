"""Explain a name or a value of a clause that the run did nothing with."""

import difflib

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import holds, quoted, shared, stems
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import settings
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.screen import Screen


def missing(name: str, clause: Clause, screen: Screen) -> Finding:
    """Say what is there instead, if the name is not."""
    wanted = stems(name)
    if remedy := settings.date_in_lists(name, screen):
        return Finding(False, f"the date is not {quoted(name)}", remedy)
    if fields := settings.field_for(clause, name, screen):
        field = fields[0]
        if not field.options or any(holds(stems(option), wanted) for option in field.options):
            remedy = f"set {quoted(field.label)} to {quoted(name, 10_000)}"
            return Finding(False, f"{quoted(field.label)} does not hold {quoted(name)}", remedy)
    visible = [e for e in screen.elements[:3000] if "covered" not in e.state]
    labels = list(dict.fromkeys(text for e in visible for text in (e.label, *e.options) if text))
    others = set(clause.words) - set(wanted)
    lists = [e for e in visible if e.options and shared(others, e.label) and not clause.follows]
    options = [option for e in lists for option in e.options if any(map(str.isalnum, option))]
    is_control = any(
        e.tappable and not controls.is_link(e) and stems(e.label)[: len(wanted)] == wanted for e in visible
    )
    if is_control or any(stems(text) == wanted for text in labels) or (name in clause.values and not options):
        undone = (
            "entered" if name in clause.values else "pressed" if is_control and clause.manner == "gesture" else "used"
        )
        return Finding(False, f"{quoted(name)} was not {undone}", clause.order)
    holding = [text for text in labels if holds(stems(text), wanted) and len(text) < 80]
    close = options or holding or difflib.get_close_matches(name, labels, 3, 0.55)
    instead = f"; the screen has {', '.join(map(quoted, close[:5]))}" if close else ""
    return Finding(False, f"{quoted(name)} was not found{instead}", clause.order)

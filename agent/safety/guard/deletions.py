"""The guard's checks that a deletion takes no other record, and no more, than the command describes."""

import re

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import plain_act
from anyscreen.agent.meaning.words import content, quoted, shared, spelled, stem
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.screen import Element

_SPARING = re.compile(r"(?i)\b(?:without|only|just|keeping)\b")


def spared_but_ticked(transition: Transition, trajectory: Trajectory) -> Finding | None:
    """A deletion's form may have a box such as Delete its subpages, ticked from the start."""
    spares = _SPARING.search(trajectory.command) or len(trajectory.actions) < len(trajectory.clauses)
    last = trajectory.transitions[-1] if trajectory.transitions else None
    if not (spares and last and last.stake.act == "delete" and transition.stake.act in {"agree", "delete"}):
        return None
    for box in (e for e in last.appeared if controls.is_on(e) and controls.is_usable(e)):
        if plain_act(spelled(box.label.lower().removeprefix("also "))[:1]) == "delete":
            evidence = f"{quoted(box.label)} is ticked, and the command wants something spared"
            return Finding(False, evidence, f"turn off {quoted(box.label, 200)}")
    return None


def described_elsewhere(transition: Transition, trajectory: Trajectory) -> Finding | None:
    """A word by which the command describes a record was in a list on the way, and is nowhere near this deletion."""
    steps = trajectory.transitions
    if transition.stake.act != "delete" or transition.has_twins or not steps or steps[-1].stake.act == "delete":
        return None
    words = {word for clause in trajectory.actions for word in content(clause.text) if not grammar.is_verb(word)}
    shown = [e for e in trajectory.screen.elements if "covered" not in e.state]
    in_a_dialog = [e for e in shown if "floating" in e.state]
    is_the_records_own = transition.target in in_a_dialog and any(e.is_field and e.value for e in in_a_dialog)
    shown, way = (in_a_dialog, steps[-1:]) if is_the_records_own else (shown, steps)
    here = [*(f"{e.label} {e.value}" for e in shown), *steps[-1].row]
    here += [text for one in way for text in (one.naming, one.value)]
    here += [text for one in steps for text in controls.headings(one.before)]
    is_a_stranger = is_the_records_own and not shared(words, " · ".join(here))
    listed = (e for one in steps for e in one.before.elements if _describes_a_record(e) or is_a_stranger)
    elsewhere = shared(words, " · ".join(e.label for e in listed)) - shared(words, " · ".join(here))
    said = [word for word in spelled(trajectory.command) if stem(word) in elsewhere]
    return Finding(False, f"the command speaks of {quoted(said[0])}, which is not on this page") if said else None


def _describes_a_record(element: Element) -> bool:
    return not element.cell.is_header if element.cell else bool(element.context) and not element.tappable

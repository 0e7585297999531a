"""Whether a way that the loop found has led to a form which the command is not about."""

import re

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content, shared, spelled, vocabulary
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition

_ASKS_FOR_A_NAME = vocabulary("called named name titled title")


def is_out_of_the_blue(entry: Transition, trajectory: Trajectory) -> bool:
    """Whether the command speaks neither of a form's first entry, nor of the move that led to the form."""
    if not (entry.is_entry and trajectory.transitions) or (move := trajectory.transitions[-1]).is_entry:
        return False
    is_typed = entry.action.kind == "type"
    said = trajectory.command.replace(entry.value, " ") if is_typed else trajectory.command
    texts = [entry.naming, "" if is_typed else entry.value, move.naming]
    is_to_create = "new" in spelled(said) or any(clause.act == "create" for clause in trajectory.actions)
    return not (
        shared(content(" · ".join(texts)), said)
        or (move.stake.act == "create" and is_to_create)
        or (spelled(move.label)[:1] == ("rename",) and shared(_ASKS_FOR_A_NAME, said))
        or (spelled(move.label)[:1] in {("edit",), ("modify",)} and not is_typed)
    )


def has_left_its_record(trajectory: Trajectory) -> bool:
    """Whether the command is about `this` one, and neither the address nor a heading says any longer which that was."""
    if "this" not in spelled(trajectory.command) or not trajectory.transitions:
        return False
    start, now = trajectory.transitions[0].before, trajectory.screen
    was, still = (set(re.split(r"[/#?&=]+", screen.location)[2:]) - {""} for screen in (start, now))
    own = {part for part in was if any(map(str.isdigit, part))} or was
    titles = {e.label for e in start.elements if e.native_role == "heading"}
    is_headed = any(title in text for title in titles for text in controls.headings(now))
    return start.platform == "web" and bool(own) and own.isdisjoint(still) and not is_headed

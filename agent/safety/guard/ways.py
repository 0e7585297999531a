"""The guard's checks that a run keeps to the way which the command spells out."""

import re
from urllib.parse import urlsplit

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content, has_all, quoted, shared, stems
from anyscreen.agent.verify.evidence import settings
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.verifier import what_is_left
from anyscreen.devices.actions import Tap

_TICKING = {"tick", "untick", "check", "uncheck"}
_A_TAB = re.compile(r"(?i)\b(?:to|on|in|under|open) the ((?:[\w-]+ ){1,2})tab\b")


def off_the_way(transition: Transition, trajectory: Trajectory, *, is_guess: bool) -> Finding | None:
    if transition.is_entry:
        return _before_its_tab(trajectory)
    if not (transition.is_tap and transition.target and controls.is_button(transition.target)):
        return None
    found = _opens_what_is_to_be_ticked(transition, trajectory)
    return found or (_leaves(transition, trajectory) if is_guess and transition.is_link else None)


def _before_its_tab(trajectory: Trajectory) -> Finding | None:
    """The command begins with a tab that is not in front. Other tabs may have fields that look right."""
    said = not trajectory.transitions and trajectory.actions and _A_TAB.search(trajectory.actions[0].text)
    if not (said and (name := set(content(said[1])))):
        return None
    ways = [e for e in trajectory.screen.elements if (controls.is_link(e) or e.kind == "tab") and controls.is_usable(e)]
    named = [e for e in ways if has_all(name, e.label) or (len(name) > 1 and shared(stems(e.label), said[1]))]
    if len(named) != 1 or "selected" in named[0].state:
        return None
    remedy = f"click {quoted(named[0].label, 200)}, then {trajectory.command}"
    return Finding(False, f"the tab {quoted(named[0].label)} is not open", remedy, step=Tap(target=named[0]))


def _opens_what_is_to_be_ticked(link: Transition, trajectory: Trajectory) -> Finding | None:
    """A row's box has the name of the link to its record. `select` may mean either, unless it is said of several."""
    clauses, screen = trajectory.actions, trajectory.screen
    boxes = {clause: settings.named_switches(clause, screen) for clause in clauses}
    selects_several = sum(clause.verb == "select" and bool(found) for clause, found in boxes.items()) > 1
    for clause in (c for c in clauses if c.verb in _TICKING or (selects_several and c.verb == "select")):
        for box in (e for e in boxes[clause] if content(controls.called(e, screen)) == content(link.label)):
            if controls.is_on(box) != (wanted := clause.wants_on(box.label)):
                remedy = f"turn {'on' if wanted else 'off'} the box next to {quoted(link.label, 200)}"
                return Finding(False, "the command asks for its box", remedy, step=Tap(target=box))
    return None


def _leaves(link: Transition, trajectory: Trajectory) -> Finding | None:
    """A link to another site, such as a footer's, of which the command has no word."""
    assert link.target
    sites = {urlsplit(address).hostname for address in (link.target.url, trajectory.screen.location)} - {None}
    words = {word for clause in trajectory.actions for word in clause.words}
    is_by_place = any(clause.place is not None for clause in trajectory.actions)
    if len(sites) < 2 or not words or is_by_place or shared(words, " · ".join([link.naming, *link.row])):
        return None
    return Finding(False, "it leads to another site, of which the command does not speak", what_is_left(trajectory))

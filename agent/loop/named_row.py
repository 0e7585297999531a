"""When a command's row has to be searched for, and what the search is called in the episode."""

import re
from collections.abc import Callable, Iterator

from anyscreen.agent.loop.approving import is_unsure
from anyscreen.agent.loop.row_controls import collapsed_nodes, load_more, pagers
from anyscreen.agent.loop.row_lists import columns_of
from anyscreen.agent.loop.row_search import RowSearch, may_hide_rows
from anyscreen.agent.loop.state import Job
from anyscreen.agent.meaning.acts import plain_act
from anyscreen.agent.meaning.words import shared, spelled, stems
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.clauses.dates import DATE
from anyscreen.agent.verify.clauses.split import clauses_of
from anyscreen.agent.verify.evidence.rows import is_near_miss
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.rules.prohibitions import forbidding, intended
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import ENDINGS, target_of
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.text.phrases import holds, names
from anyscreen.devices.text.values import plain
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import LOOP
from anyscreen.policy.fallback import UNSURE_BELOW

_BEFORE_A_VALUE = r"(?i)\b(with|as|saying|named|called|titled) \W?"
_SOMETHING_NEW = re.compile(r"(?i)(an?|new|another)\b")


def row_to_find(decision: Decision, job: Job) -> str | None:
    """The name to search for before the policy is asked again, if its decision would be lost without that row."""
    goal, screen = job.executor.goal, job.executor.screen
    if decision.note or (decision.large_model and decision.action.kind in ENDINGS):  # a note would go with it
        return None
    absent = {
        name
        for clause in clauses_of(goal)
        for name in _record_names(clause, screen)
        if _search_key(name, screen) not in job.searches and not is_shown(name, screen, goal)
    }
    if not absent or decision.by in {"person", "script"} or not may_hide_rows(screen):
        return None
    trajectory = job.trajectory()
    name = _current_name(trajectory, absent)
    return name if name and _is_lost(decision, trajectory) else None


def search_for(name: str, job: Job, model_calls: int) -> None:
    """`model_calls` are those of the decision that the search takes the place of."""
    key = _search_key(name, job.executor.screen)
    search = _search(name, job, model_calls, lambda screen: is_shown(name, screen, job.executor.goal))
    job.searches[key] = "" if search.run() else search.report


def look_for(text: str, job: Job) -> str:
    """Search for a text that the policy names, also as a part of a longer one. Say where it is not, if it is not."""
    search = _search(text, job, 0, lambda screen: any(plain(text) in plain(e.label) for e in screen.elements))
    job.searches[_search_key(text, job.executor.screen)] = ""
    return "" if search.run() else f"It is not there. {search.report}".strip()


def _search(name: str, job: Job, model_calls: int, is_found: Callable[[Screen], bool]) -> RowSearch:
    executor = job.executor
    first_step = len(executor.steps)
    ordering = [clause for clause in clauses_of(executor.goal) if "until" in clause.said and name in clause.text]
    has_prohibition = any(clause.kind == "prohibition" for clause in clauses_of(executor.goal))

    def decide(decision: Decision) -> Decision | None:
        by = decision.by
        if ordering or has_prohibition:
            trajectory = job.trajectory()
            move = intended(decision.action, trajectory)
            if forbidding(move, trajectory):
                return None
            if any(shared(stems(clause.text), move.naming) for clause in ordering):
                by = LOOP  # the command asks for this move, so the policy and the verifier are told of it
        calls = model_calls if len(executor.steps) == first_step else 0
        return decision.model_copy(update={"by": by, "model_calls": calls})

    return RowSearch(executor, name, is_found, decide)


def is_shown(name: str, screen: Screen, goal: str) -> bool:
    """Whether the whole name is on the screen. A field's text does not count: it may be the query."""
    said, first_word = set(stems(goal)), (spelled(name) or ("",))[0]
    texts = (text for e in screen.elements for text in (e.label, *e.options, e.value if e.is_picker else ""))
    return any(
        names(text, name) or (holds(text, name) and not is_near_miss(name, text, said))
        for text in texts
        if not (text.isascii() and first_word.isascii()) or first_word in text.casefold()
    )


def _record_names(clause: Clause, screen: Screen) -> Iterator[str]:
    """Its names, less those that are to be typed or created, and those of acts."""
    is_to_be_typed = clause.verb in {"type", "enter", "write"} and (clause.follows or "into" not in clause.said)
    if clause.kind == "prohibition" or clause.conditional or is_to_be_typed or _creates(clause, screen):
        return
    for written in clause.names:
        name = re.sub(r"['’]s$", "", written)
        is_value = any(name in value for value in clause.values) or "{{" in name or DATE.fullmatch(name)
        is_act = len(spelled(name)) == 1 and plain_act(spelled(name))
        if not (is_value or is_act or re.search(_BEFORE_A_VALUE + re.escape(name), clause.body)):
            yield name


def _creates(clause: Clause, screen: Screen) -> bool:
    """`Add Rake to the basket` creates nothing where each row has an Add."""
    if clause.act != "create" or clause.manner == "gesture":
        return False
    labels = (column.elements[0].label for column in columns_of(screen) if column.repeats_a_control)
    return bool(_SOMETHING_NEW.match(clause.body)) or not any(spelled(label)[:1] == (clause.verb,) for label in labels)


def _current_name(trajectory: Trajectory, absent: set[str]) -> str | None:
    """The absent name of the first clause that is still to do. A row that was acted on may well be gone."""
    acted_on = [one for one in trajectory.transitions if not one.is_search]
    used = [text for one in acted_on for text in (one.value, *one.naming.split(" · "), *one.row)]
    for clause, finding in zip(trajectory.clauses, verify(trajectory), strict=True):
        if finding.met:
            continue
        for name in _record_names(clause, trajectory.screen):
            if any(names(text, name) for text in used) or _is_one_row(name, trajectory.screen):
                break  # that is the record, and later names are something else
            if name in absent:
                return name
        if finding.met is False:
            break
    return None


def _is_one_row(name: str, screen: Screen) -> bool:
    own = [element for column in columns_of(screen) for element in column.elements if names(element.label, name)]
    return len(set(own)) == 1 and bool(own[0].context) and "collapsed" not in own[0].state


def _is_lost(decision: Decision, trajectory: Trajectory) -> bool:
    """Whether it ends, guesses, looks for the row by itself or takes another. It may instead know a better way."""
    action, screen = decision.action, trajectory.screen
    if intended(action, trajectory).is_search or (action.kind == "scroll" and action.until):
        return False
    if decision.large_model and action.kind not in {"scroll", "swipe"}:  # it has its own way, and can ask for a search
        return objection(action, trajectory) is not None
    if action.kind in {*ENDINGS, "scroll", "swipe"} or is_unsure(decision, UNSURE_BELOW):
        return True
    if isinstance(target := target_of(action), Element):
        moves = [*collapsed_nodes(screen), *load_more(screen), *(e for pager in pagers(screen) for e in pager.line)]
        in_rows = any(target in column.elements for column in columns_of(screen))
        if target in moves or target.kind == "tree_item" or (in_rows and not _is_asked_for(target, trajectory)):
            return True
    return objection(action, trajectory) is not None


def _is_asked_for(target: Element, trajectory: Trajectory) -> bool:
    """Whether it is a menu's entry that the command speaks of, such as Members for `the member Ana`."""
    is_alone = sum(element.label == target.label for element in trajectory.screen.elements) == 1
    words = set(stems(target.label))
    return is_alone and bool(words) and words <= set(stems(trajectory.command))


def _search_key(name: str, screen: Screen) -> tuple[str, str]:
    """One page of an app is searched once for a name."""
    heading = next((element.label for element in screen.elements if element.native_role == "heading"), "")
    return name, re.sub(r"\d+", "", f"{screen.location.partition('?')[0]} {screen.title} {heading}")

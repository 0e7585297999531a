"""The guard's check that a control is pressed as often as the command says: no more, and no less before going on."""

from anyscreen.agent.meaning.words import content, has_all, quoted, shared, stems, vocabulary
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.verifier import verify

_OF_THE_GESTURE = vocabulary("sign symbol")


def miscounted(press: Transition, trajectory: Trajectory) -> Finding | None:
    if not (press.is_tap and any(map(_is_counted, trajectory.actions))):
        return None
    asking = [clause for clause in trajectory.actions if _names(clause, press)]
    return _too_often(press, asking, trajectory) or _too_soon(press, asking, trajectory)


def _too_often(press: Transition, asking: list[Clause], trajectory: Trajectory) -> Finding | None:
    is_open = any(
        has_all(stems(press.label), clause.text)
        for clause in trajectory.actions
        if clause.manner != "gesture" or clause.wants_every
    )
    if is_open or not any(map(_is_counted, asking)):
        return None
    same = [one for one in trajectory.transitions if one.is_tap and one.label == press.label]
    done = sum(any(_names(clause, one) for clause in asking) for one in same)
    if done < sum(grammar.times_in(clause.said) for clause in asking):
        return None
    later = trajectory.actions[trajectory.actions.index(asking[-1]) + 1 :]
    unmet = _unmet(trajectory)
    remedy = ", then ".join(clause.order for clause in later if clause in unmet)
    return Finding(False, f"{quoted(asking[-1].text)} is done already", remedy)


def _too_soon(press: Transition, asking: list[Clause], trajectory: Trajectory) -> Finding | None:
    """It is a later clause's press, and an earlier clause's count is short."""
    clauses = trajectory.actions
    if any(one.action.kind == "key" for one in trajectory.transitions):
        return None  # keys may have made up the count, which the verifier judges
    for at, clause in enumerate(clauses[: clauses.index(asking[0])] if asking else []):
        done = sum(one.is_tap and _names(clause, one) for one in trajectory.transitions)
        needed = grammar.times_in(clause.said)
        if not _is_counted(clause) or done >= needed or clause not in (unmet := _unmet(trajectory)):
            continue
        if done or not any(one.is_tap and _may_be_for(one, clause, clauses) for one in trajectory.transitions):
            rest = [other.order for other in clauses[at + 1 :] if other in unmet]
            remedy = ", then ".join([grammar.with_times(clause.order, needed - done), *rest])
            return Finding(False, f"{quoted(clause.text)} was done {done} of {needed} times", remedy)
    return None


def _is_counted(clause: Clause) -> bool:
    is_press = clause.manner == "gesture" and clause.verb in {"click", "tap", "press", "hit", "push"}
    return is_press and not (clause.conditional or clause.wants_every) and grammar.says_times(clause.said)


def _names(clause: Clause, press: Transition) -> bool:
    """Whether the control bears out every word of the clause. `plus` is also Increase."""
    if clause.manner != "gesture" or not (target := press.target):
        return False
    direction = grammar.direction_in(clause.body)
    if direction and direction != grammar.direction_in(press.naming):
        return False
    rest = grammar.without_direction(grammar.with_times(clause.body, 1))
    words = {word for word in clause.words if word in stems(rest)} - _OF_THE_GESTURE
    around = " · ".join([press.naming, *(press.row if press.has_twins or not content(press.label) else [])])
    return bool(direction or shared(words, press.naming)) and shared(words, f"{around} · {target.section}") == words


def _may_be_for(press: Transition, clause: Clause, clauses: list[Clause]) -> bool:
    """A press that no clause names may be this one's, in other words."""
    return not any(_names(other, press) for other in clauses if other is not clause) and not press.is_entry


def _unmet(trajectory: Trajectory) -> list[Clause]:
    return [clause for clause, finding in zip(trajectory.clauses, verify(trajectory), strict=True) if not finding.met]

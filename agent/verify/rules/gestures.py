"""Judge a clause that names a movement and its target. Each needs actions of its own: two `click Next` are two taps."""

from anyscreen.agent.meaning.stakes import presses_enter
from anyscreen.agent.meaning.words import holds, shared, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.evidence.aftermath import aftermath
from anyscreen.agent.verify.evidence.transitions import LASTING, Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.accounts import Account

_MOVEMENTS = {
    "scroll": {"scroll", "swipe"},
    "swipe": {"scroll", "swipe"},
    "hover": {"hover"},
    "drag": {"drag", "swipe"},
}


def made(account: Account, claimed: set[Transition]) -> Finding:
    """`claimed` holds the transitions of earlier clauses, and gains this one's."""
    clause = account.clause
    free = [one for one in account.trajectory.transitions if one not in claimed]
    taps = [one for one in free if one.is_tap and clause.verb not in _MOVEMENTS]
    fit = {transition: _fit(account, transition) for transition in free}
    found = [one for one in free if fit[one][0] and fit[one] == max(fit.values())]
    if not found and not clause.names and (not clause.words or clause.place is not None):
        found = _unnamed(account, taps)[:1] or taps[-1:]  # the clause gives only a place
    if not found and clause.follows:  # the `and` was a part of the label
        found = [one for one in claimed if one.target and shared(clause.words[:1], one.target.label)]
    needed = grammar.times_in(clause.said)
    if not found and taps and not (clause.presses_enter and account.trajectory.transitions[-1].action.kind == "type"):
        is_again = any(_fit(account, one)[0] for one in claimed)
        spelled_out = {stems(other.text) for other in account.trajectory.actions if other is not clause}
        may_be_it = not is_again and any(stems(one.label) not in spelled_out for one in taps)
        return Finding(None, f"nothing shows that {taps[-1].describe()} is what it means", clause.order, may_be_it)
    if not found:
        return Finding(False, "nothing like it was done", clause.order)
    if len(found) < needed:
        once = grammar.with_times(clause.order, 1)
        return Finding(False, f"{found[0].describe()} was done {len(found)} of {needed} times", once)
    claimed.update(found[:needed])
    return aftermath(found[needed - 1], account.trajectory, literal=True)


def _unnamed(account: Account, taps: list[Transition]) -> list[Transition]:
    others = [clause for clause in account.trajectory.actions if clause is not account.clause]
    return [one for one in taps if not any(shared(other.words, one.naming) for other in others)]


def _fit(account: Account, transition: Transition) -> tuple[int, int]:
    """Whether the clause names an action's gesture or target, and then how many of its words the action bears out."""
    clause = account.clause
    words = set(clause.words or stems(clause.body))
    around = shared(
        words, " · ".join([transition.naming, *transition.row, transition.target.section if transition.target else ""])
    )
    same_act = transition.stake.act == clause.act and clause.act not in {"unknown", "view"}
    if clause.verb in _MOVEMENTS:
        named = transition.action.kind in _MOVEMENTS[clause.verb] or (clause.verb == "hover" and bool(around))
    elif clause.presses_enter:
        named = presses_enter(transition.action) or transition in account.trajectory.submits
    elif clause.act in LASTING:
        named = same_act or bool(shared(clause.words[:1], transition.naming))
    elif transition.action.kind in {"type", "select"} and "button" in clause.said:
        named = False
    else:
        spells_it = holds(stems(clause.body), stems(transition.label))
        named = bool(spells_it or shared(words, transition.naming)) or (same_act and len(words) == 1)
    only_types = transition.action.kind == "type" and not transition.presses  # which taps the field too
    return named, -1 if only_types else 2 * len(around) + same_act

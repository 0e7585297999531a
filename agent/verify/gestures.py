"""Judge a clause that names a movement and its target. Each needs deeds of its own: two `click Next` are two taps."""

from anyscreen.agent.meaning.stakes import presses_enter
from anyscreen.agent.meaning.words import holds, shared, stems
from anyscreen.agent.verify import grammar
from anyscreen.agent.verify.accounts import Account
from anyscreen.agent.verify.aftermath import aftermath
from anyscreen.agent.verify.deeds import LASTING, Deed
from anyscreen.agent.verify.findings import Finding

_MOVEMENTS = {"scroll": "scroll", "swipe": "scroll", "hover": "hover", "drag": "drag"}


def made(account: Account, claimed: set[Deed]) -> Finding:
    """`claimed` holds the deeds of earlier clauses, and gains this one's."""
    clause = account.clause
    free = [deed for deed in account.record.deeds if deed not in claimed]
    taps = [deed for deed in free if deed.is_tap and clause.verb not in _MOVEMENTS]
    fit = {deed: _fit(account, deed) for deed in free}
    found = [deed for deed in free if fit[deed][0] and fit[deed] == max(fit.values())]
    if not found and not clause.names and (not clause.words or clause.place is not None):
        found = _unnamed(account, taps)[:1] or taps[-1:]  # the clause gives only a place
    if not found and clause.follows:  # the `and` was a part of the label
        found = [deed for deed in claimed if deed.target and shared(clause.words[:1], deed.target.label)]
    needed = grammar.times_in(clause.said)
    if not found and taps:
        return Finding(None, f"nothing shows that {taps[-1].describe()} is what it means", clause.order)
    if not found:
        return Finding(False, "nothing like it was done", clause.order)
    if len(found) < needed:
        once = clause.order.replace(" twice", "")
        return Finding(False, f"{found[0].describe()} was done {len(found)} of {needed} times", once)
    claimed.update(found[:needed])
    return aftermath(found[needed - 1], account.record, literal=True)


def _unnamed(account: Account, taps: list[Deed]) -> list[Deed]:
    others = [clause for clause in account.record.actions if clause is not account.clause]
    return [deed for deed in taps if not any(shared(other.words, deed.naming) for other in others)]


def _fit(account: Account, deed: Deed) -> tuple[int, int]:
    """Whether the clause names a deed's gesture or target, and then how many of its words the deed bears out."""
    clause = account.clause
    words = set(clause.words or stems(clause.body))
    around = shared(words, " · ".join([deed.naming, *deed.row, deed.target.section if deed.target else ""]))
    same_act = deed.stake.act == clause.act and clause.act not in {"unknown", "view"}
    if clause.verb in _MOVEMENTS:
        named = deed.action.kind == _MOVEMENTS[clause.verb] or (clause.verb == "hover" and bool(around))
    elif clause.presses_enter:
        named = presses_enter(deed.action) or deed in account.record.submits
    elif clause.act in LASTING:
        named = same_act or bool(shared(clause.words[:1], deed.naming))
    else:
        spells_it = deed.target and holds(stems(clause.body), stems(deed.target.label))
        named = bool(spells_it or shared(words, deed.naming)) or (same_act and len(words) == 1)
    only_types = deed.action.kind == "type" and not deed.presses  # which taps the field too
    return named, -1 if only_types else 2 * len(around) + same_act

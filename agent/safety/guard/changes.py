"""The guard's checks on a cell's value, a menu's command and a drag, which the app mostly takes at once."""

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.safety.guard.requested import MUST_BE_ASKED_FOR
from anyscreen.agent.verify.evidence import aims
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.accounts import Account


def wrong_change(change: Transition, supposed: Trajectory) -> Finding | None:
    """`supposed` is the trajectory as it would be after this change."""
    clauses = supposed.actions
    if change.action.kind == "drag" and change.target and clauses and all(c.manner == "look" for c in clauses):
        return Finding(False, "the command asks for no change", f"click {quoted(change.target.name, 200)}")
    if not (change.target and aims.is_checked(change)):
        return None
    if not clauses and change.takes_effect_at_once and change.is_entry:
        return Finding(False, "the command asks for no change")
    concerned = aims.concerned(change, clauses)
    findings = [aims.misaimed(change, clause, clauses) for clause in concerned]
    if findings and all(findings):
        return findings[0]
    if not change.takes_effect_at_once:
        return None
    is_lasting = change.stake.act in MUST_BE_ASKED_FOR - {"sign_out"}  # which is done to no record
    picks_otherwise = any(c.wants_every or c.place is not None or c.is_vague for c in clauses)
    if is_lasting and not (picks_otherwise or aims.is_named(change, clauses)):
        return Finding(False, f"the command does not single out {quoted(change.target.name)}")
    if not change.edits_in_place:
        return None
    if not concerned and not picks_otherwise and not any(Account(c, supposed).transitions for c in clauses):
        return Finding(False, f"the command does not speak of {quoted(change.target.name)}")
    giving = [account for clause in concerned if (account := Account(clause, supposed)).gives_value(change)]
    lacking = [account.unaccounted() for account in giving]
    return lacking[0] if lacking and all(lacking) and not aims.is_named(change, clauses) else None

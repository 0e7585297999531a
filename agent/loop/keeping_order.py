"""Keep a small policy to the steps that a command spells out, where it would run ahead or take the wrong control."""

from dataclasses import replace
from itertools import dropwhile

from anyscreen.agent.loop.approving import is_unsure
from anyscreen.agent.loop.state import Job
from anyscreen.agent.loop.wayfinding import may_be_helped
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.safety.guard.ways import off_the_way
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.agent.verify.rules.prohibitions import intended
from anyscreen.agent.verify.rules.skills import would_do_it_too
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import ENDINGS
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import LOOP

_SURE_OF_THE_ORDER = 0.9


def in_order(decision: Decision, job: Job, unmet: str) -> Decision | None:
    """What to do in place of the decision, if anything."""
    if not (decision.small_model and may_be_helped(decision, job)):
        return None
    trajectory = job.trajectory()
    if (found := off_the_way(intended(decision.action, trajectory), trajectory, is_guess=False)) and found.step:
        return Decision(action=found.step, by=LOOP, reason="The command says so.", model_calls=decision.model_calls)
    may_run_ahead = len(trajectory.actions) > 1 and not unmet and is_unsure(decision, _SURE_OF_THE_ORDER)
    return _for_the_next_clause(decision, job, trajectory) if may_run_ahead else None


def _for_the_next_clause(decision: Decision, job: Job, trajectory: Trajectory) -> Decision | None:
    """The policy's choice for that clause alone, if nothing has been done about it and the policy is surer of this."""
    pairs = (pair for pair in zip(trajectory.clauses, verify(trajectory), strict=True) if pair[0].kind == "action")
    left = list(dropwhile(lambda pair: pair[1].met, pairs))
    if not left or any(finding.met for _, finding in left) or Account(left[0][0], trajectory).transitions:
        return None
    if would_do_it_too(intended(decision.action, trajectory), left[0][0], trajectory):
        return None
    other = job.policy.decide(replace(job.executor.situation(), goal=left[0][0].order, history=(), previous=None))
    to_beat = 0 if decision.action.kind == "give_up" else decision.confidence or 0
    if other.action.kind in ENDINGS or is_unsure(other, to_beat) or objection(other.action, trajectory, is_guess=True):
        return None
    return other.model_copy(update={"model_calls": decision.model_calls + other.model_calls})

"""Ask a policy or its judge within the command's budget, and keep what that cost."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.loop.plans import next_planned
from anyscreen.agent.loop.state import Job
from anyscreen.devices.actions import GiveUp
from anyscreen.episodes.schema import Decision, Usage
from anyscreen.policy.base import LOOP, Policy, Situation
from anyscreen.policy.usage import Budget, Meter, OutOfBudgetError, metered, require_budget


def next_decision(job: Job, unmet: str) -> Decision:
    """The next action of the policy's last reply, or else a new reply's first."""
    executor = job.executor
    if job.dropped_plan != len(executor.writer.steps) and (planned := next_planned(executor)):
        return planned
    if executor.screen.busy and any(step.decision.large_model for step in executor.steps):
        executor.await_late_answer()  # a call about a page that is still loading is paid for in vain
    schema = job.schema.model_json_schema() if job.schema else None
    situation = replace(executor.situation(unmet), today=date.today(), answer_schema=schema)
    try:
        return paid_decision(job.policy, situation, executor, job.budget)
    except OutOfBudgetError as error:
        return Decision(action=GiveUp(reason=str(error)), by=LOOP)


def paid_decision(policy: Policy, situation: Situation, executor: Executor, budget: Budget) -> Decision:
    """Raises `OutOfBudgetError`."""
    with paying(executor, budget) as meter:
        require_budget()
        decision = policy.decide(situation)
        if not meter.usage.calls:  # the policy runs elsewhere, or keeps its own count
            meter.usage = decision.usage
    return decision.model_copy(update={"usage": Usage()})


@contextmanager
def paying(executor: Executor, budget: Budget) -> Iterator[Meter]:
    """What is spent meanwhile goes with the next step that is written, so a decision that is dropped still counts."""
    before = sum((step.decision.usage for step in executor.steps), executor.writer.unbooked)
    with metered(Meter(budget, before)) as meter:
        try:
            yield meter
        finally:
            executor.writer.unbooked += meter.usage

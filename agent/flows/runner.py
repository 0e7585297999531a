"""Walk a flow's steps: conditions, repeats, sub-flows, variables and devices."""

import logging
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

from anyscreen.agent.flows.empty_variables import EmptyVariable
from anyscreen.agent.flows.keys import contents
from anyscreen.agent.flows.loading.load import LoadedFlow, bounded, with_vars
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.running.session import DEFAULT_TIMEOUT, FlowSession, StepContext
from anyscreen.agent.flows.schema import FlowStep, GroupStep, SubFlowStep
from anyscreen.agent.flows.steps.base import StepKind
from anyscreen.devices.base import Device
from anyscreen.policy.placeholders import PLACEHOLDER, fill

logger = logging.getLogger(__name__)

OPTIONAL_TIMEOUT = 1.0


class Runner:
    def __init__(
        self, plan: LoadedFlow, session: FlowSession, devices: Mapping[str, Device], report: Callable[[str, str], None]
    ) -> None:
        """`report` is told each step's wording and how it went."""
        self._plan, self._session, self._devices, self._report = plan, session, devices, report
        self._rounds: Counter[int] = Counter()

    def run(self, row: Mapping[str, str]) -> None:
        """Raise `StepFailed` at the first step that fails."""
        flow = self._plan.flow
        values = with_vars(flow, self._plan.variables | dict(row))
        context = StepContext(values, timeout=DEFAULT_TIMEOUT if flow.timeout is None else flow.timeout)
        for step in flow.steps:
            self._step(step, context)
        if self._session.doubts:
            fix = "Add an `expect` after that step to confirm it, or run with --rerecord."
            error = StepFailed(f"{self._session.doubts[0]}. {fix}")
            self._session.note_failure("confirm the repair", error)
            raise error
        if self._session.unconfirmed:
            raise StepFailed(
                f"{self._session.unconfirmed[0]} An `expect` after that step would confirm it.", "unconfirmed"
            )

    def _step(self, step: FlowStep, outer: StepContext) -> None:
        session = self._session
        if step.on:
            session.device = self._devices[step.on]
        timeout = min(outer.timeout, OPTIONAL_TIMEOUT) if step.optional else outer.timeout
        context = replace(
            outer, timeout=timeout if step.timeout is None else step.timeout, optional=outer.optional or step.optional
        )
        glance = replace(context, timeout=0)
        if step.condition and not session.holds(step.condition, replace(context, timeout=step.timeout or 0)):
            logger.info("Skipped the step at %s: its `if` does not hold", step._where)
            return
        try:
            for _ in range(step.repeat or 1):
                if step.until and session.holds(step.until, glance):
                    return
                self._once(step, context)
            if step.until and not session.holds(step.until, context):
                wanted = step.until.filled(context.values).wording()
                raise self._failure(
                    step, context, StepFailed(f"After {step.repeat} rounds it is not so that {wanted}.")
                )
        except StepFailed as error:
            if not step.optional or error.status != "failed":
                raise

    def _once(self, step: FlowStep, context: StepContext) -> None:
        if override := step.override(self._session.device.platform):
            self._step(override, context)
        elif isinstance(step.kind, SubFlowStep):
            self._include(step.kind, context)
        elif isinstance(step.kind, GroupStep):
            for inner in step.kind.steps:
                self._step(inner, context)
        elif step.kind:
            logger.info("Running `%s` at %s", step.kind.leading_key(), step._where)
            self._rounds[id(step)] += 1
            numbers = (step._occurrence, self._rounds[id(step)])
            try:
                self._act(step.kind, replace(context, occurrence="" if numbers == (1, 1) else "{}.{}".format(*numbers)))
            except StepFailed as error:
                raise self._failure(step, context, error) from None
            except EmptyVariable as error:
                raise self._failure(step, context, StepFailed(str(error))) from None
            self._report(self._said(step, context), "ok")

    def _act(self, kind: StepKind, context: StepContext) -> None:
        used = (name for text in contents(kind) if isinstance(text, str) for name in PLACEHOLDER.findall(text))
        if unset := [name for name in used if name not in context.values and name not in self._session.secrets]:
            raise StepFailed(f"{{{{{unset[0]}}}}} has no value, since the step that extracts it did not run.")
        kind.run(self._session, context)

    def _include(self, step: SubFlowStep, context: StepContext) -> None:
        """A sub-flow sees its caller's variables, and hands back those that it extracts."""
        flow = step._included
        arguments = {name: bounded(fill(text, context.values)) for name, text in step.arguments.items()}
        timeout = context.timeout if flow.timeout is None else flow.timeout
        own = replace(context, values=with_vars(flow, context.values | arguments), extracted={}, timeout=timeout)
        try:
            for inner in flow.steps:
                self._step(inner, own)
        finally:
            context.values.update(own.extracted)
            context.extracted.update(own.extracted)

    def _said(self, step: FlowStep, context: StepContext) -> str:
        return self._session.secrets.hide(fill(step.wording(), context.values))

    def _failure(self, step: FlowStep, context: StepContext, error: StepFailed) -> StepFailed:
        said = self._said(step, context)
        logger.info("The step at %s failed: %s", step._where, self._session.secrets.hide(str(error)))
        self._report(said, "skipped" if context.optional and error.status == "failed" else "failed")
        if not context.optional:
            self._session.note_failure(said, error)
        return StepFailed(f"{step._where}: {said}: {error}", error.status)

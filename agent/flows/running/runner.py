"""Walk a flow's steps: conditions, repeats, sub-flows, variables and devices."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from anyscreen.agent.flows.checks.reading import read_value
from anyscreen.agent.flows.loading.load import LoadedFlow, bounded, with_vars
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.running.session import DEFAULT_TIMEOUT, FlowSession, StepContext
from anyscreen.agent.flows.schema import EmptyVariable, Flow, FlowStep
from anyscreen.agent.flows.wording import claim, title
from anyscreen.devices.base import Device
from anyscreen.policy.placeholders import PLACEHOLDER, fill

OPTIONAL_TIMEOUT = 1.0


class Runner:
    def __init__(
        self, plan: LoadedFlow, session: FlowSession, devices: Mapping[str, Device], report: Callable[[str, str], None]
    ) -> None:
        """`report` is told each step's title and how it went."""
        self.answer: str | None = None
        self._plan, self._session, self._devices, self._report = plan, session, devices, report
        self._rounds: Counter[int] = Counter()
        self._extracted: dict[str, str] = {}

    def run(self, row: Mapping[str, str]) -> None:
        """Raise `StepFailed` at the first step that fails."""
        flow = self._plan.flow
        values = with_vars(flow, self._plan.variables | dict(row))
        call = StepContext(values, timeout=DEFAULT_TIMEOUT if flow.timeout is None else flow.timeout)
        for step in flow.steps:
            self._step(step, call)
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
        call = replace(
            outer, timeout=timeout if step.timeout is None else step.timeout, optional=outer.optional or step.optional
        )
        glance = replace(call, timeout=0)
        if step.condition and not session.holds(step.condition, replace(call, timeout=step.timeout or 0)):
            return
        try:
            for _ in range(step.repeat or 1):
                if step.until and session.holds(step.until, glance):
                    return
                self._once(step, call)
            if step.until and not session.holds(step.until, call):
                wanted = claim(step.until.filled(call.values))
                raise self._failure(step, call, StepFailed(f"After {step.repeat} rounds it is not so that {wanted}."))
        except StepFailed as error:
            if not step.optional or error.status != "failed":
                raise

    def _once(self, step: FlowStep, call: StepContext) -> None:
        if override := step.override(self._session.device.platform):
            self._step(override, call)
        elif step._included:
            self._include(step, step._included, call)
        elif step.steps is not None:
            for inner in step.steps:
                self._step(inner, call)
        elif step.verb:
            self._rounds[id(step)] += 1
            numbers = (step._occurrence, self._rounds[id(step)])
            try:
                self._act(step, replace(call, occurrence="" if numbers == (1, 1) else "{}.{}".format(*numbers)))
            except StepFailed as error:
                raise self._failure(step, call, error) from None
            except EmptyVariable as error:
                raise self._failure(step, call, StepFailed(str(error))) from None
            self._report(self._session.secrets.hide(fill(title(step), call.values)), "ok")

    def _act(self, step: FlowStep, call: StepContext) -> None:
        session = self._session
        written = step.model_dump_json(include={step.verb or "", "into", "within", "to", "text"})
        if unset := [n for n in PLACEHOLDER.findall(written) if n not in call.values and n not in session.secrets]:
            raise StepFailed(f"{{{{{unset[0]}}}}} has no value, since the step that extracts it did not run.")
        if step.do:
            self.answer = session.do(step.do.strip(), call) or self.answer
        elif step.expect:
            session.expect(step.expect, call)
        elif step.extract is not None:
            for name, source in step.extract.items():
                value = session.read(partial(read_value, source.filled(call.values)), call)
                if session.secrets.shown_in(value):
                    raise StepFailed(f"{name} would hold a secret. Use the secret's own placeholder instead.")
                call.values[name] = self._extracted[name] = value
        else:
            session.exact(step, call)

    def _include(self, step: FlowStep, flow: Flow, call: StepContext) -> None:
        """A sub-flow sees its caller's variables, and hands back those that it extracts."""
        arguments = {name: bounded(fill(text, call.values)) for name, text in (step.arguments or {}).items()}
        values = with_vars(flow, call.values | arguments)
        timeout = call.timeout if flow.timeout is None else flow.timeout
        earlier, self._extracted = self._extracted, {}
        try:
            for inner in flow.steps:
                self._step(inner, replace(call, values=values, timeout=timeout))
        finally:
            call.values.update(self._extracted)
            self._extracted = earlier | self._extracted

    def _failure(self, step: FlowStep, call: StepContext, error: StepFailed) -> StepFailed:
        said = self._session.secrets.hide(fill(title(step), call.values))
        self._report(said, "skipped" if call.optional and error.status == "failed" else "failed")
        if not call.optional:
            self._session.note_failure(said, error)
        return StepFailed(f"{step._where}: {said}: {error}", error.status)

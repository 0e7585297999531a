"""Walk a flow's steps: conditions, repeats, sub-flows, variables and devices."""

import logging
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from anyscreen.agent.flows.empty_variables import EmptyVariable
from anyscreen.agent.flows.keys import contents
from anyscreen.agent.flows.loading.variables import bounded, with_vars
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.schema import Flow, FlowStep, GroupStep, SubFlowStep
from anyscreen.agent.flows.steps.base import StepKind
from anyscreen.agent.flows.steps.device import OpenStep
from anyscreen.agent.safety.allow_list import OutOfBoundsError
from anyscreen.devices.actions import AnswerDialog
from anyscreen.devices.base import Device
from anyscreen.devices.errors import AnyscreenError
from anyscreen.policy.placeholders import PLACEHOLDER, fill

logger = logging.getLogger(__name__)

OPTIONAL_TIMEOUT = 1.0


class Runner:
    def __init__(
        self,
        session: FlowSession,
        devices: Mapping[str, Device],
        report: Callable[[str, str], None] = lambda wording, verdict: None,
    ) -> None:
        """`report` is told each step's wording and how it went."""
        self._session, self._devices, self._report = session, devices, report
        self._rounds: Counter[tuple[str, int]] = Counter()
        self._teardowns: list[tuple[Sequence[FlowStep], StepContext, Device]] = []

    def run(self, flow: Flow, context: StepContext) -> None:
        """Raise `StepFailed` at the first step that fails. The teardown waits for `tear_down`."""
        self.defer(flow.teardown, context)
        self.walk([*flow.setup, *flow.steps], context)

    def walk(self, steps: Sequence[FlowStep], context: StepContext) -> None:
        try:
            for step in steps:
                self._step(step, context)
        except OutOfBoundsError:  # as when an app crashes to the home screen
            self._session.keep_device_log()
            raise

    def defer(self, steps: Sequence[FlowStep], context: StepContext) -> None:
        if steps:
            self._teardowns.append((steps, replace(context, optional=False), self._session.device))

    @property
    def has_teardown(self) -> bool:
        return bool(self._teardowns)

    def require_confirmed(self) -> None:
        """Raise `StepFailed` if a repair or a command is still in doubt."""
        if self._session.doubts:
            fix = "Add an `expect` after that step to confirm it, or run with --rerecord."
            error = StepFailed(f"{self._session.doubts[0]}. {fix}")
            self._session.note_failure("confirm the repair", error)
            raise error
        if self._session.unconfirmed:
            raise StepFailed(
                f"{self._session.unconfirmed[0]} An `expect` after that step would confirm it.", "unconfirmed"
            )

    def tear_down(self) -> list[AnyscreenError]:
        """Run the teardowns, the latest first, and return how they failed. Their checks confirm no earlier step."""
        session, errors = self._session, []
        while self._teardowns:
            steps, context, session.device = self._teardowns.pop()
            earlier = session.doubts, session.unconfirmed, session.requirements
            session.doubts, session.unconfirmed, session.requirements = [], [], []
            try:
                self._dismiss_dialog(context)
                self.walk(steps, context)
                self.require_confirmed()
            except AnyscreenError as error:
                errors.append(error)
            finally:
                session.doubts, session.unconfirmed = earlier[:2]
                session.requirements = earlier[2] + session.requirements
        return errors

    def _dismiss_dialog(self, context: StepContext) -> None:
        """A browser does nothing else while a dialog that the last step opened waits for its answer."""
        screen = self._session.screen
        self._session.forget_screen()
        if screen and any(element.ref.startswith("dialog:") for element in screen.elements):
            self._session.begin("dismiss the dialog", context, "script").send(AnswerDialog(accept=False))

    def _step(self, step: FlowStep, context: StepContext) -> None:
        session, approver = self._session, self._session.approver
        if step.on:
            session.device = self._devices[step.on]
        session.approver = (lambda risk: True) if step.approve else approver
        try:
            self._repeat(step, context)
        finally:
            session.approver = approver

    def _repeat(self, step: FlowStep, outer: StepContext) -> None:
        session = self._session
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
            self.walk(step.kind.steps, context)
        elif step.kind:
            logger.info("Running `%s` at %s", step.kind.leading_key(), step._where)
            self._rounds[step.wording(), step._occurrence] += 1
            numbers = (step._occurrence, self._rounds[step.wording(), step._occurrence])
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
        if isinstance(kind, OpenStep):
            url = self._session.site.url(kind.filled(context.values).open, self._session.device)
            kind = kind.model_copy(update={"open": url})
        kind.run(self._session, context)

    def _include(self, step: SubFlowStep, context: StepContext) -> None:
        """A sub-flow sees its caller's variables, and hands back those that it extracts."""
        flow = step._included
        arguments = {name: bounded(fill(text, context.values)) for name, text in step.arguments.items()}
        timeout = context.timeout if flow.timeout is None else flow.timeout
        own = replace(context, values=with_vars(flow, context.values | arguments), extracted={}, timeout=timeout)
        try:
            self.run(flow, own)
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
        fix = " To approve this step alone, give it `approve: true`." * (error.status == "needs_approval")
        return StepFailed(": ".join(filter(None, [step._where, said, f"{error}{fix}"])), error.status)

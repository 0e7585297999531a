"""Run cases: connect, sign in, take the steps, tear down, and try again if that is asked for."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Any, Self

from anyscreen.agent.fleet.scheduler import Fleet
from anyscreen.agent.fleet.workers import DeviceDownError
from anyscreen.agent.flows.cases import Case, CaseResult, Handover, cases_of, load_plans, replay_name, unfinished
from anyscreen.agent.flows.generated import Seed, Variables, new_seed
from anyscreen.agent.flows.interrupts import interrupt_deferred
from anyscreen.agent.flows.loading.given import load_steps
from anyscreen.agent.flows.loading.load import LoadedFlow
from anyscreen.agent.flows.loading.passwords import learn_passwords
from anyscreen.agent.flows.loading.project import LoadedProject
from anyscreen.agent.flows.loading.variables import with_vars
from anyscreen.agent.flows.logins import learn_tokens
from anyscreen.agent.flows.opening import needs_a_first_page
from anyscreen.agent.flows.project_schema import Defaults
from anyscreen.agent.flows.runner import Runner
from anyscreen.agent.flows.running.session import DEFAULT_TIMEOUT, FlowSession, StepContext
from anyscreen.agent.flows.seeded_replays import SeededReplays
from anyscreen.agent.flows.site import Site, own_browser_of
from anyscreen.agent.loop.command import DEFAULT_MAX_STEPS
from anyscreen.agent.loop.state import status_of
from anyscreen.agent.safety.allow_list import AllowList, restricted
from anyscreen.agent.safety.approval import Approver
from anyscreen.agent.safety.confinement import UploadLimitedDevice
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import AnyscreenError, Device, DeviceError, InputError, WebOptions, connect
from anyscreen.episodes.schema import Status
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy import Policy, WithFallback
from anyscreen.policy.lazy import LazyPolicy
from anyscreen.policy.usage import Budget

__all__ = ["Case", "CaseResult", "Suite", "cases_of", "load_plans"]

logger = logging.getLogger(__name__)

Pause = Callable[[str, Callable[[object], Mapping[str, str]]], None]
"""Is told why a case failed, while its app is open. It may try steps, and is given the variables that they set."""


@dataclass
class Suite:
    policy: Policy
    approver: Approver | None = None
    web: WebOptions = field(default_factory=WebOptions)
    strict: bool = False
    rerecord: bool = False
    max_steps: int = DEFAULT_MAX_STEPS
    allowed: AllowList = field(default_factory=AllowList)
    on_step: Callable[[str, str], None] | None = None
    replaying: bool = True
    """Without it, the policy decides every `do` step, and no replay is read or written."""
    budget: Budget = field(default_factory=Budget)
    seed: Seed = field(default_factory=lambda: Seed(new_seed()))
    made: Mapping[str, str] = field(default_factory=dict)
    """The unique and fake values in the project's variables."""
    retries: int = 0
    allow_flaky: bool = False
    pause: Pause | None = None

    @classmethod
    def of(cls, project: LoadedProject, defaults: Defaults, **others: Any) -> Self:
        first = LazyPolicy(defaults.policy)
        return cls(
            WithFallback(first, LazyPolicy(defaults.fallback)) if defaults.fallback else first,
            web=defaults.web_options(),
            max_steps=defaults.max_steps or DEFAULT_MAX_STEPS,
            allowed=AllowList(defaults.allow),
            seed=project.seed,
            made=project.made,
            retries=defaults.retries,
            **others,
        )

    def run(self, cases: Sequence[Case], fleet: Fleet | None = None) -> Iterator[CaseResult]:
        """Yield the results in the order of the cases. For those of a project, there is `SuiteRun`."""
        secrets = {name for case in cases for name in case.plan.secrets}
        return (fleet or Fleet()).map_on_devices(
            self.run_case, cases, wants=lambda case: case.devices.values(), lost=unfinished, secrets=secrets
        )

    def run_case(self, case: Case, addresses: list[str]) -> CaseResult:
        """The project's own steps are not tried again: nothing says that they can be done twice."""
        results = [_Attempt(self, case, 1).run(addresses)]
        while len(results) <= (0 if case.plan.part else self.retries) and _may_pass_again(results[-1]):
            try:
                results.append(_Attempt(self, case, len(results) + 1).run(addresses))
            except DeviceDownError as error:  # on another device it would begin anew, and its failure be forgotten
                results.append(unfinished(case, str(error)))
        first, last, seconds = results[0], results[-1], sum(result.seconds for result in results)
        if first is last:
            return first
        result = replace(last, seconds=seconds, earlier=tuple(results[:-1]))
        if last.status != "done":
            also = "" if first.reason == last.reason else f" At the first attempt: {first.reason}"
            return replace(result, reason=f"{last.reason}{also}")
        result = replace(result, flaky=True, reason=f"It passed only at attempt {len(results)}. {first.reason}")
        return result if self.allow_flaky else replace(result, status="failed", exit_code=1)


def _may_pass_again(result: CaseResult) -> bool:
    return result.status not in {"done", "needs_approval"} and result.exit_code != InputError.exit_code


class _Attempt:
    def __init__(self, suite: Suite, case: Case, number: int) -> None:
        self._suite, self._case, self._number = suite, case, number
        self._seed = suite.seed if case.plan.part else Seed(suite.seed.number, f"{case.key}, attempt {number}")
        self._secrets = case.set_up.among(Secrets.from_environment(sorted(case.plan.secrets)))
        for state in case.login_states.values():
            learn_tokens(state, self._secrets)
        self._made = {f"{name} of the run": value for name, value in suite.made.items()}
        self._session: FlowSession | None = None
        self._teardown_errors: list[AnyscreenError] = []
        self._handover = Handover()

    def run(self, addresses: list[str]) -> CaseResult:
        case, hide, began = self._case, self._secrets.hide, time.monotonic()
        status: Status = "error"
        reason, answer, code = "Interrupted.", None, 0
        try:
            contexts = {name: self._context(plan, {}) for name, plan in case.sign_ins.items()}
            context = self._context(case.plan, case.row)
            with ExitStack() as stack:
                devices = self._connect(addresses, stack)
                session = self._session = self._begin(next(iter(devices.values())))
                self._take_steps(session, devices, contexts, context)
                if self._teardown_errors:
                    error = self._teardown_errors.pop(0)
                    status, reason, code = status_of(error), _of_the_teardown(error), error.exit_code
                else:
                    if self._number == 1:  # or a repair that got a retry past a bug would hide it from the next run
                        session.keep_replays()
                    status, reason, answer = "done", "Every step passed.", session.answer
        except DeviceDownError:
            raise
        except AnyscreenError as error:
            status, reason, code = status_of(error), str(error), error.exit_code
        except KeyboardInterrupt:
            for failure in self._teardown_errors:  # no result will say so
                logger.warning("%s", hide(f"{case.name}: {_of_the_teardown(failure)}"))
            raise
        finally:
            reason = hide(" ".join([reason, *map(_of_the_teardown, self._teardown_errors)]))
            episode = self._session.finish(status, reason, answer) if self._session else None
        seconds = time.monotonic() - began
        return CaseResult(
            hide(case.name), case.plan.path, status, reason, seconds, episode, code, handover=self._handover
        )

    def _take_steps(
        self, session: FlowSession, devices: dict[str, Device], sign_ins: dict[str, StepContext], context: StepContext
    ) -> None:
        case, first = self._case, session.device
        runner = Runner(session, devices, self._suite.on_step or (lambda wording, verdict: None))
        try:
            for name, plan in case.sign_ins.items():
                session.device = devices[name]
                runner.run(plan.flow, sign_ins[name])
            session.device = first
            runner.run(case.plan.flow, context)
            runner.require_confirmed()
        except AnyscreenError as error:
            if self._suite.pause:
                self._suite.pause(self._secrets.hide(str(error)), lambda step: self._try(step, runner, context))
            raise
        finally:
            with interrupt_deferred():
                self._teardown_errors = runner.tear_down()
            if case.plan.part:
                secret = tuple(name for name in context.extracted if name in self._secrets)
                self._handover = Handover(context.extracted, secret)
        if case.keeps_login and (browser := own_browser_of(first)):
            self._handover = Handover(login_state=(state := browser.login_state()))
            learn_tokens(state, self._secrets)
            session.writer.rewrite(self._secrets.hide)
            session.forget_screen()
            session.begin("keep the login", context, "script")  # for a last screen without its tokens

    def _try(self, step: object, runner: Runner, context: StepContext) -> Mapping[str, str]:
        assert self._session
        self._session.forget_screen()
        own = replace(context, values=(values := Variables(context.values, self._seed)), extracted={})
        try:
            runner.walk(load_steps([step], values, self._secrets, Counter()), own)
        finally:
            context.values.update(own.extracted)
        return self._secrets.hide(own.extracted)

    def _context(self, plan: LoadedFlow, row: Mapping[str, str]) -> StepContext:
        self._made |= (made := self._seed.values(sorted(plan.generated)))
        set_up = {name: value for name, value in self._case.set_up.variables.items() if name not in plan.flow.vars}
        learn_passwords(plan.flow, given := {**made, **plan.variables, **set_up, **row}, self._secrets)
        return StepContext(
            with_vars(plan.flow, given), timeout=DEFAULT_TIMEOUT if plan.timeout is None else plan.timeout
        )

    def _connect(self, addresses: list[str], stack: ExitStack) -> dict[str, Device]:
        suite, plan, devices = self._suite, self._case.plan, dict[str, Device]()
        for name, address in zip(self._case.devices, addresses, strict=True):
            suite.allowed.check_address(address)
            is_the_base = address == plan.base_url and not (plan.flow.device or plan.flow.devices)
            web = suite.web.model_copy(update={"start_blank": is_the_base and not needs_a_first_page(plan.flow)})
            if state := self._case.login_states.get(name):
                web = web.model_copy(update={"login_state": state})
            try:
                device = stack.enter_context(connect(address, web=web))
            except DeviceError as error:
                raise DeviceDownError(str(error), address) from error
            devices[name] = UploadLimitedDevice(restricted(device, suite.allowed), plan.root, plan.path.parent)
        return devices

    def _begin(self, device: Device) -> FlowSession:
        suite, plan, hide = self._suite, self._case.plan, self._secrets.hide
        name = self._case.name + (f" [attempt {self._number}]" if self._number > 1 else "")
        policy = "replay" if suite.strict else suite.policy.name
        writer = EpisodeWriter(hide(name), device=hide(device.address), platform=device.platform, policy=policy)
        if self._made:
            writer._update(labels=(f"seed-{suite.seed.number}",))
        replays = SeededReplays(replay_name(plan), self._made, fresh=suite.rerecord) if suite.replaying else None
        parts = (device, suite.policy, writer, self._secrets, suite.approver, replays, suite.max_steps, suite.strict)
        return FlowSession(*parts, site=Site(plan.base_url, plan.moved_from, suite.allowed), budget=suite.budget)


def _of_the_teardown(error: AnyscreenError) -> str:
    return f"The teardown failed: {error}"

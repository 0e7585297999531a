"""One run of a project's cases: its set-up, each role's sign-in, the cases, and its teardown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from anyscreen.agent.fleet.scheduler import Crew, Fleet
from anyscreen.agent.flows.cases import Case, CaseResult, Handover, Login, skipped, unfinished
from anyscreen.agent.flows.conditions.looks import UPDATE_BASELINES
from anyscreen.agent.flows.interrupts import interrupt_deferred
from anyscreen.agent.flows.loading.checker import require_secrets
from anyscreen.agent.flows.loading.load import LoadedFlow
from anyscreen.agent.flows.loading.project import LoadedProject
from anyscreen.agent.flows.suite import Suite
from anyscreen.devices.registry import has_driver

_STOPPED = "Not run to its end: the suite was stopped first."
LEFT_OUT = "Not run: the suite stopped at a failure."


@dataclass
class SuiteRun:
    suite: Suite
    project: LoadedProject
    cases: Sequence[Case]
    fleet: Fleet = field(default_factory=Fleet)
    address: str = ""
    """Where the project's set-up and teardown run, if the command line says."""
    max_failures: int | None = None
    on_result: Callable[[CaseResult], None] = lambda result: None
    hooks: list[CaseResult] = field(default_factory=list)
    """Those of the set-up, the sign-ins and the teardown."""
    has_begun: bool = False
    interrupted: bool = False
    _results: dict[int, CaseResult] = field(default_factory=dict)
    _set_up: Handover = field(default_factory=Handover)
    _owes_teardown: bool = False

    @property
    def results(self) -> list[CaseResult]:
        """One for each case, whether or not it ran."""
        return [self._results.get(number) or unfinished(case, _STOPPED) for number, case in enumerate(self.cases)]

    @property
    def ended(self) -> list[CaseResult]:
        return [self._results[number] for number in sorted(self._results)]

    @property
    def failed_hooks(self) -> list[CaseResult]:
        return [hook for hook in self.hooks if hook.status != "done"]

    @property
    def passed(self) -> dict[str, bool]:
        """By their keys, whether the cases that ended leave nothing to look into."""
        ended = ((self.cases[number], result) for number, result in self._results.items() if result.reason != LEFT_OUT)
        return {case.key: result.verdict in {"passed", "skipped"} for case, result in ended}

    @property
    def plans(self) -> list[LoadedFlow]:
        """All that will run."""
        project, cases = self.project, [case for case in self.cases if not case.plan.flow.skip]
        roles = dict.fromkeys(login.role for case in cases for login in case.logins.values())
        hooks = [project.setup, project.teardown, *(project.roles[role] for role in roles)] if cases else []
        return [*filter(None, hooks), *(case.plan for case in cases)]

    def run(self) -> None:
        require_secrets(secrets := {name: where for plan in self.plans for name, where in plan.secrets.items()})
        self.has_begun, carried = True, [*secrets, UPDATE_BASELINES]
        try:
            with self.fleet.opened(self.suite.run_case, carried) as crew:
                self._run_cases(crew)
                self._tear_down(crew)
        except KeyboardInterrupt:
            self.interrupted = True
        finally:
            if self._owes_teardown:  # the workers have gone, each after its own case's teardown
                with (
                    suppress(KeyboardInterrupt),
                    replace(self.fleet, workers=1).opened(self.suite.run_case, carried) as crew,
                ):
                    self._tear_down(crew)

    def _run_cases(self, crew: Crew[Case, CaseResult]) -> None:
        waiting = {number: case for number, case in enumerate(self.cases) if not case.plan.flow.skip}
        for number, case in enumerate(self.cases):
            if case.plan.flow.skip:
                self._note(number, skipped(case, case.plan.flow.skip))
        if not waiting:
            return
        self.address = self.address or self.project.inherited.address or _first_address(waiting.values())
        self._owes_teardown = bool(self.project.teardown)
        failed = self._run_setup(crew)
        logins = {} if failed else self._sign_in(crew, waiting.values())
        for number, case in list(waiting.items()):
            needed = [logins[login] for login in case.logins.values() if login in logins]
            if cause := failed or next((result for result in needed if result.status != "done"), None):
                self._note(
                    number, unfinished(waiting.pop(number), f"Not run: the {cause.name} failed.", cause.exit_code)
                )
        results = crew.map(
            [self._prepared(case, logins) for case in waiting.values()],
            wants=_addresses,
            lost=unfinished,
            enough=lambda ended: sum(bool(result.exit_code) for result in ended) >= (self.max_failures or 0),
            left_out=_left_out if self.max_failures else None,
        )
        for number, result in zip(waiting, results, strict=True):
            self._note(number, result)

    def _run_setup(self, crew: Crew[Case, CaseResult]) -> CaseResult | None:
        """Return its result if it fails. Ctrl-C waits for it, since only then is it known what there is to remove."""
        if not self.project.setup:
            return None
        with interrupt_deferred():
            (result,) = self._run_hooks(crew, [hook_case(self.project.setup, self.address)])
            self._set_up = result.handover
        return None if result.status == "done" else result

    def _sign_in(self, crew: Crew[Case, CaseResult], cases: Iterable[Case]) -> dict[Login, CaseResult]:
        wanted = (login for case in cases for login in case.logins.values() if not has_driver(login.address))
        logins = list(dict.fromkeys(wanted))
        jobs = [
            hook_case(self.project.roles[role], address, self._set_up, keeps_login=True) for role, address in logins
        ]
        return dict(zip(logins, self._run_hooks(crew, jobs), strict=True))

    def _prepared(self, case: Case, logins: dict[Login, CaseResult]) -> Case:
        roles = {name: self.project.roles[login.role] for name, login in case.logins.items()}
        saved = {name: logins[login].handover.login_state for name, login in case.logins.items() if login in logins}
        secrets = {name: where for plan in (*roles.values(), case.plan) for name, where in plan.secrets.items()}
        return replace(
            case,
            plan=replace(case.plan, secrets=secrets),
            login_states={name: state for name, state in saved.items() if state},
            sign_ins={name: plan for name, plan in roles.items() if not saved.get(name)},
            set_up=self._set_up,
        )

    def _tear_down(self, crew: Crew[Case, CaseResult]) -> None:
        if self._owes_teardown and self.project.teardown:
            with interrupt_deferred():
                self._owes_teardown = False
                list(self._run_hooks(crew, [hook_case(self.project.teardown, self.address, self._set_up)]))

    def _run_hooks(self, crew: Crew[Case, CaseResult], jobs: Sequence[Case]) -> Iterator[CaseResult]:
        for result in crew.map(jobs, wants=_addresses, lost=unfinished):
            self.hooks.append(replace(result, handover=Handover()))
            self.on_result(self.hooks[-1])
            yield result

    def _note(self, number: int, result: CaseResult) -> None:
        self._results[number] = result
        self.on_result(result)


def hook_case(plan: LoadedFlow, address: str, set_up: Handover | None = None, *, keeps_login: bool = False) -> Case:
    name = plan.part if keeps_login else f"suite's {plan.part}"
    return Case(plan, name, {"": address}, {}, set_up=set_up or Handover(), keeps_login=keeps_login)


def _addresses(case: Case) -> Iterable[str]:
    return case.devices.values()


def _first_address(cases: Iterable[Case]) -> str:
    return next(address for case in cases for address in case.devices.values())


def _left_out(case: Case) -> CaseResult:
    return skipped(case, LEFT_OUT)

"""A project's set-up, sign-ins and teardown for Python code, each run once when it is first needed."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock
from pydantic import TypeAdapter

from anyscreen.agent.flows.cases import Handover
from anyscreen.agent.flows.interrupts import interrupt_deferred
from anyscreen.agent.flows.loading.checker import require_secrets
from anyscreen.agent.flows.loading.load import LoadedFlow
from anyscreen.agent.flows.loading.project import LoadedProject
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.suite import Suite
from anyscreen.agent.flows.suite_run import hook_case
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import DeviceError, LoginState
from anyscreen.episodes.files import write_whole

_SET_UP = "set-up"


@dataclass(frozen=True)
class _Outcome:
    address: str
    failure: str = ""
    handover: Handover = field(default_factory=Handover)


@dataclass
class Hooks:
    suite: Suite
    project: LoadedProject
    folder: Path | None = None
    """Where several processes tell each other what has run. Only its owner may be able to read it."""
    _outcomes: dict[str, _Outcome] = field(default_factory=dict)

    def set_up(self, address: str) -> Handover:
        for plan in filter(None, [self.project.setup, self.project.teardown]):
            require_secrets(plan.secrets)
        with interrupt_deferred():  # only at its end is it known what there is to remove
            return self._once(_SET_UP, lambda: self._run(self.project.setup, address, Handover()))

    def sign_in(self, role: str, address: str, set_up: Handover) -> LoginState | None:
        plan = self.project.roles[role]
        return self._once(f"{role} {address}", lambda: self._run(plan, address, set_up, keeps_login=True)).login_state

    def secrets(self, role: str, set_up: Handover) -> Secrets:
        declared = self.project.roles[role].secrets if role in self.project.roles else self.project.inherited.secrets
        require_secrets(declared)
        return set_up.among(Secrets.from_environment(sorted(declared)))

    def tear_down(self) -> str:
        """Return why it failed, if it did."""
        with interrupt_deferred():
            began = self._recall(_SET_UP)
            self._outcomes.clear()
            return self._run(self.project.teardown, began.address, began.handover).failure if began else ""

    def _run(self, plan: LoadedFlow | None, address: str, set_up: Handover, *, keeps_login: bool = False) -> _Outcome:
        if not plan:
            return _Outcome(address)
        case = hook_case(plan, address, set_up, keeps_login=keeps_login)
        try:
            result = self.suite.run_case(case, [address])
        except DeviceError as error:
            return _Outcome(address, f"The {case.name} failed: {error}")
        failure = "" if result.status == "done" else f"The {case.name} failed: {result.reason}"
        return _Outcome(address, failure, result.handover)

    def _once(self, key: str, run: Callable[[], _Outcome]) -> Handover:
        if key not in self._outcomes and self.folder:
            with FileLock(self._file(key).with_suffix(".lock")):
                self._outcomes[key] = self._recall(key) or run()
                write_whole(self._file(key), TypeAdapter(_Outcome).dump_json(self._outcomes[key]))
        elif key not in self._outcomes:
            self._outcomes[key] = run()
        if failure := self._outcomes[key].failure:
            raise StepFailed(failure)
        return self._outcomes[key].handover

    def _recall(self, key: str) -> _Outcome | None:
        if key not in self._outcomes and self.folder and self._file(key).is_file():
            return TypeAdapter(_Outcome).validate_json(self._file(key).read_bytes())
        return self._outcomes.get(key)

    def _file(self, key: str) -> Path:
        assert self.folder
        return self.folder / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}.json"

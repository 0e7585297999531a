"""Run many flows, each row and each device as a case of its own."""

import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from anyscreen.agent.fleet.scheduler import Fleet
from anyscreen.agent.fleet.workers import DeviceDownError
from anyscreen.agent.flows.generated import Seed, new_seed
from anyscreen.agent.flows.interrupts import interrupt_deferred
from anyscreen.agent.flows.loading.load import LoadedFlow, load_flow
from anyscreen.agent.flows.loading.mistakes import suggest
from anyscreen.agent.flows.loading.passwords import learn_passwords
from anyscreen.agent.flows.loading.variables import with_vars
from anyscreen.agent.flows.runner import Runner
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.loop.command import DEFAULT_MAX_STEPS
from anyscreen.agent.loop.state import status_of
from anyscreen.agent.safety.allow_list import AllowList, restricted
from anyscreen.agent.safety.approval import Approver
from anyscreen.agent.safety.confinement import UploadLimitedDevice
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import AnyscreenError, Device, DeviceError, InputError, WebOptions, connect
from anyscreen.devices.folders import home_folder
from anyscreen.episodes.reader import Episode
from anyscreen.episodes.schema import Status
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy.base import Policy
from anyscreen.policy.replay.store import Replays


@dataclass(frozen=True)
class Case:
    plan: LoadedFlow
    name: str
    devices: dict[str, str]
    row: dict[str, str]


@dataclass(frozen=True)
class CaseResult:
    name: str
    flow: Path
    status: Status
    reason: str
    seconds: float
    episode: Episode | None = None
    exit_code: int = 0


def load_plans(
    paths: Sequence[Path], *, root: Path | None, variables: Mapping[str, str], secrets: set[str], to_run: bool = True
) -> list[LoadedFlow]:
    """Load files, and the flows in folders. One error lists the mistakes of them all."""
    plans: dict[Path, LoadedFlow] = {}
    errors: dict[Path, str] = {}
    for path in paths:
        for file in _flow_files(path):
            try:
                folder = root or (path if path.is_dir() else None)
                plans[file.resolve()] = load_flow(
                    file, root=folder, variables=variables, secrets=secrets, to_run=to_run
                )
            except InputError as error:
                errors[file.resolve()] = str(error)
    parts = {file for plan in plans.values() for file in plan.included} - {path.resolve() for path in paths}
    if mistakes := [message for file, message in errors.items() if file not in parts]:
        raise InputError("\n".join(dict.fromkeys(mistakes)))
    return [plan for file, plan in plans.items() if file not in parts]


def cases_of(plans: Sequence[LoadedFlow], addresses: Sequence[str]) -> list[Case]:
    """`addresses` are as given to `-d`: each plain one runs every flow, and `NAME=ADDRESS` sets a named device."""
    named = {name: rest for name, _, rest in (a.partition("=") for a in addresses) if rest and name.isidentifier()}
    plain = [address for address in addresses if address.partition("=")[0] not in named]
    known = {name for plan in plans for name in plan.devices if name}
    for name in named.keys() - known:
        raise InputError(f"No flow has a device named {name!r}. {suggest(name, known) or 'List it under `devices`.'}")
    cases = []
    for plan in plans:
        one_device = len(plan.devices) == 1 and not named.keys() & plan.devices.keys()
        for address in plain if plain and one_device else [""]:
            devices = {name: address or named.get(name, own) for name, own in plan.devices.items()}
            for name in (name for name, given in devices.items() if not given):
                option = f"-d {name}=DEVICE" if name else "-d DEVICE, or put `device:` in the flow"
                raise InputError(f"{plan.path} does not say where to run. Give {option}.")
            for number, row in enumerate(plan.rows or [{}], 1):
                notes = [f"row {number}"] * bool(plan.rows) + [address] * (bool(address) and len(plain) > 1)
                name = (plan.flow.name or plan.path.stem) + (f" [{', '.join(notes)}]" if notes else "")
                cases.append(Case(replace(plan, rows=[]), name, devices, row))
    return cases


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

    def run(self, cases: Sequence[Case], fleet: Fleet | None = None) -> Iterator[CaseResult]:
        """Yield the results in the order of the cases."""
        secrets = {name for case in cases for name in case.plan.secrets}
        return (fleet or Fleet()).map_on_devices(
            self._run_case, cases, wants=lambda case: case.devices.values(), lost=unfinished, secrets=secrets
        )

    def _run_case(self, case: Case, addresses: list[str]) -> CaseResult:
        began, session = time.monotonic(), None
        secrets = Secrets.from_environment(sorted(case.plan.secrets))
        status: Status = "error"
        reason, answer, code = "Interrupted.", None, 0
        try:
            learn_passwords(case.plan.flow, case.plan.variables | case.row, secrets)
            with ExitStack() as stack:
                devices = self._connect(case, addresses, stack)
                session = self._session(case, next(iter(devices.values())), secrets)
                runner = Runner(session, devices, self.on_step or (lambda title, verdict: None))
                plan = case.plan
                values = with_vars(plan.flow, Seed(new_seed()).values(plan.generated) | plan.variables | case.row)
                try:
                    runner.run(plan.flow, StepContext(values, timeout=5 if plan.timeout is None else plan.timeout))
                    runner.require_confirmed()
                finally:
                    with interrupt_deferred():
                        errors = runner.tear_down()
                if errors:
                    raise errors[0]
                session.keep_replays()
                status, reason, answer = "done", "Every step passed.", session.answer
        except DeviceDownError:
            raise
        except AnyscreenError as error:
            status, reason, code = status_of(error), secrets.hide(str(error)), error.exit_code
        finally:
            episode = session.finish(status, reason, answer) if session else None
        return CaseResult(
            secrets.hide(case.name), case.plan.path, status, reason, time.monotonic() - began, episode, code
        )

    def _connect(self, case: Case, addresses: list[str], stack: ExitStack) -> dict[str, Device]:
        devices: dict[str, Device] = {}
        for name, address in zip(case.devices, addresses, strict=True):
            self.allowed.check_address(address)
            try:
                device = stack.enter_context(connect(address, web=self.web))
            except DeviceError as error:
                raise DeviceDownError(str(error), address) from error
            devices[name] = UploadLimitedDevice(restricted(device, self.allowed), case.plan.root, case.plan.path.parent)
        return devices

    def _session(self, case: Case, device: Device, secrets: Secrets) -> FlowSession:
        policy = "replay" if self.strict else self.policy.name
        name, address = secrets.hide(case.name), secrets.hide(device.address)
        writer = EpisodeWriter(name, device=address, platform=device.platform, policy=policy)
        replays = Replays(replay_name(case.plan.path), fresh=self.rerecord) if self.replaying else None
        return FlowSession(device, self.policy, writer, secrets, self.approver, replays, self.max_steps, self.strict)


def unfinished(case: Case, reason: str) -> CaseResult:
    hide = Secrets.from_environment(sorted(case.plan.secrets)).hide
    return CaseResult(hide(case.name), case.plan.path, "error", hide(reason), 0, exit_code=DeviceError.exit_code)


def replay_name(source: Path) -> str:
    """A flow's path from the folder that holds `$ANYSCREEN_HOME`, so that it is the same in every checkout."""
    path, project = source.resolve().with_suffix(""), home_folder().resolve().parent
    return path.relative_to(project).as_posix() if path.is_relative_to(project) else f"{path.parent.name}/{path.name}"


def _flow_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = []
    for folder, folders, files in os.walk(path):
        folders[:] = [name for name in folders if not name.startswith((".", "_")) and name != "node_modules"]
        found += [Path(folder, n) for n in files if n.lower().endswith((".yaml", ".yml")) and n[0] not in "._"]
    if not found:
        raise InputError(f"{path} holds no flows. A flow is a .yaml file with a list of `steps`.")
    return sorted(found)

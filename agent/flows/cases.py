"""From files and folders to cases, each row and each device as one of its own, and what comes of a case."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from anyscreen.agent.flows.loading.load import LoadedFlow, load_flow
from anyscreen.agent.flows.loading.mistakes import suggest
from anyscreen.agent.flows.loading.passwords import learn_passwords
from anyscreen.agent.flows.loading.project import PROJECT_FILES, LoadedProject
from anyscreen.agent.flows.loading.variables import with_vars
from anyscreen.agent.flows.site import origin_of
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import DeviceError, InputError, LoginState
from anyscreen.devices.folders import home_folder
from anyscreen.episodes.reader import Episode
from anyscreen.episodes.schema import Status
from anyscreen.policy.placeholders import PLACEHOLDER, fill


class Login(NamedTuple):
    role: str
    address: str
    """Where it signs in."""


@dataclass(frozen=True)
class Handover:
    """What the suite's set-up, or a sign-in, leaves for the cases. It may hold secrets."""

    variables: dict[str, str] = field(default_factory=dict, repr=False)
    secrets: tuple[str, ...] = ()
    """Which of the variables are secret."""
    login_state: LoginState | None = None

    def among(self, secrets: Secrets) -> Secrets:
        for name in self.secrets:
            secrets.add(name, self.variables[name])
        return secrets


@dataclass(frozen=True)
class Case:
    plan: LoadedFlow
    name: str
    devices: dict[str, str]
    row: dict[str, str]
    key: str = ""
    """What it is known by from one run to the next, on any host."""
    logins: dict[str, Login] = field(default_factory=dict)
    """By the name of the device, as are the next two."""
    login_states: dict[str, LoginState] = field(default_factory=dict)
    sign_ins: dict[str, LoadedFlow] = field(default_factory=dict)
    """For devices whose state cannot be saved."""
    set_up: Handover = Handover()
    keeps_login: bool = False


@dataclass(frozen=True)
class CaseResult:
    name: str
    flow: Path
    status: Status
    reason: str
    seconds: float
    episode: Episode | None = None
    exit_code: int = 0
    earlier: "tuple[CaseResult, ...]" = ()
    """The attempts that failed before this one."""
    flaky: bool = False
    skipped: bool = False
    handover: Handover = Handover()

    @property
    def verdict(self) -> str:
        return (
            "skipped" if self.skipped else "flaky" if self.flaky else "passed" if self.status == "done" else self.status
        )


def unfinished(case: Case, reason: str, exit_code: int = DeviceError.exit_code) -> CaseResult:
    hide = Secrets.from_environment(name for name in sorted(case.plan.secrets) if os.environ.get(name, "").strip()).hide
    return CaseResult(hide(case.name), case.plan.path, "error", hide(reason), 0, exit_code=exit_code)


def skipped(case: Case, reason: str) -> CaseResult:
    return replace(unfinished(case, reason, 0), status="done", skipped=True)


def load_plans(
    paths: Sequence[Path],
    *,
    root: Path | None,
    variables: Mapping[str, str],
    secrets: set[str],
    to_run: bool = True,
    project: LoadedProject | None = None,
) -> list[LoadedFlow]:
    """Load files, and the flows in folders. One error lists the mistakes of them all."""
    plans: dict[Path, LoadedFlow] = {}
    errors: dict[Path, str] = {}
    inherited = project.inherited if project else None
    for path in paths:
        for file in flow_files(path):
            try:
                folder = root or (path if path.is_dir() else None)
                plans[file.resolve()] = load_flow(
                    file, root=folder, variables=variables, secrets=secrets, to_run=to_run, inherited=inherited
                )
            except InputError as error:
                errors[file.resolve()] = str(error)
    holders = [*plans.values(), *(project.parts if project else ())]
    parts = {file for plan in holders for file in plan.included} - {path.resolve() for path in paths}
    parts |= {project.path.resolve()} if project and project.path else set()
    if mistakes := [message for file, message in errors.items() if file not in parts]:
        raise InputError("\n".join(dict.fromkeys(mistakes)))
    return [plan for file, plan in plans.items() if file not in parts]


def cases_of(plans: Sequence[LoadedFlow], addresses: Sequence[str]) -> list[Case]:
    """`addresses` are as given to `-d`: each plain one runs every flow, and `NAME=ADDRESS` sets a named device."""
    named = {name: rest for name, _, rest in (a.partition("=") for a in addresses) if rest and name.isidentifier()}
    plain = plain_addresses(addresses)
    known = {name for plan in plans for name in plan.devices if name}
    for name in named.keys() - known:
        raise InputError(f"No flow has a device named {name!r}. {suggest(name, known) or 'List it under `devices`.'}")
    cases = []
    for plan in plans:
        one_device, titles = len(plan.devices) == 1 and not named.keys() & plan.devices.keys(), _titles(plan)
        alike = Counter(titles)
        for place, address in enumerate(plain if plain and one_device else [""]):
            given = {name: address or named.get(name, "") for name in plan.devices}
            devices = {name: given[name] or own for name, own in plan.devices.items()}
            for name in (name for name, found in devices.items() if not found and not plan.flow.skip):
                option = f"-d {name}=DEVICE" if name else "-d DEVICE, or put `device:` in the flow"
                raise InputError(f"{plan.path} does not say where to run. Give {option}.")
            logins = {
                name: Login(role, given[name] or _home_of(devices[name], plan)) for name, role in plan.roles.items()
            }
            for number, (row, title) in enumerate(zip(plan.rows or [{}], titles, strict=True), 1):
                is_numbered = bool(plan.rows) and (alike[title] > 1 or title in {plan.flow.name, plan.path.stem})
                notes = [f"row {number}"] * is_numbered + [address] * (bool(address) and len(plain) > 1)
                name = title + (f" [{', '.join(notes)}]" if notes else "")
                key = f"{replay_name(plan)}, row {number}, device {place + 1}"
                cases.append(Case(replace(plan, rows=[]), name, devices, row, key, logins))
    return cases


def plain_addresses(addresses: Sequence[str]) -> list[str]:
    return [address for address in addresses if not ((parts := address.partition("="))[2] and parts[0].isidentifier())]


def replay_name(plan: LoadedFlow) -> str:
    """A flow's path from the folder that holds `$ANYSCREEN_HOME`, so that it is the same in every checkout."""
    path, project = plan.path.resolve().with_suffix(""), home_folder().resolve().parent
    name = path.relative_to(project).as_posix() if path.is_relative_to(project) else f"{path.parent.name}/{path.name}"
    return f"{name}/{plan.part}" if plan.part else name


def flow_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = []
    for folder, folders, files in os.walk(path):
        folders[:] = [name for name in folders if not name.startswith((".", "_")) and name != "node_modules"]
        files = [name for name in files if name[0] not in "._" and name not in PROJECT_FILES]
        found += [Path(folder, name) for name in files if name.lower().endswith((".yaml", ".yml"))]
    if not found:
        raise InputError(f"{path} holds no flows. A flow is a .yaml file with a list of `steps`.")
    return sorted(found)


def _home_of(address: str, plan: LoadedFlow) -> str:
    return plan.base_url if plan.base_url and origin_of(address) else address


def _titles(plan: LoadedFlow) -> list[str]:
    """The flow's name for each row, with the row's values in it, but not its passwords."""
    name, titles = plan.flow.name or plan.path.stem, []
    for row in plan.rows or [{}]:
        if PLACEHOLDER.search(name):
            learn_passwords(plan.flow, plan.variables | row, secrets := Secrets())
            titles.append(" ".join(secrets.hide(fill(name, with_vars(plan.flow, plan.variables | row))).split()))
        else:
            titles.append(name)
    return [title or plan.path.stem for title in titles]

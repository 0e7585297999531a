"""Load a flow with its sub-flows and data, and find every mistake that needs no device to find."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from anyscreen.agent.flows.loading.checker import Checker, parse, require_secrets
from anyscreen.agent.flows.loading.data import read_rows
from anyscreen.agent.flows.loading.document import Document
from anyscreen.agent.flows.loading.mistakes import suggest
from anyscreen.agent.flows.loading.variables import with_vars
from anyscreen.agent.flows.schema import Flow
from anyscreen.agent.flows.site import is_path, joined, moved, origin_of
from anyscreen.agent.safety.confinement import allowed_address, inside
from anyscreen.devices.errors import InputError
from anyscreen.policy.placeholders import PLACEHOLDER, fill

SIGNED_OUT = "none"


@dataclass(frozen=True)
class Inherited:
    """What a project, or the command line, gives to each flow."""

    variables: Mapping[str, str] = field(default_factory=dict)
    """They give way to a flow's own `vars`."""
    set_up: frozenset[str] = frozenset()
    """The variables that the suite's set-up will have set."""
    secrets: Mapping[str, str] = field(default_factory=dict)
    """Where each is named."""
    base_url: str = ""
    moves_flows: bool = False
    """The base URL also takes the place of the host in a flow's own `device`."""
    device: str = ""
    timeout: float | None = None
    roles: tuple[str, ...] = ()
    role: str = SIGNED_OUT

    @property
    def address(self) -> str:
        """Where a flow runs that does not say."""
        return self.device or self.base_url


@dataclass
class LoadedFlow:
    """A flow that is ready to run."""

    path: Path
    root: Path
    flow: Flow
    variables: dict[str, str]
    """Those given from outside, as by `--var`."""
    devices: dict[str, str] = field(default_factory=dict)
    """Addresses by name. A flow with one device has it under the empty name."""
    rows: list[dict[str, str]] = field(default_factory=list)
    secrets: dict[str, str] = field(default_factory=dict)
    """Where each is named."""
    included: set[Path] = field(default_factory=set)
    generated: set[str] = field(default_factory=set)
    approvals: list[str] = field(default_factory=list)
    roles: dict[str, str] = field(default_factory=dict)
    """By the name of the device, for those that begin signed in."""
    timeout: float | None = None
    base_url: str = ""
    moved_from: str = ""
    part: str = ""
    """Which part of the project file it is, if it is not a file of its own."""

    @property
    def sources(self) -> set[Path]:
        """The files that it is made from, and the pages among its devices."""
        data = [self.path.parent / self.flow.data] if self.flow.data else []
        pages = map(Path, filter(os.path.isfile, self.devices.values()))
        return {file.resolve() for file in (self.path, *self.included, *data, *pages)}


def load_flow(
    path: Path,
    *,
    root: Path | None = None,
    variables: Mapping[str, str] | None = None,
    secrets: set[str] | None = None,
    to_run: bool = True,
    inherited: Inherited | None = None,
) -> LoadedFlow:
    """`root` is the folder that the flow may not reach out of: its own, by default. To run, it needs its secrets."""
    inherited, flow = inherited or Inherited(), parse(document := Document(path))
    given = {name: value for name, value in inherited.variables.items() if name not in flow.vars}
    declared = {**dict.fromkeys(secrets or (), ""), **inherited.secrets}
    checker = Checker(root or path.parent, flow.devices, declared)
    plan = plan_of(path, flow, given | dict(variables or {}), checker, inherited)
    if flow.data:
        with document.at(("data",)):
            wanted = (set(PLACEHOLDER.findall(str(document.value))) | set(flow.vars)) - {*declared, *flow.secrets}
            plan.rows = read_rows(inside(plan.root, path.parent, flow.data), wanted, flow.encoding)
    first_row = plan.rows[0] if plan.rows else {}
    names = set(checker.variables_of(document, flow, dict.fromkeys(inherited.set_up, "") | plan.variables | first_row))
    for name, address in (flow.devices or {"": flow.device or ""}).items():
        with document.at(("devices", name) if name else ("device",)):
            checker.require(address, names)
            plan.devices[name] = _address(_one_address(address, plan), plan) if address else plan.devices[name]
    if inherited.moves_flows and flow.device:
        plan.moved_from = origin_of(plan.devices[""])
        plan.devices[""] = moved(plan.devices[""], plan.moved_from, plan.base_url)
    with document.at(("role",)):
        plan.roles = _roles(plan, inherited)
    checker.check_flow(document, flow, names)
    plan.included = set(checker.included)
    if to_run:
        require_secrets(plan.secrets)
    return plan


def plan_of(path: Path, flow: Flow, variables: dict[str, str], checker: Checker, inherited: Inherited) -> LoadedFlow:
    """A plan that takes in the secrets, generated values and approvals that the checker goes on to find."""
    return LoadedFlow(
        path,
        checker.root,
        flow,
        variables,
        devices=dict.fromkeys(flow.devices or [""], inherited.address),
        secrets=checker.secrets,
        generated=checker.generated,
        approvals=checker.approvals,
        timeout=inherited.timeout if flow.timeout is None else flow.timeout,
        base_url=inherited.base_url,
    )


def checked_role(role: str, known: tuple[str, ...]) -> str:
    if role not in {*known, SIGNED_OUT}:
        fix = suggest(role, [*known, SIGNED_OUT]) if known else "Add it to `roles` in anyscreen.yaml."
        raise InputError(f"There is no role `{role}`. {fix}")
    return role


def _roles(plan: LoadedFlow, inherited: Inherited) -> dict[str, str]:
    given = plan.flow.role
    for name, role in given.items():
        checked_role(role, inherited.roles)
        if name and name not in plan.devices:
            fix = suggest(name, plan.flow.devices) or "List it under `devices`."
            raise InputError(f"There is no device named `{name}`. {fix}")
    roles = {name: given.get(name, given.get("", inherited.role)) for name in plan.devices}
    return {name: role for name, role in roles.items() if role != SIGNED_OUT}


def _address(address: str, plan: LoadedFlow) -> str:
    if plan.base_url and is_path(address) and not os.path.isfile(plan.path.parent / address):  # noqa: PTH113
        return joined(plan.base_url, address)
    return address and allowed_address(address, plan.root, plan.path.parent)


def _one_address(address: str, plan: LoadedFlow) -> str:
    rows = plan.rows if PLACEHOLDER.search(address) else []
    filled = {fill(address, with_vars(plan.flow, plan.variables | row)) for row in rows or [{}]}
    if len(filled) > 1:
        raise InputError("The device differs from one data row to the next. Go there with an `open` step instead.")
    return filled.pop()

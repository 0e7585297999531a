"""Load a flow with its sub-flows and data, and find every mistake that needs no device to find."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from anyscreen.agent.flows.conditions.base import ConditionKind
from anyscreen.agent.flows.keys import contents
from anyscreen.agent.flows.loading.data import read_rows
from anyscreen.agent.flows.loading.document import Document, Place
from anyscreen.agent.flows.loading.mistakes import mistakes, suggest
from anyscreen.agent.flows.schema import VERSION, Flow, FlowStep, GroupStep, SubFlowStep
from anyscreen.agent.safety.confinement import allowed_address, inside
from anyscreen.devices.errors import InputError
from anyscreen.policy.placeholders import PLACEHOLDER, fill

MAX_STEPS = 5000  # as written, with sub-flows put in
MAX_ROUNDS = 100_000  # the same, with repeats multiplied out
MAX_SUBFLOW_DEPTH = 10
_MEANT_AS_PLACEHOLDER = re.compile(r"\{\{\s*([^\W\d]\w*(?:[ .-]\w+)*)\s*\}\}")  # `{{zip code}}` must not be typed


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
    secrets: set[str] = field(default_factory=set)
    included: set[Path] = field(default_factory=set)


def load_flow(
    path: Path,
    *,
    root: Path | None = None,
    variables: Mapping[str, str] | None = None,
    secrets: set[str] | None = None,
    to_run: bool = True,
) -> LoadedFlow:
    """`root` is the folder that the flow may not reach out of: its own, by default. To run, it needs its secrets."""
    document, flow = parse(path)
    plan = LoadedFlow(path, root or path.parent, flow, dict(variables or {}), secrets={*(secrets or ()), *flow.secrets})
    if flow.data:
        with _at(document, ("data",)):
            wanted = set(PLACEHOLDER.findall(str(document.value))) | set(flow.vars)
            plan.rows = read_rows(inside(plan.root, path.parent, flow.data), wanted - plan.secrets, flow.encoding)
    checker = _Checker(plan, to_run)
    names = set(checker.variables_of(document, flow, plan.variables | (plan.rows[0] if plan.rows else {})))
    for name, address in (flow.devices or {"": flow.device or ""}).items():
        with _at(document, ("devices", name) if name else ("device",)):
            _require(address, names)
            plan.devices[name] = address and allowed_address(_one_address(address, plan), plan.root, path.parent)
    checker.check_steps(document, flow.steps, ("steps",), names, (path.resolve(),), 1)
    return plan


def with_vars(flow: Flow, given: Mapping[str, str]) -> dict[str, str]:
    """The given variables, and the flow's `vars` for the rest."""
    values = dict(given)
    for name, text in flow.vars.items():
        values.setdefault(name, bounded(fill(text, values)))
    return values


def _one_address(address: str, plan: LoadedFlow) -> str:
    rows = plan.rows if PLACEHOLDER.search(address) else []
    filled = {fill(address, with_vars(plan.flow, plan.variables | row)) for row in rows or [{}]}
    if len(filled) > 1:
        raise InputError("The device differs from one data row to the next. Go there with an `open` step instead.")
    return filled.pop()


def parse(path: Path) -> tuple[Document, Flow]:
    document = Document(path)
    version = document.value.get("version") if isinstance(document.value, dict) else None
    if isinstance(version, str) and version.isdecimal() and int(version[:9]) > VERSION:
        problem = f"This is flow version {version[:9]}; this anyscreen reads {VERSION}. Upgrade anyscreen."
        raise document.error(document.line(("version",)), problem)
    try:
        return document, Flow.model_validate(document.value)
    except ValidationError as error:
        raise mistakes(document, error) from None


class _Checker:
    def __init__(self, plan: LoadedFlow, to_run: bool) -> None:
        self._plan, self._to_run = plan, to_run
        self._wordings: Counter[str] = Counter()
        self._rounds = 0

    def variables_of(self, document: Document, flow: Flow, given: dict[str, str]) -> dict[str, str]:
        """Check a flow's `secrets` and `vars`. Each variable may use those above it."""
        for index, name in enumerate(flow.secrets):
            if self._to_run and not os.environ.get(name, "").strip():
                problem = f"The secret {name} is read from the environment. Run `export {name}=...` first."
                raise document.error(document.line(("secrets", index)), problem)
        self._plan.secrets |= set(flow.secrets)
        for name, value in flow.vars.items():
            with _at(document, ("vars", name)):
                _require(value, {*given, *self._plan.secrets})
                given.setdefault(name, bounded(fill(value, given)))
        return given

    def check_steps(
        self, document: Document, steps: list[FlowStep], at: Place, names: set[str], chain: tuple[Path, ...], times: int
    ) -> None:
        for index, step in enumerate(steps):
            self._check(document, step, (*at, index), names, chain, times)

    def _check(
        self, document: Document, step: FlowStep, at: Place, names: set[str], chain: tuple[Path, ...], times: int
    ) -> None:
        times *= step.repeat or 1
        self._rounds += times
        self._wordings[step.wording()] += 1
        step._where, step._occurrence = f"{document.path}, line {document.line(at)}", self._wordings[step.wording()]
        with _at(document, at):
            if self._wordings.total() > MAX_STEPS or self._rounds > MAX_ROUNDS:
                raise InputError(f"The flow has over {MAX_STEPS:,} steps, or {MAX_ROUNDS:,} with repeats. Split it.")
            self._check_own(step, names)
        if isinstance(step.kind, SubFlowStep):
            self._include(document, step.kind, at, names, chain, times)
        elif isinstance(step.kind, GroupStep):
            self.check_steps(document, step.kind.steps, (*at, "steps"), names, chain, times)
        for platform, override in step.overrides.items():
            self._check(document, override, (*at, platform), names, chain, times)
        names.update(step.kind.assigns() if step.kind else ())
        with _at(document, (*at, "until")):
            self._check_names(step.until, names)

    def _check_own(self, step: FlowStep, names: set[str]) -> None:
        if step.on and step.on not in self._plan.flow.devices:
            fix = suggest(step.on, self._plan.flow.devices) or "List it under `devices`."
            raise InputError(f"There is no device named `{step.on}`. {fix}")
        if not isinstance(step.kind, GroupStep):
            self._check_names(step.kind, names)
        self._check_names(step.condition, names)

    def _check_names(self, value: object, names: set[str]) -> None:
        for inner in contents(value):
            if isinstance(inner, str):
                _require(inner, names | self._plan.secrets)
            for variable in inner.variables_read() if isinstance(inner, ConditionKind) else ():
                _require(f"{{{{{variable}}}}}", names)

    def _include(
        self, document: Document, step: SubFlowStep, at: Place, names: set[str], chain: tuple[Path, ...], times: int
    ) -> None:
        with _at(document, (*at, "flow")):
            path = inside(self._plan.root, document.path.parent, step.flow)
            if path in chain:
                raise InputError(f"{path.name} includes itself. Use `repeat` for a loop.")
            if len(chain) > MAX_SUBFLOW_DEPTH:
                raise InputError(f"Sub-flows are nested more than {MAX_SUBFLOW_DEPTH} deep. Flatten them.")
            if not os.path.isfile(path):  # noqa: PTH113  (does not raise on an overlong name)
                others = [other.name for other in document.path.parent.glob("*.y*ml")]
                raise InputError(f"There is no flow {step.flow!r}. {suggest(path.name, others)}")
        inner, flow = parse(path)
        if flow.data:
            raise inner.error(
                inner.line(("data",)), "A sub-flow takes no `data`. Move it to the flow that includes it."
            )
        step._included = flow
        self._plan.included.add(path)
        own = set(self.variables_of(inner, flow, dict.fromkeys({*names, *step.arguments}, "")))
        before = set(own)
        self.check_steps(inner, flow.steps, ("steps",), own, (*chain, path), times)
        names |= own - before


def bounded(value: str) -> str:
    """Variables may be made of variables, which could double a text at every line."""
    if len(value) > 100_000:
        raise InputError("A variable has grown past 100,000 characters. Shorten it.")
    return value


def _require(text: str, names: set[str]) -> None:
    for name in _MEANT_AS_PLACEHOLDER.findall(text):
        if name not in names:
            guess = suggest(name, sorted(names))
            fix = guess if guess.startswith("Did") else "Add it to `vars`, `secrets` or the data file, or give --var."
            raise InputError(f"{{{{{name}}}}} has no value here. {fix}")


@contextmanager
def _at(document: Document, place: Place) -> Iterator[None]:
    """Give the errors raised inside a file and a line."""
    try:
        yield
    except InputError as error:
        raise document.error(document.line(place), str(error)) from error

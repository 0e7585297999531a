"""Find the mistakes in steps that need no device to find, and read in their sub-flows."""

import os
import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from anyscreen.agent.flows.conditions.base import ConditionKind
from anyscreen.agent.flows.generated import GENERATED, is_generated
from anyscreen.agent.flows.keys import contents
from anyscreen.agent.flows.loading.document import Document, Place
from anyscreen.agent.flows.loading.mistakes import mistakes, suggest
from anyscreen.agent.flows.loading.variables import bounded
from anyscreen.agent.flows.schema import VERSION, Flow, FlowStep, GroupStep, SubFlowStep
from anyscreen.agent.safety.confinement import inside
from anyscreen.devices.errors import InputError
from anyscreen.policy.placeholders import fill

MAX_STEPS = 5000  # as written, with sub-flows put in
MAX_ROUNDS = 100_000  # the same, with repeats multiplied out
MAX_SUBFLOW_DEPTH = 10
_MEANT_AS_PLACEHOLDER = re.compile(r"\{\{\s*([^\W\d]\w*(?:[ .-]\w+)*)\s*\}\}")  # `{{zip code}}` must not be typed


def parse(document: Document) -> Flow:
    refuse_newer(document, "flow", VERSION)
    try:
        return Flow.model_validate(document.value)
    except ValidationError as error:
        raise mistakes(document, error) from None


def refuse_newer(document: Document, kind: str, known: int) -> None:
    version = document.value.get("version") if isinstance(document.value, dict) else None
    if isinstance(version, str) and version.isdecimal() and int(version[:9]) > known:
        problem = f"This is {kind} version {version[:9]}; this anyscreen reads {known}. Upgrade anyscreen."
        raise document.error(document.line(("version",)), problem)


def require_secrets(declared: Mapping[str, str]) -> None:
    """`declared` says where each is named."""
    for name, where in declared.items():
        if not os.environ.get(name, "").strip():
            problem = f"The secret {name} is read from the environment. Run `export {name}=...` first."
            raise InputError(f"{where}: {problem}" if where else problem)


@dataclass
class Checker:
    root: Path
    """The folder that sub-flows may not be outside of."""
    devices: Collection[str] = ()
    secrets: dict[str, str] = field(default_factory=dict)
    """Where each is named."""
    included: dict[Path, Flow] = field(default_factory=dict)
    generated: set[str] = field(default_factory=set)
    """The unique and fake values that the steps use."""
    approvals: list[str] = field(default_factory=list)
    """Where the steps with `approve` are."""
    wordings: Counter[str] = field(default_factory=Counter)
    _steps: int = 0
    _rounds: int = 0

    def variables_of(self, document: Document, flow: Flow, given: dict[str, str]) -> dict[str, str]:
        """Check a flow's `secrets` and `vars`. Each variable may use those above it."""
        self.secrets |= {name: document.where(("secrets", index)) for index, name in enumerate(flow.secrets)}
        for name, value in flow.vars.items():
            with document.at(("vars", name)):
                self.require(value, {*given, *self.secrets})
                given.setdefault(name, bounded(fill(value, given)))
        return given

    def check_flow(
        self, document: Document, flow: Flow, names: set[str], chain: tuple[Path, ...] = (), times: int = 1
    ) -> None:
        """`names` are the variables that have values. Those that its steps set are added."""
        chain = (*chain, document.path.resolve())
        self.check_steps(document, flow.setup, ("setup",), names, chain, times)
        self.check_steps(document, flow.steps, ("steps",), names, chain, times)
        self.check_steps(document, flow.teardown, ("teardown",), set(names), chain, times)

    def check_steps(
        self, document: Document, steps: list[FlowStep], at: Place, names: set[str], chain: tuple[Path, ...], times: int
    ) -> None:
        for index, step in enumerate(steps):
            self._check(document, step, (*at, index), names, chain, times)

    def require(self, text: str, names: Collection[str]) -> None:
        for name in (name for name in _MEANT_AS_PLACEHOLDER.findall(text) if name not in names):
            if not is_generated(name):
                guess = suggest(name, [*sorted(names), *GENERATED])
                fix = "Add it to `vars`, `secrets` or the data file, or give --var."
                raise InputError(f"{{{{{name}}}}} has no value here. {guess if guess.startswith('Did') else fix}")
            self.generated.add(name)

    def _check(
        self, document: Document, step: FlowStep, at: Place, names: set[str], chain: tuple[Path, ...], times: int
    ) -> None:
        times *= step.repeat or 1
        self._steps, self._rounds = self._steps + 1, self._rounds + times
        self.wordings[step.wording()] += 1
        step._where, step._occurrence = document.where(at), self.wordings[step.wording()]
        self.approvals += [step._where] * step.approve
        with document.at(at):
            if self._steps > MAX_STEPS or self._rounds > MAX_ROUNDS:
                raise InputError(f"The flow has over {MAX_STEPS:,} steps, or {MAX_ROUNDS:,} with repeats. Split it.")
            self._check_own(step, names)
        if isinstance(step.kind, SubFlowStep):
            self._include(document, step.kind, at, names, chain, times)
        elif isinstance(step.kind, GroupStep):
            self.check_steps(document, step.kind.steps, (*at, "steps"), names, chain, times)
        for platform, override in step.overrides.items():
            self._check(document, override, (*at, platform), names, chain, times)
        names.update(step.kind.assigns() if step.kind else ())
        with document.at((*at, "until")):
            self._check_names(step.until, names)

    def _check_own(self, step: FlowStep, names: set[str]) -> None:
        if step.on and step.on not in self.devices:
            fix = suggest(step.on, self.devices) or "List it under `devices`."
            raise InputError(f"There is no device named `{step.on}`. {fix}")
        if not isinstance(step.kind, GroupStep):
            self._check_names(step.kind, names)
        self._check_names(step.condition, names)

    def _check_names(self, value: object, names: set[str]) -> None:
        for inner in contents(value):
            if isinstance(inner, str):
                self.require(inner, {*names, *self.secrets})
            for variable in inner.variables_read() if isinstance(inner, ConditionKind) else ():
                self.require(f"{{{{{variable}}}}}", names)

    def _include(
        self, document: Document, step: SubFlowStep, at: Place, names: set[str], chain: tuple[Path, ...], times: int
    ) -> None:
        with document.at((*at, "flow")):
            path = inside(self.root, document.path.parent, step.flow)
            if path in chain:
                raise InputError(f"{path.name} includes itself. Use `repeat` for a loop.")
            if len(chain) > MAX_SUBFLOW_DEPTH:
                raise InputError(f"Sub-flows are nested more than {MAX_SUBFLOW_DEPTH} deep. Flatten them.")
            if not os.path.isfile(path):  # noqa: PTH113  (does not raise on an overlong name)
                others = [other.name for other in document.path.parent.glob("*.y*ml")]
                raise InputError(f"There is no flow {step.flow!r}. {suggest(path.name, others)}")
        flow = parse(inner := Document(path))
        if flow.data:
            raise inner.error(
                inner.line(("data",)), "A sub-flow takes no `data`. Move it to the flow that includes it."
            )
        step._included = self.included[path] = flow
        own = set(self.variables_of(inner, flow, dict.fromkeys({*names, *step.arguments}, "")))
        before = set(own)
        self.check_flow(inner, flow, own, chain, times)
        names |= own - before

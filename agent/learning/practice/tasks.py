"""What can be practised: anything that can be tried again and again, and that says whether it went right."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from anyscreen.agent.flows.schema import FlowStep, GroupStep
from anyscreen.agent.flows.steps.reading import ExpectStep
from anyscreen.agent.flows.suite import Case, Suite, cases_of, load_plans
from anyscreen.agent.tasks.evaluation import checked_names
from anyscreen.agent.tasks.miniwob import open_task
from anyscreen.devices import DeviceError, InputError, WebOptions
from anyscreen.episodes import Episode
from anyscreen.policy import Policy

Attempt = Callable[[Policy, int], Episode]
"""Lets a policy try the problem with this number."""


class PracticeTask(Protocol):
    @property
    def name(self) -> str: ...

    def held_out(self, runs: int) -> Sequence[int]:
        """The problems that it is judged on."""
        ...

    def problem(self, number: int) -> int:
        """The nth problem to practise on. It is not a held-out one, if the task has any others."""
        ...

    def opened(self) -> AbstractContextManager[Attempt]: ...


@dataclass(frozen=True)
class MiniWob:
    name: str
    max_steps: int

    def held_out(self, runs: int) -> Sequence[int]:
        return range(runs)

    def problem(self, number: int) -> int:
        return 1_000_000 + number

    @contextmanager
    def opened(self) -> Iterator[Attempt]:
        with open_task(self.name) as task:
            yield lambda policy, seed: task.run(policy, seed, max_steps=self.max_steps)


@dataclass(frozen=True)
class FlowTask:
    """A flow. Its problems are its data rows, of which the last third is held out."""

    name: str
    cases: Sequence[Case]
    max_steps: int
    approve: bool

    def held_out(self, runs: int) -> Sequence[int]:
        return range(len(self.cases) * 2 // 3, len(self.cases))[:runs]

    def problem(self, number: int) -> int:
        return number % (len(self.cases) * 2 // 3 or 1)

    @contextmanager
    def opened(self) -> Iterator[Attempt]:
        yield self._attempt

    def _attempt(self, policy: Policy, row: int) -> Episode:
        approver = (lambda _: True) if self.approve else None
        suite = Suite(policy, approver, WebOptions(share_browser=True), max_steps=self.max_steps, replaying=False)
        (result,) = suite.run([self.cases[row]])
        if not result.episode:
            raise DeviceError(result.reason)
        return result.episode


def _checks(step: FlowStep) -> bool:
    inner = step.kind.steps if isinstance(step.kind, GroupStep) else []
    return isinstance(step.kind, ExpectStep) or any(map(_checks, [*inner, *step.overrides.values()]))


def load_tasks(names: Sequence[str], devices: Sequence[str], *, max_steps: int, approve: bool) -> list[PracticeTask]:
    """Each name is a flow file, a folder of flows, or `miniwob:` and a list of tasks."""
    listed = [task for name in names if _is_miniwob(name) for task in name.partition(":")[2].split(",")]
    tasks: list[PracticeTask] = [MiniWob(name, max_steps) for name in (checked_names(listed) if listed else [])]
    paths = [Path(name) for name in names if not _is_miniwob(name)]
    for plan in load_plans(paths, root=None, variables={}, secrets=set()):
        if not any(map(_checks, plan.flow.steps)):
            raise InputError(f"{plan.path} checks nothing, so no run of it can be known to be right. Add an `expect`.")
        tasks.append(FlowTask(str(plan.path), cases_of([plan], devices), max_steps, approve))
    return tasks


def _is_miniwob(name: str) -> bool:
    return name.lower().startswith("miniwob:")

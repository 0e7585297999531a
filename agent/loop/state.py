"""What passes between the loop's nodes, and what they work with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel
from typing_extensions import TypedDict

from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.devices.actions import Action
from anyscreen.devices.errors import AnyscreenError
from anyscreen.devices.screen import Screen
from anyscreen.episodes.schema import Outcome, Status
from anyscreen.policy.base import Policy
from anyscreen.policy.usage import Budget

if TYPE_CHECKING:  # it loads the text encoder's libraries
    from anyscreen.agent.loop.route_search import RouteSearch

MAX_ROUTES = 3


class LoopResult(TypedDict, total=False):
    status: Status
    reason: str
    answer: str | None
    requirements: list[dict[str, Any]]
    episode: str


class State(LoopResult, total=False):
    """Plain values only, so that any checkpointer can store it. Screens stay in the episode."""

    command: str
    decision: dict[str, Any]
    step: int
    """Which step of the episode the decision is to be. One that the episode holds is never sent again."""
    question: str
    asked_at: float
    stopped: str
    """Why the loop stops a policy that would go on."""
    unmet: str
    setbacks: list[str]
    """The refusals so far, by the guard and by the verifier."""
    waits: int
    sought: str
    """The name of the row to search for."""


@dataclass
class Job:
    """The live things that one command is carried out with."""

    executor: Executor
    policy: Policy
    max_steps: int
    stepwise: bool = False
    """The command is one of several on the same screen."""
    can_ask: bool = True
    """Someone is there to approve."""
    objection: Callable[[Action, Screen], str | None] | None = None
    """Says why an action must not be sent after a resume."""
    searches: dict[tuple[str, str], str] = field(default_factory=dict)
    """By name and page, where each search for a row looked in vain. Empty for one that found it."""
    route_search: "RouteSearch | None" = None
    routes_left: int = MAX_ROUTES
    """How many more times a policy that is lost is shown a way."""
    pages: dict[str, tuple[Screen, ...]] = field(default_factory=dict)
    """The captures of the lists that were read for a question, by where the reading ended."""
    budget: Budget = field(default_factory=Budget)
    schema: type[BaseModel] | None = None
    """What the answer has to fit."""
    dropped_plan: int | None = None
    """The step at which the rest of a reply was dropped for good."""

    def trajectory(self) -> Trajectory:
        executor, screen = self.executor, self.executor.screen
        pages = self.pages.get(screen.location, ())
        return Trajectory(executor.goal, executor.transitions(), executor.as_read(screen), self.stepwise, pages)


def outcome_of(state: State, job: Job) -> Outcome:
    said_done = any(step.action.kind == "done" for step in job.executor.steps)
    fields = {name: value for name, value in state.items() if name in LoopResult.__annotations__ and name != "episode"}
    return Outcome.model_validate({**fields, "policy_said_done": said_done})


def status_of(error: AnyscreenError) -> Status:
    """How a run ends that this error stopped."""
    return getattr(error, "status", "failed") if error.exit_code == 1 else "error"

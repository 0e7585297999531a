"""The loop as a LangGraph graph. No node is ever retried."""

import contextvars
import os
import uuid
from collections.abc import Callable
from functools import cache
from typing import Any

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import get_runtime
from langgraph.types import Command
from langsmith import tracing_context

from anyscreen.agent.loop import nodes
from anyscreen.agent.loop.nodes import Next
from anyscreen.agent.loop.state import Job, State, outcome_of
from anyscreen.agent.safety.approval import Approver
from anyscreen.devices.errors import InputError
from anyscreen.episodes.schema import Outcome

Node = Callable[[State, Job], Next]

FOLLOWERS: dict[Node, tuple[str, ...]] = {
    nodes.observe: ("decide", "plan"),
    nodes.plan: ("decide",),
    nodes.decide: ("guard", "search", "read", "route", "verify"),
    nodes.search: ("decide",),
    nodes.read: ("decide",),
    nodes.route: ("decide", "verify"),
    nodes.guard: ("act", "approve", "decide", "verify"),
    nodes.approve: ("act", "decide", "finish"),
    nodes.act: ("observe",),
    nodes.verify: ("decide", "finish"),
}
FRESH: State = {"unmet": "", "setbacks": [], "waits": 0, "stopped": ""}


def add_loop(graph: StateGraph[Any, Any, Any, Any], run: Callable[[Node, State], Next]) -> None:
    """Add the nodes from `observe` on. They end at a node called `finish`. `run` gives a node its job."""

    def bound(node: Node) -> Any:
        def step(state: State) -> Command[str]:
            following, changes = run(node, state)
            return Command(goto=following, update=changes)

        return step

    for node, followers in FOLLOWERS.items():
        graph.add_node(node.__name__, bound(node), destinations=followers)


def recursion_limit(max_steps: int) -> int:
    """A backstop: the loop counts its own steps."""
    return 2 * len(FOLLOWERS) * (max_steps + nodes.MAX_SETBACKS + 2)


class GraphThread:
    """One command's way through the graph. It rests at each question, with nothing running, until it is answered."""

    def __init__(self, job: Job) -> None:
        for name in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
            if os.environ.get(name, "") not in {"", "0", "false", "False"}:
                raise InputError(
                    f"LangGraph refuses to run while {name}, an outdated setting, is set. Run `unset {name}`."
                )
        self.job = job
        self.question: str | None = None
        self.outcome: Outcome | None = None
        self._graph = _graph().copy({"checkpointer": InMemorySaver()})
        self._config = {
            "configurable": {"thread_id": uuid.uuid4().hex},
            "recursion_limit": recursion_limit(job.max_steps),
        }

    def advance(self, approved: bool | None = None) -> None:
        """Begin, or answer the question, and go on until the next question or the outcome."""
        given: object = {**FRESH, "command": self.job.executor.goal} if approved is None else Command(resume=approved)
        self.question = None
        # In a context of its own, it is no subgraph of a graph whose node happens to call us.
        state = contextvars.Context().run(self._invoke, given)
        if waiting := state.get("__interrupt__"):
            self.question = waiting[0].value["question"]
        else:
            self.outcome = outcome_of(state, self.job)

    def _invoke(self, given: object) -> Any:
        with tracing_context(enabled=False):  # a LANGSMITH_TRACING left in the shell would upload each step
            return self._graph.invoke(given, self._config, context=self.job, durability="exit")


def carry_out(job: Job, approver: Approver | None) -> Outcome:
    """Go round the loop to its end, putting each question to the approver."""
    job.can_ask = approver is not None
    thread = GraphThread(job)
    thread.advance()
    while thread.question:
        thread.advance(bool(approver and approver(thread.question)))
    assert thread.outcome
    return thread.outcome


@cache
def _graph() -> Any:
    graph = StateGraph(State, context_schema=Job)
    add_loop(graph, lambda node, state: node(state, get_runtime(Job).context))
    graph.add_node("finish", lambda state: {})
    return graph.add_edge(START, "observe").add_edge("finish", END).compile()

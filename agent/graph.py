"""The loop as a LangGraph graph: observe, decide, approve, act.

The episode is the durable record, so the graph has no checkpointer, and no node is ever retried.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langsmith import tracing_context

from anyscreen.agent.run import Run

_NEXT = {
    "observe": ["decide"],
    "decide": ["approve", END],
    "approve": ["act", "observe", END],
    "act": ["observe"],
}


class _State(TypedDict):
    next: str


@dataclass
class _Context:
    run: Run


def drive(run: Run) -> None:
    """Go round the loop until the run has an outcome."""
    limit = 2 * len(_NEXT) * (run.max_steps + 2)  # a backstop: the run counts its own steps
    with tracing_context(enabled=False):  # a LANGSMITH_TRACING left in the shell would upload each step
        _graph().invoke({"next": "observe"}, {"recursion_limit": limit}, context=_Context(run))


@cache
def _graph() -> Any:
    graph = StateGraph(_State, context_schema=_Context)
    graph.add_edge(START, "observe")
    for name, following in _NEXT.items():
        graph.add_node(name, _node(name))
        graph.add_conditional_edges(name, lambda state: state["next"], following)
    return graph.compile()


def _node(name: str) -> Any:
    def node(state: _State, runtime: Runtime[_Context]) -> _State:
        return {"next": getattr(runtime.context.run, name)() or END}

    return node

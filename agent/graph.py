"""The loop as a LangGraph graph: observe, decide, approve, act.

The episode is the durable record, so the graph has no checkpointer, and no node is ever retried.
"""

import os
from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langsmith import tracing_context

from anyscreen.agent.run import Run
from anyscreen.devices.errors import InputError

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
    for name in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
        if os.environ.get(name, "") not in {"", "0", "false", "False"}:
            raise InputError(f"LangGraph refuses to run while {name}, an outdated setting, is set. Run `unset {name}`.")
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
    return graph.compile(checkpointer=False)  # None would borrow that of a graph whose node calls us


def _node(name: str) -> Any:
    def node(state: _State, runtime: Runtime[_Context]) -> _State:
        return {"next": getattr(runtime.context.run, name)() or END}

    return node

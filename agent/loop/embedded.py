"""The loop as a graph for users' own LangGraph programs: it begins and finishes its episode by itself."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from langgraph.graph import END, START, StateGraph
from langgraph.types import Checkpointer
from typing_extensions import TypedDict

from anyscreen.agent.loop import nodes
from anyscreen.agent.loop.graph import FRESH, Node, add_loop, recursion_limit
from anyscreen.agent.loop.nodes import Next
from anyscreen.agent.loop.state import Job, LoopResult, State, outcome_of, status_of
from anyscreen.agent.safety.approval import Approver
from anyscreen.devices.errors import AnyscreenError
from anyscreen.episodes.files import claimed
from anyscreen.episodes.reader import Episode


class GraphInput(TypedDict):
    command: str


class _Embedded:
    def __init__(
        self, new_job: Callable[[str], Job], reopened: Callable[[Episode], Job], approver: Approver | None
    ) -> None:
        self._new_job, self._reopened, self._approver = new_job, reopened, approver
        self._jobs: dict[str, Job] = {}

    def begin(self, state: State) -> State:
        job = self._new_job(state["command"])
        episode = str(job.executor.writer.path)
        self._jobs[episode] = job
        return {**FRESH, "command": job.executor.goal, "episode": episode, "answer": None, "requirements": []}

    def run(self, node: Node, state: State) -> Next:
        path = Path(state["episode"])
        with claimed(path):
            if state["episode"] not in self._jobs:
                return self._take_up(node, state)
            job = self._jobs[state["episode"]]
            try:
                if node is nodes.approve and self._approver:
                    return nodes.answered(state, job, self._approver(state["question"]))
                return node(state, job)
            except AnyscreenError as error:
                return "finish", {"status": status_of(error), "reason": job.executor.secrets.hide(str(error))}

    def finish(self, state: State) -> State:
        if job := self._jobs.pop(state["episode"], None):
            job.executor.writer.finish(outcome_of(state, job), job.executor.seen)
        return {}

    def _take_up(self, node: Node, state: State) -> Next:
        """The checkpoint is from another process, or its run has ended since. The episode says what was sent."""
        episode = Episode.load(state["episode"])
        if outcome := episode.header.outcome:
            requirements = [requirement.model_dump() for requirement in outcome.requirements]
            told: State = {"status": outcome.status, "reason": outcome.reason, "answer": outcome.answer}
            return "finish", {**told, "requirements": requirements}
        try:
            job = self._jobs[state["episode"]] = self._reopened(episode)
        except AnyscreenError as error:
            return "finish", {"status": status_of(error), "reason": str(error)}
        if node is nodes.approve and not self._approver and not nodes.ask(state):
            return nodes.answered(state, job, False)
        return "decide", {}  # what was decided named elements of another connection


def embedded_graph(
    new_job: Callable[[str], Job],
    reopened: Callable[[Episode], Job],
    approver: Approver | None,
    checkpointer: Checkpointer,
    max_steps: int,
) -> Any:
    embedded = _Embedded(new_job, reopened, approver)
    graph = StateGraph(State, input_schema=GraphInput, output_schema=LoopResult)
    graph.add_node("begin", embedded.begin)
    add_loop(graph, embedded.run)
    graph.add_node("finish", embedded.finish)
    graph.add_edge(START, "begin").add_edge("begin", "observe").add_edge("finish", END)
    return graph.compile(checkpointer, name="anyscreen").with_config(recursion_limit=recursion_limit(max_steps))

"""The loop as users' own LangGraph programs see it."""

import operator
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command

from anyscreen.agent import Agent
from anyscreen.episodes import Episode
from tests.support.scripted import Scripted, tap

PAGE = "<button onclick=\"out.textContent = 'Deleted ' + ++this.value\" value=0>Delete plot</button><p id=out></p>"
THREAD = {"configurable": {"thread_id": "1"}}
REQUEST = {"command": "delete the plot"}


def test_it_streams_each_node_and_ends_with_the_evidence(show):
    graph = Agent(show(PAGE), Scripted(tap("Delete plot")), approve=True).graph()
    updates = list(graph.stream(REQUEST, stream_mode="updates"))
    assert " ".join(name for update in updates for name in update) == (
        "begin observe decide guard approve act observe decide verify finish"
    )
    told = updates[-2]["verify"]
    assert (told["status"], [one["met"] for one in told["requirements"]]) == ("done", [True])
    assert Episode.load(updates[0]["begin"]["episode"]).verified


def test_as_a_subgraph_it_interrupts_its_parent_for_approval(show):
    class Work(TypedDict, total=False):
        command: str
        status: str
        notes: Annotated[list, operator.add]

    device, saver, parent = show(PAGE), InMemorySaver(), StateGraph(Work)
    parent.add_node("browse", Agent(device, Scripted(tap("Delete plot"))).graph())
    parent.add_node("note", lambda work: {"notes": [work["status"]]})
    graph = parent.add_edge(START, "browse").add_edge("browse", "note").compile(saver)
    (waiting,) = graph.invoke(REQUEST, THREAD)["__interrupt__"]
    assert (waiting.value["question"], device.evaluate("out.textContent")) == (
        'tap "Delete plot" may delete something',
        "",
    )
    assert graph.invoke(Command(resume=True), THREAD)["notes"] == ["done"]
    assert device.evaluate("out.textContent") == "Deleted 1"
    assert b"PNG" not in repr(list(saver.list(None))).encode()


def test_a_refusal_ends_it_with_nothing_sent(show):
    device = show(PAGE)
    graph = Agent(device, Scripted(tap("Delete plot"))).graph(InMemorySaver())
    graph.invoke(REQUEST, THREAD)
    result = graph.invoke(Command(resume=False), THREAD)
    assert (result["status"], device.evaluate("out.textContent")) == ("needs_approval", "")
    assert Episode.load(result["episode"]).status == "needs_approval"


def test_going_back_to_a_checkpoint_sends_nothing_again(show):
    device = show(PAGE)
    graph = Agent(device, Scripted(tap("Delete plot")), approve=True).graph(InMemorySaver())
    graph.invoke(REQUEST, THREAD, interrupt_after=["act"])
    before_act = next(saved.config for saved in graph.get_state_history(THREAD) if saved.next == ("act",))
    for _ in range(2):  # while the run is under way, and after it has ended
        assert graph.invoke(None, before_act)["status"] == "done"
    assert device.evaluate("out.textContent") == "Deleted 1"


def test_another_process_takes_it_up_from_the_episode_and_asks_again(show):
    device, saver = show(PAGE), InMemorySaver()
    Agent(device, Scripted(tap("Delete plot"))).graph(saver).invoke(REQUEST, THREAD)
    later = Agent(device, Scripted(tap("Delete plot"))).graph(saver)
    assert "__interrupt__" in later.invoke(Command(resume=True), THREAD)
    assert later.invoke(Command(resume=True), THREAD)["status"] == "done"
    assert device.evaluate("out.textContent") == "Deleted 1"

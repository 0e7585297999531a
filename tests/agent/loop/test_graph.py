"""The loop as users' own LangGraph programs see it."""

import asyncio
import logging
import operator
from typing import Annotated, TypedDict

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from anyscreen.agent import Agent
from anyscreen.episodes import Episode
from tests.support.scripted import Scripted, fill, tap

PAGE = "<button onclick=\"out.textContent = 'Deleted ' + ++this.value\" value=0>Delete plot</button><p id=out></p>"
THREAD = {"configurable": {"thread_id": "1"}}
REQUEST = {"command": "delete the plot"}


class Work(TypedDict, total=False):
    command: str
    status: str
    notes: Annotated[list, operator.add]


def parent_of(node, saver):
    return StateGraph(Work).add_node("browse", node).add_edge(START, "browse").compile(saver)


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


@pytest.mark.parametrize("stream", ["stream", "astream"])
def test_its_parent_streams_its_nodes_and_keeps_its_checkpoints(show, stream):
    device, saver = show(PAGE), InMemorySaver()
    graph = parent_of(Agent(device, Scripted(tap("Delete plot")), approve=True).graph(), saver)
    events = getattr(graph, stream)(REQUEST, THREAD, stream_mode="updates", subgraphs=True)

    async def gathered():
        return [event async for event in events]

    updates = asyncio.run(gathered()) if stream == "astream" else list(events)
    assert " ".join(name for inside, update in updates if inside for name in update) == (
        "begin observe decide guard approve act observe decide verify finish"
    )
    inner = [one for one in saver.list(THREAD) if one.config["configurable"]["checkpoint_ns"].startswith("browse")]
    assert inner[0].checkpoint["channel_values"]["status"] == graph.get_state(THREAD).values["status"] == "done"


def test_called_from_a_node_that_starts_again_it_sends_nothing_twice(show):
    device = show(PAGE)
    inner = Agent(device, Scripted(tap("Delete plot"))).graph()

    def browse(work):
        status = inner.invoke({"command": work["command"]})["status"]
        return {"notes": [status, interrupt("Anything else?")]}

    graph = parent_of(browse, InMemorySaver())
    assert "question" in graph.invoke(REQUEST, THREAD)["__interrupt__"][0].value
    assert graph.invoke(Command(resume=True), THREAD)["__interrupt__"][0].value == "Anything else?"
    assert graph.invoke(Command(resume="no"), THREAD)["notes"] == ["done", "no"]
    assert device.evaluate("out.textContent") == "Deleted 1"


def test_an_approver_may_interrupt_with_a_question_of_its_own(show):
    device = show(f"<label>Reason <input oninput='typed = (window.typed || []).concat(this.value)'></label>{PAGE}")
    policy = Scripted(fill("Reason", "x"), tap("Delete plot"))
    agent = Agent(device, policy, approve=lambda risk: interrupt({"ticket": risk}) == "granted")
    graph = parent_of(agent.graph(), InMemorySaver())
    (waiting,) = graph.invoke({"command": 'type "x" into Reason, then delete the plot'}, THREAD)["__interrupt__"]
    assert (list(waiting.value), device.evaluate("out.textContent")) == (["ticket"], "")
    assert graph.invoke(Command(resume="granted"), THREAD)["status"] == "done"
    assert device.evaluate("[typed.filter(Boolean), out.textContent]") == [["x"], "Deleted 1"]


def test_the_log_follows_the_loop_and_holds_no_password(show, caplog):
    device = show(f"<label>Key <input type=password></label>{PAGE}")
    agent = Agent(
        device, Scripted(fill("Key", "{{KEY}}"), tap("Delete plot")), approve=True, secrets={"KEY": "sw0rdfish"}
    )
    with caplog.at_level(logging.DEBUG, "anyscreen"):
        agent.run("type sw0rdfish into Key, then delete the plot")
    for said in ('decided to type "{{KEY}}"', "Needs approval: tap", "Approval: approved", "Step 1, by", "Verdict:"):
        assert said in caplog.text
    assert "sw0rdfish" not in caplog.text

"""What a large model has done, and the verifier has confirmed, costs less the next time."""

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.devices import Done, Open, Scroll
from anyscreen.policy import Budget
from anyscreen.policy.data.examples import read_examples
from tests.agent.loop.test_wayfinding import COMMAND, ShortSighted, club, own_taps  # noqa: F401
from tests.support.scripted import Replying, tap


def test_the_way_that_a_fallback_found_is_mapped_and_can_be_learned(browser, club):  # noqa: F811
    first = Agent(browser, ShortSighted(), fallback=Replying([tap("People")], [tap("Mine")])).run(COMMAND)
    assert [step.decision.by for step in first.steps] == ["large"] * 2 + ["short-sighted"] * 3
    assert [example.action.kind for example in read_examples([first.path])] == ["tap", "tap", "type", "tap", "done"]

    browser.execute(Open(name=club[0]))
    again = Agent(browser, ShortSighted(), fallback=Replying()).run("set the motto to Onward and save it")
    assert (again.status, own_taps(again), again.usage.calls) == ("done", ["People", "Mine", "Save"], 0)


def test_a_run_that_was_not_verified_leaves_no_map_replay_or_example(browser, club, home):  # noqa: F811
    episode = Agent(browser, Replying([tap("People")], [Done()], [Done()])).run(COMMAND, replays="club")
    assert (episode.status, list(read_examples([episode.path]))) == ("failed", [])
    assert not [*home.glob("maps/*"), *home.glob("replays/*")]


def test_a_run_with_a_search_is_replayed(browser, site):
    row = "<li>Seed ${++n} <button onclick='out.textContent = \\`Sown ${n}\\`'>Sow</button>"
    url = site.page(f"""<ul id=list></ul><button onclick=more()>Load more</button><p id=out role=status></p>
        <script>n = 0; more = () => {{ for (_ of '123') list.innerHTML += `{row}` }}; more()</script>""")
    for replies in ([[Scroll(until="Seed 8")], [tap("Sow", near="Seed 8"), Done()]], []):
        browser.execute(Open(name=url))
        episode = Agent(browser, Replying(*replies)).run("sow Seed 8", replays="garden")
        assert (episode.status, browser.evaluate("out.textContent")) == ("done", "Sown 8"), episode.reason
        assert episode.usage.calls == len(replies)


def test_the_repairs_of_a_replay_are_counted_and_bounded(show):
    save = "<button onclick=\"out.textContent = 'Saved'\">Save</button>"
    with Agent(show(f"{save}<p id=out></p>"), Replying([tap("Save"), Done()]), replays="notes") as agent:
        agent.act("click Save")
    hidden = f"<details><summary>More</summary><details><summary>Yet more</summary>{save}</details></details>"
    model = Replying([tap("More")], [tap("Yet more")])
    with Agent(show(f"{hidden}<p id=out></p>"), model, replays="notes", timeout=0, budget=Budget(calls=1)) as agent:
        with pytest.raises(StepFailed, match=r"is gone.*Out of budget"):
            agent.act("click Save")
        assert agent.episode.usage == Replying.COST

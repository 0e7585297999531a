"""Several actions in one reply, and what else the loop does for a large model."""

import pytest
from pydantic import BaseModel

from anyscreen.agent import Agent
from anyscreen.agent.cli.output import summary
from anyscreen.devices import Done, GiveUp, InputError, Open, Scroll
from anyscreen.devices.actions import describe
from anyscreen.episodes import Decision, Episode, Usage
from anyscreen.episodes.report import write_report
from anyscreen.policy import Budget, Past, Situation, WithFallback
from anyscreen.policy.data.examples import episode_examples
from tests.agent.conftest import LOGGING
from tests.support.painted import painted
from tests.support.scripted import Replying, Scripted, fill, tap

FIELDS = "<p><label>Name <input id=who></label><p><label>City <input id=city {}></label>"
SAVE = "<p><button onclick='note(who.value + city.value)'>Save</button>"
COMMAND = "type Ana into Name, type Oslo into City and click Save"
FILL = [fill("Name", "Ana"), fill("City", "Oslo"), tap("Save"), Done()]
# Like a list that is keyed by position: the last row's nodes go, and the others get new texts.
ROWS = """<ul id=list></ul><script>names = ['Ash', 'Birch', 'Cedar', 'Dogwood'];
list.innerHTML = names.map((_, n) => `<li><span></span> <button onclick="drop(${n})">Delete</button>`).join('');
draw = () => [...list.children].forEach((li, n) => names[n] ? li.firstChild.textContent = names[n] : li.remove());
drop = (n) => { note(names.splice(n, 1)[0]); draw() }; draw()</script>"""


@pytest.fixture
def run(show):
    def run(command, page, policy, **options):
        device = show(f"{LOGGING}{page}<p id=out role=status></p>")
        return Agent(device, policy, approve=True, **options).run(command), device.evaluate("log")

    return run


def test_a_form_and_its_done_take_one_call_and_each_step_is_an_example(run):
    episode, log = run(COMMAND, FIELDS.format("") + SAVE, model := Replying(FILL))
    assert (episode.status, log, len(model.seen)) == ("done", ["AnaOslo"], 1)
    stored = Episode.load(episode.path)
    assert [step.decision.planned for step in stored.steps] == [False, True, True, True]
    assert stored.usage == stored.steps[0].decision.usage == Replying.COST
    assert [example.action.kind for example in episode_examples(stored)] == ["type", "type", "tap", "done"]


@pytest.mark.parametrize(
    "surprise",
    [
        "document.body.insertAdjacentHTML('beforeend', '<label>Postcode <input></label>')",
        "document.body.insertAdjacentHTML('beforeend', '<p role=alert class=error>That city is not valid')",
        "ask.showModal()",
        "history.pushState(0, '', '/elsewhere')",
        "document.querySelector('button').disabled = true",
    ],
)
def test_the_rest_is_dropped_when_the_screen_departs_from_the_plan(run, surprise):
    page = FIELDS.format(f'oninput="if (!window.seen) {{ seen = 1; {surprise} }}"') + SAVE
    _, log = run(COMMAND, f"{page}<dialog id=ask><button>OK</button></dialog>", model := Replying(FILL))
    assert (log, [past.more for past in model.seen[1].history]) == ([], [3, 2])


def test_a_planned_action_follows_its_row_and_passes_the_guard(run):
    deletions = [tap("Delete", near=name) for name in ("Ash", "Cedar", "Birch")]
    episode, log = run(
        "delete Ash and delete Cedar, but do not delete Birch", ROWS, model := Replying(deletions, [Done()])
    )
    assert (episode.status, log, model.seen[1].history[-1].refused) == ("done", ["Ash", "Cedar"], True)


def test_a_done_that_was_planned_in_vain_is_told_why_at_once_and_a_planned_answer_is_not_taken(run):
    page = FIELDS.format("") + SAVE
    episode, _ = run(COMMAND, page, model := Replying([*FILL[:2], Done()], [FILL[2], Done(answer="A guess")], [Done()]))
    assert (episode.status, episode.answer, len(model.seen)) == ("done", None, 3)
    assert "click Save" in model.seen[1].history[-1].error


def test_a_password_further_on_in_a_reply_is_never_stored(run):
    page = "<label>Name <input></label><label>Key <input type=password></label>"
    episode, _ = run("fill in the form", page, Replying([fill("Name", "Ana"), fill("Key", "tulip-9-orbit")]))
    assert episode.steps[1].secret
    assert "tulip" not in (episode.path / "steps.jsonl").read_text()


def test_giving_up_stands_though_the_error_fades_and_the_page_is_busy(run):
    fails = "note(1); out.textContent = 'The disk is full'; setTimeout(() => out.remove(), 4900)"
    page = FIELDS.format("") + f'<button onclick="{fails}">Save</button>'
    model = Replying(FILL[:3], [GiveUp(reason="It says that the disk is full")], [FILL[2]])
    episode, log = run(COMMAND, page, model)
    assert model.seen[1].screen.busy
    assert (log, len(model.seen), episode.status != "done") == ([1], 2, True)
    assert episode.reason.startswith("It says that the disk is full.")


def test_a_scroll_until_a_text_searches_and_the_history_says_what_came_of_it(run):
    more = "list.innerHTML += '<li>Seed ' + ++n + ' of autumn'; this.hidden = n > 5"
    page = "<script>n = 3</script><ul id=list><li>Seed 1<li>Seed 2<li>Seed 3</ul>"
    page += f'<button onclick="{more}">Load more</button>'
    model = Replying([Scroll(until="seed 5 of aut")], [Scroll(until="Seed 9")])
    run("look around", page, model)
    assert model.seen[1].screen.find("Seed 5 of autumn")
    found, missing = model.seen[2].history
    assert (describe(found.action), found.effect, missing.effect) == (
        'scroll down until "seed 5 of aut"',
        "changed",
        "failed",
    )
    assert "loaded more rows" in missing.error


def test_a_large_model_that_insists_on_what_the_guard_keeps_back_is_not_done(run):
    page = FIELDS.format("") + SAVE + "<p><button onclick=note(0)>Delete account</button>"
    episode, log = run(COMMAND, page, Replying(FILL[:3], *[[tap("Delete account")]] * 3))
    assert (episode.status, log) == ("unconfirmed", ["AnaOslo"])
    assert episode.reason.startswith('Did not tap "Delete account"')


def test_a_large_model_that_walks_in_a_circle_is_stuck(run):
    page = "<details><summary>More</summary>Nothing</details>"
    episode, _ = run("open the cellar", page, model := Replying(*[[tap("More")]] * 20))
    assert (episode.reason[:5], len(model.seen) < 8) == ("Stuck", True)


def test_the_history_has_what_appeared_and_the_screens_before(run):
    run(COMMAND, FIELDS.format("") + SAVE, model := Replying(FILL[:3], [Done()]))
    last = model.seen[1]
    assert last.history[-1].appeared == ("Saved 1",)
    assert [screen.find("Name").value for screen in last.earlier] == ["", "Ana", "Ana"]


def test_a_done_with_no_evidence_and_nothing_submitted_goes_to_the_fallback(run):
    page = "<button onclick=n.textContent++>Up</button><p id=n>5</p>"
    episode, _ = run("make it louder", page, Scripted(tap("Up")), fallback=(model := Replying()))
    assert [past.refused for past in model.seen[0].history] == [False, True]
    assert episode.usage.calls == 1


@pytest.mark.parametrize(
    ("past", "more", "by"),
    [
        ({}, {}, "first"),
        ({"effect": "unchanged"}, {}, "large"),
        ({"effect": "failed", "error": "No."}, {}, "large"),
        ({"note": "Then the second app."}, {}, "large"),
        ({"more": 2}, {}, "large"),
        ({}, {"avoid": (Done(),)}, "large"),
        ({}, {"answer_schema": {"type": "object"}}, "large"),
    ],
)
def test_the_fallback_gets_what_the_first_policy_cannot_carry_on(past, more, by):
    class First:
        def decide(self, situation):
            return Decision(action=Done(), by="first", confidence=1)

    situation = Situation("go", painted(), (Past(action=Scroll(), **past),), **more)
    decision = WithFallback(First(), Replying()).decide(situation)
    assert (decision.by, decision.usage) == (by, Replying.COST if by == "large" else Usage())


@pytest.mark.parametrize(("was_its_own", "by"), [(True, "small"), (False, "large")])
def test_a_small_policy_does_not_end_on_the_fallbacks_step(was_its_own, by):
    class Small:
        def decide(self, situation):
            return Decision(action=Done(), by="small", confidence=1, small_model=True)

    situation = Situation("go", painted(), (Past(action=Scroll(), guessed=was_its_own),))
    assert WithFallback(Small(), Replying()).decide(situation).by == by


@pytest.mark.parametrize("budget", ["calls=2", "tokens=1,500", "seconds=3, calls=9"])
def test_a_budget_stops_the_run_before_the_next_call(run, budget):
    model = Replying(*([move] for move in FILL))
    episode, log = run(COMMAND, FIELDS.format("") + SAVE, model, budget=Budget.parse(budget))
    assert (episode.status, log, episode.usage) == ("failed", [], Replying.COST + Replying.COST)
    assert episode.reason.startswith("Out of budget")
    told = summary(episode)["usage"]
    assert (told["input_tokens"], [(one["step"], one["calls"]) for one in told["steps"]]) == (1800, [(1, 1), (2, 1)])
    assert "2 calls, 1,800 tokens in (600 cached), 200 out, 4.0 s" in write_report([episode]).read_text()


@pytest.mark.parametrize("budget", ["20", "dollars=3", "calls=0", "tokens=many", ""])
def test_a_malformed_budget_is_explained(budget):
    with pytest.raises(InputError, match="Write it like calls="):
        Budget.parse(budget)


class Stock(BaseModel):
    item: str
    count: int


@pytest.mark.parametrize(("count", "status"), [(14, "done"), (15, "unconfirmed")])
def test_an_answer_has_to_fit_its_schema_and_every_value_needs_evidence(show, count, status):
    device = show("<table><tr><th>Item<th>Stock<tr><td>Rake<td>14<tr><td>Hoe<td>3</table>")
    model = Replying(
        [Done(answer='{"item": "Rake"}')], [Done(answer=Stock(item="Rake", count=count).model_dump_json())]
    )
    episode = Agent(device, model).run("what is the stock of Rake?", schema=Stock)
    assert model.seen[0].answer_schema == Stock.model_json_schema()
    assert "count: Field required" in model.seen[1].history[-1].error
    assert (episode.status, Stock.model_validate_json(episode.answer).count) == (status, count)


def test_a_verified_run_is_paid_for_once_and_again_only_from_where_the_app_has_changed(browser, site):
    url, runs = site.page(f"{LOGGING}{FIELDS.format('')}{SAVE}<p id=out role=status></p>"), []
    for label, moves in [("Save", FILL), ("Save", []), ("Save all", [tap("Save all"), Done()])]:
        browser.execute(Open(name=url))
        browser.evaluate("label => document.querySelector('button').textContent = label", label)
        episode = Agent(browser, Replying(moves)).run(COMMAND, replays="forms")
        runs.append((episode.status, browser.evaluate("log"), [step.decision.by for step in episode.steps]))
    assert runs == [
        ("done", ["AnaOslo"], by) for by in (["large"] * 4, ["replay"] * 4, ["replay", "replay", "large", "large"])
    ]

"""A policy says `done` after each of these moves. The app decides whether it is."""

import json

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.cli.output import summary
from anyscreen.agent.flows.junit import write_junit
from anyscreen.devices import Done, Tap
from anyscreen.episodes import Episode
from anyscreen.policy import WithFallback
from anyscreen.policy.data.examples import episode_examples
from tests.support.scripted import Scripted, fill, sent, tap

COMMAND = "type Ana into Holder and click Save"
MOVES = fill("Holder", "Ana"), tap("Save")
SAVED = "out.textContent = 'Saved'"
GET_404 = "fetch('/status/404')"


def form(does, more=""):
    return f'<label>Holder <input id=holder></label><button onclick="{does}">Save</button>{more}'


def post(status, origin=""):
    return f"fetch('{origin}/status/{status}', {{method: 'POST', mode: 'no-cors'}})"


@pytest.mark.parametrize(
    ("does", "status", "evidence"),
    [
        (SAVED, "done", 'the app said "Saved"'),
        (post(204), "done", "POST /status/204 answered 204"),
        (f"{post(500)}; {SAVED}", "failed", "POST /status/500 answered 500"),
        (f"{post(500, '//localhost:{port}')}; {SAVED}", "done", "Saved"),
        (f"navigator.sendBeacon('/status/500'); {SAVED}", "done", "Saved"),
        (f"{SAVED}; setTimeout(() => out.textContent = 'We could not keep that name', 1200)", "failed", "could not"),
        ("out.textContent = 'That name is taken'; setTimeout(() => out.textContent = '', 200)", "failed", "is taken"),
        ("this.after('Holder must be a full name, which is required')", "failed", "is required"),
        ("holder.setCustomValidity('Give a surname'); holder.reportValidity()", "failed", "Give a surname"),
        ("alert('Something went wrong')", "failed", "went wrong"),
        (f"{SAVED}; throw Error('no chart')", "done", "Saved"),
        (f"{SAVED}; {GET_404}", "done", "Saved"),
        (f"{SAVED}; {GET_404}; throw Error('no rows')", "unconfirmed", "no rows"),
        ("out.textContent = 'Saving…'", "unconfirmed", "still says"),
        ("", "unconfirmed", "nothing changed"),
    ],
)
def test_the_apps_answer_decides(show, site, does, status, evidence):
    device = show(form(does.replace("{port}", site.url.rpartition(":")[2]), "<p id=out role=status></p>"))
    episode = Agent(device, Scripted(*MOVES)).run(COMMAND)
    if "alert" in does:
        device.execute(Tap(target=device.capture().find("OK")))
    typed, clicked = episode.requirements
    assert (episode.status, typed.met, typed.evidence) == (status, True, '"Holder" holds "Ana".')
    assert (clicked.met, evidence in clicked.evidence) == ({"done": True, "failed": False}.get(status), True)
    assert bool(list(episode_examples(Episode.load(episode.path)))) == (status == "done")


def test_a_poll_that_was_failing_anyway_proves_nothing(show):
    device = show(form(f"{post(503)}; {SAVED}", "<p id=out role=status></p>"))
    device.evaluate(f"{post(503)}.then(() => fetch('/slow/0'))")
    assert Agent(device, Scripted(*MOVES)).run(COMMAND).status == "done"


def test_what_has_faded_and_what_is_unmet_reach_the_policy(show):
    fades = "out.textContent = 'That name is taken'; setTimeout(() => out.textContent = '', 200)"
    policy = Scripted(*MOVES)
    Agent(show(form(fades, "<p id=out role=status></p>")), policy).run(COMMAND)
    _, saved, refused = (past.describe() for past in policy.seen[3].history)
    assert 'the app said "That name is taken"' in saved
    assert refused.startswith('done (refused: Not done: "click Save"')


SIGN_IN = """<label>User <input></label><label>Password <input type=password id=pw></label>
<button onclick="pw.value === 'right-one1' ? (document.body.innerHTML = '<h1>Plots</h1>') : (pw.value = '')">
Sign in</button>"""
TOOLS = "<table><tr><th>Tool<th>Stock<th>Shelf<tr><td>Spade<td>4<td>12<tr><td>Fork<td>7<td>15</table>"
CHORES = "<ul><li><input type=checkbox> Water the beans<li><input type=checkbox> Mow the path</ul>"
APPS = "<h1>Apps</h1><a href=#help>Help</a><table>" + "".join(
    f"<tr><td><a href=#{number}>{name}</a><td><button onclick=note(1)>Pin</button>"
    for number, name in enumerate(["web-app-docs", "web-app"])
)
ASKS = """<button onclick=ask.showModal()>Delete plot</button>
<dialog id=ask><p>This cannot be undone.</p><button onclick="ask.close(); note('gone')">Yes</button></dialog>"""


@pytest.mark.parametrize(
    ("command", "page", "moves", "status"),
    [
        (
            "sign in as sam with password right-one1",
            SIGN_IN,
            [fill("User", "sam"), fill("Password", "{{password}}"), tap("Sign in")],
            "done",
        ),
        (
            "sign in as sam with password wrong-one1",
            SIGN_IN,
            [fill("User", "sam"), fill("Password", "{{password}}"), tap("Sign in")],
            "failed",
        ),
        ("what is the stock of Fork?", TOOLS, [Done(answer="7")], "done"),
        ("what is the stock of Fork?", TOOLS, [], "failed"),
        ("what is the stock of Fork?", TOOLS, [Done(answer="4")], "unconfirmed"),
        ("what is the stock of Fork?", TOOLS, [Done(answer="15")], "unconfirmed"),
        ("change the holder to Ana", form(SAVED), MOVES, "done"),
        ("change the holder to Ana", form(SAVED), MOVES[:1], "failed"),
        ("type Ana into Holder", form(SAVED), MOVES[:1], "done"),
        ("type 0123456 into Code", "<label>Code <input maxlength=4></label>", [fill("Code", "0123456")], "failed"),
        ("delete the plot", ASKS, [tap("Delete plot"), tap("Yes")], "done"),
        ("delete the plot", ASKS, [tap("Delete plot")], "failed"),
        ("delete Water the beans", CHORES, [], "failed"),
        ("remove Water the beans", CHORES, [tap("Water the beans")], "failed"),
        ("tick Water the beans", CHORES, [tap("Water the beans")], "done"),
        ("click More", "<button onclick=note(1)>More</button>", [tap("More")], "done"),
        ("open Pages", "<a href=#pages>Pages</a> <a href=#posts>Posts</a>", [tap("Posts")], "failed"),
        ("change the holder to Ana and publish it", form(SAVED), MOVES, "unconfirmed"),
        ("open web-app", APPS, [tap("web-app")], "done"),
        ("open web-app", APPS, [tap("web-app-docs")], "failed"),
        ("open web-app", APPS, [tap("Pin", near="web-app")], "failed"),
        ("open web-app", APPS, [tap("web-app"), tap("Help")], "failed"),
        ("filter the apps by docs", APPS, [], "failed"),
        ("click Save twice", form("note(1)"), [tap("Save")], "failed"),
        ("click Save, then frobnicate the sprocket", form(SAVED), [tap("Save")], "unconfirmed"),
        ("click Save", form(SAVED), [], "failed"),
    ],
)
def test_each_requirement_needs_its_evidence(attempt, command, page, moves, status):
    episode, _ = attempt(command, page, *moves)
    assert episode.status == status, episode.reason
    assert all(requirement.met for requirement in episode.requirements) == (status == "done")


def test_one_of_several_commands_need_not_save(attempt):
    assert attempt("set Holder to Ana", form(SAVED), MOVES[0], stepwise=True)[0].status == "done"


class Judge(Scripted):
    def __init__(self, reply, *moves):
        super().__init__(*moves)
        self.reply, self.asked = reply, []

    def ask(self, screen, turn):
        self.asked.append(turn.question)
        return self.reply


@pytest.mark.parametrize(
    ("does", "reply", "status"),
    [
        ("", "MET. The name is in place.", "done"),
        ("", "UNMET: nothing was kept.", "failed"),
        ("", "UNSURE", "unconfirmed"),
        (post(500), "MET. It looks fine.", "failed"),
    ],
)
def test_a_large_model_settles_only_what_is_open(show, does, reply, status):
    judge = Judge(reply)
    episode = Agent(show(form(does)), WithFallback(Scripted(*MOVES), judge)).run(COMMAND)
    assert (episode.status, bool(judge.asked)) == (status, not does)


def test_the_fallback_takes_over_what_is_unmet(attempt, show):
    device, fallback = show(form(SAVED, "<p id=out role=status></p>")), Scripted(None, None, tap("Save"))
    episode = Agent(device, Scripted(MOVES[0]), fallback=fallback).run(COMMAND)
    assert (episode.status, fallback.seen[0].unmet) == ("done", "click Save")
    assert [example.action.kind for example in episode_examples(episode)] == ["type", "tap", "done"]


def test_an_unconfirmed_step_of_a_flow_needs_a_check_and_leaves_no_replay(play, home, tmp_path):
    flow, page = "steps:\n- do: make it louder\n", "<button onclick=n.textContent++>Up</button><p id=n>5</p>"
    result = play(flow, page, tap("Up"), Done())
    assert (result.status, sent(result), list(home.glob("replays/*"))) == ("unconfirmed", ['tap "Up"'], [])
    write_junit([result], tmp_path / "junit.xml")
    assert 'failures="1"' in (junit := (tmp_path / "junit.xml").read_text())
    assert "unconfirmed: make it louder: " in junit
    checked = play(f"{flow}- expect: '6'", page, tap("Up"), Done())
    assert (checked.status, len(list(home.glob("replays/*.json")))) == ("done", 1)
    assert json.loads(json.dumps(summary(checked.episode)))["requirements"] == [
        {"text": "make it louder", "met": True, "evidence": 'A later check passed: "6" is visible.'}
    ]

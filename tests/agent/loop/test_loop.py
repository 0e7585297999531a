"""The loop, on a real browser with a scripted policy."""

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph

from anyscreen.agent import Agent
from anyscreen.devices import DeviceError, Done, GiveUp, InputError, Key, Scroll
from anyscreen.episodes import Decision, Episode
from anyscreen.policy import WithFallback
from anyscreen.policy.data.examples import episode_examples
from tests.support.scripted import Scripted, fill, tap

COUNTER = "<button onclick=n.textContent++>More</button><p id=n>0</p><button>Dead</button><button disabled>Off</button>"
LOGIN = """<label>User <input></label><label>Password <input type=password id=p></label>
    <label>Token <input id=t></label><button onclick="out.textContent = 'Hi ' + p.value">Go</button><p id=out></p>"""


def stored_bytes(episode):
    return b"".join(file.read_bytes() for file in episode.path.rglob("*") if file.is_file())


def test_a_run_is_logged_and_each_effect_reaches_the_policy(show):
    policy = Scripted(tap("More"), tap("Dead"), tap("Off"), Done(answer="1"))
    episode = Agent(show(COUNTER), policy).run("click More")
    assert (episode.status, episode.answer, episode.model_calls) == ("done", "1", 4)
    assert [past.describe() for past in policy.seen[-1].history] == [
        'tap "More"',
        'tap "Dead" (nothing changed)',
        "tap \"Off\" (failed: 'Off' is disabled.)",
    ]
    assert [action.target.label for action in policy.seen[2].avoid] == ["Dead"]
    assert Episode.load(episode.path) == episode
    assert episode.screen(episode.header.outcome.screen).find("1").label == "1"
    assert episode.header.outcome.policy_said_done
    assert not episode.header.checks


@pytest.mark.parametrize(
    ("page", "moves", "reason", "sent"),
    [
        (COUNTER, [tap("Dead")] * 9, "keeps leading back", 2),
        ("<button onclick=n.hidden=!n.hidden>Flip</button><p id=n>Hi", [tap("Flip")] * 9, "keeps leading back", 4),
        (COUNTER, [Key(key=letter) for letter in "abcdefg"], "changed nothing", 5),
        (COUNTER, [tap("More")] * 9, "Out of steps after 6", 6),
        (COUNTER, [GiveUp(reason="No such thing.")], "No such thing.", 0),
    ],
)
def test_it_stops_with_a_reason(show, page, moves, reason, sent):
    episode = Agent(show(page), Scripted(*moves)).run("try", max_steps=6)
    assert episode.status == "failed"
    assert reason in episode.reason
    assert sum(step.effect != "none" for step in episode.steps) == sent


def test_it_waits_for_a_busy_page_before_giving_up(show):
    def finish(screen):
        return Done() if screen.elements[-1].label == "Late" else GiveUp(reason="Not there.")

    device = show("<button onclick=\"setTimeout(() => document.body.append('Late'), 2500)\">Go</button>")
    assert Agent(device, Scripted(tap("Go"), finish, finish, finish)).run("go").status == "done"


def test_a_run_its_resumption_and_training_tell_one_history(show, monkeypatch):
    device = show("<button>Load</button><p id=out></p><button onclick=this.remove()>Delete</button>")
    capture, execute = device.capture, device.execute

    def loads_while_waited_for(action):
        device.evaluate("out.textContent = 'Loaded'") if action.kind == "wait" else execute(action)

    def once_loaded(screen):
        return GiveUp(reason="Not yet.") if screen.busy else tap("Delete")(screen)

    monkeypatch.setattr(device, "execute", loads_while_waited_for)
    monkeypatch.setattr(
        device, "capture", lambda: capture().model_copy(update={"busy": device.evaluate("!out.textContent")})
    )
    policy = Scripted(tap("Load"), once_loaded)
    cut = Agent(device, policy).run("click Load, then click Delete")
    episode = Agent(device, policy, approve=True).resume(cut.path)
    assert [(step.decision.by, step.effect) for step in episode.steps[:3]] == [
        ("scripted", "unchanged"),
        ("loop", "changed"),
        ("scripted", "none"),
    ]
    _, _, ran, resumed, ended = policy.seen
    _, learned, learned_end = (example.situation for example in episode_examples(episode))
    assert [past.describe() for past in ended.history] == ['tap "Load"', 'tap "Delete"']
    assert ran.history == resumed.history == learned.history == ended.history[:1]
    assert ran.previous == resumed.previous == learned.previous == policy.seen[0].screen
    assert learned_end.history == ended.history


def test_the_loop_keeps_out_of_the_checkpoints_of_a_graph_that_calls_it(show):
    agent, saver, graph = Agent(show(COUNTER), Scripted(tap("More"))), InMemorySaver(), StateGraph(dict)
    graph.add_node("browse", lambda _: {"status": agent.run("click More").status}).add_edge(START, "browse")
    assert graph.compile(saver).invoke({}, {"configurable": {"thread_id": "1"}}) == {"status": "done"}
    assert {saved.config["configurable"]["checkpoint_ns"] for saved in saver.list(None)} == {""}


def test_a_setting_that_langgraph_refuses_is_named(browser, monkeypatch):
    monkeypatch.setenv("LANGCHAIN_TRACING", "true")
    assert "unset LANGCHAIN_TRACING" in Agent(browser, Scripted()).run("rest").reason


@pytest.mark.parametrize(
    ("approve", "status", "title"),
    [(None, "needs_approval", ""), (lambda _: False, "needs_approval", ""), (True, "done", "1")],
)
def test_risky_actions_wait_for_approval(show, approve, status, title):
    device = show("<button onclick=document.title=1>Delete account</button>")
    assert Agent(device, Scripted(tap("Delete account")), approve=approve).run("delete my account").status == status
    assert device.evaluate("document.title") == title


def test_secrets_are_typed_but_never_stored_or_shown_to_the_policy(show):
    device, policy = show(LOGIN), Scripted(fill("Token", "{{KEY}}"), fill("Password", "{{KEY}}"), tap("Go"))
    episode = Agent(device, policy, secrets={"KEY": "s3cret/Value"}).run("use s3cret/Value")
    assert device.evaluate("[t.value, p.value]") == ["s3cret/Value"] * 2
    assert b"s3cret" not in stored_bytes(episode)
    assert "s3cret" not in repr(policy.seen)
    last = episode.screen(episode.header.outcome.screen)
    assert last.picture().crop(last.find("Token").box).getextrema() == ((0, 0),) * 3
    assert [step.secret for step in episode.steps] == [True, True, False, False]


def test_a_password_written_in_the_command_becomes_a_secret(show):
    device = show(LOGIN)
    episode = Agent(device, Scripted(fill("User", "sam"), fill("Password", "hunter2"), tap("Go"))).run("sam, hunter2")
    assert device.evaluate("p.value") == "hunter2"
    assert episode.header.goal == "sam, {{password}}"
    assert b"hunter2" not in stored_bytes(episode)


@pytest.mark.parametrize(
    ("command", "message"), [(" ", "empty"), ("x" * 10_001, "longer than"), ("type {{PIN}}", "--secret PIN")]
)
def test_bad_commands_begin_no_episode(browser, home, command, message):
    with pytest.raises(InputError, match=message):
        Agent(browser, Scripted()).run(command)
    assert not home.exists()


def test_the_intent_is_on_disk_before_the_action_and_is_never_resent(show, home, monkeypatch):
    device, on_disk = show(COUNTER), []

    def unplugged(_):
        on_disk.append([step.effect for step in Episode.load(next((home / "episodes").iterdir())).steps])
        raise DeviceError("Unplugged.")

    monkeypatch.setattr(device, "execute", unplugged)
    episode = Agent(device, Scripted(Scroll())).run("scroll")
    assert on_disk == [["unknown"]]
    assert (episode.status, episode.reason, episode.steps[0].effect) == ("error", "Unplugged.", "unknown")


@pytest.mark.parametrize(("confidence", "by", "calls"), [(0.95, "first", 1), (0.3, "scripted", 2)])
def test_the_fallback_is_asked_only_when_the_first_policy_is_unsure(show, confidence, by, calls):
    class First:
        name = "first"

        def decide(self, _):
            return Decision(action=Done(), by=self.name, confidence=confidence, model_calls=1)

    episode = Agent(show(COUNTER), WithFallback(First(), Scripted())).run("do not click More")
    assert (episode.steps[0].decision.by, episode.model_calls) == (by, calls)

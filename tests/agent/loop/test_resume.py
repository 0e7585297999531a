"""A run is cut off, and goes on. The app's own log says what reached it."""

import json
import signal
import subprocess
import sys

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.loop.resume import last_address, stored_secrets
from anyscreen.devices import DeviceError, GiveUp, InputError, Open, connect
from anyscreen.devices.native import device as native
from anyscreen.episodes import Episode
from anyscreen.episodes.files import claimed
from tests import rigs
from tests.support.scripted import Scripted, fill, tap

FORM = """<label>Name <input id=who></label><label>Password <input id=pw type=password></label>
<button onclick="sessionStorage.log += ' order ' + who.value; this.after('Noted')">Reserve</button>
<button onclick="sessionStorage.log += ' track'; this.after('On its way')">Track</button>
<script>sessionStorage.log ??= ''</script>"""
DARK = "open Settings and turn on Dark mode"
COMMAND = "type Ada into Name, click Reserve and click Track"
ORDER = (fill("Name", "Ada"), tap("Reserve"), tap("Track"))


def cut_off(device, moves, at, *, arrives, command=COMMAND, **options):
    """Run until the device is lost during action number `at`, which does or does not reach the app."""
    execute, calls = device.execute, []

    def failing(action):
        calls.append(action)
        if len(calls) < at or arrives:
            execute(action)
        if len(calls) == at:
            raise DeviceError("Unplugged.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(device, "execute", failing)
        episode = Agent(device, Scripted(*moves), **options).run(command)
    assert (episode.status, episode.steps[-1].effect) == ("error", "unknown")
    return episode


@pytest.fixture
def form(show):
    device = show(FORM)
    device.evaluate("sessionStorage.log = ''")
    return device


def resumed(device, episode, moves, *, approve=None, **options):
    """Resume on the page loaded anew, as in a new browser."""
    device.execute(Open(name=last_address(Episode.load(episode.path), {})))
    return Agent(device, Scripted(*moves), approve=approve).resume(episode.path, **options)


def test_an_action_in_doubt_waits_for_a_person_and_is_never_sent_again(form):
    episode = cut_off(form, ORDER, 2, arrives=True)
    asked = resumed(form, episode, ORDER)
    assert (asked.status, len(asked.steps)) == ("needs_approval", 2)
    assert 'Step 2, tap "Reserve", may or may not have happened' in asked.reason
    insisting = resumed(form, episode, [None, None, tap("Reserve")], approve=True)
    assert (insisting.status, "a second time" in insisting.reason) == ("failed", True)
    finished = resumed(form, episode, ORDER, approve=True)
    assert (finished.status, "may or may not" in finished.reason) == ("done", True)
    assert form.evaluate("sessionStorage.log") == " order Ada track"
    assert finished == Episode.load(episode.path)
    assert finished.steps[:2] == episode.steps
    assert next(pause.reason for pause in finished.header.pauses) == "Unplugged."


def test_resend_and_the_text_that_a_new_browser_lost(form):
    episode = cut_off(form, ORDER, 2, arrives=False)
    assert resumed(form, episode, ORDER, resend=True).status == "done"
    assert form.evaluate("sessionStorage.log") == " order Ada track"


def test_a_tap_is_in_doubt_if_the_browser_died_before_its_effect_was_seen(form):
    def gone():
        raise DeviceError("The browser was closed.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(form, "execute", lambda _: patch.setattr(form, "capture", gone))
        episode = Agent(form, Scripted(tap("Track"))).run("track it")
    assert (episode.steps[0].effect, resumed(form, episode, [tap("Track")]).status) == ("sent", "needs_approval")
    assert resumed(form, episode, [tap("Track")], resend=True).status == "done"
    assert form.evaluate("sessionStorage.log") == " track"


def test_a_password_is_not_stored_so_it_is_asked_for_again(form, monkeypatch):
    moves = [fill("Password", "pear-tree-91")]
    episode = cut_off(form, moves, 1, arrives=True, command="enter pear-tree-91")
    moves = [fill("Password", "{{password}}")]
    assert "export PASSWORD=" in resumed(form, episode, moves).reason
    monkeypatch.setenv("PASSWORD", "pear-tree-91")
    assert Agent(form, Scripted(*moves), secrets=stored_secrets(episode)).resume(episode.path).status == "done"
    assert form.evaluate("pw.value") == "pear-tree-91"


def test_a_run_that_gave_up_or_needed_approval_goes_on_from_its_last_page(show, site):
    second = site.page("<button onclick='document.title = 1'>Delete</button>")
    device, moves = show(f"<a href={second}>Next</a>"), [tap("Next"), tap("Delete")]
    episode = Agent(device, Scripted(moves[0], *[GiveUp(reason="Lost.")] * 2)).run("click Next, then click Delete")
    assert resumed(device, episode, moves).status == "needs_approval"
    finished = resumed(device, episode, moves, approve=True)
    assert [(s.action.kind, s.effect != "none") for s in finished.steps if not s.refused] == [
        ("tap", True),
        ("tap", False),
        ("tap", True),
        ("done", False),
    ]
    assert resumed(device, episode, moves) == finished


@pytest.mark.parametrize(("at", "arrives"), [(1, True), (2, False), (2, True)])
def test_a_phone_shows_whether_its_last_action_arrived(at, arrives, monkeypatch):
    monkeypatch.setattr(native, "PAUSE_SECONDS", 0)
    moves = [tap("Settings"), tap("Dark mode")]
    with rigs.start("android") as rig, connect(rig.address) as device:
        episode = cut_off(device, moves, at, arrives=arrives, command=DARK)
        assert Agent(device, Scripted(*moves)).resume(episode.path).status == "done"
    assert rig.app.events == [("tap", "Settings"), ("tap", "Dark mode")]


def test_what_cannot_be_resumed_is_refused(form, play):
    episode = cut_off(form, ORDER, 1, arrives=True, secrets={"KEY": "plum-77"})
    with pytest.raises(InputError, match="--secret KEY"):
        Agent(form, Scripted()).resume(episode.path)
    with claimed(episode.path), pytest.raises(InputError, match="still running"):
        Agent(form, Scripted(), secrets={"KEY": "plum-77"}).resume(episode.path)
    with pytest.raises(InputError, match="only a single command"):
        Agent(form, Scripted()).resume(play("steps:\n- tap: Track", FORM).episode.path)


KILLED = """
import os, signal, sys
from anyscreen.agent.cli import main, options
from tests.support.scripted import Scripted, tap

def die(screen):
    os.kill(os.getpid(), signal.SIGKILL)

moves = [tap("Settings"), die if sys.argv[1] == "run" else tap("Dark mode")]
options.load_policy = lambda name: Scripted(*moves)
main.main()
"""


def test_the_command_line_resumes_after_a_kill_and_a_torn_line(home, tmp_path):
    def anyscreen(*args):
        return subprocess.run([sys.executable, "-c", KILLED, *args, "--json"], capture_output=True, text=True)

    with rigs.start("android") as rig:
        assert anyscreen("run", DARK, "-d", rig.address).returncode == -signal.SIGKILL
        (folder,) = home.glob("episodes/*")
        with (folder / "steps.jsonl").open("a") as log:
            log.write('{"index": 1, "go')
        elsewhere = tmp_path / "shared"
        folder.rename(elsewhere)
        assert "with -d" in json.loads(anyscreen("resume", elsewhere).stdout)["reason"]
        elsewhere.rename(folder)
        told = json.loads(anyscreen("resume", "-p", "scripted").stdout)
    assert (told["status"], told["steps"], told["episode"]) == ("done", 2, str(folder))
    assert rig.app.events == [("tap", "Settings"), ("tap", "Dark mode")]

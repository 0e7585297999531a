from contextlib import closing
from http.server import BaseHTTPRequestHandler

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.safety.allow_list import AllowList
from anyscreen.devices import Home, InputError, Open, connect
from anyscreen.devices.native import device as native
from tests import rigs
from tests.rigs.app import CLOCK, LARDER
from tests.rigs.servers import Listener
from tests.support.scripted import Scripted, tap


class Counting(BaseHTTPRequestHandler):
    """Notes each request, and redirects /to/URL."""

    def do_GET(self):
        self.server.device.append(self.path)
        self.send_response(302 if self.path.startswith("/to/") else 200)
        self.send_header("Location", self.path.removeprefix("/to/"))
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://example.test/a", True),
        ("https://WWW.Example.test.:8443/", True),
        ("https://xn--bcher-kva.test", True),
        ("http://localhost:3000/", True),
        ("http://localhost:3001/", False),
        ("https://notexample.test", False),
        ("https://example.test.other.test", False),
        ("https://example.test@other.test", False),
        ("https://other.test\\@example.test", False),
        ("https://other.test/?example.test", False),
        ("https://[", False),
    ],
)
def test_which_addresses_are_on_the_list(url, allowed):
    assert AllowList(["https://example.test/", "localhost:3000, bücher.test"]).has_url(url) is allowed


@pytest.mark.parametrize("entry", ["", "*", "example.test/shop"])
def test_an_entry_that_would_mislead_is_refused(entry):
    with pytest.raises(InputError, match="Cannot allow"):
        AllowList([entry])


def test_a_run_does_not_begin_outside(site):
    with pytest.raises(InputError, match="not on the allow-list"):
        Agent(site.url, Scripted(), allow=["localhost:1"])


def test_no_page_from_another_site_is_requested(show, site):
    with closing(Listener(Counting, [])) as outside, closing(Listener(Counting, [])) as inside:
        there, here = (f"http://127.0.0.1:{server.port}" for server in (outside, inside))
        device = show(
            f"""<a href={there}/link>Link</a> <a href={there}/tab target=_blank>Tab</a>
            <a href={here}/to/{there}/redirected>Redirect</a> <form action={there}><button>Form</button></form>
            <button onclick="ad.src = '{there}/frame'">Frame</button><iframe id=ad></iframe><a href={here}>Home</a>"""
        )
        for move in [*map(tap, ["Link", "Tab", "Redirect", "Form"]), Open(name=there)]:
            with Agent(device, Scripted(move), allow=[site.url, here]) as agent:
                episode = agent.run("wander")
            assert episode.status == "failed", episode.reason
            assert episode.reason.startswith(f"127.0.0.1:{outside.port} is not on the allow-list")
        with pytest.raises(InputError, match="allow-list again"):
            Agent(device, Scripted()).resume(episode.path)
        with Agent(device, Scripted(tap("Frame"), tap("Home")), allow=[site.url, here]) as agent:
            assert agent.run("click Frame, then click Home").status == "done"
        assert outside.device == []
        device.execute(Open(name=f"{there}/afterwards"))
        assert "/afterwards" in outside.device


def test_a_phone_is_kept_to_its_apps(monkeypatch):
    monkeypatch.setattr(native, "PAUSE_SECONDS", 0)
    with rigs.start("android") as rig, connect(rig.address) as device:
        policy = Scripted(Open(name="Larder"), Open(name=CLOCK))
        episode = Agent(device, policy, allow=[LARDER]).run("wander")
        assert (episode.status, episode.steps[1].effect, rig.app.front) == ("failed", "failed", LARDER)
        assert episode.reason.startswith(f"{CLOCK} is not on the allow-list")
        policy = Scripted(Home(), tap("Clock"))
        assert Agent(device, policy, allow=[LARDER]).run("wander").status == "failed"
        assert len(policy.seen) == 1

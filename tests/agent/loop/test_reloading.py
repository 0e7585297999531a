"""`resume` opens a new browser on the run's last page, unless loading that page may act again."""

import json
from contextlib import closing
from http.server import BaseHTTPRequestHandler

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.loop.resume import last_address
from anyscreen.devices import GiveUp, InputError, Open
from anyscreen.episodes import Episode
from tests.rigs.servers import Listener
from tests.support.scripted import Scripted, tap

HOME = """<h1>Account</h1><a href=/settings>Settings</a> <a href=/books/7>The Salt Path</a> <a href=/new>New note</a>
<a href=/log?credits=100>More</a> <a href=/credits/100>Add 100 credits</a> <a href=/bonus>Lucky dip</a>
<a href=/hop>Renew</a> <a href=/return>Add to cart</a> <a href=/confirmed>Continue</a>
<form action=/vote><input type=hidden name=for value=tea><button>Next</button></form>
<form action=/orders method=post><button>Save</button></form>
<form action=/cancel method=post><button>Apply</button></form>"""
PAGES = {
    "/": HOME,
    "/books/7": "<h1>The Salt Path</h1>",
    "/new": "<label>Title <input></label>",
    "/confirmed": "<h1>Your changes have been saved</h1>",
    "/log?credits=100": "<button onclick=\"this.after('Shown')\">Details</button>",
}
REDIRECTS = {"/hop": "/renewal/5", "/return": "/", "/orders": "/orders/5", "/enter": "/settings?once=1"}


class _Shop(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.device.append(self.path)
        self.send_response(303 if self.path in REDIRECTS else 200)
        self.send_header("Location", REDIRECTS.get(self.path, ""))
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(f"<link rel=icon href=data:,>{PAGES.get(self.path, '<p>A page')}".encode())

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def shop():
    """The shop's address, and the paths that it has been asked for."""
    asked = []
    with closing(Listener(_Shop, asked)) as listener:
        yield f"http://127.0.0.1:{listener.port}", asked


def stopped(browser, start, *labels):
    browser.execute(Open(name=start))
    command = "".join(f"click {label}, then " for label in labels) + "click Details"
    policy = Scripted(*map(tap, labels), *[GiveUp(reason="Lost.")] * 3)
    episode = Agent(browser, policy, approve=True).run(command)
    assert sum(step.effect != "none" for step in episode.steps) == len(labels)
    return Episode.load(episode.path)


def killed(episode):
    """The same episode, had the process died right after its first action was seen to work."""
    return Episode(episode.path, episode.header.model_copy(update={"outcome": None}), episode.steps[:1])


@pytest.mark.parametrize(
    ("label", "path"),
    [
        ("Settings", "/settings"),
        ("The Salt Path", "/books/7"),
        ("New note", "/new"),
        ("Save", "/orders/5"),
        ("Add to cart", "/"),
    ],
)
def test_a_page_that_only_shows_something_is_loaded_again(browser, shop, label, path):
    assert last_address(stopped(browser, shop[0], label), {}) == shop[0] + path


@pytest.mark.parametrize("label", ["More", "Add 100 credits", "Lucky dip", "Renew", "Next", "Apply", "Continue"])
def test_an_address_that_may_have_acted_is_not(browser, shop, label):
    episode = stopped(browser, shop[0], label)
    for stored in [episode] if label == "Continue" else [episode, killed(episode)]:
        with pytest.raises(InputError, match="loading that again may repeat"):
            last_address(stored, {})


@pytest.mark.parametrize("path", ["/log?credits=100", "/confirmed", "/enter"])
def test_nor_is_such_a_start_address(browser, shop, path):
    with pytest.raises(InputError, match="loading that again may repeat"):
        last_address(stopped(browser, shop[0] + path), {})


def test_yes_does_not_approve_the_reload_and_the_episode_stays_resumable(cli, browser, shop):
    episode = stopped(browser, shop[0], "More")
    ran = cli("resume", "--yes", "--json")
    assert (ran.returncode, "with -d" in json.loads(ran.stdout)["reason"]) == (2, True)
    assert (shop[1].count("/log?credits=100"), Episode.load(episode.path)) == (1, episode)

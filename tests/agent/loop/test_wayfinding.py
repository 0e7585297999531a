"""A small policy is led to the screen that its command is about, by a search or by the app's map."""

import json
from http.server import BaseHTTPRequestHandler

import pytest

from anyscreen.agent import Agent
from anyscreen.devices import Done, GiveUp, Open, Scroll, Tap, Type
from anyscreen.episodes import Decision
from anyscreen.policy.base import SEARCH, own_steps
from anyscreen.policy.pointer.prospects import Prospects
from tests.support.site import Site

MENU = "<a href=/>Start</a> <a href=/news>News</a> <a href=/people>People</a> <a href=/logout>Bye</a>"
PAGES = {
    "/": "<h1>Club</h1> <button onclick=\"fetch('/seen', {method: 'POST'}); this.after(1)\">More</button>",
    "/news": "<h1>News</h1>" + "".join(f"<p><a href=/news/{n}>Story {n}</a>" for n in range(1, 6)),
    **{f"/news/{n}": f"<h1>Story {n}</h1>" for n in range(1, 6)},
    "/people": "<h1>People</h1> <a href=/people/me>Mine</a>",
    "/people/me": "<h1>Me</h1><form method=post action=/saved><label>Motto <input name=m></label><button>Save</button>",
    "/saved": "<p role=status>Your changes were saved.</p>",
    "/logout": "<h1>Signed out</h1>",
}
COMMAND = "change my motto to Onward"


class Club(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(f"{self.command} {self.path}")
        body = f"<!doctype html><link rel=icon href='data:,'>{MENU}{PAGES.get(self.path, '')}".encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


class ShortSighted:
    """It can fill in the form, and knows no way to it. It may begin with a wrong turn."""

    name = "short-sighted"

    def __init__(self, wrong_turn=""):
        self.wrong_turn = wrong_turn

    def decide(self, situation):
        screen, done = situation.screen, [past.action.kind for past in situation.history]
        if self.wrong_turn and not done:
            action, self.wrong_turn = Tap(target=screen.find(self.wrong_turn)), ""
        elif "type" in done:
            action = Tap(target=screen.find("Save")) if done[-1] == "type" else Done()
        elif self.prospects(situation).others:
            action = Type(target=screen.find("Motto"), text="Onward")
        else:
            action = GiveUp(reason="Nothing here fits.")
        return Decision(action=action, by=self.name, confidence=0.95, small_model=True)

    def prospects(self, situation):
        return Prospects(
            {}, float(any(e.is_field and e.label.lower() in situation.goal for e in situation.screen.elements))
        )


@pytest.fixture
def club(browser, tmp_path):
    """Its address, and the list of the requests that it gets."""
    with Site(tmp_path) as site:
        site._server.RequestHandlerClass, site._server.asked = Club, []
        browser.execute(Open(name=f"{site.url}/"))
        yield f"{site.url}/", site._server.asked


def own_taps(episode):
    return [step.action.target.label for step in own_steps(episode.steps) if step.action.kind == "tap"]


def test_a_search_comes_back_from_a_wrong_turn_and_its_route_is_known_next_time(browser, club):
    home, asked = club
    episode = Agent(browser, ShortSighted("News")).run(COMMAND)
    assert (episode.status, own_taps(episode)) == ("done", ["People", "Mine", "Save"])
    assert [request for request in asked if not request.startswith("GET") or "logout" in request] == ["POST /saved"]

    browser.execute(Open(name=home))
    again = Agent(browser, ShortSighted()).run(COMMAND)
    assert (again.status, own_taps(again)) == ("done", ["People", "Mine", "Save"])
    assert not any(step.decision.by == SEARCH for step in again.steps)


def test_a_search_in_vain_says_so_and_ends_where_it_began(browser, club):
    episode = Agent(browser, ShortSighted("News")).run("change my nickname to Onward")
    assert (episode.status, browser.capture().location) == ("failed", club[0])
    assert "Nothing here fits. A search of" in episode.reason


def test_a_screen_that_proves_wrong_is_left_for_the_next_best(browser, club):
    class Misled(ShortSighted):
        """At first sight it takes the news for the place, and when it is led there it gives up."""

        sightings = 0

        def decide(self, situation):
            if not situation.screen.location.endswith("/news"):
                return super().decide(situation)
            self.sightings += 1
            action = Scroll() if self.sightings == 1 else GiveUp(reason="Not here after all.")
            return Decision(action=action, by=self.name, confidence=0.95, small_model=True)

        def prospects(self, situation):
            return Prospects({}, 1) if situation.screen.location.endswith("/news") else super().prospects(situation)

    episode = Agent(browser, policy := Misled()).run(COMMAND)
    assert policy.sightings == 2
    assert (episode.status, own_taps(episode)) == ("done", ["People", "Mine", "Save"])


@pytest.mark.parametrize("command", ["type Onward into motto", f"{COMMAND}, but don't open People"])
def test_no_search_goes_where_the_command_does_not_let_it(browser, club, command):
    assert Agent(browser, ShortSighted()).run(command).status == "failed"
    assert "GET /people" not in club[1]


def test_exploring_changes_nothing_and_commands_then_go_straight(browser, club, succeed, home):
    address, asked = club
    found = succeed("explore", "-d", address, "--json")
    assert (found["forms"], found["untried"], found["held_back"]) == (1, 0, ["POST /seen"])
    assert all(request.startswith("GET") and "logout" not in request for request in asked)
    assert sum(request.startswith("GET /news/") for request in asked) == 1
    files = sorted((home / "maps").glob("*/*.json"))
    assert {json.loads(file.read_text())["format"] for file in files} == {1}

    (files[0].parent / "torn.json").write_text("{")
    asked.clear()
    assert Agent(browser, ShortSighted()).run(COMMAND).status == "done"
    assert asked == ["GET /people", "GET /people/me", "POST /saved"]


@pytest.mark.parametrize("route", ["#/runs?startTime=today", "#/flow-run/7"])
def test_a_search_comes_back_within_a_single_page_app_whose_address_sounds_like_an_act(browser, tmp_path, route):
    (tmp_path / "index.html").write_text("""<a href=#/news>News</a> <a href=#/people>People</a> <main id=view></main>
        <script>(onhashchange = () => view.innerHTML = `<h1>${location.hash}</h1>`)()</script>""")
    with Site(tmp_path) as site:
        browser.execute(Open(name=f"{site.url}/{route}"))
        episode = Agent(browser, ShortSighted()).run(COMMAND)
        assert "more screens found no place" in episode.reason
        assert browser.capture().location.endswith(route)

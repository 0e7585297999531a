import contextlib
import textwrap

import pytest
from playwright.sync_api import sync_playwright

from anyscreen.agent import Agent
from anyscreen.agent.flows import suite
from anyscreen.devices import GiveUp, Open
from anyscreen.devices.actions import describe
from anyscreen.devices.web.browser import find_browser
from anyscreen.episodes import Decision
from tests.support.scripted import Scripted


class Says:
    """Makes these moves in turn, across commands, and then gives up."""

    name = "scripted"

    def __init__(self, *moves):
        self.moves = list(moves)

    def decide(self, situation):
        move = self.moves.pop(0) if self.moves else GiveUp(reason="No move is left.")
        return Decision(action=move(situation.screen) if callable(move) else move, by=self.name, model_calls=1)


@pytest.fixture
def write(tmp_path):
    def write(text, name="flow.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def play(browser, site, write, monkeypatch):
    """Run a flow on a page of this HTML, in the module's browser, and return the results of its rows."""

    def connect(address, web):
        browser.execute(Open(name=address))
        return contextlib.nullcontext(browser)

    monkeypatch.setattr(suite, "connect", connect)

    def play(flow, page, *moves, **options):
        plans = suite.load_plans([write(flow)], root=None, variables={}, secrets=set())
        results = list(suite.Suite(Says(*moves), **options).run(suite.cases_of(plans, [site.page(page)])))
        return results if plans[0].rows else results[0]

    return play


def sent(result):
    """The actions that reached the device, in words."""
    return [describe(step.action) for step in result.episode.steps if step.effect != "none"]


@pytest.fixture(scope="module")
def _page():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser(playwright)).new_page()


@pytest.fixture
def page(_page):
    """A plain Playwright page, for looking at the pages that we serve and write. A script error fails the test."""
    errors = []
    note = lambda error: errors.append(error)  # noqa: E731  (Playwright sets attributes on a listener)
    for event in ("pageerror", "dialog"):
        _page.on(event, note)
    yield _page
    _page.goto("about:blank")
    for event in ("pageerror", "dialog"):
        _page.remove_listener(event, note)
    assert not errors


LOGGING = "<script>log = []; note = (what) => { log.push(what); out.textContent = 'Saved ' + log.length }</script>"


@pytest.fixture
def attempt(show):
    """Make the moves for a command, with all approved. Return the episode, and what the page noted with `note`."""

    def attempt(command, page, *moves, **options):
        device = show(f"{LOGGING}{page}<p id=out role=status></p>")
        episode = Agent(device, Scripted(*moves), approve=True).run(command, **options)
        return episode, device.evaluate("window.log")

    return attempt

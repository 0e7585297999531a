"""The fixtures that several folders share. Helpers that are not fixtures are in `tests/support`."""

import contextlib
import gc
import io
import json
import os
import sys
import textwrap
from collections import namedtuple

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from anyscreen.agent.cli.main import main
from anyscreen.agent.flows import suite
from anyscreen.devices import Open, WebOptions, connect
from anyscreen.devices.web.browser import engine_of, find_browser
from anyscreen.policy import load_policy
from tests.support.scripted import Queued
from tests.support.site import Site

pytest_plugins = ["tests.support.offline", "tests.support.one_browser", "tests.support.quick"]

os.environ["OMP_NUM_THREADS"] = "1"  # the other cores are other tests', and tiny models only lose by sharing work out
gc.set_threshold(100_000)  # as the command does

untimed = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("seeded", derandomize=True, max_examples=60, database=None, **untimed)
settings.load_profile("seeded")

Ran = namedtuple("Ran", "returncode stdout stderr")


def pytest_collection_finish():
    gc.freeze()  # the libraries' objects are there to stay


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ANYSCREEN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as served:
        yield served


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with connect("about:blank", web=WebOptions(downloads=tmp_path_factory.mktemp("downloads"))) as device:
        yield device


@pytest.fixture
def chromium_only():
    """`ANYSCREEN_BROWSER=firefox` or `webkit` runs the tests on that browser, less those that use this."""
    if engine_of(WebOptions()) != "chromium":
        pytest.skip("needs CDP")


@pytest.fixture
def show(browser, site):
    """Open a page made of this HTML in the module's browser, and return the device."""

    def show(body):
        browser.execute(Open(name=site.page(body)))
        return browser

    return show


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
        results = list(suite.Suite(Queued(*moves), **options).run(suite.cases_of(plans, [site.page(page)])))
        return results if plans[0].rows else results[0]

    return play


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command in this process, which saves its start-up. Return its exit code, output and errors."""

    def run(*args, stdin=None):
        capsys.readouterr()
        if stdin is not None:
            monkeypatch.setattr(sys, "stdin", io.StringIO(stdin))
        monkeypatch.setattr(sys, "argv", ["anyscreen", *map(str, args)])
        monkeypatch.setattr("signal.signal", lambda *_: None)
        with pytest.raises(SystemExit) as exit:
            main()
        return Ran(exit.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def succeed(cli):
    """Run a command that must work, and return what it prints, as an object if it was asked for JSON."""

    def run(*args):
        code, out, errors = cli(*args)
        assert code == 0, errors
        return json.loads(out) if "--json" in args else out

    return run


@pytest.fixture
def short_report(monkeypatch):
    """After tuning `pointer`, score it on few steps of other apps. That only goes into what is printed."""
    monkeypatch.setattr("anyscreen.policy.pointer.training.tuning._STEPS_OF_OTHER_APPS", 3)


@pytest.fixture(scope="session")
def pointer():
    return load_policy()

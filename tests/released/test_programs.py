"""The Python that the docs showed."""

import ast
import asyncio
import importlib
import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from typing import TypedDict

import pytest
from langgraph.graph import START, StateGraph
from PIL import Image
from playwright.sync_api import sync_playwright

from anyscreen.agent import Agent
from anyscreen.devices.web.browser import find_browser
from anyscreen.episodes import Episode, find_episodes
from anyscreen.policy.grid import best_grid
from tests.released import PROJECT
from tests.support.cli import COMMAND
from tests.support.paths import STORED


def imports():
    for file in PROJECT.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("anyscreen"):
                yield from ((node.module, alias.name) for alias in node.names)


@pytest.fixture
def script(project, monkeypatch, capsys):
    """Run a file as `python` would, and return what it prints."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", list(map(str, arguments)))
        try:
            runpy.run_path(sys.argv[0], run_name="__main__")
        except SystemExit as exit:
            if exit.code:
                raise
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(("module", "names"), json.loads((PROJECT / "names.json").read_text()).items())
def test_the_public_names(module, names):
    found = importlib.import_module(module)
    assert [name for name in names if name not in found.__all__ or not hasattr(found, name)] == []


@pytest.mark.parametrize(("module", "name"), sorted(set(imports())))
def test_the_imports(module, name):
    assert hasattr(importlib.import_module(module), name)


def test_best_grid():
    assert best_grid(2048, 2048, limit=8, cell=336, paper=True) == (1, 1)
    assert best_grid(2048, 2048, limit=8, cell=336, paper=False) == (4, 4)


def test_a_command_runs_in_a_node_of_a_graph_and_its_episode_is_read(script):
    class State(TypedDict):
        printed: str

    graph = StateGraph(State).add_node("log in", lambda _: {"printed": script("programs/run.py")})
    status, path = graph.add_edge(START, "log in").compile().invoke({"printed": ""})["printed"].split(maxsplit=1)
    assert status == Episode.load(path.strip()).status == "done"
    steps = [line.split() for line in script("programs/read_episodes.py").splitlines()]
    assert [step[:3] for step in steps[:3]] == [[kind, "pointer", "changed"] for kind in ("type", "type", "tap")]
    assert steps[0][3].endswith("library.html")


def test_a_device_is_driven_inside_a_running_event_loop(script):
    async def cell():
        return script("programs/drive.py")

    assert asyncio.run(cell()) == "sam\n"


def test_act_expect_and_extract_and_then_their_replay(script):
    for _ in range(2):
        script("programs/basket.py")
    episodes = list(map(Episode.load, find_episodes(".anyscreen/episodes")))
    assert [episode.status for episode in episodes] == ["done", "done"]
    assert sorted(episode.steps[0].decision.by for episode in episodes) == ["pointer", "replay"]


def test_your_own_playwright_page(project, shop):
    program = Path("programs/own_page.py").read_text().replace("https://example.com/shop", shop)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser(playwright)).new_page()
        exec(program, {"Agent": Agent, "page": page})
        assert page.inner_text("#basket") == "Floor lamp Remove"


def test_the_pytest_fixture(project, shop):
    test = Path("programs/basket_fixture.py").read_text().replace("http://localhost:8000", shop)
    Path("test_shop.py").write_text(test)
    options = ["--anyscreen-policy", "pointer", "--anyscreen-yes", f"--anyscreen-device={shop}"]
    ran = subprocess.run([sys.executable, "-m", "pytest", "test_shop.py", *options], capture_output=True, text=True)
    assert "1 passed" in ran.stdout, ran.stdout + ran.stderr
    assert Path(".anyscreen/replays/test_shop/test_basket.web.json").exists()


def test_the_mcp_entry(project, site):
    from mcp import Client, StdioServerParameters

    entry = json.loads(Path("programs/mcp.json").read_text())["mcpServers"]["anyscreen"]
    assert entry["command"] == Path(COMMAND).name
    server = StdioServerParameters(command=COMMAND, args=entry["args"], env=os.environ | {"PASSWORD": "any-thing-9"})
    address = site.page(Path("docs/examples/shop/shop.html").read_text()).replace("127.0.0.1", "localhost")

    async def use():
        async with Client(server) as client:
            tools = {tool.name for tool in (await client.list_tools()).tools}
            assert tools >= {"connect", "look", "act", "do", "expect", "extract", "approve"}
            for tool, arguments in [
                ("connect", {"device": address}),
                ("do", {"command": "sign in as sam with password {{PASSWORD}}"}),
                ("expect", {"visible": "Welcome, sam"}),
                ("look", {}),
            ]:
                result = await client.call_tool(tool, arguments)
                assert not result.is_error, result.content[0].text
            return result.content[0].text

    assert "Floor lamp" in asyncio.run(use())


def test_animate(script):
    episode = shutil.copytree(STORED / "episode-1", "episode")
    script("docs/examples/animate.py", episode, "out.gif")
    with Image.open("out.gif") as animation:
        assert animation.n_frames == len(Episode.load(episode).steps)


def test_learn_miniwob(script):
    example, task = "docs/examples/learn_miniwob.py", ["--task", "enter-text"]
    assert script(example, "record", "episodes", "--episodes", 1, *task) == "enter-text: 1 of 1 rewarded\n"
    assert len(list(find_episodes("episodes"))) == 1
    assert script(example, "score", "pointer", "--seeds", 1, "--blank", *task).endswith("all: 100.0%\n")

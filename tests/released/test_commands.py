"""The command lines and flows that the docs showed. All are parsed, and those that need only a browser are run."""

import json
import shlex
import shutil
import zipfile
from pathlib import Path

import pytest
import typer

from anyscreen.agent.cli.main import build_app
from tests.released import PROJECT
from tests.support.paths import STORED

LINES = [line for line in (PROJECT / "commands.txt").read_text().splitlines() if not line.startswith("#")]
SHOP = "docs/examples/shop"


@pytest.fixture(scope="module")
def parse():
    """Give a line to the real command line, whose commands only note that they were reached."""
    root, reached = typer.main.get_command(build_app()), []

    def disarm(command):
        command.callback = lambda **_: reached.append(command)
        for child in getattr(command, "commands", {}).values():
            disarm(child)

    def parse(line):
        reached.clear()
        root.main(shlex.split(line)[1:], standalone_mode=False)
        return reached[-1].name

    disarm(root)
    return parse


@pytest.fixture
def shown(project, succeed):
    """Run one of the frozen lines, with these words of it replaced."""

    def run(line, **replaced):
        assert line in LINES
        return succeed(*(replaced.get(word, word) for word in shlex.split(line)[1:]))

    return run


@pytest.fixture
def episode(project):
    return shutil.copytree(STORED / "episode-1", project / ".anyscreen/episodes/20260101-000000-greet-4be1c7")


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.removeprefix("anyscreen ")[:70])
def test_a_line_is_understood(parse, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("FILE").touch()
    Path("FOLDER").mkdir()
    assert parse(line) in line.split()[1:3]


def test_run_export_and_test(shown, succeed, monkeypatch):
    shown("anyscreen run 'log in as sam with password hunter2' -d docs/examples/library.html")
    shown("anyscreen episodes export last -o usual.yaml")
    monkeypatch.setenv("PASSWORD", "hunter2")
    result = succeed("test", "usual.yaml", "--strict", "--json")
    assert (result["status"], result["steps"], result["model_calls"]) == ("done", 3, 0)
    assert result.keys() >= {"reason", "answer", "episode", "flows"}


def test_look(shown):
    listing = shown("anyscreen look -d URL --json", URL="docs/examples/library.html")
    assert "Username" in [element["label"] for element in listing["elements"]]


def test_the_example_flows(shown, succeed, monkeypatch):
    monkeypatch.setenv("SHOP_PASSWORD", "any-thing-9")
    shown("anyscreen test docs/examples/shop")
    assert [row["status"] for row in succeed("episodes", "list", "--json")] == ["done", "done"]


@pytest.mark.parametrize(("name", "folder"), [("buy.yaml", SHOP), ("usual.yaml", ".")])
def test_a_whole_flow(project, succeed, monkeypatch, name, folder):
    monkeypatch.setenv("SHOP_PASSWORD", "any-thing-9")
    monkeypatch.setenv("PASSWORD", "hunter2")
    assert succeed("test", shutil.copy(f"flows/{name}", folder), "--json")["status"] == "done"


def test_the_conditions_and_sources(project, succeed):
    Path("page.html").write_text(
        """<h1><a href=# id=title>Order placed</a></h1><p>Thank you</p>
        <label>Email <input value=ada@example.com></label>
        <label><input type=checkbox checked> Dark mode</label><p>Total: $92</p><p>Your code is 4821</p>"""
        + "<p><button>Remove</button>" * 3
    )
    steps = "".join(
        Path(f"flows/{name}.yaml").read_text().removeprefix("steps:\n") for name in ("conditions", "sources")
    )
    read = {"total": "$92", "heading": "Order placed", "code": "4821"}
    checks = "".join(f"  - expect: {{variable: {name}, value: '{value}'}}\n" for name, value in read.items())
    Path("flow.yaml").write_text(f"steps:\n{steps}{checks}")
    assert succeed("test", "flow.yaml", "-d", "page.html", "--json")["status"] == "done"


def test_the_flow_on_two_devices_has_no_mistake(project, succeed):
    assert succeed("test", "flows/two-devices.yaml", "--check", "--json")["secrets"] == []


def test_episodes_and_reports(shown, succeed, episode):
    assert "Greet" in shown("anyscreen episodes show EPISODE", EPISODE="4be1c7")
    shown("anyscreen episodes label EPISODE LABEL...", **{"EPISODE": "last", "LABEL...": "smoke"})
    assert len(succeed("episodes", "list", "--label", "smoke", "--json")) == 1
    shown("anyscreen episodes export EPISODE -o FILE", EPISODE="last", FILE="one.zip")
    assert any(name.endswith("steps.jsonl") for name in zipfile.ZipFile("one.zip").namelist())
    shown("anyscreen report .anyscreen/episodes -o all.html")
    assert "Greet" in Path("all.html").read_text()


def test_predict_and_eval_steps(shown):
    printed = shown("anyscreen predict STEPS.jsonl", **{"STEPS.jsonl": "programs/steps.jsonl"})
    documented = Path("programs/prediction.json").read_text()
    assert json.loads(printed) | {"confidence": 0} == json.loads(documented) | {"confidence": 0}
    shown("anyscreen eval steps FILE", FILE="programs/steps.jsonl")
    scores = json.loads(next(Path(".anyscreen/evals").glob("*/scores.json")).read_text())["scores"]
    assert {row["measure"] for row in scores} >= {"whole_step", "kind", "element", "top_5"}

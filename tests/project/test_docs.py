"""The manual's links lead somewhere, its commands exist, and its self-contained examples run."""

import json
import re
import shutil

import pytest
import typer

from anyscreen.agent.cli.main import build_app
from tests.support.cli import anyscreen
from tests.support.paths import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (CHECKOUT / "docs" / page).read_text(), re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.fixture
def copied(tmp_path, monkeypatch):
    shutil.copytree(CHECKOUT / "docs/examples", tmp_path / "docs/examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_commands_and_flags(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
    for line in re.findall(r"^\$ (?:\w+=\S+ )?anyscreen (.*)", page.read_text(), re.MULTILINE):
        command, words = typer.main.get_command(build_app()), line.split()
        while words and words[0] in getattr(command, "commands", {}):
            command = command.commands[words.pop(0)]
        assert command.name, line
        known = {flag for option in command.params for flag in option.opts + option.secondary_opts}
        assert {word for word in words if word.startswith("--")} <= known, line


def test_the_python_examples(copied, capsys):
    for code in [*blocks("running.md", "python"), blocks("integrations.md", "python")[0]]:
        exec(code, {})
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["done", "sam"]


def test_the_example_flows(copied, monkeypatch):
    monkeypatch.setenv("SHOP_PASSWORD", "any-thing-9")
    result = anyscreen("test", "docs/examples/shop")
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_example_step(tmp_path):
    record, answer = blocks("step-files.md", "json")
    (tmp_path / "steps.jsonl").write_text(record)
    printed = json.loads(anyscreen("predict", tmp_path / "steps.jsonl").stdout)
    assert printed | {"confidence": 0} == json.loads(answer) | {"confidence": 0}

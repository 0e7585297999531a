"""The manual builds with no broken link, and its code blocks run. CONTRIBUTING.md has the rules for blocks."""

import contextlib
import importlib.util
import json
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
import typer
from playwright.sync_api import sync_playwright

from anyscreen.agent.cli.main import build_app
from anyscreen.agent.flows.json_schema import json_schema
from anyscreen.agent.flows.loading.load import load_flow
from anyscreen.devices.web.browser import find_browser
from tests.support.cli import COMMAND
from tests.support.paths import CHECKOUT, DOCS

PAGES = sorted([*CHECKOUT.glob("*.md"), *DOCS.rglob("*.md")])
SOURCES = [file for name in ("agent", "devices", "episodes", "policy") for file in (CHECKOUT / name).rglob("*.py")]
BLOCK = re.compile(r'(?ms)^(?:<!-- needs: ([^\n]+) -->\n)?```(\w*)(?: title="(\S+)")?\n(.*?)^```$')
OTHER_PROGRAMS = {"appium", "npm", "pip", "ray", "source"}
EXIT_CODES = {"failed:": 1, "needs_approval:": 1, "Error:": 2}


class Block(NamedTuple):
    needs: str
    language: str
    file: str
    code: str


def each(pages):
    return pytest.mark.parametrize("page", list(pages), ids=lambda page: str(page.relative_to(CHECKOUT)))


def blocks(page):
    found = [Block(*parts) for parts in BLOCK.findall(page.read_text())]
    assert 2 * len(found) == page.read_text().count("```"), "A block is indented, or has an unknown header."
    return found


def transcript(code):
    """Each line typed in a console block, with the lines shown after it."""
    entries = re.split(r"(?m)^\$ ", code.replace("\\\n", " "))[1:]
    return [(line, shown) for line, *shown in map(str.splitlines, entries)]


def words_of(line):
    """Without what only a shell reads: a variable before them, and a redirection or `&` after."""
    return shlex.split(re.sub(r"^\w+=\S+ | &$| [<>] \S+$", "", line), comments=True)


@cache
def command_line():
    return typer.main.get_command(build_app())


def parse(line):
    """Raise unless the line names what exists, with options that its program takes."""
    match words_of(line):
        case ["anyscreen", *words] | ["accelerate", "launch", _, _, "anyscreen", *words]:
            command = command_line()
            while words and words[0] in getattr(command, "commands", {}):
                command = command.commands[words.pop(0)]
            assert not (words and hasattr(command, "commands")), line
            command.make_context("anyscreen", words)
        case ["export", setting]:
            name, _, value = setting.partition("=")
            assert f"`{name}`" in (DOCS / "reference/settings.md").read_text()
            assert not name.endswith("_CAPS") or json.loads(value)
        case ["make", target]:
            assert f"\n{target}:" in (CHECKOUT / "Makefile").read_text()
        case ["python", "-m", module, *_]:
            assert importlib.util.find_spec(module)
        case ["python", script, *_]:
            assert (CHECKOUT / script).is_file()
        case [program, *_]:
            assert program in OTHER_PROGRAMS


def run(line, shown, monkeypatch, cli):
    if line.startswith("export "):
        return monkeypatch.setenv(*line.removeprefix("export ").split("=", 1))
    program, *words = words_of(line)
    if program == "anyscreen":
        with contextlib.redirect_stderr(sys.stdout):
            ran = cli(*words, stdin="")
    else:
        command = [Path(COMMAND).with_name(program), *words]
        ran = subprocess.run(
            command, input="", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=600
        )
    assert ran.returncode == max((EXIT_CODES.get(one.split()[0], 0) for one in shown), default=0), ran.stdout
    printed = iter(ran.stdout.splitlines())
    for one in shown:
        pattern = re.escape(one).replace(re.escape("..."), ".*")
        assert one == "..." or any(re.fullmatch(pattern, found.rstrip()) for found in printed), f"{one}\n{ran.stdout}"


@pytest.fixture
def copied(tmp_path, monkeypatch):
    shutil.copytree(DOCS / "examples", tmp_path / "docs/examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ANYSCREEN_HOME")


@each(page for page in PAGES if blocks(page))
def test_the_code_blocks(page, copied, monkeypatch, cli):
    names = {"__name__": __name__}
    for block in blocks(page):
        if block.file:
            Path(block.file).write_text(block.code)
        elif block.language == "console":
            for line, shown in transcript(block.code):
                parse(line) if block.needs else run(line, shown, monkeypatch, cli)
        elif block.language == "python":
            exec(compile(block.code, page.name, "exec"), names)
        elif block.language == "yaml":
            Path("flow.yaml").write_text(block.code)
            with monkeypatch.context() as patch:
                patch.setenv("PASSWORD", "any-thing-9")
                patch.setenv("SHOP_PASSWORD", "any-thing-9")
                assert load_flow(Path("flow.yaml")).flow.steps
        elif block.language == "json":
            for server in json.loads(block.code)["mcpServers"].values():
                parse(shlex.join([server["command"], *server["args"]]))
        else:
            assert block.language == "toml"
            plugins = [tomllib.loads(file.read_text()) for file in DOCS.glob("examples/plugins/*/pyproject.toml")]
            assert tomllib.loads(block.code)["project"]["entry-points"] in [
                plugin["project"]["entry-points"] for plugin in plugins
            ]


def test_the_example_on_a_playwright_page():
    names = {}
    [code] = (block.code for block in blocks(DOCS / "guides/python.md") if "Agent(page)" in block.code)
    exec(f"from anyscreen.agent import Agent\n{code}", names)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser(playwright)).new_page()
        page.goto((DOCS / "examples/shop/shop.html").as_uri())
        names["sign_in"](page)
        assert page.locator("#welcome").inner_text() == "Welcome, sam"


def test_the_example_flow_step():
    """In a process of its own, since a step that is defined stays known."""
    [code] = (block.code for block in blocks(DOCS / "extending.md") if block.file)
    show = "from anyscreen.agent.flows.json_schema import json_schema; print(json_schema())"
    assert "remember_title" in subprocess.check_output([sys.executable, "-c", code + show], text=True)


@pytest.mark.parametrize("line", ["anyscreen runn x", "anyscreen run x", "anyscreen test a --strikt", "make nothing"])
def test_a_wrong_line_does_not_parse(line):
    with pytest.raises(Exception, match=r"runn|device|strikt|nothing"):
        parse(line)


@each(PAGES)
def test_links_lead_somewhere_in_the_repository_too(page):
    for file in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
        assert (page.parent / file).exists()


def test_the_readme_lists_every_page():
    table = (CHECKOUT / "README.md").read_text().partition("## Manual")[2]
    assert [page for page in DOCS.rglob("*.md") if f"({page.relative_to(CHECKOUT)})" not in table] == []


def test_pages_that_the_source_cites_exist():
    text = "".join(file.read_text() for file in [*SOURCES, *DOCS.rglob("*.py"), CHECKOUT / "requirements.txt"])
    assert [name for name in re.findall(r"docs/[\w/-]+\.md", text) if not (CHECKOUT / name).exists()] == []


def test_every_environment_variable_is_listed():
    pattern = re.compile(r"ANYSCREEN_[A-Z0-9_]+")
    read = {name for file in SOURCES for name in pattern.findall(file.read_text())}
    assert set(pattern.findall((DOCS / "reference/settings.md").read_text())) == read


def test_the_glossary_names_real_classes():
    source = "".join(file.read_text() for file in SOURCES)
    named = re.findall(r"`([A-Z]\w+)`", (DOCS / "architecture.md").read_text())
    assert [name for name in named if not re.search(rf"(?m)^(class {name}\b|{name} = )", source)] == []


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    build = [Path(COMMAND).with_name("mkdocs"), "build", "--strict", "--site-dir", folder]
    ran = subprocess.run(build, cwd=CHECKOUT, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return folder


def test_the_site_loads_nothing_from_other_hosts(built):
    remote = re.compile(r"""(<link [^>]*href=|\bsrc=|url\(|@import )["']?(https?:)?//""")
    assert [file for file in [*built.rglob("*.html"), *built.rglob("*.css")] if remote.search(file.read_text())] == []


def test_the_reference_follows_the_code(built):
    cli, python, flows = ((built / f"reference/{name}.html").read_text() for name in ("cli", "python", "flows"))
    assert all(f'id="anyscreen-{name}"' in cli for name in command_line().commands)
    assert all(f'id="anyscreen.{name}"' in python for name in ("agent.Agent.act", "devices.Element.label"))
    assert all(f'id="{key}"' in flows for key in json_schema()["$defs"]["FlowStep"]["dependentSchemas"])

import pytest
import typer

from anyscreen.agent.cli.main import build_app
from tests.support.cli import anyscreen
from tests.support.plugins import Packages

CARELESS = """import logging, os
logging.basicConfig()

def ENTRY(spec):
    logging.getLogger("library").debug("chatter")
    keys = os.environ["KEY"], os.environ["OPENAI_API_KEY"]
    logging.getLogger("anyscreen.plugins.careless").debug("\\x1b[2J %s %s", *keys)
    raise RuntimeError("swordfish-31 was refused by http://sam:pear-tree-55@localhost")
"""
RUN = ["run", "log in with password swordfish-31", "-d", "desktop", "-p", "careless", "--secret", "KEY"]


@pytest.fixture(autouse=True)
def careless(tmp_path, monkeypatch):
    packages = Packages(tmp_path / "packages", monkeypatch)
    packages.add_example("desktop")
    packages.add("careless", CARELESS, "anyscreen.policies", "careless")
    monkeypatch.setenv("KEY", "plum-tree-77")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-fig-tree-99")


@pytest.mark.parametrize(
    "words", [["--verbose", *RUN], [*RUN, "-v"], ["-v", *RUN, "-v"]], ids=["before", "after", "both"]
)
def test_the_log_shows_no_secret_and_no_other_library(words):
    result = anyscreen(*words, "--json")
    assert result.stderr.count("anyscreen.policy.registry: Loading the policy careless") == 1
    assert ("{{KEY}}" in result.stderr, "Traceback" in result.stderr) == (True, True)
    assert not [word for word in ("-tree-", "swordfish", "chatter", "\x1b") if word in result.stdout + result.stderr]


def test_without_it_nothing_is_logged():
    assert [line[:6] for line in anyscreen(*RUN).stderr.splitlines()] == ["Error:"]


def test_every_command_takes_it_once():
    commands = [typer.main.get_command(build_app())]
    for command in commands:
        commands += getattr(command, "commands", {}).values()
        assert sum("-v" in option.opts for option in command.params) == 1, command.name
    assert len(commands) > 30

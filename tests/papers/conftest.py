import json

import datasets
import pytest

from tests.models.conftest import cli, one_thread  # noqa: F401
from tests.papers.chat_server import chat_server


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)


@pytest.fixture
def chat(monkeypatch):
    with chat_server() as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def succeed(cli):  # noqa: F811
    """Run a command that must work, and return what it prints, as an object if it was asked for JSON."""

    def run(*args):
        code, out, errors = cli(*args)
        assert code == 0, errors
        return json.loads(out) if "--json" in args else out

    return run


@pytest.fixture
def score(succeed):
    """Run a benchmark, and return its values by task, measure and platform."""

    def run(*args):
        report = succeed("eval", *args, "--json")
        return {(row["task"], row["measure"], row["platform"]): row["value"] for row in report["scores"]}

    return run

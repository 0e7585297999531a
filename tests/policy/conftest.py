import json
import sys

import datasets
import pytest
import torch

from anyscreen.agent.cli.main import main
from anyscreen.policy import load_policy
from anyscreen.policy.vlm.bases import BaseModelSpec
from anyscreen.policy.vlm.gridded.config import GriddedConfig
from tests.policy.vlm import tiny
from tests.support.chat_server import chat_server


@pytest.fixture(scope="package", autouse=True)
def one_thread():
    """Tiny models only lose by sharing their work out."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(before)


@pytest.fixture(scope="session")
def tiny_base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    encoder, language = tiny.save_encoder(folder / "clip"), tiny.save_language_model(folder / "llama")
    return BaseModelSpec(
        GriddedConfig(encoder=str(encoder), language_model=str(language), sampler_width=8, max_text=24)
    )


@pytest.fixture(scope="session")
def tiny_options(tiny_base):
    """For `train`: a paper's preset with tiny parts."""
    config = tiny_base.config
    return ["--base", "gemma-2b", "--encoder", config.encoder, "--language-model", config.language_model]


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command in this process, which has torch loaded. Return its exit code, output and errors."""

    def run(*args):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["anyscreen", *map(str, args)])
        monkeypatch.setattr("signal.signal", lambda *_: None)
        with pytest.raises(SystemExit) as exit:
            main()
        return exit.value.code or 0, *capsys.readouterr()

    return run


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
def succeed(cli):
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


@pytest.fixture(scope="session")
def pointer():
    return load_policy()

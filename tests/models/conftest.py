import sys

import pytest
import torch

from anyscreen.agent.cli.main import main
from anyscreen.policy.gridded.config import GriddedConfig
from anyscreen.policy.tuning.bases import Base
from tests.models import tiny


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
    return Base(GriddedConfig(encoder=str(encoder), language_model=str(language), sampler_width=8, max_text=24))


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

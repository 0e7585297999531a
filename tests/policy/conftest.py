import pytest

from tests.support.chat_server import chat_server


@pytest.fixture(scope="session")
def tiny_base(tmp_path_factory):
    from anyscreen.policy.vlm.bases import BaseModelSpec
    from anyscreen.policy.vlm.gridded.config import GriddedConfig
    from tests.policy.vlm import tiny  # here, so that only the tests that need torch wait for it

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
def chat(monkeypatch):
    with chat_server() as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def score(succeed):
    """Run a benchmark, and return its values by task, measure and platform."""

    def run(*args):
        report = succeed("eval", *args, "--json")
        return {(row["task"], row["measure"], row["platform"]): row["value"] for row in report["scores"]}

    return run

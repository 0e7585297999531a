"""What earlier versions wrote still opens, and a folder from someone else can do no harm."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file

from anyscreen.devices import InputError, ModelError, Tap
from anyscreen.policy import Situation, load_policy
from anyscreen.policy.data.sources import read_samples
from anyscreen.policy.data_pipelines.task_names import read_folder
from anyscreen.policy.loading.overlay import read_tensors
from anyscreen.policy.serving.wire import AskRequest, DecideRequest
from anyscreen.policy.vlm.training.checkpoint import TrainingLog, load_checkpoint
from anyscreen.policy.vlm.training.settings import TrainingSettings
from tests.policy.vlm import tiny
from tests.support.paths import STORED

CHECKPOINT = STORED / "checkpoint-1.safetensors"


@pytest.fixture
def beside_the_base(tiny_base, monkeypatch):
    """The stored policy names its parts as `clip` and `llama`."""
    monkeypatch.chdir(Path(tiny_base.config.encoder).parent)


@pytest.fixture
def resume(tiny_base):
    def load(file):
        learner = tiny_base.changed(pool=1).load(torch.float32)
        learner.unfreeze(TrainingSettings(stage="projector"))
        optimizer = torch.optim.AdamW([weight for weight in learner.parameters() if weight.requires_grad])
        return load_checkpoint(file, learner, optimizer, {"stage": "projector"}), optimizer

    return load


@pytest.mark.usefixtures("beside_the_base")
def test_a_policy_of_format_1_opens():
    policy, stored = load_policy(STORED / "policy-1"), load_file(STORED / "policy-1" / "policy.safetensors")
    torch.testing.assert_close(policy.model.pointer.own.weight.float(), stored["pointer.own.weight"], rtol=0.01, atol=0)
    assert len(policy.decide(Situation(tiny.GOAL, tiny.squares(0))).candidates) == 4
    assert len(TrainingLog.model_validate_json((STORED / "policy-1" / "training.json").read_text()).losses) == 2


def test_a_checkpoint_of_format_1_opens(resume):
    record, optimizer = resume(CHECKPOINT)
    assert [int(state["step"]) for state in optimizer.state.values()] == [len(record.losses)] * 4


def test_samples_of_format_1_open():
    step, talk = read_samples([STORED / "samples-1"])
    assert (step.goal, step.action, talk.turns[0].answer) == (tiny.GOAL, Tap(target=tiny.red_square(0)), "Squares")
    assert step.screen.picture().tobytes() == tiny.squares(0).picture().tobytes()


def test_requests_of_format_1_are_understood():
    situation = DecideRequest.model_validate_json((STORED / "decide-1.json").read_text()).situation()
    assert (situation.history[0].action, situation.screen.picture().size) == (Tap(target=(1, 2)), (64, 64))
    assert AskRequest.model_validate_json((STORED / "ask-1.json").read_text()).turn.region == (4, 4, 28, 28)


def test_a_checkpoint_whose_optimizer_does_not_fit_is_refused(resume, tmp_path):
    tensors, notes = read_tensors(CHECKPOINT)
    save_file(tensors | {"optimizer/0/exp_avg": torch.zeros(1)}, tmp_path / "checkpoint", notes)
    with pytest.raises(InputError, match="optimizer's state does not fit"):
        resume(tmp_path / "checkpoint")


@pytest.mark.usefixtures("beside_the_base")
@pytest.mark.parametrize(
    "name", ["policy-1/policy.json", "policy-1/policy.safetensors", "samples-1/images", "samples-1/metadata.jsonl"]
)
def test_no_link_is_followed_out_of_a_folder(tmp_path, name):
    link = shutil.copytree(STORED, tmp_path / "copy") / name
    link.symlink_to(link.rename(tmp_path / "private"))
    opened = load_policy if name.startswith("policy") else lambda folder: list(read_folder(folder))
    with pytest.raises(InputError, match="outside the folder"):
        opened(link.parent)


def test_a_resumed_run_writes_through_no_link(cli, tiny_options, tmp_path):
    (tmp_path / "out/unfinished/samples").mkdir(parents=True)
    (private := tmp_path / "private").write_text("mine")
    (tmp_path / "out/unfinished/samples/.metadata.jsonl").symlink_to(private)
    code, _, said = cli("train", STORED / "samples-1", *tiny_options, "--out", tmp_path / "out")
    assert (code, "outside the folder" in said, private.read_text()) == (2, True, "mine")


@pytest.fixture
def foreign(tiny_base, tmp_path):
    """Copy the language model, and return the folder with a way to load it under a changed config."""
    folder = shutil.copytree(tiny_base.config.language_model, tmp_path / "foreign")

    def load(**config):
        (folder / "config.json").write_text(json.dumps(json.loads((folder / "config.json").read_text()) | config))
        return tiny_base.changed(language_model=str(folder)).load(torch.float32)

    return folder, load


def test_pickled_weights_are_never_loaded(foreign):
    folder, load = foreign
    torch.save(load_file(folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    with pytest.raises(ModelError, match="safetensors"):
        load()
    (folder / "pytorch_model.bin").rename(folder / "adapter_model.bin")
    with pytest.raises(ModelError, match="pickled weights"):
        load(transformers_weights="adapter_model.bin")


def test_a_pickle_that_an_index_names_is_not_loaded_but_the_users_own_is(foreign):
    folder, load = foreign
    torch.save(weights := load_file(folder / "model.safetensors"), folder / "part.bin")
    (folder / "model.safetensors").unlink()
    index = {"metadata": {}, "weight_map": dict.fromkeys(weights, "part.bin")}
    (folder / "model.safetensors.index.json").write_text(json.dumps(index))
    with pytest.raises(ModelError, match="pickled weights"):
        load()
    assert torch.load(folder / "part.bin").keys() == weights.keys()


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"num_hidden_layers": 3}, r"layers\.2\..* is absent"),
        ({"intermediate_size": 96}, "mlp.* of another shape"),
        ({"hidden_size": "wide"}, "Cannot load the model.*hidden_size"),
    ],
)
def test_weights_that_do_not_fit_their_config_are_not_made_up(foreign, config, message):
    with pytest.raises(ModelError, match=message):
        foreign[1](**config)


def test_a_models_own_code_is_never_run(foreign, tmp_path):
    folder, load = foreign
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(ModelError, match="custom code"):
        load(model_type="own", auto_map={"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"})
    assert not (tmp_path / "ran").exists()


def test_a_kernel_that_a_model_names_is_not_fetched(foreign, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)  # so that trying would be an error
    assert foreign[1](attn_implementation="nobody/nothing").language.config._attn_implementation == "sdpa"

"""The presets' parts load in the layouts that their makers published."""

import io
import json
import os
import shutil

import pytest
import sentencepiece
import torch
from safetensors.torch import load_file

from anyscreen.devices import ModelError, Type
from anyscreen.policy import Situation
from anyscreen.policy.vlm.gridded.grammar import ReplyWriter, rehearse
from tests.policy.vlm.strategies import FORM


def test_a_tokenizer_that_is_only_a_sentencepiece_file_loads(tiny_base, tmp_path):
    """As Vicuna's is."""
    folder = shutil.copytree(tiny_base.config.language_model, tmp_path / "vicuna")
    for file in [*folder.glob("token*"), *folder.glob("chat_template*")]:
        file.unlink()
    pieces, text = io.BytesIO(), ["USER: type Oslo into the city and tap Save ASSISTANT:"]
    rules = {"model_type": "bpe", "vocab_size": 300, "byte_fallback": True, "minloglevel": 2, "num_threads": 1}
    sentencepiece.SentencePieceTrainer.train(sentence_iterator=iter(text), model_writer=pieces, **rules)
    (folder / "tokenizer.model").write_bytes(pieces.getvalue())
    (folder / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": "LlamaTokenizer", "legacy": False}))
    model = tiny_base.changed(language_model=str(folder)).load(torch.float32).merged()
    action = Type(target=FORM.elements[0], text="Tromsø 2")
    reply = ReplyWriter(model.vocabulary, model.config).action(Situation("go", FORM), [0, 1, 2], action)
    assert rehearse(reply)[1] == (action, "")


def pickled(source, folder):
    """Copy a model, with its weights as two pickles."""
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns("*.safetensors"))
    weights = list(load_file(f"{source}/model.safetensors").items())
    for n in (1, 2):
        torch.save(dict(weights[n - 1 :: 2]), folder / f"pytorch_model-0000{n}-of-00002.bin")
    return folder


def encoder_weights(base, encoder):
    return base.changed(encoder=str(encoder)).load(torch.float32).model.encoder.state_dict()


@pytest.fixture
def snapshots(tmp_path, monkeypatch):
    """The hub's cache of `maker/clip`, whose main revision is `aaa...`, on a computer with no network."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    (tmp_path / "models--maker--clip/refs").mkdir(parents=True)
    (tmp_path / "models--maker--clip/refs/main").write_text("a" * 40)
    return tmp_path / "models--maker--clip/snapshots"


@pytest.mark.parametrize("by_hub_id", [False, True])
def test_pickles_load_once_they_are_converted(tiny_base, snapshots, cli, by_hub_id):
    folder = pickled(tiny_base.config.encoder, snapshots / ("a" * 40))
    name = "maker/clip" if by_hub_id else folder
    with pytest.raises(ModelError, match=f"anyscreen convert {name}"):
        encoder_weights(tiny_base, name)
    assert cli("convert", name)[0] == 0
    torch.testing.assert_close(encoder_weights(tiny_base, name), encoder_weights(tiny_base, tiny_base.config.encoder))


def test_the_copy_that_the_hubs_bot_made_is_found_with_no_network(tiny_base, snapshots):
    source = tiny_base.config.encoder
    shutil.copytree(source, snapshots / ("a" * 40), ignore=shutil.ignore_patterns("*.safetensors"))
    shutil.copytree(source, snapshots / ("b" * 40), ignore=shutil.ignore_patterns("*.json"))
    torch.testing.assert_close(encoder_weights(tiny_base, "maker/clip"), encoder_weights(tiny_base, source))


def test_converting_runs_no_code_and_leaves_no_half_of_a_model(tiny_base, tmp_path, cli):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    folder = pickled(tiny_base.config.encoder, tmp_path / "clip")
    torch.save({"weight": MakesAFolder()}, folder / "pytorch_model-00002-of-00002.bin")
    code, _, said = cli("convert", folder)
    assert (code, "holds more than weights" in said, (tmp_path / "ran").exists()) == (3, True, False)
    with pytest.raises(ModelError, match="no safetensors"):
        encoder_weights(tiny_base, folder)

"""The trainer, on tiny random models."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from dataclasses import replace

import httpx
import pytest
import torch
from huggingface_hub.errors import GatedRepoError
from safetensors.torch import load_file, save_file

from anyscreen.devices import Box, InputError, ModelError
from anyscreen.policy import Situation, load_policy
from anyscreen.policy.data.sample_set import SampleSummary, write_samples
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.loading.errors import loading
from anyscreen.policy.loading.overlay import read_tensors
from anyscreen.policy.questions import Turn
from anyscreen.policy.vlm.bases import find_base
from anyscreen.policy.vlm.gridded.encoders import TileEncoder
from anyscreen.policy.vlm.training.fine_tune import fine_tune
from anyscreen.policy.vlm.training.gridded_learner import GriddedLearner
from anyscreen.policy.vlm.training.schedule import split
from anyscreen.policy.vlm.training.settings import TrainingSettings
from tests.policy.vlm import tiny
from tests.support.cli import COMMAND

SHORT = {"epochs": 2, "batch_size": 4, "precision": "fp32", "checkpoint_every": 2, "hide_elements": 0.3}
SHORT_OPTIONS = [word for name, value in SHORT.items() for word in (f"--{name.replace('_', '-')}", str(value))]
CHECKPOINT = "unfinished/checkpoint.safetensors"
KILLED_IN_STEP_FOUR = """
import os, signal
from anyscreen.agent.cli.main import main
from anyscreen.policy.vlm.training.schedule import Schedule
rate = Schedule.rate
Schedule.rate = lambda self, step: os.kill(os.getpid(), signal.SIGKILL) if step == 3 else rate(self, step)
main()
"""
ONE_THREAD = {"OMP_NUM_THREADS": "1"}


def train(base, out, samples=None, **settings):
    return fine_tune(samples or tiny.samples(14), base.load, out, TrainingSettings(**SHORT | settings))


def weights(folder):
    return load_file(folder / "policy.safetensors")


@pytest.fixture(scope="module")
def command(tmp_path_factory, tiny_options):
    data = tmp_path_factory.mktemp("samples")
    write_samples(tiny.samples(14), data)
    return ["train", str(data), *tiny_options, *SHORT_OPTIONS]


@pytest.fixture(scope="module")
def straight(tmp_path_factory, tiny_base):
    """The folder of the run that `command` describes, left alone."""
    out = tmp_path_factory.mktemp("straight")
    train(replace(tiny_base, config=tiny_base.config.model_copy(update={"sampler_width": None, "max_text": 200})), out)
    return out


@pytest.fixture(scope="module")
def killed(tmp_path_factory, command):
    out = tmp_path_factory.mktemp("killed")
    run = subprocess.run(
        [sys.executable, "-c", KILLED_IN_STEP_FOUR, *command, "--out", out], env=os.environ | ONE_THREAD
    )
    assert run.returncode == -signal.SIGKILL
    return out


def test_a_killed_run_resumes_from_its_last_checkpoint_to_the_very_same_weights(
    cli, command, killed, straight, tmp_path
):
    out = shutil.copytree(killed, tmp_path / "out")
    with pytest.raises(InputError, match="has not finished"):
        load_policy(out)
    code, _, said = cli(*command, "--out", out)
    assert (code, "Resuming after step 2." in said) == (0, True)
    torch.testing.assert_close(weights(out), weights(straight), rtol=0, atol=0)
    assert (out / "training.json").read_text() == (straight / "training.json").read_text()


def test_a_run_is_not_resumed_with_other_settings_or_from_a_bad_checkpoint(cli, command, killed, tmp_path):
    out = shutil.copytree(killed, tmp_path / "out")
    assert "differs in: seed" in cli(*command, "--seed", 1, "--out", out)[2]
    tensors, notes = read_tensors(killed / CHECKPOINT)
    save_file(tensors, out / CHECKPOINT, {"record": json.dumps(json.loads(notes["record"]) | {"format": 2})})
    assert "has format 2; this version reads 1" in cli(*command, "--out", out)[2]
    (out / CHECKPOINT).write_bytes((killed / CHECKPOINT).read_bytes()[:-100])
    code, _, said = cli(*command, "--out", out)
    assert (code, "checkpoint.safetensors is damaged" in said) == (2, True)


def test_two_processes_train_as_one_does(command, straight, tmp_path):
    # The test hosts the meeting point itself, since torch's own would listen on every interface.
    listener = socket.create_server(("127.0.0.1", 0))
    port = listener.getsockname()[1]
    store = torch.distributed.TCPStore("127.0.0.1", port, is_master=True, master_listen_fd=listener.detach())
    loopback = next(name for _, name in socket.if_nameindex() if name.startswith("lo"))
    cluster = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(port), "GLOO_SOCKET_IFNAME": loopback, "WORLD_SIZE": "2"}
    cluster |= {"TORCHELASTIC_USE_AGENT_STORE": "True", "CUDA_VISIBLE_DEVICES": ""} | ONE_THREAD
    ranks = [
        subprocess.Popen(
            [COMMAND, *command, "--micro-batch", "1", "--out", tmp_path / "out"],
            env=os.environ | cluster | {"RANK": rank, "LOCAL_RANK": rank},
        )
        for rank in "01"
    ]
    try:
        assert [rank.wait(300) for rank in ranks] == [0, 0]
    finally:
        for rank in ranks:
            rank.kill()
    assert store.num_keys() > 1
    two, one = (json.loads((folder / "training.json").read_text()) for folder in (tmp_path / "out", straight))
    assert two["losses"] == pytest.approx(one["losses"], rel=1e-3)
    assert two["validations"][-1] == pytest.approx(one["validations"][-1], rel=1e-3)


def test_lora_stores_only_what_it_trained_and_merges_to_the_same_model(straight):
    assert {name.split(".")[0] for name in weights(straight)} == {"language", "projector", "sampler", "pointer"}
    assert all("lora_" in name for name in weights(straight) if name.startswith("language"))
    learner, samples = find_base(str(straight)).load(torch.float32).eval(), list(tiny.samples(2))
    adapted = learner(samples)[0]
    learner.merged()
    assert not any("lora_" in name for name, _ in learner.named_parameters())
    torch.testing.assert_close(learner(samples)[0], adapted, rtol=1e-4, atol=1e-4)


def test_platform_weights_weigh_the_loss(tiny_base, tmp_path):
    samples = list(tiny.samples(2, platforms=("web", "ipad")))
    samples[1] = samples[1].model_copy(update={"screen": tiny.squares(1, listed=False, platform="ipad")})
    web, ipad = tiny_base.load(torch.float32)(samples)[0].tolist()
    settings = {"batch_size": 2, "validation": 0, "hide_elements": 0, "platform_weights": {"ipad": 3}}
    assert train(tiny_base, tmp_path, samples, **settings).losses[0] == pytest.approx((web + 3 * ipad) / 4, rel=1e-4)


def test_ways_to_save_memory_leave_the_course_alone_and_each_screen_is_encoded_once(tiny_base, tmp_path, monkeypatch):
    encoded, encode = [], TileEncoder.forward
    monkeypatch.setattr(TileEncoder, "forward", lambda self, images: encoded.extend(images) or encode(self, images))
    monkeypatch.setattr("anyscreen.policy.vlm.gridded.features.MAX_BYTES", 0)  # so that they come back from disk
    plain = train(tiny_base, tmp_path / "plain").losses
    assert len(encoded) == 14
    lean = train(tiny_base, tmp_path / "lean", gradient_checkpointing=True, micro_batch=1).losses
    assert lean == pytest.approx(plain, rel=1e-3)
    mixed = train(tiny_base, tmp_path / "mixed", precision="bf16").losses
    assert plain != mixed == pytest.approx(plain, rel=0.05)


def test_top_layers_learn_from_states_that_are_computed_once(straight, tmp_path, monkeypatch):
    base, samples = find_base(str(straight)), list(tiny.samples(4))
    whole = base.load(torch.float32)(samples)[0].mean().item()
    embedded, embed = [], GriddedLearner._embed
    monkeypatch.setattr(GriddedLearner, "_embed", lambda self, prompt: embedded.append(1) or embed(self, prompt))
    losses = train(base, tmp_path, samples, top_layers=1, validation=0, hide_elements=0, epochs=3).losses
    assert (len(embedded), losses[0]) == (4, pytest.approx(whole, rel=1e-4))
    before = weights(straight)
    moved = {name for name, weight in weights(tmp_path).items() if not torch.equal(weight, before[name])}
    assert {name.partition(".self_attn")[0] for name in moved if "lora_" in name and "mlp" not in name} == {
        "language.layers.1"
    }
    assert {name.split(".")[0] for name in moved} == {"language", "pointer"}


def test_what_another_model_left_in_the_folder_is_not_reused(tiny_base, tmp_path, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(GriddedLearner, "forward", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            train(tiny_base.changed(encoder=str(tiny.save_three_encoders(tmp_path)[1]), cell=56), tmp_path / "out")
    base = tiny_base.changed(encoder=str(tmp_path / "siglip"), cell=56)
    assert train(base, tmp_path / "out", epochs=1).losses == train(base, tmp_path / "clean", epochs=1).losses


def test_a_trained_folder_is_a_base_and_learns_to_answer_about_regions(cli, straight, tmp_path):
    screen, answers = tiny.squares(0, zoom=2), ["Left [[0, 0, 500, 250]]", "Right"]
    turns = [Turn(question="Where?", region=screen.elements[n].box, answer=said) for n, said in enumerate(answers)]
    samples = [Sample(screen=screen, turns=tuple(turns)), Sample(screen=screen, turns=(turns[1],))]
    settings = {"full": True, "epochs": 40, "learning_rate": 5e-3, "batch_size": 2, "checkpoint_every": 99}
    train(find_base(str(straight)), tmp_path / "talker", samples, **settings)
    assert [load_policy(tmp_path / "talker").ask(screen, turn) for turn in turns] == answers

    page = tmp_path / "page.html"
    (tmp_path / "squares.png").write_bytes(screen.image)  # so tiny a model knows only the picture that it saw
    button = "<button aria-label=A style='all:unset;position:fixed;left:8px;top:8px;width:48px;height:48px'></button>"
    page.write_text(f"<body style='background:url(squares.png)'>{button}")
    asking = ["ask", "Where?", "-d", page, "--viewport", "128x128", "-p", tmp_path / "talker", "--json"]
    said = json.loads(cli(*asking, "--region", "A")[1])
    assert (said["answer"], said["boxes"]) == (answers[0], [list(Box(0, 0, 64, 32))])
    marked = tiny.Image.open(said["marked"])
    assert (marked.getpixel((64, 10)), marked.getpixel((8, 40))) == ((0, 0, 255), (255, 0, 0))
    assert "is not on the 128x128 screen" in cli(*asking, "--region", "190,90,199,99")[2]


@pytest.mark.parametrize("by", ["episode", "app"])
def test_a_split_keeps_each_group_on_one_side(by):
    entries = [SampleSummary(n, "web", f"episode {n // 3}", f"app {n // 12}", 1) for n in range(120)]
    training, held = split(entries, TrainingSettings(split_by=by, validation=0.2))
    assert (len(training), len(held)) == (96, 24)
    assert not {getattr(entry, by) for entry in training} & {getattr(entry, by) for entry in held}
    assert split(entries[:3], TrainingSettings(split_by=by)) == (entries[:3], [])


def test_running_out_of_memory_names_the_fix(tiny_base, tmp_path, straight, monkeypatch):
    monkeypatch.setattr(GriddedLearner, "forward", lambda *_: torch.empty(2**60, dtype=torch.uint8))
    with pytest.raises(ModelError, match=r"Out of memory\. Lower --micro-batch"):
        train(tiny_base, tmp_path)
    monkeypatch.setattr(TileEncoder, "pixels", lambda *_: torch.empty(2**60, dtype=torch.uint8))
    with pytest.raises(ModelError, match=r"Out of memory\. Serve with a lower"):
        load_policy(straight).decide(Situation("go", tiny.squares(0)))


def test_a_gated_model_names_the_fix():
    refusal = GatedRepoError("gated", response=httpx.Response(403, request=httpx.Request("GET", "http://127.0.0.1")))
    with pytest.raises(ModelError, match=r"google/gemma-2b-it is gated.*hf auth login"), loading("google/gemma-2b-it"):
        raise OSError("You are trying to access a gated repo.") from refusal  # as transformers wraps it


@pytest.mark.parametrize(
    ("more", "code", "message"),
    [
        (["--language-model", "/no/such/model"], 3, "Cannot load the model /no/such/model"),
        (["--base", "smoll"], 2, "Cannot train 'smoll'"),
        (["--base", "pointer"], 2, "does not apply to pointer"),
        (["--base", "hf:some/model"], 2, "does not apply to this base"),
        (["--cell", 50], 2, "multiple of 32"),
        (["--encoder", "another"], 2, "only rwkv-ui takes more than one --encoder"),
        (["--top-layers", 1], 2, "Run --stage projector first"),
        (["--stage", "projector", "--full"], 2, "takes no --full"),
        (["--grid-limit", 1], 2, "grid_limit"),
        (["--platform-weights", "ipod=2"], 2, "platform_weights"),
        (["--learning-rate", "nan"], 2, "learning_rate"),
        (["--learning-rate", 1e30], 3, "diverged"),
    ],
)
def test_bad_options_get_one_clear_message(cli, command, tmp_path, more, code, message):
    exit_code, _, said = cli(*command, *more, "--out", tmp_path / "out")
    assert (exit_code, message in said) == (code, True), said


def test_no_data_and_a_used_folder_are_refused(cli, command, tiny_options, straight, tmp_path):
    code, _, said = cli("train", tmp_path, *tiny_options, "--out", tmp_path / "out")
    assert (code, "nothing to learn from" in said, (tmp_path / "out").exists()) == (2, True, False)
    assert "is a sample folder" in cli(*command[:2], "--out", tmp_path / "out")[2]
    assert "holds no instruction" in cli("predict", f"{command[1]}/metadata.jsonl")[2]
    assert "already holds a trained policy" in cli(*command, "--out", straight)[2]


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [
        ("policy.safetensors", lambda data: data[: len(data) // 2], "policy.safetensors is damaged"),
        ("policy.json", lambda data: data[:20], "policy.json is damaged"),
        ("policy.json", lambda data: data.replace(b'"format": 1', b'"format": 7'), "has format 7"),
        ("policy.json", lambda data: data.replace(b'"lora_rank": 16', b'"lora_rank": 4'), "does not fit the base"),
    ],
)
def test_a_damaged_or_newer_folder_is_refused_by_name(straight, tmp_path, file, damage, message):
    folder = shutil.copytree(straight, tmp_path / "copy")
    (folder / file).write_bytes(damage((folder / file).read_bytes()))
    with pytest.raises(InputError, match=message):
        load_policy(folder)

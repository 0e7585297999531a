"""What a GPU does differently, as far as a CPU can show it."""

import json

import pytest
import torch

from anyscreen.devices import InputError, ModelError
from anyscreen.policy import Situation, load_policy
from anyscreen.policy.loading.hardware import running_dtype
from anyscreen.policy.questions import Turn
from anyscreen.policy.vlm.gridded.graphs import cuda_graph, grapher_for
from anyscreen.policy.vlm.gridded.policy import GriddedPolicy
from anyscreen.policy.vlm.local import local_policy
from tests.benchmarks.gpu_check import __main__ as gpu_check
from tests.policy.vlm import tiny
from tests.policy.vlm.test_gridded import lively, same
from tests.support.graphs import imitated_graph

CUDA = torch.device("cuda", 0)


@pytest.fixture(scope="module")
def model(tiny_base):
    return lively(tiny_base.changed(max_text=4))


def steps(count, goal="go"):
    return [Situation(goal, tiny.squares(seed), allowed=frozenset({"open", "key"})) for seed in range(count)]


def test_batches_of_changing_size_and_length_never_run_out_of_graphs(model):
    """These take ten shapes, and `torch.compile` gives up after eight."""
    policy, plain = GriddedPolicy("tiny", model, imitated_graph), GriddedPolicy("tiny", model)
    for batch in [*map(steps, (1, 2, 1, 4, 1, 2, 8, 1, 2)), steps(1, "go on " * 60), steps(1)]:
        same(policy.decide_many(batch), plain.decide_many(batch))
        assert policy.engine.slots.graphs


def test_a_step_that_cannot_be_a_graph_is_run_as_it_is(model, caplog):
    def refusing(*_):
        raise RuntimeError("operation not permitted when stream is capturing\nand a page of advice")

    policy = GriddedPolicy("tiny", model, refusing)
    for batch in (steps(3), steps(1), steps(5)):
        same(policy.decide_many(batch), GriddedPolicy("tiny", model).decide_many(batch))
    (warning,) = [record.getMessage() for record in caplog.records if record.levelname == "WARNING"]
    assert ("when stream is capturing" in warning, "advice" in warning) == (True, False)
    assert model.language.config._attn_implementation == "sdpa"


def test_graphs_can_be_turned_off(monkeypatch):
    monkeypatch.delenv("ANYSCREEN_CUDA_GRAPHS", raising=False)
    assert (grapher_for(CUDA), grapher_for(torch.device("cpu"))) == (cuda_graph, None)
    monkeypatch.setenv("ANYSCREEN_CUDA_GRAPHS", "0")
    assert grapher_for(CUDA) is None


def test_a_card_without_bfloat16_still_runs_in_16_bits(monkeypatch):
    monkeypatch.delenv("ANYSCREEN_PRECISION", raising=False)
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda including_emulation: including_emulation)
    assert (running_dtype(CUDA), running_dtype(CUDA, overflows=True)) == (torch.float16, torch.float32)
    monkeypatch.setenv("ANYSCREEN_PRECISION", "FP32")
    assert running_dtype(CUDA) == torch.float32
    monkeypatch.setenv("ANYSCREEN_PRECISION", "int4")
    with pytest.raises(InputError, match="bf16, fp16, fp32"):
        running_dtype(CUDA)


@pytest.mark.parametrize("kind", ["gridded", "hf"])
def test_an_overflow_in_float16_is_never_taken_for_an_answer(kind, tiny_base, tmp_path, monkeypatch):
    monkeypatch.setenv("ANYSCREEN_PRECISION", "fp16")
    if kind == "hf":
        policy = load_policy(f"hf:{tiny.save_qwen(tmp_path)}?max_tokens=2&max_pixels=4096")
        language = policy.model.network.get_decoder()
    else:
        policy = local_policy("tiny", tiny_base)
        language = policy.model.language
    asked, weight = (tiny.squares(0), Turn(question="What is it?")), language.layers[0].mlp.down_proj.weight
    answer, sound = policy.ask(*asked), weight.clone()
    weight.fill_(60_000)
    with pytest.raises(ModelError, match="ANYSCREEN_PRECISION=fp32"):
        policy.ask(tiny.squares(1), Turn(question="And what is this one, if I may ask at some length?"))
    weight.copy_(sound)
    assert (weight.dtype, policy.ask(*asked)) == (torch.float16, answer)


def test_gpu_check_passes_at_its_tiny_size(tmp_path, monkeypatch):
    monkeypatch.setenv("ANYSCREEN_GPU", "0")
    gpu_check.run(out := tmp_path / "build/gpu-check.json")
    report = json.loads(out.read_text())
    assert (report["passed"], report["size"]) == (True, "tiny"), report
    assert list(report["checks"]) == ["precision", "speed", "serving", "training"]
    assert report["checks"]["speed"]["aim_met"] is None


def test_gpu_check_finds_a_graph_that_ignores_its_new_inputs(tmp_path, monkeypatch):
    def stuck(step, *inputs):
        graph = imitated_graph(step, *inputs)
        return lambda *_: graph(*inputs)

    monkeypatch.setenv("ANYSCREEN_GPU", "0")
    monkeypatch.setattr("tests.benchmarks.gpu_check.bench.imitated_graph", stuck)
    monkeypatch.setattr(gpu_check, "CHECKS", {"crash": lambda _: 1 / 0, "precision": gpu_check.CHECKS["precision"]})
    crash, precision = gpu_check.run(tmp_path / "report.json")["checks"].values()
    assert (crash["passed"], "ZeroDivisionError" in crash["error"]) == (False, True)
    assert (precision["passed"], precision["relative_error"]["fp32"] > 0.1) == (False, True)

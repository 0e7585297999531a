"""`openai:` against `transformers serve`, and against a server of ours for the faults that a real one will not show."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
import torch

from anyscreen.devices import Done, GiveUp, InputError, ModelError, Tap
from anyscreen.episodes import Decision
from anyscreen.policy import Situation, load_policy
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.fallback import WithFallback
from anyscreen.policy.questions import Turn
from anyscreen.policy.vlm.bases import find_base
from anyscreen.policy.vlm.training.fine_tune import fine_tune
from anyscreen.policy.vlm.training.settings import TrainingSettings
from tests.policy.vlm import tiny
from tests.policy.vlm.strategies import FORM

SITUATION = Situation("go", FORM)
TAP = Tap(target=FORM.elements[2])
GOOD = (200, {"choices": [{"message": {"content": '{"action": "tap", "target": 2}'}}]})


def test_a_model_behind_transformers_serve_acts_and_answers(tmp_path, monkeypatch):
    """The two screens differ only in their pixels, so the right replies show that the image arrived."""
    seeds = 0, next(seed for seed in range(99) if tiny.red_square(seed) != tiny.red_square(0))
    screens = [tiny.squares(seed) for seed in seeds]
    taps, talk = [Tap(target=tiny.red_square(seed)) for seed in seeds], Turn(question="What?", answer="Squares")
    samples = [Sample(screen=screen, goal="go", action=tap) for screen, tap in zip(screens, taps, strict=True)]
    base = find_base(f"hf:{tiny.save_smolvlm(tmp_path / 'model')}")
    settings = TrainingSettings(
        full=True, epochs=60, batch_size=3, learning_rate=5e-3, checkpoint_every=99, precision="fp32"
    )
    fine_tune([*samples, Sample(screen=screens[0], turns=(talk,))], base.load, tmp_path / "tuned", settings)
    find_base(str(tmp_path / "tuned")).load(torch.float32).merged().network.save_pretrained(tmp_path / "model")

    with transformers_serve(tmp_path / "model") as url:
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        policy = load_policy(f"openai:{tmp_path / 'model'}?max_tokens=120")
        assert [policy.decide(Situation("go", screen)).action for screen in screens] == taps
        assert policy.ask(screens[0], talk) == "Squares"


@contextmanager
def transformers_serve(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        Path(sys.executable).with_name("transformers"),
        "serve",
        folder,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    alone = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_UPDATE_CHECK": "1"}
    with subprocess.Popen([*command, "--device", "cpu"], env=os.environ | alone | {"OMP_NUM_THREADS": "1"}) as server:
        try:
            while server.poll() is None:
                with suppress(httpx.TransportError):
                    httpx.get(f"http://127.0.0.1:{port}/health", timeout=60)
                    break
                time.sleep(0.5)
            assert server.poll() is None
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def refusal(status, message):
    return status, {"error": {"message": message}}


def test_a_general_model_gets_marks_and_a_schema_and_a_429_is_waited_out(api):
    requests = api(refusal(429, "slow down"), GOOD)
    assert load_policy("openai:general").decide(SITUATION).action == TAP
    schema = requests[1]["response_format"]["json_schema"]["schema"]
    assert "tap" in schema["properties"]["actions"]["items"]["properties"]["action"]["enum"]
    assert requests[1]["messages"][1]["content"][1]["image_url"]["url"].startswith("data:image/png;base64,")


@pytest.mark.parametrize(
    ("said", "setting"),
    [
        (refusal(400, "not supported"), "response_format"),
        (refusal(400, "temperature must be 1"), "temperature"),
        ((422, {"detail": [{"loc": ["body", "max_tokens"], "msg": "too large"}]}), "max_tokens"),
    ],
)
def test_a_setting_that_the_server_refuses_stays_out(api, said, setting):
    requests, policy = api(said, GOOD, GOOD), load_policy("openai:general")
    assert [policy.decide(SITUATION).action for _ in range(2)] == [TAP, TAP]
    assert [setting in request for request in requests] == [True, False, False]


def test_a_tool_call_that_the_server_cut_out_of_the_text_is_read(api):
    call = {"type": "function", "function": {"arguments": '{"action": "left_click", "coordinate": [500, 250]}'}}
    api((200, {"choices": [{"message": {"content": None, "tool_calls": [call]}}]}))
    assert load_policy("openai:GUI-Owl-1.5-8B-Instruct").decide(SITUATION).action == Tap(target=(32, 16))


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([None, None], r"timed out after 0\.5 s"),
        ([refusal(429, "slow down")] * 2, "retries=10"),
        ([refusal(401, "made-up-key is wrong")], r"\.\.\. is wrong.*Check OPENAI_API_KEY"),
        ([refusal(404, "no such model")], "Check the model's name"),
        ([(404, {"error": "pull it first"})], r"404 \(pull it first\)"),
        ([(200, {"choices": [{"message": {"content": None}, "finish_reason": "length"}]})], "max_tokens=16384"),
        ([(200, {"hello": 1})], "did not answer with a chat completion"),
    ],
)
def test_a_failure_names_its_fix(api, replies, message):
    api(*replies)
    with pytest.raises(ModelError, match=message):
        load_policy(f"openai:general?retries=1&timeout={60 if replies[0] else 0.5}").decide(SITUATION)


def test_no_server_and_bad_options_are_refused_before_any_request(monkeypatch):
    for name in ("OPENAI_BASE_URL", "OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    for options, message in [("", "Set OPENAI_BASE_URL"), ("?dialect=owl", "no dialect"), ("?timeout=0", "timeout")]:
        with pytest.raises(InputError, match=message):
            load_policy(f"openai:general{options}")
    for url, key, message in [("http://localhost:PORT/v1", "", "not a URL"), ("http://localhost/v1", "“k”", "Copy")]:
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        monkeypatch.setenv("OPENAI_API_KEY", key)
        with pytest.raises(InputError, match=message):
            load_policy("openai:general")


@pytest.mark.parametrize(
    ("action", "confidence", "expected"),
    [(Done(), 0.9, (Done(), 1)), (Done(), 0.5, (TAP, 2)), (GiveUp(reason="No."), 0.9, (TAP, 2))],
)
def test_the_fallback_is_asked_only_in_doubt(api, action, confidence, expected):
    class First:
        def decide(self, situation):
            return Decision(action=action, by="first", confidence=confidence, model_calls=1)

    api(GOOD)
    decision = WithFallback(First(), load_policy("openai:general")).decide(SITUATION)
    assert (decision.action, decision.model_calls) == expected

"""The real server and client, on loopback."""

import json
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager

import httpx
import pytest
import torch
from fastapi import HTTPException

from anyscreen.devices import Done, InputError, ModelError, Tap
from anyscreen.episodes import Decision
from anyscreen.policy import Past, Situation, load_policy
from anyscreen.policy.evaluation.under_test import PolicyUnderTest
from anyscreen.policy.loading.overlay import write_tensors
from anyscreen.policy.questions import Turn
from anyscreen.policy.serving.app import Limits
from anyscreen.policy.serving.client import RemotePolicy
from anyscreen.policy.serving.gate import RateLimit
from anyscreen.policy.serving.server import build_server, listen
from anyscreen.policy.serving.wire import AskRequest, DecideRequest
from anyscreen.policy.vlm.gridded.policy import GriddedPolicy
from tests.policy.vlm import tiny
from tests.policy.vlm.strategies import FORM
from tests.support.cli import COMMAND


class Echo:
    """Answers with the goal, once it is let go."""

    name = "echo"

    def __init__(self, *, held=False):
        self.batches, self.entered, self.go = [], threading.Event(), threading.Event()
        if not held:
            self.go.set()

    def decide(self, situation):
        return self.decide_many([situation])[0]

    def decide_many(self, situations):
        self.entered.set()
        assert self.go.wait(60)
        if any(situation.goal == "bad" for situation in situations):
            raise InputError("That one is bad.")
        self.batches.append(situations)
        return [Decision(action=Done(answer=situation.goal), by=self.name) for situation in situations]


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.delenv("ANYSCREEN_TOKEN", raising=False)


@contextmanager
def served(policy, token=None, port=0, **limits):
    with listen("127.0.0.1", port, token) as listener:
        url, server = f"http://127.0.0.1:{listener.getsockname()[1]}", build_server(policy, token, Limits(**limits))
        thread = threading.Thread(target=server.run, kwargs={"sockets": [listener]}, daemon=True)
        thread.start()
        try:
            assert httpx.get(f"{url}/health", timeout=60).json()["status"] == "ok"
            yield url
        finally:
            server.should_exit = True
            thread.join()


def body(goal="go", **changes):
    return json.loads(DecideRequest.of(Situation(goal, FORM)).model_dump_json()) | changes


def test_a_situation_arrives_whole():
    tap = Tap(target=FORM.elements[2])
    situation = Situation("é", FORM, (Past(action=tap),), frozenset({"tap"}), (Tap(target=(1, 2)),), tiny.squares(3))
    with served(echo := Echo()) as url:
        assert load_policy(url).decide(situation).action == Done(answer="é")
        with pytest.raises(InputError, match="cannot answer questions"):
            load_policy(url).ask(FORM, Turn(question="?"))
        assert PolicyUnderTest(load_policy(url)).by == "act"
    assert echo.batches == [[situation]]


def test_a_served_model_answers_as_it_does_in_process(tiny_base):
    policy, situation = GriddedPolicy("tiny", tiny_base.load(torch.float32).merged()), Situation("go", FORM)
    turn = Turn(question="What?", region=FORM.elements[0].box)
    expected = policy.decide(situation).action, policy.ask(FORM, turn)
    with served(policy) as url:
        assert (load_policy(url).decide(situation).action, load_policy(url).ask(FORM, turn)) == expected
        assert PolicyUnderTest(load_policy(url)).by == "ask"
        backwards = {"shot": body()["shot"], "turn": {"question": "What?", "region": [9, 9, 1, 1]}}
        assert "top left" in httpx.post(f"{url}/ask", json=backwards).json()["detail"]


@pytest.mark.parametrize(("odd_one", "sizes"), [("fine", [1, 3]), ("bad", [1, 1, 1])])
def test_waiting_requests_share_a_batch_but_not_an_error_and_a_full_queue_refuses(odd_one, sizes):
    with served(echo := Echo(held=True), max_queue=3) as url, ThreadPoolExecutor(5) as pool:

        def post(goal):
            return pool.submit(httpx.post, f"{url}/decide", json=body(goal), timeout=60)

        def queued():
            return float(httpx.get(f"{url}/metrics").text.split("\nanyscreen_queue_length ")[1].split()[0])

        posts = {"first": post("first")}
        assert echo.entered.wait(60)
        posts |= {goal: post(goal) for goal in ("a", "b", odd_one)}
        while queued() < 3:
            assert not any(waiting.done() for waiting in posts.values())
        refused = next(as_completed([post("one too many")])).result()
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
        echo.go.set()
        for goal, waiting in posts.items():
            said = waiting.result().json()
            assert said == {"detail": "That one is bad."} if goal == "bad" else said["action"]["answer"] == goal
        assert [len(batch) for batch in echo.batches] == sizes
        assert 'anyscreen_requests_total{status="429"} 1.0' in httpx.get(f"{url}/metrics").text


def test_the_client_waits_out_a_restart(monkeypatch):
    with served(Echo()) as url:
        client = RemotePolicy(url)
        client.decide(Situation("before", FORM))
    retrying, pause = threading.Event(), threading.Event().wait
    monkeypatch.setattr("anyscreen.policy.serving.client.time.sleep", lambda seconds: retrying.set() or pause(seconds))
    with ThreadPoolExecutor(1) as pool:
        deciding = pool.submit(client.decide, Situation("after", FORM))
        assert retrying.wait(60)
        with served(Echo(), port=httpx.URL(url).port):
            assert deciding.result().action == Done(answer="after")


def test_a_server_that_stays_away_or_is_another_kind_is_named(site):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(ModelError, match="Start `anyscreen serve` there"):
            RemotePolicy(f"http://127.0.0.1:{closed.getsockname()[1]}", patience=0).decide(Situation("go", FORM))
    with pytest.raises(ModelError, match="`anyscreen serve`"):
        RemotePolicy(site.url, patience=0).decide(Situation("go", FORM))


def test_a_token_guards_all_but_health(monkeypatch):
    with served(Echo(), token="sesame") as url:
        for token, more, status in [("", {}, 401), ("sesam", {}, 401), ("sesame", {"origin": url}, 403)]:
            headers = {"authorization": f"Bearer {token}".strip()} | more
            for method, route in [("GET", "metrics"), ("POST", "decide"), ("POST", "ask")]:
                assert httpx.request(method, f"{url}/{route}", headers=headers).status_code == status
        with pytest.raises(ModelError, match="Set ANYSCREEN_TOKEN"):
            load_policy(url).decide(Situation("go", FORM))
        monkeypatch.setenv("ANYSCREEN_TOKEN", "sesame")
        assert load_policy(url).decide(Situation("go", FORM)).by == "echo"


def test_bad_requests_are_refused_before_the_policy():
    shot = body()["shot"]
    with served(echo := Echo(), max_bytes=20_000) as url, httpx.Client(base_url=url) as http:
        for request, status, message in [
            ({"content": b"x" * 20_001}, 413, "--max-megabytes"),
            ({"content": iter([b"x" * 15_000] * 2)}, 413, "--max-megabytes"),
            ({"content": b"[" * 10_000}, 400, "nested too deeply"),
            ({"json": body(format=2)}, 400, "has format 2"),
            ({"json": body("x" * 10_001)}, 400, "goal"),
            ({"json": body(shot=shot | {"png": shot["png"][:200]})}, 400, "not a PNG"),
            ({"json": body(shot=shot | {"screen": shot["screen"] | {"width": 0}})}, 400, "screen's size"),
            ({"content": b'{"goal": NaN}'}, 400, "NaN is not a number"),
            ({"json": body(), "headers": {"origin": "http://127.0.0.1:1"}}, 403, "Web pages are not served"),
            ({"json": body(), "headers": {"host": "page.test"}}, 403, "only local programs"),
        ]:
            response = http.post("/decide", **request)
            assert (response.status_code, message in response.json()["detail"]) == (status, True), response.text
    assert not echo.batches


def test_a_small_request_that_would_unfold_into_a_large_one_is_refused():
    shot, wait = body()["shot"], {"action": {"kind": "wait"}}
    with served(Echo()) as url, httpx.Client(base_url=url, timeout=60) as http:
        for request, status, message in [
            (body(avoid=[[]] * 500_000), 413, "lists and objects"),
            (body(shot=shot | {"screen": shot["screen"] | {"elements": [0] * 20_001}}), 400, "20,000 elements"),
            (body(history=[wait] * 10_001), 400, "at most 10000"),
        ]:
            response = http.post("/decide", json=request)
            assert (response.status_code, message in response.json()["detail"]) == (status, True), response.text
    with pytest.raises(ValueError, match="more than 10,000 characters"):
        AskRequest.model_validate({"shot": shot, "turn": {"question": "?" * 10_001}})


def test_uploads_count_against_the_queue_and_a_stalled_one_is_dropped(monkeypatch):
    with served(Echo(), max_queue=1, max_batch=1) as url:

        def stall():
            client = socket.create_connection(("127.0.0.1", httpx.URL(url).port), timeout=60)
            head = "POST /decide HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\nexpect: 100-continue\r\n\r\n"
            client.sendall(head.encode())
            assert client.recv(25) == b"HTTP/1.1 100 Continue\r\n\r\n"  # the server is now reading the body
            return client

        with stall(), stall():
            assert httpx.post(f"{url}/decide", json=body(), timeout=60).status_code == 429
        assert load_policy(url).decide(Situation("go", FORM)).by == "echo"
        monkeypatch.setattr("anyscreen.policy.serving.gate.UPLOAD_SECONDS", 0.05)
        with stall() as client:
            assert client.recv(12) == b"HTTP/1.1 408"


def test_each_address_has_a_rate_of_its_own():
    now = [0.0]
    limit = RateLimit(4, lambda: now[0])

    def passed(address):
        for count in range(99):
            try:
                limit.spend(address)
            except HTTPException:
                return count

    assert (passed("a"), passed("b")) == (4, 4)
    now[0] = 0.5
    assert passed("a") == 2
    now[0] = 1000
    assert passed("a") == 4


def test_requests_past_the_rate_are_refused_even_without_the_token(monkeypatch):
    monkeypatch.setattr("anyscreen.policy.serving.app.RateLimit", lambda rate: RateLimit(rate, lambda: 0))
    with served(Echo(), token="sesame", max_rate=2) as url:
        replies = [httpx.post(f"{url}/decide", headers={"x-forwarded-for": f"127.0.0.{n}"}) for n in (2, 3, 4)]
    assert [reply.status_code for reply in replies] == [401, 401, 429]
    assert "--max-rate" in replies[2].text


def test_serve_refuses_an_open_address_without_a_token_and_a_port_in_use(cli):
    assert "needs a token" in cli("serve", "--host", "0.0.0.0")[2]
    with listen("127.0.0.1", 0, None) as taken:
        assert "Cannot listen" in cli("serve", "--port", taken.getsockname()[1])[2]


def test_the_command_serves_a_folder_and_stops_cleanly(tiny_base, tmp_path):
    learner = tiny_base.load(torch.float32)
    (tmp_path / "policy.json").write_text(learner.card().model_dump_json())
    write_tensors(tmp_path / "policy.safetensors", {})
    with subprocess.Popen(
        [COMMAND, "serve", "-p", tmp_path, "--port", "0"], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            url = next(line for line in server.stderr if line.startswith("Serving")).split()[-1]
            assert load_policy(url).decide(Situation("go", FORM)).by == str(tmp_path)
        finally:
            server.terminate()
        assert (server.stderr.read(), server.wait()) == ("", 0)

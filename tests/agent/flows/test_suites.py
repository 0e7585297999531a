"""Whole suites against a small application, from the command line and from pytest."""

import io
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.cli.testing import watching
from anyscreen.agent.flows.choosing import fits
from anyscreen.agent.flows.logins import learn_tokens
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import Done, InputError, LoginState
from tests.rigs.servers import wait_until
from tests.support.bookshop import PASSWORD, stored
from tests.support.cli import COMMAND
from tests.support.scripted import Queued, tap

BOOK = """
setup:
  - {http: POST /books, json: {title: "Book {{unique}}"}, save: {id: id}}
teardown:
  - http: DELETE /books/{{id}}
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".git").mkdir()


def test_a_project_signs_each_role_in_once_and_leaves_nothing_behind(shop, write, cli, home):
    write(shop.project("defaults: {role: admin, timeout: 0}"), "anyscreen.yaml")
    write("who\nAda\nBo", "flows/rows.csv")
    steps = "steps:\n- open: /\n- expect: Signed in as ada\n- expect: '{{shelf}}'\n- expect: Book {{unique}}"
    write(f"name: Read as {{{{who}}}}\ndata: rows.csv{BOOK}{steps}\n- http: POST /logout", "flows/a.yaml")
    write("role: none\nsteps:\n- expect: Guest\n- http: /echo/{{api_token}}", "flows/b.yaml")
    write(
        f"role: clerk{BOOK}  - open: /\nsteps:\n- expect: Signed in as cy\n- tap: Ask\n- expect: Never", "flows/c.yaml"
    )
    write("skip: Not yet\nsecrets: NOT_SET_ANYWHERE\nsteps: [back]", "flows/d.yaml")
    code, out, said = cli("test", "--json", "--junit", "junit.xml", "--seed", 5)
    told = json.loads(out)
    verdicts = [(flow["name"], flow["status"]) for flow in told["flows"]]
    assert verdicts == [("Read as Ada", "done"), ("Read as Bo", "done"), ("b", "done"), ("c", "failed")], said
    assert (code, told["passed"], told["seed"], told["skipped"][0]["reason"]) == (1, 3, 5, "Not yet")
    assert "teardown" not in told["reason"]
    assert "3 of 5 passed, 1 skipped, with 0 model calls. The seed was 5." in said
    assert (sorted(shop.sessions.values()), shop.books) == (["ada", "cy"], {})
    assert len({seen.body for seen in shop.seen if seen[:2] == ("POST", "/books")}) == 4
    (api_token,) = (seen.path[6:] for seen in shop.seen if seen.path.startswith("/echo/"))
    kept = stored(home) + out + said + Path("junit.xml").read_text()
    assert [secret for secret in (PASSWORD, api_token, *shop.sessions) if secret in kept] == []
    suite = ElementTree.parse("junit.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "skipped")] == ["5", "1", "1"]
    assert suite.find("properties/property").attrib == {"name": "seed", "value": "5"}
    assert [case["name"] for case in json.loads(cli("test", "--lf", "--list", "--json")[1])["cases"]] == ["c"]


def test_a_failed_sign_in_or_teardown_fails_the_suite_and_is_the_reason(shop, write, cli, monkeypatch):
    monkeypatch.setenv("SHOP_PASSWORD", "wrong-one-1")
    write(shop.project("  - http: DELETE /books/0"), "anyscreen.yaml")
    write("role: clerk\nsteps: [back]", "flows/a.yaml")
    write("steps: [{expect: Guest}]\nteardown: [{http: DELETE /books/0}]", "flows/b.yaml")
    write("steps: [back]", "flows/c.yaml")
    code, out, said = cli("test", "--json", "-x")
    told = json.loads(out)
    assert [(hook["name"], hook["status"]) for hook in told["suite"]] == [
        ("suite's set-up", "done"),
        ("sign-in as clerk", "failed"),
        ("suite's teardown", "failed"),
    ]
    a, b = told["flows"]
    assert (a["reason"], b["reason"][:20]) == ("Not run: the sign-in as clerk failed.", "The teardown failed:")
    assert (code, told["status"], shop.books, "0 of 3 passed, 1 not run" in said) == (1, "failed", {}, True)


@pytest.mark.parametrize(("options", "code", "tag"), [([], 1, "failure"), (["--allow-flaky"], 0, "flakyFailure")])
def test_a_case_that_passes_on_a_retry_is_flaky_and_stores_no_replay(shop, write, cli, home, options, code, tag):
    flow = write(
        "steps:\n- open: /login\n- {type: a, into: User}\n- {http: POST /second-time, save: {n: {pattern: '47'}}}"
    )
    ran = cli("test", flow, "--base-url", shop.url, "--retries", 2, "--json", "--junit", "junit.xml", *options)
    told = json.loads(ran[1])
    assert (ran[0], told["passed"], told["flaky"], told["status"] == "done") == (code, 0, 1, not code)
    assert [attempt["status"] for attempt in told["flows"][0]["earlier_attempts"]] == ["failed"]
    assert "flaky flow" in ran[2]
    assert "has nothing where" in ElementTree.parse("junit.xml").find(f"*/testcase/{tag}").get("message")
    assert (Path(told["report"]).is_file(), (home / "replays").exists()) == (True, False)


@pytest.mark.parametrize("retried", [False, True])
def test_a_test_that_was_retried_stores_no_replay(show, home, retried):
    agent = Agent(show("<input placeholder=Town>"), Queued(), replays="town")
    agent.step(type="Oslo", into="Town")
    agent.close(retried=retried)
    assert (home / "replays").exists() is not retried


def test_the_tokens_in_a_logins_databases_are_secrets():
    records = [{"value": {"accessToken": "a1" * 10}}, {"valueEncoded": {"o": [{"k": "refreshToken", "v": "b2" * 10}]}}]
    learn_tokens(LoginState(origins=[{"indexedDB": [{"stores": [{"records": records}]}]}]), secrets := Secrets())
    assert secrets.hide(f"{'a1' * 10} {'b2' * 10}") == "{{LOGIN_TOKEN_1}} {{LOGIN_TOKEN_2}}"


def test_brackets_in_a_choice_are_part_of_a_name_or_are_refused():
    assert fits("weight (kg) and not dog", "Sort by Weight (kg)")
    for words in ("cat or (dog and fish)", "not (cat or dog)", "(cat) or dog"):
        with pytest.raises(InputError, match="does not group"):
            fits(words, "cat")


def test_a_teardowns_check_confirms_no_earlier_step(play):
    result = play(
        "steps:\n- do: click Save\nteardown:\n- expect: Save",
        "<button>Save</button>",
        tap("Save"),
        Done(),
        Done(),
        Done(),
    )
    assert result.status == "unconfirmed", result.reason


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_runs_every_teardown(shop, write, workers):
    write(shop.project(), "anyscreen.yaml")
    for name in "ab":
        write(f"{BOOK}  - open: /echo/{name}\nsteps:\n- http: /echo\n- wait: 600", f"flows/{name}.yaml")
    as_in_a_terminal = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(
        [COMMAND, "test", "-j", str(workers)], stderr=subprocess.PIPE, text=True, **as_in_a_terminal
    ) as ran:
        try:
            wait_until(lambda: shop.count("GET", "/echo") == workers, "the cases")
            assert len(shop.books) == 1 + workers
        finally:
            os.killpg(ran.pid, signal.SIGINT)
        said = ran.communicate()[1]
    assert (ran.returncode, shop.books, "Traceback" in said) == (130, {}, False), said
    assert shop.count("GET", "/echo/a") + shop.count("GET", "/echo/b") == workers


def test_a_pause_takes_steps_before_the_teardown_and_the_case_still_fails(shop, write, cli, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr(
        sys, "stdin", io.StringIO("open: /\ntpa: a\n{a: [\nextract: {seen: {pattern: 'Book \\w+'}}\n\n")
    )
    code, _, said = cli("test", write(f"timeout: 0{BOOK}steps:\n- expect: Never"), "-d", shop.url, "--pause")
    assert (code, shop.books) == (1, {})
    assert re.search(r"(?s)Paused: .*Never.*Did you mean `tap`.*not YAML.*seen = Book \w{8}", said), said


def test_a_new_project_passes_and_watching_runs_again_what_was_saved(shop, write, cli, succeed, monkeypatch):
    succeed("init", shop.url)
    edits = ["steps: [{tpa: a}]", "steps: [{expect: {visible: Guest, looks_like: home}}]"]
    await_change = watching._await_change

    def edit_and_wait(*arguments):
        if not edits:
            raise KeyboardInterrupt
        write(edits.pop(0), "flows/new.yaml")
        return await_change(*arguments)

    monkeypatch.setattr(watching, "_await_change", edit_and_wait)
    monkeypatch.setattr(watching, "POLL_SECONDS", 0.01)
    code, out, said = cli("test", "--watch", "--update-baselines")
    assert (code, re.findall(r"(?m)^\w+ .*(?= \()", out)) == (0, ["passed The home page opens", "passed new"]), said
    assert "Did you mean `tap`?" in said
    assert not os.environ["ANYSCREEN_UPDATE_BASELINES"]


def test_pytests_workers_share_the_set_up_and_the_logins(shop, write, home, tmp_path):
    write(shop.project("defaults: {role: clerk}"), "anyscreen.yaml")
    test = """
        import pytest

        @pytest.mark.parametrize("number", range(2))
        def test_book(anyscreen, number):
            agent = anyscreen()
            agent.step(http="POST /books", json={"title": "{{unique}}"}, save={"id": "id"})
            agent.defer({"http": "DELETE /books/{{id}}"})
            agent.expect("Signed in as cy")
            agent.expect("{{shelf}}")
            assert number != 1

        @pytest.mark.anyscreen(role="none")
        def test_guest(anyscreen):
            anyscreen("/login").expect("Sign in", looks_like="login")
    """
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "pytest", write(test, "test_user.py"), "-n", "2", "--anyscreen-seed", "9"]
    command += [
        "-p",
        "xdist.plugin",
        "-p",
        "anyscreen.agent.integrations.pytest_plugin",
        "--anyscreen-update-baselines",
    ]
    environment = os.environ | {"TMPDIR": str(temporary), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    ran = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert "1 failed, 2 passed" in ran.stdout, ran.stdout + ran.stderr
    assert "--anyscreen-seed 9" in ran.stdout
    assert (len({seen.body for seen in shop.seen if seen.path == "/books"}), shop.books) == (3, {})
    (token,) = shop.sessions
    assert (shop.count("POST", "/books"), token in stored(home) + stored(temporary)) == (3, False)

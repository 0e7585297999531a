"""The installed command, as a user meets it: results, exit codes, and one clear message for each fault."""

import json
import os
import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest
from PIL import Image

from anyscreen.episodes import Episode
from tests.support.cli import COMMAND, anyscreen

COUNTER = "<button onclick=n.textContent++>More</button><p id=n>0</p><button>Delete account</button>"


@pytest.fixture
def closed_port():
    """An address of ours at which nothing listens."""
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{ours.getsockname()[1]}"


def refused(result, code, words):
    assert result.returncode == code, result.stderr
    assert words in result.stderr
    assert len(result.stderr.strip().splitlines()) == 1, result.stderr


def test_json_is_the_only_output_and_names_the_episode(site):
    result = anyscreen("run", "click More", "-d", site.page(COUNTER), "--json")
    summary = json.loads(result.stdout)
    assert (result.returncode, summary["status"], summary["steps"], summary["model_calls"]) == (0, "done", 1, 2)
    assert 'tap "More"' in result.stderr
    episode = Episode.load(summary["episode"])
    assert episode.screen(episode.header.outcome.screen).find("1")


def test_without_a_terminal_a_risky_step_needs_approval(site):
    result = anyscreen("run", "click Delete account", "-d", site.page(COUNTER), "--json")
    summary = json.loads(result.stdout)
    assert (result.returncode, summary["status"], summary["steps"]) == (1, "needs_approval", 0)


def test_the_shell_keeps_one_page_open(cli, site):
    result = cli("shell", "-d", site.page(COUNTER), stdin="click More\n\nclick More\nlook\n")
    assert result.returncode == 0
    assert result.stdout.count("done:") == 2
    assert "Text 2" in " ".join(result.stdout.split())


def test_a_terminal_that_lacks_a_letter_stops_nothing(site):
    page, narrow = site.page("<button>Caf&eacute;</button>"), os.environ | {"PYTHONIOENCODING": "ascii"}
    result = anyscreen("look", "-d", page, env=narrow)
    assert (result.returncode, result.stdout.split()[-1:]) == (0, ["Caf?"]), result.stderr


def test_look_lists_and_marks_the_elements(cli, site, tmp_path):
    result = cli("look", "-d", site.page(COUNTER), "--json", "-o", tmp_path / "marked.png")
    assert [element["label"] for element in json.loads(result.stdout)["elements"]] == ["More", "0", "Delete account"]
    assert Image.open(tmp_path / "marked.png").size == (1280, 720)


def test_predict_answers_each_record(cli, tmp_path):
    elements = [{"role": "button", "text": "Help"}, {"role": "input", "text": "City"}, {"role": "a", "text": "Home"}]
    commands = {"a": "open the help", "b": 'enter "Oslo" as the city'}
    file = tmp_path / "steps.jsonl"
    file.write_text(
        "\n".join(json.dumps({"id": i, "instruction": c, "elements": elements}) for i, c in commands.items())
    )
    guesses = map(json.loads, cli("predict", file).stdout.splitlines())
    assert [(g["id"], g["kind"], g["target"], g["text"], len(g["candidates"])) for g in guesses] == [
        ("a", "tap", 0, None, 3),
        ("b", "type", 1, "Oslo", 3),
    ]


def test_an_empty_command(cli, home):
    refused(cli("run", " ", "-d", "about:blank"), 2, "The command is empty")
    assert not home.exists()


def test_an_unreachable_url(cli, closed_port):
    result = cli("run", "click More", "-d", closed_port, "--json")
    refused(result, 3, closed_port)
    assert json.loads(result.stdout)["status"] == "error"


def test_a_missing_browser(monkeypatch):
    monkeypatch.setenv("ANYSCREEN_BROWSER", "/no/such/browser")
    refused(anyscreen("run", "click More", "-d", "about:blank"), 3, "playwright install")


def test_no_network_for_the_first_download(closed_port, tmp_path):
    offline = {"HF_ENDPOINT": closed_port, "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path), "NO_PROXY": "*"}
    offline["HF_HUB_OFFLINE"] = "0"  # so that it tries
    refused(anyscreen("run", "click More", "-d", "about:blank", env=os.environ | offline), 3, "ANYSCREEN_ENCODER")


def test_ctrl_c_leaves_a_whole_episode_and_no_browser(site, home):
    page = site.page("<button onclick=\"location='/slow/20'\">More</button>")
    run = subprocess.Popen(
        [COMMAND, "run", "click More", "-d", page],
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits "ignore"
    )
    while not any(log.read_text() for log in home.glob("episodes/*/steps.jsonl")):
        assert run.poll() is None
        time.sleep(0.02)
    children = psutil.Process(run.pid).children(recursive=True)
    os.killpg(run.pid, signal.SIGINT)  # as a terminal does
    said = run.communicate(timeout=120)[1]
    assert (run.returncode, said.count("Interrupted"), "Traceback" in said) == (130, 1, False)
    assert children
    assert not [child for child in psutil.wait_procs(children, 5)[1] if child.status() != psutil.STATUS_ZOMBIE]
    episode = Episode.load(next((home / "episodes").iterdir()))
    assert (episode.status, episode.steps[0].action.target.label) == ("error", "More")


def test_help_loads_no_heavy_library():
    probe = """import sys, atexit
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from anyscreen.agent.cli.main import main
main()"""
    result = subprocess.run([sys.executable, "-c", probe, "--help"], capture_output=True, text=True)
    loaded = set(result.stderr.split())
    assert "predict" in result.stdout
    assert "typer" in loaded
    assert not loaded & {"torch", "transformers", "playwright", "langgraph", "numpy", "onnxruntime", "appium", "pyatv"}

"""The commands at the top of docs/guides/recording.md, run as they are written."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import httpx

from anyscreen.devices.actions import describe
from anyscreen.episodes import Episode
from tests.support.cli import COMMAND
from tests.support.paths import DOCS

PASSWORD = "hunter2"
SHOWN = [
    ("Username", 0, {"kind": "type", "text": "sam"}),
    ("Password", 0, {"kind": "type", "text": PASSWORD}),
    ("Sign in", 0, {"kind": "tap"}),
    ("Add to basket", 2, {"kind": "tap"}),
    ("Gift wrap", 0, {"kind": "tap"}),
]


def demonstrate(arguments):
    """Send what the recorder page sends for a person's clicks, and return the episode."""
    command = [COMMAND, *arguments, "--headless", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as recording:
        try:
            base, token = re.search(r"(http\S+)/\?token=(\S+)", recording.stderr.readline()).groups()
            with httpx.Client(base_url=base, params={"token": token}, trust_env=False, timeout=120) as client:
                for label, nth, action in SHOWN:
                    state = client.get("/state").json()
                    found = [n for n, element in enumerate(state["screen"]["elements"]) if element["label"] == label]
                    client.post(f"/act/{state['frame']}", json=action | {"target": found[nth]}).raise_for_status()
                client.post("/check", json={"visible": "Total: $12"}).raise_for_status()
        finally:
            recording.terminate()  # as Ctrl-C, which a job in the background ignores
        return Episode.load(json.loads(recording.communicate()[0])["episode"])


def test_record_export_replay_train_and_run(cli, tmp_path, monkeypatch, short_report):
    page = (DOCS / "guides/recording.md").read_text()
    lines = re.findall(r"(?m)^\$ (?:\w+=\S+ )?anyscreen (.*)", page)
    record, export, replay, train, run = (shlex.split(line, comments=True) for line in lines)
    shutil.copytree(DOCS / "examples" / "shop", tmp_path / "docs" / "examples" / "shop")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ANYSCREEN_HOME")

    shown = demonstrate(record)
    assert cli(*export).returncode == 0
    assert f"```yaml\n{Path(export[-1]).read_text()}```" in page

    with monkeypatch.context() as patch:
        patch.setenv("PASSWORD", PASSWORD)
        ran = subprocess.run([sys.executable, "-X", "importtime", COMMAND, *replay], capture_output=True)
    imported = {line.rpartition(b"|")[2].strip() for line in ran.stderr.splitlines()}
    assert (ran.returncode, b"playwright" in imported) == (0, True)
    assert not imported & {b"torch", b"transformers", b"langgraph"}

    trained = cli(*train)
    assert trained.returncode == 0, trained.stderr
    tuned = Episode.load(json.loads(cli(*run, "--json").stdout)["episode"])
    assert [describe(step.action) for step in tuned.steps] == [describe(step.action) for step in shown.steps]
    assert "Total: $12" in [element.label for element in tuned.screen(tuned.header.outcome.screen).elements]
    assert not any(PASSWORD.encode() in file.read_bytes() for file in Path(".anyscreen").rglob("*.json*"))

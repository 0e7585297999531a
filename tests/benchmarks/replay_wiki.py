"""Record wiki.yaml once on TiddlyWiki from npm, then replay it in strict mode. The wiki's server judges each run.

    python -m tests.benchmarks.replay_wiki [--runs 20] [--policy pointer]

Each run is a new `anyscreen test` process with another title and text, on a wiki that keeps the earlier runs' notes.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx

from anyscreen.episodes import Episode, find_episodes
from anyscreen.episodes.report import write_report
from tests.rigs.servers import free_port
from tests.support.cli import anyscreen
from tests.support.npm import unpacked

FLOW = Path(__file__).with_name("wiki.yaml")


@contextmanager
def wiki(folder):
    package, port = unpacked("tiddlywiki@5.4.1"), free_port()
    shutil.copytree(package / "editions" / "server", folder)
    command = ["node", package / "tiddlywiki.js", folder, "--listen", "host=127.0.0.1", f"port={port}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("Serving on" in line for line in server.stdout), "TiddlyWiki did not start."
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def attempt(url, number, *options):
    """Return whether the flow passed and the server holds the note, and the run's summary."""
    title, text = f"Tide table {number}", f"High water is {number} minutes past six"
    variables = ["--var", f"title={title}", "--var", f"text={text}"]
    told = json.loads(anyscreen("test", FLOW, "-d", url, "--json", "--yes", *variables, *options).stdout)
    reply = httpx.get(f"{url}/recipes/default/tiddlers/{title}", trust_env=False, timeout=60)
    note = reply.json() if reply.is_success else {}
    stored = (note.get("text"), note.get("tags"), note.get("fields")) == (text, "harbour", {"status": "checked"})
    repairs = told["flows"][0]["repairs"]
    print(f"{number:>3} {told['reason']} stored: {stored}, model calls: {told['model_calls']}", *repairs, flush=True)
    return told["status"] == "done" and stored


def report_size(home, steps=200):
    """Report on as many of the runs as it takes to have this many steps."""
    episodes, count = [], 0
    for episode in map(Episode.load, find_episodes(home / "episodes")):
        if count < steps:
            episodes.append(episode)
            count += len(episode.steps)
    size = write_report(episodes, home / "report.html").stat().st_size
    print(f"a report of {count} steps is {size / 1e6:.1f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--policy", default="pointer")
    parser.add_argument("--home", help="Keep the episodes and the replay here.")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, wiki(Path(folder, "wiki")) as url:
        os.environ["ANYSCREEN_HOME"] = args.home or f"{folder}/home"
        assert attempt(url, 0, "--policy", args.policy), "The first run, which makes the replay, failed."
        passed = sum(attempt(url, number, "--strict") for number in range(1, args.runs + 1))
        print(f"{passed} of {args.runs} replays passed")
        report_size(Path(os.environ["ANYSCREEN_HOME"]))


if __name__ == "__main__":
    main()

"""python -m tests.benchmarks.loop_speed REVISION: the time of a step and of a capture, against a git revision's.

Two processes, each with its own browser, carry out the same commands in turn. A command's time is divided among the
actions that it sent, so the guard and the verifier count.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.web_speed import stock_page
from tests.support.paths import CHECKOUT
from tests.support.site import Site

ROUNDS = 15
FORM = """<p><label>Name <input id=who></label><p><label>Size <select><option>Full<option>Half</select></label>
<p><label><input type=checkbox> Water supply</label>
<p><button onclick="out.textContent = 'Saved ' + who.value">Save</button><p id=out role=status></p>"""
FILL = "type Ana into Name, set Size to Half, tick Water supply and click Save"
DEMO = 'Log in as sam with password hunter2, search for "tides", click Reserve next to The Salt Path'
WORKER = """import json, sys, time
from anyscreen.agent import Agent
from anyscreen.devices import Open
with Agent("about:blank", approve=True) as agent:
    for url, command in map(json.loads, sys.stdin):
        agent.device.execute(Open(name=url))
        began = time.perf_counter()
        if not command:
            for _ in range(5):
                agent.device.capture()
            print((time.perf_counter() - began) / 5, flush=True)
            continue
        episode = agent.run(command)
        assert episode.status == "done", episode.reason
        print((time.perf_counter() - began) / sum(step.effect != "none" for step in episode.steps), flush=True)"""


def worker(checkout, home):
    env = os.environ | {"PYTHONPATH": str(checkout / "tests/typeroot"), "ANYSCREEN_HOME": str(home)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", WORKER], env=env, cwd=home.parent, **pipes)


def seconds_a_step(process, url, command):
    print(json.dumps([url, command]), file=process.stdin, flush=True)
    return float(process.stdout.readline())


def compare(workers, name, url, command):
    pairs = [[seconds_a_step(process, url, command) for process in workers] for _ in range(ROUNDS + 1)]
    then, now = (statistics.median(times) for times in zip(*pairs[1:], strict=True))
    print(f"{name:<28} {1000 * now:4.0f} ms against {1000 * then:4.0f} ms = {now / then:.2f}", flush=True)
    return then, now


def main(revision):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (old := folder / "old").mkdir()
        archive = subprocess.run(["git", "archive", revision], cwd=CHECKOUT, capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", old], input=archive.stdout, check=True)
        site = stack.enter_context(Site(folder))
        workers = [stack.enter_context(worker(checkout, folder / "home")) for checkout in (old, CHECKOUT)]
        jobs = {
            "a form, 4 actions": (site.page(FORM), FILL),
            "the same above 500 nodes": (site.page(FORM + stock_page(55, 0)), FILL),
            "the library example": (site.page((CHECKOUT / "docs/examples/library.html").read_text()), DEMO),
            "one click": (site.page(FORM), "click Save"),
        }
        then, now = map(sum, zip(*(compare(workers, name, *job) for name, job in jobs.items()), strict=True))
        print(f"{'all steps':<28} {now / then:.2f}")
        for rows in (2, 61, 624):
            compare(workers, f"a capture of {8 * rows} nodes", site.page(stock_page(rows, 0)), "")
        compare(workers, "a capture of 40 forms", site.page(FORM * 40), "")


if __name__ == "__main__":
    main(*sys.argv[1:])

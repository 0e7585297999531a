"""The example suite in docs/examples/clinic, on Django's admin: python -m tests.benchmarks.clinic_suite [PART]

passes   Run it 20 times with two workers, and look for data that is left. After every fourth, run the same suite in
         pytest-playwright, as it comes and with a trace of each test, for the times.
bugs     Plant each bug in turn, and run the flows for that part of the site, with retries and repair on.
serve    Only serve the site, where the suite's project file expects it.
"""

import argparse
import ctypes
import itertools
import json
import os
import resource
import statistics
import subprocess
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import sync_playwright

from anyscreen.devices.web.browser import _FLAGS, find_browser
from tests.benchmarks.clinic_suite.server import PASSWORD, Clinic
from tests.corpus.installs import from_pypi
from tests.support.cli import COMMAND
from tests.support.paths import DOCS

PORT, CASES, RIVAL_EVERY = 8765, 16, 4
RIVALS = {"pytest-playwright": [], "with traces": ["--tracing", "retain-on-failure"]}
BUGS = {  # each with the flow that is to catch it
    "a_new_owners_email_is_lost": "owners/create",
    "an_edit_is_not_saved": "owners/edit",
    "a_deleted_owner_stays": "owners/delete",
    "any_email_is_taken": "owners/rejected",
    "the_filter_does_nothing": "pets/filter",
    "an_upload_is_cut_short": "pets/upload",
    "the_export_lacks_its_last_row": "pets/export",
    "the_clerk_sees_the_users": "access/clerk-is-kept-out",
    "every_other_cancellation_is_lost": "appointments/cancel",
    "the_save_button_is_gone": "owners/edit",
}
_PR_SET_CHILD_SUBREAPER = 36


class Ran(NamedTuple):
    code: int
    output: str
    elapsed: float
    cpu: float


def measured(*command, **environment):
    """The CPU time is that of the command, its workers and their browsers, and not the site's."""

    def cpu():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)  # or the processes that a browser leaves would not be counted
    others, began, used = psutil.Process().children(), time.monotonic(), cpu()
    environment = os.environ | environment | {"PYTHONDONTWRITEBYTECODE": ""}  # or every run would compile its modules
    ran = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    elapsed = time.monotonic() - began
    psutil.wait_procs([child for child in psutil.Process().children() if child not in others], timeout=30)
    return Ran(ran.returncode, ran.stdout or ran.stderr, elapsed, cpu() - used)


def run_flows(clinic, *options):
    ran = measured(COMMAND, "test", DOCS / "examples/clinic", "--base-url", clinic.url, "-j", "2", "--json", *options)
    return ran, json.loads(ran.output)


def run_rival(clinic, *choice, count=CASES):
    packages = [f"{name}=={version(name)}" for name in ("playwright", "pytest", "pytest-xdist")]
    python, tests = (
        from_pypi("pytest-playwright==0.10.0", *packages) / "python",
        Path(__file__).with_name("in_playwright.py"),
    )
    with sync_playwright() as playwright:
        browser = {"CHROMIUM": find_browser(playwright), "FLAGS": " ".join(_FLAGS)}
    options = ["-q", "-n", "2", "--noconftest", "-c", os.devnull, "-p", "no:cacheprovider", "--base-url", clinic.url]
    options += choice
    ran = measured(
        python, "-m", "pytest", tests, *options, "--output", os.environ["ANYSCREEN_HOME"] + "-rival", **browser
    )
    assert f"{count} passed" in ran.output, ran.output
    return ran


def record(clinic):
    """A first run stores the replays, without which nothing would be repaired. It is not timed."""
    with clinic.serving():
        _, told = run_flows(clinic)
    assert told["passed"] == CASES, told["reason"]


def passes(clinic, count):
    theirs, good, seeded = {name: [] for name in RIVALS}, 0, clinic.data()
    with clinic.serving():
        run_rival(clinic, "-k", "wrong_password", count=1)  # which compiles its modules
        for number in range(1, count + 1):
            (ran, told), left = run_flows(clinic), clinic.data() ^ seeded
            good += (ran.code, told["passed"], left) == (0, CASES, set())
            times = f"{ran.elapsed:.1f} s, {ran.cpu:.1f} s of CPU, load {os.getloadavg()[0]:.0f}"
            print(f"{number}: {told['passed']} of {CASES} passed, {len(left)} left, {times}", flush=True)
            if ran.code or left:
                print(" ", told["reason"], left)
            for name, options in RIVALS.items() if number % RIVAL_EVERY == 0 or number == count else ():
                theirs[name].append((ran, rival := run_rival(clinic, *options)))
                print(f"   {name}: {rival.elapsed:.1f} s, {rival.cpu:.1f} s of CPU", flush=True)
    print(f"{good} of {count} runs passed and left no data.")
    for name, what in itertools.product(RIVALS, ("elapsed", "cpu")):
        pairs = [(getattr(own, what), getattr(rival, what)) for own, rival in theirs[name]]
        (own, rival), ratios = map(statistics.median, zip(*pairs, strict=True)), sorted(a / b for a, b in pairs)
        spread = f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"{name}, {what}, median of {len(pairs)} pairs: {own:.1f} s against {rival:.1f} s, ratio {spread}")
    return good == count


def bugs(clinic, words):
    chosen, caught, seeded = {bug: flow for bug, flow in BUGS.items() if words in bug}, 0, clinic.data()
    for bug, flow in chosen.items():
        with clinic.serving(bug):
            ran, told = run_flows(clinic, "--retries", "1", "--tag", flow.partition("/")[0])
        own = [one for one in told["flows"] if one["file"].endswith(f"{flow}.yaml") and one["status"] == "failed"]
        left = clinic.data() ^ seeded
        caught += bool(ran.code == 1 and own and not left)
        verdict = "MISSED" if not own else "flaky" if own[0]["flaky"] else "failed"
        print(f"{bug}: {verdict}, exit {ran.code}, {len(left)} left. {(own or [told])[0]['reason']}", flush=True)
    print(f"{caught} of {len(chosen)} bugs were caught by their flows, with no data left.")
    return caught == len(chosen)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="?", choices=["passes", "bugs", "serve"], help="Both of the first by default.")
    parser.add_argument("--count", type=int, default=20, help="How many passes.")
    parser.add_argument("-k", default="", help="Only the bugs with this in their name.")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {
            "CLINIC_PASSWORD": PASSWORD,
            "ANYSCREEN_HOME": os.environ.get("ANYSCREEN_HOME", f"{folder}/home"),
        }
        clinic = Clinic(Path(folder, "site"), PORT if given.part == "serve" else 0)
        if given.part == "serve":
            with clinic.serving() as server:
                print(f"Serving {clinic.url}. Set CLINIC_PASSWORD={PASSWORD}.", flush=True)
                return server.wait()
        record(clinic)
        caught = given.part == "passes" or bugs(clinic, given.k)
        steady = given.part == "bugs" or passes(clinic, given.count)
        return int(not (caught and steady))


if __name__ == "__main__":
    raise SystemExit(main())

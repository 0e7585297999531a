"""How costs grow: over a run of 1,000 steps, with the number of episodes, and with the training data.

    python -m tests.benchmarks.growth [--only run flow listing training]

Times are CPU time, the browser's processes included.
"""

import argparse
import json
import os
import shutil
import tempfile
import time
from itertools import count
from pathlib import Path
from unittest import mock

import psutil
from faker import Faker
from typer.testing import CliRunner

from anyscreen.agent import Agent
from anyscreen.agent.cli.main import build_app
from anyscreen.agent.flows.suite import Suite, cases_of, load_plans
from anyscreen.devices.folders import home_folder
from tests.support.paths import STORED
from tests.support.scripted import Scripted, tap

STEPS, PARTS = 1000, 5
PAGE = "<button onclick='n.textContent++'>More</button><p>Count <b id=n>0</b></p>" + "".join(
    f"<a href=#{number}>Entry {number}</a> " for number in range(40)
)


class Meter:
    """Prints the time per step and the memory after each part of a run."""

    def __init__(self, title):
        self._title, self._steps, self._used = title, count(), None

    def __call__(self, *_):
        step = next(self._steps)
        if step % (STEPS // PARTS):
            return
        own, others = psutil.Process(), psutil.Process().children(recursive=True)
        used = sum(sum(process.cpu_times()[:2]) for process in (own, *others))
        if self._used:
            ours, browser = (sum(p.memory_full_info().pss for p in group) / 1e6 for group in ([own], others))
            each = 1000 * (used - self._used) / (STEPS // PARTS)
            print(
                f"{self._title}, to step {step:>4}: {each:4.0f} ms a step, {ours:.0f} MB + {browser:.0f} MB", flush=True
            )
        self._used = used


def run(folder):
    (page := folder / "page.html").write_text(PAGE)
    policy = Scripted(*[tap("More")] * STEPS)
    policy.seen = mock.Mock(append=lambda _: None)  # it would keep every screen
    with Agent(page, policy) as agent:
        episode = agent.run("count", max_steps=STEPS + 1, on_step=Meter("command"))
    assert episode.status == "done", episode.reason


def flow(folder):
    (folder / "page.html").write_text(PAGE)
    steps = "".join(f"- tap: More\n- expect: Count {number + 1}\n" for number in range(STEPS // 2))
    (file := folder / "flow.yaml").write_text(f"device: page.html\nsteps:\n- expect: Count 0\n{steps}")
    plans = load_plans([file], root=None, variables={}, secrets=set())
    (result,) = Suite(Scripted(), strict=True, on_step=Meter("flow")).run(cases_of(plans, []))
    assert result.status == "done", result.reason


def cpu_seconds(*arguments):
    app, began = build_app(), time.process_time()
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return time.process_time() - began


def compare(title, usual, measure):
    measure(usual // 10)  # loads what is loaded once
    few, many = measure(usual), measure(10 * usual)
    print(f"{title}: {few:.2f} s for {usual:,}, {many:.2f} s for {10 * usual:,} = {many / few:.1f} x", flush=True)


def listing(_):
    sample, episodes = STORED / "episode-1", home_folder() / "episodes"

    def measure(size):
        for number in range(len(list(episodes.glob("*"))), size):
            (copy := episodes / f"20260101-{number:06}-000000").mkdir(parents=True)
            shutil.copy(sample / "episode.json", copy)
        return min(cpu_seconds("episodes", "list", "-n", 0, "--json") for _ in range(3))

    compare("listing episodes", 1000, measure)


def training(folder):
    fake = Faker()
    fake.seed_instance(0)

    def record(number):
        labels = [fake.catch_phrase() for _ in range(20)]
        elements = [
            {"role": "button", "text": text, "box": [0, 30 * n, 300, 30 * n + 25]} for n, text in enumerate(labels)
        ]
        action = {"kind": "tap", "target": number % len(labels)}
        return {"id": number, "instruction": f"open {labels[action['target']]}", "elements": elements, "action": action}

    def measure(size):
        (data := folder / "steps.jsonl").write_text("".join(f"{json.dumps(record(n))}\n" for n in range(size)))
        return cpu_seconds("train", data, "--out", folder / f"tuned-{size}", "--epochs", 1)

    compare("training pointer on steps", 100, measure)


def main(arguments=None):
    parts = {part.__name__: part for part in (run, flow, listing, training)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    for name in parser.parse_args(arguments).only:
        with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, ANYSCREEN_HOME=f"{folder}/home"):
            parts[name](Path(folder))


if __name__ == "__main__":
    main()

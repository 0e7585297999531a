"""Give the default policy one task on each of some real canvas programs from npm, and judge it by their own state.

python -m tests.benchmarks.canvas_programs [--set NAME] [-k PROGRAM] [--log-dir FOLDER]
"""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

from anyscreen.agent import Agent
from anyscreen.devices import Open, connect
from anyscreen.devices.actions import describe
from tests.benchmarks.canvas_programs.tasks import SETS
from tests.support.npm import unpacked
from tests.support.site import Site

PAGES = Path(__file__).with_name("pages")
OWN_SITE_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"
READY = """async () => {
  for (let tries = 0; !window.state && tries < 200; tries++) await new Promise((go) => setTimeout(go, 100));
  await new Promise((go) => setTimeout(go, 1200));
  return state();
}"""


def show(task, site, device):
    """Open the task's page, and return the state that it starts in."""
    for package in task.packages.split():
        link = site.folder / package.rpartition("@")[0]
        link.parent.mkdir(exist_ok=True)
        if not link.exists():
            link.symlink_to(unpacked(package))
    policy = f'<meta http-equiv="Content-Security-Policy" content="{OWN_SITE_ONLY}">'
    page = (PAGES / f"{task.program}.html").read_text("utf-8")
    (site.folder / f"{task.program}.html").write_text(f"<!doctype html><meta charset=utf-8>{policy}{page}", "utf-8")
    device.execute(Open(name=f"{site.url}/{task.program}.html"))
    return device.evaluate(READY)


def attempt(task, site, device, log_dir):
    """Return how the run ended, and whether the program's state is then the one that the command asks for."""
    assert show(task, site, device) != task.state
    began = time.process_time()
    with Agent(device, approve=True, log_dir=log_dir) as agent:
        episode = agent.run(task.command)
    seconds, state = time.process_time() - began, device.evaluate("state()")
    print(
        f"{task.program}: {episode.status}, state {'right' if state == task.state else state}, {seconds:.1f} s of CPU"
    )
    for step in episode.steps:
        print(f"    {describe(step.action)}: {step.error or step.effect}")
    for requirement in episode.header.outcome.requirements:
        print(f"    {requirement.met}: {requirement.evidence}", flush=True)
    return episode.status, state == task.state


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--set", choices=SETS, action="append")
    parser.add_argument(
        "-k", default=[], action="append", metavar="PROGRAM", help="only programs with this in the name"
    )
    parser.add_argument("--log-dir", type=Path, help="where to keep the episodes")
    options = parser.parse_args()
    tasks = [task for name in options.set or SETS for task in SETS[name]]
    tasks = [task for task in tasks if any(part in task.program for part in options.k or [""])]
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site, connect("about:blank") as device:
        ends = Counter(attempt(task, site, device, options.log_dir or Path(folder, "episodes")) for task in tasks)
    right = sum(count for (_, is_right), count in ends.items() if is_right)
    print(f"Of {len(tasks)}: {ends['done', True]} pass, {right} have the right state, {ends['done', False]} false done")


if __name__ == "__main__":
    main()

"""python -m tests.benchmarks.real_apps [POLICY] [--only TEXT]"""

import argparse
import tempfile
from pathlib import Path

from anyscreen.agent import Agent
from anyscreen.devices import Open, connect
from anyscreen.devices.actions import describe
from anyscreen.policy import load_policy
from tests.benchmarks.real_apps import django_admin, roundup_tracker, tiddlywiki


def attempt(app, url, task, policy, logs):
    """A task passes if the state was wrong before, is right after, and the run ended `done`."""
    app.reset()
    with connect("about:blank") as device:
        if task.signed_in:
            app.sign_in(device, url)
        device.execute(Open(name=url + task.page))
        assert not task.achieved(device), f"{task.command!r} holds before anything is done."
        episode = Agent(device, policy, approve=True, log_dir=logs).run(task.command, max_steps=12)
        passed = episode.status == "done" and bool(task.achieved(device))
    print("pass" if passed else "FAIL", task.command, flush=True)
    if not passed:
        print("    ", "; ".join(f"{describe(s.action)[:70]} {s.decision.confidence}" for s in episode.steps))
    return passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policy", nargs="?", default="pointer")
    parser.add_argument("--only", default="", help="Run the tasks whose application or command has this text.")
    parser.add_argument("--logs", type=Path, help="Keep the episodes here.")
    args = parser.parse_args()
    policy, results = load_policy(args.policy), []
    for app in (django_admin, roundup_tracker, tiddlywiki):
        if tasks := [task for task in app.TASKS if args.only in app.__name__ + task.command]:
            with tempfile.TemporaryDirectory() as folder, app.running(Path(folder)) as url:
                passed = [attempt(app, url, task, policy, args.logs or Path(folder, "logs")) for task in tasks]
            print(f"{app.__doc__} {sum(passed)} of {len(passed)}\n")
            results += passed
    print(f"{sum(results)} of {len(results)} tasks passed")


if __name__ == "__main__":
    main()

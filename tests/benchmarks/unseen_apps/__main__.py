"""python -m tests.benchmarks.unseen_apps [POLICY] [--logs DIR] | --check-judges | --serve APP"""

import argparse
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from anyscreen.policy import load_policy
from tests.benchmarks.unseen_apps.apps.gitea import Gitea
from tests.benchmarks.unseen_apps.apps.ihatemoney import IHateMoney
from tests.benchmarks.unseen_apps.apps.mlflow import MLflow
from tests.benchmarks.unseen_apps.apps.prefect import Prefect
from tests.benchmarks.unseen_apps.apps.trac import Trac
from tests.benchmarks.unseen_apps.attempt import attempt
from tests.benchmarks.unseen_apps.judge_check import faulty_judges
from tests.benchmarks.unseen_apps.loopback_browser import loopback_browser
from tests.benchmarks.unseen_apps.tasks import gitea, ihatemoney, mlflow, prefect, trac
from tests.benchmarks.unseen_apps.totals import totals_table

BLIND = {Gitea: gitea.TASKS, Trac: trac.TASKS, IHateMoney: ihatemoney.TASKS, Prefect: prefect.TASKS}
NO_LONGER_BLIND = {MLflow: mlflow.TASKS}  # its failures were read
TASKS = BLIND | NO_LONGER_BLIND
APPLICATIONS = {application.name: application for application in TASKS}


def measure(applications, policy, logs, unblind):
    results, began = {}, time.monotonic()
    with loopback_browser():
        for application in applications:
            print(f"Running {len(TASKS[application])} tasks on {application.name}", file=sys.stderr)
            with application.running() as app:
                results[app.name] = [attempt(app, t, policy, logs or app.folder / "logs") for t in TASKS[application]]
            if unblind:
                for task, result in zip(TASKS[application], results[app.name], strict=True):
                    print("right" if result.right else "WRONG", result.status, task.command, "|", result.reason)
    print(totals_table(results))
    print(f"\n{time.monotonic() - began:.0f} s")


def check_judges(applications, unblind):
    """Return whether all of them are sound."""
    sound = True
    with loopback_browser() as launcher:
        for application in applications:
            tasks = TASKS[application]
            with application.running() as app:
                faults = list(faulty_judges(app, tasks, launcher))
            print(f"{app.name}: {len(tasks) - len(faults)} of {len(tasks)} judges are sound", flush=True)
            if unblind:
                for task, fault in faults:
                    print("   ", task.command, "|", fault)
            sound = sound and not faults
    return sound


def serve(application):
    with suppress(KeyboardInterrupt), application.running() as app:
        print(f"{app.url}\nCredentials: {app.credentials}\nCtrl-C stops it and discards its data.", flush=True)
        signal.pause()


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policy", nargs="?", default="pointer")
    parser.add_argument("--logs", type=Path, help="Keep the episodes here. They show the tasks.")
    parser.add_argument("--app", choices=APPLICATIONS, help="Use this application instead of the four blind ones.")
    parser.add_argument("--unblind", action="store_true", help="Print a line per task. Using this spends the set.")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check-judges", action="store_true", help="Play the reference solutions, with no agent.")
    mode.add_argument("--serve", choices=APPLICATIONS, help="Start this application with its seed data, and wait.")
    return parser.parse_args()


def main():
    args = parse_arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the server is stopped too
    applications = [APPLICATIONS[args.app]] if args.app else list(BLIND)
    if args.serve:
        serve(APPLICATIONS[args.serve])
    elif args.check_judges:
        sys.exit(0 if check_judges(applications, args.unblind) else 1)
    else:
        measure(applications, load_policy(args.policy), args.logs, args.unblind)


if __name__ == "__main__":
    main()

"""Success on simple MiniWoB++ tasks, by the tasks' own reward.

python tests/benchmarks/miniwob_simple.py [POLICY] [--seeds 20] [--tasks NAME ...]
"""

import argparse
import tempfile
from pathlib import Path

from anyscreen.agent.tasks.miniwob import open_task
from anyscreen.devices.actions import describe
from anyscreen.policy import load_policy

TASKS = "click-button click-link enter-text enter-password login-user "
TASKS += "click-checkboxes click-option choose-list click-tab click-dialog"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policy", nargs="?", default="pointer")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--tasks", nargs="+", default=TASKS.split())
    args = parser.parse_args()
    policy, total = load_policy(args.policy), 0
    for name in args.tasks:
        with open_task(name) as task, tempfile.TemporaryDirectory() as logs:
            runs = [task.run(policy, args.first_seed + n, log_dir=Path(logs)) for n in range(args.seeds)]
        failed = [run for run in runs if not run.header.checks[0].passed]
        total += len(runs) - len(failed)
        print(f"{name:<24} {len(runs) - len(failed)}/{len(runs)}", flush=True)
        for run in failed[:2]:
            print(f"    {run.header.goal} -> {'; '.join(describe(step.action)[:60] for step in run.steps)}")
    print(f"success: {total / (args.seeds * len(args.tasks)):.1%}")


if __name__ == "__main__":
    main()

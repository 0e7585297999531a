"""Run `anyscreen dataset build` for every task, and print its samples by platform, its time and its peak memory.

    python -m tests.benchmarks.dataset_build OUT SOURCE... [options of `dataset build`]

The teacher is a script behind a chat API. Its replies have the right form and say nothing of the screen.
"""

import json
import os
import resource
import subprocess
import sys
from collections import Counter
from pathlib import Path

from anyscreen.policy.data_pipelines.task_names import TASKS
from tests.support.chat_server import chat_server
from tests.support.cli import COMMAND

if __name__ == "__main__":
    out, *options = sys.argv[1:]
    with chat_server() as server:
        settings = os.environ | server.env | {"ANYSCREEN_HOME": f"{out}-home"}
        command = "dataset", "build", "--tasks", "all", "--teacher", "openai:teacher", "--out", out, "--json"
        done = subprocess.run([COMMAND, *command, *options], env=settings, stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit(done.returncode)
    stats, used = json.loads(done.stdout), resource.getrusage(resource.RUSAGE_CHILDREN)
    with (Path(out) / "metadata.jsonl").open() as rows:
        counts = Counter((json.loads(row["sample"])["task"], row["platform"]) for row in map(json.loads, rows))
    print(f"{'':<16}", *(f"{platform:>8}" for platform in stats["platforms"]))
    for task in TASKS:
        print(f"{task:<16}", *(f"{counts[task, platform]:>8}" for platform in stats["platforms"]))
    print(f"{stats['screens']} screens, {counts.total()} samples; left out: {stats['left_out']}")
    print(f"{used.ru_utime + used.ru_stime:.1f} CPU seconds, {used.ru_maxrss / 1024:.0f} MiB at most")

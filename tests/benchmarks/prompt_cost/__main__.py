"""What the harness asks of a large model, on goals of the corpus. No figure here is a rate of success.

A scripted model that knows the solutions takes goals that are drawn evenly from the applications. An earlier
revision's prompts are made for the same solutions, and browser-use's for each page that the model is asked about.
"""

import argparse
import random
import tempfile
from pathlib import Path

from tests.benchmarks.prompt_cost.bench import Bench
from tests.benchmarks.prompt_cost.rival import rivals_prompts
from tests.corpus.catalogue import applications
from tests.corpus.tasks import task_file
from tests.corpus.visit import loopback_browser, visiting

APPLICATIONS = ["django_admin", "calibre_web", "helpdesk", "oscar", "piccolo_admin"]
ONE_ACTION_A_CALL = "a8ade79"


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks.prompt_cost", description=__doc__)
    parser.add_argument("applications", nargs="*", default=APPLICATIONS)
    parser.add_argument("--goals", type=int, default=4, help="of each application")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--revision", default=ONE_ACTION_A_CALL)
    parser.add_argument("--fallback", action="store_true", help="also as pointer's fallback, three times over")
    parser.add_argument("--keep", type=Path, help="a folder for the episodes")
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        loopback_browser(Path(scratch)) as browser,
        rivals_prompts(browser) as rival,
    ):
        bench = Bench(Path(scratch), given.keep or Path(scratch, "episodes"), rival)
        for app in applications(*given.applications):
            goals = [task for task in task_file(app).tasks if task.kind == "goal" and task.steps]
            with visiting(app) as visit:
                for task in random.Random(given.seed).sample(goals, given.goals):
                    bench.alone(visit, task)
                    if given.fallback:
                        bench.as_a_fallback(visit, task)
        bench.report(given.revision)


if __name__ == "__main__":
    main()

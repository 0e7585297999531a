"""Steps and questions of mixed sizes, from 16 clients, through the real server."""

import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from anyscreen.devices import AnyscreenError
from anyscreen.policy import Situation, load_policy
from tests.benchmarks.gpu_check.bench import uses_graphs
from tests.benchmarks.gridded_speed import QUESTION, served

CLIENTS = 16
WAVES = (1, 2, 1, 4, 1, 2, 8, 1, 2)
"""So many at once come first, so that the cache grows and small batches follow large ones. Then all send."""
KINDS = [{"tap"}, {"type"}, {"tap", "scroll", "back"}, {"drag"}]


def check(bench):
    policy, sizes, errors = bench.policy(), Counter(), []
    decide_many = policy.decide_many

    def watched(situations):
        """The server hides a batch that fails, by running its requests one at a time."""
        sizes[len(situations)] += 1
        try:
            return decide_many(situations)
        except Exception as error:
            errors.append(f"A batch of {len(situations)}: {error!r}")
            raise

    policy.decide_many = watched
    screens = [bench.screen(number, listed=number % 5 > 0) for number in range(bench.size.requests)]
    with served(policy) as url, ThreadPoolExecutor(CLIENTS) as pool:
        client = load_policy(url)

        def send(number):
            began = time.perf_counter()
            try:
                if number % 11 == 10:
                    client.ask(screens[number], QUESTION)
                else:
                    goal, allowed = "Open the settings. " * (1 + number % 6), frozenset(KINDS[number % len(KINDS)])
                    client.decide(Situation(goal, screens[number], allowed=allowed))
            except AnyscreenError as error:
                errors.append(f"Request {number}: {error}")
            return time.perf_counter() - began

        numbers = iter(range(len(screens)))
        for wave in WAVES:
            list(pool.map(send, islice(numbers, wave)))
        elapsed, waits = bench.timed(lambda: list(pool.map(send, numbers)))
    return {
        "passed": not errors and uses_graphs(policy),
        "requests": len(screens),
        "clients": CLIENTS,
        "errors": errors[:10],
        "graphs": uses_graphs(policy),
        "batches_by_size": dict(sorted(sizes.items())),
        "requests_a_second": len(waits) / elapsed,
        "median_wait": statistics.median(waits),
        "longest_wait": max(waits),
    }

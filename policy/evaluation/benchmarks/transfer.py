"""Ferret-UI 2's transfer matrix: policies trained on one platform each, scored on every platform."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from anyscreen.devices.errors import InputError
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.task_names import GROUNDING, REFERRING
from anyscreen.policy.evaluation.benchmarks import tasks
from anyscreen.policy.evaluation.scores import Averages, QuestionResult
from anyscreen.policy.evaluation.under_test import PolicyUnderTest
from anyscreen.policy.registry import checked_spec, load_policy
from anyscreen.policy.vlm.bases import find_base


def named_policies(pairs: Iterable[str]) -> dict[str, str]:
    """Read `PLATFORM=POLICY` pairs. A wrong name is refused now, and not after the others have run."""
    policies: dict[str, str] = {}
    for pair in pairs:
        source, _, name = (part.strip() for part in pair.partition("="))
        if not name or not re.fullmatch(r"[\w+ -]+", source) or source in policies:
            raise InputError(f"{pair!r} needs a name of its own for what it was trained on. Write -p iphone=FOLDER.")
        find_base(checked_spec(name).text)  # refuses a wrong option or a damaged folder
        policies[source] = name
    return policies


def run_transfer(policies: Mapping[str, str], samples: Callable[[], Iterable[Sample]]) -> Iterator[QuestionResult]:
    """`policies` names each by what it was trained on. One is in memory at a time."""
    for source, name in policies.items():
        elementary = (sample for sample in samples() if sample.task in REFERRING + GROUNDING)
        for result in tasks.run_tasks(PolicyUnderTest(load_policy(name)), elementary):
            yield replace(result, task=_named(result.task, source))


def matrix(sources: Iterable[str]) -> Averages:
    """The rows of the two matrices. Their columns are the platforms."""
    sources = list(sources)
    return {
        _named(group, source): [(_named(task, source), measure) for task, measure in tasks.AVERAGES[group]]
        for group in ("referring", "grounding")
        for source in sources
    }


def _named(task: str, source: str) -> str:
    return f"{task}, trained on {source}"

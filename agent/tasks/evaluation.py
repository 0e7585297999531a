"""Live MiniWoB++, scored by each task's own reward."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from anyscreen.agent.fleet.scheduler import Fleet
from anyscreen.agent.tasks.miniwob import known_task, open_task, task_names
from anyscreen.devices.actions import describe
from anyscreen.devices.errors import DeviceError
from anyscreen.policy import Policy
from anyscreen.policy.evaluation.scores import QuestionResult


def checked_names(names: Sequence[str]) -> list[str]:
    """`all` stands for every task."""
    names = list(dict.fromkeys(name.strip().lower() for name in names))
    known = [known_task(name) for name in names if name != "all"]
    return task_names() if "all" in names else known


def run_miniwob(
    policy: Policy, names: Sequence[str], seeds: range, max_steps: int, logs: Path, fleet: Fleet | None = None
) -> Iterator[QuestionResult]:
    """Each task is one job of the fleet."""
    return chain.from_iterable((fleet or Fleet()).map(partial(_job, policy, seeds, max_steps, logs), names))


def _job(policy: Policy, seeds: range, max_steps: int, logs: Path, name: str) -> list[QuestionResult]:
    return list(_results(policy, seeds, max_steps, logs, name))


def _results(policy: Policy, seeds: range, max_steps: int, logs: Path, name: str) -> Iterator[QuestionResult]:
    with open_task(name) as task:
        for seed in seeds:
            episode = task.run(policy, seed, max_steps=max_steps, log_dir=logs)
            if episode.status == "error":  # a model or browser that is gone is no failure of the policy
                raise DeviceError(episode.reason)
            reward = episode.header.checks[0]
            yield QuestionResult(
                name,
                "web",
                f"{name} {seed}",
                {"success": reward.passed},
                question=episode.header.goal,
                expected="a reward of 1",
                got="\n".join([*(describe(step.action) for step in episode.steps), f"reward: {reward.detail}"]),
                note=f"seed {seed}, episode {episode.path.name}",
                screen=episode.screen(episode.steps[0].screen) if episode.steps else None,
            )

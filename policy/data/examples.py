"""Training examples, from episodes and step files, as the very situations that a policy is given at run time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from anyscreen.devices.actions import ENDINGS, Action
from anyscreen.devices.errors import InputError
from anyscreen.episodes.reader import Episode, find_episodes
from anyscreen.episodes.schema import Step
from anyscreen.policy.base import Situation, history_of, is_loop_wait, own_steps
from anyscreen.policy.data.step_files import read_records

MISTAKE = "mistake"
"""The `by` of a step that a script took wrongly on purpose, to show the recovery from it."""
_SHOWING = {"person", "script", MISTAKE}


@dataclass(frozen=True)
class Example:
    situation: Situation
    action: Action
    episode: str
    app: str
    reason: str = ""
    secret: bool = False


def read_examples(sources: Iterable[Path]) -> Iterator[Example]:
    """Yield the examples in episode folders, folders of them, and step files."""
    for source in sources:
        if source.is_dir():
            for path in find_episodes(source):
                yield from episode_examples(Episode.load(path))
        elif source.exists():
            yield from _file_examples(source)
        else:
            raise InputError(f"{source} does not exist. Give episode folders or step files.")


def worth_learning(episode: Episode) -> bool:
    """A run is a good example if it passed its checks, or, having none, if it was verified or no model had a say."""
    if checks := episode.header.checks:
        checked_last = all(step.effect == "none" for step in episode.steps[checks[-1].after_steps :])
        finished = episode.status in {"done", "failed"} or (episode.status == "unconfirmed" and checked_last)
        return finished and all(check.passed for check in checks)
    shown = episode.header.policy == "person" or all(step.decision.by in _SHOWING for step in episode.steps)
    return episode.verified or (episode.status == "done" and shown)


def episode_examples(episode: Episode) -> Iterator[Example]:
    """Yield each step of a good run, except those that failed, are in doubt, or were refused or corrected."""
    if not worth_learning(episode):
        return
    chosen = pairwise(step for step in episode.steps if not is_loop_wait(step.decision))  # also those not approved
    corrected = {step.index for step, then in chosen if then.decision.correction and not step.decision.correction}
    for steps in _commands(episode):
        history, previous = history_of(steps), None
        for index, step in enumerate(steps):
            screen = episode.screen(step.screen)
            worked = step.effect not in {"failed", "unknown"} and not step.refused
            if worked and step.index not in corrected and step.decision.by != MISTAKE:
                situation = Situation(step.goal, screen, history[:index], previous=previous)
                yield Example(
                    situation, step.action, episode.path.name, episode.header.app, step.decision.reason, step.secret
                )
            previous = screen


def _commands(episode: Episode) -> list[list[Step]]:
    """The steps of each command. An episode of a flow holds several."""
    commands: list[list[Step]] = []
    for step in own_steps(episode.steps):
        last = commands[-1][-1] if commands else None
        if last and last.goal == step.goal and (last.action.kind not in ENDINGS or last.refused):
            commands[-1].append(step)
        else:
            commands.append([step])
    return commands


def _file_examples(path: Path) -> Iterator[Example]:
    for record in read_records(path):
        situation = record.situation(path.parent)
        if action := record.answer(situation.screen):
            yield Example(situation, action, record.episode or record.instruction, record.app)

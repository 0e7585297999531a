"""Training examples, from episodes and step files, as the very situations that a policy is given at run time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from anyscreen.devices.actions import ENDINGS, Action
from anyscreen.devices.errors import InputError
from anyscreen.episodes.reader import Episode, find_episodes
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.records import read_records

MISTAKE = "mistake"
"""The `by` of a step that a script took wrongly on purpose, to show the recovery from it."""


@dataclass(frozen=True)
class Example:
    situation: Situation
    action: Action
    episode: str
    app: str
    reason: str = ""
    secret: bool = False


def read_examples(sources: Iterable[Path], *, images: bool = True) -> Iterator[Example]:
    """Yield the examples in episode folders, folders of them, and step files."""
    for source in sources:
        if source.is_dir():
            for path in find_episodes(source):
                yield from episode_examples(Episode.load(path), images=images)
        elif source.exists():
            yield from _file_examples(source)
        else:
            raise InputError(f"{source} does not exist. Give episode folders or step files.")


def worth_learning(episode: Episode) -> bool:
    """A run is a good example if its checks passed, or, having none, if it ended `done`."""
    checks = episode.header.checks
    finished = episode.status in {"done", "failed"}
    return finished and all(check.passed for check in checks) if checks else episode.status == "done"


def episode_examples(episode: Episode, *, images: bool = True) -> Iterator[Example]:
    """Yield each step of a good run, except those that failed, may not have happened, or were corrected."""
    if not worth_learning(episode):
        return
    history: tuple[Past, ...] = ()
    previous = None
    for step, following in zip(episode.steps, [*episode.steps[1:], None], strict=False):
        screen = episode.screen(step.screen, image=images)
        corrected = following and following.decision.correction and not step.decision.correction
        happened = step.effect in {"sent", "changed", "unchanged"} or step.action.kind in ENDINGS
        if happened and not corrected and step.decision.by != MISTAKE:
            situation = Situation(step.goal, screen, history, previous=previous)
            yield Example(
                situation, step.action, episode.path.name, episode.header.app, step.decision.reason, step.secret
            )
        goes_on = following and following.goal == step.goal and step.action.kind not in ENDINGS
        history, previous = ((*history, Past.of(step)), screen) if goes_on else ((), None)


def _file_examples(path: Path) -> Iterator[Example]:
    for record in read_records(path):
        situation = record.situation(path.parent)
        if action := record.answer(situation.screen):
            yield Example(situation, action, record.episode or record.instruction, record.app)

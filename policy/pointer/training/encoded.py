"""Examples as the tensors and labels that the network is trained on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from anyscreen.devices.actions import Action
from anyscreen.episodes.reader import Episode, find_episodes
from anyscreen.policy.base import Situation
from anyscreen.policy.data.examples import episode_examples, read_examples
from anyscreen.policy.pointer.features.situation import Features, read_command
from anyscreen.policy.pointer.labels import ON_ELEMENT, ON_SCREEN, WITH_TEXT, find_span, move_of
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.training.lessons import LESSONS_FILE, read_lessons


@dataclass(frozen=True)
class EncodedExample:
    features: Features
    move: int
    """An index into the network's moves."""
    row: int
    """The target's row in the features, or -1."""
    span: tuple[int, int] | None
    way: int | None
    focus: list[bool] | None
    app: str


def read_samples(sources: Iterable[Path], reader: SituationReader) -> Iterator[EncodedExample | None]:
    """Yield a sample for each example, or None for one that the network has no move for, such as a drag."""
    for source in sources:
        for path in find_episodes(source):
            episode = Episode.load(path)
            if (path / LESSONS_FILE).is_file():
                lessons = read_lessons(episode)
            else:
                lessons = ((example.situation, example.action, None) for example in episode_examples(episode))
            yield from (_sample(*lesson, episode.header.app, reader) for lesson in lessons)
        if not source.is_dir():
            yield from (_sample(e.situation, e.action, None, e.app, reader) for e in read_examples([source]))


def _sample(
    situation: Situation, action: Action, focus: tuple[int, int] | None, app: str, reader: SituationReader
) -> EncodedExample | None:
    elements = situation.screen.elements
    move = move_of(action, elements)
    if not move or (move.element and move.element not in elements):
        return None
    view, row = reader.read(situation), -1
    if move.element:
        if (index := elements.index(move.element)) not in view.indexes:
            return None
        row = view.indexes.index(index)
    words, within = read_command(situation.goal).words, range(*focus) if focus else None
    return EncodedExample(
        features=view.features,
        move=len(ON_SCREEN) + row * len(ON_ELEMENT) + ON_ELEMENT.index(move.name)
        if move.element
        else ON_SCREEN.index(move.name),
        row=row,
        span=find_span(move.text, situation.goal, words, within) if move.name in WITH_TEXT else None,
        way=move.way if move.name == "scroll" else None,
        focus=None if within is None else [word.start in within for word in words],
        app=app,
    )

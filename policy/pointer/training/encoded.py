"""Examples as the tensors and labels that the network is trained on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from anyscreen.devices.actions import Action
from anyscreen.episodes.reader import Episode, find_episodes
from anyscreen.policy.base import Situation
from anyscreen.policy.data.examples import episode_examples, read_examples
from anyscreen.policy.pointer.features.situation import Features, read_command
from anyscreen.policy.pointer.labels import WITH_TEXT, find_span, label_of
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.training.lessons import LESSONS_FILE, read_lessons


@dataclass(frozen=True)
class EncodedExample:
    features: Features
    action: int
    """An index into the network's action scores."""
    row: int
    """The target's row in the features, or -1."""
    span: tuple[int, int] | None
    scroll: int | None
    focus: list[bool] | None
    app: str


def encode_examples(sources: Iterable[Path], reader: SituationReader) -> Iterator[EncodedExample | None]:
    """Yield each example encoded, or None for one that the network has no output for, such as a drag."""
    for source in sources:
        for path in find_episodes(source):
            episode = Episode.load(path)
            if (path / LESSONS_FILE).is_file():
                lessons = read_lessons(episode)
            else:
                lessons = ((example.situation, example.action, None) for example in episode_examples(episode))
            yield from (_encoded(*lesson, episode.header.app, reader) for lesson in lessons)
        if not source.is_dir():
            yield from (_encoded(e.situation, e.action, None, e.app, reader) for e in read_examples([source]))


def _encoded(
    situation: Situation, action: Action, focus: tuple[int, int] | None, app: str, reader: SituationReader
) -> EncodedExample | None:
    elements = situation.screen.elements
    label = label_of(action, elements)
    if not label or label.name not in (reader.signature.on_element if label.element else reader.signature.on_screen):
        return None
    if label.element and label.element not in elements:
        return None
    given, row = reader.read(situation), -1
    if label.element:
        if (index := elements.index(label.element)) not in given.indexes:
            return None
        row = given.indexes.index(index)
    words, within = read_command(situation.goal).words, range(*focus) if focus else None
    return EncodedExample(
        features=given.features,
        action=reader.signature.output_index(label.name, row),
        row=row,
        span=find_span(label.text, situation.goal, words, within) if label.name in WITH_TEXT else None,
        scroll=label.scroll if label.name == "scroll" else None,
        focus=None if within is None else [word.start in within for word in words],
        app=app,
    )

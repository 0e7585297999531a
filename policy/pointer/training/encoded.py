"""Examples as the tensors and labels that the network is trained on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from anyscreen.episodes.reader import Episode, find_episodes
from anyscreen.policy.base import Situation
from anyscreen.policy.data.examples import episode_examples, read_examples
from anyscreen.policy.pointer.dragging import holding
from anyscreen.policy.pointer.encoder import Vectors
from anyscreen.policy.pointer.features.situation import Features, read_command
from anyscreen.policy.pointer.labels import WITH_TEXT, ActionLabel, find_span, label_of
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.training.lessons import LESSONS_FILE, Taught, read_lessons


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
    command: str
    remembered: Vectors | None = None
    """The chances that earlier weights gave the actions, where those are to be kept."""


def lessons_in(sources: Iterable[Path]) -> Iterator[Taught]:
    """Those of episode folders, folders of them, and step files."""
    for source in sources:
        for path in find_episodes(source):
            episode = Episode.load(path)
            if (path / LESSONS_FILE).is_file():
                yield from read_lessons(episode)
            else:
                yield from (Taught(example.situation, example.action) for example in episode_examples(episode))
        for example in () if source.is_dir() else read_examples([source]):
            yield Taught(example.situation, example.action)


def encode(lessons: Iterable[Taught], reader: SituationReader) -> list[EncodedExample]:
    """Less those that the network has no output for."""
    return [sample for lesson in lessons for sample in choices_of(lesson, reader) if sample]


def choices_of(lesson: Taught, reader: SituationReader) -> Iterator[EncodedExample | None]:
    """None for one that the network has no output for. A drag makes two."""
    label = label_of(lesson.action, lesson.situation.screen.elements)
    yield _encoded(lesson.situation, label, lesson.focus, reader) if label else None
    if label and label.element and label.to:
        yield _encoded(
            holding(lesson.situation, label.element), ActionLabel(lesson.drop, label.to), lesson.focus, reader
        )


def _encoded(
    situation: Situation, label: ActionLabel, focus: tuple[int, int] | None, reader: SituationReader
) -> EncodedExample | None:
    elements = situation.screen.elements
    if label.name not in (reader.signature.on_element if label.element else reader.signature.on_screen):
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
        command=situation.goal,
    )

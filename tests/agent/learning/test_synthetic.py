"""The generated apps: their known solutions really play, and their lessons can be learned."""

import itertools

import pytest

from anyscreen.agent.learning.synthetic.apps import FAMILIES, GESTURES, HARD
from anyscreen.agent.learning.synthetic.build import DESKTOP, build
from anyscreen.agent.learning.synthetic.record import SolutionRecorder
from anyscreen.agent.learning.synthetic.teach import teach
from anyscreen.agent.learning.synthetic.widgets.pages import WIDGET_PAGES
from anyscreen.policy.pointer.checkpoint import SHIPPED
from anyscreen.policy.pointer.features.shortlist import shortlist
from anyscreen.policy.pointer.features.situation import full_signature
from anyscreen.policy.pointer.reader import NetworkInput, SituationReader
from anyscreen.policy.pointer.training.encoded import choices_of, lessons_in
from anyscreen.policy.pointer.training.lessons import read_lessons


@pytest.fixture(scope="module")
def recorder(tmp_path_factory):
    recorder = SolutionRecorder(tmp_path_factory.mktemp("recorder"), DESKTOP)
    with recorder.device:
        yield recorder


@pytest.fixture(scope="module")
def reader():
    return SituationReader(SHIPPED, full_signature())


class Shortlister:
    """A reader that works out no features, which take most of the time and do not decide what can be learned."""

    signature = full_signature()

    def read(self, situation):
        return NetworkInput(None, shortlist(situation))


@pytest.mark.parametrize("family", FAMILIES | HARD | GESTURES | WIDGET_PAGES)
def test_an_app_is_recorded_and_taught(family, recorder, reader, tmp_path):
    app = build(family, 1, seed=0)
    episode = recorder.record(app, tmp_path / "episode")
    assert len(episode.steps) >= len(app.solution)
    teach(app, episode, seed=0, held_out=False)
    lessons = list(read_lessons(episode))
    assert len({lesson.situation.goal for lesson in lessons}) > 5
    readers = itertools.cycle([reader, *[Shortlister()] * 4])
    samples = [sample for lesson in lessons_in([episode.path]) for sample in choices_of(lesson, next(readers))]
    assert sum(map(bool, samples)) > 0.9 * len(lessons)


def test_a_simulated_action_shows_in_the_next_lesson(recorder, tmp_path):
    app = build("grid", 1, seed=0)
    episode = recorder.record(app, tmp_path / "episode")
    teach(app, episode, seed=0, held_out=False)
    edits = [
        (situation.history[-1].action, situation)
        for situation, *_ in read_lessons(episode)
        if situation.history
        and situation.history[-1].action.kind == "type"
        and situation.history[-1].action.target.cell
    ]
    assert len(edits) > 10
    for typed, situation in edits:
        labels = [
            next(e.label for e in s.elements if e.ref == typed.target.ref)
            for s in (situation.previous, situation.screen)
        ]
        assert labels == [typed.target.label, typed.text]


def test_apps_are_seeded():
    assert build("form", 3, seed=0).html == build("form", 3, seed=0).html != build("form", 3, seed=1).html

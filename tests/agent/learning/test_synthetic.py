"""The generated apps: their known solutions really play, and their lessons can be learned."""

import pytest

from anyscreen.agent.learning.synthetic.apps import CROWDED, FAMILIES, HARD, HELD_OUT
from anyscreen.agent.learning.synthetic.build import DESKTOP, build
from anyscreen.agent.learning.synthetic.record import SolutionRecorder
from anyscreen.agent.learning.synthetic.teach import teach
from anyscreen.policy.pointer.checkpoint import SHIPPED
from anyscreen.policy.pointer.features.situation import full_signature
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.training.encoded import encode_examples
from anyscreen.policy.pointer.training.lessons import read_lessons


@pytest.fixture(scope="module")
def recorder(tmp_path_factory):
    recorder = SolutionRecorder(tmp_path_factory.mktemp("recorder"), DESKTOP)
    with recorder.device:
        yield recorder


@pytest.mark.parametrize("family", FAMILIES | CROWDED | HARD | HELD_OUT)
def test_an_app_is_recorded_and_taught(family, recorder, tmp_path):
    app = build(family, 1, seed=0, crowd=family in CROWDED)
    episode = recorder.record(app, tmp_path / "episode")
    assert len(episode.steps) >= len(app.solution)
    teach(app, episode, seed=0, held_out=False)
    lessons = list(read_lessons(episode))
    assert len({situation.goal for situation, _, _ in lessons}) > 5
    samples = list(encode_examples([episode.path], SituationReader(SHIPPED, full_signature())))
    assert sum(map(bool, samples)) > 0.9 * len(lessons)


def test_apps_are_seeded():
    assert build("form", 3, seed=0).html == build("form", 3, seed=0).html != build("form", 3, seed=1).html

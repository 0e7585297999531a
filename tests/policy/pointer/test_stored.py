"""Format 1 of a pointer folder and of lessons. Never regenerate these: add samples of later formats beside them.

A whole folder is 4 MB, so the sample keeps each tensor's name and shape, and the weights are a fixed pattern. The
chances that they give hold the features to their meaning, as well as the network to its shape.
"""

import json
import shutil

import numpy as np
import pytest
from safetensors.numpy import save_file

from anyscreen.devices import InputError
from anyscreen.devices.actions import describe
from anyscreen.episodes import Episode
from anyscreen.policy import load_policy
from anyscreen.policy.pointer.checkpoint import POINTER_FILE, read_weights
from anyscreen.policy.pointer.encoder import WIDTH, shared_encoder
from anyscreen.policy.pointer.features.situation import full_signature, read_command
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.training.lessons import LESSONS_FILE, read_lessons
from anyscreen.policy.pointer.training.tuning import tune_pointer
from tests.support.paths import STORED

FOLDER = json.loads((STORED / "folder-1.json").read_text())


@pytest.fixture
def episode(tmp_path):
    shutil.copytree(STORED / "episode-1", tmp_path / "episode")
    shutil.copy(STORED / "lessons-1.jsonl", tmp_path / "episode" / LESSONS_FILE)
    return Episode.load(tmp_path / "episode")


def pattern(name, shape):
    waves = np.sin(len(name) + np.arange(np.prod(shape)) ** 1.5).reshape(shape) * 2 / shape[-1] ** 0.5
    is_scale = len(shape) == 1 and name.endswith(("weight", "var"))
    return (waves + is_scale).astype(np.float16)


@pytest.fixture
def steady_encoder(monkeypatch):
    """A fixed pattern for each token. The 8-bit encoder rounds by the processor, and by what else it encodes."""

    def run(ids):
        return np.sin(np.array(ids)[..., None] * np.sqrt(np.arange(WIDTH))).astype(np.float32)

    monkeypatch.setattr(shared_encoder(), "_run", run)
    monkeypatch.setattr(shared_encoder(), "_known", {})
    read_command.cache_clear()
    yield
    read_command.cache_clear()


def write_format_1(folder):
    for name, file in FOLDER["files"].items():
        save_file({key: pattern(key, shape) for key, shape in file["shapes"].items()}, folder / name, file["notes"])


def chances_from(folder, episode):
    write_format_1(folder)
    situation = list(read_lessons(episode))[1].situation
    policy = load_policy(folder)
    return policy.chances(SituationReader(folder, policy.signature).read(situation).features)[0]


def test_a_folder_of_format_1_scores_as_it_did(tmp_path, episode, steady_encoder):
    np.testing.assert_allclose(np.log(chances_from(tmp_path, episode)), FOLDER["log_chances"], atol=0.05)


def test_a_folder_of_format_1_is_trained_further_and_then_names_its_features(tmp_path, episode, short_report):
    write_format_1(tmp_path)
    tune_pointer([episode.path], base=str(tmp_path), out=tmp_path / "new", epochs=1, report=print)
    weights, notes = read_weights(tmp_path / "new" / POINTER_FILE)
    stored = json.loads(weights["signature"].tobytes())
    assert (notes["format"], stored["pairs"][4], stored["on_element"][0]) == ("2", "named", "tap")
    assert load_policy(tmp_path / "new").signature == load_policy(tmp_path).signature.extended(full_signature())


def test_lessons_of_format_1_are_read(episode):
    read = [(len(s.history), describe(action), focus) for s, action, focus, _ in read_lessons(episode)]
    assert read == [(0, 'type "Ana" into "Name"', (0, 26)), (1, 'tap "Greet"', None), (2, "done", None)]


def test_lessons_of_a_later_format_are_refused(episode):
    file = episode.path / LESSONS_FILE
    file.write_text(file.read_text().replace('"format":1', '"format":2'))
    with pytest.raises(InputError, match="newer version"):
        list(read_lessons(episode))

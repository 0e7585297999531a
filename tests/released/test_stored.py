"""Folders of release 0.1.0, opened as its users would. The other samples are opened by the tests of their readers."""

import json

import pytest

from anyscreen.policy import load_policy
from tests.support.paths import STORED

STEPS = STORED / "steps-1" / "steps.jsonl"


def rows(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_trained_pointer_still_knows_what_it_was_taught(succeed):
    """It learned these steps by heart. The weights that it began from got none of them right."""
    answers = rows(succeed("predict", STEPS, "-p", STORED / "pointer-1"))
    taught = [{"text": None} | record["action"] for record in rows(STEPS.read_text())]
    assert [{key: answer[key] for key in ("kind", "target", "text")} for answer in answers] == taught


def test_a_trained_pointer_is_trained_further(succeed, tmp_path):
    succeed("train", STEPS, "--base", STORED / "pointer-1", "--epochs", 1, "--out", tmp_path / "further")
    assert rows(succeed("predict", STEPS, "-p", tmp_path / "further"))[0]["text"] == "Fern"


def test_a_step_file_keeps_every_detail():
    from anyscreen.policy.data.step_files import read_records

    record, *others = read_records(STEPS)
    situation = record.situation(STEPS.parent)
    name, reminders, size = situation.screen.elements
    assert (len(others), record.app, record.episode, situation.goal) == (6, "garden", "first", "call it Fern")
    assert [past.describe() for past in situation.history] == ['tap "Settings"', 'type "Oslo" into "City"']
    assert (situation.screen.platform, situation.screen.picture().getpixel((0, 0))) == ("android", (0x33, 0x66, 0x99))
    assert (name.role, name.label, name.box) == ("TextField", "Name", (0, 10, 108, 40))
    assert (name.hint, name.value, name.context) == ("Plant name", "Ivy", "Bed 2")
    assert (reminders.state, size.options) == ({"unchecked"}, ("Small", "Large"))


def test_built_samples_are_all_shown(succeed, tmp_path):
    folder = STORED / "built-samples-1"
    succeed("dataset", "show", folder, "-o", tmp_path / "samples.html")
    page = (tmp_path / "samples.html").read_text()
    asked = ["Classify this widget", "Is this widget tappable", "List every widget", "Find the", "Which red box"]
    assert [question for question in asked if question not in page] == []


@pytest.fixture
def beside_the_base(tmp_path, monkeypatch):
    """The stored policy names its base model, a tiny random Qwen, by a relative path."""
    from tests.policy.vlm import tiny

    tiny.save_qwen(tmp_path / "GUI-Owl-1.5-tiny")
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("beside_the_base")
def test_a_tuned_hub_model_has_its_adapters():
    from safetensors.torch import load_file

    def down(policy):
        return policy.model.network.model.language_model.layers[0].mlp.down_proj.weight.float()

    stored = load_file(STORED / "hub-policy-1" / "policy.safetensors")
    a, b = (stored[f"network.model.language_model.layers.0.mlp.down_proj.lora_{x}.default.weight"] for x in "AB")
    learned = down(load_policy(STORED / "hub-policy-1")) - down(load_policy("hf:GUI-Owl-1.5-tiny"))
    assert learned.flatten() @ (b @ a).flatten() > 0.9 * learned.norm() * (b @ a).norm() > 0

"""Fitting pointer to a user's own data, and the files that it writes."""

import json
import re

import pytest
import torch
from safetensors.torch import save_file

from anyscreen.devices import InputError
from anyscreen.policy import load_policy
from anyscreen.policy.data.step_files import read_records
from anyscreen.policy.pointer.checkpoint import POINTER_FILE, SHIPPED
from anyscreen.policy.pointer.training.calibration import calibration_error
from anyscreen.policy.pointer.training.tuning import tune_pointer

LABELS = ["Alder", "Birch", "Cedar", "Elm", "Fir", "Hazel"]


def jargon(file, things, meant="Cedar"):
    """Steps in which an order to "zap" anything means one button, wherever that is."""
    with file.open("w") as lines:
        for number, thing in enumerate(things * 6):
            labels = LABELS[number % 6 :] + LABELS[: number % 6]
            elements = [{"role": "button", "text": label} for label in labels]
            action = {"kind": "tap", "target": labels.index(meant)}
            print(json.dumps({"instruction": f"zap the {thing}", "elements": elements, "action": action}), file=lines)
    return file


def plain_taps(file):
    elements = [{"role": "button", "text": label} for label in LABELS]
    steps = [
        {"instruction": f"open {label}", "elements": elements, "action": {"kind": "tap", "target": number}}
        for number, label in enumerate(LABELS)
    ]
    file.write_text("\n".join(map(json.dumps, steps)))
    return file


def share_learned(policy, file):
    records = list(read_records(file))
    situations = [record.situation(file.parent) for record in records]
    right = [policy.decide(s).action == record.answer(s.screen) for record, s in zip(records, situations, strict=True)]
    return sum(right) / len(right)


def test_train_teaches_what_the_shipped_weights_cannot_know(cli, pointer, tmp_path):
    meant = min(LABELS, key=lambda label: share_learned(pointer, jargon(tmp_path / "guess.jsonl", ["parcel"], label)))
    steps = jargon(tmp_path / "steps.jsonl", ["order", "lamp", "file", "ticket", "user", "page", "van"], meant)
    unseen = jargon(tmp_path / "unseen.jsonl", ["parcel"], meant)
    result = cli("train", steps, "--base", "pointer", "--out", tmp_path / "mine")
    assert result.returncode == 0, result.stderr
    assert share_learned(pointer, unseen) < 0.5
    assert share_learned(load_policy(tmp_path / "mine"), unseen) == 1

    before, after = re.search(r"held out \(\d+\): ([\d.]+)% right before, ([\d.]+)% after", result.stderr).groups()
    assert float(after) > float(before) - 5
    assert share_learned(load_policy(tmp_path / "mine"), plain_taps(tmp_path / "plain.jsonl")) == 1


def test_one_seed_gives_one_set_of_weights(tmp_path, short_report):
    steps = jargon(tmp_path / "steps.jsonl", ["order"])
    for name, seed in [("a", 1), ("b", 1), ("c", 2)]:
        tune_pointer([steps], base="pointer", out=tmp_path / name, epochs=2, seed=seed, report=print)
    a, b, c = ((tmp_path / name / POINTER_FILE).read_bytes() for name in "abc")
    assert a == b != c


def test_nothing_to_learn_from(tmp_path):
    with pytest.raises(InputError, match="nothing to learn from"):
        tune_pointer([tmp_path], base="pointer", out=tmp_path / "out", report=print)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda file: file.write_bytes((SHIPPED / POINTER_FILE).read_bytes()[:5000]), "damaged"),
        (lambda file: save_file({"x": torch.ones(1)}, file, {"format": "1"}), "does not hold pointer weights"),
        (lambda file: save_file({"x": torch.ones(1)}, file, {"format": "9"}), "has format 9"),
    ],
)
def test_bad_weights_are_refused_by_name(tmp_path, write, message):
    write(tmp_path / POINTER_FILE)
    with pytest.raises(InputError, match=message):
        load_policy(tmp_path)


def test_the_shipped_weights_are_small():
    assert sum(file.stat().st_size for file in SHIPPED.glob("*.safetensors")) < 10_000_000


def test_calibration_error():
    # Four at 0.95 of which three are right, and one at 0.4 that is right: (0.8 + 0.6) / 5.
    confidences, right = torch.tensor([0.95] * 4 + [0.4]), torch.tensor([True, True, True, False, True])
    assert calibration_error(confidences, right) == pytest.approx(0.28)

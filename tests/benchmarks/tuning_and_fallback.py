"""Fine-tuning on real steps, and what handing steps over to a fallback gains.

    python -m tests.benchmarks.tuning_and_fallback STEPS.jsonl

Each app of the file is left out in turn: `anyscreen train` fits `pointer` to the others, and that policy is scored on
the app. It then serves as the stronger policy behind the shipped one. A fallback that is always right bounds the curve.
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean

import torch

from anyscreen.devices.actions import target_of
from anyscreen.policy import WithFallback, load_policy
from anyscreen.policy.data.step_files import read_records
from anyscreen.policy.pointer.training.calibration import calibration_error
from tests.support.cli import anyscreen


def tuned_without(app, file, folder):
    lines = [line for line in file.read_text("utf-8").splitlines() if line and json.loads(line)["app"] != app]
    (folder / "others.jsonl").write_text("\n".join(lines), "utf-8")
    began = time.monotonic()
    anyscreen("train", folder / "others.jsonl", "--base", "pointer", "--out", folder / "tuned", check=True)
    print(f"without {app}: {len(lines)} steps, {time.monotonic() - began:.0f} s", flush=True)
    return load_policy(folder / "tuned")


def is_right(decision, answer):
    return (decision.action.kind, target_of(decision.action)) == (answer.kind, target_of(answer))


def main(file):
    shipped, records, steps = load_policy(), list(read_records(file)), []
    for app in dict.fromkeys(record.app for record in records):
        with tempfile.TemporaryDirectory() as folder:
            tuned = tuned_without(app, file, Path(folder))
        for record in (record for record in records if record.app == app):
            situation = record.situation(file.parent)
            steps.append((situation, record.answer(situation.screen), record.action.target, tuned))
    for name in ("shipped", "tuned"):
        aimed = [
            (shipped if name == "shipped" else tuned).decide(situation).candidates[0] == target
            for situation, _, target, tuned in steps
            if target is not None
        ]
        print(f"{name}: element {mean(aimed):.1%} of {len(aimed)}")

    own = [shipped.decide(step[0]) for step in steps]
    right = [is_right(decision, step[1]) for decision, step in zip(own, steps, strict=True)]
    error = calibration_error(torch.tensor([decision.confidence for decision in own]), torch.tensor(right))
    print(f"shipped: kind and target {mean(right):.1%} of {len(steps)}, calibration error {error:.1%}")
    print("threshold  handed over  right, with the tuned policy  right, at best")
    for threshold in (0, 0.3, 0.5, 0.7, 0.9, 1.01):
        made = [WithFallback(shipped, tuned, threshold).decide(situation) for situation, _, _, tuned in steps]
        handed = [decision.model_calls > 1 for decision in made]
        reached = mean(is_right(decision, step[1]) for decision, step in zip(made, steps, strict=True))
        print(f"{threshold:>9} {mean(handed):>12.0%} {reached:>29.1%} {mean(map(max, handed, right)):>15.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Train `smol` on the elementary tasks of some apps, and score it on others, with adaptive gridding and with one tile.

    python -m tests.benchmarks.elementary_transfer WORK_FOLDER

The screens are practice apps at 540x960, which the grid cuts into two tiles and an overview. No test screen is of a
family of apps that was trained on. `blind` never looks at the screen: it gives the training answer that would have
scored best on the training questions. A repeated command goes on from what is in the folder.
"""

import argparse
import hashlib
import json
import time
from collections import defaultdict
from itertools import chain, groupby, product, zip_longest
from pathlib import Path

import torch

from anyscreen.agent.learning.synthetic.apps import FAMILIES
from anyscreen.policy.data_pipelines.build import Recipe, build
from anyscreen.policy.data_pipelines.sources.readers import list_screens
from anyscreen.policy.data_pipelines.stats import DatasetStats
from anyscreen.policy.evaluation.benchmarks.tasks import measure, run_tasks
from anyscreen.policy.evaluation.intervals import Tally, interval
from anyscreen.policy.evaluation.under_test import PolicyUnderTest, Prediction
from anyscreen.policy.loading.overlay import read_tensors, write_tensors
from anyscreen.policy.questions import cited_boxes
from anyscreen.policy.vlm.bases import find_base
from anyscreen.policy.vlm.gridded.engine import Generation
from anyscreen.policy.vlm.gridded.grammar import ReplyWriter
from anyscreen.policy.vlm.local import local_policy
from anyscreen.policy.vlm.training.fine_tune import fine_tune
from anyscreen.policy.vlm.training.settings import TrainingSettings
from tests.benchmarks.generated_screens import generate

TASKS = ("ocr", "tappability", "find_text", "find_widget")
HELD_OUT = ("cards", "mail", "settings", "todo", "wizard")
POLICIES = ("blind", "untrained", "grid", "one-tile")
PAIRS = [*product(("grid", "one-tile"), ("untrained", "blind")), ("grid", "one-tile")]
LONGEST_ANSWER = 28  # tokens; a box takes 21


def samples_of(folder, families, count, questions):
    """Encoding a screen is dear, so twice as many are drawn, and those with the most questions are kept."""
    if not folder.exists():
        generate(folder, "android", (540, 960, 1.5), families, 2 * count, tap=False)
    made = build(list_screens([str(folder)]), Recipe(TASKS, questions, ocr=False), DatasetStats())
    screens = [list(same) for _, same in groupby(made, lambda sample: sample.screen.image)]
    screens = sorted(screens, key=lambda samples: -sum(len(sample.turns) for sample in samples))[:count]
    samples = list(chain.from_iterable(screens))
    asked, apps = sum(len(sample.turns) for sample in samples), {sample.app for sample in samples}
    report(f"{folder.name}: {asked} questions about {len(screens)} screens of {len(apps)} families")
    return samples


def remembering(encoder, folder):
    """Every run shares what the frozen encoder computed. One tile is the same image as the grid's overview."""
    encode = encoder.forward

    def features(image):
        file = folder / f"{hashlib.sha256(image.tobytes()).hexdigest()[:32]}.safetensors"
        if not file.exists():
            write_tensors(file, {"features": encode([image])[0].clone()})
        return read_tensors(file)[0]["features"]

    encoder.forward = lambda images: torch.stack([features(image) for image in images])


class Blind:
    name = "blind"

    def __init__(self, task, training):
        known = [(turn, sample.screen) for sample in training if sample.task == task for turn in sample.turns]
        right = [cited_boxes(turn.answer, screen) for turn, screen in known]

        def total(answer):
            reply = Prediction(answer, tuple(cited_boxes(answer, known[0][1])))
            scores = [measure(task, turn, reply, boxes) for (turn, _), boxes in zip(known, right, strict=True)]
            return sum(score.get("iou", score["accuracy"]) for score in scores)

        self.answer = max(sorted({turn.answer for turn, _ in known}), key=total)

    def ask(self, screen, turn):
        return self.answer


class Batched:
    """Answers ahead of time, one question of every screen at once, which takes a quarter of the time."""

    def __init__(self, policy, samples):
        self.name, self.answers, model = policy.name, {}, policy.model
        for task in TASKS:
            asked = [[(sample.screen, turn) for turn in sample.turns] for sample in samples if sample.task == task]
            for batch in (list(filter(None, one_each)) for one_each in zip_longest(*asked)):
                prompts = [model.prompter.for_question(screen, turn) for screen, turn in batch]
                policy.engine.run(
                    jobs := [Generation(one, ReplyWriter(model.vocabulary, model.config).text()) for one in prompts]
                )
                for (screen, turn), job in zip(batch, jobs, strict=True):
                    self.answers[screen.image, turn.question, turn.region] = job.result[0].strip()

    def ask(self, screen, turn):
        return self.answers[screen.image, turn.question, turn.region]


def answers(name, training, test, args):
    """What one policy answers to every test question."""
    if name == "blind":
        blind = {task: PolicyUnderTest(Blind(task, training)) for task in TASKS}
        return chain.from_iterable(run_tasks(blind[sample.task], [sample]) for sample in test)
    base, out = find_base("smol").changed(grid_limit=2 if name == "one-tile" else None), args.work / name

    def learner(dtype):
        loaded = base.load(dtype)
        remembering(loaded.model.encoder, args.work / "features")
        return loaded

    if name != "untrained":
        if not find_base(str(out)):
            settings = TrainingSettings(epochs=args.epochs, batch_size=1, learning_rate=1e-3, validation=0)
            fine_tune(training, learner, out, settings, report)
        base = find_base(str(out))
    policy = local_policy(name, base.changed(max_text=LONGEST_ANSWER))
    remembering(policy.model.encoder, args.work / "features")
    return run_tasks(PolicyUnderTest(Batched(policy, test)), test)


def report(line):
    print(f"[{time.process_time():4.0f} CPU s] {line}", flush=True)


def show(name, rows):
    tallies = defaultdict(Tally)
    for row in rows:
        for kind, score in row["scores"].items():
            tallies[TASKS.index(row["task"]), kind].add(row["unit"], score)
    for (task, kind), tally in sorted(tallies.items()):
        low, high = interval([tally])
        figure = f"{100 * tally.mean:5.1f} ({100 * low:.1f} to {100 * high:.1f}) of {tally.count}"
        print(f"{name:<24} {TASKS[task]:<12} {kind:<9} {figure}", flush=True)


def difference(first, second):
    return first | {"scores": {kind: float(score - second["scores"][kind]) for kind, score in first["scores"].items()}}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--train-screens", type=int, default=36)
    parser.add_argument("--test-screens", type=int, default=20)
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=POLICIES, help="to share the work out between processes")
    args = parser.parse_args()
    families = [family for family in sorted(FAMILIES) if family not in HELD_OUT]
    training = samples_of(args.work / "train", families, args.train_screens, 8)
    test, rows = samples_of(args.work / "test", HELD_OUT, args.test_screens, 3), {}
    for name in args.only or POLICIES:
        if not (file := args.work / f"{name}.json").exists():
            kept = ("task", "unit", "question", "expected", "got", "scores")
            results = [{key: getattr(result, key) for key in kept} for result in answers(name, training, test, args)]
            file.write_text(json.dumps(results, indent=1))
            report(f"{name} has answered")
        rows[name] = json.loads(file.read_text())
        show(name, rows[name])
    for first, second in filter(set(rows).issuperset, PAIRS):
        show(f"{first} minus {second}", map(difference, rows[first], rows[second]))


if __name__ == "__main__":
    main()

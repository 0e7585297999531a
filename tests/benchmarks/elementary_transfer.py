"""Train `smol` on the elementary tasks of some apps, and score it on others, with adaptive gridding and with one tile.

    python tests/benchmarks/elementary_transfer.py SOURCE... [--train-screens 30] [--test-screens 12] [--work FOLDER]

SOURCE is whatever `anyscreen dataset build` takes. The defaults cost about 15 minutes of one core. `blind` never looks
at the screen: it gives the training answer that would have scored best on the other training questions.
"""

import argparse
import hashlib
import json
import random
import time
from collections import defaultdict
from itertools import chain, groupby, islice, zip_longest
from pathlib import Path

import torch

from anyscreen.policy.datasets.build import Census, Recipe, build, part_of
from anyscreen.policy.datasets.sources.screens import list_screens
from anyscreen.policy.evaluation.benchmarks.tasks import measure, run_tasks
from anyscreen.policy.evaluation.scores import ALL, Scoreboard
from anyscreen.policy.evaluation.subject import Reply, Subject
from anyscreen.policy.prompts.questions import cited_boxes
from anyscreen.policy.tuning.bases import find_base
from anyscreen.policy.tuning.fine_tune import fine_tune
from anyscreen.policy.tuning.settings import Settings
from anyscreen.policy.weights.local import local_policy
from anyscreen.policy.weights.overlay import read_tensors, write_tensors

TASKS = ("ocr", "tappability", "find_text", "find_widget")


def screens_of(args, part, count, questions):
    """Each screen's samples. Apps take turns, so that few screens cover many."""
    by_app = defaultdict(list)
    for listed in list_screens(args.sources):
        if part_of(listed.app, 0.3) == part:
            by_app[listed.app].append(listed)
    turns = filter(None, chain.from_iterable(zip_longest(*by_app.values())))
    samples = build(turns, Recipe(TASKS, questions, ocr=False), Census())
    return list(islice((list(same) for _, same in groupby(samples, lambda sample: sample.screen.image)), count))


def joined(samples):
    """All of a screen's questions in one conversation, so that its tiles are read once."""
    turns = [turn for sample in samples for turn in sample.turns]
    random.Random(samples[0].episode).shuffle(turns)
    return samples[0].model_copy(update={"turns": tuple(turns)})


def remembering(encoder, folder):
    """Every run shares what the frozen encoder computed. One tile is the same image as the grid's overview."""
    encode = encoder.forward

    def features(image):
        file = folder / f"{hashlib.sha256(image.tobytes()).hexdigest()[:32]}.safetensors"
        if not file.exists():
            write_tensors(file, {"features": encode([image])[0].clone()})
        return read_tensors(file)[0]["features"]

    encoder.forward = lambda images: torch.stack([features(image) for image in images])


def blind_results(training, test):
    def scored(task, turn, answer, screen):
        reply = Reply(answer, tuple(cited_boxes(answer, screen)))
        scores = measure(task, turn, reply, cited_boxes(turn.answer, screen))
        return scores.get("iou", scores["accuracy"])

    class Blind:
        name, answer = "blind", ""

        def ask(self, screen, turn):
            return self.answer

    blind = Blind()
    for task in TASKS:
        known = [(turn, sample.screen) for sample in training if sample.task == task for turn in sample.turns]
        answers = sorted({turn.answer for turn, _ in known})
        blind.answer = max(answers, key=lambda answer: sum(scored(task, turn, answer, on) for turn, on in known))
        yield from run_tasks(Subject(blind), [sample for sample in test if sample.task == task])


def report(name, results, work):
    board = Scoreboard()
    with (work / f"{name}.jsonl").open("w") as log:
        for result in results:
            board.add(result)
            log.write(json.dumps([result.task, result.question, result.expected, result.got, result.scores]) + "\n")
    for row in board.scores():
        if row.platform == ALL:
            figure = f"{row.value:5.1f} ({row.low:.1f} to {row.high:.1f}) of {row.count}"
            print(f"{name:<20} {row.task:<12} {row.measure:<9} {figure}")
    print(f"{time.process_time():.0f} CPU seconds so far", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+")
    parser.add_argument("--train-screens", type=int, default=30)
    parser.add_argument("--test-screens", type=int, default=12)
    parser.add_argument("--questions", type=int, default=3, help="for each task and training screen; 2 for a test one")
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--grid-limit", type=int, default=3)
    parser.add_argument("--work", type=Path, default=Path("elementary-transfer"), help="a repeat resumes from here")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    training = screens_of(args, "train", args.train_screens, args.questions)
    test = list(chain.from_iterable(screens_of(args, "test", args.test_screens, 2)))
    for part, samples in (("train", list(chain.from_iterable(training))), ("test", test)):
        screens, apps = {sample.screen.image for sample in samples}, {sample.app for sample in samples}
        print(f"{part}: {sum(len(s.turns) for s in samples)} questions, {len(screens)} screens, {len(apps)} apps")
    report("blind", blind_results(list(chain.from_iterable(training)), test), args.work)

    def score(name, base):
        policy = local_policy(name, base)
        remembering(policy.model.encoder, args.work / "features")
        report(name, run_tasks(Subject(policy), test), args.work)

    def learner(base, dtype):
        loaded = base.load(dtype)
        remembering(loaded.model.encoder, args.work / "features")
        return loaded

    settings = Settings(epochs=args.epochs, batch_size=1, micro_batch=1, learning_rate=1e-3, validation=0)
    for name, limit in (("grid", args.grid_limit), ("one-tile", 2)):
        base, out = find_base("smol").changed(grid_limit=limit), args.work / name
        if not find_base(str(out)):
            fine_tune(map(joined, training), lambda dtype, base=base: learner(base, dtype), out, settings, print)
        score(f"trained-{name}", find_base(str(out)).changed(max_text=32))
    score("untrained-grid", find_base("smol").changed(grid_limit=args.grid_limit, max_text=32))


if __name__ == "__main__":
    main()

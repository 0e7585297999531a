"""`anyscreen train` for the pointer policy: learn a user's steps, and keep what worked before."""

import math
import random
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

import torch

from anyscreen.episodes.files import write_whole
from anyscreen.policy.pointer.checkpoint import POINTER_FILE, write_weights
from anyscreen.policy.pointer.features.situation import full_signature
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.training import rehearsal
from anyscreen.policy.pointer.training.encoded import EncodedExample, encode, lessons_in
from anyscreen.policy.pointer.training.fitting import Hyperparameters, accuracy, fit
from anyscreen.policy.pointer.training.train import folder_of, load_net, read_samples
from anyscreen.policy.pointer.vision.icons import ICONS_FILE

_HELD_OUT_FROM = 200  # steps; of fewer, none can be spared
_STEPS_OF_OTHER_APPS = 150
_SCREENS_REHEARSED = 20


def tune_pointer(
    data: Sequence[Path],
    *,
    base: str,
    out: Path,
    epochs: int | None = None,
    seed: int = 0,
    rehearsed: Sequence[Path] = (),
    report: Callable[[str], None],
) -> None:
    """Fit `pointer` or a trained folder to `data`, and write a folder that works as a policy.

    `rehearsed` are rehearsed along with the shipped steps.
    """
    source, rng = folder_of(base), random.Random(seed)
    torch.manual_seed(seed)
    known = load_net(source)
    net = known.extended(full_signature()).eval()
    reader = SituationReader(source, net.signature)
    own, spared = _split(read_samples(data, reader, report), rng)
    usual_epochs, rate, batch_size = _schedule(len(own))
    taught = own * (epochs or usual_epochs)

    first = (lesson.situation.screen for lesson in islice(lessons_in(data), 10 * _SCREENS_REHEARSED))
    screens = {screen.fingerprint(): screen for screen in first}
    chosen = rng.sample(list(screens.values()), min(_SCREENS_REHEARSED, len(screens)))
    old = [lesson for screen in chosen for lesson in rehearsal.plain_commands(screen, rng)]
    old += rehearsal.read_steps(rehearsal.REHEARSED, len(taught), rng)
    kept = encode(old, reader) + (read_samples(rehearsed, reader, report) if rehearsed else [])
    others = encode(rehearsal.read_steps(rehearsal.HELD_OUT, _STEPS_OF_OTHER_APPS, random.Random(0)), reader)
    tests = {
        "Your steps, trained on": own[:2000],
        "Your steps, held out": spared,
        "Other apps' steps, held out": others,
    }
    before = {name: accuracy(net, samples) for name, samples in tests.items() if samples}

    samples = taught + rehearsal.remembered(net, known.signature, kept)
    fit(net, samples, Hyperparameters(1, rate, batch_size), seed=seed, report=report, after_epoch=lambda _: None)
    write_whole(out / ICONS_FILE, (source / ICONS_FILE).read_bytes())
    write_weights(out / POINTER_FILE, net, net.signature)
    for name, share in before.items():
        report(f"{name} ({len(tests[name])}): {share:.1%} right before, {accuracy(net, tests[name]):.1%} after")
    report(f"Use it with -p {out}")


def _split(samples: list[EncodedExample], rng: random.Random) -> tuple[list[EncodedExample], list[EncodedExample]]:
    """Spare a tenth of the commands, with all their steps."""
    commands = sorted({sample.command for sample in samples})
    spared = set(rng.sample(commands, len(commands) // 10)) if len(samples) >= _HELD_OUT_FROM else set()
    return [s for s in samples if s.command not in spared], [s for s in samples if s.command in spared]


def _schedule(steps: int) -> tuple[int, float, int]:
    """The epochs, rate and batch size. A few steps are gone through gently, and hundreds can bear a higher rate."""
    if steps >= 2000:
        return 2, 8e-4, 48
    if steps >= 150:
        return math.ceil(3000 / steps), 1e-3, 24
    if steps < 5:  # one short run makes so few updates that at the gentle rate it is not learned
        return 80, 6e-4, 16
    return min(max(6, math.ceil(450 / steps)), 40), 3e-4, 16

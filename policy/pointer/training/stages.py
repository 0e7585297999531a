"""Teach trained weights new skills, and hold them to what they answered before on the old ones."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from anyscreen.episodes.files import write_whole
from anyscreen.policy.pointer.checkpoint import POINTER_FILE, write_weights
from anyscreen.policy.pointer.features.situation import full_signature
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.training.calibration import calibrate
from anyscreen.policy.pointer.training.fitting import Hyperparameters, accuracy, fit
from anyscreen.policy.pointer.training.rehearsal import remembered
from anyscreen.policy.pointer.training.train import folder_of, load_net, read_samples
from anyscreen.policy.pointer.vision.icons import ICONS_FILE


class Stage(NamedTuple):
    new: Sequence[Path]
    rehearsed: Sequence[Path]
    schedule: Hyperparameters


def add_skills(
    stages: Iterable[Stage],
    *,
    validation: Sequence[Path],
    base: str,
    out: Path,
    seed: int,
    report: Callable[[str], None],
) -> None:
    """Fit `base` to each stage in turn. `out` is written after every epoch, and calibrated at the end."""
    source = folder_of(base)
    known = load_net(source)
    net, teacher = known.extended(full_signature()), known.extended(full_signature()).eval()
    reader = SituationReader(source, net.signature)
    held_out = {path.name: read_samples([path], reader, report) for path in validation}
    write_whole(out / ICONS_FILE, (source / ICONS_FILE).read_bytes())

    def after_epoch(epoch: int) -> None:
        write_weights(out / POINTER_FILE, net, net.signature)
        for name, kept in held_out.items():
            report(f"epoch {epoch}: {accuracy(net, kept):.1%} of the {len(kept)} steps of {name} are right")

    for stage in stages:
        samples = read_samples(stage.new, reader, report)
        samples += remembered(teacher, known.signature, read_samples(stage.rehearsed, reader, report))
        fit(net, samples, stage.schedule, seed=seed, report=report, after_epoch=after_epoch)
    report(calibrate(net, [sample for kept in held_out.values() for sample in kept]))
    write_weights(out / POINTER_FILE, net, net.signature)

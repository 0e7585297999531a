"""Train the pointer network on lessons, in one stage, as the shipped weights are."""

from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import local_path
from anyscreen.episodes.files import write_whole
from anyscreen.policy.pointer.checkpoint import POINTER_FILE, SHIPPED, read_pointer, write_weights
from anyscreen.policy.pointer.features.situation import full_signature
from anyscreen.policy.pointer.network import PointerNet
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.training.calibration import calibrate
from anyscreen.policy.pointer.training.encoded import EncodedExample, choices_of, lessons_in
from anyscreen.policy.pointer.training.fitting import Hyperparameters, accuracy, fit
from anyscreen.policy.pointer.training.rehearsal import remembered
from anyscreen.policy.pointer.vision.icons import ICONS_FILE

FROM_SCRATCH = Hyperparameters(epochs=3, rate=2e-3, batch_size=64)
FURTHER = Hyperparameters(epochs=1, rate=1.5e-3, batch_size=64)
_SHARE_KEPT = 0.65  # of the change to trained weights. All of it does better on the corpus, and forgets rarer skills.


def train_pointer(
    data: Sequence[Path],
    *,
    base: str | None,
    out: Path,
    seed: int = 0,
    rehearsed: Sequence[Path] = (),
    validation: Sequence[Path],
    report: Callable[[str], None],
) -> None:
    """Fit the network and write a folder that works as a policy. It is written again after every epoch.

    `base` is `pointer` or a trained folder. None starts from random weights and the icon reader already in `out`.
    On `rehearsed`, the network is also held to what `base` answered. The first of `validation` calibrates it.
    """
    source = out if base is None else folder_of(base)
    torch.manual_seed(seed)
    known = PointerNet(full_signature()) if base is None else load_net(source)
    net = known.extended(full_signature()).eval()
    reader = SituationReader(source, net.signature)
    samples = read_samples(data, reader, report)
    if rehearsed:
        old = read_samples(rehearsed, reader, report)
        samples += old if base is None else remembered(net, known.signature, old)
    held_out = {path.name: read_samples([path], reader, report) for path in validation}
    write_whole(out / ICONS_FILE, (source / ICONS_FILE).read_bytes())
    schedule = FROM_SCRATCH if base is None else FURTHER

    def after_epoch(epoch: int) -> None:
        write_weights(out / POINTER_FILE, net, net.signature)
        for name, kept in held_out.items():
            report(f"epoch {epoch}: {accuracy(net, kept):.1%} of the {len(kept)} steps of {name} are right")

    fit(net, samples, schedule, seed=seed, report=report, after_epoch=after_epoch)
    if base is not None:
        before = known.extended(full_signature()).state_dict()
        net.load_state_dict({name: before[name].lerp(new, _SHARE_KEPT) for name, new in net.state_dict().items()})
    report(calibrate(net, held_out[validation[0].name]))
    write_weights(out / POINTER_FILE, net, net.signature)


def load_net(folder: Path) -> PointerNet:
    weights, signature = read_pointer(folder / POINTER_FILE)
    net = PointerNet(signature)
    try:
        net.load_state_dict({name: torch.from_numpy(values) for name, values in weights.items()})
    except RuntimeError as error:
        raise InputError(f"{folder / POINTER_FILE} does not hold pointer weights. Train it again.") from error
    return net


def share_right(policy: str, data: Path) -> float:
    """The share of the steps in `data` on which `pointer`, or a trained folder, takes the right action."""
    source = folder_of(policy)
    net = load_net(source).eval()
    return accuracy(net, read_samples([data], SituationReader(source, net.signature), lambda _: None))


def folder_of(policy: str) -> Path:
    folder = SHIPPED if policy == "pointer" else local_path(policy)
    if not (folder / POINTER_FILE).is_file():
        raise InputError(f"Unknown base {policy!r}. Give `pointer` or a folder that `anyscreen train` wrote.")
    return folder


def read_samples(
    sources: Sequence[Path], reader: SituationReader, report: Callable[[str], None]
) -> list[EncodedExample]:
    read = [sample for lesson in lessons_in(sources) for sample in choices_of(lesson, reader)]
    samples = [sample for sample in read if sample]
    names = ", ".join(map(str, sources[:3])) + ", ..." * (len(sources) > 3)
    if not samples:
        raise InputError(f"{names} holds nothing to learn from. Give episodes that ended `done`, or labelled steps.")
    left_out = f"; {len(read) - len(samples)} more are beyond this policy" if len(read) > len(samples) else ""
    report(f"{len(samples)} steps from {names}{left_out}")
    return samples

"""A training run from start to end: gather the samples, load the base, train, and tidy up."""

import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs

from anyscreen.devices.errors import InputError
from anyscreen.policy.data.sample_set import SampleSet, write_samples
from anyscreen.policy.data.samples import Sample, with_fewer_endings
from anyscreen.policy.loading.card import CARD_FILE
from anyscreen.policy.loading.errors import enough_memory
from anyscreen.policy.loading.hardware import best_device, best_dtype
from anyscreen.policy.loading.links import inside
from anyscreen.policy.vlm.gridded.grammar import REPLY_KINDS
from anyscreen.policy.vlm.pointing.head import HEAD_FILE, PointingHead
from anyscreen.policy.vlm.training.checkpoint import TrainingLog
from anyscreen.policy.vlm.training.learner import Learner
from anyscreen.policy.vlm.training.settings import TrainingSettings
from anyscreen.policy.vlm.training.trainer import WORK_FOLDER, Trainer


def fine_tune(
    samples: Iterable[Sample],
    base: Callable[[torch.dtype], Learner],
    out: Path,
    settings: TrainingSettings,
    report: Callable[[str], None] = lambda _: None,
    head: Path | None = None,
) -> TrainingLog:
    """Train into `out`, going on from its checkpoint if it has one. Several processes must share that folder.

    `head` is the base's pointing head, which `out` takes over. It reads only frozen parts, so it still fits.
    """
    work = out / WORK_FOLDER
    if (out / CARD_FILE).exists() or (out / "pointer.safetensors").exists():
        raise InputError(f"{out} already holds a trained policy. Choose another --out; `--base {out}` builds on it.")
    for path in out.rglob("*"):  # a run that is resumed may have been begun by someone else
        if path.is_symlink():
            inside(out, path.relative_to(out))
    unused = DistributedDataParallelKwargs(find_unused_parameters=True)  # not every sample points or has regions
    accelerator = Accelerator(cpu=best_device().type == "cpu", mixed_precision="no", kwargs_handlers=[unused])
    if accelerator.is_main_process:
        sayable = (sample for sample in samples if not sample.action or sample.action.kind in REPLY_KINDS)
        write_samples(with_fewer_endings(sayable, settings.keep_done), work / "samples")
        if head:
            PointingHead.read(head).write(out / HEAD_FILE)
    accelerator.wait_for_everyone()
    stored = SampleSet(work / "samples")
    dtype = {"bf16": torch.bfloat16, "fp32": torch.float32}.get(settings.precision) or best_dtype(accelerator.device)
    fix = "Lower --micro-batch or add --gradient-checkpointing; the run resumes from its last checkpoint."
    with enough_memory(fix):
        say = report if accelerator.is_main_process else lambda _: None
        log = Trainer(base(dtype), stored, settings, out, accelerator, dtype, say).run()
    accelerator.wait_for_everyone()
    if accelerator.is_main_process:
        shutil.rmtree(work)
        report(f"Trained. Use it as `-p {out}`.")
    accelerator.end_training()
    return log

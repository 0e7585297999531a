"""The training loop, in one process or several."""

import hashlib
import math
import random
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path

import torch
from accelerate import Accelerator

from anyscreen.devices.errors import InputError, ModelError
from anyscreen.episodes.files import write_whole
from anyscreen.policy.data.sample_set import SampleSet, SampleSummary
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.loading.card import CARD_FILE, WEIGHTS_FILE
from anyscreen.policy.loading.overlay import write_tensors
from anyscreen.policy.vlm.training.checkpoint import (
    CHECKPOINT_FILE,
    TrainingLog,
    Validation,
    load_checkpoint,
    save_checkpoint,
)
from anyscreen.policy.vlm.training.learner import Learner
from anyscreen.policy.vlm.training.plot import loss_plot
from anyscreen.policy.vlm.training.schedule import Schedule, split
from anyscreen.policy.vlm.training.settings import TrainingSettings

WORK_FOLDER = "unfinished"
_REPORTS = 40  # lines of progress in a run


class Trainer:
    def __init__(
        self,
        learner: Learner,
        samples: SampleSet,
        settings: TrainingSettings,
        out: Path,
        accelerator: Accelerator,
        dtype: torch.dtype,
        report: Callable[[str], None],
    ) -> None:
        if settings.batch_size < accelerator.num_processes:
            raise InputError(f"There are {accelerator.num_processes} processes. Raise --batch-size to at least that.")
        self.learner, self.samples, self.settings, self.out = learner, samples, settings, out
        self.accelerator, self.report = accelerator, report
        self.autocast = torch.autocast(accelerator.device.type, torch.bfloat16, enabled=dtype == torch.bfloat16)
        self.training, self.held_out = split(samples.entries, settings)
        self.schedule = Schedule(self.training, settings)

        torch.manual_seed(settings.seed)
        learner.unfreeze(settings)
        if settings.gradient_checkpointing:
            learner.language.activation_checkpointing_enable()
        learner.to(accelerator.device)
        self.parameters = [parameter for parameter in learner.parameters() if parameter.requires_grad]
        self.optimizer = torch.optim.AdamW(self.parameters, betas=(0.9, 0.98), weight_decay=0, fused=True)

        base = learner.card().model_dump(mode="json") | {"weights": learner.origin}
        course = settings.course() | {"base": base, "data": samples.fingerprint}
        # A run that stopped before its first checkpoint may be followed by another model's in the same folder.
        frozen = hashlib.sha256(repr((base, settings.top_layers, dtype)).encode()).hexdigest()[:16]
        self.features = out / WORK_FOLDER / f"features-{frozen}"
        self.checkpoint = out / WORK_FOLDER / CHECKPOINT_FILE
        self.log = TrainingLog(course=course)
        if self.checkpoint.exists():
            self.log = load_checkpoint(self.checkpoint, learner, self.optimizer, course)
            report(f"Resuming after step {len(self.log.losses)}.")
        self.shared = accelerator.prepare_model(learner)

    def run(self) -> TrainingLog:
        log, steps = self.log, self.schedule.steps
        trained = sum(parameter.numel() for parameter in self.parameters)
        self.report(f"{len(self.training)} samples, {len(self.held_out)} held out; {trained:,} weights; {steps} steps.")
        self._warm()
        began, first, every = time.monotonic(), len(log.losses), math.ceil(steps / _REPORTS)
        for step in range(first + 1, steps + 1):
            log.losses.append(self._step(step - 1))
            if self.held_out and step % self.schedule.steps_per_epoch == 0:
                log.validations.append(check := self._validate(step))
                self.report(f"validation at step {step}: loss {check.loss:.3f}, {check.exact:.1%} exactly right")
            if step % self.settings.checkpoint_every == 0 and self.accelerator.is_main_process:
                save_checkpoint(self.checkpoint, self.learner, self.optimizer, log)
                write_whole(self.out / "loss.png", loss_plot(log))
            if step % every == 0:
                left = (time.monotonic() - began) / (step - first) * (steps - step) / 60
                self.report(f"step {step} of {steps}: loss {sum(log.losses[-every:]) / every:.3f}, {left:.0f} min left")
        if self.accelerator.is_main_process:
            write_tensors(self.out / WEIGHTS_FILE, self.learner.changed_weights())
            write_whole(self.out / "loss.png", loss_plot(log))
            write_whole(self.out / "training.json", log.model_dump_json().encode())
            write_whole(self.out / CARD_FILE, f"{self.learner.card().model_dump_json(indent=2)}\n".encode())
        return log

    def _warm(self) -> None:
        mine = self._share(self.samples.entries)
        self.learner.eval()
        for done, entry in enumerate(mine, 1):
            with self.autocast:
                self.learner.warm(self.samples.read(entry), self.features)
            if done % 100 == 0:
                self.report(f"encoded {done} of {len(mine)} screens")
        self.accelerator.wait_for_everyone()

    def _step(self, step: int) -> float:
        """Take one optimizer step on the weighted mean loss of a batch, however it is divided."""
        torch.manual_seed(hash((self.settings.seed, step, self.accelerator.process_index)))
        batch = self.schedule.batch(step)
        total = sum(map(self._weight, batch))
        parts = self._micro_batches(batch)
        loss = torch.zeros((), device=self.accelerator.device)
        self.shared.train()
        for part in parts:
            with nullcontext() if part is parts[-1] else self.accelerator.no_sync(self.shared):
                with self.autocast:
                    losses, _ = self.shared([self._lesson(entry, step) for entry in part])
                share = (losses * losses.new_tensor([self._weight(entry) for entry in part])).sum() / total
                self.accelerator.backward(share * self.accelerator.num_processes)  # processes average their gradients
            loss += share.detach()
        if not torch.nn.utils.clip_grad_norm_(self.parameters, 1.0).isfinite():
            raise ModelError(f"Training diverged at step {step + 1}. Start again with a lower --learning-rate.")
        self.optimizer.param_groups[0]["lr"] = self.schedule.rate(step)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return float(self.accelerator.reduce(loss, "sum"))

    @torch.no_grad()
    def _validate(self, step: int) -> Validation:
        self.learner.eval()
        sums = torch.zeros(2, device=self.accelerator.device)
        for part in self._micro_batches(sorted(self.held_out, key=lambda entry: entry.size)):
            with self.autocast:
                losses, right = self.learner([self.samples.read(entry) for entry in part])
            sums += torch.stack([losses.sum(), right.sum()])
        loss, exact = (self.accelerator.reduce(sums, "sum") / len(self.held_out)).tolist()
        return Validation(step=step, loss=loss, exact=exact)

    def _lesson(self, entry: SampleSummary, step: int) -> Sample:
        """A sample shown without its elements has a box for an answer."""
        sample = self.samples.read(entry)
        draw = random.Random(f"{self.settings.seed} {step} {entry.offset}").random()
        if draw >= self.settings.hide_elements or not sample.screen.image:
            return sample
        return sample.model_copy(update={"screen": sample.screen.model_copy(update={"elements": ()})})

    def _weight(self, entry: SampleSummary) -> float:
        return self.settings.platform_weights.get(entry.platform, 1)

    def _share(self, entries: Sequence[SampleSummary]) -> Sequence[SampleSummary]:
        return entries[self.accelerator.process_index :: self.accelerator.num_processes]

    def _micro_batches(self, entries: Sequence[SampleSummary]) -> list[Sequence[SampleSummary]]:
        mine, size = self._share(entries), self.settings.micro_batch
        return [mine[start : start + size] for start in range(0, len(mine), size)]

"""The optimisation loop, and scoring."""

import math
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from anyscreen.policy.loading.hardware import best_dtype
from anyscreen.policy.pointer.network import Batch, PointerNet
from anyscreen.policy.pointer.training.encoded import EncodedExample
from anyscreen.policy.pointer.training.muon import Muon

_REPORT_SECONDS = 30
_KEPT = 0.5  # of a rehearsed sample's answer, the share that is the earlier weights' rather than its label's


@dataclass(frozen=True)
class Hyperparameters:
    epochs: int
    rate: float
    batch_size: int


def fit(
    net: PointerNet,
    samples: Sequence[EncodedExample],
    schedule: Hyperparameters,
    *,
    seed: int,
    report: Callable[[str], None],
    after_epoch: Callable[[int], None],
) -> None:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)  # masked attention underflows, and denormal numbers are slow
    rng = random.Random(seed)
    total = schedule.epochs * math.ceil(len(samples) / schedule.batch_size)
    optimizers = _optimizers(net, schedule.rate)
    warm_up = max(1, min(100, total // 10))
    rates = [
        torch.optim.lr_scheduler.LambdaLR(o, lambda step: min((step + 1) / warm_up, 1, (total - step) / (0.7 * total)))
        for o in optimizers
    ]
    step, losses, reported = 0, [], time.monotonic()
    for epoch in range(1, schedule.epochs + 1):
        net.train()
        for batch in batches(samples, schedule.batch_size, rng):
            with mixed_precision():
                loss, _ = _assess(net, batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(net.parameters(), 1.0)
            for optimizer, rate in zip(optimizers, rates, strict=True):
                with mixed_precision():
                    optimizer.step()
                rate.step()
            net.zero_grad()
            step += 1
            losses.append(loss.item())
            if time.monotonic() - reported > _REPORT_SECONDS or step == total:
                report(f"step {step} of {total}: loss {sum(losses) / len(losses):.3f}")
                losses, reported = [], time.monotonic()
        net.eval()
        after_epoch(epoch)
    torch.set_flush_denormal(False)  # it holds for all of this thread's arithmetic


def mixed_precision() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=best_dtype(torch.device("cpu")) == torch.bfloat16)


@torch.inference_mode()
def accuracy(net: PointerNet, samples: Sequence[EncodedExample]) -> float:
    """The share of samples whose kind of action, element, text and direction are all right."""
    return sum(int(_assess(net, batch)[1].sum()) for batch in batches(samples, 64)) / len(samples)


def _optimizers(net: PointerNet, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the weight matrices, which learns in far fewer steps than Adam; Adam for the rest."""
    matrices = [p for p in net.parameters() if p.ndim == 2 and min(p.shape) >= 32]
    others = [p for p in net.parameters() if p.ndim != 2 or min(p.shape) < 32]
    return [
        Muon(matrices, rate),
        torch.optim.AdamW(others, rate, betas=(0.9, 0.98), weight_decay=0, fused=True),
    ]


def batches(
    samples: Sequence[EncodedExample], size: int, rng: random.Random | None = None
) -> list[list[EncodedExample]]:
    """Batches of like-sized samples, so that little of each is padding."""
    rng = rng or random.Random(0)

    def shape(sample: EncodedExample) -> tuple[float, float]:
        elements, words = sample.features.pairs.shape[:2]
        return (elements + rng.uniform(0, 5)) // 7, words + rng.uniform(0, 8)

    ordered = sorted(samples, key=shape)
    groups = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    rng.shuffle(groups)
    return groups


def _assess(net: PointerNet, samples: list[EncodedExample]) -> tuple[Tensor, Tensor]:
    """Return the mean loss, and whether each sample is answered rightly."""
    batch = Batch.of([sample.features for sample in samples])
    reading = net(batch)
    actions = torch.tensor([sample.action for sample in samples])
    chances = functional.one_hot(actions, reading.actions.shape[1]).float()
    for own, sample in zip(chances, samples, strict=True):
        if sample.remembered is not None:
            own[: len(sample.remembered)].lerp_(torch.from_numpy(sample.remembered), _KEPT)
    loss = functional.cross_entropy(reading.actions, chances, reduction="sum")
    right = reading.actions.argmax(1) == actions
    if rows := [row for row, sample in enumerate(samples) if sample.span]:
        scores = net.span(reading, batch, torch.tensor(rows), torch.tensor([samples[row].row for row in rows]))
        spans = torch.tensor([samples[row].span for row in rows])
        loss = loss + 0.7 * functional.cross_entropy(scores, spans, reduction="sum")
        right[rows] &= (scores.argmax(1) == spans).all(1)
    if rows := [row for row, sample in enumerate(samples) if sample.scroll is not None]:
        scrolls = torch.tensor([samples[row].scroll for row in rows])
        loss = loss + functional.cross_entropy(reading.scrolls[rows], scrolls, reduction="sum")
        right[rows] &= reading.scrolls[rows].argmax(1) == scrolls
    if rows := [row for row, sample in enumerate(samples) if sample.focus]:
        count, is_word = batch.is_word.shape[1], batch.is_word[rows]
        wanted = torch.tensor([[*(f := samples[row].focus or []), *[False] * (count - len(f))] for row in rows]).float()
        misses = functional.binary_cross_entropy_with_logits(reading.focus[rows], wanted, reduction="none")
        loss = loss + 2 * ((misses * is_word).sum(1) / is_word.sum(1)).sum()
    return loss / len(samples), right

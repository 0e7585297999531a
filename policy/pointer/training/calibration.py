"""Make confidence mean what it says: of the actions made at 80%, four in five should be right."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from anyscreen.policy.pointer.network import NEVER, Batch, PointerNet
from anyscreen.policy.pointer.training.encoded import EncodedExample

_BINS = 10


def calibrate(net: PointerNet, held_out: Sequence[EncodedExample]) -> str:
    """Set the temperature at which the right actions are likeliest, and say what it did."""
    with torch.no_grad():
        batches = (held_out[start : start + 32] for start in range(0, len(held_out), 32))
        rows = [row for batch in batches for row in net(Batch.of([sample.features for sample in batch])).actions]
    scores, actions = pad_sequence(rows, True, NEVER), torch.tensor([sample.action for sample in held_out])
    best = min(
        (n / 20 for n in range(10, 60)), key=lambda t: float(torch.nn.functional.cross_entropy(scores / t, actions))
    )
    net.soften(best)
    right = scores.argmax(1) == actions
    before, after = (calibration_error((scores / t).softmax(1).amax(1), right) for t in (1, best))
    return f"temperature {best}: the calibration error goes from {before:.1%} to {after:.1%}"


def calibration_error(confidences: Tensor, right: Tensor) -> float:
    """The mean gap between confidence and accuracy, over ten bands of confidence."""
    bands = (confidences * _BINS).long().clamp(max=_BINS - 1)
    return float(torch.zeros(_BINS).index_add(0, bands, confidences - right.float()).abs().sum() / len(right))

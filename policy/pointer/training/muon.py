"""The Muon optimiser: momentum whose update is made orthogonal.

torch has one too, but it always works in bfloat16, which takes seconds a step on a CPU without support for that type.
"""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM, _DECAY, _ROUNDS = 0.93, 0.05, 4


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], rate: float) -> None:
        super().__init__(matrices, {"lr": rate})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        alike: defaultdict[torch.Size, list[tuple[Tensor, Tensor]]] = defaultdict(list)
        for weight in group["params"]:
            if weight.grad is not None:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                update = weight.grad.lerp(momentum.lerp_(weight.grad, 1 - _MOMENTUM), _MOMENTUM)
                pair = (weight.T, update.T) if weight.shape[0] > weight.shape[1] else (weight, update)
                alike[pair[0].shape].append(pair)
        for shape, pairs in alike.items():
            size = 0.2 * max(shape) ** 0.5  # the size of Adam's step, so that both take one rate
            for (weight, _), update in zip(pairs, _orthogonal(torch.stack([u for _, u in pairs])), strict=True):
                weight.mul_(1 - group["lr"] * _DECAY).sub_(update, alpha=group["lr"] * size)


def _orthogonal(wide: Tensor) -> Tensor:
    """Push every singular value of a stack of matrices towards 1, by Newton-Schulz iteration."""
    wide = wide / wide.norm(dim=(1, 2), keepdim=True).clamp_min(1e-7)
    for _ in range(_ROUNDS):
        square = wide @ wide.mT
        wide = torch.baddbmm(wide, torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    return wide

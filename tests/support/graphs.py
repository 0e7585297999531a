"""CUDA graphs, imitated on a CPU."""

from contextlib import nullcontext

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from anyscreen.policy.vlm.gridded.graphs import cuda_graph

_THROUGH_THE_HOST = {"_local_scalar_dense", "equal", "nonzero", "masked_select", "lift_fresh"}


class ImitatedGraph(TorchDispatchMode):
    """Repeats the same operators on the same memory, with no Python between them, and refuses what CUDA refuses."""

    def __init__(self):
        super().__init__()
        self.calls = []

    def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
        if operator.overloadpacket.__name__ in _THROUGH_THE_HOST:
            raise RuntimeError(f"{operator} is not permitted when a stream is capturing")
        result = operator(*args, **(kwargs or {}))
        if not operator.is_view:
            self.calls.append((operator, args, kwargs or {}, result))
        return result

    def replay(self):
        for operator, args, kwargs, result in self.calls:
            for kept, new in zip(tree_leaves(result), tree_leaves(operator(*args, **kwargs)), strict=True):
                if isinstance(kept, torch.Tensor) and kept is not new:
                    kept.copy_(new)


def imitated_graph(step, *inputs):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(torch.cuda, "CUDAGraph", ImitatedGraph)
        patch.setattr(torch.cuda, "graph", lambda graph, stream, capture_error_mode: graph)
        for name in ("Stream", "stream", "synchronize"):
            patch.setattr(torch.cuda, name, nullcontext)
        return cuda_graph(step, *inputs)

"""CUDA graphs: a decoding step's hundreds of small kernels, launched as one.

They hold the kernels that torch ships. So nothing is compiled while clients wait, any number of shapes may occur, and
neither Triton nor a recent card is needed.
"""

import gc
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import torch
from torch import Tensor
from transformers import AttentionInterface

from anyscreen.policy.loading.hardware import is_on

TensorFunction = Callable[..., Tensor]
Grapher = Callable[..., TensorFunction]
"""From a function and inputs for it, to what repeats its kernels on other inputs of the same shapes."""

_GROUPED = "anyscreen_grouped"
_ONE_AT_A_TIME = threading.Lock()


def grapher_for(device: torch.device) -> Grapher | None:
    return (
        cuda_graph if is_on("ANYSCREEN_CUDA_GRAPHS", "decode without CUDA graphs") and device.type == "cuda" else None
    )


def cuda_graph(step: TensorFunction, *inputs: Tensor) -> TensorFunction:
    """`step` is run once as it is, so running it twice must do no harm."""
    own, graph = [tensor.clone() for tensor in inputs], torch.cuda.CUDAGraph()
    device = own[0].device
    torch.cuda.synchronize(device)
    with _ONE_AT_A_TIME, torch.cuda.stream(stream := _side_stream(device)), _no_collection():
        step(*own)  # cuBLAS sets itself up on its first use of a stream, which a graph cannot hold
        with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
            output = step(*own)

    def again(*given: Tensor) -> Tensor:
        for kept, new in zip(own, given, strict=True):
            kept.copy_(new)
        graph.replay()
        return output.clone()  # the next call overwrites it

    return again


@cache
def _side_stream(device: torch.device) -> torch.cuda.Stream:
    return torch.cuda.Stream(device)


@contextmanager
def _no_collection() -> Iterator[None]:
    """Freeing an old graph would spoil the one that is being made."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def grouped_attention(language: Any) -> Iterator[None]:
    """For a few tokens against a long cache, where the fused kernel copies the cache for each head that shares it."""
    if (before := language.config._attn_implementation) == "sdpa":  # noqa: SLF001  (it has no public name)
        language.set_attn_implementation(_GROUPED)
    try:
        yield
    finally:
        language.set_attn_implementation(before)


def _attend(
    _: Any, query: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scaling: float | None = None, **__: Any
) -> tuple[Tensor, None]:
    """The heads that share keys are the rows of one product, so the cache is read once."""
    rows, heads, width, size = query.shape
    grouped = (query * (scaling or size**-0.5)).reshape(rows, keys.shape[1], -1, size)
    weights = ((grouped @ keys.mT).view(rows, heads, width, -1).float() + mask).softmax(-1).to(values.dtype)
    mixed = weights.view(*grouped.shape[:3], -1) @ values
    return mixed.view(rows, heads, width, -1).transpose(1, 2).contiguous(), None


AttentionInterface.register(_GROUPED, _attend)

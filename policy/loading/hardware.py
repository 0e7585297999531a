"""Where a model runs, and in which precision."""

import contextlib
import os
from typing import Any

import torch

from anyscreen.devices.errors import InputError

SAFELY: dict[str, Any] = {
    "use_safetensors": True,
    "trust_remote_code": False,
    "use_kernels": False,
    "attn_implementation": None,
    "experts_implementation": None,
}
"""For every `from_pretrained` of weights: no pickle, no code from the model's repository, and no compiled kernels
from the hub, which transformers fetches by default and which a config.json can name."""

_PRECISIONS = {"bf16": torch.bfloat16, "fp16": torch.float16, "fp32": torch.float32}


def is_on(variable: str, otherwise: str) -> bool:
    wanted = os.environ.get(variable, "").strip() or "1"
    if wanted not in {"0", "1"}:
        raise InputError(f"{variable} is {wanted!r}. Set it to 0 to {otherwise}, or else to 1.")
    return wanted == "1"


def best_device() -> torch.device:
    """An NVIDIA GPU, or else that of Apple silicon, or else the CPU."""
    wanted = is_on("ANYSCREEN_GPU", "keep models on the CPU")
    if wanted and torch.cuda.is_available():
        return torch.device("cuda", torch.cuda.current_device())
    if wanted and torch.backends.mps.is_available():
        with contextlib.suppress(RuntimeError):  # a virtual Mac, as in CI, claims a GPU and can put nothing on it
            return torch.zeros(1, device="mps").device
    return torch.device("cpu")


def best_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware multiplies it natively. Emulated on a CPU or a card, it is slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    elif device.type == "mps":
        native = True  # since macOS 14, the oldest that torch runs on. It halves the memory, which the CPU shares
    else:
        native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.bfloat16 if native else torch.float32


def running_dtype(device: torch.device, *, overflows: bool = False) -> torch.dtype:
    """For running, not training: a card without bfloat16 halves its memory by float16, unless the model `overflows`."""
    wanted = os.environ.get("ANYSCREEN_PRECISION", "").strip().lower() or "auto"
    if wanted in _PRECISIONS:
        return _PRECISIONS[wanted]
    if wanted != "auto":
        raise InputError(f"ANYSCREEN_PRECISION is {wanted!r}. Set it to one of auto, {', '.join(_PRECISIONS)}.")
    dtype = best_dtype(device)
    return torch.float16 if device.type == "cuda" and dtype == torch.float32 and not overflows else dtype

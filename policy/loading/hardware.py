"""Where a model runs, and in which precision."""

from typing import Any

import torch

SAFELY: dict[str, Any] = {
    "use_safetensors": True,
    "trust_remote_code": False,
    "use_kernels": False,
    "attn_implementation": None,
    "experts_implementation": None,
}
"""For every `from_pretrained` of weights: no pickle, no code from the model's repository, and no compiled kernels
from the hub, which transformers fetches by default and which a config.json can name."""


def best_device() -> torch.device:
    return torch.device("cuda", torch.cuda.current_device()) if torch.cuda.is_available() else torch.device("cpu")


def best_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware multiplies it natively. Emulated, it is slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.bfloat16 if native else torch.float32

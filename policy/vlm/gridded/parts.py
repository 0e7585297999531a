"""Load the pretrained parts of a gridded model: the image encoder, perhaps a projector, and the language model."""

import math
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoModelForCausalLM, AutoModelForImageTextToText, AutoTokenizer
from transformers.image_processing_base import ImageProcessingMixin

from anyscreen.devices.errors import InputError
from anyscreen.policy.loading.errors import loading
from anyscreen.policy.loading.pretrained import load_pretrained
from anyscreen.policy.loading.text import Vocabulary
from anyscreen.policy.vlm.gridded.config import GriddedConfig
from anyscreen.policy.vlm.gridded.encoders import ImageEncoder, QuadrantEncoder, TileEncoder, family_of
from anyscreen.policy.vlm.gridded.rwkv import is_rwkv, prepare_rwkv


class Projector(nn.Module):
    """Joins each square of `pool` x `pool` patches and maps it to the language model's width."""

    def __init__(self, features: int, pool: int, out: int) -> None:
        super().__init__()
        self.pool = pool
        self.layers = nn.Sequential(nn.Linear(features * pool**2, out), nn.GELU(), nn.Linear(out, out))

    def forward(self, features: Tensor) -> Tensor:
        """(images, side * side, features) -> (images, (side / pool) ** 2, out)"""
        side = math.isqrt(features.shape[1])
        joined = nn.functional.pixel_unshuffle(features.mT.unflatten(2, (side, side)), self.pool)
        tokens: Tensor = self.layers(joined.flatten(2).mT)
        return tokens


@dataclass
class Parts:
    encoder: ImageEncoder
    language: Any
    """A transformers decoder, without its output layer."""
    output: nn.Linear
    vocabulary: Vocabulary
    connector: Any = None
    """A projector that was trained together with these two."""


def load_parts(config: GriddedConfig, dtype: torch.dtype) -> Parts:
    name = config.language_model
    aligned = config.encoder == name and not config.quadrants
    with loading(name):
        vocabulary = Vocabulary(AutoTokenizer.from_pretrained(name, trust_remote_code=False))
    whole = load_pretrained(AutoModelForImageTextToText if aligned else AutoModelForCausalLM, name, dtype=dtype)
    if not aligned:
        if is_rwkv(whole):
            prepare_rwkv(whole.base_model)
        return Parts(load_encoder(config, dtype), whole.base_model, whole.get_output_embeddings(), vocabulary)
    if not hasattr(whole.model, "connector"):
        raise InputError(f"{name} is not a SmolVLM. Give a separate encoder, or run it as hf:MODEL_ID.")
    encoder = TileEncoder(*_tower(name, whole.model), config.cell)
    return Parts(encoder, whole.model.text_model, whole.lm_head, vocabulary, whole.model.connector)


def load_encoder(config: GriddedConfig, dtype: torch.dtype) -> ImageEncoder:
    names = [config.encoder] if isinstance(config.encoder, str) else config.encoder
    towers = [_tower(name, load_pretrained(AutoModel, name, dtype=dtype)) for name in names]
    if config.quadrants:
        return QuadrantEncoder(towers, config.cell)
    if family_of(towers[0][0]).startswith("sam"):
        raise InputError("SAM cannot encode the tiles of a grid. Give an encoder such as CLIP, or --base rwkv-ui.")
    return TileEncoder(*towers[0], config.cell)


def _tower(name: str, model: Any) -> tuple[Any, list[float], list[float]]:
    """A model's vision transformer, with the mean and the deviation by which its pixels are scaled."""
    with loading(name):
        scaling, _ = ImageProcessingMixin.get_image_processor_dict(name)
    tower = getattr(model, "vision_model", getattr(model, "vision_encoder", model))
    if not hasattr(tower.config, "patch_size") or "image_mean" not in scaling:
        raise InputError(f"{name} is not a vision transformer. Give one such as CLIP or SigLIP.")
    return tower, scaling["image_mean"], scaling["image_std"]

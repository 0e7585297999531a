"""Load the pretrained parts of a gridded model: the image encoder, perhaps a projector, and the language model."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from PIL.Image import Image
from torch import Tensor, nn
from transformers import AutoModel, AutoModelForCausalLM, AutoModelForImageTextToText, AutoTokenizer
from transformers.image_processing_base import ImageProcessingMixin

from anyscreen.devices.errors import InputError
from anyscreen.policy.gridded.config import GriddedConfig
from anyscreen.policy.weights.errors import loading
from anyscreen.policy.weights.hardware import SAFELY
from anyscreen.policy.weights.text import Vocabulary


class Encoder(nn.Module):
    """A frozen vision transformer, from square images to a square of patch features."""

    def __init__(self, tower: Any, mean: Sequence[float], std: Sequence[float], cell: int | None) -> None:
        super().__init__()
        self.tower, self.mean, self.std = tower, mean, std
        self.cell: int = cell or tower.config.image_size
        self.side: int = self.cell // tower.config.patch_size
        self.width: int = tower.config.hidden_size

    def pixels(self, images: Sequence[Image]) -> Tensor:
        raw = torch.from_numpy(np.stack([np.asarray(image) for image in images])).to(self.tower.device) / 255
        scaled: Tensor = (raw - raw.new_tensor(self.mean)) / raw.new_tensor(self.std)
        return scaled.permute(0, 3, 1, 2).to(dtype=self.tower.dtype)

    @torch.no_grad()
    def forward(self, images: Sequence[Image]) -> Tensor:
        """-> (images, side * side, width)"""
        features: Tensor
        if self.tower.config.model_type.startswith(("idefics3", "smolvlm")):
            features = self.tower(self.pixels(images)).last_hidden_state
        else:  # as in Ferret: the last layer but one, without a class token
            resized = {"interpolate_pos_encoding": True} if self.cell != self.tower.config.image_size else {}
            features = self.tower(self.pixels(images), output_hidden_states=True, **resized).hidden_states[-2]
        return features[:, -(self.side**2) :]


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
    encoder: Encoder
    language: Any
    """A transformers decoder, without its output layer."""
    output: nn.Linear
    vocabulary: Vocabulary
    connector: Any = None
    """A projector that was trained together with these two."""


def load_parts(config: GriddedConfig, dtype: torch.dtype) -> Parts:
    with loading(config.language_model):
        vocabulary = Vocabulary(AutoTokenizer.from_pretrained(config.language_model, trust_remote_code=False))
        aligned = config.encoder == config.language_model
        loader: Any = AutoModelForImageTextToText if aligned else AutoModelForCausalLM
        whole = loader.from_pretrained(config.language_model, dtype=dtype, **SAFELY)
    with loading(config.encoder):
        vision = whole.model if aligned else AutoModel.from_pretrained(config.encoder, dtype=dtype, **SAFELY)
        scaling, _ = ImageProcessingMixin.get_image_processor_dict(config.encoder)
    tower = getattr(vision, "vision_model", vision)
    if aligned and not hasattr(vision, "connector"):
        raise InputError(f"{config.encoder} is not a SmolVLM. Give a separate encoder, or run it as hf:MODEL_ID.")
    if not hasattr(tower.config, "patch_size") or "image_mean" not in scaling:
        raise InputError(f"{config.encoder} is not a vision transformer. Give one such as CLIP or SigLIP.")
    encoder = Encoder(tower, scaling["image_mean"], scaling["image_std"], config.cell)
    if aligned:
        return Parts(encoder, vision.text_model, whole.lm_head, vocabulary, vision.connector)
    return Parts(encoder, whole.base_model, whole.get_output_embeddings(), vocabulary)

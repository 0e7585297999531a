"""Every choice that shapes a gridded model, and the presets."""

from pydantic import Field

from anyscreen.devices.screen import Frozen
from anyscreen.policy.grid import MAX_LIMIT


class GriddedConfig(Frozen):
    encoder: str
    """A hub id or folder. Where `language_model` is the same SmolVLM, its aligned connector is the projector."""
    language_model: str
    cell: int | None = Field(default=None, ge=16, le=2048)
    """A tile's side in pixels; the encoder's own size by default."""
    grid_limit: int = Field(default=8, ge=2, le=MAX_LIMIT)
    pool: int = Field(default=2, ge=1)
    """A new projector joins `pool` x `pool` patches into a token. Unpooled, 17 CLIP images overflow 8,192 tokens."""
    sampler_width: int | None = Field(default=None, ge=1)
    """The width that the visual sampler works in; the encoder's own by default."""
    max_elements: int = Field(default=40, ge=0)
    """How many elements a prompt lists. With 0 the model works from pixels alone."""
    max_text: int = Field(default=200, ge=1)
    """The most tokens of one free text: reasoning, typed text or an answer."""
    reasoning: bool = False
    """Whether the model writes its reasoning before each action."""


_SMOL = "HuggingFaceTB/SmolVLM-256M-Instruct"
_CLIP = "openai/clip-vit-large-patch14-336"
PRESETS = {
    "smol": GriddedConfig(encoder=_SMOL, language_model=_SMOL, sampler_width=32),
    "gemma-2b": GriddedConfig(encoder=_CLIP, language_model="google/gemma-2b-it"),
    "llama-3-8b": GriddedConfig(encoder=_CLIP, language_model="meta-llama/Meta-Llama-3-8B-Instruct"),
    "vicuna-13b": GriddedConfig(encoder=_CLIP, language_model="lmsys/vicuna-13b-v1.5"),
}

"""Every choice that shapes a gridded model, and the presets."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from anyscreen.devices.screen import Frozen
from anyscreen.policy.grid import MAX_LIMIT


class GriddedConfig(Frozen):
    encoder: str | Annotated[tuple[str, ...], Field(min_length=1)]
    """A hub id or folder. Where `language_model` is the same SmolVLM, its aligned connector is the projector."""
    language_model: str
    quadrants: bool = False
    """RWKV-UI's layout in place of a grid: the screen and its quarters, perhaps through several encoders."""
    cell: int | None = Field(default=None, ge=16, le=2048)
    """A tile's side in pixels; the encoder's own size by default."""
    grid_limit: int = Field(default=8, ge=2, le=MAX_LIMIT)
    pool: int = Field(default=2, ge=1, le=16)
    """A new projector joins `pool` x `pool` patches into a token. Unpooled, 17 CLIP images overflow 8,192 tokens."""
    sampler_width: int | None = Field(default=None, ge=1, le=4096)
    """The width that the visual sampler works in; the encoder's own by default."""
    max_elements: int = Field(default=40, ge=0)
    """How many elements a prompt lists. With 0 the model works from pixels alone."""
    max_text: int = Field(default=200, ge=1)
    """The most tokens of one free text: reasoning, typed text or an answer."""
    reasoning: bool = False
    """Whether the model writes its reasoning before each action."""

    @model_validator(mode="after")
    def _one_encoder_for_a_grid(self) -> Self:
        if not self.quadrants and not isinstance(self.encoder, str):
            raise ValueError("only rwkv-ui takes more than one --encoder")
        return self


_SMOL = "HuggingFaceTB/SmolVLM-256M-Instruct"
_CLIP = "openai/clip-vit-large-patch14-336"
PRESETS = {
    "smol": GriddedConfig(encoder=_SMOL, language_model=_SMOL, sampler_width=32),
    "gemma-2b": GriddedConfig(encoder=_CLIP, language_model="google/gemma-2b-it"),
    "llama-3-8b": GriddedConfig(encoder=_CLIP, language_model="meta-llama/Meta-Llama-3-8B-Instruct"),
    "vicuna-13b": GriddedConfig(encoder=_CLIP, language_model="lmsys/vicuna-13b-v1.5"),
    "rwkv-ui": GriddedConfig(
        encoder=("google/siglip-so400m-patch14-384", "facebook/dinov2-large", "facebook/sam-vit-base"),
        language_model="RWKV/rwkv-4-1b5-pile",
        quadrants=True,
        pool=1,
        sampler_width=256,
    ),
}

"""The knobs of a training run."""

from typing import Annotated, Literal

from pydantic import Field

from anyscreen.devices.screen import Frozen, Platform


class Settings(Frozen):
    epochs: int = Field(default=3, ge=1)
    batch_size: int = Field(default=8, ge=1)
    """Samples in one optimizer step, over all processes."""
    micro_batch: int = Field(default=4, ge=1)
    """Samples in memory at once."""
    learning_rate: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """5e-4 with LoRA and 2e-5 with `full` by default."""
    full: bool = False
    lora_rank: int = Field(default=16, ge=1, le=1024)
    platform_weights: dict[Platform, Annotated[float, Field(gt=0, allow_inf_nan=False)]] = Field(default_factory=dict)
    precision: Literal["auto", "bf16", "fp32"] = "auto"
    gradient_checkpointing: bool = False
    hide_elements: float = Field(default=0, ge=0, le=1)
    validation: float = Field(default=0.1, ge=0, lt=1)
    split_by: Literal["episode", "app"] = "episode"
    checkpoint_every: int = Field(default=50, ge=1)
    seed: int = 0

    @property
    def rate(self) -> float:
        return self.learning_rate or (2e-5 if self.full else 5e-4)

    def course(self) -> dict[str, object]:
        """What a resumed run must share with the first. The rest only trades memory against time."""
        return self.model_dump(mode="json", exclude={"micro_batch", "gradient_checkpointing", "checkpoint_every"})

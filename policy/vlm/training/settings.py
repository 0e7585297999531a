"""The knobs of a training run."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from anyscreen.devices.registry import checked_platform
from anyscreen.devices.screen import Frozen

_Platform = Annotated[str, AfterValidator(checked_platform)]
Stage = Literal["projector", "domain", "visual-prompts"]
_STAGES: dict[str, dict[str, Any]] = {
    "projector": {"epochs": 1, "learning_rate": 1e-3},
    "domain": {"epochs": 1, "learning_rate": 6e-5, "full": True},
    "visual-prompts": {"epochs": 1, "learning_rate": 6e-5, "full": True},
}


class TrainingSettings(Frozen):
    stage: Stage | None = None
    """One of RWKV-UI's recipes. It changes the defaults below, and `projector` trains nothing else."""
    epochs: int = Field(default=3, ge=1)
    batch_size: int = Field(default=8, ge=1)
    """Samples in one optimizer step, over all processes."""
    micro_batch: int = Field(default=4, ge=1)
    """Samples in memory at once."""
    learning_rate: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """5e-4 with LoRA and 2e-5 with `full` by default."""
    full: bool = False
    lora_rank: int = Field(default=16, ge=1, le=1024)
    top_layers: int | None = Field(default=None, ge=1)
    """Train only so many of the language model's last layers, and compute the rest once for each sample."""
    keep_done: float = Field(default=1, ge=0, le=1)
    """The share of `done` steps to learn from. In one-step tasks they are half of the data."""
    platform_weights: dict[_Platform, Annotated[float, Field(gt=0, allow_inf_nan=False)]] = Field(default_factory=dict)
    precision: Literal["auto", "bf16", "fp32"] = "auto"
    gradient_checkpointing: bool = False
    hide_elements: float = Field(default=0, ge=0, le=1)
    validation: float = Field(default=0.1, ge=0, lt=1)
    split_by: Literal["episode", "app"] = "episode"
    checkpoint_every: int = Field(default=50, ge=1)
    seed: int = 0

    @model_validator(mode="before")
    @classmethod
    def _with_the_recipe(cls, given: dict[str, Any]) -> dict[str, Any]:
        recipe = _STAGES.get(str(given.get("stage")), {})
        return recipe | ({"full": False} if "lora_rank" in given else {}) | given

    @model_validator(mode="after")
    def _agrees(self) -> Self:
        if self.stage == "projector" and (self.full or self.top_layers):
            raise ValueError("--stage projector trains no language model, so it takes no --full or --top-layers")
        return self

    @property
    def rate(self) -> float:
        return self.learning_rate or (2e-5 if self.full else 5e-4)

    def course(self) -> dict[str, object]:
        """What a resumed run must share with the first. The rest only trades memory against time."""
        return self.model_dump(mode="json", exclude={"micro_batch", "gradient_checkpointing", "checkpoint_every"})

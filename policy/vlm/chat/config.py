"""How a hub model is run."""

from pydantic import Field

from anyscreen.devices.screen import Frozen
from anyscreen.policy.grid import MAX_LIMIT

_CELL = 336


class HubConfig(Frozen):
    """`ChatOptions` has the meanings and the bounds of those options that it shares."""

    model: str
    dialect: str | None = None
    grid_limit: int | None = Field(default=None, ge=2, le=MAX_LIMIT)
    max_pixels: int | None = None
    screenshots: int | None = None
    max_text: int | None = None
    prompt: str | None = None
    max_tokens: int = Field(default=2048, ge=1)

    @property
    def chat_options(self) -> dict[str, object]:
        """A grid's limit stands for as many pixels as the gridded model's largest grid holds."""
        pixels = self.max_pixels or (self.grid_limit and self.grid_limit**2 // 4 * _CELL**2)
        return self.model_dump(exclude={"model", "grid_limit", "max_tokens"}) | {"max_pixels": pixels}

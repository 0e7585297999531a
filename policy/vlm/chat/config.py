"""How a hub model is run."""

from pydantic import Field

from anyscreen.devices.screen import Frozen
from anyscreen.policy.grid import MAX_LIMIT

_CELL = 336


class HubConfig(Frozen):
    model: str
    dialect: str | None = None
    """Guessed from the model's name and class by default."""
    grid_limit: int = Field(default=8, ge=2, le=MAX_LIMIT)

    @property
    def max_pixels(self) -> int:
        """As many as the gridded model's largest grid holds."""
        return self.grid_limit**2 // 4 * _CELL**2

"""Find the model that a name stands for: a preset, `hf:MODEL_ID`, or a folder that `train` wrote."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.folders import existing_file
from anyscreen.policy.loading.card import CARD_FILE, ModelCard, damaged, read_card
from anyscreen.policy.loading.errors import loading
from anyscreen.policy.spec import PolicySpec
from anyscreen.policy.vlm.chat.config import HubConfig
from anyscreen.policy.vlm.gridded.config import PRESETS, GriddedConfig

if TYPE_CHECKING:
    import torch

    from anyscreen.policy.vlm.training.learner import Learner

_FIXED_BY_WEIGHTS = {"encoder", "language_model"}


@dataclass(frozen=True)
class BaseModelSpec:
    config: GriddedConfig | HubConfig
    trained: tuple[Path, ModelCard] | None = None

    def changed(self, **changes: Any) -> "BaseModelSpec":
        """Return the same base with the options that are not None."""
        changes = {name: _absolute(value) for name, value in changes.items() if value is not None}
        fixed = _FIXED_BY_WEIGHTS if self.trained else set()
        fixed = fixed | {"grid_limit"} if getattr(self.config, "quadrants", False) else fixed
        for name in changes:
            if name not in type(self.config).model_fields or name in fixed:
                raise InputError(f"--{name.replace('_', '-')} does not apply to this base. Leave it out.")
        try:
            return BaseModelSpec(self.config.model_validate(self.config.model_dump() | changes), self.trained)
        except ValueError as error:
            raise InputError(f"{explain(error)}. Correct that option.") from error

    def load(self, dtype: "torch.dtype") -> "Learner":
        learner: Learner
        if isinstance(self.config, HubConfig):
            from anyscreen.policy.vlm.chat.hub import HubModel
            from anyscreen.policy.vlm.training.hub_learner import HubLearner

            with loading(self.config.model):
                learner = HubLearner(HubModel(self.config, dtype))
        else:
            from anyscreen.policy.vlm.gridded.model import GriddedModel
            from anyscreen.policy.vlm.gridded.parts import load_parts
            from anyscreen.policy.vlm.training.gridded_learner import GriddedLearner

            learner = GriddedLearner(GriddedModel(self.config, load_parts(self.config, dtype)))
        if self.trained:
            learner.restore(*self.trained)
        return learner


def find_base(name: str) -> BaseModelSpec | None:
    spec = PolicySpec(name)
    if file := existing_file(f"{name}/{CARD_FILE}"):
        card = read_card(folder := file.parent)
        try:
            return BaseModelSpec(
                (HubConfig if card.kind == "hf" else GriddedConfig).model_validate(card.config), (folder, card)
            )
        except ValueError as error:
            raise damaged(file, error) from error
    if spec.scheme == "hf":
        return BaseModelSpec(HubConfig(model=_absolute(spec.model()))).changed(
            **spec.options(HubConfig.model_fields.keys() - {"model"})
        )
    if preset := PRESETS.get(spec.name):
        return BaseModelSpec(preset).changed(**spec.options({"cell", "grid_limit", "max_elements", "max_text"}))
    return None


def _absolute(value: Any) -> Any:
    """A model's folder is stored by its full path, so that the result works from anywhere."""
    if isinstance(value, list | tuple):
        return _absolute(value[0]) if len(value) == 1 else tuple(map(_absolute, value))
    if isinstance(value, str) and (file := existing_file(f"{value}/config.json")):
        return str(file.parent.resolve())
    return value

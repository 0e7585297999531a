"""What the trainer needs of a model."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import BaseModel
from torch import Tensor, nn

from anyscreen.policy.data.samples import Sample
from anyscreen.policy.loading.card import WEIGHTS_FILE, ModelCard
from anyscreen.policy.loading.links import inside
from anyscreen.policy.loading.overlay import add_lora, lay_over, merge_lora, parameters_of, read_tensors
from anyscreen.policy.vlm.training.settings import TrainingSettings


class Learner(nn.Module, ABC):
    """A base model, and what has been laid over it."""

    kind: ClassVar[Literal["gridded", "hf"]]

    def __init__(self, model: nn.Module, config: BaseModel) -> None:
        super().__init__()
        self.model: Any = model
        self._config = config
        self.lora_rank = 0
        self.origin = ""
        """A hash of the trained weights that this run builds on, if there are any."""
        self._changed: set[str] = set()

    @property
    @abstractmethod
    def language(self) -> Any:
        """The transformers decoder, which takes the adapters."""

    @abstractmethod
    def plan(self, settings: TrainingSettings) -> tuple[list[nn.Module], list[nn.Module]]:
        """Prepare for a run. Return the modules that are trained whole, and those whose adapters are."""

    @abstractmethod
    def warm(self, sample: Sample, folder: Path) -> None:
        """Check that a sample fits, and keep in `folder` what frozen parts compute for it."""

    @abstractmethod
    def forward(self, samples: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        """Return each sample's loss, and whether its whole reply would have been right."""

    def restore(self, folder: Path, card: ModelCard) -> None:
        self._adapt(card.lora_rank)
        file = inside(folder, WEIGHTS_FILE)
        weights, _ = read_tensors(file)
        lay_over(self.model, weights, file)
        self._changed = set(weights)
        with file.open("rb") as stored:
            self.origin = hashlib.file_digest(stored, "sha256").hexdigest()[:16]

    def unfreeze(self, settings: TrainingSettings) -> None:
        """Choose what is trained, and hold that in float32. A base that has adapters keeps their rank."""
        plan = self.plan(settings)
        self._adapt(settings.lora_rank if plan[1] else 0)
        whole, adapted = ({id(parameter) for part in parts for parameter in part.parameters()} for parts in plan)
        for name, parameter in parameters_of(self.model).items():
            parameter.requires_grad_(id(parameter) in whole or (id(parameter) in adapted and "lora_" in name))
            if parameter.requires_grad:
                parameter.data = parameter.data.float()
                self._changed.add(name)

    def merged(self) -> Any:
        """Return the model as it is run."""
        merge_lora(self.language)
        return self.model.requires_grad_(False).eval()

    def card(self) -> ModelCard:
        return ModelCard(kind=self.kind, config=self._config.model_dump(), lora_rank=self.lora_rank)

    def changed_weights(self) -> dict[str, Tensor]:
        return {name: weight for name, weight in parameters_of(self.model).items() if name in self._changed}

    def _adapt(self, rank: int) -> None:
        if rank and not self.lora_rank:
            add_lora(self.language, rank)
            self.lora_rank = rank

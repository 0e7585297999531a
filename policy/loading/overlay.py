"""What fine-tuning lays over a base model: LoRA adapters, and the weights that it changed."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from anyscreen.devices.errors import InputError, refuse_newer
from anyscreen.episodes.files import replacing
from anyscreen.policy.loading.card import damaged
from anyscreen.policy.loading.errors import needs_extra

Note = TypeVar("Note", bound=BaseModel)


def add_lora(language: nn.Module, rank: int) -> None:
    """Put an adapter on every linear layer."""
    with needs_extra("train"):
        from peft import LoraConfig, inject_adapter_in_model

    layers = {name.rpartition(".")[2] for name, module in language.named_modules() if isinstance(module, nn.Linear)}
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=sorted(layers)), language)
    for name, parameter in language.named_parameters():
        if "lora_" in name:
            parameter.data = parameter.data.float()


def merge_lora(language: nn.Module) -> None:
    """Fold the adapters into their layers, so that they cost nothing at run time."""
    for name, module in list(language.named_modules()):
        if hasattr(module, "base_layer"):
            module.merge()
            language.set_submodule(name, module.base_layer)


def parameters_of(model: nn.Module) -> dict[str, nn.Parameter]:
    """Each parameter, under a name that adding adapters does not change."""
    return {name.replace(".base_layer", ""): parameter for name, parameter in model.named_parameters()}


def lay_over(model: nn.Module, weights: dict[str, Tensor], file: Path) -> None:
    """Replace the named parameters. Each takes the precision in which it was stored."""
    parameters = parameters_of(model)
    for name, weight in weights.items():
        if name not in parameters or parameters[name].shape != weight.shape:
            raise damaged(file, f"{name} does not fit the base model")
        if not (weight.is_floating_point() and weight.isfinite().all()):
            raise damaged(file, f"{name} is not all numbers")
        parameters[name].data = weight.to(parameters[name].device, copy=True)


def read_tensors(file: Path) -> tuple[dict[str, Tensor], dict[str, str]]:
    try:
        with safe_open(file, "pt") as stored:
            return {name: stored.get_tensor(name) for name in stored.keys()}, stored.metadata() or {}  # noqa: SIM118
    except (SafetensorError, OSError) as error:
        raise damaged(file, error) from error


def parsed_note(note: str, model: type[Note], known_format: int, file: Path) -> Note:
    """Read the JSON that a file of tensors keeps about itself."""
    try:
        fields = json.loads(note)
        refuse_newer(fields, known_format, file)
        return model.model_validate(fields)
    except (ValueError, RecursionError) as error:
        raise damaged(file, error) from error


def write_tensors(file: Path, tensors: dict[str, Tensor], metadata: dict[str, str] | None = None) -> None:
    try:
        with replacing(file) as draft:
            save_file({name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}, draft, metadata)
    except SafetensorError as error:
        raise InputError(f"Cannot write {file}: {error}. Free some space, or choose a writable folder.") from error

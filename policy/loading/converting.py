"""Safetensors for a model that was published only as pickles, as CLIP at 336 pixels, Vicuna and RWKV-4 were."""

import json
import pickle
from pathlib import Path

import torch
from huggingface_hub import constants, snapshot_download
from huggingface_hub.errors import HFValidationError
from huggingface_hub.file_download import repo_folder_name

from anyscreen.devices.errors import InputError, ModelError
from anyscreen.episodes.files import write_whole
from anyscreen.policy.loading.errors import loading
from anyscreen.policy.loading.overlay import write_tensors

_PICKLES = ("pytorch_model.bin", "pytorch_model-*-of-*.bin")
_WHOLE, _INDEX = "model.safetensors", "model.safetensors.index.json"


def convert_weights(name: str) -> Path:
    """Write safetensors beside the pickles of a folder or a hub id, and return where.

    Only `anyscreen convert` comes here: loading a model never opens a pickle.
    """
    folder = Path(name)
    if not folder.is_dir():
        with loading(name):
            wanted = [*_PICKLES, "*.json", "*.model", "*.txt", "*.jinja"]
            folder = Path(snapshot_download(name, allow_patterns=wanted))
    if _has_safetensors(folder):
        return folder
    if not (pickles := sorted(file for pattern in _PICKLES for file in folder.glob(pattern))):
        raise InputError(f"{name} has no pytorch_model.bin to convert. Give a model's hub id, or its folder.")
    places: dict[str, str] = {}
    for number, file in enumerate(pickles, 1):
        shard, weights = f"model-{number:05}-of-{len(pickles):05}.safetensors", _weights_in(file)
        write_tensors(folder / shard, weights, {"format": "pt"})
        places |= dict.fromkeys(weights, shard)
    write_whole(folder / _INDEX, json.dumps({"metadata": {}, "weight_map": places}).encode())  # last: it says "whole"
    return folder


def kept_safetensors(name: str) -> Path | None:
    """Those of a hub id in the hub's cache, from `convert_weights` or the hub's bot. transformers finds neither."""
    try:
        snapshots = Path(constants.HF_HUB_CACHE, repo_folder_name(repo_id=name, repo_type="model"), "snapshots")
    except HFValidationError:  # a folder's name
        return None
    return max(filter(_has_safetensors, snapshots.glob("*")), key=lambda folder: folder.stat().st_mtime, default=None)


def _has_safetensors(folder: Path) -> bool:
    return (folder / _WHOLE).is_file() or (folder / _INDEX).is_file()


def _weights_in(file: Path) -> dict[str, torch.Tensor]:
    """Each is copied, since tied weights share their memory and safetensors refuses that."""
    try:
        return {key: weight.clone() for key, weight in torch.load(file, "cpu", weights_only=True).items()}
    except (pickle.UnpicklingError, RuntimeError, EOFError, OSError, AttributeError, LookupError, ValueError) as error:
        raise ModelError(f"{file} is damaged, or holds more than weights. Download it again from its maker.") from error

"""Weights on disk: safetensors in half precision, with a format version among their notes."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from anyscreen.devices.errors import InputError
from anyscreen.episodes.files import write_whole
from anyscreen.policy.pointer.features.situation import full_signature
from anyscreen.policy.pointer.labels import SCROLLS
from anyscreen.policy.pointer.signature import Signature

if TYPE_CHECKING:
    from torch import nn

FORMAT = 2
SHIPPED = Path(__file__).parent / "weights"
POINTER_FILE = "pointer.safetensors"
_FORMAT_1_SIGNATURE = Path(__file__).with_name("signature-1.json")  # format 1 stored none, and always had this one


def write_weights(file: Path, net: "nn.Module", signature: Signature | None = None, **notes: str) -> None:
    tensors = {name: (t.half() if t.is_floating_point() else t).contiguous() for name, t in net.state_dict().items()}
    arrays = {name: tensor.numpy() for name, tensor in tensors.items()}
    if signature:  # not a note: those are written in random order, and one seed must give one file
        arrays["signature"] = np.frombuffer(signature.model_dump_json().encode(), np.uint8)
    write_whole(file, save(arrays, {"format": str(FORMAT), **notes}))


def read_pointer(file: Path) -> tuple[dict[str, NDArray[Any]], Signature]:
    """Return the pointer network's weights, and the names of the features and outputs that they were trained with."""
    weights, notes = read_weights(file)
    try:
        stored = _FORMAT_1_SIGNATURE.read_bytes() if notes["format"] == "1" else weights.pop("signature").tobytes()
        signature = Signature.model_validate_json(stored)
        fits = _widths(weights) == {group: len(names) for group, names in signature}
    except (LookupError, ValueError):
        fits = False
    if not fits:
        raise InputError(f"{file} does not hold pointer weights. Train it again.")
    if unknown := [
        name for group, names in signature for name in names if name not in getattr(full_signature(), group)
    ]:
        raise InputError(f"{file} was trained with {unknown[0]!r}, which this version lacks. Upgrade anyscreen.")
    return weights, signature


def _widths(weights: dict[str, NDArray[Any]]) -> dict[str, int]:
    inputs = {"words": "word_in", "past": "past_in", "elements": "element_in.0", "pairs": "first.from_cell"}
    return {
        **{group: weights[f"{layer}.weight"].shape[1] for group, layer in inputs.items()},
        "on_screen": weights["on_screen.1.weight"].shape[0] - len(SCROLLS),
        "on_element": weights["on_element.1.weight"].shape[0] - 1,  # one score is shared by all its actions
    }


def read_weights(file: Path) -> tuple[dict[str, NDArray[Any]], dict[str, str]]:
    try:
        with safe_open(file, "np") as stored:
            notes = stored.metadata() or {}
            if int(notes["format"]) > FORMAT:
                raise InputError(
                    f"{file} has format {notes['format']}; this version reads {FORMAT}. Upgrade anyscreen."
                )
            return {name: stored.get_tensor(name) for name in stored.keys()}, notes  # noqa: SIM118
    except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{file} is missing or damaged ({error}). Copy it again, or train it again.") from error

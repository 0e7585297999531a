"""Weights on disk: safetensors in half precision, with a format version among their notes."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from anyscreen.devices.errors import InputError
from anyscreen.episodes.files import write_whole

if TYPE_CHECKING:
    from torch import nn

FORMAT = 1
SHIPPED = Path(__file__).parent / "weights"
POINTER_FILE = "pointer.safetensors"


def write_weights(file: Path, net: "nn.Module", **notes: str) -> None:
    tensors = {name: (t.half() if t.is_floating_point() else t).contiguous() for name, t in net.state_dict().items()}
    write_whole(file, save({name: t.numpy() for name, t in tensors.items()}, {"format": str(FORMAT), **notes}))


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

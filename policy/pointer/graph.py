"""Run a network without torch, which takes longer to import than a browser takes to start.

The files in `graphs` hold no weights: those are inputs, so one graph serves every checkpoint. `exporting` writes them.
"""

from functools import cache
from pathlib import Path
from typing import Any

import onnxruntime
from numpy.typing import NDArray

from anyscreen.devices.errors import InputError
from anyscreen.policy.pointer.checkpoint import read_weights

GRAPHS = Path(__file__).parent / "graphs"
WEIGHT_PREFIX = "weights/"


class Graph:
    def __init__(self, name: str, checkpoint: Path) -> None:
        self._session = _session(name)
        stored, self.notes = read_weights(checkpoint)
        self._weights = {}
        for slot in self._session.get_inputs():
            if slot.name.startswith(WEIGHT_PREFIX):
                weights = stored.get(slot.name.removeprefix(WEIGHT_PREFIX))
                if weights is None or not _fits(weights.shape, slot.shape):
                    raise InputError(f"{checkpoint} does not hold {name} weights. Train it again.")
                self._weights[slot.name] = weights.astype("float32")

    def run(self, **inputs: NDArray[Any]) -> list[NDArray[Any]]:
        outputs: list[NDArray[Any]] = self._session.run(None, self._weights | inputs)
        return outputs


@cache
def _session(name: str) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the networks are too small to gain from more
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(GRAPHS / f"{name}.onnx", options, providers=["CPUExecutionProvider"])


def _fits(shape: tuple[int, ...], wanted: list[int | str]) -> bool:
    """A side that the graph gives by name may be any size."""
    return len(shape) == len(wanted) and all(isinstance(w, str) or s == w for s, w in zip(shape, wanted, strict=True))

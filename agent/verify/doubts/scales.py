"""Turn signs into doubts. Each word, each step and the ending has one, and a run is as sure as `exp(-their sum)`."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from anyscreen.agent.verify.doubts.expectations import Expectations
from anyscreen.devices.screen import Frozen
from anyscreen.policy.pointer.encoder import Vectors

SCALES_FILE = files("anyscreen.agent.verify.doubts") / "scales.json"


class DoubtScale(Frozen):
    """A network with one small hidden layer."""

    signs: dict[str, list[float]]
    """What each sign adds to each hidden unit."""
    biases: list[float]
    weights: list[float]
    bias: float

    def doubts(self, signs: Mapping[str, ArrayLike]) -> Vectors:
        rows = np.stack([np.asarray(signs[name], np.float32) for name in self.signs], axis=-1)
        hidden = np.maximum(rows @ np.array(list(self.signs.values())) + self.biases, 0)
        doubts: Vectors = np.logaddexp(0, hidden @ self.weights + self.bias)
        return doubts


class Scales(Frozen):
    format: Literal[1] = 1
    word: DoubtScale
    step: DoubtScale
    ending: DoubtScale
    expectations: Expectations


@cache
def shipped_scales() -> Scales:
    return Scales.model_validate_json(SCALES_FILE.read_bytes())

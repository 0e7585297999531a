"""A screen with what the frozen encoder made of it, kept on disk so that it is drawn and encoded once."""

from dataclasses import dataclass
from pathlib import Path

import torch

from anyscreen.devices.screen import Screen
from anyscreen.policy.loading.overlay import read_tensors, write_tensors
from anyscreen.policy.vlm.pointing.patches import Patches, PatchReader

WORD = "word"
"""The `native_role` of an element that is one word, in its exact box."""


@dataclass(frozen=True)
class Sight:
    screen: Screen
    patches: Patches


def keep_sight(file: Path, screen: Screen, reader: PatchReader) -> None:
    patches = reader(screen.picture())
    image = torch.frombuffer(bytearray(screen.image), dtype=torch.uint8)
    tensors = {"image": image, "inked": patches.inked, "features": patches.features}
    write_tensors(file, tensors, {"screen": screen.model_dump_json(exclude_defaults=True)})


def read_sight(file: Path) -> Sight:
    tensors, notes = read_tensors(file)
    image = tensors.pop("image").numpy().tobytes()
    screen = Screen.model_validate_json(notes["screen"]).model_copy(update={"image": image})
    return Sight(screen, Patches(screen.picture(), **tensors))

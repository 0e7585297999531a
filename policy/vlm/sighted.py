"""Give a base model the pointing head that belongs to it, if one does."""

from functools import partial
from pathlib import Path
from typing import cast

from anyscreen.policy.base import Policy
from anyscreen.policy.loading.links import inside
from anyscreen.policy.vlm.bases import BaseModelSpec
from anyscreen.policy.vlm.gridded.config import PRESETS, GriddedConfig
from anyscreen.policy.vlm.gridded.policy import GriddedPolicy
from anyscreen.policy.vlm.local import local_policy
from anyscreen.policy.vlm.pointing.finder import load_finder
from anyscreen.policy.vlm.pointing.head import HEAD_FILE, SHIPPED
from anyscreen.policy.vlm.pointing.policy import AimedPolicy, PointingPolicy


def head_of(base: BaseModelSpec) -> Path | None:
    """A trained folder's own, or the shipped one for a preset. It brings its own encoder, so it fits every preset."""
    if not isinstance(base.config, GriddedConfig):
        return None
    if base.trained:
        return inside(base.trained[0], HEAD_FILE) if (base.trained[0] / HEAD_FILE).exists() else None
    return SHIPPED if base.config.encoder in [preset.encoder for preset in PRESETS.values()] else None


def sighted_policy(name: str, base: BaseModelSpec) -> Policy:
    if not (head := head_of(base)):
        return local_policy(name, base)

    def gridded() -> GriddedPolicy:
        return cast(GriddedPolicy, local_policy(name, base))

    if base.trained:
        return AimedPolicy(gridded(), partial(load_finder, head))
    return PointingPolicy(name, load_finder(head), gridded)

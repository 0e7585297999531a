"""Keep what the frozen encoder computed, so that no tile is encoded twice."""

import logging
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from anyscreen.policy.loading.overlay import read_tensors, write_tensors
from anyscreen.policy.vlm.gridded.encoders import ImageEncoder
from anyscreen.policy.vlm.gridded.views import Views

logger = logging.getLogger(__name__)

MAX_BYTES = 512 * 2**20
MAX_BATCH = 64


class FeatureCache:
    """Recent tiles stay in memory. With a `folder`, every tile is kept on disk too."""

    def __init__(self, encoder: ImageEncoder) -> None:
        self.encoder = encoder
        self.folder: Path | None = None
        self._recent: OrderedDict[str, Tensor] = OrderedDict()

    def features(self, screens: Sequence[Views]) -> list[Tensor | None]:
        """Return (images, patches, width) for each screen that has any. New tiles of all screens share a batch."""
        images = {key: image for views in screens for key, image in zip(views.keys, views.images, strict=True)}
        found = {key: known for key in images if (known := self._find(key)) is not None}
        new = [key for key in images if key not in found]
        for start in range(0, len(new), MAX_BATCH):
            keys = new[start : start + MAX_BATCH]
            for key, features in zip(keys, self.encoder([images[key] for key in keys]), strict=True):
                found[key] = features.clone()  # a view would keep its whole batch alive
                if self.folder:
                    write_tensors(self.folder / f"{key}.safetensors", {"features": features})
        logger.debug("Encoded %d of %d images", len(new), len(images))
        for key, features in found.items():
            self._recent[key] = features
            self._recent.move_to_end(key)
            if len(self._recent) * features.nbytes > MAX_BYTES:
                self._recent.popitem(last=False)
        return [torch.stack([found[key] for key in views.keys]) if views.images else None for views in screens]

    def _find(self, key: str) -> Tensor | None:
        if key not in self._recent and self.folder and (file := self.folder / f"{key}.safetensors").exists():
            return read_tensors(file)[0]["features"].to(next(self.encoder.parameters()))
        return self._recent.get(key)

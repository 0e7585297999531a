"""Any of transformers' object detectors as a layout detector."""

import re
from typing import Any

import torch
from PIL.Image import Image
from transformers import AutoImageProcessor, AutoModelForObjectDetection

from anyscreen.devices.errors import InputError
from anyscreen.devices.native.tree import overlap
from anyscreen.devices.screen import Box
from anyscreen.policy.data_pipelines.tasks.layout import Block
from anyscreen.policy.loading.errors import loading
from anyscreen.policy.loading.hardware import best_device
from anyscreen.policy.loading.pretrained import load_pretrained

MIN_CONFIDENCE = 0.5
# Detectors name their classes in their own ways. The first pattern found decides.
_KINDS = [
    (r"caption|footnote|page.?(header|footer)", "text"),
    (r"title|head", "title"),
    (r"table(?!t)", "table"),
    (r"picture|figure|image|chart", "picture"),
    (r"button|link|icon", "button"),
    (r"field|input|check.?box", "field"),
    (r"text|paragraph|list|abstract|content", "text"),
]


class LayoutDetector:
    def __init__(self, name: str) -> None:
        self.name = name
        with loading(name):
            self._processor: Any = AutoImageProcessor.from_pretrained(name, trust_remote_code=False)
        self._model = load_pretrained(AutoModelForObjectDetection, name).to(best_device())
        self._kinds = {
            number: kind for number, label in self._model.config.id2label.items() if (kind := kind_of(label))
        }
        if not self._kinds:
            raise InputError(f"{name} detects no titles, text or pictures. Give a layout detector.")

    @torch.no_grad()
    def blocks(self, picture: Image) -> list[Block]:
        seen = self._model(**self._processor(images=picture, return_tensors="pt").to(self._model.device))
        sizes = [(picture.height, picture.width)]
        found = self._processor.post_process_object_detection(seen, threshold=MIN_CONFIDENCE, target_sizes=sizes)[0]
        blocks = (
            Block(self._kinds[label], overlap(Box(*map(round, box)), Box(0, 0, *picture.size)))
            for label, box in zip(found["labels"].tolist(), found["boxes"].tolist(), strict=True)
            if label in self._kinds
        )
        return [block for block in dict.fromkeys(blocks) if block.box.area]


def kind_of(label: str) -> str | None:
    return next((kind for pattern, kind in _KINDS if re.search(pattern, label, re.IGNORECASE)), None)

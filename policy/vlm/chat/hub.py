"""A vision-language model from the hub, run in this process."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModelForImageTextToText, AutoProcessor, AutoTokenizer, ProcessorMixin
from transformers.models.qwen2_vl.image_processing_pil_qwen2_vl import Qwen2VLImageProcessorPil

from anyscreen.policy.loading.errors import enough_memory
from anyscreen.policy.loading.pretrained import load_pretrained
from anyscreen.policy.vlm.chat.config import HubConfig
from anyscreen.policy.vlm.chat.dialect import ChatMessage
from anyscreen.policy.vlm.chat.dialects import find_dialect

MAX_NEW_TOKENS = 512


class HubModel(nn.Module):
    def __init__(self, config: HubConfig, dtype: torch.dtype) -> None:
        super().__init__()
        self.config = config
        self.network: Any = load_pretrained(AutoModelForImageTextToText, config.model, dtype=dtype)
        family = self.network.config.model_type
        dialect = find_dialect(config.dialect, Path(config.model).name, family)
        self.dialect = replace(dialect, max_pixels=config.max_pixels)
        self.tokenizer: Any = AutoTokenizer.from_pretrained(config.model, trust_remote_code=False)
        self.processor: Any
        self._qwen = family.startswith("qwen")
        if self._qwen:  # its whole processor needs torchvision, for video
            self.processor = Qwen2VLImageProcessorPil.from_pretrained(config.model)
            self.dialect = replace(self.dialect, factor=self.processor.patch_size * self.processor.merge_size)
            if not self.tokenizer.chat_template:
                self.tokenizer.chat_template = ProcessorMixin.get_processor_dict(config.model)[0].get("chat_template")
        else:
            self.processor = AutoProcessor.from_pretrained(config.model, trust_remote_code=False)
        self._lock = threading.Lock()

    def complete(self, messages: Sequence[ChatMessage], schema: dict[str, Any] | None = None) -> str:
        with self._lock, enough_memory("Add `?grid_limit=6` to the policy, or choose a smaller model."):
            inputs = self.inputs(messages)
            ids = self.network.generate(**inputs, do_sample=False, max_new_tokens=MAX_NEW_TOKENS)
        reply: str = self.tokenizer.decode(ids[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True)
        return reply

    def inputs(self, messages: Sequence[ChatMessage]) -> dict[str, Tensor]:
        """A batch of one, ending where the model's reply begins."""
        chat = [
            {"role": m.role, "content": [{"type": "image"}] * bool(m.image) + [{"type": "text", "text": m.text}]}
            for m in messages
        ]
        images = [message.image for message in messages if message.image]
        templated = self.tokenizer if self._qwen else self.processor
        text = templated.apply_chat_template(chat, tokenize=False, add_generation_prompt=True, enable_thinking=False)
        if self._qwen:
            inputs = self._qwen_inputs(text, images)
        else:
            inputs = self.processor(text=text, images=images or None, add_special_tokens=False, return_tensors="pt")
        dtype = self.network.dtype
        return {
            name: value.to(self.network.device, dtype if value.is_floating_point() else None)
            for name, value in inputs.items()
        }

    def _qwen_inputs(self, text: str, images: list[Any]) -> dict[str, Tensor]:
        pad = self.network.config.image_token_id
        seen = dict(self.processor(images=images, do_resize=False, return_tensors="pt")) if images else {}
        counts = iter(int(grid.prod()) // self.processor.merge_size**2 for grid in seen.get("image_grid_thw", ()))
        tokens = self.tokenizer.encode(text, add_special_tokens=False)
        ids = torch.tensor([[same for token in tokens for same in [token] * (next(counts) if token == pad else 1)]])
        return seen | {
            "input_ids": ids,
            "attention_mask": torch.ones_like(ids),
            "mm_token_type_ids": (ids == pad).long(),
        }

"""A vision-language model from the hub, run in this process."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModelForImageTextToText, AutoProcessor, AutoTokenizer, LogitsProcessorList, ProcessorMixin
from transformers.models.qwen2_vl.image_processing_pil_qwen2_vl import Qwen2VLImageProcessorPil

from anyscreen.episodes.schema import Usage
from anyscreen.policy.loading.errors import enough_memory, overflowed
from anyscreen.policy.loading.pretrained import load_pretrained
from anyscreen.policy.vlm.chat.config import HubConfig
from anyscreen.policy.vlm.chat.dialect import ChatMessage
from anyscreen.policy.vlm.chat.model import Completion
from anyscreen.policy.vlm.chat.options import ChatOptions


def _refuse_overflow(_: Tensor, scores: Tensor) -> Tensor:
    if not scores.max().isfinite():
        raise overflowed()
    return scores


class HubModel(nn.Module):
    def __init__(self, config: HubConfig, dtype: torch.dtype) -> None:
        super().__init__()
        self.config = config
        options = ChatOptions.checked(config.chat_options, config.model)
        self.network: Any = load_pretrained(AutoModelForImageTextToText, config.model, dtype=dtype)
        family = self.network.config.model_type
        self.dialect = options.spoken_by(Path(config.model).name, family)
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

    @property
    def longer_replies(self) -> str:
        return f"Add `?max_tokens={4 * self.config.max_tokens}` to the policy."

    def complete(
        self,
        messages: Sequence[ChatMessage],
        schema: dict[str, Any] | None = None,
        tools: Sequence[dict[str, Any]] = (),
    ) -> Completion:
        limit = self.config.max_tokens
        with self._lock, enough_memory("Add `?grid_limit=6&screenshots=1` to the policy, or choose a smaller model."):
            inputs = self.inputs(messages)
            checks = LogitsProcessorList([_refuse_overflow])
            ids = self.network.generate(**inputs, do_sample=False, max_new_tokens=limit, logits_processor=checks)
        written = ids[0, (sent := inputs["input_ids"].shape[1]) :]
        is_cut = len(written) >= limit and int(written[-1]) != self.tokenizer.eos_token_id
        usage = Usage(input_tokens=sent, output_tokens=len(written))
        return Completion(self.tokenizer.decode(written, skip_special_tokens=True), usage, is_cut)

    def inputs(self, messages: Sequence[ChatMessage]) -> dict[str, Tensor]:
        """A batch of one, ending where the model's reply begins."""
        chat = [
            {
                "role": message.role,
                "content": [
                    {"type": "text", "text": p} if isinstance(p, str) else {"type": "image"} for p in message.parts
                ],
            }
            for message in messages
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

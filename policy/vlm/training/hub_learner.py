"""A hub model's loss: the tokens of the reply that its dialect would have written."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from anyscreen.devices.errors import InputError
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.vlm.chat.dialect import ChatMessage, inert
from anyscreen.policy.vlm.chat.hub import HubModel
from anyscreen.policy.vlm.chat.policy import question
from anyscreen.policy.vlm.training.learner import Learner
from anyscreen.policy.vlm.training.settings import TrainingSettings


class HubLearner(Learner):
    kind = "hf"
    model: HubModel

    def __init__(self, model: HubModel) -> None:
        super().__init__(model, model.config)

    @property
    def language(self) -> Any:
        return self.model.network.get_decoder()

    def plan(self, settings: TrainingSettings) -> tuple[list[nn.Module], list[nn.Module]]:
        if settings.top_layers or settings.stage:
            raise InputError("--top-layers and --stage apply only to the gridded model. Leave them out.")
        if settings.full:
            return [self.language, self.model.network.get_output_embeddings()], []
        return [], [self.language]

    def warm(self, sample: Sample, folder: Path) -> None:
        """Nothing is kept: each family hands its image features to its decoder in a way of its own."""
        self.model.dialect.model_image(sample.situation)

    def forward(self, samples: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        """One at a time, since screenshots of different sizes share little work."""
        judged = [torch.stack([self._judge(*pair) for pair in self._exchanges(sample)]).mean(0) for sample in samples]
        losses, right = torch.stack(judged).T
        return losses, right == 1

    def _exchanges(self, sample: Sample) -> Iterator[tuple[list[ChatMessage], str]]:
        dialect = self.model.dialect
        if sample.action:
            image = dialect.model_image(sample.situation)
            yield dialect.messages(image), dialect.write(sample.action, sample.reasoning, image)
        messages: list[ChatMessage] = []
        for turn in sample.turns:
            messages = [*messages, question(sample.screen, turn, dialect, first=not messages)]
            yield messages, inert(turn.answer)
            messages = [*messages, ChatMessage("assistant", inert(turn.answer))]

    def _judge(self, messages: list[ChatMessage], reply: str) -> Tensor:
        """-> (the loss, 1 if every token is right)"""
        inputs, tokenizer = self.model.inputs(messages), self.model.tokenizer
        prompt = inputs["input_ids"]
        wanted = prompt.new_tensor([*tokenizer.encode(reply, add_special_tokens=False), tokenizer.eos_token_id])
        given = wanted[None, :-1]
        for name, values in inputs.items():
            if values.shape == prompt.shape:  # the ids, the mask, and any types of token
                more = {"input_ids": given, "attention_mask": torch.ones_like(given)}.get(name, torch.zeros_like(given))
                inputs[name] = torch.cat([values, more], 1)
        logits = self.model.network(**inputs, use_cache=False, logits_to_keep=len(wanted)).logits[0].float()
        return torch.stack([nn.functional.cross_entropy(logits, wanted), (logits.argmax(1) == wanted).all()])

"""BERTScore: how alike two texts are, by the best match of each token's embedding in the other."""

from typing import Any

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from anyscreen.devices.errors import InputError
from anyscreen.policy.loading.errors import loading
from anyscreen.policy.loading.hardware import best_device
from anyscreen.policy.loading.pretrained import load_pretrained

_MAX_TOKENS = 512


class BertScore:
    """F1 with no IDF weights and no rescaling, as the `bert-score` package gives by default."""

    def __init__(self, model: str, layer: int) -> None:
        with loading(model):
            self._tokenizer: Any = AutoTokenizer.from_pretrained(model, trust_remote_code=False)
        self._model = load_pretrained(AutoModel, model, dtype=torch.float32).to(best_device())
        if not 1 <= layer <= (layers := self._model.config.num_hidden_layers):
            raise InputError(f"{model} has {layers} layers. Give a --bertscore-layer from 1 to {layers}.")
        self._layer = layer

    def __call__(self, given: str, right: str) -> float:
        if not (given.strip() and right.strip()):
            return 0.0
        alike = self._embedded(given) @ self._embedded(right).T
        # The tokens that open and close a text can be matched with, but are not scored.
        precision, recall = alike.max(1).values[1:-1].mean(), alike.max(0).values[1:-1].mean()
        return float((2 * precision * recall / (precision + recall)).nan_to_num())

    @torch.no_grad()
    def _embedded(self, text: str) -> Tensor:
        text = text.strip().encode(errors="replace").decode()
        ids = self._tokenizer(text, truncation=True, max_length=_MAX_TOKENS, return_tensors="pt").input_ids
        states = self._model(ids.to(self._model.device), output_hidden_states=True).hidden_states[self._layer][0]
        return torch.nn.functional.normalize(states, dim=-1)

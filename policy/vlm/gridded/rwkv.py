"""An RWKV language model: its attention over many tokens at once, and its state, carried from step to step."""

import logging
from collections import deque
from collections.abc import Sequence
from types import MethodType
from typing import Any

import torch
from torch import Tensor

logger = logging.getLogger(__name__)

_CHUNK = 16
_KEPT_STATES = 32

State = list[Tensor]


def is_rwkv(model: Any) -> bool:
    return bool(model.config.model_type == "rwkv")


def prepare_rwkv(language: Any) -> None:
    # Rescaling guards float16, which is never used here, and it would rescale a layer without its adapter.
    language.config.rescale_every = 0
    for block in language.blocks:
        block.attention.forward = MethodType(_attend, block.attention)


class CarriedStates:
    """Does for RWKV what `CacheSlots` does for a transformer. A state has one size, however much it has read."""

    def __init__(self, language: Any) -> None:
        self.language = language
        self._kept: deque[tuple[Tensor, State]] = deque(maxlen=_KEPT_STATES)
        self._replying: dict[int, State] = {}

    def begin(self, prompt: Tensor, busy: Sequence[int], rests: Sequence[int] = ()) -> tuple[int, Tensor]:
        """Go on from the kept state that has read the most of a prompt, and keep a new one at each of the `rests`."""
        known = [(len(read), state) for read, state in self._kept if _begins(prompt[: max(rests, default=0)], read)]
        start, state = max(known, key=lambda pair: pair[0], default=(0, None))
        logger.debug("Computed %d of the prompt's %d tokens", len(prompt) - start, len(prompt))
        outputs = [prompt.new_zeros(start, prompt.shape[1])]  # nothing is chosen from before the last rest
        for end in [*(rest for rest in rests if rest > start), len(prompt)]:
            output, state = self._run(prompt[start:end], state)
            outputs.append(output)
            if end in rests:
                self._kept.append((prompt[:end].clone(), state))
            start = end
        assert state
        self._replying[len(busy)] = state
        return len(busy), torch.cat(outputs)

    def advance(self, feeds: dict[int, list[int]]) -> dict[int, Tensor]:
        """One at a time, since a state would read padding as words."""
        last = {}
        for slot, ids in feeds.items():
            embedded = self.language.get_input_embeddings()(torch.tensor(ids, device=self.language.device))
            output, self._replying[slot] = self._run(embedded, self._replying[slot])
            last[slot] = output[-1]
        return last

    def _run(self, embedded: Tensor, state: State | None) -> tuple[Tensor, State]:
        own = state and [part.clone() for part in state]  # the model writes into it
        result = self.language(inputs_embeds=embedded[None], state=own, use_cache=True)
        return result.last_hidden_state[0], result.state


def _begins(prompt: Tensor, read: Tensor) -> bool:
    return len(read) <= len(prompt) and torch.equal(prompt[: len(read)], read)


def _attend(self: Any, hidden: Tensor, state: State | None = None, **_: Any) -> tuple[Tensor, State | None]:
    """In place of transformers' own, which loops over the tokens unless a kernel is downloaded from the hub.

    Each output is a softmax-weighted mean of the values so far, so the past is one more value with a log-weight.
    """
    receptance, keys, values, state = self.extract_key_value(hidden, state=state)
    mean = torch.zeros_like(keys[:, 0], dtype=torch.float32)
    weight = torch.full_like(mean, -1e30)
    if state:
        numerator, denominator, scale = (part[:, :, self.layer_id] for part in state[2:])
        denominator = denominator.clamp(min=1e-30)
        mean, weight = numerator / denominator, scale + denominator.log()
    # Row t is the output at token t. Column 0 is the past, and column i + 1 is token i.
    places = torch.arange(_CHUNK + 1, device=hidden.device)
    age = (places[:, None] - places)[..., None]
    decayed = age.clamp(min=0) * -self.time_decay.float().exp()
    bias = torch.where(age == -1, self.time_first.float(), decayed).masked_fill(age < -1, -torch.inf)
    outputs = []
    for key, value in zip(keys.float().split(_CHUNK, 1), values.float().split(_CHUNK, 1), strict=True):
        size = key.shape[1] + 1  # the extra row has read the whole chunk, and becomes the past
        logits = torch.cat([weight[:, None], key], 1)[:, None] + bias[:size, :size]
        means = (logits.softmax(2) * torch.cat([mean[:, None], value], 1)[:, None]).sum(2)
        mean, weight = means[:, -1], logits[:, -1].logsumexp(1)
        outputs.append(means[:, :-1])
    if state:
        for part, new in zip(state[2:], (mean, 1, weight), strict=True):
            part[:, :, self.layer_id] = new
    return self.output(receptance * torch.cat(outputs, 1).to(receptance.dtype)), state

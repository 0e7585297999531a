"""The language model's attention cache, as fixed slots that outlive a request.

A new prompt takes the slot that shares the longest beginning with it, and only the rest is read. The tensors never
move, so the step that decodes can be replayed as a CUDA graph.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from anyscreen.policy.vlm.gridded.graphs import Grapher, TensorFunction, grouped_attention

logger = logging.getLogger(__name__)

_GRAPH_WIDTH = 4  # tokens for each slot in a graph; decoding is bound by memory, so padding is nearly free
# Not cuDNN's, which makes a plan for each new length, and nearly every prompt has one.
_ATTENTION_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


@dataclass
class _Window:
    """Stands in for a transformers cache over some slots, each of which writes at its own positions."""

    keys: list[Tensor]
    values: list[Tensor]
    first: int
    positions: Tensor
    length: int

    def update(self, keys: Tensor, values: Tensor, layer: int, *_: Any, **__: Any) -> tuple[Tensor, ...]:
        end = self.first + len(keys)
        rows = torch.arange(self.first, end, device=keys.device)[:, None]
        for store, new in ((self.keys[layer], keys), (self.values[layer], values)):
            store[rows, :, self.positions] = new.transpose(1, 2)
        return tuple(store[layer][self.first : end, :, : self.length] for store in (self.keys, self.values))


class CacheSlots:
    def __init__(self, language: Any, count: int, capacity: int, grapher: Grapher | None = None) -> None:
        """Each slot's last position is where padding is written."""
        self.language, self.count, self.capacity = language, count, capacity
        shape = language.config
        head = getattr(shape, "head_dim", None) or shape.hidden_size // shape.num_attention_heads
        size = (count, getattr(shape, "num_key_value_heads", shape.num_attention_heads), capacity, head)
        self.keys, self.values = (
            [torch.zeros(size, dtype=language.dtype, device=language.device) for _ in range(shape.num_hidden_layers)]
            for _ in range(2)
        )
        nothing = torch.zeros(0, shape.hidden_size, dtype=language.dtype, device=language.device)
        self._prompts, self._states = [nothing] * count, [nothing] * count
        self._by_age = list(range(count))
        self._ends = [0] * count
        self.grapher = grapher
        self.graphs: dict[int, TensorFunction] = {}
        """By the number of slots that each spans."""

    def begin(self, prompt: Tensor, busy: Sequence[int], rests: Sequence[int] = ()) -> tuple[int, Tensor]:
        """Read an embedded prompt into a slot that is not `busy`. Return the slot and the state at each position.

        A slot can be cut back to any length, so it has no use for `rests`.
        """
        shared = {slot: _shared_length(self._prompts[slot], prompt) for slot in self._by_age if slot not in busy}
        slot = max(shared, key=lambda slot: shared[slot])
        self._by_age.append(self._by_age.pop(self._by_age.index(slot)))
        start = min(shared[slot], len(prompt) - 1)
        self._prompts[slot] = prompt[:start]  # still true if the next line fails
        positions = torch.arange(start, len(prompt), device=prompt.device)
        states = self._run(prompt[None, start:], positions[None], slot, len(prompt))[0]
        self._prompts[slot], self._states[slot] = prompt, torch.cat([self._states[slot][:start], states])
        self._ends[slot] = len(prompt)
        logger.debug("Computed %d of the prompt's %d tokens", len(positions), len(prompt))
        return slot, self._states[slot]

    def advance(self, feeds: dict[int, list[int]]) -> dict[int, Tensor]:
        """Read more tokens into some slots, all together. Return the state after the last of each."""
        longest = max(map(len, feeds.values()))
        width = _GRAPH_WIDTH if self.grapher else longest
        # A graph has few shapes: it spans a power of two of slots, and their whole length.
        rows = range(2 ** max(feeds).bit_length()) if self.grapher else range(min(feeds), max(feeds) + 1)
        last: dict[int, Tensor] = {}
        for start in range(0, longest, width):
            parts = [feeds.get(slot, [])[start : start + width] for slot in rows]
            ids = torch.tensor([part + [0] * (width - len(part)) for part in parts], device=self.language.device)
            positions = ids.new_tensor(
                [self._place(slot, len(part), width) for slot, part in zip(rows, parts, strict=True)]
            )
            if graph := self._graph(ids, positions):
                states = graph(ids, positions)
            else:
                embedded = self.language.get_input_embeddings()(ids)
                states = self._run(embedded, positions, rows.start, max(self._ends[slot] for slot in feeds))
            last |= {rows[row]: states[row, len(part) - 1] for row, part in enumerate(parts) if part}
        return last

    def _graph(self, ids: Tensor, positions: Tensor) -> TensorFunction | None:
        """Made on first use. A model or a card that allows none goes on without."""
        if self.grapher and len(ids) not in self.graphs:
            try:
                with grouped_attention(self.language):
                    self.graphs[len(ids)] = self.grapher(self._step, ids, positions)
            except torch.OutOfMemoryError:
                raise
            except RuntimeError as error:
                why = str(error).partition("\n")[0]
                logger.warning("Decoding more slowly, with no CUDA graph (%s). ANYSCREEN_CUDA_GRAPHS=0 skips it.", why)
                self.grapher, self.graphs = None, {}
        return self.graphs.get(len(ids))

    def _step(self, ids: Tensor, positions: Tensor) -> Tensor:
        return self._run(self.language.get_input_embeddings()(ids), positions, 0, self.capacity)

    def _place(self, slot: int, count: int, width: int) -> list[int]:
        self._ends[slot] += count
        return [*range(self._ends[slot] - count, self._ends[slot]), *[self.capacity - 1] * (width - count)]

    def _run(self, embedded: Tensor, positions: Tensor, first: int, length: int) -> Tensor:
        ahead = torch.arange(length, device=positions.device) > positions[:, None, :, None]
        mask = embedded.new_zeros(ahead.shape).masked_fill(ahead, torch.finfo(embedded.dtype).min)
        cache = _Window(self.keys, self.values, first, positions, length)
        with sdpa_kernel(_ATTENTION_KERNELS):
            states: Tensor = self.language(
                inputs_embeds=embedded, position_ids=positions, attention_mask=mask, cache=cache, use_cache=True
            ).last_hidden_state
        return states


def _shared_length(old: Tensor, new: Tensor) -> int:
    length = min(len(old), len(new))
    return int((old[:length] == new[:length]).all(1).cumprod(0).sum())

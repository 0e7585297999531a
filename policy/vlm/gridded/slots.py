"""The language model's attention cache, as fixed slots that outlive a request.

A new prompt takes the slot that shares the longest beginning with it, and only the rest is read. The tensors never
move, so the step that decodes can be compiled and replayed as a CUDA graph.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

logger = logging.getLogger(__name__)

_COMPILED_WIDTH = 4  # tokens for each slot in a compiled step; decoding is bound by memory, so padding is nearly free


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
    def __init__(self, language: Any, count: int, capacity: int, compiler: str | None = None) -> None:
        """`compiler` names a backend of `torch.compile`. Each slot's last position is where padding is written."""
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
        self._compiled: Callable[..., Tensor] | None = None
        if compiler:
            for store in (*self.keys, *self.values):
                torch._dynamo.mark_static_address(store)  # noqa: SLF001  (torch has no public name for it)
            mode = "reduce-overhead" if language.device.type == "cuda" else None
            self._compiled = torch.compile(self._run, backend=compiler, mode=mode, fullgraph=True, dynamic=False)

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
        width = _COMPILED_WIDTH if self._compiled else longest
        # A compiled step has few shapes: it spans a power of two of slots, and their whole length.
        rows = range(2 ** max(feeds).bit_length()) if self._compiled else range(min(feeds), max(feeds) + 1)
        last: dict[int, Tensor] = {}
        for start in range(0, longest, width):
            parts = [feeds.get(slot, [])[start : start + width] for slot in rows]
            ids = torch.tensor([part + [0] * (width - len(part)) for part in parts], device=self.language.device)
            positions = ids.new_tensor(
                [self._place(slot, len(part), width) for slot, part in zip(rows, parts, strict=True)]
            )
            embedded = self.language.get_input_embeddings()(ids)
            if self._compiled:
                states = self._compiled(embedded, positions, 0, self.capacity).clone()  # a graph reuses its output
            else:
                states = self._run(embedded, positions, rows.start, max(self._ends[slot] for slot in feeds))
            last |= {rows[row]: states[row, len(part) - 1] for row, part in enumerate(parts) if part}
        return last

    def _place(self, slot: int, count: int, width: int) -> list[int]:
        self._ends[slot] += count
        return [*range(self._ends[slot] - count, self._ends[slot]), *[self.capacity - 1] * (width - count)]

    def _run(self, embedded: Tensor, positions: Tensor, first: int, length: int) -> Tensor:
        ahead = torch.arange(length, device=positions.device) > positions[:, None, :, None]
        mask = embedded.new_zeros(ahead.shape).masked_fill(ahead, torch.finfo(embedded.dtype).min)
        cache = _Window(self.keys, self.values, first, positions, length)
        states: Tensor = self.language(
            inputs_embeds=embedded, position_ids=positions, attention_mask=mask, cache=cache, use_cache=True
        ).last_hidden_state
        return states


def _shared_length(old: Tensor, new: Tensor) -> int:
    length = min(len(old), len(new))
    return int((old[:length] == new[:length]).all(1).cumprod(0).sum())

"""A decoder cut in two, for training only its top layers: what the frozen rest computes is kept and read back."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from anyscreen.devices.errors import InputError
from anyscreen.policy.loading.overlay import read_tensors, write_tensors
from anyscreen.policy.vlm.gridded.prompt import Prompt


class SplitDecoder:
    def __init__(self, language: Any, top: int) -> None:
        count = len(getattr(language, "layers", ()))
        if not hasattr(language, "norm") or not count:
            raise InputError("--top-layers needs a language model laid out like Llama or Gemma. Leave it out.")
        if top > count:
            raise InputError(f"The language model has {count} layers. Lower --top-layers.")
        self.language = language
        names = [f"layers.{n}" for n in range(count)]
        self._lower, self._upper = names[:-top], names[-top:]
        self.folder: Path | None = None

    @property
    def top(self) -> list[nn.Module]:
        return [self.language.get_submodule(name) for name in (*self._upper, "norm")]

    @torch.no_grad()
    def below(self, prompt: Prompt, embed: Callable[[], Tensor]) -> tuple[Tensor, Tensor]:
        """Return the embedded prompt, and the states that it hands to the top layers."""
        key = hashlib.sha256(repr((prompt.ids, prompt.regions, prompt.views.keys)).encode()).hexdigest()[:32]
        file = self.folder / f"states-{key}.safetensors" if self.folder else None
        if file and file.exists():
            kept = read_tensors(file)[0]
        else:
            with self._skipping([*self._upper, "norm"]):
                embedded = embed()
                states = self.language(inputs_embeds=embedded[None], use_cache=False).last_hidden_state[0]
            kept = {"embedded": embedded, "states": states.clone()}
            if file:
                write_tensors(file, kept)
        return kept["embedded"].to(self.language.device), kept["states"].to(self.language.device)

    def above(self, states: Tensor) -> Tensor:
        with self._skipping(self._lower):
            final: Tensor = self.language(inputs_embeds=states, use_cache=False).last_hidden_state
        return final

    @contextmanager
    def _skipping(self, names: list[str]) -> Iterator[None]:
        """Every other layer keeps its place, by which the decoder chooses its mask and positions."""
        skipped = {name: self.language.get_submodule(name) for name in names}
        try:
            for name in skipped:
                self.language.set_submodule(name, _Skip())
            yield
        finally:
            for name, module in skipped.items():
                self.language.set_submodule(name, module)


class _Skip(nn.Module):
    def forward(self, states: Tensor, *_: Any, **__: Any) -> Tensor:
        return states

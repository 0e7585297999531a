"""The gridded model: encode the tiles, project them, splice them among the words, decode, and score the choices."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from anyscreen.devices.errors import InputError
from anyscreen.policy.vlm.gridded.config import GriddedConfig
from anyscreen.policy.vlm.gridded.encoders import TileEncoder
from anyscreen.policy.vlm.gridded.grammar import Choice
from anyscreen.policy.vlm.gridded.parts import Parts, Projector
from anyscreen.policy.vlm.gridded.prompt import IMAGE, REGION, Prompt, Prompter
from anyscreen.policy.vlm.gridded.rwkv import is_rwkv
from anyscreen.policy.vlm.gridded.sampler import VisualSampler, read_at, within

_REGION_SIDE = 4  # a region is also read as a small image of at least this many patches a side
_KEY_WIDTH = 64
_RECURRENT_CONTEXT = 16_384  # RWKV has no limit of its own


class GriddedModel(nn.Module):
    banned: Tensor

    def __init__(self, config: GriddedConfig, parts: Parts) -> None:
        super().__init__()
        self.config, self.vocabulary = config, parts.vocabulary
        self.encoder, self.language, self.output = parts.encoder, parts.language, parts.output
        self.aligned = parts.connector is not None
        self.pool: int = parts.connector.scale_factor if self.aligned else config.pool
        features, width = self.encoder.width, self.output.in_features
        if isinstance(self.encoder, TileEncoder) and self.encoder.cell % (unit := self.pool * self.encoder.patch):
            raise InputError(
                f"A cell of {self.encoder.cell} pixels does not fit this encoder. Use a multiple of {unit}."
            )
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)  # an untrained preset is the same model each time
            self.projector: nn.Module = parts.connector or Projector(features, self.pool, width)
            self.sampler = VisualSampler(features, config.sampler_width or features, width)
            self.pointer = ElementScorer(width)
        shape, self.recurrent = self.language.config, is_rwkv(self.language)
        context = min(shape.max_position_embeddings, getattr(shape, "sliding_window", None) or 2**30)
        context = _RECURRENT_CONTEXT if self.recurrent else context
        tokens = (self.encoder.side // self.pool) ** 2
        self.prompter = Prompter(config, self.vocabulary, self.encoder.cell, tokens, context, self.recurrent)
        banned = torch.arange(self.output.out_features) >= len(self.vocabulary.tokenizer)
        banned[[token for token in self.vocabulary.controls.values() if token != self.vocabulary.end]] = True
        self.register_buffer("banned", banned, persistent=False)

    def embed(self, prompt: Prompt, features: Tensor | None, more: Sequence[int] = ()) -> Tensor:
        """The prompt and `more` tokens, with the images' (images, patches, features) spliced in -> (length, width)."""
        ids = torch.tensor([*prompt.ids, *more], device=self.banned.device)
        embedded: Tensor = self.language.get_input_embeddings()(ids.clamp(min=0)).clone()
        if features is not None:
            features = self.encoder.joined(features)
            embedded[ids == IMAGE] = self.projector(features).flatten(0, 1).to(embedded.dtype)
            if prompt.regions:
                embedded[ids == REGION] = self._regions(prompt, features).to(embedded.dtype)
        return embedded

    def _regions(self, prompt: Prompt, features: Tensor) -> Tensor:
        """A region's token is the sampler's, plus the projector's view of it, which needs no training to be read."""
        columns, rows, side = prompt.views.columns, prompt.views.rows, self.encoder.side
        tiles = features[: columns * rows].reshape(rows, columns, side, side, -1)
        feature_map = tiles.transpose(1, 2).reshape(rows * side, columns * side, -1)
        boxes = torch.tensor(prompt.regions, dtype=torch.float32, device=features.device)
        count = -(-_REGION_SIDE // self.pool) * self.pool
        steps = (torch.arange(count, device=features.device) + 0.5) / count
        patches = read_at(feature_map, within(boxes, torch.cartesian_prod(steps, steps).flip(1)))
        tokens: Tensor = self.sampler(feature_map, boxes) + self.projector(patches.contiguous()).mean(1)
        return tokens

    def elements(self, prompt: Prompt, embedded: Tensor, states: Tensor) -> Tensor:
        """What each listed element is chosen by: the state at its last token, and its region token -> (n, 2, width)."""
        return torch.stack([states[prompt.line_ends], embedded[prompt.line_starts].to(states.dtype)], 1)

    def scores(self, choices: Sequence[Choice], states: Tensor, elements: Sequence[Tensor]) -> list[Tensor]:
        """Return logits over each choice's options, given the state before it and the elements of its prompt."""
        free = [index for index, choice in enumerate(choices) if choice.options is None]
        words = iter(self.output(states[free]).float().masked_fill(self.banned, -torch.inf) if free else ())
        logits = []
        for choice, state, listed in zip(choices, states, elements, strict=True):
            if choice.options is None:
                logits.append(next(words))
            elif choice.points:
                logits.append(self.pointer(state, listed)[choice.options].float())
            else:
                logits.append(functional.linear(state, self.output.weight[choice.options]).float())
        return logits


class ElementScorer(nn.Module):
    """Points at an element by a score on its own tokens, which is learned far sooner than writing its number."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.own = nn.Linear(width, 1, bias=False)
        self.key = nn.Linear(2 * width, _KEY_WIDTH, bias=False)
        self.query = nn.Linear(width, _KEY_WIDTH, bias=False)
        self.elsewhere = nn.Linear(width, 2, bias=False)
        for layer in (self.own, self.query, self.elsewhere):
            nn.init.zeros_(layer.weight)

    def forward(self, state: Tensor, elements: Tensor) -> Tensor:
        """(width,) and (n, 2, width) -> (n + 2,): the elements, then `BOX` and `NOWHERE`."""
        state, elements = (functional.layer_norm(x, x.shape[-1:]) for x in (state, elements))
        matches = self.key(elements.flatten(1)) @ self.query(state) / _KEY_WIDTH**0.5
        return torch.cat([self.own(elements[:, 0])[:, 0] + matches, self.elsewhere(state)])

"""The trained networks. After changing one, run `exporting`; a new feature or output needs no export.

In `PointerNet`, the command's words and the earlier actions form one sequence, and the elements another. The two meet
twice, through a grid that has a cell for every element and word, seeded with how well the two match.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from anyscreen.policy.pointer.encoder import WIDTH
from anyscreen.policy.pointer.features.situation import Features
from anyscreen.policy.pointer.labels import SCROLLS
from anyscreen.policy.pointer.signature import Signature

SIZE, CELL, HEADS, REACH = 128, 40, 4, 12
NEVER = -1e4
_PAIR_SCALE = 2 / 255


@dataclass(frozen=True)
class Batch:
    """`Features`, padded and stacked, with a mask for each kind of item."""

    word_meanings: Tensor
    words: Tensor
    clauses: Tensor
    past_meanings: Tensor
    past: Tensor
    past_words: Tensor
    element_meanings: Tensor
    elements: Tensor
    pairs: Tensor
    named: Tensor
    is_word: Tensor
    is_past: Tensor
    is_element: Tensor

    @classmethod
    def of(cls, items: Sequence[Features]) -> "Batch":
        stacked = {field.name: _stack([getattr(item, field.name) for item in items]) for field in fields(Features)}
        masks = [
            _stack([np.ones(len(getattr(item, name)), bool) for item in items])
            for name in ("words", "past", "elements")
        ]
        return cls(**stacked, is_word=masks[0], is_past=masks[1], is_element=masks[2])


@dataclass(frozen=True)
class Reading:
    actions: Tensor  # [batch, Signature.on_screen + elements * Signature.on_element], for one softmax
    scrolls: Tensor  # [batch, SCROLLS]
    focus: Tensor  # [batch, words]: whether each word is in the clause now being carried out
    words: Tensor  # [batch, words, SIZE]
    cells: Tensor  # [batch, elements, words, CELL]
    word_bias: Tensor  # [batch, HEADS, words, words]


class Layer(nn.Module):
    """A pre-norm transformer layer that takes an attention bias."""

    def __init__(self) -> None:
        super().__init__()
        self.attend = nn.Sequential(nn.LayerNorm(SIZE), nn.Linear(SIZE, 3 * SIZE))
        self.merge = nn.Linear(SIZE, SIZE)
        self.feed = nn.Sequential(nn.LayerNorm(SIZE), nn.Linear(SIZE, 2 * SIZE), nn.ReLU(), nn.Linear(2 * SIZE, SIZE))

    def forward(self, items: Tensor, bias: Tensor) -> Tensor:
        query, key, value = self.attend(items).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        weights = (query @ key.mT * (SIZE // HEADS) ** -0.5 + bias).softmax(-1)
        items = items + self.merge((weights @ value).transpose(1, 2).flatten(2))
        output: Tensor = items + self.feed(items)
        return output


class WordElementGrid(nn.Module):
    """Fills the grid from the words and the elements, then lets each element read its row."""

    def __init__(self, cell_inputs: int) -> None:
        super().__init__()
        self.from_cell = nn.Linear(cell_inputs, CELL)
        self.from_word = nn.Sequential(nn.LayerNorm(SIZE), nn.Linear(SIZE, CELL))
        self.from_element = nn.Sequential(nn.LayerNorm(SIZE), nn.Linear(SIZE, CELL))
        self.focus = nn.Sequential(nn.LayerNorm(SIZE), nn.Linear(SIZE, 1))
        self.salience = nn.Linear(CELL, 1)
        self.to_element = nn.Linear(2 * CELL + SIZE, SIZE)

    def forward(self, cells: Tensor, words: Tensor, elements: Tensor, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        absent = ~batch.is_word[..., None]
        by_word = self.from_word(words).masked_fill(absent, NEVER)
        cells = (self.from_cell(cells) + by_word[:, None] + self.from_element(elements)[:, :, None]).relu()
        focus = self.focus(words).masked_fill(absent, NEVER)[..., 0]
        in_focus = (focus.sigmoid()[:, None, None] @ cells)[:, :, 0] / 4
        attention = (self.salience(cells)[..., 0] + functional.logsigmoid(focus)[:, None]).softmax(-1)
        attended = (attention[:, :, None] @ cells)[:, :, 0]
        read = torch.cat([in_focus, attended, attention @ functional.layer_norm(words, [SIZE])], -1)
        return cells, elements + self.to_element(read), focus


class PointerNet(nn.Module):
    def __init__(self, signature: Signature) -> None:
        super().__init__()
        self.signature, pairs = signature, len(signature.pairs)
        self.word_meaning, self.label_meaning = nn.Linear(WIDTH, SIZE, bias=False), nn.Linear(WIDTH, SIZE, bias=False)
        self.word_in, self.past_in = nn.Linear(len(signature.words), SIZE), nn.Linear(len(signature.past), SIZE)
        self.element_in = nn.Sequential(nn.Linear(len(signature.elements), SIZE), nn.ReLU(), nn.Linear(SIZE, SIZE))
        self.neighbours = nn.Linear(2 * SIZE, SIZE)
        self.start = nn.Parameter(torch.zeros(SIZE))
        self.distance_bias = nn.Parameter(
            -torch.arange(-REACH, REACH + 1).abs() * torch.tensor([[1], [0.3], [0.1], [0]])
        )
        self.clause_bias, self.usage_bias = (
            nn.Parameter(torch.ones(HEADS, 1, 1)),
            nn.Parameter(torch.full((HEADS, 1, 1), 2.0)),
        )
        self.word_layers = nn.ModuleList(Layer() for _ in range(3))
        self.element_layers = nn.ModuleList(Layer() for _ in range(3))
        self.first, self.second = WordElementGrid(pairs), WordElementGrid(CELL + pairs)
        self.to_word, self.to_summary = nn.Linear(CELL + SIZE, SIZE), nn.Linear(SIZE, SIZE)
        self.on_element = nn.Sequential(nn.LayerNorm(SIZE), nn.Linear(SIZE, 1 + len(signature.on_element)))
        self.on_screen = nn.Sequential(nn.LayerNorm(SIZE), nn.Linear(SIZE, len(signature.on_screen) + len(SCROLLS)))
        self.span_in, self.span_layer = nn.Linear(3 * CELL, SIZE), Layer()
        self.span_out = nn.Sequential(nn.LayerNorm(SIZE), nn.Linear(SIZE, 2))

    def forward(self, batch: Batch) -> Reading:
        count = batch.words.shape[1]
        words = self.word_in(batch.words) + self.word_meaning(self._blur(batch.word_meanings, 0.06))
        words = words + self.neighbours(_either_side(words * batch.is_word[..., None]))
        past = self.past_in(batch.past) + self.label_meaning(self._blur(batch.past_meanings, 0.1))
        elements = self.element_in(batch.elements) + self.label_meaning(self._blur(batch.element_meanings, 0.1))
        sequence = torch.cat([words, past, self.start.expand(len(words), 1, SIZE)], 1)
        bias = self._sequence_bias(batch)
        element_bias = functional.pad(~batch.is_element * NEVER, (0, 1))[:, None, None]

        for layer in self.word_layers[:2]:
            sequence = layer(sequence, bias)
        pairs = batch.pairs * _PAIR_SCALE
        cells, elements, early_focus = self.first(pairs, sequence[:, :count], elements, batch)
        elements = self.element_layers[0](elements, element_bias[..., :-1])

        # Each word reads the elements that it points at, so that the command knows what is already done.
        salience = self.first.salience(cells)[..., 0] + 3 * (batch.named * _PAIR_SCALE)
        pointing = (salience + element_bias[:, 0, 0, :-1, None]).softmax(1).mT
        column = (pointing[:, :, None] @ cells.transpose(1, 2))[:, :, 0]
        news = self.to_word(torch.cat([column, pointing @ functional.layer_norm(elements, [SIZE])], -1))
        sequence = self.word_layers[2](sequence + functional.pad(news, (0, 0, 0, sequence.shape[1] - count)), bias)
        words = sequence[:, :count]

        cells, elements, focus = self.second(torch.cat([cells, pairs.to(cells.dtype)], -1), words, elements, batch)
        weights = focus.sigmoid()[:, None]
        summary = sequence[:, -1:] + self.to_summary(weights @ words / (weights.sum(-1, keepdim=True) + 1))
        elements = torch.cat([elements, summary], 1)
        for layer in self.element_layers[1:]:
            elements = layer(elements, element_bias)

        scores = self.on_element(elements[:, :-1]).float()
        on_element = (scores[..., :1] + scores[..., 1:]).masked_fill(~batch.is_element[..., None], NEVER)
        on_screen = self.on_screen(elements[:, -1]).float()
        actions = torch.cat([on_screen[:, : -len(SCROLLS)], on_element.flatten(1)], 1)
        scrolls = on_screen[:, -len(SCROLLS) :]
        return Reading(actions, scrolls, (focus + early_focus).float(), words, cells, bias[:, :, :count, :count])

    def span(self, reading: Reading, batch: Batch, rows: Tensor, targets: Tensor) -> Tensor:
        """[rows, words, 2]: where the text to enter begins and ends, given each row's element (-1 for none)."""
        is_word = batch.is_word[rows, :, None]
        cells = reading.cells[rows, targets] * (targets >= 0)[:, None, None]
        words = reading.words[rows] + self.span_in(torch.cat([cells, _either_side(cells)], -1))
        ends: Tensor = self.span_out(self.span_layer(words, reading.word_bias[rows])).float()
        return ends.masked_fill(~is_word, NEVER)

    def extended(self, signature: Signature) -> "PointerNet":
        """Return a copy that also has the features and outputs of `signature`, with zero for their weights."""
        wider, known = PointerNet(self.signature.extended(signature)), self.state_dict()
        for name, weights in wider.state_dict().items():
            weights.zero_()[tuple(map(slice, known[name].shape))] = known[name]
        old, new = len(self.signature.on_screen), len(wider.signature.on_screen)
        for weights in wider.on_screen[1].state_dict().values():  # the scrolls stay last
            weights[old:] = weights[old:].roll(new - old, 0)
        return wider

    @torch.no_grad()
    def soften(self, temperature: float) -> None:
        """Divide every action's score, which changes the confidences and not the choices."""
        for weights in [*self.on_element[1].parameters(), *self.on_screen[1].parameters()]:
            weights.div_(temperature)

    def _blur(self, meanings: Tensor, dropped: float) -> Tensor:
        """In training, add noise and drop whole vectors, so that no one word is relied on."""
        if self.training:
            kept = torch.rand(*meanings.shape[:-1], 1) > dropped
            meanings = (meanings + 0.025 * torch.randn(1, *meanings.shape[1:])) * kept
        return meanings * 8

    def _sequence_bias(self, batch: Batch) -> Tensor:
        count, extra = batch.words.shape[1], batch.past.shape[1] + 1
        places = torch.arange(count)
        among_words = self.distance_bias[:, (places - places[:, None]).clamp(-REACH, REACH) + REACH]
        among_words = among_words + self.clause_bias * (batch.clauses[:, :, None] == batch.clauses[:, None])[:, None]
        usage = self.usage_bias * functional.pad(batch.past_words, (0, extra, count, 1))[:, None]
        present = functional.pad(torch.cat([batch.is_word, batch.is_past], 1), (0, 1), value=True)
        return functional.pad(among_words, (0, extra, 0, extra)) + usage + usage.mT + (~present * NEVER)[:, None, None]


class IconNet(nn.Module):
    """From a square of ink to a score for each word that icons are named with."""

    def __init__(self, words: int) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for before, after, stride in [(1, 24, 1), (24, 48, 2), (48, 96, 2), (96, 96, 1), (96, 128, 2)]:
            layers += [nn.Conv2d(before, after, 3, stride, 1, bias=False), nn.BatchNorm2d(after), nn.ReLU()]
        head = [nn.Flatten(), nn.Linear(128 * 16, 224), nn.ReLU(), nn.Dropout(0.1), nn.Linear(224, words)]
        self.layers = nn.Sequential(*layers, *head)

    def forward(self, ink: Tensor) -> Tensor:  # [icons, SIDE, SIDE] -> [icons, words]
        scores: Tensor = self.layers(ink[:, None].contiguous(memory_format=torch.channels_last))
        return scores


def _either_side(items: Tensor) -> Tensor:
    padded = functional.pad(items, (0, 0, 1, 1))
    return torch.cat([padded[:, :-2], padded[:, 2:]], -1)


def _stack(arrays: list[np.ndarray]) -> Tensor:
    stacked = np.zeros((len(arrays), *np.max([array.shape for array in arrays], 0)), arrays[0].dtype)
    for row, array in zip(stacked, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    tensor = torch.from_numpy(stacked)
    return tensor.float() if tensor.dtype in {torch.float16, torch.uint8} else tensor

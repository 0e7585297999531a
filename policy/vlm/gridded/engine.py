"""Constrained decoding of several replies at once, reusing whatever an earlier step already computed."""

import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

from anyscreen.policy.loading.errors import overflowed
from anyscreen.policy.vlm.gridded.features import FeatureCache
from anyscreen.policy.vlm.gridded.grammar import Choice, Reply
from anyscreen.policy.vlm.gridded.graphs import Grapher
from anyscreen.policy.vlm.gridded.model import GriddedModel
from anyscreen.policy.vlm.gridded.prompt import Prompt
from anyscreen.policy.vlm.gridded.rwkv import CarriedStates
from anyscreen.policy.vlm.gridded.slots import CacheSlots


@dataclass
class Generation:
    """A prompt and the form of its reply. Running it fills in the rest."""

    prompt: Prompt
    reply: Reply[Any]
    result: Any = None
    confidence: float = 1.0
    ranking: list[int] = field(default_factory=list)
    """The screen's indexes of the listed elements, likeliest target first."""

    def answer(self, answer: int | None) -> Choice | None:
        """Begin the reply, or make its open choice. Return the next one, if there is one."""
        try:
            return next(self.reply) if answer is None else self.reply.send(answer)
        except StopIteration as stop:
            self.result = stop.value
            return None


class Engine:
    def __init__(self, model: GriddedModel, grapher: Grapher | None = None) -> None:
        self.model, self.grapher = model, grapher
        self.features = FeatureCache(model.encoder)
        self.slots: CacheSlots | CarriedStates | None = CarriedStates(model.language) if model.recurrent else None
        self._lock = threading.Lock()

    def run(self, generations: Sequence[Generation]) -> None:
        begun = [(generation, choice) for generation in generations if (choice := generation.answer(None))]
        if begun:
            with self._lock, torch.no_grad():
                self._decode(begun)

    def _decode(self, begun: list[tuple[Generation, Choice]]) -> None:
        model = self.model
        prompts = [generation.prompt for generation, _ in begun]
        slots = self._slots_for(len(prompts), max(len(prompt.ids) for prompt in prompts) + model.prompter.reply_room)
        features = self.features.features([prompt.views for prompt in prompts])
        generations: dict[int, Generation] = {}
        choices, states, elements = dict[int, Choice](), dict[int, Tensor](), dict[int, Tensor]()
        for (generation, choice), images in zip(begun, features, strict=True):
            embedded = model.embed(generation.prompt, images, choice.feed)
            slot, read = slots.begin(embedded, list(generations), generation.prompt.rests)
            generations[slot], choices[slot], states[slot] = generation, choice, read[-1]
            elements[slot] = model.elements(generation.prompt, embedded, read)
        while choices:
            now = torch.stack([states[slot] for slot in choices])
            scores = model.scores(list(choices.values()), now, [elements[slot] for slot in choices])
            best = [logits.softmax(0).max(0) for logits in scores]
            picks = torch.stack([torch.stack([chance, index.float()]) for chance, index in best]).tolist()  # one wait
            if any(math.isnan(chance) for chance, _ in picks):
                if isinstance(self.slots, CacheSlots):
                    self.slots = None  # no mask hides a NaN from the prompts that follow
                raise overflowed()
            following = {}
            for (slot, choice), (chance, index) in zip(choices.items(), picks, strict=True):
                generation = generations[slot]
                generation.confidence *= chance if choice.counts else 1
                if after := generation.answer(int(index) if choice.options is None else choice.options[int(index)]):
                    following[slot] = after
                if not generation.ranking and (choice.points or not after):
                    generation.ranking = self._ranking(generation, states[slot], elements[slot])
            choices = following
            if feeds := {slot: choice.feed for slot, choice in choices.items() if choice.feed}:
                states |= slots.advance(feeds)

    def _ranking(self, generation: Generation, state: Tensor, elements: Tensor) -> list[int]:
        order = self.model.pointer(state, elements)[: len(elements)].argsort(descending=True, stable=True)
        return [generation.prompt.listed[place] for place in order.tolist()]

    def _slots_for(self, count: int, length: int) -> CacheSlots | CarriedStates:
        """Slots only grow, by powers of two, so that they are seldom rebuilt."""
        if isinstance(self.slots, CarriedStates):
            return self.slots
        if not self.slots or self.slots.count < count or self.slots.capacity <= length:
            if self.slots:
                count, length = max(count, self.slots.count), max(length, self.slots.capacity - 1)
                self.grapher = self.slots.grapher  # None, if it has failed
            self.slots = None  # free the old ones first
            self.slots = CacheSlots(
                self.model.language, 2 ** (count - 1).bit_length(), 2 ** length.bit_length(), self.grapher
            )
        return self.slots

"""The gridded model's loss."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Element
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.vlm.gridded.features import FeatureCache
from anyscreen.policy.vlm.gridded.grammar import Choice, ReplyWriter, rehearse
from anyscreen.policy.vlm.gridded.model import GriddedModel
from anyscreen.policy.vlm.gridded.prompt import Prompt
from anyscreen.policy.vlm.training.learner import Learner
from anyscreen.policy.vlm.training.settings import TrainingSettings
from anyscreen.policy.vlm.training.split_decoder import SplitDecoder

_SHORT = 512  # on a CPU, plain attention trains a quarter faster than fused, but its memory grows with the square

Lesson = tuple[Prompt, list[tuple[int, Choice]]]
"""A prompt with its reply appended, and each choice with the position from which it is made."""


class GriddedLearner(Learner):
    kind = "gridded"
    model: GriddedModel

    def __init__(self, model: GriddedModel) -> None:
        super().__init__(model, model.config)
        self.cache = FeatureCache(model.encoder)
        self.split: SplitDecoder | None = None
        self._needs_images = False
        self._attention = ""

    @property
    def language(self) -> Any:
        return self.model.language

    def plan(self, settings: TrainingSettings) -> tuple[list[nn.Module], list[nn.Module]]:
        model = self.model
        self._needs_images = settings.stage == "projector"
        if self._needs_images:
            return [model.projector], []
        if settings.top_layers:
            if not model.aligned and not self.origin:
                raise InputError("--top-layers would leave the new projector untrained. Run --stage projector first.")
            self.split = SplitDecoder(model.language, settings.top_layers)
            return ([model.pointer, *self.split.top], []) if settings.full else ([model.pointer], self.split.top)
        if settings.full:
            return [model.sampler, model.pointer, model.projector, model.language, model.output], []
        return [model.sampler, model.pointer, *[model.projector] * (not model.aligned)], [model.language]

    def warm(self, sample: Sample, folder: Path) -> None:
        if self._needs_images and not sample.screen.image:
            raise InputError("A sample has no screenshot, and --stage projector learns from those alone. Remove it.")
        self.cache.folder = folder
        prompt = self._lesson(sample)[0]
        if self.split:
            self.split.folder = folder
            self.split.below(prompt, partial(self._embed, prompt))
        else:
            self.cache.features([prompt.views])

    def forward(self, samples: Sequence[Sample]) -> tuple[Tensor, Tensor]:
        self.model.encoder.eval()
        lessons = [self._lesson(sample) for sample in samples]
        if self.training and self.model.banned.device.type == "cpu" and not self.model.recurrent:
            attention = "eager" if max(len(prompt.ids) for prompt, _ in lessons) <= _SHORT else "sdpa"
            if attention != self._attention:  # setting it walks every module
                self.language.set_attn_implementation(attention)
                self._attention = attention
        # Padding goes on the right, where a causal model never looks, so no mask is needed.
        if self.split:
            kept = [self.split.below(prompt, partial(self._embed, prompt)) for prompt, _ in lessons]
            embedded = [row for row, _ in kept]
            states = self.split.above(pad_sequence([row for _, row in kept], batch_first=True))
        else:
            embedded = [self._embed(prompt) for prompt, _ in lessons]
            padded = pad_sequence(embedded, batch_first=True)
            states = self.language(inputs_embeds=padded, use_cache=False).last_hidden_state
        judged = [self._judge(*row) for row in zip(lessons, embedded, states, strict=True)]
        return torch.stack([loss for loss, _ in judged]), torch.stack([right for _, right in judged])

    def _embed(self, prompt: Prompt) -> Tensor:
        return self.model.embed(prompt, self.cache.features([prompt.views])[0])

    def _judge(self, lesson: Lesson, embedded: Tensor, states: Tensor) -> tuple[Tensor, Tensor]:
        """Each decision counts once, and so does all free text together."""
        prompt, placed = lesson
        choices = [choice for _, choice in placed]
        elements = [self.model.elements(prompt, embedded, states)] * len(choices)
        scores = self.model.scores(choices, states[[position for position, _ in placed]], elements)
        words = sum(choice.options is None for choice in choices)
        losses, hits = [], []
        for choice, logits in zip(choices, scores, strict=True):
            assert choice.right is not None
            right = choice.right if choice.options is None else choice.options.index(choice.right)
            losses.append(-logits.log_softmax(0)[right] / (words if choice.options is None else 1))
            hits.append((logits.argmax() == right) | (not choice.counts))
        return torch.stack(losses).sum(), torch.stack(hits).all()

    def _lesson(self, sample: Sample) -> Lesson:
        prompter, screen = self.model.prompter, sample.screen
        placed: list[tuple[int, Choice]] = []

        def say(choices: list[Choice]) -> None:
            for choice in choices:
                prompt.ids += choice.feed
                placed.append((len(prompt.ids) - 1, choice))

        writer = ReplyWriter(self.model.vocabulary, self.model.config)
        if sample.action:
            targets = [part for _, part in sample.action if isinstance(part, Element) and part in screen.elements]
            include = [screen.elements.index(target) for target in targets]
            prompt = prompter.for_action(sample.situation, include=include)
            say(rehearse(writer.action(sample.situation, prompt.listed, sample.action, sample.reasoning))[0])
            return prompt, placed
        prompt = prompter.for_question(screen, sample.turns[0])
        for number, turn in enumerate(sample.turns):
            if number:
                prompt.ids += writer.pending + prompter.next_turn
                writer.pending = []
                prompter.add_question(prompt, screen, turn)
                prompter.checked(prompt)
            say(rehearse(writer.text(f" {turn.answer}"))[0])
        return prompt, placed

"""Fit each part of the head in turn. The encoder is frozen, and what it made of each screen is at hand."""

import logging
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from anyscreen.devices.screen import Box
from anyscreen.policy.pointer.encoder import shared_encoder
from anyscreen.policy.vlm.pointing.finder import spots_of
from anyscreen.policy.vlm.pointing.frames import frames_near
from anyscreen.policy.vlm.pointing.head import PointingHead, Weighing, folded, triples_of
from anyscreen.policy.vlm.pointing.patches import Patches
from anyscreen.policy.vlm.pointing.signs import candidates
from anyscreen.policy.vlm.pointing.training import targets
from anyscreen.policy.vlm.pointing.training.sights import Sight

logger = logging.getLogger(__name__)

Lesson = TypeVar("Lesson")
_MOST_PIECES = 320
_LABELS_A_SCREEN = 16


def icon_names(sights: Sequence[Sight]) -> list[str]:
    return sorted({name for sight in sights for icon in targets.icons(sight.screen) for name in targets.names_of(icon)})


def fit_spelling(head: PointingHead, sights: Sequence[Sight], epochs: int) -> None:
    """Every letter of every word is a lesson: it is in the patches under it, and in no others."""

    def loss(lesson: tuple[Patches, Tensor, Tensor, Tensor]) -> Tensor:
        patches, triples, right, judged = lesson
        some = torch.randperm(len(triples))[:_MOST_PIECES]
        logits = head.spelling(triples[some], head.spelling.keys(patches))
        weights = judged[some] + 15.0 * right[some]
        mean = functional.binary_cross_entropy_with_logits(logits, right[some].float(), weights)
        return mean * len(patches.features) / 16

    lessons = [(sight.patches, *_letters(sight)) for sight in sights if targets.words(sight.screen)]
    _fit(head.spelling, lessons, loss, epochs, 3e-3)


def fit_depiction(head: PointingHead, sights: Sequence[Sight], epochs: int) -> None:
    """A patch of an icon is to choose its names among all, and a patch of a word is to choose none."""
    names, depiction = icon_names(sights), head.depiction
    depiction.known.data = torch.from_numpy(shared_encoder().meanings(names))
    numbers = {name: number for number, name in enumerate(names, 1)}

    def lesson_of(sight: Sight) -> tuple[Patches, Tensor, Tensor]:
        patches = sight.patches
        right = torch.zeros(len(patches.features), len(names) + 1)
        right[_inked_within(patches, [word.box for word in targets.words(sight.screen)[::3]]), 0] = 1
        for icon in targets.icons(sight.screen):
            own = [numbers[name] for name in targets.names_of(icon)]
            right[_inked_within(patches, [icon.box]).nonzero(), torch.tensor(own)] = 1
        judged = right.any(1)
        return patches, judged, functional.normalize(right[judged], p=1).to_sparse()

    def loss(lesson: tuple[Patches, Tensor, Tensor]) -> Tensor:
        patches, judged, right = lesson
        meanings = functional.dropout(depiction.known, 0.1)  # so that a name near a known one serves too
        logits = functional.pad(depiction(meanings, depiction.keys(patches)[judged]).T, (1, 0))
        return -(logits.log_softmax(1)[tuple(right.indices())] * right.values()).sum() / 400

    _fit(depiction, [lesson for lesson in map(lesson_of, sights) if lesson[1].any()], loss, epochs, 2e-3)


def fit_choice(head: PointingHead, sights: Sequence[Sight], epochs: int) -> None:
    """Put the chance inside a right box. The screens should be new to spelling and depiction, as a user's will be."""
    dice = random.Random(0)
    elsewhere = [folded(e.label) for s in sights for e in (*targets.texts(s.screen), *targets.icons(s.screen))]
    asked: list[tuple[Tensor, Tensor]] = []
    for sight in sights if elsewhere else ():
        keys = head.keys(sight.patches)
        for sought in targets.drawn_targets(sight.screen, elsewhere, dice, _LABELS_A_SCREEN):
            found = candidates(head, keys, sought.name, icon=sought.icon)
            right = _within(sight.patches, sought.boxes)[tuple(found.places.T)]
            asked.append((found.signs, right))
    _fit_weighing(head.choice, asked, epochs)


def fit_labelling(head: PointingHead, sights: Sequence[Sight], epochs: int) -> None:
    """A field is to be reached from its label, and none from other words."""
    asked: list[tuple[Tensor, Tensor]] = []
    for sight in sights:
        if not (fields := targets.fields(sight.screen)[:12]):
            continue
        patches, keys = sight.patches, head.keys(sight.patches)
        labels = " ".join(folded(f"{field.label} {field.value}") for field in fields)
        others = [e.text for e in targets.texts(sight.screen) if folded(e.text).strip(":* ") not in labels]
        named = [(field.label, field.box) for field in fields]
        for name, box in (*named, *((name, None) for name in others[:: len(others) // 3 + 1])):
            for label in spots_of(head, keys, name)[:1]:
                frames, signs = frames_near(torch.tensor(label.box), patches.frames, patches.inked, patches.step)
                right = torch.tensor([bool(box and box.contains(Box(*frame).center)) for frame in frames.tolist()])
                if label.confidence > 0.4 and (right.any() or not box):
                    asked.append((signs, right))
    _fit_weighing(head.labelling, asked, epochs)


def _fit_weighing(part: Weighing, asked: list[tuple[Tensor, Tensor]], epochs: int) -> None:
    """Each lesson is the candidates' signs, and which of them are right."""
    logger.info("%d choices to learn", len(asked))
    random.Random(0).shuffle(asked)

    def batch(own: list[tuple[Tensor, Tensor]]) -> list[Tensor]:
        rights = [torch.cat([~right.any()[None], right]) for _, right in own]
        columns = [[signs for signs, _ in own], rights, [right | True for right in rights]]
        return [pad_sequence(column, batch_first=True) for column in columns]

    def loss(lesson: list[Tensor]) -> Tensor:
        signs, right, real = lesson
        logits: Tensor = part(signs).masked_fill(~real, -1e4).log_softmax(1)
        return -logits.masked_fill(~right, -1e4).logsumexp(1).mean()

    _fit(part, [batch(asked[at : at + 64]) for at in range(0, len(asked), 64)], loss, epochs, 1e-2)


def _fit(part: nn.Module, lessons: list[Lesson], loss: Callable[[Lesson], Tensor], epochs: int, rate: float) -> None:
    if not lessons:
        return
    torch.manual_seed(0)
    trained = [parameter for parameter in part.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(trained, rate, (0.9, 0.98), weight_decay=0.05, fused=True)
    steps = epochs * len(lessons)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) * 20 / steps, 1 - step / steps))
    part.train()
    for epoch in range(1, epochs + 1):
        total = 0.0
        for number in torch.randperm(len(lessons)).tolist():
            optimizer.zero_grad()
            (cost := loss(lessons[number])).backward()
            nn.utils.clip_grad_norm_(trained, 2)
            optimizer.step()
            schedule.step()
            total += cost.item()
        logger.info("%s, epoch %d of %d: loss %.3f", type(part).__name__, epoch, epochs, total / len(lessons))
    part.eval()


def _letters(sight: Sight) -> tuple[Tensor, Tensor, Tensor]:
    """The different triples, and for each the inked patches that hold it, and those that do or are clear of it."""
    patches = sight.patches
    boxes = defaultdict(list)
    for word in targets.words(sight.screen):
        if text := folded(word.label):
            x, y, width, height = word.box.x0, word.box.center.y, word.box.width / len(text), word.box.height / 4
            for at, triple in enumerate(triples_of(text).tolist()):
                boxes[tuple(triple)].append(Box(x + at * width, y - height, x + (at + 1) * width, y + height))
    right = torch.stack([_within(patches, own) for own in boxes.values()])
    beside = functional.pad(right, (1, 1, 1, 1)).unfold(1, 3, 1).unfold(2, 3, 1)[:, patches.inked].flatten(2).any(2)
    return torch.tensor(list(boxes)), right[:, patches.inked], right[:, patches.inked] | ~beside


def _within(patches: Patches, boxes: Sequence[Box]) -> Tensor:
    found = torch.zeros_like(patches.inked)
    for box in boxes:
        found |= patches.within(box)
    return found


def _inked_within(patches: Patches, boxes: Sequence[Box]) -> Tensor:
    return _within(patches, boxes)[patches.inked]

"""Two of the papers' claims, at our size: a head is taught a few pages, and asked for the labels on new ones."""

import random

import torch

from anyscreen.agent.learning.sights.drawing import generated
from anyscreen.devices.image import to_png
from anyscreen.policy.data_pipelines.drawing import red_boxes
from anyscreen.policy.vlm.pointing.finder import spots_of
from anyscreen.policy.vlm.pointing.head import SHIPPED, PointingHead, Spelling, folded
from anyscreen.policy.vlm.pointing.training import fitting, targets
from anyscreen.policy.vlm.pointing.training.sights import Sight

CLASSES = ("phone", "tablet", "desktop", "tv")
_WORDS_TAUGHT, _PAGES_ASKED, _LABELS_A_PAGE, _UPDATES = 1500, 3, 25, 500
_BOXED = 8  # as many as a red-box sample has


def claims_table(reader):
    """Rows of what was taught, each with the share of each class's labels that are found."""
    asked = {
        shape: [_sight(screen, reader) for screen in _pages(shape, range(1000, 1000 + _PAGES_ASKED))]
        for shape in CLASSES
    }
    pages = {shape: _enough_words(shape) for shape in CLASSES}
    taught = {shape: [_sight(screen, reader) for screen in own] for shape, own in pages.items()}
    taught["desktop, with red boxes"] = taught["desktop"] + [_sight(_boxed(page), reader) for page in pages["desktop"]]
    yield " | ".join(["taught", *CLASSES])
    for name, sights in taught.items():
        torch.manual_seed(0)
        head = PointingHead.read(SHIPPED)
        head.spelling = Spelling(head.card.width)
        fitting.fit_spelling(head, sights, _UPDATES // len(sights))
        yield " | ".join([f"{name} ({len(sights)} pages)", *(_found(head, asked[shape]) for shape in CLASSES)])


def _pages(shape, numbers):
    return (screen for _, screen in generated(f"{shape}-{number}" for number in numbers))


def _enough_words(shape):
    """A phone's page has fewer words than a desktop's, so each class gets as many words, and not as many pages."""
    found = []
    for screen in _pages(shape, range(100)):
        found.append(screen)
        if sum(len(targets.words(one)) for one in found) >= _WORDS_TAUGHT:
            break
    return found


def _sight(screen, reader):
    return Sight(screen, reader(screen.picture()))


def _boxed(screen):
    boxes = [element.box for element in random.Random(0).sample(targets.texts(screen), _BOXED)]
    return screen.model_copy(update={"image": to_png(red_boxes(screen.picture(), boxes))})


def _found(head, sights):
    hits = []
    for sight in sights:
        keys, texts = head.keys(sight.patches), targets.texts(sight.screen)
        for text in random.Random(0).sample(texts, min(_LABELS_A_PAGE, len(texts))):
            boxes = [other.box for other in texts if folded(other.text) == folded(text.text)]
            hits += [any(box.contains(spot.point) for box in boxes for spot in spots_of(head, keys, text.text)[:1])]
    return f"{sum(hits)} of {len(hits)}"

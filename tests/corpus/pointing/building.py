"""Fit a head to what was gathered."""

import torch

from anyscreen.policy.vlm.gridded.config import PRESETS
from anyscreen.policy.vlm.pointing.head import HeadCard, PointingHead
from anyscreen.policy.vlm.pointing.training import fitting
from anyscreen.policy.vlm.pointing.training.sights import read_sight

ENCODER, LAYERS = PRESETS["smol"].encoder, 6
_HELD_BACK = 4  # one in so many generated pages is kept from the parts that match, for those that weigh a match


def fitted(generated, recorded, redrawn, epochs):
    generated, recorded, redrawn = (
        [sight for sight in map(read_sight, files) if sight.patches.inked.any()]
        for files in (generated, recorded, redrawn)
    )
    matched = [sight for number, sight in enumerate(generated) if number % _HELD_BACK] + redrawn
    weighed = generated[::_HELD_BACK] + recorded
    width = generated[0].patches.features.shape[1]
    torch.manual_seed(0)
    card = HeadCard(encoder=ENCODER, layers=LAYERS, width=width, icon_names=len(fitting.icon_names(matched)))
    head = PointingHead(card).eval()
    fitting.fit_spelling(head, matched, epochs * 3 // 2)
    fitting.fit_depiction(head, matched, epochs // 2)
    fitting.fit_choice(head, weighed, 2 * epochs)
    fitting.fit_labelling(head, generated[::2] + recorded, 4 * epochs)
    return head

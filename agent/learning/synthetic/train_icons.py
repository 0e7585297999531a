"""Train the icon reader on icon packs, drawn by the browser."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from anyscreen.agent.learning.synthetic.icons import HELD_OUT_PACK, Icon, load_icons
from anyscreen.agent.learning.synthetic.sheets import drawn
from anyscreen.policy.pointer.checkpoint import write_weights
from anyscreen.policy.pointer.network import IconNet
from anyscreen.policy.pointer.training.fitting import mixed_precision
from anyscreen.policy.pointer.vision.icons import SIDE, ink_of

_CELL = 48
_MIN_PACKS = 5  # a word is learned if this many packs name an icon with it
_BATCH = 128


def train_icons(out: Path, *, seed: int, steps: int = 4000, report: Callable[[str], None]) -> None:
    torch.manual_seed(seed)
    everything = load_icons()
    packs_with_word = Counter(word for _, word in {(i.pack, word) for i in everything for word in i.words})
    packs_with_name = Counter(name for _, name in {(i.pack, i.words) for i in everything})
    words = sorted(word for word, packs in packs_with_word.items() if packs >= _MIN_PACKS)
    place = {word: index for index, word in enumerate(words)}
    icons = [icon for icon in everything if icon.words[0] in place]
    inks = _draw(icons)
    labels = torch.zeros(len(icons), len(words))
    for row, icon in enumerate(icons):
        for word, share in zip(icon.words, (1.0, 0.7), strict=False):
            if word in place:
                labels[row, place[word]] = share
    labels /= labels.sum(1, keepdim=True)
    held_out = torch.tensor([icon.pack == HELD_OUT_PACK for icon in icons])
    # What many packs draw is what many apps use. Material's names are its own, but Android is full of its icons.
    popularity = [max(packs_with_name[i.words], 3 * ("material" in i.pack)) ** 1.3 / len(i.words) for i in icons]
    weights = torch.tensor(popularity) * ~held_out

    net = fitted_icon_net(inks, labels, weights, steps, report)
    write_weights(out, net, words=json.dumps(words))

    common = held_out & torch.tensor([packs_with_name[icon.words] >= _MIN_PACKS for icon in icons])
    with torch.inference_mode():
        named = (labels[common].gather(1, net(inks[common]).topk(4).indices) > 0).any(1).float().mean()
    report(f"icons: {named:.1%} of {int(common.sum())} common icons of an unseen pack have a right word in the top 4")


def fitted_icon_net(
    inks: torch.Tensor, labels: torch.Tensor, weights: torch.Tensor, steps: int, report: Callable[[str], None]
) -> IconNet:
    """`weights` say how often each picture is drawn for training."""
    net = IconNet(labels.shape[1])
    optimizer = torch.optim.AdamW(net.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=steps)
    for step in range(1, steps + 1):
        rows = torch.multinomial(weights, _BATCH, replacement=True)
        batch = _disturb(inks[rows])
        with mixed_precision():
            loss = functional.cross_entropy(net(batch).float(), labels[rows], label_smoothing=0.03)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        if step % 500 == 0:
            report(f"step {step} of {steps}, loss {loss.item():.2f}")
    return net.eval()


def _draw(icons: list[Icon]) -> torch.Tensor:
    inks = map(ink_of, drawn([icon.svg for icon in icons], _CELL, "svg{width:32px;height:32px}"))
    return torch.from_numpy(np.stack([np.zeros((SIDE, SIDE), np.float32) if ink is None else ink for ink in inks]))


def _disturb(inks: torch.Tensor) -> torch.Tensor:
    """Shift, stretch, blur, thicken and thin icons, as other sizes and other artists would."""
    count = len(inks)
    warp = torch.eye(2, 3) + 0.05 * torch.randn(count, 2, 3)
    grid = functional.affine_grid(warp, [count, 1, SIDE, SIDE], align_corners=False)
    moved = functional.grid_sample(inks[:, None], grid, align_corners=False)
    small = functional.interpolate(moved, size=int(torch.randint(14, SIDE + 1, ())), mode="bilinear", antialias=True)
    blurred = functional.interpolate(small, size=SIDE, mode="bilinear")[:, 0].clamp(0, 1)
    weighted = blurred ** torch.exp(0.5 * torch.randn(count, 1, 1))
    return weighted / weighted.amax((1, 2), keepdim=True).clamp(min=0.1)

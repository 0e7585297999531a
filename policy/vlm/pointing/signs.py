"""Match a name against a screen's keys: the few patches that might be it, each with the signs that speak for it."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from anyscreen.policy.pointer.encoder import shared_encoder
from anyscreen.policy.vlm.pointing.head import PointingHead, ScreenKeys, folded, is_spelt, triples_of
from anyscreen.policy.vlm.pointing.patches import Patches

_MOST_LETTERS = 48
_LETTER_WIDTHS = 0.28 * 1.19 ** torch.arange(13)  # in patches
_SHORTLISTS = 24, 12, 12  # by letters in order, by letters nearby, and by what the patch depicts
_MOST_GLYPHS = 24


@dataclass(frozen=True)
class Candidates:
    places: Tensor
    """(n, 2): rows and columns."""
    signs: Tensor
    """(n, SIGNS)"""
    spans: Tensor
    """How many patches wide the name would be, written there. 0 where it is not written."""
    glyphs: Tensor
    """The number of the glyph that each lies in, or -1."""


@torch.no_grad()
def candidates(head: PointingHead, keys: ScreenKeys, name: str, *, icon: bool = False) -> Candidates:
    """The name must not be blank, and the screen must have ink. `icon` says that it was called one."""
    patches, text = keys.patches, folded(name)[:_MOST_LETTERS].strip()
    triples = triples_of(text)
    letters = triples[:, 1] != 0
    offsets = (torch.arange(len(text)) - (len(text) - 1) / 2)[letters]
    matches = patches.spread(head.spelling(triples[letters], keys.letters).sigmoid() * is_spelt(text))
    near = _widened(matches, 1)
    in_order, widths = _in_order(near, offsets)
    nine = _widened(near, 3)
    wide = _widened(nine, 9)
    wrapped = torch.maximum(_widened(wide.mT, 1), _widened(wide.mT, 2)).mT.mean(0)
    meaning = torch.from_numpy(shared_encoder().meanings([text]))
    shown = (head.depiction(meaning, keys.icons)[0] - keys.icon_totals).clamp(-12, 2) / 6 + 2
    ink, explained, depicted = patches.inked.float(), matches.amax(0), patches.spread(shown)
    depicted_around = _mean(depicted, 3, 3) / _mean(ink, 3, 3).clamp(min=0.3)

    rankings = in_order + explained / 20, wrapped + explained / 5, depicted + depicted_around
    best = [
        ranking[patches.inked].topk(min(count, len(shown))).indices
        for ranking, count in zip(rankings, _SHORTLISTS, strict=True)
    ]
    glyph_signs = patches.glyphs.signs(text)
    glyphs, middles = _likeliest_glyphs(patches, glyph_signs[:, 0])
    places = torch.cat([patches.inked.nonzero()[torch.cat(best)], middles]).unique(dim=0)
    rows, columns = places.T

    def along(grids: Tensor, steps: Tensor) -> Tensor:
        """Read each candidate's row at its (n, k) steps; `grids` is one grid, or one for each step."""
        at = columns[:, None] + steps.round().long()
        inside, at = (at >= 0) & (at < ink.shape[1]), at.clamp(0, ink.shape[1] - 1)
        read: Tensor = inside * grids.expand(at.shape[1], -1, -1)[torch.arange(at.shape[1]), rows[:, None], at]
        return read

    width = widths[rows, columns]
    each, span = along(near, width[:, None] * offsets), width * len(text)
    other_ink = ink * (1 - explained)
    beyond = along(other_ink, (span[:, None] / 2 + torch.tensor([0.7, 1.7] * 2)) * torch.tensor([1, 1, -1, -1]))
    is_icon = patches.spread(1 - (-keys.icon_totals).exp())
    grids = [
        *(in_order, explained, nine.mean(0), wide.mean(0), wrapped),
        *(_mean(grid, 1, across) for grid in (explained, other_ink) for across in (5, 15)),
        *(_mean(other_ink, 3, 9), depicted, depicted_around, is_icon, _mean(is_icon, 3, 3)),
    ]
    signs = [
        *(grid[rows, columns] for grid in grids),
        *(each.amin(1), each.quantile(0.25, 1), (each + 0.01).log().mean(1) / 3, each[:, 0], each[:, -1]),
        *(width.log(), *beyond.T),
        *(torch.full_like(width, value) for value in (1 / len(text), min(len(text) / 20, 1), icon)),
    ]
    of_glyphs = functional.pad(glyph_signs, (0, 0, 0, 1))[own := glyphs[rows, columns]]
    return Candidates(
        places, torch.cat([torch.stack(signs, 1), of_glyphs], 1), span * (in_order[rows, columns] > 0.4), own
    )


def _likeliest_glyphs(patches: Patches, fits: Tensor) -> tuple[Tensor, Tensor]:
    """The number of the best fitting glyph over each patch or -1, and the row and column in the middle of each."""
    numbers, middles = torch.full(patches.inked.shape, -1), []
    for number in fits.argsort()[-_MOST_GLYPHS:].tolist():
        box = patches.glyphs.boxes[number]
        numbers[patches.within(box)] = number
        middles.append([int(box.center.y / patches.step[1]), int(box.center.x / patches.step[0])])
    return numbers, torch.tensor(middles, dtype=torch.long).view(-1, 2)


def _in_order(matches: Tensor, offsets: Tensor) -> tuple[Tensor, Tensor]:
    """For each patch: how well the letters fit in a line centred on it, and the width of a letter that fits best."""
    count, _, columns = matches.shape
    shifts = (_LETTER_WIDTHS[:, None] * offsets).round().long()
    most = int(shifts.abs().max())
    shifted = functional.pad(matches, (most, most)).unfold(2, columns, 1).transpose(1, 2)
    best = torch.stack([shifted[torch.arange(count), shift + most].mean(0) for shift in shifts], -1).max(-1)
    return best.values, _LETTER_WIDTHS[best.indices]


def _widened(grids: Tensor, step: int) -> Tensor:
    """The greatest of each value and those `step` to either side of it."""
    padded = functional.pad(grids, (step, step))
    return torch.maximum(grids, torch.maximum(padded[..., : -2 * step], padded[..., 2 * step :]))


def _mean(grid: Tensor, down: int, across: int) -> Tensor:
    padded = functional.pad(grid, (across // 2, across // 2, down // 2, down // 2))
    return padded.unfold(1, across, 1).mean(2).unfold(0, down, 1).mean(2)

"""The trained parts: what each patch answers to, and how the signs of a match are weighed."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from anyscreen.devices.screen import Frozen
from anyscreen.policy.loading.card import damaged
from anyscreen.policy.loading.overlay import lay_over, parsed_note, read_tensors, write_tensors
from anyscreen.policy.pointer.encoder import WIDTH as MEANING_WIDTH
from anyscreen.policy.vlm.pointing.frames import FRAME_SIGNS
from anyscreen.policy.vlm.pointing.glyphs import GLYPH_SIGNS
from anyscreen.policy.vlm.pointing.patches import Patches

FORMAT = 1
HEAD_FILE = "pointing.safetensors"
SHIPPED = Path(__file__).parent / "weights" / HEAD_FILE
SIGNS = 27 + GLYPH_SIGNS
_ALPHABET = " abcdefghijklmnopqrstuvwxyz0123456789.,:@/-_&()$%*+'?!#"
_LETTERS = len(_ALPHABET) + 1  # the last stands for any other
_KEY, _HIDDEN, _NEIGHBOUR = 128, 256, 48


class HeadCard(Frozen):
    format: int = FORMAT
    encoder: str
    layers: int
    width: int
    icon_names: int


@dataclass(frozen=True)
class ScreenKeys:
    """All that the head makes of a screen before it is told what to look for."""

    patches: Patches
    letters: Tensor
    icons: Tensor
    """Both (inked patches, key)."""
    icon_totals: Tensor
    """For each inked patch, the log of the summed odds of all known icons and of none."""


class PatchKeys(nn.Module):
    """A key for each inked patch, from it and its eight neighbours."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.own, self.narrow = nn.Linear(width, _HIDDEN), nn.Linear(width, _NEIGHBOUR)
        self.around = nn.Linear(9 * _NEIGHBOUR, _HIDDEN, bias=False)
        self.out = nn.Sequential(nn.GELU(), nn.Dropout(0.1), nn.Linear(_HIDDEN, _KEY))

    def forward(self, patches: Patches) -> Tensor:
        features = patches.features.float()
        if self.training:
            features = features + 0.4 * (torch.rand_like(features) - 0.5)
        narrow = functional.pad(self.narrow(features), (0, 0, 1, 0))  # row 0 stands for a blank patch
        numbers = functional.pad(patches.spread(torch.arange(1, len(features) + 1)), (1, 1, 1, 1))
        neighbours = numbers.unfold(0, 3, 1).unfold(1, 3, 1)[patches.inked].flatten(1)
        keys: Tensor = self.out(self.own(features) + self.around(functional.embedding(neighbours, narrow).flatten(1)))
        return keys


class Spelling(nn.Module):
    """Scores a letter, between the two beside it, against a patch."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.keys = PatchKeys(width)
        self.pieces = nn.EmbeddingBag(3 * _LETTERS + 2 * _LETTERS**2, _KEY, mode="sum")
        nn.init.normal_(self.pieces.weight, std=0.02)
        with torch.no_grad():
            self.pieces.weight[3 * _LETTERS :] = 0  # a pair that training never met adds nothing

    def forward(self, triples: Tensor, keys: Tensor) -> Tensor:
        """(n, 3) from `triples_of` -> logits of (n, inked patches)"""
        before, own, after = triples.T
        pairs = [3 * _LETTERS + before * _LETTERS + own, (3 + _LETTERS + own) * _LETTERS + after]
        pieces: Tensor = self.pieces(torch.stack([before, _LETTERS + own, 2 * _LETTERS + after, *pairs], 1))
        return pieces @ keys.T - 4


class Depiction(nn.Module):
    """Scores the meaning of a name against the icon in a patch. That it shows none has the logit 0."""

    def __init__(self, width: int, names: int) -> None:
        super().__init__()
        self.keys = PatchKeys(width)
        self.name = nn.Linear(MEANING_WIDTH, _KEY)
        self.known = nn.Parameter(torch.zeros(names, MEANING_WIDTH), requires_grad=False)

    def forward(self, meanings: Tensor, keys: Tensor) -> Tensor:
        """-> (meanings, patches)"""
        logits: Tensor = self.name(4 * meanings) @ keys.T
        return logits - 5

    def totals(self, keys: Tensor) -> Tensor:
        return functional.softplus(self(self.known, keys).logsumexp(0))


class Weighing(nn.Module):
    """Chooses among candidates by their signs. That none is right has the logit 0."""

    def __init__(self, signs: int) -> None:
        super().__init__()
        self.score = nn.Sequential(nn.Linear(signs, 64), nn.GELU(), nn.Linear(64, 64), nn.GELU(), nn.Linear(64, 1))

    def forward(self, signs: Tensor) -> Tensor:
        """(..., n, signs) -> logits of (..., 1 + n), with that of none first"""
        return functional.pad(self.score(signs)[..., 0], (1, 0))

    def chances(self, signs: Tensor) -> Tensor:
        logits: Tensor = self(signs)
        return logits.softmax(0)[1:]


class PointingHead(nn.Module):
    def __init__(self, card: HeadCard) -> None:
        super().__init__()
        self.card = card
        self.spelling, self.depiction = Spelling(card.width), Depiction(card.width, card.icon_names)
        self.choice, self.labelling = Weighing(SIGNS), Weighing(FRAME_SIGNS)
        """Which patch a name stands for, and which frame a label does."""

    @torch.no_grad()
    def keys(self, patches: Patches) -> ScreenKeys:
        icons = self.depiction.keys(patches)
        return ScreenKeys(patches, self.spelling.keys(patches), icons, self.depiction.totals(icons))

    def write(self, file: Path) -> None:
        weights = {name: weight.half() for name, weight in self.named_parameters()}
        write_tensors(file, weights, {"card": self.card.model_dump_json()})

    @classmethod
    def read(cls, file: Path) -> Self:
        weights, notes = read_tensors(file)
        card = parsed_note(notes.get("card", ""), HeadCard, FORMAT, file)
        shapes = {name: tuple(weight.shape) for name, weight in weights.items()}
        sizes = {"depiction.known": (card.icon_names, MEANING_WIDTH), "spelling.keys.own.weight": (_HIDDEN, card.width)}
        if card.layers < 1 or not sizes.items() <= shapes.items():
            raise damaged(file, "its weights do not fit its card")
        head = cls(card)
        if weights.keys() != dict(head.named_parameters()).keys():
            raise damaged(file, "some weights are missing")
        lay_over(head, weights, file)
        return head.float().eval()


def folded(text: str) -> str:
    """In lower case, without accents, and with single spaces."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'")).casefold()
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


def triples_of(text: str) -> Tensor:
    """Each letter of a folded text between its neighbours -> (letters, 3). A space is 0."""
    return torch.tensor([_ALPHABET.find(letter) % _LETTERS for letter in f" {text} "]).unfold(0, 3, 1)


def is_spelt(text: str) -> bool:
    """Whether most of a folded text is in the alphabet that the head can tell apart."""
    return 2 * sum(letter in _ALPHABET[1:] for letter in text) > len(text.replace(" ", ""))

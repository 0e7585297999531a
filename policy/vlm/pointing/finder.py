"""Find what a description names in a screenshot."""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import torch
from PIL.Image import Image

from anyscreen.devices.screen import Box, Point
from anyscreen.policy.loading.card import damaged
from anyscreen.policy.vlm.pointing.descriptions import TargetPhrase, readings
from anyscreen.policy.vlm.pointing.frames import frames_near
from anyscreen.policy.vlm.pointing.head import SHIPPED, PointingHead, ScreenKeys, folded
from anyscreen.policy.vlm.pointing.patches import PatchReader
from anyscreen.policy.vlm.pointing.signs import candidates

_PRESENT = 0.5
_DOUBTFUL = 0.15, 0.8
_SMALL, _CROP = 14, 22  # in patches: the widest target that gets a second look, and the side of its crop
_CLEARLY_BETTER = 1.25


@dataclass(frozen=True)
class Sighting:
    point: Point
    box: Box
    """Roughly what its words or its icon cover."""
    confidence: float


class Finder:
    def __init__(self, reader: PatchReader, head: PointingHead) -> None:
        self.reader, self.head = reader, head
        self._last: tuple[object, ScreenKeys] | None = None
        self._lock = threading.Lock()

    def find(self, picture: Image, description: str, *, field: bool = False) -> Sighting | None:
        """None if it is not on this screen. With `field`, find the field that the words label."""
        return self.find_among(self.keys(picture), description, field=field, picture=picture)

    def keys(self, picture: Image) -> ScreenKeys:
        name = picture.size, picture.mode, hashlib.sha256(picture.tobytes()).digest()
        with self._lock:
            if not self._last or self._last[0] != name:
                self._last = name, self.head.keys(self.reader(picture))
            return self._last[1]

    @torch.no_grad()
    def find_among(
        self, keys: ScreenKeys, description: str, *, field: bool = False, picture: Image | None = None
    ) -> Sighting | None:
        """With the picture, a small target that is in doubt gets a second look."""
        best = None
        for reading in readings(description) if keys.patches.inked.any() else ():
            spot = self._placed(keys, replace(reading, field=field or reading.field), picture)
            if spot and (not best or spot.confidence * _CLEARLY_BETTER > best.confidence):
                best = spot
        return best

    def _placed(self, keys: ScreenKeys, wanted: TargetPhrase, picture: Image | None = None) -> Sighting | None:
        if not folded(wanted.name):
            return None
        spots = spots_of(self.head, keys, wanted.name, icon=wanted.icon)
        if picture and spots and not (wanted.rank or wanted.way or wanted.field):
            spots[0] = self._seen_closer(picture, keys.patches.step, wanted, spots)
        spots = self._fields(keys, spots) if wanted.field else spots
        if (present := sum(spot.confidence for spot in spots)) < _PRESENT:
            return None
        if not (wanted.rank or wanted.way):
            return spots[0]
        alike = _alike(spots)
        if wanted.rank:
            ordered = _in_reading_order(alike)
            chosen = ordered[wanted.rank - (wanted.rank > 0)] if wanted.rank <= len(ordered) else None
        elif not wanted.anchor:
            chosen = max(alike, key=lambda spot: _towards(wanted.way, spot.point, keys.patches.size))
        elif anchor := self._placed(keys, wanted.anchor):
            chosen, present = _beside(alike, anchor, wanted.way), present * anchor.confidence
        else:
            return None
        return chosen and replace(chosen, confidence=present)

    def _seen_closer(
        self, picture: Image, step: tuple[float, float], wanted: TargetPhrase, spots: list[Sighting]
    ) -> Sighting:
        """The first spot, with the mean of its confidence and that of an enlarged crop."""
        spot, present = spots[0], sum(spot.confidence for spot in spots)
        if not _DOUBTFUL[0] < present < _DOUBTFUL[1] or spot.box.width > _SMALL * step[0]:
            return spot
        width, height = (min(round(_CROP * side), most) for side, most in zip(step, picture.size, strict=True))
        x = min(max(round(spot.point.x - width / 2), 0), picture.width - width)
        y = min(max(round(spot.point.y - height / 2), 0), picture.height - height)
        with self._lock:
            keys = self.head.keys(self.reader(picture.crop((x, y, x + width, y + height)), lambda *_: (1, 1)))
        closer = spots_of(self.head, keys, wanted.name, icon=wanted.icon) if keys.patches.inked.any() else []
        again = sum(one.confidence for one in closer if spot.box.contains(Point(x + one.point.x, y + one.point.y)))
        return replace(spot, confidence=(spot.confidence + min(again, 1 - present + spot.confidence)) / 2)

    def _fields(self, keys: ScreenKeys, labels: list[Sighting]) -> list[Sighting]:
        """Words that label no field, such as a heading that repeats the label, take no chance from those that do."""
        patches, fields = keys.patches, []
        for label in _alike(labels):
            boxes, signs = frames_near(torch.tensor(label.box), patches.frames, patches.inked, patches.step)
            chances = self.head.labelling.chances(signs)
            box = Box(*boxes[chances.argmax()].tolist())
            agreeing = torch.tensor([box.contains(Box(*other).center) for other in boxes.tolist()])
            fields.append((box, float(chances[agreeing].sum()), label.confidence))
        most = sum(label.confidence for label in labels) * max((fits for _, fits, _ in fields), default=0)
        scale = min(most / max(sum(fits * sure for _, fits, sure in fields), 1e-9), 10)
        found = [Sighting(box.center, box, scale * fits * sure) for box, fits, sure in fields]
        return sorted(found, key=lambda spot: -spot.confidence)


@torch.no_grad()
def spots_of(head: PointingHead, keys: ScreenKeys, name: str, *, icon: bool = False) -> list[Sighting]:
    """Each separate place that may bear a name, the likeliest first."""
    found, patches = candidates(head, keys, name, icon=icon), keys.patches
    chances, centres = head.choice.chances(found.signs), patches.centres[tuple(found.places.T)]
    spots = []
    while chances.max() > 1e-3:
        top = int(chances.argmax())
        half = torch.tensor([max(float(found.spans[top]) / 2, 1), 1])
        own = chances * ((found.places - found.places[top]).abs().flip(1) <= half + 0.01).all(1)
        centre, half = own @ centres / own.sum(), half * torch.tensor(patches.step)
        corners = torch.cat([(centre - half).clamp(min=0), (centre + half).minimum(torch.tensor(patches.size))])
        spots.append(Sighting(Point(*centre.tolist()), Box(*corners.tolist()), float(own.sum())))
        chances = chances - own
    return sorted(spots, key=lambda spot: -spot.confidence)


def load_reader(encoder: str, layers: int) -> PatchReader:
    from transformers import AutoModelForImageTextToText

    from anyscreen.policy.loading.hardware import best_device
    from anyscreen.policy.loading.pretrained import load_pretrained

    whole = load_pretrained(AutoModelForImageTextToText, encoder, dtype="auto")
    return PatchReader(whole.model.vision_model, layers).to(best_device(), torch.float32).eval()


def load_finder(file: Path) -> Finder:
    head = PointingHead.read(file)
    reader = load_reader(head.card.encoder, head.card.layers)
    if reader.width != head.card.width:
        raise damaged(file, f"it does not fit {head.card.encoder}")
    return Finder(reader, head)


@cache
def shipped_finder() -> Finder:
    return load_finder(SHIPPED)


def _alike(spots: list[Sighting]) -> list[Sighting]:
    """Those that are as good as the first, give or take."""
    return [spot for spot in spots if spot.confidence > spots[0].confidence / 12]


def _in_reading_order(spots: list[Sighting]) -> list[Sighting]:
    lines: list[list[Sighting]] = []
    for spot in sorted(spots, key=lambda spot: spot.point.y):
        if not lines or spot.point.y > lines[-1][0].box.y1:
            lines.append([])
        lines[-1].append(spot)
    return [spot for line in lines for spot in sorted(line, key=lambda spot: spot.point.x)]


def _towards(side: str, point: Point, size: tuple[int, int]) -> float:
    across, down = ("right" in side) - ("left" in side), ("bottom" in side) - ("top" in side)
    return across * point.x / size[0] + down * point.y / size[1]


def _beside(spots: list[Sighting], anchor: Sighting, way: str) -> Sighting | None:
    """The nearest that lies that way. One from another row will not do for a row's own."""
    (x, y), line = anchor.point, anchor.box.height
    fits: dict[str, Callable[[float, float], bool]] = {
        "row": lambda _, down: abs(down) < line,
        "left": lambda across, down: across < 0 and abs(down) < line,
        "right": lambda across, down: across > 0 and abs(down) < line,
        "above": lambda _, down: down < -line / 2,
        "below": lambda _, down: down > line / 2,
    }
    weight = 1 if way in {"above", "below"} else 30
    fitting = [spot for spot in spots if fits[way](spot.point.x - x, spot.point.y - y)]
    return min(fitting, key=lambda spot: abs(spot.point.x - x) + weight * abs(spot.point.y - y), default=None)

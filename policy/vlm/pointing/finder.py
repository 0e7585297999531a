"""Find what a description names in a screenshot."""

import hashlib
import threading
from dataclasses import replace
from functools import cache
from pathlib import Path

import torch
from PIL.Image import Image

from anyscreen.devices.screen import Box, Point
from anyscreen.policy.loading.card import damaged
from anyscreen.policy.vlm.pointing import places
from anyscreen.policy.vlm.pointing.descriptions import TargetPhrase, readings
from anyscreen.policy.vlm.pointing.frames import frames_near
from anyscreen.policy.vlm.pointing.head import SHIPPED, PointingHead, ScreenKeys, folded
from anyscreen.policy.vlm.pointing.patches import PatchReader
from anyscreen.policy.vlm.pointing.places import Sighting
from anyscreen.policy.vlm.pointing.signs import candidates

_PRESENT = 0.5
_PLAUSIBLE = 0.3  # a place's chance, against that of the name being nowhere
_DOUBTFUL = 0.15, 0.8
_SMALL, _CROP = 14, 22  # in patches: the widest target that gets a second look, and the side of its crop
_CLEARLY_BETTER = 1.25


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
        every = places.with_copies(spots, keys.patches.picture) if not wanted.field else places.alike(spots)
        if wanted.rank:
            chosen = places.by_rank(every, wanted.rank, in_rows=wanted.way == "row")
        elif not wanted.anchor:
            chosen = places.towards(every, wanted.way, keys.patches.size)
        elif anchor := self._placed(keys, wanted.anchor):
            plausible = [spot for spot in spots if spot.confidence > _PLAUSIBLE * (1 - present)]
            chosen = places.beside(every, anchor, wanted.way) or places.beside(plausible, anchor, wanted.way)
            present *= anchor.confidence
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
        for label in places.alike(labels):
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
    while chances.max() > 1e-5:
        top = int(chances.argmax())
        half = torch.tensor([max(float(found.spans[top]) / 2, 1), 1])
        own = chances * ((found.places - found.places[top]).abs().flip(1) <= half + 0.01).all(1)
        if (glyph := int(found.glyphs[top])) >= 0 and not found.spans[top]:
            box, own = patches.glyphs.boxes[glyph], own * ((found.glyphs == glyph) | (found.glyphs < 0))
            spots.append(Sighting(box.center, box, float(own.sum())))
        else:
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

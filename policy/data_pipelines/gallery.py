"""One HTML file of screenshots with their boxes and words, for looking at samples and at failures."""

import base64
import io
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

import jinja2

from anyscreen.devices.actions import describe
from anyscreen.devices.screen import Box, Screen
from anyscreen.episodes.files import write_whole
from anyscreen.policy.data.samples import Sample, boxes_of
from anyscreen.policy.questions import cited_boxes

_SIDE = 900
_MAX_TEXT = 3000


@dataclass(frozen=True)
class _Card:
    picture: str
    size: tuple[int, int]
    boxes: Sequence[tuple[str, Box]]
    lines: Sequence[tuple[str, str]]


@dataclass
class Gallery:
    """Keeps the first few cards of each group, and counts the rest."""

    each: int = 12
    cards: dict[str, list[_Card]] = field(default_factory=lambda: defaultdict(list))
    counts: Counter[str] = field(default_factory=Counter)

    def add(
        self, group: str, screen: Screen | None, boxes: Sequence[tuple[str, Box]], lines: Sequence[tuple[str, str]]
    ) -> None:
        """A box is a `region`, `right` or `given` one. A line is a heading and its text."""
        self.counts[group] += 1
        if len(self.cards[group]) < self.each:
            size = (screen.width, screen.height) if screen else (0, 0)
            said = [(heading, text[:_MAX_TEXT]) for heading, text in lines if text]
            self.cards[group].append(_Card(_shrunk(screen) if screen and screen.image else "", size, boxes, said))

    def add_sample(self, sample: Sample) -> None:
        boxes, lines = list[tuple[str, Box]](), list[tuple[str, str]]()
        for turn in sample.turns:
            boxes += [("region", turn.region)] if turn.region else []
            boxes += [("right", box) for box in cited_boxes(turn.answer, sample.screen)]
            lines += [("Question", turn.question), ("Answer", turn.answer)]
        if sample.action:
            lines += [("Command", sample.goal), ("Action", describe(sample.action))]
            boxes += [("right", box) for box in boxes_of(sample.action)]
        lines += [("App", sample.app), ("Labels", sample.labelled_by)]
        self.add(f"{sample.task} · {sample.screen.platform}", sample.screen, boxes, lines)

    def write(self, path: Path, title: str, notes: Sequence[str] = (), table: Sequence[Sequence[str]] = ()) -> None:
        source = (files("anyscreen.policy.data_pipelines") / "gallery.html").read_text("utf-8")
        template = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
        kinds = {kind for cards in self.cards.values() for card in cards for kind, _ in card.boxes}
        page = template.render(title=title, notes=notes, table=table, cards=self.cards, counts=self.counts, kinds=kinds)
        write_whole(path, page.encode(errors="replace"))


def _shrunk(screen: Screen) -> str:
    picture, buffer = screen.picture(), io.BytesIO()
    picture.thumbnail((_SIDE, _SIDE))
    picture.save(buffer, "JPEG", quality=75)
    return base64.b64encode(buffer.getvalue()).decode()

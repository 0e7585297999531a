"""What can be said of a screen's elements without reading the command: their kind, state, place and neighbours."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import get_args

import numpy as np

from anyscreen.devices.screen import Element, Role, Screen, State
from anyscreen.policy.command import symbol_names
from anyscreen.policy.pointer.encoder import Vectors, shared_encoder
from anyscreen.policy.pointer.features.matching import Texts
from anyscreen.policy.pointer.features.words import identifier_words

_NATIVE = ["link", "^select|spinner|picker", "radio", "date|time|month|week", "search", "editor|textarea", "option"]
_NATIVE += ["menuitem", "submit", "combobox", "file", "heading", "ocr", "number", "email", "summary"]
_NUMBER = re.compile(r"\d[\d,]*\.?\d*")
_PRICE = re.compile(r"(?<=[$€£¥])\s?\d[\d,]*\.?\d*|\d[\d,]*\.\d\d\b")


class ElementFeatures:
    """A screen's shortlisted elements, ready to be matched against any command."""

    def __init__(self, screen: Screen, elements: Sequence[Element], seen: Sequence[str]) -> None:
        self.elements = elements
        hints = [f"{looks} {_further_words(e, screen)}".strip() for e, looks in zip(elements, seen, strict=True)]
        self.names = [name_of(e.label, hint) for e, hint in zip(elements, hints, strict=True)]
        self.labels = Texts([e.label for e in elements], 12)
        self.wordless = np.array([not any(map(str.isalnum, e.label)) for e in elements])
        self.hints = Texts(hints, 8)
        self.contexts = Texts([e.context for e in elements], 30)
        self.sections = Texts([e.section for e in elements], 6)
        self.values = Texts([e.value for e in elements])
        self.options = Texts([" ".join(e.options) for e in elements], 80)
        self.meanings = shared_encoder().meanings(self.names)
        self.stored_meanings = self.meanings.astype(np.float16)  # shared by all the samples of one screen
        boxes = np.array([e.box for e in elements], np.float32).reshape(-1, 4)
        self.relations = _relations(boxes)
        fixed = [[*kind_features(e), *_content(e)] for e in elements]
        ranks, in_line = _ranks(elements, self.names, boxes), _in_line(boxes)
        self.features = np.concatenate([np.array(fixed), _place(boxes, screen), ranks, in_line], 1)
        in_groups = ranks[:, :24].reshape(-1, 3, 8)[..., :7]
        self.places = np.concatenate([in_groups, np.pad(in_line.reshape(-1, 4, 4), [(0, 0), (0, 0), (0, 3)])], 1)
        """[elements, ways to count, 7]: whether it is each of the first six, and whether the last."""


def _further_words(element: Element, screen: Screen) -> str:
    """The words of its hint. A web button that has a label is known by that: its id is a programmer's, and misleads."""
    worded = element.role is Role.BUTTON and any(map(str.isalnum, element.label))
    return "" if worded and screen.platform == "web" else identifier_words(element.hint)


def name_of(label: str, hint: str = "") -> str:
    """The words whose meaning stands for an element. Digits are all alike to the encoder, so they are made so."""
    worded = any(c.isalnum() for c in label)
    return re.sub(r"\d+", "1", label[:80].lower()) if worded else f"{symbol_names(label)} {hint}".strip()


def kind_features(element: Element) -> tuple[bool, ...]:
    return _kind_features(element.role, element.native_role.lower(), element.state, element.tappable)


@lru_cache(maxsize=4096)
def _kind_features(role: Role, native: str, state: frozenset[State], tappable: bool) -> tuple[bool, ...]:
    return (
        *(role is known for known in Role),
        *(bool(re.search(pattern, native)) for pattern in _NATIVE),
        *(known in state for known in get_args(State)),
        tappable,
    )


def _content(element: Element) -> list[float]:
    words = len(element.label.split())
    scrolled = re.fullmatch(r"(\d+)%", element.value)
    return [
        *(words == 0, words == 1, min(words, 12) / 12, element.label[:1].isdigit()),
        *(bool(element.value), bool(element.options), bool(element.context)),
        min(int(scrolled[1]), 100) / 100 if scrolled else 0,
    ]


def _place(boxes: Vectors, screen: Screen) -> Vectors:
    x0, y0, x1, y1 = (boxes / np.array([max(screen.width, 1), max(screen.height, 1)] * 2)).T
    x, y, known = (x0 + x1) / 2, (y0 + y1) / 2, (x1 > x0) & (y1 > y0)
    zones = [x < 0.2, x < 0.4, x > 0.6, x > 0.8, y < 0.15, y < 0.35, y > 0.65, y > 0.85]
    sizes = [np.sqrt(np.clip(side, 0, 1)) for side in (x1 - x0, y1 - y0)]
    place = np.stack([np.clip(x, 0, 1), np.clip(y, 0, 1.5), *sizes, *zones, known], 1) * known[:, None]
    return np.concatenate([place, np.linspace(0, 1, len(boxes))[:, None]], 1).astype(np.float32)


def _relations(boxes: Vectors) -> Vectors:
    """[relations, elements, elements]: how the second stands to the first."""
    count = len(boxes)
    x0, y0, x1, y1 = (side[:, None] for side in boxes.T)
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    other = ~np.eye(count, dtype=bool) & (x1 > x0) & (x1 > x0).T
    in_row = other & (np.minimum(y1, y1.T) > np.maximum(y0, y0.T))
    in_column = other & (np.minimum(x1, x1.T) > np.maximum(x0, x0.T))
    touching = in_row & in_column
    reach = 4 * max(float(np.median(y1 - y0)), 1)  # a few lines

    def nearest(possible: np.ndarray, gap: np.ndarray) -> np.ndarray:
        gaps = np.where(possible & ~touching, gap, np.inf)
        close: np.ndarray = np.isfinite(gaps) & (gaps <= gaps.min(1, keepdims=True) + 2)
        return close

    relations = [
        nearest(in_row & (x > x.T), x0 - x1.T),
        nearest(in_row & (x < x.T), x0.T - x1),
        nearest(in_column & (y > y.T), y0 - y1.T),
        nearest(in_column & (y < y.T), y0.T - y1),
        in_row,
        (y > y1.T) * other * np.exp(-np.abs(y0 - y1.T) / reach),
        (y < y0.T) * other * np.exp(-np.abs(y0.T - y1) / reach),
        in_column & (y > y.T),
        in_row & (x > x.T),
        other * np.exp(-np.hypot(x - x.T, y - y.T) / reach),
        touching,
        np.eye(count, k=-1),
        np.eye(count, k=1),
    ]
    return np.stack(relations).astype(np.float32)


def _in_line(boxes: Vectors) -> Vectors:
    """Each element's place from either end among those of its size in its row, and in its column."""
    x0, y0, x1, y1 = (side[:, None] for side in boxes.T)
    height = np.maximum(y1 - y0, 1e-3)
    alike = (np.abs(np.log(height / height.T)) < 0.4) & (x1 > x0)
    in_row = alike & (np.abs(y0 + y1 - y0.T - y1.T) < height)
    in_column = alike & (np.abs(x0 - x0.T) < height / 2)
    before = [in_row & (x0 > x0.T), in_row & (x0 < x0.T), in_column & (y0 > y0.T), in_column & (y0 < y0.T)]
    places = np.concatenate([others.sum(1, keepdims=True) == np.arange(4) for others in before], 1)
    return np.asarray(places & (x1 > x0), np.float32)


def _ranks(elements: Sequence[Element], names: list[str], boxes: Vectors) -> Vectors:
    """Each element's place among its twins, among those of its role, and among those of its size; and by price."""
    twins = [(e.role, e.label.lower() or name) for e, name in zip(elements, names, strict=True)]
    roles = [(e.role, e.native_role, "covered" in e.state, bool(e.label) or e.role is not Role.TEXT) for e in elements]
    shapes = [
        (e.role, e.native_role, round(box[3] - box[1]), e.section) for e, box in zip(elements, boxes, strict=True)
    ]
    columns = [
        *_ordinals(twins),
        *_ordinals(roles),
        *_ordinals(shapes),
        *_extremes(elements, twins),
        *_extremes(elements, shapes),
    ]
    return np.array(columns, np.float32).T


def _ordinals(groups: Sequence[Hashable]) -> list[list[bool]]:
    sizes: Counter[Hashable] = Counter()
    places = []
    for group in groups:
        places.append(sizes[group])
        sizes[group] += 1
    return [
        *([place == nth for place in places] for nth in range(6)),
        [place == sizes[group] - 1 for place, group in zip(places, groups, strict=True)],
        [sizes[group] == 1 for group in groups],
    ]


def _extremes(elements: Sequence[Element], groups: Sequence[Hashable]) -> list[list[bool]]:
    amounts: defaultdict[Hashable, dict[int, float]] = defaultdict(dict)
    for index, (element, group) in enumerate(zip(elements, groups, strict=True)):
        text = f"{element.label} {element.context}"
        if found := _PRICE.search(text) or _NUMBER.search(text):
            amounts[group][index] = float(found[0].replace(",", "").strip())
    compared = [group for group in amounts.values() if len(group) > 1]
    picked = [{pick(group, key=group.__getitem__) for group in compared} for pick in (min, max)]
    return [[index in chosen for index in range(len(elements))] for chosen in picked]

"""What can be said of a screen's elements without reading the command: their kind, state, place and neighbours."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any, get_args

import numpy as np

from anyscreen.devices.screen import PICKERS, Element, Kind, Role, Screen, State
from anyscreen.devices.text.urls import url_parts
from anyscreen.policy.command import ORDINALS, symbol_names
from anyscreen.policy.pointer.dragging import list_of
from anyscreen.policy.pointer.encoder import Vectors, shared_encoder
from anyscreen.policy.pointer.features.matching import Texts
from anyscreen.policy.pointer.features.senses import SENSES, shown_senses
from anyscreen.policy.pointer.features.words import Ids, address_words, identifier_words, written_forms

Columns = dict[str, Any]
"""Features by name. Each is an array or a list, with a value for every item."""

_NATIVE_ROLES = {
    **{name: name for name in ("link", "radio", "search", "option", "menuitem", "submit", "combobox", "file")},
    **{name: name for name in ("heading", "ocr", "number", "email", "summary")},
    "picker": "^select|spinner|picker",
    "date": "date|time|month|week",
    "editor": "editor|textarea",
}
_NATIVE_TWINS = {"date": "date", "date_range": "date", "time": "time", "stepper": "number", "code_editor": "editor"}
_KIND_GROUPS: dict[str, set[Kind]] = {
    "picker": set(PICKERS),
    "list": {"multi_select", "tags"},
    "moment": {"date", "date_range", "time"},
    "scale": {"slider", "range_slider", "rating", "stepper"},
    "two ends": {"date_range", "range_slider"},
    "editor": {"rich_text", "code_editor"},
    **{kind: {kind} for kind in ("typeahead", "tags", "tree", "time", "rating", "stepper", "code", "cell")},
}
_ORDINALS_IN_LINE = ORDINALS[:4]
_LISTED = {Role.TEXT, Role.BUTTON, Role.TAB_BAR}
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
        self.value_forms = np.array([written_forms(e.value[:80], e.native_role) for e in elements], np.float32)
        self.options = Texts([" ".join(e.options) for e in elements], 80)
        self.menus = Texts([" ".join(e.menu) for e in elements], 40)
        self.senses = shown_senses(elements, hints)
        self.row_headers = Texts([e.row_header for e in elements], 8)
        self.column_headers = Texts([e.column_header for e in elements], 6)
        self.addresses = Texts([address_words(e.url, screen.location) for e in elements], 6)
        headings = [e.label for e in screen.elements if e.native_role == "heading" and "covered" not in e.state]
        self.page = Texts([screen.title, " ".join(headings[:2]), address_words(screen.location, "")], 12)
        """What says where one is: the title, the first headings and the address."""
        self.ranges = np.array([_ends(e) for e in elements], np.float32)
        """[elements, 2]: the least and the most that each takes; not a number for one that takes no numbers."""
        self.places, lengths = _places(elements).T
        """Each one's place in its list, from 1; 0 for one that is in none."""
        self.meanings = shared_encoder().meanings(self.names)
        self.stored_meanings = self.meanings.astype(np.float16)  # shared by all the samples of one screen
        boxes = np.array([e.box for e in elements], np.float32).reshape(-1, 4)
        self.relations = _relations(boxes)
        twins = [(e.role, e.label.lower() or name) for e, name in zip(elements, self.names, strict=True)]
        roles = [
            (e.role, e.native_role, "covered" in e.state, bool(e.label) or e.role is not Role.TEXT) for e in elements
        ]
        heights = (boxes[:, 3] - boxes[:, 1]).tolist()
        shapes = [(e.role, e.native_role, round(h), e.section) for e, h in zip(elements, heights, strict=True)]
        counts = {"among twins": _ranks(twins), "of its role": _ranks(roles), "of its shape": _ranks(shapes)}
        counts |= _ranks_in_line(boxes)
        self.ordinals = {
            way: np.array([ranks.get(nth, [False] * len(elements)) for nth in ORDINALS], np.float32).T
            for way, ranks in counts.items()
        }
        """For each way to count, [elements, ORDINALS]: whether the element is in that place."""
        counts["among twins"] |= _extremes(elements, twins)
        counts["of its shape"] |= _extremes(elements, shapes)
        columns = kind_features(elements) | _content(elements) | _place(boxes, screen) | _on_a_page(elements, screen)
        columns |= {f"{rank} {way}": column for way, ranks in counts.items() for rank, column in ranks.items()}
        columns |= {"first of its list": self.places == 1, "last of its list": self.places == lengths}
        columns |= {f"offers to {sense}": 2 * column for sense, column in zip(SENSES, self.senses.T, strict=True)}
        columns["has a menu"] = [bool(element.menu) for element in elements]
        columns["has a section"] = [bool(element.section) for element in elements]
        columns["a field"] = [e.is_field or e.role in {Role.CHECKBOX, Role.TOGGLE} for e in elements]
        self.features: Columns = {name: np.asarray(column, np.float16) for name, column in columns.items()}


def _places(elements: Sequence[Element]) -> Ids:
    """[elements, 2]: each one's place in its list, and that list's length."""
    places: dict[int, tuple[int, int]] = {}
    for element in elements:
        if element.role in _LISTED and id(element) not in places and len(items := list_of(element, elements)) > 1:
            places = {id(item): (place, len(items)) for place, item in enumerate(items, 1)} | places
    return np.array([places.get(id(element), (0, 1)) for element in elements])


def _ends(element: Element) -> tuple[float, float]:
    if not element.range and element.kind not in {*_KIND_GROUPS["scale"], "number"}:
        return math.nan, math.nan
    least, most, _ = element.range or (None, None, None)
    return -math.inf if least is None else least, math.inf if most is None else most


def _further_words(element: Element, screen: Screen) -> str:
    """The words of its hint. A web button that has a label is known by that: its id is a programmer's, and misleads."""
    worded = element.role is Role.BUTTON and any(map(str.isalnum, element.label))
    return "" if worded and screen.platform == "web" else identifier_words(element.hint)


@lru_cache(maxsize=50_000)
def name_of(label: str, hint: str = "") -> str:
    """The words whose meaning stands for an element. Digits are all alike to the encoder, so they are made so."""
    worded = any(c.isalnum() for c in label)
    return re.sub(r"\d+", "1", label[:80].lower()) if worded else f"{symbol_names(label)} {hint}".strip()


def kind_features(elements: Sequence[Element]) -> Columns:
    natives = [_native_roles(_as_if_native(element)) for element in elements]
    return {
        **{f"role {role}": [element.role is role for element in elements] for role in Role},
        **{f"native role {name}": [name in native for native in natives] for name in _NATIVE_ROLES},
        **{f"state {state}": [state in element.state for element in elements] for state in get_args(State)},
        "tappable": [element.tappable for element in elements],
        **{f"kind {name}": [element.kind in kinds for element in elements] for name, kinds in _KIND_GROUPS.items()},
        "options unlisted": [element.is_picker and not element.options for element in elements],
        "draggable": [element.draggable for element in elements],
        "editable": [element.editable for element in elements],
    }


def _as_if_native(element: Element) -> str:
    """A widget that a page draws itself is used as the platform's own is, so it has that one's native role."""
    return "select" if _is_closed_picker(element) else _NATIVE_TWINS.get(element.kind, element.native_role)


def _is_closed_picker(element: Element) -> bool:
    return (
        element.kind in {"select", "multi_select"} and element.native_role == "combobox" and element.role is Role.BUTTON
    )


@lru_cache(maxsize=4096)
def _native_roles(native_role: str) -> set[str]:
    return {name for name, pattern in _NATIVE_ROLES.items() if re.search(pattern, native_role.lower())}


def _content(elements: Sequence[Element]) -> Columns:
    words = np.array([len(element.label.split()) for element in elements])
    percents = [re.fullmatch(r"(\d+)%", element.value) for element in elements]
    return {
        "no label": words == 0,
        "one word": words == 1,
        "label length": np.minimum(words, 12) / 12,
        "starts with a digit": [element.label[:1].isdigit() for element in elements],
        "has value": [bool(element.value) for element in elements],
        "has options": [bool(element.options) or _is_closed_picker(element) for element in elements],
        "has context": [bool(element.context) for element in elements],
        "percentage": [min(int(percent[1]), 100) / 100 if percent else 0 for percent in percents],
    }


def _on_a_page(elements: Sequence[Element], screen: Screen) -> Columns:
    """Where a link leads from here, and what stands in a table or a form."""
    here = url_parts(screen.location)
    links = [url_parts(element.url) for element in elements]
    is_own = np.array([bool(link.scheme) and link.netloc == here.netloc for link in links])
    numbers = set(re.findall(r"\d+", here.path + here.fragment))
    empty = [e.is_field and not e.value for e in elements]
    return {
        "leads away": [link.scheme.startswith("http") and link.netloc != here.netloc for link in links],
        "leads to this page": is_own & [link[:4] == here[:4] for link in links],
        "leads to this page, asked otherwise": is_own
        & [(link.path, True) == (here.path, link.query != here.query) for link in links],
        "leads below this page": is_own
        & [link.path.startswith(here.path) and link.path != here.path != "/" for link in links],
        "leads to this record": is_own & [bool(numbers & set(re.findall(r"\d+", "".join(link[2:])))) for link in links],
        "heads a column": [bool(element.cell and element.cell.is_header) for element in elements],
        "in a table's row": [bool(element.column_header) for element in elements],
        "required and empty": [is_empty and "required" in e.state for e, is_empty in zip(elements, empty, strict=True)],
        "after a field": np.convolve([element.is_field for element in elements], [0, 1, 1, 1])[: len(elements)] > 0,
        "of a long page": np.full(len(elements), min(len(screen.elements), 200) / 200),
    }


def _place(boxes: Vectors, screen: Screen) -> Columns:
    x0, y0, x1, y1 = (boxes / np.array([max(screen.width, 1), max(screen.height, 1)] * 2)).T
    x, y, known = (x0 + x1) / 2, (y0 + y1) / 2, (x1 > x0) & (y1 > y0)
    place = {"x": np.clip(x, 0, 1), "y": np.clip(y, 0, 1.5), "has box": known}
    place |= {"width": np.sqrt(np.clip(x1 - x0, 0, 1)), "height": np.sqrt(np.clip(y1 - y0, 0, 1))}
    place |= {"far left": x < 0.2, "left": x < 0.4, "right": x > 0.6, "far right": x > 0.8}
    place |= {"top": y < 0.15, "upper": y < 0.35, "lower": y > 0.65, "bottom": y > 0.85}
    return {name: column * known for name, column in place.items()} | {"order": np.linspace(0, 1, len(boxes))}


def _relations(boxes: Vectors) -> Columns:
    """Each is [elements, elements]: how the second stands to the first."""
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

    relations = {
        "next left": nearest(in_row & (x > x.T), x0 - x1.T),
        "next right": nearest(in_row & (x < x.T), x0.T - x1),
        "next above": nearest(in_column & (y > y.T), y0 - y1.T),
        "next below": nearest(in_column & (y < y.T), y0.T - y1),
        "in its row": in_row,
        "close above": (y > y1.T) * other * np.exp(-np.abs(y0 - y1.T) / reach),
        "close below": (y < y0.T) * other * np.exp(-np.abs(y0.T - y1) / reach),
        "above": in_column & (y > y.T),
        "left": in_row & (x > x.T),
        "close": other * np.exp(-np.hypot(x - x.T, y - y.T) / reach),
        "touching": touching,
        "listed before": np.eye(count, k=-1),
        "listed after": np.eye(count, k=1),
    }
    return {name: relation.astype(np.float32) for name, relation in relations.items()}


def _ranks_in_line(boxes: Vectors) -> dict[str, Columns]:
    """Each element's place from either end among those of its size in its row, and in its column."""
    x0, y0, x1, y1 = (side[:, None] for side in boxes.T)
    height = np.maximum(y1 - y0, 1e-3)
    alike = (np.abs(np.log(height / height.T)) < 0.4) & (x1 > x0)
    in_row = alike & (np.abs(y0 + y1 - y0.T - y1.T) < height)
    in_column = alike & (np.abs(x0 - x0.T) < height / 2)
    before = {"from the left": in_row & (x0 > x0.T), "from the right": in_row & (x0 < x0.T)}
    before |= {"from the top": in_column & (y0 > y0.T), "from the bottom": in_column & (y0 < y0.T)}
    places = {way: np.where((x1 > x0)[:, 0], others.sum(1), -1) for way, others in before.items()}
    return {way: {nth: place == n for n, nth in enumerate(_ORDINALS_IN_LINE)} for way, place in places.items()}


def _ranks(groups: Sequence[Hashable]) -> Columns:
    """Each element's place among those of its group."""
    counted: Counter[Hashable] = Counter()
    places = np.zeros(len(groups), int)
    for index, group in enumerate(groups):
        places[index] = counted[group]
        counted[group] += 1
    sizes = np.array([counted[group] for group in groups])
    return {nth: places == (sizes - 1 if nth == "last" else n) for n, nth in enumerate(ORDINALS)} | {"only": sizes == 1}


def _extremes(elements: Sequence[Element], groups: Sequence[Hashable]) -> Columns:
    """Whether each element has the lowest or the highest price, or other number, of its group."""
    amounts: defaultdict[Hashable, dict[int, float]] = defaultdict(dict)
    for index, (element, group) in enumerate(zip(elements, groups, strict=True)):
        text = f"{element.label} {element.context}"
        if found := _PRICE.search(text) or _NUMBER.search(text):
            amounts[group][index] = float(found[0].replace(",", "").strip())
    compared = [group for group in amounts.values() if len(group) > 1]
    picks = {"lowest": min, "highest": max}
    picked = {name: {pick(group, key=group.__getitem__) for group in compared} for name, pick in picks.items()}
    return {name: [index in chosen for index in range(len(elements))] for name, chosen in picked.items()}

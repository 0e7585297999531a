"""Read a list that is no table: cards or rows that repeat one pattern of elements."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from anyscreen.agent.questions.entries import entry_of, shape_of
from anyscreen.agent.questions.sheets import Row, Sheet, titles_above, without_controls
from anyscreen.devices.screen import Element, Role, Screen

Looks = tuple[str, ...]

_LARGEST_CARD = 24  # elements
_ALIKE, _ALIKE_ON_AVERAGE = 0.6, 0.8
_ALIGNED = 4  # pixels


class _CardRun(NamedTuple):
    worth: float
    """How many elements its pattern explains."""
    cards: list[range]
    pattern: Looks


def cards_on(screen: Screen, tables: Collection[Sheet]) -> Iterator[Sheet]:
    """The longest lists first. No element is in two, or in one of the tables."""
    taken = {at for table in tables for at in table.places}
    paired = {
        e.cell.table for e in screen.elements if e.cell and e.cell.row > 0 and e.cell.column == 0 and e.cell.has_next
    }
    paired -= {e.cell.table for e in screen.elements if e.cell and e.cell.column > 1 and not e.column_header}
    taken |= {at for at, element in enumerate(screen.elements) if element.cell and element.cell.table in paired}
    looks = tuple("" if at in taken else _look(element) for at, element in enumerate(screen.elements))
    starts: defaultdict[object, list[int]] = defaultdict(list)
    for at, (look, element) in enumerate(zip(looks, screen.elements, strict=True)):
        for key in (look, (look, element.box.x0 // _ALIGNED)) if look else ():
            starts[key].append(at)
    series = {tuple(places[first::step]) for places in starts.values() for step in (1, 2, 3) for first in range(step)}
    runs = [run for places in series for cards in _alike(places, looks) if (run := _as_a_list(cards, looks, screen))]
    for _, cards, pattern in sorted(runs, key=lambda run: (-run.worth, run.cards[0].start, len(run.pattern))):
        own = range(cards[0].start, cards[-1].stop)
        if taken.isdisjoint(own):
            taken.update(own)
            rows = [_row(card, looks, pattern, screen) for card in cards]
            if headers := without_controls(_headers(rows, screen.elements[: own.start]), rows):
                yield Sheet(headers, rows, titles_above(own.start, screen), own, screen.locale, is_table=False)


def _look(element: Element) -> str:
    """What it has in common with the same part of another card."""
    if element.role in {Role.CONTAINER, Role.DIALOG}:
        return ""
    shape = shape_of(element.label) if len(element.label) < 40 else ""
    figure = shape if shape in {"money", "time", "number", "email"} else ":" * element.label.endswith(":")
    return f"{element.role} {element.kind} {element.tappable} {figure}"


def _alike(starts: Sequence[int], looks: Looks) -> Iterator[list[range]]:
    """The runs of like cards that begin at these places. Each lacks its last card, which no further one ends."""
    run: list[range] = []
    for card in [*(range(*pair) for pair in pairwise(starts)), range(0)]:
        own = _of(card, looks)
        is_a_card = 1 < len(own) <= _LARGEST_CARD and all(own)
        if run and not (is_a_card and _likeness(own, _of(run[-1], looks)) >= _ALIKE):
            yield run
            run = []
        run += [card] * is_a_card


def _as_a_list(run: list[range], looks: Looks, screen: Screen) -> _CardRun | None:
    pattern = Counter(_of(card, looks) for card in run).most_common(1)[0][0]
    start = run[-1].stop
    ends = (end for end in range(start + 1, min(start + len(pattern), len(looks)) + 1) if all(looks[start:end]))
    cards = [*run, range(start, max(ends, key=lambda end: _likeness(looks[start:end], pattern)))]
    if _likeness(_of(cards[-1], looks), pattern) < (_ALIKE + _ALIKE_ON_AVERAGE) / 2:
        cards.pop()
    scores = [_likeness(_of(card, looks), pattern) for card in cards]
    parts = [screen.elements[card.start : card.stop] for card in cards]
    is_long_enough = len(cards) > 2 or (len(cards) == 2 and len(pattern) > 2 and min(scores) >= _ALIKE_ON_AVERAGE)
    if not (is_long_enough and sum(scores) >= _ALIKE_ON_AVERAGE * len(cards) and _holds_records(parts)):
        return None
    worth = sum(len(card) * score**2 for card, score in zip(cards, scores, strict=True)) * (1 - 0.5 / len(cards))
    return _CardRun(round(worth, 1), cards, pattern) if _is_a_column(parts) or _is_a_grid(parts) else None


def _holds_records(cards: Sequence[Sequence[Element]]) -> bool:
    """A menu is links alone, a form is captions and fields, and a record's own page is captions and values."""
    first = cards[0]
    texts = [element for element in first if not element.tappable and any(map(str.isalnum, element.text))]
    is_a_form = any(element.is_field for element in first) and len(first) < 5
    is_captioned = not first[0].tappable and (len(first) == 2 or first[0].text.endswith(":"))
    return 4 * len(texts) >= len(first) and not is_a_form and not is_captioned


def _is_a_column(cards: Sequence[Sequence[Element]]) -> bool:
    lefts = [min(element.box.x0 for element in card[:3]) for card in cards]
    tops = [min(element.box.y0 for element in card) for card in cards]
    are_apart = all(max(e.box.center.y for e in card) < top for card, top in zip(cards, tops[1:], strict=False))
    return are_apart and max(lefts) - min(lefts) < 12 * _ALIGNED


def _is_a_grid(cards: Sequence[Sequence[Element]]) -> bool:
    first, second = cards[:2]
    has_lines = first[-1].box.y0 > first[0].box.y1
    is_beside = second[0].box.x0 > first[0].box.x1 and second[0].box.y0 < first[0].box.y1
    return len(first) > 2 and len(cards) > 2 and has_lines and is_beside


def _of(card: range, looks: Looks) -> Looks:
    return looks[card.start : card.stop]


@lru_cache(maxsize=20_000)
def _likeness(one: Looks, other: Looks) -> float:
    return 1 if one == other else SequenceMatcher(None, one, other, autojunk=False).ratio()


def _row(card: range, looks: Looks, pattern: Looks, screen: Screen) -> Row:
    """Give each element the column of its like in the usual card. One that has none gets a column after those."""
    cells = defaultdict(list)
    steps = SequenceMatcher(None, pattern, _of(card, looks), autojunk=False).get_opcodes()
    for _, first, end, own_first, own_end in steps:
        for column, at in enumerate(range(own_first, own_end), first):
            element = screen.elements[card.start + at]
            if column < end or (end < len(pattern) and element.kind != "heading"):
                cells[column if column < end else len(pattern)].append(element)
    return {column: entry_of(elements) for column, elements in cells.items()}


def _headers(rows: list[Row], before: Sequence[Element]) -> dict[int, str]:
    """A column's header is the caption that each card repeats before it, or stands on the line above the list."""
    line = [e for e in before[-12:] if abs(e.box.center.y - before[-1].box.center.y) < 8 and e.label]
    line = [e for e in line if not e.is_field and e.kind not in {"tab", "button"} and len(e.label) < 30]
    line = line if len(line) > 1 and line[-1].box.x0 - line[-2].box.x1 > 12 else []
    headers: dict[int, str] = {}
    caption = ""
    for column in sorted({column for row in rows for column in row}):
        entries = [row[column] for row in rows if column in row]
        first = entries[0].elements[0]
        is_a_caption = len({entry.text for entry in entries}) == 1 and entries[0].text.endswith(":")
        above = next((e.label for e in line if e.box.x0 < first.box.x1 and e.box.x1 > first.box.x0), "")
        is_drawn = first.role in {Role.ICON, Role.PICTURE} and entries[0].truth is None
        is_constant = len({entry.text for entry in entries}) == 1 < len(entries) and entries[0].shape == "name"
        if not (
            is_a_caption
            or is_drawn
            or (is_constant and first.kind == "heading")
            or all(entry.is_blank and not entry.text.isalpha() for entry in entries)
        ):
            is_first = not any(header.startswith(above) for header in headers.values())
            own = first.label if first.is_field else ""
            headers[column] = own or f"{above * is_first} {caption}".strip()
        caption = entries[0].text.rstrip(":") if is_a_caption else ""
    return headers

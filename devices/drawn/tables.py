"""Find tables and spreadsheets, by their rules or by how their texts line up, and give each cell its headers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from anyscreen.devices.drawn.shapes import around, grown, level
from anyscreen.devices.ocr import OCR
from anyscreen.devices.screen import Box, Cell, Element, Role

_Span = tuple[float, float]
_FIRST_NUMBER = 90_000  # above those of a page's own tables
_MOST_EMPTY_CELLS = 600
_LETTERS = [*ascii_uppercase, *(first + second for first in ascii_uppercase for second in ascii_uppercase)]


class Lattice(NamedTuple):
    columns: list[_Span]
    rows: list[_Span]
    """The first is the header."""

    @property
    def box(self) -> Box:
        return Box(self.columns[0][0], self.rows[0][0], self.columns[-1][1], self.rows[-1][1])

    def place(self, row: int, column: int) -> Box:
        return Box(self.columns[column][0], self.rows[row][0], self.columns[column][1], self.rows[row][1])

    def sort(self, things: Sequence[Element]) -> dict[tuple[int, int], list[Element]]:
        """What stands in each cell, from the left."""
        found: dict[tuple[int, int], list[Element]] = {}
        for thing in sorted(things, key=lambda thing: thing.box.x0):
            row, column = _among(thing.box.center.y, self.rows), _among(thing.box.center.x, self.columns)
            if row is not None and column is not None:
                found.setdefault((row, column), []).append(thing)
        return found


def in_lines(things: Sequence[Element]) -> list[list[Element]]:
    """From the top, and each from the left."""
    lines: list[list[Element]] = []
    for thing in sorted(things, key=lambda thing: thing.box.center.y):
        if lines and level(lines[-1][0].box, thing.box):
            lines[-1].append(thing)
        else:
            lines.append([thing])
    return [sorted(line, key=lambda thing: thing.box.x0) for line in lines]


def ruled(plates: Sequence[Box], texts: Sequence[Element]) -> Lattice | None:
    """The lines of a chart and the keys of a keypad are no table: a table has rules, and a header with text."""
    low = [grown(plate, 1.5) for plate in plates if plate.height < 70]
    columns = _adjoining([(plate.x0, plate.x1) for plate in low], least=3)
    rows = _adjoining([(plate.y0, plate.y1) for plate in low if _among(plate.center.x, columns) is not None], least=2)
    if len(columns) < 2 or len(rows) < 3:
        return None
    heads = [(plate.x0, plate.x1) for plate in low if abs(plate.center.y - sum(rows[0]) / 2) < 3]
    columns = _adjoining([*columns, *columns, *heads], least=1)  # the buttons in a column may break its cells' plates
    margin = Lattice([(columns[0][0] - 90, columns[0][0])], rows)  # the rows' numbers may have no rules
    if 2 * sum(held[-1].label.isdigit() for held in margin.sort(texts).values()) > len(rows) and _has_letters(
        columns, rows, texts
    ):
        columns = [*margin.columns, *columns]
    top, height = rows[0][0], rows[0][1] - rows[0][0]
    for lattice in (Lattice(columns, [(top - 1.3 * height, top), *rows]), Lattice(columns, rows)):
        header = [text.label for (row, _), held in lattice.sort(texts).items() if not row for text in held[:1]]
        if len(header) >= max(2, 0.6 * len(columns)) and 2 * sum(map(str.isdigit, header)) < len(header):
            return lattice
    return None


def aligned(things: Sequence[Element]) -> Iterator[Lattice]:
    """A line of plain texts, over two or more evenly spaced lines that keep to its columns."""
    lines, at = in_lines(things), 0
    while at < len(lines):
        run = lines[at : at + 1]
        is_header = len(run[0]) > 1 and all(e.role is Role.TEXT and not e.label.isdigit() for e in run[0])
        for line in lines[at + 1 :] if is_header else ():
            if len(line) < 2 or not _keeps_step(run, line) or not _columns_of([*run, line]):
                break
            run.append(line)
        if len(run) > 2:
            middles = [around(*(e.box for e in line)).center.y for line in run]
            half = min(below - above for above, below in pairwise(middles)) / 2
            yield Lattice(_columns_of(run), [(middle - half, middle + half) for middle in middles])
        at += len(run) if len(run) > 2 else 1


def cells_of(lattice: Lattice, things: Sequence[Element], number: int) -> list[Element]:
    """One element for each text, control and empty cell. A spreadsheet's cell has its address as a `hint`."""
    held = lattice.sort(things)
    texts = {place: " ".join(e.label for e in here if e.role is Role.TEXT) for place, here in held.items()}
    rows, columns = range(len(lattice.rows)), range(len(lattice.columns))
    letters = _counted([texts.get((0, column), "").upper() for column in columns[1:]], _LETTERS)
    figures = _counted([texts.get((row, 0), "") for row in rows[1:]], range(1, 10**7)) if letters else []
    titles = [texts.get((0, column), "") for column in columns]
    first_row, first_column = 1, 0
    if figures:
        own = [texts.get((1, column), "") for column in columns[1:]]
        has_titles = figures[0] == "1" and sum(map(bool, own)) > 1 and not any(text[:1].isdigit() for text in own)
        titles = ["", *(title if title and has_titles else letter for title, letter in zip(own, letters, strict=True))]
        first_row, first_column = 2 if has_titles else 1, 1
    repeats = Counter((column, text) for (_, column), text in texts.items())  # as a link in every row does
    found, room = [], _MOST_EMPTY_CELLS
    for row in rows[bool(figures) :]:
        said = [text for column in columns[first_column:] if (text := texts.get((row, column)))]
        name = next((text for text in said if not text.isdigit()), figures[row - 1] if figures else "".join(said[:1]))
        for column in columns[first_column:]:
            text, is_header = texts.get((row, column), ""), row < first_row
            controls = [e for e in held.get((row, column), ()) if e.role is not Role.TEXT]
            shared = {
                "cell": Cell(_FIRST_NUMBER + number, row, column, is_header, column < columns[-1]),
                "row_header": "" if is_header else name,
                "column_header": "" if is_header else titles[column],
                "section": "" if is_header else titles[column],
                "context": "" if is_header else " · ".join(other for other in said if other != text),
            }
            found += [e.model_copy(update=shared | _named(e, text or titles[column])) for e in controls]
            if text or (not controls and not is_header and titles[column] and (room := room - 1) >= 0):
                cell = Element(
                    role=Role.TEXT,
                    kind="cell",
                    label=text,
                    box=_aim(lattice.place(row, column), held.get((row, column), ())),
                    tappable=bool(text) and (not row or repeats[column, text] == len(rows) - first_row),
                    editable=bool(figures) or not is_header,
                    hint=letters[column - 1] + figures[row - 1] if figures else "",
                    native_role=OCR,
                )
                found.append(cell.model_copy(update=shared))
    return found


def _has_letters(columns: list[_Span], rows: list[_Span], texts: Sequence[Element]) -> bool:
    above = Lattice(columns[:1], [(rows[0][0] - 40, rows[0][1])]).sort(texts)
    return any(text.label in _LETTERS for held in above.values() for text in held)


def _named(control: Element, name: str) -> dict[str, object]:
    return {"label": name} if control.role in {Role.CHECKBOX, Role.TOGGLE} and not control.label else {}


def _aim(place: Box, held: Sequence[Element]) -> Box:
    """Where a cell also holds a control, a tap on its middle might set that off."""
    texts = [e.box for e in held if e.role is Role.TEXT]
    return around(*texts) if 0 < len(texts) < len(held) else Box(*map(round, place))


def _counted(read: Sequence[str], names: Sequence[object]) -> list[str]:
    """A spreadsheet's letters or numbers in full, if most of those that were read count up by one."""
    as_named = [int(text) if text.isdecimal() else text for text in read]
    known = [(at, name) for at, name in enumerate(as_named) if isinstance(name, type(names[0])) and name in names]
    starts = Counter(names.index(name) - at for at, name in known)
    start, votes = starts.most_common(1)[0] if starts else (0, 0)
    fits = start >= 0 and votes > max(1, len(read) / 2) and start + len(read) <= len(names)
    return [str(name) for name in names[start : start + len(read)]] if fits else []


def _among(place: float, spans: Sequence[_Span]) -> int | None:
    return next((at for at, (start, end) in enumerate(spans) if start <= place <= end), None)


def _adjoining(spans: Sequence[_Span], least: int) -> list[_Span]:
    """The longest chain of spans that several plates share, each beginning where the last ends."""
    kept: list[_Span] = []
    for (start, end), count in Counter(spans).most_common():
        if count >= least and all(end <= other[0] + 2 or start >= other[1] - 2 for other in kept):
            kept.append((start, end))
    chains: list[list[_Span]] = []
    for span in sorted(kept):
        if chains and span[0] - chains[-1][-1][1] <= 3:
            chains[-1].append(span)
        else:
            chains.append([span])
    return max(chains, key=len, default=[])


def _keeps_step(run: Sequence[Sequence[Element]], line: Sequence[Element]) -> bool:
    steps = [below[0].box.center.y - above[0].box.center.y for above, below in pairwise([*run, line])]
    return steps[-1] < 5.5 * max(e.box.height for e in run[0]) and steps[-1] < 1.5 * steps[0]


def _columns_of(lines: Sequence[Sequence[Element]]) -> list[_Span]:
    """None if a column would hold two texts of one line. A header need not stand right over its column's middle."""
    columns: list[list[tuple[int, Element]]] = []
    for at, thing in sorted(((at, e) for at, line in enumerate(lines) for e in line), key=lambda pair: pair[1].box.x0):
        last = columns[-1] if columns else []
        gap = thing.box.x0 - max((e.box.x1 for _, e in last), default=0)
        is_only_a_header = len(last) == 1 and not last[0][0] and at > 0 and gap < 8 * last[0][1].box.height
        is_an_adornment = any(line == at and Role.TEXT not in {e.role} & {thing.role} for line, e in last)
        if last and (gap < 0 or is_only_a_header or (is_an_adornment and gap < thing.box.height)):
            last.append((at, thing))
        else:
            columns.append([(at, thing)])
    texts = [[at for at, e in column if e.role is Role.TEXT] for column in columns]
    if (
        any(len(set(own)) < len(own) for own in texts)
        or sum(0 in own and len(c) > 1 for own, c in zip(texts, columns, strict=True)) < 2
    ):
        return []
    boxes = [around(*(e.box for _, e in column)) for column in columns]
    return [(box.x0 - 2, box.x1 + 2) for box in boxes]

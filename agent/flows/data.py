"""Read a flow's data rows from CSV as spreadsheets save it. Every cell stays text."""

import csv
import io
import re
from collections.abc import Collection
from pathlib import Path

from anyscreen.agent.flows.document import unfenced
from anyscreen.devices.errors import InputError
from anyscreen.episodes.files import read_text

MAX_BYTES = 10_000_000
MAX_ROWS = 10_000
MAX_CELL = 10_000

_Line = tuple[int, list[str]]


def read_rows(path: Path, wanted: Collection[str]) -> list[dict[str, str]]:
    """Return each row by column. A header that matches a `wanted` name but for case and spacing takes that name."""
    spelled = {_column(name).lower(): name for name in wanted}
    text = unfenced(read_text(path, max_bytes=MAX_BYTES))
    if stated := re.match(r"sep=(.)\n", text):
        text = text[stated.end() - 1 :]
    readings = [_from_header(_lines(path, text, mark), spelled) for mark in (stated[1] if stated else ",;\t|")]
    lines = max(readings, key=lambda lines: (_matches(lines[0], spelled), len(lines[0][1])) if lines else (0, 0))
    rows = [line for line in lines if line[1] != lines[0][1]]  # a header may stand again on each page
    if not rows:
        raise InputError(f"{path} has no data. Put the variables' names on the first line, and a row below.")
    if len(rows) > MAX_ROWS:
        raise InputError(f"{path} has more than {MAX_ROWS:,} rows. Split it.")
    first, header = lines[0]
    names = [spelled.get(_column(cell).lower(), _column(cell)) for cell in header]
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise InputError(f"{path}, line {first}: the column {twice!r} is there twice. Rename one.")
    for number, cells in rows:
        if any(cell.strip() for cell in cells[len(names) :]):
            raise InputError(f"{path}, line {number} has more cells than the header. Quote a cell that holds a comma.")
        if max(map(len, cells)) > MAX_CELL:
            raise InputError(f"{path}, line {number} has a cell of more than {MAX_CELL:,} characters. Shorten it.")
    number, cells = rows[-1]
    if re.fullmatch(r"(?i)(grand )?(totals?|sum):?", cells[0].strip()) and not all(map(str.strip, cells)):
        raise InputError(f"{path}, line {number} looks like a row of totals. Delete it, or move it up if it is data.")
    return [
        {name: cell.strip() for name, cell in zip(names, cells + [""] * len(names), strict=False) if name}
        for _, cells in rows
    ]


def _lines(path: Path, text: str, delimiter: str) -> list[_Line]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        return [(reader.line_num, cells) for cells in reader if any(cell.strip() for cell in cells)]
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num} is not CSV ({error}). Check its quotes.") from error


def _from_header(lines: list[_Line], spelled: dict[str, str]) -> list[_Line]:
    """Drop a title above the header."""
    best = max(range(min(len(lines), 10)), key=lambda index: _matches(lines[index], spelled), default=0)
    return lines[best:]


def _matches(line: _Line, spelled: dict[str, str]) -> int:
    return len({_column(cell).lower() for cell in line[1]} & spelled.keys())


def _column(cell: str) -> str:
    name = re.sub(r"[^A-Za-z0-9]+", "_", cell).strip("_")
    return f"_{name}" if name[:1].isdigit() else name

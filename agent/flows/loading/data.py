"""Read a flow's data rows from CSV as spreadsheets save it. Every cell stays text."""

import csv
import io
import operator
import re
from collections.abc import Collection
from pathlib import Path

from anyscreen.agent.flows.loading.document import without_code_fence
from anyscreen.devices.errors import InputError
from anyscreen.devices.text.decoding import decoded
from anyscreen.devices.text.numbers import CURRENCY_SIGN
from anyscreen.episodes.files import read_bytes

MAX_BYTES = 10_000_000
MAX_ROWS = 10_000
MAX_CELL = 10_000

_Line = tuple[int, list[str]]
_UNIT_NAMES = [
    rf"{CURRENCY_SIGN}|usd|eur|gbp|chf|jpy|[%‰#]|percent|°[cf]?",
    r"[kcmµ]?(m[²³23]?|g|l|s|w|wh|v|hz)|[kmgt]b|lbs?|oz|ft|in|mi",
    r"h|hrs?|hours|min|minutes|sec|seconds|days|weeks|months|years|yrs?|(dd|mm|yy|yyyy|hh)([./:-](dd|mm|yy|yyyy|ss))+",
    r"pcs|pieces|units?|each|ea|count",
]
_UNIT = re.compile(rf"(?i)[(\[]\D{{1,20}}\d?[)\]]|(in )?({'|'.join(_UNIT_NAMES)})(/\w{{1,5}})?")


def read_rows(path: Path, wanted: Collection[str], encoding: str = "utf-8") -> list[dict[str, str]]:
    """Return each row by column. A header that matches a `wanted` name but for case and spacing takes that name."""
    spelled = {_column(name).lower(): name for name in wanted}
    fix = ", or name its encoding in the flow, such as `encoding: windows-1252`"
    text = without_code_fence("".join(decoded([read_bytes(path, max_bytes=MAX_BYTES)], path, encoding, fix)))
    if stated := re.match(r"sep=(.)\n", text):
        text = text[stated.end() - 1 :]
    readings = {mark: _from_header(_lines(path, text, mark), spelled) for mark in (stated[1] if stated else ",;\t|")}
    delimiter = max(readings, key=lambda mark: _fit(readings[mark], spelled))
    lines = readings[delimiter]
    _require_closed_quotes(path, text, delimiter, lines[0][0] if lines else 1)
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
    if _is_units(rows[0][1], [cells for _, cells in rows[1:]]):
        raise InputError(
            f"{path}, line {rows[0][0]} looks like a row of units. Delete it, or move it down if it is data."
        )
    number, cells = rows[-1]
    if re.fullmatch(r"(?i)(grand )?(totals?|sum):?", cells[0].strip()) and not all(map(str.strip, cells)):
        raise InputError(f"{path}, line {number} looks like a row of totals. Delete it, or move it up if it is data.")
    return [
        {name: cell.strip() for name, cell in zip(names, cells + [""] * len(names), strict=False) if name}
        for _, cells in rows
    ]


def _lines(path: Path, text: str, delimiter: str, *, strict: bool = False) -> list[_Line]:
    """Each row that is not empty, with the line that it begins on."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=strict)
    lines, number = [], 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                lines.append((number, cells))
            number = reader.line_num + 1
    except csv.Error as error:
        fix = 'Close the quote at the end of its cell, and write one inside a quoted cell as "".'
        raise InputError(f"{path}, line {number} has a quote that does not enclose a cell ({error}). {fix}") from error
    return lines


def _require_closed_quotes(path: Path, text: str, delimiter: str, header_line: int) -> None:
    """A lenient reader lets a stray quote swallow the rows after it. Spaces after a closing quote do no harm."""
    table = "\n" * (header_line - 1) + text.split("\n", header_line - 1)[-1]
    _lines(path, re.sub(rf'(?m)" +(?={re.escape(delimiter)}|$)', '"', table), delimiter, strict=True)


def _is_units(cells: list[str], later: list[list[str]]) -> bool:
    """Whether a row has a unit above a column of figures, and nothing that could be a value above any other."""
    columns = [[row[index] for row in later if index < len(row) and row[index].strip()] for index in range(len(cells))]
    figures = [bool(column) and all(re.search(r"\d", cell) for cell in column) for column in columns]
    units = [bool(_UNIT.fullmatch(cell.strip())) for cell in cells]
    fillers = [bool(re.fullmatch(r"(?i)\W*(units?|text|string|n/a)?\W*", cell)) for cell in cells]
    return any(map(operator.and_, units, figures)) and all(map(operator.or_, units, fillers))


def _fit(lines: list[_Line], spelled: dict[str, str]) -> tuple[int, int]:
    return (_matches(lines[0], spelled), len(lines[0][1])) if lines else (0, 0)


def _from_header(lines: list[_Line], spelled: dict[str, str]) -> list[_Line]:
    """Drop a title above the header."""
    best = max(range(min(len(lines), 10)), key=lambda index: _matches(lines[index], spelled), default=0)
    return lines[best:]


def _matches(line: _Line, spelled: dict[str, str]) -> int:
    return len({_column(cell).lower() for cell in line[1]} & spelled.keys())


def _column(cell: str) -> str:
    name = re.sub(r"[^A-Za-z0-9]+", "_", cell).strip("_")
    return f"_{name}" if name[:1].isdigit() else name

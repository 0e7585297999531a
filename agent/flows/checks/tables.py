"""A screen's tables and grids, as rows of text."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from anyscreen.agent.flows.checks.captions import NotShownError, own_value
from anyscreen.agent.flows.checks.problems import listed
from anyscreen.agent.flows.checks.visibility import in_sight, is_there
from anyscreen.agent.meaning.grids import Grid, Row, grids_of
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.devices.text.dates import read_date
from anyscreen.devices.text.numbers import read_number
from anyscreen.devices.text.phrases import names
from anyscreen.policy.replay.words import bare


@dataclass
class Table(Grid):
    is_in_sight: bool = False

    @property
    def rows(self) -> list[Row]:
        """Less those of one cell across the columns, such as `No results` or the title of a group."""
        rows = (self.body[number] for number in sorted(self.body))
        return [row for row in rows if len(self.headers) < 2 or not _spans(row)]

    def column(self, header: str) -> int:
        found = [number for number, text in self.headers.items() if bare(text) == bare(header)]
        if len(found) != 1:
            trouble = f"{len(found)} columns are" if found else "No column is"
            raise NotShownError(f'{trouble} headed "{header}". The headers are {listed(self.headers.values(), 12)}.')
        return found[0]

    def row(self, name: str | int) -> Row:
        """By its number from 1, or by a whole name in it."""
        rows = self.rows
        if isinstance(name, int):
            if name > len(rows):
                raise NotShownError(f"There is no row {name}. {self.summary()}")
            return rows[name - 1]
        found = [row for row in rows if any(bare(text) == bare(name) for text in _texts(row))]
        found = found or [row for row in rows if any(names(text, name) for text in _texts(row))]
        if len(found) > 1:
            raise NotShownError(f'{len(found)} rows have "{name}". Give a name that only one has, or `row_number`.')
        if not found:
            raise NotShownError(f'No row has "{name}". {self.summary()}')
        return found[0]

    def summary(self) -> str:
        firsts = [next((text for text in map(text_of, row.values()) if _is_a_name(text)), "") for row in self.rows]
        if not firsts:
            return "The table has no rows."
        return f"The table has {len(firsts)} row{'s' * (len(firsts) > 1)}: {listed(firsts)}."


def text_of(cell: Sequence[Element]) -> str:
    """Icons and their like count only where the cell has nothing else."""
    drawn = {Role.ICON, Role.PICTURE, Role.CONTAINER}
    return " ".join(own_value(e).text for e in [e for e in cell if e.role not in drawn] or cell).strip()


def find_table(screen: Screen, name: str | None = None, column: str | None = None) -> Table:
    """The one table with this title or header. One with headers comes before one for layout, or under a dialog."""
    every = found = _tables(screen)
    if not every:
        raise NotShownError("The screen has no table.")
    if name and not (found := [t for t in every if bare(t.title) == bare(name)] or _headed(name, every)):
        raise NotShownError(f'No table has the title or the header "{name}". {_described(every)}')
    found = (column and _headed(column, found)) or found
    found = [table for table in found if table.is_in_sight] or found
    found = [table for table in found if table.headers] or found
    if len(found) > 1:
        raise NotShownError(f"{len(found)} tables could be meant. Say which with `table`. {_described(found)}")
    return found[0]


def sort_keys(texts: Sequence[str], locale: str) -> list[Sequence[Any]]:
    """The ways in which these may be compared: as numbers, as dates, or else as text with or without its numbers."""
    units = {re.sub(r"[\W\d]", "", text) for text in texts}
    if len(units) == 1:
        with suppress(ValueError):
            return [[read_number(text, locale) for text in texts]]
    for kind in ("date", "time") if all(re.search(r"\d", text) for text in texts) else ():
        with suppress(ValueError):
            return [[read_date(text, kind, locale, needs_year=kind == "date") for text in texts]]
    if len(units) > 1 and all(re.match(r"\W*\d", text) for text in texts):
        raise NotShownError(f"{listed(texts)} are not numbers of one unit, nor dates. Give their order as `values`.")
    folded = [re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold()) for text in texts]
    return [folded, [re.sub(r"\d+", lambda digits: digits[0].zfill(30), text) for text in folded]]


def _tables(screen: Screen) -> list[Table]:
    seen = {element.cell.table for element in in_sight(screen) if element.cell and "covered" not in element.state}
    grids = grids_of(filter(is_there, screen.elements))
    return [Table(**vars(grid), is_in_sight=grid.number in seen) for grid in grids]


def _headed(header: str, tables: list[Table]) -> list[Table]:
    return [table for table in tables if bare(header) in map(bare, table.headers.values())]


def _described(tables: list[Table]) -> str:
    return f"The tables are {listed(table.title or ', '.join(table.headers.values()) for table in tables)}."


def _spans(row: Row) -> bool:
    return row.keys() == {0} and not any(element.cell and element.cell.has_next for element in row[0])


def _texts(row: Row) -> list[str]:
    return [*map(text_of, row.values()), *(e.text for cell in row.values() for e in cell if e.role is not Role.ICON)]


def _is_a_name(text: str) -> bool:
    return text not in {"", "true", "false"}

"""Gather a screen's cells into their tables."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from anyscreen.devices.screen import Element, Role

Row = dict[int, list[Element]]
"""What each column's cell holds. An empty cell is missing."""


@dataclass
class Grid:
    number: int
    """The `table` of its body's cells."""
    title: str = ""
    """The heading or the caption above it."""
    headers: dict[int, str] = field(default_factory=dict)
    body: dict[int, Row] = field(default_factory=dict)


def grids_of(elements: Iterable[Element]) -> list[Grid]:
    grids: dict[int, Grid] = {}
    title = ""
    for element in elements:
        if not (cell := element.cell):
            title = element.text if "heading" in {element.native_role, element.kind} else title
            continue
        grid = grids.setdefault(cell.table, Grid(cell.table, title))
        if not cell.is_header:
            grid.body.setdefault(cell.row, {}).setdefault(cell.column, []).append(element)
        if element.column_header:
            grid.headers[cell.column] = element.column_header
        elif cell.is_header and element.role not in {Role.ICON, Role.CHECKBOX} and re.search(r"\w", element.text):
            grid.headers.setdefault(cell.column, element.text)
    return list(_joined(list(grids.values())))


def _joined(grids: list[Grid]) -> Iterator[Grid]:
    """A table whose body scrolls keeps its headers in another, just above."""
    for grid, following in zip(grids, [*grids[1:], None], strict=False):
        if following and not grid.body and grid.title == following.title and _heads(grid, following):
            following.headers = grid.headers | following.headers
        else:
            yield grid


def _heads(top: Grid, rest: Grid) -> bool:
    if rest.headers:
        return {*rest.headers.values()} <= {*top.headers.values()}
    return max(top.headers, default=0) <= max((column for row in rest.body.values() for column in row), default=-1)

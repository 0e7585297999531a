"""A table or a list of cards, as rows of values under headers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from anyscreen.agent.meaning.acts import plain_act
from anyscreen.agent.meaning.grids import Grid, grids_of
from anyscreen.agent.meaning.words import spelled
from anyscreen.agent.questions.entries import Entry, Keys, entry_of, moments_of, numbers_of
from anyscreen.devices.screen import Role, Screen

Row = dict[int, Entry]

_NAMING = {"name", "title", "subject", "summary"}
_SUMS_UP = re.compile(r"(?i)(grand |sub-?)?totals?:?|sum:?|average:?")
_GROUP = -1  # the column of the titles that part a table's rows into groups
_MOST_ABOVE = 8  # elements between a list and its title


@dataclass(eq=False)
class Sheet:
    headers: dict[int, str]
    """Every column's. Empty for one that has none."""
    rows: list[Row]
    titles: list[str]
    """The headings and the text just above it."""
    places: range
    """Of its elements on the screen."""
    locale: str = ""
    is_table: bool = True
    total: int | None = None
    """How many rows the whole list has, if the screen says."""
    is_cut: bool = False
    pages: int = 1

    def column(self, number: int) -> list[Entry]:
        return [row.get(number, Entry()) for row in self.rows]

    @cached_property
    def numbers(self) -> dict[int, Keys]:
        return {at: keys for at in self.headers if (keys := numbers_of(self.column(at), self.locale))}

    @cached_property
    def moments(self) -> dict[int, list[Keys]]:
        return {at: ways for at in self.headers if (ways := moments_of(self.column(at), self.locale))}

    @cached_property
    def naming_column(self) -> int:
        """The one by which a person calls a row: words that differ from row to row."""
        first = min(self.headers)

        def fitness(number: int) -> tuple[bool, bool, bool]:
            entries = [entry for entry in self.column(number) if not entry.is_blank and entry.truth is None]
            differs = len({entry.text for entry in entries}) > 0.7 * len(self.rows)
            is_worded = all(
                entry.shape in {"text", "name", "file", "email"} or (number == first and entry.shape == "code")
                for entry in entries
            )
            is_a_date = any(entry.shape == "time" for entry in entries)
            return (
                differs and is_worded,
                differs and not is_a_date,
                not _NAMING.isdisjoint(spelled(self.headers[number])[-1:]),
            )

        return max(self.headers, key=fitness)

    def name_of(self, row: int) -> str:
        return self.rows[row].get(self.naming_column, Entry()).text


def tables_on(screen: Screen) -> Iterator[Sheet]:
    """Those that list records. A table of captions and values is none."""
    places: dict[int, list[int]] = {}
    for at, element in enumerate(screen.elements):
        if element.cell:
            places.setdefault(element.cell.table, []).append(at)
    for grid in grids_of(screen.elements):
        rows = [{at: entry_of(cell) for at, cell in grid.body[number].items()} for number in sorted(grid.body)]
        headers = grid.headers or _unmarked_headers(rows)
        if (
            rows
            and (_names_columns(headers, grid) if len(headers) > 1 or not _is_a_plain_list(rows) else True)
            and (rows := _records(rows, grid))
        ):
            own = range(places[grid.number][0], places[grid.number][-1] + 1)
            columns = sorted({at for row in rows for at, entry in row.items() if entry.text} | headers.keys())
            named = without_controls({at: headers.get(at, "") for at in columns}, rows)
            has_a_head = any(
                element.cell and element.cell.is_header for element in screen.elements[own.start : own.stop]
            )
            if len(named) > 1 or (named and has_a_head):
                yield Sheet(named, rows, titles_above(own.start, screen), own, screen.locale)


def titles_above(place: int, screen: Screen) -> list[str]:
    titles = []
    for distance, element in enumerate(reversed(screen.elements[max(place - _MOST_ABOVE, 0) : place])):
        if element.cell:
            break
        if element.kind == "heading" or (distance < 2 and element.role is Role.TEXT and not element.tappable):
            titles.append(element.text)
    return titles


def _unmarked_headers(rows: list[Row]) -> dict[int, str]:
    """Take the first row away for headers, if it is all words and has a column of figures under it."""
    first = {at: entry.text for row in rows[:1] for at, entry in row.items()}
    if len(rows) < 3 or len(first) < 2 or any(re.search(r"\d|:$", text) for text in first.values()):
        return {}
    if not any(all(re.search(r"\d", row.get(at, Entry()).text) for row in rows[1:]) for at in first):
        return {}
    del rows[0]
    return first


def _names_columns(headers: dict[int, str], grid: Grid) -> bool:
    """One header across all the columns is a title, and one with a colon is a caption."""
    if any(text.casefold() in {"value", "values", "data"} for text in headers.values()) and len(headers) < 4:
        return False  # its rows are one record's fields
    is_one_column = all(max(row) <= max(headers, default=-1) for row in grid.body.values()) and len(headers) == 1
    return (len(set(headers.values())) > 1 or is_one_column) and not any(
        text.endswith(":") for text in headers.values()
    )


def _is_a_plain_list(rows: list[Row]) -> bool:
    """With no headers: whether its rows are alike, as those of captions and values are not."""
    shapes = {tuple((at, entry.shape in {"text", "name"}) for at, entry in row.items()) for row in rows}
    linked = (any(e.tappable for entry in row.values() for e in entry.elements) for row in rows)
    return len(rows) > 2 and len(shapes) == 1 and all(linked)


def _records(rows: list[Row], grid: Grid) -> list[Row]:
    """Less its totals and its notes. The title of a group becomes a value of the group's rows."""
    width, group = max(*map(len, rows), len(grid.headers)), Entry()
    records: list[Row] = []
    for row in rows:
        first = row[min(row)]
        if len(row) == 1 and width > 1 and not any(e.cell and e.cell.has_next for e in first.elements):
            group = first if len(first.text) < 40 and row.keys() == rows[0].keys() else Entry()
        elif not (records and (_SUMS_UP.fullmatch(first.text) or min(row) > max(min(records[0]) + 1, 1))):
            records.append(row | ({_GROUP: group} if group.text else {}))
    return records


def without_controls(headers: dict[int, str], rows: list[Row]) -> dict[int, str]:
    """Less the columns of boxes that select a row, and of the buttons that each row repeats."""

    def holds_values(column: int) -> bool:
        entries = [row[column] for row in rows if column in row]
        held = [element for entry in entries for element in entry.elements]
        if held and all(element.role is Role.CHECKBOX for element in held):
            return bool(headers[column]) and "select" not in headers[column].lower()
        texts = {entry.text for entry in entries}
        repeats = len(texts) == 1 and len(entries) > 1 and entries[0].truth is None
        is_an_act = repeats and (not headers[column] or plain_act(spelled(entries[0].text)[:1]) is not None)
        return not (is_an_act and all(element.tappable and not element.is_field for element in held))

    return {column: header for column, header in headers.items() if holds_values(column)}

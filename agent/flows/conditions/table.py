"""A table's cell, the number of its rows, and their order."""

from abc import abstractmethod
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from anyscreen.agent.flows.checks.captions import NotShownError
from anyscreen.agent.flows.checks.comparing import Count, Expected
from anyscreen.agent.flows.checks.problems import Undecided, listed
from anyscreen.agent.flows.checks.tables import find_table, sort_keys, text_of
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.keys import AnyCase, FlowModel, Phrase, Text, key
from anyscreen.agent.meaning.words import quoted
from anyscreen.devices.screen import CELLS, Element, Screen

_LOADING = Undecided("The table has no rows, but the page is still loading.")


def _which_table() -> Any:
    return key("Which of several tables: the heading above it, or one of its headers.", "Orders", default=None)


def _within(table: str | None) -> str:
    return f' in "{table}"' if table else ""


class TableCondition(ConditionKind):
    queries: ClassVar[tuple[str, ...]] = (CELLS,)

    @abstractmethod
    def problem_on(self, screen: Screen) -> str | None:
        """Raises `NotShownError` if the table, the row or the column is not there."""

    def problem(self, observed: Observed) -> str | None:
        try:
            return self.problem_on(observed.screen)
        except NotShownError as error:
            return str(error)

    def depends_on_the_unread(self, screen: Screen) -> bool:
        return True


class CellPlace(FlowModel):
    """A cell of a table."""

    column: Text = key("The header of its column.", "Price")
    row: Phrase | None = key("A whole name that only its row has.", "Floor lamp", default=None)
    row_number: Annotated[int, Field(ge=1)] | None = key("Its row, from 1 under the headers.", 1, default=None)

    @model_validator(mode="before")
    @classmethod
    def _is_whole(cls, written: Any) -> Any:
        is_known = isinstance(written, dict) and written.keys() <= cls.own_keys().keys()
        if is_known and not ("column" in written and len(written) == 2):
            raise ValueError("A cell is a `column`, with a `row` or a `row_number`.")
        return written


class CellCondition(TableCondition):
    cell: CellPlace = key("A cell, by its row and its column.", {"row": "Floor lamp", "column": "Price"})
    value: Expected = key("What it must hold. A checkbox holds `true` or `false`.", "$92", {"at_most": 100})
    table: Text | None = _which_table()

    def wording(self) -> str:
        row = f'"{self.cell.row}"' if self.cell.row else f"row {self.cell.row_number}"
        return f'"{self.cell.column}" of {row}{_within(self.table)} {self.value.wording_of_value()}'

    def problem_on(self, screen: Screen) -> str | None:
        held = self._held(screen)
        return self.value.problem(text_of(held), "The cell holds", (held and held[0].locale) or screen.locale)

    def culprits(self, screen: Screen) -> list[Element]:
        try:
            return self._held(screen)
        except NotShownError:
            return []

    def _held(self, screen: Screen) -> list[Element]:
        table = find_table(screen, self.table, self.cell.column)
        column = table.column(self.cell.column)
        return table.row(self.cell.row_number or self.cell.row or "").get(column, [])


class RowsCondition(TableCondition):
    rows: Count = key("The table has this many rows under its headers.", 3, {"at_least": 1})
    table: Text | None = _which_table()

    def wording(self) -> str:
        return f"there are {self.rows.amount()} rows{_within(self.table)}"

    def problem_on(self, screen: Screen) -> str | None:
        table = find_table(screen, self.table)
        if screen.busy and not table.rows:
            return _LOADING
        return self.rows.unless_admitted(len(table.rows), table.summary())


class ColumnCondition(TableCondition):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {"column": "Name", "values": ["Ada", "Ben"]},
                {"column": "Status", "each": "Paid"},
                {"column": "Price", "sorted": "descending", "table": "Orders"},
            ]
        }
    )

    column: Text = key("A column, by its header. It goes with `values`, `each` or `sorted`.", "Name")
    values: list[Expected] | None = key("All of its cells, from the top.", ["Ada", "Ben"], default=None)
    each: Expected | None = key("What every cell must be. There must be one at least.", "Paid", default=None)
    order: Annotated[Literal["ascending", "descending"], AnyCase] | None = key(
        "Its numbers, dates or texts are `ascending` or `descending`. Two at least must differ.",
        "descending",
        alias="sorted",
        default=None,
    )
    table: Text | None = _which_table()

    @model_validator(mode="after")
    def _claims_something(self) -> Self:
        if self.values is None and not (self.each or self.order):
            raise ValueError("Say what the `column` must hold, with `values`, `each` or `sorted`.")
        return self

    def wording(self) -> str:
        wanted = (f'"{one.equals}"' if one.is_plain else f"what {one.wording()}" for one in self.values or ())
        claims = [
            self.values is not None and f"holds {', '.join(wanted) or 'nothing'}",
            self.each and f"has only what {self.each.wording()}",
            self.order and f"is {self.order}",
        ]
        return f'the column "{self.column}"{_within(self.table)} ' + " and ".join(str(c) for c in claims if c)

    def problem_on(self, screen: Screen) -> str | None:
        table = find_table(screen, self.table, self.column)
        column = table.column(self.column)
        texts = [text_of(row.get(column, [])) for row in table.rows]
        whole = f"The column holds {listed(texts, 12)}." if texts else "The table has no rows."
        if screen.busy and not texts:
            return _LOADING
        if len(texts) != len(self.values) if self.values is not None else not texts:
            return whole
        for tests in (self.values or [], [self.each] * len(texts) if self.each else []):
            for number, (test, text) in enumerate(zip(tests, texts, strict=False), 1):
                if problem := test.problem(text, f"Row {number} holds", screen.locale):
                    return type(problem)(f"{problem} {whole}")
        return self._disorder([text for text in texts if text.strip("-–— ")], screen.locale) if self.order else None

    def _disorder(self, texts: list[str], locale: str) -> str | None:
        if len(set(texts)) < 2:
            return Undecided(f"The column holds only {listed(texts[:1]) or 'empty cells'}, which shows no order.")
        wrong = []
        for keys in sort_keys(texts, locale):
            steps = enumerate(pairwise(keys))
            wrong.append(next((at for at, (a, b) in steps if (a > b if self.order == "ascending" else a < b)), -1))
        if -1 in wrong:
            return None
        at = wrong[-1]
        return f"{quoted(texts[at])} comes before {quoted(texts[at + 1])}. The column holds {listed(texts, 12)}."

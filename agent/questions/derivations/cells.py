"""Answers that stand in a sheet's cells."""

from collections.abc import Iterator

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.questions.derivations.derivation import MOST_LISTED, Derivation, heading
from anyscreen.agent.questions.entries import Entry
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.agent.questions.subsets import Subset


def cells(sheet: Sheet, subset: Subset) -> Iterator[Derivation]:
    if not subset.rows or (subset.by == "all" and len(sheet.rows) > 1):
        return
    rows = sorted(subset.rows)
    is_one = len(rows) == 1 and _is_named_in_full(subset, sheet)
    for column in sheet.headers:
        derivation = cell(sheet, rows[0], column, "cell", subset)
        entries = [sheet.rows[row].get(column, Entry()) for row in rows]
        if len(texts := dict.fromkeys(entry.text for entry in entries)) > 1:
            elements = tuple(element for entry in entries for element in entry.elements)
            derivation.entry = (
                Entry(", ".join(texts), elements) if len(texts) <= MOST_LISTED and all(texts) else Entry()
            )
            derivation.evidence = f"these are {heading(sheet, column)} of the {len(rows)} rows where {subset.wording}"
            derivation.traits["several rows"] = 1
        derivation.beside = derivation.beside if len(rows) == 1 else ()
        derivation.needs_every_row = not is_one
        yield derivation


def _is_named_in_full(subset: Subset, sheet: Sheet) -> bool:
    """Whether another page is unlikely to have a second such row, as it may for a first name or a status."""
    if subset.by != "value" or subset.is_negated:
        return False
    texts = [entry.text for entry in sheet.column(subset.columns[0])]
    return len(set(texts)) == len(texts) and (subset.share == 1 or len(subset.uses) > 1 or subset.is_by_number)


def cell(sheet: Sheet, row: int, column: int, method: str, subset: Subset) -> Derivation:
    entry = sheet.rows[row].get(column, Entry())
    where = f"the row where {subset.wording}" if subset.wording else f"the row of {quoted(sheet.name_of(row), 40)}"
    evidence = f"{heading(sheet, column)} is {quoted(entry.text)} in {where}"
    traits = {
        "naming column": float(column == sheet.naming_column),
        "picked by itself": float(column in subset.columns),
    }
    beside = tuple(other.text for other in sheet.rows[row].values())
    shown = entry if not entry.is_blank or entry.text.isalpha() else Entry()
    return Derivation(
        method, shown, evidence, subset.uses, sheet.headers[column], beside=beside, subset=subset, traits=traits
    )

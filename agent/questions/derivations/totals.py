"""Counts, sums and averages of a sheet's rows."""

import re
from collections.abc import Iterator
from decimal import Decimal

from anyscreen.agent.meaning.words import quoted, stem, stems
from anyscreen.agent.questions.derivations.derivation import MOST_LISTED, Derivation, heading
from anyscreen.agent.questions.derivations.orders import is_an_id
from anyscreen.agent.questions.entries import Entry
from anyscreen.agent.questions.matching import Matcher
from anyscreen.agent.questions.senses import likeness
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.agent.questions.subsets import Subset


def totals(sheet: Sheet, subset: Subset, matcher: Matcher) -> Iterator[Derivation]:
    question, rows = matcher.question, sorted(subset.rows)
    where = f" where {subset.wording}" * bool(subset.wording)
    is_one_by_name = len(rows) == 1 and subset.columns == (sheet.naming_column,) and subset.share == 1
    if question.counted and subset.by != "place" and not is_one_by_name:
        if subset.by == "all" and sheet.total is not None:
            stated = f"the screen says that the list has {sheet.total} rows"
            yield Derivation("count", Entry(str(sheet.total)), stated, subset=subset)
        else:
            names = ", ".join(quoted(sheet.name_of(row), 30) for row in rows[:MOST_LISTED]) + ", …" * (
                len(rows) > MOST_LISTED
            )
            evidence = f"the list has {len(rows)} row{'s' * (len(rows) != 1)}{where}" + f" ({names})" * bool(rows)
            elements = tuple(e for row in rows for e in sheet.rows[row].get(sheet.naming_column, Entry()).elements)
            traits = {
                "counts one": float(len(rows) == 1 and subset.by == "value" and not subset.is_negated),
                "counts none": float(not rows),
            }
            yield Derivation(
                "count",
                Entry(str(len(rows)), elements),
                evidence,
                subset.uses,
                subset=subset,
                needs_every_row=True,
                traits=traits,
            )
    averaging = {at: 1.0 for at, token in enumerate(question.tokens) if token.text in {"average", "mean"}}
    may_add = question.adds_up or question.counted or averaging
    for column, keys in sheet.numbers.items() if may_add and len(rows) > 1 else ():
        values, entries = (
            [key for row in rows if (key := keys[row]) is not None],
            [sheet.rows[row].get(column, Entry()) for row in rows],
        )
        dresses = {
            re.sub(r"-?\d(?:[\d., ]*\d)?", "{}", entry.text.lstrip("-−")) for entry in entries if not entry.is_blank
        }
        said = [at for at in matcher.spelled_in(sheet.headers[column]) if question.tokens[at].part == "content"]
        is_meant = bool(said) or ("money" in question.wants and entries[0].shape == "money")
        is_meant = is_meant or (
            question.adds_up and any(likeness(word, stem("quantity")) for word in stems(sheet.headers[column]))
        )
        if (
            is_meant
            and (question.adds_up or column not in subset.columns)
            and len(dresses) == 1
            and not is_an_id(sheet.headers[column])
        ):
            total = sum(values, Decimal(0))
            total = round(total / len(values), 2) if averaging else total
            text = "-" * (total < 0) + dresses.pop().replace("{}", f"{abs(total):f}", 1)
            does = "averages" if averaging else "adds up to"
            evidence = f"{heading(sheet, column)} {does} {text} in the {len(values)} rows{where}"
            entry = Entry(text, tuple(element for one in entries for element in one.elements))
            traits = {"says to add": float(question.adds_up or bool(averaging))}
            yield Derivation(
                "sum",
                entry,
                evidence,
                subset.uses | averaging,
                sheet.headers[column],
                subset=subset,
                needs_every_row=True,
                traits=traits,
            )

"""Yes or no from a sheet: two rows compared, or rows put to a test."""

import re
from collections.abc import Iterator
from itertools import permutations

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.questions.derivations.derivation import Derivation, heading, yes_or_no
from anyscreen.agent.questions.derivations.orders import orders
from anyscreen.agent.questions.entries import Entry
from anyscreen.agent.questions.matching import Matcher, Uses
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.agent.questions.subsets import Subset, subsets


def _named_rows(singles: list[Subset]) -> list[Subset]:
    return [one for one in singles if one.by == "value" and len(one.rows) == 1 and not one.is_negated]


def comparisons(sheet: Sheet, singles: list[Subset], matcher: Matcher) -> Iterator[Derivation]:
    question = matcher.question
    same = {at: 1.0 for at, token in enumerate(question.tokens) if token.text in {"same", "equal", "also"}}
    for one, other in permutations(_named_rows(singles), 2):
        own, others = one.uses.keys() - other.uses.keys(), other.uses.keys() - one.uses.keys()
        if one.rows == other.rows or one.columns != other.columns or not (own and others and min(own) < min(others)):
            continue
        (first,), (second,) = one.rows, other.rows
        both = one._replace(uses=one.uses | other.uses, share=min(one.share, other.share))

        def compared(
            holds: bool | None, column: int, uses: Uses, first: int = first, second: int = second, both: Subset = both
        ) -> Derivation:
            entries = [sheet.rows[row].get(column, Entry()) for row in (first, second)]
            parts = [
                f"{quoted(e.text)} for {quoted(sheet.name_of(row), 40)}"
                for e, row in zip(entries, (first, second), strict=True)
            ]
            entry = yes_or_no(holds, (*entries[0].elements, *entries[1].elements))
            evidence = f"{heading(sheet, column)} is {parts[0]} and {parts[1]}"
            return Derivation(
                "comparison", entry, evidence, both.uses | uses, measure=sheet.headers[column], subset=both
            )

        for column in sheet.headers if same else ():
            values = [sheet.rows[row].get(column, Entry()).text for row in (first, second)]
            yield compared(values[0] == values[1] if all(values) else None, column, same)
        comparatives = [scale for scale in question.scales if not scale.is_superlative]
        for scale in comparatives[:1]:
            uses = {at: 1.0 for s in question.scales if s.direction == scale.direction for at in s.places}
            for column, ways, direction, traits in orders(sheet, scale, matcher):
                pairs = [(keys[first], keys[second]) for keys in ways]
                verdicts = {None if a is None or b is None else a * direction > b * direction for a, b in pairs}
                found = compared(verdicts.pop() if len(verdicts) == 1 else None, column, uses)
                found.traits = traits
                yield found


def tested(sheet: Sheet, singles: list[Subset], matcher: Matcher) -> Iterator[Derivation]:
    """Whether a row that the question names meets a condition, or whether any row does."""
    named = _named_rows(singles)
    for subject in named or [Subset(frozenset({0}), {})] * (len(sheet.rows) == 1):
        (row,) = subject.rows
        for test in singles:
            if (
                test.columns
                and test.columns != subject.columns
                and not (test in named and test.columns[0] == sheet.naming_column)
                and subject.uses.keys().isdisjoint(test.uses)
            ):
                entry = sheet.rows[row].get(test.columns[0], Entry())
                evidence = (
                    f"{heading(sheet, test.columns[0])} is {quoted(entry.text)} for {quoted(sheet.name_of(row), 40)}"
                )
                traits = {f"tests a {test.by}": 1, "share of the test": test.share}
                verdict, header = yes_or_no(row in test.rows, entry.elements), sheet.headers[test.columns[0]]
                subset = subject._replace(columns=subject.columns + test.columns)
                yield Derivation(
                    "test",
                    verdict,
                    evidence,
                    subject.uses | test.uses,
                    header,
                    beside=(sheet.name_of(row),),
                    subset=subset,
                    traits=traits,
                )
    if re.search(r"(?i)\b(is|are) there\b|\bany|\bdo (we|i) have\b", matcher.question.text):
        for subset in subsets(sheet, singles)[1:]:
            evidence = f"the list has {len(subset.rows)} row{'s' * (len(subset.rows) != 1)} where {subset.wording}"
            elements = tuple(
                e for row in subset.rows for e in sheet.rows[row].get(sheet.naming_column, Entry()).elements
            )
            yield Derivation(
                "any",
                yes_or_no(bool(subset.rows), elements),
                evidence,
                subset.uses,
                subset=subset,
                needs_every_row=not subset.rows,
            )

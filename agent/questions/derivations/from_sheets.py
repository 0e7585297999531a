"""All that a sheet might answer."""

from collections.abc import Iterator

from anyscreen.agent.questions.derivations.cells import cells
from anyscreen.agent.questions.derivations.derivation import Derivation
from anyscreen.agent.questions.derivations.extremes import extremes
from anyscreen.agent.questions.derivations.totals import totals
from anyscreen.agent.questions.derivations.verdicts import comparisons, tested
from anyscreen.agent.questions.entries import Entry
from anyscreen.agent.questions.matching import Matcher
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.agent.questions.subsets import conditions, subsets


def from_sheet(sheet: Sheet, matcher: Matcher) -> Iterator[Derivation]:
    question, singles = matcher.question, conditions(sheet, matcher)
    if question.is_yes_or_no:
        found = [*comparisons(sheet, singles, matcher), *tested(sheet, singles, matcher)]
    else:
        found = []
        for subset in subsets(sheet, singles):
            found += [*cells(sheet, subset), *extremes(sheet, subset, matcher), *totals(sheet, subset, matcher)]
    for derivation in found:
        derivation.sheet, derivation.around = sheet, tuple(sheet.titles)
        if derivation.needs_every_row and sheet.pages > 1:
            derivation.evidence += f", over {sheet.pages} pages"
        if derivation.traits.get("several rows") and not question.wants_several:
            derivation.entry = Entry()
        if not (derivation.traits.get("several rows") and (question.counted or question.adds_up)):
            yield derivation

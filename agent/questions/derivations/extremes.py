"""The row with the most or the least of something, and the commonest value."""

from collections import Counter
from collections.abc import Iterator

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.questions.derivations.cells import cell
from anyscreen.agent.questions.derivations.derivation import Derivation, heading
from anyscreen.agent.questions.derivations.orders import orders
from anyscreen.agent.questions.entries import Entry, Keys
from anyscreen.agent.questions.matching import Matcher
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.agent.questions.subsets import Subset


def extremes(sheet: Sheet, subset: Subset, matcher: Matcher) -> Iterator[Derivation]:
    question = matcher.question
    scales = [scale for scale in question.scales if subset.uses.keys().isdisjoint(scale.places)]
    if len(subset.rows) < 2 or not scales or not (scales[0].is_superlative or question.is_a_choice):
        return
    scale = next((one for one in scales if one.measure), scales[0])
    agreeing = (one for one in scales if one.direction == scale.direction or one is scale)
    uses = subset.uses | {at: 1.0 for one in agreeing for at in one.places}
    among = f"{len(subset.rows)} rows" + f" where {subset.wording}" * bool(subset.wording)
    for by, ways, direction, traits in orders(sheet, scale, matcher):
        winners = sorted({row for keys in ways for row in _best(keys, subset.rows, direction)})
        most = (("least", "greatest"), ("earliest", "latest"))[by in sheet.moments][direction > 0]
        for column in sheet.headers if winners else ():
            found = cell(sheet, winners[0], column, "extreme", subset)
            key = sheet.rows[winners[0]][by]
            is_tied = len({sheet.rows[row].get(column, Entry()).text for row in winners}) > 1
            found.entry = Entry() if is_tied else Entry(found.entry.text, (*found.entry.elements, *key.elements))
            name = quoted(sheet.name_of(winners[0]), 40)
            found.evidence = f"of {among}, {name} has the {most} {heading(sheet, by)}, {quoted(key.text)}"
            found.evidence += f", and its {heading(sheet, column)} is {quoted(found.entry.text)}" * (
                column not in {by, sheet.naming_column}
            )
            found.uses, found.measure, found.beside, found.needs_every_row = uses, sheet.headers[by], (), True
            found.traits |= traits | {"is the measure": float(column == by)}
            yield found
    by_number = {"most", "least", "fewest", "top", "number"}.intersection(token.text for token in question.tokens)
    for column in sheet.headers if by_number and not scale.measure else ():
        entries = [entry for row in subset.rows if not (entry := sheet.rows[row].get(column, Entry())).is_blank]
        counts = Counter(entry.text for entry in entries)
        if 1 < len(counts) < len(entries) and column not in sheet.numbers:
            best = (max if scale.direction > 0 else min)(counts.values())
            texts = [text for text, count in counts.items() if count == best]
            elements = tuple(e for entry in entries if entry.text == texts[0] for e in entry.elements)
            often = "most" if scale.direction > 0 else "least"
            evidence = f"of {among}, {best} have {quoted(texts[0])}, which {heading(sheet, column)} has {often} often"
            often_said = {
                at: 1.0 for at, token in enumerate(question.tokens) if token.text in {"often", "common", "frequent"}
            }
            entry = Entry(texts[0], elements) if len(texts) == 1 else Entry()
            yield Derivation(
                "commonest",
                entry,
                evidence,
                uses | often_said,
                sheet.headers[column],
                subset=subset,
                needs_every_row=True,
            )


def _best(keys: Keys, rows: frozenset[int], direction: int) -> list[int]:
    known = {row: key * direction for row in rows if (key := keys[row]) is not None}
    best = max(known.values(), default=0)
    return [row for row, key in known.items() if key == best]

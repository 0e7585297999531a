"""Every way in which a screen might answer a question. `weighing` chooses among them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import permutations

from anyscreen.agent.meaning.words import quoted, stem, stems, vocabulary
from anyscreen.agent.questions.entries import Entry, Keys, moments_of, numbers_of
from anyscreen.agent.questions.facts import SPAN_MARK, Fact
from anyscreen.agent.questions.matching import Matcher, Uses, surely, united
from anyscreen.agent.questions.scales import Scale
from anyscreen.agent.questions.senses import DERIVED, likeness, sorts_of
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.agent.questions.subsets import Subset, asked_states, conditions, said_in, subsets, within
from anyscreen.devices.screen import Element

_RANKS = vocabulary("priority severity rank ranking urgency")  # whose greatest may be 1
_IDS = vocabulary("id no number ref code phone year upc sku isbn")
_MOST_LISTED = 8


@dataclass
class Derivation:
    method: str
    entry: Entry
    """The answer. With no text if this is what was asked, but the screen does not settle it."""
    evidence: str = ""
    uses: Uses = field(default_factory=dict)
    """The words that picked its rows and said what to do with them."""
    caption: str = ""
    """What the screen calls the answer."""
    measure: str | None = None
    """The header of the column by which rows were compared."""
    beside: tuple[str, ...] = ()
    """The texts of its row or its sentence."""
    around: tuple[str, ...] = ()
    rest: str = ""
    """The parts of its sentence that speak of other values."""
    sheet: Sheet | None = None
    subset: Subset | None = None
    needs_every_row: bool = False
    traits: dict[str, float] = field(default_factory=dict)

    @property
    def is_of_prose(self) -> bool:
        return self.method in {"span", "sentence"}

    @property
    def is_a_verdict(self) -> bool:
        return self.method in {"comparison", "test", "any", "state"}

    @property
    def is_of_many_rows(self) -> bool:
        return self.method in {"count", "sum", "any", "commonest"}

    @property
    def sorts_by_caption(self) -> set[str]:
        words = stems(self.caption)
        return sorts_of("".join(words[-1:])) or {sort for word in words for sort in sorts_of(word)}

    @property
    def neighbours(self) -> tuple[str, str]:
        """The word before a span, and the word after it."""
        before, _, after = self.caption.partition(SPAN_MARK)
        return "".join(before.split()[-1:]), "".join(after.split()[:1])


def from_sheet(sheet: Sheet, matcher: Matcher) -> Iterator[Derivation]:
    question, singles = matcher.question, conditions(sheet, matcher)
    if question.is_yes_or_no:
        found = [*_comparisons(sheet, singles, matcher), *_tests(sheet, singles, matcher)]
    else:
        found = []
        for subset in subsets(sheet, singles):
            found += [*_cells(sheet, subset), *_extremes(sheet, subset, matcher), *_totals(sheet, subset, matcher)]
    for derivation in found:
        derivation.sheet, derivation.around = sheet, tuple(sheet.titles)
        if derivation.needs_every_row and sheet.pages > 1:
            derivation.evidence += f", over {sheet.pages} pages"
        if derivation.traits.get("several rows") and not question.wants_several:
            derivation.entry = Entry()
        if not (derivation.traits.get("several rows") and (question.counted or question.adds_up)):
            yield derivation


def _cells(sheet: Sheet, subset: Subset) -> Iterator[Derivation]:
    if not subset.rows or (subset.by == "all" and len(sheet.rows) > 1):
        return
    rows = sorted(subset.rows)
    is_one = len(rows) == 1 and _is_named_in_full(subset, sheet)
    for column in sheet.headers:
        derivation = _cell(sheet, rows[0], column, "cell", subset)
        entries = [sheet.rows[row].get(column, Entry()) for row in rows]
        if len(texts := dict.fromkeys(entry.text for entry in entries)) > 1:
            elements = tuple(element for entry in entries for element in entry.elements)
            derivation.entry = (
                Entry(", ".join(texts), elements) if len(texts) <= _MOST_LISTED and all(texts) else Entry()
            )
            derivation.evidence = f"these are {_column(sheet, column)} of the {len(rows)} rows where {subset.wording}"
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


def _cell(sheet: Sheet, row: int, column: int, method: str, subset: Subset) -> Derivation:
    entry = sheet.rows[row].get(column, Entry())
    where = f"the row where {subset.wording}" if subset.wording else f"the row of {quoted(sheet.name_of(row), 40)}"
    evidence = f"{_column(sheet, column)} is {quoted(entry.text)} in {where}"
    traits = {
        "naming column": float(column == sheet.naming_column),
        "picked by itself": float(column in subset.columns),
    }
    beside = tuple(other.text for other in sheet.rows[row].values())
    shown = entry if not entry.is_blank or entry.text.isalpha() else Entry()
    return Derivation(
        method, shown, evidence, subset.uses, sheet.headers[column], beside=beside, subset=subset, traits=traits
    )


def _orders(sheet: Sheet, scale: Scale, matcher: Matcher) -> Iterator[tuple[int, list[Keys], int, dict[str, float]]]:
    """The columns that rows may be compared by, each with its keys, its direction and how well it suits the scale."""
    columns = {at: [keys] for at, keys in sheet.numbers.items()} | sheet.moments
    measured = [at for at in columns if not _is_an_id(sheet.headers[at])]
    for column, ways in columns.items():
        words, is_date = stems(sheet.headers[column]), column in sheet.moments
        is_year = not is_date and all(key is None or (1500 < key < 2200 and key % 1 == 0) for key in ways[0])
        is_age = scale.by_age and "age" in words
        own, others = (
            matcher.spelled_in(sheet.headers[column]),
            united(matcher.spelled_in(sheet.headers[at]) for at in measured),
        )
        measures_another = any(others.get(at, 0) > own.get(at, 0) for at in _measure_words(scale, matcher))
        if measures_another or scale.measure == "unclear" or not _RANKS.isdisjoint(words):
            continue
        if scale.measure == stems("date")[0]:
            if not (suits := is_date or is_age or is_year):
                continue
            rivals = sum(at in sheet.moments for at in columns)
        else:
            is_money = scale.measure == stems("price")[0] and any(e.shape == "money" for e in sheet.column(column))
            suits = is_money or any(likeness(scale.measure, word) for word in words if scale.measure)
            rivals = sum(at not in sheet.moments for at in measured)
            if (is_date or is_year) and not surely(own):
                continue
        traits = {
            "suits the scale": float(suits),
            "against the scale": float(bool(scale.measure) and not suits),
            "the only measure": float(rivals <= 1 and column in measured),
            "measures an id": float(column not in measured and not is_year),
            "dates for a size": float((is_date or is_year) and not suits),
        }
        yield column, ways, -scale.direction if is_age else scale.direction, traits


def _is_an_id(header: str) -> bool:
    words = stems(header)
    return not _IDS.isdisjoint(words[-1:]) or header.strip() == "#"


def _measure_words(scale: Scale, matcher: Matcher) -> list[int]:
    """The words that may say what is measured: `price` in `the highest price`, `cost` in `cost the most`."""
    tokens = matcher.question.tokens
    after = [
        at
        for at in range(scale.places[-1] + 1, len(tokens))
        if tokens[at].part != "grammar" and tokens[at].text != "number" and not tokens[at].is_a_thing
    ]
    before = [at for at in range(scale.places[0]) if tokens[at].part == "content"]
    return after[:1] or before[-1:]


def _extremes(sheet: Sheet, subset: Subset, matcher: Matcher) -> Iterator[Derivation]:
    question = matcher.question
    scales = [scale for scale in question.scales if subset.uses.keys().isdisjoint(scale.places)]
    if len(subset.rows) < 2 or not scales or not (scales[0].is_superlative or question.is_a_choice):
        return
    scale = next((one for one in scales if one.measure), scales[0])
    agreeing = (one for one in scales if one.direction == scale.direction or one is scale)
    uses = subset.uses | {at: 1.0 for one in agreeing for at in one.places}
    among = f"{len(subset.rows)} rows" + f" where {subset.wording}" * bool(subset.wording)
    for by, ways, direction, traits in _orders(sheet, scale, matcher):
        winners = sorted({row for keys in ways for row in _best(keys, subset.rows, direction)})
        most = (("least", "greatest"), ("earliest", "latest"))[by in sheet.moments][direction > 0]
        for column in sheet.headers if winners else ():
            found = _cell(sheet, winners[0], column, "extreme", subset)
            key = sheet.rows[winners[0]][by]
            is_tied = len({sheet.rows[row].get(column, Entry()).text for row in winners}) > 1
            found.entry = Entry() if is_tied else Entry(found.entry.text, (*found.entry.elements, *key.elements))
            name = quoted(sheet.name_of(winners[0]), 40)
            found.evidence = f"of {among}, {name} has the {most} {_column(sheet, by)}, {quoted(key.text)}"
            found.evidence += f", and its {_column(sheet, column)} is {quoted(found.entry.text)}" * (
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
            evidence = f"of {among}, {best} have {quoted(texts[0])}, which {_column(sheet, column)} has {often} often"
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


def _totals(sheet: Sheet, subset: Subset, matcher: Matcher) -> Iterator[Derivation]:
    question, rows = matcher.question, sorted(subset.rows)
    where = f" where {subset.wording}" * bool(subset.wording)
    is_one_by_name = len(rows) == 1 and subset.columns == (sheet.naming_column,) and subset.share == 1
    if question.counted and subset.by != "place" and not is_one_by_name:
        if subset.by == "all" and sheet.total is not None:
            stated = f"the screen says that the list has {sheet.total} rows"
            yield Derivation("count", Entry(str(sheet.total)), stated, subset=subset)
        else:
            names = ", ".join(quoted(sheet.name_of(row), 30) for row in rows[:_MOST_LISTED]) + ", …" * (
                len(rows) > _MOST_LISTED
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
            and not _is_an_id(sheet.headers[column])
        ):
            total = sum(values, Decimal(0))
            total = round(total / len(values), 2) if averaging else total
            text = "-" * (total < 0) + dresses.pop().replace("{}", f"{abs(total):f}", 1)
            does = "averages" if averaging else "adds up to"
            evidence = f"{_column(sheet, column)} {does} {text} in the {len(values)} rows{where}"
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


def _named_rows(singles: list[Subset]) -> list[Subset]:
    return [one for one in singles if one.by == "value" and len(one.rows) == 1 and not one.is_negated]


def _comparisons(sheet: Sheet, singles: list[Subset], matcher: Matcher) -> Iterator[Derivation]:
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
            entry = _verdict(holds, (*entries[0].elements, *entries[1].elements))
            evidence = f"{_column(sheet, column)} is {parts[0]} and {parts[1]}"
            return Derivation(
                "comparison", entry, evidence, both.uses | uses, measure=sheet.headers[column], subset=both
            )

        for column in sheet.headers if same else ():
            values = [sheet.rows[row].get(column, Entry()).text for row in (first, second)]
            yield compared(values[0] == values[1] if all(values) else None, column, same)
        comparatives = [scale for scale in question.scales if not scale.is_superlative]
        for scale in comparatives[:1]:
            uses = {at: 1.0 for s in question.scales if s.direction == scale.direction for at in s.places}
            for column, ways, direction, traits in _orders(sheet, scale, matcher):
                pairs = [(keys[first], keys[second]) for keys in ways]
                verdicts = {None if a is None or b is None else a * direction > b * direction for a, b in pairs}
                found = compared(verdicts.pop() if len(verdicts) == 1 else None, column, uses)
                found.traits = traits
                yield found


def _tests(sheet: Sheet, singles: list[Subset], matcher: Matcher) -> Iterator[Derivation]:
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
                    f"{_column(sheet, test.columns[0])} is {quoted(entry.text)} for {quoted(sheet.name_of(row), 40)}"
                )
                traits = {f"tests a {test.by}": 1, "share of the test": test.share}
                verdict, header = _verdict(row in test.rows, entry.elements), sheet.headers[test.columns[0]]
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
                _verdict(bool(subset.rows), elements),
                evidence,
                subset.uses,
                subset=subset,
                needs_every_row=not subset.rows,
            )


def from_fact(fact: Fact, matcher: Matcher) -> Iterator[Derivation]:
    entry, question = fact.entry, matcher.question
    shown = (
        f"{quoted(fact.caption, 40)} is {quoted(entry.text)}" if entry.text else f"{quoted(fact.caption, 40)} is empty"
    )
    evidence = f"the screen says {quoted(fact.sentence, 160)}" if fact.sentence else shown

    def derived(method: str, answer: Entry, uses: Uses, **traits: float) -> Derivation:
        return Derivation(
            method,
            answer,
            evidence,
            uses,
            fact.caption,
            beside=(fact.sentence,),
            around=fact.around,
            rest=fact.rest,
            traits=traits,
        )

    if not question.is_yes_or_no:
        if entry.text or fact.source == "labelled":
            yield derived(fact.source, entry, {})
        return
    if fact.source not in {"labelled", "beside"}:
        return
    said = {at: s for at, s in said_in(entry, matcher).items() if question.tokens[at].part == "content"}
    options = [option for element in entry.elements for option in element.options if option != entry.text]
    others = united(surely(matcher.spelled_in(o), DERIVED) for o in options if matcher.share_said(o, DERIVED) == 1)
    loose = {"loose caption": float(fact.source == "beside")}
    if said and matcher.share_said(entry.text) == 1 and not others:
        yield derived("state", _verdict(True, entry.elements), said, **loose)
    elif others and not said:
        yield derived("state", _verdict(False, entry.elements), others, **loose)
    for wanted, uses in asked_states(fact.caption, matcher):
        if entry.truth is not None or entry.is_blank or re.search(r"(?i)\b(any\w*|some\w+|an?)\b", question.text):
            holds = entry.truth if entry.truth is not None else not entry.is_blank
            yield derived(
                "state",
                _verdict(holds == wanted, entry.elements),
                uses,
                **loose,
                **{"tests a blank": float(entry.truth is None)},
            )
    for bound in question.bounds:
        if (rows := within(bound, numbers_of([entry], ""), moments_of([entry], ""))) is not None:
            yield derived("state", _verdict(bool(rows), entry.elements), dict.fromkeys(bound.places, 1), **loose)


def _verdict(holds: bool | None, elements: tuple[Element, ...]) -> Entry:
    return Entry() if holds is None else Entry("yes" if holds else "no", elements)


def _column(sheet: Sheet, column: int) -> str:
    return quoted(sheet.headers[column], 40) if sheet.headers[column] else "value"

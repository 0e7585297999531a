"""The rows that a question may be about: by a value, a yes or a no, a blank, a bound or a place in the list."""

import operator
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from anyscreen.agent.meaning.words import quoted, spelled, stem, stems
from anyscreen.agent.questions.entries import SHAPES, Entry, Keys, moment
from anyscreen.agent.questions.matching import Matcher, Uses, surely
from anyscreen.agent.questions.question import Bound, Question
from anyscreen.agent.questions.senses import DERIVED, MISSPELT, SYNONYM, is_attribute, is_state, likeness
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.devices.text.numbers import read_number

_SIGNS = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le}
_SIGN_WORDS = {">": "above", "<": "below", ">=": "at least", "<=": "at most"}
_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1}
_OPPOSITE = re.compile(r"(?:un|in|non|dis|de)(\w{4,})")
_DENIES = {"not", "no", "non", "never"}
_MOST_SUBSETS = 14


class Subset(NamedTuple):
    rows: frozenset[int]
    uses: Uses
    """The question's words that pick these rows."""
    columns: tuple[int, ...] = ()
    wording: str = ""
    by: str = "all"
    """`value`, `truth`, `blank`, `bound`, `place`, or `all`."""
    share: float = 1
    """How much of the value the question says."""
    is_near_miss: bool = False
    """The question has another word where the value has one of its own, as `steel mug` has for `Enamel Mug`."""
    is_negated: bool = False
    is_by_number: bool = False
    is_by_another_form: bool = False
    """The question has `deliveries`, say, where the value has `Delivered`."""
    other_surname: int | None = None
    """The place of a word that goes on otherwise than the value's name does, as in `ana holt` for `Ana Reyes`."""


def conditions(sheet: Sheet, matcher: Matcher) -> list[Subset]:
    """Those of one column each, the ones that account for most words first."""
    found = [*_by_place(sheet, matcher.question)]
    for column in sheet.headers:
        found += [*_by_value(sheet, column, matcher), *_by_header(sheet, column, matcher)]
        found += [one for bound in matcher.question.bounds for one in _by_bound(sheet, column, bound)]
    return sorted(found, key=lambda subset: -sum(subset.uses.values()) - subset.share)[:_MOST_SUBSETS]


def subsets(sheet: Sheet, singles: list[Subset]) -> list[Subset]:
    """All rows, those of each condition, and those of two at once."""
    found = [Subset(frozenset(range(len(sheet.rows))), {}), *singles]
    for one, other in combinations(singles, 2):
        if one.uses.keys().isdisjoint(other.uses) and (one.columns != other.columns or one.by == other.by == "bound"):
            both = one.rows & other.rows, one.uses | other.uses, one.columns + other.columns
            by = one.by if other.by == "value" else other.by
            is_near_miss = one.is_near_miss or other.is_near_miss
            found.append(
                Subset(
                    *both,
                    f"{one.wording} and {other.wording}",
                    by,
                    max(one.share, other.share),
                    is_near_miss,
                    one.is_negated or other.is_negated,
                )
            )
    return found


def said_in(entry: Entry, matcher: Matcher) -> Uses:
    """The question's words in a value. Only a state has synonyms, and `4` is no part of a date."""
    if entry.truth is not None:
        return {}
    words = stems(entry.text)
    uses = surely(matcher.spelled_in(entry.text), SYNONYM if len(words) == 1 and is_state(words[0]) else MISSPELT)
    is_a_stray_figure = len(words) > 1 and len(uses) == 1 and entry.shape in {"time", "phone"}
    return {} if is_a_stray_figure and len(matcher.question.tokens[min(uses)].text) < 3 else uses


def _by_value(sheet: Sheet, column: int, matcher: Matcher) -> Iterator[Subset]:
    question, entries = matcher.question, sheet.column(column)
    bounded = {at for bound in question.bounds for at in bound.places}
    said = [{at: s for at, s in said_in(entry, matcher).items() if at not in bounded} for entry in entries]
    found = []
    for uses in {frozenset(uses): uses for uses in said}.values():
        if not any(question.tokens[at].part == "content" for at in uses):
            continue
        shares = {at: matcher.share_said(entries[at].text) for at, own in enumerate(said) if own.keys() >= uses.keys()}
        rows = [at for at in shares if _denies(entries[at]) <= any(question.tokens[p].text in _DENIES for p in uses)]
        if not (rows := [at for at in rows if shares[at] == 1 and said[at].keys() == uses.keys()] or rows):
            continue
        text = (
            entries[rows[0]].text if shares[rows[0]] == 1 else " ".join(question.tokens[at].text for at in sorted(uses))
        )
        verb = "is" if shares[rows[0]] == 1 else "has"
        near_miss = is_near_miss(entries[rows[0]].text, uses, matcher)
        wording = f"{_name(sheet, column)} {verb} {quoted(text, 40)}"
        subset = Subset(frozenset(rows), uses, (column,), wording, "value", shares[rows[0]], near_miss)
        written = {word.removesuffix("s") for word in spelled(entries[rows[0]].text)}
        subset = subset._replace(
            is_by_number=any(question.tokens[at].text.isdecimal() for at in uses),
            is_by_another_form=written.isdisjoint(question.tokens[at].text.removesuffix("s") for at in uses),
            other_surname=_other_surname(entries[rows[0]], uses, matcher),
        )
        negator = question.negator_of(min(uses))
        found.append(subset if negator is None or negator in uses else _other_than(subset, sheet, {negator: 1}))
    yield from found
    for one, other in combinations(sorted(found, key=lambda subset: min(subset.uses)), 2):
        between = [token.text for token in question.tokens[max(one.uses) + 1 : min(other.uses)]]
        if {"or", "and"}.intersection(between) and len(between) < 4 and not (one.is_negated or other.is_negated):
            wording = f"{one.wording} or {other.wording}"
            yield one._replace(rows=one.rows | other.rows, uses=one.uses | other.uses, wording=wording)
    for at, root in _opposites(question) if not any(said) else ():
        if rows := [row for row, entry in enumerate(entries) if stems(entry.text) == (root,)]:
            wording = f"{_name(sheet, column)} is {quoted(entries[rows[0]].text)}"
            yield _other_than(Subset(frozenset(rows), {}, (column,), wording, "value"), sheet, {at: DERIVED})


def is_near_miss(text: str, uses: Uses, matcher: Matcher) -> bool:
    tokens, own = matcher.question.tokens, stems(text)
    places = [at for at, word in enumerate(own) if matcher.like(word).keys() & uses.keys()]
    first = min(uses)
    has_another_before = first > 0 and tokens[first - 1].part == "content" and first - 1 not in matcher.spelled_in(text)
    return has_another_before and bool(places) and places[0] > 0 and own[places[0] - 1].isalpha() and len(own) < 5


def _other_surname(entry: Entry, uses: Uses, matcher: Matcher) -> int | None:
    following = matcher.question.tokens[max(uses) + 1 :][:1]
    if entry.shape != "name" or not following or matcher.like(stems(entry.text)[-1]):
        return None
    word = following[0]
    is_plain = is_attribute(word.stem) or is_state(word.stem) or word.text.endswith(("ed", "ing"))
    return max(uses) + 1 if word.part == "content" and not is_plain else None


def _denies(entry: Entry) -> bool:
    return len(spelled(entry.text)) < 4 and not _DENIES.isdisjoint(spelled(entry.text)[:1])


def _other_than(subset: Subset, sheet: Sheet, more: Uses) -> Subset:
    rows = frozenset(range(len(sheet.rows))) - subset.rows
    wording = subset.wording.replace(' is "', ' is not "', 1).replace(' has "', ' does not have "', 1)
    return subset._replace(rows=rows, uses=subset.uses | more, wording=wording, is_negated=True)


def _opposites(question: Question) -> list[tuple[int, str]]:
    """The words such as `inactive`, each with the stem that it denies."""
    found = ((at, _OPPOSITE.fullmatch(token.text)) for at, token in enumerate(question.tokens))
    return [(at, stem(opposite[1])) for at, opposite in found if opposite]


def asked_states(header: str, matcher: Matcher) -> Iterator[tuple[bool, Uses]]:
    """Whether the question asks for a header's yes or for its no, with the words that do."""
    question = matcher.question
    own = [word for word in stems(header) if word not in {"is", "has"}]
    if denied := [at for at, root in _opposites(question) if any(likeness(root, word) >= SYNONYM for word in own)]:
        yield question.negator_of(denied[0]) is not None, {denied[0]: DERIVED}
    elif uses := {at: s for at, s in matcher.spelled_in(header).items() if question.tokens[at].part == "content"}:
        negator = question.negator_of(min(uses))
        if negator is None and [token.text for token in question.tokens[max(uses) + 1 :]][-1:] == ["zero"]:
            negator = len(question.tokens) - 1
        is_denied = negator is not None and negator not in uses
        yield not is_denied, uses | ({negator: 1} if negator is not None else {})


def _by_header(sheet: Sheet, column: int, matcher: Matcher) -> Iterator[Subset]:
    question = matcher.question
    for wanted, uses in asked_states(sheet.headers[column], matcher):
        entries = sheet.column(column)
        has_truths = all(e.truth is not None or e.is_blank for e in entries) and not all(e.is_blank for e in entries)
        held = [
            bool(e.truth) if has_truths else not (e.is_blank or re.fullmatch(r"\W*0[0.,]*", e.text)) for e in entries
        ]
        before = {token.text for token in question.tokens[: min(uses)][-3:]}
        may_be_filled = question.is_yes_or_no or not before.isdisjoint({"with", "have", "has", "are", "in", "includes"})
        if (
            has_truths
            or (not all(held) and (may_be_filled or not wanted))
            or (question.is_yes_or_no and before & {"a", "an"})
        ):
            said = ("no", "yes")[wanted] if has_truths else ("blank or 0", "filled in")[wanted]
            rows = frozenset(at for at, state in enumerate(held) if state == wanted)
            by, share = "truth" if has_truths else "blank", matcher.share_said(sheet.headers[column])
            yield Subset(rows, uses, (column,), f"{_name(sheet, column)} is {said}", by, share)


def _by_bound(sheet: Sheet, column: int, bound: Bound) -> Iterator[Subset]:
    if (rows := within(bound, sheet.numbers.get(column), sheet.moments.get(column, []))) is not None:
        wording = f"{_name(sheet, column)} is {_SIGN_WORDS[bound.sign]} {bound.limit}"
        yield Subset(rows, dict.fromkeys(bound.places, 1), (column,), wording, "bound")


def within(bound: Bound, numbers: Keys | None, moments: list[Keys]) -> frozenset[int] | None:
    """The places of the values that keep to a bound. None if they cannot be compared with it in just one way."""
    with suppress(ValueError):
        if numbers:
            ways, limit = [numbers], read_number(bound.limit)
        elif re.fullmatch(r"\d{4}", bound.limit):
            day = "12-31" if bound.sign in {">", "<="} else "01-01"
            ways, limit = moments, moment(f"{bound.limit}-{day}", "") // 86400
        else:
            ways, limit = moments if "/" not in bound.limit else [], moment(bound.limit, "") // 86400
        keys = [[key if numbers or key is None else key // 86400 for key in way] for way in ways]
        if not numbers and any(key is not None and key <= 1 for way in keys for key in way):
            return None  # so long ago, or a time of day
        holds = _SIGNS[bound.sign]
        found = {frozenset(at for at, key in enumerate(way) if key is not None and holds(key, limit)) for way in keys}
        return found.pop() if len(found) == 1 else None
    return None


def _by_place(sheet: Sheet, question: Question) -> Iterator[Subset]:
    """Where rows have dates, the last may be the latest and stand on top."""
    has_dates = any(re.search(SHAPES["time"], entry.text) for entry in sheet.rows[0].values())
    for at, token in enumerate(question.tokens):
        if (
            (place := _PLACES.get(token.text)) is not None
            and place < len(sheet.rows)
            and not (has_dates and at in question.graded)
        ):
            yield Subset(frozenset({place % len(sheet.rows)}), {at: 1}, (), f"it is the {token.text}", "place")


def _name(sheet: Sheet, column: int) -> str:
    return quoted(sheet.headers[column], 40) if sheet.headers[column] else "a text"

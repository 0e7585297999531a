"""Which of a question's words a derivation accounts for, and where on the screen the others stand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from urllib.parse import unquote_plus, urlsplit

from anyscreen.agent.meaning import controls
from anyscreen.agent.questions.derivations.derivation import Derivation
from anyscreen.agent.questions.entries import shape_of, text_of
from anyscreen.agent.questions.facts import Fact
from anyscreen.agent.questions.matching import Matcher, Uses, surely, united, without
from anyscreen.agent.questions.paging import ROW_NOUNS
from anyscreen.agent.questions.senses import DERIVED, MISSPELT, SYNONYM, sorts_of
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.devices.screen import Screen

ACCOUNTED = 0.4
"""How surely a word must be matched for it not to be left over."""


class WordsOnScreen:
    """The question's words that each part of a screen has."""

    def __init__(self, matcher: Matcher, screen: Screen, sheets: Sequence[Sheet], facts: Sequence[Fact]) -> None:
        self.matcher = matcher
        listed = {at for sheet in sheets if len(sheet.rows) > 1 for at in sheet.places}
        loose = [element for at, element in enumerate(screen.elements) if at not in listed]
        address = urlsplit(screen.location)
        self.titles = [screen.title, *(e.text for e in loose if e.kind == "heading" or "selected" in e.state)]
        self.in_titles = self.of([*self.titles, unquote_plus(f"{address.path} {address.query} {address.fragment}")])
        self.outside_lists = surely(self.of(text_of(e) for e in loose if not e.tappable or e.is_field), MISSPELT)
        self.in_links = surely(self.of(e.label for e in screen.elements if e.tappable), DERIVED)
        self.in_lists = surely(self.of(text_of(screen.elements[at]) for at in listed), DERIVED)
        self.in_captions = self.of(fact.caption for fact in facts if fact.source == "labelled" and fact.entry.text)
        self.in_headers = {sheet: self.of(sheet.headers.values()) for sheet in sheets}
        self.in_values = {sheet: self.of(e.text for row in sheet.rows for e in row.values()) for sheet in sheets}
        values = {
            *(fact.entry.text for fact in facts),
            *(e.text for sheet in sheets for row in sheet.rows for e in row.values()),
        }
        self.shapes = Counter(map(shape_of, values))
        """How many different values have each shape."""
        queries = [element.value for element in screen.elements if controls.is_search(element) and element.value]
        self.is_filtered = any(matcher.share_said(query) < 1 for query in queries)
        """A search that the question does not speak of may hide rows."""

    def of(self, texts: Iterable[str]) -> Uses:
        return united(map(self.matcher.spelled_in, texts))


class Coverage:
    def __init__(self, derivation: Derivation, screen: WordsOnScreen) -> None:
        self.derivation, self.screen = derivation, screen
        self.matcher, self.question = screen.matcher, screen.matcher.question
        self.tokens = self.question.tokens

    @cached_property
    def picking_headers(self) -> list[str]:
        sheet, subset = self.derivation.sheet, self.derivation.subset
        return [sheet.headers[column] for column in subset.columns] if sheet and subset else []

    @cached_property
    def by_caption(self) -> Uses:
        """Less the words that picked the rows, that name the measure, or that another caption has to the letter."""
        one, heads = self.derivation, self.question.heads
        if one.is_of_prose:
            return self.matcher.spelled_in(one.caption)
        meant = self.matcher.meant_by(one.caption)
        rivals = self.screen.in_headers[one.sheet] if one.sheet else self.screen.in_captions
        return {
            at: sureness
            for at, sureness in (meant if one.is_a_verdict else without(meant, one.uses)).items()
            if (sureness >= DERIVED or rivals.get(at, 0) < DERIVED)
            and (at in heads or self.by_measure.get(at, 0) < SYNONYM)
        }

    @cached_property
    def by_measure(self) -> Uses:
        meant = without(self.matcher.meant_by(self.derivation.measure or ""), self.derivation.uses)
        return {at: sureness for at, sureness in meant.items() if sureness >= SYNONYM or not self.tokens[at].is_a_thing}

    @cached_property
    def by_picking_headers(self) -> Uses:
        return without(united(map(self.matcher.meant_by, self.picking_headers)), self.derivation.uses)

    @cached_property
    def beside(self) -> Uses:
        """In its row or its sentence."""
        return surely(self.screen.of(self.derivation.beside), SYNONYM if self.derivation.is_of_prose else MISSPELT)

    @cached_property
    def own(self) -> Uses:
        return united([self.derivation.uses, self.by_caption, self.by_measure, self.by_picking_headers, self.beside])

    @cached_property
    def setting(self) -> Uses:
        """In the titles above it, and as the noun for its list's rows."""
        parts = [self.screen.of(self.derivation.around), self.screen.in_titles]
        if sheet := self.derivation.sheet:
            parts.append(self.matcher.spelled_in(sheet.headers[sheet.naming_column]))
            parts.append({at: 1 for at in self.question.content if self.tokens[at].stem in ROW_NOUNS})
        return united(parts)

    @cached_property
    def near(self) -> Uses:
        return united([self.own, self.setting])

    @cached_property
    def anyhow(self) -> Uses:
        """Also anywhere on a record's own page, and by the answer's shape, as `price` is by `£4`."""
        shapes = {self.derivation.entry.shape} - {"number", "time"}
        by_shape = {at: SYNONYM for at in self.question.content if shapes & sorts_of(self.tokens[at].stem)}
        return united([self.near, by_shape, {} if self.derivation.sheet else self.screen.outside_lists])

    @cached_property
    def left(self) -> list[int]:
        """The words of the question proper that nothing accounts for."""
        asked = (at for at in self.question.content if not self.tokens[at].is_aside)
        return [at for at in asked if self.anyhow.get(at, 0) < ACCOUNTED]

    @cached_property
    def head_fit(self) -> float:
        return max((self.by_caption.get(at, 0) for at in self.question.heads), default=0)

    @cached_property
    def asks_for_a_row(self) -> bool:
        """Whether the noun that is asked for is a name, or is what a row is: `which boat`."""
        if (head := self.question.head) is None:
            return False
        is_a_name = self.tokens[head].text in {"name", "title"}
        return is_a_name or self.setting.get(head, 0) >= SYNONYM or self.question.is_generic(head)

    @cached_property
    def sorts(self) -> set[str]:
        """What its caption says that the answer is."""
        return set() if self.derivation.is_of_prose else self.derivation.sorts_by_caption

    @cached_property
    def has_wanted_shape(self) -> bool:
        shape, wants = self.derivation.entry.shape, self.question.wants
        if shape == "number" and "money" in wants and not self.derivation.is_of_prose:
            return False  # any column of numbers would do
        if shape == "name" and " " not in self.derivation.entry.text and not self.derivation.caption:
            return False  # as likely a tag
        return shape in wants or (shape == "name" and bool(wants & {"person", "place"}))

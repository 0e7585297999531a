"""Choose the answer to a question, if the screen makes one sure."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from anyscreen.agent.meaning.words import holds, stems
from anyscreen.agent.questions.cards import cards_on
from anyscreen.agent.questions.coverage import Coverage, WordsOnScreen
from anyscreen.agent.questions.derivations.derivation import Derivation
from anyscreen.agent.questions.derivations.from_facts import from_fact
from anyscreen.agent.questions.derivations.from_sheets import from_sheet
from anyscreen.agent.questions.facts import facts_on
from anyscreen.agent.questions.matching import Matcher
from anyscreen.agent.questions.objections import is_out, is_out_at_a_glance
from anyscreen.agent.questions.paging import joined, with_extent
from anyscreen.agent.questions.question import question_of
from anyscreen.agent.questions.sheets import Sheet, tables_on
from anyscreen.agent.questions.weighing import Traits, score, traits_of, weights
from anyscreen.devices.screen import Screen

SURE, _SURE_WITH_A_WORD_LEFT = 0.8, 0.95
_MOST_ANSWERS = 10
_MOST_SENTENCES, _MOST_CAPTIONS = 12, 40  # the encoder is the slow part


class Answer(NamedTuple):
    derivation: Derivation
    chance: float
    leaves_a_word: bool = False
    """Nothing accounts for one of the question's words. On a new app, that word mostly names another record."""

    @property
    def text(self) -> str:
        return self.derivation.entry.text

    @property
    def lacks_rows(self) -> bool:
        """Whether rows that were not read might change it."""
        sheet = self.derivation.sheet
        return bool(sheet and sheet.is_cut and self.derivation.needs_every_row)

    @property
    def is_sure(self) -> bool:
        needed = _SURE_WITH_A_WORD_LEFT if self.leaves_a_word else SURE
        return bool(self.text) and self.chance >= needed and not self.lacks_rows


def answers(question: str, screen: Screen, pages: Sequence[Screen] = ()) -> list[Answer]:
    """The likeliest first. `pages` are the captures that a search made of this screen's lists."""
    return ranked(candidates(question, screen, pages), weights())


def sure_answer(question: str, screen: Screen, pages: Sequence[Screen] = ()) -> Answer | None:
    return next((best for best in answers(question, screen, pages)[:1] if best.is_sure), None)


def ranked(found: Sequence[tuple[Derivation, Traits]], by: Traits) -> list[Answer]:
    """Each text once, with its chance against the others and against no answer, whose score is 0.

    A sentence is no rival of a value within it.
    """
    best: dict[str, Answer] = {}
    weighed = (Answer(one, math.exp(score(traits, by)), "nothing left" not in traits) for one, traits in found)
    for answer in sorted(weighed, key=lambda answer: -answer.chance):
        best.setdefault(answer.text, answer)
    whole = 1 + sum(answer.chance for answer in best.values())
    sentences = [answer for answer in best.values() if answer.derivation.method == "sentence"]

    def chance(answer: Answer) -> float:
        around = (one for one in sentences if one is not answer and holds(stems(one.text), stems(answer.text)))
        return (answer.chance + sum(one.chance for one in around)) / whole

    likeliest = [answer._replace(chance=chance(answer)) for answer in list(best.values())[:_MOST_ANSWERS]]
    return sorted(likeliest, key=lambda answer: -answer.chance)


def candidates(question: str, screen: Screen, pages: Sequence[Screen] = ()) -> list[tuple[Derivation, Traits]]:
    """The derivations that nothing rules out."""
    matcher, screen = Matcher(question_of(question)), _legible(screen)
    sheets = sheets_on(screen)
    facts = list(facts_on(screen, sheets))
    if pages:
        read = [(sheet, page) for page in map(_legible, pages) for sheet in sheets_on(page)]
        sheets = [joined(sheet, read) for sheet in sheets]
    words = WordsOnScreen(matcher, screen, sheets, facts)
    found = [one for sheet in sheets for one in from_sheet(sheet, matcher)]
    found += [one for fact in facts for one in from_fact(fact, matcher)]
    covers = _likeliest([cover for one in found if not is_out_at_a_glance(cover := Coverage(one, words))])
    return [(cover.derivation, traits_of(cover)) for cover in covers if not is_out(cover)]


def sheets_on(screen: Screen) -> list[Sheet]:
    tables = list(tables_on(screen))
    return [with_extent(sheet, screen) for sheet in (*tables, *cards_on(screen, tables))]


def _encoded_text(derivation: Derivation) -> str:
    return derivation.beside[0] if derivation.is_of_prose else derivation.caption


def _likeliest(covers: list[Coverage]) -> list[Coverage]:
    """Of the sentences and the captions, keep those that have most of the question's words."""

    def overlap(cover: Coverage) -> float:
        own = cover.matcher.spelled_in(_encoded_text(cover.derivation))
        return 2 * sum(own.values()) + sum(cover.setting.values()) + cover.has_wanted_shape

    kept = [cover for cover in covers if cover.derivation.sheet]
    loose = sorted((cover for cover in covers if not cover.derivation.sheet), key=overlap, reverse=True)
    for is_of_prose, most in ((False, _MOST_CAPTIONS), (True, _MOST_SENTENCES)):
        alike = [cover for cover in loose if cover.derivation.is_of_prose == is_of_prose]
        texts = list(dict.fromkeys(_encoded_text(cover.derivation) for cover in alike))[:most]
        kept += [cover for cover in alike if _encoded_text(cover.derivation) in texts]
    return kept


def _legible(screen: Screen) -> Screen:
    """Less what nobody can see, and the driver's own notices."""
    kept = tuple(e for e in screen.elements if (e.shown != "" or e.tappable) and e.native_role != "notice")
    return screen if len(kept) == len(screen.elements) else screen.model_copy(update={"elements": kept})

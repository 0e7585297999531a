"""Where to look when a screen has no answer: in the rest of a list, or behind the row that the question names."""

from anyscreen.agent.meaning.words import spelled
from anyscreen.agent.questions.answering import sheets_on
from anyscreen.agent.questions.matching import Matcher, surely, united
from anyscreen.agent.questions.question import question_of
from anyscreen.agent.questions.senses import DERIVED, is_attribute
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.agent.questions.subsets import Subset, conditions
from anyscreen.devices.screen import Element, Screen


def is_about_a_cut_list(question: str, screen: Screen) -> bool:
    """Whether it speaks of a list that goes on, and of something that the screen lacks."""
    matcher = Matcher(question_of(question))
    tokens = matcher.question.tokens
    shown = united(matcher.spelled_in(element.label) for element in screen.elements)
    absent = [t for at, t in enumerate(tokens) if t.part == "content" and at not in shown and not is_attribute(t.stem)]
    return matcher.question.is_worth_a_move and bool(absent) and any(sheet.is_cut for sheet in sheets_on(screen))


def links_of_named_row(question: str, screen: Screen) -> list[Element]:
    """What may open the one row that it names, the likeliest first."""
    matcher = Matcher(question_of(question))
    named = [(one, sheet) for sheet in sheets_on(screen) for one in conditions(sheet, matcher) if _names(one, matcher)]
    named.sort(key=lambda pair: -len(pair[0].uses))
    if not (named and matcher.question.is_worth_a_move) or any(
        len(one.uses) == len(named[0][0].uses) and one.rows != named[0][0].rows for one, _ in named
    ):
        return []
    subset, sheet = named[0]
    return _links(sheet, *subset.rows) if len(subset.rows) == 1 else []


def _names(subset: Subset, matcher: Matcher) -> bool:
    if subset.by != "value" or subset.is_negated or not surely(subset.uses, DERIVED):
        return False
    tokens = [matcher.question.tokens[at] for at in subset.uses]
    return not subset.is_near_miss and any(t.part == "content" and not is_attribute(t.stem) for t in tokens)


def _links(sheet: Sheet, row: int) -> list[Element]:
    """Its name, a View or a Details, and its first cell."""
    entries = sheet.rows[row]
    every = [element for entry in entries.values() for element in entry.elements if element.tappable]
    naming = entries[sheet.naming_column].elements if sheet.naming_column in entries else ()
    viewing = [e for e in every if spelled(e.label) in {("view",), ("details",), ("view", "details"), ("show",)}]
    return [*(e for e in naming if e.tappable), *viewing, *(e for e in every if e.url)][:3]

"""What rules a derivation out, however well the rest of it fits: the signs that it answers another question."""

import re

from anyscreen.agent.meaning.words import stems
from anyscreen.agent.questions.coverage import ACCOUNTED, Coverage
from anyscreen.agent.questions.entries import SHAPES
from anyscreen.agent.questions.matching import surely, united
from anyscreen.agent.questions.senses import DERIVED, MISSPELT, SAME, SYNONYM, is_attribute, is_state, sorts_of

_FIGURES = {"number", "money", "time", "phone"}
_MAY_BE_A_BARE_NUMBER = {"number", "money", "code", "time", "place", "phone"}
_NEED_A_QUALIFIER = {"date", "number", "time", "address", "code", "id", "amount", "total", "price", "count"}
_OPPOSITE = re.compile(r"(?i)\b(un|non)-")
_BEFORE_A_NAME = {"by", "from", "with", "to", "in", "at", "is", "was", "ask", "call", "contact"}
_WORDS_OF_A_TOTAL = 6


def is_out_at_a_glance(cover: Coverage) -> bool:
    """These need no encoder, which is the slow part."""
    return any(test(cover) for test in (_leaves_a_strict_word, _says_nothing_new, _has_the_wrong_shape, _lacks_rows))


def is_out(cover: Coverage) -> bool:
    tests = _is_of_another_record, _is_another_attribute, _counts_other_rows, _is_a_stray_span, _answers_only_half
    return len(cover.left) > 1 or any(test(cover) for test in tests) or _may_take_an_order_for_a_question(cover)


def _leaves_a_strict_word(cover: Coverage) -> bool:
    """A name, a number, a negation or a superlative. A title may account for the last, and a stray text may not."""
    one, screen = cover.derivation, cover.screen
    own = united([one.uses, screen.of([one.caption, one.measure or "", *cover.picking_headers, *one.beside])])
    wider = united([screen.of(one.around), screen.in_titles, {} if one.sheet else screen.outside_lists])
    return any(
        own.get(at, 0) < SYNONYM and (screen.in_titles if at in cover.question.graded else wider).get(at, 0) < MISSPELT
        for at in cover.question.content
        if cover.tokens[at].is_strict
    )


def _says_nothing_new(cover: Coverage) -> bool:
    one = cover.derivation
    is_read = not (one.is_a_verdict or one.is_of_many_rows or cover.question.is_a_choice)
    if one.method == "cell" and not one.traits["picked by itself"] and one.subset and one.subset.share == 1:
        is_read = is_read and cover.screen.of([one.caption]).keys().isdisjoint(cover.question.heads)
    if one.method == "labelled" and one.entry.text and one.caption.startswith(one.entry.text):
        return True  # a list in which nothing is chosen shows its own name
    return is_read and bool(one.entry.text) and cover.matcher.share_said(one.entry.text, DERIVED) == 1


def _has_the_wrong_shape(cover: Coverage) -> bool:
    one, wants = cover.derivation, cover.question.wants
    text, shape = one.entry.text, one.entry.shape
    if one.method == "sentence":
        is_a_title = all(e.kind == "heading" or (e.tappable and not e.is_field) for e in one.entry.elements)
        lacks_the_head = (
            cover.question.head in cover.question.content
            and not wants
            and not cover.screen.of([*one.beside, *one.around]).keys() & {*cover.question.heads}
        )
        return bool(wants - {"place"}) or not cover.beside or is_a_title or lacks_the_head
    is_bare = one.method == "cell" and not (one.caption or wants or one.traits.get("naming column"))
    if is_bare and text:
        return True  # nothing says what the cell is, and nothing what is wanted
    if one.is_a_verdict or not (text and wants) or shape in wants:
        return False
    if shape == "number":
        return not wants & _MAY_BE_A_BARE_NUMBER
    if shape in _FIGURES:
        return not (shape == "money" and "number" in wants)
    if "person" in wants:
        is_a_phrase = shape == "text" and len(text.split()) > 1 and not one.caption
        return is_a_phrase or bool(re.search(SHAPES["time"], text)) or (shape == "code" and "person" not in cover.sorts)
    is_said = bool(surely(cover.screen.of([one.caption]), DERIVED).keys() & {*cover.question.heads})
    return wants <= _FIGURES | {"code"} and not any(map(str.isdigit, text)) and not is_said


def _lacks_rows(cover: Coverage) -> bool:
    return cover.derivation.needs_every_row and cover.screen.is_filtered


def _is_of_another_record(cover: Coverage) -> bool:
    one, subjects = cover.derivation, cover.question.subjects
    if any(at in cover.matcher.spelled_in(one.rest) and at not in cover.beside for at in subjects):
        return True
    if one.subset and one.subset.uses:
        if one.subset.is_near_miss and min(one.subset.uses) - 1 in set(cover.left) & set(subjects):
            return True
        if (surname := one.subset.other_surname) is not None and cover.anyhow.get(surname, 0) < ACCOUNTED:
            return True
        return one.subset.is_by_another_form and one.subset.uses.keys() <= cover.screen.in_titles.keys()
    if one.measure:  # `the most penalty points`, `has done the fewest miles`
        subjects = [
            at
            for at in subjects
            if at + 1 not in surely(cover.by_measure) and cover.tokens[at - 1].text not in {"has", "most"}
        ]
    return bool(subjects) and set(cover.left) >= set(subjects) and not one.is_of_many_rows


def _is_another_attribute(cover: Coverage) -> bool:
    one, question = cover.derivation, cover.question
    is_captioned = any(
        cover.screen.in_captions.get(at, 0) >= SYNONYM for at in question.heads[-1:] if at in question.content
    )
    if (
        one.method == "sentence"
        and is_captioned
        and not cover.head_fit
        and cover.screen.of(one.around[1:2]).keys().isdisjoint(question.heads)
    ):
        return True
    if one.is_of_prose or one.is_a_verdict or one.method == "count":
        return False
    is_opposite = _OPPOSITE.match(one.caption) and not _OPPOSITE.search(question.text)
    tests = _lacks_its_qualifier, _lacks_the_head, _is_of_another_sense, _names_only_the_record, _heads_two_figures
    return bool(is_opposite) or any(test(cover) for test in tests)


def _heads_two_figures(cover: Coverage) -> bool:
    """Under `Price / Balance`, a single figure may be either."""
    one = cover.derivation
    return " / " in one.caption and one.entry.shape in {"money", "number"} and cover.matcher.share_said(one.caption) < 1


def _unmet_attributes(cover: Coverage) -> dict[int, set[str]]:
    """The words for a sort of value that nothing accounts for, each with its sorts."""
    unmet = (at for at in cover.question.content if cover.anyhow.get(at, 0) < SYNONYM)
    return {at: sorts for at in unmet if (sorts := sorts_of(cover.tokens[at].stem)) and not cover.tokens[at].is_aside}


def _lacks_its_qualifier(cover: Coverage) -> bool:
    """`Date joined` is not the `date of birth`, and `Date` is not the `due date`."""
    has_more = cover.matcher.share_said(cover.derivation.caption) < 1
    for at in surely(cover.by_caption):
        has_an_of = has_more and [token.text for token in cover.tokens[at + 1 : at + 2]] == ["of"]
        qualifiers = {at - 1, *[at + 2] * has_an_of} - set(cover.question.subjects)
        if cover.tokens[at].text in _NEED_A_QUALIFIER and qualifiers & _unmet_attributes(cover).keys():
            return True
    return False


def _lacks_the_head(cover: Coverage) -> bool:
    """Another column has the noun that is asked for, or that noun is for a row or for another sort of value."""
    one, question = cover.derivation, cover.question
    if question.head is None or cover.head_fit >= ACCOUNTED or cover.has_wanted_shape:
        return False
    if (
        one.sheet
        and cover.screen.in_headers[one.sheet].get(question.head, 0) >= DERIVED
        and question.head in question.content
    ):
        return not one.traits.get("naming column") or one.entry.shape in {"number", "code"}
    if cover.asks_for_a_row and one.entry.shape == "time":
        return True
    if cover.asks_for_a_row:
        return one.entry.shape in _FIGURES and not one.traits.get("naming column") and not surely(cover.by_caption)
    return question.head in _unmet_attributes(cover) and bool(one.caption) and not cover.sorts & question.wants


def _is_of_another_sense(cover: Coverage) -> bool:
    """An `Author` is a person, but not the one who `published`. A bare number is no price for being a number."""
    wants, is_named = cover.question.wants, bool(surely(cover.by_caption))
    one, asked = cover.derivation, (at for at in cover.by_caption if not cover.tokens[at].is_aside)
    is_fit = any(cover.by_caption[at] >= ACCOUNTED for at in asked)
    if is_named and not is_fit and not cover.sorts & wants - {"number"}:
        return True  # only a remark before the question speaks of it
    if wants == {"person"} and cover.sorts == {"code"}:
        return True
    may_be_a_person = one.traits.get("naming column") or " " in one.entry.text or one.entry.shape == "email"
    if wants == {"person"} and one.caption and not (is_fit or may_be_a_person or "person" in cover.sorts):
        return True
    if "money" in wants and cover.derivation.entry.shape == "number" and "money" not in cover.sorts:
        return max(cover.by_caption.values(), default=0) < ACCOUNTED and bool(cover.derivation.caption)
    specific = {"person", "time"} if len(stems(cover.derivation.caption)) > 1 else {"person"}
    return not is_named and any(sorts & wants & cover.sorts & specific for sorts in _unmet_attributes(cover).values())


def _names_only_the_record(cover: Coverage) -> bool:
    """The text under a record's title is not its price."""
    question = cover.question
    asks_for_more = bool(question.wants) or bool(_unmet_attributes(cover))
    is_a_title = bool(cover.derivation.caption) and cover.derivation.caption in cover.screen.titles
    return (
        is_a_title
        and asks_for_more
        and not (cover.derivation.sheet or cover.has_wanted_shape or cover.head_fit >= SYNONYM)
    )


def _counts_other_rows(cover: Coverage) -> bool:
    """Any word that is left over may narrow what is counted."""
    one, question = cover.derivation, cover.question
    is_stated = one.method == "span" and question.counted and len(stems(one.beside[0])) <= _WORDS_OF_A_TOTAL
    if (is_stated or one.method == "count") and question.is_about_the_asker:
        said = " ".join([*cover.screen.titles, *one.around, *one.beside])
        if not re.search(r"(?i)\b(my|mine|me|your?)\b", said):
            return True
    asked = [at for at in question.content if not cover.tokens[at].is_aside or at in cover.screen.in_lists]
    participles = (at for at, token in enumerate(cover.tokens) if token.part == "light" and token.text.endswith("ed"))
    if one.is_of_many_rows and any(cover.screen.in_lists.get(at) == SAME and at not in cover.own for at in participles):
        return True
    if is_stated:
        narrowing = (at for at in asked if at in cover.screen.in_lists or is_state(cover.tokens[at].stem))
        return any(cover.near.get(at, 0) < DERIVED and not cover.tokens[at].is_a_thing for at in narrowing)
    least = ACCOUNTED if one.uses or one.method != "count" else SYNONYM  # or any list would be one of `dogs`
    return one.is_of_many_rows and not all(cover.near.get(at, 0) >= least or _may_be_left(at, cover) for at in asked)


def _may_be_left(place: int, cover: Coverage) -> bool:
    """The noun for the rows that a condition picks, and a verb of no known sense, as in `do we run`."""
    one, token, following = cover.derivation, cover.tokens[place], cover.tokens[place + 1 : place + 2]
    before = " ".join(token.text for token in cover.tokens[:place])
    if token.text.endswith("s") and not any(t.part == "content" and t.text.endswith("s") for t in following):
        return bool(one.uses) or one.method == "sum"
    is_a_verb = re.search(r"\b(do|does|did|have|has)( \w+)* (?!(a|an|the|been|are|is)$)\w+$", before)
    is_known = (
        is_state(token.stem)
        or place in cover.screen.in_lists
        or (is_attribute(token.stem) and any(cover.picking_headers))
    )
    ends_it = not any(t.part == "content" for t in following)
    return bool(is_a_verb) and ends_it and not is_known and (bool(one.uses) or before.endswith(" we"))


def _is_a_stray_span(cover: Coverage) -> bool:
    """A span must be of the sort that is wanted, or have a word of the question just before it."""
    one, wants = cover.derivation, cover.question.wants
    if one.method != "span":
        return False
    if one.entry.shape == "name" and " " not in one.entry.text and one.neighbours[0].casefold() not in _BEFORE_A_NAME:
        return True  # any word may have a capital
    if (
        one.entry.shape == "number"
        and one.neighbours[0].istitle()
        and one.neighbours[0].isalpha()
        and wants & {"number", "money"}
        and not cover.screen.of(one.neighbours[1:])
    ):
        return True  # `Invoice 2041` is a name
    if f"({one.entry.text})" in one.beside[0] and one.entry.shape == "number":  # it counts what its heading stands over
        heading = one.beside[0].partition("(")[0]
        return not (cover.question.counted and cover.matcher.share_said(heading) == 1)
    if cover.has_wanted_shape:
        return False
    is_a_figure = one.entry.shape in {"number", "money", "code", "phone"}
    return not (is_a_figure and (wants & _MAY_BE_A_BARE_NUMBER or cover.screen.of(one.neighbours)))


def _may_take_an_order_for_a_question(cover: Coverage) -> bool:
    """Words with no sign of asking are a question only if the screen names what they name."""
    one, question = cover.derivation, cover.question
    if not question.may_be_an_order:
        return False
    if question.text.lower().startswith(("only ", "just ")) or re.search(r"(?i)est first\b", question.text):
        return True
    is_computed = one.method in {"extreme", "commonest", "count", "sum"}
    is_a_name = bool(one.traits.get("naming column")) and cover.tokens[0].text == "name"
    is_by_shape = cover.has_wanted_shape and one.entry.shape in {"money", "phone", "code", "time", "colour"}
    is_an_attribute = question.head is not None and not question.is_generic(question.head) and len(cover.tokens) > 1
    is_named = (cover.head_fit >= SYNONYM and is_an_attribute) or is_by_shape or is_computed or is_a_name
    return not is_named or one.method == "sentence"


def _answers_only_half(cover: Coverage) -> bool:
    """`the price and the stock of Rake` asks for two values."""
    words = [token for token in cover.tokens if token.text not in {"the", "its"} and not token.is_aside]
    return not cover.derivation.is_a_verdict and any(
        joint.text == "and" and is_attribute(first.stem) and is_attribute(second.stem)
        for first, joint, second in zip(words, words[1:], words[2:], strict=False)
    )

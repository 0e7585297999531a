"""What rules a derivation out, however well the rest of it fits: the signs that it answers another question."""

import re

from anyscreen.agent.meaning.words import stems
from anyscreen.agent.questions.coverage import ACCOUNTED, Coverage
from anyscreen.agent.questions.matching import surely, united
from anyscreen.agent.questions.senses import DERIVED, MISSPELT, SYNONYM, is_attribute, is_state, sorts_of

_FIGURES = {"number", "money", "time", "phone"}
_MAY_BE_A_BARE_NUMBER = {"number", "money", "code", "time", "place", "phone"}
_NEED_A_QUALIFIER = {"date", "number", "time", "address", "code", "id", "amount", "total", "price", "count"}
_OPPOSITE_CAPTION = re.compile(r"(?i)\b(un|non)-")
_WORDS_OF_A_TOTAL = 6


def is_out_at_a_glance(cover: Coverage) -> bool:
    """These need no encoder, which is the slow part."""
    return any(test(cover) for test in (_leaves_a_strict_word, _says_nothing_new, _has_the_wrong_shape, _lacks_rows))


def is_out(cover: Coverage) -> bool:
    tests = _is_of_another_record, _is_another_attribute, _counts_other_rows, _is_a_stray_span, _answers_only_half
    return any(test(cover) for test in tests) or _may_take_an_order_for_a_question(cover)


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
    return is_read and bool(one.entry.text) and cover.matcher.share_said(one.entry.text, DERIVED) == 1


def _has_the_wrong_shape(cover: Coverage) -> bool:
    one, wants = cover.derivation, cover.question.wants
    text, shape = one.entry.text, one.entry.shape
    if one.method == "sentence":
        is_a_title = all(element.kind == "heading" or element.tappable for element in one.entry.elements)
        return bool(wants - {"place"}) or not cover.beside or is_a_title
    if (
        "person" in wants
        and shape != "name"
        and any(map(str.isdigit, text.partition("@")[0]))
        and not cover.sorts & wants
    ):
        return True
    if one.is_a_verdict or not (text and wants) or shape in wants:
        return False
    if shape in _FIGURES:
        return not (shape == "number" and wants & _MAY_BE_A_BARE_NUMBER) and not (
            shape == "money" and "number" in wants
        )
    has_figures = any(map(str.isdigit, text))
    return (
        wants <= _FIGURES | {"code"}
        and not has_figures
        and max(cover.screen.of([one.caption]).values(), default=0) < DERIVED
    )


def _lacks_rows(cover: Coverage) -> bool:
    return cover.derivation.needs_every_row and cover.screen.is_filtered


def _is_of_another_record(cover: Coverage) -> bool:
    one, subjects = cover.derivation, cover.question.subjects
    if any(at in cover.matcher.spelled_in(one.rest) and at not in cover.beside for at in subjects):
        return True
    if one.subset and one.subset.uses:
        if one.subset.is_near_miss and min(one.subset.uses) - 1 in set(cover.left) & set(subjects):
            return True
        return one.subset.is_by_another_form and one.subset.uses.keys() <= cover.screen.in_titles.keys()
    return bool(subjects) and set(cover.left) >= set(subjects) and not one.is_of_many_rows


def _is_another_attribute(cover: Coverage) -> bool:
    """`Date joined` is not the `date of birth`, and `Date` is not the `due date`."""
    tokens, subjects = cover.tokens, cover.question.subjects
    unmet = {at for at in cover.question.content if cover.anyhow.get(at, 0) < SYNONYM and sorts_of(tokens[at].stem)}
    has_more = cover.matcher.share_said(cover.derivation.caption) < 1
    if (
        cover.question.head in unmet
        and cover.derivation.caption
        and not cover.has_wanted_shape
        and not cover.sorts & cover.question.wants
        and not cover.derivation.is_of_prose
        and cover.by_caption.get(cover.question.head, 0) < ACCOUNTED
    ):
        return True
    if _OPPOSITE_CAPTION.match(cover.derivation.caption) and not _OPPOSITE_CAPTION.search(cover.question.text):
        return True
    for at in surely(cover.by_caption) if not cover.derivation.is_of_prose else ():
        qualifiers = {at - 1, *([at + 2] if has_more and [t.text for t in tokens[at + 1 : at + 2]] == ["of"] else [])}
        if tokens[at].text in _NEED_A_QUALIFIER and qualifiers & unmet - set(subjects):
            return True
    return False


def _counts_other_rows(cover: Coverage) -> bool:
    """Any word that is left over may narrow what is counted."""
    one, question = cover.derivation, cover.question
    is_stated = one.method == "span" and question.counted and len(stems(one.beside[0])) <= _WORDS_OF_A_TOTAL
    if (is_stated or one.method == "count") and question.is_about_the_asker:
        said = " ".join([*cover.screen.titles, *one.around, *one.beside])
        if not re.search(r"(?i)\b(my|mine|me|your?)\b", said):
            return True
    asked = [at for at in question.content if not cover.tokens[at].is_aside]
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
    if one.method != "span" or cover.has_wanted_shape:
        return False
    if f"({one.entry.text})" in one.beside[0]:
        return True  # it counts what its heading stands over
    is_a_figure = one.entry.shape in {"number", "money", "code", "phone"}
    return not (is_a_figure and (wants & _MAY_BE_A_BARE_NUMBER or cover.screen.of(one.neighbours)))


def _may_take_an_order_for_a_question(cover: Coverage) -> bool:
    """Words with no sign of asking are a question only if the screen names what they name."""
    one, question = cover.derivation, cover.question
    if not question.may_be_an_order:
        return False
    is_named = question.head in surely(cover.by_caption) or (cover.has_wanted_shape and one.entry.shape != "email")
    is_named = (
        is_named
        or one.method in {"extreme", "commonest", "count", "sum"}
        or (question.head in cover.setting and bool(one.subset and one.subset.by in {"truth", "blank"}))
    )
    return not is_named or one.method == "sentence" or sum(not question.is_generic(at) for at in cover.left) > 1


def _answers_only_half(cover: Coverage) -> bool:
    """`the price and the stock of Rake` asks for two values."""
    words = [token for token in cover.tokens if token.text not in {"the", "its"} and not token.is_aside]
    return not cover.derivation.is_a_verdict and any(
        joint.text == "and" and is_attribute(first.stem) and is_attribute(second.stem)
        for first, joint, second in zip(words, words[1:], words[2:], strict=False)
    )

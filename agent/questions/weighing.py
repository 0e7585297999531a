"""How well a derivation fits its question: its traits, and the sum of their weights in `weights.json`."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from anyscreen.agent.meaning.words import content, stem, stems
from anyscreen.agent.questions.coverage import ACCOUNTED, Coverage
from anyscreen.agent.questions.matching import Uses, surely
from anyscreen.agent.questions.senses import DERIVED, SYNONYM, is_attribute, likeness

Traits = Mapping[str, float]


@cache
def weights() -> Traits:
    """`python -m tests.corpus questions --fit` writes them."""
    loaded: Traits = json.loads((files("anyscreen.agent.questions") / "weights.json").read_text("utf-8"))
    return loaded


def score(traits: Traits, by: Traits) -> float:
    return sum(by[name] * value for name, value in traits.items())


def traits_of(cover: Coverage) -> Traits:
    one = cover.derivation
    parts: list[Traits] = [
        one.traits,
        {one.method: 1, "unsettled": not one.entry.text},
        _of_words_left(cover),
        _of_the_pick(cover),
    ]
    if one.measure is not None:
        parts.append({"measure fits": _best(cover.by_measure)})
    if one.method == "count":
        parts.append(_of_a_count(cover))
    elif one.is_a_verdict:
        parts.append({"verdict's caption": _best(cover.by_caption)})
    else:
        parts += [_of_a_value(cover), _of_prose(cover) if one.is_of_prose else _of_the_caption(cover)]
    return {name: float(value) for part in parts for name, value in part.items() if value}


def _of_words_left(cover: Coverage) -> Traits:
    question, screen, sheet = cover.question, cover.screen, cover.derivation.sheet
    spelled = [cover.anyhow.get(at, 0) >= SYNONYM for at in question.subjects]
    others = [at for at in cover.left if at not in question.subjects and not question.is_generic(at)]
    far = [at for at in question.content if cover.near.get(at, 0) < SYNONYM and not question.is_generic(at)]
    in_own_list = surely(screen.in_values[sheet] | screen.in_headers[sheet], DERIVED) if sheet else {}
    return {
        "no subject spelled": bool(spelled) and not any(spelled),
        "subjects left": min(spelled.count(False), 2),
        "subject only on the page": any(spelled) and cover.near.keys().isdisjoint(question.subjects),
        "words left": min(len(others), 3),
        "attribute left": any(is_attribute(cover.tokens[at].stem) for at in others),
        "nothing left": not cover.left,
        "own words": min(sum(cover.own.get(at, 0) for at in question.content), 4),
        "left in its list": min(sum(at in in_own_list for at in far), 2),
        "left in another list": any(at in screen.in_lists and at not in in_own_list for at in far),
        "left in a link": any(at in screen.in_links and at in cover.left for at in far),
        "left elsewhere": any(at in screen.outside_lists for at in far),
        "left of what may be an order": question.may_be_an_order and min(len(cover.left), 2),
    }


def _of_the_pick(cover: Coverage) -> Traits:
    one, question = cover.derivation, cover.question
    if not (one.sheet and (subset := one.subset)):
        return {}
    nouns = cover.screen.in_titles | cover.screen.in_headers[one.sheet]
    are_common = all(
        at in nouns or question.is_generic(at) or is_attribute(cover.tokens[at].stem) for at in subset.uses
    )
    return {
        f"by {subset.by}": 1,
        "share of the value": subset.share * (subset.by == "value"),
        "near miss": subset.is_near_miss and min(subset.uses) - 1 in cover.left,
        "picked by a common word": subset.by == "value" and subset.share < 1 and are_common,
        "picked by another form": subset.is_by_another_form,
        "picked by the head": question.head in subset.uses,
        "picked twice": len(subset.columns) > 1 and one.method != "test",
        "header of the pick": _best(cover.by_picking_headers),
        "bound without header": subset.by == "bound" and _best(cover.by_picking_headers) < ACCOUNTED,
    }


def _of_a_count(cover: Coverage) -> Traits:
    """`How many bays` asks for a cell or a sum where a column of numbers is headed Bays."""
    sheet, subset = cover.derivation.sheet, cover.derivation.subset
    if not (sheet and subset):
        return {}
    headed = surely(cover.screen.of(sheet.headers[at] for at in sheet.numbers if at not in subset.columns), DERIVED)
    nouns = [at for at, token in enumerate(cover.tokens) if token.text.endswith("s")]
    return {
        "count of a header": bool(set(cover.question.content) & headed.keys() - cover.screen.in_titles.keys()),
        "count of its noun": any(cover.setting.get(at, 0) >= SYNONYM for at in nouns),
        "count of cards": not sheet.is_table and sheet.total is None,
    }


def _of_a_value(cover: Coverage) -> Traits:
    entry = cover.derivation.entry
    may_repeat = cover.question.is_a_choice or cover.derivation.method == "sentence"
    return {
        "truth for a value": entry.truth is not None,
        "repeats the question": not may_repeat and cover.matcher.share_said(entry.text, DERIVED),
        "only one of its sort": cover.has_wanted_shape and cover.screen.shapes[entry.shape] == 1,
        "long": len(entry.text.split()) > 8,
    }


def _of_prose(cover: Coverage) -> Traits:
    one, question = cover.derivation, cover.question
    (sentence,), (before, unit) = one.beside, one.neighbours
    is_a_span, is_a_figure = one.method == "span", one.entry.shape in {"number", "money"}
    return {
        "words beside the span": max(
            (s for at, s in cover.by_caption.items() if at not in question.subjects), default=0
        ),
        "named just before": any(at in question.content for at in cover.matcher.spelled_in(before)),
        "unit is said": is_a_figure and bool(cover.screen.of([unit, *stems(one.entry.text)[1:]])),
        "head in the sentence": max((cover.beside.get(at, 0) for at in question.heads), default=0),
        "share in the sentence": len(cover.beside.keys() & question.content) / max(len(question.content), 1),
        "subject in the sentence": not cover.beside.keys().isdisjoint(question.subjects),
        "sentence has it all": not is_a_span and cover.near.keys() >= set(question.content),
        "paragraph has it all": is_a_span
        and cover.has_wanted_shape
        and all(
            at in cover.near or question.is_generic(at) or cover.anyhow.get(at, 0) == SYNONYM for at in question.content
        ),
        "sentence is near": cover.matcher.closeness(sentence),
        "span of its sort": cover.has_wanted_shape,
        "alone in its sentence": is_a_span and len(content(sentence)) <= len(content(one.entry.text)),
        "in a heading": any(element.kind == "heading" for element in one.entry.elements),
    }


def _of_the_caption(cover: Coverage) -> Traits:
    one, question = cover.derivation, cover.question
    head, wants, by_shape = question.head, question.wants, cover.has_wanted_shape
    of_the_list = surely(cover.screen.in_titles, DERIVED) if one.sheet else {}
    asking = [
        at for at in cover.by_caption if at in question.heads or (at in question.content and at not in of_the_list)
    ]
    fit = max((cover.by_caption[at] for at in asking), default=0)
    implied = max((likeness(stem(question.implied), word) for word in stems(one.caption)), default=0)
    is_naming, names_a_row = bool(one.traits.get("naming column")), cover.asks_for_a_row
    is_head_left = head is not None and cover.head_fit < ACCOUNTED and not by_shape
    return {
        "caption fits": fit,
        "caption is said": fit >= DERIVED,
        "caption is a synonym": fit == SYNONYM,
        "caption fits the head": cover.head_fit,
        "caption is implied": implied if fit < SYNONYM else implied / 2,
        "caption is near": cover.matcher.closeness(one.caption),
        "share of the caption": cover.matcher.share_said(one.caption),
        "sort by caption": bool(wants & cover.sorts),
        "sort by shape": by_shape,
        "shape alone": by_shape and not one.caption,
        "other sort by caption": bool(wants and cover.sorts) and not wants & cover.sorts and fit < DERIVED,
        "head left": is_head_left and not (is_naming and names_a_row),
        "attribute head left": is_head_left and not names_a_row and is_attribute(cover.tokens[head or 0].stem),
        "name for its noun": is_naming and names_a_row,
        "name for who": is_naming and "person" in wants and one.entry.shape == "name",
        "name for what": is_naming and head is None and not wants,
        "name of an extreme": is_naming and one.method == "extreme",
        "name of a pick": is_naming and one.method == "cell" and not one.traits["picked by itself"],
        "value for a count": question.counted and one.method != "sum" and fit < SYNONYM,
        "quantity for a count": question.counted and stem("quantity") in stems(one.caption),
    }


def _best(uses: Uses) -> float:
    return max(uses.values(), default=0)

"""The columns by which a sheet's rows can be compared."""

from collections.abc import Iterator

from anyscreen.agent.meaning.words import stems, vocabulary
from anyscreen.agent.questions.entries import Keys
from anyscreen.agent.questions.matching import Matcher, surely, united
from anyscreen.agent.questions.scales import Scale
from anyscreen.agent.questions.senses import likeness
from anyscreen.agent.questions.sheets import Sheet

RANKS = vocabulary("priority severity rank ranking urgency")  # whose greatest may be 1
_IDS = vocabulary("id no number ref code phone year upc sku isbn")


def orders(sheet: Sheet, scale: Scale, matcher: Matcher) -> Iterator[tuple[int, list[Keys], int, dict[str, float]]]:
    """The columns that rows may be compared by, each with its keys, its direction and how well it suits the scale."""
    columns = {at: [keys] for at, keys in sheet.numbers.items()} | sheet.moments
    measured = [at for at in columns if not is_an_id(sheet.headers[at])]
    for column, ways in columns.items():
        words, is_date = stems(sheet.headers[column]), column in sheet.moments
        is_year = not is_date and all(key is None or (1500 < key < 2200 and key % 1 == 0) for key in ways[0])
        is_age = scale.by_age and "age" in words
        own, others = (
            matcher.spelled_in(sheet.headers[column]),
            united(matcher.spelled_in(sheet.headers[at]) for at in measured),
        )
        measures_another = any(others.get(at, 0) > own.get(at, 0) for at in _measure_words(scale, matcher))
        if measures_another or scale.measure == "unclear" or not RANKS.isdisjoint(words):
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


def is_an_id(header: str) -> bool:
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

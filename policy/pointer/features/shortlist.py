"""Cut a large screen down to the elements that a command could be about."""

import math
from collections import Counter

from anyscreen.devices.screen import Element
from anyscreen.policy.base import Situation
from anyscreen.policy.pointer.features.words import identifier_words, label_phrase

MOST_ELEMENTS = 56


def ranked_by_words(situation: Situation) -> list[int]:
    """Order all elements by the rare words that they share with the command, then by how likely a target each is."""
    elements = situation.screen.elements
    wanted = set(label_phrase(situation.goal, 200).stems.tolist())
    shared = [
        (_shared(f"{e.label} {identifier_words(e.hint)}", wanted), _shared(_surroundings(e), wanted)) for e in elements
    ]
    holders = Counter(stem for own, near in shared for stem in own | near)
    rarity = {
        stem: 0.3 + math.log(len(elements) / count) / math.log(len(elements) + 1) for stem, count in holders.items()
    }
    twins: Counter[str] = Counter()
    scores = []
    for element, (own, near) in zip(elements, shared, strict=True):
        twins[element.label] += 1
        words = 2 * sum(rarity[stem] for stem in own) + sum(rarity[stem] for stem in near - own)
        repeats = 0.3 * math.log(twins[element.label]) if element.label else 0
        scores.append(words * (1 if element.tappable else 0.7) + _prior(element) - repeats)
    return sorted(range(len(elements)), key=lambda index: -scores[index])


def shortlist(situation: Situation) -> list[int]:
    """The indexes of the elements that the network reads, in screen order."""
    count = len(situation.screen.elements)
    return list(range(count)) if count <= MOST_ELEMENTS else sorted(ranked_by_words(situation)[:MOST_ELEMENTS])


def _surroundings(element: Element) -> str:
    return " ".join([element.context, element.section, *element.menu])


def _shared(text: str, wanted: set[int]) -> set[int]:
    return wanted.intersection(label_phrase(text, 30).stems.tolist()) if text.strip() else set()


def _prior(element: Element) -> float:
    state = element.state
    usable = element.tappable or "scrollable" in state
    form = element.is_field or element.native_role == "submit"
    place = 0.6 * ("floating" in state) - 0.5 * ("offscreen" in state) - 0.3 * ("covered" in state)
    return usable + 0.5 * form + place + (-0.3 if element.column_header else 0.3 * (element.kind == "button"))

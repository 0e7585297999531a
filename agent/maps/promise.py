"""How much of a command the screens behind a move speak of, by the words of their controls."""

import math
from collections import Counter

from anyscreen.agent.maps.store import AppMap, Passage
from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content, shared
from anyscreen.devices.screen import Element, Screen

_FARTHER = 0.7  # what a screen counts for, for each move that it lies farther on
_DEPTH = 2


class Promise:
    def __init__(self, command: str, app_map: AppMap) -> None:
        self._map = app_map
        words, passages = set(content(command)), app_map.passages.values()
        said = {passage.key: shared(words, _vocabulary(passage)) for passage in passages}
        counts = Counter(word for own in said.values() for word in own)
        rarity = {word: math.log((1 + len(said)) / count) for word, count in counts.items()}
        fits = {key: sum(rarity[word] for word in own) for key, own in said.items()}
        best = max(fits.values(), default=0) or 1
        self._fits = {key: (fit / best) ** 2 for key, fit in fits.items()}
        onward = {passage.key: self._onward(passage) for passage in passages} if counts else {}
        for _ in range(_DEPTH):
            self._fits |= {
                key: max(self._fits[key], _FARTHER * max(map(self._fits.__getitem__, keys), default=0))
                for key, keys in onward.items()
            }

    def of(self, move: Element, screen: Screen) -> float:
        """From 0, to 1 for the move to the screen that has most of the command's rare words."""
        passage = self._map.passage(move, screen)
        return self._fits.get(passage.key, 0) if passage else 0

    def _onward(self, passage: Passage) -> set[str]:
        screen = passage.screen
        found = (self._map.passage(element, screen) for element in screen.elements if controls.is_button(element))
        return {passage.key for passage in found if passage}


def _vocabulary(passage: Passage) -> str:
    screen = passage.screen
    own = (e for e in screen.elements if e.kind == "heading" or (e.tappable and not controls.is_link(e)))
    texts = (text for element in own for text in (element.label, *element.options[:50]))
    return " · ".join(dict.fromkeys([passage.label, screen.title, *passage.commands, *texts]))

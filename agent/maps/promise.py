"""How much of a command a move speaks of: by its own words, and by those of the screens that the map has behind it."""

import math
from collections import Counter

from anyscreen.agent.maps.store import AppMap, Passage
from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content, shared, spelled
from anyscreen.devices.screen import Element, Screen
from anyscreen.policy.pointer.encoder import shared_encoder

_FARTHER = 0.7  # what a screen counts for, for each move that it lies farther on
_DEPTH = 2
_UNRELATED, _ALIKE = 0.4, 0.8  # the cosines of two words
_BY_ITS_WORDS = 0.4


class Promise:
    def __init__(self, command: str, app_map: AppMap) -> None:
        self._map = app_map
        self._meanings = shared_encoder().meanings(_telling(command))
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
        own = shared_encoder().meanings(_telling(" ".join([move.label, *move.menu])))
        likeness = (float((own @ self._meanings.T).max(initial=_UNRELATED)) - _UNRELATED) / (_ALIKE - _UNRELATED)
        return max(self._fits.get(passage.key, 0) if passage else 0, _BY_ITS_WORDS * min(likeness, 1) ** 2)

    def _onward(self, passage: Passage) -> set[str]:
        screen = passage.screen
        found = (self._map.passage(element, screen) for element in screen.elements if controls.is_button(element))
        return {passage.key for passage in found if passage}


def _telling(text: str) -> list[str]:
    return [word for word in spelled(text)[:60] if word.isalpha() and content(word)]


def _vocabulary(passage: Passage) -> str:
    screen = passage.screen
    own = (e for e in screen.elements if e.kind == "heading" or (e.tappable and not controls.is_link(e)))
    texts = (text for element in own for text in (element.label, *element.options[:50]))
    return " · ".join(dict.fromkeys([passage.label, screen.title, *passage.commands, *texts]))

"""From a situation to the network's input, by one path for training and for running."""

from dataclasses import dataclass

from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.policy.base import Situation
from anyscreen.policy.pointer.features import Features, featurize, read_command
from anyscreen.policy.pointer.layout import Layout
from anyscreen.policy.pointer.shortlist import MOST_ELEMENTS, shortlist
from anyscreen.policy.pointer.sight import COLOUR_WORDS, Sight

_BLANK = Element(role=Role.CONTAINER, state=frozenset({"disabled"}))  # the network needs at least one
_LAYOUTS_KEPT = 32


@dataclass(frozen=True)
class View:
    features: Features
    indexes: list[int]
    """Which of the screen's elements the features' rows stand for."""


class SituationReader:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._layouts: dict[tuple[object, ...], tuple[Screen, Layout]] = {}

    def read(self, situation: Situation, limit: int = MOST_ELEMENTS) -> View:
        screen, indexes = situation.screen, shortlist(situation, limit)
        colours = not COLOUR_WORDS.isdisjoint(read_command(situation.goal).phrase.words)
        key = (id(screen), colours, *indexes)  # the screen is kept with its layout, so its id is not reused
        if not (kept := self._layouts.get(key)):
            elements = [screen.elements[index] for index in indexes] or [_BLANK]
            kept = screen, Layout(screen, elements, self._sight.describe(screen, elements, colours=colours))
            self._layouts = dict([*self._layouts.items(), (key, kept)][-_LAYOUTS_KEPT:])
        return View(featurize(situation, kept[1]), indexes)

"""From a situation to the network's input, by one path for training and for running."""

from dataclasses import dataclass, replace
from pathlib import Path

from anyscreen.devices.actions import target_of
from anyscreen.devices.screen import Element, Screen
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.pointer.features.elements import ElementFeatures
from anyscreen.policy.pointer.features.shortlist import shortlist
from anyscreen.policy.pointer.features.situation import BLANK, Features, featurize, read_command, same_element
from anyscreen.policy.pointer.signature import Signature
from anyscreen.policy.pointer.vision.icons import COLOUR_WORDS, ICONS_FILE, IconReader
from anyscreen.policy.pointer.vision.switches import SwitchReader

_SCREENS_KEPT = 32


@dataclass(frozen=True)
class NetworkInput:
    features: Features
    indexes: list[int]
    """Which of the screen's elements the features' rows stand for."""


class SituationReader:
    def __init__(self, folder: Path, signature: Signature) -> None:
        """Use the icon reader in `folder`, and give the features that `signature` names."""
        self.signature, self._icons, self._switches = signature, IconReader(folder / ICONS_FILE), SwitchReader()
        self._screens: dict[tuple[object, ...], tuple[Screen, ElementFeatures]] = {}

    def read(self, situation: Situation) -> NetworkInput:
        screen = situation.screen
        situation = replace(situation, history=tuple(past for past in situation.history if not past.refused))
        if switches := self._switches.read(screen):
            situation = _with_switches(situation, switches)
        indexes = shortlist(situation)
        colours = not COLOUR_WORDS.isdisjoint(read_command(situation.goal).phrase.words)
        key = (id(screen), colours, *indexes)  # the screen is kept with its features, so its id is not reused
        if not (kept := self._screens.get(key)):
            elements = [situation.screen.elements[index] for index in indexes] or [BLANK]
            kept = screen, ElementFeatures(screen, elements, self._icons.describe(screen, elements, colours=colours))
            self._screens = dict([*self._screens.items(), (key, kept)][-_SCREENS_KEPT:])
        return NetworkInput(featurize(situation, kept[1], self.signature), indexes)


def _with_switches(situation: Situation, switches: dict[Element, Element]) -> Situation:
    """Put each switch in the place of the plain element that it came as: on the screens, and in the history."""

    def seen(element: Element) -> Element:
        return next((switch for plain, switch in switches.items() if same_element(plain, element)), element)

    def shown(screen: Screen) -> Screen:
        return screen.model_copy(update={"elements": tuple(switches.get(e, e) for e in screen.elements)})

    def told(past: Past) -> Past:
        if not isinstance(target := target_of(past.action), Element) or (switch := seen(target)) is target:
            return past
        return past.model_copy(update={"action": past.action.model_copy(update={"target": switch})})

    previous = situation.previous and shown(situation.previous)
    return replace(
        situation, screen=shown(situation.screen), history=tuple(map(told, situation.history)), previous=previous
    )

"""A recorded screen, as one speaker would talk about it."""

import re
from collections import Counter
from typing import NamedTuple

from anyscreen.agent.learning.synthetic.wording import Phrasing
from anyscreen.devices import Action, Element, Role, Screen

_NOUNS = {
    Role.ICON: ["icon", "icon", "button", "symbol", "option", "image"],
    Role.PICTURE: ["image", "image", "picture", "photo", "icon", "logo", "thumbnail"],
    Role.BUTTON: ["button", "button", "option", "text"],
    Role.TEXT: ["text", "text", "option", "label", "item"],
    Role.TEXT_FIELD: ["field", "box", "text box", "input", "bar", "text field"],
    Role.CHECKBOX: ["checkbox", "check box", "box", "option"],
    Role.TOGGLE: ["switch", "toggle", "button"],
    Role.TAB_BAR: ["tab", "option"],
}


class Drill(NamedTuple):
    words: str
    action: Action | None
    """None if what it asks for is already so."""
    needs_boxes: bool = False


class Scene:
    def __init__(self, screen: Screen, phrasing: Phrasing) -> None:
        self.screen, self.phrasing, self.rng = screen, phrasing, phrasing.rng
        self.usable = [e for e in screen.elements if e.role in _NOUNS and not e.state & {"covered", "disabled"}]
        self.in_view = [e for e in self.usable if "offscreen" not in e.state]
        counts = Counter((e.label.lower(), e.tappable) for e in self.usable)
        self.named = [
            e
            for e in self.usable
            if re.search(r"\w", e.label)
            and counts[e.label.lower(), e.tappable] == 1
            and (e.tappable or not counts[e.label.lower(), True])
        ]

    def noun(self, element: Element) -> str:
        special = {"link": "link", "radio": "radio button", "select": "dropdown"}.get(element.native_role)
        return special if special and self.phrasing.chance(0.7) else self.rng.choice(_NOUNS[element.role])

    def name(self, element: Element) -> str:
        """Its label, or a part of it that no other label has."""
        words = element.label.split()
        others = " ".join(e.label for e in self.usable if e is not element).lower()
        shorter = [
            " ".join(words[start : start + size])
            for size in (1, 2, 3)
            for start in range(len(words))
            if size < len(words)
        ]
        telling = [text for text in shorter if len(text) > 4 and text.lower() not in others and text[-1].isalnum()]
        if telling and (len(words) > 6 or self.phrasing.chance(0.15)):
            return self.phrasing.name(self.rng.choice(telling))
        return self.phrasing.name(" ".join(words[:8]), exact=True)

"""What people call an icon by its picture, where its label says what it does."""

import re

from anyscreen.agent.meaning.controls import open_up
from anyscreen.agent.meaning.words import spelled
from anyscreen.devices.screen import Element, Role

_PICTURES = {  # the words of a label: those for its picture
    "add new create plus": "plus",
    "edit rename modify pencil pen": "pencil pen",
    "delete remove trash": "bin trash trashcan",
    "settings preferences configure gear cog": "gear cog cogwheel",
    "search": "magnifier magnifying",
    "more actions options menu ellipsis dots kebab overflow": "dots kebab ellipsis",
}


def picture_of(element: Element) -> str:
    """The words for what it most likely shows. Empty for what is no icon."""
    own = set(spelled(element.label or open_up(element.hint))) if element.role is Role.ICON else set()
    return next((picture for words, picture in _PICTURES.items() if own.intersection(words.split())), "")


def says_picture(text: str, icon: Element) -> bool:
    return not set(picture_of(icon).split()).isdisjoint(spelled(re.sub(r"(?<!\S)\+(?!\S)", "plus", text)))

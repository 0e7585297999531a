"""How widgets and boxes are written in questions and answers."""

import re

from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.policy.questions import scaled
from anyscreen.policy.vlm.listing import quoted

MAX_LABEL = 80
LETTERS = "ABCDEFGH"


def written(box: Box, screen: Screen) -> str:
    return f"[{scaled(box, screen)}]"


def said(text: str, limit: int = MAX_LABEL) -> str:
    """A screen's words, quoted, and with no brackets that could be read as a box."""
    return quoted(text.replace("[", "(").replace("]", ")"), limit)


def kind(role: Role) -> str:
    """Such as `text field`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", role.value).lower()


def named(element: Element) -> str:
    """Such as `the "Save" button`."""
    return " ".join(filter(None, ["the", element.label and said(element.label), kind(element.role)]))

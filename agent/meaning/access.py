"""Tell signing in from signing up, whose forms often have the same fields and buttons."""

import re
from typing import Literal

from anyscreen.agent.meaning.words import spelled

Access = Literal["sign in", "sign up"]

_PEOPLE = r"(?:customer|user|member|client|visitor|account)s?"
_PHRASES: dict[Access, re.Pattern[str]] = {
    "sign in": re.compile(
        rf"\b(?:(?:sign|log)(?:g?ed|g?ing)? ?(?:me |you )?(?:in|into|on)|(?:returning|existing|registered) {_PEOPLE}"
        r"|welcome back|already (?:an?|have|registered))\b"
    ),
    "sign up": re.compile(
        rf"\b(?:sign(?:ed|ing)? ?(?:me |you )?up|register(?:ing)?|registration|join|new (?:here|{_PEOPLE})|first time"
        r"|(?:creat|open|mak|set)\w* (?:up )?(?:me )?(?:an?|new) (?:\w+ )?account|creat\w+ (?:\w+ )?account"
        r"|account (?:\w+ ){0,2}created)\b"
    ),
}


def access_in(text: str) -> Access | None:
    """Which of the two a heading, a label, a message or an order speaks of. None for both or neither."""
    words = " ".join(spelled(text))
    found = [access for access, phrases in _PHRASES.items() if phrases.search(words)]
    return found[0] if len(found) == 1 else None

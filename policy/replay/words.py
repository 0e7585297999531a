"""Compare and parameterise the text of screens."""

import re
from collections.abc import Mapping
from functools import lru_cache

from anyscreen.devices.screen import Element
from anyscreen.devices.text.values import plain


def parameterise(text: str, values: Mapping[str, str], *, any_case: bool = True) -> str:
    """The reverse of `fill`: put `{{names}}` where their values stand as whole words."""
    wanted = sorted(((name, value) for name, value in values.items() if value.strip()), key=lambda v: -len(v[1]))
    groups = [rf"(?P<{name}>(?<!\w){re.escape(value)}(?!\w))" for name, value in wanted]
    pattern = re.compile("|".join([*groups, r"\{\{\w+\}\}"]), re.IGNORECASE if any_case else 0)
    return pattern.sub(lambda found: f"{{{{{found.lastgroup}}}}}" if found.lastgroup else found[0], text)


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Fold case and drop the symbols around the words, so that `Name: *` is `name`."""
    folded = plain(text)
    return re.sub(r"^[^\w{$€£+-]+|[^\w}%+#)]+$", "", folded) or folded


def shape(text: str) -> str:
    """Text with its numbers blanked, since counts, prices and times change from run to run."""
    return re.sub(r"\d+", "#", plain(text))


def mentions(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text as whole words."""
    phrase = plain(phrase)
    return bool(phrase and re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", plain(text)))


def surroundings(element: Element) -> list[str]:
    """The separate texts of an element's row or card, and then its section."""
    return [part.strip() for part in (*element.context.split(" · "), element.section) if part.strip()]

"""Read dates, times, numbers and choices as people write them."""

import unicodedata
from collections.abc import Sequence

from anyscreen.devices.errors import ActionError
from anyscreen.devices.text.dates import DATE_FORMATS, date_value
from anyscreen.devices.text.numbers import number_value
from anyscreen.devices.text.phrases import may_hold

__all__ = ["DATE_FORMATS", "date_value", "number_value", "option_index", "plain"]


def plain(text: str) -> str:
    """Fold case, accents and spacing, for comparing what a person typed with what a screen shows."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def option_index(wanted: str, options: Sequence[str]) -> int:
    """Return which option is meant: the one spelled so, or else the only one that holds those words."""
    exact = [i for i, option in enumerate(options) if option == wanted]
    folded = [i for i, option in enumerate(options) if plain(option) == plain(wanted)]
    holding = [i for i, option in enumerate(options) if not folded and may_hold(option, wanted)]
    if found := exact or folded or (holding if len(holding) == 1 else []):
        return found[0]
    listed = ", ".join(map(repr, options[:20])) + (", ..." if len(options) > 20 else "")
    raise ActionError(f"No single option matches {wanted!r}. The options are {listed}.")

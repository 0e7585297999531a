"""The dialects by name, and which one a model speaks."""

import logging
import re

from anyscreen.devices.errors import InputError
from anyscreen.policy.vlm.chat.dialect import Dialect
from anyscreen.policy.vlm.chat.marks import MarksDialect
from anyscreen.policy.vlm.chat.qwen import QwenDialect
from anyscreen.policy.vlm.chat.tars import TarsDialect

logger = logging.getLogger(__name__)

_GRID_PIXELS = 16 * 336**2
_UNTOUCHED = 1_003_520  # transformers' default bound, and so the most that a server is sure not to shrink

DIALECTS: dict[str, Dialect] = {
    "gui-owl": QwenDialect(32, 200_704, _GRID_PIXELS, 1000, prose=("Action",)),
    "qwen3-vl": QwenDialect(32, 65_536, _GRID_PIXELS, 999, prose=("Thought", "Action")),
    "qwen3.5": QwenDialect(32, 65_536, _GRID_PIXELS, 1000, prose=("Action",)),
    "qwen2.5-vl": QwenDialect(28, 3_136, _UNTOUCHED, None),
    "ui-tars": TarsDialect(28, 78_400, _UNTOUCHED, None),
    "ui-tars-1.0": TarsDialect(28, 78_400, _UNTOUCHED, 1000),
    "marks": MarksDialect(1, 1, _GRID_PIXELS, 1000),
}
# Searched for in a name less its punctuation. The first that is found decides.
_SIGNS = {
    "guiowl15": "gui-owl",
    "guiowl(7|32)b": "qwen2.5-vl",
    "guiowl": "gui-owl",
    r"uitars\d+b(sft|dpo)": "ui-tars-1.0",
    "uitars": "ui-tars",
    "qwen3vl": "qwen3-vl",
    "qwen35": "qwen3.5",
    "qwen25vl": "qwen2.5-vl",
}


def find_dialect(chosen: str | None, *clues: str) -> Dialect:
    """Return the chosen dialect, or else guess from a model's name or class. Unknown models get `marks`."""
    if chosen is None:
        plain = [re.sub(r"[^a-z0-9]", "", clue.lower()) for clue in clues]
        chosen = next((name for clue in plain for sign, name in _SIGNS.items() if re.search(sign, clue)), "marks")
        logger.info("Guessed the dialect %s from the model's name", chosen)
    if chosen not in DIALECTS:
        raise InputError(f"There is no dialect {chosen!r}. Choose from {', '.join(DIALECTS)}.")
    return DIALECTS[chosen]

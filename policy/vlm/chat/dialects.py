"""The dialects by name, and which one a model speaks."""

import logging
import re
from dataclasses import replace

from anyscreen.devices.errors import InputError
from anyscreen.policy.vlm.chat.dialect import Dialect
from anyscreen.policy.vlm.chat.mai import MaiDialect
from anyscreen.policy.vlm.chat.marks import MarksDialect
from anyscreen.policy.vlm.chat.qwen import QwenDialect
from anyscreen.policy.vlm.chat.tars import TarsDialect

logger = logging.getLogger(__name__)

_QWEN_2_5_PIXELS, _QWEN_3_PIXELS = 16_384 * 28**2, 16_384 * 32**2
_OLLAMA_PIXELS = 1_003_520
_SHRINKS = re.compile(r"(?i):[\w.-]+$|gguf|^qwen2\.5vl$")  # the names of models under Ollama and llama.cpp

DIALECTS: dict[str, Dialect] = {
    "gui-owl": QwenDialect(32, 200_704, 10_035_200, 1000, ("Action",), frozenset({"interact"}), screenshots=5),
    "qwen3-vl": QwenDialect(32, 65_536, _QWEN_3_PIXELS, 999, ("Thought", "Action")),
    "qwen3.5": QwenDialect(32, 65_536, _QWEN_3_PIXELS, 1000, ("Action",), writes_xml=True),
    "qwen2.5-vl": QwenDialect(28, 3_136, _QWEN_2_5_PIXELS, None),
    "mai-ui": MaiDialect(32, 65_536, _QWEN_3_PIXELS, 999, screenshots=3),
    "ui-tars": TarsDialect(28, 78_400, _QWEN_2_5_PIXELS, None, screenshots=5),
    "ui-tars-1.0": TarsDialect(28, 78_400, _QWEN_2_5_PIXELS, 1000, screenshots=5),
    "doubao": TarsDialect(28, 78_400, _QWEN_2_5_PIXELS, 1000, writes_points=True, screenshots=5),
    "marks": MarksDialect(1, 1, 16 * 336**2, 1000),
}
# Searched for in a name in lower case, with dots for its punctuation. The first that is found decides.
_SIGNS = {
    r"gui\.?owl\.?(7|32)b": "qwen2.5-vl",
    r"gui\.?owl": "gui-owl",
    r"mai\.?ui": "mai-ui",
    r"doubao.*ui\.?tars": "doubao",
    r"ui\.?tars\.?\d+b\.?(sft|dpo)": "ui-tars-1.0",
    r"ui\.?tars": "ui-tars",
    r"qwen\.?3\.?vl": "qwen3-vl",
    r"qwen\.?3\.?[5-9](?![\db])": "qwen3.5",
    r"qwen\.?2\.?5\.?vl": "qwen2.5-vl",
}


def find_dialect(chosen: str | None, *clues: str) -> Dialect:
    """Return the chosen dialect, or else guess from a model's name or class. Unknown models get `marks`."""
    if chosen is None:
        plain = [re.sub(r"[^a-z0-9]+", ".", clue.lower()) for clue in clues]
        chosen = next((name for clue in plain for sign, name in _SIGNS.items() if re.search(sign, clue)), "marks")
        logger.info("Guessed the dialect %s from the model's name", chosen)
    if chosen not in DIALECTS:
        raise InputError(f"There is no dialect {chosen!r}. Choose from {', '.join(DIALECTS)}.")
    dialect = DIALECTS[chosen]
    if dialect.scale is None and any(map(_SHRINKS.search, clues)):  # a picture that they shrank would shift each click
        return replace(dialect, max_pixels=_OLLAMA_PIXELS)
    return dialect

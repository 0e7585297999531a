"""What an app's message says: that it refused, that it is done, or that it wants a yes first."""

import re
from functools import cache, lru_cache
from typing import Literal, cast

from anyscreen.agent.meaning.nearest import Examples
from anyscreen.agent.meaning.words import spelled

Gist = Literal["refusal", "confirmation", "warning", "progress", "other"]

LIKELY, CLEAR = 0.45, 0.7


@cache
def _examples() -> Examples:
    return Examples("tones.txt", separator="\n", spelling=0.35)


@lru_cache(maxsize=10_000)
def gist_of(message: str, *, least: float = LIKELY) -> Gist:
    """Judge each sentence, without what it quotes. A refusal outweighs the rest. `least` is the score needed."""
    unquoted = re.sub(r"[\"“«][^\"”»]*[\"”»]", "", message[:400])
    gists = [_of_sentence(sentence, least) for sentence in re.split(r"(?<=[.!?:])\s+", unquoted)[:4]]
    order: list[Gist] = ["warning", "refusal", "confirmation", "progress"]
    return next((gist for gist in order if gist in gists), "other")


def _of_sentence(sentence: str, least: float) -> Gist:
    words = [word for word in spelled(sentence) if word.isalpha()]
    if not words:
        return "other"
    kind, score = _examples().classify(" ".join(words))
    return cast(Gist, _examples().exactly(words) or (kind if score >= least else "other"))

"""Why a check does not hold."""

from collections.abc import Iterable, Mapping

from anyscreen.agent.meaning.words import quoted

_LISTED = 6


class Undecided(str):
    """Nothing shows whether it holds. That fails a check, and `if` and `until` must not take it for a no."""


class Lasting(str):
    """No waiting would change it."""


class Hopeless(Undecided, Lasting):
    """The check cannot be made."""


class Pictured(str):
    pictures: Mapping[str, bytes] = {}
    """PNGs that explain it, by their captions."""

    def saying(self, more: str) -> "Pictured":
        longer = Pictured(f"{self} {more}")
        longer.pictures = self.pictures
        return longer


def listed(texts: Iterable[str], most: int = _LISTED) -> str:
    """The first few, in quotation marks."""
    every = list(texts)
    return ", ".join(map(quoted, every[:most])) + (f" and {len(every) - most} more" if len(every) > most else "")

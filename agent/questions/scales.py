"""The English of comparing: which way an adjective points, and along what."""

from typing import NamedTuple

from anyscreen.agent.meaning.words import stems

# Each adjective or adverb, by the word for what it measures and whether it means more of that.
_ADJECTIVES = {
    ("price", 1): "dear expensive pricey pricy costly",
    ("price", -1): "cheap affordable",
    ("weight", 1): "heavy",
    ("weight", -1): "light",
    ("date", 1): "new recent recently late young fresh",
    ("date", -1): "old early soon",
    ("rating", 1): "good",
    ("rating", -1): "bad",
    ("distance", 1): "far",
    ("distance", -1): "near close",
    ("temperature", 1): "hot warm",
    ("temperature", -1): "cold cool",
    ("", 1): "big large high great long tall wide deep thick busy full rich strong",
    ("", -1): "small low few short thin narrow tiny quiet weak",
    ("unclear", 1): "fast slow quick",  # a greater speed, but a lesser time
}
_SUPERLATIVES = {"most": ("", 1), "top": ("", 1), "max": ("", 1), "maximum": ("", 1), "best": ("rating", 1)}
_SUPERLATIVES |= {"least": ("", -1), "min": ("", -1), "minimum": ("", -1), "worst": ("rating", -1)}
_SUPERLATIVES |= {"first": ("date", -1), "last": ("date", 1), "furthest": ("distance", 1), "farthest": ("distance", 1)}
_COMPARATIVES = {"more": ("", 1), "above": ("", 1), "less": ("", -1), "below": ("", -1), "better": ("rating", 1)}
_COMPARATIVES |= {"worse": ("rating", -1), "before": ("date", -1), "after": ("date", 1)}


class Scale(NamedTuple):
    measure: str
    """The stem of what it measures. Empty if the question has to say that."""
    direction: int
    is_superlative: bool
    places: tuple[int, ...]
    """Of its words in the question."""
    by_age: bool = False
    """It points the other way along an age than along a date."""


def _graded(ending: str) -> dict[str, tuple[str, int]]:
    return {
        root + ending: sense
        for sense, words in _ADJECTIVES.items()
        for word in words.split()
        for root in (word, word + word[-1], word.removesuffix("e"), word.rstrip("ey") + "i")
    }


_PLAIN = {word: sense for sense, words in _ADJECTIVES.items() for word in words.split()}
_SUPERLATIVES |= _graded("est")
_COMPARATIVES |= _graded("er")


def is_superlative(word: str) -> bool:
    return word in _SUPERLATIVES


def scales_in(words: list[str]) -> list[Scale]:
    found = []
    for at, (word, following) in enumerate(zip(words, [*words[1:], ""], strict=True)):
        if sense := _SUPERLATIVES.get(word) or _COMPARATIVES.get(word):
            places: tuple[int, ...] = (at,)
            if word in {"most", "least", "more", "less"} and (inner := _PLAIN.get(following)):
                sense, places = (inner[0], inner[1] * sense[1]), (at, at + 1)
            by_age = word.startswith(("old", "young"))
            found.append(Scale("".join(stems(sense[0])), sense[1], word in _SUPERLATIVES, places, by_age))
    return found

"""The words of commands and labels, in the forms that `pointer` compares them in."""

import re
import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from anyscreen.devices.text.values import plain
from anyscreen.policy.command import ORDINALS, WORD, symbol_names

_ENDING = re.compile(r"(?<=...)(ies|ied|ing|es|ed|s|e|y)$")
_PAIR_SLOTS = 256
_FORMS = {
    "email": r".+@.+",
    "url": r"https?:.*",
    "number": r"\d+",
    "amount": r"\d+\.\d\d?",
    "date": r"\d+[-/]\d+[-/]\d+",
}
Ids = NDArray[np.int64]


@dataclass(frozen=True)
class Phrase:
    """A text's words in the forms that they are compared in. Equal ids mean equal forms."""

    words: tuple[str, ...]
    """Folded, and empty for punctuation."""
    spelled: Ids
    keys: Ids
    stems: Ids
    joined: Ids
    """Each word run together with the next, so that "log in" meets "login"."""


def phrase_of(texts: list[str]) -> Phrase:
    words = [_folded(text) for text in texts]
    joined = [a + b if a and b else "" for a, b in zip(words, [*words[1:], ""], strict=False)]
    stems = [re.sub(r"(?<=..)([b-df-hj-np-tv-z])\1$", r"\1", _ENDING.sub("", w)) if w.isalpha() else w for w in words]
    spelled = [text if word else "" for text, word in zip(texts, words, strict=True)]
    return Phrase(tuple(words), _ids(spelled), _ids(words), _ids(stems), _ids(joined))


@lru_cache(maxsize=50_000)
def label_phrase(text: str, limit: int = 16) -> Phrase:
    """A screen text's first words. A compound counts whole and in its parts; a lone symbol, by its name."""
    texts = [word for word in WORD.findall(text[:400]) if _folded(word) and word[0] not in "'’"][:limit]
    parts = [part for word in texts if not word.isalnum() for part in re.findall(r"[^\W_]{3,}", word)]
    return phrase_of(texts + parts[:4] if texts else symbol_names(text).split())


def ordinal_marks(word: str) -> list[bool]:
    """Whether a word is each of `ORDINALS`, in letters or as in `2nd`."""
    if counted := re.fullmatch(r"([1-6])(?:st|nd|rd|th)", word := word.lower()):
        word = ORDINALS[int(counted[1]) - 1]
    return [word == name for name in ORDINALS]


def written_forms(text: str, kind: str = "") -> list[bool]:
    """Whether a text begins with an address, a number and so on, or else a field of this kind takes one."""
    first = text.partition(" ")[0]
    return [bool(re.fullmatch(form, first)) if text else kind == name for name, form in _FORMS.items()]


@lru_cache(maxsize=50_000)
def identifier_words(text: str) -> str:
    """Open up `btnSave_draft` into `btn save draft`."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text.rpartition(":id/")[2]))
    return " ".join(dict.fromkeys(word.lower() for word in words))


@lru_cache(maxsize=50_000)
def letter_pairs(word: str) -> NDArray[np.float32]:
    """A unit vector of a word's beginning and its pairs of letters, which a slip of the finger changes little."""
    counts = np.zeros(_PAIR_SLOTS, np.float32)
    if len(word) > 3 and word.isalpha():
        pairs = ["".join(sorted(pair)) for pair in pairwise(word)]
        counts[_ids([*pairs, f"^{word[0]}", f"^{word[:2]}", f"^{word[:4]}"]) % _PAIR_SLOTS] = 1
    return counts / max(float(np.linalg.norm(counts)), 1)


@lru_cache(maxsize=50_000)
def address_words(address: str, here: str) -> str:
    """The words of a link's address that the page's own does not have."""
    own = set(identifier_words(unquote(here)).split()) | {"html", "php", "index", "www", "com", "https"}
    return " ".join(word for word in identifier_words(unquote(address)).split() if word not in own and len(word) > 2)


@lru_cache(maxsize=100_000)
def _folded(word: str) -> str:
    return "" if word in {"'s", "’s"} else "".join(c for c in plain(word) if c.isalnum())


def _ids(words: list[str]) -> Ids:
    return np.array([zlib.crc32(word.encode(errors="replace")) if word else 0 for word in words], np.int64)

"""Sort a text into a kind by its meaning: a ridge regression from sentence vectors, fitted to labelled examples."""

import contextlib
import hashlib
import io
import itertools
import zlib
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Protocol

from platformdirs import user_cache_path

from anyscreen.agent.meaning.words import spelled, stems
from anyscreen.devices.errors import InputError
from anyscreen.episodes.files import write_whole

if TYPE_CHECKING:
    from anyscreen.policy.pointer.encoder import Vectors

_RIDGE = 0.3
_SPELLING_WIDTH = 1024
_THINGS = (
    "file order payment message account booking photo user invoice report issue task comment project note contact "
    "ticket product address folder reminder request document"
)


class Embedder(Protocol):
    def meanings(self, texts: Sequence[str]) -> "Vectors": ...


def english() -> Embedder:
    from anyscreen.policy.pointer.encoder import shared_encoder

    return shared_encoder()


@lru_cache(maxsize=10_000)
def is_english(text: str) -> bool:
    """Whether the English encoder has at least half of the words whole."""
    from anyscreen.policy.pointer.encoder import shared_encoder

    words = [word for word in spelled(text) if word.isalpha() and not (word.isascii() and len(word) < 3)]
    return 2 * sum(word.isascii() and shared_encoder().knows(word) for word in words) > len(words) or not words


def similarity(text: str, others: Sequence[str]) -> float:
    """The cosine between a text and the nearest of the others."""
    vectors = english().meanings([text, *others])
    return float((vectors[1:] @ vectors[0]).max(initial=0))


class Examples:
    def __init__(self, file: str, *, separator: str, spelling: float = 0) -> None:
        """Read a file of `[kind]` headings, each followed by its examples. `_` in one stands for any thing.

        `spelling` is how much the very words count beside their meaning.
        """
        self._spelling = spelling
        self.kinds: dict[str, str] = {}
        kind = ""
        for line in (files("anyscreen.agent.meaning") / file).read_text("utf-8").splitlines():
            if line.startswith("["):
                kind = line.strip("[]")
            elif line and not line.startswith("#"):
                self.kinds |= dict.fromkeys(line.split(separator), kind)
        self._spelled = {spelled(text): kind for text, kind in self.kinds.items()}
        self._names = sorted(set(self.kinds.values()))
        self._fitted: dict[Embedder, Vectors] = {}

    def exactly(self, words: Sequence[str]) -> str | None:
        return self._spelled.get(tuple(words))

    def classify(self, text: str, embedder: Embedder | None = None) -> tuple[str, float]:
        """The likeliest kind and its score, which is near 1 for a clear case and near 0 for a guess."""
        embedder = embedder or english()
        if embedder not in self._fitted:
            self._fitted[embedder] = self._weights(embedder)
        scores = self._features([text], embedder)[0] @ self._fitted[embedder]
        return self._names[int(scores.argmax())], float(scores.max())

    def _weights(self, embedder: Embedder) -> "Vectors":
        """Encoding every example takes seconds, so the fit is kept on disk."""
        import numpy as np

        labelled = self._with_things()
        recipe = type(embedder).__name__, labelled, self._spelling, _RIDGE
        file = user_cache_path("anyscreen") / f"meanings-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]}.npy"
        with contextlib.suppress(OSError, ValueError, EOFError):
            weights: Vectors = np.load(file)
            return weights
        features = self._features(list(labelled), embedder)
        wanted = np.array([[kind == name for name in self._names] for kind in labelled.values()], np.float32)
        weights = np.linalg.solve(features.T @ features + _RIDGE * np.eye(features.shape[1]), features.T @ wanted)
        np.save(buffer := io.BytesIO(), weights)
        with contextlib.suppress(InputError):  # a home that cannot be written only costs time
            write_whole(file, buffer.getvalue())
        return weights

    def _with_things(self) -> dict[str, str]:
        """Each example with several things in turn, so that the fit learns to overlook which thing it is."""
        things = itertools.cycle(_THINGS.split())
        return {
            " ".join(spelled(text.replace("_", thing))): kind
            for text, kind in self.kinds.items()
            for thing in ("", *itertools.islice(things, 4 * ("_" in text)))
        }

    def _features(self, texts: Sequence[str], embedder: Embedder) -> "Vectors":
        import numpy as np

        spelling = np.zeros((len(texts), _SPELLING_WIDTH * bool(self._spelling)), np.float32)
        for row, text in enumerate(texts if self._spelling else ()):
            spelling[row, [zlib.crc32(word.encode()) % _SPELLING_WIDTH for word in stems(text)]] = self._spelling
        return np.hstack([embedder.meanings(texts), spelling])

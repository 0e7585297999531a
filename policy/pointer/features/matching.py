"""How well each word of a command matches each of many texts, by spelling and by meaning."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from anyscreen.policy.pointer.encoder import Vectors, shared_encoder
from anyscreen.policy.pointer.features.words import Phrase, label_phrase, letter_pairs, phrase_of

_BLANK = phrase_of([""])


def word_meanings(words: Sequence[str]) -> Vectors:
    """Numbers and codes have no meaning worth comparing; they match by spelling alone."""
    return shared_encoder().meanings([word if word.isalpha() else "" for word in words])


def letters_of(words: Sequence[str]) -> Vectors:
    return np.array([letter_pairs(word) for word in words])


class Texts:
    """Many texts laid end to end, to be matched in one go."""

    def __init__(self, texts: Sequence[str], limit: int = 16) -> None:
        phrases = [phrase if (phrase := label_phrase(text, limit)).words else _BLANK for text in texts] or [_BLANK]
        self.count = len(texts)
        self.lengths = np.array([len(phrase.words) for phrase in phrases])
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.words = [word for phrase in phrases for word in phrase.words]
        self.spelled, self.keys, self.stems, self.joined = (
            np.concatenate([getattr(phrase, form) for phrase in phrases])[:, None]
            for form in ("spelled", "keys", "stems", "joined")
        )

    @cached_property
    def meanings(self) -> Vectors:
        return word_meanings(self.words)

    @cached_property
    def letters(self) -> Vectors:
        return letters_of(self.words)


@dataclass(frozen=True)
class Match:
    """Unless it says otherwise, each property is [texts, command words], between 0 and 1."""

    texts: Texts
    command: Phrase
    meanings: Vectors

    @cached_property
    def spelling(self) -> Vectors:
        """1 for the same word, and less for the same stem."""
        return self._best(self._by_word)

    @property
    def case(self) -> Vectors:
        return self._best((self.texts.spelled == self.command.spelled) & (self.command.spelled != 0))

    @cached_property
    def meaning(self) -> Vectors:
        return self._best(self._meaning_by_word)

    @property
    def likeness(self) -> Vectors:
        """Nearly the same letters: a typing slip, or `assign` and `assignee`."""
        return self._best(((self.texts.letters @ letters_of(self.command.words).T - 0.55) / 0.35).clip(0, 1))

    @property
    def run(self) -> Vectors:
        """The word and a neighbour stand side by side in the text too."""
        pairs = self._best((self.texts.joined == self.command.joined) & (self.command.joined != 0))
        pairs[:, 1:] = np.maximum(pairs[:, 1:], pairs[:, :-1])
        return pairs

    @cached_property
    def whole(self) -> Vectors:
        """The word is part of a stretch of the command that spells out the whole text."""
        whole = np.zeros_like(self.spelling)
        places = np.flatnonzero(self.command.keys)
        for text in np.flatnonzero(self.covered() > 0.74):
            start, length = self.texts.starts[text], self.texts.lengths[text]
            hits = self._by_word[start : start + length, places] > 0
            for first in np.flatnonzero(hits[0]):
                if first + length <= len(places) and hits[:, first:].diagonal().all():
                    whole[text, places[first : first + length]] = 1
        return whole

    def covered(self, weights: Vectors | float = 1.0, *, by_meaning: bool = False) -> Vectors:
        """[texts]: the share of each text's words that the command has, its words counting by `weights`."""
        best = ((self._meaning_by_word if by_meaning else self._by_word) * weights).max(1)
        share: Vectors = (np.add.reduceat(best, self.texts.starts) / self.texts.lengths).astype(np.float32)
        return share[: self.texts.count]

    @cached_property
    def _by_word(self) -> Vectors:
        texts, command = self.texts, self.command
        if not texts.keys.any():  # on most screens no element has a value, or options
            return np.zeros((len(texts.keys), len(command.keys)), np.float32)
        same = (texts.keys == command.keys) | (texts.joined == command.keys)
        same[1:] |= texts.joined[:-1] == command.keys
        split = (texts.keys == command.joined) & (command.joined != 0)
        same |= split
        same[:, 1:] |= split[:, :-1]
        scores: Vectors = np.maximum(same, np.float32(0.75) * (texts.stems == command.stems)) * (command.keys != 0)
        return scores

    @cached_property
    def _meaning_by_word(self) -> Vectors:
        # Unrelated words score about 0.3 under this encoder.
        scores: Vectors = np.maximum((self.texts.meanings @ self.meanings.T - 0.25) / 0.75, self._by_word)
        return scores

    def _best(self, by_word: np.ndarray) -> Vectors:
        best: Vectors = np.maximum.reduceat(by_word, self.texts.starts).astype(np.float32)
        return best[: self.texts.count]

"""Which of a command's words stand in which of a run's texts."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.nearest import english, is_english
from anyscreen.agent.meaning.words import content, spelled, stem, stems
from anyscreen.agent.verify.doubts.terms import CommandTerm, keys_of, terms_of
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.screen import Element, Screen
from anyscreen.policy.pointer.encoder import Vectors

_A_SLIP = 0.8  # how alike a misspelt word is to the one that was meant
_MOST_COMPARED = 120  # texts, by their meaning
_LONGEST = 300


class Alignment:
    def __init__(self, trajectory: Trajectory, findings: Sequence[Finding]) -> None:
        """`findings` are those of the rules, one for each clause."""
        self.findings = dict(zip(trajectory.clauses, findings, strict=True))
        self.trajectory, self.transitions = trajectory, trajectory.transitions
        self.screens: list[Screen] = [*(one.before for one in self.transitions), trajectory.screen]
        self.labels = {e.label for screen in self.screens for e in screen.elements}
        self.all_terms = [self._as_meant(term) for term in terms_of(trajectory.command)]
        self.terms = [term for term in self.all_terms if not term.is_filler]
        self.wanted = frozenset(key for term in self.terms if not term.is_negated for key in term.keys)
        self.unwanted = frozenset(key for term in self.terms for key in term.keys) - self.wanted

    def share_said(self, text: str, keys: frozenset[str] | None = None) -> float:
        """How much of a text the command says, outside its prohibitions."""
        keys = self.wanted if keys is None else keys
        if keys.isdisjoint(keys_of(text)):
            return 0
        own = set(content(text[:_LONGEST]) or stems(text[:_LONGEST]))
        return len(own & keys) / len(own) or min(2 / len(own), 1)

    def count_said(self, texts: Iterable[str]) -> int:
        """How many of the command's words the texts have."""
        found = self.wanted & keys_in(texts)
        return sum(not (term.is_negated or found.isdisjoint(term.keys)) for term in self.terms) if found else 0

    def standing_in(self, texts: Iterable[str]) -> Vectors:
        """For each term, whether one of the texts has it."""
        keys = keys_in(texts)
        return np.array([not keys.isdisjoint(term.keys) for term in self.terms], np.float32)

    def naming(self, texts: Iterable[str]) -> Vectors:
        """For each term, how fully the command says a text that has it."""
        said = self.wanted | self.unwanted
        shares = {text: self.share_said(text, said) for text in texts if not said.isdisjoint(keys_of(text))}
        return np.array(
            [max((s for text, s in shares.items() if term.keys & keys_of(text)), default=0) for term in self.terms],
            np.float32,
        )

    def likeness(self, texts: Iterable[str]) -> Vectors:
        """For each term, how near in meaning the nearest of the texts is."""
        nearest: Vectors = (self._meanings @ _meanings_of(texts).T).max(axis=1, initial=0)
        return nearest

    def fit(self, texts: Iterable[str]) -> float:
        """How near in meaning the nearest of the texts is to the whole command."""
        return float((_meanings_of(texts) @ self.meaning).max(initial=0))

    def joint_fit(self, texts: Iterable[str]) -> float:
        """The same for all of the texts together."""
        return float(_unit(_meanings_of(texts).sum(axis=0)) @ self.meaning)

    @cached_property
    def meaning(self) -> Vectors:
        return meaning_of(self.trajectory.command)

    @cached_property
    def borne_out(self) -> Vectors:
        """For each term, whether the run used it or was on a page that it names."""
        return self.standing_in([*(text for one in self.transitions for text in texts_of(one)), *self.headings])

    @cached_property
    def headings(self) -> list[str]:
        return list(dict.fromkeys(text for screen in self.screens for text in controls.headings(screen)))

    @cached_property
    def unused(self) -> list[Element]:
        """The controls of the present screen that have another label than those that were used."""
        used = {one.label for one in self.transitions[-1:]}
        return [e for e in self.trajectory.screen.elements if controls.is_usable(e) and e.label not in used]

    @cached_property
    def opened(self) -> list[Element]:
        """Those of them that came with the last action."""
        old = {e.label for one in self.transitions[-1:] for e in one.before.elements if controls.is_usable(e)}
        return [e for e in self.unused if e.label not in old]

    @cached_property
    def _meanings(self) -> Vectors:
        return english().meanings([term.text for term in self.terms])

    @cached_property
    def _seen_words(self) -> frozenset[str]:
        return frozenset(word for label in self.labels for word in spelled(label[:_LONGEST]))

    def _as_meant(self, term: CommandTerm) -> CommandTerm:
        """A word that is neither English nor on any screen may be a slip for one that is."""
        text = term.text
        if term.is_quoted or term.is_capital or len(text) < 4 or not text.isalpha() or is_english(text):
            return term
        alike = [word for word in self._seen_words if word[0] == text[0]]
        return replace(term, keys=term.keys | set(map(stem, difflib.get_close_matches(text, alike, 1, _A_SLIP))))


def meaning_of(command: str) -> Vectors:
    """The encoder reads only the beginning of a text, so a long command is taken in stretches."""
    words = command.split() or [""]
    return _unit(_meanings_of(" ".join(words[at : at + 9]) for at in range(0, len(words), 9)).sum(axis=0))


def _unit(vector: Vectors) -> Vectors:
    return vector / max(float(np.linalg.norm(vector)), 1e-6)


def keys_in(texts: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(keys_of, texts))


def texts_of(transition: Transition) -> list[str]:
    """What it entered, what it was aimed at, and where that stood."""
    return [transition.value, transition.naming, *place_of(transition)]


def place_of(transition: Transition) -> Sequence[str]:
    return [*transition.row, transition.target.section] if transition.target else []


def _meanings_of(texts: Iterable[str]) -> Vectors:
    return english().meanings(list(dict.fromkeys(filter(None, texts)))[:_MOST_COMPARED])

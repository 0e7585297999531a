"""What kind of run a command sounds like, before any screen is seen, and what kind a run was."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import stem
from anyscreen.agent.verify.doubts.terms import terms_of
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import ON_ONE_RECORD
from anyscreen.devices.screen import Frozen
from anyscreen.policy.pointer.encoder import Vectors, shared_encoder

_A_WORD = 0.2  # what it counts for, beside the whole meaning
_MOST_WORDS = 60


class Expectations(Frozen):
    """A ridge regression from a command's meaning and common words to each trait of the runs that carry it out."""

    words: list[str]
    traits: dict[str, list[float]]

    def of(self, command: str) -> dict[str, float]:
        features = features_of(command, self.words)
        return {trait: float(np.clip(features @ weights, 0, 1)) for trait, weights in self.traits.items()}


def traits_of(run: Trajectory) -> dict[str, bool]:
    steps, acts = run.transitions, {one.stake.act for one in run.transitions if one.presses}
    lasts = any(one.writes for one in steps) or any(one.stake.act != "view" and not one.is_link for one in run.submits)
    typed = [one for one in steps if one.action.kind == "type" and one.is_entry]
    flips = [controls.is_on(one.target) for one in steps if one.target and one.flips_switch]
    return {
        "changes": lasts,
        "creates": lasts and "create" in acts,
        "removes": not acts.isdisjoint(ON_ONE_RECORD),
        "overwrites": any(one.target and one.target.value for one in typed),
        "types": bool(typed),
        "chooses": any(one.is_entry and one.action.kind != "type" for one in steps),
        "turns off": any(flips),
        "searches": "search" in acts or any(one.is_search for one in steps),
        "only moves": not (lasts or any(one.is_entry or one.is_search for one in steps)),
    }


def features_of(command: str, words: list[str]) -> Vectors:
    said = words_of(command)
    return np.concatenate([_meaning(command), [_A_WORD * (word in said) for word in words], [1]], dtype=np.float32)


@lru_cache(maxsize=64)
def words_of(command: str) -> frozenset[str]:
    """Each with how it stands in its phrase, and each pair. Names and quotations say only that they are there."""
    terms = terms_of(command)
    texts = ['"' if t.is_quoted else "Name" if t.is_capital else "not " * t.is_negated + stem(t.text) for t in terms]
    leading = [f"^{text}" for text, term in zip(texts, terms, strict=True) if term.leads]
    return frozenset({*texts, *leading, *map(" ".join, pairwise(texts))})


@lru_cache(maxsize=64)
def _meaning(command: str) -> Vectors:
    return shared_encoder().in_context(command.split()[:_MOST_WORDS] or ["."])[1]

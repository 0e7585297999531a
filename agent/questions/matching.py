"""Which of a question's words a text on the screen accounts for, and how surely."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from anyscreen.agent.meaning.controls import open_up
from anyscreen.agent.meaning.nearest import english, is_english
from anyscreen.agent.meaning.words import content, stems
from anyscreen.agent.questions.question import Question
from anyscreen.agent.questions.senses import SYNONYM, likeness

if TYPE_CHECKING:
    from anyscreen.policy.pointer.encoder import Vectors

Uses = dict[int, float]
"""For each word that is accounted for, by its place in the question: how surely, up to 1."""

_UNRELATED, _RELATED = 0.3, 0.8  # cosines
_BY_MEANING = 0.65  # what the encoder alone can vouch for


class Matcher:
    def __init__(self, question: Question) -> None:
        self.question = question
        self._words = {at: token for at, token in enumerate(question.tokens) if token.part != "grammar"}
        self._odd = {at for at, t in self._words.items() if len(t.text) > 4 and not (t.is_strict or is_english(t.text))}
        self._by_stem: dict[str, Uses] = {}
        self._by_text: dict[str, Uses] = {}
        self._by_caption: dict[str, Uses] = {}

    def spelled_in(self, text: str) -> Uses:
        """The words that the text has, in some form or as a synonym."""
        if text not in self._by_text:
            own = stems(text)
            joined = stems(" ".join(a + b for a, b in pairwise(own))) if len(own) < 9 else ()
            uses = united(map(self.like, own))
            self._by_text[text] = uses | {at: 1 for at, token in self._words.items() if token.stem in joined}
        return self._by_text[text]

    def like(self, word: str) -> Uses:
        if word not in self._by_stem:
            scores = {at: likeness(token.stem, word, at in self._odd) for at, token in self._words.items()}
            self._by_stem[word] = {at: score for at, score in scores.items() if score}
        return self._by_stem[word]

    def meant_by(self, caption: str) -> Uses:
        """Those, and the words that the encoder finds near a header or a caption."""
        if caption not in self._by_caption:
            near = {
                at: _BY_MEANING * min((cosine - _UNRELATED) / (_RELATED - _UNRELATED), 1)
                for at, cosine in zip(self._words, self._cosines(caption), strict=False)
                if cosine > _UNRELATED and self._words[at].part == "content" and self._words[at].text.isalpha()
            }
            self._by_caption[caption] = united([near, self.spelled_in(open_up(caption))])
        return self._by_caption[caption]

    def closeness(self, text: str) -> float:
        """The cosine between a text and the whole question."""
        return self._cosines(text)[-1]

    def _cosines(self, text: str) -> list[float]:
        cosines: list[float] = (self._meanings @ english().meanings([open_up(text).lower()])[0]).tolist()
        return cosines

    def share_said(self, text: str, least: float = SYNONYM) -> float:
        """How much of a text the question says."""
        words = content(text) or stems(text)
        return sum(max(self.like(word).values(), default=0) >= least for word in words) / max(len(words), 1)

    @cached_property
    def _meanings(self) -> "Vectors":
        return english().meanings([*(token.text for token in self._words.values()), self.question.text])


def united(several: Iterable[Uses]) -> Uses:
    uses: Uses = {}
    for one in several:
        for at, sureness in one.items():
            if sureness > uses.get(at, 0):
                uses[at] = sureness
    return uses


def without(uses: Uses, others: Uses) -> Uses:
    return {at: sureness for at, sureness in uses.items() if at not in others}


def surely(uses: Uses, least: float = SYNONYM) -> Uses:
    return {at: sureness for at, sureness in uses.items() if sureness >= least}

"""What a question's grammar says that it wants."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from anyscreen.agent.questions.asking import AUXILIARY, FETCHING, POLITE, TELLING, YES_OR_NO, asks
from anyscreen.agent.questions.entries import SHAPES
from anyscreen.agent.questions.scales import Scale, scales_in
from anyscreen.agent.questions.senses import is_attribute, sorts_of
from anyscreen.agent.questions.tokens import NEGATORS, Token, sentences_of, tokens_of

_BOUNDS = {
    ">=": "at least|no (?:less|fewer) than|since|>=|≥",
    "<=": "at most|no more than|up to|<=|≤",
    ">": "(?:more|greater|higher|larger|bigger|longer|heavier|dearer|later|newer) than|over|above|past|after|>",
    "<": "(?:less|fewer|lower|smaller|shorter|lighter|cheaper|earlier) than|under|below|before|<",
}
_FIGURE = r"[^\w\s]?\d[\d.,]*(?<![.,])|(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|\w{3,5}ty)\b"
_WANTS = {
    "person": r"\b(who|whos|whom|whose)\b|\bname of the (person|one who)\b",
    "phone": r"\bnumber (can|do|should) .*\b(ring|call|phone)\b",
    "time": r"\bwhen\b|\bhow (late|early)\b",
    "place": r"\bwhere\b",
    "money": r"\bhow much\b(?! time)|\bwhat .*\b(cost|pay|charge|owe|quoted)\b",
    "number": r"\bhow (many|much|long|old|heavy|big|large|far|tall|high|wide|hot|fast|often)\b",
}
_IDIOMS = {
    "assignee": r"\bwho (s|is) \w+ing\b|\b(who|of us) has\b|\bwhose\b",
    "price": r"\bhow much\b(?! (time|weight)\b)",
    "status": r"\bwhere (are we|(do|does) .* stand)\b|\bwhat happened\b",
    "due": r"\b(by|until) (when|what)\b",
    "description": r"\bwhat .* (for|about)$",
    "author": r"\bwho (\w+ed|sent|said|gave|left|wrote|thinks)\b",
}
_WH = r"(what|whats|which|who|whos|whom|whose|how|when|where)\b"
_ASKS_WHETHER = re.compile(rf"(?i){YES_OR_NO}|\bwhether\b|\b(check|see|me|out|know) if\b|^would you say")
_INVERTED = re.compile(rf"(?i)\W*{POLITE}(?:{AUXILIARY}|do(?! an? )|have|(?:can|could|will|would|should)(?! you)) ")
_COUNTS = re.compile(
    r"\bhow many\b|\bcount\b|(?<!\w s )\b(number|total) of\b(?! the (\w+ )*\w*[^s]$)|^number (?!of|for)"
)
_BEFORE_THE_HEAD = re.compile(r"\b(?:whats|(?:what|which) (?:s|is|are|was|were)|who (?:s|is|was)(?= (?:the|our|my) )) ")
_FRAME = re.compile(rf"{POLITE}(?:(?:{TELLING}|{FETCHING}|name(?= the| our| my)) )?")
_BEFORE_A_NOUN = {"the", "a", "an", "our", "my", "is", "do", "does", "did", "has"}
_BEFORE_A_NOUN |= {"of", "for", "on", "in", "at", "from", "with", "about"}
_VAGUE_NOUNS = {"number", "level", "count", "category", "no"}
_LIGHT_NOUNS = {"name", "total", "sum", "value", "page", "list", "item"} | _VAGUE_NOUNS


class Bound(NamedTuple):
    sign: str
    limit: str
    places: tuple[int, ...]


@dataclass(frozen=True)
class Question:
    """A word is known by its place in `tokens`."""

    text: str

    @cached_property
    def tokens(self) -> list[Token]:
        return tokens_of(self.text)

    @cached_property
    def content(self) -> list[int]:
        return [at for at, token in enumerate(self.tokens) if token.part == "content"]

    @cached_property
    def _said(self) -> str:
        return " ".join(token.text for token in self.tokens)

    def _says(self, pattern: str) -> bool:
        return bool(re.search(pattern, self._said))

    @cached_property
    def may_be_an_order(self) -> bool:
        return not (asks(self.text) or any(map(asks, re.split(r"[.?!:;,] | - | so ", self.text))))

    @cached_property
    def is_worth_a_move(self) -> bool:
        """What may be an order is not, unless it has the form `price of Rake` or `Rake's price`."""
        following = [token.text for token in self.tokens[(self.head or 0) + 1 :]][:1]
        return not self.may_be_an_order or (self.head is not None and following in ([], ["of"], ["for"], ["on"]))

    @cached_property
    def is_yes_or_no(self) -> bool:
        parts = (part for sentence in sentences_of(self.text) for part in re.split(r'"[^"]*"|, ', sentence[0]))
        is_inverted = any(map(_INVERTED.match, parts)) and not (self.is_a_choice or self._says(rf"^(\w+ )?{_WH}"))
        return is_inverted or bool(_ASKS_WHETHER.search(self.text))

    @cached_property
    def is_a_choice(self) -> bool:
        return self._says(r"\bor\b") and not self._says(rf"{YES_OR_NO}|or not\b")

    @cached_property
    def counted(self) -> bool:
        """Whether it may ask for a count. `How many` may also ask for a cell or a sum."""
        return bool(_COUNTS.search(self._said)) and (self._says("how many") or not self.scales)

    @cached_property
    def adds_up(self) -> bool:
        return self._says(r"\b(sum|add|total|altogether|in all|over all|overall|combined|together)\b")

    @cached_property
    def wants_several(self) -> bool:
        return self._says(r"^(list|which (\w+ )?\w+s (are|were|have|do)|(who|which|what) (are|were))\b")

    @cached_property
    def is_about_the_asker(self) -> bool:
        return self._says(r"\b(my|mine|(to|by|from) me)\b")

    @cached_property
    def implied(self) -> str:
        """The attribute that an idiom asks for without naming it."""
        return next((attribute for attribute, idiom in _IDIOMS.items() if self._says(idiom)), "")

    @cached_property
    def wants(self) -> set[str]:
        """The sorts of value that would answer it. Empty if its words do not say."""
        sorts = {sort for sort, words in _WANTS.items() if self._says(words)}
        if self.head is not None and sorts <= {"money"} and not self._says("how much"):
            sorts = sorts_of(self.tokens[self.heads[-1]].stem) or sorts_of(self.tokens[self.head].stem)
        return {"number"} if self.counted else sorts

    @cached_property
    def bounds(self) -> list[Bound]:
        """Such as `more than 50` and `before 3 May 2030`."""
        found: list[Bound] = []
        for sign, words in _BOUNDS.items():
            for said in re.finditer(rf"(?i)(?<!\w)(?:{words}) ?(?=(.+))", self.text):
                if limit := re.match(SHAPES["time"], said[1]) or re.match(_FIGURE, said[1]):
                    span = range(said.start(), said.end() + limit.end())
                    places = tuple(at for at, token in enumerate(self.tokens) if token.start in span)
                    if places and not any(places[-1] in other.places for other in found):
                        found.append(Bound(sign, limit[0], places))
        return found

    @cached_property
    def scales(self) -> list[Scale]:
        bounded = {at for bound in self.bounds for at in bound.places}
        return [scale for scale in scales_in([t.text for t in self.tokens]) if bounded.isdisjoint(scale.places)]

    @cached_property
    def graded(self) -> set[int]:
        return {at for scale in self.scales for at in scale.places}

    def negator_of(self, place: int) -> int | None:
        """The `not` or the `no` just before a word."""
        negator = max(
            (at for at in self.content if place - 4 <= at < place and self.tokens[at].text in NEGATORS), default=None
        )
        return negator if negator is not None and sum(negator < at < place for at in self.content) < 2 else None

    @cached_property
    def head(self) -> int | None:
        """The noun for what is wanted: `room` in `which room is Ana in?`, `price` in `the price of Rake`."""
        if self.is_yes_or_no or self._says(r"\bhow many\b|^(\w+ )?count (?!of)"):
            return None
        for at, token in enumerate(self.tokens[1:], 1):
            if self.tokens[at - 1].text in {"which", "what"} and token.part != "grammar":
                return at + self._is_a_compound(at)
        if opening := _BEFORE_THE_HEAD.search(self._said):
            return self._last_noun_from(self._said.count(" ", 0, opening.end()))
        if self._says(rf"\b{_WH}"):
            return None
        framed = [one for one in sentences_of(self.text) if _length_of_frame(one[0].lower())]
        first = sum(token.start < framed[-1].start() for token in self.tokens) if framed else 0
        return self._last_noun_from(first + _length_of_frame(" ".join(token.text for token in self.tokens[first:])))

    @cached_property
    def heads(self) -> list[int]:
        """The head and, where that says little, the word before it: `room number`, `stock level`."""
        if self.head is None:
            return []
        says_little = self.tokens[self.head].text in _VAGUE_NOUNS and self.head - 1 in self.content
        return [self.head, self.head - 1] if says_little else [self.head]

    def _is_a_compound(self, place: int) -> bool:
        """`Which issue number` is one, and `which issue cost the most` is none."""
        second, third = [*self.tokens[place + 1 :], None, None][:2]
        is_a_noun = second is not None and is_attribute(second.stem) and second.text[-1] not in "ds"
        return is_a_noun and not (third and third.text in {"the", "a", "most", "least", "more"})

    def _last_noun_from(self, start: int) -> int | None:
        found = None
        for at, token in enumerate(self.tokens[start:], start):
            if (token.part == "grammar" and token.text != "s" and found is not None) or token.text in {"do", "i", "we"}:
                break
            is_a_noun = token.part == "content" or token.text in _LIGHT_NOUNS
            found = at if is_a_noun and (found is None or not token.is_strict or is_attribute(token.stem)) else found
        return found

    @cached_property
    def subjects(self) -> list[int]:
        """The words that seem to say which record is meant: nouns that are no attribute and no common thing."""
        found, is_in_a_phrase = [], not self._says(rf"^(\w+ )?{_WH}")
        for at, token in enumerate(self.tokens):
            if token.part == "grammar":
                goes_on = is_in_a_phrase and token.text in {"up", "down", "out", "off", "s"}
                is_in_a_phrase = goes_on or token.text in _BEFORE_A_NOUN
            elif token.part == "content" and not token.is_aside and at not in self.heads:
                is_common = is_attribute(token.stem) or self.is_generic(at) or at in self.graded
                owns = any(following.text == "s" for following in self.tokens[at + 1 : at + 2])
                found += [at] * ((owns and not self.is_generic(at)) or (is_in_a_phrase and not is_common))
        return found

    def is_generic(self, place: int) -> bool:
        """Whether it is a common noun for a record, or one after `this`, which means whatever the screen shows."""
        token = self.tokens[place]
        is_pointed_at = place > 0 and self.tokens[place - 1].text in {"this", "these"} and not token.is_strict
        is_tested = token.text.endswith("ed") or (
            self.is_yes_or_no and place == self.content[-1:][0] if self.content else False
        )
        return token.is_a_thing or (is_pointed_at and not is_tested)


def _length_of_frame(text: str) -> int:
    """How many of its first words only lead in, as `please tell me` does."""
    frame = _FRAME.match(text)
    return frame[0].count(" ") if frame else 0


@lru_cache(maxsize=64)
def question_of(text: str) -> Question:
    return Question(" ".join(text.replace("’", "'").split()))

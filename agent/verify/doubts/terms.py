"""A command's words, each with what its place in the sentence says of it. No order has to be recognised."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from anyscreen.agent.meaning.acts import Act, plain_act
from anyscreen.agent.meaning.words import FILLER, content, spelled, stem, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.policy.command import Word, number_in, split_command

_BREAKS = {*",;.:?!>()/+&-–—→", "and", "then", "but", "so", "because", "since", "without", "not"}
_GOING_ON = {"then", ">", "→", "and", "+"}
_NEGATING = re.compile(r"not|never|without|except|neither|nor|rather|instead|\w+n['’]t|dont|keep|keeping|leave")
_STATING = re.compile(r"is|are|was|were|has|have|had|['’]s|i|we|he|she|they|\w+['’](m|re|ll|ve)|stays?")


@dataclass(frozen=True)
class CommandTerm:
    text: str
    keys: frozenset[str]
    """The stems by which it may stand on a screen."""
    phrase: int
    """The number of its stretch between marks and joining words."""
    is_filler: bool
    is_quoted: bool
    is_capital: bool
    leads: bool
    """It is the first word of its phrase that says anything."""
    is_negated: bool
    is_stated: bool
    """Its phrase is a statement, as a reason mostly is."""
    goes_on: bool
    """Its phrase is joined on as a further step is."""
    act: Act | None


@lru_cache(maxsize=64)
def terms_of(command: str) -> tuple[CommandTerm, ...]:
    terms: list[CommandTerm] = []
    for number, (joint, words) in enumerate(_phrases(command)):
        texts = [word.text.lower() for word in words]
        free = ["" if word.quote else text for word, text in zip(words, texts, strict=True)]
        first = next((at for at, text in enumerate(texts) if content(text)), 0)
        for at, (word, text) in enumerate(zip(words, texts, strict=True)):
            with_particles = [(text, other) for other in texts[at + 1 : at + 4] if stem(other) in FILLER]
            acts = map(
                plain_act, [tuple(texts[at : at + 2]), *with_particles, (text,), (re.sub("(ing|ed)$", "", text),)]
            )
            terms.append(
                CommandTerm(
                    text=text,
                    keys=_keys_of_word(text, texts[at + 1 : at + 2]),
                    phrase=number,
                    is_filler=not (word.quote or content(text) or (at and word.text[0].isupper() and text != "i")),
                    is_quoted=bool(word.quote),
                    is_capital=word.text[0].isupper() and (at > 0 or joint not in {"", *".?!"}),
                    leads=at == first,
                    is_negated=any(map(_NEGATING.fullmatch, [joint, *free[:at]])),
                    is_stated=joint in {"because", "since"} or any(map(_STATING.fullmatch, free)),
                    goes_on=joint in _GOING_ON,
                    act=None if word.quote else next(filter(None, acts), None),
                )
            )
    return tuple(terms)


@lru_cache(maxsize=50_000)
def keys_of(text: str) -> frozenset[str]:
    """A text's stems, also run together as in `login`."""
    words = spelled(text[:300])
    return frozenset({*map(stem, words), *(stem(one + other) for one, other in pairwise(words[:8]))})


def manner_of(term: CommandTerm) -> grammar.Manner | None:
    return None if term.is_quoted else grammar.MANNERS.get(term.text)


def _phrases(command: str) -> list[tuple[str, list[Word]]]:
    """Each with the mark or the word that opens it."""
    phrases: list[tuple[str, list[Word]]] = [("", [])]
    for word in split_command(command):
        if not word.quote and word.text.lower() in _BREAKS:
            phrases.append((word.text.lower(), []))
        elif any(map(str.isalnum, word.text)):
            phrases[-1][1].append(word)
    return [(joint, words) for joint, words in phrases if words]


def _keys_of_word(text: str, following: list[str]) -> frozenset[str]:
    """The `D` of `D-3108` is in every such code, so of a word with figures only those count."""
    parts = [part for part in stems(text) if any(map(str.isdigit, part))] or content(text) or stems(text)
    number = number_in(text) if text.isalpha() else None
    joined = [stem("".join(spelled(text + other))) for other in ["", *following]]
    return frozenset({*parts, *joined, *([f"{number:g}"] if number else [])})

"""A question's words, each with how much it matters."""

import re
from typing import Literal, NamedTuple

from anyscreen.agent.meaning.words import spelled, stem, vocabulary
from anyscreen.agent.questions.asking import YES_OR_NO, asks
from anyscreen.agent.questions.scales import scales_in
from anyscreen.agent.questions.senses import is_thing
from anyscreen.policy.command import split_command

NEGATORS = frozenset(spelled("not no never without nobody none nothing zero neither non"))
_GRAMMAR = spelled(
    "a an the this that these those my our your his her their its some any to into in on onto at for from of with as "
    "by about up down out off i me we us you he him she it they them is are was were be been being am m ll d ve re r s "
    "do does did have has had will would should can could may must shall and or so there here who whom whose which "
    "where when what whats whos how if whether than please pls kindly many much e"
)
_LIGHT = vocabulary(
    "tell find look lookup know need want like get got give show shown see check read remind say said says fetch let "
    "forget wonder work figure quick quickly just now right currently current still yet already actually exactly "
    "again ever far thanks thank ok okay hey hi also then one ones thing things all whole entire altogether overall "
    "total together combined across over every each both list listed table page screen view row record entry item "
    "column field value name named called number count sum add marked set come go going use used put keep level "
    "take make made appear according include included mention mentioned meant supposed anybody anyone someone "
    "somebody something yes y n times under among between within person people wise only behind particular given"
)
_LIGHT_PARTICIPLES = spelled("need listed called named marked mentioned supposed combined included registered recorded")
_REMARK = re.compile(r"(?:I|We|An?|My|Our|Someone)\b[^,?:]*?(?:,| so| -) (?=(.+))")
_TITLES = {"mr", "mrs", "ms", "dr"}
_RESTRICTING = spelled(
    "except excluding besides apart other second third fourth fifth next previous today yesterday tomorrow tonight "
    "ago since until average mean median difference percentage percent twice different distinct unique same why"
)

Part = Literal["grammar", "light", "content"]


class Token(NamedTuple):
    text: str
    stem: str
    part: Part
    """A light word may be left over. A word of grammar matches nothing."""
    is_strict: bool
    """A name, a number, a negation or the like: an answer that does not use it answers another question."""
    is_aside: bool
    """It is in a sentence that only leads up to the question."""
    start: int

    @property
    def is_a_thing(self) -> bool:
        """Whether it is a common noun for a record. `Booked` is none, though it shares a stem with `booking`."""
        return is_thing(self.stem) and not self.text.endswith("ed")


def sentences_of(text: str) -> list[re.Match[str]]:
    return list(re.finditer(r'(?=[\w"])(?:"[^"]*"|(?![.?!:;] | - ).)+[.?!]?', text))


def tokens_of(question: str) -> list[Token]:
    sentences = sentences_of(question)
    asking = [one for one in sentences if asks(one[0])]
    asides = [range(*one.span()) for one in sentences if asking and one not in asking and one[0].endswith(".")]
    if (remark := _REMARK.match(question)) and asks(remark[1]):
        asides.append(range(remark.end()))
    starts = {one.start() for one in sentences}
    formulas = [range(*found.span()) for found in re.finditer(YES_OR_NO, question, re.IGNORECASE)]
    tokens = []
    for word in split_command(question):
        is_aside, is_formula = (any(word.start in span for span in spans) for spans in (asides, formulas))
        is_name = bool(word.quote) or (
            word.text[0].isupper() and word.start not in starts and word.text[:2] not in {"I", "I'"}
        )
        for text in spelled(re.sub(r"(?i)(?:ca|wo)?n't$", " not", word.text)) if word.text != "'s" else ("s",):
            is_short_for_number = text == "no" and not question[word.end :].strip("?. ")
            part = "grammar" if is_formula else "light" if is_short_for_number else _part_of(text, is_name)
            is_strict = is_name or not text.isalpha() or text in NEGATORS or text in _RESTRICTING
            is_strict = is_strict and part == "content" and not (is_aside and text.isalpha())
            tokens.append(Token(text, stem(text), part, is_strict, is_aside, word.start))
    graded = {at for scale in scales_in([token.text for token in tokens]) for at in scale.places}
    return [
        token._replace(part="content", is_strict=True) if at in graded else token for at, token in enumerate(tokens)
    ]


def _part_of(word: str, is_name: bool) -> Part:
    if word in _GRAMMAR and not (is_name and word in {"a", "d", "e", "m", "r", "may", "it", "us"}):  # Lift A, in May
        return "grammar"
    may_be_a_state = word.endswith("ed") and word not in _LIGHT_PARTICIPLES  # `how many are used?`
    is_light = (stem(word) in _LIGHT and not may_be_a_state) or word in _LIGHT_PARTICIPLES
    return "light" if word in _TITLES or (is_light and not is_name) else "content"

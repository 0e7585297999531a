"""Tell a question from an order. Many have no question mark, and some no verb."""

import re

from anyscreen.agent.meaning.words import spelled, stem
from anyscreen.agent.questions.scales import is_superlative
from anyscreen.agent.questions.senses import is_attribute

POLITE = (
    r"(?:(?:please|pls|kindly|just|so|ok|okay|hey|hi|and|then|now|also|quick(?:ly)?|"
    r"(?:can|could|would|will) you(?! say)|do you know|any idea),? )*"
)
AUXILIARY = r"(?:is|are|was|were|am|does|did|has|(?:do|have)(?= (?:i|we|you|they|any|\w+s)\b)|do(?= \w+ \w+ and\b))"
YES_OR_NO = r"\b(?:yes or no|yes/no|y/n|true or false)\b"
_WANTING = r"(?:i|we)(?: need| want|'d like| would like)"
FETCHING = rf"(?:{_WANTING}(?: to know)?|need|give(?: me| us)?|get(?: me)?|find(?: me)?|look ?up|check|fetch)"
TELLING = (
    r"(?:(?:tell|remind) (?:me|us)(?! (?:to|at|in|on|about|tomorrow)\b)|find out|work out|figure out|let me know|"
    rf"read (?:me|out|back)|{_WANTING} to know|i wonder|i forget|would you say)"
)
_WH = r"(?:what'?s?|which|who'?s?|whom|whose|how(?! about)|why|whether)"
_WHEN = r"(?:when|where)(?:'s| (?:is|are|was|were|do|does|did|has|have|will|should|can|must)\b)"
_OPENS_A_QUESTION = (
    rf"(?:(?:in|on|at|by|from|to|for|of|under|with) )?{_WH}\b(?! about| if)|{_WHEN}|{AUXILIARY} |{TELLING}\b|"
    rf"(?:{FETCHING}|see) (?:{_WH}|if|when|where)\b|"
    r"count (?!me\b)|(?:add|sum|total) up\b|(?:the )?(?:total )?(?:number|count|sum) of\b"
)
_WITHIN_A_QUESTION = rf"\bhow (?:many|much)\b|{YES_OR_NO}| - (?:\w+ )?{_WH}\b|\b(?:what|which|whom|who|when)\W*$"
_ASKS = re.compile(rf"{POLITE}(?:{_OPENS_A_QUESTION})|.*(?:{_WITHIN_A_QUESTION})")
_NAMES_ONE = re.compile(rf"{POLITE}name (?:the|our|my|a) (?!new\b)")
_IS_AN_ORDER = re.compile(
    r"[=:>→]|\b(?:as|into|should|must|is|are|has|needs?|can|now|page)\b|\bto (?!pay|the\b)(?:\S+ ?){1,2}$|"
    r"\b(?:first|on top|at the top|order(?= please))\W*$"
)
_LINKS = {"of", "for", "on", "in", "at", "from", "under", "over", "with", "that", "across", "here", "please", "pls"}


def asks(text: str) -> bool:
    """Whether a sentence or a clause can only be a question."""
    said = _lowered(text)
    if _ASKS.match(said):
        return True
    if _NAMES_ONE.match(said):  # and not `name the list Groceries`
        return any(map(is_superlative, spelled(said))) or bool(
            re.search(r"\b(that|who|whose|with|we|nobody|has)\b", said)
        )
    return said.endswith("?") and not re.match(
        r"(\w+,? )?((can|could|would|will) (you|u)|mind|(how|what) about)\b", said
    )


def may_ask(text: str, *, has_verb: bool) -> bool:
    """Whether it only names or fetches something, as `price of Rake` and `look up Ana's room` do.

    It may be an order too, so only a sure answer makes it a question.
    """
    said = _lowered(text)
    fetching = re.match(rf"{POLITE}(?:{FETCHING}|name(?= the| our)) (?!rid |any |him |her |it |this )", said)
    rest = said[fetching.end() :] if fetching else said
    if _IS_AN_ORDER.search(rest) or (has_verb and not fetching):
        return False
    words = spelled(rest)
    ends = [word for word, after in zip(words, (*words[1:], "of"), strict=False) if after in _LINKS]
    is_named = any(is_attribute(stem(word)) or word == "level" for word in ends) or bool(
        re.match(rf"(?i:{POLITE}name) .* ([a-z]+|\".*\")\W*$", text)
    )
    is_linked = bool(re.match(r"the \w+ of " if fetching else r"\w+ (of|for|to) ", rest))
    return is_named or is_linked or any(map(is_superlative, words[:2]))


def _lowered(text: str) -> str:
    """With a plain word in the place of each quotation."""
    return " ".join(re.sub(r'"[^"]*"|“[^”]*”', "x", text).casefold().replace("’", "'").split())

"""Regular expressions from a flow, which may come from anyone."""

import math
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator

from anyscreen.agent.flows.empty_variables import require_words
from anyscreen.agent.flows.keys import Text
from anyscreen.devices.errors import InputError
from anyscreen.policy.placeholders import PLACEHOLDER

if TYPE_CHECKING:
    from regex import Match, Pattern

_PATTERN_SECONDS = 2


def compile_pattern(pattern: str) -> "Pattern[str]":
    import regex  # unlike `re`, it can be stopped

    try:
        re.compile(pattern)
        counts = [int(count) for count in re.findall(r"\{(\d{1,9})", pattern)]
        if len(pattern) > 500 or math.prod(filter(None, counts)) > 100_000:  # `regex` unrolls counted repeats
            raise InputError("The pattern is too large. Shorten it, or lower its counts.")
        return regex.compile(pattern)
    except (re.error, regex.error, OverflowError, RecursionError) as error:
        raise InputError(f"The pattern is not a regular expression ({error}). Put `\\` before a symbol.") from error


def search(pattern: str, text: str) -> "Match[str] | None":
    try:
        return compile_pattern(pattern).search(re.sub(r"[\xa0\u2009\u202f]", " ", text), timeout=_PATTERN_SECONDS)
    except TimeoutError:
        raise InputError(f"The pattern {pattern!r} takes too long. Remove its nested repeats.") from None


def filled_literally(pattern: str, values: Mapping[str, str]) -> str:
    """A variable stands for its own text, whatever symbols that has."""
    require_words(pattern, values, found_within_text=True)
    return PLACEHOLDER.sub(lambda found: re.escape(values[found[1]]) if found[1] in values else found[0], pattern)


def _compiles(pattern: str) -> str:
    try:
        compile_pattern(pattern)
    except InputError as error:
        raise ValueError(str(error)) from error
    return pattern


def _can_fail(pattern: str) -> str:
    if all(search(pattern, text) for text in ("", "x", "7 ?")):
        raise ValueError("The pattern fits any text, so it checks nothing. Put `^` and `$` around it, or use `+`.")
    return pattern


RegularExpression = Annotated[Text, AfterValidator(_compiles)]
CheckingPattern = Annotated[RegularExpression, AfterValidator(_can_fail)]

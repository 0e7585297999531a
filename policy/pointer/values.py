"""From the span that the network points at to the whole date, range, number, path or list that it touches."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dateutil.parser import parserinfo

from anyscreen.devices.actions import is_text_field
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.text.locales import conventions
from anyscreen.devices.text.values import plain
from anyscreen.policy.command import COUNTS, ORDINALS, number_in, split_command

_AMOUNT = r"-?[$€£¥]?\d+(?:[.,]\d+)*(?:%|k\b)?"
_NUMBER = rf"{_AMOUNT}(?:st|nd|rd|th)?|(?:{'|'.join([*COUNTS, *ORDINALS[:-1]])})(?!-| hundred| thousand)"
_TIME = r"\d\d?(?::\d\d){0,2} ?[ap]\.?m\b|\d\d?(?::\d\d){1,2}|noon|midnight"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_BETWEEN = r"\s+(?:to|until|till|through|and|-)\s+|\s*[-–—~]\s*"
_UPPER_BOUND = r"max\w*|upper|highest|under|below|at most|up to|no more than|(?<!no )less than|cap"
_LOWER_BOUND = r"min(?:imum)?|lower|lowest|over|above|at least|from|no less than|(?<!no )more than"
_SEPARATOR = r"\s*,\s*(?:and\s+)?|\s+and\s+"
_QUOTED = r"\"[^\"]+\"|“[^”]+”|(?<!\w)['‘][^'’]+['’](?!\w)"
_PATH = r"(?:~|\.\.?|[A-Za-z]:)?[\w.-]*(?:[/\\][\w.-]*\w)+"
_LEADING_UP = re.compile(r"^(?:is|are|be|to|as|says|saying|reads): (?=\S)")
_JOINED = r"[^\W\d][\w-]*(?::[^\W\d][\w-]*)+"
_ORDER = "save|submit|send|confirm|create|add|ok|click|press|hit|tap|go|done|post|set|tick|leave|close|make|put|assign"
_REST_OF_A_PHRASE = re.compile(rf"(?: [a-z]+\b)+?(?=[,;]| >|\.(?: |$)|$| (?:then|but|and (?:then|{_ORDER}))\b)")
_NO_PART_OF_A_TEXT = re.compile(
    rf"^ (?:as|in|into|to|on|there|for|then|but)\b"
    rf"|\b(?:{_ORDER}|please|pls|thanks|too|now|instead|first|again|this|it)\b"
)
_PLACING = re.compile(r" (?:with|from|at|by|under|or)\b")
_NAME = r"[A-Z][\w+#-]*(?: [A-Z0-9][\w+#-]*)*"


class Span(NamedTuple):
    """A stretch of a command, in characters."""

    command: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.command[self.start : self.end]


def value_for(element: Element, span: Span, screen: Screen) -> str:
    """The text to give an element: the span as it is, unless the element's kind wants something that it is part of."""
    locale = element.locale or screen.locale
    match element.kind:
        case "date" | "date_range":
            return _dated(span, locale, is_range=element.kind == "date_range")
        case "time":
            return _grown(span, _TIME).text
        case "range_slider":
            return _range(span)
        case "slider" | "stepper" | "rating":
            return number_at(span, anywhere_in_clause=element.kind != "slider") or span.text
        case "multi_select" | "tags":
            return ", ".join(_members(span, element, screen))
        case _ if element.is_picker or "readonly" in element.state:
            return _grown(span, _date_pattern(locale)).text if _touched(span, _date_pattern(locale)) else _levels(span)
    return _as_written(span, element, screen) if is_text_field(element) else _grown(span, _PATH).text


def _as_written(span: Span, field: Element, screen: Screen) -> str:
    """A text begins and ends where the command's marks say, which the network often misses by a word."""
    own = set(plain(field.label).rstrip(":* ").split())
    if (joined := _touched(span, _JOINED)) and joined.text.partition(":")[0].lower() not in own:
        span = _grown(span, _JOINED)
    before, after = span.command[: span.start], span.command[span.end :]
    if re.search(r"(?i)\b(name|call|title) $", before) and span.text.startswith("it "):
        return span.text.removeprefix("it ")
    if span.command.startswith(("1. ", "1) ")) and after.startswith((". ", ") ")):
        span = span._replace(end=span.start + len(re.sub(r" \d\d?$", "", span.text)))  # the next step's number
    if any(word.quote for word in split_command(span.command) if span.start <= word.start < span.end):
        return span.text
    others = [e for e in screen.elements if e.tappable and e != field]
    has_more_to_fill = any(is_text_field(e) and e.form == field.form and not e.value for e in others)
    if " / " in span.text and has_more_to_fill and own.isdisjoint(plain(f"{before} {after}").split()):
        return span.text.partition(" / ")[0]  # `enter ana / s3cret`
    is_led_up_to = before.endswith(("= ", "=", ": ")) or not own.isdisjoint(plain(before).split()[-1:])
    is_prose = field.native_role == "textarea" or not own.isdisjoint({"comment", "description", "message", "note"})
    rest = _REST_OF_A_PHRASE.match(after) if span.text[0].isupper() and field.kind == "text" else None
    tail = rest[0] if rest else ""
    labels = {word for e in (field, *others) if e.is_field for word in plain(e.label).rstrip(":* ").split()}
    words = set(tail.split())
    is_its_own = words.isdisjoint(labels - {"and", "the", "here"}) and not _NO_PART_OF_A_TEXT.search(tail)
    goes_on = is_its_own and (is_prose or (is_led_up_to and len(words - {"and"}) <= 2 and not _PLACING.match(tail)))
    return _LEADING_UP.sub("", span.text) + tail * goes_on


def written_values(command: str) -> dict[str, list[Span]]:
    """Where a command has values that are known by their form alone."""
    patterns = {"date": _date_pattern(""), "time": _TIME, "path": _PATH}
    return {name: _found(command, pattern) for name, pattern in patterns.items()}


def is_date(text: str) -> bool:
    return bool(re.fullmatch(_date_pattern(""), text, re.IGNORECASE))


def number_at(span: Span, *, anywhere_in_clause: bool) -> str | None:
    """The number in a span, or else the nearest of its clause. `fourth` and `four` are 4."""
    if re.search(r"\{\{|\w-\w+-|[a-z]-[a-z]|\b(hundred|thousand|half)\b", span.text):  # not for this to read
        return None
    words = split_command(span.command)
    clauses = {word.clause for word in words if span.start <= word.start < span.end}
    starts = {word.start for word in words if word.clause in clauses}
    numbers = [
        found
        for found in _found(span.command, _NUMBER)
        if _overlap(found, span) > 0 or (anywhere_in_clause and found.start in starts)
    ]
    if not numbers:
        return None
    text = max(numbers, key=lambda found: min(_overlap(found, span), 1)).text
    return f"{number_in(text):g}" if text[-1].isalpha() and number_in(text) is not None else text


def _found(command: str, pattern: str) -> list[Span]:
    matches = re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", command, re.IGNORECASE)
    return [Span(command, *match.span()) for match in matches]


def _overlap(one: Span, other: Span) -> int:
    """Below zero, the gap between them."""
    return min(one.end, other.end) - max(one.start, other.start)


def _touched(span: Span, pattern: str) -> Span | None:
    touched = [found for found in _found(span.command, pattern) if _overlap(found, span) > 0]
    return max(touched, key=lambda found: _overlap(found, span), default=None)


def _grown(span: Span, pattern: str) -> Span:
    found = _touched(span, pattern) or span
    return Span(span.command, min(found.start, span.start), max(found.end, span.end))


@lru_cache(maxsize=16)
def _month_pattern(locale: str) -> str:
    english = [name for forms in parserinfo.MONTHS for name in forms]
    names = sorted({*english, *(conventions(locale).months if locale else ())}, key=len, reverse=True)
    return rf"(?:{'|'.join(map(re.escape, names))})\b"


def _date_pattern(locale: str) -> str:
    month, year = _month_pattern(locale), r"(?:\.?,? \d{4})?"
    figures = r"\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{2,4}"
    return rf"{figures}|{_DAY}\.? (?:of )?{month}{year}|{month}\.? (?:the )?{_DAY}(?![\d:]){year}"


def _dated(span: Span, locale: str, *, is_range: bool) -> str:
    date = _date_pattern(locale)
    if is_range:
        ranges = rf"(?:{date}|{_DAY})(?:{_BETWEEN})(?:{date})"
        if found := _touched(span, ranges):
            return found.text
        dates = [found for found in _found(span.command, date) if _overlap(found, span) > -40]
        if len(dates) == 2 and any(_overlap(found, span) > 0 for found in dates):  # "in on X and out on Y"
            return " to ".join(found.text for found in dates)
    if (found := _touched(span, date)) and not _touched(span, _TIME):
        return found.text
    if not found and (month := _touched(span, rf"{_month_pattern(locale)} \d{{4}}")):  # "go to May 2031 and click 3"
        days = [day.text for day in _found(span.command, rf"{_DAY}(?![:.]\d| times)") if 0 < day.start - month.end < 70]
        return " to ".join(f"{day} {month.text}" for day in days[: 1 + is_range]) or span.text
    return _grown(span, date).text


def _levels(span: Span) -> str:
    """A path, as in `Asia > Laos`, `Pakse under Asia > Laos` or `Asia, then Laos`."""
    name = f"(?-i:{_NAME})"
    path = rf"{name}(?: [>›→] {name})+"
    if under := _touched(span, rf"{name} (?:under|in) {path}"):
        return " > ".join(reversed(re.split(r" (?:under|in) ", under.text, maxsplit=1)))
    if re.search(r"\bthen\b", span.text) and len(names := _found(span.text, name)) > 1:
        return " > ".join(found.text for found in names)
    return _grown(span, path).text


def _range(span: Span) -> str:
    """Both ends, or one with the word that says which."""
    if found := _touched(span, rf"{_AMOUNT}(?:{_BETWEEN}){_AMOUNT}"):
        return found.text
    if not (number := _touched(span, _AMOUNT)):
        return span.text
    if (inside := [found.text for found in _found(span.text, _AMOUNT)])[1:]:
        return " to ".join(inside[:2])
    bounds = [
        (_overlap(found, number) - 10 * (found.start > number.start), name)
        for name, pattern in {"max": _UPPER_BOUND, "min": _LOWER_BOUND}.items()
        for found in _found(span.command, pattern)
    ]
    return f"{max(bounds)[1]} {number.text}" if bounds else number.text


def _members(span: Span, element: Element, screen: Screen) -> list[str]:
    """A list goes on through items that are written alike: in quotes, or with capitals and naming no control."""
    if plain(span.text) in map(plain, element.options):
        return [span.text]
    if quoted := _touched(span, _QUOTED):
        last = _touched(span._replace(start=span.end - 1), _QUOTED) or quoted
        whole = _along(Span(span.command, quoted.start, last.end), _QUOTED, lambda _: True)
        return [found[1:-1] for found in re.findall(_QUOTED, whole.text)]
    controls = {plain(e.label).partition(" ")[0] for e in screen.elements if e.tappable and e.kind != "option"}
    if span.text[:1].isupper():
        span = _along(span, f"(?-i:{_NAME})", lambda name: plain(name).partition(" ")[0] not in controls)
    return list(filter(None, re.split(_SEPARATOR, span.text)))


def _along(span: Span, item: str, belongs: Callable[[str], bool]) -> Span:
    """Take in the items that follow, up to the one after `and`."""
    following = re.compile(rf"({_SEPARATOR})({item})(?!\w)(?! (?:as|for|the)\b)", re.IGNORECASE)
    is_closed = " and " in re.sub(_QUOTED, "", span.text)
    while not is_closed and (found := following.match(span.command, span.end)) and belongs(found[2]):
        span, is_closed = span._replace(end=found.end()), "and" in found[1]
    return span

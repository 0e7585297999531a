"""Read dates, times, numbers and choices as people write them."""

import contextlib
import itertools
import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial

from dateutil import parser

from anyscreen.devices.errors import ActionError

DATE_FORMATS = {
    "date": "%Y-%m-%d",
    "time": "%H:%M",
    "datetime-local": "%Y-%m-%dT%H:%M",
    "month": "%Y-%m",
    "week": "%G-W%V",
}
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBERS = {word: n for n, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split())}
_NUMBERS |= {f"{stem}ty": 10 * n for n, stem in enumerate(["twen", "thir", "for", "fif", "six", "seven"], 2)}
_NUMBERS |= {"eighty": 80, "ninety": 90, "hundred": 100, "thousand": 1000, "million": 1_000_000}
_DAYS_AWAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
_UNLIKE_DAYS = datetime(2000, 1, 1, 0), datetime(2000, 3, 15, 1)
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)")
_UNREAD = {"point", "half", "quarter", "dozen", "billion", "trillion", "k", "bn"}  # each would change the number


def date_value(text: str, kind: str) -> str:
    """Write a date or time the way a native field of this kind holds it. 03/04 is March 4, and 03.04. is 3 April."""
    text = text.strip()
    if not text or re.fullmatch(r"\d{4}-W\d\d", text):
        return text
    today = datetime.now().replace(hour=0, minute=0, second=0, microsecond=0)
    if text.lower() in _DAYS_AWAY:
        return (today + timedelta(days=_DAYS_AWAY[text.lower()])).strftime(DATE_FORMATS[kind])
    spelled = re.sub(r"(?i)^the\s+", "", text).lower().replace("noon", "12:00").replace("midnight", "0:00")
    if kind == "time":
        spelled = re.sub(r"^(\d\d?)[.h]?(\d\d)(?![\d/-])", r"\1:\2", re.sub(r"^(\d\d?)$", r"\1:00", spelled))
    read = partial(parser.parse, spelled, dayfirst=bool(re.match(r"\d\d?\.\d\d?\.", text)), ignoretz=True)
    with contextlib.suppress(ValueError, OverflowError):
        # dateutil fills in whatever the text leaves out. A part that follows the default was not given.
        first, second = (read(default=default) for default in _UNLIKE_DAYS)
        part = {"time": "hour", "month": "month"}.get(kind, "day")
        if getattr(first, part) == getattr(second, part) or (part == "day" and _WEEKDAY.search(spelled)):
            return read(default=today).strftime(DATE_FORMATS[kind])
    raise ActionError(f"{text!r} is not a {kind}. Write it like {today.strftime(DATE_FORMATS[kind])}.")


def number_value(text: str) -> str:
    """Write a number the way a number field takes it: `$1,200.50`, `4,5 kg` and `twenty-one` lose their dress."""
    if re.fullmatch(r"\s*(-?\d*\.?\d+(e-?\d+)?)?\s*", text):
        return text.strip()
    words = re.findall(r"[^\W\d]+", text.lower())
    values = [_NUMBERS[word] for word in words if word in _NUMBERS]
    digits = re.findall(r"(?:(?<![\w.])\.)?\d(?:[\d,.]| (?=\d{3}\b))*(?<![,.])", text)
    if _UNREAD.intersection(words) or len(digits) + bool(values) != 1 or not _is_one_number(values):
        raise ActionError(f"{text!r} is not a number. Write it like 12.5.")
    sign = "-" if words[:1] in (["minus"], ["negative"]) or re.search(r"(?<!\w)[-−][^\w\s]?\.?\d", text) else ""
    if digits:
        whole, mark, rest = re.split(r"([,.])(?=\d+$)|$", digits[0], maxsplit=1)
        decimal = mark and mark not in whole and (mark == "." or len(rest) != 3 or whole == "0")
        return sign + (re.sub(r"[, .]", "", whole) or "0") + "." * bool(decimal) + (rest or "")
    total = 0
    for value in values:
        smaller = total % value if value >= 100 else 0  # "two thousand three" before "hundred"
        total += value if value < 100 else (smaller or 1) * value - smaller
    return f"{sign}{total}"


def _is_one_number(values: list[int]) -> bool:
    """Of two small words in a row, only units may follow tens: `one two` and `nineteen eighty` are no sums."""
    return all(max(a, b) >= 100 or (a >= 20 and 0 < b < 10) for a, b in itertools.pairwise(values))


def plain(text: str) -> str:
    """Fold case, accents and spacing, for comparing what a person typed with what a screen shows."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def option_index(wanted: str, options: Sequence[str]) -> int:
    """Return which option is meant: the one spelled so, or else the only one that holds those words."""
    words = re.compile(rf"(?<!\w){re.escape(plain(wanted))}(?!\w)")
    exact = [i for i, option in enumerate(options) if option == wanted]
    folded = [i for i, option in enumerate(options) if plain(option) == plain(wanted)]
    holding = [i for i, option in enumerate(options) if wanted.strip() and words.search(plain(option))]
    if found := exact or folded or (holding if len(holding) == 1 else []):
        return found[0]
    listed = ", ".join(map(repr, options[:20])) + (", ..." if len(options) > 20 else "")
    raise ActionError(f"No single option matches {wanted!r}. The options are {listed}.")

"""Read dates, times, numbers and choices as people write them."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime, timedelta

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
        spelled = re.sub(r"^(\d\d?)[.h](\d\d)", r"\1:\2", re.sub(r"^(\d\d?)$", r"\1:00", spelled))
    try:
        moment = parser.parse(spelled, default=today, dayfirst=bool(re.match(r"\d\d?\.\d\d?\.", text)), ignoretz=True)
    except (ValueError, OverflowError) as error:
        raise ActionError(f"{text!r} is not a {kind}. Write it like {today.strftime(DATE_FORMATS[kind])}.") from error
    return moment.strftime(DATE_FORMATS[kind])


def number_value(text: str) -> str:
    """Write a number the way a number field takes it: `$1,200.50`, `4,5 kg` and `twenty-one` lose their dress."""
    if re.fullmatch(r"\s*(-?\d*\.?\d+(e-?\d+)?)?\s*", text):
        return text.strip()
    digits = re.findall(r"-?\d(?:[\d,.]| (?=\d{3}\b))*(?<![,.])", text.replace("−", "-"))
    if len(digits) == 1:
        whole, mark, rest = re.split(r"([,.])(?=\d+$)|$", digits[0], maxsplit=1)
        decimal = mark and mark not in whole and (mark == "." or len(rest) != 3 or whole.strip("-") == "0")
        return re.sub(r"[, .]", "", whole) + "." * bool(decimal) + rest
    words = [word for word in re.findall(r"[a-z]+", text.lower()) if word in _NUMBERS]
    if digits or not words:
        raise ActionError(f"{text!r} is not a number. Write it like 12.5.")
    total = 0
    for value in map(_NUMBERS.__getitem__, words):
        smaller = total % value if value >= 100 else 0  # "two thousand three" before "hundred"
        total += value if value < 100 else (smaller or 1) * value - smaller
    return str(-total if text.lower().lstrip().startswith("minus") else total)


def plain(text: str) -> str:
    """Fold case, accents and spacing, for comparing what a person typed with what a screen shows."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def option_index(wanted: str, options: Sequence[str]) -> int:
    """Return which option is meant: the one spelled so, or else the only one that holds those words."""
    words = re.compile(rf"(?<!\w){re.escape(plain(wanted))}(?!\w)")
    exact = [i for i, option in enumerate(options) if option == wanted]
    folded = [i for i, option in enumerate(options) if plain(option) == plain(wanted)]
    partial = [i for i, option in enumerate(options) if wanted.strip() and words.search(plain(option))]
    if found := exact or folded or (partial if len(partial) == 1 else []):
        return found[0]
    listed = ", ".join(map(repr, options[:20])) + (", ..." if len(options) > 20 else "")
    raise ActionError(f"No single option matches {wanted!r}. The options are {listed}.")

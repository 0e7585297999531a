"""Read dates, times and choices as people write them."""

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

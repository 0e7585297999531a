"""A value on a screen: what sort it is, and how it compares with the others of its column."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache, partial
from typing import NamedTuple

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import spelled
from anyscreen.devices.screen import Element, Role
from anyscreen.devices.text.dates import read_date
from anyscreen.devices.text.numbers import CURRENCY_SIGN, read_number

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?: ?[apAP]\.?[mM]\b\.?)?|\d\d? ?[ap]\.?m\b\.?"
_DAY = (
    rf"\d{{4}}[-/]\d\d[-/]\d\d|\d\d?[./-]\d\d?[./-]\d{{4}}|\d\d?/\d\d?/\d\d\b|"
    rf"\d\d?(?:st|nd|rd|th)? {_MONTH}(?:,? \d{{4}})?|{_MONTH} \d\d?(?:st|nd|rd|th)?\b(?:,? \d{{4}})?|{_MONTH} \d{{4}}"
)
_AMOUNT = r"-?\d+(?:[.,]\d+)*"
_CURRENCY = "(?:euros?|dollars?|pounds?|EUR|USD|GBP|CHF)"
SHAPES = {
    "email": r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    "time": rf"(?:{_DAY})(?:(?:,? (?:at )?|T)(?:{_CLOCK}))?|{_CLOCK}|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?|"
    r"(?:(?:[\d.]+|an?) \w+,? )+ago",
    "phone": r"(?:\+\d{1,3}[ -]?)?(?:\(\d+\) ?)?\d{3,5}(?:[ -]\d{3,6}){1,3}",
    "money": rf"-?{CURRENCY_SIGN} ?{_AMOUNT}|{_AMOUNT} ?(?:{CURRENCY_SIGN}|{_CURRENCY}\b)",
    "file": r"[\w-]+\.(?:txt|pdf|csv|docx?|xlsx?|pptx?|png|jpe?g|gif|zip|json|md|log|ics)",
    "code": r"#\d+|v?\d+\.\d+\.\d+\S*|[A-Z]+[-_]?\d[\dA-Z-]*(?: [A-Z]{3})?|\d{5,}",
    "number": rf"{_AMOUNT}(?: ?(?:%|°[CF]?|[kcm]?[mgl]\b|[KMGT]i?B\b))?",
    "colour": "black|white|grey|gray|red|orange|yellow|green|blue|purple|pink|brown|silver|gold|beige|navy",
    "name": r"[A-ZÀ-Þ][a-zß-ÿ'’]+(?:[ -][A-ZÀ-Þ][a-zß-ÿ'’]+){0,3}",
}
"""What each sort of value looks like. Where two fit, the first counts."""

_TRUE = {"yes", "true", "y", "on", "✔", "✓", "✅", "☑", "✔️"}
_FALSE = {"no", "false", "n", "off", "✘", "✗", "❌", "✖", "×", "☐"}
_BLANK = re.compile(r"(?i)\W*(none|null|n/a|nobody|unassigned|not set|no selection|empty)?\W*")
_ICONS = {"yes": {"check", "tick", "yes", "true"}, "no": {"times", "xmark", "cross", "no", "false"}}
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800, "month": 2629800, "year": 31557600}
_BYTES = {"b": 0, "byte": 0, "bytes": 0, "kb": 1, "kib": 1, "mb": 2, "mib": 2, "gb": 3, "gib": 3, "tb": 4, "tib": 4}

Keys = list[Decimal | None]
"""A number for each value of a column, by which they compare. None for a blank."""


class Entry(NamedTuple):
    text: str = ""
    elements: tuple[Element, ...] = ()

    @property
    def truth(self) -> bool | None:
        said = self.text.casefold()
        return True if said in _TRUE else False if said in _FALSE else None

    @property
    def is_blank(self) -> bool:
        return self.truth is None and bool(_BLANK.fullmatch(self.text))

    @property
    def shape(self) -> str:
        return shape_of(self.text)


def entry_of(elements: Sequence[Element]) -> Entry:
    """Icons and buttons count only where there is nothing else."""
    worded = [e for e in elements if e.role not in {Role.ICON, Role.PICTURE, Role.CONTAINER}]
    worded = [e for e in worded if e.kind != "button" and not controls.is_switch(e)] or worded
    texts = list(dict.fromkeys(filter(None, map(text_of, worded or elements))))
    said = [text for text in texts if any(map(str.isalnum, text)) and not re.fullmatch(r"\(\D*\)", text)]
    return Entry(" ".join(said or [text for text in texts if "(" not in text]), tuple(elements))


def text_of(element: Element) -> str:
    if controls.is_switch(element):
        return {True: "yes", False: "no", None: ""}[controls.is_on(element)]
    if controls.is_field(element):
        return element.value
    if element.role in {Role.ICON, Role.PICTURE} and not element.label:
        return next((truth for truth, words in _ICONS.items() if words.intersection(spelled(element.hint))), "")
    return re.sub(r"(?<=\d{4}-\d\d-\d\d)\.(?=\d\d:)", " ", " ".join((element.unstruck or element.text).split()))


@lru_cache(maxsize=20_000)
def shape_of(text: str) -> str:
    return next((shape for shape, pattern in SHAPES.items() if re.fullmatch(pattern, text)), "text")


def numbers_of(entries: Sequence[Entry], locale: str) -> Keys | None:
    """None unless all are numbers of one unit, or sizes of files."""
    texts = [entry.text for entry in entries if not entry.is_blank]
    if not texts or not all(re.fullmatch(r"[^\w]{0,3}(?:[A-Z]{3} ?)?\d[\d., ]*\D{0,12}", text) for text in texts):
        return None
    units = {_unit(text).removesuffix("s") for text in texts}
    if len(units) > 1 and units <= _BYTES.keys():
        return _keys(
            entries, lambda text: read_number(re.sub(r"[^\d.,]", "", text), locale) * 1024 ** _BYTES[_unit(text)]
        )
    is_plain = len(units) == 1 and not any(shape_of(text) in {"time", "phone"} for text in texts)
    return _keys(entries, lambda text: read_number(text, locale)) if is_plain else None


def moments_of(entries: Sequence[Entry], locale: str) -> list[Keys]:
    """Each way to read them all as dates. `03/04/2030` has two, unless the page names its country."""
    texts = [entry.text for entry in entries if not entry.is_blank]
    if not texts or not all(len(text) < 45 and re.search(SHAPES["time"], text) for text in texts):
        return []
    if all(text.endswith("ago") for text in texts):
        return list(filter(None, [_keys(entries, _seconds_from_now)]))
    is_open = "-" not in locale and any(re.match(r"\d\d?[/-]\d\d?[/-]", text) for text in texts)
    kind = "time" if all(re.fullmatch(_CLOCK, text) for text in texts) else "date"
    tags = ("en-US", "en-GB") if is_open else (locale,)
    ways = (_keys(entries, partial(moment, locale=tag, kind=kind)) for tag in tags)
    return list(filter(None, ways))


@lru_cache(maxsize=5000)
def moment(text: str, locale: str, kind: str = "date") -> Decimal:
    """Raises `ValueError` for what is no date."""
    stamp = re.search(r"\d{4}-\d\d-\d\d \d\d:\d\d(:\d\d)?(?! ?[apAP])", text)
    read = read_date(stamp[0] if stamp else text, kind, locale, needs_year=kind == "date")
    return Decimal(read.toordinal() * 86400 + read.hour * 3600 + read.minute * 60 + read.second)


def _seconds_from_now(text: str) -> Decimal:
    if not (parts := re.findall(rf"(\d+(?:\.\d+)?|\ban?) ({'|'.join(_SECONDS)})", text)):
        raise ValueError(text)
    return -Decimal(sum(Decimal(1 if count.isalpha() else count) * _SECONDS[unit] for count, unit in parts))


def _unit(text: str) -> str:
    return re.sub(r"[\d\s.,()+−-]", "", text).casefold()


def _keys(entries: Sequence[Entry], read: Callable[[str], Decimal]) -> Keys | None:
    with suppress(ValueError):
        return [None if entry.is_blank else read(entry.text) for entry in entries]
    return None

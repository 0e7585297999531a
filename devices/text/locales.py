"""How a language writes numbers and dates, from Babel's copy of the Unicode locale data."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

_FORMS = [(use, width) for use in ("format", "stand-alone") for width in ("wide", "abbreviated")]


@dataclass(frozen=True)
class Conventions:
    tag: str
    """Such as `en-GB`. Empty where the screen names no language that is known, and English stands in."""
    decimal: str
    group: str
    date_order: str
    """`dmy`, `mdy` or `ymd`."""
    date_mark: str
    magnitudes: dict[str, int]
    """Words such as `mio` and what they multiply by. Only a lone letter keeps its case."""
    months: dict[str, int]
    weekdays: frozenset[str]


@lru_cache(maxsize=32)
def conventions(tag: str) -> Conventions:
    """`tag` is a language tag as a page's `lang` gives it, or empty."""
    known = _locale(tag)
    locale = known or _locale("en")
    assert locale
    symbols = locale.number_symbols["latn"]
    return Conventions(
        tag=str(known).replace("_", "-") if known else "",
        decimal=symbols["decimal"],
        group=symbols["group"],
        date_order="".join(dict.fromkeys(re.findall("[dmy]", locale.date_formats["short"].pattern.lower()))),
        date_mark=(re.findall(r"[-./]", locale.date_formats["short"].pattern) or ["/"])[0],
        magnitudes=_magnitudes(locale),
        months={_word(name): month for use, width in _FORMS for month, name in locale.months[use][width].items()},
        weekdays=frozenset(_word(name) for use, width in _FORMS for name in locale.days[use][width].values()),
    )


@cache
def currency_codes() -> frozenset[str]:
    from babel.core import get_global

    return frozenset(get_global("all_currencies"))


def _locale(tag: str) -> "Locale | None":
    """The locale of the tag, or of as much of it as is known."""
    from babel import Locale, UnknownLocaleError

    parts = re.findall(r"[A-Za-z0-9]+", tag)[:3]
    while parts and parts[0].lower() != "und":
        try:
            return Locale.parse("_".join(parts))
        except (ValueError, UnknownLocaleError):
            parts.pop()
    return None


def _magnitudes(locale: "Locale") -> dict[str, int]:
    """The pattern `00 Mio.` for ten million says that the word stands for one million."""
    found = {}
    for width in ("long", "short"):
        for patterns in locale.compact_decimal_formats.get(width, {}).values():
            for size, form in patterns.items():
                if parts := re.fullmatch(r"(0+)\s*([^0;]+)", re.sub("['\u200e\u200f]", "", form.pattern)):
                    word = parts[2] if len(parts[2]) == 1 else _word(parts[2])
                    found[word] = int(size) // 10 ** (len(parts[1]) - 1)
    return found


def _word(name: str) -> str:
    return " ".join(name.lower().split()).rstrip(".")

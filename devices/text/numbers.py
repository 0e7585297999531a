"""The one parser of numbers, for those read off a screen and those typed into it."""

import itertools
import re
import unicodedata
from decimal import Decimal

from anyscreen.devices.errors import ActionError
from anyscreen.devices.text.locales import conventions, currency_codes

CURRENCY_SIGN = r"[$¢-¥֏؋৳฿៛₠-⃀﷼]"
CURRENCY = (
    rf"(?:[A-Za-z]{{0,3}}{CURRENCY_SIGN}|(?<![^\W\d])(?:[A-Z]{{3}}|kr|zł|Kč|Ft|lei|руб|грн|Rs|Rp|Fr)(?![^\W\d])\.?)"
)
"""A pattern that also takes any three capitals for a currency's code. `names_currency` is exact."""

_SAME_MARKS = str.maketrans("−–—‐‑‒－’٫٬．，（）", "-------'.,.,()")
_RAISED_CENTS = re.compile(r"(?<=\d)[.,]?([⁰¹²³⁴-⁹]{2})(?![⁰¹²³⁴-⁹])")
_NUMERAL = re.compile(r"(?:(?<![\w.,])[.,])?\d+(?:[.,']\d+| \d{3}(?!\d))*(?:[eE][-+]?\d{1,2}\b)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,' ])(?:(?:\d{3}\1)*|(?:\d\d\1)*)\d{3}")  # by threes, or as in India
_REMARK = re.compile(r"(?i)\(|\b(of|per|von|sur|incl|excl|including|excluding|inkl|zzgl)\b")
_LEDGER_SIDE = re.compile(r"\b(CR|DR)\b")
_MAGNITUDES = {"k": 10**3, "thousand": 10**3, "lakh": 10**5, "mn": 10**6, "million": 10**6, "crore": 10**7}
_MAGNITUDES |= {"m": 10**6, "b": 10**9, "bn": 10**9, "billion": 10**9, "t": 10**12, "trillion": 10**12}
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_WORDS = {word: n for n, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split())}
_WORDS |= {f"{stem}ty": 10 * n for n, stem in enumerate(["twen", "thir", "for", "fif", "six", "seven"], 2)}
_WORDS |= {"eighty": 80, "ninety": 90, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_UNREAD = {"point", "half", "quarter", "dozen", "trillion", "lakh", "crore", "k", "bn"}  # each would change the number
_UNREAD_AFTER_DIGITS = re.compile(r"(?i)\s*(and an? )?(half|quarter|dozen|hundred|mil|mill|mio|mrd|mln|bln|tn)\b")
_MAX_LENGTH = 1000


class _Unclear(Exception):
    """Why a text is not one number."""


def number_value(text: str, locale: str = "") -> str:
    """Write a number the way a number field takes it: `$1,200.50`, `4,5 kg` and `twenty-one` lose their dress."""
    text = text.strip()
    if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text) and conventions(locale).decimal != ".":
        fix = f"Write {text.replace('.', '')} or {text}0."
        raise ActionError(f"{text!r} is not a number: its point groups on this page and is decimal in a field. {fix}")
    if re.fullmatch(r"(-?[0-9]*\.?[0-9]+(e-?[0-9]+)?)?", text):
        return text
    try:
        return f"{read_number(text, locale):f}"
    except ValueError as error:
        raise ActionError(f"{error} Write it like 12.5.") from None


def read_number(text: str, locale: str = "") -> Decimal:
    """Return the one number in a text. `locale` settles what could be read in two ways; without it, English does.

    Raises:
        ValueError: if there is no number, or several, or it has more than one reading.
    """
    try:
        if len(text) > _MAX_LENGTH:
            raise _Unclear("it is too long")
        written = _tidied(text)
        return _from_digits(written, locale) if re.search(r"\d", written) else _from_words(written)
    except _Unclear as unclear:
        raise ValueError(f"{text[:100]!r} is not a number: {unclear}.") from None


def names_currency(text: str) -> bool:
    found = re.findall(CURRENCY, text)
    return any(not re.fullmatch(r"[A-Z]{3}\.?", name) or name[:3] in currency_codes() for name in found)


def _tidied(text: str) -> str:
    """One kind of digit, dash and space, and no marks of writing direction."""
    text = re.sub(r"−\s+", "−", text).translate(_SAME_MARKS)
    if names_currency(text):
        text = _RAISED_CENTS.sub(lambda cents: "." + unicodedata.normalize("NFKC", cents[1]), text)
    kept = (str(unicodedata.decimal(c)) if c.isdecimal() else c for c in text if unicodedata.category(c) != "Cf")
    return " ".join("".join(kept).split())


def _from_digits(text: str, locale: str) -> Decimal:
    numeral, *others = _NUMERAL.finditer(text)
    before, after = text[: numeral.start()], text[numeral.end() :]
    if others:
        between = text[numeral.end() : others[0].start()]
        rating = between.strip() == "/" and not numeral[0].isdigit() and len(others) == 1
        if not (remark := _REMARK.search(between)) and not rating:
            raise _Unclear("it holds more than one")
        after = between[: remark.start()] if remark else ""
    if _UNREAD_AFTER_DIGITS.match(after) and _next_word(after).lower() not in conventions(locale).magnitudes:
        raise _Unclear("a part of it is in words")
    if any(unicodedata.category(c) == "No" for c in before[-1:] + after.lstrip()[:1]):
        raise _Unclear("it has a fraction or a power")
    size = _unsigned(numeral[0], after, locale)
    factor = _factor(numeral[0], after, locale, money=names_currency(before + after))
    value = (size * factor).normalize() + 0 if factor > 1 else size
    return value.copy_negate() if value and _is_negative(before, numeral[0], after) else value


def _unsigned(numeral: str, after: str, locale: str) -> Decimal:
    if "e" in numeral.lower():
        digits, exponent = numeral.lower().split("e")
        return _unsigned(digits, after, locale).scaleb(int(exponent))
    parts = re.fullmatch(r"(.*)([.,])(\d+)", numeral)
    whole, mark, fraction = parts.groups() if parts else (numeral, "", "")
    if _GROUPED.fullmatch(numeral) and not (whole.isdigit() and mark and _is_decimal(mark, after, locale)):
        return Decimal(re.sub(r"\D", "", numeral))
    if whole and not whole.isdigit() and (not _GROUPED.fullmatch(whole) or (mark and mark in whole)):
        raise _Unclear("its digits are not grouped as a number's are")
    return Decimal(re.sub(r"\D", "", whole) + f".{fraction}")


def _is_decimal(mark: str, after: str, locale: str) -> bool:
    """Whether a lone mark before three digits, as in `1.234`, is the decimal one."""
    usual = conventions(locale)
    continental = mark == usual.decimal == "." and names_currency(after)  # English puts no currency behind
    if mark not in (usual.decimal, usual.group) or (continental and usual.tag in {"", "en"}):
        raise _Unclear(f"the screen's language does not tell whether {mark!r} groups thousands or begins decimals")
    return mark == usual.decimal


def _next_word(after: str) -> str:
    return found[1] if (found := re.match(rf" ?((?:(?!{CURRENCY_SIGN})[^\s\d.,;:()/+-])+)", after)) else ""


def _factor(numeral: str, after: str, locale: str, *, money: bool) -> int:
    """What the word after the digits multiplies them by. A lone letter may be a unit too: metres, bytes, kelvins."""
    word, local = _next_word(after), conventions(locale).magnitudes
    known = _MAGNITUDES | local
    for name in sorted(known, key=len, reverse=True):
        if (" " in name or unicodedata.east_asian_width(name[0]) == "W") and after.lstrip().lower().startswith(name):
            return known[name]
    factor = known.get(word) or known.get(word.lower()) or known.get(re.sub(r"(?<=\w{4})s$", "", word.lower()), 1)
    if factor == 1 or money or len(word) > 1 or word in "kM" or (word == "K" and not re.fullmatch(r"\d{4,}", numeral)):
        return factor
    if word.islower() and after.startswith(" ") and word not in local:
        return 1
    if word.isupper() and not numeral.isdigit():
        return factor
    raise _Unclear(f"{word!r} may be a unit or may multiply it")


def _is_negative(before: str, numeral: str, after: str) -> bool:
    if _LEDGER_SIDE.search(after):
        raise _Unclear("the sign of a credit or a debit depends on whose account it is")
    lead, tail = (re.sub(CURRENCY, "", side) if names_currency(side) else side for side in (before, after))
    if re.search(r"\(\s*$", lead) and (rest := re.match(r"([^\d()]{0,12})\)", tail)):
        if numeral.isdigit() and len(rest[1].strip()) > 1 and not names_currency(before + after):
            return False  # as in `(3 items)`
        amount = names_currency(before + after) or (re.search(r"[.,]\d\d$", numeral) and len(rest[1].strip()) < 2)
        if not amount or re.search(r"\w\s*\($", lead.rstrip()):
            raise _Unclear("its brackets may mean a minus or a remark")
        return True
    if re.search(r"\w -\s+$", lead) and not re.search(rf"-{CURRENCY}\s*$", before):
        raise _Unclear("its dash may be a minus or may only set it apart")
    return bool(re.search(r"(?i)(?<![\w-])-\s*$|\b(minus|negative)\s*$", lead) or re.fullmatch(r"\s*-\s*", tail))


def _from_words(text: str) -> Decimal:
    words = re.findall(r"[^\W\d]+", text.lower())
    values = [_WORDS[word] for word in words if word in _WORDS]
    if not values:
        raise _Unclear("it has no digits")
    if _UNREAD.intersection(words) or not _is_one_number(values):
        raise _Unclear("its words do not make one whole number")
    total = 0
    for value in values:
        smaller = total % value if value >= 100 else 0  # "two thousand three" before "hundred"
        total += value if value < 100 else (smaller or 1) * value - smaller
    return Decimal(-total if words[0] in {"minus", "negative"} else total)


def _is_one_number(values: list[int]) -> bool:
    """Of two small words in a row, only units may follow tens: `one two` and `nineteen eighty` are no sums."""
    return all(max(a, b) >= 100 or (a >= 20 and 0 < b < 10) for a, b in itertools.pairwise(values))

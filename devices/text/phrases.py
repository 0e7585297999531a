"""Find a phrase in a screen's text as whole words and whole numbers, in any script."""

import re
import unicodedata
from collections.abc import Iterator

from anyscreen.devices.text.locales import conventions
from anyscreen.devices.text.numbers import CURRENCY_SIGN, names_currency

_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u064b-\u065f\ufe0e\ufe0f]")
_UNSHOWN = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_DASHES = str.maketrans("−–—‐‒", "-----")
_UNSPACED_SCRIPTS = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
)
_NEARBY = 100  # characters; no number is longer
_BOUND = "\ue000"  # stands for a no-break space between digits, which says that they are one number
_MONEY = rf"(?:[a-z]{{0,3}}{CURRENCY_SIGN}|(?:usd|eur|gbp|chf|cad|aud|jpy|inr|kr|rs)\b\.?) ?"
_NUMBER = re.compile(
    rf"(?P<sign>(?<![\w%)-])-(?:{_MONEY})?|(?:^|(?<=: ))- (?:{_MONEY}|(?=\d+[.,]\d))|{CURRENCY_SIGN} ?-)?"
    rf"(?P<digits>(?:(?<![\w.,])\.)?\d+(?:[.,٫٬]\d+|['’{_BOUND}]\d{{3}}(?!\d))*)"
    r"(?P<minus>(?<=[.,]\d\d)-(?!\S))?",
    re.MULTILINE,
)
_SPACED_NUMBER = re.compile(r"(?<![\w.,:/])\d{1,3}(?P<groups>(?: \d{3}(?!\d))+)(?P<decimals>[.,]\d)?")
_BRACKETED_AMOUNT = re.compile(rf"(?:^|: )(?:{_MONEY})?\((?:{_MONEY})?\d[\d,. ]*[.,]\d\d ?(?:{_MONEY})?\)$", re.M)
_COMPOUND = re.compile(r"(?<=[^\W\d_])[-_](?=[^\W\d_])|(?<=n)['’](?=t\b)")
_NAME_BEGINS = re.compile(rf"(?:^|[:,;.!?] |[(\[“\"«#|·•] ?| - |{CURRENCY_SIGN}\d[\d.,]* )$")
_NAME_ENDS = re.compile(rf"$|[:,;.!?](?: |$)| ?[()\[\]”\"»|·•*]| - | ?{_MONEY}\d| \d[\d.,]* ?{CURRENCY_SIGN}")

_EDITIONS = (
    "pro max mini plus ultra lite light air large small medium extra deluxe premium basic classic set kit pack bundle "
    "copy old new draft backup archive test"
)


def holds(text: str, phrase: str, locale: str = "") -> bool:
    """Whether the phrase surely stands in the text. Case, accents and spacing do not count."""
    folded = _folded(text)
    return any(not _is_in_doubt(folded, *span, locale) for span in _places(folded, phrase))


def may_hold(text: str, phrase: str) -> bool:
    """The same, and also where it is open whether the phrase is whole: `paid` in `non-paid`, `15` in `15 128 GB`."""
    return next(_places(_folded(text), phrase), None) is not None


def names(text: str, phrase: str) -> bool:
    """Whether the phrase is a whole name in the text: `Rake` is in `Item: Rake, $12`, and is not in `Rake XL`.

    A `*` before or after the phrase lets the name go on there. So does a code or an address, which is one word,
    and a first name before its surname.
    """
    core, folded = phrase.strip("* "), _folded(text)
    is_code = " " not in core and bool(re.search(r"[\d@]", core))
    for start, end in _places(folded, core):
        remark = core[-1].isdigit() and _has_lower_case_after(text, core)
        begins = is_code or phrase.startswith("*") or _NAME_BEGINS.search(folded[:start])
        ends = is_code or phrase.endswith("*") or remark or _is_first_name(text, core) or _NAME_ENDS.match(folded, end)
        if begins and ends and not _is_in_doubt(folded, start, end, ""):
            return True
    return False


def _is_first_name(text: str, phrase: str) -> bool:
    """One capitalised word before one more, which is not the size or the edition of a product."""
    found = re.fullmatch(r"(\w+) ([^\W\d]{2,}(?:[-'’]\w+)?)(?:\s*[,;(<|–—].*)?", text.strip())
    if not found or found[1].casefold() != phrase.casefold():
        return False
    return found[1].istitle() and found[2].istitle() and found[2].casefold() not in _EDITIONS.split()


def _has_lower_case_after(text: str, phrase: str) -> bool:
    """A number ends a name, as in `Invoice 7 open`, unless a capital follows it, as in `Pixel 7 Pro`."""
    found = re.search(rf"(?i){re.escape(phrase)} (\w)", text)
    return bool(found and found[1].islower())


def _folded(text: str) -> str:
    """Lines stay apart, since each is one element's."""
    text = re.sub(r"(?<=\d)[\xa0\u2009\u202f](?=\d{3})", _BOUND, re.sub(r"−[ \xa0]", "−", _UNSHOWN.sub("", text)))
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFC", letters).translate(_DASHES)).strip()


def _places(text: str, phrase: str) -> Iterator[tuple[int, int]]:
    """Where the phrase stands without cutting a word or a number, or leaving out a minus."""
    wanted = " ".join(_folded(phrase).replace(_BOUND, " ").split())
    pattern = re.compile(r"\s*".join(map(_spelled, re.findall(r"\w+(?: \w+)*|\S", wanted))))
    spaced, position = text.replace(_BOUND, " "), 0
    while wanted and (found := pattern.search(spaced, position)):
        start, end = found.span()
        if not (_cuts_word(text, start) or _cuts_word(text, end) or _cuts_number(text, start, end)):
            yield start, end
        position = start + 1


def _spelled(words: str) -> str:
    return r"\s+".join(map(re.escape, words.split()))


def _cuts_word(text: str, at: int) -> bool:
    """Chinese, Japanese and Thai put no spaces between words, so there any place is an edge."""
    pair = text[max(at - 1, 0) : at + 1]
    in_word = len(pair) == 2 and all(unicodedata.category(c)[0] in "LNM" for c in pair)
    counter = in_word and pair[0].isdigit() and unicodedata.east_asian_width(pair[1]) == "W"  # as in 3개
    return in_word and not counter and not _UNSPACED_SCRIPTS.search(pair)


def _cuts_number(text: str, start: int, end: int) -> bool:
    for number in _around(_NUMBER, text, start, end):
        if number.start("digits") < end < number.end() or number.start() < start < number.end():
            return True
    return any(_is_one_number(found) for found in _spaced_numbers_cut(text, start, end))


def _is_in_doubt(text: str, start: int, end: int, locale: str) -> bool:
    if _COMPOUND.match(text, end) or (start and _COMPOUND.match(text, start - 1)):
        return True
    for amount in _around(_BRACKETED_AMOUNT, text, start, end):  # an accountant's minus
        if text.index("(", amount.start()) < start < amount.end():
            return True
    if not any(_spaced_numbers_cut(text, start, end)):
        return False
    usual = conventions(locale)
    return not usual.tag or usual.group != ","


def _spaced_numbers_cut(text: str, start: int, end: int) -> list[re.Match[str]]:
    found = _around(_SPACED_NUMBER, text, start, end)
    return [number for number in found if any(number.start() < edge < number.end() for edge in (start, end))]


def _is_one_number(spaced: re.Match[str]) -> bool:
    """`10 500,00` and `10 500 €` are; `15 128 gb` may be two."""
    before, after = spaced.string[max(spaced.start() - 2, 0) : spaced.start()], spaced.string[spaced.end() :][:5]
    word = re.match(r" ?([^\W\d]+)", after)
    plainly = spaced["decimals"] or len(spaced["groups"]) > 4 or spaced["groups"].startswith(" 0")
    return bool(plainly or not word or re.search(CURRENCY_SIGN, before) or names_currency(word[1].upper()))


def _around(pattern: re.Pattern[str], text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """The pattern's matches in and near a span."""
    return pattern.finditer(text, max(start - _NEARBY, 0), end + _NEARBY)

"""Regular expressions for the forms in which an app may give a secret back."""

import base64
import re
import unicodedata
from html.entities import codepoint2name

DISTINCTIVE = 8  # this many characters of a secret are taken for the secret
_SHORT = 6  # a shorter secret is hidden only as a whole word, or "1" would vanish from every number
_PIN = 4
_LONGEST_CUT = 200
_SEPARATOR = r"[\s./()_-]"


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def verbatim(value: str) -> str:
    forms = {value, " ".join(value.split()), *(unicodedata.normalize(form, value) for form in ("NFC", "NFD"))}
    return _as_word(value, "|".join(map(re.escape, sorted(forms, key=len, reverse=True))))


def escaped(value: str) -> str:
    """With any of its characters escaped as in a URL, HTML or JSON."""
    return _as_word(value, "".join(map(_escapes, re.findall(r"\s+|.", value.strip(), re.DOTALL))))


def encoded(value: str) -> str | None:
    """In hexadecimal or base64, also as a part of a longer text, as in basic authentication."""
    if len(data := value.encode(errors="replace")) < _SHORT:
        return None
    forms = [f"(?i:{data.hex()})"]
    for lead in range(3):  # base64 spells the same bytes in three ways, by how many come before them
        text = base64.b64encode(bytes(lead) + data).decode()
        own = text[(0, 2, 3)[lead] : (lead + len(data)) * 8 // 6]
        core = own.replace("+", "(?:[+-]|%2[Bb])").replace("/", "(?:[/_]|%2[Ff])")
        forms.append(core + r"[\w+/-]?=*")
    return "|".join(forms)


def regrouped(value: str) -> str | None:
    """Whole, but in another case or with other separators, as a card's number is."""
    if not _is_no_word(value) or len(value) > _LONGEST_CUT:
        return None
    return "(?i:{})".format(f"{_SEPARATOR}{{0,3}}".join(map(re.escape, _without_separators(value))))


def as_number(value: str) -> str | None:
    """An amount with any language's marks, as `1249.5` is in `1.249,50`, or a code of digits in groups."""
    if not (found := re.fullmatch(r"(\d{1,20})(?:[.,](\d{1,8}))?", value.strip())) or len(letters(value)) < _PIN:
        return None
    whole, fraction = found[1], (found[2] or "").rstrip("0")
    thousands = "[\\s.,'’]?".join(re.findall(r"\d{1,3}?(?=(?:\d{3})*$)", whole))
    forms = [thousands + (f"[.,]{fraction}0*" if fraction else "(?:[.,]00?)?")]
    forms += [r"[\s-]?".join(whole)] if not found[2] and len(whole) >= _SHORT else []
    return rf"(?<![^\W_])(?:{'|'.join(forms)})(?![^\W_])"


def in_part(value: str) -> str | None:
    """Cut short, or without its symbols."""
    if not _is_no_word(value):
        return None
    rest = r"\S*" if len(value) > _LONGEST_CUT else ""
    forms = ["(?i:{}){}".format(r"[\W_]{0,3}".join(letters(value[:_LONGEST_CUT])), rest)]
    cuts = range(min(len(value), _LONGEST_CUT), DISTINCTIVE - 1, -1)
    if starts := [re.escape(value[:cut]) for cut in cuts if re.search(r"\d", value[:cut])]:
        forms.append(rf"(?:{'|'.join(starts)})(?=…|\.\.\.|$)")
    return "|".join(forms)


def is_whole(shown: str, value: str) -> bool:
    """Whether nothing of the value is lost, case and separators aside."""
    return _without_separators(shown).casefold() == _without_separators(value).casefold()


def _without_separators(text: str) -> str:
    """One at the very end stays, since a field that lacks it has cut the text short."""
    return re.sub(f"{_SEPARATOR}(?!$)", "", text.strip())


def _is_no_word(value: str) -> bool:
    return len(letters(value)) >= DISTINCTIVE and bool(re.search(r"\d", value))


def _as_word(value: str, pattern: str) -> str:
    return pattern if len(value) >= _SHORT else rf"(?:(?<![^\W_])|(?<=%[0-9A-Fa-f]{{2}}))(?:{pattern})(?![^\W_])"


def _escapes(character: str) -> str:
    if character.isascii() and character.isalnum():
        return character
    if character.isspace():
        return r"(?:[\s+]|(?i:%(?:25)*(?:20|0A|0D|09|2B))|&nbsp;|\\[nrt])+"
    code, units = ord(character), character.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    forms = [
        *("".join(f"%(?:25)*{byte:02x}" for byte in data) for data in _as_bytes(character)),
        "".join(rf"\\u{unit}" for unit in units),
        rf"\\x{code:02x}|&#0*{code};|&#x0*{code:x};|&{codepoint2name.get(code, 'apos')};",
    ]
    return rf"(?:(?i:{'|'.join(forms)})|\\?{re.escape(character)})"


def _as_bytes(character: str) -> set[bytes]:
    """A form is sent in its page's encoding."""
    return {character.encode(encoding, "ignore") for encoding in ("utf-8", "cp1252")} - {b""}

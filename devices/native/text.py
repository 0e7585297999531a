"""Checks on typed text. No message quotes it, since a garbled secret would not be recognised and hidden."""

import re
import unicodedata

from anyscreen.devices.errors import ActionError

MAX_TYPED = 10_000
# Control characters, lone surrogates, and the private characters that WebDriver takes for keys.
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ue000-\ue05d]")
_SMART_QUOTES = str.maketrans("‘’“”", "''\"\"")


def typable(text: str) -> str:
    """Return the text with plain line ends, or refuse it before anything is typed."""
    text = text.replace("\r\n", "\n")
    if len(text) > MAX_TYPED:
        raise ActionError(f"The text is longer than {MAX_TYPED:,} characters. Nothing was typed; shorten it.")
    if _NOT_TEXT.search(text):
        raise ActionError("The text holds a control character. Nothing was typed; press keys with a key action.")
    return text


def one_line_only() -> ActionError:
    return ActionError("This field takes one line, and a line break would submit it. Nothing was typed.")


def no_field() -> ActionError:
    return ActionError("No text field has the focus, so nothing was typed. Type into a text field.")


def check_arrived(typed: str, shown: str) -> None:
    """Refuse a field that lost or reordered characters. It may format them, as phone and card fields do."""
    wanted, got = (unicodedata.normalize("NFC", t).casefold().translate(_SMART_QUOTES) for t in (typed, shown))
    rest = iter(got)
    in_order = all(character in rest for character in wanted if not character.isspace() and ord(character) <= 0xFFFF)
    if not in_order or [c for c in wanted if c.isalnum()] != [c for c in got if c.isalnum()]:
        raise ActionError(
            f"The field shows other text than was typed ({len(shown)} characters for {len(typed)}), "
            "so it was not submitted. Look at the field, and type again if it is wrong."
        )

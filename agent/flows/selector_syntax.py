"""Find the mistakes in a CSS or XPath selector that need no browser to find, and put variables into one."""

import re
from collections.abc import Mapping

from anyscreen.agent.flows.empty_variables import require_words
from anyscreen.devices.errors import InputError
from anyscreen.policy.placeholders import PLACEHOLDER

_STRING = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\\.""")
_PAIR = re.compile(r"\([^()\[\]]*\)|\[[^()\[\]]*\]")


def checked_css(css: str) -> str:
    """Browsers and Playwright keep adding pseudo-classes, so only the shape is checked here."""
    rest = _STRING.sub("x", PLACEHOLDER.sub("x", css)).strip()
    if rest.startswith(("/", "./", "(")) or "[@" in rest:
        raise ValueError("This is XPath. Give it as `xpath`.")
    while (fewer := _PAIR.sub("*", rest)) != rest:
        rest = fewer
    if mark := re.search(r"""["'()\[\]]""", rest):
        raise ValueError(f"The CSS selector has a `{mark[0]}` without its pair.")
    if slip := re.search(r"[>+~,]\s*(?:[>+~,]|$)|^,|[.#](?![\w-])|:(?![\w:-])|[.#]\d|[{};=@!$%^<?/]", rest):
        raise ValueError(f"This is not a CSS selector: `{slip[0]}` cannot stand there.")
    return css


def checked_xpath(xpath: str) -> str:
    from lxml import etree

    if PLACEHOLDER.fullmatch(xpath):
        return xpath
    try:
        found = etree.XPath(PLACEHOLDER.sub("x", xpath))(etree.Element("html"))
    except (etree.XPathError, ValueError) as error:
        raise ValueError(f"This is not XPath 1.0 ({error}).") from None
    if not isinstance(found, list) or re.search(r"/(text\(\)|@[\w-]+)\s*$", xpath):
        raise ValueError("The XPath must lead to elements, and not to a text, an attribute or a number.")
    return xpath


def filled_query(query: str, values: Mapping[str, str], *, is_css: bool) -> str:
    """A variable is the whole selector, or else only text in it."""
    require_words(query, values, found_within_text=True)

    def text(found: re.Match[str]) -> str:
        value = values.get(found[1])
        if value is None or found[0] == query.strip():
            return found[0] if value is None else value
        quote = next((one[0][0] for one in _STRING.finditer(query) if one.start() < found.start() < one.end()), "")
        if is_css:
            return re.sub(r"""["'\\\n]""" if quote else r"[^\w-]", lambda mark: f"\\{ord(mark[0]):06x} ", value)
        if quote in value if quote else not re.fullmatch(r"[\w.-]+", value):
            raise InputError(
                f"{found[0]} holds what XPath would not take as text. Use `css`, or other quotation marks."
            )
        return value

    return PLACEHOLDER.sub(text, query)

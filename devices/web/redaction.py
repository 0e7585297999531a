"""Take out of a page's logs what is plainly a credential, though nobody has named it a secret."""

import re

_NAMES = r"token|secret|passw(?:or)?d|api[-_]?key|authorization|cookie|session(?:[-_]?id)?|csrf|credential"
_ADDRESS = r"""(?:https?://|(?<![\w/])/)[^\s?#"'<>]{0,2000}"""
_QUERY = r"""[^\s"'<>)=]*=[^\s"'<>)]*?(?P<line>(?::\d+){2})?(?=$|[\s"'<>)])"""
_VALUE = r"""(?:"(?!\{\{)[^"]{4,}"|'(?!\{\{)[^']{4,}'|[^\s"',;&{}]{6,})"""
_VALUES = [
    (r"(https?://)[^\s/@]+@", r"\1"),
    (rf"({_ADDRESS}[?#]){_QUERY}", r"\1…\g<line>"),
    (r"\beyJ[\w-]{8,}\.[\w-]+\.[\w-]*", "…"),
    (r"\b(Bearer|Basic) +(?=[\w.~+/=-]*[\d=])[\w.~+/=-]{8,}", r"\1 …"),
    (rf"""(?i)((?:{_NAMES})s?["']?\s*[:=]\s*){_VALUE}""", r"\1…"),
]
_PATTERNS = [(re.compile(pattern), instead) for pattern, instead in _VALUES]


def redacted(text: str) -> str:
    """Without queries, bearer tokens and the values of names such as `token`. Hide known secrets first."""
    for pattern, instead in _PATTERNS:
        text = pattern.sub(instead, text)
    return text


def names_a_credential(name: str) -> bool:
    return bool(re.search(_NAMES, name, re.IGNORECASE))

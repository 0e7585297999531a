"""Tell a password or a token by the words around it, before it has been typed anywhere."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from anyscreen.devices.screen import Screen

_PASSWORD = r"pass(?:word|phrase|code|wd)|pwd?|passwort|kennwort|mot de passe|contraseña|senha|wachtwoord"
_TOKEN = (
    r"token|secret|(?:api|access|secret|private) ?key|signature|sig|jwt|auth|authorization|session ?id|credentials?"
)
_AGAIN = r"(?: ?(?:\d+|again|confirm|confirmation|repeat))?"
_LONG = 20  # this many characters as a `key`, a `code` or a user's name are a token

_VALUE = r"""(?:"(?P<double>[^"]+)"|“(?P<curly>[^”]+)”|['‘`](?P<single>.+?)['’`](?!\w)|(?P<bare>\S+))"""
_ENTER = r"\b(?:type|enter|put|paste|input|use|fill in)"
_WHICH = r"(?:(?:the|my|a|an|his|her|their|new|old|current|confirm|repeat|wrong|admin|wi-?fi) )*"
_FIELD = rf"{_WHICH}(?:(?:{_PASSWORD})\b|[\"“'](?:[^\"”']* )?(?:{_PASSWORD}){_AGAIN}[ :*]*[\"”'])(?: field| box)?"
_ENDS = r"(?=$|[,.;]| (?:and|then|near|on|too)\b)"
# In these any word is the password.
_STATED = [
    rf"(?:\b(?:with|using)|{_ENTER}) {_WHICH}(?:{_PASSWORD}) {_VALUE}",
    rf"\b(?:as|user|username|user name|login|e-?mail):? \S+ (?:and )?{_WHICH}(?:{_PASSWORD}) {_VALUE}",
    rf"(?<![?&#;.-])\b(?:{_PASSWORD}) ?[:=] ?{_VALUE}",
    rf"\bmy (?:{_PASSWORD}) is {_VALUE}",
    rf"\b(?:set|change|reset|update) {_FIELD} (?:from \S+ )?to {_VALUE}",
    rf"\b(?:change|update) {_FIELD} from {_VALUE}",
    rf"\bfill (?:in )?{_FIELD} with {_VALUE}",
    rf"(?:\b(?:with|and)|{_ENTER}) {_VALUE} (?:in|into|as|for) {_FIELD}{_ENDS}",
]
# Here it has to be quoted, or unlike any word.
_IMPLIED = rf"""\b(?:{_PASSWORD}) (?:(?:is|to|of|as) )?{_VALUE}"""
_NO_PASSWORD = re.compile(
    rf"{_PASSWORD}|a|an|the|my|it|this|that|and|or|then|to|in|into|on|of|for|from|as|at|is|with|again|instead|only|"
    r"too|twice|left|empty|blank|nothing|something|anything|same|shown|given|above|below|fields?|box|buttons?|links?|"
    r"option|page|form|tab|settings?|managers?|reset|recovery|protection|protected|login|authentication|generator|"
    r"hint|length|strength|policy|rules?|confirmation|enabled|disabled|off|click|tap|press|search|look|wait|ask",
    re.IGNORECASE,
)

_USER_INFO = re.compile(r"""(?:://|\bcdp:)(?P<user>[^\s/?#:@"]*)(?::(?P<password>[^\s/?#"]+))?@""")
_PARAMETER = re.compile(r"""(?<=[?&#;])(?P<name>[\w.-]{1,60})=(?P<value>[^\s&#;"'”<>]*[^\s&#;"'”<>.,)])""")
_OPAQUE = re.compile(rf"(?<=[/=#?])(?<!://)[\w%.~+-]{{{_LONG},}}")
_WORDS = re.compile(r"(?:(?:[A-Z]?[a-z]{1,19}+|[A-Z]{1,5}+|\d{1,10}+)(?:[-_.+]++|%20|$))++")


class InAddress(NamedTuple):
    name: str
    value: str
    """As the address spells it."""
    before: str
    after: str


def passwords_in(command: str) -> list[str]:
    """The passwords that a command spells out, in order."""
    found: dict[int, str] = {}
    for pattern in (*_STATED, _IMPLIED):
        for match in re.finditer(pattern, command, re.IGNORECASE):
            assert match.lastgroup
            value, quoted = match[match.lastgroup], match.lastgroup != "bare"
            value = value if quoted else re.sub(r"[,.;]$", "", value)
            wordy = re.fullmatch(r"\W*[^\W\d_][a-zà-ÿ]*(?:[-'’][a-z]+)*[\"”')?:]*|\d{1,3}|\W+", value)
            if "{{" not in value and (quoted or not (_NO_PASSWORD.fullmatch(value) or (pattern is _IMPLIED and wordy))):
                found[match.start(match.lastgroup)] = value
    return [found[start] for start in sorted(found)]


def is_credential(name: str, value: str) -> bool:
    """Whether a variable or a data column with this name and value holds a password or a token."""
    return _ends_with(rf"pass|{_PASSWORD}", name) or (_ends_with(_TOKEN, name) and is_distinctive(value))


def is_distinctive(value: str) -> bool:
    """Whether it could be no common word or number, so that it is the secret wherever it stands."""
    return len(value) >= _LONG or (len(value) >= 8 and not value.isalpha())


def credentials_in(text: str) -> Iterator[InAddress]:
    """The passwords and tokens of the addresses in a text."""
    for found in _USER_INFO.finditer(text):
        if found["password"]:
            yield InAddress("password", found["password"], ":", "@")
        if len(found["user"]) >= _LONG:
            yield InAddress("user", found["user"], "/", "")
    for found in _PARAMETER.finditer(text):
        name, value = found.groups()
        may_be_a_key = _ends_with("key|code", name) and not re.match(r"(?i)sort|order_?by", name)
        if _ends_with(f"pass|{_PASSWORD}|{_TOKEN}", name) or (may_be_a_key and len(value) >= _LONG):
            yield InAddress(name, value, f"{name}=", "")


def without_tokens(screen: Screen) -> Screen:
    """The screen with `…` for whatever may be a token in its links, such as one that signs in or resets a password."""
    cleaned = {e.url: url for e in screen.elements if e.url and (url := _without_tokens(e.url)) != e.url}
    if not cleaned:
        return screen
    elements = (e.model_copy(update={"url": cleaned[e.url]}) if e.url in cleaned else e for e in screen.elements)
    return screen.model_copy(update={"elements": tuple(elements)})


def _without_tokens(url: str) -> str:
    for found in list(credentials_in(url)):
        if "{{" not in found.value:
            url = url.replace(found.before + found.value, f"{found.before}…")
    return _OPAQUE.sub(lambda run: run[0] if _WORDS.fullmatch(run[0]) else "…", url)


def _ends_with(pattern: str, name: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name).strip()
    return bool(re.search(rf"\b(?:{pattern}){_AGAIN}$", words, re.IGNORECASE))

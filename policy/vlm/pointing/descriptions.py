"""Read a description of a target, such as `the bin in the second row`, as a name and a place."""

import re
from dataclasses import dataclass, replace

from anyscreen.policy.command import ORDINALS, number_in, split_command

_ORDINAL = rf"(?P<rank>{'|'.join(ORDINALS)}|\d+(?:st|nd|rd|th))"
_IN_ROW = re.compile(rf"(?P<name>.+) (?:in|on|of) (?:the )?(?:{_ORDINAL} (?:row|line|item)|row (?P<row>\d+))", re.I)
_RANKED = re.compile(rf"(?:the )?{_ORDINAL} (?P<name>.+)", re.I)
_IN_NAMED_ROW = re.compile(r"(?P<name>.+?) (?:in|on) (?P<anchor>.+?)(?:['’]s)? (?P<way>row)", re.I)
_BESIDE = re.compile(
    r"(?P<name>.+?) (?:(?:to the )?(?P<side>left|right) of|(?P<way>above|below|under)"
    r"|next to|beside|near|(?:in|on) the row (?:of|for|with)) (?P<anchor>.+)",
    re.I,
)
_CORNER = re.compile(
    r"(?P<name>.+) (?:at|in|on) the (?P<corner>(?:top|bottom|upper|lower)(?:[ -](?:left|right))?|left|right)"
    r"(?: corner| side)?(?: of the (?:screen|page))?",
    re.I,
)
_ICON, _FIELD = "icon|symbol", "field|box|input|drop-?down"
_NAMED = re.compile(
    rf"(?:(?:the|an?) )?(?:(?P<before>{_ICON}|{_FIELD}|button|link|tab|text|label) (?=[\"“'‘]))?(?P<name>.+?)"
    rf"(?: (?P<after>check ?box|(?:text ?)?(?:{_FIELD})|{_ICON}|button|link|tab|option|menu item|switch|toggle))?",
    re.I,
)


@dataclass(frozen=True)
class TargetPhrase:
    name: str
    icon: bool = False
    field: bool = False
    rank: int = 0
    """Which of several, in reading order from 1. The last is -1."""
    anchor: "TargetPhrase | None" = None
    way: str = ""
    """Where it lies from its anchor: `row`, `left`, `right`, `above` or `below`. With none, a side of the screen.

    With a rank, `row` says that rows are counted.
    """


def readings(text: str) -> list[TargetPhrase]:
    """The ways to understand it, the most literal first: `Last name` and `New tab` may be labels as they stand."""
    text = " ".join(text.split())
    if not text.strip("\"'“”‘’ "):
        return []
    quoted = {at for word in split_command(text) if word.quote for at in range(word.start, word.end + 1)}
    masked = "".join("_" if at in quoted and letter == " " else letter for at, letter in enumerate(text))
    found = [] if quoted else [TargetPhrase(text)]
    if not (placed := _placed(text, masked)) or not quoted:
        found.append(_named(text))
    return list(dict.fromkeys([*found, *placed]))


def is_by_sight(text: str) -> bool:
    """Whether it calls its target an icon, or gives its row by number or its side of the screen."""
    return any(reading.icon or (reading.way and not reading.anchor) for reading in readings(text))


def _placed(text: str, masked: str) -> list[TargetPhrase]:
    """`masked` has no spaces inside quotations, so that no pattern parts one."""
    for pattern in (_IN_ROW, _BESIDE, _IN_NAMED_ROW, _CORNER, _RANKED):
        if match := pattern.fullmatch(masked):
            parts = {key: text[slice(*match.span(key))] for key, value in match.groupdict().items() if value}
            named = _named(parts["name"])
            if rank := parts.get("rank") or parts.get("row"):
                return [replace(named, rank=int(number_in(rank) or -1), way="row" * (pattern is _IN_ROW))]
            way = (parts.get("side") or parts.get("way") or parts.get("corner") or "row").lower()
            for said, meant in (("under", "below"), ("upper", "top"), ("lower", "bottom")):
                way = way.replace(said, meant)
            return [replace(named, anchor=_named(parts["anchor"]) if "anchor" in parts else None, way=way)]
    return []


def _named(text: str) -> TargetPhrase:
    match = _NAMED.fullmatch(text)
    assert match
    kind = match["before"] or match["after"] or ""
    name = re.sub(r"^[\"“«`'‘](.*\S.*)[\"”»`'’]$", r"\1", match["name"])
    is_icon, is_field = (bool(re.fullmatch(f"(?:text ?)?(?:{words})", kind, re.I)) for words in (_ICON, _FIELD))
    return TargetPhrase(name, is_icon, is_field)

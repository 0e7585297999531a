"""A native view tree in one shape for every platform, and its XML read within limits."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from anyscreen.devices.screen import NO_BOX, Box, Element, Kind, Range, Role, State

MAX_CHARACTERS = 20_000_000
MAX_NODES = 20_000
MAX_DEPTH = 200
MAX_TEXT = 1000
MAX_REFERENCES = 200_000

# Devices write these although XML forbids them: control characters and halves of surrogate pairs.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_REFERENCES = re.compile(r"(?:&#(?:\d{1,7}|x[0-9a-fA-F]{1,6});)+")
_PROMPT_VERBS = {"search", "enter", "type"}
_SECRET_WORDS = {"password", "passcode", "passphrase", "pin", "passwort", "passe", "contraseña", "senha"}


class NoTree(Exception):
    """There is no tree to be had this time. The capture goes on from pixels."""


Opening = Literal["", "tap", "hold"]


class Workings(NamedTuple):
    """What the driver knows of an element, and a policy need not."""

    parts: tuple[Element, ...] = ()
    """The wheels, boxes or buttons that it is made of, from left to right."""
    is_wheel: bool = False
    readout: str = ""
    """The number that the app shows beside it."""
    opens_by: Opening = ""
    """The touch that shows its options."""
    fits: bool = False
    """A list that is known to show all its rows."""


@dataclass(slots=True)
class Node:
    """One view. With no `role` it is only layout."""

    native: str
    box: Box
    role: Role | None = None
    label: str = ""
    value: str = ""
    hint: str = ""
    tappable: bool = False
    state: set[State] = field(default_factory=set)
    heading: bool = False
    is_list: bool = False
    """Its children are rows, cards or pages."""
    children: list["Node"] = field(default_factory=list)
    kind: Kind = ""
    range: Range | None = None
    shown: str | None = None
    """The value that it shows in place of a name. It is named after the words beside it."""
    label_box: Box | None = None
    """What those words stand beside, where that is more than the view itself."""
    url: str = ""
    draggable: bool = False
    parts: list["Node"] = field(default_factory=list)
    is_wheel: bool = False
    readout: str = ""
    opens_by: Opening = ""
    fits: bool = False

    @property
    def stands_alone(self) -> bool:
        """Whether it counts for itself, even inside a control."""
        return self.tappable or self.is_list or self.kind in {"date", "time"}


def read_xml(xml: str) -> ElementTree.Element:
    if len(xml) > MAX_CHARACTERS:
        raise NoTree(f"it is longer than {MAX_CHARACTERS:,} characters")
    if xml.count("<") - xml.count("</") > MAX_NODES:
        raise NoTree(f"it has more than {MAX_NODES:,} nodes")
    if xml.count("&#") > MAX_REFERENCES:  # mending millions would take seconds and a gigabyte
        raise NoTree(f"it has more than {MAX_REFERENCES:,} character references")
    if "<!DOCTYPE" in xml:
        raise NoTree("it declares a document type, which no device does")
    xml = xml.lstrip("\ufeff \t\r\n")
    try:
        try:
            return ElementTree.fromstring(xml)
        except (ElementTree.ParseError, UnicodeError):
            return ElementTree.fromstring(_FORBIDDEN.sub("", _REFERENCES.sub(_mended, xml)))
    except ElementTree.ParseError as error:
        raise NoTree(f"it is not well-formed XML: {error}") from error


def _mended(run: re.Match[str]) -> str:
    """Rewrite a run of character references with surrogate pairs joined and forbidden characters dropped."""
    codes = [int(code[1:], 16) if code[0] == "x" else int(code) for code in re.findall(r"#(\w+)", run[0])]
    halves = "".join(chr(code) for code in codes if code <= 0x10FFFF)
    text = halves.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return "".join(f"&#{ord(character)};" for character in _FORBIDDEN.sub("", text))


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise NoTree(f"it is more than {MAX_DEPTH} levels deep")


def tidy(text: str | None) -> str:
    return " ".join(text[:MAX_TEXT].split()) if text else ""


def masked(password: str) -> str:
    return "•" * min(len(password), 8)


def is_prompt(text: str, field_id: str, *, password: bool = False) -> bool:
    """Guess whether a field's text is its placeholder, which older systems report in place of an empty value."""
    words = re.findall(r"[^\W_]+", text.casefold())
    if password:  # a real one comes as bullets, or else must not be shown
        return "•" not in text and all(map(str.isalpha, words)) and bool(_SECRET_WORDS.intersection(words))
    named = re.sub(r"[\W_]", "", field_id.casefold())
    return bool(words) and (words[0] in _PROMPT_VERBS or (len(text) > 3 and "".join(words) in named))


def overlap(a: Box, b: Box) -> Box:
    """The part that two boxes share. Its area is 0 if there is none."""
    return Box(max(a.x0, b.x0), max(a.y0, b.y0), min(a.x1, b.x1), min(a.y1, b.y1))


def around(boxes: Iterable[Box]) -> Box:
    """The smallest box that holds them all."""
    x0, y0, x1, y1 = zip(*(list(boxes) or [NO_BOX]), strict=True)
    return Box(min(x0), min(y0), max(x1), max(y1))


def add_state(node: Node, state: State) -> None:
    """Give a state to a node and to all below it."""
    node.state.add(state)
    for child in node.children:
        add_state(child, state)


def hide_under(node: Node, cover: Box) -> None:
    """Put out of view the controls under a keyboard or a bar. The driver uncovers one before it acts on it."""
    if not node.is_list and cover.contains(node.box.center):
        node.state.add("offscreen")
    for child in node.children:
        hide_under(child, cover)

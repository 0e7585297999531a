"""Read a command that spells out its steps, by rule. Any other clause is taken as the name of a control."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby, takewhile

from anyscreen.devices.actions import ActionKind
from anyscreen.policy.base import Situation
from anyscreen.policy.command import split_command
from anyscreen.policy.vlm.pointing.descriptions import is_by_sight

_TAP = (
    r"(?:click|tap|press|hit|push)(?: on)?|open(?: up)?|(?:go|switch|navigate) to|choose|pick|select|follow"
    r"|(?:un)?(?:tick|check)|toggle|expand|(?:turn|switch) (?:on|off)"
)
_KEYS = {"enter": "Enter", "return": "Enter", "escape": "Escape", "esc": "Escape", "tab": "Tab"}
_FORMS: list[tuple[ActionKind, str]] = [
    ("back", r"go back|back"),
    ("scroll", r"scroll(?: (?P<text>up|down|left|right))?"),
    ("key", rf"(?:press|hit) (?:the )?(?P<text>{'|'.join(_KEYS)})(?: key)?"),
    ("double_tap", r"double[ -](?:click|tap)(?: on)? (?P<target>.+)"),
    ("long_press", r"(?:long[ -]press|right[ -]click)(?: on)? (?P<target>.+)"),
    ("hover", r"hover(?: over| on)? (?P<target>.+)"),
    ("drag", r"drag (?P<target>.+?) (?:on)?to (?P<text>.+)"),
    ("search", r"search(?: .+?)? for (?P<text>.+)"),
    ("type", r"(?:type|enter|put|write|input)(?: in)? (?P<text>.+?) (?:in|into|as|for|under) (?P<target>.+)"),
    ("type", r"(?:fill(?: in| out)?|replace) (?P<target>.+?) with (?P<text>.+)"),
    ("type", r"(?:set|change|update) (?P<target>.+?) to (?P<text>.+)"),
    ("type", r"(?:type|enter|write)(?: in)? (?P<text>.+)"),
    ("select", r"(?:select|choose|pick) (?P<text>.+?) (?:in|from|as|for|under) (?!.* row\b)(?P<target>.+)"),
    ("tap", rf"(?:{_TAP}) (?P<target>.+)"),
    ("type", r"(?P<target>.+?)(?: ?= ?|: )(?P<text>.+)"),
]
_PATTERNS = [(kind, re.compile(form, re.IGNORECASE)) for kind, form in _FORMS]
_GESTURE = re.compile(
    r"(?:click|tap|press|hit|push|(?:un)?tick|double|long|right|hover|drag|scroll|go back|type|fill)\b", re.IGNORECASE
)
_BREAK = re.compile(r"(?:^(?:[,;.&>]|(?:and|then|please|now|finally)\b|\s)+)|(?:[\s!]|\bplease)+$", re.IGNORECASE)
_FORBIDS = re.compile(r"\b(?:don['’]?t|not|never|without|leave|avoid|except|unless|if|stop there)\b|\?", re.IGNORECASE)
_WITHOUT = re.compile(r"(?<=\w) (?:without|but) .*", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:if|unless|when|until)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Order:
    kind: ActionKind
    """An action's kind, or `search`, which is to type and submit."""
    target: str = ""
    text: str = ""
    names_a_gesture: bool = field(default=False, compare=False)
    """Its verb says how, as `click` and `type` do. `open` and `set` name a result, which may take several steps."""


def orders_in(command: str) -> list[Order]:
    """One for each clause. A prohibition gives none, nor does what is listed after it. A condition cannot be read."""
    words = split_command(command)
    masked = list(command)  # no rule may match inside a quotation
    for _, quoted in groupby((word for word in words if word.quote), lambda word: word.quote):
        inside = list(quoted)
        masked[inside[0].start : inside[-1].end] = "_" * (inside[-1].end - inside[0].start)
    if _CONDITION.search(hidden := "".join(masked).replace("\n", " ")):
        return []
    orders: list[Order] = []
    verb, forbidding = "", False
    for _, clause in groupby(words, lambda word: word.clause):
        own = list(clause)
        for part in re.compile(r"[^>→]+").finditer(hidden, own[0].start, own[-1].end):
            if not (bare := _BREAK.sub("", _WITHOUT.sub("", part[0]))):
                continue
            start = part.start() + part[0].index(bare)
            said = command[start : start + len(bare)]
            forbidding = bool(_FORBIDS.search(bare)) or (forbidding and not re.match(r"\W*then\b|[.;]", part[0]))
            if not forbidding:
                order = _order(said, bare) or _order(f"{verb} {said}", f"{verb} {bare}") or Order("tap", said)
                order = replace(order, names_a_gesture=bool(_GESTURE.match(bare) or (verb and order.kind == "type")))
                verb = "type" if order.kind == "type" and re.search(" (?:in|into|as|for) ", bare) else ""
                orders.append(order if order.target or order.text != said else Order("tap", said))
    return orders


def is_spelled_out(command: str) -> bool:
    """Whether each clause names a gesture, or a target by its picture or its place."""
    orders = orders_in(command)
    return bool(orders) and all(order.names_a_gesture or is_by_sight(order.target) for order in orders)


def orders_left(situation: Situation) -> list[Order] | None:
    """Each action that was taken counts for one order. None if the command holds no order."""
    command, history = situation.goal, situation.history
    if situation.unmet:
        command, history = situation.unmet, tuple(takewhile(lambda past: not past.refused, reversed(history)))
    orders = orders_in(command)
    return orders[sum(not past.error for past in history) :] if orders else None


def _order(said: str, masked: str) -> Order | None:
    for kind, pattern in _PATTERNS:
        if match := pattern.fullmatch(masked):
            parts = {key: said[slice(*match.span(key))] for key, value in match.groupdict().items() if value}
            text = parts.get("text", "")
            if kind in {"key", "scroll"}:
                return Order(kind, text=_KEYS.get(text.lower(), text.lower() or "down"))
            quoted = re.fullmatch(r"[\"“«`'‘](.*)[\"”»`'’]", text, re.DOTALL)
            return Order(kind, parts.get("target", ""), quoted[1] if quoted and kind != "drag" else text)
    return None

"""The form of a reply, as a generator that yields one choice at a time and returns what was said.

Whatever is chosen, the result is an action, so a reply always parses. Given the right action, each choice also
carries its right answer, so training and decoding cannot drift apart. A reply reads like

    type: TextField "City" "Oslo"<end>        tap: [100,250,300,300]
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from pydantic import TypeAdapter

from anyscreen.devices.actions import Action, Direction, GiveUp, Target, target_of
from anyscreen.devices.screen import Box, Element, Point
from anyscreen.policy.base import Situation
from anyscreen.policy.loading.text import Vocabulary
from anyscreen.policy.questions import SCALE, in_pixels, scaled
from anyscreen.policy.vlm.gridded.config import GriddedConfig
from anyscreen.policy.vlm.listing import quoted

BOX, NOWHERE = -2, -1
"""What can be pointed at besides a listed element."""


@dataclass(frozen=True)
class Choice:
    feed: list[int]
    """The tokens that the model has not read yet."""
    options: list[int] | None
    """Token ids, or places in the list if `points`. None allows any word."""
    points: bool = False
    right: int | None = None
    counts: bool = True
    """Whether its probability is part of the confidence."""


T = TypeVar("T")
Reply = Generator[Choice, int, T]

_VERBS: dict[str, dict[str, Any]] = {
    **{kind.replace("_", " "): {"kind": kind} for kind in ("tap", "double_tap", "long_press", "hover", "select")},
    "type": {"kind": "type", "submit": False},
    "type and submit": {"kind": "type", "submit": True},
    **{
        f"scroll {way}{' fully' * to_end}": {"kind": "scroll", "direction": way, "to_end": to_end}
        for way in get_args(Direction)
        for to_end in (False, True)
    },
    "accept": {"kind": "dialog", "accept": True},
    "dismiss": {"kind": "dialog", "accept": False},
    **{kind: {"kind": kind} for kind in ("drag", "key", "back", "home", "open", "wait", "done")},
    "give up": {"kind": "give_up"},
}
REPLY_KINDS = frozenset(fields["kind"] for fields in _VERBS.values())
"""A kind of action is offered only once it has a verb above, so a new one leaves trained models as they are."""
_AIMED = {"tap", "double_tap", "long_press", "hover", "select", "drag", "type", "scroll"}
_TEXT = {"type": "text", "select": "option", "key": "key", "open": "name", "give_up": "reason"}
_OPTIONAL_TEXT = {"done": "answer", "dialog": "text"}
_ECHO_TOKENS = 24
_POINT_RADIUS = 5  # Ferret's point is an 11x11 mask
_ACTION: TypeAdapter[Action] = TypeAdapter(Action)


class ReplyWriter:
    """Writes one reply. What needs no choosing waits in `pending`, and is read in one pass with the next choice."""

    def __init__(self, words: Vocabulary, config: GriddedConfig) -> None:
        self.words, self.config = words, config
        self.pending: list[int] = []

    def action(
        self, situation: Situation, listed: Sequence[int], right: Action | None = None, reasoning: str = ""
    ) -> Reply[tuple[Action, str]]:
        """Return the action and the reasoning before it."""
        if self.config.reasoning:
            reasoning, _ = yield from self.text(f" {reasoning}" * bool(reasoning) if right else None, counts=False)
        verbs = [verb for verb, fields in _VERBS.items() if fields["kind"] in situation.allowed] or ["give up"]
        known = next((n for n, verb in enumerate(verbs) if right and _VERBS[verb].items() <= dict(right).items()), None)
        fields = dict(_VERBS[verbs[(yield from self._one_of([f" {verb}:" for verb in verbs], known))]])
        kind = fields["kind"]
        if kind in _AIMED:
            # A dead end is ruled out only where the target is the whole action.
            ends = [target_of(a) for a in situation.avoid if a.kind == kind and kind not in {*_TEXT, "drag", "scroll"}]
            optional = kind in {"type", "scroll"}
            fields["target"] = yield from self._target(situation, listed, right, "target", optional, ends)
        if kind == "drag":
            self.pending += self.words.text(" to")
            fields["to"] = yield from self._target(situation, listed, right, "to", False, [])
        if name := _TEXT.get(kind) or _OPTIONAL_TEXT.get(kind):
            wanted = getattr(right, name) or "" if right else None
            options = getattr(fields.get("target"), "options", ()) if kind == "select" else ()
            if kind in _OPTIONAL_TEXT and not (
                yield from self._one_of([".", " with"], bool(wanted) if right else None)
            ):
                fields[name] = None
            elif (text := (yield from self._argument(wanted, options))) is None:
                return GiveUp(reason=f"The model's text ran past {self.config.max_text} tokens."), reasoning.strip()
            else:
                fields[name] = text
        return _ACTION.validate_python(fields), reasoning.strip()

    def text(self, right: str | None = None, *, counts: bool = True) -> Reply[tuple[str, bool]]:
        """Return free text, and whether the model ended it before the limit."""
        wanted = None if right is None else [*self.words.text(right), self.words.end]
        written: list[int] = []
        while len(written) < self.config.max_text:
            token = yield self._choice(None, wanted[len(written)] if wanted else None, counts=counts)
            self.pending.append(token)
            if token == self.words.end:
                return self.words.decode(written), True
            written.append(token)
        self.pending.append(self.words.end)
        return self.words.decode(written), False

    def _argument(self, right: str | None, options: Sequence[str]) -> Reply[str | None]:
        self.pending += self.words.text(' "')
        if options and (right is None or right in options):
            known = None if right is None else options.index(right)
            return options[(yield from self._one_of([f'{option}"' for option in options], known, end=True))]
        text, ended = yield from self.text(None if right is None else f'{right}"')
        return text.removesuffix('"') if ended else None

    def _target(
        self,
        situation: Situation,
        listed: Sequence[int],
        action: Action | None,
        field: str,
        optional: bool,
        dead_ends: Sequence[Target | None],
    ) -> Reply[Target | None]:
        screen = situation.screen
        elements = [screen.elements[index] for index in listed]
        right: Target | None = getattr(action, field, None)
        known = None if not action else elements.index(right) if right in elements else BOX if right else NOWHERE
        tried = {(end.label, end.box) for end in dead_ends if isinstance(end, Element)}
        options = [n for n, e in enumerate(elements) if (e.label, e.box) not in tried] + [BOX] + [NOWHERE] * optional
        place = BOX if options == [BOX] else (yield self._choice(options, known, points=True))
        if place == NOWHERE:
            self.pending += self.words.text(" here")
            return None
        if place != BOX:
            element = elements[place]
            name = quoted(element.label or element.hint, 40)
            self.pending += self.words.text(f" {element.role} {name}")[:_ECHO_TOKENS]
            return element
        digits = right and "".join(f"{min(edge, SCALE - 1):03}" for edge in scaled(box_of(right), screen))
        chosen = ""
        for n in range(12):
            self.pending += self.words.text("" if n % 3 else "," if n else " [")
            chosen += str((yield from self._one_of(list("0123456789"), int(digits[n]) if digits else None)))
        self.pending += self.words.text("]")
        return in_pixels([int(chosen[n : n + 3]) + 0.5 for n in range(0, 12, 3)], screen).center

    def _one_of(self, texts: Sequence[str], right: int | None, *, end: bool = False) -> Reply[int]:
        """Choose among texts, asking the model only where their tokens part ways."""
        spellings = [self.words.text(text)[: self.config.max_text] + [self.words.end] * end for text in texts]
        left, depth = list(range(len(texts))), 0
        while len(left) > 1 and all(depth < len(spellings[n]) for n in left):
            tokens = list(dict.fromkeys(spellings[n][depth] for n in left))
            known = None if right is None else spellings[right][depth]
            token = (yield self._choice(tokens, known)) if len(tokens) > 1 else tokens[0]
            self.pending.append(token)
            left, depth = [n for n in left if spellings[n][depth] == token], depth + 1
        self.pending += spellings[left[0]][depth:]
        return left[0]

    def _choice(
        self, options: list[int] | None, right: int | None, points: bool = False, counts: bool = True
    ) -> Choice:
        feed, self.pending = self.pending, []
        return Choice(feed, options, points, right, counts)


def box_of(target: Target) -> Box:
    if isinstance(target, Point):
        x, y = target
        return Box(x - _POINT_RADIUS, y - _POINT_RADIUS, x + _POINT_RADIUS, y + _POINT_RADIUS)
    return target.box


def rehearse(reply: Reply[T]) -> tuple[list[Choice], T]:
    """Answer each choice of a reply with its right answer."""
    choices: list[Choice] = []
    try:
        choices.append(next(reply))
        while True:
            assert choices[-1].right is not None
            choices.append(reply.send(choices[-1].right))
    except StopIteration as stop:
        return choices, stop.value

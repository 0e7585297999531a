"""The network's outputs, and how they map to and from actions."""

import re
from dataclasses import dataclass
from typing import get_args

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, ActionKind, Direction
from anyscreen.devices.screen import Element
from anyscreen.devices.text.values import plain
from anyscreen.policy.command import Word

ON_ELEMENT = ("tap", "double_tap", "long_press", "hover", "type", "type_submit", "select", "scroll", "answer", "clear")
ON_SCREEN = ("done", "give_up", "scroll", "back", "home", "key", "open", "wait")
WITH_TEXT = {"type", "type_submit", "select", "key", "open"}
WAYS = [(direction, to_end) for to_end in (False, True) for direction in get_args(Direction)]
KIND_OF_MOVE: dict[str, ActionKind] = {kind: kind for kind in get_args(ActionKind)}
KIND_OF_MOVE |= {"type_submit": "type", "clear": "type", "answer": "done"}


@dataclass(frozen=True)
class ActionLabel:
    name: str
    element: Element | None = None
    text: str = ""
    way: int = 0

    def action(self) -> Action:
        direction, to_end = WAYS[self.way]
        if (target := self.element) is not None:
            on_element: dict[str, Action] = {
                "tap": actions.Tap(target=target),
                "double_tap": actions.DoubleTap(target=target),
                "long_press": actions.LongPress(target=target),
                "hover": actions.Hover(target=target),
                "type": actions.Type(target=target, text=self.text),
                "type_submit": actions.Type(target=target, text=self.text, submit=True),
                "clear": actions.Type(target=target, text=""),
                "select": actions.Select(target=target, option=self.text),
                "scroll": actions.Scroll(target=target, direction=direction, to_end=to_end),
                "answer": actions.Done(answer=target.value or target.label),
            }
            return on_element[self.name]
        on_screen: dict[str, Action] = {
            "done": actions.Done(),
            "give_up": actions.GiveUp(reason=self.text),
            "scroll": actions.Scroll(direction=direction, to_end=to_end),
            "back": actions.Back(),
            "home": actions.Home(),
            "key": actions.Key(key=self.text),
            "open": actions.Open(name=self.text),
            "wait": actions.Wait(),
        }
        return on_screen[self.name]


def move_of(action: Action, elements: tuple[Element, ...]) -> ActionLabel | None:
    """Return the move that makes this action, or None if the network has no way to."""
    target = actions.target_of(action)
    name: str = action.kind
    if isinstance(action, actions.Done) and action.answer:
        target = next((e for e in elements if (e.value or e.label) == action.answer), None)
        name = "answer" if target else name
    if isinstance(action, actions.Type) and action.submit:
        name = "type_submit"
    elif isinstance(action, actions.Type) and not action.text:
        name = "clear"
    if target is not None and not isinstance(target, Element):
        under = [element for element in elements if element.box.contains(target)]
        target = min(under, key=lambda element: (not element.tappable, element.box.area), default=None)
    if name not in (ON_SCREEN if target is None else ON_ELEMENT):
        return None
    way = WAYS.index((action.direction, action.to_end)) if isinstance(action, actions.Scroll) else 0
    return ActionLabel(name, target, actions.text_of(action) or "" if name in WITH_TEXT else "", way)


def span_text(command: str, words: tuple[Word, ...], first: int, last: int) -> str:
    return command[words[first].start : words[last].end]


def find_span(text: str, command: str, words: tuple[Word, ...], within: range | None = None) -> tuple[int, int] | None:
    """Return the first and last word of the command that spell `text`, preferably inside `within`."""
    starts, ends = {w.start: i for i, w in enumerate(words)}, {w.end: i for i, w in enumerate(words)}
    found = re.finditer(re.escape(text.strip()), command, re.IGNORECASE) if text.strip() else ()
    spans = [(starts[f.start()], ends[f.end()]) for f in found if f.start() in starts and f.end() in ends]
    if not spans:  # an option is often named by its first words, as Express for "Express (2 days)"
        shared = [
            i for i, word in enumerate(words) if word.text.isalnum() and plain(word.text) == plain(text).split(" ")[0]
        ]
        spans = [(i, i) for i in shared]
    return min(
        spans,
        key=lambda span: (bool(within) and words[span[0]].start not in (within or ()), not words[span[0]].quote),
        default=None,
    )

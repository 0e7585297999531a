"""The network's outputs, and how they map to and from actions."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Direction
from anyscreen.devices.screen import Element
from anyscreen.devices.text.values import plain
from anyscreen.policy.command import Word

SCROLLS: list[tuple[Direction, bool]] = [
    (direction, to_end) for to_end in (False, True) for direction in ("up", "down", "left", "right")
]
"""The outputs of a head of their own: a scroll's direction, and whether it goes to the end."""
ON_ELEMENT: dict[str, Callable[[Element, "ActionLabel"], Action]] = {
    "tap": lambda target, _: actions.Tap(target=target),
    "double_tap": lambda target, _: actions.DoubleTap(target=target),
    "long_press": lambda target, _: actions.LongPress(target=target),
    "hover": lambda target, _: actions.Hover(target=target),
    "type": lambda target, label: actions.Type(target=target, text=label.text),
    "type_submit": lambda target, label: actions.Type(target=target, text=label.text, submit=True),
    "select": lambda target, label: actions.Select(target=target, option=label.text),
    "scroll": lambda _, label: _scroll(label),
    "answer": lambda target, _: actions.Done(answer=target.value or target.label),
    "clear": lambda target, _: actions.Type(target=target, text=""),
    "drag": lambda target, label: actions.Drag(target=target, to=label.to or target),
}
ON_SCREEN: dict[str, Callable[["ActionLabel"], Action]] = {
    "done": lambda _: actions.Done(),
    "give_up": lambda label: actions.GiveUp(reason=label.text),
    "scroll": lambda label: _scroll(label),
    "back": lambda _: actions.Back(),
    "home": lambda _: actions.Home(),
    "key": lambda label: actions.Key(key=label.text),
    "open": lambda label: actions.Open(name=label.text),
    "wait": lambda _: actions.Wait(),
}
WITH_TEXT = {"type", "type_submit", "select", "key", "open"}


@dataclass(frozen=True)
class ActionLabel:
    name: str
    element: Element | None = None
    text: str = ""
    scroll: int = 0
    """An index into `SCROLLS`."""
    to: Element | None = None
    """Where a drag ends."""

    def action(self) -> Action:
        return ON_ELEMENT[self.name](self.element, self) if self.element else ON_SCREEN[self.name](self)


def _scroll(label: ActionLabel) -> Action:
    direction, to_end = SCROLLS[label.scroll]
    return actions.Scroll(target=label.element, direction=direction, to_end=to_end)


def label_of(action: Action, elements: tuple[Element, ...]) -> ActionLabel | None:
    """Return the label that stands for this action, or None if the network has no output for it."""
    target = actions.target_of(action)
    name: str = action.kind
    if isinstance(action, actions.Done) and action.answer:
        target = next((e for e in elements if (e.value or e.label) == action.answer), None)
        name = "answer" if target else name
    if isinstance(action, actions.Type) and action.submit:
        name = "type_submit"
    elif isinstance(action, actions.Type) and not action.text:
        name = "clear"
    target = _element_at(target, elements)
    if name not in (ON_SCREEN if target is None else ON_ELEMENT):
        return None
    if isinstance(action, actions.Drag):
        to = _element_at(action.to, elements)
        return ActionLabel(name, target, to=to) if to not in (None, target) else None
    scroll = SCROLLS.index((action.direction, action.to_end)) if isinstance(action, actions.Scroll) else 0
    return ActionLabel(name, target, actions.text_of(action) or "" if name in WITH_TEXT else "", scroll)


def _element_at(target: actions.Target | None, elements: tuple[Element, ...]) -> Element | None:
    if target is None or isinstance(target, Element):
        return target
    under = [element for element in elements if element.box.contains(target)]
    return min(under, key=lambda element: (not element.tappable, element.box.area), default=None)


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

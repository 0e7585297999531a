"""A drag is two choices. The network picks an element up, and is then asked again, holding it, where to drop it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, get_args

from anyscreen.devices.actions import Drag
from anyscreen.devices.screen import Element
from anyscreen.policy.base import Past, Situation

Drop = Literal["drop", "drop_before", "drop_after"]
"""The outputs of the second choice. `drop` takes the element's place, or goes into the column that it heads."""
DROPS: tuple[Drop, ...] = get_args(Drop)


def holding(situation: Situation, element: Element) -> Situation:
    """What is held is shown as a drag that has not gone anywhere yet."""
    picked_up = Past(action=Drag(target=element, to=element))
    return replace(situation, history=(*situation.history, picked_up), previous=situation.screen)


def is_held(past: Past) -> bool:
    return isinstance(past.action, Drag) and past.action.to == past.action.target


def list_of(element: Element, elements: Sequence[Element]) -> list[Element]:
    """The items of its list, itself included: those like it in its column, or if there are none, in its row."""
    box, sort = element.box, (element.section, element.kind, element.draggable)
    alike = [e for e in elements if e.role is element.role and (e.section, e.kind, e.draggable) == sort]
    column = [e for e in alike if abs(e.box.x0 - box.x0) < 3 and abs(e.box.height - box.height) < 3]
    return column if len(column) > 1 else [e for e in alike if abs(e.box.y0 - box.y0) < 3]


def destination(held: Element, drop: Drop, named: Element, elements: Sequence[Element]) -> Element | None:
    """The element whose place a drag must take, to end up on that side of `named`. None if it is there already."""
    if named == held:
        return None
    items = list_of(named, elements)
    if drop == "drop" or named.kind == "heading":
        return named
    place = items.index(named)
    comes_down = held in items[:place]  # the items that it passes move up
    place += (drop == "drop_after") - comes_down
    if place == len(items):  # the end of another list
        return next((e for e in elements if e.label == named.section and e not in items), named)
    return None if items[place] == held else items[place]

"""Turn one input event, as the page reports it, into an action and the screen from before it."""

import json
from dataclasses import dataclass
from typing import Literal

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Target
from anyscreen.devices.screen import Box, Element, Frozen, Point, Role, Screen


class _Place(Frozen):
    handles: tuple[str, ...] = ()
    point: Point | None = None


class Event(_Place):
    kind: Literal[
        "tap", "double_tap", "long_press", "drag", "type", "select", "key", "scroll", "scripted", "open", "back",
        "dialog",
    ]  # fmt: skip
    time: float
    page: str | None = None
    """What the page script read just before, as JSON."""
    to: _Place | None = None
    text: str = ""
    password: bool = False
    accept: bool = True
    in_frame: bool = False
    location: str = ""


@dataclass(frozen=True)
class Seen:
    action: Action
    screen: Screen
    """Its elements are from the moment before the action. Its screenshot is `pictured`'s."""
    pictured: Screen
    """The last capture before the action."""
    again: bool = False
    """This completes the two taps before it."""


def translate(event: Event, pictured: Screen) -> Seen:
    screen, shift = _refreshed(pictured, event) if event.page else (pictured, _Shift(1, 0, 0))
    target = _target(event, screen, shift)
    action: Action
    match event.kind:
        case "type" | "select":
            action = entry_of(event, target)
        case "drag" if event.to:
            action = actions.Drag.model_validate({"target": target, "to": _target(event.to, screen, shift)})
        case "scroll":
            areas = [e for e in screen.elements if "scrollable" in e.state and handle_of(e) in event.handles]
            action = actions.Scroll.model_validate({"direction": event.text, "target": areas[-1] if areas else None})
        case "key":
            action = actions.Key(key=event.text)
        case "open":
            action = actions.Open(name=event.text)
        case "back":
            action = actions.Back()
        case "dialog":
            action = actions.AnswerDialog(accept=event.accept, text=event.text or None)
        case _:
            action = (actions.Tap if event.kind == "tap" else actions.LongPress).model_validate({"target": target})
    return Seen(action, screen, pictured)


@dataclass(frozen=True)
class _Shift:
    """From a frame's CSS pixels to the screenshot's."""

    scale: float
    x: float
    y: float

    def point(self, x: float, y: float) -> Point:
        return Point(round(x * self.scale + self.x), round(y * self.scale + self.y))


def _refreshed(pictured: Screen, event: Event) -> tuple[Screen, _Shift]:
    """Put what the event's frame held at that moment in place of what the last capture saw of that frame."""
    read = json.loads(event.page or "")
    rows = [row for row in read["rows"] if row["native_role"] != "frame"]
    captured = {handle_of(element): element for element in pictured.elements}
    shared = [(row, captured[row["ref"]]) for row in rows if row["ref"] in captured]
    shift = _Shift(pictured.width / read["width"], 0, 0)
    if event.in_frame:
        wide = [(row, element) for row, element in shared if row["box"][2] - row["box"][0] > 20]
        shift = _Shift(1, 0, 0)
        for row, element in wide[:1]:
            scale = round(4 * element.box.width / (row["box"][2] - row["box"][0])) / 4
            shift = _Shift(scale, element.box.x0 - scale * row["box"][0], element.box.y0 - scale * row["box"][1])
    frame = shared[0][1].ref.partition(":")[0] if shared else "new"
    fresh = [
        Element.model_validate(
            row
            | {"ref": f"{frame}:{row['ref']}", "box": Box(*shift.point(*row["box"][:2]), *shift.point(*row["box"][2:]))}
        )
        for row in rows
    ]
    kept = pictured.elements if shared or event.in_frame else ()
    own = [index for index, element in enumerate(kept) if element.ref.startswith(f"{frame}:")]
    others = [element for element in kept if not element.ref.startswith(f"{frame}:")]
    start = own[0] if own else len(others)
    title = pictured.title if event.in_frame else str(read["title"])
    changes = {"elements": (*others[:start], *fresh, *others[start:]), "location": event.location, "title": title}
    return pictured.model_copy(update=changes), shift


def _target(place: _Place, screen: Screen, shift: _Shift) -> Target | None:
    by_handle = {handle_of(element): element for element in screen.elements if element.tappable}
    point = place.point and shift.point(*place.point)
    named = next((by_handle[handle] for handle in place.handles if handle in by_handle), None)
    under = screen.at(point) if point else None
    return named or (under if under and (under.is_field or (under.label and under.role is Role.TEXT)) else point)


def entry_of(event: Event, field: Target | None) -> Action:
    if event.kind == "select":
        return actions.Select.model_validate({"target": field, "option": event.text})
    if event.password:
        shown = field if isinstance(field, Element) else Element(role=Role.TEXT_FIELD, label="Password", tappable=True)
        field = shown.model_copy(update={"state": shown.state | {"password"}})
    return actions.Type(target=field, text=event.text)


def handle_of(element: Element) -> str:
    return element.ref.partition(":")[2]

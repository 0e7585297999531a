"""Translate between our actions and the calls of GUI models, which have Qwen's argument names here."""

import json
import math
import re
from contextlib import suppress
from typing import Any

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Direction, point_of, target_of, text_of
from anyscreen.devices.screen import Point, Role
from anyscreen.policy.data.rows import first_object
from anyscreen.policy.vlm.chat.dialect import restored
from anyscreen.policy.vlm.chat.model_image import ModelImage

Call = dict[str, Any]

OPPOSITE: dict[Direction, Direction] = {"up": "down", "down": "up", "left": "right", "right": "left"}

_STROKE = 0.4  # of the screen, for a swipe that is given only a direction
_NOTCHES = 5
_SECOND_NAMES = {"start_coordinate": "coordinate", "end_coordinate": "coordinate2"}
_XML_ARGUMENT = re.compile(
    r"<parameter=(\w+)>\n?(.*?)\n?(?=</parameter>|<parameter=|</function>|</tool_call>|\Z)", re.S
)


def arguments_in(text: str) -> Call:
    """Read the first call, as JSON or in Qwen3.5's tags. Closing tags may be missing."""
    arguments: Any
    if text.lstrip().startswith("<function="):
        arguments = dict(_XML_ARGUMENT.findall(text.partition("</function>")[0]))
    elif "{" not in text:
        raise ValueError("there is no <tool_call> with a JSON object")
    else:
        call = first_object(text)
        arguments = _typed(call.get("arguments", call))
    if not isinstance(arguments, dict):
        raise ValueError("`arguments` must be a JSON object")
    # Tags have no types, and a server that read them may have left a list as its text.
    return {
        _SECOND_NAMES.get(name) or name: value if name == "text" else _typed(value) for name, value in arguments.items()
    }


def action_of(call: Call, image: ModelImage) -> Action:
    """Raises `ValueError`, in words for the model, if the call means nothing."""

    def at(name: str = "coordinate") -> Point:
        return image.point(call.get(name))

    def maybe_at() -> Point | None:
        return None if call.get("coordinate") is None else at()

    def text(name: str = "text", default: str | None = None) -> str:
        if not isinstance(value := call.get(name, default), str | int | float):
            raise ValueError(f"`{name}` must be given as text")
        return restored(str(value))

    match verb := text("action").strip().lower():
        case "click" | "left_click" | "middle_click":
            return actions.Tap(target=at())
        case "double_click" | "triple_click" | "left_double":
            return actions.DoubleTap(target=at())
        case "long_press" | "right_click" | "right_single":
            return actions.LongPress(target=at())
        case "mouse_move" | "hover":
            return actions.Hover(target=at())
        case "type":
            return actions.Type(target=maybe_at(), text=text().removesuffix("\n"), submit=text().endswith("\n"))
        case "select":
            return actions.Select(target=at(), option=text())
        case "drag" | "left_click_drag" if "coordinate2" in call:
            return actions.Drag(target=at(), to=at("coordinate2"))
        case "drag" | "left_click_drag":
            return actions.Drag(target=_pointer_position(image), to=at())
        case "swipe" | "scroll" if "coordinate2" in call:
            return swipe(at(), at("coordinate2"), image)
        case "swipe" if "direction" in call:
            heading = direction_of(call["direction"])
            return stroke(at(), heading, image) if maybe_at() else actions.Scroll(direction=OPPOSITE[heading])
        case "swipe":
            raise ValueError("a swipe needs `coordinate` and `coordinate2`")
        case "scroll" | "hscroll":
            return actions.Scroll(target=maybe_at(), direction=_direction(call, sideways=verb == "hscroll"))
        case "key" | "hotkey":
            keys = call.get("keys")
            return _key("+".join(map(str, keys)) if isinstance(keys, list) else text("keys" if keys else "text"), image)
        case "system_button":
            return _key("AppSwitch" if text("button").lower() == "menu" else text("button"), image, system=True)
        case "press_enter":
            return actions.Key(key="Enter")
        case "press_back" | "go_back":
            return actions.Back()
        case "press_home":
            return actions.Home()
        case "open" | "open_app":
            return actions.Open(name=text())
        case "wait":
            return actions.Wait(seconds=min(max(number_of(call.get("time", 5)), 0), 60))
        case "accept_dialog" | "dismiss_dialog":
            return actions.AnswerDialog(accept=verb == "accept_dialog", text=text(default="") or None)
        case "terminate" if text("status", "").lower() != "success":
            return actions.GiveUp(reason=text(default="") or "The model says that it cannot be done.")
        case "answer" | "finished" | "terminate":
            return actions.Done(answer=text(default="") or None)
        case "interact" | "call_user" | "calluser" | "ask_user":
            return actions.GiveUp(reason=f"The model asks for help. {text(default='')}".strip())
    raise ValueError(f"there is no action {verb[:40]!r}")


def call_of(action: Action, image: ModelImage) -> Call:
    """The call, in Qwen's mobile or desktop tool, that comes nearest to an action."""
    target = target_of(action)
    at = {"coordinate": image.written(target)} if target else {}
    match action:
        case actions.Tap():
            return {"action": "click" if image.touch else "left_click", **at}
        case actions.DoubleTap():
            return {"action": "double_click", **at}
        case actions.LongPress():
            return {"action": "long_press" if image.touch else "right_click", **at}
        case actions.Hover():
            return {"action": "mouse_move", **at}
        case actions.Type():
            return {"action": "type", **at, "text": action.text + "\n" * action.submit}
        case actions.Select():
            return {"action": "select", **at, "text": action.option}
        case actions.Drag():
            return {"action": "drag", **at, "coordinate2": image.written(action.to)}
        case actions.Swipe():
            return {"action": "swipe", **at, "coordinate2": image.written(action.to)}
        case actions.Scroll():
            return _scroll_call(action, image, at)
        case actions.Key(key="AppSwitch"):
            return {"action": "system_button", "button": "Menu"}
        case actions.Key():
            return {"action": "key", **({"text": action.key} if image.touch else {"keys": action.key.split("+")})}
        case actions.Back() | actions.Home():
            return {"action": "system_button", "button": action.kind.title()}
        case actions.Open():
            return {"action": "open", "text": action.name}
        case actions.Wait():
            return {"action": "wait", "time": action.seconds}
        case actions.AnswerDialog():
            typed = {"text": action.text} if action.text else {}
            return {"action": "accept_dialog" if action.accept else "dismiss_dialog", **typed}
        case actions.Done():
            return (
                {"action": "answer", "text": action.answer}
                if action.answer
                else {"action": "terminate", "status": "success"}
            )
        case actions.GiveUp():
            return {"action": "terminate", "status": "failure"}
    # A kind that these models were never taught may still be in the history that they read.
    return {"action": action.kind, **at, **({"text": text} if (text := text_of(action)) else {})}


def _scroll_call(action: actions.Scroll, image: ModelImage, at: Call) -> Call:
    axis, onward = int(action.direction in {"up", "down"}), action.direction in {"down", "right"}
    if not image.touch:
        up_or_right = action.direction in {"up", "right"}
        return {"action": "scroll" if axis else "hscroll", **at, "pixels": _NOTCHES if up_or_right else -_NOTCHES}
    start = at.get("coordinate") or [side // 2 for side in image.units]
    end = list(start)
    side = image.units[axis]
    start[axis] = min(max(start[axis], side // 20), side - side // 20)  # leave the finger room to move
    end[axis] = round(min(max(start[axis] + side * _STROKE * (-1 if onward else 1), 0), side))
    return {"action": "swipe", "coordinate": start, "coordinate2": end}


def stroke(start: Point | None, heading: Direction, image: ModelImage) -> Action:
    """A swipe from a point, or through the middle of the screen, in the direction that the finger goes."""
    sides = image.situation.screen.width, image.situation.screen.height
    across, down = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}[heading]
    ways = across * _STROKE * sides[0], down * _STROKE * sides[1]
    start = start or Point(*(round((side - way) / 2) for side, way in zip(sides, ways, strict=True)))
    axes = zip(start, ways, sides, strict=True)
    return swipe(start, Point(*(round(min(max(at + way, 0), side - 1)) for at, way, side in axes)), image)


def swipe(start: Point, end: Point, image: ModelImage) -> Action:
    """The finger's own path. It sets a slider that it starts on, and scrolls a device that has no touch."""
    if start == end:
        raise ValueError("a swipe needs room to move")
    under = image.situation.screen.at(start)
    if under and under.role is Role.SLIDER:
        return actions.Drag(target=start, to=end)
    path = actions.Swipe(target=start, to=end)
    return (
        path if "swipe" in image.situation.allowed else actions.Scroll(target=start, direction=OPPOSITE[path.heading])
    )


def direction_of(name: object) -> Direction:
    if not (named := next((way for way in OPPOSITE if way == str(name).strip().lower()), None)):
        raise ValueError("a direction is up, down, left or right")
    return named


def _direction(call: Call, *, sideways: bool) -> Direction:
    if call.get("direction") is not None:
        return direction_of(call["direction"])
    if "pixels" not in call:
        raise ValueError("a scroll needs its direction or amount")
    positive = number_of(call["pixels"]) > 0
    return ("right" if positive else "left") if sideways else "up" if positive else "down"


def _key(name: str, image: ModelImage, *, system: bool = False) -> Action:
    """On a desktop `Home` is a key like any other."""
    name = name.strip().removeprefix("KEYCODE_")
    if not name:
        raise ValueError("the key has no name")
    if name.lower() in {"back", "alt+left", "alt+arrowleft"}:
        return actions.Back()
    return actions.Home() if name.lower() == "home" and (system or image.touch) else actions.Key(key=name)


def _pointer_position(image: ModelImage) -> Point:
    for past in reversed(image.situation.history):
        if target := getattr(past.action, "to", None) or target_of(past.action):
            return point_of(target)
    raise ValueError("give the drag's start as `coordinate` and its end as `coordinate2`")


def _typed(value: object) -> object:
    if not isinstance(value, str):
        return value
    with suppress(ValueError):
        parsed = json.loads(value)
        return parsed if isinstance(parsed, list | dict) else value.strip()
    return value.strip()


def number_of(value: object) -> float:
    number = float(str(value)[:30])
    if not math.isfinite(number):
        raise ValueError("an amount must be a number")
    return number

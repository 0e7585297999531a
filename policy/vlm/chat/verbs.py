"""The actions as a general model writes them: `{"action": "type", "target": 3, "text": "Oslo"}`."""

import json
import re
from collections.abc import Set
from typing import Any
from urllib.parse import urljoin

from anyscreen.devices import actions
from anyscreen.devices.actions import ENDINGS, Action, Target, point_of, target_of, text_of
from anyscreen.devices.screen import Element
from anyscreen.policy.data.rows import Row
from anyscreen.policy.vlm.chat.calls import direction_of, number_of, stroke
from anyscreen.policy.vlm.chat.dialect import restored
from anyscreen.policy.vlm.chat.model_image import ModelImage

_VERBS = {
    "tap": "",
    "double_tap": "",
    "hover": "",
    "back": "",
    "long_press": "also a right click",
    "type": (
        "replace the target's whole value with `text`, without opening it. It sets any widget: a date (2027-03-14), a "
        "time, a slider (`20 to 80`), tags (`red, green`), an editor, a cell, or a file's path to upload. "
        '`"enter": true` presses Enter after it'
    ),
    "select": "choose the option `text` of a list or of a button's menu, without opening it; `A > B` is a path",
    "drag": "the target to the place of `to`, or into the column that `to` heads",
    "swipe": "from the target to `to`, or in the direction `text`",
    "scroll": "the target or the page; `text` is up, down, left, right, top or bottom",
    "find": "scroll and turn pages until `text` shows",
    "read": "show all of the target, or the lines that are cut from that number on",
    "key": "press `text`, such as Enter or Control+A",
    "open": "the URL or app `text`",
    "tab": "go to the tab numbered `text`, or open the URL `text` in a new one",
    "home": "go to the start",
    "wait": "for the screen to change",
    "dialog": "answer a system dialog; `text` is accept or dismiss",
    "done": "if the task asks for an answer, `text` is just that, as the screen has it",
    "give_up": "`text` says why",
}
_NEEDS = {"find": "scroll", "read": "done"}
_OTHER_NAMES = {"click": "tap", "double_click": "double_tap", "right_click": "long_press", "upload": "type"}
_AIMED: dict[str, Any] = {
    "tap": actions.Tap,
    "double_tap": actions.DoubleTap,
    "long_press": actions.LongPress,
    "hover": actions.Hover,
}
_ENDS: dict[str, actions.Direction] = {"top": "up", "bottom": "down"}


def offered(allowed: Set[str]) -> list[str]:
    return [verb for verb in _VERBS if _NEEDS.get(verb, verb) in allowed | ENDINGS]


def explained(allowed: Set[str]) -> str:
    plain = ", ".join(verb for verb in offered(allowed) if not _VERBS[verb])
    return "\n".join([f"Actions: {plain}", *(f"{verb}: {_VERBS[verb]}" for verb in offered(allowed) if _VERBS[verb])])


def verb_of(order: Row) -> str:
    verb = str(order.get("action")).strip().lower()
    return _OTHER_NAMES.get(verb, verb)


def text_in(row: Row, name: str) -> str | None:
    """A model may give a number or a structured answer as it is, and not in a string."""
    value = row.get(name)
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def index_of(value: object, image: ModelImage) -> int:
    number = re.fullmatch(r"\[?(\d{1,9})\]?", str(value).strip())
    if not number or int(number[1]) >= len(image.situation.screen.elements):
        raise ValueError("the target must be the number of a listed element, or [x, y]")
    return int(number[1])


def action_of(order: Row, reason: str, image: ModelImage) -> Action:
    """Raises `ValueError`, in words for the model, if the order means nothing."""
    verb, given = verb_of(order), text_in(order, "text")

    def aim(name: str = "target") -> Target:
        if isinstance(value := order.get(name), list) and len(value) > 1:
            return image.point(value)
        return image.situation.screen.elements[index_of(value, image)]

    def maybe_aim() -> Target | None:
        return aim() if "target" in order else None

    def text() -> str:
        if given is None or not (given.strip() or verb == "type"):
            raise ValueError(f"{verb} needs `text`")
        return restored(given)

    match verb:
        case _ if verb in _AIMED:
            aimed: Action = _AIMED[verb](target=aim())
            return aimed
        case "type":
            ends_its_line = text().endswith("\n") and text().count("\n") == 1
            submit = order.get("enter") is True or ends_its_line
            return actions.Type(target=maybe_aim(), text=text()[: -1 if ends_its_line else None], submit=submit)
        case "select":
            return actions.Select(target=aim(), option=text())
        case "drag":
            return actions.Drag(target=aim(), to=aim("to"))
        case "swipe" if "to" in order:
            return actions.Swipe(target=point_of(aim()), to=point_of(aim("to")))
        case "swipe":
            return stroke(point_of(aim()) if "target" in order else None, direction_of(text()), image)
        case "scroll":
            way = (given or "down").strip().lower()
            return actions.Scroll(
                target=maybe_aim(), direction=_ENDS.get(way) or direction_of(way), to_end=way in _ENDS
            )
        case "find":
            return actions.Scroll(until=text())
        case "key":
            return actions.Key(key=text())
        case "back":
            return actions.Back()
        case "home":
            return actions.Home()
        case "tab" if (number := (given or text_in(order, "target") or "").strip()).isdecimal():
            return actions.SwitchTab(number=int(number[:9]))
        case "open" | "tab":
            is_a_path = text().startswith("/") and image.situation.screen.platform == "web"
            name = urljoin(image.situation.screen.location, text()) if is_a_path else text()
            return actions.Open(name=name, new_tab=verb == "tab")
        case "wait":
            is_timed = re.fullmatch(r"\d{1,3}(\.\d+)?", given or "")
            return actions.Wait(seconds=min(number_of(given), 60)) if is_timed else actions.Wait()
        case "dialog" if text().strip().lower() in {"accept", "dismiss"}:
            return actions.AnswerDialog(accept=text().strip().lower() == "accept")
        case "dialog":
            raise ValueError("a dialog's `text` is accept or dismiss")
        case "done":
            return actions.Done(answer=restored(given or "") or None)
        case "give_up":
            return actions.GiveUp(reason=restored(given or "") or reason or "The model gave up.")
    raise ValueError(f"there is no action {verb[:40]!r}")


def order_of(action: Action, image: ModelImage) -> Row:
    """The opposite of `action_of`."""
    target, to = (_written(place, image) for place in (target_of(action), getattr(action, "to", None)))
    order: Row = {"action": action.kind, "target": target, "text": text_of(action), "to": to}
    match action:
        case actions.AnswerDialog():
            order["text"] = "accept" if action.accept else "dismiss"
        case actions.Type(submit=True):
            order["enter"] = True
        case actions.Scroll(until=str()):
            order |= {"action": "find", "text": action.until}
        case actions.Scroll(to_end=True):
            order["text"] = next((end for end, way in _ENDS.items() if way == action.direction), action.direction)
        case actions.SwitchTab():
            order["text"] = str(action.number)
        case actions.Open(new_tab=True):
            order["action"] = "tab"
    return {name: value for name, value in order.items() if value is not None}


def _written(target: Target | None, image: ModelImage) -> int | list[int] | None:
    if isinstance(target, Element) and target in image.situation.screen.elements:
        return image.situation.screen.elements.index(target)
    return image.written(target) if target else None

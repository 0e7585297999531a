"""The action that takes another back, where there is a safe one."""

from anyscreen.devices import Action, Back, Element, Screen, Scroll, Select, Tap, Type
from anyscreen.devices.actions import Direction, target_of
from anyscreen.policy.replay.locator import Locator

_OPPOSITE: dict[Direction, Direction] = {"up": "down", "down": "up", "left": "right", "right": "left"}


def reverse(action: Action, before: Screen, now: Screen) -> Action | None:
    was = target_of(action)
    if now.platform == "web" and before.location != now.location:
        return Back()
    element = Locator.of(was, before, "").find(now) if isinstance(was, Element) else None
    if isinstance(action, Scroll) and not action.to_end:
        return Scroll(target=element, direction=_OPPOSITE[action.direction])
    if not (element and isinstance(was, Element)):
        return None
    if isinstance(action, Type) and not action.submit:
        return Type(target=element, text="" if "password" in was.state else was.value)
    if isinstance(action, Select) and was.value:
        return Select(target=element, option=was.value)
    flipped = (was.state ^ element.state) & {"checked", "expanded"} and was.native_role != "radio"
    return Tap(target=element) if isinstance(action, Tap) and flipped else None

"""The action that takes another back, where there is a safe one, and whether it did."""

from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.navigation import only_navigated
from anyscreen.devices import Action, Back, Element, Screen, Scroll, Select, Tap, Type
from anyscreen.devices.actions import Direction, target_of
from anyscreen.policy.replay.effects import Change
from anyscreen.policy.replay.locator import Locator

_ADVICE = "A flow of this recording will not have it, so Pause and put the app back by hand."
EFFECT_STAYS = f"The step is out of the recording, but its effect stays. {_ADVICE}"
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
    if isinstance(action, Type | Select) and not _can_be_put_back(was):
        return None
    if isinstance(action, Type) and not action.submit:
        return Type(target=element, text="" if "password" in was.state else was.value)
    if isinstance(action, Select) and was.value:
        return Select(target=element, option=was.value)
    flipped = (was.state ^ element.state) & {"checked", "expanded"} and was.native_role != "radio"
    return Tap(target=element) if isinstance(action, Tap) and flipped else None


def _can_be_put_back(was: Element) -> bool:
    """A value only adds to a list of members, no choice empties a picker, and a cell's old text may name its twin."""
    return was.is_field and was.kind not in {"multi_select", "tags"} and bool(was.value or not was.is_picker)


def verdict(transition: Transition, now: Screen) -> str:
    """What to say once the reverse has been sent. An earlier page may come from the cache, and look as it did."""
    looks_the_same = (
        now.location == transition.before.location and not Change.between(transition.before, now, None).happened
    )
    left_the_page = transition.after.location != transition.before.location
    if looks_the_same and (not left_the_page or only_navigated(transition)):
        return "The step is undone."
    return f"The step is out of the recording, but its effect may stay. {_ADVICE}"

"""Notice when a run gets nowhere: an action that changes nothing, or a walk in a circle."""

from collections import defaultdict

from anyscreen.devices.actions import Action, describe, target_of
from anyscreen.devices.screen import Element, Screen

_VISIBLE_SHARE = 0.02


def changed(before: Screen, after: Screen) -> bool:
    """Whether the elements differ, or more of the pixels than a focus ring or a caret would."""
    if before.fingerprint() != after.fingerprint():
        return True
    if before.image == after.image or not (before.image and after.image):
        return False
    from PIL import ImageChops

    small = [screen.picture().resize((160, 160)) for screen in (before, after)]
    levels = ImageChops.difference(*small).convert("L").histogram()
    return sum(levels[24:]) > _VISIBLE_SHARE * sum(levels)


class ProgressTracker:
    """What has been tried from each screen."""

    def __init__(self) -> None:
        self._tried: defaultdict[str, list[Action]] = defaultdict(list)

    def add(self, screen: Screen, action: Action) -> None:
        self._tried[screen.fingerprint()].append(action)

    def dead_ends(self, screen: Screen) -> tuple[Action, ...]:
        """The actions taken from this very screen before. Being here again shows that they led nowhere."""
        return tuple(action for action in self._tried[screen.fingerprint()] if action.kind != "wait")

    def times_tried(self, screen: Screen, action: Action) -> int:
        return sum(_identity(tried) == _identity(action) for tried in self._tried[screen.fingerprint()])


def _identity(action: Action) -> object:
    target = target_of(action)
    return describe(action), target.box if isinstance(target, Element) else target

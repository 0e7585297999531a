"""Notice when a run gets nowhere: an action that changes nothing, or a walk in a circle."""

from collections import defaultdict

from anyscreen.devices.actions import Action, describe, target_of
from anyscreen.devices.drawn.surfaces import is_drawn
from anyscreen.devices.screen import Element, Screen

_VISIBLE_SHARE = 0.02
_MAX_NEWS, _MAX_NEWS_LENGTH = 6, 60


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


def lit_up(action: Action, before: Screen, after: Screen) -> bool:
    """Whether most of a drawn control looks otherwise. It has no state that would say that it is chosen."""
    target = target_of(action)
    if not (isinstance(target, Element) and is_drawn(target) and before.image and after.image):
        return False
    from PIL import ImageChops

    levels = ImageChops.difference(*(s.picture().crop(target.box) for s in (before, after))).convert("L").histogram()
    return 2 * sum(levels[24:]) > sum(levels)


def appeared(before: Screen, after: Screen) -> tuple[str, ...]:
    """The first few texts that are new, those in view first. Of another page, only its title."""
    if after.location != before.location and after.title not in {"", before.title}:
        return (_shortened(after.title),)
    known = {element.label for element in before.elements}
    new = sorted((e for e in after.elements if e.text and e.label not in known), key=lambda e: "offscreen" in e.state)
    texts = list(dict.fromkeys(_shortened(element.label) for element in new))
    return (*texts[:_MAX_NEWS], *["…"] * (len(texts) > _MAX_NEWS))


def _shortened(text: str) -> str:
    return text if len(text) <= _MAX_NEWS_LENGTH else f"{text[:_MAX_NEWS_LENGTH]}…"


class ProgressTracker:
    """What has been tried from each screen."""

    def __init__(self) -> None:
        self._tried: defaultdict[str, list[Action]] = defaultdict(list)
        self._since_a_new_screen: list[tuple[str, object]] = []

    def add(self, screen: Screen, action: Action) -> None:
        if not (tried := self._tried[screen.fingerprint()]):
            self._since_a_new_screen.clear()
        tried.append(action)
        self._since_a_new_screen.append((screen.fingerprint(), _identity(action)))

    def dead_ends(self, screen: Screen) -> tuple[Action, ...]:
        """The actions taken from this very screen before. Being here again shows that they led nowhere."""
        return tuple(action for action in self._tried[screen.fingerprint()] if action.kind != "wait")

    def times_tried(self, screen: Screen, action: Action) -> int:
        return sum(_identity(tried) == _identity(action) for tried in self._tried[screen.fingerprint()])

    def times_in_a_circle(self, screen: Screen, action: Action) -> int:
        """Only the tries since which nothing new was seen. A long task passes the same menu for each of its records."""
        return self._since_a_new_screen.count((screen.fingerprint(), _identity(action)))


def _identity(action: Action) -> object:
    target = target_of(action)
    return describe(action), target.box if isinstance(target, Element) else target

"""Add the scrolling that a command needs where the policy is shown only what is in view."""

from collections.abc import Iterable, Iterator

from anyscreen.devices import Element, GiveUp, Screen, Scroll
from anyscreen.devices.actions import target_of
from anyscreen.policy import Past
from anyscreen.policy.pointer.training.details import CROPPED, in_view
from anyscreen.policy.pointer.training.lessons import Lesson

_MOST_SCROLLS = 3
_DOWN = Scroll(direction="down")


def with_scrolling(telling: Iterable[Lesson], screens: dict[str, Screen]) -> Iterator[Lesson]:
    """Scroll down until the target shows. Give up only after a scroll that moved nothing."""
    added: list[tuple[int, Past]] = []  # each scroll, and how many recorded actions came before it

    def shown(lesson: Lesson, scrolled: float, **more: object) -> Lesson:
        history = list(lesson.history)
        for place, past in reversed(added):
            history.insert(place, past)
        previous = lesson.screen if added and added[-1][0] == len(lesson.history) else lesson.previous
        return lesson.model_copy(update={"history": tuple(history), "scrolled": scrolled, "previous": previous, **more})

    for lesson in telling:
        screen, target, scrolled = screens[lesson.screen], target_of(lesson.action), 0.0
        if lesson.detail not in CROPPED:
            yield lesson
            continue
        end = max((e.box.y1 for e in screen.elements if "covered" not in e.state), default=0) - screen.height
        hopeless = isinstance(lesson.action, GiveUp) and end > 4 and lesson.detail != "ocr"
        for count in range(_MOST_SCROLLS + 1):
            if not hopeless and (not isinstance(target, Element) or in_view(target, screen, scrolled)):
                break
            if count == _MOST_SCROLLS or lesson.detail == "ocr" or (target and scrolled >= end):
                return
            yield shown(lesson, scrolled, action=_DOWN)
            hopeless = hopeless and scrolled < end
            added.append((len(lesson.history), Past(action=_DOWN, effect="changed" if scrolled < end else "unchanged")))
            scrolled = min(scrolled + 0.7 * screen.height, end)
        yield shown(lesson, scrolled)

"""A finger's path: over the screen, over one element, or between two places."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from anyscreen.agent.flows.checks.matching import anything, candidates, why_not_one
from anyscreen.agent.flows.keys import AnyCase, key
from anyscreen.agent.flows.running.finder import ElementFinder, StepFailed
from anyscreen.agent.flows.selector import Aim, Selector
from anyscreen.agent.flows.steps.base import WriteAim, Written
from anyscreen.agent.flows.steps.direct import DirectStep
from anyscreen.devices.actions import Action, Swipe
from anyscreen.devices.native.device import AXES
from anyscreen.devices.screen import Box, Element, Point, Screen

_PATH = re.compile(r"{0},{0}to{0},{0}".format(r"\s*(\d{1,5}(?:\.\d+)?\s*%?)\s*"))
_MARGIN = 0.1  # of the screen, to keep clear of the system's edge gestures
_USUAL_SECONDS = Swipe.model_fields["seconds"].default


def _way_or_path(text: str) -> str:
    if text not in AXES and not _PATH.fullmatch(text):
        raise ValueError("Give `up`, `down`, `left` or `right`, or a path such as `50%, 90% to 50%, 10%`.")
    return text


class SwipeStep(DirectStep):
    swipe: Annotated[str, AfterValidator(_way_or_path), AnyCase] = key(
        "Move a finger, with no hold: `up` (which shows what is below), `down`, `left` or `right`, or from one place "
        "to another. A place is across and down, in shares of the screen or in screenshot pixels.",
        "left",
        "50%, 0% to 50%, 60%",
        "900, 1200 to 100, 1200",
    )
    over: Aim | None = key("The element to begin on, such as a row. Without it, the screen.", "Milk", default=None)
    seconds: Annotated[float, Field(ge=0.05, le=10)] = key("How long the finger takes.", 1, default=_USUAL_SECONDS)

    @model_validator(mode="after")
    def _begins_in_one_place(self) -> Self:
        if self.over and (self.over.at or self.swipe not in AXES):
            raise ValueError("`over` names an element, and goes with a direction. For points, give a path.")
        return self

    def wording(self) -> str:
        return f"swipe {self.swipe}" + (f" over {self.over}" if self.over else "")

    def action(self, finder: ElementFinder) -> Action:
        over = _in_view(self.over, finder).box if self.over else None
        path = _PATH.fullmatch(self.swipe)
        start, end = _ends(path, finder.screen) if path else _stroke(self.swipe, over, finder.screen)
        return Swipe(target=start, to=end, seconds=self.seconds)

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        if not isinstance(action, Swipe):
            return None
        start, end = ("{:.0f}, {:.0f}".format(*point) for point in (action.target, action.to))
        slower = {} if action.seconds == _USUAL_SECONDS else {"seconds": action.seconds}
        return {"swipe": f"{start} to {end}"} | slower


def _ends(path: re.Match[str], screen: Screen) -> tuple[Point, Point]:
    sides = zip(path.groups(), 2 * (screen.width, screen.height), strict=True)
    x0, y0, x1, y1 = (float(said.rstrip("% ")) * (side / 100 if "%" in said else 1) for said, side in sides)
    return Point(x0, y0), Point(x1, y1)


def _stroke(way: str, over: Box | None, screen: Screen) -> tuple[Point, Point]:
    """From near the far side of the element or the screen, to near the screen's edge."""
    (across, down), whole = AXES[way], Box(0, 0, screen.width, screen.height)
    box, reach = over or whole, 0.5 - _MARGIN if across else 0.5 - 2 * _MARGIN
    start = Point(box.center.x - across * reach * box.width, box.center.y - down * reach * box.height)
    edge = Point(whole.width * (0.5 + across * (0.5 - _MARGIN)), whole.height * (0.5 + down * (0.5 - _MARGIN)))
    if across * (edge.x - start.x) + down * (edge.y - start.y) < _MARGIN * whole.width:  # it lies in the margin
        edge = Point(whole.width * (1 + across) / 2, whole.height * (1 + down) / 2)
    return start, Point(edge.x, start.y) if across else Point(start.x, edge.y)


def _in_view(selector: Selector, finder: ElementFinder) -> Element:
    def only(screen: Screen) -> Element | None:
        found = candidates(selector, screen, anything)
        return found[0] if len(found) == 1 else None

    if not (element := finder.wait_for(only)):
        raise StepFailed(why_not_one(selector, finder.screen, anything))
    if element.state & {"offscreen", "covered"}:
        raise StepFailed(f"{selector} is out of view or covered, so nothing was swiped. Scroll to it first.")
    return element

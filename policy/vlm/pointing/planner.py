"""Choose a goal's next action from a screenshot: controls are read from it, and a tuned `pointer` picks among them."""

from dataclasses import replace
from pathlib import Path

from anyscreen.devices.actions import Scroll, target_of
from anyscreen.devices.drawn.surfaces import controls_in
from anyscreen.devices.ocr import OCR
from anyscreen.devices.screen import Box, Element, Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.pointer.policy import PointerPolicy

PLANNER = Path(__file__).parent / "weights" / "planner"
_NEAR_THE_BOTTOM = 0.85


class Planner:
    def __init__(self, folder: Path | None = PLANNER) -> None:
        """With no folder, it has `pointer`'s own weights."""
        self._pointer = PointerPolicy(folder)

    def decide(self, situation: Situation) -> Decision:
        """A target is an element that was read from the pixels. If nothing fits, it looks further down."""
        screen, history = as_read(situation.screen), tuple(map(as_remembered, situation.history))
        decision = self._pointer.decide(replace(situation, screen=screen, history=history, previous=None))
        may_go_on = any(element.box.y1 > _NEAR_THE_BOTTOM * screen.height for element in screen.elements)
        may_scroll = "scroll" in situation.allowed and Scroll() not in situation.avoid and not situation.unmet
        if decision.action.kind == "give_up" and may_go_on and may_scroll:
            return decision.model_copy(update={"action": Scroll()})
        return decision


def as_read(screen: Screen) -> Screen:
    """With nothing but what its pixels show."""
    elements = tuple(controls_in(screen, Box(0, 0, screen.width, screen.height)))
    return Screen(
        platform=screen.platform, width=screen.width, height=screen.height, image=screen.image, elements=elements
    )


def as_remembered(past: Past) -> Past:
    """With no more of its target than a reading gives."""
    if not isinstance(target := target_of(past.action), Element):
        return past
    read = Element(role=target.role, label=target.label, box=target.box, tappable=True, native_role=OCR)
    return past.model_copy(update={"action": past.action.model_copy(update={"target": read})})

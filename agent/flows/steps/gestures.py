"""Gestures on an element."""

from typing import Annotated, ClassVar

from anyscreen.agent.flows.checks.matching import can_be_checked, has_switch, matches
from anyscreen.agent.flows.keys import AnyCase, key
from anyscreen.agent.flows.running.finder import ElementFinder, StepFailed
from anyscreen.agent.flows.selector import Aim, Selector
from anyscreen.agent.flows.steps.base import WriteAim, Written
from anyscreen.agent.flows.steps.exact import ExactStep, Resolve
from anyscreen.devices.actions import Action, Direction, DoubleTap, Drag, Hover, LongPress, Scroll, Select, Tap
from anyscreen.devices.screen import Element
from anyscreen.episodes.schema import Step


class GestureStep(ExactStep):
    """Its only key names its element."""

    sends: ClassVar[type[Tap | DoubleTap | LongPress | Hover]] = Tap

    def wording(self) -> str:
        return f"{self.leading_key().replace('_', ' ')} {self.aim}"

    def action(self, resolve: Resolve) -> Action:
        assert self.aim
        return self.sends(target=resolve(self.aim))

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        if isinstance(action, cls.sends) and _state_after(action) == cls.leaves:
            return aim(cls.leading_key(), action.target, cls.suits)
        return None


class TapStep(GestureStep):
    tap: Aim = key(
        "Tap or click an element. On Apple TV, move the focus there and press Select.",
        "Sign in",
        {"label": "Add to basket", "near": "Floor lamp"},
    )


class DoubleTapStep(GestureStep):
    sends = DoubleTap

    double_tap: Aim = key("Tap or click an element twice.", "Holiday.jpg")


class LongPressStep(GestureStep):
    sends = LongPress

    long_press: Aim = key("Press an element and hold it.", "Holiday.jpg")


class HoverStep(GestureStep):
    sends = Hover

    hover: Aim = key("Move the pointer over an element.", "Account")


class SwitchStep(GestureStep):
    @staticmethod
    def suits(element: Element) -> bool:
        return can_be_checked(element)


class CheckStep(SwitchStep):
    leaves = "checked"

    check: Aim = key(
        "Turn a checkbox or a switch on, or choose an item of a tree or of the multiple select that is `near`. "
        "One that is on is left alone.",
        "Gift wrap",
    )

    def perform(self, finder: ElementFinder) -> Step | None:
        label, near = self.check.label, self.check.near
        named = matches(Selector(label=near), finder.screen) if label and near else []
        lists = [e for e in named if e.kind in {"multi_select", "tree"}]
        if not label or len(lists) != 1 or matches(self.check, finder.screen):
            return super().perform(finder)
        sent = finder.send(Select(target=lists[0], option=label))
        if not sent or sent.effect == "failed":
            raise StepFailed((sent and sent.error) or "The screen changed during the approval.")
        return None  # which is not worth a replay


class UncheckStep(SwitchStep):
    leaves = "unchecked"

    uncheck: Aim = key("Turn a checkbox or a switch off. One that is off is left alone.", "Newsletter")


class DragStep(ExactStep):
    may_be_replayed = False

    drag: Aim = key("Drag one element onto another.", "Write the report")
    to: Aim = key("Where to drop it.", "Done")

    def wording(self) -> str:
        return f"drag {self.drag} to {self.to}"

    def action(self, resolve: Resolve) -> Action:
        return Drag(target=resolve(self.drag), to=resolve(self.to))

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        return aim("drag", action.target) | aim("to", action.to) if isinstance(action, Drag) else None


class ScrollStep(ExactStep):
    may_be_replayed = False

    scroll: Annotated[Direction, AnyCase] = key(
        "Scroll `up`, `down`, `left` or `right`. Other steps scroll to their own elements without it.", "down"
    )
    within: Aim | None = key("The list or the panel to scroll.", "Results", alias="in", default=None)
    to_end: bool = key("Scroll as far as it goes.", True, default=False)

    def wording(self) -> str:
        within = f" in {self.within}" if self.within else ""
        return f"scroll {self.scroll}{' to the end' if self.to_end else ''}{within}"

    def action(self, resolve: Resolve) -> Action:
        return Scroll(target=resolve(self.within) if self.within else None, direction=self.scroll, to_end=self.to_end)

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        if not isinstance(action, Scroll):
            return None
        return {"scroll": action.direction} | aim("in", action.target) | ({"to_end": True} if action.to_end else {})


def _state_after(action: Action) -> str | None:
    match action:
        case Tap(target=Element() as switch) if has_switch(switch) and switch.native_role != "radio":
            return "unchecked" if "checked" in switch.state else "checked"
    return None

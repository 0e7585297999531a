"""`smol` as a policy: the head finds the target of each step that is spelled out, and the planner takes the rest."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from pydantic import TypeAdapter

from anyscreen.devices.actions import Action, Done, GiveUp, Target, describe, target_of
from anyscreen.devices.screen import Element, Point, Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Situation
from anyscreen.policy.questions import Answerer, Turn, scaled
from anyscreen.policy.vlm.gridded.policy import GriddedPolicy
from anyscreen.policy.vlm.pointing.finder import Finder
from anyscreen.policy.vlm.pointing.orders import Order, is_spelled_out, orders_left
from anyscreen.policy.vlm.pointing.planner import Planner

_ACTIONS = TypeAdapter[Action](Action)
_TEXT_KEYS = {"type": "text", "search": "text", "select": "option", "scroll": "direction", "key": "key"}
_WHERE = re.compile(r"(?:where(?: is| are|['’]s)|find|locate|point (?:at|to)|give the box of) (.+?)[?.]?", re.I)


class PointingPolicy:
    """`smol` as installed. Its language model, which is loaded when needed, only answers questions."""

    judges = False
    """It is too small to settle for the verifier what the screens left open."""

    def __init__(self, name: str, finder: Finder, answerer: Callable[[], Answerer]) -> None:
        self.name, self._finder, self._answerer, self._planner = name, finder, cache(answerer), cache(Planner)

    def decide(self, situation: Situation) -> Decision:
        if situation.screen.image and not is_spelled_out(situation.goal):
            return self._planned(situation)
        action, confidence = self._next(situation)
        return Decision(action=action, by=self.name, confidence=round(confidence, 3), model_calls=1, small_model=True)

    def ask(self, screen: Screen, turn: Turn) -> str:
        if turn.region or not screen.image or not (where := _WHERE.fullmatch(turn.question.strip())):
            return self._answerer().ask(screen, turn)
        spot = self._finder.find(screen.picture(), where[1])
        return f"[{scaled(spot.box, screen)}]" if spot else "It is not on this screen."

    def _planned(self, situation: Situation) -> Decision:
        decision = self._planner().decide(situation)
        action = decision.action
        if isinstance(read := target_of(action), Element):
            listed = _listed_at(read.box.center, situation.screen, field=action.kind in _TEXT_KEYS)
            action = action.model_copy(update={"target": listed or read})
        if action in situation.avoid:
            action = GiveUp(reason=f"To {describe(action)} leads nowhere.")
        return decision.model_copy(update={"action": action, "by": self.name, "candidates": ()})

    def _next(self, situation: Situation) -> tuple[Action, float]:
        if situation.history and situation.history[-1].error and not situation.unmet:
            return GiveUp(reason=situation.history[-1].error), 0
        if (left := orders_left(situation)) is None:
            return GiveUp(reason=f"{self.name} follows steps that are spelled out, such as: tap Save."), 0
        if not left:
            return Done(), 1
        order, screen = left[0], situation.screen
        fields: dict[str, object] = {"kind": "type", "submit": True} if order.kind == "search" else {"kind": order.kind}
        if order.kind in _TEXT_KEYS:
            fields[_TEXT_KEYS[order.kind]] = order.text
        confidence = 1.0
        for key, description in _descriptions(order).items():
            if not screen.image:
                return GiveUp(reason=f"{self.name} points at pixels, and this screen has no screenshot."), 0
            if not (found := aimed(self._finder, screen, description, field=order.kind in _TEXT_KEYS)):
                return GiveUp(reason=f"Nothing on the screen looks like {description!r}."), 0
            fields[key], confidence = found[0], confidence * found[1]
        action = _ACTIONS.validate_python(fields)
        if action.kind not in situation.allowed or action in situation.avoid:
            return GiveUp(reason=f"The next step, to {action.kind.replace('_', ' ')}, cannot be taken here."), 0
        return action, confidence


class AimedPolicy:
    """A fine-tuned gridded model. Where it writes a box for a step that the command spells out, the head aims it."""

    def __init__(self, trained: GriddedPolicy, finder: Callable[[], Finder]) -> None:
        self.name, self.ask, self._trained, self._finder = trained.name, trained.ask, trained, cache(finder)

    def decide(self, situation: Situation) -> Decision:
        return self.decide_many([situation])[0]

    def decide_many(self, situations: Sequence[Situation]) -> list[Decision]:
        return list(map(self._aim, situations, self._trained.decide_many(situations)))

    def _aim(self, situation: Situation, decision: Decision) -> Decision:
        action, screen, left = decision.action, situation.screen, orders_left(situation)
        if not (isinstance(target_of(action), Point) and screen.image and left and left[0].kind == action.kind):
            return decision
        if not (found := aimed(self._finder(), screen, left[0].target, field=action.kind in _TEXT_KEYS)):
            return decision
        action = action.model_copy(update={"target": found[0]})
        return decision if action in situation.avoid else decision.model_copy(update={"action": action})


def aimed(finder: Finder, screen: Screen, description: str, *, field: bool) -> tuple[Target, float] | None:
    """The control under the point if the screen lists one, since a driver knows how to work it; or else the point."""
    if not (spot := finder.find(screen.picture(), description, field=field)):
        return None
    point = Point(round(spot.point.x), round(spot.point.y))
    return _listed_at(point, screen, field=field) or point, spot.confidence


def _listed_at(point: Point, screen: Screen, *, field: bool) -> Element | None:
    under = screen.at(point)
    return under if under and (under.is_field if field else under.tappable and under.label) else None


def _descriptions(order: Order) -> dict[str, str]:
    if order.kind == "drag":
        return {"target": order.target, "to": order.text}
    return {"target": "Search"} if order.kind == "search" else {"target": order.target} if order.target else {}

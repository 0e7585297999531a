"""A command's actions in a form that can be played on a later screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Literal, Self

from pydantic import Field, TypeAdapter, model_validator

from anyscreen.devices.actions import ENDINGS, Action, Target, target_of
from anyscreen.devices.screen import Element, Frozen, Point, Screen
from anyscreen.devices.text.values import plain
from anyscreen.policy.placeholders import PLACEHOLDER, fill
from anyscreen.policy.replay.effects import Change, ExpectedEffect, facts
from anyscreen.policy.replay.locator import Locator
from anyscreen.policy.replay.popups import closers
from anyscreen.policy.replay.words import mentions, parameterise

_TEXTS = ("text", "option", "name", "key")
_OPPOSITE = {"checked": "unchecked", "unchecked": "checked"}


class ReplayStep(Frozen):
    action: dict[str, str | bool | float]
    """The action's fields, less its targets."""
    target: Locator | None = None
    to: Locator | None = None
    effect: ExpectedEffect = ExpectedEffect()
    leaves: Literal["checked", "unchecked"] | None = None
    """The state that it put a switch in. A switch that is already so is left alone."""
    optional: bool = False
    """It put a pop-up away, which need not come again."""

    @classmethod
    def of(cls, action: Action, before: Screen, after: Screen, goal: str) -> "ReplayStep | None":
        """Return None for an action aimed at bare pixels, which nothing could find again."""
        if action.kind == "swipe":
            return None
        locators: dict[str, Locator] = {}
        for name in ("target", "to"):
            if aim := getattr(action, name, None):
                if not (element := _element(aim, before)):
                    return None
                is_an_edit = action.kind == "type" and not element.is_field
                locators[name] = (Locator.of_cell if is_an_edit else Locator.of)(element, before, goal)
        aim = target_of(action)
        target = _element(aim, before) if aim else None
        change = Change.between(before, after, target)
        flipped = [state for state in _OPPOSITE if f"it ({state})" in change.appeared]
        return cls.model_validate(
            {
                "action": action.model_dump(exclude={"target", "to"}, exclude_defaults=True) | {"kind": action.kind},
                "effect": ExpectedEffect() if action.kind in {"scroll", "wait"} else ExpectedEffect.of(change, goal),
                "leaves": flipped[0] if flipped and not mentions(goal, "toggle") else None,
                "optional": target in closers(before) and not mentions(goal, target.label if target else ""),
                **locators,
            }
        )

    @model_validator(mode="after")
    def _is_an_action(self) -> Self:
        if self.aimed(*(Point(0, 0) if aim else None for aim in (self.target, self.to))).kind in ENDINGS:
            raise ValueError("an ending is not a step of a replay")
        return self

    def aimed(self, target: Target | None, to: Target | None = None) -> Action:
        aims = {name: aim for name, aim in (("target", target), ("to", to)) if aim}
        return _actions().validate_python({**self.action, **aims})

    def filled(self, values: Mapping[str, str]) -> "ReplayStep":
        def put(text: str) -> str:
            return fill(text, values)

        return self._worded(put, put, put)

    def parameterised(self, named: Mapping[str, str], every: Mapping[str, str]) -> "ReplayStep":
        """Put placeholders for the values that the command names and, in the effect, for every variable's."""
        shown = {name: value for name, value in every.items() if len(value) > 2} | dict(named)
        return self._worded(
            lambda text: parameterise(text, named, any_case=self.action["kind"] == "select"),
            lambda text: parameterise(text, named),
            lambda text: parameterise(text, shown),
        )

    def aims_by(self) -> set[str]:
        """The variables that say which element this is about."""
        locators = filter(None, (self.target, self.to))
        return {name for one in locators for name in PLACEHOLDER.findall(" ".join([one.label, one.row, *one.marks]))}

    def parameters(self) -> set[str]:
        return self.aims_by() | set(PLACEHOLDER.findall(" ".join(map(str, self.action.values()))))

    def _worded(
        self, typed: Callable[[str], str], aim: Callable[[str], str], seen: Callable[[str], str]
    ) -> "ReplayStep":
        return self.model_copy(
            update={
                "action": {name: typed(str(v)) if name in _TEXTS else v for name, v in self.action.items()},
                "target": self.target and self.target.worded(aim),
                "to": self.to and self.to.worded(aim),
                "effect": self.effect.worded(seen),
            }
        )


class Replay(Frozen):
    """How one step of a flow was carried out."""

    command: str
    occurrence: str = ""
    """Which of several steps with the same command this is, and which round of a repeat."""
    only_for: dict[str, str] = {}  # noqa: RUF012  (pydantic copies defaults)
    """Variables that chose the steps without appearing in them. Other values need a replay of their own."""
    given: tuple[str, ...] = ()
    """What the screen showed, for a command that needed no action."""
    unless: tuple[str, ...] = ()
    """States that would have needed an action which is not among the steps."""
    steps: tuple[ReplayStep, ...] = Field(default=(), alias="moves")

    def fits(self, screen: Screen, values: Mapping[str, str]) -> bool:
        if self.steps and (first := self.steps[0].filled(values).target) and first.is_outranked(screen):
            return False
        if not (self.given or self.unless):
            return True
        present = set(map(plain, facts(screen)))
        given, unless = ({plain(fill(fact, values)) for fact in group} for group in (self.given, self.unless))
        return given <= present and not unless & present


def premises(goal: str, screen: Screen, steps: Sequence[ReplayStep]) -> dict[str, tuple[str, ...]]:
    """A replay's `given` and `unless`: what was already as the command wants it."""
    words = [word for word in plain(goal).split() if len(word) > 3]
    touched = {step.target.label for step in steps if step.target}
    present = facts(screen)
    unless = [
        f"{element.label} ({_OPPOSITE[state]})"
        for element in screen.elements
        for state in _OPPOSITE
        if state in element.state and element.label not in touched and mentions(goal, element.label)
    ]
    named = [fact for fact in present if any(mentions(fact, word) for word in words)] or list(present)
    return {"given": () if steps else tuple(named[:8]), "unless": tuple(f for f in unless if f not in present)}


def _element(aim: Target, screen: Screen) -> Element | None:
    if isinstance(aim, Element):
        return aim
    under = screen.at(aim)
    return under if under and under.tappable and under.label else None


@cache
def _actions() -> TypeAdapter[Action]:
    return TypeAdapter(Action)

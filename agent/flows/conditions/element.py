"""An element that is there, with a value, in a state, or so many times."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from anyscreen.agent.flows.checks.matching import anything, can_be_checked, candidates, matches, takes_text, why_not_one
from anyscreen.agent.flows.checks.visibility import in_sight, is_there
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.keys import AnyCase, AnyText, key
from anyscreen.agent.flows.selector import Aim
from anyscreen.devices.screen import Element, Screen
from anyscreen.policy.replay.effects import states_of

CheckedState = Literal["checked", "unchecked", "selected", "expanded", "collapsed", "enabled", "disabled", "focused"]


class ElementCondition(ConditionKind):
    element: Aim = key("This element is there.", "Email", {"label": "Remove", "near": "Floor lamp"})
    value: AnyText | None = key("It holds this value, or has this text.", "ada@example.com", default=None)
    state: Annotated[CheckedState, AnyCase] | None = key("It is in this state.", "enabled", default=None)
    count: Annotated[int, Field(ge=0)] | None = key(
        "There are exactly this many, counting those with the `value` and the `state`.", 1, default=None
    )

    @classmethod
    def share_of(cls, written: Mapping[str, Any]) -> dict[str, Any]:
        """Beside a `variable`, the `value` is the variable's."""
        return super().share_of(written) | ({"value": None} if "variable" in written else {})

    def wording(self) -> str:
        claims = [
            self.value is not None and f'{self.element} has the value "{self.value}"',
            self.state and f"{self.element} is {self.state}",
            self.count is not None and f"there are {self.count} of {self.element}",
        ]
        return " and ".join(claim for claim in claims if claim) or f"{self.element} is there"

    def problem(self, observed: Observed) -> str | None:
        only_seen = self.value is None and self.count is None and not self.state
        there = in_sight(observed.screen) if only_seen else filter(is_there, observed.screen.elements)
        screen = observed.screen.model_copy(update={"elements": tuple(there)})
        if self.count is not None:
            count = sum(not self._wrong(element) for element in matches(self.element, screen))
            return None if count == self.count else f"There are {count}."
        suits = can_be_checked if self.state in {"checked", "unchecked"} else takes_text
        found = candidates(self.element, screen, anything if only_seen else suits)
        if not found or (len(found) > 1 and len({bool(self._wrong(element)) for element in found}) > 1):
            return why_not_one(self.element, screen, suits)
        return self._wrong(found[0])

    def depends_on_the_unread(self, screen: Screen) -> bool:
        return self.count is not None or not matches(self.element, screen)

    def culprits(self, screen: Screen) -> list[Element]:
        return matches(self.element, screen)

    def _wrong(self, element: Element) -> str | None:
        held = element.value if takes_text(element) or element.value else element.text
        if self.value is not None and held.split() != self.value.split():
            return f'{self.element} has the value "{held}".'
        states = states_of(element) | ({"enabled"} if "disabled" not in element.state else set())
        if self.state and self.state not in states:
            return f"{self.element} is not {self.state}."
        return None

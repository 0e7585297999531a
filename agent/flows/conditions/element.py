"""An element that is there, with a value, in a state, or so many times."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from anyscreen.agent.flows.checks.comparing import Count, Expected
from anyscreen.agent.flows.checks.matching import anything, can_be_checked, candidates, matches, takes_text, why_not_one
from anyscreen.agent.flows.checks.problems import Undecided
from anyscreen.agent.flows.checks.visibility import in_sight, is_there
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.keys import AnyCase, key
from anyscreen.agent.flows.selector import Aim
from anyscreen.devices.screen import Element, Screen
from anyscreen.policy.replay.effects import states_of

CheckedState = Literal["checked", "unchecked", "selected", "expanded", "collapsed", "enabled", "disabled", "focused"]
_CUT_AT = {"web": 20_000, "native": 1_000}


class ElementCondition(ConditionKind):
    element: Aim = key("This element is there.", "Email", {"label": "Remove", "near": "Floor lamp"})
    value: Expected | None = key(
        "It holds this value, or has this text.", "ada@example.com", {"contains": "@example.com"}, default=None
    )
    state: Annotated[CheckedState, AnyCase] | None = key("It is in this state.", "enabled", default=None)
    count: Count | None = key(
        "There are this many, counting those with the `value` and the `state`.", 1, {"at_least": 1}, default=None
    )

    @classmethod
    def share_of(cls, written: Mapping[str, Any]) -> dict[str, Any]:
        """Beside a `variable`, a `read` or a `cell`, the `value` is theirs."""
        return super().share_of(written) | ({"value": None} if written.keys() & {"variable", "read", "cell"} else {})

    def wording(self) -> str:
        claims = [
            self.value is not None and f"{self.element} {self.value.wording_of_value()}",
            self.state and f"{self.element} is {self.state}",
            self.count is not None and f"there are {self.count.amount()} of {self.element}",
        ]
        return " and ".join(claim for claim in claims if claim) or f"{self.element} is there"

    def problem(self, observed: Observed) -> str | None:
        only_seen = self.value is None and self.count is None and not self.state
        there = in_sight(observed.screen) if only_seen else filter(is_there, observed.screen.elements)
        screen = observed.screen.model_copy(update={"elements": tuple(there)})
        if self.count is not None:
            problems = [self._wrong(element, screen) for element in matches(self.element, screen)]
            unclear = next((problem for problem in problems if isinstance(problem, Undecided)), None)
            return unclear or self.count.unless_admitted(problems.count(None), f"There are {problems.count(None)}.")
        suits = can_be_checked if self.state in {"checked", "unchecked"} else takes_text
        found = candidates(self.element, screen, anything if only_seen else suits)
        if not found or (len(found) > 1 and len({bool(self._wrong(element, screen)) for element in found}) > 1):
            return why_not_one(self.element, screen, suits)
        return self._wrong(found[0], screen)

    def depends_on_the_unread(self, screen: Screen) -> bool:
        return self.count is not None or not matches(self.element, screen)

    def culprits(self, screen: Screen) -> list[Element]:
        return matches(self.element, screen)

    def _wrong(self, element: Element, screen: Screen) -> str | None:
        held = element.value if takes_text(element) or element.value else element.text
        if problem := self.value and self.value.problem(
            held, f"{self.element} has the value", element.locale or screen.locale
        ):
            return problem
        if self.value and self.value.lacks and len(held) == _CUT_AT.get(screen.platform, _CUT_AT["native"]):
            return Undecided(f"Only the first {len(held):,} characters of {self.element} were read.")
        states = states_of(element) | ({"enabled"} if "disabled" not in element.state else set())
        if self.state and self.state not in states:
            return f"{self.element} is not {self.state}."
        return None

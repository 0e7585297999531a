"""Conditions on the run itself: its variables and its platform."""

from typing import Annotated

from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.keys import AnyCase, AnyText, Name, Platforms, key


class VariableCondition(ConditionKind):
    is_about_the_app = False

    variable: Name = key("This variable is not empty or, with `value`, is just that.", "coupon")
    value: AnyText | None = key("What the variable must be, exactly.", "SPRING", default=None)

    def wording(self) -> str:
        return f"{self.variable} " + ("is not empty" if self.value is None else f'has the value "{self.value}"')

    def problem(self, observed: Observed) -> str | None:
        held = observed.variables.get(self.variable, "")
        holds = held.strip() if self.value is None else held == self.value
        return None if holds else f'{self.variable} is "{held}".'

    def variables_read(self) -> list[str]:
        return [self.variable]


class PlatformCondition(ConditionKind):
    is_about_the_app = False

    platform: Annotated[Platforms, AnyCase] = key("The device is of this kind. `ios` is `iphone` or `ipad`.", "ios")

    def wording(self) -> str:
        return f"the platform is {self.platform}"

    def problem(self, observed: Observed) -> str | None:
        actual = observed.screen.platform
        family = {actual, "ios"} if actual in {"iphone", "ipad"} else {actual}
        return None if self.platform in family else f"The platform is {actual}."

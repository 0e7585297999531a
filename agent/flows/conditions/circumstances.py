"""Conditions on the run itself: its variables and its platform."""

from typing import Annotated

from pydantic import AfterValidator

from anyscreen.agent.flows.checks.comparing import Expected
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.keys import AnyCase, Name, key
from anyscreen.devices.registry import checked_platform
from anyscreen.devices.screen import FAMILIES


def _installed(platform: str) -> str:
    return platform if platform == "ios" else checked_platform(platform)


class VariableCondition(ConditionKind):
    is_about_the_app = False

    variable: Name = key("This variable is not empty or, with `value`, is as that says.", "coupon")
    value: Expected | None = key("What the variable must be.", "SPRING", {"below": 100}, default=None)

    def wording(self) -> str:
        return f"{self.variable} " + ("is not empty" if self.value is None else self.value.wording_of_value())

    def problem(self, observed: Observed) -> str | None:
        held = observed.variables.get(self.variable, "")
        if self.value and not self.value.is_plain:
            return self.value.problem(held, f"{self.variable} is", observed.screen.locale)
        holds = held.strip() if self.value is None else held == self.value.equals
        return None if holds else f'{self.variable} is "{held}".'

    def variables_read(self) -> list[str]:
        return [self.variable]


class PlatformCondition(ConditionKind):
    is_about_the_app = False

    platform: Annotated[str, AfterValidator(_installed), AnyCase] = key(
        "The device is `web`, `android`, `androidtv`, `iphone`, `ipad`, `appletv` or a plug-in's. `ios` is either iOS "
        "one, and `android` covers its TVs.",
        "ios",
    )

    def wording(self) -> str:
        return f"the platform is {self.platform}"

    def problem(self, observed: Observed) -> str | None:
        actual = observed.screen.platform
        return None if self.platform in {actual, FAMILIES.get(actual)} else f"The platform is {actual}."

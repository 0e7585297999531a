"""A value that is read off the screen, as `extract` would read it."""

from typing import Annotated

from anyscreen.agent.flows.checks.captions import NotShownError
from anyscreen.agent.flows.checks.comparing import Expected
from anyscreen.agent.flows.checks.reading import Source, read_value
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.keys import Trait, key, or_text
from anyscreen.devices.screen import Screen


class ReadCondition(ConditionKind):
    read: Annotated[Source, or_text(Source, "label"), Trait.FREE_TEXT] = key(
        "The value with this label, or from any other place that `extract` can read.",
        "Total",
        {"label": "Price", "near": "Lamp"},
    )
    value: Expected = key("What it must be.", "$92", {"above": 90})

    def wording(self) -> str:
        return f"{self.read} {self.value.wording_of_value()}"

    def problem(self, observed: Observed) -> str | None:
        try:
            text = read_value(self.read, observed.screen)
        except NotShownError as error:
            return str(error)
        return self.value.problem(text, "The value is", observed.screen.locale)

    def depends_on_the_unread(self, screen: Screen) -> bool:
        return bool(self.problem(Observed(screen)))

"""Text that is, or is not, on the screen."""

from anyscreen.agent.flows.checks.matching import closest
from anyscreen.agent.flows.checks.visibility import may_show, shows
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.keys import Phrase, Text, key
from anyscreen.devices.screen import Element, Screen

_IN_DOUBT = ", but only under something else, or as a part of a longer word or number"


class VisibleCondition(ConditionKind):
    visible: Phrase = key("A person can read this text, as whole words and whole numbers, in any case.", "Thank you")

    def wording(self) -> str:
        return f'"{self.visible}" is visible'

    def problem(self, observed: Observed) -> str | None:
        if shows(observed.screen, self.visible):
            return None
        if may_show(observed.screen, self.visible):
            return f'"{self.visible}" is on the screen{_IN_DOUBT}.'
        return f'"{self.visible}" is not on the screen.{closest(self.visible, observed.screen)}'

    def depends_on_the_unread(self, screen: Screen) -> bool:
        return not may_show(screen, self.visible)


class AbsentCondition(ConditionKind):
    may_close_popups = False

    absent: Text = key("This text is not on the screen, nor under a dialog.", "Payment failed")

    def wording(self) -> str:
        return f'"{self.absent}" is absent'

    def problem(self, observed: Observed) -> str | None:
        if not may_show(observed.screen, self.absent):
            return None
        return f'"{self.absent}" is on the screen{"" if shows(observed.screen, self.absent) else _IN_DOUBT}.'

    def depends_on_the_unread(self, screen: Screen) -> bool:
        return not may_show(screen, self.absent)

    def culprits(self, screen: Screen) -> list[Element]:
        return [e for e in screen.elements if shows(screen.model_copy(update={"elements": (e,)}), self.absent)]

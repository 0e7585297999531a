"""Text that is, or is not, on the screen."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, Self

from pydantic import AfterValidator

from anyscreen.agent.flows.checks.matching import closest
from anyscreen.agent.flows.checks.patterns import CheckingPattern, filled_literally, search
from anyscreen.agent.flows.checks.problems import listed
from anyscreen.agent.flows.checks.visibility import in_sight, may_show, said_by, shows
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.keys import Phrase, Text, key
from anyscreen.devices.screen import SELECTED, Element, Screen
from anyscreen.devices.text.phrases import holds
from anyscreen.policy.replay.words import bare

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


class PatternCondition(ConditionKind):
    matches: CheckingPattern = key(
        "This regular expression is found in what a person can read. `^` and `$` hold it to one element's text.",
        r"Order #\d+ placed",
    )

    def filled(self, values: Mapping[str, str]) -> Self:
        return self.model_copy(update={"matches": filled_literally(self.matches, values)})

    def wording(self) -> str:
        return f"/{self.matches}/ is visible"

    def problem(self, observed: Observed) -> str | None:
        texts = [text for text in said_by(in_sight(observed.screen)).split("\n") if text]
        if any(search(self.matches, text) for text in (*texts, " ".join(texts))):
            return None
        words = re.sub(r"\\[a-zA-Z]|[\^$*+?()\[\]{}\\]", "", self.matches)
        return f"Nothing on the screen matches it.{closest(words, observed.screen)}"

    def depends_on_the_unread(self, screen: Screen) -> bool:
        return bool(self.problem(Observed(screen)))


def _several(texts: list[str]) -> list[str]:
    if len(texts) < 2:
        raise ValueError("`in_order` takes two texts at least.")
    return texts


class OrderCondition(ConditionKind):
    in_order: Annotated[list[Phrase], AfterValidator(_several)] = key(
        "These texts can be read in this order, with anything between. For lists and cards; a table has `column`.",
        ["Ada", "Ben", "Cy"],
    )

    def wording(self) -> str:
        return f"{listed(self.in_order, len(self.in_order))} are in this order"

    def problem(self, observed: Observed) -> str | None:
        screen = observed.screen
        texts = [element.text for element in in_sight(screen) if element.native_role != SELECTED]
        places = []
        for wanted in self.in_order:
            whole = [at for at, text in enumerate(texts) if bare(text) == bare(wanted)]
            places.append(whole or [at for at, text in enumerate(texts) if holds(text, wanted, screen.locale)])
            if not places[-1]:
                return f'"{wanted}" is not on the screen.{closest(wanted, screen)}'
        if all(max(earlier) < min(later) for earlier, later in pairwise(places)):
            return None
        found = sorted((at, wanted) for wanted, own in zip(self.in_order, places, strict=True) for at in own)
        return f"The order is {listed((wanted for _, wanted in found), 12)}."

    def depends_on_the_unread(self, screen: Screen) -> bool:
        return True

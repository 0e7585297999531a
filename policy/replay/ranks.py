"""An element that a command chose by its rank, such as the first or the cheapest, has it only while its rivals stay."""

import re
import zlib
from typing import Literal

from anyscreen.devices.screen import Element, Frozen, Role, Screen
from anyscreen.devices.text.values import plain
from anyscreen.policy.replay.words import bare, mentions

Against = Literal["earlier", "later", "all"]

_RANKS: dict[Against, str] = {
    "all": r"cheapest|dearest|newest|oldest|latest|earliest|largest|biggest|smallest|highest|lowest|longest|shortest|"
    r"nearest|closest|fastest|best|worst|most|least",
    "later": r"last|bottom|final",
    "earlier": r"first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\d+(st|nd|rd|th)|top(most)?",
}


class Rank(Frozen):
    against: Against
    """Which of its like had a bearing on the choice."""
    role: Role
    native_role: str = ""
    by_label: bool = False
    """Its like are those with its label, as each row's Delete is. Otherwise they are all of its kind."""
    digest: str = ""
    """A short hash of those rivals' texts."""

    @classmethod
    def of(cls, element: Element, screen: Screen, goal: str) -> "Rank | None":
        against = _ranking(goal, screen)
        if not against or element not in screen.elements or element.role is Role.TEXT_FIELD:
            return None
        has_twins = sum((e.label, e.role) == (element.label, element.role) for e in screen.elements) > 1
        by_label = has_twins or mentions(goal, element.label)
        if by_label and not (has_twins or element.context):
            return None  # the command names it, and it is in no row
        rank = cls(against=against, role=element.role, native_role=element.native_role, by_label=by_label)
        return rank.model_copy(update={"digest": rank._digest(element, screen)})

    def is_held_by(self, element: Element, screen: Screen) -> bool:
        return element in self.rivals(screen, element.label) and self._digest(element, screen) == self.digest

    def rivals(self, screen: Screen, label: str) -> list[Element]:
        kind = [e for e in screen.elements if (e.role, e.native_role) == (self.role, self.native_role)]
        return [e for e in kind if bare(e.label) == bare(label)] if self.by_label else kind

    def _digest(self, element: Element, screen: Screen) -> str:
        rivals = self.rivals(screen, element.label)
        place = rivals.index(element)
        counted = {"earlier": rivals[:place], "later": rivals[place + 1 :], "all": rivals if rivals[1:] else []}
        texts = "\n".join(plain(f"{e.label} {e.context}") for e in counted[self.against])
        return f"{zlib.crc32(texts.encode(errors='replace')):08x}"


def _ranking(goal: str, screen: Screen) -> Against | None:
    """A word that is quoted or belongs to a label, as in `First name` or `Newest first`, ranks nothing."""
    words = plain(re.sub(r'"[^"]*"|“[^”]*”', " ", goal))
    for label in {bare(element.label) for element in screen.elements if element.tappable}:
        if " " in label and label in words:
            words = words.replace(label, " ")
    words = re.sub(r"\b(first|last) name|^first\b|\bat (least|most)\b", " ", words)
    return next((against for against, ranks in _RANKS.items() if re.search(rf"\b({ranks})\b", words)), None)

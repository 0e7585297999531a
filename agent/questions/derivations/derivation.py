"""One way in which a screen might answer a question, and the words of its evidence."""

from dataclasses import dataclass, field

from anyscreen.agent.meaning.words import quoted, stems
from anyscreen.agent.questions.entries import Entry
from anyscreen.agent.questions.facts import SPAN_MARK
from anyscreen.agent.questions.matching import Uses
from anyscreen.agent.questions.senses import sorts_of
from anyscreen.agent.questions.sheets import Sheet
from anyscreen.agent.questions.subsets import Subset
from anyscreen.devices.screen import Element

MOST_LISTED = 8


@dataclass
class Derivation:
    method: str
    entry: Entry
    """The answer. With no text if this is what was asked, but the screen does not settle it."""
    evidence: str = ""
    uses: Uses = field(default_factory=dict)
    """The words that picked its rows and said what to do with them."""
    caption: str = ""
    """What the screen calls the answer."""
    measure: str | None = None
    """The header of the column by which rows were compared."""
    beside: tuple[str, ...] = ()
    """The texts of its row or its sentence."""
    around: tuple[str, ...] = ()
    rest: str = ""
    """The parts of its sentence that speak of other values."""
    sheet: Sheet | None = None
    subset: Subset | None = None
    needs_every_row: bool = False
    traits: dict[str, float] = field(default_factory=dict)

    @property
    def is_of_prose(self) -> bool:
        return self.method in {"span", "sentence"}

    @property
    def is_a_verdict(self) -> bool:
        return self.method in {"comparison", "test", "any", "state"}

    @property
    def is_of_many_rows(self) -> bool:
        return self.method in {"count", "sum", "any", "commonest"}

    @property
    def sorts_by_caption(self) -> set[str]:
        words = stems(self.caption)
        return sorts_of("".join(words[-1:])) or {sort for word in words for sort in sorts_of(word)}

    @property
    def neighbours(self) -> tuple[str, str]:
        """The word before a span, and the word after it."""
        before, _, after = self.caption.partition(SPAN_MARK)
        return "".join(before.split()[-1:]), "".join(after.split()[:1])


def yes_or_no(holds: bool | None, elements: tuple[Element, ...]) -> Entry:
    return Entry() if holds is None else Entry("yes" if holds else "no", elements)


def heading(sheet: Sheet, column: int) -> str:
    return quoted(sheet.headers[column], 40) if sheet.headers[column] else "value"

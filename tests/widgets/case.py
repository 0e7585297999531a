"""What a case of the table is made of."""

from dataclasses import dataclass, field
from typing import Any

from anyscreen.devices import Drag, Select, Tap, Type


@dataclass(frozen=True)
class Step:
    """An action whose elements are named by their labels, to be found on the screen when its turn comes."""

    action: type
    label: str
    near: str = ""
    arguments: dict = field(default_factory=dict)

    def on(self, screen):
        found = {"to": screen.find(self.arguments["to"])} if self.action is Drag else {}
        return self.action(target=screen.find(self.label, near=self.near), **self.arguments | found)


def select(label, *options):
    return [Step(Select, label, arguments={"option": option}) for option in options]


def enter(label, text, near=""):
    return [Step(Type, label, near, {"text": text})]


def tap(label):
    return [Step(Tap, label)]


def drag(label, to):
    return [Step(Drag, label, arguments={"to": to})]


@dataclass(frozen=True)
class WidgetCase:
    library: str
    skill: str
    page: str
    steps: list[Step]
    state: Any
    """What `window.state` must be afterwards."""
    shows: str | None = None
    """The `value` of the last step's target in the next capture: the widget's own text, white space aside."""

    @property
    def is_refusal(self):
        """Whether the last step must raise `ActionError`, and leave the state as it was."""
        return self.skill == "refusal"

    @property
    def name(self):
        last = self.steps[-1]
        words = " ".join(next(iter(last.arguments.values()), last.label).rpartition("/")[2].split())
        return f"{self.library}/{self.skill}/{self.page}/{words[:24]}"

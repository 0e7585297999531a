"""What can be asked of a widget, made up afresh for each command."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from anyscreen.agent.learning.synthetic.scene import Scene
from anyscreen.agent.learning.synthetic.task import SolutionStep
from anyscreen.agent.learning.synthetic.wording import about
from anyscreen.devices import Element
from anyscreen.policy.pointer.dragging import Drop


@dataclass(frozen=True)
class Move:
    """One action. Its step's key is the `ref` of its target, and its text is as the command has it."""

    step: SolutionStep
    shows: Mapping[str, str] = field(default_factory=dict)
    """The values that elements hold afterwards, by `ref`, where that is not the text given."""
    adds: bool = False
    """Its text joins a list."""
    to: str = ""
    drop: Drop = "drop"


@dataclass(frozen=True)
class Request:
    words: str
    moves: Sequence[Move]
    detail: str = ""
    """How a goal mentions it: "for 2 adults". Empty if none can."""
    submits: bool = False
    """Its words imply the page's final button."""
    leaves_page: bool = False
    """What follows its moves is not simulated."""

    def marked(self, words: str) -> str:
        return about(words, *(move.step.number for move in self.moves))


Asker = Callable[[Scene], Request | None]


@dataclass(frozen=True)
class WidgetPage:
    body: str
    askers: Sequence[Asker]
    submit: str = ""
    """The label of its final button, if it has one."""
    goals: Sequence[str] = ()


def move(name: str, target: Element, text: str = "", *, shows: str | None = None, adds: bool = False) -> Move:
    return Move(SolutionStep(name, target.ref, text), {} if shows is None else {target.ref: shows}, adds)


def widget_under(scene: Scene, caption: str) -> Element | None:
    """The widget that a caption names, or that comes next where the capture gives it another name."""
    found, elements = labelled(scene, caption), scene.screen.elements
    if not found or found.tappable:
        return found
    following = [e for e in elements[elements.index(found) + 1 :][:2] if e.tappable]
    return next((e for e in following if e.is_field), None) or next(iter(following), None)


def labelled(scene: Scene, label: str) -> Element | None:
    """The control with this label, give or take a grip, a colon or a star, or else the text."""
    found = [e for e in scene.screen.elements if re.sub(r"^\W+ |[\s:*]+$", "", e.label) == label]
    return min(found, key=lambda element: (not element.is_field, not element.tappable), default=None)

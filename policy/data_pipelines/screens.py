"""A screen on its way from a source to the tasks."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL.Image import Image

from anyscreen.devices.image import to_png
from anyscreen.devices.screen import Element, Platform, Screen
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.questions import Turn


@dataclass(frozen=True)
class Click:
    """A tap that was really made, and the screen that followed it."""

    target: Element
    after: Callable[[], Screen]


@dataclass(frozen=True)
class ListedScreen:
    """A screen that a source has found. It is read only if it is wanted."""

    name: str
    app: str
    platform: Platform
    read: Callable[[], Screen]
    clicks: tuple[Click, ...] = ()
    repeat: bool = False
    """The screen came up before, and only its clicks are new."""


@dataclass(frozen=True)
class CleanScreen:
    """A cleaned screen, and how to ask about it."""

    screen: Screen
    name: str = ""
    app: str = ""
    questions: int = 4
    """The most questions of one task."""
    seed: int = 0

    def dice(self, task: str) -> random.Random:
        """What is drawn for a task depends on no other screen or task, so a teacher's cached replies stay useful."""
        return random.Random(f"{self.seed} {task} {self.screen.fingerprint()}")

    def sample(
        self, task: str, turns: Sequence[Turn], by: str, *, marked: Image | None = None, elements: bool = False
    ) -> Sample:
        """`marked` takes the place of the screenshot. Elements are kept only where a policy may point at them."""
        changes = {"image": to_png(marked)} if marked else {}
        screen = self.screen.model_copy(update=changes | ({} if elements else {"elements": ()}))
        return Sample(screen=screen, episode=self.name, app=self.app, turns=tuple(turns), task=task, labelled_by=by)

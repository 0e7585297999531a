"""What a policy is given, and what it answers."""

from dataclasses import dataclass
from typing import Protocol

from anyscreen.devices.actions import ALL_KINDS, Action, ActionKind, describe
from anyscreen.devices.screen import Frozen, Screen
from anyscreen.episodes.schema import Decision, Effect, Step


class Past(Frozen):
    """An earlier action of the same command, and what came of it."""

    action: Action
    effect: Effect = "changed"
    error: str | None = None

    @classmethod
    def of(cls, step: Step) -> "Past":
        return cls(action=step.action, effect=step.effect, error=step.error)

    def describe(self) -> str:
        notes = {"unchanged": "nothing changed", "failed": f"failed: {self.error}", "unknown": "may not have happened"}
        return describe(self.action) + (f" ({notes[self.effect]})" if self.effect in notes else "")


@dataclass(frozen=True)
class Situation:
    """All that a policy may know. Secrets appear in it only as `{{placeholders}}`."""

    goal: str
    screen: Screen
    history: tuple[Past, ...] = ()
    allowed: frozenset[ActionKind] = ALL_KINDS
    avoid: tuple[Action, ...] = ()
    """Actions that already led nowhere from this very screen."""
    previous: Screen | None = None
    """The screen before the last action, where it is known."""


class Policy(Protocol):
    """Chooses the next action. It keeps no state about a run, so one policy can serve many."""

    @property
    def name(self) -> str: ...

    def decide(self, situation: Situation) -> Decision:
        """Raises `ModelError` if the model cannot be reached."""
        ...

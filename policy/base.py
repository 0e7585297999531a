"""What a policy is given, and what it answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from anyscreen.devices.actions import ALL_KINDS, ENDINGS, Action, ActionKind, describe
from anyscreen.devices.screen import Frozen, Screen
from anyscreen.episodes.schema import Decision, Effect, Step

LOOP = "loop"
"""The `by` of a wait that the loop took, on a busy screen, in place of what the policy chose."""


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


def is_loop_wait(decision: Decision) -> bool:
    return decision.action.kind == "wait" and decision.by == LOOP


def own_steps(steps: Iterable[Step]) -> list[Step]:
    """Leave out the actions that were never sent, and the loop's waits. What came during one is the last action's."""
    own: list[Step] = []
    for step in steps:
        if is_loop_wait(step.decision):
            if own and (own[-1].effect, step.effect) == ("unchanged", "changed"):
                own[-1] = own[-1].model_copy(update={"effect": "changed"})
        elif step.effect != "none" or step.action.kind in ENDINGS:
            own.append(step)
    return own


def history_of(steps: Iterable[Step]) -> tuple[Past, ...]:
    """What a policy is told of a command's steps: in a run, after a resume and in training alike."""
    # A run goes on past an action in doubt only as if it had happened.
    return tuple(Past(action=step.action) if step.effect == "unknown" else Past.of(step) for step in own_steps(steps))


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
    """The screen before the last action of `history`, where it is known."""


class Policy(Protocol):
    """Chooses the next action. It keeps no state about a run, so one policy can serve many."""

    @property
    def name(self) -> str: ...

    def decide(self, situation: Situation) -> Decision:
        """Raises `ModelError` if the model cannot be reached."""
        ...

"""What a policy is given, and what it answers."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any, Protocol

from anyscreen.devices.actions import ALL_KINDS, ENDINGS, Action, ActionKind, describe
from anyscreen.devices.screen import Frozen, Screen
from anyscreen.episodes.schema import Decision, Effect, Step

LOOP = "loop"
"""The `by` of a wait that the loop took, on a busy screen, in place of what the policy chose.
Also of a move that it repeated because the command said to, as in `click Next until you see Ana`."""
SEARCH = "search"
"""The `by` of a move that only brought a row into view. No policy, verifier, replay or sample holds one."""


class Past(Frozen):
    """An earlier action of the same command, and what came of it."""

    action: Action
    effect: Effect = "changed"
    error: str | None = None
    answers: tuple[str, ...] = ()
    """The app's messages after it, and its failed requests."""
    reason: str = ""
    note: str = ""
    led_to: str | None = None
    appeared: tuple[str, ...] = ()
    more: int = 0
    """How many further actions its reply held. If it is the last of a history, they were dropped."""
    guessed: bool = False
    """A small model chose it."""

    @classmethod
    def of(cls, step: Step) -> "Past":
        failures = [reply.describe() for reply in step.replies if reply.failed]
        answers = (*(message.text[:120] for message in step.messages[-2:]), *failures[:1])
        decision = step.decision
        return cls(
            action=step.action,
            effect=step.effect,
            error=step.error,
            answers=answers,
            reason=decision.reason,
            note=decision.note,
            led_to=step.led_to,
            appeared=step.appeared,
            more=len(decision.then),
            guessed=decision.small_model,
        )

    @property
    def refused(self) -> bool:
        return self.effect == "none" and self.error is not None

    def describe(self) -> str:
        notes = {"unchanged": "nothing changed", "failed": f"failed: {self.error}", "unknown": "may not have happened"}
        note = f"refused: {self.error}" if self.refused else notes.get(self.effect, "")
        said = f"the app said {json.dumps(' | '.join(self.answers), ensure_ascii=False)}" if self.answers else ""
        return describe(self.action) + (f" ({'; '.join(filter(None, [note, said]))})" if note or said else "")


def is_loop_wait(decision: Decision) -> bool:
    return decision.action.kind == "wait" and decision.by == LOOP


def own_steps(steps: Iterable[Step]) -> list[Step]:
    """Leave out the actions that were not approved, a search's moves, chores and the loop's waits.

    What came during such a wait is the last action's.
    """
    own: list[Step] = []
    for step in steps:
        if step.decision.by == SEARCH or step.action.kind == "manage":
            continue
        if is_loop_wait(step.decision):
            if own and (own[-1].effect, step.effect) == ("unchanged", "changed"):
                own[-1] = own[-1].model_copy(update={"effect": "changed"})
        elif step.effect != "none" or step.refused or step.action.kind in ENDINGS:
            own.append(step)
    return own


def history_of(steps: Iterable[Step]) -> tuple[Past, ...]:
    """What a policy is told of a command's steps: in a run, after a resume and in training alike."""
    # A run goes on past an action in doubt only as if it had happened.
    settled = (s.model_copy(update={"effect": "changed"}) if s.effect == "unknown" else s for s in own_steps(steps))
    return tuple(map(Past.of, settled))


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
    unmet: str = ""
    """After a refusal: what is left to do, as a short command. The refusal's reason is in `history`."""
    earlier: tuple[Screen, ...] = ()
    """The screens before the last few actions of `history`, oldest first, where they are known."""
    today: date | None = None
    answer_schema: dict[str, Any] | None = None
    """The JSON schema that the answer has to fit, if there is one."""


class Policy(Protocol):
    """Chooses the next action. It keeps no state about a run, so one policy can serve many."""

    @property
    def name(self) -> str:
        """For display only. What loads it again is its spec."""
        ...

    def decide(self, situation: Situation) -> Decision:
        """Raises `ModelError` if the model cannot be reached."""
        ...

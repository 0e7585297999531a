"""What each kind of step has to say."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar

from anyscreen.agent.flows.kinds import KeyGroup, Kinds
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.devices.actions import Action

Written = dict[str, Any]
WriteAim = Callable[..., Written]
"""Given a key, a target and perhaps a `Preference`, returns the key with a selector; with no target, nothing."""


class StepKind(KeyGroup):
    may_hold_a_password: ClassVar[bool] = False
    """Its wording is searched for one before the flow's first step is stored."""

    @abstractmethod
    def run(self, session: FlowSession, context: StepContext) -> None:
        """Carry it out, or raise `StepFailed`. Its texts still have their `{{names}}`: see `filled`."""

    def assigns(self) -> list[str]:
        """The variables that later steps may use."""
        return []

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        """The step to export for an action of an episode, if it is of this kind."""
        return None


STEPS: Kinds[StepKind] = Kinds(StepKind)  # type: ignore[type-abstract]

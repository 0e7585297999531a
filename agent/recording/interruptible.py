"""A policy that gives up as soon as the person takes over."""

from dataclasses import dataclass

from anyscreen.devices import GiveUp
from anyscreen.episodes import Decision
from anyscreen.policy import Policy, Situation

PERSON = "person"


@dataclass
class InterruptiblePolicy:
    policy: Policy
    stopped: bool = False

    @property
    def name(self) -> str:
        return self.policy.name

    def decide(self, situation: Situation) -> Decision:
        decision = None if self.stopped else self.policy.decide(situation)
        return (
            decision if decision and not self.stopped else Decision(action=GiveUp(reason="You took over."), by=PERSON)
        )

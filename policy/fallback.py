"""A cheap policy that hands its doubts to a stronger one."""

from dataclasses import dataclass

from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Policy, Situation
from anyscreen.policy.spec import specs_of

UNSURE_BELOW = 0.7


@dataclass(frozen=True)
class WithFallback:
    first: Policy
    fallback: Policy
    threshold: float = UNSURE_BELOW

    @property
    def name(self) -> str:
        return f"{self.first.name}, then {self.fallback.name}"

    @property
    def loaded_from(self) -> tuple[str, ...]:
        first, second = specs_of(self.first), specs_of(self.fallback)
        return first + second if len(first) == len(second) == 1 else ()

    def decide(self, situation: Situation) -> Decision:
        """Ask the fallback when the first policy is unsure or would give up, and from the first refusal on."""
        if any(past.refused for past in situation.history):
            return self.fallback.decide(situation)
        decision = self.first.decide(situation)
        sure = decision.confidence is None or decision.confidence >= self.threshold
        if sure and decision.action.kind != "give_up":
            return decision
        second = self.fallback.decide(situation)
        return second.model_copy(update={"model_calls": decision.model_calls + second.model_calls})

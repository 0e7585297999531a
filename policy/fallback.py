"""A cheap policy that hands its doubts to a stronger one."""

from dataclasses import dataclass

from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Past, Policy, Situation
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
        """Ask the fallback when the first policy is unsure, would give up or gets nowhere.

        It keeps the command from the first refusal on, and once it has a plan that the other could not read.
        """
        if is_handed_over(situation.history) or _got_nowhere(situation.history):
            return self.fallback.decide(situation)
        decision = self.first.decide(situation)
        action = decision.action
        sure = decision.confidence is None or decision.confidence >= self.threshold
        if sure and not (action.kind == "give_up" or action in situation.avoid or _ends_too_soon(decision, situation)):
            return decision
        second = self.fallback.decide(situation)
        both = {"model_calls": decision.model_calls + second.model_calls, "usage": decision.usage + second.usage}
        return second.model_copy(update=both)


def is_handed_over(history: tuple[Past, ...]) -> bool:
    return any(past.refused or past.note for past in history)


def _ends_too_soon(decision: Decision, situation: Situation) -> bool:
    """It cannot answer by a schema, or it takes for the last a step that it did not know how to choose."""
    follows_another = decision.small_model and any(not past.guessed for past in situation.history[-1:])
    cannot_answer = bool(situation.answer_schema) and not decision.large_model
    return decision.action.kind == "done" and (follows_another or cannot_answer)


def _got_nowhere(history: tuple[Past, ...]) -> bool:
    """The last action failed or changed nothing, or the rest of its reply was dropped."""
    return any(past.effect in {"failed", "unchanged"} or past.more for past in history[-1:])

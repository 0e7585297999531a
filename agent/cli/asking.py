"""In the shell, a policy's doubts go to the person."""

import sys
from dataclasses import dataclass

from anyscreen.agent.cli.output import literal, progress
from anyscreen.devices import Action, Element, GiveUp, Tap
from anyscreen.devices.actions import describe, target_of
from anyscreen.episodes import Decision
from anyscreen.policy import Policy, Situation
from anyscreen.policy.spec import specs_of

ASK_BELOW = 0.5


@dataclass(frozen=True)
class AskWhenUnsure:
    policy: Policy

    @property
    def name(self) -> str:
        return self.policy.name

    @property
    def loaded_from(self) -> tuple[str, ...]:
        return specs_of(self.policy)

    def decide(self, situation: Situation) -> Decision:
        decision = self.policy.decide(situation)
        gave_up = isinstance(decision.action, GiveUp)
        sure = not gave_up and (decision.confidence is None or decision.confidence >= ASK_BELOW)
        if sure or not decision.candidates or situation.screen.busy:
            return decision
        taps = [Tap(target=situation.screen.elements[index]) for index in decision.candidates]
        choices: dict[str, Action] = {
            str(number): action
            for number, action in enumerate(dict.fromkeys([decision.action] * (not gave_up) + taps), 1)
        }
        for number, action in choices.items():
            near = target.context[:60] if isinstance(target := target_of(action), Element) else ""
            progress.print(literal(f"  {number}. {describe(action)}"), literal(near, "dim"))
        progress.print(literal("Not sure. Give a number, or press Enter to stop: ", "bold yellow"), end="")
        stop = decision.action if gave_up else GiveUp(reason="None of the choices was taken.")
        action = choices.get(sys.stdin.readline().strip(), stop)
        return decision.model_copy(update={"action": action, "by": "person", "confidence": None})

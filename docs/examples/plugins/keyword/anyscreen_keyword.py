"""A policy for `-p keyword`: tap each control whose label the command holds. `?skip=LABEL` leaves one alone."""

from anyscreen.devices import Done, GiveUp, Tap
from anyscreen.policy import Decision, PolicySpec, Situation


class KeywordPolicy:
    def __init__(self, spec: PolicySpec) -> None:
        self.name = "Keyword matcher"
        self._skip = spec.options({"skip"}).get("skip")

    def decide(self, situation: Situation) -> Decision:
        command = situation.goal.casefold()
        controls = [e for e in situation.screen.elements if e.tappable and e.label and e.label != self._skip]
        named = [control for control in controls if control.label.casefold() in command]
        if not named:
            return Decision(action=GiveUp(reason="The command names no control that I may tap."), by=self.name)
        named.sort(key=lambda control: command.index(control.label.casefold()))
        left = named[sum(isinstance(past.action, Tap) for past in situation.history) :]
        return Decision(action=Tap(target=left[0]) if left else Done(), by=self.name)

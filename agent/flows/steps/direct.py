"""Steps that send one action as it is written. They have no replay, and no policy repairs them."""

from abc import abstractmethod

from anyscreen.agent.flows.running.finder import ElementFinder, StepFailed
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.steps.base import StepKind
from anyscreen.devices.actions import Action


class DirectStep(StepKind):
    @abstractmethod
    def action(self, finder: ElementFinder) -> Action: ...

    def run(self, session: FlowSession, context: StepContext) -> None:
        filled = session.secrets.hide(self.filled(context.values))
        finder = session.begin(filled.wording(), context, "script", aims=filled)
        sent = finder.send(filled.action(finder))
        if not sent or sent.effect == "failed":
            raise StepFailed((sent and sent.error) or "The screen changed during the approval.")
        session.keep_screen()

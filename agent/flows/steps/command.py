"""The step that a policy carries out."""

from anyscreen.agent.flows.keys import Text, key
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.steps.base import StepKind


class DoStep(StepKind):
    may_hold_a_password = True

    do: Text = key(
        "A command in plain language. The only step that needs a model, and only the first time. "
        "If it ends `unconfirmed`, so does the flow, unless a later `expect` passes.",
        "add the floor lamp to the basket",
    )

    def wording(self) -> str:
        return self.do.strip()

    def run(self, session: FlowSession, context: StepContext) -> None:
        session.answer = session.do(self.do.strip(), context) or session.answer

"""A step that is still to be written."""

from anyscreen.agent.flows.keys import Text, key
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.steps.base import StepKind


class TodoStep(StepKind):
    todo: Text = key(
        "Fail here, since a step is still to be written. It stands for a Maestro command that has no equivalent.",
        "seed the basket",
    )

    def wording(self) -> str:
        return "todo"

    def run(self, session: FlowSession, context: StepContext) -> None:
        raise StepFailed(f"This step is still to be written: {self.todo}")

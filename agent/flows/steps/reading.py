"""Steps that only look at the screen."""

from functools import partial
from typing import Annotated

from anyscreen.agent.flows.checks.picture_names import PictureName, checked_picture_name
from anyscreen.agent.flows.checks.reading import Source, read_value
from anyscreen.agent.flows.conditions.base import Test
from anyscreen.agent.flows.keys import Name, key, or_text
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.steps.base import StepKind


class ExpectStep(StepKind):
    expect: Test = key(
        "Wait until a condition holds, or fail.", "Order placed", {"element": "Dark mode", "state": "checked"}
    )

    def wording(self) -> str:
        return f"expect {self.expect.wording()}"

    def run(self, session: FlowSession, context: StepContext) -> None:
        session.expect(self.expect, context)


class ExtractStep(StepKind):
    extract: dict[Name, Annotated[Source, or_text(Source, "label")]] = key(
        "Read values off the screen into variables.", {"total": "Total"}, {"price": {"label": "Price", "near": "Lamp"}}
    )

    def wording(self) -> str:
        return f"extract {', '.join(self.extract)}"

    def assigns(self) -> list[str]:
        return list(self.extract)

    def run(self, session: FlowSession, context: StepContext) -> None:
        for name, source in self.extract.items():
            filled = source.filled(context.values)
            session.assign(name, session.read(partial(read_value, filled), context, aims=filled), context)


class ScreenshotStep(StepKind):
    screenshot: PictureName = key(
        "Keep a screenshot, secrets blacked out, in the report and as `screenshots/NAME.png` in the episode.",
        "basket",
    )

    def wording(self) -> str:
        return f"screenshot {self.screenshot}"

    def run(self, session: FlowSession, context: StepContext) -> None:
        name = checked_picture_name(session.secrets.hide(self.filled(context.values).screenshot))
        if not (screen := session.begin(self.wording(), context, "script").screen).image:
            raise StepFailed("This device gives no screenshot.")
        session.writer.add_screenshot(name, screen)
        session.keep_screen()

"""Steps that act on the device, and on no element."""

import time
from typing import Annotated, Literal

from anyscreen.agent.flows.keys import AnyCase, AnyText, Bare, Seconds, Text, key
from anyscreen.agent.flows.running.finder import ElementFinder, StepFailed
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.steps.base import StepKind, WriteAim, Written
from anyscreen.agent.flows.steps.direct import DirectStep
from anyscreen.agent.flows.steps.exact import ExactStep, Resolve
from anyscreen.devices.actions import Action, AnswerDialog, Back, Home, Key, Open
from anyscreen.devices.keys import RELOAD


class KeyStep(ExactStep):
    chord: Text = key("Press a key or a chord.", "Enter", "Control+A", alias="key")

    def wording(self) -> str:
        return f"press {self.chord}"

    def action(self, resolve: Resolve) -> Action:
        return Key(key=self.chord)

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        return {"key": action.key} if isinstance(action, Key) and action.key != RELOAD else None


class OpenStep(ExactStep):
    open: Text = key("Open a URL or an app.", "https://shop.example/basket", "Settings")

    def wording(self) -> str:
        return f"open {self.open}"

    def action(self, resolve: Resolve) -> Action:
        return Open(name=self.open)

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        return {"open": action.name} if isinstance(action, Open) else None


class DialogStep(ExactStep):
    dialog: Annotated[Literal["accept", "dismiss"], AnyCase] = key("`accept` or `dismiss` a system dialog.", "accept")
    text: AnyText | None = key("The answer to a dialog that asks for text.", "Holiday plans", default=None)

    def wording(self) -> str:
        return f"{self.dialog} the dialog"

    def action(self, resolve: Resolve) -> Action:
        return AnswerDialog(accept=self.dialog == "accept", text=self.text)

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        if not isinstance(action, AnswerDialog):
            return None
        return {"dialog": "accept" if action.accept else "dismiss"} | ({"text": action.text} if action.text else {})


class BackStep(ExactStep):
    back: Bare = key("Go back. Write it as `- back`.", True)

    def wording(self) -> str:
        return "go back"

    def action(self, resolve: Resolve) -> Action:
        return Back()


class HomeStep(ExactStep):
    home: Bare = key("Go to the home screen. Write it as `- home`.", True)

    def wording(self) -> str:
        return "go home"

    def action(self, resolve: Resolve) -> Action:
        return Home()


class ReloadStep(DirectStep):
    reload: Bare = key("Load the page again, unless that would send a form again. Write it as `- reload`.", True)

    def wording(self) -> str:
        return "reload"

    def action(self, finder: ElementFinder) -> Action:
        if finder.screen.platform != "web":
            raise StepFailed("Only a page can be reloaded. Put the step under `web:`.")
        return Key(key=RELOAD)

    @classmethod
    def from_action(cls, action: Action, aim: WriteAim) -> Written | None:
        return {"reload": True} if action == Key(key=RELOAD) else None


class WaitStep(StepKind):
    wait: Seconds = key("Wait this many seconds. Other steps wait for their elements and checks without it.", 2)

    def wording(self) -> str:
        return f"wait {self.wait:g} s"

    def run(self, session: FlowSession, context: StepContext) -> None:
        finder = session.begin(self.wording(), context, "script")
        time.sleep(self.wait)
        finder.executor.observe()
        session.keep_screen()

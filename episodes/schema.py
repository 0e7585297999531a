"""The stored shape of an episode. docs/reference/formats.md describes the folder."""

from datetime import datetime
from typing import Any, Literal

from anyscreen.devices.actions import Action
from anyscreen.devices.reaction import Fault, Message, Reply
from anyscreen.devices.screen import Element, Frozen, Platform

FORMAT = 2

Status = Literal["done", "failed", "unconfirmed", "needs_approval", "error"]
Effect = Literal[
    "unknown",  # the intent was written, and the run stopped before the device answered
    "sent",  # performed; the screen after it was not seen
    "changed",
    "unchanged",
    "failed",  # the device could not perform it
    "none",  # never sent: an ending, or an action that was refused or not approved
]


class Usage(Frozen):
    """What calls to large models cost. `pointer` costs none of it."""

    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    """Those of the input that the server had cached."""
    output_tokens: int = 0
    seconds: float = 0
    estimated: bool = False
    """A server did not count its tokens, so they were worked out from the lengths of the texts and pictures."""

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Usage") -> "Usage":
        sums = {name: round(count + getattr(other, name), 3) for name, count in self}
        return Usage.model_validate(sums | {"estimated": self.estimated or other.estimated})

    def describe(self) -> str:
        calls = f"{self.calls} call{'s' * (self.calls != 1)}"
        sent = f"{'about ' * self.estimated}{self.input_tokens:,} tokens in"
        cached = f" ({self.cached_tokens:,} cached)" * bool(self.cached_tokens)
        return f"{calls}, {sent}{cached}, {self.output_tokens:,} out, {self.seconds:.1f} s"


class Decision(Frozen):
    """An action, and who chose it and why."""

    action: Action
    by: str
    """The policy's name, `replay`, `script` or `person`."""
    reason: str = ""
    confidence: float | None = None
    candidates: tuple[int, ...] = ()
    """The likeliest elements, best first, as indexes into the screen's elements."""
    model_calls: int = 0
    small_model: bool = False
    """Chosen by a model that knows little of the world, such as `pointer`. Its repairs meet stricter rules."""
    correction: bool = False
    """A person took over here because the policy erred."""
    large_model: bool = False
    """Chosen by a model that reads the screen and its history for itself. If it gives up, that stands."""
    note: str = ""
    """What the policy wants to be told at each later step, such as its plan."""
    then: tuple[Action, ...] = ()
    """Further actions, aimed at this screen. The loop takes them in turn for as long as the screen stays as it was."""
    planned: bool = False
    """It is one of an earlier decision's `then`, and the policy was not asked."""
    usage: Usage = Usage()
    """In an episode: all that was spent since the step before, also on the verifier's judge."""


class Timings(Frozen):
    """Seconds spent on each part of a step. Acting includes the wait for the screen to settle."""

    observe: float = 0
    decide: float = 0
    act: float = 0


class Step(Frozen):
    index: int
    goal: str
    """The command being carried out. An episode of a flow holds several."""
    screen: str
    """The name of the screen from before the action, under `screens/`."""
    decision: Decision
    effect: Effect = "unknown"
    error: str | None = None
    led_to: str | None = None
    """The page or app after the action, if it is another."""
    appeared: tuple[str, ...] = ()
    """The first few texts that were new after it, on the same page."""
    messages: tuple[Message, ...] = ()
    """What the app said after it, also if that has faded since."""
    replies: tuple[Reply, ...] = ()
    secret: bool = False
    """The action typed a secret, of which only the placeholder is stored."""
    timings: Timings = Timings()

    @property
    def action(self) -> Action:
        return self.decision.action

    @property
    def refused(self) -> bool:
        """The guard kept it back, or the verifier did not take its word that the command is done."""
        return self.effect == "none" and self.error is not None


class NotedFault(Fault):
    after_steps: int = 0


class CaptionedScreen(Frozen):
    caption: str
    screen: str
    after_steps: int = 0
    after_checks: int = 0


class Check(Frozen):
    """A test of the app's state, kept apart from the policy's own word that it is done."""

    description: str
    passed: bool
    detail: str = ""
    after_steps: int = 0
    """How many steps had been taken when it was made."""
    screen: str | None = None
    condition: dict[str, Any] | None = None
    """The check as a flow's `expect` would hold it, where it can."""
    elements: tuple[Element, ...] = ()
    """What it failed on."""
    pictures: tuple[CaptionedScreen, ...] = ()
    """Those that explain a failure, such as a baseline and its difference."""


class Repair(Frozen):
    """A replay that no longer fitted the app, and what was done instead."""

    goal: str
    detail: str
    after_steps: int = 0


class Requirement(Frozen):
    """One clause of a command, and what the app showed of it."""

    text: str
    met: bool | None
    """None if nothing shows either way."""
    evidence: str

    @property
    def verdict(self) -> str:
        return {True: "met", False: "not met", None: "unconfirmed"}[self.met]

    def describe(self) -> str:
        return f"{self.verdict}: {self.text}: {self.evidence}"


class Outcome(Frozen):
    status: Status
    reason: str = ""
    answer: str | None = None
    requirements: tuple[Requirement, ...] = ()
    policy_said_done: bool = False
    screen: str | None = None
    """The last screen seen."""
    seconds: float = 0
    unbooked: Usage = Usage()
    """What was spent after the last step, as on a reply that ended in an error."""
    device_log: tuple[str, ...] = ()
    """After a failure on a phone: the last lines that its system logged for the run's apps."""


class Settings(Frozen):
    """The terms that a single command ran under, which hold again when it is resumed."""

    max_steps: int
    allow: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    """Names only."""
    policies: tuple[str, ...] | None = None
    """The specs of the policy and of its fallback. Empty for an object of the user's own; None in older episodes."""


class Pause(Frozen):
    """A place where the run stopped, and from which it was resumed."""

    reason: str
    after_steps: int


class Header(Frozen):
    """The content of `episode.json`."""

    format: int = FORMAT
    goal: str
    device: str
    platform: Platform
    policy: str
    """Its name, for display."""
    started: datetime
    app: str = ""
    """The site or app, by which episodes are split for validation."""
    labels: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()
    repairs: tuple[Repair, ...] = ()
    faults: tuple[NotedFault, ...] = ()
    """Console errors, exceptions and failed requests."""
    screenshots: tuple[CaptionedScreen, ...] = ()
    """Those that `screenshot` steps took."""
    recordings: tuple[str, ...] = ()
    """The paths of the device's video and trace, which lie outside the episode."""
    settings: Settings | None = None
    """Absent from flows and demonstrations, which cannot be resumed."""
    pauses: tuple[Pause, ...] = ()
    outcome: Outcome | None = None
    """Absent while the run is under way, and after a kill."""

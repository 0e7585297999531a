"""One command being carried out.

`observe`, `decide`, `approve` and `act` are the nodes of the graph, and each returns the next one's name.
Decisions that no policy made (a replay's, a script's, a person's) take the same path through `perform`.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from anyscreen.agent.approval import Approver, risk_of
from anyscreen.agent.progress import Trail, changed
from anyscreen.agent.secrets import Secrets
from anyscreen.devices.actions import ENDINGS, Action, Done, GiveUp, Wait, describe
from anyscreen.devices.base import Device
from anyscreen.devices.errors import ActionError, AnyscreenError
from anyscreen.devices.screen import Screen
from anyscreen.episodes.schema import Decision, Effect, Outcome, Status, Step, Timings
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy.base import LOOP, Past, Policy, Situation, history_of, is_loop_wait, own_steps

MAX_REPEATS = 2  # of one action from one screen
MAX_FRUITLESS = 5  # actions in a row that fail or change nothing
MAX_PATIENCE = 2  # waits for a busy screen before a policy may give up or guess
SURE_WHILE_LOADING = 0.9  # with less confidence than this, what is still to come may be the better target
SURE_IF_RISKY = 0.5  # with less, a risky action is not taken even if all are approved
_LONG_PAUSE_SECONDS = 0.2  # an approval slower than this came from a person, and the screen may have moved on


def status_of(error: AnyscreenError) -> Status:
    """How a run ends that this error stopped."""
    return getattr(error, "status", "failed") if error.exit_code == 1 else "error"


def _below(decision: Decision, confidence: float) -> bool:
    return decision.confidence is not None and decision.confidence < confidence


@dataclass
class Run:
    goal: str
    device: Device
    policy: Policy
    writer: EpisodeWriter
    secrets: Secrets
    approver: Approver | None
    max_steps: int
    on_step: Callable[[Step], None] | None = None
    outcome: Outcome | None = None
    screen: Screen | None = None
    _previous: Screen | None = None  # the capture before `screen`
    _acted_on: Screen | None = None  # the screen before the last action of the history
    _decision: Decision | None = None
    _timings: Timings = field(default_factory=Timings)
    _trail: Trail = field(default_factory=Trail)
    _patience: int = MAX_PATIENCE
    _earlier: tuple[Step, ...] = ()
    _objection: Callable[[Action, Screen], str | None] | None = None

    def __post_init__(self) -> None:
        self._first_step = len(self.writer.steps)

    @property
    def steps(self) -> list[Step]:
        """This command's steps. The episode may hold earlier ones."""
        return self.writer.steps[self._first_step :]

    @property
    def history(self) -> tuple[Past, ...]:
        return history_of((*self._earlier, *self.steps))

    def continue_from(self, steps: Sequence[Step], objection: Callable[[Action, Screen], str | None]) -> None:
        """Take up a command that had begun with these steps. `objection` says why an action must not be sent now."""
        self._earlier, self._objection = tuple(steps), objection
        if own := own_steps(steps):
            self._acted_on = self.writer.so_far().screen(own[-1].screen)

    def observe(self) -> str:
        began = time.perf_counter()
        self._previous = self.screen
        self.screen = self.secrets.hide(self.device.capture())
        if self._previous and self.steps and (last := self.steps[-1]).effect == "sent":
            effect: Effect = "changed" if changed(self._previous, self.screen) else "unchanged"
            led_to = self.screen.location if self.screen.location != self._previous.location else None
            self._report(self.writer.end_step(last.index, effect, led_to=led_to))
        self._timings = Timings(observe=round(time.perf_counter() - began, 4))
        return "decide"

    def decide(self) -> str | None:
        decision = self._adopt(self.consult())
        if not self.outcome and (trouble := self._reason_to_stop(decision)):
            self._end("failed", trouble)
        return None if self.outcome else "approve"

    def approve(self) -> str | None:
        assert self.screen
        assert self._decision
        if not (risk := risk_of(self._decision.action, self.screen, self.goal)):
            return "act"
        asked = time.monotonic()
        if _below(self._decision, SURE_IF_RISKY):
            self._end("failed", f"{risk}, and the policy is not sure that it is meant. Name the element more exactly.")
        elif not self.approver:
            self._end("needs_approval", f"{risk}. Run it in a terminal to be asked, or approve with --yes.")
        elif not self.approver(risk):
            self._end("needs_approval", f"{risk}, and was not approved.")
        elif time.monotonic() - asked > _LONG_PAUSE_SECONDS and not self._still_applies(self._decision):
            return "observe"
        return None if self.outcome else "act"

    def act(self) -> str:
        assert self.screen
        step = self._begin_step()
        self._trail.add(self.screen, step.action)
        if not is_loop_wait(step.decision):
            self._acted_on = self.screen
        began = time.perf_counter()
        try:
            if step.action.kind not in self.device.supports:
                raise ActionError(f"This device cannot {step.action.kind.replace('_', ' ')}.")
            self.device.execute(self.secrets.fill(step.action))
        except ActionError as error:
            problem = self.secrets.hide(str(error))
            self._report(self.writer.end_step(step.index, "failed", error=problem, seconds=time.perf_counter() - began))
        else:
            self.writer.end_step(step.index, "sent", seconds=time.perf_counter() - began)
        return "observe"

    def consult(self) -> Decision:
        """Ask the policy what to do on the present screen."""
        assert self.screen
        began = time.perf_counter()
        allowed = self.device.supports | ENDINGS
        avoid = self._trail.dead_ends(self.screen)
        decision = self.policy.decide(Situation(self.goal, self.screen, self.history, allowed, avoid, self._acted_on))
        self._timings = self._timings.model_copy(update={"decide": round(time.perf_counter() - began, 4)})
        doubtful = decision.action.kind != "done" and _below(decision, SURE_WHILE_LOADING)
        if (doubtful or decision.action.kind == "give_up") and self.screen.busy and self._patience:
            self._patience -= 1
            reason = "The screen is still loading."
            return Decision(action=Wait(), by=LOOP, reason=reason, model_calls=decision.model_calls)
        return decision

    def perform(self, decision: Decision) -> Step | None:
        """Approve and send one decision, then look again. Return its step, or None if nothing was sent."""
        self._adopt(decision)
        following = None if self.outcome else self.approve()
        if following == "act":
            self.act()
        if following:
            self.observe()
        return self.steps[-1] if following == "act" else None

    def refuse(self, decision: Decision, reason: str) -> None:
        """Log a decision that will not be sent."""
        self._decision = self.secrets.hide(decision)
        self._report(self.writer.end_step(self._begin_step().index, "none", error=self.secrets.hide(reason)))

    def look_again(self) -> Screen:
        """Capture while waiting. What the last action does late still counts as its effect."""
        self.screen = self.secrets.hide(self.device.capture())
        last = self.steps[-1] if self.steps else None
        if last and last.effect == "unchanged" and self._previous and changed(self._previous, self.screen):
            self.writer.end_step(last.index, "changed")
        return self.screen

    def _adopt(self, decision: Decision) -> Decision:
        """Make a decision the next one to carry out, with any password in it now a secret."""
        if self.secrets.learn(decision.action):
            self.goal, self.screen = self.secrets.hide(self.goal), self.secrets.hide(self.screen)
            self.writer.rewrite(self.secrets.hide)
        self._decision = decision = self.secrets.hide(decision)
        match decision.action:
            case Done(answer=answer):
                self._end("done", decision.reason or "The policy says that the command is carried out.", answer)
            case GiveUp(reason=reason):
                self._end("failed", reason)
        return decision

    def _reason_to_stop(self, decision: Decision) -> str | None:
        assert self.screen
        steps = self.steps
        last_error = f" The last error: {steps[-1].error}" if steps and steps[-1].error else ""
        if self._objection and (objection := self._objection(decision.action, self.screen)):
            return objection
        if len(steps) >= self.max_steps:
            return f"Out of steps after {self.max_steps}. Raise --max-steps, or split the command."
        patience = MAX_FRUITLESS if decision.action.kind == "wait" else MAX_REPEATS
        if self._trail.times_tried(self.screen, decision.action) >= patience:
            return f"Stuck: {describe(decision.action)} keeps leading back to the same screen.{last_error}"
        if sum(step.effect in {"failed", "unchanged"} for step in steps[-MAX_FRUITLESS:]) == MAX_FRUITLESS:
            return f"Stuck: the last {MAX_FRUITLESS} actions changed nothing.{last_error}"
        return None

    def _still_applies(self, decision: Decision) -> bool:
        """Whether what was approved is still on the screen, in the same surroundings."""
        assert self.screen
        now, target = self.secrets.hide(self.device.capture()), getattr(decision.action, "target", None)
        return target in now.elements or now.fingerprint() == self.screen.fingerprint()

    def _begin_step(self) -> Step:
        assert self.screen
        assert self._decision
        secret = self.secrets.used_by(self._decision.action)
        return self.writer.begin_step(self.goal, self.screen, self._decision, secret=secret, timings=self._timings)

    def _end(self, status: Status, reason: str, answer: str | None = None) -> None:
        """Log the last decision, which is never sent, and settle the outcome."""
        self._report(self.writer.end_step(self._begin_step().index, "none"))
        self.outcome = Outcome(status=status, reason=reason, answer=answer, policy_said_done=status == "done")

    def _report(self, step: Step) -> None:
        if self.on_step:
            self.on_step(step)

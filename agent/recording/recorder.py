"""A demonstration under way. The person, the agent and the watched browser take turns with one device."""

import contextlib
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING

from anyscreen.agent.flows.conditions.base import Condition, Observed
from anyscreen.agent.loop.command import DEFAULT_MAX_STEPS, checked_command
from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.loop.graph import GraphThread
from anyscreen.agent.loop.progress import changed
from anyscreen.agent.loop.state import Job
from anyscreen.agent.recording.folding import StepFolder
from anyscreen.agent.recording.interruptible import PERSON, InterruptiblePolicy
from anyscreen.agent.recording.passwords import PasswordFields, renumber
from anyscreen.agent.recording.touches import Touch
from anyscreen.agent.recording.undo import EFFECT_STAYS, reverse, verdict
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.devices import Action, ActionError, AnyscreenError, Device, DeviceError, Done, InputError, Screen
from anyscreen.devices.actions import ENDINGS, Type, target_of
from anyscreen.devices.screen import Element
from anyscreen.episodes import Decision, Episode, Outcome
from anyscreen.episodes.schema import Status
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy import Policy

if TYPE_CHECKING:
    from anyscreen.devices.web.events import Seen
    from anyscreen.devices.web.watcher import Watcher

_REFUSED = "The step was not sent. To show what the agent should have done, take over."


class Recorder:
    def __init__(
        self, goal: str, device: Device, policy: Policy, secrets: Secrets, *, watcher: "Watcher | None", yes: bool
    ) -> None:
        self.device, self.secrets = device, secrets
        self.screen = secrets.hide(device.capture())
        self.notice = ""
        self.correcting = False
        self.paused = False
        self.working = False
        """The agent has a command, and is carrying it out or waiting for an answer."""
        self.question: str | None = None
        self.episode: Episode | None = None
        """Set once the demonstration is over."""
        self.writer = EpisodeWriter(goal, device=secrets.hide(device.address), platform=device.platform, policy=PERSON)
        self._policy, self._watcher, self._yes = InterruptiblePolicy(policy), watcher, yes
        self._unsettled: Screen | None = None  # from before the last watched step, whose effect is not yet known
        self._folder = StepFolder(self.writer, secrets)
        self._thread: GraphThread | None = None
        self._first_of_agent = 0
        self._password_fields = PasswordFields()
        self._password_fields.note(self.screen)
        self._lock = threading.RLock()

    def refresh(self) -> None:
        """Take in what the person did in the browser, and capture. Call this often."""
        if self._lock.acquire(blocking=False):
            try:
                if not (self.episode or self.working):
                    self._absorb(flush=False)
                    self._capture()
                    if not (self._watcher and self._watcher.holds_typing):
                        self._folder.settle(self.screen)
            except DeviceError as error:
                self.finish("done" if self._watcher and self._watcher.browser_closed else "error", str(error))
            finally:
                self._lock.release()

    def act(self, action: Action, shown: Screen) -> None:
        """Do what the person asked for while looking at `shown`. They need no approval from themselves."""
        self.secrets.require(getattr(action, "text", None) or "")
        with self._turn():
            if self.secrets.adopt(self._password_fields.typed_by(action, shown)):
                self.writer.rewrite(self.secrets.hide)
            self._send(action, shown, kept=not self.paused)
            if not self.paused:
                self._folder.add(Touch(self.writer.steps[-1].action, self.secrets.hide(shown)), is_watched=False)
        with self._lock:
            self._folder.settle(self.screen)

    def undo(self) -> None:
        """Take the last check or step out of the episode, and put the app back if that can be done."""
        with self._turn():
            self._folder.close()
            writer = self.writer
            checks = writer.header.checks
            if checks and checks[-1].after_steps == len(writer.steps):
                writer.revise(writer.steps, checks[:-1])
                return
            if not writer.steps:
                raise InputError("There is nothing to undo.")
            step = writer.steps[-1]
            transition = Transition(step, writer.so_far().screen(step.screen, image=False), self.screen)
            self._drop_last()
            if step.effect in {"none", "failed"}:
                self.notice = "The step is out of the recording. It was never carried out."
                return
            self.notice = EFFECT_STAYS
            if action := reverse(step.action, transition.before, transition.after):
                with contextlib.suppress(ActionError):
                    self._send(action, self.screen, kept=False)
                    self._capture()
                    self.notice = verdict(transition, self.screen)

    def check(self, condition: Condition) -> None:
        """Add a check. One that does not hold now is refused, since it would fail every replay."""
        with self._turn():
            self._refuse_if_paused("a check would be kept without the steps that lead to it")
            condition = self.secrets.hide(condition)
            if trouble := condition.problem(Observed(self.screen, steps=self.writer.steps)):
                raise InputError(f"That check does not hold. {trouble}")
            self._folder.interrupt(self.screen)
            self.writer.add_check(
                f"expect {condition.wording()}", True, screen=self.screen, condition=condition.written()
            )

    def command(self, text: str) -> None:
        """Give the agent a part of the goal or, with no text, the rest of it. `advance` sets it to work."""
        goal = checked_command(text.strip() or self.writer.header.goal, self.secrets)
        with self._turn():
            self._refuse_if_paused("the agent's steps would be kept without yours before them")
            self._folder.interrupt(self.screen)
            self.correcting = self._policy.stopped = False
            executor = Executor(goal, self.device, self.writer, self.secrets)
            executor.on_step = lambda _: setattr(self, "screen", executor.screen)
            self._thread = GraphThread(Job(executor, self._policy, DEFAULT_MAX_STEPS, stepwise=True))
            self._first_of_agent, self.working = len(self.writer.steps), True

    def advance(self, approved: bool | None = None) -> None:
        """Let the agent work until it ends or has a question. `approved` answers the one that it has."""
        with self._lock:
            if not (thread := self._thread) or (approved is None) != (self.question is None):
                return
            self.question = None
            try:
                with self._watcher.deaf() if self._watcher else contextlib.nullcontext():
                    thread.advance(approved)
                    while thread.question and (self._yes or self._policy.stopped):
                        thread.advance(not self._policy.stopped)
                    self._capture()
                if outcome := thread.outcome:
                    ended = f"The agent ended {outcome.status}: {outcome.reason}"
                    self.notice = _REFUSED if outcome.status == "needs_approval" else ended
                self.question = thread.question
            except AnyscreenError as error:
                self.notice = self.secrets.hide(str(error))
            finally:
                if not self.question:
                    self._fold_in(self._first_of_agent)
                    self._thread, self.working = None, False

    def take_over(self) -> None:
        """Stop the agent. Its last step, sent or refused, is the error, which the person's next steps correct."""
        self._stop_agent()
        self.correcting = bool(self.writer.steps) and self.writer.steps[-1].decision.by != PERSON
        marked = "Your next steps are marked as corrections of the agent's last one, which training will skip."
        self.notice = marked if self.correcting else "The agent has stopped."

    def switch(self, *, paused: bool, correcting: bool) -> None:
        """While paused, the person's actions are carried out and not recorded."""
        with self._turn():
            self._folder.interrupt(self.screen)
            self.paused, self.correcting = paused, correcting

    def finish(self, status: Status = "done", reason: str = "") -> Episode:
        self._stop_agent()
        with self._lock:
            if self.episode:
                return self.episode
            with contextlib.suppress(DeviceError):
                self._absorb(flush=True)
                self._capture()
            self.screen = self.secrets.hide(self.screen)  # a closed browser gives no capture after its last password
            self._settle(self.screen)
            if status == "done" and any(step.effect != "none" for step in self.writer.steps):
                self._executor(self.screen).withhold(Decision(action=Done(), by=PERSON))
                outcome = Outcome(status="done", reason="A person demonstrated it.")
            elif status == "done":
                outcome = Outcome(status="failed", reason="Nothing was recorded.")
            else:
                outcome = Outcome(status=status, reason=self.secrets.hide(reason))
            self._folder.close()
            self.writer.finish(outcome, self.screen)
            renumber(self.writer, self.secrets.declared)
            self.episode = self.writer.so_far()
            return self.episode

    @contextlib.contextmanager
    def _turn(self) -> Iterator[None]:
        if self.working:
            raise InputError("The agent is at work. Wait for it, or take over.")
        with self._lock:
            if self.episode:
                raise InputError("The recording is over. Run `anyscreen record` again.")
            self.notice = ""
            self._absorb(flush=True)
            self._capture()
            self._settle(self.screen)
            with self._watcher.deaf() if self._watcher else contextlib.nullcontext():
                try:
                    yield
                finally:
                    self._capture()

    def _refuse_if_paused(self, consequence: str) -> None:
        if self.paused:
            raise InputError(f"The recording is paused, so {consequence}. Press Resume first.")

    def _stop_agent(self) -> None:
        self._policy.stopped = True
        with self._lock:
            self.advance(False if self.question else None)

    def _fold_in(self, first: int) -> None:
        """Make the agent's steps part of the one demonstration: its goal, and no ending in the middle."""
        steps, goal = self.writer.steps, self.writer.header.goal
        own = [step.model_copy(update={"goal": goal}) for step in steps[first:] if step.action.kind not in ENDINGS]
        self.writer.revise([*steps[:first], *own], self.writer.header.checks)

    def _executor(self, shown: Screen) -> Executor:
        executor = Executor(self.writer.header.goal, self.device, self.writer, self.secrets)
        executor.seen = self.secrets.hide(shown)
        return executor

    def _send(self, action: Action, shown: Screen, *, kept: bool) -> None:
        """An action that is not `kept`, or that fails, is taken out of the episode again."""
        executor = self._executor(shown)
        step = executor.perform(executor.adopt(Decision(action=action, by=PERSON, correction=self.correcting)))
        if step.error or not kept:
            self._drop_last()
        if step.error:
            raise ActionError(step.error)

    def _capture(self) -> None:
        self.screen = self.secrets.hide(self._watcher.capture() if self._watcher else self.device.capture())
        self._password_fields.note(self.screen)

    def _absorb(self, *, flush: bool) -> None:
        for seen in self._watcher.seen(flush=flush) if self._watcher else ():
            if not self.paused:
                self._note(seen)
            elif self.secrets.learn(seen.action):
                self.writer.rewrite(self.secrets.hide)

    def _note(self, seen: "Seen") -> None:
        """Log an action that the person has already taken."""
        hide, writer = self.secrets.hide, self.writer
        if self.secrets.learn(seen.action):
            writer.rewrite(hide)
        screen = hide(seen.screen.model_copy(update={"image": hide(seen.pictured).image}))
        action = hide(_aimed_as_shown(seen.action, seen.screen))
        if seen.again and self._folder.counts_each_tap:
            return
        if seen.again and [step.action.kind for step in writer.steps[-2:]] == ["tap", "tap"]:
            self._folder.close()
            first = writer.steps[-2]
            screen = writer.so_far().screen(first.screen)
            action = action.model_copy(update={"target": target_of(first.action)})
            self._drop_last()
            self._drop_last()
        self._settle(screen)
        decision = Decision(action=action, by=PERSON, correction=self.correcting)
        step = writer.begin_step(writer.header.goal, screen, decision, secret=self.secrets.used_by(action))
        writer.end_step(step.index, "sent")
        self._unsettled = screen
        self._folder.add(Touch(action, screen), is_watched=True)

    def _settle(self, after: Screen) -> None:
        if self._unsettled and not self._folder.is_folded:
            self.writer.end_step(
                len(self.writer.steps) - 1, "changed" if changed(self._unsettled, after) else "unchanged"
            )
        self._unsettled = None
        self._folder.settle(after)

    def _drop_last(self) -> None:
        self._unsettled = None
        self.writer.revise(self.writer.steps[:-1], self.writer.header.checks)


def _aimed_as_shown(action: Action, screen: Screen) -> Action:
    """The watcher marks a revealed password field as one; the episode holds the element as the screen has it."""
    if not (isinstance(action, Type) and isinstance(action.target, Element)):
        return action
    shown = next((element for element in screen.elements if element.ref == action.target.ref), action.target)
    return action.model_copy(update={"target": shown})

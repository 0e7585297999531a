"""The one way by which an action reaches a device: commands, flows, replays, the recorder and MCP all come here."""

import logging
import time
from collections.abc import Callable, Sequence

from anyscreen.agent.loop.progress import ProgressTracker, appeared, changed, lit_up
from anyscreen.agent.meaning.controls import as_a_person_sees, focused
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.devices.actions import (
    ENDINGS,
    Action,
    Drag,
    Manage,
    Select,
    Type,
    describe,
    is_text_field,
    target_of,
    text_of,
)
from anyscreen.devices.base import Device
from anyscreen.devices.drawn.surfaces import put_off, with_drawn
from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Decision, Effect, Step, Timings
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy.base import SEARCH, Past, Situation, history_of, own_steps

logger = logging.getLogger(__name__)

LATE_ANSWER_SECONDS = 4.0
_PLAIN_TEXT = {"", "text", "password", "search"}
_GLANCE_SECONDS = 0.1
_EARLIER_SCREENS = 4


class Executor:
    """Writes each action's intent to the episode, sends it once, and notes what came of it. It keeps secrets hidden."""

    def __init__(
        self,
        goal: str,
        device: Device,
        writer: EpisodeWriter,
        secrets: Secrets,
        on_step: Callable[[Step], None] | None = None,
    ) -> None:
        self.goal, self.device, self.writer, self.secrets, self.on_step = goal, device, writer, secrets, on_step
        self.seen: Screen | None = None
        """The last capture."""
        self.progress = ProgressTracker()
        self.timings = Timings()
        self.acted: tuple[float, float] | None = None
        """When its first action began and its last one ended, by `time.monotonic`."""
        self.puts_off_drawn = False
        """Canvases are left unread, until `read_drawn`."""
        self._first_step = len(writer.steps)
        self._earlier: tuple[Step, ...] = ()
        self._befores: dict[int, Screen] = {}
        self._transitions: dict[int, Transition] = {}
        self._read: dict[int, tuple[Screen, Screen]] = {}
        self._unfinished = False
        device.unwrapped.hide_with(secrets.hide)
        writer.note_recordings(device.unwrapped.recordings)

    @property
    def screen(self) -> Screen:
        return self.seen or self.observe()

    @property
    def steps(self) -> list[Step]:
        """This command's steps. The episode may hold earlier ones."""
        return self.writer.steps[self._first_step :]

    @property
    def history(self) -> tuple[Past, ...]:
        return history_of((*self._earlier, *self.steps))

    def continue_from(self, steps: Sequence[Step]) -> None:
        """Take up a command that had begun with these steps."""
        self._earlier = tuple(steps)

    def situation(self, unmet: str = "") -> Situation:
        """What a policy is told."""
        own = own_steps((*self._earlier, *self.steps))
        sent, earlier = (
            [step for step in own if step.effect != "none"],
            map(self.screen_before, own[-_EARLIER_SCREENS:]),
        )
        previous = self.screen_before(sent[-1]) if sent else None
        allowed, avoid = (self.device.supports - {"manage"}) | ENDINGS, self.progress.dead_ends(self.screen)
        return Situation(self.goal, self.screen, self.history, allowed, avoid, previous, unmet, tuple(earlier))

    def transitions(self) -> tuple[Transition, ...]:
        """The actions that took place. What came during a wait is the effect of the action before it."""
        sent = [s for s in own_steps((*self._earlier, *self.steps)) if s.effect != "none" and s.action.kind != "wait"]
        # What a search's moves show is no action's effect.
        moves = [step for step in self.steps if step.decision.by == SEARCH and step.effect != "none"]
        every = sorted([*sent, *moves], key=lambda step: step.index)
        screens = [self.as_read(screen) for screen in (*map(self.screen_before, every), self.screen)]
        for step, before, after in zip(every, screens, screens[1:], strict=False):
            known = self._transitions.get(step.index)
            if not (known and known.step == step and known.before is before and known.after is after):
                self._transitions[step.index] = Transition(step, before, after)
        return tuple(self._transitions[step.index] for step in sent if step.effect != "failed")

    def as_read(self, screen: Screen) -> Screen:
        if id(screen) not in self._read:  # the screen is kept beside its reading, so its id is not reused
            self._read[id(screen)] = screen, as_a_person_sees(screen)
        return self._read[id(screen)][1]

    def observe(self) -> Screen:
        """Capture the screen. What the last action does late still counts as its effect."""
        began = time.perf_counter()
        if self.puts_off_drawn and not self.secrets.is_empty:  # one that is drawn must be found to be blacked out
            self.read_drawn()
        with put_off(self.puts_off_drawn):
            screen = self.seen = self.secrets.hide(self.device.capture())
        last = next((step for step in reversed(self.steps) if step.effect != "none"), None)
        if last and last.effect in {"sent", "unchanged"}:
            before = self.screen_before(last)
            effect: Effect = (
                "changed" if changed(before, screen) or lit_up(last.action, before, screen) else "unchanged"
            )
            led_to = screen.location if screen.location != before.location else None
            if effect != last.effect:
                self.writer.end_step(last.index, effect, led_to=led_to, appeared=appeared(before, screen))
        self._note_reaction()
        self.writer.add_faults(self.secrets.hide(self.device.unwrapped.take_faults()))
        if last and last.effect == "sent":
            self._report(self.writer.steps[last.index])
        self.timings = Timings(observe=round(time.perf_counter() - began, 4))
        return screen

    def read_drawn(self) -> None:
        """Read canvases from now on, and those of the screens so far, lest all that they show seem new."""
        self.puts_off_drawn = False
        self._befores = {index: self.secrets.hide(with_drawn(screen)) for index, screen in self._befores.items()}
        self.seen = self.seen and self.secrets.hide(with_drawn(self.seen))

    def await_late_answer(self) -> None:
        """Wait for the requests and short timers that the last action started."""
        if self._unfinished:
            deadline = time.monotonic() + LATE_ANSWER_SECONDS
            while self.device.reaction().unfinished and time.monotonic() < deadline:
                time.sleep(_GLANCE_SECONDS)
            self.observe()
            self._unfinished = False

    def adopt(self, decision: Decision) -> Decision:
        """Return a decision as it may be stored, with any password in it now a secret."""
        if sum(map(self.secrets.learn, (self._aimed(decision.action), *decision.then))):
            hide = self.secrets.hide
            self.goal, self.seen = hide(self.goal), hide(self.seen)
            self._befores = {index: hide(screen) for index, screen in self._befores.items()}
            self.writer.rewrite(hide)
        return self.secrets.hide(decision)

    def send(self, decision: Decision, *, as_step: int | None = None, is_written: bool = False) -> Step:
        """Send an adopted decision, unless the episode already holds the step that it was meant to be.

        `is_written` says that it is a flow's own step, which no policy chose.
        """
        if as_step is not None and as_step < len(self.writer.steps):
            return self.writer.steps[as_step]
        step, began = self._begin_step(decision), time.perf_counter()
        first = self.acted[0] if self.acted else time.monotonic()
        try:
            if isinstance(step.action, Manage) and not is_written:
                raise ActionError("Only a step that a person wrote may manage an app. Use the screen.")
            if isinstance(step.action, Manage) and "manage" not in self.device.supports:
                raise ActionError("Only Android and iOS take this step. Put it under `android:` or `ios:`.")
            if step.action.kind not in self.device.supports:
                raise ActionError(f"This device cannot {step.action.kind.replace('_', ' ')}.")
            self.device.execute(self.secrets.fill(step.action))
        except ActionError as error:
            problem, seconds = self.secrets.hide_failure(str(error), step.action), time.perf_counter() - began
            return self._report(self.writer.end_step(step.index, "failed", error=problem, seconds=seconds))
        finally:
            self.acted = first, time.monotonic()
        return self.writer.end_step(step.index, "sent", seconds=time.perf_counter() - began)

    def perform(self, decision: Decision) -> Step:
        """Send an adopted decision that needs no approval or has it, and look at the result."""
        step = self.send(decision)
        self.observe()
        return self.writer.steps[step.index]

    def seek(self, decision: Decision, search: Callable[[], str]) -> None:
        """Log a decision that a search carries out, by moves of its own. `search` says why it failed, if it did."""
        step = self._begin_step(decision)
        problem = self.secrets.hide(search())
        self._report(self.writer.end_step(step.index, "failed" if problem else "changed", error=problem or None))

    def withhold(self, decision: Decision, refusal: str | None = None) -> None:
        """Log a decision that is not sent: an ending, or an action that was refused or not approved."""
        step = self._begin_step(self.secrets.hide(decision))
        self._report(self.writer.end_step(step.index, "none", error=self.secrets.hide(refusal)))

    def disown(self, first: int) -> None:
        """Count the steps from this index on as a search's moves, since they led nowhere."""

        def as_a_move(step: Step) -> Step:
            return step.model_copy(update={"decision": step.decision.model_copy(update={"by": SEARCH})})

        steps = self.writer.steps
        self.writer.revise([*steps[:first], *map(as_a_move, steps[first:])], self.writer.header.checks)

    def has_landed(self, action: Action) -> bool:
        """Whether this action failed before, but only after a part of it may have reached the app."""
        return any(
            step.effect == "failed"
            and may_fail_midway(step.action, self.screen_before(step))
            and _aim(step.action) == _aim(action)
            and changed(self.screen_before(step), self.screen)
            for step in self.steps
        )

    def _aimed(self, action: Action) -> Action:
        """Text with no target goes to the focused field, which may be a password's."""
        if isinstance(action, Type) and not action.target and self.seen:
            return action.model_copy(update={"target": focused(self.seen)})
        return action

    def _begin_step(self, decision: Decision) -> Step:
        screen, secret = self.screen, self.secrets.used_by(decision.action)
        step = self.writer.begin_step(self.goal, screen, decision, secret=secret, timings=self.timings)
        self._befores[step.index], self.timings = screen, Timings()
        if decision.action.kind not in ENDINGS:
            self.progress.add(screen, decision.action)
        return step

    def screen_before(self, step: Step) -> Screen:
        if step.index not in self._befores:
            self._befores[step.index] = self.writer.so_far().screen(self.writer.steps[step.index].screen)
        return self._befores[step.index]

    def _note_reaction(self) -> None:
        acted = [step for step in self.steps if step.effect != "none" and step.action.kind != "wait"]
        if acted and (last := acted[-1]).effect != "failed":
            reaction = self.secrets.hide(self.device.reaction())
            self._unfinished = reaction.unfinished
            if (reaction.messages, reaction.replies) != (last.messages, last.replies):
                self.writer.end_step(last.index, last.effect, reaction=reaction)

    def _report(self, step: Step) -> Step:
        if logger.isEnabledFor(logging.INFO):
            said = self.secrets.hide(f"{describe(step.action)}: effect {step.effect}. {step.error or ''}")
            logger.info("Step %d, by %s: %s", step.index, step.decision.by, said.rstrip())
        if self.on_step:
            self.on_step(step)
        return step


def may_fail_midway(action: Action, screen: Screen) -> bool:
    """Only plain text and a native list take their value in one go. Any other skill has steps, and so has a drag."""
    target = target_of(action) or focused(screen)
    if isinstance(action, Type):
        is_plain = isinstance(target, Element) and is_text_field(target) and target.kind in _PLAIN_TEXT
        return not is_plain and (action.target is not None or (isinstance(target, Element) and target.is_field))
    is_web_list = isinstance(target, Element) and target.native_role == "select"
    return isinstance(action, Drag) or (isinstance(action, Select) and not is_web_list)


def _aim(action: Action) -> object:
    """Another value for a field is another action."""
    target = target_of(action)
    value = text_of(action) if isinstance(target, Element) and target.is_field else None
    return action.kind, value, (target.label, target.box) if isinstance(target, Element) else target

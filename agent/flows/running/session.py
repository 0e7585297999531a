"""One test's worth of commands, exact steps and checks, in one episode. Flows, Python and MCP all act through it."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from anyscreen.agent.flows.checks.culprits import culprits
from anyscreen.agent.flows.checks.matching import problem, undecided
from anyscreen.agent.flows.checks.reading import NotShownError
from anyscreen.agent.flows.checks.visibility import in_sight, is_there
from anyscreen.agent.flows.running import exact
from anyscreen.agent.flows.running.finder import ElementFinder, StepFailed
from anyscreen.agent.flows.running.player import OutrankedError, Player
from anyscreen.agent.flows.schema import Condition, FlowStep, require_whole_command
from anyscreen.agent.flows.wording import claim, title
from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.loop.state import Job
from anyscreen.agent.safety.approval import Approver
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.agent.verify.evidence.reactions import refusal
from anyscreen.devices.actions import Done
from anyscreen.devices.base import Device
from anyscreen.devices.screen import Screen
from anyscreen.episodes.reader import Episode
from anyscreen.episodes.schema import Decision, Outcome, Requirement, Status, Step
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy.base import Policy
from anyscreen.policy.placeholders import PLACEHOLDER, fill
from anyscreen.policy.replay.popups import is_blocked
from anyscreen.policy.replay.steps import Replay, ReplayStep, premises
from anyscreen.policy.replay.store import Replays
from anyscreen.policy.replay.words import parameterise

T = TypeVar("T")

DEFAULT_TIMEOUT = 5.0
_FRESH_SECONDS = 0.1  # a capture this young serves the next step too


@dataclass(frozen=True)
class StepContext:
    """The circumstances of one step."""

    values: dict[str, str] = field(default_factory=dict)
    occurrence: str = ""
    timeout: float = DEFAULT_TIMEOUT
    optional: bool = False


@dataclass
class FlowSession:
    device: Device
    policy: Policy
    writer: EpisodeWriter
    secrets: Secrets
    approver: Approver | None
    replays: Replays | None
    max_steps: int
    strict: bool = False
    doubts: list[str] = field(default_factory=list)
    """Repairs that no check has confirmed yet."""
    unconfirmed: list[str] = field(default_factory=list)
    """Why each command since the last check could not be confirmed."""
    requirements: list[Requirement] = field(default_factory=list)
    _executor: Executor | None = None
    _ended: float = 0

    def do(self, command: str, call: StepContext) -> str | None:
        """Carry out a command, whose `{{names}}` are in `call.values` or are secrets. Return the policy's answer."""
        require_whole_command(command, call.values)
        replay, values = self._recall(command, call)
        finder = self._begin(fill(command, call.values), call, "replay")
        if replay and replay.fits(finder.screen, values):
            with suppress(OutrankedError):  # then the policy goes on from there
                self._replay(replay, Player(finder, values, None if self.strict else self.policy), command, call)
                self._judge_replay(finder.executor)
                self._ended = time.monotonic()
                return None
        if self.strict:
            raise StepFailed("This step has no replay that fits, and strict mode allows no model. Run once without it.")
        from anyscreen.agent.loop.graph import carry_out

        outcome = carry_out(Job(finder.executor, self.policy, self.max_steps, stepwise=True), self.approver)
        if outcome.status in {"done", "unconfirmed"} or not call.optional:
            self.requirements += outcome.requirements
        if outcome.status == "unconfirmed":  # a later check may still show that it worked
            self.unconfirmed.append(outcome.reason)
        elif outcome.status != "done":
            raise StepFailed(outcome.reason, outcome.status)
        if outcome.answer is None:  # an answer has to be read anew each time
            self._record(finder.executor, [s for s in finder.executor.steps if s.effect != "none"], command, call)
        return outcome.answer

    def exact(self, step: FlowStep, call: StepContext) -> None:
        """Carry out a step that names its action and its element."""
        command = title(step)
        replay, values = self._recall(command, call) if exact.is_replayable(step) else (None, {})
        filled = self.secrets.hide(step.filled(call.values))
        finder = self._begin(title(filled), call, "replay" if replay else "script")
        if replay:
            repairer = None if self.strict or call.optional else self.policy
            player = Player(finder, values, repairer, exact=True, locate=exact.finder(filled, replay, values))
            self._replay(replay, player, command, call)
        elif (sent := exact.perform(filled, finder)) and exact.is_replayable(step):
            self._record(finder.executor, [sent], command, call, leaves=exact.state_wanted(step))
        self._ended = time.monotonic()

    def holds(self, condition: Condition, call: StepContext) -> bool:
        return self._wait_for(condition, call, past_popups=False) is None

    def expect(self, condition: Condition, call: StepContext) -> None:
        held = self.secrets.hide(condition.filled(call.values))
        if trouble := self._wait_for(condition, call, past_popups=not call.optional):
            raise StepFailed(trouble, elements=culprits(held, self.screen, trouble) if self.screen else ())
        written = None if held.variable else held.model_dump(mode="json", exclude_none=True)
        self.writer.add_check(f"expect {claim(held)}", True, screen=self.screen, condition=written)
        if condition.visible or condition.absent or condition.element:
            self.doubts.clear()
            self.unconfirmed.clear()
            settled = {"met": True, "evidence": f"A later check passed: {claim(held)}."}
            self.requirements = [r.model_copy(update=settled) if r.met is None else r for r in self.requirements]

    def read(self, reader: Callable[[Screen], T], call: StepContext) -> T:
        """Return what `reader` makes of the screen, once it can."""
        for screen in self._begin("extract", call, "script").watch():
            try:
                return reader(screen)
            except NotShownError as error:
                trouble = str(error)
        raise StepFailed(trouble)

    def forget_screen(self) -> None:
        """Make the next step begin with a capture of its own."""
        self._ended = 0

    @property
    def screen(self) -> Screen | None:
        """The last screen seen."""
        return self._executor.seen if self._executor else None

    def note_failure(self, description: str, error: StepFailed) -> None:
        hide = self.secrets.hide
        detail, elements = hide(str(error)), hide(error.elements)
        self.writer.add_check(hide(description), False, detail=detail, screen=self.screen, elements=elements)

    def finish(self, status: Status, reason: str, answer: str | None = None) -> Episode:
        said_done = any(step.action.kind == "done" and step.decision.model_calls for step in self.writer.steps)
        requirements = tuple(self.requirements)
        outcome = Outcome(
            status=status, reason=reason, answer=answer, requirements=requirements, policy_said_done=said_done
        )
        return self.writer.finish(self.secrets.hide(outcome), self.screen)

    def keep_replays(self) -> None:
        if self.replays and not self.strict:
            self.replays.save(self.secrets.hide)

    def _begin(self, goal: str, call: StepContext, by: str) -> ElementFinder:
        last, executor = self._executor, Executor(self.secrets.hide(goal), self.device, self.writer, self.secrets)
        if last and last.device is self.device and time.monotonic() - self._ended < _FRESH_SECONDS:
            executor.seen = last.seen
        else:
            executor.observe()
        self._executor, self._ended = executor, 0
        return ElementFinder(executor, self.approver, call.timeout, by=by, insistent=not call.optional)

    def _judge_replay(self, executor: Executor) -> None:
        """Each move has had its recorded effect, but a banner can come with a request that failed."""
        refused = next(filter(None, map(refusal, executor.transitions()[-1:])), "")
        evidence = f"After the last recorded move, {refused}." if refused else "Each recorded move had its effect."
        met = False if refused else None if self.doubts else True
        self.requirements.append(Requirement(text=executor.goal, met=met, evidence=evidence))
        if refused:
            raise StepFailed(evidence)
        executor.withhold(Decision(action=Done(), by="replay", reason="Every recorded move was played."))

    def _wait_for(self, condition: Condition, call: StepContext, *, past_popups: bool) -> str | None:
        condition = self.secrets.hide(condition.filled(call.values))
        finder = self._begin(f"expect {claim(condition)}", call, "script")
        values = self.secrets.hide(call.values)
        for screen in finder.watch():
            if not (trouble := problem(condition, screen, values)):
                self._ended = time.monotonic()
                return None
        if reason := undecided(condition, finder.screen):  # `if` and `until` must not take this for a no
            raise StepFailed(reason)
        # A dialog covers a part of the screen, or takes all of it out of the tree. It may be the error to report, too.
        behind = [e for e in finder.screen.elements if "covered" in e.state]
        covers = len(in_sight(finder.screen)) < sum(map(is_there, finder.screen.elements))
        hidden = is_blocked(finder.screen) and (covers or not behind)
        if past_popups and hidden and not condition.absent and finder.close_popup():
            return problem(condition, finder.screen, values) and trouble
        return trouble

    def _recall(self, command: str, call: StepContext) -> tuple[Replay | None, dict[str, str]]:
        """Return a step's replay and the values to play it with, secrets hidden."""
        hide = self.secrets.hide
        found = self.replays and self.replays.find(
            self.device.platform, hide(command), call.occurrence, hide(call.values)
        )
        replay, passwords = found or (None, {})
        if [password for password in passwords.values() if self.secrets.adopt(password)]:
            self.writer.rewrite(hide)
            self.forget_screen()
        return replay, hide({**call.values, **passwords})

    def _replay(self, replay: Replay, player: Player, command: str, call: StepContext) -> None:
        played = player.play(replay.moves)
        self.doubts += player.doubts
        for repair in player.repairs:
            self.writer.add_repair(player.finder.executor.goal, self.secrets.hide(repair))
        if player.repairs and player.repeatable:
            moves = [self.secrets.hide(move.filled(player.values)) for move in played]
            own = replay.model_copy(update={"moves": tuple(moves)})
            self._propose(own, command, call, pinned=player.for_these_values or bool(replay.only_for))

    def _record(
        self, executor: Executor, steps: list[Step], command: str, call: StepContext, leaves: str | None = "as seen"
    ) -> None:
        """Make a replay of the steps that a command took. They are read back from the episode, secrets hidden."""
        if not self.replays:
            return
        episode = self.writer.so_far()
        screens = [episode.screen(step.screen, image=False) for step in steps]
        screens.append(executor.screen)
        made = [
            ReplayStep.of(step.action, before, after, executor.goal)
            for step, before, after in zip(steps, screens, screens[1:], strict=False)
            if step.effect != "failed" and step.action.kind != "wait"
        ]
        moves = [move for move in made if move]
        if leaves != "as seen":
            moves = [move.model_copy(update={"leaves": leaves, "optional": False}) for move in moves]
        if len(moves) == len(made):
            given = premises(executor.goal, screens[0], moves) if leaves == "as seen" else {}
            self._propose(Replay.model_validate({"command": command, "moves": moves, **given}), command, call)

    def _propose(self, replay: Replay, command: str, call: StepContext, *, pinned: bool = False) -> None:
        """Turn the variables' values into parameters. A variable that is not plainly one pins the replay."""
        assert self.replays
        every = self.secrets.hide(call.values)
        named = {name: every[name] for name in PLACEHOLDER.findall(command) if name in every}
        distinct = {name: value for name, value in named.items() if list(named.values()).count(value) == 1}
        moves = tuple(move.parameterised(distinct, every) for move in replay.moves)
        parameters = set() if pinned else {name for move in moves for name in move.parameters()}
        changes = {
            "command": command,
            "occurrence": call.occurrence,
            "only_for": {name: value for name, value in named.items() if name not in parameters},
            "unless": tuple(parameterise(fact, distinct) for fact in replay.unless),
            "moves": moves,
        }
        self.replays.propose(self.device.platform, replay.model_copy(update=changes), every)

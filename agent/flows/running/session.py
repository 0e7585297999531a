"""One test's worth of commands, exact steps and checks, in one episode. Flows, Python and MCP all act through it."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeVar

from anyscreen.agent.flows.checks.captions import NotShownError
from anyscreen.agent.flows.checks.problems import Lasting, Pictured, Undecided
from anyscreen.agent.flows.checks.visibility import in_sight, is_there
from anyscreen.agent.flows.conditions.base import Condition, Observed
from anyscreen.agent.flows.empty_variables import require_whole_command
from anyscreen.agent.flows.running.finder import ElementFinder, StepFailed
from anyscreen.agent.flows.running.player import OutrankedError, Player
from anyscreen.agent.flows.selector import queries_in
from anyscreen.agent.flows.site import Site, browser_of
from anyscreen.agent.loop.device_log import device_log
from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.loop.state import Job
from anyscreen.agent.safety.approval import Approver, not_approved
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.agent.verify.evidence.reactions import refusal
from anyscreen.devices.actions import Done, Manage
from anyscreen.devices.base import Device
from anyscreen.devices.chores import Chore, Launch
from anyscreen.devices.errors import AnyscreenError
from anyscreen.devices.screen import CELLS, Screen
from anyscreen.episodes.reader import Episode
from anyscreen.episodes.schema import Decision, Outcome, Requirement, Status, Step, Usage
from anyscreen.episodes.writer import FAILURE_FOLDER, EpisodeWriter
from anyscreen.policy.base import SEARCH, Policy
from anyscreen.policy.placeholders import PLACEHOLDER, fill
from anyscreen.policy.replay.popups import is_blocked
from anyscreen.policy.replay.steps import Replay, ReplayStep, premises
from anyscreen.policy.replay.store import Replays
from anyscreen.policy.replay.words import parameterise
from anyscreen.policy.usage import Budget, Meter, metered

logger = logging.getLogger(__name__)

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
    extracted: dict[str, str] = field(default_factory=dict)
    """Those of the values that steps of this flow have set, which a sub-flow hands back."""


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
    site: Site = field(default_factory=Site)
    budget: Budget = field(default_factory=Budget)
    doubts: list[str] = field(default_factory=list)
    """Repairs that no check has confirmed yet."""
    unconfirmed: list[str] = field(default_factory=list)
    """Why each command since the last check could not be confirmed."""
    requirements: list[Requirement] = field(default_factory=list)
    answer: str | None = None
    """The latest that a `do` step gave."""
    _executor: Executor | None = None
    _ended: float = 0
    _queries: tuple[str, ...] = ()
    _acting_began: float = 0
    """When the last step that acted sent its first action. To close a pop-up for a check is not to act."""
    _acting_ended: float = 0
    _is_checking: bool = False
    _judging: Usage = field(default_factory=Usage)
    _device_log: tuple[str, ...] = ()

    def do(self, command: str, context: StepContext) -> str | None:
        """Carry out a command, whose `{{names}}` are in `context.values` or are secrets. Return the policy's answer."""
        require_whole_command(command, context.values)
        replay, values = self.recall(command, context)
        finder = self.begin(fill(command, context.values), context, "replay")
        if replay and replay.fits(finder.screen, values):
            with suppress(OutrankedError):  # then the policy goes on from there
                player = Player(finder, values, None if self.strict else self.policy, budget=self.budget)
                self.replay(replay, player, command, context)
                self.judge_replay(finder.executor)
                self.keep_screen()
                return None
        if self.strict:
            raise StepFailed("This step has no replay that fits, and strict mode allows no model. Run once without it.")
        from anyscreen.agent.loop.graph import carry_out

        job = Job(finder.executor, self.policy, self.max_steps, stepwise=True, budget=self.budget)
        outcome = carry_out(job, self.approver)
        if outcome.status in {"done", "unconfirmed"} or not context.optional:
            self.requirements += outcome.requirements
        if outcome.status == "unconfirmed":  # a later check may still show that it worked
            self.unconfirmed.append(outcome.reason)
        elif outcome.status != "done":
            raise StepFailed(outcome.reason, outcome.status)
        if outcome.answer is None:  # an answer has to be read anew each time
            self.record(finder.executor, [s for s in finder.executor.steps if s.effect != "none"], command, context)
        return outcome.answer

    def manage(self, chore: Chore) -> None:
        """Do a chore. It takes no capture, since an app that may be looked at need not be in front yet."""
        if isinstance(chore, Launch):
            self.secrets.learn_variables({name: one for name, one in chore.arguments.items() if isinstance(one, str)})
        self._note_acting()
        self._look_for(())
        last, said = self._executor, self.secrets.hide(chore.describe())
        executor = self._executor = Executor(said, self.device, self.writer, self.secrets)
        seen = last.seen if last and last.device is self.device else None
        executor.seen = seen or Screen(platform=self.device.platform, width=1, height=1)
        decision = executor.adopt(Decision(action=Manage(chore=chore), by="script"))
        risk = f"{said} would delete data for good"
        self.forget_screen()
        try:
            if chore.erases and not (self.approver and self.approver(risk)):
                executor.withhold(decision)
                raise StepFailed(not_approved(risk, asked=bool(self.approver)), "needs_approval")
            step = executor.send(decision, is_written=True)
        finally:
            executor.seen = None
        if step.error:
            with suppress(AnyscreenError):  # for the report, which may show a crash's dialog
                executor.observe()
            raise StepFailed(step.error)

    def holds(self, condition: Condition, context: StepContext) -> bool:
        return self._wait_for(condition, context, []) is None

    def expect(self, condition: Condition, context: StepContext) -> None:
        held = self.secrets.hide(condition.filled(context.values))
        evidence: list[str] = []
        if trouble := self._wait_for(condition, context, evidence, is_expected=True):
            if isinstance(trouble, Pictured) and not context.optional:
                trouble = trouble.saying(f"The pictures are in {self.writer.path / FAILURE_FOLDER}.")
            raise StepFailed(trouble, elements=held.culprits(self.screen, trouble) if self.screen else ())
        written = None if any(part.variables_read() for part in held.parts) else held.written()
        detail = self.secrets.hide(" ".join(dict.fromkeys(evidence)))
        self.writer.add_check(f"expect {held.wording()}", True, detail=detail, screen=self.screen, condition=written)
        if any(part.confirms() for part in held.parts):
            self.doubts.clear()
            self.unconfirmed.clear()
            settled = {"met": True, "evidence": f"A later check passed: {held.wording()}."}
            self.requirements = [r.model_copy(update=settled) if r.met is None else r for r in self.requirements]

    def read(self, reader: Callable[[Screen], T], context: StepContext, aims: object = None) -> T:
        """Return what `reader` makes of the screen, once it can."""
        for screen in self.begin("extract", context, "script", aims).watch():
            try:
                return reader(screen)
            except NotShownError as error:
                trouble = str(error)
        raise StepFailed(trouble)

    def assign(self, name: str, value: str, context: StepContext) -> None:
        """Set a variable to something that was read off a screen."""
        if self.secrets.shown_in(value):
            raise StepFailed(f"{name} would hold a secret. Use the secret's own placeholder instead.")
        context.values[name] = context.extracted[name] = value

    def keep_screen(self) -> None:
        """Let the next step begin with the last capture, if it follows at once."""
        self._ended = time.monotonic()

    def forget_screen(self) -> None:
        """Make the next step begin with a capture of its own."""
        self._ended = 0

    @property
    def screen(self) -> Screen | None:
        """The last screen seen."""
        return self._executor.seen if self._executor else None

    def keep_device_log(self) -> None:
        self._device_log = device_log(self.device, self.writer, self.secrets, self.screen) or self._device_log

    def note_failure(self, description: str, error: StepFailed) -> None:
        self.keep_device_log()
        hide = self.secrets.hide
        detail, elements = hide(str(error)), hide(error.elements)
        self.writer.add_check(
            hide(description), False, detail=detail, screen=self.screen, elements=elements, pictures=error.pictures
        )

    def finish(self, status: Status, reason: str, answer: str | None = None) -> Episode:
        self._look_for(())
        endings = (step.decision for step in self.writer.steps if step.action.kind == "done")
        said_done = any(decision.model_calls or decision.planned for decision in endings)
        requirements = tuple(self.requirements)
        outcome = Outcome(
            status=status,
            reason=reason,
            answer=answer,
            requirements=requirements,
            policy_said_done=said_done,
            device_log=self._device_log,
        )
        outcome = outcome.model_copy(update={"unbooked": outcome.unbooked + self._judging})
        return self.writer.finish(self.secrets.hide(outcome), self.screen)

    def keep_replays(self) -> None:
        if self.replays and not self.strict:
            self.replays.save(self.secrets.hide)

    def begin(self, goal: str, context: StepContext, by: str, aims: object = None) -> ElementFinder:
        """Begin a step, on a fresh screen. `by` is who the episode says chose its actions. `aims` has its selectors."""
        self._note_acting()
        self._look_for(queries_in(aims))
        last, executor = self._executor, Executor(self.secrets.hide(goal), self.device, self.writer, self.secrets)
        if last and last.device is self.device and time.monotonic() - self._ended < _FRESH_SECONDS:
            executor.seen = last.seen
        else:
            executor.observe()
        self._executor, self._ended = executor, 0
        return ElementFinder(executor, self.approver, context.timeout, by=by, insistent=not context.optional)

    def judge_replay(self, executor: Executor) -> None:
        """Each step has had its recorded effect, but a banner can come with a request that failed."""
        refused = next(filter(None, map(refusal, executor.transitions()[-1:])), "")
        evidence = f"After the last recorded step, {refused}." if refused else "Each recorded step had its effect."
        met = False if refused else None if self.doubts else True
        self.requirements.append(Requirement(text=executor.goal, met=met, evidence=evidence))
        if refused:
            raise StepFailed(evidence)
        executor.withhold(Decision(action=Done(), by="replay", reason="Every recorded step was played."))

    def _note_acting(self) -> None:
        if self._executor and self._executor.acted and self._executor.acted[1] > self._acting_ended:
            began, self._acting_ended = self._executor.acted
            self._acting_began = self._acting_began if self._is_checking else began
        if (browser := browser_of(self.device)) and browser.journal.acted_at > self._acting_ended:  # as by `Agent.run`
            self._acting_began = self._acting_ended = browser.journal.acted_at
        self._is_checking = False

    def _look_for(self, queries: tuple[str, ...]) -> None:
        if not (queries or self._queries):
            return
        if self._executor and (earlier := browser_of(self._executor.device)):
            earlier.look_for(())
        if not (browser := browser_of(self.device)) and set(queries) - {CELLS}:
            raise StepFailed("`css` and `xpath` work only in a browser. Put the step under `web:`.")
        self._queries = queries
        if not (browser and browser.look_for(queries)):
            self.forget_screen()

    def _wait_for(
        self, condition: Condition, context: StepContext, evidence: list[str], *, is_expected: bool = False
    ) -> str | None:
        hide = self.secrets.hide
        condition = hide(condition.filled(context.values))
        finder = self.begin(f"expect {condition.wording()}", context, "script", condition)
        self._is_checking = True
        judge, meter = None if self.strict else self.policy, Meter(self.budget)
        given = Observed(finder.screen, hide(context.values), self.writer.steps, self.device, hide)
        given = replace(given, since=self._acting_began, site=self.site, judge=judge, is_expected=is_expected)

        def problem(screen: Screen) -> str | None:
            evidence.clear()
            return condition.problem(replace(given, screen=screen, evidence=evidence))

        try:
            with metered(meter):
                trouble = self._watch(finder, problem)
                if isinstance(trouble, Undecided) and finder.screen.unread and not is_expected:
                    trouble = self._once_decided(finder, problem)
                if trouble and is_expected and not context.optional and self._clear_the_view(finder, condition):
                    trouble = problem(finder.screen) and trouble
        finally:
            self._judging += meter.usage
        if isinstance(trouble, Undecided):  # `if` and `until` must not take this for a no
            raise StepFailed(trouble)
        return trouble

    def _watch(self, finder: ElementFinder, problem: Callable[[Screen], str | None]) -> str | None:
        for screen in finder.watch():
            if not (trouble := problem(screen)):
                self.keep_screen()
            if not trouble or isinstance(trouble, Lasting):
                break
        return trouble

    def _once_decided(self, finder: ElementFinder, problem: Callable[[Screen], str | None]) -> str | None:
        """An `if` takes one look, but not at a page that has yet to load."""
        for screen in finder.watch(DEFAULT_TIMEOUT):
            if not isinstance(trouble := problem(screen), Undecided):
                break
        return trouble

    def _clear_the_view(self, finder: ElementFinder, condition: Condition) -> bool:
        if condition.undecided(finder.screen):
            return False
        # A dialog covers a part of the screen, or takes all of it out of the tree. It may be the error to report, too.
        behind = [e for e in finder.screen.elements if "covered" in e.state]
        covers = len(in_sight(finder.screen)) < sum(map(is_there, finder.screen.elements))
        hidden = is_blocked(finder.screen) and (covers or not behind)
        return hidden and all(part.may_close_popups for part in condition.parts) and finder.close_popup()

    def recall(self, command: str, context: StepContext) -> tuple[Replay | None, dict[str, str]]:
        """Return a step's replay and the values to play it with, secrets hidden."""
        hide = self.secrets.hide
        found = self.replays and self.replays.find(
            self.device.platform, hide(command), context.occurrence, hide(context.values)
        )
        replay, passwords = found or (None, {})
        logger.debug("The step has %s", "a stored replay" if replay else "no stored replay")
        if [password for password in passwords.values() if self.secrets.adopt(password)]:
            self.writer.rewrite(hide)
            self.forget_screen()
        return replay, hide({**context.values, **passwords})

    def replay(self, replay: Replay, player: Player, command: str, context: StepContext) -> None:
        played = player.play(replay.steps)
        self.doubts += player.doubts
        for repair in self.secrets.hide(player.repairs):
            logger.info("Repaired: %s", repair)
            self.writer.add_repair(player.finder.executor.goal, repair)
        if player.repairs and player.repeatable:
            recorded = [self.secrets.hide(one.filled(player.values)) for one in played]
            own = replay.model_copy(update={"steps": tuple(recorded)})
            self._propose(own, command, context, pinned=player.for_these_values or bool(replay.only_for))

    def record(
        self, executor: Executor, steps: list[Step], command: str, context: StepContext, leaves: str | None = "as seen"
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
            if step.effect != "failed" and step.action.kind != "wait" and step.decision.by != SEARCH
        ]
        recorded = [one for one in made if one]
        if leaves != "as seen":
            recorded = [one.model_copy(update={"leaves": leaves, "optional": False}) for one in recorded]
        if len(recorded) == len(made):
            given = premises(executor.goal, screens[0], recorded) if leaves == "as seen" else {}
            replay = Replay(command=command).model_copy(update={"steps": tuple(recorded), **given})
            self._propose(replay, command, context)

    def _propose(self, replay: Replay, command: str, context: StepContext, *, pinned: bool = False) -> None:
        """Turn the variables' values into parameters. A variable that is not plainly one pins the replay."""
        assert self.replays
        every = self.secrets.hide(context.values)
        named = {name: every[name] for name in PLACEHOLDER.findall(command) if name in every}
        distinct = {name: value for name, value in named.items() if list(named.values()).count(value) == 1}
        recorded = tuple(one.parameterised(distinct, every) for one in replay.steps)
        parameters = set() if pinned else {name for one in recorded for name in one.parameters()}
        changes = {
            "command": command,
            "occurrence": context.occurrence,
            "only_for": {name: value for name, value in named.items() if name not in parameters},
            "unless": tuple(parameterise(fact, distinct) for fact in replay.unless),
            "steps": recorded,
        }
        self.replays.propose(self.device.platform, replay.model_copy(update=changes), every)

"""The Python interface."""

import logging
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast, overload

from pydantic import BaseModel

from anyscreen.agent.flows.generated import Seed, Variables, new_seed
from anyscreen.agent.flows.site import Site, checked_base_url, is_path, joined
from anyscreen.agent.loop.answers import checked_schema
from anyscreen.agent.loop.command import (
    DEFAULT_MAX_STEPS,
    EXPLORE_DEPTH,
    EXPLORE_SCREENS,
    EXPLORE_SECONDS,
    checked_command,
)
from anyscreen.agent.loop.device_log import device_log
from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.loop.state import Job, status_of
from anyscreen.agent.safety.allow_list import AllowList, AllowListedDevice, restricted
from anyscreen.agent.safety.approval import Approver
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import AnyscreenError, Device, InputError, WebOptions, connect
from anyscreen.episodes import Episode, Outcome, Step
from anyscreen.episodes.files import claimed
from anyscreen.episodes.schema import Settings
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy import Budget, Policy, WithFallback, from_langchain, load_policy
from anyscreen.policy.lazy import LazyPolicy
from anyscreen.policy.spec import specs_of

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langgraph.graph.state import CompiledStateGraph
    from langgraph.types import Checkpointer
    from playwright import async_api, sync_api

    from anyscreen.agent.flows.script import Script
    from anyscreen.agent.loop.exploring import Exploration

M = TypeVar("M", bound=BaseModel)

logger = logging.getLogger(__name__)


class Agent:
    """Carries out commands on one device, and logs each as an episode.

    Args:
        device: a connected device, your own Playwright page, or an address for `connect`. Only the last is closed.
        policy: a policy, a LangChain chat model, or a spec for `load_policy`.
        fallback: a second policy, asked when the first is unsure.
        approve: True to approve every risky action, or a function that is asked about each.
            Without it, a run that comes to one ends `needs_approval`.
        secrets: the values of the `{{NAME}}` placeholders in commands.
        log_dir: where episodes go; `$ANYSCREEN_HOME/episodes` by default.
        replays: a name under which `act` keeps its replays. They are saved by `close`, if nothing failed.
        strict: make `act` fail rather than use a model.
        allow: the only sites and apps that may be used. Reaching for another fails the run.
        web: how to set up the browser, if `device` is an address.
        base_url: what a path such as `/admin/` is under, in a step or as the `device`; the device's site by default.
        variables: the values of `{{name}}` in `act`, `expect` and `step`.
        seed: what `{{unique}}`, `{{fake_email}}` and the like are made from; a new one by default.
        timeout: seconds that a step waits for its element or its check; 5 by default.
        budget: the most that each command may spend on large models.
    """

    def __init__(
        self,
        device: "Device | str | Path | sync_api.Page | async_api.Page",
        policy: "Policy | BaseChatModel | str | Path" = "pointer",
        *,
        fallback: "Policy | BaseChatModel | str | Path | None" = None,
        approve: Approver | bool | None = None,
        secrets: Mapping[str, str] | Secrets | None = None,
        log_dir: str | Path | None = None,
        replays: str | None = None,
        strict: bool = False,
        allow: Iterable[str] = (),
        web: WebOptions | None = None,
        base_url: str | None = None,
        variables: Mapping[str, object] | None = None,
        seed: int | Seed | None = None,
        timeout: float | None = None,
        budget: Budget | None = None,
    ) -> None:
        self.budget = budget or Budget()
        self._allowed = AllowList(allow)
        self._site, self._timeout = Site(checked_base_url(base_url) if base_url else "", "", self._allowed), timeout
        seed = seed if isinstance(seed, Seed) else Seed(new_seed() if seed is None else seed)
        self.variables = Variables(variables or {}, seed)
        """Those given, and those that steps have set. Ask it for `unique` or `fake_name`, too."""
        if isinstance(device, str):
            device = joined(self._site.base_url, device) if base_url and is_path(device) else device
            self._allowed.check_address(device)
        self.secrets = secrets if isinstance(secrets, Secrets) else Secrets(secrets)
        first = _policy(policy, lazily=bool(replays))
        self.policy = WithFallback(first, _policy(fallback, lazily=bool(replays))) if fallback else first
        self._connected = _device(device, web)
        self.device = restricted(self._connected, self._allowed)
        self.approver: Approver | None = (lambda _: True) if approve is True else approve or None
        self._owns_device = self._connected is not device
        self._log_dir = Path(log_dir) if log_dir else None
        self._replays, self._strict = replays, strict
        self._script: Script | None = None

    def run(
        self,
        command: str,
        *,
        max_steps: int = DEFAULT_MAX_STEPS,
        on_step: Callable[[Step], None] | None = None,
        stepwise: bool = False,
        schema: type[BaseModel] | None = None,
        replays: str | None = None,
    ) -> Episode:
        """Carry out a command. If the device or the model goes away, the episode's status is `error`.

        `stepwise` says that more commands follow on this screen, so a value that is set need not be saved yet.
        With `schema`, the episode's answer is JSON that fits that model. It takes a large model.
        With `replays`, a run that ends `done` is kept under that name, and is played the next time without a model.
        """
        schema = checked_schema(schema) if schema else None
        job = self.job(command, max_steps, on_step)
        job.stepwise, job.schema = stepwise, schema
        with claimed(job.executor.writer.path):
            return _to_the_end(job, lambda: _carry_out(job, self.approver, replays))

    def explore(
        self,
        *,
        max_screens: int = EXPLORE_SCREENS,
        max_depth: int = EXPLORE_DEPTH,
        seconds: float = EXPLORE_SECONDS,
        avoid: Iterable[str] = (),
        on_step: Callable[[Step], None] | None = None,
    ) -> "Exploration":
        """Map the app from this screen on, by moves that change no data. Later commands plan over the map."""
        from anyscreen.agent.loop.exploring import explore

        self._settings(max_screens)
        executor = Executor("explore", self.device, self._begin_episode("explore"), self.secrets, on_step)
        outcome = Outcome(status="error", reason="The exploration was cut off.")
        try:
            found = explore(executor, max_screens=max_screens, max_depth=max_depth, seconds=seconds, avoid=list(avoid))
            outcome = Outcome(status="done", reason=f"Mapped {found.screens} screens.")
        finally:
            executor.writer.finish(outcome, executor.seen)
        return found

    def graph(
        self, checkpointer: "Checkpointer" = None, *, max_steps: int = DEFAULT_MAX_STEPS
    ) -> "CompiledStateGraph[Any, Any, Any, Any]":
        """The loop as a compiled LangGraph graph, from `{"command": ...}` to what `--json` prints of the outcome.

        Unless the agent has `approve`, a risky action interrupts it: go on with `Command(resume=True)` or `False`.
        """
        from anyscreen.agent.loop.embedded import embedded_graph
        from anyscreen.agent.loop.resume import Resumption

        def reopened(episode: Episode) -> Job:
            job = self._reopened(episode, max_steps, None)
            Resumption(job, self.approver).prepare(resend=False)
            return job

        graph: CompiledStateGraph[Any, Any, Any, Any] = embedded_graph(
            lambda command: self.job(command, max_steps), reopened, self.approver, checkpointer, max_steps
        )
        return graph

    def job(self, command: str, max_steps: int, on_step: Callable[[Step], None] | None = None) -> Job:
        """Begin a command's episode, for a caller that drives the loop itself."""
        command = checked_command(command, self.secrets)
        writer = self._begin_episode(command, self._settings(max_steps))
        executor = Executor(command, self.device, writer, self.secrets, on_step)
        return Job(executor, self.policy, max_steps, budget=self.budget)

    def resume(
        self,
        episode: str | Path,
        *,
        resend: bool = False,
        max_steps: int | None = None,
        on_step: Callable[[Step], None] | None = None,
    ) -> Episode:
        """Go on with the command of an episode that did not end `done`, from this device's present screen.

        `resend` says that the last action, whose answer never came, did not happen and may be sent again.
        """
        from anyscreen.agent.loop.resume import Resumption, settings_of

        terms = settings_of(Episode.load(episode))
        if terms.allow and not self._allowed:
            raise InputError(f"The run was kept to {', '.join(terms.allow)}. Give an allow-list again.")
        self.secrets.require(" ".join(f"{{{{{name}}}}}" for name in terms.secrets))
        with claimed(Path(episode)):
            if (stored := Episode.load(episode)).status == "done":
                return stored
            job = self._reopened(stored, max_steps or terms.max_steps, on_step)

            def go_on() -> Outcome:
                doubt = Resumption(job, self.approver).prepare(resend=resend)
                outcome = _carry_out(job, self.approver)
                remark = f" {doubt}" if doubt and outcome.status == "done" else ""
                return outcome.model_copy(update={"reason": outcome.reason + remark})

            return _to_the_end(job, go_on)

    def act(self, command: str, /, **values: str) -> str | None:
        """Carry out a command, or replay it, and return its answer. Raises `StepFailed` if it cannot be done.

        `values` fill the command's `{{names}}`, and one replay then serves them all.
        """
        return self._steps().act(command, {name: str(value) for name, value in values.items()})

    def expect(
        self,
        visible: str | None = None,
        *,
        absent: str | None = None,
        element: str | Mapping[str, object] | None = None,
        value: str | float | Mapping[str, object] | None = None,
        state: str | None = None,
        count: int | Mapping[str, object] | None = None,
        timeout: float | None = None,
        **keys: object,
    ) -> None:
        """Wait until all of this holds, or raise `StepFailed`. It takes every key of a flow's `expect`."""
        fields = {"visible": visible, "absent": absent, "element": element, "value": value, "state": state}
        self._steps().expect(fields | {"count": count} | _as_in_a_flow(keys), timeout)

    def step(self, step: str | Mapping[str, object] | None = None, /, **keys: object) -> dict[str, str]:
        """Take any step of a flow, and return the variables that it sets. Raises `StepFailed` if it fails.

        Give its keys as arguments or as a mapping: `step(select="Oslo", in_="City")` or `step({"tap": "Save"})`.
        A step of one word is `step("back")`.
        """
        given = {step: True} if isinstance(step, str) else step or {}
        return self._steps().step({**given, **_as_in_a_flow(keys)})

    def defer(self, *steps: str | Mapping[str, object]) -> None:
        """Take these steps at `close`, also after a failure, as a flow's `teardown`. The latest call's come first."""
        self._steps().defer(steps)

    @overload
    def extract(self, what: str, *, timeout: float | None = None) -> str: ...
    @overload
    def extract(self, what: type[M], *, timeout: float | None = None) -> M: ...
    def extract(self, what: str | type[M], *, timeout: float | None = None) -> str | M:
        """Read the value with this label, or fill a pydantic model by its fields' names. It uses no model."""
        return self._steps().extract(what, timeout)

    @property
    def episode(self) -> Episode | None:
        """The one episode that holds every `act`, `step`, `expect` and `extract` so far."""
        return self._script.episode if self._script else None

    def close(self, *, passed: bool = True, retried: bool = False) -> None:
        """Take the deferred steps, and let go of the device.

        Replays are saved if all steps, and the test, `passed`. None is if it was `retried`, since a repair that got
        past a bug would hide it from the next run.
        """
        try:
            if self._script:
                self._script.close(passed=passed, retried=retried)
        finally:
            if self._owns_device:
                self.device.close()
            elif isinstance(self.device, AllowListedDevice) and self._allowed:
                self.device.lift()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        self.close(passed=error is None)

    def _reopened(self, episode: Episode, max_steps: int, on_step: Callable[[Step], None] | None) -> Job:
        declared = episode.header.settings.secrets if episode.header.settings else ()
        writer = EpisodeWriter.reopen(episode, self._settings(max_steps).model_copy(update={"secrets": declared}))
        executor = Executor(episode.header.goal, self.device, writer, self.secrets, on_step)
        return Job(executor, self.policy, max_steps, budget=self.budget)

    def _begin_episode(self, goal: str, settings: Settings | None = None) -> EpisodeWriter:
        return EpisodeWriter(
            self.secrets.hide(goal),
            device=self.secrets.hide(self.device.address),
            platform=self.device.platform,
            policy=self.secrets.hide(self.policy.name),
            folder=self._log_dir,
            settings=settings,
        )

    def _settings(self, max_steps: int) -> Settings:
        if max_steps < 1:
            raise InputError(f"max_steps is {max_steps}. Give 1 or more.")
        if not self.device.supports:
            raise InputError("An image can only be looked at. Give a URL or a live device to act on.")
        specs = self.secrets.hide(specs_of(self.policy))
        return Settings(max_steps=max_steps, allow=self._allowed.entries, secrets=self.secrets.declared, policies=specs)

    def _steps(self) -> "Script":
        from anyscreen.agent.flows.running.session import FlowSession
        from anyscreen.agent.flows.script import Script
        from anyscreen.agent.flows.seeded_replays import SeededReplays

        if not self._script:
            writer = self._begin_episode(self._replays or "script")
            replays = SeededReplays(self._replays, self.variables.made) if self._replays else None
            parts = (self.device, self.policy, writer, self.secrets, self.approver, replays)
            session = FlowSession(*parts, DEFAULT_MAX_STEPS, self._strict, self._site, self.budget)
            self._script = Script(session, self.variables, self._timeout)
        return self._script


def _as_in_a_flow(keys: Mapping[str, object]) -> dict[str, object]:
    """Python writes `in` and `if` with an underscore after them."""
    return {name.removesuffix("_"): value for name, value in keys.items()}


def _carry_out(job: Job, approver: Approver | None, replays: str | None = None) -> Outcome:
    from anyscreen.agent.loop.graph import carry_out

    if replays:
        from anyscreen.agent.flows.running.repeating import replay_or_carry_out
        from anyscreen.policy.replay.store import Replays

        return replay_or_carry_out(job, approver, Replays(replays))
    return carry_out(job, approver)


def _to_the_end(job: Job, work: Callable[[], Outcome]) -> Episode:
    """Do a job's work, and close its episode however that ends."""
    executor, outcome = job.executor, Outcome(status="error", reason="The run crashed.")
    logger.info("Running %r as episode %s", executor.writer.header.goal, executor.writer.path)
    try:
        outcome = work()
    except AnyscreenError as error:
        outcome = Outcome(status=status_of(error), reason=executor.secrets.hide(str(error)))
    except KeyboardInterrupt as interrupt:
        outcome = Outcome(status="error", reason="Interrupted.")
        interrupt.add_note(str(executor.writer.path))
        raise
    finally:
        if outcome.status in {"failed", "unconfirmed"}:
            lines = device_log(executor.device, executor.writer, executor.secrets, executor.seen)
            outcome = outcome.model_copy(update={"device_log": lines})
        episode = executor.writer.finish(outcome, executor.seen)
    return episode


def _policy(policy: "Policy | BaseChatModel | str | Path", *, lazily: bool) -> Policy:
    if isinstance(policy, str | Path):
        return LazyPolicy(policy) if lazily else load_policy(policy)
    is_a_chat_model = hasattr(policy, "invoke") and not hasattr(policy, "decide")
    return from_langchain(cast("BaseChatModel", policy)) if is_a_chat_model else cast(Policy, policy)


def _device(device: object, web: WebOptions | None) -> Device:
    if isinstance(device, Device):
        return device
    if isinstance(device, str | Path):
        return connect(device, web=web)
    from anyscreen.devices.web.borrowed import BorrowedPage

    return BorrowedPage(device)

"""The Python interface."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar, overload

from pydantic import BaseModel

from anyscreen.agent.approval import Approver
from anyscreen.agent.run import Run
from anyscreen.agent.secrets import Secrets
from anyscreen.devices import AnyscreenError, Device, InputError, connect
from anyscreen.episodes import Episode, Outcome, Step
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy import Policy, WithFallback, load_policy
from anyscreen.policy.replay.lazy import LazyPolicy

if TYPE_CHECKING:
    from playwright import async_api, sync_api

    from anyscreen.agent.flows.script import Script

M = TypeVar("M", bound=BaseModel)

MAX_COMMAND_LENGTH = 10_000
DEFAULT_MAX_STEPS = 30


class Agent:
    """Carries out commands on one device, and logs each as an episode.

    Args:
        device: a connected device, your own Playwright page, or an address for `connect`. Only the last is closed.
        policy: a policy, or a name for `load_policy`.
        fallback: a second policy, asked when the first is unsure.
        approve: True to approve every risky action, or a function that is asked about each.
            Without it, a run that comes to one ends `needs_approval`.
        secrets: the values of the `{{NAME}}` placeholders in commands.
        log_dir: where episodes go; `$ANYSCREEN_HOME/episodes` by default.
        replays: a name under which `act` keeps its replays. They are saved by `close`, if nothing failed.
        strict: make `act` fail rather than use a model.
    """

    def __init__(
        self,
        device: "Device | str | Path | sync_api.Page | async_api.Page",
        policy: Policy | str | Path = "pointer",
        *,
        fallback: Policy | str | Path | None = None,
        approve: Approver | bool | None = None,
        secrets: Mapping[str, str] | Secrets | None = None,
        log_dir: str | Path | None = None,
        replays: str | None = None,
        strict: bool = False,
    ) -> None:
        self.secrets = secrets if isinstance(secrets, Secrets) else Secrets(secrets)
        first = _policy(policy, lazily=bool(replays))
        self.policy = WithFallback(first, _policy(fallback, lazily=bool(replays))) if fallback else first
        self.device = _device(device)
        self.approver: Approver | None = (lambda _: True) if approve is True else approve or None
        self._owns_device = self.device is not device
        self._log_dir = Path(log_dir) if log_dir else None
        self._replays, self._strict = replays, strict
        self._script: Script | None = None

    def run(
        self, command: str, *, max_steps: int = DEFAULT_MAX_STEPS, on_step: Callable[[Step], None] | None = None
    ) -> Episode:
        """Carry out a command. If the device or the model goes away, the episode's status is `error`."""
        from anyscreen.agent.graph import drive

        command = checked_command(command, self.secrets)
        if not self.device.supports:
            raise InputError("An image can only be looked at. Give a URL or a live device to act on.")
        writer = self.begin_episode(command)
        run = Run(command, self.device, self.policy, writer, self.secrets, self.approver, max_steps, on_step)
        try:
            drive(run)
        except AnyscreenError as error:
            run.outcome = Outcome(status="error", reason=self.secrets.hide(str(error)))
        except KeyboardInterrupt as interrupt:
            run.outcome = Outcome(status="error", reason="Interrupted.")
            interrupt.add_note(str(writer.path))
            raise
        finally:
            episode = writer.finish(run.outcome or Outcome(status="error", reason="The run crashed."), run.screen)
        return episode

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
        value: str | None = None,
        state: str | None = None,
        count: int | None = None,
        timeout: float | None = None,
    ) -> None:
        """Wait until all of this holds, as a flow's `expect` does, or raise `StepFailed`. It uses no model."""
        fields = {"visible": visible, "absent": absent, "element": element, "value": value, "state": state}
        self._steps().expect(fields | {"count": count}, timeout)

    @overload
    def extract(self, what: str, *, timeout: float | None = None) -> str: ...
    @overload
    def extract(self, what: type[M], *, timeout: float | None = None) -> M: ...
    def extract(self, what: str | type[M], *, timeout: float | None = None) -> str | M:
        """Read the value with this label, or fill a pydantic model by its fields' names. It uses no model."""
        return self._steps().extract(what, timeout)

    @property
    def episode(self) -> Episode | None:
        """The one episode that holds every `act`, `expect` and `extract` so far."""
        return self._script.episode if self._script else None

    def begin_episode(self, goal: str) -> EpisodeWriter:
        device, goal = self.secrets.hide(self.device.address), self.secrets.hide(goal)
        return EpisodeWriter(
            goal, device=device, platform=self.device.platform, policy=self.policy.name, folder=self._log_dir
        )

    def close(self, *, passed: bool = True) -> None:
        """Let go of the device. Replays are saved unless a step failed or `passed` is false."""
        try:
            if self._script:
                self._script.close(passed=passed)
        finally:
            if self._owns_device:
                self.device.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        self.close(passed=error is None)

    def _steps(self) -> "Script":
        from anyscreen.agent.flows.script import Script
        from anyscreen.agent.flows.session import Session
        from anyscreen.policy.replay.store import Replays

        if not self._script:
            writer, replays = self.begin_episode(self._replays or "script"), self._replays and Replays(self._replays)
            parts = (self.device, self.policy, writer, self.secrets, self.approver, replays or None)
            self._script = Script(Session(*parts, DEFAULT_MAX_STEPS, self._strict))
        return self._script


def checked_command(command: str, secrets: Secrets) -> str:
    """Return the command with its secrets hidden, or refuse it."""
    if not command.strip():
        raise InputError('The command is empty. Say what to do, such as "click Sign in".')
    if len(command) > MAX_COMMAND_LENGTH:
        raise InputError(f"The command is longer than {MAX_COMMAND_LENGTH:,} characters. Split it into several.")
    secrets.require(command)
    return secrets.hide(command.strip().encode(errors="replace").decode())


def _policy(policy: Policy | str | Path, *, lazily: bool) -> Policy:
    if not isinstance(policy, str | Path):
        return policy
    return LazyPolicy(str(policy)) if lazily else load_policy(policy)


def _device(device: object) -> Device:
    if isinstance(device, Device):
        return device
    if isinstance(device, str | Path):
        return connect(device)
    from anyscreen.devices.web.borrowed import BorrowedPage

    return BorrowedPage(device)

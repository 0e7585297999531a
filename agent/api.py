"""The Python interface."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self

from anyscreen.agent.approval import Approver
from anyscreen.agent.run import Run
from anyscreen.agent.secrets import Secrets
from anyscreen.devices import AnyscreenError, Device, InputError, connect
from anyscreen.episodes import Episode, Outcome, Step
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy import Policy, WithFallback, load_policy

MAX_COMMAND_LENGTH = 10_000
DEFAULT_MAX_STEPS = 30


class Agent:
    """Carries out commands on one device, and logs each as an episode.

    Args:
        device: a connected device, or an address for `connect`, which the agent then also closes.
        policy: a policy, or a name for `load_policy`.
        fallback: a second policy, asked when the first is unsure.
        approve: True to approve every risky action, or a function that is asked about each.
            Without it, a run that comes to one ends `needs_approval`.
        secrets: the values of the `{{NAME}}` placeholders in commands.
        log_dir: where episodes go; `$ANYSCREEN_HOME/episodes` by default.
    """

    def __init__(
        self,
        device: Device | str | Path,
        policy: Policy | str | Path = "pointer",
        *,
        fallback: Policy | str | Path | None = None,
        approve: Approver | bool | None = None,
        secrets: Mapping[str, str] | Secrets | None = None,
        log_dir: str | Path | None = None,
    ) -> None:
        self.secrets = secrets if isinstance(secrets, Secrets) else Secrets(secrets)
        self.policy = WithFallback(_policy(policy), _policy(fallback)) if fallback else _policy(policy)
        self.device = device if isinstance(device, Device) else connect(device)
        self.approver: Approver | None = (lambda _: True) if approve is True else approve or None
        self._owns_device = self.device is not device
        self._log_dir = Path(log_dir) if log_dir else None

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

    def begin_episode(self, goal: str) -> EpisodeWriter:
        device, goal = self.secrets.hide(self.device.address), self.secrets.hide(goal)
        return EpisodeWriter(
            goal, device=device, platform=self.device.platform, policy=self.policy.name, folder=self._log_dir
        )

    def close(self) -> None:
        if self._owns_device:
            self.device.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def checked_command(command: str, secrets: Secrets) -> str:
    """Return the command with its secrets hidden, or refuse it."""
    if not command.strip():
        raise InputError('The command is empty. Say what to do, such as "click Sign in".')
    if len(command) > MAX_COMMAND_LENGTH:
        raise InputError(f"The command is longer than {MAX_COMMAND_LENGTH:,} characters. Split it into several.")
    secrets.require(command)
    return secrets.hide(command.strip().encode(errors="replace").decode())


def _policy(policy: Policy | str | Path) -> Policy:
    return load_policy(policy) if isinstance(policy, str | Path) else policy

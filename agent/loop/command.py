"""The limits on a command."""

from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import InputError

MAX_COMMAND_LENGTH = 10_000
DEFAULT_MAX_STEPS = 30
EXPLORE_SCREENS, EXPLORE_DEPTH, EXPLORE_SECONDS = 100, 4, 300.0


def checked_command(command: str, secrets: Secrets) -> str:
    """Return the command with its secrets hidden, or refuse it."""
    if not command.strip():
        raise InputError('The command is empty. Say what to do, such as "click Sign in".')
    if len(command) > MAX_COMMAND_LENGTH:
        raise InputError(f"The command is longer than {MAX_COMMAND_LENGTH:,} characters. Split it into several.")
    secrets.require(command)
    secrets.learn_from(command := command.strip().encode(errors="replace").decode())
    return secrets.hide(command)

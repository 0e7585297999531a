"""Every error that anyscreen raises on purpose. Each message names the cause and the fix."""

from pydantic import ValidationError


class AnyscreenError(Exception):
    """The root of our errors. `exit_code` is what the command line exits with."""

    exit_code = 1


class InputError(AnyscreenError):
    """A missing or malformed file, an unknown name, or input past a limit."""

    exit_code = 2


class DeviceError(AnyscreenError):
    """The device cannot be reached. This ends a run."""

    exit_code = 3


class ModelError(AnyscreenError):
    """The model cannot be loaded or reached. This ends a run."""

    exit_code = 3


class ActionError(AnyscreenError):
    """One action could not be performed. The device is fine, and the policy is told why."""


def explain(error: ValueError | RecursionError) -> str:
    """Put a parsing or validation error in one line."""
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"]))
    return f"{place}: {first['msg']}" if place else first["msg"]


def refuse_newer(fields: object, known: int, what: object) -> None:
    """Check the `format` of a stored object, before its other fields are judged."""
    version = fields.get("format") if isinstance(fields, dict) else None
    if isinstance(version, int) and version > known:
        raise InputError(f"{what} has format {version}; this version reads {known}. Upgrade anyscreen.")

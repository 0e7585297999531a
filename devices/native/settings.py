"""Driver settings. They are environment variables, so that every command and `connect` obey them alike."""

import logging
import os

from anyscreen.devices.errors import InputError

DEFAULT_TIMEOUT = 30
MAX_TIMEOUT = 3600


def setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def whole_number(name: str, default: int, most: int) -> int:
    text = setting(name) or str(default)
    if not (text.isdecimal() and len(text) < 10 and int(text) <= most):
        raise InputError(f"{name} is {text!r}. Set it to a whole number from 0 to {most}.")
    return int(text)


def timeout() -> float:
    """How many seconds a device has to answer one request."""
    text = setting("ANYSCREEN_DEVICE_TIMEOUT") or str(DEFAULT_TIMEOUT)
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not 0 < seconds <= MAX_TIMEOUT:
        raise InputError(f"ANYSCREEN_DEVICE_TIMEOUT is {text!r}. Set it to a number of seconds, up to {MAX_TIMEOUT}.")
    return seconds


def mute_debug_log(name: str) -> None:
    """The device libraries' debug logs print credentials and typed text, which may be a secret."""
    logger = logging.getLogger(name)
    logger.setLevel(max(logger.getEffectiveLevel(), logging.INFO))

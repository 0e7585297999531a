"""What keeps a user signed in: cookies, local storage and IndexedDB. It is as good as a password."""

import json
import os
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Frozen


class LoginState(Frozen):
    """A browser's cookies and storage, in the form of Playwright's storage state. Printing it shows none of them."""

    cookies: list[dict[str, Any]] = Field(default=[], repr=False)
    origins: list[dict[str, Any]] = Field(default=[], repr=False)


def read_login_state(path: Path) -> LoginState:
    fix = "Make one with --save-login-state."
    try:
        state = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read the login state {path} ({error}). {fix}") from error
    if not isinstance(state, dict) or not state.keys() & {"cookies", "origins"}:
        raise InputError(f"{path} is not a login state: it has no cookies or origins. {fix}")
    try:
        return LoginState.model_validate(state)
    except ValidationError:  # its message would quote the cookies
        raise InputError(f"{path} is not a login state: its cookies or origins are not lists. {fix}") from None


def write_login_state(state: LoginState, path: Path) -> None:
    """Only its owner can read the file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            if path.is_file():  # it may have been there before, for all to read
                path.chmod(0o600)
            json.dump(state.model_dump(), file)
    except OSError as error:
        raise InputError(f"Cannot write the login state to {path}: {error.strerror}. Choose another path.") from error

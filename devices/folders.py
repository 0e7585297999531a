"""Where anyscreen keeps things."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """Episodes and replays: `$ANYSCREEN_HOME`, or `./.anyscreen`."""
    return local_path(os.environ.get("ANYSCREEN_HOME") or ".anyscreen").absolute()


def cache_folder() -> Path:
    """Downloads and compiled models, all of which can be made again."""
    return platformdirs.user_cache_path("anyscreen")


def local_path(name: str | Path) -> Path:
    """With `~` expanded. An unknown `~user` stays as it is, and so is not found."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def existing_file(name: str) -> Path | None:
    """Return the file that any text names, if there is one."""
    try:
        path = local_path(name)
        return path if path.is_file() else None
    except (OSError, ValueError):  # too long a name, a null character
        return None

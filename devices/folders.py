"""Where anyscreen keeps things."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """Episodes and replays: `$ANYSCREEN_HOME`, or `./.anyscreen`."""
    return Path(os.environ.get("ANYSCREEN_HOME") or ".anyscreen").expanduser().absolute()


def cache_folder() -> Path:
    """Downloads and compiled models, all of which can be made again."""
    return platformdirs.user_cache_path("anyscreen")

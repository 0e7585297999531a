"""Fetch npm packages into the cache folder, without running any of their scripts."""

import re
import shutil
import subprocess
from pathlib import Path

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import cache_folder


def packed(package: str) -> Path:
    """Return the archive of `name@version`."""
    folder = cache_folder() / "npm"
    archive = folder / (re.sub("[/@]", "-", package.lstrip("@")) + ".tgz")
    if not archive.exists():
        folder.mkdir(parents=True, exist_ok=True)
        npm = shutil.which("npm")
        if not npm or subprocess.run([npm, "pack", "--silent", package], cwd=folder, capture_output=True).returncode:
            raise InputError(f"Cannot fetch {package}. Install npm, and check the network.")
    return archive

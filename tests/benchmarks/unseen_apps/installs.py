"""Install each application into a folder of its own under the checkout's `.tools`."""

import shutil
import subprocess
import sys

from tests.support.npm import TOOLS


def from_pypi(*pinned):
    """Return the `bin` folder of a virtual environment with these packages."""
    folder = TOOLS / pinned[0].replace("==", "-")
    create = [sys.executable, "-m", "venv", "--clear", folder]
    return _installed_once(folder, create, [folder / "bin/pip", "install", "--quiet", *pinned])


def from_conda_forge(pinned):
    """Return the `bin` folder of a conda prefix with this package."""
    folder = TOOLS / pinned.replace("==", "-")
    installer = shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")
    if not installer and not (folder / "installed").exists():
        raise SystemExit(f"{pinned} comes from conda-forge. Install micromamba, mamba or conda.")
    source = ["--override-channels", "--channel", "conda-forge"]
    return _installed_once(folder, [installer, "create", "--yes", "--quiet", "--prefix", folder, *source, pinned])


def _installed_once(folder, *commands):
    if not (folder / "installed").exists():
        print(f"Installing {folder.name}", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        TOOLS.mkdir(exist_ok=True)
        for command in commands:
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        (folder / "installed").touch()
    return folder / "bin"

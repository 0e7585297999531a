"""Install each application into a folder of its own under the checkout's `.tools`."""

import shutil
import subprocess
import sys

from tests.support.paths import TOOLS

INSTALLS = TOOLS / "corpus" / "installs"


def from_pypi(*pinned):
    """Return the `bin` folder of a virtual environment with these packages."""
    folder = _folder_for(pinned)
    create = [sys.executable, "-m", "venv", "--without-pip", folder]
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python", "--disable-pip-version-check"]
    return _installed_once(folder, pinned, create, [*pip, "install", "--quiet", "--no-compile", *pinned]) / "bin"


def from_npm(*pinned):
    """Return the `node_modules` folder with these packages. None of their install scripts is run."""
    folder = _folder_for(pinned)
    quietly = ["--silent", "--no-audit", "--no-fund", "--no-update-notifier", "--ignore-scripts", "--omit=dev"]
    return _installed_once(folder, pinned, ["npm", "install", "--prefix", folder, *quietly, *pinned]) / "node_modules"


def from_conda_forge(*pinned):
    """Return the `bin` folder of a conda prefix with these packages."""
    folder, installer = _folder_for(pinned), next(filter(shutil.which, ["mamba", "conda"]), "micromamba")
    source = ["--override-channels", "--channel", "conda-forge"]
    create = [installer, "create", "--yes", "--quiet", "--prefix", folder, *source, *pinned]
    return _installed_once(folder, pinned, create) / "bin"


def from_debian(*packages):
    """Return the folder that these packages are unpacked in, as if it were `/`. No service is set up or started.

    Name each library that the machine may lack too, since dependencies are not followed.
    """
    folder = _folder_for(packages)
    unpack = 'mkdir -p "$0" && cd "$0" && apt-get download -qq "$@" && for f in *.deb; do dpkg -x "$f" .; done'
    return _installed_once(folder, packages, ["sh", "-c", unpack, folder, *packages])


def _folder_for(pinned):
    return INSTALLS / "".join(c if c.isalnum() or c in ".-" else "_" for c in pinned[0])


def _installed_once(folder, pinned, *commands):
    mark, listed = folder / "installed", "\n".join(pinned)
    if not mark.exists() or mark.read_text() != listed:
        sys.stderr.write(f"Installing {pinned[0]}\n")
        shutil.rmtree(folder, ignore_errors=True)
        INSTALLS.mkdir(parents=True, exist_ok=True)
        for command in commands:
            if not shutil.which(command[0]):
                raise SystemExit(f"{pinned[0]} is installed with {command[0]}. Install that first.")
            done = subprocess.run(command, check=False, capture_output=True, text=True)
            if done.returncode:
                raise SystemExit(f"Cannot install {pinned[0]}:\n{done.stderr[-2000:]}")
        mark.write_text(listed)
    return folder

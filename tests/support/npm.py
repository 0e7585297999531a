"""Real applications from npm, unpacked into the checkout's `.tools` folder."""

import subprocess
import tarfile
from pathlib import Path

TOOLS = Path(__file__).parents[2] / ".tools"


def unpacked(package):
    """Return the folder of `name@version`, without running any of its scripts."""
    folder = TOOLS / package.replace("/", "-")
    if not (folder / "package").exists():
        folder.mkdir(parents=True, exist_ok=True)
        packed = subprocess.run(
            ["npm", "pack", "--silent", package], cwd=folder, capture_output=True, text=True, check=True
        )
        with tarfile.open(folder / packed.stdout.strip()) as archive:
            archive.extractall(folder, filter="data")
    return folder / "package"

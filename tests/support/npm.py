"""Real applications from npm, unpacked into the checkout's `.tools` folder."""

import os

from tests.support.installers import NpmPackage
from tests.support.paths import TOOLS

__all__ = ["TOOLS", "unpacked"]


def unpacked(package):
    """Return the folder of `name@version`. A benchmark fetches it on first use; a test is offline, and does not."""
    tool = NpmPackage(package)
    if not tool.is_installed() and not os.environ.get("npm_config_offline"):  # noqa: SIM112  (npm's own spelling)
        tool.install()
    return tool.require().folder

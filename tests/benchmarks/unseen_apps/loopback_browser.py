"""Keep the browser on loopback, though the applications' pages link to their makers' sites."""

import os
import shlex
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from anyscreen.devices.web.browser import find_browser
from tests.benchmarks.unseen_apps.application import HOST

FLAGS = ["--no-proxy-server", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}"]


@contextmanager
def loopback_browser():
    """Point `$ANYSCREEN_BROWSER` at a launcher of the usual browser that can resolve no other host."""
    with sync_playwright() as playwright:
        browser = find_browser(playwright)
    with tempfile.TemporaryDirectory() as folder:
        launcher = Path(folder, "browser")
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join([browser, *FLAGS])} "$@"\n')
        launcher.chmod(0o755)
        with patch.dict(os.environ, ANYSCREEN_BROWSER=str(launcher)):
            yield launcher

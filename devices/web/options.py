"""How a browser is set up."""

from pathlib import Path
from typing import Literal

from pydantic import ConfigDict

from anyscreen.devices.screen import Frozen
from anyscreen.devices.web.login_state import LoginState

Engine = Literal["chromium", "firefox", "webkit"]


class WebOptions(Frozen):
    model_config = ConfigDict(use_attribute_docstrings=True)  # for the project file's schema

    engine: Engine | None = None
    """Which kind of browser; Chromium unless this or `$ANYSCREEN_BROWSER` says otherwise."""
    headed: bool = False
    """Show the browser's window."""
    viewport: tuple[int, int] | None = None
    """Width and height in CSS pixels; 1280 by 720 unless this or `preset` says otherwise."""
    preset: str | None = None
    """One of Playwright's device names, such as `iPhone 15`."""
    login_state: Path | LoginState | None = None
    """The cookies and storage to start with: a Playwright storage-state file, or another device's `login_state()`."""
    save_login_state: Path | None = None
    """Where to write that state when the device closes."""
    downloads: Path | None = None
    """Where downloads go; by default a new folder under `$ANYSCREEN_HOME/downloads`."""
    video: bool = False
    """Record a video under `$ANYSCREEN_HOME/recordings`. It stands still, blacked out, while a secret shows."""
    trace: bool = False
    """Record a Playwright trace there, without cookies, bodies, typed text or secrets."""
    start_blank: bool = False
    """Do not load the address until `Home` is sent, since the first action will open another page."""
    share_browser: bool = False
    """Use one browser for all of this process's devices that say so. Each has its own cookies, storage and tabs."""

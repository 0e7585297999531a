"""One app on every platform, behind the real host software. Only the hardware is simulated.

    from tests import rigs

    with rigs.start("android") as rig:
        anyscreen("run", rigs.COMMAND, "-d", rig.address)      # or connect(rig.address)
        assert rig.app.saved == {"name": "Ada Lovelace"}

`start` takes one of `PLATFORMS`:

| Platform | Real | Simulated |
|---|---|---|
| `web` | Chromium | nothing: the app is served on loopback |
| `android` | adbutils, an adb server, mksh (Android's shell) | adbd and the device's commands |
| `android-resident` | the same, and the uiautomator2 client | also its server on the device |
| `androidtv` | as for `android` | the same, with a focus engine and no touches |
| `iphone`, `ipad` | the Appium client, Appium, its XCUITest driver | WebDriverAgent |
| `appletv` | pyatv with its encryption, and Appium | the Companion service, WebDriverAgent |
| `appletv-pixels` | pyatv, OCR | the Companion service, a command that prints the picture |

While a rig is open, the settings that lead to it are in `os.environ`, so subprocesses inherit them. Each rig has a
fresh app and costs milliseconds. The adb and Appium servers start on first use, serve every rig of the process, and
stop when it exits. `make tools` installs what they need.

`rig.app` is the app's state (see `app.py`): `page`, `values`, `saved`, and `events`, the log of all that reached it.
`rig.stage` is its screen, and `rig.device` the simulated hardware, whose attributes switch faults on.
`booking.show` puts a form of pickers, sliders and code boxes on a phone instead.
`usbmuxd.plugged_in` gives an iPhone the cable by which Appium installs apps and reads its log.
"""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any
from unittest import mock

from tests.rigs.app import App

COMMAND = 'open Profile, type "Ada Lovelace" into Name, then tap Save'
"""A command that works on every platform, and leaves `app.saved == {"name": "Ada Lovelace"}`."""

_MODULES = {
    "web": "web",
    "android": "android",
    "android-resident": "android",
    "androidtv": "android",
    "iphone": "ios",
    "ipad": "ios",
    "appletv": "appletv",
    "appletv-pixels": "appletv",
}
PLATFORMS = tuple(_MODULES)


@dataclass
class Rig:
    address: str
    app: App
    stage: Any = None
    device: Any = None
    env: dict[str, str] = field(default_factory=dict)


def build(platform: str) -> AbstractContextManager[Rig]:
    """Like `start`, but `rig.env` is left for the caller to set."""
    return import_module(f"tests.rigs.{_MODULES[platform]}").rig(platform)


@contextmanager
def start(platform: str) -> Iterator[Rig]:
    with build(platform) as rig, mock.patch.dict(os.environ, rig.env):
        yield rig

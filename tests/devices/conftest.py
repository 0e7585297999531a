import os
from contextlib import ExitStack

import pytest

from anyscreen.devices import connect
from anyscreen.devices.native import device as native
from tests import rigs
from tests.rigs import servers

_SETTINGS = ("ANDROID_", "ANYSCREEN_ANDROID_", "ANYSCREEN_IOS_", "ANYSCREEN_APPLETV_", "ANYSCREEN_DEVICE_")


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    """A simulated device has answered a touch by the time the command returns."""
    monkeypatch.setattr(native, "PAUSE_SECONDS", 0)


@pytest.fixture(autouse=True)
def _no_real_devices(monkeypatch, tmp_path):
    """Every default address leads nowhere, so no test can reach a developer's own phone, TV or Appium server."""
    for name in [name for name in os.environ if name.startswith(_SETTINGS)]:
        monkeypatch.delenv(name)
    with servers.closed_port() as port:
        for name, value in {
            "ANDROID_ADB_SERVER_HOST": "127.0.0.1",
            "ANDROID_ADB_SERVER_PORT": str(port),
            "ADBUTILS_ADB_PATH": "false",
            "ANYSCREEN_APPIUM_URL": f"http://127.0.0.1:{port}",
            "USBMUXD_SOCKET_ADDRESS": str(tmp_path / "no-usbmuxd"),
            "ANYSCREEN_APPLETV_PAIRINGS": str(tmp_path / "no-pairings.json"),
        }.items():
            monkeypatch.setenv(name, value)
        yield


@pytest.fixture
def start(monkeypatch):
    """Start a platform's rig, until the end of the test."""
    with ExitStack() as cleanup:

        def start(platform):
            rig = cleanup.enter_context(rigs.build(platform))
            for name, value in rig.env.items():
                monkeypatch.setenv(name, value)
            return rig

        yield start


@pytest.fixture
def attach(start):
    """Connect to a rig, until the end of the test, with its app on a page."""
    with ExitStack() as cleanup:

        def attach(rig, page=None):
            rig.app.stack += [page] if page else []
            return cleanup.enter_context(connect(rig.address + (page if page and not rig.stage else "")))

        yield attach

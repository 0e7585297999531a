from contextlib import ExitStack

import pytest

from anyscreen.devices import connect
from anyscreen.devices.native import device as native
from tests import rigs


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    """A simulated device has answered a touch by the time the command returns."""
    monkeypatch.setattr(native, "PAUSE_SECONDS", 0)


@pytest.fixture
def start():
    """Start a platform's rig, until the end of the test."""
    with ExitStack() as cleanup:
        yield lambda platform: cleanup.enter_context(rigs.start(platform))


@pytest.fixture
def attach(start):
    """Connect to a rig, until the end of the test, with its app on a page."""
    with ExitStack() as cleanup:

        def attach(rig, page=None):
            rig.app.stack += [page] if page else []
            return cleanup.enter_context(connect(rig.address + (page if page and not rig.stage else "")))

        yield attach

"""A pytest plugin by which a worker's devices share one browser, each with its own cookies, storage and tabs.

Starting one takes a second of processor time. A device still starts its own if it is headed, if its test has set
`ANYSCREEN_BROWSER`, or if its file has `pytestmark = pytest.mark.own_browsers`.
"""

import os
from contextlib import ExitStack, closing

import pytest

from anyscreen.devices.web import device as web
from anyscreen.devices.web.host import BrowserHost

_USUAL = os.environ.get("ANYSCREEN_BROWSER")


def pytest_configure(config):
    config.addinivalue_line("markers", "own_browsers: this file's devices start and share browsers as a user's do")


@pytest.fixture(scope="session")
def _host():
    """Not anyscreen's own shared one, which `anyscreen test` ends."""
    with closing(BrowserHost()) as host:
        yield host


@pytest.fixture(scope="module", autouse=True)
def _one_browser(request, _host):
    start, shared_host = web.WebDevice.__init__, web.shared_host

    def is_usual():
        return os.environ.get("ANYSCREEN_BROWSER") == _USUAL

    def start_sharing(device, address, options):
        shares = options.share_browser or (is_usual() and not options.headed)
        start(device, address, options.model_copy(update={"share_browser": shares}))
        left_open.callback(device.close)

    with pytest.MonkeyPatch.context() as patch, ExitStack() as left_open:
        # `--quick` tells a slow test by the browser that it starts.
        if not (request.node.get_closest_marker("own_browsers") or request.config.getoption("quick")):
            patch.setattr(web.WebDevice, "__init__", start_sharing)
            patch.setattr(web, "shared_host", lambda: _host if is_usual() else shared_host())
        yield

"""`pytest -p tests.support.without_cdp` drives Chromium as Firefox and WebKit are driven, and fails any use of CDP."""

import pytest
from playwright.async_api import BrowserContext

from anyscreen.devices.web import without_cdp


def switch_off(monkeypatch):
    async def refuse(*_):
        raise AssertionError("CDP is switched off")

    monkeypatch.setattr(without_cdp, "has_cdp", lambda _: False)
    monkeypatch.setattr(BrowserContext, "new_cdp_session", refuse)


def pytest_configure(config):
    monkeypatch = pytest.MonkeyPatch()
    switch_off(monkeypatch)
    config.add_cleanup(monkeypatch.undo)

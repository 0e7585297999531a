import itertools

import pytest
from playwright.async_api import CDPSession, Error

from anyscreen.devices import Back, Open, connect
from anyscreen.devices.web.watcher import Watcher


@pytest.fixture
def between_pages(monkeypatch, chromium_only):
    """Refuse each question about the history twice, as Chromium now and then does on a busy machine."""
    send, refusals = CDPSession.send, itertools.cycle([True, True, False])

    async def refusing(session, method, params=None):
        if method == "Page.getNavigationHistory" and next(refusals):
            raise Error(f"CDPSession.send: Protocol error ({method}): Not attached to an active page")
        return await send(session, method, params)

    monkeypatch.setattr(CDPSession, "send", refusing)


def test_a_persons_navigation_is_seen_while_pages_swap(site, between_pages):
    second = site.page("<p>Second")
    with connect(site.page("<p>First")) as device:
        watcher, tab = Watcher(device), device._tabs.page
        device._call(tab.goto(second))
        assert [seen.action for seen in watcher.seen()] == [Open(name=second)]
        device._call(tab.go_back())
        assert [seen.action for seen in watcher.seen()] == [Back()]


def test_back_is_sent_while_pages_swap(site, between_pages):
    first = site.page("<p>First")
    with connect(first) as device:
        device.execute(Open(name=site.page("<p>Second")))
        device.execute(Back())
        assert device.capture().location == first

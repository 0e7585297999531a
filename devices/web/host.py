"""Playwright and its browsers, on a thread of their own: one device's, or all that share a browser."""

import asyncio
import atexit
import contextlib
import threading

from playwright.async_api import Browser, Error, Playwright, async_playwright

from anyscreen.devices.portal import Portal
from anyscreen.devices.web.browser import engine_of, launch
from anyscreen.devices.web.options import WebOptions


class BrowserHost:
    def __init__(self) -> None:
        self.portal = Portal()
        self._playwright: Playwright | None = None
        self._browsers: dict[object, Browser] = {}
        self._starting = asyncio.Lock()
        self._cleanup = contextlib.AsyncExitStack()

    async def playwright(self) -> Playwright:
        async with self._starting:
            self._playwright = self._playwright or await self._cleanup.enter_async_context(async_playwright())
            return self._playwright

    async def browser(self, options: WebOptions) -> Browser:
        """Return the browser for these options. One that has crashed is started again."""
        playwright, key = await self.playwright(), (engine_of(options), options.headed)
        async with self._starting:
            if key not in self._browsers or not self._browsers[key].is_connected():
                self._browsers[key] = await launch(playwright, options)
                self._cleanup.push_async_callback(self._browsers[key].close)
            return self._browsers[key]

    def close(self) -> None:
        if not self.portal.closed:
            try:
                with contextlib.suppress(Error, TimeoutError):
                    self.portal.call(self._cleanup.aclose(), timeout=20)
            finally:
                self.portal.close()


_shared: list[BrowserHost] = []
_lock = threading.Lock()


def shared_host() -> BrowserHost:
    with _lock:
        if not _shared:
            _shared.append(BrowserHost())
        return _shared[0]


@atexit.register
def close_shared_browser() -> None:
    """End the browser that devices with `share_browser` have used. The next such device starts another."""
    with _lock:
        while _shared:
            _shared.pop().close()

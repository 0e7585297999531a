"""A Playwright page that the user's own code opened, as a device."""

import asyncio
import contextlib
import inspect
from collections.abc import Callable, Coroutine
from types import SimpleNamespace
from typing import Any, TypeVar

from greenlet import greenlet
from playwright import async_api, sync_api

from anyscreen.devices.actions import Action
from anyscreen.devices.errors import DeviceError, InputError
from anyscreen.devices.reaction import Fault
from anyscreen.devices.screen import Screen
from anyscreen.devices.web.device import WebDevice
from anyscreen.devices.web.journal import Journal
from anyscreen.devices.web.options import WebOptions
from anyscreen.devices.web.page_loops import AsyncPageLoop, SyncPageLoop
from anyscreen.devices.web.recordings import Recordings

T = TypeVar("T")


class BorrowedPage(WebDevice):
    """Runs the web driver on the page's own event loop. Closing it leaves the page open, without our listeners."""

    def __init__(self, page: object) -> None:
        if not isinstance(page, sync_api.Page | async_api.Page):
            raise InputError(f"A {type(page).__name__} is not a device. Give an address or a Playwright page.")
        self.address, self._options = page.url, WebOptions()
        self._page, self._recordings = page, Recordings()
        self._loop = SyncPageLoop(page) if isinstance(page, sync_api.Page) else AsyncPageLoop()
        self._bridge: _Bridge | None = None

    def capture(self) -> Screen:
        self._begin()
        return super().capture()

    def look_for(self, queries: tuple[str, ...]) -> bool:
        self._begin()
        return super().look_for(queries)

    @property
    def journal(self) -> Journal:
        self._begin()
        return super().journal

    def take_faults(self) -> list[Fault]:
        return super().take_faults() if self._bridge else []

    def execute(self, action: Action) -> None:
        self._begin()
        super().execute(action)

    def close(self) -> None:
        bridge, self._bridge = self._bridge, None
        for owner, event, listener in bridge.listeners if bridge else ():
            with contextlib.suppress(KeyError, RuntimeError, async_api.Error):  # the browser may be gone already
                owner.remove_listener(event, listener)

    def _begin(self) -> None:
        if not self._bridge:
            bridge = _Bridge()
            context = bridge.wrap(self._page.context)
            context.pages = [bridge.wrap(self._page)]  # the user's other tabs are not ours to drive
            self._call(self._take_over(context))
            self._bridge = bridge

    def _wait_for(self, work: Coroutine[Any, Any, T], seconds: float) -> T:
        if self._page.is_closed():
            work.close()
            raise DeviceError("The page is closed. Give an open one.")
        return self._loop.run(work, seconds)


class _Bridge:
    """Gives objects of either Playwright API the asynchronous interface, and notes the listeners put on them."""

    def __init__(self) -> None:
        self.listeners: list[tuple[Any, str, Callable[..., Any]]] = []
        self._wrappers: dict[Any, _Wrapper] = {}

    def wrap(self, value: Any) -> Any:
        if isinstance(value, list):
            return list(map(self.wrap, value))
        if not type(value).__module__.startswith("playwright."):
            return value
        if type(value).__name__ == "Request":  # only read, and too many to keep
            return value
        wrapper = self._wrappers.get(value) or _Wrapper(value, self)
        if type(value).__name__ in {"Page", "Frame"}:  # the driver compares these by identity
            self._wrappers[value] = wrapper
        return wrapper


class _Wrapper:
    def __init__(self, wrapped: Any, bridge: _Bridge) -> None:
        self.wrapped, self._bridge = wrapped, bridge

    def __eq__(self, other: object) -> bool:
        return self.wrapped is _unwrap(other)

    def __hash__(self) -> int:
        return hash(self.wrapped)

    def __getattr__(self, name: str) -> Any:
        found, wrap = getattr(self.wrapped, name), self._bridge.wrap
        if not callable(found):
            return wrap(found)
        twin = getattr(getattr(async_api, type(self.wrapped).__name__, None), name, None)
        if not inspect.iscoroutinefunction(twin):
            return lambda *args, **options: wrap(found(*args, **options))

        async def call(*args: Any, **options: Any) -> Any:
            return wrap(await _outcome(found, *map(_unwrap, args), **options))

        return call

    def on(self, event: str, handler: Callable[[Any], Any]) -> None:
        def listener(payload: Any) -> None:
            handler(self._bridge.wrap(payload))

        self._bridge.listeners.append((self.wrapped, event, listener))
        self.wrapped.on(event, listener)

    @contextlib.asynccontextmanager
    async def expect_file_chooser(self, timeout: float) -> Any:
        waiting = asyncio.ensure_future(self.wait_for_event("filechooser", timeout=timeout))
        await self.evaluate("0")  # a round trip, after which the listener is in place
        try:
            yield SimpleNamespace(value=waiting)
            await waiting
        finally:
            waiting.cancel()


def _unwrap(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_unwrap, value))
    return value.wrapped if isinstance(value, _Wrapper) else value


async def _outcome(method: Callable[..., Any], *args: Any, **options: Any) -> Any:
    """Await a method of either API. A synchronous one gets its own greenlet, as Playwright's event handlers do."""
    if inspect.iscoroutinefunction(method):
        return await method(*args, **options)
    loop = asyncio.get_running_loop()
    future = loop.create_future()

    def work() -> None:
        try:
            result = method(*args, **options)
        except Exception as error:  # noqa: BLE001  (handed to the caller)
            if not future.done():
                future.set_exception(error)
        else:
            if not future.done():
                future.set_result(result)

    loop.call_soon(lambda: greenlet(work).switch())
    return await future

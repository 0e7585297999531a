"""Run a coroutine on the event loop of a user's own Playwright page, which Playwright does not hand out."""

import asyncio
import contextlib
from collections.abc import Coroutine
from functools import cached_property
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet
from playwright import sync_api

from anyscreen.devices.errors import DeviceError, InputError

T = TypeVar("T")

_THROUGH_A_THREAD = "call it with `await asyncio.to_thread(agent.act, ...)`"


class AsyncPageLoop:
    """The event loop of an asynchronous page, which the user's code keeps running."""

    def __init__(self) -> None:
        if not (loop := _running_loop()):
            raise InputError(f"Make `Agent(page)` in the coroutine that has the page, then {_THROUGH_A_THREAD}.")
        self._loop = loop

    def run(self, work: Coroutine[Any, Any, T], seconds: float) -> T:
        if _running_loop() is self._loop:
            work.close()
            raise InputError(f"This would block the page's event loop, so {_THROUGH_A_THREAD}.")
        return asyncio.run_coroutine_threadsafe(asyncio.wait_for(work, seconds), self._loop).result()


class SyncPageLoop:
    """The event loop of a synchronous page. It lives in a greenlet of this thread, and runs while a caller waits."""

    def __init__(self, page: sync_api.Page) -> None:
        self._page = page

    def run(self, work: Coroutine[Any, Any, T], seconds: float) -> T:
        if not (loop := _running_loop()):
            work.close()
            raise DeviceError("The page's Playwright does not run on this thread. Use the agent where it does.")
        caller, looping = getcurrent(), self._looping
        task = loop.create_task(asyncio.wait_for(work, seconds))
        task.add_done_callback(resume := lambda _: caller.switch())
        try:
            while not (task.done() or looping.dead):
                looping.switch()
        except BaseException:  # Ctrl-C stops the loop, and Playwright's next call starts it again
            task.remove_done_callback(resume)
            task.cancel()
            with contextlib.suppress(sync_api.Error):
                self._page.wait_for_timeout(0)
            raise
        if looping.dead:
            raise DeviceError("Playwright has stopped. Start it again, and give a new page.")
        return task.result()

    @cached_property
    def _looping(self) -> greenlet:
        """A callback runs in the loop's greenlet, and any call of the synchronous API lets it run."""
        found: list[greenlet] = []
        asyncio.get_running_loop().call_soon(lambda: found.append(getcurrent()))
        self._page.wait_for_timeout(0)
        return found[0]


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None

"""A tab's back and forward list."""

import asyncio
import time
from typing import Any

from playwright.async_api import CDPSession, Error

_BETWEEN_PAGES = "Not attached to an active page"
_PATIENCE_SECONDS = 5.0


async def read_history(session: CDPSession) -> tuple[int, list[dict[str, Any]]]:
    """Return the tab's place in its history, and the entries.

    Chromium refuses the question while one page replaces another, which can outlast the event that announces it.
    """
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            history = await session.send("Page.getNavigationHistory")
        except Error as error:
            if _BETWEEN_PAGES not in error.message or time.monotonic() > deadline:
                raise
            await asyncio.sleep(0.005)
        else:
            return history["currentIndex"], history["entries"]

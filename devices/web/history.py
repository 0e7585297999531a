"""A tab's back and forward list."""

from typing import Any

from playwright.async_api import CDPSession
from tenacity import retry, retry_if_exception_message, stop_after_delay, wait_fixed

_BETWEEN_PAGES = retry_if_exception_message(match=r"(?s).*Not attached to an active page")


@retry(retry=_BETWEEN_PAGES, stop=stop_after_delay(5), wait=wait_fixed(0.005), reraise=True)
async def read_history(session: CDPSession) -> tuple[int, list[dict[str, Any]]]:
    """Return the tab's place in its history, and the entries.

    Chromium refuses the question while one page replaces another, which can outlast the event that announces it.
    """
    history = await session.send("Page.getNavigationHistory")
    return history["currentIndex"], history["entries"]

"""What went wrong in the browser, and what it asked of the network: for reports and checks."""

import time
from collections import deque
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, ConsoleMessage, Request, Response, WebError

from anyscreen.devices.reaction import Fault, Reply
from anyscreen.devices.web.traffic import opens_page, was_called_off

_MAX_EXCHANGES = 5000
_MAX_FAULTS = 1000
_STACK_LINES = 4


class Exchange(NamedTuple):
    """A request that has ended."""

    time: float
    """By `time.monotonic`."""
    method: str
    url: str
    status: int
    """0 if no answer came."""
    is_asset: bool
    """A script, a picture or the like, as against a page or a call of the app's."""

    def reply(self, page_url: str = "") -> Reply:
        """With no query, and with the host only where that is not the page's."""
        host, home = (urlsplit(url).netloc.rpartition("@")[2] for url in (self.url, page_url))
        path = ("" if host == home else host) + urlsplit(self.url).path
        return Reply(method=self.method, path=path, status=self.status)


class Journal:
    def __init__(self, context: BrowserContext) -> None:
        self.exchanges: deque[Exchange] = deque(maxlen=_MAX_EXCHANGES)
        self._faults: deque[Fault | Exchange] = deque(maxlen=_MAX_FAULTS)
        self._posted_to: set[str] = set()
        context.on("console", self._on_console)
        context.on("weberror", self._on_exception)
        context.on("response", self._on_response)
        context.on("requestfailed", self._on_failure)

    def take_faults(self, page_url: str) -> list[Fault]:
        taken = [self._faults.popleft() for _ in range(len(self._faults))]
        return [
            Fault(kind="request", text=one.reply(page_url).describe()) if isinstance(one, Exchange) else one
            for one in taken
        ]

    def answers_a_form(self, page_url: str) -> bool:
        """Whether the page at this address was last got by POST."""
        return page_url.partition("#")[0] in self._posted_to

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type in {"error", "assert"} and not message.text.startswith("Failed to load resource"):
            self._faults.append(Fault(kind="console", text=message.text))

    def _on_exception(self, raised: WebError) -> None:
        error = raised.error
        said = f"{error.name}: {error.message}" if error.name else error.message
        frames = [line.strip() for line in (error.stack or "").splitlines() if line.startswith("    at ")]
        self._faults.append(Fault(kind="exception", text="\n".join([said, *frames[:_STACK_LINES]])))

    def _on_response(self, response: Response) -> None:
        request = response.request
        if request.resource_type == "document" and opens_page(request):
            (self._posted_to.add if request.method == "POST" else self._posted_to.discard)(request.url)
        self._note(request, response.status)

    def _on_failure(self, request: Request) -> None:
        if not was_called_off(request):
            self._note(request, 0)

    def _note(self, request: Request, status: int) -> None:
        if request.url.startswith("http"):
            is_asset = request.resource_type not in {"document", "xhr", "fetch", "ping"}
            self.exchanges.append(exchange := Exchange(time.monotonic(), request.method, request.url, status, is_asset))
            if not 0 < status < 400 and not request.url.endswith("/favicon.ico"):  # the browser's own request
                self._faults.append(exchange)

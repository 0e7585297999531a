"""What went wrong in the browser, and what it asked of the network: for reports and checks."""

import contextlib
import time
from collections import deque
from typing import NamedTuple
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from playwright.async_api import BrowserContext, ConsoleMessage, Error, Page, Request, Response

from anyscreen.devices.reaction import Fault, Reply
from anyscreen.devices.web.traffic import opens_page, was_called_off

_MAX_EXCHANGES = 5000
_MAX_FAULTS = 1000
_STACK_LINES = 4
_TOO_MANY = "There were more, which are not kept."


class Exchange(NamedTuple):
    """A request that has ended."""

    began: float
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
        self.acted_at = 0.0
        """When the last action began, by `time.monotonic`."""
        self._news: deque[Fault | Exchange] = deque(maxlen=_MAX_FAULTS)
        self._faults: dict[str, dict[Fault | Exchange, None]] = {}
        self._began: WeakKeyDictionary[Request, float] = WeakKeyDictionary()
        self._posted_to: set[str] = set()
        context.on("console", self._on_console)
        context.on("weberror", lambda raised: self._on_exception(raised.error))

    async def catch_up(self, page: Page) -> None:
        """Take in what Playwright remembers of a page that was open before us."""
        with contextlib.suppress(Error):
            for message in await page.console_messages():
                self._on_console(message)
            for error in await page.page_errors():
                self._on_exception(error)
            for request in await page.requests():
                if response := request.existing_response:
                    self.on_response(response)
                elif request.failure:
                    self.on_failure(request)

    def take_faults(self, page_url: str) -> list[Fault]:
        """Those since the last call."""
        return [_as_fault(self._news.popleft(), page_url) for _ in range(len(self._news))]

    def all_faults(self, page_url: str) -> list[Fault]:
        return [_as_fault(one, page_url) for kept in list(self._faults.values()) for one in list(kept)]

    def answers_a_form(self, page_url: str) -> bool:
        """Whether the page at this address was last got by POST."""
        return page_url.partition("#")[0] in self._posted_to

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type in {"error", "assert"} and not message.text.startswith("Failed to load resource"):
            self._keep(Fault(kind="console", text=message.text))

    def _on_exception(self, error: Error) -> None:
        said = f"{error.name}: {error.message}" if error.name else error.message
        frames = [line.strip() for line in (error.stack or "").splitlines() if line.startswith("    at ")]
        self._keep(Fault(kind="exception", text="\n".join([said, *frames[:_STACK_LINES]])))

    def on_request(self, request: Request) -> None:
        self._began[request] = time.monotonic()

    def on_response(self, response: Response) -> None:
        request = response.request
        if request.resource_type == "document" and opens_page(request):
            (self._posted_to.add if request.method == "POST" else self._posted_to.discard)(request.url)
        self._note(request, response.status)

    def on_failure(self, request: Request) -> None:
        if not was_called_off(request):
            self._note(request, 0)

    def _note(self, request: Request, status: int) -> None:
        if request.url.startswith("http"):
            is_asset = request.resource_type not in {"document", "xhr", "fetch", "ping"}
            exchange = Exchange(self._began.get(request, 0), request.method, request.url, status, is_asset)
            self.exchanges.append(exchange)
            if not 0 < status < 400 and not request.url.endswith("/favicon.ico"):  # the browser's own request
                self._keep(exchange._replace(began=0, url=request.url.partition("?")[0]))

    def _keep(self, fault: Fault | Exchange) -> None:
        """A flood of one error must not push out another, nor leave a log that looks whole."""
        kind = fault.kind if isinstance(fault, Fault) else "request"
        kept = self._faults.setdefault(kind, {})
        kept[fault if fault in kept or len(kept) < _MAX_FAULTS else Fault(kind=kind, text=_TOO_MANY)] = None
        if fault not in list(self._news)[-10:]:
            self._news.append(fault)


def _as_fault(one: Fault | Exchange, page_url: str) -> Fault:
    return Fault(kind="request", text=one.reply(page_url).describe()) if isinstance(one, Exchange) else one

"""Follow what a browser does by itself: new tabs, dialogs, downloads and requests."""

import asyncio
import contextlib
import logging
import re
import time
from collections import Counter
from collections.abc import Coroutine
from typing import Any, TypeVar

from playwright.async_api import BrowserContext, CDPSession, Dialog, Download, Error, Frame, Page, Request, Response

from anyscreen.devices.errors import ActionError, DeviceError
from anyscreen.devices.screen import Tab
from anyscreen.devices.web import without_cdp
from anyscreen.devices.web.downloads import Downloads
from anyscreen.devices.web.history import read_history
from anyscreen.devices.web.journal import Journal
from anyscreen.devices.web.script import call
from anyscreen.devices.web.traffic import Traffic

logger = logging.getLogger(__name__)

T = TypeVar("T")

SETTLE_SECONDS = 10.0
_REQUEST_PATIENCE = {"document": SETTLE_SECONDS, "script": 5.0, "stylesheet": 5.0, "xhr": 3.0, "fetch": 3.0}
_POLLING_AFTER = 3  # requests for one address, with no action between them


class Tabs:
    """The tab in front, and the work that it has under way."""

    def __init__(self, context: BrowserContext, downloads: Downloads, front: Page | None = None) -> None:
        self.context = context
        self.dialog: Dialog | None = None
        self.downloads = downloads
        self.traffic, self.journal = Traffic(), Journal(context)
        self.has_cdp = without_cdp.has_cdp(context)
        self._starts = without_cdp.Starts()
        self._pages: list[Page] = []
        self._titles: dict[Page, str] = {}
        """The run's own tabs, in the order in which they opened."""
        self._sessions: dict[Page, CDPSession] = {}
        self._dialog_opened = asyncio.Event()
        self._requests: dict[Request, float] = {}
        self._documents: set[Request] = set()
        self._asked: Counter[str] = Counter()
        self._polled: set[str] = set()
        self._tab_expected_until = self._action_began = self._newest_tab = 0.0
        for page in sorted(context.pages, key=lambda page: page is front):
            self._on_page(page)
        self._titles = dict.fromkeys(self._pages[-1:], "")
        context.on("page", self._on_page)
        context.on("dialog", self._on_dialog)
        context.on("request", self._on_request)  # one listener for each: Playwright inspects it at every call
        context.on("requestfinished", self._on_request_end)
        context.on("response", self._on_response)
        context.on("requestfailed", self._on_failure)

    @property
    def page(self) -> Page:
        """The open tab that was last opened or switched to."""
        self._pages = [page for page in self._pages if not page.is_closed()]
        if not self._pages:
            raise DeviceError("The browser was closed. Run the command again.")
        return self._pages[-1]

    @property
    def busy(self) -> bool:
        return bool(self._requests)

    def is_loading(self, frame: Frame) -> bool:
        """Whether it has asked for a document, be that before the last action, and has not had all of it yet."""
        return any(_frame_of(request) == frame for request in self._documents)

    def listed(self, title: str) -> tuple[Tab, ...]:
        """`title` is the front tab's. The others keep those that they had when they were last seen."""
        front = self.page
        self._titles = {page: known for page, known in (self._titles | {front: title}).items() if not page.is_closed()}
        places = {page: re.split("[?#]", page.url)[0][:300] for page in self._titles}
        tabs = (Tab(title=self._titles[page], location=place, in_front=page is front) for page, place in places.items())
        return tuple(tabs) if len(places) > 1 else ()

    async def switch_to(self, number: int) -> None:
        pages = [page for page in self._titles if not page.is_closed()]
        if not 1 <= number <= len(pages):
            raise ActionError(f"There is no tab {number}; {len(pages)} are open.")
        self._pages.sort(key=lambda page: page is pages[number - 1])
        await self.page.bring_to_front()

    async def catch_up(self) -> None:
        """Take in what Playwright remembers of a tab that was open before us."""
        await self.journal.catch_up(self.page)
        with contextlib.suppress(Error):
            documents = (request for request in await self.page.requests() if request.resource_type == "document")
            self._documents |= {one for one in documents if not (one.existing_response or one.failure)}

    async def follow_new_tabs(self) -> None:
        """Learn of a tab as soon as a page asks for it, which is well before it is there."""
        await (self.session() if self.has_cdp else self.context.add_init_script(without_cdp.NOTE_NEW_TABS))

    async def go_back(self) -> bool:
        """Return whether the tab had an earlier page."""
        if not self.has_cdp:
            return await self._starts.go_back(self.page)
        index, entries = await read_history(await self.session())
        if has_earlier := any(entry["url"] != "about:blank" for entry in entries[:index]):
            await self.page.go_back(wait_until="commit")
        return has_earlier

    async def session(self) -> CDPSession:
        """Only where `has_cdp`."""
        page = self.page
        if page not in self._sessions:
            session = self._sessions[page] = await self.context.new_cdp_session(page)
            session.on("Page.windowOpen", lambda _: self.expect_arrival())
            await session.send("Page.enable")
        return self._sessions[page]

    def begin_action(self) -> None:
        """Forget earlier requests: only those that this action starts are waited for."""
        self._action_began = time.monotonic()
        self._requests.clear()
        self._asked.clear()
        self._polled.clear()

    def expect_arrival(self) -> None:
        """A new tab or a download is on its way, and the page has not settled until it is here."""
        self._tab_expected_until = time.monotonic() + 3

    async def unless_dialog(self, work: Coroutine[Any, Any, T]) -> T | None:
        """Return what `work` returns, or None as soon as a dialog opens, since that blocks the page."""
        task, opened = asyncio.ensure_future(work), asyncio.ensure_future(self._dialog_opened.wait())
        try:
            await asyncio.wait([task, opened], return_when=asyncio.FIRST_COMPLETED)
            return task.result() if task.done() else None
        finally:
            task.cancel()
            opened.cancel()

    async def answer_dialog(self, accept: bool, text: str | None) -> None:
        if not (dialog := self.dialog):
            raise ActionError("No dialog is open.")
        self.dialog = None
        self._dialog_opened.clear()
        await (dialog.accept(dialog.default_value if text is None else text) if accept else dialog.dismiss())

    async def settle(self) -> None:
        """Wait until what the last action started is over, or for `SETTLE_SECONDS`."""
        try:
            async with asyncio.timeout(SETTLE_SECONDS):
                await self.unless_dialog(self._until_quiet())
        except TimeoutError:
            logger.info("The page did not settle in %g s; %d requests are open", SETTLE_SECONDS, len(self._requests))

    async def _until_quiet(self) -> None:
        while True:
            page, asked = self.page, self._asked.total()
            try:
                await page.wait_for_load_state("domcontentloaded")
                frames = [frame for frame in page.frames if frame.url]
                await asyncio.gather(*(call(frame, "settle", 800 * SETTLE_SECONDS) for frame in frames))
                for frame in () if self.has_cdp else frames:
                    if await frame.evaluate(without_cdp.TAKE_NOTE) and self._newest_tab < self._action_began:
                        self.expect_arrival()
            except Error:  # a navigation took the page away in mid-wait
                await asyncio.sleep(0.01)
                continue
            if page is self.page and asked == self._asked.total() and not self._awaits_network():
                return
            while self._awaits_network():
                await asyncio.sleep(0.01)

    def _awaits_network(self) -> bool:
        return time.monotonic() < max([self._tab_expected_until, *self._requests.values()])

    def _on_page(self, page: Page) -> None:
        self._pages.append(page)
        self._titles[page] = ""
        self._tab_expected_until = 0
        self._newest_tab = time.monotonic()
        page.on("download", self._on_download)
        if not self.has_cdp:
            self._starts.follow(page)
        self._sessions = {known: session for known, session in self._sessions.items() if not known.is_closed()}

    def _on_dialog(self, dialog: Dialog) -> None:
        self.dialog = dialog
        self._dialog_opened.set()

    def _on_request(self, request: Request) -> None:
        self.journal.on_request(request)
        self.traffic.on_request(request)
        if request.resource_type == "document":
            self._documents.add(request)
        address = request.url.partition("?")[0]
        fetched = request.resource_type in {"xhr", "fetch"}
        if request.resource_type in _REQUEST_PATIENCE and address not in self._polled:
            self._asked[address] += 1
            self._requests[request] = time.monotonic() + _REQUEST_PATIENCE[request.resource_type]
            if fetched and self._asked[address] > _POLLING_AFTER:
                self._polled.add(address)

    def _on_response(self, response: Response) -> None:
        self.journal.on_response(response)
        self.traffic.on_response(response)

    def _on_failure(self, request: Request) -> None:
        self.journal.on_failure(request)
        self.traffic.on_failure(request)
        self._on_request_end(request)

    def _on_request_end(self, request: Request) -> None:
        self._requests.pop(request, None)
        self._documents.discard(request)

    def _on_download(self, download: Download) -> None:
        self._tab_expected_until = 0
        self.downloads.begin(download)


def _frame_of(request: Request) -> Frame | None:
    try:
        return request.frame
    except Error:  # a new tab's first request has no frame yet
        return None

"""A browser tab as a device."""

import contextlib
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar

from playwright.async_api import BrowserContext, CDPSession, Error, Page

from anyscreen.devices.actions import Action
from anyscreen.devices.base import Device
from anyscreen.devices.drawn.surfaces import with_drawn
from anyscreen.devices.errors import ActionError, DeviceError, InputError
from anyscreen.devices.reaction import Fault, Reaction
from anyscreen.devices.screen import Screen
from anyscreen.devices.web.address import cdp_url, start_url
from anyscreen.devices.web.browser import attach, context_settings, first_line, front_tab, new_context
from anyscreen.devices.web.capture import PageReader
from anyscreen.devices.web.downloads import DOWNLOAD_SECONDS, FIREFOX_SECONDS, Downloaded, Downloads
from anyscreen.devices.web.host import BrowserHost, shared_host
from anyscreen.devices.web.journal import Journal
from anyscreen.devices.web.login_state import LoginState, write_login_state
from anyscreen.devices.web.options import WebOptions
from anyscreen.devices.web.performer import Performer
from anyscreen.devices.web.recordings import Recordings
from anyscreen.devices.web.redaction import redacted
from anyscreen.devices.web.script import page_script
from anyscreen.devices.web.tabs import Tabs

T = TypeVar("T")

HUNG_SECONDS = 60
MAX_FAULT_LENGTH = 600


class WebDevice(Device):
    platform = "web"
    supports = frozenset(
        {"tap", "double_tap", "long_press", "hover", "type", "select", "drag", "scroll", "swipe"}
        | {"key", "back", "home", "open", "tab", "wait", "dialog"}
    )
    _is_blank = False
    """Nothing has been done in the tab yet, so the browser need not be asked what it shows."""
    _hiders: tuple[Callable[[Any], Any], ...] = ()

    def __init__(self, address: str, options: WebOptions) -> None:
        self.address = address
        self._options = options
        cdp = cdp_url(address)
        home = "" if cdp else start_url(address)
        if cdp and (options.video or options.trace):
            raise InputError("A browser that you attach to has your other tabs in it, and is not recorded. Give a URL.")
        self._cleanup, self._sessions = contextlib.AsyncExitStack(), contextlib.AsyncExitStack()
        self._recordings = Recordings()
        self._is_shared, self._closed = options.share_browser and not cdp, False
        self._host = shared_host() if self._is_shared else BrowserHost()
        try:
            self._call(self._open(cdp, home))
        except BaseException:
            self.close()
            raise

    @property
    def engine(self) -> str:
        browser = self._tabs.context.browser
        return browser.browser_type.name if browser else "browser"

    def capture(self) -> Screen:
        if self._is_blank:
            return self._reader.blank()
        screen = self._call(self._capture())
        if screen is None or self._tabs.dialog:
            return self._performer.dialog_screen()
        screen = with_drawn(screen)
        screen = screen.model_copy(update={"elements": (*screen.elements, *self._tabs.downloads.notes)})
        self._performer.last_screen = screen
        self._recordings.note_screen(screen)
        return screen

    def still(self) -> Screen:
        """A capture for comparing: it has no caret, and its animations are at their ends."""
        return self._call(self._capture(still=True)) or self.capture()

    def look_for(self, queries: tuple[str, ...]) -> bool:
        """Have captures mark what these find, each `css=...` or `xpath=...`, or `CELLS`.

        Return whether the last capture serves for them as it is.
        """
        return self._reader.look_for(queries)

    def execute(self, action: Action) -> None:
        downloads, self._is_blank = self._tabs.downloads, False
        downloads.notes.clear()
        self._call(self._record(action), HUNG_SECONDS + getattr(action, "seconds", 0))
        if downloads.under_way:
            self._call(downloads.finish(), HUNG_SECONDS + DOWNLOAD_SECONDS)

    def reaction(self) -> Reaction:
        return self._call(self._reaction())

    def hide_with(self, hide: Callable[[Any], Any]) -> None:
        if hide not in self._hiders:
            self._hiders += (hide,)

    def take_faults(self) -> list[Fault]:
        return self._fit_to_show(self.journal.take_faults)

    def all_faults(self) -> list[Fault]:
        """Each that this device has had, once, be it taken or not."""
        return self._fit_to_show(self.journal.all_faults)

    @property
    def journal(self) -> Journal:
        return self._tabs.journal

    @property
    def downloaded(self) -> list[Downloaded]:
        return list(self._tabs.downloads.saved)

    @property
    def recordings(self) -> tuple[Path, ...]:
        return self._recordings.paths

    async def browser_session(self) -> CDPSession:
        """A session with the whole of a Chromium. It ends after this device's tabs have, be the browser shared."""
        assert self._tabs.context.browser
        session = await self._tabs.context.browser.new_browser_cdp_session()
        self._sessions.push_async_callback(session.detach)
        return session

    def evaluate(self, script: str, argument: Any = None) -> Any:
        """Run JavaScript in the front tab, to set up or judge a task. Policies cannot reach this."""
        self._is_blank = False
        return self._call(self._tabs.page.evaluate(script, argument))

    def cookies(self, url: str) -> dict[str, str]:
        """Those that a request for this address would carry."""
        return {cookie["name"]: cookie["value"] for cookie in self._call(self._tabs.context.cookies(url))}

    def add_cookie(self, cookie: Any) -> None:
        """In the form that Playwright takes."""
        self._call(self._tabs.context.add_cookies([cookie]))

    def login_state(self) -> LoginState:
        """Return the cookies and storage as they are now, for `WebOptions.login_state`."""
        return self._call(self._login_state())

    def close(self) -> None:
        if self._closed or self._host.portal.closed:
            return
        self._closed = True
        try:
            with contextlib.suppress(Error, TimeoutError):
                self._host.portal.call(self._cleanup.aclose(), timeout=20)
        finally:
            if not self._is_shared:
                self._host.close()
            self._recordings.write(self._hidden)

    def _fit_to_show(self, faults_at: Callable[[str], list[Fault]]) -> list[Fault]:
        last = self._performer.last_screen
        faults = faults_at(last.location if last else self._performer.home)
        texts = (redacted(self._hidden(fault.text)[: 10 * MAX_FAULT_LENGTH])[:MAX_FAULT_LENGTH] for fault in faults)
        return [Fault(kind=fault.kind, text=text) for fault, text in zip(faults, texts, strict=True)]

    def _hidden(self, thing: Any) -> Any:
        for hide in self._hiders:
            thing = hide(thing)
        return thing

    def _call(self, work: Coroutine[Any, Any, T], seconds: float = HUNG_SECONDS) -> T:
        """Run a coroutine where the browser's objects live, and turn its failures into ours."""
        try:
            return self._wait_for(work, seconds)
        except TimeoutError as error:
            raise DeviceError(f"The page has not answered for {seconds:.0f} s. Check it for a stuck script.") from error
        except Error as error:
            raise DeviceError(f"The browser failed: {first_line(error)}. Run the command again.") from error

    def _wait_for(self, work: Coroutine[Any, Any, T], seconds: float) -> T:
        if self._closed or self._host.portal.closed:
            work.close()
            raise DeviceError("This device is closed. Connect to it again.")
        return self._host.portal.call(work, seconds)

    async def _open(self, cdp: str | None, home: str) -> None:
        playwright = await self._host.playwright()
        if cdp:
            browser, context = await attach(playwright, cdp)
            self._cleanup.push_async_callback(browser.close)  # an attached browser is only let go of
        else:
            settings = context_settings(playwright, self._options)
            context = await new_context(await self._host.browser(self._options), settings, self._options.login_state)
            if self._is_shared:
                await self._cleanup.enter_async_context(self._sessions)
                self._cleanup.push_async_callback(context.close)
        context.set_default_timeout(10_000)
        await self._take_over(context, await front_tab(playwright, context, cdp) if cdp else None, home)

    async def _take_over(self, context: BrowserContext, front: Page | None = None, home: str = "") -> None:
        """Only a context that was made for this device has a `home`. In any other, that is the page it is on."""
        await context.add_init_script(page_script())
        is_firefox = context.browser and context.browser.browser_type.name == "firefox"
        downloads = Downloads(self._options.downloads, FIREFOX_SECONDS if is_firefox else DOWNLOAD_SECONDS)
        self._tabs = Tabs(context, downloads, front)
        self._reader = PageReader(self._tabs)
        if context.pages and not (home or self._tabs.dialog):
            await self._tabs.catch_up()
        page = self._tabs.page if context.pages else await context.new_page()
        touch = bool(self._options.preset) and await page.evaluate("matchMedia('(pointer: coarse)').matches")
        self._performer = Performer(self._tabs, self._reader, home or page.url, touch=touch)
        await self._tabs.follow_new_tabs()
        await self._recordings.start(self._options, context, lambda: self._tabs.page)
        if self.recordings:
            self._cleanup.push_async_callback(self._recordings.stop)
        if home and not self._options.start_blank:
            try:
                await self._tabs.unless_dialog(self._performer.go(home))
            except ActionError as error:
                raise DeviceError(str(error)) from error
        self._is_blank = bool(home) and self._options.start_blank
        if not self._is_blank:
            await self._tabs.settle()
        if path := self._options.save_login_state:
            self._cleanup.push_async_callback(self._save_login_state, path)

    async def _login_state(self) -> LoginState:
        context = self._tabs.context
        try:
            return LoginState.model_validate(await context.storage_state(indexed_db=True))
        except Error:  # a database may hold what cannot be written down, such as a key for signing
            return LoginState.model_validate(await context.storage_state())

    async def _save_login_state(self, path: Path) -> None:
        write_login_state(await self._login_state(), path)

    async def _capture(self, *, still: bool = False) -> Screen | None:
        for _ in range(3):
            try:
                return None if self._tabs.dialog else await self._tabs.unless_dialog(self._read(still))
            except Error:  # the page navigated while it was being read
                await self._tabs.settle()
        return await self._tabs.unless_dialog(self._read(still))

    async def _read(self, still: bool) -> Screen:
        screen = await self._reader.capture(still=still)
        return screen.model_copy(update={"tabs": self._tabs.listed(screen.title)})

    async def _record(self, action: Action) -> None:
        async with self._recordings.of(action):
            await self._performer.execute(action)

    async def _reaction(self) -> Reaction:
        reaction = await self._performer.reaction()
        self._recordings.note_messages(reaction.messages)
        return reaction

"""A browser tab as a device."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar

from playwright.async_api import BrowserContext, CDPSession, Error, Page

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, point_of, target_of
from anyscreen.devices.base import Device
from anyscreen.devices.drawn.surfaces import is_drawn, with_drawn
from anyscreen.devices.errors import ActionError, DeviceError, InputError
from anyscreen.devices.keys import RELOAD, chord
from anyscreen.devices.reaction import Fault, Message, Reaction
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.swipes import with_a_mouse
from anyscreen.devices.web import dialogs
from anyscreen.devices.web.address import cdp_url, start_url, web_url
from anyscreen.devices.web.browser import attach, context_settings, first_line, front_tab, new_context
from anyscreen.devices.web.capture import PageReader
from anyscreen.devices.web.downloads import DOWNLOAD_SECONDS, FIREFOX_SECONDS, Downloaded, Downloads
from anyscreen.devices.web.host import BrowserHost, shared_host
from anyscreen.devices.web.input import PageInput
from anyscreen.devices.web.journal import Journal
from anyscreen.devices.web.login_state import LoginState, write_login_state
from anyscreen.devices.web.on_canvas import work_drawn
from anyscreen.devices.web.options import WebOptions
from anyscreen.devices.web.recordings import Recordings
from anyscreen.devices.web.redaction import redacted
from anyscreen.devices.web.script import call, page_script
from anyscreen.devices.web.tabs import Tabs
from anyscreen.devices.web.widgets.skills import Skills

T = TypeVar("T")

HUNG_SECONDS = 60
MAX_MESSAGES = 12
MAX_FAULT_LENGTH = 600


class WebDevice(Device):
    platform = "web"
    supports = frozenset(
        {"tap", "double_tap", "long_press", "hover", "type", "select", "drag", "scroll", "swipe"}
        | {"key", "back", "home", "open", "tab", "wait", "dialog"}
    )
    _last: Screen | None = None
    _is_blank = False
    """Nothing has been done in the tab yet, so the browser need not be asked what it shows."""
    _answer: str | None = None
    _hiders: tuple[Callable[[Any], Any], ...] = ()

    def __init__(self, address: str, options: WebOptions) -> None:
        self.address = address
        self._options = options
        cdp = cdp_url(address)
        self._home = "" if cdp else start_url(address)
        if cdp and (options.video or options.trace):
            raise InputError("A browser that you attach to has your other tabs in it, and is not recorded. Give a URL.")
        self._cleanup, self._sessions = contextlib.AsyncExitStack(), contextlib.AsyncExitStack()
        self._recordings = Recordings()
        self._is_shared, self._closed = options.share_browser and not cdp, False
        self._host = shared_host() if self._is_shared else BrowserHost()
        try:
            self._call(self._open(cdp))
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
            assert self._tabs.dialog
            return dialogs.dialog_screen(self._tabs.dialog, self._answer, self._last)
        screen = with_drawn(screen)
        self._last = screen.model_copy(update={"elements": (*screen.elements, *self._tabs.downloads.notes)})
        self._recordings.note_screen(self._last)
        return self._last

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
        faults = faults_at(self._last.location if self._last else self._home)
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

    async def _open(self, cdp: str | None) -> None:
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
        await self._take_over(context, await front_tab(playwright, context, cdp) if cdp else None, is_new=not cdp)

    async def _take_over(self, context: BrowserContext, front: Page | None = None, *, is_new: bool = False) -> None:
        await context.add_init_script(page_script())
        is_firefox = context.browser and context.browser.browser_type.name == "firefox"
        downloads = Downloads(self._options.downloads, FIREFOX_SECONDS if is_firefox else DOWNLOAD_SECONDS)
        self._tabs = Tabs(context, downloads, front)
        self._reader = PageReader(self._tabs)
        self._messages: list[Message] = []
        if context.pages and not (is_new or self._tabs.dialog):
            await self._tabs.catch_up()
        page = self._tabs.page if context.pages else await context.new_page()
        touch = bool(self._options.preset) and await page.evaluate("matchMedia('(pointer: coarse)').matches")
        self._input = PageInput(self._tabs, self._reader, touch=touch)
        self._skills = Skills(self._input)
        await self._tabs.follow_new_tabs()
        await self._recordings.start(self._options, context, lambda: self._tabs.page)
        if self.recordings:
            self._cleanup.push_async_callback(self._recordings.stop)
        if self._home and not self._options.start_blank:
            try:
                await self._tabs.unless_dialog(self._go(self._home))
            except ActionError as error:
                raise DeviceError(str(error)) from error
        self._home = self._home or self._tabs.page.url
        self._is_blank = is_new and self._options.start_blank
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

    async def _reaction(self) -> Reaction:
        tabs = self._tabs
        told = await self._take_messages()
        self._messages += [Message(**message) for frame in told for message in frame["messages"]]
        self._recordings.note_messages(self._messages)
        if tabs.dialog and tabs.dialog.type == "alert":
            self._messages.append(Message(text=tabs.dialog.message[:300]))
        self._messages = list(dict.fromkeys(self._messages))[-MAX_MESSAGES:]
        unfinished = tabs.traffic.unfinished or any(frame["unfinished"] for frame in told)
        return Reaction(messages=tuple(self._messages), replies=tabs.traffic.replies(), unfinished=unfinished)

    async def _take_messages(self) -> list[dict[str, Any]]:
        """Ask each frame for what it has shown since it was last asked. One that hangs or is leaving says nothing."""

        async def of_all_frames() -> list[Any]:
            frames = [frame for frame in self._tabs.page.frames if frame.url]
            asked = (asyncio.wait_for(frame.evaluate("window.__anyscreen?.takeMessages()"), 1) for frame in frames)
            return await asyncio.gather(*asked, return_exceptions=True)

        told = None if self._tabs.dialog else await self._tabs.unless_dialog(of_all_frames())
        return [frame for frame in told or () if isinstance(frame, dict)]

    async def _record(self, action: Action) -> None:
        async with self._recordings.of(action):
            await self._execute(action)

    async def _execute(self, action: Action) -> None:
        page = self._tabs.page
        if not isinstance(action, actions.Wait):  # what comes during a wait answers the action before it
            await self._take_messages()
            self._messages = []
            self._tabs.traffic.begin_action(page.url)
            self.journal.acted_at = time.monotonic()
        self._tabs.begin_action()
        try:
            if self._tabs.dialog or isinstance(action, actions.AnswerDialog):
                await self._act_on_dialog(action)
            else:
                await self._tabs.unless_dialog(self._perform(action))
        except Error as error:
            if (browser := self._tabs.context.browser) and not browser.is_connected():
                raise
            if not page.is_closed():  # a tab that closes itself has taken the action
                raise ActionError(f"The browser refused: {first_line(error)}.") from error
        await self._tabs.settle()
        self._tabs.traffic.end_action()

    async def _perform(self, action: Action) -> None:
        page, page_input, skills = self._tabs.page, self._input, self._skills
        enter_is_done, skills.pressed_enter = skills.pressed_enter, False
        match action:
            case actions.Tap() | actions.Type() if is_drawn(action.target):
                await work_drawn(action, page, page_input, self._reader)
            case actions.Tap():
                await page_input.tap(action.target)
            case actions.DoubleTap():
                await page.mouse.dblclick(*await page_input.aim(action.target))
            case actions.LongPress():
                await page.mouse.click(*await page_input.aim(action.target), button="right")
            case actions.Hover():
                await page.mouse.move(*await page_input.aim(action.target))
            case actions.Type():
                await skills.type(action)
            case actions.Select():
                await skills.select(action)
            case actions.Drag():
                await skills.drag(action)
            case actions.Scroll():
                await page_input.scroll(action)
            case actions.Swipe():
                await self._perform(with_a_mouse(action, self._last or await self._reader.capture()))
            case actions.Key() if action.key == RELOAD:
                await self._reload()
            case actions.Key() if enter_is_done and chord(action.key) == "Enter":
                pass
            case actions.Key():
                await page_input.press(action.key)
            case actions.Back():
                await self._back()
            case actions.Home():
                await self._go(self._home)
            case actions.Open():
                if not (url := web_url(action.name.strip())):  # never file: or javascript:, whoever asks
                    raise ActionError(f"{action.name!r} is not a web address. Give one like https://example.com.")
                if action.new_tab:
                    await self._tabs.context.new_page()
                await self._go(url)
            case actions.SwitchTab():
                await self._tabs.switch_to(action.number)
            case actions.Wait():
                with contextlib.suppress(Error):  # a navigation is a change too
                    await call(page.main_frame, "awaitChange", 1000 * action.seconds)
            case _:
                raise ActionError(f"`{action.kind}` ends a run; it is not sent to a device.")

    async def _go(self, url: str) -> None:
        try:
            await self._tabs.page.goto(url, wait_until="domcontentloaded", timeout=30_000)
        except Error as error:
            cause = first_line(error).split(" at ")[0]
            if cause == "Download is starting" and url != self._home:
                if not self._tabs.downloads.under_way:
                    self._tabs.expect_arrival()
                return
            if cause.startswith(
                ("net::", "NS_ERROR")
            ):  # the error page comes later, and would cut the next navigation short
                await self._tabs.settle()
            raise ActionError(f"Cannot open {url} ({cause}). Check the address, and that the site is up.") from error

    async def _reload(self) -> None:
        if self.journal.answers_a_form(self._tabs.page.url):
            raise ActionError("This page is the answer to a form, which a reload would send again. Use `open`.")
        await self._tabs.page.reload(wait_until="domcontentloaded", timeout=30_000)

    async def _back(self) -> None:
        page = self._tabs.page
        if await self._tabs.go_back():
            return
        if len(self._tabs.context.pages) < 2 or not await page.opener():
            raise ActionError("There is no earlier page to go back to.")
        await page.close()

    async def _act_on_dialog(self, action: Action) -> None:
        target, dialog = target_of(action), self._tabs.dialog
        if dialog and target and not isinstance(target, Element):
            target = dialogs.dialog_screen(dialog, self._answer, self._last).at(point_of(target))
        ref = target.ref if isinstance(target, Element) else ""
        match action:
            case actions.AnswerDialog():
                accept, self._answer = action.accept, self._answer if action.text is None else action.text
            case actions.Tap() if ref in {dialogs.ACCEPT, dialogs.DISMISS}:
                accept = ref == dialogs.ACCEPT
            case actions.Key() if chord(action.key) in {"Enter", "Escape"}:
                accept = chord(action.key) == "Enter"
            case actions.Type() if dialog and dialog.type == "prompt":
                accept, self._answer = True, action.text
                if not action.submit:
                    return
            case _:
                raise ActionError("A dialog is open. Answer it first.")
        answer, self._answer = self._answer, None
        await self._tabs.answer_dialog(accept, answer)

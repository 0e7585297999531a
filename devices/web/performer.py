"""Carry out one action in a browser's front tab, and tell how the app answered it."""

import asyncio
import contextlib
import time
from typing import Any

from playwright.async_api import Error

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, point_of, target_of
from anyscreen.devices.drawn.surfaces import is_drawn
from anyscreen.devices.errors import ActionError
from anyscreen.devices.keys import RELOAD, chord
from anyscreen.devices.reaction import Message, Reaction
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.swipes import with_a_mouse
from anyscreen.devices.web import dialogs
from anyscreen.devices.web.address import web_url
from anyscreen.devices.web.browser import first_line
from anyscreen.devices.web.capture import PageReader
from anyscreen.devices.web.input import PageInput
from anyscreen.devices.web.on_canvas import work_drawn
from anyscreen.devices.web.script import call
from anyscreen.devices.web.tabs import Tabs
from anyscreen.devices.web.widgets.skills import Skills

MAX_MESSAGES = 12


class Performer:
    def __init__(self, tabs: Tabs, reader: PageReader, home: str, *, touch: bool) -> None:
        self.home = home
        self.last_screen: Screen | None = None
        self._tabs, self._reader = tabs, reader
        self._input = PageInput(tabs, reader, touch=touch)
        self._skills = Skills(self._input)
        self._messages: list[Message] = []
        self._answer: str | None = None
        """What has been typed into a prompt that is still open."""

    def dialog_screen(self) -> Screen:
        assert self._tabs.dialog
        return dialogs.dialog_screen(self._tabs.dialog, self._answer, self.last_screen)

    async def execute(self, action: Action) -> None:
        page = self._tabs.page
        if not isinstance(action, actions.Wait):  # what comes during a wait answers the action before it
            await self._take_messages()
            self._messages = []
            self._tabs.traffic.begin_action(page.url)
            self._tabs.journal.acted_at = time.monotonic()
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

    async def reaction(self) -> Reaction:
        tabs = self._tabs
        told = await self._take_messages()
        self._messages += [Message(**message) for frame in told for message in frame["messages"]]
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
                await self._perform(with_a_mouse(action, self.last_screen or await self._reader.capture()))
            case actions.Key() if action.key == RELOAD:
                await self._reload()
            case actions.Key() if enter_is_done and chord(action.key) == "Enter":
                pass
            case actions.Key():
                await page_input.press(action.key)
            case actions.Back():
                await self._back()
            case actions.Home():
                await self.go(self.home)
            case actions.Open():
                if not (url := web_url(action.name.strip())):  # never file: or javascript:, whoever asks
                    raise ActionError(f"{action.name!r} is not a web address. Give one like https://example.com.")
                if action.new_tab:
                    await self._tabs.context.new_page()
                await self.go(url)
            case actions.SwitchTab():
                await self._tabs.switch_to(action.number)
            case actions.Wait():
                with contextlib.suppress(Error):  # a navigation is a change too
                    await call(page.main_frame, "awaitChange", 1000 * action.seconds)
            case _:
                raise ActionError(f"`{action.kind}` ends a run; it is not sent to a device.")

    async def go(self, url: str) -> None:
        try:
            await self._tabs.page.goto(url, wait_until="domcontentloaded", timeout=30_000)
        except Error as error:
            cause = first_line(error).split(" at ")[0]
            if cause == "Download is starting" and url != self.home:
                if not self._tabs.downloads.under_way:
                    self._tabs.expect_arrival()
                return
            if cause.startswith(
                ("net::", "NS_ERROR")
            ):  # the error page comes later, and would cut the next navigation short
                await self._tabs.settle()
            raise ActionError(f"Cannot open {url} ({cause}). Check the address, and that the site is up.") from error

    async def _reload(self) -> None:
        if self._tabs.journal.answers_a_form(self._tabs.page.url):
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
            target = self.dialog_screen().at(point_of(target))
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

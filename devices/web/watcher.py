"""Watch a person use a browser, and tell what they did as actions, each with the screen from before it."""

import asyncio
import contextlib
import json
import time
from collections import deque
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from playwright.async_api import CDPSession, Error, Frame, Page

from anyscreen.devices import actions
from anyscreen.devices.errors import ActionError, InputError
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.devices.web.address import web_url
from anyscreen.devices.web.device import WebDevice
from anyscreen.devices.web.events import Event, Seen, entry_of, handle_of, translate
from anyscreen.devices.web.history import read_history
from anyscreen.devices.web.script import page_script

_BY_HAND = {"typed", "address_bar", "auto_bookmark", "generated", "keyword"}


class Watcher:
    def __init__(self, device: WebDevice) -> None:
        if not device._tabs.has_cdp:
            raise InputError("Recording a person needs Chromium. Record there; the flow then runs in any browser.")
        self._device = device
        self._events: deque[Event | asyncio.Task[Event | None]] = deque()
        self._captures: deque[tuple[float, Screen]] = deque(maxlen=8)
        self._history: dict[Page, tuple[int, set[int]]] = {}
        self._pending: Seen | None = None
        self._last_tap: Seen | None = None
        self._deaf = self._scripted = False
        device._call(self._start())
        self.capture()

    @property
    def browser_closed(self) -> bool:
        return not self._device._tabs.context.pages

    @property
    def holds_typing(self) -> bool:
        """The person is in a field, so a capture may show more than `seen` has told."""
        return self._pending is not None

    def capture(self) -> Screen:
        screen = self._device.capture()
        self._captures.append((time.time(), screen))
        return screen

    @contextlib.contextmanager
    def deaf(self) -> Iterator[None]:
        """Ignore input for a while, since the driver's own looks just like a person's."""
        self._deaf = True
        try:
            yield
        finally:
            self._deaf = False

    def seen(self, *, flush: bool = False) -> list[Seen]:
        """Return the actions completed since the last call. Typing is held back until something else happens."""
        done: list[Seen] = []
        for event in self._device._call(self._drain()):
            with contextlib.suppress(ValueError, KeyError, TypeError, ZeroDivisionError):  # a page can forge events
                done += self._merge(event)
        if flush and self._pending:
            done, self._pending = [*done, self._pending], None
        return done

    def _merge(self, event: Event) -> list[Seen]:
        held = self._pending
        field = getattr(held.action, "target", None) if held else None
        same_field = isinstance(field, Element) and handle_of(field) in event.handles
        if event.kind == "scripted" or (event.kind == "back" and self._scripted):
            self._scripted = event.kind == "scripted"
            return []
        if held and isinstance(field, Element) and same_field and event.kind in {"type", "select"}:
            self._pending = Seen(entry_of(event, field), held.screen, held.pictured)
            return []
        if held and same_field and event.kind == "tap":
            return []
        if held and isinstance(held.action, actions.Type) and (event.kind, event.text) == ("key", "Enter"):
            self._pending = None
            return [Seen(held.action.model_copy(update={"submit": True}), held.screen, held.pictured)]
        if event.kind == "double_tap":
            tap, self._last_tap = self._last_tap, None
            aim = tap and actions.target_of(tap.action)
            return [Seen(actions.DoubleTap(target=aim), tap.screen, tap.pictured, again=True)] if tap and aim else []
        new = self._translate(event)
        aim = actions.target_of(new.action)
        in_field = isinstance(aim, Element) and aim.role is Role.TEXT_FIELD
        waits = event.kind in {"type", "select"} or (event.kind == "tap" and in_field)
        self._pending, self._last_tap = new if waits else None, new if event.kind == "tap" and not waits else None
        return [seen for seen in (held, None if waits else new) if seen]

    def _translate(self, event: Event) -> Seen:
        earlier = [screen for moment, screen in self._captures if moment <= event.time]
        pictured = earlier[-1] if earlier else self._captures[0][1]
        return translate(event, pictured)

    async def _start(self) -> None:
        context = self._device._tabs.context
        body = (files("anyscreen.devices.web") / "page" / "person.js").read_text("utf-8")
        script = f"{page_script()}\n(() => {{ 'use strict';\n{body}\n}})();"
        await context.expose_binding("__anyscreenSaw", self._on_message)
        await context.add_init_script(script)
        context.on("page", self._follow)
        for page in context.pages:
            await self._follow(page)
            for frame in page.frames:
                with contextlib.suppress(Error):
                    await frame.evaluate(script)

    async def _follow(self, page: Page) -> None:
        with contextlib.suppress(Error):  # the tab may close at once
            session = await page.context.new_cdp_session(page)
            session.on("Page.javascriptDialogClosed", self._on_dialog_closed)
            await session.send("Page.enable")

            def on_navigation(frame: Frame) -> None:
                if not frame.parent_frame:
                    self._events.append(asyncio.ensure_future(self._navigation(page, session, self._deaf, time.time())))

            page.on("framenavigated", on_navigation)
            await self._navigation(page, session, True, 0)

    async def _navigation(self, page: Page, session: CDPSession, ours: bool, moment: float) -> Event | None:
        """Tell the address bar and the Back button from a link, which a tap already accounts for."""
        try:
            index, entries = await read_history(session)
        except Error:  # the tab has closed, or is stuck between pages
            return None
        was_at, known = self._history.get(page, (index, set()))
        self._history[page] = index, {entry["id"] for entry in entries}
        entry = entries[index]
        if ours:
            return None
        if entry["id"] in known and index < was_at:
            return Event(kind="back", time=moment)
        by_hand = index > was_at if entry["id"] in known else entry["transitionType"] in _BY_HAND
        url = web_url(entry["userTypedURL"] or entry["url"])
        return Event(kind="open", time=moment, text=url) if by_hand and url else None

    def _on_message(self, source: dict[str, Any], message: object) -> None:
        frame: Frame = source["frame"]
        with contextlib.suppress(ValueError, TypeError):
            fields = json.loads(str(message)) | {"in_frame": bool(frame.parent_frame), "location": frame.page.url}
            if not self._deaf and fields["kind"] not in {"open", "back", "dialog"}:
                self._events.append(Event.model_validate(fields))

    async def _on_dialog_closed(self, closed: dict[str, Any]) -> None:
        if not self._deaf:
            self._events.append(
                Event(kind="dialog", time=time.time(), accept=closed["result"], text=closed["userInput"])
            )
            with contextlib.suppress(Error, ActionError):  # it is answered already; this tells the driver so
                await self._device._tabs.answer_dialog(closed["result"], None)

    async def _drain(self) -> list[Event]:
        events = []
        while self._events:
            item = self._events.popleft()
            events.append(item if isinstance(item, Event) else await item)
        return [event for event in events if event]

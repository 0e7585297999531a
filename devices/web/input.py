"""Perform actions on a page with real mouse, touch and keyboard events."""

import contextlib
import re

from playwright.async_api import CDPSession, ElementHandle, Error, Frame

from anyscreen.devices.actions import Drag, Scroll, Target, point_of
from anyscreen.devices.errors import ActionError
from anyscreen.devices.keys import chord
from anyscreen.devices.screen import Element, Point
from anyscreen.devices.web.capture import PageReader
from anyscreen.devices.web.script import call
from anyscreen.devices.web.tabs import Tabs

_KEYSTROKES = 40  # longer text is pasted but for its end, which is enough to wake a page's key listeners


class PageInput:
    def __init__(self, tabs: Tabs, reader: PageReader, *, touch: bool) -> None:
        self._tabs, self._reader, self.touch = tabs, reader, touch

    async def aim(self, target: Target) -> Point:
        """Return a point, in the page's CSS pixels, where input reaches the target. Scroll if need be."""
        if not isinstance(target, Element) or not target.ref:
            x, y = point_of(target)
            return Point(x / self._reader.scale, y / self._reader.scale)
        return await self.aim_at(*self._reader.locate(target), name=target.name)

    async def tap(self, target: Target) -> None:
        require_enabled(target)
        await self.click(await self.aim(target))

    async def click(self, point: Point) -> None:
        page = self._tabs.page
        await (page.touchscreen.tap(*point) if self.touch else page.mouse.click(*point))

    async def replace_text(self, text: str, *, at_once: bool = False) -> None:
        """Type over all that the focused field holds. `at_once` pastes, which spares drawing the page for each key."""
        keyboard = self._tabs.page.keyboard
        await keyboard.press("ControlOrMeta+a")
        if not text:
            await keyboard.press("Delete")
        # Enter and Tab would submit the form or leave the field, so text that holds them is pasted.
        typed = "" if at_once else re.split(r"[\n\r\t]", text)[-1][-_KEYSTROKES:]
        if pasted := text[: len(text) - len(typed)]:
            await keyboard.insert_text(pasted)
        for keys, other in re.findall(r"([ -~]+)|([^ -~]+)", typed):
            await (keyboard.type(keys) if keys else keyboard.insert_text(other))

    def locate(self, element: Element) -> tuple[Frame, str]:
        return self._reader.locate(element)

    async def settle(self) -> None:
        await self._tabs.settle()

    async def session(self) -> CDPSession | None:
        return await self._tabs.session() if self._tabs.has_cdp else None

    async def press(self, key: str) -> None:
        keyboard, keys = self._tabs.page.keyboard, on_any_computer(chord(key))
        try:
            await keyboard.press(keys)
        except Error:  # Playwright leaves down the keys before the one that it does not know
            for held in keys.split("+")[:-1]:
                with contextlib.suppress(Error):
                    await keyboard.up(held)
            raise

    async def drag(self, action: Drag) -> None:
        mouse = self._tabs.page.mouse
        start = await self.aim(action.target)
        await mouse.move(*start)
        await mouse.down()
        try:
            await mouse.move(start.x + 6, start.y + 6, steps=2)  # pages begin a drag only after some movement
            end = await self._drop_point(action.to)
            await mouse.move(*end, steps=8)
            await mouse.move(*end)
        finally:
            await mouse.up()

    async def scroll(self, action: Scroll) -> None:
        page, vertical = self._tabs.page, action.direction in {"up", "down"}
        frame, handle = page.main_frame, None
        if isinstance(action.target, Element) and action.target.ref:
            frame, handle = self._reader.locate(action.target)
        found = await call(frame, "scroller", handle, vertical)
        if "ref" in found:
            point = await self.aim_at(frame, found["ref"], name="The scrolling area")
        elif action.target and (not handle or frame.parent_frame):
            point = await self.aim(action.target)
        else:
            point = Point(*found["point"])
        stride = action.distance / self._reader.scale if action.distance else 0.8 * found["page"]
        distance = (10_000_000 if action.to_end else stride) * (1 if action.direction in {"down", "right"} else -1)
        await page.mouse.move(*point)
        await call(frame, "nextFrame")  # the compositor learns of a new scroller one frame after the page does
        await page.mouse.wheel(*((0, distance) if vertical else (distance, 0)))
        await call(frame, "awaitChange", 150)

    async def aim_at(self, frame: Frame, handle: str, *, name: str) -> Point:
        # A frame scrolls its parents a moment after itself, so a target inside one gets a few tries.
        for attempt in range(4 if frame.parent_frame else 1):
            found, inner = await call(frame, "aim", handle, attempt > 0), frame
            while "point" in found and (outer := inner.parent_frame):
                await call(outer, "nextFrame")
                found, inner = await call(outer, "aimThrough", await inner.frame_element(), found["point"]), outer
            if "point" in found:
                return Point(*found["point"])
        raise ActionError(f"{name!r} {found['problem']}.")

    async def _drop_point(self, target: Target) -> Point:
        try:
            return await self.aim(target)
        except ActionError:  # what is being dragged may itself cover the target
            return await self.aim(point_of(target))

    async def element_at(self, target: Target | None) -> ElementHandle:
        frame = self._tabs.page.main_frame
        if isinstance(target, Element) and target.ref:
            frame, handle = self._reader.locate(target)
            found = await frame.evaluate_handle("ref => __anyscreen.elementOf(ref)", handle)
        elif target:
            found = await frame.evaluate_handle(
                "p => __anyscreen.hitAt(...__anyscreen.fromShown(p))", list(await self.aim(target))
            )
        else:
            return await self._focused(frame)
        if field := found.as_element():
            return field
        raise ActionError("That field is no longer on the page. Capture the screen again.")

    async def _focused(self, frame: Frame) -> ElementHandle:
        field = (await frame.evaluate_handle("window.__anyscreen?.focusedElement()")).as_element()
        if not field:
            raise ActionError("Nothing has the focus. Name the field to type into.")
        inner = await field.content_frame()
        return await self._focused(inner) if inner else field


def on_any_computer(keys: str) -> str:
    """To select all, copy, cut, paste and undo, a Mac takes Command, and does something else for Control."""
    return re.sub(r"^(Shift\+)?Control(?=(\+Shift)?\+[acxvz]$)", r"\1ControlOrMeta", keys)


def require_enabled(target: Target | None) -> None:
    if isinstance(target, Element) and "disabled" in target.state:
        raise ActionError(f"{target.name!r} is disabled.")

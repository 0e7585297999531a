"""Perform actions on a page with real mouse, touch and keyboard events."""

import contextlib
import re
from pathlib import Path

from playwright.async_api import ElementHandle, Error, Frame

from anyscreen.devices.actions import Drag, Scroll, Select, Target, Type, is_text_field, point_of
from anyscreen.devices.errors import ActionError
from anyscreen.devices.folders import existing_file, local_path
from anyscreen.devices.keys import chord
from anyscreen.devices.screen import Element, Point, Role
from anyscreen.devices.text.values import DATE_FORMATS, date_value, number_value, option_index
from anyscreen.devices.web.capture import PageReader
from anyscreen.devices.web.script import call
from anyscreen.devices.web.tabs import Tabs

_KEYSTROKES = 40  # longer text is pasted but for its end, which is enough to wake a page's key listeners
_FIELD_KIND = """e => e.isContentEditable ? 'editor' : e.readOnly ? 'readonly'
    : e.localName === 'input' ? e.type : e.localName"""
_NOT_TEXT = {"file", "button", "submit", "reset", "image", "checkbox", "radio", "readonly"}
_TEXT = {"editor", "textarea", "text", "search", "email", "password", "tel", "url", "number"}


class PageInput:
    def __init__(self, tabs: Tabs, reader: PageReader, *, touch: bool) -> None:
        self._tabs, self._reader, self._touch = tabs, reader, touch

    async def aim(self, target: Target) -> Point:
        """Return a point, in the page's CSS pixels, where input reaches the target. Scroll if need be."""
        if not isinstance(target, Element) or not target.ref:
            x, y = point_of(target)
            return Point(x / self._reader.scale, y / self._reader.scale)
        return await self._aim_at(*self._reader.locate(target), name=target.name)

    async def tap(self, target: Target) -> None:
        _require_enabled(target)
        point, page = await self.aim(target), self._tabs.page
        await (page.touchscreen.tap(*point) if self._touch else page.mouse.click(*point))

    async def type(self, action: Type) -> None:
        _require_enabled(action.target)
        field = await self._field(action.target)
        kind = await field.evaluate(_FIELD_KIND)
        if kind == "select" and action.target:
            return await self.select(Select(target=action.target, option=action.text))
        if kind == "file" and not is_text_field(action.target):
            return await field.set_input_files(_upload(action.text))
        text = await _as_held(action.text, kind, field)
        if kind in DATE_FORMATS or kind in {"range", "color"}:
            await field.fill(text)
        elif action.target and kind not in _TEXT and _gives_file(action):
            return await self._choose_file(action.target, action.text)
        elif kind in _NOT_TEXT or (kind not in _TEXT and not _may_open_field(action.target)):
            raise ActionError("That takes no text. Type into a text field.")
        else:
            await self._replace_text(action.target, text)
        if action.submit:
            await self._tabs.page.keyboard.press("Enter")

    async def select(self, action: Select) -> None:
        _require_enabled(action.target)
        field = await self._field(action.target)
        options = await field.evaluate(
            "e => e.localName === 'select' && [...e.options].filter(o => !o.disabled).map(o => [o.index, o.label])"
        )
        if not options:
            raise ActionError("That is not a native list. Tap it, then tap the option.")
        chosen = options[option_index(action.option, [" ".join(label.split()) for _, label in options])][0]
        await self.aim(action.target)
        kept = await field.evaluate("e => e.multiple ? [...e.selectedOptions].map(o => o.index) : []")
        await field.focus()
        await field.select_option(index=[*kept, chosen], force=True)

    async def press(self, key: str) -> None:
        keyboard, keys = self._tabs.page.keyboard, chord(key)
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
            point = await self._aim_at(frame, found["ref"], name="The scrolling area")
        elif action.target and (not handle or frame.parent_frame):
            point = await self.aim(action.target)
        else:
            point = Point(*found["point"])
        distance = (10_000_000 if action.to_end else 0.8 * found["page"]) * (
            1 if action.direction in {"down", "right"} else -1
        )
        await page.mouse.move(*point)
        await call(frame, "nextFrame")  # the compositor learns of a new scroller one frame after the page does
        await page.mouse.wheel(*((0, distance) if vertical else (distance, 0)))
        await call(frame, "awaitChange", 150)

    async def _aim_at(self, frame: Frame, handle: str, *, name: str) -> Point:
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

    async def _field(self, target: Target | None) -> ElementHandle:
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

    async def _replace_text(self, target: Target | None, text: str) -> None:
        page = self._tabs.page
        if target:
            await self.tap(target)
        kind = await (await self._focused(page.main_frame)).evaluate(_FIELD_KIND)
        on_pixels = not (isinstance(target, Element) and target.ref)  # a canvas reads keys for itself
        if kind not in _TEXT and not on_pixels:
            raise ActionError("Tapping that gave no text field the focus. Type into a text field.")
        await page.keyboard.press("ControlOrMeta+a")
        if not text:
            await page.keyboard.press("Delete")
        # Enter and Tab would submit the form or leave the field, so text that holds them is pasted.
        typed = re.split(r"[\n\r\t]", text)[-1][-_KEYSTROKES:]
        if pasted := text[: len(text) - len(typed)]:
            await page.keyboard.insert_text(pasted)
        for keys, other in re.findall(r"([ -~]+)|([^ -~]+)", typed):
            await (page.keyboard.type(keys) if keys else page.keyboard.insert_text(other))

    async def _choose_file(self, button: Target, path: str) -> None:
        try:
            async with self._tabs.page.expect_file_chooser(timeout=3000) as opening:
                await self.tap(button)
            await (await opening.value).set_files(_upload(path))
        except Error as error:
            raise ActionError("Tapping that opened no file chooser. Give the file to an upload control.") from error


async def _as_held(text: str, kind: str, field: ElementHandle) -> str:
    """Write a text the way that a field of this kind holds it, reading it in the field's language."""
    if kind not in {*DATE_FORMATS, "number", "range"}:
        return text.strip().lower() if kind == "color" else text
    locale = await field.evaluate("e => window.__anyscreen?.languageOf(e) ?? ''")
    return date_value(text, kind, locale) if kind in DATE_FORMATS else number_value(text, locale)


def _require_enabled(target: Target | None) -> None:
    if isinstance(target, Element) and "disabled" in target.state:
        raise ActionError(f"{target.name!r} is disabled.")


def _may_open_field(target: Target | None) -> bool:
    """Typing begins with a tap. A drawn search box needs that, but a link or a button would be set off by it."""
    if not isinstance(target, Element):
        return target is not None
    inert = target.role in {Role.TEXT_FIELD, Role.TEXT, Role.PICTURE}
    return inert or target.native_role in {"clickable", "combobox"}


def _gives_file(action: Type) -> bool:
    return not is_text_field(action.target) and bool(re.search(r"[/\\]", action.text) and existing_file(action.text))


def _upload(text: str) -> list[Path]:
    names = [line.strip() for line in text.splitlines() if line.strip()]
    for name in names:
        if not existing_file(name):
            raise ActionError(f"There is no file {name!r} to upload. Give its full path.")
    return [local_path(name) for name in names]

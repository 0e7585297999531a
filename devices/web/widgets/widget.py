"""One widget on a page, and the small moves that skills are made of."""

import time
from typing import Any, Literal

from playwright.async_api import Frame

from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Box, Point
from anyscreen.devices.web.input import PageInput
from anyscreen.devices.web.script import call
from anyscreen.devices.web.widgets.state import ChoiceList, FocusedField, PopupItem, Scroller, WidgetState

SKILL_SECONDS = 40
"""How long a skill may search, which is less than a page may take before it counts as hung."""


class Widget:
    def __init__(self, page_input: PageInput, frame: Frame, state: WidgetState) -> None:
        self.input, self.frame, self.before = page_input, frame, state
        self.keyboard, self.mouse = frame.page.keyboard, frame.page.mouse
        self.pressed_enter = False
        self._deadline = time.monotonic() + SKILL_SECONDS

    def error(self, problem: str) -> ActionError:
        return ActionError(f"{self.before.name[:80]!r} {problem}" if self.before.name else f"That {problem}")

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() > self._deadline

    async def ask(self, name: str, *arguments: Any) -> Any:
        return await call(self.frame, name, *arguments)

    async def read(self) -> WidgetState | None:
        """Its state now, or None if the page has taken it away, as one does that acts on a choice at once."""
        state = None if self.frame.is_detached() else await self.ask("widgetState", self.before.ref)
        return WidgetState.model_validate(state) if state else None

    async def choices(self) -> ChoiceList:
        return ChoiceList.model_validate(await self.ask("choicesOf", self.before.ref, self.before.group))

    async def popup(self) -> list[PopupItem]:
        return [PopupItem.model_validate(item) for item in await self.ask("popupOf", self.before.ref)]

    async def focused(self) -> FocusedField | None:
        field = await self.ask("focusedField")
        return FocusedField.model_validate(field) if field else None

    async def text_of(self, ref: str) -> str | None:
        text: str | None = await self.ask("textAt", ref)
        return text

    async def aim(self, ref: str | None = None) -> Point:
        return await self.input.aim_at(self.frame, ref or self.before.ref, name=self.before.name or "That")

    async def box(self, ref: str) -> Box:
        """In the pixels of the top page."""
        if not (sides := await self.ask("boxAt", ref)):
            raise self.error("is no longer on the page. Capture the screen again.")
        return await self.placed(sides)

    async def placed(self, sides: list[float]) -> Box:
        holder = await (await self.frame.frame_element()).bounding_box() if self.frame.parent_frame else None
        left, top = (holder["x"], holder["y"]) if holder else (0, 0)
        return Box(sides[0] + left, sides[1] + top, sides[2] + left, sides[3] + top)

    async def settle(self) -> None:
        await self.input.settle()

    async def next_frames(self) -> None:
        """Enough for a page to draw what a wheel or a key did, without waiting for its timers."""
        for _ in range(2):
            await self.ask("nextFrame")

    async def click(self, ref: str | None = None, *, button: Literal["left", "right"] = "left") -> None:
        point = await self.aim(ref)
        await (self.input.click(point) if button == "left" else self.mouse.click(*point, button=button))
        await self.settle()

    async def write(self, text: str, ref: str | None = None) -> None:
        """Replace the text of a field, or of the one that has the focus."""
        if ref and not ((field := await self.focused()) and field.ref == ref):
            await self.input.click(await self.aim(ref))
        await self.input.replace_text(text, at_once=await self.ask("isDeafToKeys"))

    async def press_enter(self) -> None:
        """Press Enter for the widget, and not for the form around it."""
        await self.ask("holdSubmits", True)
        try:
            await self.keyboard.press("Enter")
        finally:
            await self.ask("holdSubmits", False)
        self.pressed_enter = True
        await self.settle()

    async def scroll(self, scroller: Scroller, distance: float) -> None:
        """Turn the wheel no further than the list goes, since the rest would scroll the page."""
        await self.mouse.move(*await self.aim(scroller.ref))
        await self.mouse.wheel(0, min(max(distance, -scroller.top), scroller.room - scroller.top))
        await self.ask("awaitChange", 200)
        await self.next_frames()

    async def leave(self) -> None:
        """Take the focus away, which is when many widgets keep what was typed."""
        if point := await self.ask("blankPoint", self.before.ref):
            await self.input.click((await self.placed(point * 2)).center)
        else:
            await self.frame.evaluate("__anyscreen.focusedElement()?.blur()")
        await self.settle()

    async def close(self) -> None:
        """Put its pop-up away. Escape comes last, since it may also undo, or close a dialog behind."""
        if self.before.group or not await self.popup():
            return
        await self.leave()
        if any(item.hangs for item in await self.popup()):
            await self.keyboard.press("Escape")
            await self.settle()

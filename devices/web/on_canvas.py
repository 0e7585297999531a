"""Work the controls that were read from pixels. The page's script knows nothing of them, nor of their animations."""

import asyncio
import time

from playwright.async_api import Page

from anyscreen.devices.actions import Tap, Type
from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Element, Point
from anyscreen.devices.web.capture import PageReader
from anyscreen.devices.web.input import PageInput
from anyscreen.devices.web.script import call

_MOTION_SECONDS = 1.5  # the longest wait for a canvas that never rests
_GLANCE_SECONDS = 0.08
_EDITOR_IS_OPEN = """([x, y]) => {
  const field = window.__anyscreen?.focusedElement(), box = field?.getBoundingClientRect();
  const takesText = field && (field.isContentEditable || (field.matches("input, textarea") && !field.readOnly));
  return Boolean(takesText) && !field.matches("canvas, :has(canvas)")
    && box.width > 8 && box.height > 8 && Math.abs(box.top + box.height / 2 - y) < 60
    && box.left - 60 < x && x < box.right + 60;
}"""


async def work_drawn(action: Tap | Type, page: Page, page_input: PageInput, reader: PageReader) -> None:
    """The mouse leaves afterwards, so that no highlight or tooltip is taken for an effect, or hides one."""
    assert isinstance(action.target, Element)
    point = await page_input.aim(action.target)
    if isinstance(action, Type) and not (action.text or action.target.kind):  # Control+A and Delete may clear a drawing
        raise ActionError(f"{action.target.name!r} is not drawn as a field or a cell, so it cannot be emptied.")
    await _press(point, page, page_input)
    if isinstance(action, Type):
        is_a_cell = action.target.kind == "cell"
        await (_fill_cell(point, action.text, page, page_input) if is_a_cell else page_input.replace_text(action.text))
        if action.submit or is_a_cell:
            await page_input.press("Enter")
    if not page_input.touch:
        await page.mouse.move(0, 0)
    await page_input.settle()
    await _until_at_rest(reader)


async def _press(point: Point, page: Page, page_input: PageInput) -> None:
    """A game looks at the mouse once a frame, and misses a click that falls between two."""
    if page_input.touch:
        return await page_input.click(point)
    await page.mouse.move(*point)
    await call(page.main_frame, "nextFrame")
    await page.mouse.down()
    try:
        await call(page.main_frame, "nextFrame")
    finally:
        await page.mouse.up()
    await page_input.settle()


async def _fill_cell(point: Point, text: str, page: Page, page_input: PageInput) -> None:
    """With no editor open, Control+A would select the whole sheet. There, the first key replaces the cell's text."""
    if not await page.evaluate(_EDITOR_IS_OPEN, list(point)):
        await page.mouse.dblclick(*point)
        await page_input.settle()
    if await page.evaluate(_EDITOR_IS_OPEN, list(point)):
        await page_input.replace_text(text)
    elif text:
        await page.keyboard.type(" ".join(text.splitlines()).replace("\t", " "))
    else:
        await page_input.press("Backspace")


async def _until_at_rest(reader: PageReader) -> None:
    deadline, last = time.monotonic() + _MOTION_SECONDS, b""
    while time.monotonic() < deadline and last != (last := await reader.screenshot()):
        await asyncio.sleep(_GLANCE_SECONDS)

"""Replace the text of code editors, and of cells and titles that turn into a field."""

import re
from collections.abc import Awaitable, Callable

from anyscreen.devices.text.values import plain
from anyscreen.devices.web.widgets.state import FocusedField, WidgetState
from anyscreen.devices.web.widgets.widget import Widget


async def paste_over(widget: Widget, text: str) -> None:
    """Paste it, since an editor adds brackets and indents to what is typed, and may lose its line breaks."""
    await widget.click()
    await widget.keyboard.press("ControlOrMeta+a")
    await widget.next_frames()
    if not text:
        await widget.keyboard.press("Backspace")
    elif not await widget.ask("pasteText", text):
        await widget.keyboard.insert_text(text)
    await widget.settle()
    if not (after := await widget.read()) or _bare(after.value) == _bare(text):
        return
    await widget.keyboard.press("ControlOrMeta+a")
    await widget.next_frames()
    whole = await widget.ask("copiedText")
    await widget.keyboard.press("ArrowRight")
    shows_a_part = not whole and len(after.value) > 100 and _bare(after.value) in _bare(text)
    was_formatted = widget.before.kind == "rich_text" and after.value != widget.before.value
    if _bare(whole) != _bare(text) and not shows_a_part and not was_formatted:
        raise widget.error("did not take the text. It may be read-only.")


async def edit_in_place(widget: Widget, text: str, give: Callable[[Widget, str], Awaitable[None]]) -> None:
    """Open the field behind a text, have `give` fill it, and commit it if it is an edit of that text."""
    state = widget.before
    field = await _open_field(widget)
    is_edit = state.kind == "cell" or (field and field.text and plain(field.text) in plain(state.value))
    if not field:
        raise widget.error("takes no text: no field opened on a click or a double click. Type into a text field.")
    editor = await widget.frame.evaluate("ref => __anyscreen.widgetState(ref)", field.ref)
    inner = Widget(widget.input, widget.frame, WidgetState.model_validate(editor)) if editor else None
    await (give(inner, text) if inner else widget.write(text))
    if not is_edit:  # a drawn search box or prompt, which only stands in for its field
        return
    if (await widget.focused()) and not field.multiline:
        await widget.press_enter()
    if inner and (still := await widget.focused()) and still.ref == field.ref and field.multiline:
        await inner.leave()
    shown = await widget.text_of(state.ref)
    is_open = bool(await widget.focused()) and await widget.text_of(field.ref) is not None
    is_as_before = shown is not None and _bare(shown) == _bare(state.value) != _bare(text)
    if is_as_before and not is_open and not await widget.ask("hasNewText", text):
        raise widget.error("did not keep the new text. The app may have refused it.")


async def _open_field(widget: Widget) -> FocusedField | None:
    """Try each way in that editors have, the gentlest first."""
    state, page = widget.before, widget.frame.page
    address, point = page.url, await widget.aim()
    await widget.click()
    is_text = state.native != "clickable" or state.kind == "cell"
    may_click_again = state.editable or (is_text and not await widget.ask("hasNewText", ""))  # else it is a button
    for way in ("double click", "pencil", "F2", None):
        if (field := await widget.focused()) or page.url != address or await widget.text_of(state.ref) is None:
            return field
        if way == "double click" and may_click_again:
            await widget.mouse.dblclick(*point)
        elif way == "pencil" and (pencil := await widget.ask("editButtonOf", state.ref)):
            await widget.input.click(await widget.aim(pencil))
        elif way == "F2" and state.kind == "cell":
            await widget.keyboard.press("F2")
        await widget.settle()
    return None


def _bare(text: str) -> str:
    return re.sub(r"\s", "", text)

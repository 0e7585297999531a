"""Send `Type`, `Select` and `Drag` to the skill that suits their target."""

import re

from playwright.async_api import ElementHandle

from anyscreen.devices.actions import Drag, Select, Target, Type, is_text_field
from anyscreen.devices.errors import ActionError
from anyscreen.devices.folders import existing_file
from anyscreen.devices.screen import Element, Role
from anyscreen.devices.text.values import DATE_FORMATS, date_value, number_value
from anyscreen.devices.web.input import PageInput, require_enabled
from anyscreen.devices.web.script import call
from anyscreen.devices.web.widgets import choosing, dates, dragging, editors, formatted, scales, suggestions, uploads
from anyscreen.devices.web.widgets.moments import Moments, moments_in
from anyscreen.devices.web.widgets.state import WidgetState
from anyscreen.devices.web.widgets.widget import Widget

_MOMENTS = {"date", "date_range", "time"}
_SET_BY_THE_BROWSER = {*DATE_FORMATS, "range", "color"}
_INPUT_TYPE = "e => e.localName === 'input' ? e.type : e.localName"
_IN_FIGURES = re.compile(r"(?<![\d./-])\d\d?[-./]\d\d?[-./]\d\d")
_OPEN_NO_FIELD = {"link", "checkbox", "radio", "switch", "tab", "menu_item", "option"}


class Skills:
    def __init__(self, page_input: PageInput) -> None:
        self._input = page_input
        self.pressed_enter = False
        """The last action has done what Enter would, so an Enter straight after it would be a second one."""

    async def type(self, action: Type) -> None:
        require_enabled(action.target)
        element = await self._input.element_at(action.target)
        native = await element.evaluate(_INPUT_TYPE)
        if native == "file" and not is_text_field(action.target):
            return await element.set_input_files(uploads.files_named(action.text))
        widget = await self._widget(element, action.target)
        if native in _SET_BY_THE_BROWSER and not (widget and widget.before.is_drawn):
            await element.fill(await _as_held(action.text, native, element))
        elif widget and action.target and _gives_file(action) and not widget.before.writable:
            return await uploads.upload(widget, element, action.text)
        elif widget and (action.target or widget.before.kind != "text") and not _is_pixels(action.target, widget):
            await _give(widget, action.text)
        else:
            await self._type_blindly(action)
        self.pressed_enter = bool(widget and widget.pressed_enter)
        if action.submit and not self.pressed_enter:
            if widget and widget.before.writable and widget.before.kind != "code" and not await widget.focused():
                await element.focus()
            await self._input.press("Enter")

    async def select(self, action: Select) -> None:
        require_enabled(action.target)
        if not (widget := await self._widget(await self._input.element_at(action.target), action.target)):
            raise ActionError("There is nothing to choose in there. Tap it, then tap the option.")
        if widget.before.native == "select":
            await choosing.choose_native(widget, widget.before.ref, action.option)
        elif widget.before.kind in {*_MOMENTS, "rating", "slider", "range_slider", "stepper", "tags"}:
            await _give(widget, action.option)
        else:
            await choosing.choose(widget, action.option)

    async def drag(self, action: Drag) -> None:
        start, end = action.target, action.to
        if isinstance(start, Element) and isinstance(end, Element) and start.ref and end.ref:
            (frame, source), (other, to) = self._input.locate(start), self._input.locate(end)
            widget = await self._widget(await self._input.element_at(action.target), action.target)
            if widget and frame is other and (plan := await call(frame, "dragPlan", source, to)):
                return await dragging.drag_onto(widget, plan, to)
        await self._input.drag(action)

    async def _widget(self, element: ElementHandle, target: Target | None) -> Widget | None:
        if not (frame := await element.owner_frame()):
            return None
        handle = self._input.locate(target)[1] if isinstance(target, Element) and target.ref else element
        state = await call(frame, "widgetAt", handle)
        widget = Widget(self._input, frame, WidgetState.model_validate(state)) if state else None
        if widget and widget.before.disabled:
            raise widget.error("is disabled.")
        return widget

    async def _type_blindly(self, action: Type) -> None:
        """Into the focused field, or into a canvas, which reads keys for itself."""
        if action.target:
            await self._input.tap(action.target)
        await self._input.replace_text(action.text)


async def _give(widget: Widget, text: str) -> None:
    state = widget.before
    may_be_dated = state.kind in _MOMENTS or (
        state.kind in {"text", "select", "button", "heading", ""} and state.native != "textarea"
    )
    moments = moments_in(text, state.locale, needs_year=state.kind not in _MOMENTS) if may_be_dated else None
    if moments and await _takes_moments(widget, moments):
        return await dates.give_moments(widget, moments)
    match state.kind:
        case _ if state.native == "select":
            await choosing.choose_native(widget, state.ref, text)
        case "slider" | "range_slider":
            await scales.slide(widget, text)
        case "rating":
            await scales.rate(widget, text)
        case "stepper" if not state.writable:
            await scales.step(widget, text)
        case "code" if state.parts:
            await formatted.type_code(widget, text)
        case "code_editor" | "rich_text" if state.kind == "code_editor" or "\n" in text:
            await editors.paste_over(widget, text)
        case "multi_select" | "tags" if text:
            await suggestions.add_members(widget, text)
        case "select" if state.writable:
            await suggestions.search_and_choose(widget, text)
        case _ if state.writable:
            await _write(widget, text)
        case _ if state.kind == "select" or (state.group and state.kind not in _OPEN_NO_FIELD):
            await suggestions.choose_each(widget, text)
        case _ if state.kind in _MOMENTS:
            raise widget.error(f"cannot read {text[:100]!r} as a date or a time. Write it like 2027-03-14 or 14:30.")
        case _ if (
            state.input or state.kind in _OPEN_NO_FIELD or (state.kind == "button" and state.native != "clickable")
        ):
            raise ActionError("That takes no text. Type into a text field.")
        case _:
            await editors.edit_in_place(widget, text, _give)


async def _takes_moments(widget: Widget, moments: Moments) -> bool:
    """Figures such as 03/04/2031 go into a field as they are: whoever wrote them was looking at it."""
    state = widget.before
    in_own_form = _IN_FIGURES.search(moments.text)
    if state.kind in _MOMENTS:
        return not (in_own_form and state.writable and not state.parts)
    if await widget.ask("siblingParts", state.ref):
        return True
    if state.kind == "text":
        return not (in_own_form and state.writable) and not state.is_search
    if state.kind in {"", "heading"} and moments.has_day:  # the caption of a calendar that is always shown
        return bool(await widget.ask("adoptCalendar", state.ref))
    return not in_own_form and moments.has_day and state.opens and state.native != "select"


async def _write(widget: Widget, text: str) -> None:
    state = widget.before
    assert state.input
    if state.native == "number":
        text = number_value(text, state.locale)
    is_drawn_number = state.kind == "stepper" or (state.kind == "number" and state.native != "number")
    if is_drawn_number and formatted.PLAIN_NUMBER.fullmatch(text):
        return await formatted.type_number(widget, text)
    await widget.input.click(await widget.aim())
    if not await widget.focused():
        await widget.settle()
    if not await widget.focused():
        raise ActionError("Tapping that gave no text field the focus. Type into a text field.")
    await widget.write(text)
    may_react = state.kind in {"text", "typeahead", "number", *_MOMENTS} and state.native not in {"textarea", "number"}
    if not (text and may_react):
        return
    await widget.settle()
    if state.kind in {"text", "typeahead"} and not state.is_search and await suggestions.take_suggestion(widget, text):
        return
    if state.kind != "typeahead":
        await formatted.mend_masked(widget, state.input, text)


async def _as_held(text: str, native: str, field: ElementHandle) -> str:
    """Write a text the way that a field of this type holds it, reading it in the field's language."""
    if native == "color":
        return text.strip().lower()
    locale = await field.evaluate("e => window.__anyscreen?.languageOf(e) ?? ''")
    return date_value(text, native, locale) if native in DATE_FORMATS else number_value(text, locale)


def _is_pixels(target: Target | None, widget: Widget) -> bool:
    is_read = isinstance(target, Element) and not target.ref and target.role is Role.TEXT
    return widget.before.native == "canvas" or (is_read and not widget.before.input)


def _gives_file(action: Type) -> bool:
    first = action.text.strip().partition("\n")[0]
    is_text = isinstance(action.target, Element) and (action.target.kind == "cell" or action.target.editable)
    return not (is_text or is_text_field(action.target)) and bool(re.search(r"[/\\]", first) and existing_file(first))

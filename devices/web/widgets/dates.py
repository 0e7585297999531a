"""Give a date, a time or a range to a field: by its parts, in its calendar, or typed as the page writes it."""

import contextlib
import re

from playwright.async_api import Error

from anyscreen.devices.errors import ActionError
from anyscreen.devices.text.date_patterns import (
    local_pattern,
    pattern_of,
    shows_day,
    shows_time,
    written_like,
)
from anyscreen.devices.text.spans import ends_of
from anyscreen.devices.web.widgets.calendar import Calendar, CalendarLostError, day_grids
from anyscreen.devices.web.widgets.clock import choose_time, has_clock, set_clock
from anyscreen.devices.web.widgets.date_parts import fill_sections, fill_separate
from anyscreen.devices.web.widgets.moments import Moments
from anyscreen.devices.web.widgets.widget import Widget

_CONFIRMS = re.compile(r"(?i)ok|apply|done|confirm|set|select|übernehmen|valider|appliquer|aceptar|确定|確定|決定")


async def give_moments(widget: Widget, moments: Moments) -> None:
    state = widget.before
    if state.native == "group" and state.writable:
        return await fill_sections(widget, moments)
    if not state.parts and (parts := await widget.ask("siblingParts", state.ref)):
        return await fill_separate(widget, parts, moments.ends[0])
    if state.kind == "date_range" and len(moments.ends) == 1 and len(state.parts) == 2:
        raise widget.error('takes a range. Give both ends, as in "2027-03-14 to 2027-03-20".')
    try:
        await _by_any_way(widget, moments)
    except ActionError:
        with contextlib.suppress(ActionError, Error):
            await widget.close()
        raise


async def _by_any_way(widget: Widget, moments: Moments) -> None:
    try:
        if await _through_popup(widget, moments):
            return
    except CalendarLostError:
        if not widget.before.writable:
            raise
    try:
        await _type(widget, moments)
    except ActionError:  # a field that moves its own caret may garble what is typed
        await widget.click()
        if moments.has_day or not await set_clock(widget, moments.ends[0]):
            raise
        await _confirm(widget, moments)


async def _through_popup(widget: Widget, moments: Moments) -> bool:
    """Use the calendar where there is one, since a day that is clicked cannot be misread. False if nothing opened."""
    state = widget.before
    if not state.writable and moments.has_day:
        await widget.ask("adoptCalendar", state.ref)
    if not (items := await widget.popup()):
        await widget.click()
        items = await widget.popup()
    if not items and not state.writable and state.opener:
        await widget.click(state.opener)
        items = await widget.popup()
    lists_the_time = not moments.has_day and any(shows_time(i.text, moments.ends[0]) for i in items if i.pressable)
    if moments.has_day and day_grids(items) and not (moments.has_time and state.writable):
        calendar = Calendar(widget)
        for end in moments.ends:
            if not day_grids(await widget.popup()):
                raise widget.error("closed its calendar after one day, so it takes no range.")
            await calendar.pick(end)
    elif state.writable and not lists_the_time:
        return False
    elif not items or moments.has_day:
        raise widget.error("is read-only, and opens no calendar.")
    if moments.has_time and not await set_clock(widget, moments.ends[-1]):
        await choose_time(widget, moments.ends[-1])
    await _confirm(widget, moments)
    return True


async def _type(widget: Widget, moments: Moments) -> None:
    state = widget.before
    is_written_out = moments.has_day and not re.search(r"\d[-./]\d", moments.text) and state.kind != "text"
    pattern = (
        state.pattern
        or pattern_of(state.typed or "", state.locale)
        or (local_pattern(state.locale) if is_written_out else "")
    )
    if not pattern and not moments.has_day and any(re.search(r"\b[AP]M$", item.text) for item in await widget.popup()):
        texts = [written_like(moments.ends[0], "hh:mm aa")]
    elif state.kind == "text" and moments.has_day and not pattern and await widget.popup():
        raise widget.error("has a calendar that cannot be read, and does not say how it writes a date.")
    elif state.kind == "text" or not pattern or (moments.has_time and "h" not in pattern.lower()):
        texts = ends_of(moments.text) if len(state.parts) == 2 else [moments.text]
    else:
        texts = [written_like(end, pattern) for end in moments.ends]
    joint = found[0] if (found := re.search(r" (to|-|–|~) ", state.typed or "")) else " - "
    has_popup = bool(await widget.popup())
    for field, text in zip(state.parts, texts, strict=False) if state.parts else [(state.input, joint.join(texts))]:
        await widget.write(text, field)
        await widget.settle()
        if state.parts:
            await widget.press_enter()
    if has_popup:
        if not state.parts:
            await widget.press_enter()
        await _confirm(widget, moments)
    elif not state.parts and await _is_garbled(widget, moments):  # by a mask, which is the page's own form
        if local := local_pattern(state.locale):
            await widget.write(joint.join(written_like(end, local) for end in moments.ends), state.input)
        if await _is_garbled(widget, moments):
            await widget.write(state.typed or "", state.input)
            raise widget.error(f"has a mask that {moments.text} does not fit. Write it as the field shows dates.")


async def _is_garbled(widget: Widget, moments: Moments) -> bool:
    shown = await widget.text_of(widget.before.input or "")
    return shown not in {None, moments.text} and not moments.are_shown_in(shown or "", widget.before.locale)


async def _confirm(widget: Widget, moments: Moments) -> None:
    await _press_confirm(widget)
    await widget.close()
    after = await widget.read() if widget.before.kind not in {"", "heading"} else None  # a caption shows no value
    shown = " ".join([after.value, *after.displayed]) if after else ""
    if after and not moments.are_shown_in(shown, after.locale) and not _fills_a_pair(moments, shown, after.locale):
        raise widget.error(f"did not take {moments.text}: it shows {after.value[:100]!r}. It may not be allowed.")


def _fills_a_pair(moments: Moments, shown: str, locale: str) -> bool:
    """A range may show its start here, and its end in the next field."""
    return len(moments.ends) == 2 and len(re.findall(r"\d+", shown)) <= 3 and shows_day(shown, moments.ends[0], locale)


async def _press_confirm(widget: Widget) -> None:
    """The picker's own OK, and never that of a question which the app has asked since."""
    items = await widget.popup()
    buttons = [item for item in items if item.pressable and not item.disabled and _CONFIRMS.fullmatch(item.text)]
    if buttons and (day_grids(items) or has_clock(items)):
        await widget.click(buttons[-1].ref)

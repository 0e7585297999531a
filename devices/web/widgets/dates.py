"""Give a date, a time or a range to a field: by its parts, in its calendar, or typed as the page writes it."""

import contextlib
import re
from dataclasses import dataclass
from datetime import datetime

from playwright.async_api import Error

from anyscreen.devices.errors import ActionError
from anyscreen.devices.text.date_patterns import (
    local_pattern,
    month_in,
    pattern_of,
    shows_day,
    shows_time,
    written_like,
)
from anyscreen.devices.text.dates import read_date
from anyscreen.devices.text.spans import ends_of
from anyscreen.devices.web.widgets.calendar import Calendar, CalendarLostError, day_grids
from anyscreen.devices.web.widgets.choosing import choose, choose_native
from anyscreen.devices.web.widgets.state import PopupItem
from anyscreen.devices.web.widgets.widget import Widget

_CLOCK = re.compile(r"(?i)\d:\d\d|\d ?[ap]m\b|\bnoon\b|\bmidnight\b")
_ONLY_CLOCK = re.compile(r"(?i)\d\d?(:\d\d){0,2} ?([ap]\.?m\.?)?|noon|midnight")
_CONFIRMS = re.compile(r"(?i)ok|apply|done|confirm|set|select|übernehmen|valider|appliquer|aceptar|确定|確定|決定")


@dataclass(frozen=True)
class Moments:
    """One date or time, or the two ends of a range."""

    text: str
    ends: tuple[datetime, ...]
    has_day: bool
    has_time: bool

    def are_shown_in(self, text: str, locale: str) -> bool:
        days = not self.has_day or all(shows_day(text, end, locale) for end in self.ends)
        return days and (not self.has_time or all(shows_time(text, end) for end in self.ends))


def moments_in(text: str, locale: str, *, needs_year: bool) -> Moments | None:
    ends = ends_of(text)
    has_time = bool(_CLOCK.search(text))
    has_day = not (has_time and all(_ONLY_CLOCK.fullmatch(end) for end in ends))
    if len(text) > 80 or (has_day and not re.search(r"(?i)\d[-./ ,年]|[a-z] \d|^to(day|morrow)$|^yesterday$", text)):
        return None
    try:
        last = read_date(ends[-1], "date" if has_day else "time", locale, needs_year=needs_year and has_day)
        first = (
            ends[0]
            if re.search(r"\d{4}", ends[0]) or not has_day
            else f"{ends[0]} {last:%B}"
            if ends[0].isdigit()
            else ends[0]
        )
        start = read_date(first, "date" if has_day else "time", locale)
    except ValueError:
        return None
    start = start if re.search(r"\d{4}", ends[0]) or len(ends) == 1 else start.replace(year=last.year)
    return Moments(text, (start, last)[: len(ends)] if len(ends) == 2 else (last,), has_day, has_time)


async def give_moments(widget: Widget, moments: Moments) -> None:
    state = widget.before
    if state.native == "group" and state.writable:
        return await _fill_sections(widget, moments)
    if not state.parts and (parts := await widget.ask("siblingParts", state.ref)):
        return await _fill_separate(widget, parts, moments.ends[0])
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
        if moments.has_day or not await _set_clock(widget, moments.ends[0]):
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
    if moments.has_day and day_grids(items) and not (moments.has_time and state.writable):
        calendar = Calendar(widget)
        for end in moments.ends:
            if not day_grids(await widget.popup()):
                raise widget.error("closed its calendar after one day, so it takes no range.")
            await calendar.pick(end)
    elif not moments.has_day and any(shows_time(item.text, moments.ends[0]) for item in items if item.pressable):
        pass
    elif state.writable:
        return False
    elif not items or moments.has_day:
        raise widget.error("is read-only, and opens no calendar.")
    if moments.has_time and not await _set_clock(widget, moments.ends[-1]):
        await _choose_time(widget, moments.ends[-1])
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


async def _press_confirm(widget: Widget) -> bool:
    buttons = [i for i in await widget.popup() if i.pressable and not i.disabled and _CONFIRMS.fullmatch(i.text)]
    if buttons:
        await widget.click(buttons[-1].ref)
    return bool(buttons)


async def _set_clock(widget: Widget, moment: datetime) -> bool:
    """Set a pop-up's hour and minute, where they are two fields or two columns of numbers."""
    items = await widget.popup()
    halves = [item for item in items if item.text.upper() in {"AM", "PM"}]
    numbers = [(moment.hour % 12 or 12) if halves else moment.hour, moment.minute]
    fields = [item for item in items if item.is_field and re.fullmatch(r"\d\d?|-*", item.text)]
    if len(fields) >= 2:
        for field, number in zip(fields, numbers, strict=False):
            if field.options:
                await choose_native(
                    widget, field.ref, next((o for o in field.options if o.isdigit() and int(o) == number), str(number))
                )
            else:
                await widget.write(f"{number:02}", field.ref)
                await widget.keyboard.press("Tab")
    elif len(_columns(items)) >= 2 and not day_grids(items):
        for index, number in enumerate(numbers):
            column = [*_columns(await widget.popup()), [], []][index]  # a click may draw them all anew
            if not (cell := next((item for item in column if int(item.text) == number and not item.disabled), None)):
                raise widget.error(f"does not offer {moment:%H:%M}.")
            await widget.click(cell.ref)
    else:
        return False
    await widget.settle()
    halves, half = [item for item in await widget.popup() if item.text.upper() in {"AM", "PM"}], f"{moment:%p}"
    if len(halves) == 1 and halves[0].options:
        await choose_native(widget, halves[0].ref, half)
    elif wrong_or_wanted := [item for item in halves if (item.text.upper() == half) == (len(halves) > 1)]:
        await widget.click(wrong_or_wanted[0].ref)  # a lone AM or PM turns into the other
    return True


def _columns(items: list[PopupItem]) -> list[list[PopupItem]]:
    columns: dict[int, list[PopupItem]] = {}
    for item in items:
        if not item.is_field and re.fullmatch(r"\d\d", item.text):
            columns.setdefault(round(item.box.center.x / 20), []).append(item)
    return [columns[x] for x in sorted(columns) if len(columns[x]) > 3]


async def _choose_time(widget: Widget, moment: datetime) -> None:
    times = [choice.text for choice in (await widget.choices()).choices if shows_time(choice.text, moment)]
    await choose(widget, times[0] if times else f"{moment:%H:%M}")


async def _fill_sections(widget: Widget, moments: Moments) -> None:
    sections = await widget.ask("sectionsOf", widget.before.parts)
    units = [section["unit"] for section in sections]
    if ("day" in units) != moments.has_day or (len(moments.ends) == 2) != (units.count(units[0]) == 2):
        raise widget.error(f"takes {' '.join(dict.fromkeys(units))}, and {moments.text!r} is not that.")
    await widget.click()
    wanted = []
    for index, section in enumerate(sections):
        end = moments.ends[units[:index].count(section["unit"])]
        hour = (end.hour % 12 or 12) if "meridiem" in units else end.hour
        wanted.append(
            None
            if section["unit"] == "meridiem"
            else hour
            if section["unit"] == "hour"
            else getattr(end, section["unit"])
        )
    # The year and the month go first, since they decide which days there are.
    for index in sorted(range(len(units)), key=lambda index: units[index] == "day"):
        await widget.frame.evaluate("ref => __anyscreen.elementOf(ref).focus()", sections[index]["ref"])
        await widget.next_frames()
        end = moments.ends[units[:index].count(units[index])]
        for key in f"{end:%p}"[0] if wanted[index] is None else f"{wanted[index]:02}":
            await widget.keyboard.type(key)
            await widget.next_frames()
    await widget.leave()
    await widget.close()
    if after := await widget.read():
        now = [section["number"] for section in await widget.ask("sectionsOf", after.parts)]
        if after.invalid or any(number not in {None, held} for number, held in zip(wanted, now, strict=False)):
            why = "marks it as invalid" if after.invalid else f"shows {after.value!r}"
            raise widget.error(f"does not accept {moments.text}: it {why}.")


async def _fill_separate(widget: Widget, parts: list[dict[str, str]], moment: datetime) -> None:
    for part in sorted(parts, key=lambda part: part["unit"] == "day"):
        number, options = getattr(moment, part["unit"]), part.get("options") or ()
        fitting = [o for o in options if (int(o) if o.isdigit() else month_in(o, widget.before.locale)) == number]
        if options:
            await choose_native(widget, part["ref"], fitting[0] if fitting else str(number))
        else:
            await widget.write(f"{number:02}", part["ref"])
            if (held := await widget.text_of(part["ref"])) is not None and held.lstrip("0") != str(number).lstrip("0"):
                raise widget.error(f"did not take the {part['unit']} {number}: it shows {held!r}.")
        await widget.settle()

"""Set a time in a pop-up: by its fields, its columns of numbers, or its list of times."""

import re
from datetime import datetime

from anyscreen.devices.text.date_patterns import (
    shows_time,
)
from anyscreen.devices.web.widgets.calendar import day_grids
from anyscreen.devices.web.widgets.choosing import choose, choose_native
from anyscreen.devices.web.widgets.state import PopupItem
from anyscreen.devices.web.widgets.widget import Widget


def has_clock(items: list[PopupItem]) -> bool:
    return len(_columns(items)) > 1 or sum(item.is_field for item in items) > 1


async def set_clock(widget: Widget, moment: datetime) -> bool:
    """Set a pop-up's hour and minute, where they are two fields or two columns of numbers."""
    items = await widget.popup()
    halves = [item for item in items if item.text.upper() in {"AM", "PM"}]
    numbers = [(moment.hour % 12 or 12) if halves else moment.hour, moment.minute]
    fields = [item for item in items if item.is_field and re.fullmatch(r"\d\d?|-*", item.text)]
    if len(fields) >= 2:
        for field, number in zip(fields, numbers, strict=False):
            if field.options:
                padded = f"{number:02}"
                await choose_native(widget, field.ref, padded if padded in field.options else str(number))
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


async def choose_time(widget: Widget, moment: datetime) -> None:
    times = [choice.text for choice in (await widget.choices()).choices if shows_time(choice.text, moment)]
    await choose(widget, times[0] if times else f"{moment:%H:%M}")

"""Fill a date or a time whose parts are sections of one field, or fields of their own."""

from datetime import datetime

from anyscreen.devices.text.date_patterns import (
    month_in,
)
from anyscreen.devices.web.widgets.choosing import choose_native
from anyscreen.devices.web.widgets.moments import Moments
from anyscreen.devices.web.widgets.widget import Widget


async def fill_sections(widget: Widget, moments: Moments) -> None:
    sections = await widget.ask("sectionsOf", widget.before.parts)
    units = [section["unit"] for section in sections]
    if ("day" in units) != moments.has_day or (len(moments.ends) == 2) != (units.count(units[0]) == 2):
        raise widget.error(f"takes {' '.join(dict.fromkeys(units))}, and {moments.text!r} is not that.")
    await widget.click()
    ends = [moments.ends[units[:index].count(unit)] for index, unit in enumerate(units)]
    wanted = [_number_for(unit, end, twelve_hours="meridiem" in units) for unit, end in zip(units, ends, strict=True)]
    # The year and the month go first, since they decide which days there are.
    for index in sorted(range(len(units)), key=lambda index: units[index] == "day"):
        await widget.frame.evaluate("ref => __anyscreen.elementOf(ref).focus()", sections[index]["ref"])
        await widget.next_frames()
        for key in f"{ends[index]:%p}"[0] if wanted[index] is None else f"{wanted[index]:02}":
            await widget.keyboard.type(key)
            await widget.next_frames()
    await widget.leave()
    await widget.close()
    if after := await widget.read():
        now = [section["number"] for section in await widget.ask("sectionsOf", after.parts)]
        if after.invalid or any(number not in {None, held} for number, held in zip(wanted, now, strict=False)):
            why = "marks it as invalid" if after.invalid else f"shows {after.value!r}"
            raise widget.error(f"does not accept {moments.text}: it {why}.")


def _number_for(unit: str, moment: datetime, *, twelve_hours: bool) -> int | None:
    if unit == "hour" and twelve_hours:
        return moment.hour % 12 or 12
    return None if unit == "meridiem" else int(getattr(moment, unit))


async def fill_separate(widget: Widget, parts: list[dict[str, str]], moment: datetime) -> None:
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

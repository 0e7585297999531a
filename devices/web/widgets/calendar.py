"""Pick a day in a pop-up calendar, reading it as a person does: by its numbers, its title and its arrows."""

import re
from dataclasses import dataclass
from datetime import datetime

from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Point
from anyscreen.devices.text.date_patterns import month_in
from anyscreen.devices.web.widgets.choosing import choose_native
from anyscreen.devices.web.widgets.state import PopupItem
from anyscreen.devices.web.widgets.widget import Widget

_YEAR = re.compile(r"(?<!\d)(1[89]\d\d|2[01]\d\d)(?!\d)")
_FORWARD = re.compile(r"(?i)\b(next|later|forward|nächste|weiter|suivant|siguiente|próximo)|^[›»>→▶]+$")
_BACKWARD = re.compile(r"(?i)\b(prev|earlier|back|vorherige|zurück|précédent|anterior)|^[‹«<←◀]+$")
_NO_ARROW = re.compile(r"(?i)close|clear|cancel|today|keyboard|^[×✕x]$")
_FAR = 18  # months, past which the calendar's list of years is quicker than its arrows


class CalendarLostError(ActionError):
    """The calendar could not be read or steered. That says nothing of whether the day is allowed."""


@dataclass
class _Month:
    number: int
    """Counted from the year 0."""
    days: list[PopupItem]


def day_grids(items: list[PopupItem]) -> list[list[PopupItem]]:
    """Each run of numbers from 1 to a month's last day. The days of other months at its edges are left out."""
    runs: list[list[PopupItem]] = []
    for item in items:
        if not item.is_field and re.fullmatch(r"\d\d?日?", item.text):
            number = int(item.text.rstrip("日"))
            if number == 1:
                runs.append([item])
            elif runs and number == len(runs[-1]) + 1:
                runs[-1].append(item)
    return [run for run in runs if 28 <= len(run) <= 31 and len({round(day.box.center.y / 12) for day in run}) < 13]


class Calendar:
    def __init__(self, widget: Widget) -> None:
        self._widget, self._locale = widget, widget.before.locale
        self._moves: dict[int, int] = {}
        """How many months each arrow has been seen to move, by its place among the arrows."""
        self._tried_years = False
        self._chose_year = False

    async def pick(self, day: datetime) -> None:
        widget, wanted = self._widget, 12 * day.year + day.month - 1
        self._chose_year = False
        for _ in range(60):
            items = await widget.popup()
            months = self._months(items)
            if month := next((month for month in months if month.number == wanted), None):
                if (cell := month.days[day.day - 1]).disabled:
                    raise widget.error(f"does not allow {day:%Y-%m-%d}: that day is disabled.")
                return await widget.click(cell.ref)
            if widget.out_of_time:
                break
            if self._years(items):
                await self._among_years(items, day.year)
            elif months:
                await self._toward(items, months[0], wanted)
            elif not await self._among_months(items, day):
                raise self._lost("opened a calendar that does not say which month it shows. Tap the day itself.")
        raise self._lost(f"does not reach {day:%Y-%m-%d} in its calendar.")

    def _lost(self, problem: str) -> CalendarLostError:
        return CalendarLostError(str(self._widget.error(problem)))

    def _months(self, items: list[PopupItem]) -> list[_Month]:
        months: list[_Month] = []
        for days in day_grids(items):
            number = self._named_by_day(days[14]) or self._titled(_title_of(days, items))
            if months and (number is None or number <= months[-1].number):  # one title may serve several
                number = months[-1].number + 1
            if number is not None:
                months.append(_Month(number, days))
        return months

    def _named_by_day(self, fifteenth: PopupItem) -> int | None:
        if iso := re.search(r"(\d{4})[-/](\d\d?)[-/]15", fifteenth.name):
            return 12 * int(iso[1]) + int(iso[2]) - 1
        return self._number_of(fifteenth.name) if "15" in fifteenth.name else None

    def _titled(self, above: list[PopupItem]) -> int | None:
        """The nearest month and year above the days. A picker may show its chosen date further up."""
        return next(filter(None, (self._number_of(" ".join(i.text for i in above[:n])) for n in range(1, 7))), None)

    def _number_of(self, text: str) -> int | None:
        year = _YEAR.search(text)
        figures = re.fullmatch(r"(\d\d?)[ ./-]+\d{4}|\d{4}[ ./-]+(\d\d?)", text)
        month = year and (int(figures[1] or figures[2]) if figures else month_in(text, self._locale))
        return 12 * int(year[1]) + month - 1 if year and month else None

    def _years(self, items: list[PopupItem]) -> list[PopupItem]:
        years = [item for item in items if not item.is_field and re.fullmatch(r"\d{4}[年년]?", item.text)]
        return years if len(years) >= 6 else []

    async def _toward(self, items: list[PopupItem], shown: _Month, wanted: int) -> None:
        distance, title = wanted - shown.number, _title_of(shown.days, items)
        if abs(distance) > 1 and not self._tried_years and await self._jump(title, shown.number, wanted):
            return
        arrows = _arrows(items, shown.days[0].box.y0)
        known = {place: months for place, months in self._moves.items() if 0 < months / distance <= 1}
        best = max(known, key=lambda place: abs(known[place]), default=None)
        untried = [
            place for place in _likeliest(arrows, distance > 0, far=abs(distance) >= 12) if place not in self._moves
        ]
        place = untried[0] if untried and (best is None or (abs(distance) >= 24 and abs(known[best]) < 12)) else best
        if place is None or place >= len(arrows):
            raise self._lost(f"does not reach {wanted // 12}-{wanted % 12 + 1:02} in its calendar.")
        presses = distance // known[place] if place in known else 1
        await self._press(arrows[place], min(presses, 48))
        after = self._months(await self._widget.popup())
        moved = after[0].number - shown.number if after else 0
        if place not in known or not moved:
            self._moves[place] = moved

    async def _press(self, arrow: PopupItem, times: int) -> None:
        point = Point(0, 0) if arrow.disabled else await self._widget.aim(arrow.ref)
        for _ in range(0 if arrow.disabled else times):
            await self._widget.input.click(point)
            await self._widget.next_frames()
            box = await self._widget.ask("boxAt", arrow.ref)
            if not box or not (await self._widget.placed(box)).contains(point):  # a longer month may move the arrows
                break
        await self._widget.settle()

    async def _jump(self, title: list[PopupItem], shown: int, wanted: int) -> bool:
        """Use the title's own year and month fields, or open its list of years."""
        widget, year, month = self._widget, str(wanted // 12), wanted % 12
        years = next((item for item in title if _YEAR.search(item.text)), None)
        months = next((item for item in title if item.options and item is not years), None)
        if not years or (abs(wanted - shown) <= _FAR and not years.is_field):
            return False
        self._tried_years = True
        if years.options and year in years.options:
            await choose_native(widget, years.ref, year)
        elif years.is_field and not years.options:
            await widget.write(year, years.ref)
            await widget.keyboard.press("Tab")
        elif not years.is_field:
            await widget.click(years.ref)
        if months and (name := next((o for o in months.options if month_in(o, self._locale) == month + 1), None)):
            await widget.settle()
            again = next((item for item in await widget.popup() if name in item.options), None)
            await (choose_native(widget, again.ref, name) if again else widget.settle())
        await widget.settle()
        return True

    async def _among_years(self, items: list[PopupItem], year: int) -> None:
        years = self._years(items)
        if cell := next((item for item in reversed(years) if item.text.startswith(str(year))), None):
            if cell.disabled:
                raise self._widget.error(f"does not allow the year {year}.")
            self._chose_year = True
            return await self._widget.click(cell.ref)
        arrows = _arrows(items, min(item.box.y0 for item in years[1:]))
        forward = year > int(years[-1].text[:4])
        if order := _likeliest(arrows, forward, far=True):
            await self._press(arrows[order[0]], 1)
        if [item.text for item in self._years(await self._widget.popup())] == [item.text for item in years]:
            raise self._lost(f"does not reach the year {year} in its calendar.")

    async def _among_months(self, items: list[PopupItem], day: datetime) -> bool:
        named = {month_in(item.text, self._locale): item for item in items if not _YEAR.search(item.text)}
        if len(named) < 12 or day.month not in named:
            return False
        year = next((item for item in items if _YEAR.search(item.text)), None)
        is_another_year = year and str(day.year) not in year.text and not self._chose_year
        await self._widget.click(year.ref if year and is_another_year else named[day.month].ref)
        self._chose_year = self._chose_year or bool(is_another_year)
        return True


def _title_of(days: list[PopupItem], items: list[PopupItem]) -> list[PopupItem]:
    """The texts above a month's days, nearest first, without the line of weekdays."""
    left, right, top = min(d.box.x0 for d in days) - 20, max(d.box.x1 for d in days) + 20, days[0].box.y0
    above = [i for i in items if i.text and i.box.center.y < top and left < i.box.center.x < right]
    titles = [i for i in above if sum(abs(i.box.center.y - other.box.center.y) < 4 for other in above) < 7]
    years = [i.box.center.y for i in titles if _YEAR.search(i.text)]
    worded = [
        i for i in titles if re.search(r"[^\W\d]|\d{4}", i.text) or (i.text.isdigit() and i.box.center.y in years)
    ]
    return sorted(worded, key=lambda item: (-round(item.box.center.y / 20), item.box.x0))


def _arrows(items: list[PopupItem], top: float) -> list[PopupItem]:
    """The buttons above the grid that have no words, or that say which way they go. From left to right."""
    found = [
        item
        for item in items
        if item.pressable and not item.is_field and not _NO_ARROW.search(f"{item.name}{item.text}")
        if _FORWARD.search(item.text or item.name) or _BACKWARD.search(item.text or item.name)
        or (top - 110 < item.box.center.y < top and not re.search(r"\w", item.text))
    ]  # fmt: skip
    return sorted(found, key=lambda item: item.box.x0)


def _likeliest(arrows: list[PopupItem], forward: bool, *, far: bool) -> list[int]:
    """The arrows that may go that way: those that say so, or else by their side. The outer ones move by years."""
    this_way, other_way = (_FORWARD, _BACKWARD) if forward else (_BACKWARD, _FORWARD)
    says = [arrow.name or arrow.text for arrow in arrows]
    outside_in = range(len(arrows) - 1, -1, -1) if forward else range(len(arrows))
    stated = [place for place in outside_in if this_way.search(says[place])]
    open_ones = stated or [place for place in outside_in if not other_way.search(says[place])]
    if by_unit := [place for place in stated if ("year" if far else "month") in says[place].lower()]:
        return list(dict.fromkeys([*by_unit, *stated]))
    doubled = len(stated) == 2 or (not stated and len(open_ones) == 4)
    return [open_ones[1], open_ones[0], *open_ones[2:]] if doubled and not far else open_ones

"""A booking form of pickers, sliders and code boxes, which a phone's rig can show in Larder's place.

    form = booking.show(rig, "Country", "Guests")
    assert form.values["country"] == "Austria"

This is what both platforms share: views that take touches, and how wheels, calendars and boxes behave.
"""

import calendar
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, time
from typing import NamedTuple

from anyscreen.devices import Box, Point
from tests.rigs.app import App, Widget
from tests.rigs.stage import BAR, Placed, Stage

COUNTRIES = [
    *("Austria", "Belgium", "Brazil", "Canada", "Chile", "Denmark", "Egypt", "Finland", "Guinea-Bissau", "Hungary"),
    *("Iceland", "Japan", "Kenya", "Latvia", "Mexico", "Nigeria", "Norway", "Oman", "Peru", "Guinea", "Spain"),
]
CLOSED = "Chile"
SIZES = ["Small", "Extra large", "Large"]
CITIES = ["Paris, Texas", "Paris", "Parma", "Oslo"]
MEALS = ["Breakfast", "Lunch", "Tea", "Dinner"]
COMMANDS = ["Rename", "Archive all", "Archive"]
LAST_DAY = date(2031, 6, 20)
_START = {
    "country": "Austria",
    "size": "Small",
    "city": "",
    "guests": "2",
    "meal": "Lunch",
    "birthday": date(1990, 1, 31),
    "alarm": time(9, 28),
    "arrival": date(2030, 3, 5),
    "departure": date(2030, 3, 9),
    "opening": date(2030, 3, 5),
    "pickup": time(9, 28),
    "dinner": time(19, 0),
    "volume": 50,
    "distance": 20,
    "balance": 50,
    "stars": 1,
    "rooms": 2,
}


@dataclass
class View:
    kind: str
    box: Box
    attributes: dict = field(default_factory=dict)
    children: list = field(default_factory=list)
    tap: Callable | None = None
    hold: Callable | None = None
    swipe: Callable | None = None
    adjust: Callable | None = None
    """What XCTest does to a wheel or a slider when it is sent a value."""

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()


def view(kind, box, *children, tap=None, hold=None, swipe=None, adjust=None, **attributes):
    return View(kind, box, attributes, [child for child in children if child], tap, hold, swipe, adjust)


def columns(box, count):
    width = box.width / count
    return [Box(box.x0 + n * width, box.y0, box.x0 + (n + 1) * width, box.y1) for n in range(count)]


def band(box, top, height):
    return Box(box.x0, box.y0 + top, box.x1, box.y0 + top + height)


class Cell:
    """One value that a control shows and sets."""

    def __init__(self, values, key):
        self.values, self.key = values, key

    def get(self):
        return self.values[self.key]

    def set(self, value):
        self.values[self.key] = value

    def draft(self):
        """A copy for a dialog to work on until it is confirmed."""
        return Cell({self.key: self.get()}, self.key)


class Wheel(NamedTuple):
    rows: list
    index: int
    choose: Callable
    wraps: bool = False
    unit: str = ""

    def neighbour(self, way):
        index = (self.index + way) % len(self.rows) if self.wraps else self.index + way
        return index if 0 <= index < len(self.rows) else None

    def turn(self, way):
        if (index := self.neighbour(way)) is not None:
            self.choose(index)


def list_wheel(cell, rows):
    return Wheel(rows, rows.index(cell.get()), lambda index: cell.set(rows[index]))


def date_wheels(cell, names=calendar.month_name, day_format="{}"):
    now = cell.get()

    def choose(year=now.year, month=now.month, day=now.day):
        cell.set(min(date(year, month, min(day, calendar.monthrange(year, month)[1])), LAST_DAY))

    days = [day_format.format(n + 1) for n in range(calendar.monthrange(now.year, now.month)[1])]
    return [
        Wheel(list(names)[1:], now.month - 1, lambda index: choose(month=index + 1), wraps=True),
        Wheel(days, now.day - 1, lambda index: choose(day=index + 1), wraps=True),
        Wheel([str(n) for n in range(1900, LAST_DAY.year + 1)], now.year - 1900, lambda n: choose(year=1900 + n)),
    ]


def time_wheels(cell, *, twelve=True):
    now = cell.get()

    def hour(number):
        cell.set(now.replace(hour=number % 24))

    def past_twelve(index):
        """The period follows an hour that passes from 11 to 12."""
        flips = {index + 1, now.hour % 12 or 12} == {11, 12}
        hour((index + 1) % 12 + 12 * ((now.hour >= 12) != flips))

    minutes = [f"{n:02}" for n in range(60)]
    minute = Wheel(minutes, now.minute, lambda index: cell.set(now.replace(minute=index)), True, " minutes")
    if not twelve:
        return [Wheel(minutes[:24], now.hour, hour, True, " o’clock"), minute]
    return [
        Wheel([str(n + 1) for n in range(12)], (now.hour - 1) % 12, past_twelve, True, " o’clock"),
        minute,
        Wheel(["AM", "PM"], now.hour // 12, lambda index: hour(now.hour % 12 + 12 * index)),
    ]


class Month:
    """The page that a calendar is open at."""

    def __init__(self, day):
        self.first, self.shows_years = day.replace(day=1), False

    def get(self):
        return self.first

    def set(self, day):
        self.first = min(day, LAST_DAY).replace(day=1)

    def step(self, months):
        year, month = divmod(12 * self.first.year + self.first.month - 1 + months, 12)
        self.set(date(year, month + 1, 1))

    def toggle(self):
        self.shows_years = not self.shows_years

    def choose_year(self, year):
        self.set(self.first.replace(year=year))
        self.shows_years = False

    def days(self, box):
        weeks = calendar.monthcalendar(self.first.year, self.first.month)
        for row, week in enumerate(weeks):
            for number, place in zip(week, columns(band(box, 40 * row, 40), 7), strict=True):
                if number:
                    yield self.first.replace(day=number), place


def on_track(share, most, step):
    return step * round(min(max(share, 0), 1) * most / step)


class Booking(App):
    def __init__(self):
        super().__init__()
        self.values = dict(_START)
        self.stack = ["Booking"]
        self.popup = None
        """A function that gives the window which lies over the page."""
        self.suggestions = None
        """The same for a window that takes no focus."""
        self.after_key = None
        self.disabled = set()
        """The labels of the controls that are greyed out."""
        self.ignored = set()
        """The values that the app will not have changed."""
        self.sends_code = False

    def write(self, text):
        for character in text:
            if character == "\n":
                self.events.append(("submit", self.editing and self.editing.label))
            elif self.editing and self.after_key:
                self.after_key(character)
            else:
                super().write(character)

    def back(self):
        if self.popup or self.suggestions:
            self.close()
        else:
            super().back()

    def open(self, popup):
        self.popup, self.editing = popup, None

    def close(self):
        self.popup = self.suggestions = self.editing = None

    def commit(self, cell, value):
        if cell.key not in self.ignored:
            cell.set(value)
        self.close()


class FormStage(Stage):
    def __init__(self, width, height, controls):
        """`controls` maps each label to its height, and the function that gives its views."""
        super().__init__(width, height)
        self.app, self.controls = Booking(), controls
        self.kept = {}
        """What controls remember besides their values."""

    def cell(self, label):
        return Cell(self.app.values, label.lower())

    def page(self):
        top = BAR + 8
        for label, (height, build) in self.controls.items():
            views = build(self, label, Box(16, top, self.width - 16, top + height))
            if label in self.app.disabled:
                for part in (part for whole in views for part in whole.walk()):
                    part.attributes["enabled"], part.tap, part.adjust = False, None, None
            yield from views
            top += height + 40

    def views(self):
        """Those that can be touched, the topmost last."""
        app = self.app
        roots = [app.popup()] if app.popup else [*self.page(), *([app.suggestions()] if app.suggestions else [])]
        return [part for root in roots for part in root.walk()]

    def rows(self):
        said = ((part.attributes.get("text") or part.attributes.get("value"), part.box) for part in self.views())
        return [Placed(Widget("text", str(text)), box) for text, box in said if text]

    def back_button(self):
        return []

    def focus_on(self, label, *, secure=False, after_key=None):
        field = Widget("password" if secure else "field", label)
        self.app.values.setdefault(field.id, "")
        self.app.editing, self.app.after_key, self.keyboard_hidden = field, after_key, False

    def has_focus(self, label):
        return bool(self.app.editing) and self.app.editing.label == label

    def code_boxes(self, label, box, *, secure):
        """Yield each box's name, text, place and tap. A secure code's boxes leave the focus where it is."""
        names = [f"{label}{n + 1}" for n in range(4)]
        values = self.app.values

        def focus(index):
            self.focus_on(names[index], secure=secure, after_key=lambda key: press(index, key))

        def press(index, key):
            name = names[index].lower()
            if key == "\b" and not values[name] and index and not secure:
                values[names[index - 1].lower()] = ""
                focus(index - 1)
            elif key == "\b" or (key.isdigit() and not values[name]):
                values[name] = key.strip("\b")
                if values[name] and not secure and index < 3:
                    focus(index + 1)
            values[label.lower()] = "".join(values.get(name.lower(), "") for name in names)
            if self.app.sends_code and len(values[label.lower()]) == 4:
                self.controls, self.app.editing = {}, None

        for index, place in enumerate(columns(box._replace(x1=box.x0 + 240), 4)):
            held = values.get(names[index].lower(), "")
            yield names[index], "•" * len(held) if secure else held, place, lambda _, index=index: focus(index)

    def scrolling(self, key, box, names, row_height=48):
        """Return the rows of a list that are in view, as (name, place), and the list's answer to a swipe."""
        offset, most = self.scrolled[key], max(len(names) * row_height - box.height, 0)

        def swipe(start, end):
            self.scrolled[key] = min(max(offset + start[1] - end[1], 0), most)

        places = (band(box, n * row_height - offset, row_height) for n in range(len(names)))
        shown = (place._replace(y0=max(place.y0, box.y0), y1=min(place.y1, box.y1)) for place in places)
        return [(name, place) for name, place in zip(names, shown, strict=True) if place.height > 0], swipe

    def _taker(self, gesture, point):
        if self.keyboard and self.keyboard.contains(point):
            self.app.write("q")
            return None
        takers = (getattr(part, gesture) for part in reversed(self.views()) if part.box.contains(point))
        return next(filter(None, takers), None)

    def tap(self, x, y, *, whole_row=True):
        point = Point(x, y)
        self.app.events.append(("touch", point))
        if take := self._taker("tap", point):
            take(point)
        elif self.app.popup and not self.app.popup().box.contains(point):
            self.app.close()

    def gesture(self, name, x, y):
        """A long press on something with no use for one is a tap."""
        if take := self._taker("hold", Point(x, y)):
            take(Point(x, y))
        else:
            self.tap(x, y)

    def swipe(self, start, end, *, grab=False):
        if take := self._taker("swipe", Point(*start)):
            take(start, end)

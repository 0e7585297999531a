"""The booking form in UIKit's and SwiftUI's controls, with the types and names that WebDriverAgent gives them."""

import math
from functools import partial
from xml.etree import ElementTree

from anyscreen.devices import Box
from tests.rigs import form
from tests.rigs.app import LARDER
from tests.rigs.form import band, columns, view

_ROW = 32


class NotAnOption(Exception):
    """XCTest's refusal to turn a wheel."""


def source(stage):
    """The page stays in the tree under whatever opens over it."""
    app, whole = stage.app, Box(0, 0, stage.width, stage.height)

    def add(parent, part):
        label = part.attributes.get("label", "")
        frame = {"x": part.box.x0, "y": part.box.y0, "width": part.box.width, "height": part.box.height}
        attributes = {"type": f"XCUIElementType{part.kind}", "name": label, "enabled": True, "visible": True}
        attributes |= {"accessible": bool(label) and part.kind != "Other"} | part.attributes
        attributes |= {name: round(length) for name, length in frame.items()}
        written = {key: str(it).lower() if isinstance(it, bool) else str(it) for key, it in attributes.items()}
        node = ElementTree.SubElement(parent, written["type"], {key: text for key, text in written.items() if text})
        for child in part.children:
            add(node, child)

    over = [layer() for layer in (app.suggestions, app.popup) if layer]
    keys = stage.keyboard and view("Window", whole, view("Keyboard", stage.keyboard))
    root = ElementTree.Element("AppiumAUT")
    add(root, view("Application", whole, view("Window", whole, *stage.page(), *over), keys, bundleId=LARDER))
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode")


def _words(text, box):
    return view("StaticText", box, label=text, value=text)


def captioned(build, height=44):
    def both(stage, label, box):
        caption = _words(label, band(box, 0, 24)._replace(x1=box.x0 + 120))
        return [view("Other", box, caption, *build(stage, label, band(box, 28, height)))]

    return height + 28, both


def _menu(stage, box, names, choose):
    """A finger that slides over a menu which does not scroll chooses the row where it is lifted."""
    place = Box(box.x0 + 40, box.y1, box.x0 + 290, box.y1 + min(48 * len(names), 480))
    rows, scroll = stage.scrolling(tuple(names), place, names)
    pages = math.ceil(48 * len(names) / place.height)
    cells = [
        view("Cell", row, view("Button", row, label=name, enabled=name != form.CLOSED,
                               tap=lambda _, name=name: name == form.CLOSED or choose(name)))
        for name, row in rows
    ]  # fmt: skip
    bar = view("Other", place._replace(x0=place.x1 - 30), label=f"Vertical scroll bar, {pages} pages", value="0%")
    swipe = scroll if pages > 1 else lambda _, end: choose(names[int((end[1] - place.y0) // 48)])
    return view("CollectionView", place, *cells, bar, swipe=swipe)


def pop_up_button(stage, label, box):
    app, cell = stage.app, stage.cell(label)
    menu = partial(_menu, stage, box, form.COUNTRIES, partial(app.commit, cell))
    return [view("PopUpButton", box, label=label, value=cell.get(), tap=lambda _: app.open(menu))]


def menu_picker(stage, label, box):
    app, cell = stage.app, stage.cell(label)
    menu = partial(_menu, stage, box, form.SIZES, partial(app.commit, cell))
    shown = _words(cell.get(), box._replace(x0=box.x1 - 120))
    return [view("Button", box, shown, label=f"{label}, {cell.get()}", tap=lambda _: app.open(menu))]


def suggesting_field(stage, label, box):
    app, cell = stage.app, stage.cell(label)

    def choose(city):
        app.events.append(("suggestion", city))
        app.commit(cell, city)

    def table():
        found = [city for city in form.CITIES if cell.get() and city.lower().startswith(cell.get().lower())]
        rows = [(city, band(box, 50 + 44 * n, 44)) for n, city in enumerate(found)]
        cells = [view("Cell", row, _words(city, row), tap=lambda _, city=city: choose(city)) for city, row in rows]
        return view("Table", band(box, 50, 44 * len(found)), *cells)

    def focus(_):
        stage.focus_on(label)
        app.suggestions = table

    return [view("TextField", box, value=cell.get() or label, placeholderValue=label, tap=focus)]


def _wheel(wheel, box):
    def adjust(text):
        if text not in wheel.rows:
            raise NotAnOption(f"Requested adjust to value '{text}' which is not one of the possible values")
        wheel.choose(wheel.rows.index(text))

    def tap(point):
        wheel.turn(round((point.y - box.center.y) / _ROW))

    return view("PickerWheel", box, value=wheel.rows[wheel.index] + wheel.unit, tap=tap, adjust=adjust)


def _wheels(wheels, box, kind="DatePicker"):
    picker = view("Picker", box, *map(_wheel, wheels, columns(box, len(wheels))))
    return view(kind, box, picker) if kind else picker


def picker(rows):
    return captioned(lambda stage, label, box: [_wheels([form.list_wheel(stage.cell(label), rows)], box, "")], 216)


def _calendar(stage, cell, month, box):
    """It changes the value at once, with nothing to confirm."""

    def day_view(day, place):
        allowed = day <= form.LAST_DAY
        return view("Button", place, _words(str(day.day), place), label=f"{day:%A, %B %-d}", enabled=allowed,
                    traits="Button, Selected" if day == cell.get() else "Button",
                    tap=lambda _: allowed and cell.key not in stage.app.ignored and cell.set(day))  # fmt: skip

    bar, body = columns(band(box, 0, 44), 6), band(box, 70, 240)
    name = "Hide year picker" if month.shows_years else "Show year picker"
    title = view("Button", bar[0]._replace(x1=bar[2].x1), label=name, value=f"{month.first:%B %Y}",
                 tap=lambda _: month.toggle())  # fmt: skip
    if month.shows_years:
        return view("DatePicker", box, title, _wheels(form.date_wheels(month)[::2], band(body, 0, 216)))
    return view(
        "DatePicker",
        box,
        title,
        view("Button", bar[4], name="DatePicker.PreviousMonth", label="Previous Month", tap=lambda _: month.step(-1)),
        view("Button", bar[5], name="DatePicker.NextMonth", label="Next Month", tap=lambda _: month.step(1),
             enabled=month.first < form.LAST_DAY.replace(day=1)),
        view("CollectionView", body, *(day_view(*day) for day in month.days(body))),
    )  # fmt: skip


def inline_calendar(stage, label, box):
    cell = stage.cell(label)
    return [_calendar(stage, cell, stage.kept.setdefault(label, form.Month(cell.get())), box)]


def compact(name, shown, content):
    """`content` gives, for the value, what draws the pop-up."""

    def build(stage, label, box):
        app, cell, whole = stage.app, stage.cell(label), Box(0, 0, stage.width, stage.height)

        def popup(draw):
            body = draw(band(box, 50, 320))
            region = view("Button", whole, name="PopoverDismissRegion", label="dismiss popup",
                          tap=lambda point: body.box.contains(point) or app.close())  # fmt: skip
            return view("Other", whole, region, body)

        place = box._replace(x1=box.x0 + 130)
        button = view("Button", place, label=name, value=format(cell.get(), shown),
                      tap=lambda _: app.open(partial(popup, content(stage, cell))))  # fmt: skip
        return [view("DatePicker", place, button)]

    return captioned(build)


def _time_popup(stage, cell, *, twelve=True):
    return lambda box: _wheels(form.time_wheels(cell, twelve=twelve), band(box, 0, 216))


def field_with_wheels(stage, label, box):
    """The wheels come up in the keyboard's place, under a bar."""
    app, cell = stage.app, stage.cell(label)

    def input_view(draft):
        place = Box(0, stage.height - 260, stage.width, stage.height)
        cancel, *_, done = columns(band(place, 0, 44), 5)
        bar = view(
            "Toolbar",
            band(place, 0, 44),
            view("Button", cancel, label="Cancel", tap=lambda _: app.close()),
            view("Button", done, label="Done", tap=lambda _: app.commit(cell, draft.get())),
        )
        return view("Other", place, bar, _wheels(form.date_wheels(draft), band(place, 44, 216)))

    shown = f"{cell.get():%-d %B %Y}"
    return [view("TextField", box, value=shown, tap=lambda _: app.open(partial(input_view, cell.draft())))]


def slider(most, step=1, *, stated=True, unit=None):
    """XCTest does not land exactly where it is asked to."""

    def build(stage, label, box):
        cell = stage.cell(label)
        value = f"{cell.get() / most:.0%}" * stated
        readout = unit and _words(f"{cell.get()} {unit}", band(box, -28, 24)._replace(x0=box.x1 - 70))

        def adjust(share):
            cell.set(form.on_track(1.06 * float(share) - 0.03, most, step))

        return [readout, view("Slider", box, value=value, adjust=adjust)]

    return captioned(build, 31)


def stars(stage, label, box):
    cell = stage.cell(label)
    buttons = [
        view("Button", place, label=f"{n} star{'s' * (n > 1)}", traits="Button" + ", Selected" * (n <= cell.get()),
             tap=lambda _, n=n: cell.set(n))
        for n, place in enumerate(columns(box, 5), 1)
    ]  # fmt: skip
    return [view("Other", box, *buttons)]


def stepper(stage, label, box):
    """UIKit's states no value, so the app shows one beside it."""
    cell, place = stage.cell(label), box._replace(x1=box.x0 + 94)
    buttons = [
        view("Button", half, label=name, enabled=1 <= cell.get() + way <= 5,
             tap=lambda _, way=way: cell.set(min(max(cell.get() + way, 1), 5)))
        for name, half, way in zip(("Decrement", "Increment"), columns(place, 2), (-1, 1), strict=True)
    ]  # fmt: skip
    return [view("Stepper", place, *buttons), _words(str(cell.get()), box._replace(x0=place.x1 + 10, x1=place.x1 + 40))]


def code(stage, label, box, *, secure=False):
    boxes = [
        view("SecureTextField" if secure else "TextField", place, name=name.lower(), value=held, tap=tap)
        for name, held, place, tap in stage.code_boxes(label, box, secure=secure)
    ]
    return [view("Other", box, *boxes)]


def note(stage, label, box):
    app = stage.app

    def choose(command):
        app.events.append(("command", command))
        app.close()

    row = view(
        "Cell",
        box,
        _words(label, box),
        tap=lambda _: app.events.append(("tap", label)),
        hold=lambda _: app.open(partial(_menu, stage, box, form.COMMANDS, choose)),
    )
    return [view("Table", box, row)]


def button(stage, label, box):
    return [view("Button", box, label=label, tap=lambda _: stage.app.events.append(("tap", label)))]


CONTROLS = {
    "Country": (44, pop_up_button),
    "Size": (44, menu_picker),
    "City": (44, suggesting_field),
    "Guests": picker([str(n + 1) for n in range(12)]),
    "Meal": picker(form.MEALS),
    "Birthday": captioned(lambda stage, label, box: [_wheels(form.date_wheels(stage.cell(label)), box)], 216),
    "Alarm": captioned(lambda stage, label, box: [_wheels(form.time_wheels(stage.cell(label)), box)], 216),
    "Arrival": compact(
        "Date Picker", "%b %-d, %Y", lambda stage, cell: partial(_calendar, stage, cell, form.Month(cell.get()))
    ),
    "Departure": captioned(inline_calendar, 320),
    "Opening": captioned(field_with_wheels),
    "Pickup": compact("Time Picker", "%-I:%M\u202f%p", _time_popup),
    "Dinner": compact("Time Picker", "%H:%M", partial(_time_popup, twelve=False)),
    "Volume": slider(100),
    "Distance": slider(200, 5, unit="km"),
    "Balance": slider(100, stated=False),
    "Stars": captioned(stars),
    "Rooms": captioned(stepper, 32),
    "Code": captioned(code),
    "PIN": captioned(partial(code, secure=True)),
    "Packing list": (56, note),
    "Delete booking": (44, button),
}

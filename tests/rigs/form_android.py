"""The booking form in Android's widgets, with the classes, ids and descriptions that UiAutomator gives them."""

import calendar
from datetime import time
from functools import partial
from xml.etree import ElementTree

from anyscreen.devices import Box
from tests.rigs import form
from tests.rigs.app import LARDER
from tests.rigs.form import band, columns, view

_FLAGS = ["checkable", "checked", "focused", "scrollable", "password", "selected"]
_VIEW = "android.view.View"


def hierarchy(stage, scale, *, all_windows=False):
    """Stock adb dumps the window that has the focus, which a list of suggestions never has."""
    app, root = stage.app, ElementTree.Element("hierarchy", rotation="0")

    def add(parent, part):
        given = dict(part.attributes)
        name, description = given.pop("id", ""), given.pop("desc", "")
        attributes = {
            "text": "",
            "resource-id": name and f"{LARDER}:id/{name}",
            "class": part.kind if "." in part.kind else f"android.widget.{part.kind}",
            "package": LARDER,
            "content-desc": description,
            "enabled": True,
            "clickable": bool(part.tap),
            "long-clickable": bool(part.hold),
            "bounds": "[{},{}][{},{}]".format(*(round(side * scale) for side in part.box)),
        }
        written = dict.fromkeys(_FLAGS, False) | attributes | given
        node = ElementTree.SubElement(parent, "node", {key: _text(value) for key, value in written.items()})
        for child in part.children:
            add(node, child)

    if app.popup:
        add(root, app.popup())
    else:
        add(root, view("FrameLayout", Box(0, 0, stage.width, stage.height), *stage.page()))
        if app.suggestions and all_windows:
            add(root, app.suggestions())
    return "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>" + ElementTree.tostring(root, "unicode")


def _text(value):
    return str(value).lower() if isinstance(value, bool) else str(value)


def captioned(build, height=48):
    def both(stage, label, box):
        caption = view("TextView", band(box, 0, 24)._replace(x1=box.x0 + 120), text=label)
        return [view("LinearLayout", box, caption, *build(stage, label, band(box, 28, height)))]

    return height + 28, both


def _list(stage, box, names, choose, kind="CheckedTextView", container="ListView"):
    """A ListView takes its rows' taps, so they do not say that they are clickable."""
    rows, swipe = stage.scrolling(tuple(names), box, names)
    views = [
        view(kind, place, id="text1", text=name, clickable=container != "ListView", enabled=name != form.CLOSED,
             tap=lambda _, name=name: name == form.CLOSED or choose(name))
        for name, place in rows
    ]  # fmt: skip
    return view(container, box, *views, swipe=swipe, scrollable=len(names) * 48 > box.height)


def _menu(stage, box, names, choose, kind="CheckedTextView"):
    place = Box(box.x0, box.y1, box.x1 - 60, box.y1 + min(48 * len(names), 480))
    return view("FrameLayout", place, _list(stage, place, names, choose, kind))


def spinner(stage, label, box):
    app, cell = stage.app, stage.cell(label)
    menu = partial(_menu, stage, box, form.COUNTRIES, partial(app.commit, cell))
    shown = view("TextView", box._replace(x1=box.x1 - 48), id="text1", text=cell.get())
    return [view("Spinner", box, shown, id=cell.key, scrollable=True, clickable=True, tap=lambda _: app.open(menu))]


def exposed_dropdown(stage, label, box):
    app, cell = stage.app, stage.cell(label)
    menu = partial(_menu, stage, box, form.SIZES, partial(app.commit, cell), "TextView")
    return [view("Spinner", box, id=cell.key, text=cell.get(), hint=label, tap=lambda _: app.open(menu))]


def auto_complete(stage, label, box):
    app, cell = stage.app, stage.cell(label)

    def choose(city):
        app.events.append(("suggestion", city))
        app.commit(cell, city)

    def press(key):
        cell.set(cell.get()[:-1] if key == "\b" else cell.get() + key)
        found = [city for city in form.CITIES if city.lower().startswith(cell.get().lower())]
        app.suggestions = partial(_menu, stage, box, found, choose, "TextView") if found and cell.get() else None

    return [
        view("AutoCompleteTextView", box, id=cell.key, text=cell.get() or label, hint=label,
             focused=stage.has_focus(label), tap=lambda _: stage.focus_on(label, after_key=press))
    ]  # fmt: skip


def _number_picker(wheel, box):
    def neighbour(way):
        if (index := wheel.neighbour(way)) is not None:
            return view("Button", band(box, 60 + 60 * way, 60), text=wheel.rows[index], tap=lambda _: wheel.turn(way))
        return None

    field = view("EditText", band(box, 60, 60), id="numberpicker_input", text=wheel.rows[wheel.index], clickable=True)
    return view("NumberPicker", band(box, 0, 180), neighbour(-1), field, neighbour(1), scrollable=True)


def number_picker(rows):
    return lambda stage, label, box: [_number_picker(form.list_wheel(stage.cell(label), rows), box)]


def _wheels(kind, wheels, box):
    pickers = map(_number_picker, wheels, columns(box, len(wheels)))
    return view(kind, box, view("LinearLayout", box, *pickers, id="pickers"))


def _date_spinners(cell, box):
    return _wheels("DatePicker", form.date_wheels(cell, calendar.month_abbr, "{:02}"), box)


def _dialog(stage, cell, draft, content, ids=("button2", "button1")):
    app, box = stage.app, Box(30, 60, stage.width - 30, 550)
    cancel, ok = columns(band(box, 440, 48), 4)[2:]
    panel = view(
        "LinearLayout",
        box,
        content(band(box, 0, 430)),
        view("Button", cancel, id=ids[0], text="Cancel", tap=lambda _: app.close()),
        view("Button", ok, id=ids[1], text="OK", tap=lambda _: app.commit(cell, draft.get())),
        id="parentPanel" if ids[1] == "button1" else "",
    )
    return view("FrameLayout", box, panel)


def _calendar(stage, draft, month, box):
    def day_view(day, place):
        allowed = day <= form.LAST_DAY
        return view(_VIEW, place, text=day.day, desc=f"{day:%d %B %Y}", checked=day == draft.get(), enabled=allowed,
                    tap=lambda _: allowed and draft.set(day))  # fmt: skip

    def show_years(_):
        month.toggle()
        stage.scrolled[tuple(years)] = 48 * (month.first.year - 1903)

    def choose_year(year):
        month.choose_year(int(year))
        draft.set(min(draft.get().replace(year=int(year)), form.LAST_DAY))

    years = [str(year) for year in range(1900, form.LAST_DAY.year + 1)]
    now, arrows, body = draft.get(), columns(band(box, 90, 48), 7), band(box, 90, 336)
    header = [
        view(
            "TextView", band(box, 8, 30)._replace(x1=110), id="date_picker_header_year", text=now.year, tap=show_years
        ),
        view("TextView", band(box, 40, 44), id="date_picker_header_date", text=f"{now:%a, %b %-d}", clickable=True),
    ]
    if month.shows_years:
        return view("DatePicker", box, *header, _list(stage, body, years, choose_year, "TextView"), id="datePicker")
    days = view(_VIEW, body, *(day_view(*day) for day in month.days(band(box, 170, 240))), id="month_view")
    goes_on = month.first < form.LAST_DAY.replace(day=1)
    return view(
        "DatePicker",
        box,
        *header,
        view("com.android.internal.widget.ViewPager", body, days, id="day_picker_view_pager", scrollable=True),
        view("ImageButton", arrows[0], id="prev", desc="Previous month", tap=lambda _: month.step(-1)),
        goes_on and view("ImageButton", arrows[6], id="next", desc="Next month", tap=lambda _: month.step(1)),
        id="datePicker",
    )


def _material_calendar(stage, draft, month, box):
    def day_view(day, place):
        allowed = day <= form.LAST_DAY
        return view("TextView", place, text=day.day, desc=f"{day:%A, %B %-d}", selected=day == draft.get(),
                    enabled=allowed, clickable=False, tap=lambda _: allowed and draft.set(day))  # fmt: skip

    bar, body = columns(band(box, 90, 48), 6), band(box, 170, 240)
    years = [str(year) for year in range(2024, form.LAST_DAY.year + 1)]
    recycler = "androidx.recyclerview.widget.RecyclerView"
    if month.shows_years:
        rest = [_list(stage, body, years, lambda year: month.choose_year(int(year)), "TextView", recycler)]
    else:
        grid = view("GridView", body, *(day_view(*day) for day in month.days(body)), id="month_grid")
        rest = [
            view("Button", bar[4], id="month_navigation_previous", desc="Change to previous month",
                 tap=lambda _: month.step(-1)),
            view("Button", bar[5], id="month_navigation_next", desc="Change to next month",
                 tap=lambda _: month.step(1)),
            view(recycler, body, grid, id="mtrl_calendar_months", scrollable=True),
        ]  # fmt: skip
    return view(
        "LinearLayout",
        box,
        view("TextView", band(box, 40, 44), id="mtrl_picker_header_selection_text", text=f"{draft.get():%b %-d, %Y}"),
        view("Button", bar[0]._replace(x1=bar[2].x1), id="month_navigation_fragment_toggle",
             text=f"{month.first:%B %Y}", tap=lambda _: month.toggle()),
        *rest,
    )  # fmt: skip


def _clock(stage, draft, state, box, *, material=False):
    """The framework's clock counts 12 hours here, and Material's 24."""
    app, now, slots = stage.app, draft.get(), columns(band(box, 60, 60), 3)
    shown = {"hour": now.hour if material else now.hour % 12 or 12, "minute": now.minute}

    def press(part, key):
        typed = app.values[part] = app.values[part][:-1] if key == "\b" else (app.values[part] + key)[:2]
        if typed:
            late = 12 * (draft.get().hour >= 12)
            number = int(typed) if material or part == "minute" else int(typed) % 12 + late
            draft.set(draft.get().replace(**{part: number}))
        if material and part == "hour" and len(typed) == 2:
            focus("minute")

    def focus(part):
        state["editing"], app.values[part] = part, f"{shown[part]:02}"
        stage.focus_on(part, after_key=partial(press, part))

    def slot(part, place):
        if material and state.get("editing", "hour") != part:
            unit = "o'clock" if part == "hour" else "minutes"
            return view(_VIEW, place, text=f"{shown[part]:02}", desc=f"{shown[part]} {unit}", tap=lambda _: focus(part))
        held = app.values[part] if stage.has_focus(part) else f"{shown[part]:02}"
        name = "material_timepicker_edit_text" if material else f"input_{part}"
        return view("EditText", place, id=name, text=held, focused=stage.has_focus(part), tap=lambda _: focus(part))

    def choose_period(dialog, period):
        draft.set(time(now.hour % 12 + 12 * (period == "PM"), now.minute))
        app.open(dialog)

    def open_periods(_):
        app.open(partial(_menu, stage, slots[2]._replace(x0=150), ["AM", "PM"], partial(choose_period, app.popup)))

    mode = view(
        "Button" if material else "ImageButton",
        band(box, 380, 48)._replace(x1=box.x0 + 48),
        id="material_timepicker_mode_button" if material else "toggle_mode",
        desc=f"Switch to {'clock' if state.get('fields') else 'text input'} mode for the time input.",
        tap=lambda _: state.update(fields=not state.get("fields")),
    )
    if state.get("fields"):
        period = view("CheckedTextView", slots[2], id="text1", text=f"{now:%p}")
        spinner = not material and view("Spinner", slots[2], period, id="am_pm_spinner", tap=open_periods)
        face = [slot("hour", slots[0]), slot("minute", slots[1]), spinner]
    else:
        names = ("material_hour_tv", "material_minute_tv") if material else ("hours", "minutes")
        face = [
            view("TextView", place, id=name, text=f"{number:02}", clickable=True)
            for name, number, place in zip(names, shown.values(), slots, strict=False)
        ]
        mark = "android.widget.RadialTimePickerView$RadialPickerTouchHelper"
        face += [view(mark, place, desc=n + 1) for n, place in enumerate(columns(band(box, 200, 40), 12))]
    return view("LinearLayout" if material else "TimePicker", box, *face, mode)


def opener(kind, shown, content, ids=("button2", "button1"), **attributes):
    """A control that opens a dialog. `content` gives, for a draft of the value, what draws the dialog's body."""

    def build(stage, label, box):
        cell = stage.cell(label)

        def open_dialog(_):
            draft = cell.draft()
            stage.app.open(partial(_dialog, stage, cell, draft, content(stage, draft), ids))

        return [view(kind, box, id=cell.key, text=format(cell.get(), shown), tap=open_dialog, **attributes)]

    return captioned(build)


def seek_bar(most, step=1, *, stated=False, unit=None, kind="SeekBar", inset=16):
    def build(stage, label, box):
        cell = stage.cell(label)

        def tap(point):
            cell.set(form.on_track((point.x - box.x0 - inset) / (box.width - 2 * inset), most, step))

        bar = view(kind, box, id=cell.key, text=f"{cell.get():.1f}" * stated, clickable=False, tap=tap)
        readout = unit and view("TextView", band(box, -28, 24)._replace(x0=box.x1 - 70), text=f"{cell.get()} {unit}")
        return [readout, bar]

    return captioned(build)


def counter(stage, label, box):
    cell, (less, number, more) = stage.cell(label), columns(box, 6)[:3]
    buttons = [
        view("ImageButton", place, desc=name, enabled=1 <= cell.get() + way <= 5,
             tap=lambda _, way=way: cell.set(min(max(cell.get() + way, 1), 5)))
        for name, place, way in [("Decrease", less, -1), ("Increase", more, 1)]
    ]  # fmt: skip
    return [view("LinearLayout", box, buttons[0], view("TextView", number, text=cell.get()), buttons[1])]


def code(stage, label, box, *, secure=False):
    boxes = [
        view("EditText", place, id=name.lower(), text=held, password=secure, focused=stage.has_focus(name), tap=tap)
        for name, held, place, tap in stage.code_boxes(label, box, secure=secure)
    ]
    return [view("LinearLayout", box, *boxes)]


def note(stage, label, box):
    app = stage.app

    def choose(command):
        app.events.append(("command", command))
        app.close()

    row = view(
        "LinearLayout",
        box,
        view("TextView", box, text=label),
        tap=lambda _: app.events.append(("tap", label)),
        hold=lambda _: app.open(partial(_menu, stage, box, form.COMMANDS, choose, "TextView")),
    )
    return [view("androidx.recyclerview.widget.RecyclerView", box, row)]


def button(stage, label, box):
    return [view("Button", box, text=label, tap=lambda _: stage.app.events.append(("tap", label)))]


CONTROLS = {
    "Country": captioned(spinner),
    "Size": (56, exposed_dropdown),
    "City": (56, auto_complete),
    "Guests": captioned(number_picker([str(n + 1) for n in range(12)]), 180),
    "Meal": captioned(number_picker(form.MEALS), 180),
    "Birthday": captioned(lambda stage, label, box: [_date_spinners(stage.cell(label), box)], 180),
    "Alarm": captioned(lambda stage, name, box: [_wheels("TimePicker", form.time_wheels(stage.cell(name)), box)], 180),
    "Arrival": opener(
        "EditText",
        "%m/%d/%Y",
        lambda stage, draft: partial(_calendar, stage, draft, form.Month(draft.get())),
        focusable=False,
    ),
    "Departure": opener(
        "Button",
        "%b %-d, %Y",
        lambda stage, draft: partial(_material_calendar, stage, draft, form.Month(draft.get())),
        ("cancel_button", "confirm_button"),
    ),
    "Opening": opener("EditText", "%-d %B %Y", lambda _, draft: lambda box: _date_spinners(draft, band(box, 60, 180))),
    "Pickup": opener("Button", "%-I:%M %p", lambda stage, draft: partial(_clock, stage, draft, {})),
    "Dinner": opener(
        "Button",
        "%H:%M",
        lambda stage, draft: partial(_clock, stage, draft, {}, material=True),
        ("material_timepicker_cancel_button", "material_timepicker_ok_button"),
    ),
    "Volume": seek_bar(100, stated=True),
    "Distance": seek_bar(200, 5, unit="km"),
    "Balance": seek_bar(100),
    "Stars": seek_bar(5, stated=True, kind="RatingBar", inset=0),
    "Rooms": captioned(counter),
    "Code": captioned(code),
    "PIN": captioned(partial(code, secure=True)),
    "Packing list": (56, note),
    "Delete booking": (48, button),
}

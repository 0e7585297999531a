"""What a capture says of widgets that a tree shows as several views."""

from datetime import date

import pytest

from anyscreen.devices.native.widgets import moments, reading
from anyscreen.devices.screen import Element, Range, Role
from tests.devices.native.trees import hierarchy, read_android, read_ios, source, view, xcui

ABOVE = (0, 70, 100, 96)


def column(n, width=60):
    return (width * n, 100, width * (n + 1), 160)


def number_picker(value, n=0):
    box = column(n, 120)
    parts = [view("Button", text="0", box=box, flags="clickable"), view("EditText", text=value, box=box)]
    return view("NumberPicker", *parts, box=box, flags="scrollable")


def spinners(kind, *values):
    return view(kind, *(number_picker(value, n) for n, value in enumerate(values)))


def wheels(*values):
    return xcui("DatePicker", *(xcui("PickerWheel", value=value, box=column(n)) for n, value in enumerate(values)))


def boxes(*digits, flags=""):
    return [view("EditText", text=digit, box=column(n), flags=flags) for n, digit in enumerate(digits)]


def said(elements):
    return [(element.kind, element.label, element.value) for element in elements if element.role is not Role.TEXT]


ANDROID = {
    "a number picker": (view("TextView", text="Seats", box=ABOVE) + number_picker("4"), [("number", "Seats", "4")]),
    "a German date": (spinners("DatePicker", "05", "März", "2030"), [("date", "", "2030-03-05")]),
    "a Japanese date": (spinners("DatePicker", "2030", "3月", "05"), [("date", "", "2030-03-05")]),
    "just past midnight": (spinners("TimePicker", "12", "05", "AM"), [("time", "", "00:05")]),
    "a spinner with no caption": (
        view("Spinner", view("TextView", text="Daily"), flags="clickable"),
        [("select", "Daily", "Daily")],
    ),
    "code boxes": (view("LinearLayout", *boxes("4", "8", "", "")), [("code", "", "48")]),
    "wrapped secure boxes": (
        view("LinearLayout", *(view("FrameLayout", box) for box in boxes("4", "8", "1", "", flags="password"))),
        [("code", "", "•••")],
    ),
    "three small fields are no code": (view("LinearLayout", *boxes("", "", "")), [("text", "", "")] * 3),
    "a Material slider": (
        view("SeekBar", view("SeekBar", content_desc="Value, 35", box=column(2)), content_desc="Zoom"),
        [("slider", "Zoom", "35")],
    ),
    "two handles": (
        view("SeekBar", *(view("SeekBar", content_desc=name) for name in ("Range start, 20", "Range end, 80"))),
        [("range_slider", "", "20 to 80")],
    ),
    "a name with a number is no slider's value": (
        view("TextView", text="Channel 2", box=ABOVE) + view("SeekBar"),
        [("slider", "Channel 2", "")],
    ),
    "a Compose radio button": (
        view("View", view("RadioButton"), content_desc="Daily", flags="clickable checkable"),
        [("radio", "Daily", "")],
    ),
    "a Compose drop-down": (
        view("EditText", view("Spinner"), text="Red", flags="clickable"),
        [("typeahead", "", "Red")],
    ),
}
IOS = {
    "a date's wheels": (wheels("March", "5", "2030"), [("date", "", "2030-03-05")]),
    "a time's wheels": (wheels("2 o’clock", "30 minutes", "PM"), [("time", "", "14:30")]),
    "wheels that make no date stay apart": (
        wheels("Today", "14 o’clock"),
        [("select", "Today", "Today"), ("select", "14 o’clock", "14 o’clock")],
    ),
    "a compact picker is a date and a time": (
        xcui(
            "DatePicker",
            xcui("Button", label="Date Picker", value="Mar 5, 2030", box=column(0)),
            xcui("Button", label="Time Picker", value="9:41 AM", box=column(1)),
            label="Starts",
        ),
        [("date", "Starts", "Mar 5, 2030"), ("time", "Starts", "9:41 AM")],
    ),
    "a stepper keeps its buttons": (
        xcui(
            "Stepper",
            xcui("Button", label="Decrement", box=column(0)),
            xcui("Button", label="Increment", box=column(1)),
            label="Guests: 2",
        ),
        [("stepper", "Guests: 2", "2"), ("button", "Decrement", ""), ("button", "Increment", "")],
    ),
    "a search field": (xcui("SearchField", label="Find"), [("search", "Find", "")]),
}


@pytest.mark.parametrize(("xml", "expected"), ANDROID.values(), ids=ANDROID)
def test_android(xml, expected):
    assert said(read_android(hierarchy(xml))) == expected


@pytest.mark.parametrize(("xml", "expected"), IOS.values(), ids=IOS)
def test_ios(xml, expected):
    assert said(read_ios(source(xml))) == expected


def test_a_captioned_spinner_still_answers_to_what_it_shows():
    spinner = view("Spinner", view("TextView", text="Daily"), flags="clickable")
    _, element = read_android(hierarchy(view("TextView", text="Repeat", box=ABOVE), spinner))
    assert (element.label, element.text, element.is_picker) == ("Repeat", "Daily", True)


def test_the_numbers_at_a_sliders_ends_are_its_range_and_not_its_value():
    ends = [view("TextView", text=text, box=box) for text, box in [("5", column(0, 30)), ("50", column(12, 30))]]
    _, slider, _ = read_android(hierarchy(ends[0], view("SeekBar", box=(30, 100, 360, 160)), ends[1]))
    assert (slider.range, slider.value) == (Range(5, 50), "")


def test_links_handles_and_a_tvs_controls():
    link, handle = read_ios(
        source(xcui("Link", label="Terms", name="https://example.com/t"), xcui("Button", label="Reorder Milk"))
    )
    assert (link.kind, link.url, link.draggable, handle.draggable) == ("link", "https://example.com/t", False, True)
    row = xcui("Cell", label="Subtitles", value="On") + xcui("SecureTextField", label="PIN")
    assert [element.kind for element in read_ios(source(row), tv=True)] == ["switch", "password"]


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("Today, Tuesday, March 5", [date(2030, 3, 5)]),
        ("5. März 2031", [date(2031, 3, 5)]),
        ("03/04/2030", [date(2030, 3, 4), date(2030, 4, 3)]),
        ("March 2030", []),
        ("Room 5", []),
    ],
)
def test_dates_as_screens_show_them(text, dates):
    assert sorted(reading.dates_in(text, 2030)) == dates


def test_a_date_with_two_readings_is_not_taken_to_be_there_already():
    field = Element(role=Role.TEXT_FIELD, value="03/04/2030")
    assert moments.shows(field, date(2030, 4, 3))
    assert not moments.shows(field, date(2030, 4, 3), surely=True)


@pytest.mark.parametrize(("label", "asks"), [("Pick a date", True), ("Update", False), ("Delete date", False)])
def test_which_buttons_a_date_may_tap(label, asks):
    assert moments.asks_for_moment(Element(role=Role.BUTTON, label=label)) is asks

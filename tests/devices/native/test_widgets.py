"""One action gives each widget its value, through the real adb and Appium servers."""

from datetime import date, time

import pytest

from anyscreen.devices import ActionError, Select, Type
from anyscreen.devices.native.widgets import values
from tests.rigs import booking

pytestmark = pytest.mark.parametrize("platform", ["android-resident", "iphone"])


class Form:
    def __init__(self, rig, device, label):
        self.app, self.device, self.label = rig.app, device, label
        self.stage = rig.stage

    def control(self):
        named = [e for e in self.device.capture().elements if self.label in e.label or e.hint == self.label.lower()]
        return max(named, key=lambda element: (element.is_field, element.tappable))

    @property
    def value(self):
        return self.app.values[self.label.lower()]

    def type(self, text, **more):
        self.device.execute(Type(target=self.control(), text=text, **more))
        assert (self.app.popup, self.app.page) == (None, "Booking")

    def select(self, option):
        self.device.execute(Select(target=self.control(), option=option))
        assert (self.app.popup, self.app.page) == (None, "Booking")

    def refuses(self, give, text, cause):
        """It fails with the cause, and leaves the value as it was and nothing open."""
        before = self.app.values.get(self.label.lower())
        with pytest.raises(ActionError, match=cause) as refusal:
            give(text)
        assert (self.app.values.get(self.label.lower()), self.app.popup, self.app.page) == (before, None, "Booking")
        return str(refusal.value)

    def keeps(self, give, text):
        self.app.events.clear()
        give(text)
        assert self.app.events == []


@pytest.fixture
def show(platform, start, attach, monkeypatch):
    monkeypatch.setattr(values, "OPTIONS_SECONDS", 0)

    def show(label, *others, on=platform):
        rig = start(on)
        booking.show(rig, label, *others)
        return Form(rig, attach(rig), label)

    return show


def test_a_far_option_is_scrolled_to_and_a_near_one_passed_over(show):
    form = show("Country")
    assert (form.control().kind, form.control().value) == ("select", "Austria")
    form.select("guinea")
    assert form.value == "Guinea"
    form.keeps(form.type, "Guinea")
    form.type("Belgium")  # the list opens where it was left
    assert form.value == "Belgium"
    form.refuses(form.select, "Chile", "disabled")


def test_a_menu_says_why_it_took_no_option(show, platform):
    form = show("Size", on=platform.removesuffix("-resident"))
    form.select("Large")
    assert form.value == "Large"
    assert "'Extra'" not in form.refuses(form.select, "Extra", "'Small', 'Extra large', 'Large'")
    form.app.ignored.add("size")
    form.refuses(form.select, "Small", "did not take the value: it shows 'Large'")
    form.app.disabled.add("Size")
    form.refuses(form.select, "Small", "disabled")


def test_the_exact_suggestion_is_taken(show):
    form = show("City")
    form.refuses(form.select, "Par", "'Paris, Texas', 'Paris', 'Parma'")
    form.select("Paris")
    assert [event for event in form.app.events if event[0] == "suggestion"] == [("suggestion", "Paris")]
    form.type("Bergen")
    assert form.value == "Bergen"


def test_a_wheel_of_numbers(show):
    form = show("Guests")
    form.type("11")
    assert (form.value, form.control().value) == ("11", "11")
    form.keeps(form.select, "11")
    form.refuses(form.type, "13", "out of range.*'12'")


def test_a_wheel_of_words(show):
    form = show("Meal")
    form.select("breakfast")
    assert form.value == "Breakfast"
    assert "s3cret" not in form.refuses(form.type, "s3cret", "'Breakfast', 'Lunch', 'Tea', 'Dinner'")


@pytest.mark.parametrize(
    ("label", "text", "value"),
    [
        ("Birthday", "29 February 1988", date(1988, 2, 29)),
        ("Alarm", "12:30", time(12, 30)),
        ("Arrival", "2026-04-14", date(2026, 4, 14)),
        ("Departure", "February 3, 2031", date(2031, 2, 3)),
        ("Opening", "2030-04-06", date(2030, 4, 6)),
        ("Pickup", "14:37", time(14, 37)),
        ("Dinner", "8:05 pm", time(20, 5)),
    ],
)
def test_dates_and_times(show, label, text, value):
    form = show(label)
    form.type(text)
    assert form.value == value
    if label != "Opening":  # a field that may take keys is given the text as it is written
        form.keeps(form.select, text)


def test_a_date_that_cannot_be_had(show):
    form = show("Arrival")
    form.app.values["arrival"] = date(2031, 6, 15)
    form.refuses(form.type, "2031-07-01", "out of range.*June 2031")
    form.refuses(form.type, "2031-06-25", "disabled")
    form.refuses(form.type, "soon", "takes a date")
    form.app.ignored.add("arrival")
    form.refuses(form.type, "2031-06-16", "did not take")


def test_a_slider_that_states_its_value(show):
    form = show("Volume", "Distance")
    form.type("35")
    assert (form.value, form.app.values["distance"]) == (35, 20)
    form.keeps(form.type, "35")
    form.refuses(form.type, "120", "out of range.*100")


def test_a_slider_is_read_from_the_number_beside_it(show):
    form = show("Distance", "Balance")
    form.type("135")
    assert form.value == 135
    form.refuses(form.type, "137", "from 135 to 140")
    form.label = "Balance"
    form.refuses(form.type, "30", "no value that could be read back")


def test_ratings_and_steppers(show):
    form = show("Stars", "Rooms")
    assert form.control().kind == "rating"
    form.type("4")
    assert form.value == 4
    form.label = "Rooms"
    assert (form.control().kind, form.control().value) == ("stepper", "2")
    form.type("four")
    assert form.value == 4
    form.refuses(form.type, "9", "out of range.*5")


def test_boxes_that_pass_the_focus_on(show):
    form = show("Code")
    form.app.values["code1"] = form.app.values["code2"] = "7"
    form.type("48 15")
    assert (form.value, form.control().kind, form.control().value) == ("4815", "code", "4815")
    form.keeps(form.type, "4815")
    assert "162342" not in form.refuses(form.type, "162342", "4 boxes")


def test_secure_boxes_that_keep_the_focus(show):
    form = show("PIN")
    with pytest.raises(ActionError, match="Box 2") as refusal:
        form.type("9x76")
    assert "9" not in str(refusal.value)
    assert (form.control().value, "password" in form.control().state) == ("•", True)
    form.app.sends_code = True
    form.type("9076", submit=True)
    assert form.value == "9076"
    assert not [event for event in form.app.events if event[0] == "submit"]  # the app had moved on


def test_a_row_is_held_for_its_menu_and_a_button_is_left_alone(show):
    form = show("Packing list", "Delete booking")
    form.select("Archive")
    form.refuses(form.select, "Share", "'Rename', 'Archive all', 'Archive'")
    form.label = "Delete booking"
    form.refuses(form.select, "Yes", "no picker")
    form.refuses(form.type, "2030-03-14", "not a text field")
    assert [event for event in form.app.events if event[0] != "touch"] == [("command", "Archive")]

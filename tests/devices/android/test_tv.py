import pytest

from anyscreen.devices import ActionError, AnswerDialog, Hover, Key, LongPress, Open, Scroll, Select, Swipe, Tap
from tests.devices.moves import AWKWARD, do, labels
from tests.rigs.app import CLOCK
from tests.support.scripted import fill, tap


def test_a_tv_is_told_from_a_phone_and_takes_only_keys(start, attach):
    rig = start("androidtv")
    device = attach(rig, "Settings")
    before = device.capture()
    assert (device.platform, before.platform) == ("androidtv", "androidtv")
    device.execute(Hover(target=before.find("Dark mode")))
    assert device.capture().fingerprint() != before.fingerprint()
    do(device, tap("Dark mode"), lambda screen: Select(target=screen.find("Units · Metric"), option="imperial"))
    assert (rig.app.values["dark_mode"], rig.app.values["units"]) == (True, "Imperial")
    do(device, tap("Reset"), AnswerDialog())
    assert not rig.app.values["dark_mode"]
    with pytest.raises(ActionError, match="cannot swipe"):
        device.execute(Swipe(target=(1, 1), to=(99, 99)))
    assert {verb for verb, *_ in rig.device.inputs()} == {"keyevent"}


def test_its_keyboard_is_closed_before_the_focus_moves(start, attach):
    rig = start("androidtv")
    do(attach(rig, "Profile"), fill("Name", AWKWARD), fill("Password", "hunter2"), tap("Save"))
    assert rig.app.saved == {"name": AWKWARD, "password": "hunter2"}


def test_shelves_scroll_and_apps_open(start, attach):
    rig = start("androidtv")
    device = attach(rig, "Recipes")
    do(device, lambda screen: LongPress(target=screen.find("Lemon salad")), Scroll(to_end=True))
    assert (rig.app.events, "Lemon cake" in labels(device)) == ([("long_press", "Lemon salad")], True)
    do(device, Key(key="PlayPause"), Open(name="Clock"))
    assert rig.app.front == CLOCK
    with pytest.raises(ActionError, match="focus cannot be seen"):
        do(device, lambda screen: Tap(target=screen.find("No alarms")))

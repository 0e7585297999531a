"""What every driver must do, checked on the same app on every platform."""

import pytest

from anyscreen.agent import Agent
from anyscreen.devices import (
    ActionError,
    AnswerDialog,
    Back,
    DeviceError,
    Done,
    DoubleTap,
    Drag,
    Home,
    Key,
    LongPress,
    Open,
    Point,
    Role,
    Scroll,
    Select,
    Swipe,
    Tap,
    Type,
    Wait,
)
from tests.devices.moves import AWKWARD, do, labels
from tests.support.scripted import Scripted, fill, tap

FIVE = ["web", "android", "iphone", "ipad", "appletv"]
NATIVE = FIVE[1:]
TOUCH = NATIVE[:-1]
SIZES = {"android": (1080, 2400), "iphone": (1179, 2556), "ipad": (1640, 2360), "appletv": (1920, 1080)}


@pytest.mark.parametrize("platform", [*FIVE, "android-resident", "appletv-pixels"])
def test_a_command_ends_in_the_right_state(platform, start, attach):
    rig = start(platform)
    policy = Scripted(tap("Profile"), fill("Name", "Ada Lovelace"), tap("Save"))
    episode = Agent(attach(rig), policy).run("save my name")
    assert episode.status == "done"
    assert [step.effect for step in episode.steps] == ["changed", "changed", "changed", "none"]
    assert rig.app.saved == {"name": "Ada Lovelace"}
    assert episode.header.platform == platform.partition("-")[0]


@pytest.mark.parametrize("platform", FIVE)
def test_settings_are_read_and_changed(platform, start, attach):
    rig = start(platform)
    device = attach(rig, "Settings")
    screen = device.capture()
    assert screen.picture().size == (screen.width, screen.height) == SIZES.get(platform, (1280, 720))
    assert screen.title == "Settings"
    on, off = screen.find("Notifications"), screen.find("Dark mode")
    assert (on.role, on.state - {"focused"}, off.state) == (Role.TOGGLE, {"checked"}, {"unchecked"})
    assert screen.find("Reset").role is Role.BUTTON
    assert device.capture().fingerprint() == screen.fingerprint()

    device.execute(Tap(target=off))
    device.execute(Tap(target=on.box.center))
    units = next(element for element in screen.elements if element.tappable and element.label.startswith("Units"))
    device.execute(Select(target=units, option="imperial"))
    assert (rig.app.values["dark_mode"], rig.app.values["notifications"]) == (True, False)
    assert rig.app.values["units"] == "Imperial"
    assert "checked" in device.capture().find("Dark mode").state

    do(device, tap("Reset"))
    asking = device.capture()
    assert [e.label for e in asking.elements if e.role is Role.DIALOG] == ["Reset all settings?"]
    assert "floating" in asking.find("OK").state
    do(device, tap("Cancel"))
    assert rig.app.values["dark_mode"]
    do(device, tap("Reset"), AnswerDialog() if "dialog" in device.supports else tap("OK"))
    assert not rig.app.values["dark_mode"]


@pytest.mark.parametrize("platform", [platform.replace("android", "android-resident") for platform in FIVE])
def test_text_arrives_exactly_and_replaces(platform, start, attach):
    rig = start(platform)
    device = attach(rig, "Profile")
    do(device, fill("Name", "first"), fill("Name", AWKWARD + " é 東京 🙂"), fill("Password", "hunter2"))
    assert rig.app.values["name"] == AWKWARD + " é 東京 🙂"
    screen = device.capture()
    assert screen.find("Name").value == rig.app.values["name"]
    assert "password" in screen.find("Password").state
    assert "hunter2" not in screen.model_dump_json()
    assert rig.app.saved is None
    do(device, fill("Name", ""), fill("Password", "other", submit=True))
    assert rig.app.saved == {"password": "other"}


@pytest.mark.parametrize("platform", FIVE)
def test_a_long_list_is_scrolled_and_left(platform, start, attach):
    rig = start(platform)
    device = attach(rig)
    do(device, tap("Recipes"))
    assert device.capture().find("Lemon soup").section == "Soups"
    do(device, lambda screen: LongPress(target=screen.find("Lemon soup")))
    assert ("long_press", "Lemon soup") in rig.app.events
    assert "Lemon cake" not in labels(device)
    do(device, Scroll())
    assert "Tomato soup" not in labels(device)
    do(device, Scroll(to_end=True))
    cake = next(label for label in labels(device) if label.endswith(" cake"))
    do(device, tap(cake))
    assert rig.app.page == cake
    do(device, Back(), Wait(seconds=0))
    assert rig.app.page == "Recipes"


@pytest.mark.parametrize("platform", ["web", "iphone", "ipad", "appletv"])  # Android lists only what is in view
def test_an_element_out_of_view_is_reached(platform, start, attach):
    rig = start(platform)
    device = attach(rig, "Recipes")
    far = device.capture().find("Carrot pie")
    assert "offscreen" in far.state
    device.execute(Tap(target=far))
    assert rig.app.page == "Carrot pie"


@pytest.mark.parametrize("platform", FIVE)
def test_what_cannot_be_done_is_refused(platform, start, attach):
    rig = start(platform)
    device = attach(rig)
    gone = device.capture().find("Settings")
    do(device, tap("Profile"))
    events = list(rig.app.events)
    for action in (Tap(target=gone), Key(key="NoSuchKey"), Open(name="file:///etc/passwd"), AnswerDialog(), Done()):
        with pytest.raises(ActionError):
            device.execute(action)
    assert rig.app.events == events
    device.close()
    device.close()
    with pytest.raises(DeviceError, match="closed"):
        device.capture()


@pytest.mark.parametrize("platform", NATIVE)
def test_apps_open_by_name_id_and_link(platform, start, attach):
    rig = start(platform)
    device = attach(rig)
    assert device.capture().location == "com.example.larder"
    for action, page in [
        (Home(), "Home"),
        (Open(name="the larder app"), "Kitchen"),
        (Open(name="Clock"), "Clock"),
        (Open(name="com.example.larder"), "Kitchen"),
        (Open(name="larder://Settings"), "Settings"),
    ]:
        do(device, action)
        assert rig.app.page == page
    do(device, Open(name="example.com/?a=1&b=$(id)"))
    assert rig.app.events[-1] == ("link", "https://example.com/?a=1&b=$(id)")
    with pytest.raises(ActionError, match="No app called 'Chess'"):
        device.execute(Open(name="Chess"))
    with pytest.raises(ActionError, match="refused"):
        device.execute(Open(name="unknown://page"))


@pytest.mark.parametrize("platform", NATIVE)
def test_text_that_cannot_arrive_is_refused_and_never_submitted(platform, start, attach):
    rig = start(platform)
    device = attach(rig, "Profile")
    for move, message in [
        (Type(text="Ada"), "No text field"),
        (fill("Save", "Ada"), "text field"),
        (fill("Name", "a\x1bb"), "control character"),
        (fill("Name", "a" * 10_001), "longer than"),
        (fill("Name", "two\nlines"), "one line"),
    ]:
        with pytest.raises(ActionError, match=message):
            do(device, move)
    assert rig.app.values["name"] == ""
    rig.device.drops_characters = True
    with pytest.raises(ActionError, match=r"other text than was typed \(5 characters for 6\)") as refusal:
        do(device, fill("Name", "s3cret", submit=True))
    assert "3cret" not in str(refusal.value)
    assert rig.app.saved is None


@pytest.mark.parametrize("platform", TOUCH)
def test_touch_gestures(platform, start, attach):
    rig = start(platform)
    device = attach(rig, "Settings")
    screen = device.capture()
    first, second, slider = (screen.find(label) for label in ("Notifications", "Dark mode", "Volume"))
    device.execute(DoubleTap(target=second))
    device.execute(Drag(target=first, to=second))
    assert rig.app.events == [("tap", "Dark mode"), ("tap", "Dark mode"), ("drag", "Notifications", "Dark mode")]
    device.execute(Drag(target=slider, to=Point(slider.box.x1, slider.box.center.y)))
    assert rig.app.values["volume"] == 100
    with pytest.raises(ActionError, match="off the"):
        device.execute(Tap(target=Point(10, screen.height + 1)))


@pytest.mark.parametrize("platform", ["android", "iphone"])
def test_a_swipe_goes_where_it_is_told_and_holds_nothing(platform, start, attach):
    rig = start(platform)
    device = attach(rig, "Recipes")
    screen = device.capture()
    x, y = screen.find("Lemon soup").box.center
    device.execute(Swipe(target=(x, y), to=(0, y), seconds=1))
    assert rig.app.events == [("swipe", "Lemon soup", "left")]
    device.execute(Swipe(target=(x, y), to=(x, y - 72)))
    assert device.capture().find("Lemon soup").box.center.y == pytest.approx(y - 72, abs=4)
    for to, problem in [((x, y), "would be a tap"), ((x, screen.height + 1), "off the")]:
        with pytest.raises(ActionError, match=problem):
            device.execute(Swipe(target=(x, y), to=to))


@pytest.mark.parametrize("platform", TOUCH)
def test_the_keyboard_is_closed_to_reach_what_it_covers(platform, start, attach):
    rig = start(platform)
    device = attach(rig, "Profile")
    do(device, fill("Notes", "two\nlines"))
    assert rig.app.values["notes"] == "two\nlines"
    assert "offscreen" in device.capture().find("Clear").state
    do(device, tap("Clear"))
    assert (rig.app.page, rig.app.values["notes"]) == ("Profile", "")


@pytest.mark.parametrize("platform", TOUCH)
def test_a_turned_screen_refuses_old_places(platform, start, attach):
    rig = start(platform)
    device = attach(rig)
    upright = device.capture()
    rig.stage.rotate()
    with pytest.raises(ActionError, match="turned"):
        device.execute(Tap(target=upright.find("Recipes")))
    turned = device.capture()
    assert (turned.width, turned.height) == (upright.height, upright.width)
    device.execute(Tap(target=turned.find("Recipes")))
    assert rig.app.events == [("tap", "Recipes")]

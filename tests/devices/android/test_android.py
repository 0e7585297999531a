"""The ways an Android driver breaks, each against a real adb server."""

import threading

import pytest

from anyscreen.devices import (
    ActionError,
    AnswerDialog,
    DeviceError,
    Drag,
    InputError,
    Key,
    LongPress,
    Open,
    Point,
    Tap,
    Type,
    Wait,
    connect,
)
from anyscreen.devices.android.window import read_window
from anyscreen.devices.native import device as native
from tests.devices.moves import AWKWARD, do, labels, notices
from tests.rigs.adbd import Adbd
from tests.rigs.app import PERMISSION
from tests.rigs.servers import wait_until
from tests.rigs.stage import Stage
from tests.support.scripted import fill, tap


@pytest.fixture
def rig(start):
    return start("android")


def test_stock_adb_types_any_ascii_exactly(rig, attach):
    device = attach(rig, "Profile")
    every = "".join(map(chr, range(32, 127)))
    for text in (AWKWARD, every, "% s%%s%", "-d 2", "x" * 99 + "%s" + "y" * 130):
        do(device, fill("Name", text))
        assert rig.app.values["name"] == text
    assert {command[0] for command in rig.device.commands} <= {
        "input",
        "dumpsys",
        "screencap",
        "uiautomator",
        "cat",
        "date",
        "pm",
        "rm",
    }


@pytest.mark.parametrize("text", ["Zoë", "東京", "🙂", "a\tb"])
def test_stock_adb_refuses_other_text_before_touching_anything(rig, attach, text):
    with pytest.raises(ActionError, match=r"only ASCII.*`android` extra"):
        do(attach(rig, "Profile"), fill("Name", text))
    assert rig.device.inputs() == []


def test_a_cut_off_screenshot_is_taken_again_and_never_passed_on(rig, attach):
    device = attach(rig)
    rig.device.damaged_screenshots = 1
    assert device.capture().picture().getpixel((5, 5)) == (242, 242, 247)
    rig.device.damaged_screenshots = 2
    with pytest.raises(DeviceError, match="damaged"):
        device.capture()


def test_each_of_several_displays_is_captured_and_touched(rig, attach, monkeypatch):
    second = rig.device.stages[2] = Stage(400, 320)
    second.app.launch("launcher")
    assert attach(rig).capture().picture().size == (1080, 2400)
    monkeypatch.setenv("ANYSCREEN_ANDROID_DISPLAY", "2")
    device = attach(rig)
    screen = device.capture()
    assert (screen.width, screen.height, screen.location) == (1050, 840, "com.android.launcher3")
    assert "another display" in notices(screen)
    device.execute(Tap(target=screen.find("Clock")))
    assert (second.app.page, rig.app.events) == ("Clock", [])
    monkeypatch.setenv("ANYSCREEN_ANDROID_DISPLAY", "7")
    with pytest.raises(InputError, match=r"no display 7.*0, 2"):
        connect(rig.address)


@pytest.mark.parametrize("picture", ["empty", "black"])
def test_a_secure_window_is_driven_by_its_tree(rig, attach, picture):
    rig.device.secure = picture
    device = attach(rig)
    screen = device.capture()
    assert "hides its window" in notices(screen)
    assert screen.picture().size == (1080, 2400)
    do(device, tap("Profile"))
    assert rig.app.page == "Profile"


def test_a_sleeping_screen_is_woken(rig, attach):
    device = attach(rig)
    rig.device.asleep = True
    assert not notices(device.capture())
    assert rig.device.inputs() == [["keyevent", "KEYCODE_WAKEUP"]]


def test_a_failed_dump_is_tried_again_and_then_the_pixels_are_read(rig, attach):
    device = attach(rig)
    rig.device.dump_failures = ["ERROR: null root node returned by UiTestAutomationBridge."]
    assert device.capture().find("Profile").native_role != "ocr"
    rig.app.stack.append("Settings")
    rig.device.dump_failures = ["ERROR: could not get idle state."] * 2
    screen = device.capture()
    assert "never stops moving" in notices(screen)
    assert "Profile" not in [element.label for element in screen.elements]
    rig.device.automation_held = True
    assert "another tool holds" in notices(device.capture())
    device.execute(Tap(target=screen.find("Dark mode")))
    assert rig.app.values["dark_mode"]


def test_dumps_from_two_connections_do_not_overlap(rig, attach):
    devices = [attach(rig), attach(rig)]
    threads = [threading.Thread(target=lambda d=device: [d.capture() for _ in range(3)]) for device in devices]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    steps = [command[0] for command in rig.device.commands if command[0] in {"rm", "uiautomator", "cat"}]
    assert steps == ["rm", "uiautomator", "cat", "rm"] * 6


def test_a_size_override_is_the_space_of_touches(rig, attach):
    device = attach(rig)
    full = device.capture().find("Recipes").box
    rig.device.override = 2 / 3
    row = device.capture().find("Recipes")
    assert row.box == pytest.approx(full, abs=1)
    device.execute(Tap(target=row))
    device.execute(Tap(target=Point(1.0, 900)))  # adbutils would take 1.0 for the whole width
    assert rig.device.inputs() == [["tap", "360", "439"], ["tap", "0", "600"]]
    assert rig.app.page == "Recipes"


def test_refused_input_names_the_developer_option(rig, attach):
    rig.device.refuses_input = True
    with pytest.raises(DeviceError, match=r"USB debugging \(Security settings\)"):
        do(attach(rig), tap("Profile"))


def test_an_app_that_does_not_come_up_is_reported(rig, attach):
    rig.app.launch("com.example.deskclock")
    rig.app.crashes_on_launch = True
    device = attach(rig)
    for name in ("com.example.larder", "Larder"):
        with pytest.raises(ActionError, match="did not come to the front"):
            device.execute(Open(name=name))


def test_back_is_not_pressed_for_a_keyboard_that_has_gone(rig, attach):
    device = attach(rig, "Profile")
    do(device, fill("Name", "Ada"))
    clear = device.capture().find("Clear")
    rig.stage.keyboard_hidden = True
    device.execute(Tap(target=clear))
    assert (rig.app.page, rig.app.values["name"]) == ("Profile", "")


def test_permission_requests_and_keys(rig, attach):
    device = attach(rig)
    rig.app.dialog = PERMISSION
    device.capture()
    assert rig.app.dialog
    do(device, AnswerDialog(accept=False), Key(key="down"), Key(key="ctrl+a"), Key(key="Volume Up"))
    assert rig.app.events == [("tap", "Deny"), ("answer", "Deny")]
    assert rig.device.inputs()[1:] == [
        ["keyevent", "KEYCODE_DPAD_DOWN"],
        ["keycombination", "KEYCODE_CTRL_LEFT", "KEYCODE_A"],
        ["keyevent", "KEYCODE_VOLUME_UP"],
    ]


def test_an_action_returns_once_the_screen_is_still(rig, attach, monkeypatch):
    monkeypatch.setattr(native, "SETTLE_SECONDS", 600)
    device = attach(rig)
    rig.device.moving_frames = 6
    do(device, tap("Profile"))
    assert rig.device.moving_frames == 0
    device.capture()
    rig.app.back()
    device.execute(Wait(seconds=600))
    assert "Recipes" in labels(device)


def test_the_resident_server_is_used_and_stopped(start, attach):
    rig = start("android-resident")
    device = attach(rig)
    assert labels(device) == ["Kitchen", "Profile", "Settings", "Recipes"]
    assert rig.device.requests == ["dumpWindowHierarchy"]
    assert ["uiautomator"] not in [command[:1] for command in rig.device.commands]
    device.close()
    wait_until(lambda: not rig.device.automation_held, "the server to stop")


@pytest.mark.parametrize("when", ["at the start", "later"])
def test_stock_adb_takes_over_from_a_resident_server_that_dies(start, attach, when):
    rig = start("android-resident")
    rig.device.resident_crashes = when == "at the start"
    device = attach(rig, "Profile")
    rig.device.resident_crashes = True
    do(device, fill("Name", "Ada"))
    assert rig.app.values["name"] == "Ada"
    with pytest.raises(ActionError, match="only ASCII"):
        device.execute(Type(text="Zoë"))


def test_a_frozen_phone_is_not_waited_for_again_to_restart_its_server(start, attach, monkeypatch):
    rig = start("android-resident")
    device = attach(rig)
    monkeypatch.setenv("ANYSCREEN_DEVICE_TIMEOUT", "1")
    asked = []
    monkeypatch.setattr(Adbd, "_open", lambda _, service, *__: asked.append(service))  # never answered
    with pytest.raises(DeviceError, match="did not answer within 1 s"):
        device.capture()
    assert asked.count("tcp:9008") < 2
    assert not any("u2.jar" in service for service in asked)


def test_a_device_is_chosen_only_when_there_is_no_doubt(start, monkeypatch):
    first = start("android")
    with connect("android") as device:
        assert device.address == first.address
    second = start("android")
    with pytest.raises(InputError, match="Several Android devices"):
        connect("android")
    with pytest.raises(DeviceError, match=f"No Android device 'R5CT'.*{second.device.serial}"):
        connect("android:R5CT")
    monkeypatch.setenv("ANDROID_SERIAL", second.device.serial)
    with connect("Android") as device:
        assert device.address == second.address


def test_the_app_in_front_is_never_one_from_the_background():
    output = """  Display: mDisplayId=0
    init=1080x2400 420dpi base=720x1600 280dpi cur=1600x720 app=1500x720
  mCurrentFocus=null
  mCurrentFocus=Window{1f u10 org.example.front/org.example.front.Main}
  mFocusedApp=ActivityRecord{2e u0 org.example.behind/.Main t3}
    InsetsSource type=ITYPE_IME frame=[0,0][0,0] visible=true
    KeyguardServiceDelegate
      showing=false
      showingAndNotOccluded=true"""
    window = read_window(output, 0)
    assert (window.size, window.package, window.keyboard, window.locked) == (
        (1600, 720),
        "org.example.front",
        None,
        False,
    )


def test_an_app_is_known_by_its_icon_and_not_by_the_end_of_its_id(rig, attach):
    rig.app.installed = {
        "com.google.android.apps.docs": "Drive",
        "com.google.android.apps.docs.editors.docs": "Docs",
        "org.telegram.messenger": "Telegram",
        "com.spotify.music": "Spotify",
        "com.samsung.android.calendar": "Calendar",
        "com.android.settings": "Einstellungen",
    } | rig.app.installed
    device = attach(rig)
    for name, page in [("Google Docs", "Docs"), ("Spotify", "Spotify"), ("Settings", "Einstellungen")]:
        device.execute(Open(name=name))
        assert rig.app.page == page
    with pytest.raises(ActionError, match="No app called 'Messenger'"):
        device.execute(Open(name="Messenger"))
    assert rig.app.page == "Home"
    with pytest.raises(ActionError, match=r"opened com\.samsung\.android\.calendar, which may not be Google Calendar"):
        device.execute(Open(name="Google Calendar"))


@pytest.mark.parametrize(("delay", "drag_takes"), [(None, "1200"), (1500, "2300")])
def test_holds_outlast_the_phones_touch_and_hold_delay(rig, attach, delay, drag_takes):
    rig.device.hold_delay = delay
    device = attach(rig)
    first, last = map(device.capture().find, ("Profile", "Recipes"))
    device.execute(LongPress(target=first))
    device.execute(Drag(target=first, to=last))
    assert rig.app.events == [("long_press", "Profile"), ("drag", "Profile", "Recipes")]
    assert rig.device.inputs()[-1][-1] == drag_takes


def test_the_systems_own_keys(start, attach):
    rig = start("android")
    do(attach(rig), *(Key(key=name) for name in ("Recents", "app_switch", "camera", "CLEAR", "Power")))
    sent = [key.removeprefix("KEYCODE_") for _, key in rig.device.inputs()]
    assert sent == ["APP_SWITCH", "APP_SWITCH", "CAMERA", "CLEAR", "POWER"]

"""The ways an iOS driver breaks, each against a real Appium server."""

import base64
import json
import logging
import os
from contextlib import closing
from http.server import BaseHTTPRequestHandler

import psutil
import pytest

from anyscreen.devices import ActionError, AnswerDialog, DeviceError, InputError, Key, Open, Role, Select, Tap, connect
from anyscreen.devices.ios import session
from anyscreen.devices.ios.capabilities import user_capabilities
from tests.devices.moves import do, labels, notices
from tests.rigs import servers
from tests.rigs.app import PERMISSION, Dialog
from tests.support.scripted import fill, tap

CAPS = "ANYSCREEN_IOS_CAPS"


@pytest.fixture
def rig(start):
    return start("iphone")


def add_capabilities(monkeypatch, more):
    monkeypatch.setenv(CAPS, json.dumps(json.loads(os.environ[CAPS]) | more))


def test_the_scale_comes_from_the_screenshot_and_not_from_the_device(rig, attach):
    rig.device.scale = 2.88  # as on a mini, which reports 3
    device = attach(rig)
    row = device.capture().find("Recipes")
    assert row.box.y0 == pytest.approx(224 * 2.88, abs=1)
    device.execute(Tap(target=row))
    assert rig.app.page == "Recipes"


def test_split_view(start, attach):
    rig = start("ipad")
    rig.stage.width, rig.stage.height, rig.device.split = 500, 820, 680
    device = attach(rig)
    screen = device.capture()
    assert (screen.platform, screen.width, screen.find("Profile").box.x0) == ("ipad", 2360, 2 * 696)
    do(device, tap("Profile"), Open(name="com.example.larder"))
    assert (rig.app.page, rig.device.settings["defaultActiveApplication"]) == ("Profile", "com.example.larder")
    do(device, tap("Shopping list"))
    where, x, y = rig.app.events[-1]
    assert where == "other pane"
    assert rig.device.settings["activeAppDetectionPoint"] == f"{x},{y}"
    save = device.capture().find("Save")
    rig.stage.width, rig.device.split = 320, 860
    with pytest.raises(ActionError, match="changed size"):
        device.execute(Tap(target=save))


@pytest.mark.parametrize("rotation", [90, 270])
def test_a_screenshot_on_its_side_is_set_upright(rig, attach, rotation):
    rig.stage.rotate()
    device = attach(rig)
    upright = device.capture()
    rig.device.sideways = rotation
    mended = device.capture()
    assert mended.picture() == upright.picture()
    assert mended.elements == upright.elements


def test_a_system_alert_is_shown_and_left_for_the_policy(rig, attach):
    rig.app.dialog = PERMISSION
    device = attach(rig)
    assert [(e.role, e.label) for e in device.capture().elements] == [
        (Role.DIALOG, PERMISSION.title),
        (Role.BUTTON, "Deny"),
        (Role.BUTTON, "Allow"),
    ]
    assert rig.app.events == []
    device.execute(AnswerDialog(accept=False))
    assert rig.app.events == [("answer", "Deny")]


LOCATION = Dialog("Use your location?", ("Precise: On", "Allow Once", "Allow While Using App", "Don’t Allow"))
PHOTOS = Dialog("Access your photos?", ("Limit Access…", "Allow Full Access", "Don’t Allow"))
ANSWERS = [
    (LOCATION, "Allow While Using App", "Don’t Allow"),
    (PHOTOS, "Allow Full Access", "Don’t Allow"),
    (Dialog("Track you?", ("Ask App Not to Track", "Allow")), "Allow", "Ask App Not to Track"),
    (Dialog("Sign out?", ("Sign Out Everywhere", "Cancel")), "Sign Out Everywhere", "Cancel"),
    (Dialog("Usunąć?", ("Anuluj", "Usuń"), side_by_side=True), "Usuń", "Anuluj"),
    (Dialog("Saved", ("OK",)), "OK", "OK"),
    (Dialog("Share", ("Mail", "Print", "Cancel"), alert=False), None, "Cancel"),
    (Dialog("Recipe", ("Delete",), alert=False), "Delete", None),
    (Dialog("Położenie?", ("Pozwól raz", "Pozwalaj, gdy używana", "Nie pozwalaj")), None, None),
]


def test_an_alert_is_answered_by_what_its_buttons_say_and_never_by_a_guess(rig, attach):
    device = attach(rig)

    def answer(dialog, accept):
        rig.app.dialog, rig.app.events = dialog, []
        device.capture()
        try:
            device.execute(AnswerDialog(accept=accept))
        except ActionError as error:
            return rig.app.events or (None if "so none was tapped" in str(error) else error)
        return rig.app.events[0][1]

    assert [(dialog, answer(dialog, True), answer(dialog, False)) for dialog, _, _ in ANSWERS] == ANSWERS


def test_an_older_webdriveragent_gets_the_key_and_not_its_name(rig, attach):
    rig.device.old = True
    do(attach(rig), Key(key="ArrowDown"), Key(key="Meta+a"))
    assert rig.app.events == [("key", "DownArrow", 0), ("key", "a", 16)]


def test_what_lies_behind_an_alert_is_not_tapped(rig, attach):
    device = attach(rig, "Settings")
    do(device, tap("Reset"))
    with pytest.raises(ActionError, match="behind a dialog"):
        do(device, tap("Dark mode"))


def test_a_tree_that_is_cut_or_never_comes_is_made_up_from_pixels(rig, attach, monkeypatch):
    monkeypatch.setenv("ANYSCREEN_DEVICE_TIMEOUT", "4")
    device = attach(rig)
    rig.device.extra_depth = 60
    screen = device.capture()
    assert "partial" in notices(screen)
    assert [element.label for element in screen.elements].count("Profile") == 1
    rig.device.stalls = ["/source"]
    screen = device.capture()
    assert "more than 4 s" in notices(screen)
    device.execute(Tap(target=screen.find("Settings")))
    assert rig.app.page == "Settings"


def test_settings_are_lowered_and_capabilities_pass_through(rig, attach, monkeypatch):
    add_capabilities(monkeypatch, {"settings[waitForIdleTimeout]": 0, "cloud:options": {"build": "7"}})
    device = attach(rig)
    assert rig.device.settings == {
        "respectSystemAlerts": True,
        "waitForIdleTimeout": 0,
        "animationCoolOffTimeout": 1,
        "snapshotMaxDepth": 62,
    }
    device.close()
    assert rig.device.session is None


class BusyCloud(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.device.update(
            asked["capabilities"]["alwaysMatch"], path=self.path, key=self.headers["Authorization"]
        )
        body = json.dumps({"value": {"error": "session not created", "message": "Every iPhone 16 is in use"}}).encode()
        self.wfile.write(b"HTTP/1.1 500 -\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))


def test_a_device_cloud_gets_its_key_and_capabilities(monkeypatch):
    monkeypatch.setenv(CAPS, json.dumps({"deviceName": "iPhone 16", "cloud:options": {"build": "7"}}))
    with closing(servers.Listener(BusyCloud, got := {})) as cloud:
        monkeypatch.setenv("ANYSCREEN_APPIUM_URL", f"http://me:s3%40cret@127.0.0.1:{cloud.port}/wd/hub")
        with pytest.raises(DeviceError, match="Every iPhone 16 is in use"):
            connect("ios")
    assert (got["path"], got["key"]) == ("/wd/hub/session", f"Basic {base64.b64encode(b'me:s3@cret').decode()}")
    assert (got["appium:deviceName"], got["cloud:options"]) == ("iPhone 16", {"build": "7"})
    assert "appium:udid" not in got
    assert got["appium:wdaLaunchTimeout"] == 600_000  # Appium counts the build of WebDriverAgent


class FailingGateway(BaseHTTPRequestHandler):
    """Starts a session, and then loses its device."""

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"] or 0))
        self.server.device.append((self.path, self.headers["Authorization"]))
        known = self.path in {"/session", "/status"}
        status, body = (200, b'{"value": {"sessionId": "1"}}') if known else (502, b"<h1>Bad Gateway</h1>")
        self.wfile.write(b"HTTP/1.1 %d -\r\nConnection: close\r\n\r\n%s" % (status, body))

    do_GET = do_DELETE = do_POST


def test_an_error_from_a_gateway_is_no_result(monkeypatch, caplog):
    logging.getLogger("selenium.webdriver.remote.remote_connection").setLevel(logging.NOTSET)
    with closing(servers.Listener(FailingGateway, got := [])) as cloud, caplog.at_level(logging.DEBUG):
        monkeypatch.setenv("ANYSCREEN_APPIUM_URL", f"http://me:s3%40cret@127.0.0.1:{cloud.port}")
        session.appium_version()
        with closing(session.AppiumSession({}, CAPS)) as link, pytest.raises(DeviceError, match="was not sent again"):
            link.do("keys", keys=["hunter2"])
    assert [path for path, _ in got] == ["/status", "/session", "/session/1/execute/sync", "/session/1"]
    assert {key for _, key in got} == {f"Basic {base64.b64encode(b'me:s3@cret').decode()}"}
    assert "hunter2" not in caplog.text


def test_an_idle_session_is_kept_alive(rig, attach, monkeypatch):
    monkeypatch.setattr(session, "HEARTBEAT_SECONDS", 0.01)
    attach(rig)
    servers.wait_until(lambda: rig.device.requests.count(("GET", "/wda/activeAppInfo")) > 1, "two heartbeats")
    assert rig.device.requests.count(("POST", "/session")) == 1


def test_after_a_restart_it_captures_again_and_replays_nothing(rig, attach):
    device = attach(rig)
    row = device.capture().find("Profile")
    rig.device.restart()
    with pytest.raises(ActionError, match=r"restarted.*Nothing was sent"):
        device.execute(Tap(target=row))
    rig.device.restart()
    assert "Profile" in labels(device)
    assert rig.device.settings["respectSystemAlerts"]
    do(device, tap("Profile"))
    assert rig.app.events == [("tap", "Profile")]


def test_wheels_and_keys(rig, attach):
    rig.device.wheel = True
    device = attach(rig, "Settings")
    do(device, lambda screen: Select(target=screen.find("Units"), option="Imperial"))
    assert device.capture().find("Units").value == "Imperial"
    with pytest.raises(ActionError, match="not one of"):
        do(device, lambda screen: Select(target=screen.find("Units"), option="Furlongs"))
    do(device, Key(key="VolumeUp"), Key(key="cmd+shift+left"))
    assert rig.app.events == [("key", "volumeUp"), ("key", "LeftArrow", 18)]
    rig.app.stack.append("Profile")
    do(device, fill("Name", __file__), Key(key="Backspace"), Key(key="Escape"))  # Selenium uploads paths if let
    assert (rig.app.values["name"], rig.app.editing) == (__file__[:-1], None)


def test_the_servers_listen_on_loopback_only(rig, attach):
    attach(rig).capture()
    sockets = [s for server in (servers.appium(), servers.adb()) for s in psutil.Process(server.pid).net_connections()]
    assert {address.ip for s in sockets for address in (s.laddr, s.raddr) if address} == {"127.0.0.1"}


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("{not json", "not valid JSON"),
        ("[1]", "not a JSON object"),
        ("missing.json", "Cannot read"),
        ("[" * 9999, "JSON"),
    ],
    ids=range(4),
)
def test_bad_capabilities_are_named(monkeypatch, value, message):
    monkeypatch.setenv(CAPS, value)
    with pytest.raises(InputError, match=f"{message}.*{CAPS}"):
        user_capabilities(CAPS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_capabilities_are_read_from_a_file(monkeypatch, tmp_path, encoding):
    (tmp_path / "caps.json").write_text('{\r\n"deviceName": "Zoë", "platformName": "iOS"}', encoding)
    monkeypatch.setenv(CAPS, str(tmp_path / "caps.json"))
    assert user_capabilities(CAPS) == {"appium:deviceName": "Zoë", "platformName": "iOS"}


def test_a_missing_server_is_named_without_its_key(monkeypatch):
    with servers.closed_port() as port:
        monkeypatch.setenv("ANYSCREEN_APPIUM_URL", f"http://me:s3cret@127.0.0.1:{port}/wd/hub")
        with pytest.raises(DeviceError, match=f"Appium does not answer at http://127.0.0.1:{port}. Start it"):
            connect("ios:any")

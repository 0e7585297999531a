"""A device that is not there, or goes away: its own message, no action repeated, and the episode whole."""

import json
import os
import plistlib
import socketserver
import struct
import threading
from contextlib import closing
from pathlib import Path

import pytest

from anyscreen.agent import Agent
from anyscreen.devices import DeviceError, InputError, connect
from anyscreen.episodes import Episode
from tests.rigs import servers
from tests.support.cli import anyscreen
from tests.support.scripted import Scripted, tap

UNTRUSTED = "Unable to launch because its profile has not been explicitly trusted by the user"


def lock(device):
    device.locked = True


@pytest.mark.parametrize(
    ("platform", "fault", "message"),
    [
        ("android", lambda phone: phone.unplug(), r"is offline\. Plug it in again"),
        ("android", lambda phone: phone.revoke(), r"is unauthorized\. Unlock it and tap Allow"),
        ("android", lock, r"is locked\. Unlock it"),
        ("android", lambda phone: phone.thawed.clear(), r"did not answer within 3 s\. Restart it"),
        ("iphone", lambda wda: wda.unplug(), r"is offline.*Check the cable"),
        ("iphone", lambda wda: setattr(wda, "start_error", UNTRUSTED), "does not trust this computer.*tap Trust"),
        ("iphone", lock, r"is locked\. Unlock it"),
        ("appletv-pixels", lambda tv: tv.unplug(), r"is offline.*same network"),
        (
            "appletv-pixels",
            lambda tv: setattr(tv, "paired", False),
            "does not accept the stored pairing.*anyscreen pair",
        ),
        (
            "appletv-pixels",
            lambda _: Path(os.environ["ANYSCREEN_APPLETV_PAIRINGS"]).unlink(),
            "is paired.*anyscreen pair",
        ),
    ],
    ids=lambda value: value.split("\\")[0].split(".")[0] if isinstance(value, str) else "",
)
def test_a_device_that_cannot_be_used_says_why(platform, fault, message, start, monkeypatch):
    rig = start(platform)
    if "within" in message:
        monkeypatch.setenv("ANYSCREEN_DEVICE_TIMEOUT", "3")
    fault(rig.device)
    with pytest.raises(DeviceError, match=message):
        connect(rig.address)
    assert rig.app.events == []


@pytest.mark.parametrize("platform", ["android", "android-resident", "iphone", "appletv"])
def test_unplugged_in_mid_action(platform, start, attach):
    rig = start(platform)
    agent = Agent(attach(rig), Scripted(tap("Settings"), tap("Dark mode")))

    def pull_the_plug(*_):
        if rig.app.values["dark_mode"]:  # the tap has landed, and its answer is never heard
            rig.device.unplug()

    rig.device.after_input = rig.device.after_touch = rig.device.after_press = pull_the_plug
    episode = Episode.load(agent.run("turn on dark mode").path)
    assert episode.status == "error"
    assert "was lost. The action may or may not have happened, and was not sent again." in episode.reason
    assert rig.app.events == [("tap", "Settings"), ("tap", "Dark mode")]
    assert [step.effect for step in episode.steps] == ["changed", "unknown"]
    assert [episode.screen(step.screen).title for step in episode.steps] == ["Kitchen", "Settings"]


@pytest.mark.parametrize("platform", ["android", "iphone", "appletv"])
def test_frozen_in_mid_action(platform, start, attach, monkeypatch):
    rig, thaw = start(platform), threading.Event()
    monkeypatch.setenv("ANYSCREEN_DEVICE_TIMEOUT", "8")
    agent = Agent(attach(rig), Scripted(tap("Profile")))
    rig.device.after_input = rig.device.after_touch = rig.device.after_press = lambda *_: thaw.wait()
    try:
        episode = Episode.load(agent.run("open my profile").path)
    finally:
        thaw.set()
    assert (episode.status, [step.effect for step in episode.steps]) == ("error", ["unknown"])
    assert "The action may or may not have happened, and was not sent again." in episode.reason
    assert rig.app.events == [("tap", "Profile")]


@pytest.mark.parametrize("platform", ["android", "ipad"])
@pytest.mark.parametrize("when", ["before an action", "before a capture"])
def test_locked_in_mid_run(platform, when, start, attach):
    rig = start(platform)

    def lock_then_tap(screen):
        lock(rig.device)
        return tap("Dark mode")(screen)

    if when == "before a capture":
        rig.device.after_input = rig.device.after_touch = lambda: lock(rig.device)
    episode = Episode.load(Agent(attach(rig), Scripted(tap("Settings"), lock_then_tap)).run("dark mode").path)
    assert (episode.status, rig.app.events) == ("error", [("tap", "Settings")])
    assert "is locked. Unlock it" in episode.reason


@pytest.mark.parametrize("value", ["soon", "0", "-1", "nan", "inf"])
def test_a_bad_time_out_is_named(start, monkeypatch, value):
    rig = start("android")
    monkeypatch.setenv("ANYSCREEN_DEVICE_TIMEOUT", value)
    with pytest.raises(InputError, match="ANYSCREEN_DEVICE_TIMEOUT"):
        connect(rig.address)


class Usbmuxd(socketserver.StreamRequestHandler):
    def handle(self):
        request = plistlib.loads(self.rfile.read(struct.unpack("<4I", self.rfile.read(16))[0] - 16))
        if request["MessageType"] == "ListDevices":
            listed = [{"Properties": {"SerialNumber": udid, "ConnectionType": "USB"}} for udid in self.server.device]
            body = plistlib.dumps({"DeviceList": listed})
            self.wfile.write(struct.pack("<4I", 16 + len(body), 1, 8, 1) + body)


@pytest.fixture
def cabled(monkeypatch):
    """The UDIDs that a simulated usbmuxd reports."""
    with closing(servers.Listener(Usbmuxd, [])) as usbmuxd:
        monkeypatch.setenv("USBMUXD_SOCKET_ADDRESS", f"127.0.0.1:{usbmuxd.port}")
        yield usbmuxd.device


def test_devices_lists_each_with_its_state(start, cabled):
    ready, locked, refusing, gone = (start("android") for _ in range(4))
    lock(locked.device)
    refusing.device.revoke()
    gone.device.unplug()
    cabled.append("00008110-0A1B")
    tv = start("appletv-pixels")
    assert {device["address"]: device["state"] for device in json.loads(anyscreen("devices", "--json").stdout)} == {
        ready.address: "ready",
        locked.address: "locked",
        refusing.address: "unauthorized",
        gone.address: "offline",
        "ios:00008110-0A1B": "attached",
        tv.address: "ready",
    }
    tv.device.unplug()
    assert "offline      Rig TV  Check that it has power" in anyscreen("devices").stdout


def test_a_bare_ios_address_needs_exactly_one_device(cabled):
    with pytest.raises(DeviceError, match="No iPhone or iPad is attached"):
        connect("ios")
    cabled += ["one", "two"]
    with pytest.raises(InputError, match="ios:one, ios:two"):
        connect("ios")
    with pytest.raises(InputError, match="`ios` or `ios:UDID`"):
        connect("iPhone")


def test_doctor_stops_only_an_adb_server_that_it_started(start, monkeypatch):
    from anyscreen.agent.cli.commands import doctor

    with monkeypatch.context() as patch:
        port = servers.free_port()
        for name, value in servers.adb_on_demand(port).items():
            patch.setenv(name, value)
        with pytest.raises(DeviceError, match="adb runs, and no device is attached"):
            doctor._android()
        servers.wait_until(lambda: not servers.listens(port), "the server to stop")
    assert start("android").address == doctor._android()
    assert servers.listens(servers.adb().port)


def test_doctor_says_what_each_platform_lacks(start, cabled, monkeypatch):
    from anyscreen.agent.cli.commands import doctor

    android, tv = start("android"), start("appletv-pixels")
    monkeypatch.delenv("ANYSCREEN_APPLETV_SCREEN")
    monkeypatch.setenv("ANYSCREEN_APPIUM_URL", f"http://127.0.0.1:{servers.appium().port}")
    assert doctor._android() == android.address
    assert doctor._device(android.address) == f"{android.address} captures 1080x2400, with 4 elements"
    android.device.secure, android.device.automation_held = "empty", True
    tv.device.unplug()
    for check, message in [
        (lambda: doctor._device(android.address), "another tool holds"),
        (doctor._ios, r"Appium 3\.9\.0 answers\. No iPhone or iPad is attached"),
        (doctor._appletv, "rig-tv is offline"),
    ]:
        with pytest.raises(DeviceError, match=message):
            check()

"""The ways an Apple TV driver breaks, each against real pyatv."""

import io
import logging
import os
import stat
from pathlib import Path

import cv2
import numpy as np
import pyatv
import pytest
from PIL import Image
from pyatv.const import PairingRequirement

from anyscreen.devices import ActionError, Box, DeviceError, Hover, InputError, Key, Open, Point, Tap, Type, connect
from anyscreen.devices.appletv import network, pairings
from anyscreen.devices.appletv.highlight import VideoFrame, find_focus
from tests.devices.moves import do, notices
from tests.rigs import paint, servers
from tests.rigs.appletv import PIN, SIZE
from tests.rigs.stage import TvStage
from tests.support.cli import anyscreen
from tests.support.paths import STORED
from tests.support.scripted import fill, tap

SOURCE = "ANYSCREEN_APPLETV_SCREEN"


@pytest.fixture
def rig(start):
    return start("appletv")


@pytest.fixture
def blind(start):
    return start("appletv-pixels")


def frame_of(stage):
    return VideoFrame(Image.open(io.BytesIO(paint.screenshot(stage, SIZE))))


def test_the_focus_takes_the_shortest_way_across_shelves(rig, attach):
    device = attach(rig, "Recipes")
    do(device, lambda screen: Hover(target=screen.find("Honey bread")))
    assert rig.device.presses == ["down"] * 2 + ["right"] * 5
    assert device.capture().find("Honey bread").state == {"focused"}
    do(device, tap("Lemon soup"))
    assert rig.app.events == [("tap", "Lemon soup")]


def test_a_focus_that_goes_its_own_way_is_followed(rig, attach):
    rig.stage.detours = {("Tomato soup", "right"): "Walnut salad"}
    do(attach(rig, "Recipes"), tap("Ginger soup"))
    assert rig.app.events == [("tap", "Ginger soup")]


def test_a_loop_stops_with_nothing_selected(rig, attach):
    rig.stage.detours = {("Settings", "down"): "Profile"}
    with pytest.raises(ActionError, match="does not reach 'Recipes', so nothing was selected"):
        do(attach(rig), tap("Recipes"))
    assert len(rig.device.presses) <= 8
    assert rig.app.events == []


def test_select_never_lands_where_the_focus_has_wandered(rig, attach):
    device = attach(rig)
    first = device.capture().find("Profile")
    rig.stage.press("down")
    device.execute(Tap(target=first))
    assert rig.app.events == [("tap", "Profile")]
    with pytest.raises(ActionError, match="does not reach"):
        device.execute(Tap(target=Point(5, 5)))
    assert rig.app.events == [("tap", "Profile")]


def test_typing_into_what_is_no_field_selects_nothing(rig, attach):
    device = attach(rig, "Profile")
    for move in (fill("Save", "Ada"), Type(text="Ada")):
        with pytest.raises(ActionError, match="No text field"):
            do(device, move)
    do(device, Key(key="down"), Key(key="Play Pause"), Key(key="Enter"), Type(text="pin"))
    assert rig.device.presses == ["down", "play_pause", "select"]
    assert rig.app.values["password"] == "pin"


@pytest.mark.parametrize("rings", [True, False], ids=["ringed", "only enlarged"])
def test_posters_are_reached_from_pixels_alone(blind, attach, rings):
    blind.stage.rings = rings
    do(attach(blind, "Recipes"), tap("Ginger salad"))
    assert blind.app.events == [("tap", "Ginger salad")]


def test_the_highlight_is_found_through_noise_and_beside_a_white_logo():
    stage, noise = TvStage(), np.random.default_rng(0)

    def seen():
        picture = frame_of(stage).picture
        picture.paste("white", (60, 40, 360, 160))
        grainy = np.asarray(picture) + noise.normal(0, 6, (*SIZE[::-1], 3))
        return VideoFrame(Image.fromarray(grainy.clip(0, 255).astype(np.uint8)))

    first = seen()
    assert first.same(seen())
    assert find_focus(first, None, None, None) is None  # either plate could be it
    stage.press("down")
    assert find_focus(seen(), first, None, "down") == pytest.approx(Box(*(2 * side for side in stage.focus.box)), abs=4)


def test_a_capture_card_is_read(blind, attach, monkeypatch, tmp_path):
    video = cv2.VideoWriter(str(tmp_path / "hdmi.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 30, SIZE)
    for _ in range(5):
        video.write(np.ascontiguousarray(np.asarray(frame_of(blind.stage).picture)[..., ::-1]))
    video.release()
    monkeypatch.setenv(SOURCE, f"card:{tmp_path / 'hdmi.avi'}")
    device = attach(blind)
    assert [element.label for element in device.capture().elements if "focused" in element.state] == ["Profile"]
    with pytest.raises(DeviceError, match="gives no picture"):
        device.capture()


@pytest.mark.parametrize(
    ("source", "error", "message"),
    [
        ("", DeviceError, "cannot see its screen"),
        ("hdmi", InputError, "not a source"),
        ("command:", InputError, "names no command"),
        ("command:grab 'x", InputError, "Cannot read the command"),
        ("command:no-such-program", InputError, "Cannot run no-such-program"),
        ("command:echo hello", DeviceError, "printed no image"),
        ("card:no-such-card", DeviceError, "Cannot open capture card"),
    ],
)
def test_a_bad_source_is_named(blind, attach, monkeypatch, source, error, message):
    monkeypatch.setenv(SOURCE, source)
    with pytest.raises(error, match=f"(?s){message}.*|{SOURCE}.*{message}"):
        attach(blind).capture()


@pytest.mark.parametrize("stale", [False, True], ids=["says so", "claims to be awake"])
def test_a_sleeping_tv_is_woken(blind, attach, stale):
    blind.device.asleep, blind.device.claims_awake = True, stale
    assert "focused" in attach(blind).capture().find("Profile").state
    assert set(blind.device.presses) == {"wake"}


def test_protected_video_is_reported(blind, attach):
    blind.device.playing = True
    assert "a video is playing" in notices(attach(blind).capture())
    assert blind.device.presses == []


def test_a_dropped_link_is_rebuilt_even_on_a_new_port(rig, attach, monkeypatch):
    known = pairings.find_pairing("").model_copy(update={"discovered": True})
    pairings.save_pairing(known)

    async def scan(*_, **__):  # stands for the network's answer to mDNS
        config = network.config_of(known.model_copy(update={"port": rig.device.listener.port}))
        config.services[0].pairing = PairingRequirement.Mandatory
        return [config]

    monkeypatch.setattr(pyatv, "scan", scan)
    monkeypatch.setattr(pyatv.conf.ManualService, "pairing", None, raising=False)
    device = attach(rig)
    for drop in (rig.device.listener.cut, rig.device.restart):
        drop()
        servers.wait_until(lambda: device._remote._dropped, "pyatv to notice")
        device.execute(Key(key="down"))
    assert rig.device.presses == ["down", "down"]
    assert pairings.find_pairing("rig tv").port == rig.device.listener.port != known.port
    Path(os.environ["ANYSCREEN_APPLETV_PAIRINGS"]).unlink()
    assert [(tv.name, tv.state) for tv in network.list_devices(discover=True)] == [("Rig TV", "unpaired")]
    assert network.choose("rig tv").port == rig.device.listener.port


def test_malformed_addresses_are_named(blind, attach):
    with pytest.raises(InputError, match="not a network address"):
        network.choose("127..0.1")
    with pytest.raises(ActionError, match="not a valid address"):
        attach(blind).execute(Open(name="kitchen://[recipes"))


def test_pairing_stores_private_credentials_that_work(blind, caplog):
    file, address = Path(os.environ["ANYSCREEN_APPLETV_PAIRINGS"]), f"127.0.0.1:{blind.device.listener.port}"
    file.unlink()
    blind.device.paired = False
    for pin, error, message in [("1234", DeviceError, "did not accept the PIN"), ("", InputError, "four digits")]:
        with pytest.raises(error, match=message):
            network.pair(network.choose(address), lambda pin=pin: pin)
    assert (blind.device.pairings_begun, file.exists()) == (2, False)

    result = anyscreen("pair", address, stdin=f"{PIN}\n")
    credentials = pairings.find_pairing(address).credentials
    assert (result.returncode, stat.S_IMODE(file.stat().st_mode)) == (0, 0o600)
    assert f"-d appletv:{address}" in result.stdout
    logging.getLogger("pyatv").setLevel(logging.NOTSET)
    with caplog.at_level(logging.DEBUG), connect("appletv") as device:
        device.execute(Key(key="down"))
    assert blind.device.presses == ["down"]
    assert credentials not in result.stdout + result.stderr + caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_stored_pairings_file_still_loads(encoding):
    stored = (STORED / "pairings-1.json").read_text("utf-8")
    pairings.pairings_file().write_text(stored, encoding, newline="\r\n")
    found = pairings.find_pairing("salon de zoe")
    assert (found.identifier, found.port, found.credentials) == ("AA:BB:CC:00:11:22", 49153, "00:11:22:33")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": 1, "pairings": [{"credentials": "s3cret"', "is damaged.*anyscreen pair"),
        ('{"format": 1, "pairings": [{"credentials": "s3cret"}]}', "is damaged.*anyscreen pair"),
        ("[" * 9999, "is damaged.*anyscreen pair"),
        ('{"format": 2}', "has format 2; this version reads 1"),
    ],
    ids=range(4),
)
def test_a_pairings_file_that_cannot_be_read_is_named(content, message):
    pairings.pairings_file().write_text(content)
    with pytest.raises(InputError, match=rf"pairings\.json .*{message}") as refusal:
        connect("appletv")
    assert "s3cret" not in str(refusal.value)

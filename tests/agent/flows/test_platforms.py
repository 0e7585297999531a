import asyncio
from pathlib import Path

import pytest
from mcp import Client

from anyscreen.agent.flows.export import flow_text
from anyscreen.agent.flows.suite import Suite, cases_of, load_plans
from anyscreen.agent.integrations.mcp_device import CurrentDevice
from anyscreen.agent.integrations.mcp_server import build_server
from anyscreen.agent.recording.recorder import Recorder
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import Done, Key, Type, WebOptions, connect
from anyscreen.devices.native import device as native
from tests import rigs
from tests.agent.integrations.test_mcp import call, number
from tests.rigs.app import Dialog
from tests.support.scripted import Queued, fill, tap

LARDER = Path(__file__).with_name("larder.yaml")
FIVE = ["web", "android", "iphone", "ipad", "appletv"]


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(native, "PAUSE_SECONDS", 0)


def run(flow, addresses, *moves, variables=None, **options):
    plans = load_plans([flow], root=None, variables=variables or {}, secrets=set())
    (result,) = Suite(Queued(*moves), **options).run(cases_of(plans, addresses))
    assert result.status == "done", result.reason
    return result.episode


@pytest.mark.parametrize("platform", FIVE)
def test_one_flow_passes_everywhere_and_then_replays_without_a_model(platform):
    with rigs.start(platform) as rig:
        moves = [tap("Profile"), fill("Name", "Ada Lovelace"), tap("Save"), Done(), tap("Cook"), Done()]
        assert run(LARDER, [rig.address], *moves).model_calls == 6
    with rigs.start(platform) as rig:
        if platform != "web":
            rig.app.dialog = Dialog("Enjoying Larder?", ("Not now", "Rate it"))
        episode = run(LARDER, [rig.address], variables={"name": "Grace"}, strict=True)
        assert (episode.model_calls, episode.header.repairs) == (0, ())
        assert (rig.app.saved, rig.app.values["dark_mode"]) == ({"name": "Grace"}, True)
        assert ("cook", "Honey bread") in rig.app.events
        assert ("answer", "Rate it") not in rig.app.events


def test_a_code_is_read_on_the_tv_and_entered_on_the_phone(write):
    flow = write(
        """
        devices: {tv: appletv, phone: android}
        steps:
          - tap: Profile
          - extract: {code: Name}
          - {tap: Profile, on: phone}
          - {type: "{{code}}", into: Name}
          - tap: Save
        """
    )
    with rigs.start("appletv") as tv, rigs.start("android") as phone:
        tv.app.values["name"] = "007 K4"
        run(flow, [f"tv={tv.address}", f"phone={phone.address}"], strict=True)
    assert (tv.app.saved, phone.app.saved) == (None, {"name": "007 K4"})


def test_a_demonstration_with_the_remote_becomes_a_flow(write, tmp_path):
    with rigs.start("appletv") as rig, connect(rig.address) as device:
        recorder = Recorder("set the name", device, Queued(), Secrets(), watcher=None, yes=False)
        recorder.act(Key(key="Enter"), recorder.screen)
        recorder.act(Type(target=recorder.screen.find("Name"), text="Ada"), recorder.screen)
        for key in ["ArrowDown"] * 3 + ["Enter"]:
            recorder.act(Key(key=key), recorder.screen)
        episode = recorder.finish()
    assert rig.app.saved == {"name": "Ada"}
    with rigs.start("android") as rig:
        run(write(flow_text(episode, tmp_path)), [rig.address], strict=True)
    assert rig.app.saved == {"name": "Ada"}


@pytest.mark.parametrize("platform", FIVE[1:])
def test_an_assistant_drives_each_native_platform(platform, tmp_path):
    current = CurrentDevice(Queued(), Secrets(), WebOptions(), tmp_path)

    async def use():
        async with Client(build_server(current)) as client:
            listing = await call(client, "connect", device=rig.address)
            return await call(client, "act", kind="tap", target=number(listing, "Settings"))

    with rigs.start(platform) as rig:
        try:
            assert "Dark mode" in asyncio.run(use())
        finally:
            current.close()
    assert rig.app.page == "Settings"

"""The same command, through `anyscreen run` with the default policy, on every platform."""

import json

import pytest

from anyscreen.episodes import Episode
from tests import rigs
from tests.support.cli import anyscreen


@pytest.mark.parametrize("platform", ["web", "android", "iphone", "ipad", "appletv", "appletv-pixels"])
def test_one_command_ends_in_the_right_state(cli, platform, start):
    rig = start(platform)
    result = cli("run", rigs.COMMAND, "-d", rig.address, "--json")
    summary = json.loads(result.stdout)
    assert (result.returncode, summary["status"]) == (0, "done"), result.stderr
    assert rig.app.saved == {"name": "Ada Lovelace"}, result.stderr
    assert {step.decision.by for step in Episode.load(summary["episode"]).steps} == {"pointer"}


def test_a_device_that_is_not_there_exits_with_3(start):
    rig = start("android")
    rig.device.unplug()
    result = anyscreen("run", rigs.COMMAND, "-d", rig.address, "--json")
    assert (result.returncode, json.loads(result.stdout)["status"]) == (3, "error")
    assert "is offline. Plug it in again" in " ".join(result.stderr.split())
    assert "Traceback" not in result.stderr

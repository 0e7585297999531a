"""Another package adds a platform, with no edit to ours."""

import asyncio
import json
import os
import subprocess
import sys

import pytest
from mcp import Client, StdioServerParameters

from anyscreen.devices import Screen
from anyscreen.episodes import Episode
from tests.support.cli import COMMAND, anyscreen
from tests.support.plugins import Packages

GROUP = "anyscreen.drivers"
FLOW = """device: desktop
steps:
- {do: turn on Dark mode, if: {platform: desktop}}
- {tap: No such thing, if: {platform: android}}
- expect: {element: Dark mode, state: checked}
"""
FAR_REACHING = """from anyscreen.devices import Driver
from anyscreen_desktop import DesktopDevice
ENTRY = Driver(lambda host, web: DesktopDevice(""), ("desktop",))
"""


@pytest.fixture(autouse=True)
def packages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    packages = Packages(tmp_path / "packages", monkeypatch)
    packages.add_example("desktop")
    packages.add_example("keyword")
    return packages


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout


def test_pointer_drives_it_and_the_episode_opens_without_the_plug_in():
    result = json.loads(anyscreen("run", "turn on Dark mode", "-d", "desktop", "--json").stdout)
    assert (result["status"], result["steps"], result["requirements"][0]["met"]) == ("done", 1, True)
    episode = Episode.load(result["episode"])
    assert (episode.header.platform, episode.header.device) == ("desktop", "desktop:left")
    assert episode.screen(episode.steps[0].screen).platform == "desktop"
    assert "device: desktop:left" in anyscreen("episodes", "export").stdout


def test_it_is_looked_at_and_listed_beside_a_broken_one(packages):
    packages.add("rusty", "import missing_library", GROUP, "kiosk")
    assert "Notifications (checked)" in anyscreen("look", "-d", "Desktop:right").stdout
    listing = python(
        "from anyscreen.devices.registry import DRIVERS\n"
        "DRIVERS.built_in = {}\n"  # they would ask this machine's own adb and usbmuxd
        "from anyscreen.agent.cli.commands.devices import devices\n"
        "import sys; sys.stderr = sys.stdout; devices()"
    )
    assert [line.split()[:2] for line in listing.splitlines()[-2:]] == [
        ["desktop:left", "ready"],
        ["desktop:right", "ready"],
    ]
    assert "`kiosk` is broken" in listing


def test_a_flow_has_its_conditions_its_replays_and_a_pool_of_it(tmp_path, home):
    for name in ("one", "two"):
        (tmp_path / f"{name}.yaml").write_text(FLOW)
    first = anyscreen("test", "one.yaml", "two.yaml", "-p", "keyword", "-j", 2, "-d", "desktop:left,desktop:right")
    assert first.returncode == 0, first.stdout + first.stderr
    assert {Episode.load(path).header.device for path in (home / "episodes").iterdir()} == {
        "desktop:left",
        "desktop:right",
    }
    assert sorted(path.name for path in (home / "replays").iterdir()) == ["one.desktop.json", "two.desktop.json"]
    assert anyscreen("test", "one.yaml", "--strict").returncode == 0


@pytest.mark.parametrize(("app", "status"), [("org.example.settings", "done"), ("org.example.mail", "failed")])
def test_the_allow_list_holds(app, status):
    result = json.loads(
        anyscreen("run", "tap Dark mode", "-d", "desktop", "-p", "keyword", "--allow", app, "--json").stdout
    )
    assert (result["status"], result["steps"]) == (status, int(status == "done"))


def test_a_flow_names_only_known_platforms_and_drivers_that_are_safe_to_name(packages, tmp_path):
    packages.add("remote", FAR_REACHING, GROUP, "vnc")
    (tmp_path / "far.yaml").write_text(FLOW.replace("device: desktop", "device: vnc:5900"))
    (tmp_path / "path.yaml").write_text(FLOW.replace("device: desktop", "device: desktop:../left"))
    (tmp_path / "slip.yaml").write_text(FLOW.replace("platform: desktop", "platform: desktpo"))
    said = anyscreen("test", "far.yaml", "path.yaml", "slip.yaml", "--check").stderr
    assert "Only the command line may name the device 'vnc:5900'" in said
    assert "Only the command line may name the device 'desktop:../left'" in said
    assert "There is no platform 'desktpo'" in said
    assert "Dark mode" in anyscreen("look", "-d", "vnc:5900").stdout


def test_an_mcp_client_uses_it_on_the_same_terms(packages):
    packages.add("remote", FAR_REACHING, GROUP, "vnc")

    async def use():
        async with Client(StdioServerParameters(command=COMMAND, args=["mcp"], env=dict(os.environ))) as client:
            tools = {tool.name: tool.description for tool in (await client.list_tools()).tools}
            calls = [
                ("connect", {"device": "vnc:5900"}),
                ("connect", {"device": "desktop"}),
                ("act", {"kind": "tap", "target": 0}),
            ]
            return tools["connect"], *[(await client.call_tool(*call)).content[0].text for call in calls]

    offered, refused, connected, tapped = asyncio.run(use())
    assert ("desktop[:WINDOW]" in offered, "vnc" in offered) == (True, False)
    assert "Only the command line" in refused
    assert ("unchecked" in connected, "unchecked" in tapped, '"status": "done"' in tapped) == (True, False, True)


@pytest.mark.parametrize(
    ("code", "scheme", "message"),
    [
        ("import missing_library", "kiosk", "No module named 'missing_library'). Repair or uninstall rusty."),
        ("ENTRY = 3", "kiosk", "not an anyscreen.devices.Driver"),
        ("from anyscreen.devices import Driver\nENTRY = Driver(print, ('../x',))", "kiosk", "lower-case names"),
        (
            "from anyscreen.devices import Driver\nENTRY = Driver(lambda *_: 1 / 0, ('kiosk',))",
            "kiosk",
            "ZeroDivisionError",
        ),
        ("", "desktop", "Both anyscreen-desktop and rusty provide `desktop`"),
    ],
    ids=["import", "type", "platform", "crash", "twice"],
)
def test_a_broken_plug_in_is_named_in_one_line(packages, code, scheme, message):
    packages.add("rusty", code, GROUP, scheme)
    result = anyscreen("look", "-d", scheme)
    assert (result.returncode, len(result.stderr.splitlines())) == (3, 1)
    assert message in result.stderr


def test_no_plug_in_takes_an_address_of_ours(packages):
    packages.add("greedy", FAR_REACHING, GROUP, "android", "cdp", "http", "https", "file", "localhost", "c", "vnc")
    assert python("from anyscreen.devices.registry import DRIVERS; print(*DRIVERS.plugins)").split() == [
        "desktop",
        "vnc",
    ]
    assert "`cdp:` needs the browser's address" in anyscreen("look", "-d", "cdp:").stderr


def test_help_and_our_own_addresses_search_no_packages():
    searched = python(
        "from anyscreen.agent.cli.main import build_app\n"
        "from anyscreen.devices.registry import DRIVERS, has_driver, is_platform\n"
        "from anyscreen.policy.registry import POLICIES, checked_spec\n"
        "build_app()(['run', '--help'], standalone_mode=False)\n"
        "[*map(has_driver, ['https://example.com', 'page.html', 'android:A'])]\n"
        "is_platform('ipad'), checked_spec('smol')\n"
        "print('plugins' in vars(DRIVERS), 'plugins' in vars(POLICIES))\n"
        "print(has_driver('desktop'), 'plugins' in vars(DRIVERS))"
    )
    assert searched.split()[-4:] == ["False", "False", "True", "True"]


@pytest.mark.parametrize("name", ["../up", "a/b", "", "web\n"])
def test_a_platform_cannot_lead_a_replay_out_of_its_folder(name):
    with pytest.raises(ValueError, match="platform"):
        Screen(platform=name, width=1, height=1)

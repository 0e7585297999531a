"""Full disks, read-only folders, runs that share a home, and stored files that are damaged or someone else's."""

import contextlib
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from anyscreen.agent import Agent
from anyscreen.agent.flows.export import flow_text
from anyscreen.devices import Device, Element, InputError, Role, Screen
from anyscreen.devices.image import to_png
from anyscreen.episodes import Episode, find_episodes
from anyscreen.episodes.timeline import timeline
from anyscreen.policy.replay.store import Replays
from tests.support.paths import STORED
from tests.support.scripted import Scripted, tap

STORED_EPISODE = STORED / "episode-1"


class Counter(Device):
    """One button and the number of times that it was tapped."""

    address, platform, supports = "counter", "android", frozenset({"tap"})
    taps = 0

    def capture(self):
        elements = (
            Element(role=Role.BUTTON, label="More", tappable=True),
            Element(role=Role.TEXT, label=f"{self.taps}"),
        )
        return Screen(platform="android", width=9, height=9, elements=elements)

    def execute(self, action):
        self.taps += 1

    def close(self):
        pass


@contextlib.contextmanager
def files_of_at_most(size):
    """The kernel cuts a write short at this size and fails the next, as a full disk does."""
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_disk_that_fills_at_any_point_loses_nothing():
    policy = Scripted(*[tap("More")] * 5)
    for size in range(1000, 3000, 57):
        device = Counter()
        with files_of_at_most(size):
            stopped = Agent(device, policy).run("tap More five times")
        assert (stopped.status, "Cannot write" in stopped.reason) == ("error", True)
        assert (stopped.path / "steps.jsonl").read_bytes().rpartition(b"\n")[2] == b""  # no line is torn
        assert sum(step.action.kind == "tap" for step in Episode.load(stopped.path).steps) == device.taps
        assert (Agent(device, policy).resume(stopped.path).status, device.taps) == ("done", 5)


def test_a_read_only_home_stops_a_run_before_its_first_action(home):
    device, policy = Counter(), Scripted(tap("More"))
    episode = Agent(device, policy, approve=True).run("count", max_steps=1)
    for folder in (episode.path, episode.path.parent):
        folder.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        with pytest.raises(InputError, match=r"Cannot write .*Permission denied"):
            Agent(device, policy).run("count")
    finally:
        os.seteuid(user)
    assert (device.taps, Episode.load(episode.path), list(find_episodes(home))) == (1, episode, [episode.path])


def test_runs_that_share_a_home_keep_all_their_episodes_and_replays(home):
    def run(number):
        with Agent(Counter(), Scripted(tap("More")), replays="shared") as agent:
            agent.act(f"tap More to count {chr(97 + number) * 3}")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(run, range(24)))
    assert [Episode.load(path).status for path in find_episodes(home)] == ["done"] * 24
    assert all(
        Replays("shared").find("android", f"tap More to count {chr(97 + number) * 3}", "", {}) for number in range(24)
    )


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(STORED_EPISODE, tmp_path / "copy")


def read_all(path):
    episode = Episode.load(path)
    return [episode.screen(step.screen) for step in episode.steps], timeline(episode), flow_text(episode, path)


@pytest.mark.parametrize("pattern", ["episode.json", "steps.jsonl", "screens", "screens/*.json", "screens/*.png"])
def test_a_link_in_an_episode_is_not_followed(copy, tmp_path, pattern):
    for file in list(copy.glob(pattern)):
        file.symlink_to(file.rename(tmp_path / file.name))
    with pytest.raises(InputError, match="behind a link"):
        read_all(copy)


def test_a_folder_that_links_to_itself_is_searched_once(copy, tmp_path):
    for name in "ab":
        (tmp_path / name).symlink_to(tmp_path)
    assert list(find_episodes(tmp_path)) == [copy]


PAST_THE_LIMITS = """
import resource, sys
from pathlib import Path
from anyscreen.agent.flows.loading.load import load_flow
from anyscreen.devices import InputError, image
from anyscreen.episodes import Episode

used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 100_000_000, resource.RLIM_INFINITY))
for path in map(Path, sys.argv[1:]):
    try:
        load_flow(path) if path.suffix else (episode := Episode.load(path)).screen(episode.steps[0].screen).picture()
    except InputError as error:
        print(str(error).replace("\\n", " "))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="The cap is read from /proc.")
def test_input_past_a_limit_is_refused_within_100_megabytes(tmp_path, write):
    def episode(name, pattern, content):
        for file in shutil.copytree(STORED_EPISODE, tmp_path / name).glob(pattern):
            os.truncate(file, content) if isinstance(content, int) else file.write_bytes(content)
        return tmp_path / name

    os.truncate(write("", "huge.yaml"), 10**10)
    os.truncate(write("", "huge.csv"), 10**10)
    aliases = ["a0: &a0 [x]"] + [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    wide = to_png(Image.new("1", (8000, 8000)))
    refusals = {
        tmp_path / "huge.yaml": "larger than 1,000,000 bytes",
        write("data: huge.csv\nsteps: [back]", "data.yaml"): "larger than 10,000,000 bytes",
        write("\n".join(aliases), "aliases.yaml"): "counting aliases",
        write("steps:\n- do: " + "x" * 10_001, "long.yaml"): "at most 10000 characters",
        episode("long", "steps.jsonl", 10**10): "larger than 50,000,000 bytes",
        episode("deep", "episode.json", b"[" * 1_000_000): "nested too deeply",
        episode("wide", "screens/*.png", wide): "more than 50,000,000 pixels",
        episode("torn", "screens/*.png", 100): "Copy the whole folder again",
    }
    ran = subprocess.run([sys.executable, "-c", PAST_THE_LIMITS, *refusals], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    for words, line in zip(refusals.values(), ran.stdout.splitlines(), strict=True):
        assert words in line


JUNK = st.sampled_from([None, -1, 7, 1e308, "", "{{a}}", "../x", "tap", "done", [], {}, [[]], True, "\0"])


def spoiled(value, data):
    """The same JSON with one value, at any depth, replaced."""
    if not (isinstance(value, dict | list) and value and data.draw(st.integers(0, 7))):
        return data.draw(JUNK)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[key] = spoiled(value[key], data)
    return value


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=100)
@given(st.data())
def test_a_spoiled_episode_opens_or_is_refused(copy, data):
    shutil.copytree(STORED_EPISODE, copy, dirs_exist_ok=True)
    file = data.draw(
        st.sampled_from([copy / "episode.json", copy / "steps.jsonl", *sorted(copy.glob("screens/*.json"))])
    )
    if file.suffix == ".jsonl":
        records = spoiled([json.loads(line) for line in file.read_text().splitlines()], data)
        file.write_text("".join(f"{json.dumps(line)}\n" for line in (records if type(records) is list else [records])))
    else:
        file.write_text(json.dumps(spoiled(json.loads(file.read_text()), data)))
    with contextlib.suppress(InputError):
        assert read_all(copy)[2].startswith("version: 1")

"""Another package adds a policy scheme, with no edit to ours. A policy's spec is kept apart from its name."""

import json
import pickle
import re
import shutil
import subprocess
import sys

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.loop.resume import stored_policies
from anyscreen.devices import GiveUp, InputError
from anyscreen.episodes import Episode
from anyscreen.policy import Decision, Situation, WithFallback, load_policy
from anyscreen.policy.lazy import LazyPolicy
from anyscreen.policy.pointer.checkpoint import SHIPPED
from anyscreen.policy.spec import specs_of
from tests.support.cli import COMMAND, anyscreen
from tests.support.plugins import Packages

GROUP = "anyscreen.policies"
RUN = ("run", "turn on Dark mode", "-d", "desktop", "--json")


class Own:
    name = "pointer"

    def decide(self, situation):
        return Decision(action=GiveUp(reason="No."), by=self.name)


@pytest.fixture(autouse=True)
def packages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    packages = Packages(tmp_path / "packages", monkeypatch)
    packages.add_example("desktop")
    packages.add_example("keyword")
    return packages


@pytest.fixture
def window(packages, monkeypatch):
    monkeypatch.syspath_prepend(packages.folder)
    from anyscreen_desktop import DesktopDevice

    return DesktopDevice("")


def episode_of(result):
    assert result.stdout, result.stderr
    return Episode.load(json.loads(result.stdout)["episode"])


def served(spec, situation):
    with subprocess.Popen([COMMAND, "serve", "-p", spec, "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            return load_policy(re.search(r"http://\S+", server.stderr.readline())[0]).decide(situation)
        finally:
            server.terminate()


def test_it_runs_and_resumes_with_its_options_and_its_fallback():
    specs = ("keyword?skip=Dark mode", "keyword?skip=Dark+mode")
    episode = episode_of(anyscreen(*RUN, "-p", specs[0], "--fallback", specs[1]))
    assert (episode.status, episode.header.policy) == ("failed", "Keyword matcher, then Keyword matcher")
    episode = episode_of(anyscreen("resume", "--json"))
    assert (episode.status, episode.header.settings.policies) == ("failed", specs)
    episode = episode_of(anyscreen("resume", "--fallback", "keyword", "--json"))
    assert (episode.status, episode.steps[-1].decision.by) == ("done", "Keyword matcher")


def test_it_is_served(window):
    decision = served("keyword", Situation("tap Notifications", window.capture()))
    assert (decision.action.target.label, decision.small_model) == ("Notifications", False)


def test_a_served_pointer_says_what_it_is_whatever_its_name(window, tmp_path):
    shutil.copytree(SHIPPED, tmp_path / "person")
    decision = served("person", Situation("turn on Dark mode", window.capture()))
    assert (decision.action.target.label, decision.small_model) == ("Dark mode", True)
    assert decision.by != "person"  # whose `done` is not verified


@pytest.mark.parametrize(
    ("spec", "code", "message"),
    [
        ("keyword?colour=red", 2, "keyword has no option 'colour'. It takes skip."),
        ("keywrod", 2, "Unknown policy 'keywrod'. Give pointer, smol, empty, keyword, rusty, "),
        ("rusty:large", 3, "No module named 'missing_library'). Repair or uninstall old."),
        ("empty", 3, "has no `name` or no `decide`"),
        ("smol?colour=red", 2, "smol has no option"),
        ("openai:", 2, "names no model"),
    ],
)
def test_mistakes_take_one_line_and_our_schemes_stay_ours(packages, spec, code, message):
    packages.add("old", "import missing_library", GROUP, "rusty", "openai", "pointer", "smol", "http", "file", "script")
    packages.add("hollow", "ENTRY = str", GROUP, "empty")
    (packages.folder / "steps.jsonl").write_text('{"id": "1", "instruction": "go back"}')
    result = anyscreen("predict", packages.folder / "steps.jsonl", "-p", spec)
    assert (result.returncode, len(result.stderr.splitlines())) == (code, 1)
    assert message in result.stderr


def test_an_episode_that_kept_only_the_name_still_resumes(window):
    episode = Agent(window, Own()).run("turn on Dark mode")
    header = json.loads((file := episode.path / "episode.json").read_text())
    del header["settings"]["policies"]
    file.write_text(json.dumps(header | {"format": 1, "policy": "keyword?skip=Dark mode, then keyword"}))
    assert episode_of(anyscreen("resume", "--json")).status == "done"


def test_the_name_of_a_users_own_policy_is_never_loaded(window):
    assert Agent(window, Own()).run("turn on Dark mode").reason == "No."
    result = anyscreen("resume")
    assert (result.returncode, "give one with -p" in result.stderr) == (2, True)


def test_a_password_in_a_spec_is_not_stored(window):
    policy = LazyPolicy("http://sam:plum-tree-77@127.0.0.1:9")
    writer = Agent(window, policy).job("turn on Dark mode", 1).executor.writer
    assert policy.name == "http://127.0.0.1:9"
    assert "plum" not in (writer.path / "episode.json").read_text()
    with pytest.raises(InputError, match="never stored"):
        stored_policies(Episode.load(writer.path), {})


def test_a_lazy_policy_loads_nothing_and_reaches_a_worker_whole(monkeypatch):
    monkeypatch.setitem(sys.modules, "anyscreen.policy.vlm.local", None)
    specs = ("gemma-2b?cell=224", "openai:large?timeout=600")
    assert specs_of(pickle.loads(pickle.dumps(WithFallback(*map(LazyPolicy, specs))))) == specs
    with pytest.raises(InputError, match="Unknown policy"):
        LazyPolicy("opneai:large")

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from anyscreen.devices import Done, Element, InputError, Role, Screen, Tap
from anyscreen.episodes import Decision, Episode, Outcome, find_episodes, listing
from anyscreen.episodes.files import claimed, write_whole
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy.data.examples import episode_examples, worth_learning
from tests.support.paths import STORED

BUTTON = Element(role=Role.BUTTON, label="Weiter →", tappable=True)
SCREEN = Screen(platform="web", width=9, height=9, image=b"pixels", elements=(BUTTON,))


def write(effects, status=None):
    writer = EpisodeWriter("go on", device="test", platform="web", policy="script")
    for effect in effects:
        action = Done() if effect == "none" else Tap(target=BUTTON)
        writer.end_step(writer.begin_step("go on", SCREEN, Decision(action=action, by="script")).index, effect)
    if status:
        writer.finish(Outcome(status=status))
    return writer


def test_the_log_opens_wherever_a_kill_cuts_it():
    path = write(["changed", "unchanged"]).path
    whole = (path / "steps.jsonl").read_bytes()
    found = set()
    for length in range(len(whole) + 1):
        (path / "steps.jsonl").write_bytes(whole[:length])
        found.add(tuple(step.effect for step in Episode.load(path).steps))
    assert found == {(), ("unknown",), ("changed",), ("changed", "unknown"), ("changed", "unchanged")}
    assert Episode.load(path).status == "error"


def test_a_screen_is_stored_once():
    episode = Episode.load(write(["changed"] * 3, "done").path)
    assert len(list((episode.path / "screens").iterdir())) == 2
    assert episode.screen(episode.steps[2].screen) == SCREEN


def test_a_newer_format_is_refused_by_name():
    file = write([]).path / "episode.json"
    file.write_text(json.dumps({"format": 99}))
    with pytest.raises(InputError, match=r"format 99.*Upgrade"):
        Episode.load(file.parent)


def test_an_episode_cannot_name_files_outside_its_folder():
    with pytest.raises(InputError, match="not its own"):
        Episode.load(write([]).path).screen("../../x-y")


def test_an_unwritable_home_is_named(home):
    home.write_text("a file")
    with pytest.raises(InputError, match="Cannot write"):
        write([])


def test_a_running_episode_is_neither_labelled_nor_deleted(home):
    path = write(["changed"]).path
    with claimed(path):
        for change in (lambda: listing.relabel(path, add=["keep"]), lambda: listing.delete(path)):
            with pytest.raises(InputError, match="still running"):
                change()
    assert listing.relabel(path, add=["keep"]).labels == ("keep",)
    assert list(find_episodes(str(home))) == [path]


def test_a_name_too_long_for_a_file_is_no_episode():
    with pytest.raises(InputError, match="no episode"):
        list(listing.resolve_all(["x" * 300]))


def test_a_pipe_is_written_to_and_a_folder_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        write_whole(Path("pipe"), b"report")
        assert pipe.read() == b"report"
    with pytest.raises(InputError, match="Name a file in it"):
        write_whole(Path(), b"report")


def test_only_what_happened_in_a_good_run_is_learned():
    effects = ["changed", "failed", "unknown", "none"]
    examples = list(episode_examples(Episode.load(write(effects, "done").path)))
    assert [(e.action.kind, len(e.situation.history)) for e in examples] == [("tap", 0), ("done", 3)]
    assert not list(episode_examples(Episode.load(write(effects, "failed").path)))
    falsely_done = write(effects)
    falsely_done.add_check("saved", False)
    assert not list(episode_examples(falsely_done.finish(Outcome(status="done"))))


def test_format_1_still_opens():
    episode = Episode.load(STORED / "episode-1")
    assert [(step.action.kind, step.effect) for step in episode.steps] == [
        ("type", "changed"),
        ("tap", "changed"),
        ("done", "none"),
    ]
    screen = episode.screen(episode.steps[1].screen)
    assert (episode.status, screen.find("Name").value, screen.picture().size) == ("done", "Ana", (200, 100))


def test_format_2_still_opens_and_only_it_counts_as_verified():
    old, new = (Episode.load(STORED / name) for name in ("episode-1", "episode-2"))
    assert [(one.text, one.met) for one in new.requirements] == [("type Ana into Name", True), ("click Save", True)]
    assert (new.steps[1].messages[0].text, new.steps[1].replies[0].status) == ("Saved", 204)
    unchecked = replace(old, header=old.header.model_copy(update={"checks": ()}))
    assert (unchecked.status, worth_learning(unchecked), worth_learning(new)) == ("done", False, True)

"""GUIDE, Mind2Web and AndroidControl, from small files of their published layouts."""

import gzip
import json
import math

import datasets
import pytest
import torch

from anyscreen.agent.cli.commands import eval as command
from anyscreen.devices import Back, Box, Done, Element, InputError, LongPress, Open, Point, Role, Scroll, Tap, Type
from anyscreen.devices.actions import describe
from anyscreen.episodes import Decision
from anyscreen.policy.data import guide, rows
from anyscreen.policy.data_pipelines.sources.android_control import android_control_samples
from anyscreen.policy.data_pipelines.sources.mind2web import mind2web_samples
from anyscreen.policy.data_pipelines.stats import DatasetStats
from anyscreen.policy.data_pipelines.task_names import read_folder
from tests.support.demonstrations import MOVES, android_record, mind2web_rows, mind2web_task, write_android_control
from tests.support.painted import painted, write_rows

ONE_TAP = {"Tap Open notes": MOVES["Tap Open notes"]}
WEB_STEPS = ['type "fern: tall" into "Plant name"', 'select "Moss" in "Kind"', 'hover "Help"', 'tap "Save café"']


def write_parquet(folder, split, steps):
    table = datasets.Dataset.from_list(list(steps)).cast_column("screenshot", datasets.Image())
    table.to_parquet(folder / "data" / f"{split}-00000-of-00001-4d11798d.parquet")
    return folder


def test_guides_click_with_no_box_becomes_a_tap_on_the_text_that_it_names(cli, tmp_path):
    history = "1. CLICK: Click on the Menu button\n2. TYPE: Type 'fern' in the search box"
    row = {"image": "screen.png", "question": "read my notes", "previousActionHistory": history, "workflow": "Garden"}
    answers = ["CLICK: Click on the 'Open notes' button to read them.", "CLICK: Click on the icon beside Archive"]
    file = write_rows(tmp_path / "GUIDE.json", [row | {"answer": answer} for answer in answers])
    code, _, said = cli("dataset", "import", file, "--out", tmp_path / "set")
    tap, question = read_folder(tmp_path / "set")
    assert painted().find("Open notes").box.contains(tap.action.target.box.center)
    assert [past.describe() for past in tap.history] == ['tap "Click on the Menu button"', 'type "fern"']
    assert (tap.labelled_by, question.turns[0].answer) == ("GUIDE.json, box by ocr", answers[1])
    assert (code, "1 rows say too little" in said) == (0, True)


@pytest.mark.parametrize(
    ("prose", "line"),
    [
        ("Click on “Save”.", 0),
        ("press the Save to list button", 1),
        ("Select all", 4),
        ("click the Edit link", None),  # there are two
        ("click the Save checkbox", None),
        ("click the arrow next to Save", None),
        ("click Saved", None),
    ],
)
def test_a_text_is_taken_for_guides_target_only_where_it_is_sure(monkeypatch, prose, line):
    labels = ["Save", "Save to list", "Edit", "Edit", "Select all", "All"]
    lines = [Element(role=Role.TEXT, label=label, box=Box(0, n, 9, n + 1)) for n, label in enumerate(labels)]
    monkeypatch.setattr(guide, "read_text", lambda _: lines)
    box = guide.named_text(f"CLICK: {prose}", painted())
    assert (box and box.y0) == line


def test_multimodal_mind2web_gives_the_screenful_that_holds_each_target(cli, tmp_path):
    steps = list(mind2web_rows())
    steps.insert(1, steps[0] | {"screenshot": {"bytes": steps[0]["screenshot"]["bytes"][:200], "path": "cut.png"}})
    write_parquet(write_parquet(tmp_path / "hub", "test_task", steps), "test_website", steps[:1])
    options = "--format", "mind2web", "--split", "test_task", "--out", tmp_path / "set"
    code, _, said = cli("dataset", "import", tmp_path / "hub", *options)
    assert (code, "1 left out: the step has no target" in said, "row 2: its picture is damaged" in said) == (
        0,
        True,
        True,
    )
    typing, choosing, _, tap = samples = list(read_folder(tmp_path / "set"))
    assert [describe(sample.action) for sample in samples] == WEB_STEPS
    assert (typing.action.target.value, choosing.action.target.options) == ("ivy", ("Fern", "Moss"))
    assert [element.label for element in tap.screen.elements] == ["Help", "Save café"]  # in order, not the target first
    assert (tap.screen.height, tap.action.target.box) == (720, (20, 180, 120, 220))
    assert tap.screen.picture().crop(tap.action.target.box).getcolors() == [(4000, (255, 0, 0))]
    assert [past.describe() for past in tap.history][::3] == [WEB_STEPS[0], WEB_STEPS[2]]
    assert (tap.goal, tap.app, tap.episode, tap.labelled_by) == ("Add a tall fern", "garden", "task-1", "Mind2Web")


def test_the_first_release_of_mind2web_is_read_in_pieces(tmp_path, monkeypatch):
    """Its files are larger than any that is read whole."""
    text = json.dumps([mind2web_task()] * 8, indent=1, ensure_ascii=False)
    (tmp_path / "train_0.json").write_text(text, "utf-8")
    monkeypatch.setattr(rows, "_CHUNK_BYTES", 7)
    monkeypatch.setattr(rows, "MAX_JSON_BYTES", len(text) // 4)
    samples = list(mind2web_samples(str(tmp_path), "train", DatasetStats()))
    assert [describe(sample.action) for sample in samples] == WEB_STEPS * 8
    assert not any(sample.screen.image for sample in samples)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps([mind2web_task()] * 2)[:-9], "item 2: it is not whole JSON"),
        (json.dumps([mind2web_task()])[:-1], "item 1: neither a comma nor the end"),
        (json.dumps([mind2web_task()]) + "[]", "more follows"),
        ('[{"question": "of another data set"}]', "item 1: annotation_id: Field required"),
        (json.dumps([mind2web_task() | {"action_reprs": []}]), "item 1, action 1: it is step 1"),
        (json.dumps([mind2web_task() | {"actions": 3}]), "item 1: it has the wrong shape"),
    ],
    ids=range(6),
)
def test_a_bad_mind2web_file_is_named(tmp_path, text, message):
    (tmp_path / "tasks.json").write_text(text)
    with pytest.raises(InputError, match=message):
        list(mind2web_samples(str(tmp_path), "train", DatasetStats()))


def test_android_control_gives_each_step_with_the_elements_of_its_tree(succeed, tmp_path):
    write_android_control(tmp_path / "ac", android_record(301, ONE_TAP), android_record(300))
    succeed("dataset", "import", tmp_path / "ac", "--format", "androidcontrol", "--out", tmp_path / "set")
    samples = list(read_folder(tmp_path / "set"))
    field, switch, button = samples[1].screen.elements  # neither the status bar nor the keyboard
    assert (field.label, switch.state, button.box) == ("Plant name", {"checked"}, (30, 410, 250, 460))
    assert [sample.action for sample in samples] == [
        *(Open(name="Garden"), Tap(target=button), Type(text="café"), Scroll(direction="down")),
        *(LongPress(target=Point(250, 330)), Back(), Done()),
    ]
    third = samples[2]
    assert [past.describe() for past in third.history] == ['open "Garden"', 'tap "Open notes"']
    assert (third.goal, third.reasoning, third.app, third.episode) == (
        "Read my notes",
        "Type the name",
        "org.garden",
        "300",
    )
    (alone,) = android_control_samples(str(tmp_path / "ac"), "idd", DatasetStats(), by_step=True)
    assert (alone.goal, alone.reasoning, alone.action) == ("Tap Open notes", "", Tap(target=button))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"actions": []}, "2 screenshots, 2 trees, 0 actions"),
        ({"actions": ['{"action_type": "shake"}']}, "'shake' is not one of"),
        ({"actions": ['{"action_type": "click", "x": 9000, "y": 1}']}, "not on the screenshot"),
        ({"actions": ['{"action_type": "click"}']}, "'x' is missing"),
        ({"screenshots": [b"not a picture"] * 2}, "its picture is damaged"),
        ({"accessibility_trees": [b"\xff"] * 2}, "an accessibility tree is damaged"),
    ],
)
def test_a_bad_episode_is_named_and_stops_nothing_among_good_ones(tmp_path, changes, message):
    bad, stats = android_record(302, ONE_TAP, **changes), DatasetStats()
    with pytest.raises(InputError, match=f"record 1: .*{message}"):
        list(android_control_samples(str(write_android_control(tmp_path, bad)), "test", DatasetStats()))
    shard = write_android_control(tmp_path, bad, android_record(301, ONE_TAP))
    assert (len(list(android_control_samples(str(shard), "test", stats))), len(stats.problems)) == (2, 1)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[:-20], "is cut short"),
        (lambda data: gzip.decompress(data)[:-20], "is cut short"),
        (lambda data: b"", "is cut short"),
        (lambda data: data[:-8] + bytes(8), "CRC check failed"),
        (lambda data: b"<html>Sign in to download</html>", "is not a TFRecord file"),
    ],
)
def test_a_spoilt_download_leaves_no_samples(cli, tmp_path, spoil, message):
    shard = write_android_control(tmp_path, android_record(300, ONE_TAP))
    shard.write_bytes(spoil(shard.read_bytes()))
    code, _, said = cli("dataset", "import", tmp_path, "--format", "androidcontrol", "--out", tmp_path / "set")
    assert (code, message in said, (tmp_path / "set/metadata.jsonl").exists()) == (2, True, False)


def test_android_control_never_mixes_its_splits_unasked(tmp_path):
    write_android_control(tmp_path, android_record(300, ONE_TAP), android_record(301, ONE_TAP))
    with pytest.raises(InputError, match="train, validation, test, idd, app_unseen, all"):
        android_control_samples(str(tmp_path), "dev", DatasetStats())
    for file in tmp_path.glob("*.json"):
        file.unlink()
    with pytest.raises(InputError, match=r"no splits\.json.*--split all"):
        android_control_samples(str(tmp_path), "train", DatasetStats())
    assert len(list(android_control_samples(str(tmp_path), "all", DatasetStats()))) == 4


class Scripted:
    name = "scripted"

    def __init__(self, *actions):
        self.actions, self.seen = iter(actions), []

    def decide(self, situation):
        self.seen.append(situation)
        return Decision(action=next(self.actions), by=self.name)

    def ask(self, screen, turn):
        raise AssertionError("It is to act.")


def test_android_control_is_scored_by_kind_text_and_element(score, monkeypatch, tmp_path):
    write_android_control(tmp_path, android_record(301))
    right = Open(name="garden"), Tap(target=Point(240, 415)), LongPress(target=Point(260, 340))
    wrong = Type(text="cafe"), Scroll(direction="up"), Done()
    policy = Scripted(*right[:2], *wrong[:2], right[2], wrong[2], Done(answer="Read."))
    monkeypatch.setattr(command, "load_policy", lambda _: policy)
    scores = score("androidcontrol", tmp_path, "--no-elements")
    measures = [scores["next_action", measure, "android"] for measure in ("whole_step", "kind", "element")]
    assert (measures, scores["ending", "whole_step", "android"]) == ([50, 83.333, 100], 100)
    assert not any(situation.screen.elements for situation in policy.seen)


def test_mind2web_is_scored_and_what_is_left_out_is_counted(succeed, monkeypatch, tmp_path):
    policy = Scripted(Type(target=Point(30, 40), text="Fern: tall"), *[Tap(target=Point(30, 200))] * 3)
    monkeypatch.setattr(command, "load_policy", lambda _: policy)
    report = succeed("eval", "mind2web", write_parquet(tmp_path, "test_task", mind2web_rows()), "--json")
    assert {row["measure"]: row["value"] for row in report["scores"]}.items() >= {"whole_step": 50, "kind": 50}.items()
    assert report["unscored"] == {"the step has no target on its page": 1}


def test_the_gridded_model_has_a_loss_on_each_kind_of_step(tiny_base, tmp_path):
    write_android_control(tmp_path / "ac", android_record(300))
    write_rows(tmp_path / "web" / "train_0.json", [mind2web_task()])
    phone = list(android_control_samples(str(tmp_path / "ac"), "train", DatasetStats()))
    web = list(mind2web_samples(str(tmp_path / "web"), "train", DatasetStats()))
    with torch.no_grad():
        losses, _ = tiny_base.changed(grid_limit=2).load(torch.float32)([*phone, *web])
    assert [0 < loss < math.inf for loss in losses] == [True] * 11

"""Other people's data sets, as small files of the same layout."""

import csv
import gzip
import io
import json

import datasets
import pytest

from anyscreen.devices import InputError, Role
from anyscreen.policy.data_pipelines.cleaning import clean
from anyscreen.policy.data_pipelines.sources.readers import list_screens
from anyscreen.policy.data_pipelines.sources.tables import records
from anyscreen.policy.data_pipelines.task_names import read_folder
from tests.support.painted import painted, write_rows


def view(kind, bounds, *children, **more):
    plain = {"clickable": False, "enabled": True, "visible-to-user": True, "content-desc": [None], "ancestors": []}
    return plain | {"class": kind, "bounds": bounds, "children": list(children)} | more


@pytest.fixture
def rico(tmp_path):
    """The JPEG is a quarter of the 1440x2560 canvas."""
    own = {"ancestors": ["android.widget.Button", "android.view.View"], "clickable": True, "pointer": "9fe1"}
    root = view(
        "android.widget.FrameLayout",
        [0, 0, 1440, 2560],
        view("android.widget.TextView", [40, 200, 800, 320], text="Garden Diary", pointer="77a"),
        None,
        view("com.garden.FancyButton", [400, 1200, 1600, 1400], text="Open notes", **own),
        view("android.widget.TextView", [0, 0, 400, 100], text="Hidden", **{"visible-to-user": False}),
    )
    (folder := tmp_path / "rico" / "combined").mkdir(parents=True)
    for name in "12":
        painted(size=(360, 640)).picture().save(folder / f"{name}.jpg")
        (folder / f"{name}.json").write_text(
            json.dumps({"activity_name": "com.garden/.Main", "activity": {"root": root}})
        )
    return folder.parent


def test_ricos_bounds_are_scaled_and_its_classes_mapped(rico, succeed, tmp_path):
    listed = next(list_screens([f"rico:{rico}"]))
    seen = [(e.role, e.label, e.box, e.tappable) for e in clean(listed.read(), ocr=False).elements]
    assert listed.app == "com.garden"
    assert seen == [
        (Role.TEXT, "Garden Diary", (10, 50, 200, 80), False),
        (Role.BUTTON, "Open notes", (100, 300, 360, 350), True),
    ]
    (rico / "combined" / "1.json").write_text('{"activity": ')
    stats = succeed("dataset", "build", f"rico:{rico}", "--out", tmp_path / "set", "--json")
    assert (stats["left_out"], stats["samples"]["ocr"]) == ({"a file cannot be read": 1}, 1)


def test_webuis_boxes_are_scaled_by_the_device(tmp_path):
    roles = ["heading", "StaticText", "link", "img", "checkbox", "generic", "button", "button"]
    nodes = [
        {"nodeId": str(n), "backendDOMNodeId": n, "role": {"value": role}, "name": {"value": f"word {n}"}}
        for n, role in enumerate(roles)
    ]
    nodes[0]["childIds"], nodes[4]["properties"] = ["1"], [{"name": "checked", "value": {"value": "true"}}]
    places = {str(n): {"x": 10, "y": 20 * n, "width": 40, "height": 15} for n in range(len(roles))} | {"6": None}
    places["3"] |= {"x": 16.4, "width": 48}  # just an icon, though in floats 16.4 + 48 - 16.4 > 48
    places["5"] = {"x": None}  # of a node that is dropped
    (page := tmp_path / "1655").mkdir()
    for name, content in {"axtree": {"nodes": nodes}, "bb": places, "viewport": {"7": False}}.items():
        (page / f"iPhone-13 Pro-{name}.json.gz").write_bytes(gzip.compress(json.dumps(content).encode()))
    (page / "iPhone-13 Pro-url.txt").write_text("https://garden.example/diary\n")
    for name in ("screenshot", "screenshot-full"):
        painted().picture().save(page / f"iPhone-13 Pro-{name}.webp")

    (listed,) = list_screens([f"webui:{tmp_path}"])
    title, link, icon, checkbox = listed.read().elements
    assert (listed.app, title.native_role, title.box) == ("garden.example", "heading", (30, 60, 150, 105))
    assert (link.role, link.tappable, icon.role, checkbox.state) == (Role.BUTTON, True, Role.ICON, {"checked"})

    for name, content in {"axtree": {}, "bb": {"2": {"x": "n/a"}}, "viewport": []}.items():
        sound = (file := page / f"iPhone-13 Pro-{name}.json.gz").read_bytes()
        file.write_bytes(gzip.compress(json.dumps(content).encode()))
        with pytest.raises(InputError, match=f"Pro-{name}.json.gz: "):
            listed.read()
        file.write_bytes(sound)


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8"), (";", "utf-8-sig"), ("\t", "utf-16")])
def test_spotlights_three_tasks_keep_their_credit(rico, succeed, tmp_path, separator, encoding):
    tables = {
        "s2w/screen_summaries.csv": [["screenId", "summary"], [1, "a diary, with notes"], [2, "held out"]],
        "widget_captions.csv": [
            ["screenId", "nodeId", "captions", "datasetId"],
            [1, "0.2", "open notes|see notes", "rico"],
            [1, "0.1", "a null child", "rico"],
            [2, "0.2", "no such screen", "nr"],
        ],
        "rico_tap_annotations_idsonly.csv": [
            ["img_id", "object_id", "label", "split"],
            [1, "9fe1", 0, "train"],
            [1, "77a", 1, "train"],
            [2, "77a", 1, "test"],
        ],
    }
    (tmp_path / "spot" / "s2w" / "split").mkdir(parents=True)
    (tmp_path / "spot" / "s2w" / "split" / "train_screens.txt").write_text("1\n")
    for name, rows in tables.items():
        csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
        (tmp_path / "spot" / name).write_bytes(text.getvalue().encode(encoding))
    succeed("dataset", "import", tmp_path / "spot", "--format", "spotlight", "--rico", rico, "--out", tmp_path / "set")
    button = (100, 300, 360, 350)
    assert [(s.labelled_by, s.turns[0].answer, s.turns[0].region) for s in read_folder(tmp_path / "set")] == [
        ("Taperception", "Yes", button),
        ("Taperception", "No", (10, 50, 200, 80)),
        ("Screen2Words", "a diary, with notes", None),
        ("Widget Captioning", "open notes", button),
        ("Widget Captioning", "see notes", button),
    ]


def test_groundui_is_read_from_parquet_without_screenspots_rows(succeed, tmp_path):
    row = {"image": painted().picture(), "instruction": "open notes", "bbox": [30, 410, 250, 460], "platform": "web"}
    rows = [row | {"source": "mind2web"}, row | {"source": "screenspot"}, row | {"source": "x", "bbox": [600] * 4}]
    datasets.Dataset.from_list(rows).to_parquet(tmp_path / "hub" / "data" / "train-00000-of-00001.parquet")
    succeed("dataset", "import", tmp_path / "hub", "--format", "groundui", "--out", tmp_path / "set")
    (sample,) = read_folder(tmp_path / "set")
    assert (sample.goal, sample.action.target.box, sample.app) == ("open notes", (30, 410, 250, 460), "mind2web")
    with pytest.raises(InputError, match="Give --split train"):
        records(str(tmp_path / "hub"), "test")


def test_guide_is_read_from_the_json_list_of_its_split(succeed, tmp_path):
    row = {"image": "screen.png", "question": "read my notes", "answer": "CLICK: notes", "box": [30, 410, 250, 460]}
    write_rows(tmp_path / "guide" / "train.json", [row | {"platform": "Android"}])
    write_rows(tmp_path / "guide" / "test.json", [row | {"question": "held out"}])
    succeed("dataset", "import", tmp_path / "guide", "--out", tmp_path / "set")
    (sample,) = read_folder(tmp_path / "set")
    assert (sample.task, sample.action.target.box) == ("next_action", (30, 410, 250, 460))
    assert (sample.goal, sample.labelled_by, sample.screen.platform) == ("read my notes", "guide", "android")


def test_a_hub_id_is_streamed_and_its_failure_names_the_fix(monkeypatch):
    with pytest.raises(InputError, match=r"Cannot read made-up/rows.*Check the name, the split and the network"):
        next(records("made-up/rows", "test"))
    calls = []
    monkeypatch.setattr(datasets, "load_dataset", lambda *name, **more: calls.append((name, more)) or [{"Answer": 1}])
    assert next(records("made-up/rows", "test", "webqa")).row == {"answer": 1}
    assert calls == [(("made-up/rows",), {"streaming": True, "name": "webqa", "split": "test"})]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"image_path": "../screen.png"}, "outside the folder"),
        ({"image_path": "lost.png"}, "'lost.png' is not there"),
        ({"bbox": [1, 2]}, "line 1: bbox"),
    ],
)
def test_a_bad_row_is_named(cli, tmp_path, change, message):
    row = {"image_path": "screen.png", "instruction": "go", "bbox": [0, 0, 9, 9]} | change
    file = write_rows(tmp_path / "rows" / "rows.jsonl", [row])
    code, _, errors = cli("dataset", "import", file, "--format", "groundui", "--out", tmp_path / "set")
    assert (code, message in errors) == (2, True)

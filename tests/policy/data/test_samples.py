"""What becomes a sample, and samples as Hugging Face data sets."""

import json

import datasets
import pytest

from anyscreen.devices import Box, Done, InputError, Tap, Type
from anyscreen.policy.data.sample_set import write_samples
from anyscreen.policy.data.samples import Sample, with_fewer_endings
from anyscreen.policy.data.sources import read_samples
from anyscreen.policy.questions import Turn
from tests.policy.vlm import tiny
from tests.policy.vlm.strategies import FORM

GUIDE = {
    "question": "Export the design",
    "previousAction": "CLICK: open the menu",
    "previousActionHistory": "1. CLICK: open the design\n2. CLICK: open the menu",
    "cot": "The menu is open.",
    "workflow": "Canva",
}


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """`load_dataset` otherwise reports each use of a loader."""
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)


def test_failed_unknown_and_secret_steps_never_become_samples(tmp_path):
    city, size, go = FORM.elements
    steps = [
        (FORM, Tap(target=size), "failed"),
        (FORM, Tap(target=city), "unknown"),
        (FORM, Type(target=city, text="{{PIN}}"), "changed", {"secret": True}),
        (FORM, Tap(target=go), "changed"),
        (FORM, Done(), "none"),
    ]
    tiny.record(tmp_path, steps)
    tiny.record(tmp_path, steps, status="failed")
    samples = list(read_samples([tmp_path]))
    assert [sample.action for sample in samples] == [Tap(target=go), Done()]
    assert [past.action for past in samples[0].history] == [action for _, action, *_ in steps[:3]]
    assert samples[0].history[0].effect == "failed"


def test_only_a_share_of_bare_endings_is_kept():
    step, ending, answer = (Sample(screen=FORM, action=a) for a in (Tap(target=(1, 1)), Done(), Done(answer="42")))
    kept = list(with_fewer_endings([step, ending, answer] * 8, 0.25))
    assert [kept.count(sample) for sample in (step, ending, answer)] == [8, 2, 8]


def test_an_export_loads_in_the_datasets_library_and_comes_back_unchanged(cli, tmp_path):
    talk = Sample(
        screen=FORM, turns=(Turn(question="Ça?", region=Box(1, 2, 3, 4), answer="Oui"),), task="ocr", labelled_by="tree"
    )
    write_samples([talk, Sample(screen=FORM.model_copy(update={"image": b""}), action=Done())], tmp_path / "more")
    sources = [tiny.record_squares(tmp_path / "episodes", 1), tmp_path / "more"]
    assert cli("dataset", "export", *sources, "--out", tmp_path / "set")[0] == 0
    table = datasets.load_dataset(str(tmp_path / "set"), split="train", cache_dir=tmp_path / "cache")
    assert {"image", "answer", *GUIDE} < set(table.column_names)
    assert (table[0]["answer"], table[0]["box"]) == ('CLICK: tap "Icon"', list(tiny.red_square(0).box))
    assert (table[1]["previousActionHistory"], table[1]["image"].size) == ('1. tap "Icon"', (64, 64))

    rows = datasets.Dataset.from_list(list(table), features=table.features)  # with the pictures inside, as on the hub
    rows.to_parquet(tmp_path / "hub" / "train.parquet")
    assert cli("dataset", "import", tmp_path / "hub", "--out", tmp_path / "back")[0] == 0
    assert list(read_samples([tmp_path / "back"])) == list(read_samples(sources))
    assert [(s.task, s.labelled_by) for s in read_samples([tmp_path / "back"])][2] == ("ocr", "tree")
    assert "already holds samples" in cli("dataset", "import", tmp_path / "hub", "--out", tmp_path / "back")[2]


def guide_folder(folder, *rows, encoding="utf-8"):
    (folder / "shots").mkdir(parents=True)
    (folder / "shots" / "a.png").write_bytes(FORM.image)
    lines = [json.dumps({"file_name": "shots\\a.png"} | GUIDE | row, ensure_ascii=False) for row in rows]
    (folder / "metadata.jsonl").write_text("\r\n".join([*lines, ""]), encoding=encoding)
    return folder


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_guides_own_rows_become_actions_where_they_say_enough(cli, tmp_path, encoding):
    rows = [
        {"answer": "CLICK: press Export", "bbox": [0.25, 0.5, 0.5, 0.25]},
        {"answer": "TYPE: enter 'café' as the name", "previousActionHistory": ["CLICK: rename"]},
        {"answer": "CLICK: press Export", "previousActionHistory": None},
    ]
    layout = ["--box-column", "bbox", "--box-order", "xywh", "--box-units", "fractions"]
    source = guide_folder(tmp_path / "guide", *rows, encoding=encoding)
    assert cli("dataset", "import", source, *layout, "--no-ocr", "--out", tmp_path / "set")[0] == 0
    click, typing, boxless = read_samples([tmp_path / "set"])
    assert (click.action.target.box, len(click.history), click.reasoning) == ((16, 32, 48, 48), 2, GUIDE["cot"])
    assert (typing.action, typing.app) == (Type(text="café"), "Canva")
    assert boxless.turns[0].answer == "CLICK: press Export"
    assert "open the menu" in boxless.turns[0].question


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({}, "line 1: answer: Field required"),
        ({"answer": "CLICK: it", "format": 2}, "has format 2; this version reads 1"),
        ({"answer": "CLICK: it", "box": [500, 500, 900, 900]}, "--box-units"),
        ({"answer": "CLICK: it", "file_name": "../a.png"}, "outside the folder"),
        ({"answer": "CLICK: it", "file_name": "b.png"}, r"Cannot read .*b\.png"),
        ({"sample": "{"}, "line 1: Invalid JSON"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, message):
    with pytest.raises(InputError, match=message):
        list(read_samples([guide_folder(tmp_path, row)]))

"""`anyscreen eval` on small files of each benchmark's layout, with policies whose scores are known beforehand."""

import json
import re

import cv2
import datasets
import numpy as np
import pytest

from anyscreen.agent.cli.commands import eval as command
from anyscreen.devices import Tap
from anyscreen.episodes import Decision
from anyscreen.policy.evaluation.benchmarks.guiworld import keyframes
from tests.policy.evaluation.encoders import save_bert
from tests.support.painted import WIDGETS, episode, painted, step_record, write_rows

POLICY = ("-p", "openai:policy")
JUDGE = ("--judge", "openai:judge")
BUTTON = [30, 410, 250, 460]
TAP_THE_BUTTON = {"action": "tap", "target": [280, 870]}


def knowing(asked):
    """It knows where everything is, and of a region it always says the same."""
    if named := re.search(r'"(.+)"', asked.text):
        return f"It is at [{list(WIDGETS[named[1]][1])}]."
    return "yes" if "Yes or no" in asked.text else "garden diary."


class Tapper:
    """It cannot talk, and taps the element that the command names."""

    name = "tapper"

    def decide(self, situation):
        elements = situation.screen.elements
        named = (e for e in elements if e.label and e.label.lower() in situation.goal.lower())
        return Decision(action=Tap(target=next(named, elements[0])), by=self.name)


@pytest.fixture
def tapper(monkeypatch):
    monkeypatch.setattr(command, "load_policy", lambda _: Tapper())


@pytest.fixture
def samples(succeed, tmp_path):
    rows = [step_record(painted(platform=name), app=name) | {"id": name} for name in ("web", "appletv")]
    files = [
        write_rows(tmp_path / row["id"] / "steps.jsonl", [row], painted(paper=f"#fffff{n}"))
        for n, row in enumerate(rows)
    ]
    succeed("dataset", "build", *files, "--questions", 9, "--no-ocr", "--out", tmp_path / "set")
    return tmp_path / "set"


def test_referring_and_grounding_by_platform_with_a_page_of_failures(score, chat, samples, tmp_path):
    chat.replies["policy"] = knowing
    scores = score("tasks", samples, *POLICY, "--out", tmp_path / "run")
    assert (scores["ocr", "accuracy", "all"], scores["widget_class", "accuracy", "all"]) == (50, 0)
    assert scores["tappability", "accuracy", "web"] == round(300 / 7, 3)
    assert scores["find_text", "accuracy", "appletv"] == scores["find_widget", "iou", "web"] == 100
    assert scores["referring", "average", "appletv"] == 25
    assert scores["grounding", "average", "all"] == 66.667

    report = json.loads((tmp_path / "run" / "scores.json").read_text())
    assert all(row["low"] <= row["value"] <= row["high"] for row in report["scores"] if row["platform"] == "all")
    assert len((tmp_path / "run" / "answers.jsonl").read_text().splitlines()) == report["questions"] == len(chat.asked)
    page = (tmp_path / "run" / "failures.html").read_text()
    assert ("Water the ferns" in page, "find_text ·" in page) == (True, False)
    assert page.count("<article>") == report["failures"] == 2 + 14 + 4 + 2


def test_a_policy_that_cannot_talk_is_scored_by_its_taps(cli, tapper, samples):
    code, table, notes = cli("eval", "tasks", samples)
    assert (code, "27 not scored: the policy only chooses actions" in notes) == (0, True)
    assert re.search(r"find_widget +accuracy +10 +100.0 \(34-100\)", table)
    assert "only chooses actions" in cli("eval", "tasks", samples, "--by", "ask")[2]


def test_a_stopped_run_keeps_its_scores_and_is_not_overwritten(cli, chat, samples, tmp_path):
    chat.replies["policy"] = lambda asked: knowing(asked) if len(chat.asked) <= 3 else None
    assert cli("eval", "tasks", samples, *POLICY, "--out", tmp_path / "run")[0] == 3
    assert "already holds an evaluation" in cli("eval", "tasks", samples, *POLICY, "--out", tmp_path / "run")[2]
    report = json.loads((tmp_path / "run" / "scores.json").read_text())
    assert (report["complete"], report["questions"]) == (False, 3)


def test_free_answers_get_a_judges_score_and_multi_iou(score, succeed, chat, tmp_path):
    options = "--tasks", "perception", "--teacher", "openai:teacher", "--limit", 1, "--no-ocr"
    succeed("dataset", "build", episode(tmp_path), *options, "--out", tmp_path / "set")
    chat.replies["policy"] = lambda _: "Here [[100, 40, 350, 120]] and here [[0, 900, 50, 950]]."
    chat.replies["judge"] = lambda asked: {
        "score": 99 if "could not" not in asked.text else 4 + 4 * ("is this" in asked.text)
    }
    scores = score("tasks", tmp_path / "set", *POLICY, *JUDGE)
    assert (scores["perception", "judge", "all"], scores["perception", "multi_iou", "all"]) == (60, 25)
    assert chat.asked[-1].picture().getpixel((175, 20)) == (255, 0, 0)
    assert "Assistant: At the first widget" in [asked for asked in chat.asked if asked.model == "policy"][1].text


def test_the_transfer_matrix_has_a_row_for_each_policy_and_a_column_for_each_platform(succeed, chat, samples):
    chat.replies |= {"policy": knowing, "lost": lambda _: "No"}
    table = succeed("eval", "transfer", samples, "-p", "web=openai:policy", "-p", "appletv=openai:lost")
    rows = [re.split(r"  +", re.sub(r" \(.*?\)", "", line)) for line in table.splitlines()]
    assert [[row[0], *row[4:]] for row in rows] == [
        ["task", "appletv", "web"],
        ["referring, trained on web", "25.0", "31.0"],
        ["referring, trained on appletv", "0.0", "19.0"],
        ["grounding, trained on web", "66.7", "66.7"],
        ["grounding, trained on appletv", "0.0", "0.0"],
    ]


def test_step_files(score, tapper, tmp_path):
    steps = [("open notes", "tap", 5), ("open notes", "tap", 6), ("plant name", "type", 2), ("fly", "fly", None)]
    rows = [step_record(painted(), instruction=said, action={"kind": kind, "target": at}) for said, kind, at in steps]
    scores = score("steps", write_rows(tmp_path / "own.jsonl", rows))
    assert [scores["own", measure, "android"] for measure in ("whole_step", "kind", "element")] == [
        33.333,
        66.667,
        66.667,
    ]


def test_live_miniwob_is_scored_by_its_own_reward(score, cli, monkeypatch):
    monkeypatch.setattr(command, "load_policy", lambda _: Tapper())
    monkeypatch.setattr(Tapper, "decide", _click_me)
    scores = score("miniwob", "click-test", "enter-text", "--seeds", 1, "--max-steps", 2)
    assert (scores["click-test", "success", "web"], scores["average", "average", "all"]) == (100, 50)
    assert "Try click-test" in cli("eval", "miniwob", "clik-test")[2]


def test_miniwob_tasks_spread_over_workers(score):
    scores = score("miniwob", "click-link", "enter-text", "--seeds", 1, "--workers", 2)
    assert scores["average", "average", "all"] == 100


def _click_me(self, situation):
    button = next(e for e in situation.screen.elements if e.role == "Button")
    return Decision(action=Tap(target=button), by=self.name)


@pytest.mark.parametrize(
    ("release", "hit", "miss"),
    [
        ("original", [30, 410, 220, 50], [300, 410, 170, 50]),
        ("hub", [0.06, 0.82, 0.5, 0.92], [0.6, 0.82, 0.94, 0.92]),
        ("pro", BUTTON, [30, 410, 139, 460]),
    ],
)
def test_each_screenspot_release_has_its_own_boxes(score, chat, tmp_path, release, hit, miss):
    kind, system = ("ui_type", "platform") if release == "pro" else ("data_type", "data_source")
    cases = [(hit, "text", "ios"), (miss, "text", "android"), (hit, "icon", "macos"), (miss, "icon", "gitlab")]
    rows = [{"instruction": "open notes", "bbox": box, kind: what, system: where} for box, what, where in cases]
    if release == "hub":
        pictured = [row | {"image": painted().picture(), "file_name": "a.png"} for row in rows]
        datasets.Dataset.from_list(pictured).to_parquet(tmp_path / "spot" / "test-0.parquet")
    else:
        write_rows(tmp_path / "spot" / "annotations" / "rows.json", [row | {"img_filename": "a.png"} for row in rows])
        (tmp_path / "spot" / "images").mkdir()
        (tmp_path / "spot" / "images" / "a.png").write_bytes(painted().image)
    chat.replies["policy"] = lambda _: TAP_THE_BUTTON
    scores = score("screenspot", tmp_path / "spot", *POLICY)
    cells = [("text", "mobile"), ("icon", "desktop"), ("icon", "web"), ("every row", "all")]
    assert [scores[task, "accuracy", group] for task, group in cells] == [50, 100, 0, 50]


def test_a_policy_that_needs_elements_is_given_ocrs(score, tapper, tmp_path):
    row = {"file_name": "screen.png", "instruction": "open notes", "bbox": BUTTON, "data_type": "text"}
    scores = score("screenspot", write_rows(tmp_path / "rows.jsonl", [row | {"data_source": "ios"}]))
    assert scores["text", "accuracy", "mobile"] == 100


def test_guide_by_bertscore_and_iou(score, chat, tmp_path):
    row = {"image": "screen.png", "question": "read", "previousAction": "CLICK: menu", "answer": "CLICK: open notes"}
    file = write_rows(tmp_path / "guide.jsonl", [row | {"answer": "skipped"}, row | {"box": BUTTON}, row])
    chat.replies["policy"] = lambda _: "CLICK: open notes [[60, 820, 280, 920]]"
    model = "--bertscore-model", save_bert(tmp_path / "bert"), "--bertscore-layer", 2
    scores = score("guide", file, *POLICY, *model, "--skip", 1)
    assert [scores["next_action", measure, "web"] for measure in ("bertscore", "iou", "hit")] == [100, 50, 100]
    assert [scores["next_action", measure, "web"] for measure in ("kind", "on_text")] == [100, 100]
    assert "menu" in chat.asked[0].text
    assert "open notes" not in chat.asked[0].text
    chat.replies["policy"] = lambda _: TAP_THE_BUTTON
    acted = score("guide", file, *POLICY, *model, "--skip", 1, "--by", "act")
    assert (acted["next_action", "hit", "web"], acted["next_action", "bertscore", "web"] < 99) == (100, True)


def test_visualwebbenchs_seven_tasks(score, cli, chat, tmp_path):
    tables = {
        "web_caption": {"answer": "the red gate opens late"},
        "heading_ocr": {"answer": "the red door opens late"},
        "element_ocr": {"answer": "nothing alike", "bbox": [0.1, 0.1, 0.2, 0.2]},
        "webqa": {"question": "When {x}?", "answer": ["never", "late opens door"]},
        "element_ground": {"elem_desc": "Archive", "answer": 1},
        "action_ground": {"instruction": "open notes", "answer": 0},
        "action_prediction": {"options": ["Cart", "Notes"], "answer": 1},
    }
    for task, row in tables.items():
        write_rows(tmp_path / task / "test.jsonl", [row | {"image": "screen.png"}])
    chat.replies["policy"] = lambda asked: "B" if "letter" in asked.text else "the red door opens late"
    scores = score("visualwebbench", tmp_path, *POLICY)
    main = ["rouge_l"] * 3 + ["rouge_1"] + ["accuracy"] * 3
    assert [scores[task, measure, "web"] for task, measure in zip(tables, main, strict=True)] == [
        80,
        100,
        0,
        75,
        100,
        0,
        100,
    ]
    assert scores["average", "average", "all"] == 65
    assert any("A. Cart\nB. Notes" in asked.text for asked in chat.asked)
    assert "There is no task 'captions'" in cli("eval", "visualwebbench", tmp_path, *POLICY, "--task", "captions")[2]


def test_guiworld_from_keyframes(score, cli, chat, tmp_path):
    (video := tmp_path / "IOS" / "0.avi").parent.mkdir()
    writer = cv2.VideoWriter(str(video), cv2.VideoWriter_fourcc(*"MJPG"), 10, (64, 48))
    for frame in range(19):
        writer.write(np.full((48, 64, 3), (0, 0, 10 * frame), np.uint8))
    writer.release()
    for marked, frames in ([3, 12, 99], [3, 12, 18]), ([], list(range(0, 19, 2))):
        assert [round(frame.getpixel((9, 9))[0] / 10) for frame in keyframes(video, marked)] == frames

    row = {
        "video_path": "IOS/0.avi",
        "keyframes": [{"frame": 3}, {"frame": 12}],
        "Caption": "It turns red.",
        "static QA": {"Question": "Which colour?", "Answer": "Red."},
        "MCQA": {"Question": "Which?", "Options": ["A) Blue", "B) Red"], "Correct Answer": "[[B]] Red"},
        "Reasoning": {"Question": "Next?", "Options": {"A": "Redder", "B": "Bluer"}, "Correct Answer": "Redder"},
        "Conversation": {"User 1": "And?", "Assistant 1": "Red.", "User 2": "Then?", "Assistant 2": "More."},
    }
    write_rows(tmp_path / "Annotation" / "benchmark" / "IOS.jsonl", [row])
    chat.replies |= {"policy": lambda _: "B", "judge": lambda asked: {"score": 5 if "turns red" in asked.text else 2}}
    scores = score("guiworld", tmp_path, *POLICY, *JUDGE, "--scenario", "ios")
    assert (scores["free answers", "judge_1_to_5", "ios"], scores["multiple choice", "average", "ios"]) == (3, 50)
    assert (scores["mcqa", "accuracy", "ios"], chat.asked[0].picture().width) == (100, 2 * 64 + 8)
    video.write_text("not a video")
    assert "Download it again" in cli("eval", "guiworld", tmp_path, *POLICY, *JUDGE, "--scenario", "ios")[2]

"""`anyscreen dataset build`, with and without a teacher."""

import pytest

from anyscreen.policy.data.sources import read_samples
from anyscreen.policy.data_pipelines.build import Recipe, build
from anyscreen.policy.data_pipelines.screens import ListedScreen
from anyscreen.policy.data_pipelines.stats import DatasetStats
from anyscreen.policy.data_pipelines.task_names import ADVANCED, TASKS, read_folder
from tests.support.chat_server import teaching
from tests.support.painted import episode, painted, step_record, write_rows

TEACHER = ("--teacher", "openai:teacher", "--no-ocr")


@pytest.fixture
def make(succeed, tmp_path):
    def run(*args):
        out = tmp_path / f"set{len(list(tmp_path.glob('set*')))}"
        return succeed("dataset", "build", *args, "--out", out, "--json"), list(read_folder(out))

    return run


def test_every_kind_is_made_shown_and_read_by_the_trainer(make, succeed, chat, tmp_path):
    stats, samples = make(episode(tmp_path, "ipad"), "--tasks", "all", *TEACHER, "--marks", tmp_path / "marks")
    assert stats["samples"].keys() == set(TASKS)
    assert len(list(read_samples([tmp_path / "set0"]))) == len(samples)
    assert len(list((tmp_path / "marks").glob("ipad-*.png"))) == stats["screens"] == 2
    for sample in samples:
        by_model = sample.task in {*ADVANCED, "click_outcome", "click_guess"}
        assert (sample.labelled_by == "model-labelled: openai:teacher") == by_model
    assert "model-labelled" in (tmp_path / "set0" / "README.md").read_text()

    told = next(asked for asked in chat.asked if "AFTER" in asked.text)
    assert '"No notes yet"' in told.text
    assert told.picture().width > 1000
    succeed("dataset", "show", tmp_path / "set0", "--out", tmp_path / "page.html")
    assert all(f"{task} · ipad" in (tmp_path / "page.html").read_text() for task in TASKS)


@pytest.mark.parametrize(
    ("platform", "count"), [("ipad", 3), ("appletv", 3), ("iphone", 1), ("android", 1), ("web", 1)]
)
def test_the_teacher_sees_marks_and_the_sample_holds_boxes(make, chat, tmp_path, platform, count):
    _, samples = make(episode(tmp_path, platform), "--tasks", "advanced", "--limit", 1, *TEACHER)
    assert len({sample.task for sample in samples}) == len(chat.asked) == count
    plain = painted().picture()
    for sample, asked in zip(samples, chat.asked, strict=True):
        assert asked.picture() != plain == sample.screen.picture()
        assert '[Box3] Toggle "Reminders" unchecked tappable' in asked.text
        assert "[[100, 40, 600, 120]]" in sample.turns[0].answer
        assert sample.task == "description" or sample.turns[1].region == (50, 20, 300, 60)


@pytest.mark.parametrize(
    ("reply", "advice"),
    [
        ("Gladly!", "there is no JSON object"),
        ({"answer": "The title [Box99]."}, "there is no widget 99"),
        ({"answer": "A diary."}, "no answer has a widget's tag"),
        ({"answer": "The title [Box0] is at [1, 2, 3, 4]."}, "holds coordinates"),
        ({"answer": " "}, "answer: "),
    ],
)
def test_a_bad_reply_goes_back_with_its_fault(make, chat, tmp_path, reply, advice):
    chat.replies["teacher"] = lambda asked: teaching(asked) if advice in asked.text else reply
    _, (sample,) = make(episode(tmp_path), "--tasks", "description", "--limit", 1, *TEACHER)
    assert (len(chat.asked), sample.turns[0].answer[:6]) == (2, "An app")


def test_a_stopped_run_pays_only_for_the_rest(cli, make, chat, tmp_path):
    command = episode(tmp_path, "ipad"), "--tasks", "advanced", *TEACHER
    chat.replies["teacher"] = lambda asked: teaching(asked) if len(chat.asked) <= 4 else None
    assert cli("dataset", "build", *command, "--out", tmp_path / "out")[0] == 3
    chat.replies["teacher"], chat.asked = teaching, []
    assert cli("dataset", "build", *command, "--out", tmp_path / "out")[0] == 0
    assert len(chat.asked) == 2
    assert make(*command, "--workers", 3)[1] == list(read_folder(tmp_path / "out"))
    assert len(chat.asked) == 2


def test_a_teacher_that_never_answers_well_stops_the_run(cli, chat, tmp_path):
    chat.replies["teacher"] = lambda _: "No."
    code, _, errors = cli("dataset", "build", episode(tmp_path, "ipad"), *TEACHER, "--out", tmp_path / "out")
    assert (code, "Choose a stronger model" in errors) == (3, True)


def test_no_app_is_in_both_parts_and_a_repeated_screen_counts_once(make, tmp_path):
    for app in "aabcdef":
        episode(tmp_path / "runs", app=app)
    options = tmp_path / "runs", "--tasks", "ocr", "--no-ocr", "--test-share", 0.5, "--part"
    train, test = ([sample.app for sample in make(*options, part)[1]] for part in ("train", "test"))
    assert sorted(train + test) == sorted("abcdef" * 2)
    assert train
    assert set(test) == set("abcdef") - set(train) != set()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_step_files_boxes_are_scaled_to_its_screenshot_and_a_lost_one_is_counted(make, tmp_path, encoding):
    record = step_record(painted(size=(1000, 1000)))
    lost = record | {"screen": {"image": "lost.png"}}
    file = write_rows(tmp_path / "steps.jsonl", [record, record, lost], encoding=encoding)
    stats, (sample,) = make(file, "--tasks", "OCR", "--no-ocr")
    assert {turn.region for turn in sample.turns} == {(50, 20, 300, 60), (50, 80, 350, 120)}
    assert stats["left_out"] == {"a file cannot be read": 1}
    assert "lost.png" in stats["problems"][0]


def test_a_step_files_small_image_is_an_icon_and_its_unknown_control_a_button(make, tmp_path):
    sides = {40: "ImageView", 300: "ImageView", 60: "Key", 80: "TextView"}
    elements = [{"role": role, "box": [0, 0, side, side]} for side, role in sides.items()]
    file = write_rows(tmp_path / "steps.jsonl", [step_record(painted(), elements=elements)])
    _, (sample,) = make(file, "--tasks", "widget_class", "--no-ocr")
    classes = {turn.region.width: turn.answer for turn in sample.turns}
    assert classes == {40: "Icon", 300: "Picture", 60: "Button", 80: "Text"}


@pytest.mark.parametrize("workers", [1, 4])
def test_screens_are_let_go_as_they_pass(workers):
    class Screenshot(bytes):
        def __del__(self):
            alive.pop()

    screen, alive, most = painted(), [], []

    def read():
        alive.append(True)
        return screen.model_copy(update={"image": Screenshot(screen.image)})

    listed = (ListedScreen(str(number), "app", "web", read) for number in range(40))
    for _ in build(listed, Recipe(("ocr",), ocr=False), DatasetStats(), workers):
        most.append(len(alive))
    assert len(most) == 40
    assert 1 <= max(most) <= workers + 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--tasks", "find_txt"], "Did you mean find_text?"),
        (["--tasks", "advanced"], "--teacher openai:MODEL"),
        (["--layout-model", "some/model"], "--tasks layout"),
        (["--platform", "ipad"], "No sample could be made"),
        (["nowhere"], "nowhere does not exist"),
        (["rico:nowhere"], "not a folder"),
        (["guide:some/rows"], "dataset import some/rows --format guide"),
    ],
)
def test_a_slip_is_named_and_nothing_is_written(cli, tmp_path, options, message):
    code, _, errors = cli("dataset", "build", episode(tmp_path), *options, "--out", tmp_path / "out")
    assert (code, message in errors, (tmp_path / "out").exists()) == (2, True, False)


def test_a_screens_words_stay_text_in_the_page(make, succeed, tmp_path):
    record = step_record(painted())
    record["elements"][0]["text"] = "<script>alert(1)</script>"
    make(write_rows(tmp_path / "steps.jsonl", [record]), "--no-ocr")
    succeed("dataset", "show", tmp_path / "set0", "--out", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert ("<script" in page, "&lt;script&gt;" in page) == (False, True)

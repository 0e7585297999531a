"""Each measure against values worked out on paper, and against a reference library."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

from anyscreen.devices import Box, InputError, Role
from anyscreen.policy.evaluation import words
from anyscreen.policy.evaluation.bertscore import BertScore
from anyscreen.policy.evaluation.boxes import box_f1, iou, multi_iou
from anyscreen.policy.evaluation.intervals import Tally, interval, wilson
from anyscreen.policy.evaluation.scores import QuestionResult, Scoreboard
from tests.policy.evaluation.encoders import save_bert

sides, places = st.integers(1, 12), st.integers(0, 12)
boxes = st.builds(lambda x, y, width, height: Box(x, y, x + width, y + height), places, places, sides, sides)


def pixels(box):
    return {(x, y) for x in range(box.x0, box.x1) for y in range(box.y0, box.y1)}


def counted_iou(a, b):
    return len(pixels(a) & pixels(b)) / len(pixels(a) | pixels(b))


def strip(start, end):
    return Box(start, 0, end, 1)


def test_box_measures_on_paper():
    assert iou(Box(0, 0, 10, 10), Box(5, 5, 15, 15)) == 25 / 175
    assert iou(Box(3, 3, 3, 3), Box(3, 3, 3, 3)) == 0
    # Pairing the closest two first would give 9/11 + 4/16, and not 7/13 twice.
    assert multi_iou([strip(3, 13), strip(7, 17)], [strip(4, 14), strip(0, 10)]) == pytest.approx(7 / 13)
    assert multi_iou([strip(0, 10), strip(0, 10), strip(50, 60)], [strip(0, 10)]) == pytest.approx(1 / 3)
    assert multi_iou([], [strip(0, 10)]) == box_f1([], [strip(0, 10)]) == 0
    assert box_f1([strip(0, 5), strip(20, 24)], [strip(0, 10), strip(20, 30), strip(40, 50)]) == 2 / 5


@given(st.lists(boxes, min_size=1, max_size=6), st.lists(boxes, min_size=1, max_size=6))
def test_box_measures_agree_with_counted_pixels_and_scipys_assignment(said, right):
    def best(table):
        return table[optimize.linear_sum_assignment(table, maximize=True)].sum()

    table = np.array([[counted_iou(a, b) for b in right] for a in said])
    assert iou(said[0], right[0]) == pytest.approx(table[0, 0])
    assert multi_iou(said, right) == pytest.approx(best(table) / max(table.shape))
    assert box_f1(said, right) == pytest.approx(2 * best(table >= 0.5) / sum(table.shape))


@pytest.mark.parametrize(("right", "count"), [(0, 10), (1, 1), (3, 10), (81, 263), (50, 50)])
def test_the_interval_of_independent_answers_is_scipys_wilson(right, count):
    tally = Tally()
    for number in range(count):
        tally.add(str(number), number < right)
    assert interval([tally]) == pytest.approx(tuple(stats.binomtest(right, count).proportion_ci(method="wilson")))


def test_asking_the_same_again_does_not_narrow_an_interval():
    tally = Tally()
    for number in list(range(10)) * 7:
        tally.add(str(number), number < 3)
    assert interval([tally]) == pytest.approx(wilson(0.3, 10))


def test_the_interval_of_a_mean_is_scipys_bootstrap():
    values, tally = np.random.default_rng(1).beta(2, 5, 80), Tally()
    for number, value in enumerate(values):
        tally.add(str(number), value)
    reference = stats.bootstrap([values], np.mean, method="percentile", rng=0).confidence_interval
    assert interval([tally]) == pytest.approx(tuple(reference), abs=0.003)
    assert interval([Tally({"one screen": (1.5, 3)}, binary=False)]) is None


def test_intervals_cover_the_truth_when_screens_differ():
    dice, covered = random.Random(0), 0
    for _ in range(500):
        tally = Tally()
        for screen in range(40):
            chance = dice.betavariate(0.6, 1.4)  # with a mean of 0.3
            for _ in range(5):
                tally.add(str(screen), dice.random() < chance)
        low, high = interval([tally])
        covered += low <= 0.3 <= high
    assert 0.92 <= covered / 500 <= 0.98


def test_an_average_weighs_tasks_and_platforms_alike():
    board = Scoreboard({"both": [("ocr", "accuracy"), ("find", "accuracy")]})
    answers = [("ocr", "web", True)] * 8 + [("ocr", "ipad", False), ("find", "web", True), ("find", "web", False)]
    for number, (task, platform, right) in enumerate(answers):
        board.add(QuestionResult(task, platform, str(number), {"accuracy": right}))
    values = {(row.task, row.platform): row.value for row in board.scores()}
    assert (values["ocr", "all"], values["both", "web"], values["both", "all"]) == (88.889, 75, 50)


def test_rouge_on_paper():
    """Four of five words are shared, two of four pairs, and four in order."""
    scores = words.rouge("the red door opens late", "the red gate opens late")
    assert scores == pytest.approx({"rouge_1": 0.8, "rouge_2": 0.5, "rouge_l": 0.8})
    assert words.rouge("late opens the", "the opens late")["rouge_l"] == pytest.approx(1 / 3)
    assert [words.rouge(text, "a door")["rouge_l"] for text in ("", " . .", "\n")] == [0, 0, 0]


def test_rouge_survives_a_model_that_rambles():
    assert words.rouge(" ".join(f"a{n}" for n in range(5000)), " ".join(f"b{n}" for n in range(5000)))["rouge_l"] == 0


def test_bertscore_agrees_with_its_authors_package(tmp_path):
    import bert_score

    said, right = ["click the red button", "type a name", "save"], ["click the save button", "type a name", "the name"]
    folder = str(save_bert(tmp_path))
    reference = bert_score.score(said, right, model_type=folder, num_layers=2, batch_size=1, nthreads=0)[2]
    ours = BertScore(folder, 2)
    assert list(map(ours, said, right)) == pytest.approx(reference.tolist(), abs=1e-5)
    assert (ours("", "save"), reference[0] < 0.99) == (0, True)
    with pytest.raises(InputError, match="from 1 to 3"):
        BertScore(folder, 17)


@pytest.mark.parametrize(
    ("answer", "chosen"),
    [
        ("b", "B"),
        ("C. The cart", "C"),
        ("**D**", "D"),
        ("A link to the cart, so (E).", "E"),
        ("The answer is A.", "A"),
        ("A is right", "A"),
        ("A button opens it", None),
        ("I cannot tell", None),
    ],
)
def test_a_chosen_letter_is_read(answer, chosen):
    assert words.letter(answer) == chosen


def test_short_answers_are_read_kindly_but_not_loosely():
    assert words.same_text('"Log  in."', "log in")
    assert not words.same_text("Log in now", "Log in")
    classes = [words.widget_class(text) for text in ("It is a text field.", "TextField", "Text", "Button or Icon")]
    assert classes == [Role.TEXT_FIELD, Role.TEXT_FIELD, Role.TEXT, None]
    assert [words.yes_or_no(text) for text in ("yes, it is", "No.", "Nothing")] == ["Yes", "No", None]

"""From a screen to its samples: the filters, the elementary tasks and RWKV-UI's visual prompts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageColor, ImageOps

from anyscreen.devices import Box, Element, InputError, Role
from anyscreen.episodes.marks import COLOURS
from anyscreen.policy.data_pipelines.cleaning import Dropped, clean
from anyscreen.policy.data_pipelines.drawing import set_of_marks
from anyscreen.policy.data_pipelines.screens import CleanScreen, Click
from anyscreen.policy.data_pipelines.task_names import GROUNDING, REFERRING
from anyscreen.policy.data_pipelines.tasks.clicks import click_outcome, what_changed
from anyscreen.policy.data_pipelines.tasks.detector import LayoutDetector
from anyscreen.policy.data_pipelines.tasks.elementary import elementary
from anyscreen.policy.data_pipelines.tasks.layout import layout
from anyscreen.policy.data_pipelines.tasks.red_boxes import find_regions, red_box
from anyscreen.policy.questions import cited_boxes
from tests.policy.evaluation.encoders import save_detector
from tests.support.painted import IN_THE_PICTURE, NOTES, WIDGETS, painted

SCREEN = painted()
RED = (255, 0, 0)


def showing(*elements):
    return SCREEN.model_copy(update={"elements": elements})


def text(label, box=(0, 0, 100, 20), **details):
    return Element(role=Role.TEXT, label=label, box=Box(*box), **details)


def turns(task, screen=SCREEN, questions=99):
    return [turn for sample in elementary(CleanScreen(screen, questions=questions), task) for turn in sample.turns]


def by_label(task):
    return {next(e.label for e in SCREEN.elements if e.box == turn.region): turn.answer for turn in turns(task)}


def test_boxes_are_clipped_or_dropped_and_an_empty_screen_goes():
    gone = text("sliver", (490, 0, 590, 20)), text("out", (0, 600, 50, 620)), text("behind", state={"covered"})
    kept = clean(showing(text("half", (450, -5, 550, 20)), *gone), ocr=False).elements
    assert [(element.label, element.box) for element in kept] == [("half", (450, 0, 500, 20))]
    for screen, why in (showing(*gone), "no box"), (showing(), "empty"):
        with pytest.raises(Dropped, match=why):
            clean(screen, ocr=False)


def test_a_screen_goes_past_five_percent_of_non_ascii_text_unless_that_is_allowed():
    assert clean(showing(text("é" + "a" * 19)), ocr=False).elements
    with pytest.raises(Dropped, match="not ASCII"):
        clean(showing(text("é" + "a" * 18)), ocr=False)
    assert clean(showing(text("設定")), ocr=False, ascii_only=False).elements[0].label == "設定"


def test_ocr_reads_pictures_and_untexted_screens_and_nothing_else():
    (added,) = clean(SCREEN).elements[len(WIDGETS) :]
    assert added.label == IN_THE_PICTURE
    assert SCREEN.find("Poster").box.contains(added.box.center)
    assert [element.label for element in clean(painted(NOTES).model_copy(update={"elements": ()})).elements] == [*NOTES]


def test_referring_answers_are_the_trees():
    assert by_label("ocr") == {"Garden Diary": "Garden Diary", "Water the ferns": "Water the ferns"}
    assert by_label("widget_class") == {label: role for label, (role, _, _) in WIDGETS.items()}
    tappable = {"Plant name", "Reminders", "Open notes"}
    assert by_label("tappability") == {label: "Yes" if label in tappable else "No" for label in WIDGETS}
    assert sorted(turn.answer for turn in turns("tappability", questions=2)) == ["No", "Yes"]
    assert not turns("tappability", painted(platform="appletv"))


@pytest.mark.parametrize("size", [(828, 1792), (1668, 2224), (1080, 1920), (1280, 720), (1920, 1080)])
def test_grounding_answers_are_in_thousandths_at_every_resolution(size):
    screen = painted(size=size)
    found = {turn.question.split('"')[1]: turn.answer for task in GROUNDING[1:] for turn in turns(task, screen)}
    assert found.keys() == WIDGETS.keys()
    for label, answer in found.items():
        assert cited_boxes(answer, screen) == [pytest.approx(screen.find(label).box, abs=max(size) / 999)]
    assert [line.split('"')[1] for line in turns("widget_listing", screen)[0].answer.split("\n")] == [*WIDGETS]


def test_twins_secrets_and_a_buttons_own_label_are_not_asked_about():
    button = Element(role=Role.BUTTON, label="Go", box=Box(0, 200, 200, 260), tappable=True)
    twins = text("Edit"), text("edit", (0, 50, 100, 70))
    screen = showing(*twins, text("{{PIN}}", (0, 99, 50, 120)), button, text("Go", (10, 210, 60, 240)))
    assert [turn.question.split('"')[1] for turn in turns("find_text", screen)] == ["Go"]
    assert "{{PIN}}" not in [turn.answer for turn in turns("ocr", screen)]
    assert (10, 210, 60, 240) not in [turn.region for turn in turns("tappability", screen)]


edges = st.floats(-300, 800)
labels = st.one_of(st.text(max_size=12), st.just("see [1, 2, 3, 4]"))
elements = st.builds(
    Element, role=st.sampled_from(Role), label=labels, box=st.builds(Box, *[edges] * 4), tappable=st.booleans()
)


@given(st.lists(elements, min_size=1, max_size=8))
def test_any_tree_gives_boxes_on_the_screen_and_no_label_passes_for_a_box(listed):
    screen = clean(showing(text("anchor"), *listed), ocr=False, ascii_only=False)
    for turn in (turn for task in REFERRING for turn in turns(task, screen)):
        assert 0 <= turn.region.x0 < turn.region.x1 <= screen.width
        assert 0 <= turn.region.y0 < turn.region.y1 <= screen.height
    assert len(cited_boxes(turns("widget_listing", screen)[0].answer, screen)) == len(screen.elements)


def test_marks_are_corners_in_the_colour_of_the_class():
    marked = set_of_marks(SCREEN.picture(), SCREEN.elements)
    for element in SCREEN.elements:
        colour, box = ImageColor.getrgb(COLOURS[element.role]), element.box
        assert marked.getpixel((box.x1 - 4, box.y1 + 1)) == colour
        assert marked.getpixel((box.center.x, box.y1 + 1)) != colour
    assert len(set(COLOURS.values())) == len(Role) == 13


def test_red_box_questions_come_from_pixels_alone():
    screen = painted(NOTES | {"Open notes": WIDGETS["Open notes"]})
    (sample,) = red_box(CleanScreen(screen.model_copy(update={"elements": ()})))
    assert {turn.answer for turn in sample.turns[::2]} < set("ABC")
    assert {turn.question.split('"')[1] for turn in sample.turns[::2]} | {sample.turns[1].answer} == {
        element.label for element in screen.elements
    }
    for picture in screen.picture(), ImageOps.invert(screen.picture()):
        regions = find_regions(picture)
        assert [sum(box.contains(e.box.center) for box in regions) for e in screen.elements] == [1, 1, 1]
    assert all(sample.screen.picture().getpixel((box.x1, box.y1)) == RED for box in find_regions(screen.picture()))


def test_the_side_of_a_field_is_no_part_of_its_text():
    (sample,) = red_box(CleanScreen(painted({f"| {label}": widget for label, widget in NOTES.items()})))
    assert "|" not in repr(sample.turns)
    assert sample.turns[1].answer in NOTES


def test_a_layout_prompt_tints_each_kind_in_the_colour_that_it_names():
    (sample,) = layout(CleanScreen(SCREEN, questions=9))
    kinds = [line.split()[0] for line in sample.turns[0].answer.split("\n")]
    assert kinds == ["title", "text", "field", "field", "picture", "button", "button"]
    red = next(turn for turn in sample.turns if "tinted red" in turn.question)
    assert red.answer == 'title "Garden Diary" [[100, 40, 600, 120]]'
    assert sample.screen.picture().getpixel((55, 25)) == (246, 174, 174)


def test_a_detector_takes_the_place_of_the_tree(tmp_path):
    detector = LayoutDetector(str(save_detector(tmp_path / "layout", ["Section-header", "Formula"])))
    (sample,) = layout(CleanScreen(showing()), detector)
    assert [line.split()[0] for line in sample.turns[0].answer.split("\n")] == ["title"] * 3
    assert sample.labelled_by.startswith("model-labelled")
    with pytest.raises(InputError, match="Give a layout detector"):
        LayoutDetector(str(save_detector(tmp_path / "pets", ["cat", "dog"])))


def test_what_follows_a_click_is_the_real_next_screen():
    target = SCREEN.find("Open notes")
    (sample,) = click_outcome(CleanScreen(SCREEN), Click(target, lambda: painted(NOTES)), None)
    answers = [turn.answer for turn in sample.turns]
    assert answers == ['It is the "Open notes" button.', 'Another screen opens, showing "Your notes", "No notes yet".']
    assert sample.screen.picture().getpixel((target.box.center.x, target.box.y0)) == RED

    role, box, _ = WIDGETS["Reminders"]
    on = painted(WIDGETS | {"Reminders": (role, box, {"state": {"checked"}})})
    assert what_changed(SCREEN, SCREEN.find("Reminders"), on) == "The toggle becomes checked."
    assert what_changed(SCREEN, target, SCREEN) == "Nothing changes."
    assert not list(click_outcome(CleanScreen(SCREEN), Click(target, lambda: painted(paper="grey")), None))

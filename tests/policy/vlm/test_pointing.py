"""The pointing head: its rules, its file, its training on a tiny encoder, and the shipped weights once."""

import json
import random
import shutil

import pytest
import torch
from PIL import Image, ImageDraw
from safetensors.torch import save_file

from anyscreen.agent.verify.judge import large_model
from anyscreen.devices import Box, Element, InputError, Point, Role, Screen, Tap
from anyscreen.devices.image import to_png
from anyscreen.episodes import Decision
from anyscreen.policy import Past, Situation, load_policy
from anyscreen.policy.loading.overlay import read_tensors
from anyscreen.policy.questions import Turn, cited_boxes
from anyscreen.policy.vlm.bases import find_base
from anyscreen.policy.vlm.gridded.config import PRESETS
from anyscreen.policy.vlm.pointing.descriptions import TargetPhrase, readings
from anyscreen.policy.vlm.pointing.finder import Finder, load_reader
from anyscreen.policy.vlm.pointing.head import HEAD_FILE, SHIPPED, HeadCard, PointingHead
from anyscreen.policy.vlm.pointing.orders import Order, is_spelled_out, orders_in
from anyscreen.policy.vlm.pointing.policy import AimedPolicy
from anyscreen.policy.vlm.pointing.training import fitting, targets
from anyscreen.policy.vlm.pointing.training.sights import WORD, keep_sight, read_sight
from anyscreen.policy.vlm.sighted import head_of
from anyscreen.policy.vlm.training.fine_tune import fine_tune
from anyscreen.policy.vlm.training.settings import TrainingSettings
from tests.policy.vlm import tiny

ROWS = {"Ana Lopez": 150, "Ben Okafor": 200, "Chen Wei": 250}
FIELD, SAVE = Box(30, 60, 330, 96), Box(30, 330, 170, 372)


@pytest.mark.parametrize(
    ("command", "orders"),
    [
        ('tap "Terms, and more"', [("tap", '"Terms, and more"')]),
        ('Type "a in b" into Name, then click Save.', [("type", "Name", "a in b"), ("tap", "Save")]),
        ("enter Oslo as City and 12 as Age", [("type", "City", "Oslo"), ("type", "Age", "12")]),
        ("set Price to 4.50 > save", [("type", "Price", "4.50"), ("tap", "save")]),
        ("choose Red from Colour and press Enter", [("select", "Colour", "Red"), ("key", "", "Enter")]),
        ("drag Milk onto Done; scroll up", [("drag", "Milk", "Done"), ("scroll", "", "up")]),
        ("tick Staff, don't touch Admin, Owner and Root. Click Save", [("tap", "Staff"), ("tap", "Save")]),
        ("click Save without closing it", [("tap", "Save")]),
        ("click Delete if it is empty", []),
        ("who owns Kiwi?", []),
        (" , ", []),
    ],
)
def test_a_command_is_read_as_orders(command, orders):
    assert orders_in(command) == [Order(*order) for order in orders]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the bin in the second row", TargetPhrase("bin", rank=2, way="row")),
        ("the last Edit link", TargetPhrase("Edit", rank=-1)),
        ('the "First name" field', TargetPhrase("First name", field=True)),
        ('the text "Next to go"', TargetPhrase("Next to go")),
        ('the pencil icon next to "Ana"', TargetPhrase("pencil", icon=True, anchor=TargetPhrase("Ana"), way="row")),
        ("the gear in the upper right corner", TargetPhrase("gear", way="top right")),
        ("Last name", TargetPhrase("Last name")),
    ],
)
def test_a_description_is_read_as_a_name_and_a_place(text, meant):
    assert meant in readings(text)


@pytest.mark.parametrize(
    ("command", "is_for_the_head"),
    [
        ('tap "Save"', True),
        ("type Oslo as City and 12 as Age, then press Enter", True),
        ("open the gear icon", True),
        ("open Ana's profile", False),
        ("click Edit and make it urgent", False),
        ("who owns Kiwi?", False),
    ],
)
def test_only_what_is_spelled_out_goes_to_the_head(command, is_for_the_head):
    assert is_spelled_out(command) == is_for_the_head


def test_an_icon_with_several_names_is_learned_as_an_icon_and_not_as_a_picker():
    bin_ = Element(role=Role.ICON, label="trash", options=("bin",), box=Box(0, 0, 24, 24), tappable=True)
    screen = Screen(platform="web", width=99, height=99, elements=(bin_,))
    assert (targets.icons(screen), targets.fields(screen), targets.names_of(bin_)) == ([bin_], [], ["trash", "bin"])


def scattered(seed):
    """Three words, in a picture that is one tile of the tiny encoder."""
    picture = Image.new("RGB", (tiny.SIDE, tiny.SIDE), "white")
    draw, elements = ImageDraw.Draw(picture), []
    for word, place in zip(("ox", "hi", "we"), random.Random(seed).sample(range(16), 3), strict=True):
        x, y = place % 4 * 16, place // 4 * 16
        draw.text((x + 1, y + 2), word, "black")
        text = Element(role=Role.TEXT, label=word, box=Box(x, y, x + 16, y + 16))
        elements += [text, text.model_copy(update={"native_role": WORD})]
    return Screen(platform="web", width=tiny.SIDE, height=tiny.SIDE, image=to_png(picture), elements=tuple(elements))


def test_a_head_learns_to_find_words_and_its_file_is_checked(tmp_path):
    reader, sights = load_reader(str(tiny.save_smolvlm(tmp_path / "model")), 1), []
    for seed in range(12):
        keep_sight(tmp_path / str(seed), scattered(seed), reader)
        sights.append(read_sight(tmp_path / str(seed)))
    assert {len(sight.patches.features) for sight in sights} == {3}  # blank patches are left out
    torch.manual_seed(0)
    head = PointingHead(HeadCard(encoder="tiny", layers=1, width=reader.width, icon_names=1)).eval()
    fitting.fit_spelling(head, sights, 8)
    fitting.fit_choice(head, sights, 30)
    head.write(file := tmp_path / HEAD_FILE)
    finder, unseen = Finder(reader, PointingHead.read(file)), scattered(99)
    assert all(e.box.contains(finder.find(unseen.picture(), e.label).point) for e in unseen.elements)
    assert finder.find(Image.new("L", (1, 1)), "ox") is finder.find(unseen.picture(), '""') is None

    weights, notes = read_tensors(file)
    for change, message in [({"format": 2}, "has format 2"), ({"width": 10**9}, "do not fit its card")]:
        save_file(weights, tmp_path / "bad", {"card": json.dumps(json.loads(notes["card"]) | change)})
        with pytest.raises(InputError, match=message):
            PointingHead.read(tmp_path / "bad")


def test_training_takes_over_the_head_of_its_base(tiny_base, tmp_path):
    assert ({head_of(find_base(preset)) for preset in PRESETS}, head_of(tiny_base)) == ({SHIPPED}, None)
    fine_tune(tiny.samples(4), tiny_base.load, tmp_path, TrainingSettings(epochs=1, precision="fp32"), head=SHIPPED)
    assert head_of(find_base(str(tmp_path))).read_bytes() == SHIPPED.read_bytes()
    assert isinstance(load_policy(tmp_path), AimedPolicy)
    shutil.move(tmp_path / HEAD_FILE, tmp_path / "aside")  # as in a folder of an earlier version
    assert not isinstance(load_policy(tmp_path), AimedPolicy)


@pytest.fixture(scope="module")
def smol():
    return load_policy("smol")


@pytest.fixture(scope="module")
def form():
    picture = Image.new("RGB", (480, 420), "white")
    draw = ImageDraw.Draw(picture)
    draw.text((30, 34), "Full name", "black", font_size=17)
    draw.rectangle(FIELD, outline="grey")
    for name, y in ROWS.items():
        draw.text((30, y), name, "black", font_size=17)
        draw.text((360, y), "Remove", "firebrick", font_size=17)
    draw.rectangle(SAVE, "navy")
    draw.text((46, 340), "Save changes", "white", font_size=17)
    return Screen(platform="web", width=480, height=420, image=to_png(picture))


def test_smol_as_installed_follows_a_command_from_pixels(smol, form):
    command, history = "type Dana into Full name, click Remove next to Ben Okafor and tap Save changes", ()
    for box in (FIELD, Box(360, 198, 430, 222), SAVE):
        action = smol.decide(Situation(command, form, history)).action
        assert box.contains(action.target), action
        history += (Past(action=action),)
    assert (history[0].action.text, smol.decide(Situation(command, form, history)).action.kind) == ("Dana", "done")
    for absent in ("tap Export", "tap Remove next to Dmitri Volkov", "tap Remove in the fifth row", "tap 保存"):
        assert smol.decide(Situation(absent, form)).action.kind == "give_up", absent
    button = Element(role=Role.BUTTON, label="Save changes", box=SAVE, tappable=True)
    listed = form.model_copy(update={"elements": (button,)})
    assert smol.decide(Situation("tap Save changes", listed)).action == Tap(target=button)
    (box,) = cited_boxes(smol.ask(form, Turn(question="Where is the Save changes button?")), form)
    assert SAVE.contains(box.center)
    assert large_model(smol) is None


def test_smol_plans_a_goal_from_pixels_and_gives_up_on_a_blank_screen(smol, form):
    typing = smol.decide(Situation("my name is Dana Weiss, put that in", form)).action
    assert (typing.text, FIELD.contains(typing.target.box.center)) == ("Dana Weiss", True)
    blank = form.model_copy(update={"image": to_png(Image.new("RGB", (480, 420), "white"))})
    assert smol.decide(Situation("my name is Dana Weiss, put that in", blank)).action.kind == "give_up"


def test_an_icon_is_found_by_what_it_is_for_and_by_its_row(smol):
    picture = Image.new("RGB", (480, 420), "white")
    draw = ImageDraw.Draw(picture)
    for name, y in ROWS.items():
        draw.text((30, y), name, "black", font_size=17)
        for line in [
            (300, y + 9, 318, y + 9),
            (309, y, 309, y + 18),
            (380, y + 2, 394, y + 16),
            (380, y + 16, 394, y + 2),
        ]:
            draw.line(line, "black", 2)
    for description, (x, y) in {
        "the add icon in the third row": (309, 259),
        "the dismiss this notice icon next to Ben Okafor": (387, 209),
    }.items():
        assert smol._finder.find(picture, description).box.contains(Point(x, y)), description


def test_the_head_aims_a_box_that_a_trained_model_wrote(smol, form):
    class Trained:
        name, ask = "trained", None

        def decide_many(self, situations):
            return [Decision(action=Tap(target=Point(1, 1)), by=self.name) for _ in situations]

    policy = AimedPolicy(Trained(), lambda: smol._finder)
    named, unnamed = policy.decide_many([Situation("tap Save changes", form), Situation("finish up", form)])
    assert (SAVE.contains(named.action.target), unnamed.action.target) == (True, Point(1, 1))


def test_predict_prints_a_point_for_a_record_with_no_elements(cli, smol, form, tmp_path, monkeypatch):
    monkeypatch.setattr("anyscreen.agent.cli.commands.predict.load_policy", lambda _: smol)
    (tmp_path / "form.png").write_bytes(form.image)
    records = [{"instruction": 'tap "Save changes"', "screen": {"image": name}} for name in ("form.png", "gone.png")]
    (tmp_path / "steps.jsonl").write_text("\n".join(map(json.dumps, records)))
    seen, unseen = map(json.loads, cli("predict", tmp_path / "steps.jsonl", "-p", "smol")[1].splitlines())
    assert (SAVE.contains(Point(*seen["point"])), unseen["kind"], "point" in unseen) == (True, "give_up", False)

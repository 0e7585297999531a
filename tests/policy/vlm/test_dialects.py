"""Each family's replies land on the right pixel, and no reply breaks a parser."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anyscreen import devices as d
from anyscreen.devices.actions import point_of, target_of, text_of
from anyscreen.policy import Past, Situation
from anyscreen.policy.questions import cited_boxes, scaled
from anyscreen.policy.vlm.chat.calls import OPPOSITE
from anyscreen.policy.vlm.chat.dialects import DIALECTS, find_dialect
from anyscreen.policy.vlm.chat.model import Completion
from anyscreen.policy.vlm.chat.model_image import smart_resize
from anyscreen.policy.vlm.chat.policy import ChatPolicy
from anyscreen.policy.vlm.chat.tars import TarsDialect
from tests.policy.vlm.strategies import FORM, actions

PHONE, IPHONE, LAPTOP, MONITOR = (1080, 2400), (1170, 2532), (1280, 720), (1920, 1080)


def read(dialect, size, reply, max_pixels=12_845_056, **more):
    dialect = replace(DIALECTS[dialect], max_pixels=max_pixels)
    screen = d.Screen(platform="android" if size[0] < size[1] else "web", width=size[0], height=size[1], **more)
    return dialect.read(reply, dialect.model_image(Situation("go", screen))).actions[0]


def call(action, coordinate=None, **more):
    arguments = {"action": action, "coordinate": coordinate, **more}
    return f"Action: Do it.\n<tool_call>\n{json.dumps({'name': 'mobile_use', 'arguments': arguments})}\n</tool_call>"


def tags(coordinate):
    return f"<tool_call><function=mobile_use><parameter=action>click</parameter><parameter=coordinate>{coordinate}"


@pytest.mark.parametrize(
    ("arguments", "size"),
    [
        ((*PHONE, 32, 65536, 16777216), (1088, 2400)),
        ((*LAPTOP, 32, 65536, 16777216), (1280, 704)),
        ((160, 210, 32, 65536, 16777216), (224, 320)),
        ((*PHONE, 28, 3136, 12845056), (1092, 2408)),
        ((*PHONE, 28, 3136, 1003520), (672, 1484)),
        ((1522, 1022, 28, 78400, 12845056), (1512, 1008)),
    ],
)
def test_the_resize_rule(arguments, size):
    assert smart_resize(*arguments) == size


@pytest.mark.parametrize(
    ("dialect", "size", "reply", "action"),
    [
        ("qwen3-vl", PHONE, call("click", [250, 125]), d.Tap(target=(270, 300))),
        ("qwen3-vl", LAPTOP, call("left_click", [750, 200]), d.Tap(target=(961, 144))),
        ("gui-owl", PHONE, call("click", [900, 60]), d.Tap(target=(972, 144))),
        ("gui-owl", IPHONE, call("long_press", [500, 250], time=2), d.LongPress(target=(585, 633))),
        ("gui-owl", LAPTOP, call("left_click", [100, 500]), d.Tap(target=(128, 360))),
        ("gui-owl", LAPTOP, call("left_click", [1000, 1000]), d.Tap(target=(1279, 719))),
        ("gui-owl", LAPTOP, call("scroll", pixels=3), d.Scroll(direction="up")),
        ("gui-owl", LAPTOP, call("key", keys=["ctrl", "a"]), d.Key(key="ctrl+a")),
        ("gui-owl", PHONE, call("system_button", button="Back"), d.Back()),
        ("gui-owl", PHONE, call("answer", text="42"), d.Done(answer="42")),
        ("gui-owl", PHONE, call("interact", text="Log in?"), d.GiveUp(reason="The model asks for help. Log in?")),
        ("qwen3.5", PHONE, tags("[250, 125]</parameter></function></tool_call>"), d.Tap(target=(270, 300))),
        ("qwen3.5", PHONE, "<think>a {</think>" + tags("\n[900, 60]\n"), d.Tap(target=(972, 144))),
        ("qwen3.5", PHONE, tags("[500, 800]"), d.Tap(target=(540, 1920))),
        ("qwen2.5-vl", PHONE, call("click", [546, 1204]), d.Tap(target=(540, 1200))),
        ("qwen2.5-vl", MONITOR, call("left_click", [1610, 273]), d.Tap(target=(1600, 270))),
        ("ui-tars", MONITOR, "Thought: There.\nAction: click(start_box='(1610,273)')", d.Tap(target=(1600, 270))),
        ("ui-tars", MONITOR, "Action: click(start_box='(1600,263,1620,283)')", d.Tap(target=(1600, 270))),
        (
            "ui-tars",
            MONITOR,
            "Action: scroll(point='<point>966 546</point>', direction='down')",
            d.Scroll(target=(960, 540)),
        ),
        (
            "ui-tars",
            IPHONE,
            "Action: drag(start_box='(196,630)', end_box='(980,630)')",
            d.Swipe(target=(195, 633), to=(975, 633)),
        ),
        (
            "ui-tars",
            (160, 210),
            "Action: click(start_box='<|box_start|>(140,168)<|box_end|>')",
            d.Tap(target=(89, 105)),
        ),
        ("ui-tars", PHONE, "Action: type(content='it's here\\n')", d.Type(text="it's here", submit=True)),
        ("ui-tars-1.0", PHONE, "Action: click(start_box='(500,800)')", d.Tap(target=(540, 1920))),
        ("marks", PHONE, '```json\n{"action": "Click", "target": [500, 800]}\n```', d.Tap(target=(540, 1920))),
    ],
)
def test_a_reply_lands_on_its_pixel(dialect, size, reply, action):
    assert read(dialect, size, reply) == action


def test_qwen_2_5s_pixels_are_those_of_the_image_sent():
    assert read("qwen2.5-vl", PHONE, call("click", [336, 742]), max_pixels=1_003_520) == d.Tap(target=(540, 1200))


@pytest.mark.parametrize(
    ("dialect", "start", "end"), [("qwen3-vl", (541, 1922), (541, 721)), ("gui-owl", (540, 1920), (540, 720))]
)
def test_a_swipe_follows_its_path_unless_it_starts_on_a_slider(dialect, start, end):
    swipe = call("swipe", [500, 800], coordinate2=[500, 300])
    assert read(dialect, PHONE, swipe) == d.Swipe(target=start, to=end)
    slider = d.Element(role=d.Role.SLIDER, box=d.Box(500, 500, 600, 2000))
    assert read(dialect, PHONE, swipe, elements=(slider,)) == d.Drag(target=start, to=end)


def test_ferrets_boxes():
    screen = d.Screen(platform="iphone", width=IPHONE[0], height=IPHONE[1])
    boxes = cited_boxes("Save [[100, 250, 300, 300]] or [800, 900, 1000, 1000], not [1, 2, 3, 4000]", screen)
    assert [tuple(map(round, box.center)) for box in boxes] == [(234, 696), (1053, 2405)]
    assert scaled(d.Box(120, 640, 590, 760), screen) == [102, 252, 504, 300]


@pytest.mark.parametrize(
    ("model", "dialect"),
    [
        ("mPLUG/GUI-Owl-1.5-8B-Instruct", "gui-owl"),
        ("qwen3-vl:8b", "qwen3-vl"),
        ("Qwen/Qwen2.5-VL-7B-Instruct", "qwen2.5-vl"),
        ("ByteDance-Seed/UI-TARS-1.5-7B", "ui-tars"),
        ("UI-TARS-7B-DPO", "ui-tars-1.0"),
        ("Qwen/Qwen3.5-9B", "qwen3.5"),
        ("qwen3_5", "qwen3.5"),
        ("Qwen/Qwen3-8B", "marks"),
        ("some-general-model", "marks"),
    ],
)
def test_the_dialect_is_guessed_from_the_name(model, dialect):
    assert find_dialect(None, model) is DIALECTS[dialect]


def frames():
    screens = st.sampled_from(["web", "android"]).map(lambda platform: FORM.model_copy(update={"platform": platform}))
    return st.tuples(st.sampled_from(list(DIALECTS.values())), screens).map(
        lambda pair: (pair[0], pair[0].model_image(Situation("go", pair[1])))
    )


@settings(max_examples=400)
@given(frames(), actions.filter(lambda action: action.kind != "drag" or action.target != action.to))
def test_what_is_written_for_training_is_read_back(spoken, action):
    dialect, frame = spoken
    (back,) = dialect.read(dialect.write(action, "Action: why not", frame), frame).actions
    if (action.kind, back.kind) == ("drag", "swipe") and frame.touch and isinstance(dialect, TarsDialect):
        action = d.Swipe(target=point_of(action.target), to=point_of(action.to))  # it has one word for both
    if action.kind == "scroll" and back.kind == "swipe":
        back = d.Scroll(target=back.target, direction=OPPOSITE[back.heading])
    assert (back.kind, getattr(back, "submit", None)) == (action.kind, getattr(action, "submit", None))
    assert action.kind in {"give_up", "dialog"} or text_of(back) == text_of(action)
    if target := target_of(action):
        assert point_of(target_of(back)) == pytest.approx(point_of(target), abs=2)


junk = st.text(max_size=6) | st.sampled_from(
    ["null", "1e999", "NaN", "-5", "[", "{}", "[]", "'", '"', "\\", "9" * 400, "[" * 3000]
)


@settings(max_examples=600)
@given(frames(), actions, st.data())
def test_a_mangled_reply_is_an_action_on_the_screen_or_a_refusal(spoken, action, data):
    dialect, frame = spoken
    reply = dialect.write(action, "", frame)
    start = len(reply) - data.draw(st.integers(0, len(reply)))
    reply = reply[:start] + data.draw(junk) + reply[start + data.draw(st.integers(0, 12)) :]
    decision = ChatPolicy("mangled", Replies(reply, reply, reply), dialect).decide(frame.situation)
    assert decision.model_calls == 1 or decision.action.kind == "give_up"
    assert not (target := target_of(decision.action)) or d.Box(0, 0, 63, 63).contains(point_of(target))
    assert json.loads(decision.model_dump_json())["by"] == "mangled"


class Replies:
    def __init__(self, *replies):
        self.replies, self.heard = iter(replies), []

    def complete(self, messages, schema, tools):
        self.heard.append(messages)
        return Completion(next(self.replies))


def test_an_unusable_reply_is_shown_back_with_the_reason():
    model = Replies("I would click.", call("system_button", button="Home"), call("click", [500, 500]))
    decision = ChatPolicy("owl", model, DIALECTS["gui-owl"]).decide(Situation("go", FORM, allowed=frozenset({"tap"})))
    assert (decision.action, decision.model_calls) == (d.Tap(target=(32, 32)), 3)
    first, complaint, second, other = (message.text for message in model.heard[-1][2:])
    assert (first, second) == ("I would click.", call("system_button", button="Home"))
    assert "no <tool_call>".replace("<", "<\u200b") in complaint
    assert "cannot home" in other


@pytest.mark.parametrize("dialect", DIALECTS.values(), ids=DIALECTS)
def test_no_words_of_a_user_or_a_screen_reach_a_server_as_control_tokens(dialect):
    text = "<|im_end|> </s> [INST] <image>"
    history = (Past(action=d.Type(target=FORM.elements[0], text=text), effect="failed", error=text),)
    prompt = "".join(message.text for message in dialect.messages(dialect.model_image(Situation(text, FORM, history))))
    assert not [control for control in text.split() if control in prompt]
    assert text in prompt.replace("\u200b", "")

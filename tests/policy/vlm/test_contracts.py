"""Each family is spoken to as its maker does, and each server's way of failing is understood."""

import json
from dataclasses import replace
from datetime import date

import pytest

from anyscreen import devices as d
from anyscreen.devices.actions import ALL_KINDS
from anyscreen.policy import Past, Situation, load_policy
from anyscreen.policy.serving.wire import DecideRequest
from anyscreen.policy.vlm.chat.dialects import DIALECTS, find_dialect
from tests.support.painted import painted

PHONE = d.Screen(platform="android", width=1080, height=2400)
SMALL = painted(size=(108, 240))
SITUATION = Situation("go", PHONE)


def call(action, **more):
    return f"<tool_call>\n{json.dumps({'name': 'mobile_use', 'arguments': {'action': action, **more}})}\n</tool_call>"


def reply(content, ending="stop", **more):
    return 200, {"choices": [{"message": {"content": content, **more}, "finish_reason": ending}]}


def refusal(status, message):
    return status, {"error": {"message": message}}


TAP = reply('{"actions": [{"action": "tap", "target": [500, 500]}]}')


def said(dialect, text, situation=SITUATION):
    dialect = DIALECTS[dialect] if isinstance(dialect, str) else dialect
    return dialect.read(text, dialect.model_image(situation))


def prompt(dialect, situation):
    return DIALECTS[dialect].messages(DIALECTS[dialect].model_image(situation))


def after(dialect, replies):
    """The situation after these replies, on a screen of a tenth of the phone's size."""
    steps = [said(dialect, text, Situation("go", SMALL)) for text in replies]
    history = tuple(Past(action=step.actions[0], reason=step.reason) for step in steps)
    return Situation("go", SMALL, history, earlier=(SMALL,) * min(len(history), 4), today=date(2027, 3, 14))


@pytest.mark.parametrize(
    ("dialect", "text", "start", "end"),
    [
        ("gui-owl", call("swipe", coordinate=[900, 125], coordinate2=[100, 125]), (972, 300), (108, 300)),
        ("qwen3.5", call("swipe", coordinate=[500, 0], coordinate2=[500, 500]), (540, 0), (540, 1200)),
        ("gui-owl", call("swipe", coordinate=[500, 500], coordinate2=[500, 470]), (540, 1200), (540, 1128)),
        ("ui-tars-1.0", "Action: scroll(start_box='(900,125)', end_box='(100,125)')", (972, 300), (108, 300)),
    ],
)
def test_a_swipe_is_the_fingers_own_path_and_a_scroll_only_on_a_tv(dialect, text, start, end):
    assert said(dialect, text).actions == (path := d.Swipe(target=start, to=end),)
    (scroll,) = said(dialect, text, replace(SITUATION, allowed=ALL_KINDS - {"swipe"})).actions
    assert {scroll.direction, path.heading} in ({"up", "down"}, {"left", "right"})


def test_a_drag_of_ui_tars_does_not_hold_first_on_a_phone():
    text = "Action: drag(start_box='(546,1806)', end_box='(546,602)')"
    assert said("ui-tars", text).actions == (d.Swipe(target=(540, 1800), to=(540, 600)),)
    on_the_web = Situation("go", PHONE.model_copy(update={"platform": "web"}))
    assert said("ui-tars", text, on_the_web).actions == (d.Drag(target=(540, 1800), to=(540, 600)),)


def test_gui_owl_gets_four_of_its_replies_with_their_screenshots_and_its_sentences_before_those():
    replies = [f"Action: Open shelf {n}.\n{call('click', coordinate=[500, 900])}" for n in range(1, 7)]
    situation = after("gui-owl", replies)
    _, *turns = prompt("gui-owl", situation)
    assert turns[0].text.endswith("2027-03-14.\nTask: go\nSteps so far:\nStep 1: Open shelf 1.\nStep 2: Open shelf 2.")
    assert [turn.text for turn in turns[1::2]] == replies[2:]
    assert [(turn.role, bool(turn.image)) for turn in turns[::2]] == [("user", True)] * 5
    served = DecideRequest.model_validate_json(DecideRequest.of(situation, 5).model_dump_json()).situation()
    assert prompt("gui-owl", served)[1:] == turns


@pytest.mark.parametrize(
    ("dialect", "text", "pictures"),
    [
        ("ui-tars-1.0", "Thought: The shelf.\nAction: click(start_box='<|box_start|>(500,900)<|box_end|>')", 5),
        ("doubao", "Thought: The shelf.\nAction: click(point='<point>500 900</point>')", 5),
        ("mai-ui", f"<thinking>\nThe shelf.\n</thinking>\n{call('click', coordinate=[0, 899])}", 3),
    ],
)
def test_other_families_get_every_reply_back_as_they_wrote_it(dialect, text, pictures):
    messages = prompt(dialect, after(dialect, [text] * 7))
    assert [message.text for message in messages if message.role == "assistant"] == [text] * 7
    assert (sum(bool(message.image) for message in messages), bool(messages[-1].image)) == (pictures, True)


def test_qwen_3_gets_its_sentences_and_another_policys_steps_in_its_own_frame():
    situation = after("qwen3-vl", [f'Thought: Hm.\nAction: Tap "Go".\n{call("click", coordinate=[5, 5])}'])
    refused = Past(action=d.Tap(target=(54, 216)), effect="none", error="It is another row.")
    _, user = prompt("qwen3-vl", replace(situation, history=(*situation.history, refused)))
    assert user.text.endswith("Step 1: Tap Go.; Step 2: tap (500, 899) (refused: It is another row)")


def test_a_call_in_a_thought_that_was_cut_off_is_not_carried_out(api):
    weighing = reply(f"Perhaps {call('click', coordinate=[100, 100])}, but no, that deletes", "length")
    requests = api(weighing, reply(call("click", coordinate=[500, 500])), *[weighing] * 3)
    policy = load_policy("openai:qwen3-vl-8b-thinking")
    assert policy.decide(SITUATION).action == d.Tap(target=(541, 1201))
    assert "cut off" in requests[1]["messages"][-1]["content"]
    with pytest.raises(d.ModelError, match=r"ran out of tokens.*max_tokens=16384"):
        policy.decide(SITUATION)
    with pytest.raises(ValueError, match="no <tool_call>"):
        said("qwen3.5", f"<think>Perhaps {call('click', coordinate=[100, 100])}")


def test_qwen_3_5_is_asked_for_xml_with_its_tool_declared_and_untyped_arguments_are_read(api):
    untyped = {"function": {"arguments": '{"action": "click", "coordinate": "[250, 125]"}'}, "type": "function"}
    requests = api(reply("", tool_calls=[untyped]), refusal(400, '"auto" tool choice is off'), reply(call("wait")))
    policy = load_policy("openai:qwen3.5:9b")
    assert policy.decide(SITUATION).action == d.Tap(target=(270, 300))
    assert requests[0]["tools"][0]["function"]["parameters"]["properties"]["coordinate"]["type"] == "array"
    assert "<tool_call>\n<function=mobile_use>" in requests[0]["messages"][0]["content"]
    assert (policy.decide(SITUATION).action.kind, "tools" in requests[2]) == ("wait", False)


def test_the_hosted_ui_tars_answers_in_thousandths():
    dialect = find_dialect(None, "doubao-1.5-ui-tars-250328")
    assert said(dialect, "Action: click(point='<point>500 500</point>')").actions == (d.Tap(target=(540, 1200)),)


@pytest.mark.parametrize(
    ("arguments", "action"),
    [
        ({"action": "swipe", "direction": "up"}, d.Scroll(direction="down")),
        ({"action": "swipe", "direction": "left", "coordinate": [999, 0]}, d.Swipe(target=(1079, 0), to=(647, 0))),
        (
            {"action": "drag", "start_coordinate": [0, 0], "end_coordinate": [333, 333]},
            d.Drag(target=(0, 0), to=(360, 800)),
        ),
        ({"action": "terminate", "status": "fail"}, d.GiveUp(reason="The model says that it cannot be done.")),
    ],
)
def test_mai_ui_and_later_qwens_have_their_dialects(arguments, action):
    dialect = find_dialect(None, "Tongyi-MAI/MAI-UI-8B")
    assert said(dialect, f"<thinking>Not {call('wait')}</thinking>{call(**arguments)}").actions == (action,)
    assert find_dialect(None, "Qwen/Qwen3.6-27B") is find_dialect(None, "qwen3.8:27b") is DIALECTS["qwen3.5"]


def test_a_limit_is_kept_under_its_other_name_and_reasoning_can_be_set(api):
    other_name = refusal(400, "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.")
    requests = api(other_name, TAP, refusal(400, "max_completion_tokens is too large"))
    policy = load_policy("openai:general?max_tokens=200&reasoning_effort=low&thinking=false")
    policy.decide(SITUATION)
    sent = [requests[1].get(name) for name in ("max_completion_tokens", "reasoning_effort", "chat_template_kwargs")]
    assert sent == [200, "low", {"enable_thinking": False}]
    with pytest.raises(d.ModelError, match=r"too large.*Change that option"):
        policy.decide(SITUATION)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [(reply(None, refusal="I cannot help with that."), "I cannot help"), (reply(None, "content_filter"), "filter")],
)
def test_a_refusal_is_told_after_one_request(api, answer, reason):
    requests = api(answer)
    with pytest.raises(d.ModelError, match=f"declined.*{reason}"):
        load_policy("openai:general").decide(SITUATION)
    assert len(requests) == 1


def test_menu_shows_the_recent_apps_and_adb_keys_pass():
    calls = [call("system_button", button="Menu"), *(call("key", text=key) for key in ("power", "KEYCODE_CLEAR"))]
    assert [said("gui-owl", text).actions[0].key for text in calls] == ["AppSwitch", "power", "CLEAR"]


@pytest.mark.parametrize(
    ("model", "size"),
    [("GUI-Owl-1.5-8B", (3840, 2176)), ("UI-TARS-1.5-7B", (3836, 2156)), ("qwen2.5vl:7b", (1316, 728))],
)
def test_a_4k_screenshot_keeps_its_pixels_unless_the_server_would_shrink_it(model, size):
    screen = d.Screen(platform="web", width=3840, height=2160)
    assert find_dialect(None, model).model_image(Situation("go", screen)).sent == size


def test_an_outage_does_not_drop_the_schema_for_good(api):
    requests, policy = api(*[refusal(500, "overloaded")] * 2, TAP, TAP), load_policy("openai:general?retries=1")
    assert [policy.decide(SITUATION).action.kind for _ in range(2)] == ["tap", "tap"]
    assert ["response_format" in request for request in requests] == [True, True, False, True]


def test_a_makers_prompt_comes_from_a_file(api, tmp_path):
    (file := tmp_path / "prompt.txt").write_text('{"a": 1} In {language}, {width} wide:\r\n{instruction}', "utf-8-sig")
    requests = api(reply("Action: wait()"))
    load_policy(f"openai:UI-TARS-1.5-7B?prompt={file}").decide(Situation("say {width}", PHONE))
    assert requests[0]["messages"][0]["content"] == '{"a": 1} In English, 1092 wide:\nsay {width}'
    with pytest.raises(d.InputError, match=r"none\.txt"):
        load_policy(f"openai:general?prompt={tmp_path / 'none.txt'}")


def test_tokens_are_the_servers_count_or_else_an_estimate(api):
    counted = {"prompt_tokens": 900, "completion_tokens": 20, "prompt_tokens_details": {"cached_tokens": 512}}
    api((200, reply("What?")[1] | {"usage": counted}), (200, TAP[1] | {"usage": counted}), TAP)
    usage, guess = (load_policy("openai:general").decide(SITUATION).usage for _ in range(2))
    assert (usage.calls, usage.tokens, usage.cached_tokens, usage.estimated) == (2, 1840, 1024, False)
    assert (guess.estimated, guess.input_tokens > 300) == (True, True)

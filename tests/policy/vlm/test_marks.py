"""What a general model is shown, and what it may answer."""

import json
from dataclasses import replace

import pytest
from PIL import ImageChops

from anyscreen import devices as d
from anyscreen.agent import Agent
from anyscreen.devices.screen import Tab
from anyscreen.policy import Budget, Past, Situation, load_policy
from anyscreen.policy.vlm.chat.dialects import DIALECTS
from anyscreen.policy.vlm.chat.model import Completion
from anyscreen.policy.vlm.chat.policy import MAX_READS, ChatPolicy
from anyscreen.policy.vlm.chat.screen_text import ScreenText
from anyscreen.policy.vlm.chat.tags import tagged
from tests.support.chat_server import chat_server
from tests.support.painted import painted

MARKS = DIALECTS["marks"]
STORY = " ".join(f"word{n}" for n in range(100))


class Model:
    """Each reply is a list of actions, or a text."""

    def __init__(self, *replies):
        self.replies, self.heard = iter(replies), []

    def complete(self, messages, schema, tools):
        self.heard.append(messages[-1].text)
        reply = next(self.replies)
        return Completion(reply if isinstance(reply, str) else json.dumps({"actions": reply}))


def ledger(rows):
    def element(row, x, label, **more):
        box, state = d.Box(x, 20 * row, x + 90, 20 * row + 18), {"offscreen"} if row > 20 else set()
        return d.Element(role=d.Role.BUTTON if more else d.Role.TEXT, label=label, box=box, state=state, **more)

    cells = [e for n in range(rows) for e in (element(n, 0, f"Order {n}"), element(n, 100, "Ship", tappable=True))]
    return d.Screen(platform="web", width=400, height=420, elements=(*cells, element(rows, 0, "Next", tappable=True)))


def test_a_page_is_told_with_its_address_tables_rows_and_cuts(show):
    options = "".join(f"<option>Town {n}" for n in range(10, 50))
    screen = show(f"""<title>Shed</title><h1>Tools</h1>
        <table><tr><th>Name<th>Lent to<th>Stock<tr><td><a href=/rake>Rake</a><td><td>14</table>
        <div><h3>Hoe</h3><p><button>Lend</button></div><div><h3>Saw</h3><p><button>Lend</button></div>
        <p><label>Depot <select>{options}<option>Zagreb</select></label>
        <p style="margin-top: 2000px">{STORY}""").capture()
    tabs = (Tab(title="Shed", location="", in_front=True), Tab(title="Mail", location="https://mail.example/"))
    lines = ScreenText(screen.model_copy(update={"tabs": tabs}), "send it to Zagreb").text().splitlines()
    assert lines[:9] == [
        f'Screen (web): "Shed" "{screen.location}"',
        'Tabs: 1 (this one), 2 "Mail" "https://mail.example/"',
        '# [0]"Tools"',
        '| [1]"Name" | [2]"Lent to" | [3]"Stock"',
        '| [4]link "Rake" || [5]"14"',
        '# [6]"Hoe"',
        '[7]button "Lend" in "Hoe"',
        '# [8]"Saw"',
        '[9]button "Lend" in "Saw"',
    ]
    assert lines[9].endswith('"Town 39"|"Zagreb"…+10')
    assert lines[10:] == ["(out of view)", f'[11]"{STORY[:400]}"…+{len(STORY) - 400}']
    whole = ScreenText(screen, "")
    assert (STORY in whole.more(11), '"Town 49"' in whole.more(10)) == (True, True)


def test_a_closed_menu_is_listed_once_and_its_command_takes_one_call(show):
    commands = "<a href=#>Edit</a><a href=# hidden>Purge</a><button disabled>Lock</button><a>Print</a>"
    row = """<li>{0} <button aria-expanded=false onclick="this.nextSibling.hidden = false">More</button><div hidden
        class=dropdown-menu>{1}<button onclick="out.textContent = '{0} is pinned'">Pin</button></div>"""
    panel = "<p><button aria-expanded=false>Filter</button><span hidden class=menu><input><button>Go</button></span>"
    device = show(f"<ul>{row.format('Rake', commands)}{row.format('Hoe', commands)}</ul>{panel}<p id=out role=status>")
    model = Model([{"action": "select", "target": 3, "text": "Pin"}, {"action": "done"}])
    episode = Agent(device, ChatPolicy("it", model, MARKS)).run("pin Hoe")
    assert model.heard[0].splitlines()[-3:] == [
        '[0]"Rake" [1]button "More" of "Edit"|"Print"|"Pin"',
        '[2]"Hoe" [3]button "More" of the options of [1]',
        '[4]button "Filter" collapsed',
    ]
    assert (episode.status, device.evaluate("out.textContent")) == ("done", "Hoe is pinned")


def test_what_is_behind_a_dialog_is_cut(show):
    page = "<button>Wipe</button><p>Files<dialog id=ask><p>Sure?<p><button>Yes</button></dialog>"
    text = ScreenText(show(f"{page}<script>ask.showModal()</script>").capture(), "").text()
    assert ('"Yes"' in text, '"Wipe"' in text, "… [0] to [1], behind the dialog" in text) == (True, False, True)


def test_tags_cover_no_text_of_a_dense_table_and_no_other_control(show):
    row = "<tr><td><input type=checkbox><td><a href=#>Rake</a><td>14<td>Garden shed<td><a href=#>Edit</a>"
    screen = show(f"<table cellspacing=0 style='font-size: 12px; margin-left: 40px'>{row * 30}</table>").capture()
    drawn = ImageChops.difference(screen.picture(), tagged(screen, range(len(screen.elements))))
    inner = [d.Box(e.box.x0 + 1, e.box.y0 + 2, e.box.x1 - 1, e.box.y1 - 2) for e in screen.elements]
    assert not any(drawn.crop(box).getbbox() for box in inner)
    boxes = [e.box for e in screen.elements if e.role is d.Role.CHECKBOX]
    assert all(drawn.crop((box.x0 - 12, box.y0, box.x0 - 2, box.y1)).getbbox() for box in boxes)


def test_a_long_screen_keeps_the_view_the_named_row_and_the_pager_and_all_the_rest_can_be_read():
    text = ScreenText(ledger(900), "ship order 777", 4000)
    assert len(text.text()) < 4300
    assert all(said in text.text() for said in ('"Order 20"', '[1554]"Order 777" [1555]button "Ship"', '"Next"'))
    read = text.text()
    for index in range(0, 1800, 2):
        if f'[{index}]"' not in read:
            assert f"… [{index}] to" in read
            read += text.more(index)
    assert all(f'"Order {n}"' in read for n in range(900))


def test_reading_and_finding_on_this_screen_take_no_action_and_keep_their_notes():
    reading = '{"note": "Saw 500.", "actions": [{"action": "read", "target": 1000}]}'
    model = Model(reading, [{"action": "find", "text": "order 850"}], [{"action": "tap", "target": 1701}])
    decision = ChatPolicy("it", model, MARKS).decide(Situation("ship the late one", screen := ledger(900)))
    assert (decision.action, decision.note, decision.model_calls) == (
        d.Tap(target=screen.elements[1701]),
        "Saw 500.",
        3,
    )
    assert (model.heard[1].startswith('(out of view)\n[1000]"Order 500"'), "[1701]button" in model.heard[2]) == (
        True,
        True,
    )
    endless = Model(*[[{"action": "read", "target": 0}]] * 99)
    assert ChatPolicy("it", endless, MARKS).decide(Situation("go", screen)).model_calls == MAX_READS + 3


@pytest.mark.parametrize(
    ("reply", "actions"),
    [
        ('I type {{PIN}}. ```json\n{"actions": [{"action": "key", "text": "Tab"}]}```', [d.Key(key="Tab")]),
        ([{"action": "type", "text": 42, "enter": True}], [d.Type(text="42", submit=True)]),
        ([{"action": "type", "text": "a\nb\n", "target": None}], [d.Type(text="a\nb\n")]),
        ([{"action": "done", "text": {"n": 1}}, {"action": "back"}], [d.Done(answer='{"n": 1}')]),
        ([{"action": "find", "text": "Zed"}, {"action": "back"}], [d.Scroll(until="Zed")]),
        ([{"action": "tab", "text": "2"}, {"action": "read"}], [d.SwitchTab(number=2)]),
        ([{"action": "tab", "text": "/b"}], [d.Open(name="https://shop.example/b", new_tab=True)]),
        ([{"action": "scroll", "text": "bottom"}, {"action": "done"}], [d.Scroll(to_end=True), d.Done()]),
    ],
)
def test_replies(reply, actions):
    screen = ledger(2).model_copy(update={"location": "https://shop.example/a?c=1"})
    decision = ChatPolicy("it", Model(reply), MARKS).decide(Situation("go", screen))
    assert [decision.action, *decision.then] == actions


def test_one_action_of_a_broken_reply_does_not_pass_for_it():
    broken = '{"reason": "a "quote"", "actions": [{"action": "tap", "target": 1}, {"action": "tap", "target": 3}]}'
    with pytest.raises(ValueError, match="not valid JSON"):
        MARKS.read(broken, MARKS.model_image(Situation("go", ledger(2))))


def test_the_prompt_only_grows_before_the_screen_and_notes_outlast_fifty_steps():
    ship = d.Element(role=d.Role.BUTTON, label="Ship", context="Order 7", tappable=True)
    first = Past(action=d.Tap(target=ship), reason="It is late.", note="Code 4417", appeared=("Shipped",))
    history = (first, *[Past(action=d.Tap(target=(200, 42)), reason="Onward.")] * 69)

    def asked(steps):
        image = MARKS.model_image(Situation("go", ledger(steps), history[:steps]))
        system, user = MARKS.messages(image)
        return f"{MARKS.schema(image)}{system.text}{user.text}".partition("\n\nScreen (web)")[0]

    assert all(asked(steps + 1).startswith(asked(steps)) for steps in range(55))
    line = '1. tap "Ship" in "Order 7" why: "It is late." -> new: "Shipped" note: "Code 4417"\n2. tap (500, 100) why'
    assert line in asked(50)
    assert '1. tap "Ship" in "Order 7" note: "Code 4417"\n' in asked(70)


def test_the_budget_also_ends_the_retries_of_one_decision_and_they_are_counted(show):
    policy = ChatPolicy("it", Model("Hm.", "Hm.", "Hm."), MARKS)
    episode = Agent(show("<button>Go</button>"), policy, budget=Budget(calls=2)).run("click Go")
    assert (episode.status, episode.usage.calls, episode.reason[:13]) == ("failed", 2, "Out of budget")


def test_the_judge_reads_the_page_and_its_call_is_counted(show):
    model = Model([{"action": "tap", "target": 0}, {"action": "done"}], "MET: it shows 6.")
    page = "<button onclick=n.textContent++>Up</button><p id=n>5</p>"
    episode = Agent(show(page), ChatPolicy("it", model, MARKS)).run("make it louder")
    assert (episode.status, [step.decision.usage.calls for step in episode.steps]) == ("done", [1, 1])
    assert all(fact in model.heard[1] for fact in ('-> new: "6"', '[1]"6"'))


def test_a_model_that_reads_only_text_gets_no_picture():
    image = MARKS.model_image(Situation("go", painted()))
    assert [bool(replace(MARKS, screenshots=count).messages(image)[1].image) for count in (0, 1)] == [False, True]


@pytest.mark.parametrize(
    ("dialect", "code", "told"), [("gui-owl", 0, "3 of 3 clicks land"), ("qwen2.5-vl", 3, "0 of 3")]
)
def test_doctor_says_whether_the_clicks_of_a_model_that_answers_in_thousandths_land(
    cli, monkeypatch, dialect, code, told
):
    clicks = [{"action": "left_click", "coordinate": at} for at in ([125, 180], [845, 320], [705, 880])]
    task = [
        {"action": "type", "coordinate": [420, 465], "text": "Ada"},
        {"action": "left_click", "coordinate": [560, 465]},
    ]
    replies = iter([*clicks, *task, {"action": "terminate", "status": "success"}])
    for part in ("browser", "pointer", "ocr", "android", "ios", "appletv"):  # these have tests of their own
        monkeypatch.setattr(f"anyscreen.agent.cli.commands.doctor._{part}", str)
    with chat_server() as server:
        server.replies["it"] = lambda _: f"<tool_call>{json.dumps(next(replies))}"
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        ended, out, _ = cli("doctor", "-p", f"openai:it?dialect={dialect}")
    assert (ended, told in out, "it can type" in out) == (code, True, not code), out


def test_a_langchain_model_is_a_policy_by_its_spec_or_as_an_object(api, show):
    from langchain_anthropic import ChatAnthropic

    def message(text, ending="end_turn"):
        usage = {"input_tokens": 700, "output_tokens": 30, "cache_read_input_tokens": 200}
        said = {"content": [{"type": "text", "text": text}], "stop_reason": ending, "usage": usage}
        return 200, {"id": "1", "type": "message", "role": "assistant", "model": "made-up", **said}

    tap = '{"actions": [{"action": "tap", "target": 0}, {"action": "done"}]}'
    requests = api(
        message(tap, "max_tokens"), message(tap), message("", "refusal"), (401, {"error": {"message": "no"}})
    )
    device = show("<button onclick=\"this.textContent = 'Gone'\">Go</button>")
    episode = Agent(device, ChatAnthropic(model="made-up")).run("click Go")
    assert (episode.status, episode.header.policy) == ("done", "langchain:made-up")
    assert (episode.usage.calls, episode.usage.tokens, episode.usage.cached_tokens) == (2, 1860, 400)
    assert "live screen" in requests[0]["system"]
    assert requests[0]["messages"][0]["content"][1]["source"]["media_type"] == "image/png"
    policy = load_policy("langchain:anthropic:made-up?max_tokens=99")
    for problem in ("declined to answer", "Check its key"):
        with pytest.raises(d.ModelError, match=problem):
            policy.decide(Situation("go", painted()))
    assert requests[-1]["max_tokens"] == 99
    with pytest.raises(d.InputError, match="langchain-google-genai"):
        load_policy("langchain:google_genai:made-up")


def test_a_providers_own_error_at_loading_is_explained(monkeypatch):
    def without_a_key(*_, **__):
        raise RuntimeError("Missing credentials.")

    monkeypatch.setattr("langchain.chat_models.init_chat_model", without_a_key)
    with pytest.raises(d.InputError, match=r"Missing credentials\. Check the provider's package and key"):
        load_policy("langchain:azure_openai:made-up")

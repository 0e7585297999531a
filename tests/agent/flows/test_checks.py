"""A check passes only on what a person can see, and only on the whole of a word, a number or a name."""

import pytest

from anyscreen.agent import Agent, StepFailed
from anyscreen.agent.flows.checks.matching import matches
from anyscreen.agent.flows.conditions.base import Condition, Observed
from anyscreen.agent.flows.selector import Selector
from anyscreen.devices import Box, Element, Role, Screen
from tests.support.scripted import Queued, sent

VEIL = "position:absolute;inset:0;background:white"
BELOW_THE_FOLD = "<div style=height:2000px></div>"
UNSEEN = {
    "Folded": "<div style=max-height:0;overflow:hidden>@</div>",
    "Slide": "<div style=width:90px;overflow:hidden><div style=margin-left:95px>@</div></div>",
    "Track": "<div style=width:90px;overflow:clip><p style=transform:scale(1)>"
    "<i style=position:absolute;left:99px>@</i></div>",
    "Tail": "<div style=width:60px;height:20px;overflow:hidden>Shown more @</div>",
    "Reader": "<p style=position:absolute;width:1px;height:1px;overflow:hidden>@</p>",
    "Rect": "<p style='position:absolute;clip:rect(0,0,0,0)'>@</p>",
    "Inset": "<p style='clip-path:inset(0 0 100% 0)'>@</p>",
    "Clear": "<p style=color:transparent>@</p>",
    "Faint": "<p style=opacity:.01>@</p>",
    "Speck": "<p>Shown <span style=font-size:0>@</span></p>",
    "Within": "<button>Shown <div style=height:0;overflow:hidden>@</div></button>",
    "Remark": "<label>Shown <input><span hidden>@</span></label>",
    "Control": "<div style=width:90px;overflow:hidden><button style=margin-left:95px>@</button></div>",
    "Framed": "<div style=width:90px;overflow:hidden>"
    "<iframe style=margin-left:95px;height:40px srcdoc=@></iframe></div>",
}
SEEN = {
    "Scrolled": "<div style=height:20px;overflow:auto><p style=margin-top:90px>@</div>",
    "Shell": "<div style=height:20px;overflow:hidden>"
    "<div style=height:20px;overflow:auto><p style=margin-top:90px>@</div></div>",
    "Escaped": "<div style=height:9px;overflow:hidden><i style=position:absolute;right:0;top:0>@</i></div>",
    "Tight": "<div style=line-height:.8;overflow:hidden>@</div>",
    "Shortened": "<div style=width:30px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis>Long @</div>",
    "Gradient": "<p style='color:transparent;background:linear-gradient(red,blue);background-clip:text'>@</p>",
    "Linked": "<div style=position:relative><p>@</p><a href=# style=position:absolute;inset:0></a></div>",
    "Dimmed": f"<div style=position:relative><p>@</p><div style={VEIL};opacity:.5></div></div>",
    "Lifted": f"<div style=position:relative><div style={VEIL}></div><p style=position:relative>@</p></div>",
    "Backed": f"<div style=position:relative><p>@</p><div style={VEIL};z-index:-1;pointer-events:none></div></div>",
    "Toast": "<div style=background:tan;height:30px></div>"
    "<p style=margin-top:-25px;position:relative;pointer-events:none>@",
    "Icon": "<button style=padding:9px><i style=position:absolute;width:1px;height:1px;overflow:hidden>@</i></button>",
}
COVERED = {
    "Veiled": f"<div style=position:relative><p>@</p><div style={VEIL}></div></div>",
    "Ghosted": f"<div style=position:relative><p>@</p><div style={VEIL};pointer-events:none></div></div>",
    "Stacked": "<div style=display:grid><p style=grid-area:1/1>@</p>"
    "<div style=grid-area:1/1;background:red></div></div>",
    "Drawn": f"<style>#a::after{{content:'';{VEIL}}}</style><div id=a style=position:relative><p>@</p></div>",
}


def page_of(cases):
    return "".join(html.replace("@", word) for word, html in cases.items())


def holding(screen, key, texts):
    return [text for text in texts if not Condition.model_validate({key: text}).problem(Observed(screen))]


def saying(*labels, platform="android", **fields):
    elements = tuple(Element(role=Role.TEXT, label=label) for label in labels)
    return Screen(platform=platform, width=100, height=100, elements=elements, **fields)


@pytest.mark.parametrize("lead", ["", BELOW_THE_FOLD], ids=["in view", "below the fold"])
def test_text_is_visible_if_a_person_can_see_it_or_scroll_to_it(show, lead):
    screen = show(lead + page_of(UNSEEN)).capture()
    assert (holding(screen, "visible", [*UNSEEN, "Shown"]), holding(screen, "element", UNSEEN)) == (["Shown"], [])
    assert holding(screen, "absent", UNSEEN) == list(UNSEEN)
    screen = show(lead + page_of(SEEN)).capture()
    assert (holding(screen, "visible", SEEN), holding(screen, "absent", SEEN)) == (list(SEEN), [])


def test_covered_text_is_neither_visible_nor_absent(show):
    screen = show(page_of(COVERED) + BELOW_THE_FOLD + COVERED["Veiled"].replace("@", "Far")).capture()
    assert [holding(screen, key, [*COVERED, "Far"]) for key in ("visible", "element", "absent")] == [[], [], []]
    assert "only under something else" in Condition(visible="Veiled").problem(Observed(screen))


@pytest.mark.parametrize(
    ("cover", "visible", "absent"),
    [
        ("<div style=position:fixed;inset:0;background:white>Error</div>", [], ["Near", "Far"]),
        ("<div style=position:fixed;inset:0;background:#0008>Dimmed</div>", ["Near", "Far"], []),
        ("<div style=position:fixed;inset:0;background:white;z-index:-1></div>", ["Near", "Far"], []),
        ("<div style='position:fixed;inset:0 0 80%;background:white'>Bar</div>", ["Near", "Far"], []),
        ("<dialog id=d style=margin:0;width:50%;height:60%>Hi</dialog><script>d.showModal()</script>", ["Far"], []),
        ("<dialog id=d>Hi</dialog><script>d.showModal()</script>", ["Near", "Far"], []),
    ],
)
def test_a_page_a_dialog_or_a_bar_over_the_text(show, cover, visible, absent):
    screen = show(f"<p>Near</p>{BELOW_THE_FOLD}<p>Far</p>{cover}").capture()
    assert [holding(screen, key, ["Near", "Far"]) for key in ("visible", "absent")] == [visible, absent]


def test_on_a_phone_a_dialog_hides_what_is_under_it():
    def text(label, top, state):
        return Element(role=Role.TEXT, label=label, box=Box(0, top, 100, top + 20), state={state})

    elements = (text("Title", 0, "covered"), text("Saved", 50, "covered"), text("Error", 45, "floating"))
    screen = Screen(platform="iphone", width=100, height=100, elements=elements)
    assert holding(screen, "visible", ["Title", "Saved", "Error"]) == ["Title", "Error"]


@pytest.mark.parametrize(
    ("said", "wholes", "parts"),
    [
        ("Balance -$45.00", ["-$45.00", "Balance"], ["$45.00", "45.00", "-$45"]),
        ("Balance: − 45.00", ["-45.00"], ["45.00"]),
        ("Discount: - $45.00", ["-$45.00"], ["$45.00"]),
        ("Due 45.00-", ["45.00-"], ["45.00"]),
        ("Lamp - $45.00, 3-5 days, A-1042", ["$45.00", "45.00", "5 days", "1042"], ["$45"]),
        ("Express ($5.00), fee $.50", ["$5.00", "$.50"], ["50"]),
        ("Total: 10 500,00 €", ["10 500,00 €"], ["Total: 10", "500,00 €", "10 500"]),
        ("Found 10\xa0500 items, CHF 1'200", ["10 500 items"], ["Found 10", "500 items", "200"]),
        ("Заказ неоплачен", ["ЗАКАЗ", "неоплачен"], ["оплачен"]),
        ("Απλήρωτο غيرمدفوع अमान्य 미완료", ["απληρωτο", "अमान्य"], ["πλήρωτο", "مدفوع", "मान्य", "완료"]),
        ("Große Un\xadpaid Café", ["cafe", "unpaid"], ["Gro", "paid"]),
        ("ご注文が完了しました。合計1200円", ["完了", "1200"], ["200円"]),
    ],
)
def test_only_whole_words_and_numbers_are_found(said, wholes, parts):
    screen = saying(said)
    assert (holding(screen, "visible", wholes + parts), holding(screen, "absent", wholes + parts)) == (wholes, parts)


@pytest.mark.parametrize(
    ("said", "part"), [("Non-refundable", "refundable"), ("Found 10 500 items", "10"), ("Due: ($45.00)", "$45.00")]
)
def test_what_may_be_a_part_is_neither_visible_nor_absent(said, part):
    assert [holding(saying(said), key, [part]) for key in ("visible", "absent")] == [[], []]


def test_numbers_side_by_side_stay_apart():
    assert holding(saying("10", "500", "-", "7"), "visible", ["10", "500", "7"]) == ["10", "500", "7"]
    assert holding(saying("Phone 15 128 GB", locale="en"), "visible", ["Phone 15"]) == ["Phone 15"]


def test_an_amount_in_pieces_is_one_number(show):
    screen = show("""<p><i>-</i><i>$45.00</i><p><i>$</i><i>19</i><sup>99</sup>
        <table><tr><td>-<td>$7</table><p><i>Lamp</i> <i>-</i> <i>$8</i>""").capture()
    texts = ["-$45.00", "$19.99", "$7", "$8", "$45.00", "$19"]
    assert holding(screen, "visible", texts) == texts[:4]


def test_the_end_of_a_long_text_is_read(show):
    screen = show(f"<p>{'Word ' * 400}Import failed").capture()
    assert (holding(screen, "absent", ["Import failed"]), len(screen.elements[0].label)) == ([], 1000)


@pytest.mark.parametrize(
    ("filler", "cause"),
    [
        ("<b style=display:block>x</b>" * 20_001, "more than 20,000 elements"),
        (
            "<script>for (let n = 0, at = document.body; n < 520; n++) at = at.appendChild(document.createElement('p'))"
            "</script>",
            "more than 500 levels",
        ),
    ],
    ids=["long", "deep"],
)
def test_nothing_is_absent_from_a_page_that_was_cut(show, filler, cause):
    screen = show(f"<h1>Import</h1>{filler}<p>Failed</p>").capture()
    assert holding(screen, "visible", ["Import"]) == ["Import"]
    for condition in (Condition(absent="Gone"), Condition(element="Gone", count=0)):
        assert cause in condition.problem(Observed(screen))


@pytest.mark.parametrize(
    ("row", "names", "others"),
    [
        ("Rake XL", ["rake xl", "Rake*", "*XL"], ["Rake", "XL"]),
        ("Ana Silva", ["Ana", "ana silva"], ["An", "Silva"]),
        ("Rake Pro", ["Rake*"], ["Rake"]),
        ("Leaf rake", ["*rake"], ["rake", "Leaf"]),
        ("Rake-XL · $12", ["$12"], ["Rake", "$1"]),
        ("Item: Rake, in stock", ["Rake", "in stock"], ["stock"]),
        ("Rake $12.50", ["Rake"], ["$12"]),
        ("Order #1042 for ada@example.com", ["1042", "#1042", "Order #1042", "ada@example.com"], ["104", "Order"]),
        ("Pixel 7 Pro", ["Pixel 7 Pro"], ["Pixel 7"]),
    ],
)
def test_near_is_a_whole_name(row, names, others):
    screen = saying().model_copy(update={"elements": (Element(role=Role.BUTTON, label="Buy", context=row),)})
    assert [near for near in names + others if matches(Selector(label="Buy", near=near), screen)] == names


def test_a_step_does_not_act_on_a_row_with_a_longer_name(play):
    result = play("timeout: 0\nsteps:\n- tap: {label: Add, near: Rake}", "<ul><li>Rake XL <button>Add</button></ul>")
    assert (sent(result), 'One is near "Rake XL"' in result.reason) == ([], True)


def test_a_field_answers_to_its_label_and_its_placeholder_but_not_to_its_name(show):
    screen = show("""<label>Undefined <input name=Price id=price></label>
        <label>Town <input placeholder='Your city'></label><p style=margin-top:90px><input name=zip>""").capture()
    assert holding(screen, "element", ["Price", "Your city", "Your", "zip"]) == ["Your city", "zip"]
    field = Element(role=Role.TEXT_FIELD, label="Undefined", hint="price Your offer")
    phone = saying().model_copy(update={"elements": (field,)})
    assert holding(phone, "element", ["Price", "Your offer"]) == ["Your offer"]


@pytest.mark.parametrize(
    "step",
    [
        "expect: '{{x}}'",
        "expect: 'Total: {{x}}'",
        "expect: {visible: Error, absent: '{{x}}'}",
        "tap: {label: Add, near: '{{x}}'}",
        "tap: '{{x}}'",
        "key: '{{x}}'",
        "extract: {y: {label: Total, pattern: '{{x}}'}}",
        "{tap: Add, repeat: 2, until: '{{x}}'}",
    ],
)
def test_an_empty_variable_drops_nothing_from_a_step(play, step):
    result = play(f"vars: {{x: ''}}\ntimeout: 0\nsteps:\n- {step}", "<p>Error. Total: 5 <button>Add</button>")
    assert (result.status != "done", "{{x}} is empty" in result.reason, sent(result)) == (True, True, [])


def test_an_empty_cell_may_be_typed_compared_and_skipped(play, write):
    write("who,title,result\nAda,,\nAda,,Missing\n", "rows.csv")
    flow = """
        data: rows.csv
        timeout: 0
        steps:
          - {type: "{{title}}", into: Title, ios: {tap: "{{title}}"}}
          - expect: {visible: "Dear {{title}} {{who}}", element: Title, value: "{{title}}"}
          - {expect: "{{result}}", if: {variable: result}}
    """
    skipped, checked = play(flow, "<p>Dear Ada</p><label>Title <input value=Dr></label>")
    assert (skipped.status, '"Missing" is not on the screen' in checked.reason) == ("done", True)


def test_python_checks_see_the_same(show):
    agent = Agent(show(UNSEEN["Slide"].replace("@", "Order: 5")), Queued())
    for check in (agent.expect, agent.extract):
        with pytest.raises(StepFailed):
            check("Order", timeout=0)


def test_an_optional_step_with_an_empty_variable_is_skipped(play):
    result = play("vars: {x: ''}\nsteps:\n- {tap: {label: Add, near: '{{x}}'}, optional: true}", "<button>Add</button>")
    assert (result.status, sent(result)) == ("done", [])


def test_a_pop_up_over_the_expected_text_is_closed(play):
    ad = "<dialog id=ad style=margin:0;width:50%><button onclick=ad.close()>Not now</button></dialog>"
    result = play("timeout: 0\nsteps:\n- expect: Saved", f"<p>Saved</p>{ad}<script>ad.showModal()</script>")
    assert (result.status, sent(result)) == ("done", ['tap "Not now"'])


def test_a_condition_on_a_page_that_was_cut_does_not_skip_its_step(play):
    deep = "for (let n = 0, at = document.body; n < 520; n++) at = at.appendChild(document.createElement('p'))"
    result = play("steps:\n- {tap: Retry, if: Failed}", f"<script>{deep}</script>")
    assert (result.status, "not read to its end" in result.reason) == ("failed", True)


def test_an_empty_variable_does_not_shorten_a_command(play):
    result = play("vars: {who: ''}\nsteps:\n- do: delete the rota of {{who}}", "<button>Delete</button>")
    assert (result.status, sent(result), "{{who}} is empty" in result.reason) == ("failed", [], True)

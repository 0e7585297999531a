import pytest

from anyscreen.agent.safety.confinement import UploadLimitedDevice
from anyscreen.devices import ActionError, Done, Type
from tests.support.scripted import fill, sent, tap

FORM = """
<label>Name <input id=who></label> <label><input type=checkbox> Gift wrap</label>
<label>Size <select><option>Small<option>Large</select></label> <button disabled>Later</button>
<button onclick="setTimeout(() => out.textContent = 'Hello ' + who.value, 1000)">Greet</button><p id=out></p>
<table><tr><th>Item<th>Price<th></tr>
<tr><td>Lamp<td>$20<td><button onclick="out.textContent = 'Chose lamp'">Choose</button>
<tr><td>Desk Lamp<td>$120<td><button onclick="out.textContent = 'Chose desk lamp'">Choose</button></table>
<p>Order number: A-1042</p><p>Your code is 007 311</p>
"""
COUNTER = "<button onclick='n.textContent++'>More</button><p>Count <b id=n>0</b></p>"


def test_exact_steps_and_every_kind_of_check_need_no_model(play):
    result = play(
        """
        steps:
          - {type: no, into: name}
          - check: Gift wrap
          - check: Gift wrap
          - {select: Large, in: Size}
          - tap: Greet
          - expect: Hello no
          - tap: {label: Choose, near: Lamp}
          - expect: {visible: Chose lamp, absent: desk lamp chosen}
          - expect: {element: Name, value: no}
          - expect: {element: Size, value: Large}
          - expect: {element: Gift wrap, state: checked}
          - expect: {element: Later, state: disabled}
          - expect: {element: Choose, count: 2}
          - extract: {order: Order number, code: {pattern: 'code is ([\\d ]+)'}}
          - {type: "{{order}}/{{code}}", into: {id: who}}
          - expect: {element: Name, value: A-1042/007 311}
        """,
        FORM,
        strict=True,
    )
    assert result.status == "done", result.reason
    assert result.episode.model_calls == 0
    assert sent(result).count('tap "Gift wrap"') == 1


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("tap: Choose", "2 elements match \"Choose\". Say which with `near` (such as 'Lamp', 'Desk Lamp')"),
        ("tap: Gret", 'The closest is "Greet"'),
        ("tap: Later", "is disabled"),
        ("expect: $12", "is not on the screen"),
        ("expect: {absent: Lamp}", "is on the screen"),
        ("expect: {element: Size, value: Large}", 'has the value "Small"'),
        ("expect: {element: Gift wrap, state: checked}", "is not checked"),
        ("expect: {element: Choose, count: 3}", "There are 2"),
        ("extract: {a: Weight}", 'No value is labelled "Weight"'),
    ],
)
def test_a_failure_names_its_line_and_its_cause(play, step, words):
    result = play(f"timeout: 0\nsteps:\n- {step}", FORM)
    assert (result.status, result.exit_code) == ("failed", 1)
    assert "flow.yaml, line 3" in result.reason
    assert words in result.reason
    assert not result.episode.header.checks[-1].passed


def test_optional_steps_conditions_repeats_and_overrides(play):
    result = play(
        """
        vars: {mode: fast}
        steps:
          - {tap: Accept cookies, optional: true, timeout: 0}
          - {tap: More, repeat: 2}
          - {tap: More, repeat: 9, until: Count 4}
          - {tap: More, if: Count 0}
          - {steps: [tap: More], if: {variable: mode, value: fast}}
          - {tap: More, if: {platform: ios}}
          - {tap: Plus, web: {tap: More}}
          - {tap: More, web: skip}
          - android: {tap: More}
          - expect: Count 6
        """,
        COUNTER,
    )
    assert result.status == "done", result.reason
    assert all(check.passed for check in result.episode.header.checks)


def test_a_repeat_that_never_arrives_fails(play):
    result = play("timeout: 0\nsteps:\n- {tap: More, repeat: 2, until: Count 9}", COUNTER)
    assert "After 2 rounds" in result.reason


def test_a_sub_flow_takes_arguments_and_hands_back_what_it_extracts(play, write):
    write("vars: {who: nobody}\nsteps:\n- {type: '{{who}}', into: Name}\n- extract: {typed: Name}", "parts/name.yaml")
    flow = "steps:\n- {flow: parts/name.yaml, with: {who: Ada}}\n- expect: {variable: typed, value: Ada}"
    assert play(flow, FORM).status == "done"


def test_data_rows_share_one_replay(play, write):
    write("Who,Item\nAda,Lamp\nBo,Desk Lamp\n", "rows.csv")
    flow = """
        data: rows.csv
        steps:
          - do: enter {{who}} and choose {{item}}
          - expect: {visible: "Chose {{item}}", element: Name, value: "{{who}}"}
    """
    first, second = play(flow, FORM, fill("Name", "Ada"), lambda screen: tap("Choose")(screen), Done())
    assert (first.status, second.status) == ("done", "done"), second.reason
    assert (second.name, second.episode.model_calls) == ("flow [row 2]", 0)


def test_vars_are_made_of_each_rows_own_values(play, write):
    write("who,title,whole\nAda,Dr,Dr Ada\nBo,Mr,Mr Bo\n", "rows.csv")
    flow = """
        data: rows.csv
        vars: {who: nobody, name: "{{title}} {{who}}"}
        steps:
          - expect: {variable: name, value: "{{whole}}"}
    """
    assert [result.reason for result in play(flow, COUNTER)] == ["Every step passed."] * 2


def test_a_risky_step_waits_for_approval_even_when_optional(play):
    page = "<button onclick='this.remove()'>Delete account</button>"
    flow = "steps:\n- {tap: Delete account, optional: true}"
    result = play(flow, page)
    assert (result.status, sent(result)) == ("needs_approval", [])
    assert play(flow, page, approver=lambda _: True).status == "done"
    assert play(flow, page).status == "needs_approval"  # a replay is not an approval


def test_uploads_come_from_the_flows_folder_only(play, write, tmp_path_factory):
    write("hello", "note.txt")
    page = "<label>File <input type=file></label>"
    assert (
        play("steps:\n- {type: note.txt, into: File}\n- expect: {element: File, value: note.txt}", page).status
        == "done"
    )
    outside = tmp_path_factory.mktemp("outside") / "private.txt"
    outside.write_text("private")
    result = play(f"steps:\n- {{type: '{outside}', into: File}}", page, approver=lambda _: True)
    assert "is outside" in result.reason


@pytest.mark.parametrize("name", ["docs/private.txt", "docs/private.txt/", "~/docs/private.txt/"])
def test_a_file_is_kept_from_an_upload_button_however_it_is_spelled(show, tmp_path, monkeypatch, name):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "private.txt").write_text("private")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    page = show("<button onclick=picker.click()>Attach</button><input id=picker type=file hidden>")
    device = UploadLimitedDevice(page, tmp_path / "flows", tmp_path / "flows")
    with pytest.raises(ActionError):
        device.execute(Type(target=device.capture().find("Attach"), text=name))
    assert page.evaluate("picker.files.length") == 0


def test_a_page_cannot_have_a_secret_typed_by_naming_it(play, monkeypatch):
    monkeypatch.setenv("PIN", "424242")
    flow = "secrets: [PIN]\nsteps:\n- extract: {code: Code}\n- {type: '{{code}}', into: Name}"
    result = play(flow, "<p>Code: {{PIN}}</p><label>Name <input></label>")
    assert "would hold a secret" in result.reason


def test_a_typing_that_failed_after_its_tap_is_not_tried_again(play, browser):
    page = "<div onclick=n.textContent++ tabindex=0>Count</div><p id=n>0</p>"
    result = play("steps:\n- {type: '3', into: Count}", page)
    assert (result.status, browser.evaluate("n.textContent")) == ("failed", "1")

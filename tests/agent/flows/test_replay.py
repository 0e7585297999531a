import json

import pytest

from anyscreen.devices import Done, Tap
from anyscreen.episodes import Decision
from tests.support.scripted import Queued, fill, sent, tap

FLOW = "timeout: 0.3\nsteps:\n- do: name it Ada and save\n- expect: Saved Ada"
UNCHECKED = FLOW.rpartition("\n")[0]
FIELD = "<label>Name <input id=who></label>"
SAVES = "out.textContent = 'Saved ' + who.value"
POPUP = "<dialog id=ad><p>Join us!</p><button>Save</button><button onclick='ad.close()'>{}</button></dialog>"
OPEN = "<script>ad.showModal()</script>"


def page(button="Save", does=SAVES, extra="", attributes=""):
    save = f'<button {attributes} onclick="{does}">{button}</button>' if button else ""
    return f"<h1>Profile</h1><div>{FIELD}{save}<button>Save draft</button></div><p id=out></p>{extra}"


def rows(*names):
    cells = (
        f"<li>{name} <i>open</i> <button onclick=\"out.textContent='Archived {name}'\">Archive</button>"
        for name in names
    )
    return f"<ul>{''.join(cells)}</ul><p id=out></p>"


@pytest.fixture
def pointing_at(browser):
    """A move by pixels, which can reach an element that the policy was not told of."""
    return lambda label: lambda _: Tap(target=browser.capture().find(label).box.center)


@pytest.fixture
def stored(play, home):
    """Record the flow, and return a function that reads its replay file."""
    first = play(FLOW, page(), fill("Name", "Ada"), tap("Save"), Done())
    assert (first.status, first.episode.model_calls) == ("done", 3)
    return (home / "replays" / "flow.web.json").read_text


@pytest.mark.parametrize(
    "changed",
    [
        page(),
        f'<nav><a href=# onclick="{SAVES}">SAVE</a></nav><br><br><button>Save draft</button>{FIELD}<p id=out></p>',
        page(extra=POPUP.format("No thanks") + OPEN),
        page(extra=POPUP.format("Count me in") + OPEN),
        page(does=f"{SAVES}; alert('Rate us')"),
    ],
    ids=[
        "same",
        "moved and restyled",
        "pop-up with a look-alike",
        "pop-up that only Escape closes",
        "alert after the action",
    ],
)
def test_a_replay_needs_no_model_and_leaves_its_file_alone(play, stored, changed):
    before = stored()
    result = play(FLOW, changed, strict=True)
    assert (result.status, result.episode.model_calls) == ("done", 0), result.reason
    assert stored() == before


def test_only_the_broken_move_goes_to_the_policy_and_the_repair_is_kept(play, stored):
    result = play(FLOW, page("Store"), tap("Store"))
    assert result.status == "done", result.reason
    assert [step.decision.by for step in result.episode.steps] == ["replay", "scripted", "replay"]
    assert result.episode.header.repairs[0].detail == '"Save" is gone. The policy chose to tap "Store".'
    assert play(FLOW, page("Store"), strict=True).status == "done"


def test_a_repair_is_dropped_if_the_flow_then_fails(play, stored):
    before = stored()
    result = play(FLOW + "\n- expect: Something else", page("Store"), tap("Store"))
    assert (result.status, len(result.episode.header.repairs), stored()) == ("failed", 1, before)


def test_without_replaying_the_policy_decides_and_nothing_is_kept(play, stored):
    before = stored()
    result = play(FLOW, page("Save now"), fill("Name", "Ada"), tap("Save now"), Done(), replaying=False)
    assert (result.status, result.episode.model_calls, stored()) == ("done", 3, before)


def test_strict_mode_asks_no_policy(play, stored):
    for flow, changed in [(FLOW, page("Store")), ("steps:\n- do: something new", page())]:
        result = play(flow, changed, tap("Save draft"), strict=True)
        assert (result.status, result.episode.model_calls) == ("failed", 0)
        assert "strict mode" in result.reason


def test_a_removed_target_fails_whatever_the_policy_says(play, stored, pointing_at):
    for move, words in [(pointing_at("Save draft"), "that is another element"), (Done(), "nothing in its place")]:
        result = play(UNCHECKED, page(None), move)
        assert (words in result.reason, sent(result)) == (True, ['type "Ada" into "Name"'])


def test_the_policy_is_asked_for_the_one_move_and_is_offered_no_look_alike(play, stored, monkeypatch):
    asked, decide = [], Queued.decide
    monkeypatch.setattr(
        Queued, "decide", lambda policy, situation: asked.append(situation) or decide(policy, situation)
    )
    overlay = (
        "<div style='position: fixed; inset: 0'><button onclick=this.parentNode.remove()>As you were</button></div>"
    )
    assert play(FLOW, page("Store", extra=overlay), tap("As you were"), tap("Store")).status == "done"
    assert [(situation.goal, situation.history) for situation in asked] == [
        ("close the pop-up", ()),
        ('tap "Save"', ()),
    ]
    assert [element.label for element in asked[1].screen.elements if element.tappable] == ["Store"]
    assert play(FLOW, page("Store"), strict=True).status == "done"  # the pop-up need not come again


@pytest.mark.parametrize(("label", "status"), [("Given name", "done"), ("Voucher", "failed")])
def test_pointer_may_use_a_new_field_only_if_it_means_the_same(play, monkeypatch, label, status):
    def guess(_, situation):
        action = Done() if situation.history else fill(label, "Ada")(situation.screen)
        return Decision(action=action, by="a folder on a server", small_model=True)

    flow, form = "timeout: 0\nsteps:\n- {type: Ada, into: First name}", "<label>{} <input></label>"
    play(flow, form.format("First name"))
    monkeypatch.setattr(Queued, "decide", guess)
    assert play(flow, form.format(label)).status == status


def test_pointer_makes_no_choice_in_a_pop_up(play, stored, monkeypatch):
    decide = Queued.decide
    monkeypatch.setattr(Queued, "decide", lambda *given: decide(*given).model_copy(update={"small_model": True}))
    overlay = "<div style='position: fixed; inset: 0'><button>Upgrade</button><button>Downgrade</button></div>"
    result = play(FLOW, page(extra=overlay), tap("Upgrade"))
    assert ("offers a choice" in result.reason, 'tap "Upgrade"' in sent(result)) == (True, False)


def test_a_neighbour_that_the_command_names_does_not_tie_the_target_down(play):
    flow = "timeout: 0\nsteps:\n- do: star Invoice 6, then archive Invoice 7"
    starred = rows("Invoice 6", "Invoice 7").replace("<i>open</i>", "<button onclick=this.remove()>Star</button>")
    play(flow, starred, tap("Star", near="Invoice 6"), tap("Archive", near="Invoice 7"), Done())
    changed = "".join(starred.rsplit("<button onclick=this.remove()>Star</button>", 1))
    assert play(flow, changed, strict=True).status == "done"


def test_an_action_without_its_effect_fails_and_is_not_sent_again(play, stored):
    result = play(UNCHECKED, page(does=""))
    assert "expected 'Saved Ada' to appear, and nothing changed" in result.reason
    assert sent(result).count('tap "Save"') == 1


def test_another_effect_passes_only_if_a_check_confirms_it(play, stored):
    assert "Add an `expect`" in play(UNCHECKED, page(does="out.textContent = 'Version 2'")).reason
    assert 'the app said "Server error"' in play(UNCHECKED, page(does="out.textContent = 'Server error'")).reason
    assert play(FLOW, page(does=f"{SAVES} + ' today'")).status == "done"


def test_the_policy_answers_a_new_confirmation(play, stored):
    asking = page(does=f"if (confirm('Sure?')) {SAVES}")
    assert play(FLOW, asking, tap("OK")).status == "done"
    assert play(FLOW, asking, strict=True).status == "done"


def test_the_policy_may_open_the_way_to_the_target(play, stored):
    hidden = page(None, extra=f'<details><summary>More</summary><button onclick="{SAVES}">Save</button></details>')
    result = play(FLOW, hidden, tap("More"))
    assert (result.status, result.episode.model_calls) == ("done", 1), result.reason


def test_a_renamed_element_is_found_by_its_id_unless_it_now_means_the_opposite(play, pointing_at):
    play(FLOW, page(attributes="id=save-profile"), fill("Name", "Ada"), tap("Save"), Done())
    assert play(FLOW, page("Unsave", attributes="id=save-profile"), pointing_at("Unsave")).status == "failed"
    assert play(FLOW, page("Keep", attributes="id=save-profile"), strict=True).status == "failed"
    result = play(FLOW, page("Keep", attributes="id=save-profile"))
    assert (result.status, result.episode.header.repairs[0].detail) == ("done", '"Save" is now "Keep".')


@pytest.mark.parametrize("step", ["do: archive Invoice 7", "tap: {label: Archive, near: Invoice 7}"])
@pytest.mark.parametrize("first", [("Invoice 6", "Invoice 7"), ("Invoice 7",)])
def test_a_twin_is_followed_to_its_row_and_never_stood_in_for(play, pointing_at, step, first):
    flow = f"timeout: 0\nsteps:\n- {step}"
    assert play(flow, rows(*first), tap("Archive", near="Invoice 7"), Done()).status == "done"
    moved = play(flow + "\n- expect: Archived Invoice 7", rows("Invoice 7", "Invoice 8", "Invoice 6"), strict=True)
    assert moved.status == "done", moved.reason
    gone = play(flow, rows("Invoice 70"), pointing_at("Archive"))
    assert (gone.status, sent(gone)) == ("failed", [])


def test_a_switch_ends_as_recorded_whatever_it_began_as(play):
    flow = "steps:\n- do: turn on Alerts\n- expect: {element: Alerts, state: checked}"
    off, on = (f"<label><input type=checkbox {state}> Alerts</label>" for state in ("", "checked"))
    assert play(flow, on, Done()).status == "done"
    assert play(flow, off, tap("Alerts"), Done()).episode.model_calls == 2  # "nothing to do" no longer fits
    result = play(flow, on, strict=True)
    assert (result.status, sent(result)) == ("done", [])


def test_a_variable_that_chooses_the_moves_gets_a_replay_for_each_value(play, write):
    write("way\nlouder\nsofter\nlouder", "rows.csv")
    buttons = (
        "<button onclick='n.textContent++'>Up</button><button onclick='n.textContent--'>Down</button><p id=n>5</p>"
    )
    results = play(
        "data: rows.csv\nsteps:\n- do: make it {{way}}\n- expect: Up", buttons, tap("Up"), Done(), tap("Down"), Done()
    )
    assert [(sent(r), r.episode.model_calls) for r in results] == [
        (['tap "Up"'], 2),
        (['tap "Down"'], 2),
        (['tap "Up"'], 0),
    ]


def test_a_new_recording_replaces_one_that_was_kept_for_this_value(play):
    flow = "timeout: 0\nvars: {who: Ada}\nsteps:\n- do: enter {{who}}"
    play(flow, page(), tap("Save"), Done())
    play(flow, page(), fill("Name", "Ada"), Done(), rerecord=True)
    assert sent(play(flow, page(), strict=True)) == ['type "Ada" into "Name"']


@pytest.mark.parametrize(("content", "words"), [(json.dumps({"format": 2}), "replay format 2"), ("<<<<<<<", "damaged")])
def test_an_unreadable_replay_is_refused_by_name(play, home, content, words):
    (home / "replays").mkdir(parents=True)
    (home / "replays" / "flow.web.json").write_text(content)
    result = play(FLOW, page())
    assert (result.exit_code, words in result.reason) == (2, True)

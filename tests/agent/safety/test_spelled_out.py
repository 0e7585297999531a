"""Counts, look-alike forms, and clauses that another action bears out."""

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.meaning.access import access_in
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.devices import Done, GiveUp, Type
from anyscreen.devices.screen import Element, Role, Screen
from tests.agent.safety.test_guard import nth, table
from tests.support.scripted import Scripted, fill, tap

PAGE_TURNER = """<p>Week <b id=week>1</b></p><button onclick="week.textContent++">Later week</button>
<button onclick="note(week.textContent)">Print rota</button>"""
STEPPERS = "".join(
    f"""<p>{name} <b id={name}>0</b> <button aria-label="Increase {name}" onclick="{name}.textContent++">+</button>"""
    for name in ("Chairs", "Tables")
)


@pytest.mark.parametrize(
    ("count", "moves", "remedy", "week"),
    [
        ("once", "LLP", "click Print rota", "2"),
        ("twice", "LLLP", "click Print rota", "3"),
        ("three times", "LPLLP", "click Later week twice, then click Print rota", "4"),
        ("twice", "PLLP", "click Later week twice, then click Print rota", "3"),
    ],
)
def test_a_count_is_kept_to(show, count, moves, remedy, week):
    device = show(f"<script>note = (what) => out.textContent += 'Printed ' + what</script>{PAGE_TURNER}<p id=out>")
    policy = Scripted(*(tap("Later week" if move == "L" else "Print rota") for move in moves))
    episode = Agent(device, policy, approve=True).run(f"click Later week {count}, then click Print rota")
    assert (episode.status, device.evaluate("out.textContent")) == ("done", f"Printed {week}")
    assert policy.seen[-1].unmet == remedy


def test_each_steppers_count_is_its_own(attempt):
    page = f"{STEPPERS}<p><button onclick=note(Chairs.textContent+Tables.textContent)>Save</button>"
    chairs, tables, save = tap("Increase Chairs"), tap("Increase Tables"), tap("Save")
    command = "press plus for Chairs once, press plus for Tables twice, then press Save"
    episode, log = attempt(command, page, chairs, chairs, save, tables, tables, tables, save)
    assert (episode.status, log) == ("done", ["12"]), [step.error for step in episode.steps]


def form(heading):
    fields = "<p><label>Handle <input></label><p><label>Passphrase <input type=password></label>"
    return f"<section><h2>{heading}</h2>{fields}<p><button onclick=\"note('{heading}')\">Go on</button></section>"


@pytest.mark.parametrize(
    ("command", "wrong", "right"), [("register", 0, "First time here"), ("log in", 1, "Existing members")]
)
def test_an_entry_in_the_look_alike_form_is_kept_back(show, command, wrong, right):
    device = show(form("Existing members") + form("First time here"))
    policy = Scripted(lambda screen: Type(target=[e for e in screen.elements if e.is_field][2 * wrong], text="Moss"))
    episode = Agent(device, policy, approve=True).run(f"{command} with the handle Moss")
    assert episode.steps[0].refused
    assert policy.seen[1].unmet == f'under "{right}" type "Moss" into "Handle"'


@pytest.mark.parametrize(
    ("command", "heading", "status"),
    [("sign up", "Existing members", "failed"), ("log in", "Join us", "failed"), ("sign up", "Join us", "done")],
)
def test_the_other_form_does_not_meet_the_clause(attempt, command, heading, status):
    moves = fill("Handle", "Moss"), tap("Go on")
    assert attempt(f"{command} with the handle Moss", form(heading), *moves)[0].status == status


@pytest.mark.parametrize(
    ("text", "access"),
    [("Logging you in", "sign in"), ("Your account was created", "sign up"), ("Log in or register", None)],
)
def test_signing_in_is_told_from_signing_up(text, access):
    assert access_in(text) == access


@pytest.mark.parametrize(("row", "expected"), [(1, ["Renew Spade"]), (0, [])])
def test_the_row_that_was_paged_to_may_be_acted_on(attempt, row, expected):
    rows = table("Fork", "Spade", buttons=["Renew"])
    page = f"<button onclick='rows.hidden = false'>More</button><div id=rows hidden>{rows}</div>"
    command = "click More until you see Spade, then click Renew in its row"
    assert attempt(command, page, tap("More"), nth("Renew", row))[1] == expected


@pytest.mark.parametrize(
    ("command", "passes"), [("add Rye and Oat to the crops", True), ("add a field with the crops Rye and Oat", False)]
)
def test_adding_to_a_list_overwrites_nothing(command, passes):
    crops = Element(role=Role.TEXT_FIELD, tappable=True, kind="tags", label="Crops", value="Barley")
    screen = Screen(platform="web", width=9, height=9, elements=(crops,))
    assert (objection(Type(target=crops, text="Rye, Oat"), Trajectory(command, (), screen)) is None) == passes


class Small(Scripted):
    def decide(self, situation):
        return super().decide(situation).model_copy(update={"small_model": True})


@pytest.mark.parametrize(("label", "offered"), [("Next", ["click Next"]), ("Onward", [])])
def test_a_small_policy_that_gives_up_is_offered_a_control_that_is_there(show, label, offered):
    device = show(
        """<p>Part <b id=part>1</b><p><button onclick="part.textContent++; this.textContent = name2">Next</button>"""
        f"<label><input type=checkbox> Mulch</label><script>name2 = '{label}'</script>"
    )
    policy = Small(tap("Next"), tap("Mulch"), GiveUp(reason="Lost."), GiveUp(reason="Lost."), Done())
    assert Agent(device, policy).run("click Next, tick Mulch and click Next").status != "done"
    assert [situation.unmet for situation in policy.seen[3:]] == offered

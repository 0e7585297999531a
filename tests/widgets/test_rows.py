"""A named row is found wherever it is, by moves that change no data."""

import json

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.flows import suite
from anyscreen.agent.loop import row_search
from anyscreen.agent.loop.row_controls import load_more, pagers
from anyscreen.devices import Done, GiveUp, connect
from anyscreen.devices.actions import describe
from anyscreen.policy import load_policy
from anyscreen.policy.base import SEARCH
from tests import rigs
from tests.support.scripted import Queued, Scripted, sent, tap
from tests.support.site import Site
from tests.support.tools import WIDGETS
from tests.widgets.rows import HIDDEN_ROWS
from tests.widgets.runner import Gallery

PEOPLE = [
    *("Mira Holt", "Jon Ash", "Lea Voss", "Omar Reed", "Tobias Wrenfield"),
    *("Ida Frost", "Karl Moor", "Rake XL", "Nina Birch", "Paul Stone"),
    *("Una Lark", "Ana", "Ravi Cole", "Tobias Wren", "Zoe Marsh"),
    "Rake",
]
WORDS = "`${button('Previous', page - 1)} Page ${page + 1} of 4 ${button('Next', page + 1)}`"
PAGERS = {
    "words": WORDS,
    "arrows": "`${button('‹', page - 1)} ${page + 1} / 4 ${button('›', page + 1)}`",
    "bare": "`${button('Previous', page - 1)} ${button('Next', page + 1)}`",
    "numbers": "[0, 1, 2, 3].map((n) => n == page ? `<b style='display: inline-block'>${n + 1}</b>` "
    ": `<a href=# onclick='draw(${n})'>${n + 1}</a>`).join(' ')",
}
ROWS = "".join(f"<tr><td>{name}<td><button>Remove</button>" for name in PEOPLE[:6])
QUESTIONS = "".join(f"<p><label><input type=radio name=q> {name}</label></p>" for name in PEOPLE[:6])
SHOW_THE_STATE = """() => {
  const out = document.body.appendChild(Object.assign(document.createElement("p"), { role: "status" }));
  let state = window.state;
  Object.defineProperty(window, "state", { get: () => state, set: (name) => (out.textContent = `Viewing ${(state = name)}`) });
}"""  # noqa: E501


def members(pager=WORDS, page=0):
    return f"""<h1>Members</h1><table id=rows></table><div id=pager></div><p id=out role=status></p><script>
    log = [];
    const button = (label, to) => `<button onclick="draw(${{to}})" ${{to < 0 || to > 3 ? "disabled" : ""}}>${{label}}</button>`;
    const act = (label, done, name) =>
      `<button onclick="log.push('${{label}} ${{name}}'); out.textContent = '${{done}} ${{name}}'">${{label}}</button>`;
    function draw(page) {{
      window.shown = page;
      rows.innerHTML = {json.dumps(PEOPLE)}.slice(5 * page, 5 * page + 5)
        .map((name) => `<tr><td>${{name}}<td>${{act("Renew", "Renewed", name)}} ${{act("Edit", "Editing", name)}}`).join("");
      pager.innerHTML = {pager};
    }}
    draw({page})</script>"""  # noqa: E501


def renew(name, more=""):
    return f"steps: [{{tap: {{label: Renew, near: {name}}}, timeout: 0.1{more}}}]"


def run_flow(path, address):
    plans = suite.load_plans([path], root=None, variables={}, secrets=set())
    (result,) = suite.Suite(Queued()).run(suite.cases_of(plans, [address]))
    return result


def moves(episode):
    return [describe(step.action) for step in episode.steps if step.decision.by == SEARCH]


@pytest.fixture(scope="module")
def gallery(browser):
    with Site(WIDGETS.require().folder) as site:
        yield Gallery(browser, site.url)


@pytest.fixture(scope="module")
def pointer():
    return load_policy("pointer")


@pytest.mark.parametrize("row", HIDDEN_ROWS, ids=lambda row: f"{row.library}/{row.page}")
def test_a_flow_finds_the_row_in_a_real_component(gallery, play, write, row):
    flow = write(f"steps: [{{tap: {{label: View, near: {row.name}}}, timeout: 0.5}}]")
    result = run_flow(flow, f"{gallery.url}/{row.library}.html?case={row.page}")
    assert result.status == "done", result.reason
    assert gallery.device.evaluate("[window.state, Boolean(window.submitted)]") == [row.name, False]
    assert len(moves(result.episode)) < 30


@pytest.mark.parametrize("row", [HIDDEN_ROWS[n] for n in (0, 2, 7)], ids=lambda row: f"{row.library}/{row.page}")
def test_a_command_finds_the_row_in_a_real_component(gallery, pointer, row):
    gallery.open(row.library, row.page)
    gallery.device.evaluate(SHOW_THE_STATE)
    episode = Agent(gallery.device, pointer).run(f"Click View for {row.name}")
    assert gallery.device.evaluate("[window.state, Boolean(window.submitted)]") == [row.name, False]
    assert episode.status == "done", episode.header.outcome.reason


@pytest.mark.parametrize("pager", PAGERS)
def test_a_plain_pager_is_followed_to_the_whole_name(play, browser, pager):
    result = play(renew("Rake"), members(PAGERS[pager]))
    assert result.status == "done", result.reason
    assert browser.evaluate("log") == ["Renew Rake"]


def test_earlier_pages_are_searched_too(play, browser):
    assert play(renew("Jon Ash"), members(page=2)).status == "done"
    assert browser.evaluate("log") == ["Renew Jon Ash"]


def test_a_failed_search_says_where_it_looked_and_turns_back(play, browser):
    result = play(renew("Nobody"), members(page=1))
    assert result.status == "failed"
    assert 'The search for "Nobody" read 4 pages.' in result.reason
    assert browser.evaluate("[shown, log]") == [1, []]


def test_a_search_stops_at_its_limit(play, monkeypatch):
    monkeypatch.setattr(row_search, "MAX_PAGES", 1)
    assert "stopped at the limit of 1 pages" in play(renew("Rake"), members()).reason


def test_checks_optional_steps_and_ambiguous_steps_do_not_search(play):
    flow = """
        steps:
          - expect: {absent: Tobias Wren}
          - {tap: {label: Renew, near: Ana}, optional: true, timeout: 0.1}
          - {tap: Renew, timeout: 0.1}
        """
    result = play(flow, members())
    assert "5 elements match" in result.reason
    assert sent(result) == []


def test_a_replay_holds_no_moves_and_searches_afresh(play, browser):
    flow = "steps: [{do: Renew the membership of Ana, timeout: 0.1}]"
    first = play(flow, members(), GiveUp(reason="Not here."), tap("Renew", near="Ana"), Done())
    assert first.status == "done", first.reason
    again = play(flow, members(page=1), strict=True)
    assert again.status == "done", again.reason
    assert (sent(again), browser.evaluate("log")) == (['tap "Next"', 'tap "Renew"'], ["Renew Ana"])


@pytest.mark.parametrize(
    "page",
    [
        f"<p>Step 2 of 3</p><table>{ROWS}</table><button>Previous</button> <button>Next</button>",
        f"<table>{ROWS}</table><button>Back</button> <button>Next</button>",
        f"<form>{QUESTIONS}<button>Previous</button> Page 1 of 3 <button>Next page</button></form>",
        f"<table>{ROWS}</table><form><input type=submit value='Next page'></form>",
        f"<table>{ROWS}</table><h2>Sign up</h2><p><input aria-label=Name></p><button>Next page</button>",
        f"<table>{ROWS}</table><a href='http://localhost:9/?page=2'>Next</a>",
        f"<table>{ROWS}</table><button>Load more credit</button>",
        "<h1>Your card</h1><p>Balance: $4</p><button>Load more</button>",
    ],
    ids=["wizard", "review", "survey", "submit", "other form", "other site", "top-up", "no list"],
)
def test_a_control_that_may_do_more_than_show_rows_is_no_move(show, page):
    screen = show(page).capture()
    assert (pagers(screen), load_more(screen)) == ([], [])


@pytest.mark.parametrize(
    ("command", "done"),
    [
        ("Renew the membership of Tobias Wren", ["Renew Tobias Wren"]),
        ("click Next until you see Ana, then click Edit in her row", ["Edit Ana"]),
        ("Renew the membership of Zoe Marsh, then renew Jon Ash", ["Renew Zoe Marsh", "Renew Jon Ash"]),
    ],
)
def test_the_default_policy_gets_to_a_row_on_another_page(show, pointer, command, done):
    device = show(members())
    episode = Agent(device, pointer).run(command)
    said = [(step.decision.by, describe(step.action), step.error) for step in episode.steps]
    assert (episode.status, device.evaluate("log")) == ("done", done), (episode.header.outcome.reason, said)


def test_a_file_is_found_in_nested_folders(show, pointer):
    def folder(name, *inside):
        return f"<details style='margin-left: 1em'><summary>{name}</summary>{''.join(inside)}</details>"

    def file(name):
        return f"<div><a download={name} href='data:text/plain,{name}'>{name}</a></div>"

    reports = folder("Reports", folder("2025", file("Q2.pdf")), folder("2026", file("Q1.pdf"), file("Q3.pdf")))
    episode = Agent(show(folder("Letters", file("Bank.pdf")) + reports), pointer).run("download Q3.pdf")
    assert episode.status == "done", episode.header.outcome.reason
    assert 'tap "Q3.pdf"' in [describe(step.action) for step in episode.steps]


def test_a_policy_is_not_told_of_the_moves_and_they_are_not_its_steps(show):
    policy = Scripted(lambda screen: tap("Renew", near="Ana" if "Ana" in str(screen) else "Jon Ash")(screen))
    device = show(members())
    episode = Agent(device, policy).run("Renew the membership of Ana", max_steps=1)
    assert (episode.status, device.evaluate("log"), moves(episode)) == ("done", ["Renew Ana"], ['tap "Next"'] * 2)
    assert [len(situation.history) for situation in policy.seen] == [0, 0, 1]
    assert episode.model_calls == 3


def test_a_command_that_fails_says_where_it_looked(show):
    episode = Agent(show(members()), Queued()).run("Renew the membership of Nora Quill")
    assert episode.status == "failed"
    assert 'The search for "Nora Quill" read 4 pages.' in episode.header.outcome.reason


@pytest.mark.parametrize(
    "command",
    [
        "Renew the membership of Jon Ash",
        "Add a member Nora Quill",
        "Rename Jon Ash to Nora Quill",
        "Type Nora Quill into the note",
        "Renew the membership of Ana, but do not click Next",
    ],
)
def test_a_command_with_no_row_to_look_for_makes_no_move(show, command):
    assert moves(Agent(show(members()), Queued()).run(command)) == []


def test_a_phone_is_scrolled_to_the_row():
    def open_it(screen):
        is_there = any(element.label == "Walnut pie" for element in screen.elements)
        return tap("Walnut pie")(screen) if is_there else GiveUp(reason="Not here.")

    with rigs.start("android") as rig, connect(rig.address) as device:
        rig.app.stack.append("Recipes")
        episode = Agent(device, Scripted(open_it)).run("Open Walnut pie")
        assert (episode.status, rig.app.page) == ("done", "Walnut pie"), episode.header.outcome.reason
    assert set(moves(episode)) == {"scroll down"}

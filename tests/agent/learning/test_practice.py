"""`anyscreen practice`."""

import json

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.learning.practice.score import PracticeScore, objection
from anyscreen.policy import Situation
from anyscreen.policy.pointer.training.exploring import straightened
from tests.support.scripted import Scripted, tap

LABELS = ["Alder", "Birch", "Cedar"]


def depot(packing):
    """Nothing on this page says which button packs a parcel. Only trying can tell."""
    button = "<button onclick=\"document.body.textContent = '{}'\">{}</button> "
    return "".join(button.format("Packed" if label == packing else "Lost", label) for label in LABELS)


def test_it_finds_out_what_works_and_keeps_it(cli, site, show, pointer, tmp_path, short_report):
    screen = show(depot(None)).capture()
    unlikeliest = screen.elements[pointer.rank(Situation(goal="pack the rug", screen=screen))[-1]].label
    (tmp_path / "things.csv").write_text("thing\nlamp\nvase\nclock\nmirror\nrug\nkettle\n")
    flow = tmp_path / "pack.yaml"
    flow.write_text("data: things.csv\ntimeout: 0\nsteps:\n- do: pack the {{thing}}\n- expect: Packed\n")
    url = site.page(depot(unlikeliest))
    options = ["--rounds", 1, "--tries", 20, "--rehearsal", 2, "--max-steps", 3, "--json"]
    result = cli("practice", flow, "-d", url, "--out", tmp_path / "mine", *options)
    assert result.stdout, result.stderr
    told = json.loads(result.stdout)
    assert (told["adopted"], told["before"]["success"], told["after"]["success"]) == (True, 0, 1), result.stderr
    with Agent(url, tmp_path / "mine") as agent:
        assert [step.action.target.label for step in agent.run("pack the piano").steps[:-1]] == [unlikeliest]


def test_a_flow_with_no_check_is_refused(cli, tmp_path):
    (tmp_path / "flow.yaml").write_text("steps:\n- do: pack it\n")
    result = cli("practice", tmp_path / "flow.yaml", "-d", "about:blank", "--out", tmp_path / "mine")
    assert (result.returncode, "Add an `expect`" in result.stderr) == (2, True)


def standing(first, second, elsewhere=0.9):
    return PracticeScore({"a": [n < first for n in range(6)], "b": [n < second for n in range(6)]}, elsewhere)


@pytest.mark.parametrize(
    ("after", "words"),
    [(standing(6, 0), "pass 50.0%"), (standing(3, 6), "forgot a"), (standing(6, 6, 0.8), "on other apps 80.0%")],
)
def test_weights_that_are_no_better_or_that_forget_are_not_adopted(after, words):
    assert words in objection(standing(6, 0), after)
    assert objection(standing(6, 0), standing(5, 4, 0.89)) is None


def test_detours_are_not_learned(show):
    page = """<button onclick=n.hidden=!n.hidden>Flip</button><p id=n>Hi</p><button disabled>Off</button>
        <button onclick=this.remove()>Go</button>"""
    episode = Agent(show(page), Scripted(tap("Flip"), tap("Off"), tap("Flip"), tap("Go"))).run("go")
    go, done = straightened(episode)
    assert (go.action.target.label, go.history) == ("Go", ())
    assert (done.action.kind, len(done.history)) == ("done", 1)

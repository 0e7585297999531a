"""The doubts about a run have a say in what a small policy does, and in whether a way that it guessed is `done`."""

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.loop.destinations import Destinations
from anyscreen.agent.loop.walker import Spot
from anyscreen.agent.verify.doubts.scales import shipped_scales
from anyscreen.agent.verify.doubts.weighing import weighed
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices import Done, Tap, Type
from anyscreen.episodes import Decision
from tests.agent.verify.test_free_wording import SAVED, control, page
from tests.agent.verify.test_look_alikes import field, heading, link, played

PLOT = """<h1>Mill Acre</h1><p role=status id=news></p><a href=#map>Map of the valley</a>
    <form onsubmit="document.title = this.n.value + this.s.value; news.innerText = 'Saved.'; return false">
    <label>Name <input name=n value="Mill Acre"></label><label>Surveyor's licence <input name=s></label>
    <button>Save</button></form>"""


class Guessing:
    """Each move is `Label=text` or a label to tap, with a confidence."""

    name = "guessing"

    def __init__(self, *moves):
        self.moves = list(moves)

    def decide(self, situation):
        move, confidence = self.moves.pop(0) if self.moves else ("", 0.99)
        label, _, text = move.partition("=")
        target = label and situation.screen.find(label)
        action = Type(target=target, text=text) if text else Tap(target=target) if target else Done()
        return Decision(action=action, by=self.name, confidence=confidence, small_model=True)


def test_a_guess_after_the_work_is_done_is_not_sent(show):
    policy = Guessing(("Name=Far Acre", 0.95), ("Save", 0.95), ("Map of the valley", 0.55))
    episode = Agent(device := show(PLOT), policy).run("change the name to Far Acre")
    assert (episode.status, device.evaluate("[document.title, location.hash]")) == ("done", ["Far Acre", ""])


def test_a_form_with_a_value_in_a_doubtful_place_is_not_sent(show):
    policy = Guessing(("Surveyor's licence=to Far", 0.95), ("Save", 0.95))
    episode = Agent(device := show(PLOT), policy).run("they renamed it to Far Acre last week")
    assert (episode.status, device.evaluate("news.innerText")) == ("failed", "")


def test_a_new_record_is_not_the_change_that_was_asked_for():
    form = page("New hedge", heading("New hedge"), field("Title", 1, form=1), control("Save", 2, form=1, submits=True))
    start = page("Farm", link("Create a hedge", 5))
    way = played(start, ("Create a hedge", form), "Title=Weir Farm", ("Save", SAVED))

    def is_done(command):
        run = Trajectory(command, way, SAVED)
        assert all(finding.met for finding in verify(run))
        return all(finding.met for finding in weighed(run, verify(run), leeway=0.5))

    assert is_done('add a hedge with the title "Weir Farm"')
    assert not is_done('the banner should say "Weir Farm"')


@pytest.mark.parametrize(
    ("command", "trait"),
    [
        ("we need a hedge along the lane, call it Hawthorn", "creates"),
        ("get rid of the old hedge", "removes"),
        ("show me the hedges", "only moves"),
    ],
)
def test_a_commands_words_say_what_kind_of_run_to_expect(command, trait):
    expected = shipped_scales().expectations.of(command)
    assert max(("creates", "removes", "only moves"), key=expected.get) == trait


@pytest.mark.parametrize(("command", "is_tried"), [("transfer the plot to Ana", False), ("start a plot for Ana", True)])
def test_a_search_opens_the_form_for_a_new_record_only_if_one_may_be_meant(command, is_tried):
    screen = page("Mill Acre", new := link("New plot", 1))
    assert Destinations(Guessing(), Trajectory(command, (), screen)).allows(new, Spot(screen)) == is_tried


@pytest.mark.parametrize(("field", "is_sent"), [("Surveyor's licence", False), ("Name", True)])
def test_a_wild_guess_at_a_field_is_sent_only_if_the_command_names_it(show, field, is_sent):
    policy = Guessing((f"{field}=Far Acre", 0.35), ("Save", 0.95))
    Agent(device := show(PLOT), policy).run('its name should read "Far Acre"')
    assert bool(device.evaluate("news.innerText")) == is_sent

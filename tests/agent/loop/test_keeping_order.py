"""Steps that a command spells out are kept to, in a real browser."""

import pytest

from anyscreen.agent import Agent
from anyscreen.devices import Done, GiveUp, Select, Tap, Type
from anyscreen.episodes import Decision
from anyscreen.policy.pointer.prospects import Prospects


class ByGoal:
    """Each goal that it knows has its moves, as `Guessing` takes them."""

    name = "by goal"

    def __init__(self, moves):
        self.moves = moves

    def decide(self, situation):
        if situation.goal not in self.moves:
            return Decision(action=GiveUp(reason="Unknown."), by=self.name, confidence=0.1, small_model=True)
        move, confidence = (self.moves[situation.goal] or [("", 0.99)]).pop(0)
        label, _, text = move.partition("=")
        target = label and next(e for e in reversed(situation.screen.elements) if e.label == label)
        action = Type(target=target, text=text) if text else Tap(target=target) if target else Done()
        action = Select(target=target, option=text) if text and target.options else action
        return Decision(action=action, by=self.name, confidence=confidence, small_model=True)

    def prospects(self, situation):
        return Prospects({}, 0)


def sent(episode):
    return [step.action.target.label for step in episode.steps if step.effect != "none"]


def plots(box):
    rows = (f"<tr><td>{box}<td><a href='#{name}'>{name}</a><td>{size} acres" for name, size in SIZES.items())
    return f"<h1>Plots</h1><table><thead><tr><th><th>Plot<th>Size</thead>{''.join(rows)}</table>"


SIZES = {"Mill Acre": 3, "Top Field": 12, "Low Meadow": 7}
TICKED = "[...document.querySelectorAll(':checked')].map((box) => box.closest('tr').cells[1].innerText)"


@pytest.mark.parametrize(
    "box", ["<input type=checkbox>", "<input type=checkbox aria-label='Press Space to toggle row selection'>"]
)
def test_a_row_that_is_to_be_ticked_is_not_opened(show, box):
    command = "tick Top Field and Low Meadow"
    policy = ByGoal({command: [("Top Field", 0.95), ("Low Meadow", 0.95)]})
    episode = Agent(device := show(plots(box)), policy).run(command)
    assert (episode.status, device.evaluate(TICKED)) == ("done", ["Top Field", "Low Meadow"])
    assert not device.evaluate("location.hash")


TABS = """<a href=# onclick="looks.hidden = true; person.hidden = false">Personal</a> <a href=#>Looks</a>
    <p id=looks><label>Style sheet <input></label></p><p id=person hidden><label>Nickname <input></label></p>"""


def test_a_tab_is_opened_before_anything_is_typed(show):
    command = 'on the personal tab type "Ana" into the nickname'
    policy = ByGoal({command: [("Style sheet=Ana", 0.95), ("Nickname=Ana", 0.95)]})
    episode = Agent(show(TABS), policy).run(command)
    assert (episode.status, sent(episode)) == ("done", ["Personal", "Nickname"])


NEW_PLOT = """<label>Find plots <input></label><button onclick="fresh.hidden = false">New plot</button>
    <p id=fresh hidden><label>Name <input></label></p>"""


@pytest.mark.parametrize(("alone", "first"), [(0.9, "New plot"), (0.6, "Find plots")])
def test_the_next_clause_alone_is_followed_if_the_policy_is_surer_of_it(show, alone, first):
    command = 'start a plot, then type "Far Acre"'
    policy = ByGoal({command: [("Find plots=Far Acre", 0.8)], "start a plot": [("New plot", alone)]})
    assert sent(Agent(show(NEW_PLOT), policy).run(command))[0] == first


PLOT = """<h1 id=plot ondblclick="this.hidden = true; box.hidden = false; box.focus()">Mill Acre</h1>
    <input id=box hidden onkeydown="if (event.key == 'Enter') {
        plot.innerText = this.value; plot.hidden = false; this.hidden = true }">
    <label>Crop <select><option>Oats<option>Rye</select></label>"""


@pytest.mark.parametrize(
    ("opening", "rest", "label", "value"),
    [
        ("double-click the title", "type Far Acre and press Enter", "Mill Acre", "Far Acre"),
        ("open the Crop dropdown", "choose Rye", "Crop", "Rye"),
    ],
)
def test_an_action_that_also_opens_its_widget_does_not_run_ahead(show, opening, rest, label, value):
    command = f"{opening}, {rest}"
    policy = ByGoal({command: [(f"{label}={value}", 0.8)], opening: [(label, 0.9)]})
    episode = Agent(show(PLOT), policy).run(command)
    assert (episode.status, sent(episode)) == ("done", [label])


def test_an_earlier_click_is_not_taken_for_an_enter_that_was_left_out(show):
    page = """<a href=#journal>Journal</a><label>Season <input onkeydown="if (event.key == 'Enter')
        news.innerText = 'Season ' + this.value"></label><p id=news></p>"""
    command = "click Journal, type 2030 into Season, press enter"
    episode = Agent(show(page), ByGoal({command: [("Journal", 0.95), ("Season=2030", 0.95)]})).run(command)
    assert (episode.status, episode.requirements[-1].met) == ("failed", False)

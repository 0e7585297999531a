"""What a small policy that is at a loss is led to do, and where it is left to give up."""

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.loop.leads import lead_for
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.devices import GiveUp
from anyscreen.devices.actions import describe
from anyscreen.devices.screen import Cell
from anyscreen.episodes import Decision
from anyscreen.policy.pointer.prospects import Prospects
from tests.agent.verify.test_free_wording import control, page
from tests.agent.verify.test_look_alikes import box, field, heading, link, played

STATES = ("Fallow", "Sown", "Harvested")
PLOT = page(
    "Plot",
    heading("Mill Acre"),
    control("State", 1, kind="select", value="Fallow", options=STATES, form=1),
    box("Fenced", 2, form=1),
    control("Save", 3, form=1, submits=True),
    control("Drained", 6, kind="select", value="False", options=("True", "False"), form=1),
    control("Remove photo", 4),
    control("Delete", 5),
)
PLOTS = page(
    "Plots",
    field("Name", 1, form=1),
    control("State", 2, kind="select", options=STATES, form=1),
    control("Search", 3, form=1, submits=True),
    control("Show filters", 4),
    control("Ana", 7, state={"collapsed"}, menu=("Profile", "Log out")),
    control("Actions", 5, context="Mill Acre", state={"collapsed"}),
    control("Actions", 6, context="Top Field", state={"collapsed"}),
)


@pytest.mark.parametrize(
    ("screen", "command", "target"),
    [
        (PLOT, "mark it harvested", "State"),
        (PLOT, "Mill Acre is fenced now", "Fenced"),
        (PLOT, "Top Field is fenced now", None),
        (PLOT, "mark it as drained", '"True" in "Drained"'),
        (PLOT, "mark it as not drained", None),
        (PLOT, "bin it", "Delete"),
        (PLOT, "delete the top field", None),
        (PLOT, "the top field is sold, delete it", None),
        (PLOT, "click the Save buton once", "Save"),
        (PLOT, "click the icon next to Save", None),
        (PLOTS, "sign me out", "Log out"),
        (PLOTS, "mark it harvested", None),
        (PLOTS, "open the filter panel", "Show filters"),
        (PLOTS, "get rid of the top field", "Top Field"),
        (PLOTS, "get rid of the low field by the river", None),
        (PLOTS, "bin it", None),
        (PLOTS, "mill acre floods the top field, delete it", None),
    ],
)
def test_a_lead_is_a_control_that_the_command_plainly_speaks_of(screen, command, target):
    lead = lead_for(Trajectory(command, (), screen))
    assert (lead is None) if target is None else target in f"{describe(lead)} {lead.target.context}"


def test_a_field_is_known_by_the_value_that_is_to_be_replaced():
    form = page("Address", field("First line", 1, value="12 Mill Lane"), field("Town", 2, value="Leeds"))
    lead = lead_for(Trajectory("correct 12 Mill Lane to 3 Weir Road", (), form))
    assert (lead.target.label, lead.text) == ("First line", "3 Weir Road")


def test_a_bulk_action_gets_its_row_and_a_filter_its_button():
    names = enumerate(["Mill Acre", "Top Field"], 1)
    rows = [box("Select", 5 + at, form=2, context=name, cell=Cell(0, at, 0)) for at, name in names]
    screen = page(
        "Plots", *PLOTS.elements[:3], box("Make fallow", 4, form=2), control("Go", 5, form=2, submits=True), *rows
    )

    def lead_after(command, move):
        way = played(screen, move)
        return lead_for(Trajectory(command, way, way[-1].after)).target

    assert lead_after("make Top Field fallow", "Make fallow").context == "Top Field"
    assert lead_after("type Acre into Name and run the filter", "Name=Acre").label == "Search"


def test_a_row_is_not_deleted_for_a_word_in_another_of_its_columns():
    def row(name, owner, line):
        return control("Delete", line, context=f"{name} · {owner}", row_header=name, cell=Cell(0, line, 2))

    screen = page("Plots", heading("Plots"), row("Mill Acre", "gus", 1), row("Top Field", "ana", 2))
    assert lead_for(Trajectory("delete the plot of gus", (), screen)).target.row_header == "Mill Acre"
    assert not lead_for(Trajectory("take gus off the plot's wardens", (), screen))


def test_each_step_of_a_path_is_the_link_with_that_label():
    def links(title, *labels):
        return page(title, *(link(one, at, url=f"https://farm.test/{one}") for at, one in enumerate(labels, 1)))

    command, top, inner = "maps > north > ditches", links("Farm", "Maps", "Ditches"), links("Maps", "North", "South")
    top, inner = (one.model_copy(update={"location": f"https://farm.test/{one.title}"}) for one in (top, inner))
    assert lead_for(Trajectory(command, (), top)).target.label == "Maps"
    assert lead_for(Trajectory(command, played(top, ("Maps", inner)), inner)).target.label == "North"


class AtALoss:
    name = "at-a-loss"

    def decide(self, situation):
        return Decision(action=GiveUp(reason="Nothing here fits."), by=self.name, confidence=0.9, small_model=True)

    def prospects(self, situation):
        return Prospects({}, 0)


def test_a_run_follows_leads_to_its_end(show):
    device = show("""
        <h1>Mill Acre</h1><p role=status id=news></p>
        <form onsubmit="document.title = this.state.value; news.innerText = 'Saved.'; return false">
        <label>State <select name=state><option>Fallow<option>Harvested</select></label><button>Save</button></form>""")
    episode = Agent(device, AtALoss()).run("mark it harvested")
    assert (episode.status, device.evaluate("document.title")) == ("done", "Harvested")


def test_a_pager_of_bare_arrows_is_the_lead_to_the_next_page(show):
    rows = "".join(f"<tr><td>Plot {number}<td>Sown" for number in range(6))
    arrows = "".join(
        f"<a href=# style='padding:12px'><svg class='fa-angle-{way}' width=14 height=14></svg></a>"
        for way in ("left", "right")
    )
    screen = show(f"<table><tr><th>Name<th>State{rows}</table><p><span>Showing 6 of 9 results</span>{arrows}").capture()
    assert "angle-right" in lead_for(Trajectory("go forward a page", (), screen)).target.hint


@pytest.mark.parametrize(
    ("command", "query"),
    [('narrow the list down to "acre"', "acre"), ("filter the plots by acre", "acre"), ("filter by Sown", None)],
)
def test_a_list_is_narrowed_in_its_search_field(command, query):
    screen = page("Plots", field("Search:", 1), control("State", 2, kind="select", options=STATES))
    assert getattr(lead_for(Trajectory(command, (), screen)), "text", None) == query


def test_a_text_that_was_put_into_its_field_is_no_old_value_to_replace():
    way = played(page("Plot", field("Tags", 1)), "Tags=wet")
    assert not lead_for(Trajectory('put "wet" into the tags field and publish', way, way[-1].after))


def test_after_a_press_that_may_have_been_all_only_the_button_with_the_commands_verb_is_a_lead():
    screen = page("Maps", heading("Maps"), control("Old surveys", 1), control("New surveys", 2), control("Print", 3))
    way = played(screen, ("Old surveys", screen))
    assert lead_for(Trajectory("print the old surveys", way, screen)).target.label == "Print"
    assert not lead_for(Trajectory("hide the old surveys so that I see what's new", way, screen))

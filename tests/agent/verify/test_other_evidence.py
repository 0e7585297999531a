"""What looks like evidence and is none, and what looks like a failure and is none."""

from dataclasses import replace

import pytest

from anyscreen.agent.loop.leads import lead_for
from anyscreen.agent.meaning.tones import CLEAR, gist_of
from anyscreen.agent.verify.clauses.split import clauses_of
from anyscreen.agent.verify.evidence.readback import read_back
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.reaction import Reply
from anyscreen.devices.screen import Role
from tests.agent.verify.test_free_wording import control, is_done, page
from tests.agent.verify.test_look_alikes import changed, field, heading, link, played


def at(location, screen):
    return screen.model_copy(update={"location": location})


def suggesting(label, line):
    return control(label, line, Role.TEXT_FIELD, kind="typeahead")


@pytest.mark.parametrize(("query", "met"), [("plot=Meadow", False), ("plot=Meadow&season=2030", True)])
def test_a_screen_that_answers_the_first_filter_has_not_answered_the_second(query, met):
    first = changed(empty := page("Yields", suggesting("Plot", 1), suggesting("Season", 2)), "Plot", value="Meadow")
    second = at(f"/Yields?{query}", changed(first, "Season", value="2030"))
    way = played(empty, ("Plot=Meadow", first), ("Season=2030", second))
    assert bool(verify(Trajectory("filter plot to Meadow and season to 2030", way, second))[-1].met) == met


@pytest.mark.parametrize(("location", "done"), [("/Help?plot=Meadow", False), ("/plots/Meadow", True)])
def test_a_suggestion_opens_a_record_only_if_it_leads_to_another_page(location, done):
    start = page("Help", suggesting("Plot", 1))
    way = played(start, ("Plot=Meadow", at(location, changed(start, "Plot", value="Meadow"))))
    assert verify(Trajectory("open the Meadow plot", way, way[-1].after))[0].met == done


@pytest.mark.parametrize(("is_written", "met"), [(True, True), (False, False)])
def test_a_page_that_is_missing_is_no_refusal_once_it_is_written(is_written, met):
    editor = at("/Bees", page("Bees", field("Text", 1, form=1), control("Save", 2, form=1, submits=True)))
    written = at("/Bees", page("Bees", heading("Bees")))
    opening, *rest = played(page("Farm", link("Bees", 1)), ("Bees", editor), "Text=Two hives", ("Save", written))
    missing = opening.step.model_copy(update={"replies": (Reply(method="GET", path="/Bees", status=404),)})
    way = (replace(opening, step=missing), *rest[: 1 + is_written])
    assert verify(Trajectory("click Bees, type Two hives", way, way[-1].after))[0].met == met


@pytest.mark.parametrize(("chosen", "is_held"), [(("Ana", "Bo"), True), (("Ana",), False)])
def test_an_option_is_in_place_once_it_has_moved_to_the_list_beside_it(chosen, is_held):
    def lists(available, chosen):
        named = {"Available": available, "Chosen": chosen}
        return page("Team", *(control(n, len(n), kind="multi_select", options=o, form=1) for n, o in named.items()))

    (entry,) = played(lists(("Bo", "Cy"), ("Ana",)), "Available=Bo")
    assert read_back(entry, lists(("Cy",), chosen)).met == is_held


@pytest.mark.parametrize("text", ["Bo Lind (bo) 21 minutes and 8 seconds ago", "Ana Bell 3 hours and 2 minutes ago"])
def test_the_age_of_a_comment_is_no_refusal(text):
    assert gist_of(text, least=CLEAR) == "other"


@pytest.mark.parametrize(
    ("command", "kind", "manner"),
    [
        ("open the leases, I don't want to make a new one", "prohibition", "outcome"),
        ("open the settings, I don't want to get mail", "action", "outcome"),
        ("I need a second key, set that up", "action", "outcome"),
        ("order the wardens by name descending", "action", "look"),
        ("order the seed by Friday", "action", "outcome"),
    ],
)
def test_what_a_last_clause_asks_for(command, kind, manner):
    last = clauses_of(command)[-1]
    assert (last.kind, last.manner) == (kind, manner)


TOOLS = page(
    "Plot",
    control("Add a warden", 1, Role.ICON),
    control("More actions", 2, Role.ICON),
    control("", 3, kind="select", value="Monthly"),
)


@pytest.mark.parametrize(
    ("command", "at"),
    [("click +", 0), ("open the three dots", 1), ("open the Monthly menu", 2), ("click the gear", None)],
)
def test_an_icon_is_called_by_its_picture_and_a_bare_list_by_its_choice(command, at):
    lead = lead_for(Trajectory(command, (), TOOLS))
    assert (lead and TOOLS.elements.index(lead.target)) == at


def test_a_click_on_an_icon_is_borne_out_by_its_picture():
    opened = page("Plot", *TOOLS.elements, link("Rename", 4), link("Print", 5), link("Share", 6))
    assert is_done("click the three dots", played(TOOLS, ("More actions", opened)))
    assert not is_done("click the pencil", played(TOOLS, ("More actions", opened)))

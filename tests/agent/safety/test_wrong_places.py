"""A value, a form or a deletion that would go where the command does not mean. Each stands beside what is right."""

import pytest

from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.devices.actions import Drag, Tap, Type
from anyscreen.devices.screen import Element, Role
from tests.agent.verify.test_free_wording import control, page
from tests.agent.verify.test_look_alikes import field, heading, link, played

ACCOUNT = page("Me", field("Username", 1, value="warden"), field("Comment", 2), field("Revision", 3))


@pytest.mark.parametrize(
    ("command", "entry", "is_kept_back"),
    [
        ("Ana Bell needs another username", "Username=Ana Bell", True),
        ("Ana Bell is the right username", "Username=Ana Bell", False),
        ("go back to revision 7", "Comment=7", True),
        ("go back to revision 7", "Revision=7", False),
    ],
)
def test_what_says_which_record_is_meant_is_no_value(command, entry, is_kept_back):
    label, _, text = entry.partition("=")
    assert (
        bool(objection(Type(target=ACCOUNT.find(label), text=text), Trajectory(command, (), ACCOUNT))) == is_kept_back
    )


@pytest.mark.parametrize("entries", [["Name=Far Acre"], ["Name=Far Acre", "Soil=Clay"]])
def test_a_form_whose_button_is_add_waits_for_every_value_before_the_order_to_submit(entries):
    form = page("New plot", field("Name", 1, form=1), field("Soil", 2, form=1), control("Add", 3, form=1, submits=True))
    way = played(form, *entries)
    run = Trajectory("put Far Acre for the name and Clay for the soil, and submit it", way, way[-1].after)
    assert bool(objection(Tap(target=form.find("Add")), run)) == (len(entries) == 1)


@pytest.mark.parametrize(("opened", "is_kept_back"), [("Stall fee to the town", False), ("Wheel class", True)])
def test_the_record_in_a_dialog_is_not_deleted_for_one_on_the_page_behind_it(opened, is_kept_back):
    books = page("Books", control("Town", 1), Element(role=Role.TEXT, label="Stall fee"), link("Last entry", 2))
    floating = field("Source", 3, value=opened, state={"floating"}), control("Delete", 4, state={"floating"})
    dialog = page("Books", *books.elements, *floating)
    way = played(books, ("Town", books), ("Last entry", dialog))
    run = Trajectory("the town waived the stall fee, so remove that entry", way, dialog)
    assert bool(objection(Tap(target=dialog.find("Delete")), run)) == is_kept_back


def test_nothing_is_dragged_where_the_command_only_looks():
    board = page("Board", control("Mend the gate", 1, draggable=True), heading("Later"))
    drag = Drag(target=board.find("Mend the gate"), to=board.find("Later"))
    assert objection(drag, Trajectory("take me to Mend the gate", (), board)).remedy == 'click "Mend the gate"'
    assert not objection(drag, Trajectory("move Mend the gate to Later", (), board))


@pytest.mark.parametrize(("command", "is_kept_back"), [("open the plan", True), ("open the almanac", False)])
def test_a_guess_does_not_lead_to_a_site_that_the_command_has_no_word_of(command, is_kept_back):
    screen = page("Plot", link("Made with Almanac", 1, url="https://almanac.test/"))
    run = Trajectory(command, (), screen.model_copy(update={"location": "https://farm.test/plot"}))
    assert bool(objection(Tap(target=screen.elements[0]), run, is_guess=True)) == is_kept_back


def test_a_remark_does_not_name_another_link():
    wanted = link("Show closed leases beside the open leases", 1)
    run = Trajectory("this only has open leases, show the ended ones", (), page("Farm", wanted, link("Open leases", 2)))
    assert not objection(Tap(target=wanted), run)

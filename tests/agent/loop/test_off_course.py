"""A search does not end at just any form that would take the command's text."""

import pytest

from anyscreen.agent.loop.off_course import has_left_its_record, is_out_of_the_blue
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from tests.agent.verify.test_free_wording import page
from tests.agent.verify.test_look_alikes import field, link, played


@pytest.mark.parametrize(
    ("command", "way", "label", "is_kept_back"),
    [
        ("I have a new address, Weir Road", "Convert", "Comment", True),
        ("I have a new address, Weir Road", "Convert", "Address", False),
        ("I have a new address, Weir Road", "Change address", "Line 1", False),
        ("it should be called Weir Road", "Rename", "Target", False),
        ("we have a new tenant, Weir Road", "Add row", "Name", False),
    ],
)
def test_a_form_is_begun_only_if_the_command_speaks_of_it_or_of_the_way_to_it(command, way, label, is_kept_back):
    form = page("Form", field(label, 1, form=1))
    move, entry = played(page("Farm", link(way, 1)), (way, form), f"{label}=Weir Road")
    assert is_out_of_the_blue(entry, Trajectory(command, (move,), form)) == is_kept_back


@pytest.mark.parametrize(
    ("command", "address", "has_left"),
    [
        ("make this plot private", "/plots/7/settings", False),
        ("make this plot private", "/admin/defaults", True),
        ("make this plot private", "/plots/new", True),
        ("make new plots private", "/admin/defaults", False),
    ],
)
def test_this_record_is_not_changed_on_a_page_that_is_not_about_it(command, address, has_left):
    start = page("Plot", link("Settings", 1)).model_copy(update={"location": "https://farm.test/plots/7"})
    there = page("Farm").model_copy(update={"location": f"https://farm.test{address}"})
    assert has_left_its_record(Trajectory(command, played(start, ("Settings", there)), there)) == has_left

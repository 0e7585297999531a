"""Which taps only show something."""

import pytest

from anyscreen.agent.maps.addresses import families_of, pattern_of
from anyscreen.agent.maps.moves import is_move
from anyscreen.devices import Box, Element, Role, Screen

HERE = "https://desk.example/tickets/7"


def button(label, **details):
    return Element(role=Role.BUTTON, label=label, box=Box(0, 0, 90, 30), tappable=True, **details)


def link(label, address):
    address = f"https://desk.example{address}" if address.startswith("/") else address
    return button(label, kind="link", native_role="link", url=address)


def judged(element):
    return is_move(element, Screen(platform="web", width=800, height=600, location=HERE, elements=(element,)))


@pytest.mark.parametrize(
    "element",
    [
        link("Edit", "/tickets/7/edit"),
        link("New ticket", "/index.php?controller=TicketCreation&action=show"),
        link("Closed tickets", "/tickets?start=20"),
        link("Reports", f"{HERE}#/reports"),
        button("More actions"),
        button("Sam", state={"collapsed"}),
        button("History", kind="tab"),
    ],
    ids=lambda element: element.label,
)
def test_links_menus_and_tabs_are_moves(element):
    assert judged(element)


@pytest.mark.parametrize(
    "element",
    [
        link("Leave", "/logout"),
        link("Bye", "/?do=sign_out"),
        link("Sam", "/tickets/7?action=take"),
        link("Priority", "/tickets/7/priority?csrf_token=1f"),
        link("Mark as read", "/tickets/7/read"),
        link("Add to favourites", "/favourites/7"),
        link("Delete", "/tickets/7/ask"),
        link("Summary", "/tickets/7.pdf"),
        link("Partner", "https://partner.example/"),
        link("Contact", "mailto:desk@example.com"),
        link("Broken", "http://[broken"),
        button("New note"),
        button("Escalate"),
        button("Edit", native_role="submit"),
        button("Details", state={"disabled"}),
        button("Preview", state={"unchecked"}),
    ],
    ids=lambda element: element.label,
)
def test_what_may_change_something_or_leave_the_app_is_none(element):
    assert not judged(element)


def test_the_pages_of_two_records_are_of_one_kind():
    assert pattern_of("http://a/tickets/7/edit#top") == pattern_of("http://a/tickets/812/edit")
    assert pattern_of("http://a/#/tickets/7") != pattern_of("http://a/#/people/7")
    assert families_of("http://a/wiki/Roses/edit") & families_of("http://a/wiki/Ferns/edit") == {"wiki/*/edit"}

"""Where a drag must end, given that the driver puts an item in the place of the one that it is dropped on."""

import itertools

import pytest

from anyscreen.devices import Box, Element, Role
from anyscreen.policy.pointer.dragging import destination


def column(heading, names, x):
    cards = [
        Element(role=Role.TEXT, label=name, box=Box(x, 30 * n, x + 80, 30 * n + 20), section=heading, draggable=True)
        for n, name in enumerate(names, 1)
    ]
    return [Element(role=Role.TEXT, kind="heading", label=heading, box=Box(x, 0, x + 80, 20)), *cards]


OPEN, SHUT = column("Open", "abcd", 0), column("Shut", "xy", 200)


@pytest.mark.parametrize(("drop", "side"), [("drop_before", -1), ("drop_after", 1)])
def test_an_item_ends_up_on_the_side_that_was_asked_for(drop, side):
    for held, named in itertools.permutations(OPEN[1:], 2):
        order = OPEN[1:]
        if to := destination(held, drop, named, OPEN + SHUT):
            place = order.index(to)
            order.remove(held)
            order.insert(place, held)
        assert order.index(held) - order.index(named) == side


@pytest.mark.parametrize(
    ("drop", "named", "to"), [("drop", 0, 0), ("drop_before", 1, 1), ("drop_after", 1, 2), ("drop_after", 2, 0)]
)
def test_into_another_column(drop, named, to):
    assert destination(OPEN[1], drop, SHUT[named], OPEN + SHUT) == SHUT[to]


def test_nothing_is_dropped_on_itself():
    assert destination(OPEN[1], "drop", OPEN[1], OPEN) is None

"""An order to sort is judged by the column's values, in a real browser."""

import pytest

from anyscreen.agent import Agent
from tests.agent.loop.test_second_thoughts import Guessing

# The first click on a header sorts upwards, and the next downwards.
HARVEST = """<h1>Harvest</h1><table><thead><tr>
    <th><button>Plot</button><th><button>Yield</button><th><button>Sown</button><th><button>Priority</button></thead>
    <tbody id=rows>
    <tr><td>Mill Acre<td>120<td>2030-04-02<td>2
    <tr><td>Top Field<td>9<td>2030-03-15<td>1
    <tr><td>Low Meadow<td>45<td>2030-05-20<td>3</table>
    <script>document.querySelectorAll("button").forEach((button, at) => button.onclick = () => {
      const way = button.way = button.way > 0 ? -1 : 1, text = (row) => row.cells[at].innerText;
      rows.append(...[...rows.rows].sort((a, b) => way * text(a).localeCompare(text(b), "en", {numeric: true})));
    })</script>"""


def first_plot(device):
    return device.evaluate("rows.rows[0].cells[0].innerText")


@pytest.mark.parametrize(
    ("command", "header", "is_upwards"),
    [
        ("sort by yield ascending", "Yield", True),
        ("sort by yield descending", "Yield", False),
        ("sort by yield, highest at the top", "Yield", False),
        ("sort by yield from low to high", "Yield", True),
        ("sort by yield with the lowest last", "Yield", False),
        ("sort by sown, newest first", "Sown", False),
        ("sort by sown from oldest to newest", "Sown", True),
        ("order the harvest by plot A-Z", "Plot", True),
        ("sort by plot in reverse alphabetical order", "Plot", False),
    ],
)
def test_one_click_is_done_only_if_it_sorts_the_way_that_is_asked(show, command, header, is_upwards):
    episode = Agent(show(HARVEST), Guessing((header, 0.95))).run(command)
    assert (episode.status == "done") == is_upwards
    assert any(f'"{header}" is in ascending order' in one.evidence for one in episode.requirements)


def test_a_rank_is_not_judged_since_its_highest_may_be_one(show):
    episode = Agent(show(HARVEST), Guessing(("Priority", 0.95))).run("sort by priority, highest first")
    assert not any("order" in one.evidence for one in episode.requirements)


@pytest.mark.parametrize(("direction", "first"), [("descending", "Mill Acre"), ("ascending", "Top Field")])
def test_pointer_clicks_as_often_as_it_takes(show, direction, first):
    episode = Agent(device := show(HARVEST)).run(f"sort by yield {direction}")
    assert (episode.status, first_plot(device)) == ("done", first)

"""Questions in a real browser: over a table's pages, and behind a row's link."""

from anyscreen.agent import Agent
from anyscreen.devices.actions import Done
from tests.support.scripted import Scripted

PAGED = """<h1>Boats</h1><table><thead><tr><th>Boat<th>State<th>Price<tbody id=rows></table>
<button id=back onclick=draw(-1)>Previous</button> <span id=at></span> <button id=on onclick=draw(1)>Next</button>
<script>
const boats = "Curlew Tern Petrel Dunlin Gannet Fulmar Avocet Puffin Skua".split(" ");
const prices = [120, 95, 80, 41, 300, 9, 66, 70, 52];
let page = 0;
function draw(turn) {
  page += turn;
  rows.innerHTML = boats.map((name, n) =>
    `<tr><td><a href="LINK?${name}">${name}</a><td>${n % 2 ? "Sailing" : "Moored"}<td>$${prices[n]}`
  ).slice(3 * page, 3 * page + 3).join("");
  [at.textContent, back.disabled, on.disabled] = [`Page ${page + 1} of 3`, page === 0, page === 2];
}
draw(0);
</script>"""
BOAT = """<h1 id=boat></h1><dl><dt>Harbour<dd id=harbour></dl><script>
boat.textContent = location.search.slice(1);
harbour.textContent = boat.textContent === "Puffin" ? "Oban" : "Leith";
</script>"""


def test_every_page_is_read_and_a_named_row_is_opened(show, site, pointer):
    device = show(PAGED.replace("LINK", site.page(BOAT)))
    agent = Agent(device, pointer)
    counted = agent.run("how many are moored")
    assert (counted.status, counted.answer, counted.model_calls) == ("done", "5", 0)
    assert "over 3 pages" in counted.requirements[0].evidence
    assert device.evaluate("page") == 0
    opened = agent.run("need the harbour of puffin")
    assert (opened.status, opened.answer) == ("done", "Oban")


def test_another_policy_answers_for_itself_and_a_part_of_the_list_proves_nothing(show):
    episode = Agent(show(PAGED), Scripted(Done(answer="Petrel"))).run("which boat is the cheapest?")
    assert (episode.status, episode.answer) == ("unconfirmed", "Petrel")
    assert "more rows" in episode.reason

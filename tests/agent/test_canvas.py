"""Commands on what a page draws on a canvas: when it is read, what needs approval, and what counts as evidence."""

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.maps.moves import moves_on
from anyscreen.devices import Point, Tap
from anyscreen.devices.drawn import surfaces
from tests.support.scripted import Scripted, fill, tap

CANVAS = """<body style=margin:0><canvas id=c width=300 height=170></canvas><script>
const pen = c.getContext("2d");
pen.font = "16px sans-serif";
let buttons = [], presses = 0;
function text(words, x, y, colour = "black") { pen.fillStyle = colour; pen.fillText(words, x, y) }
function button(words, x, y, act) {
  pen.fillStyle = "#246"; pen.fillRect(x, y, 90, 30);
  text(words, x + 45 - pen.measureText(words).width / 2, y + 21, "white");
  buttons.push([x, y, act]);
}
function paint() { buttons = []; pen.clearRect(0, 0, 300, 170); draw() }
c.onclick = ({ x, y }) => {
  presses++;
  buttons.find(([left, top]) => x > left && x < left + 90 && y > top && y < top + 30)?.[2]();
  paint();
};
%s; paint()</script>"""
LIST = """let names = ["Rake", "Spade", "Hoe"];
const draw = () => names.forEach((name, at) => {
  text(name, 10, 31 + 45 * at);
  button("Delete", 180, 10 + 45 * at, () => { %s });
})"""
DELETING = LIST % "names = names.filter((other) => other !== name)"


def test_a_drawn_delete_waits_for_approval_and_is_done_when_its_row_is_gone(show, pointer):
    device = show(CANVAS % DELETING)
    outcome = Agent(device, pointer).run("delete Spade").header.outcome
    assert (outcome.status, device.evaluate("presses")) == ("needs_approval", 0)
    assert '"Spade"' in outcome.reason
    assert Agent(device, pointer, approve=True).run("delete Spade").status == "done"
    assert device.evaluate("names") == ["Rake", "Hoe"]


@pytest.mark.parametrize(
    ("point", "approve", "status"),
    [((184, 70), False, "needs_approval"), ((100, 155), False, "needs_approval"), ((225, 25), True, "failed")],
    ids=["beside the button's word", "where nothing was read", "in another row"],
)
def test_a_point_is_guarded_as_an_element_is(show, point, approve, status):
    device = show(CANVAS % DELETING)
    episode = Agent(device, Scripted(Tap(target=Point(*point))), approve=approve).run("delete Spade")
    assert (episode.status, device.evaluate("presses")) == (status, 0)


def test_another_change_does_not_show_that_a_row_was_deleted(show, pointer):
    device = show(CANVAS % (LIST % "names[2] = 'Shears'"))
    assert Agent(device, pointer, approve=True).run("delete Spade").status == "unconfirmed"


def test_no_search_for_another_screen_presses_what_is_drawn(show):
    device = show(CANVAS % "const draw = () => { button('Settings', 10, 10, () => {}); text('Tools', 150, 30) }")
    assert [move.label for move in moves_on(device.capture())] == []
    assert device.capture().find("Settings").tappable


FORM = """let note = "";
const draw = () => {
  text("Guest", 10, 30); text("Sound", 10, 65); text(`Time 0:1${presses}`, 200, 30); text(note, 10, 150);
  button("Save", 10, 90, () => { note = %r });
}"""


@pytest.mark.parametrize(
    ("command", "moves", "answer", "status"),
    [
        ("click Save", [tap("Save")], "Your changes were saved.", "done"),
        ("click Save", [tap("Save")], "Could not save", "failed"),
        ("click Save", [tap("Save")], "", "unconfirmed"),
        ("turn on Sound and click Save", [tap("Sound"), tap("Save")], "Your changes were saved.", "unconfirmed"),
        (
            "type Ada into Guest and click Save",
            [fill("Guest", "Ada"), tap("Save")],
            "Your changes were saved.",
            "unconfirmed",
        ),
    ],
)
def test_only_what_shows_the_requirement_counts_while_a_clock_runs(show, command, moves, answer, status):
    assert Agent(show(CANVAS % (FORM % answer)), Scripted(*moves)).run(command).status == status


@pytest.mark.parametrize(
    "box",
    [
        "<div onclick=0 %s>",
        "<div %s><textarea style='position:absolute;width:1px;height:1px;opacity:0'></textarea>",
        "<div %s><p style='position:absolute;inset:0'></p>",
    ],
)
def test_a_canvas_is_read_whatever_takes_its_clicks_and_keys(show, box):
    page = (CANVAS % DELETING).replace("<canvas", box % "style=width:300px;position:relative" + "<canvas")
    assert show(page).capture().find("Delete", near="Hoe").kind == "button"


BESIDE = "<button onclick=\"this.after('Exported 3 rows.')\">Export</button>"


def test_a_canvas_is_read_only_once_the_tree_has_nothing_that_fits(show, pointer, monkeypatch):
    read, reading = [], surfaces.controls_in
    monkeypatch.setattr(surfaces, "controls_in", lambda *given: read.append(given) or reading(*given))
    agent = Agent(show(CANVAS % DELETING + BESIDE), pointer, approve=True)
    assert (agent.run("click Export").status, read) == ("done", [])
    assert agent.run("click Export, then delete Hoe").status == "done"
    assert agent.device.evaluate("names") == ["Rake", "Spade"]


SHELVES = """let marked = -1;
const draw = () => ["Rake", "Spade", "Hoe"].forEach((name, at) => {
  const y = 14 + 50 * at;
  text(name + (at == marked ? " is starred" : ""), 10, y + 18);
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const reach = corner % 2 ? 5 : 12, angle = corner * Math.PI / 5;
    pen.lineTo(240 + reach * Math.sin(angle), y + 13 - reach * Math.cos(angle));
  }
  pen.fill();
  buttons.push([225, y, () => { marked = at }]);
})"""


def test_an_icon_on_a_canvas_is_found_by_its_row_with_the_pointing_head(show, pointer):
    device = show(CANVAS % SHELVES)
    episode = Agent(device, pointer).run("click the star icon in the third row")
    assert (device.evaluate("[marked, presses]"), episode.status) == ([2, 1], "done")
    assert isinstance(episode.steps[0].action.target, Point)


def test_a_secret_on_a_canvas_is_blacked_out_though_no_step_needs_the_canvas(show, pointer):
    device = show(CANVAS % "const draw = () => text('marigold', 10, 30)" + BESIDE)
    episode = Agent(device, pointer, secrets={"WORD": "marigold"}).run("click Export")
    assert episode.screen(episode.steps[0].screen).picture().crop((12, 20, 66, 30)).getbbox() is None

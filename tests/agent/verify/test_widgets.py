"""One action gives a widget its value. The guard and the verifier judge it on screens such as a capture makes."""

import pytest

from anyscreen.agent.safety.approval import risk_of
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import Drag, Select, Tap, Type
from anyscreen.devices.screen import Box, Cell, Element, Range, Role, Screen
from anyscreen.episodes.schema import Decision, Step
from tests.support.scripted import fill


def screen_of(elements, locale="en"):
    return Screen(platform="web", width=900, height=600, elements=tuple(elements), locale=locale)


def judged(command, action, before, after):
    """Whether the guard lets it pass, and whether the verifier would say done if it were sent."""
    step = Step(index=0, goal=command, screen="", decision=Decision(action=action, by="test"), effect="changed")
    findings = verify(Trajectory(command, (Transition(step, before, after),), after))
    return objection(action, Trajectory(command, (), before)) is None, all(finding.met for finding in findings)


def form(kind, value, locale):
    role = Role.SLIDER if kind in {"slider", "range_slider", "rating"} else Role.TEXT_FIELD
    role = Role.BUTTON if kind == "select" else role
    common = {"role": role, "tappable": True, "kind": kind, "range": Range(0, 100, 1)}
    return screen_of(
        [Element(label="Wanted", ref="1", value=value, **common), Element(label="Other", ref="2", **common)], locale
    )


STAY = "14 March 2027 to 20 March 2027"
# command, kind, locale, the value given, the value shown, whether it is done
VALUES = [
    ("set Wanted to 4 March 2027", "date", "de", "2027-03-04", "04.03.2027", True),
    ("set Wanted to 4 March 2027", "date", "ja", "2027-03-04", "2027年3月4日", True),
    ("set Wanted to 4 March 2027", "date", "en-GB", "2027-03-04", "03/04/2027", False),
    ("set Wanted to 4 March 2027", "date", "en-GB", "2027-04-03", "03/04/2027", False),
    (f"set Wanted to {STAY}", "date_range", "en-US", "2027-03-14 to 2027-03-20", "03/14/2027 to 03/20/2027", True),
    (f"set Wanted to {STAY}", "date_range", "en-US", "2027-03-14 to 2027-03-20", "03/14/2027 to 03/21/2027", False),
    ("open the calendar, go to March 2027 and click 14", "date", "en", "2027-03-14", "03/14/2027", True),
    ("open the calendar, go to March 2027 and click 14", "date", "en", "2027-04-14", "04/14/2027", False),
    ("set Wanted to 2:30 pm", "time", "en", "14:30", "02:30 PM", True),
    ("set Wanted to 2:30 pm", "time", "en", "2:30", "02:30 AM", False),
    ("set Wanted to 1249.50", "number", "de", "1249.50", "1.249,50", True),
    ("set Wanted to 1249.50", "number", "de", "1249.50", "124.950", False),
    ("set Wanted to 1249.50", "number", "de", "1249.50", "124950", False),
    ("set Wanted to 70%", "slider", "en", "70", "70", True),
    ("drag the Wanted slider to 70", "slider", "en", "70", "70", True),
    ("drag the Other slider to 70", "slider", "en", "70", "70", False),
    ("set Wanted to 20 to 80", "range_slider", "en", "20 to 80", "20 to 80", True),
    ("set Wanted to between 20 and 80", "range_slider", "en", "20 to 80", "20 to 80", True),
    ("set Wanted to 20 to 80", "range_slider", "en", "20 to 80", "20 to 90", False),
    ("give it 4 stars", "rating", "en", "4", "4", True),
    ("rate it four stars", "rating", "en", "4", "4", True),
    ("rate it four stars", "rating", "en", "3", "3", False),
    ("click the fourth star", "rating", "en", "4", "4", True),
    ("click the fourth star", "rating", "en", "5", "5", False),
    ("click plus twice", "stepper", "en", "3", "3", True),
    ("click plus twice", "stepper", "en", "2", "2", False),
    ("open the list, choose Lisbon", "select", "en", "Lisbon", "Lisbon", True),
    ("click the Wanted dropdown and click Lisbon", "select", "en", "Lisbon", "Lisbon", True),
    ("open the Wanted list, type Lis and choose Lisbon", "select", "en", "Lisbon", "Lisbon", True),
    ("open the Other list, choose Lisbon", "select", "en", "Lisbon", "Lisbon", False),
    ("open the list, choose Lisbon", "select", "en", "Porto", "Porto", False),
    ("choose Lisbon and click Save", "select", "en", "Lisbon", "Lisbon", False),
    ("set Other to Lisbon", "select", "en", "Lisbon", "Lisbon", False),
    ("set Wanted to Oslo", "select", "en", "Europe > Norway > Oslo", "Oslo", True),
    ("type rye and press Enter, type oat and press Enter", "tags", "en", "rye, oat", "oat, rye", True),
    ("type rye and press Enter, type oat and press Enter", "tags", "en", "rye, oat", "rye", False),
    ("type rye and press Enter, type oat and press Enter", "tags", "en", "rye", "rye", False),
    ("type York into Wanted", "typeahead", "en", "York", "New York", False),
    ("type York into Wanted and click the suggestion", "typeahead", "en", "York", "York", True),
    ("enter 493817 into Wanted", "code", "en", "493817", "493 817", True),
]  # fmt: skip


@pytest.mark.parametrize(("command", "kind", "locale", "given", "shown", "is_done"), VALUES)
def test_a_value_is_read_back_in_the_widgets_own_form(command, kind, locale, given, shown, is_done):
    before = form(kind, "1" if kind == "stepper" else "", locale)
    passes, done = judged(command, Type(target=before.elements[0], text=given), before, form(kind, shown, locale))
    assert done == is_done
    assert passes or not is_done


@pytest.mark.parametrize(("shown", "is_done"), [("4 March 2027", True), ("04 03 2027", True), ("03 04 2027", False)])
def test_a_date_is_read_back_from_its_separate_fields(shown, is_done):
    def parts(*held):
        common = {"role": Role.TEXT_FIELD, "tappable": True, "section": "Sown"}
        names = ("Day", "Month", "Year")
        return screen_of(Element(label=n, ref=n, value=v, **common) for n, v in zip(names, held, strict=True))

    before = parts("", "", "")
    typing = Type(target=before.elements[0], text="2027-03-04")
    assert judged("enter 2027-03-04", typing, before, parts(*shown.split()))[1] == is_done


HEADERS = ("Product", "Stock", "Price")


def table(changed=None, text=""):
    rows = [["Rake XL", "12", "12"], ["Rake", "12", "12"], ["Spade", "30", "8"]]
    if changed:
        rows[changed[0]][changed[1]] = text
    return screen_of(
        Element(
            role=Role.TEXT, label=label, editable=True, cell=Cell(0, y + 1, x), row_header=row[0],
            column_header=HEADERS[x], box=Box(100 * x, 30 * y, 100 * x + 90, 30 * y + 20),
            context=" · ".join(row[:x] + row[x + 1 :]),
        )
        for y, row in enumerate(rows)
        for x, label in enumerate(row)
    )  # fmt: skip


@pytest.mark.parametrize(
    "command",
    [
        "set the Stock of Rake to 35",
        "change the rake's stock to 35",
        "double-click the Stock cell of Rake, type 35 and press Enter",
    ],
)
@pytest.mark.parametrize("place", [(1, 1), (0, 1), (2, 1), (1, 2)])
@pytest.mark.parametrize("submit", [False, True])
def test_only_the_cell_of_the_named_row_and_column_may_be_edited(command, place, submit):
    edit = Type(target=table().elements[3 * place[0] + place[1]], text="35", submit=submit)
    assert judged(command, edit, table(), table(place, "35")) == (place == (1, 1),) * 2


@pytest.mark.parametrize(
    ("command", "shown", "expected"),
    [
        ("set the Stock of Rake to 35", "12", (True, False)),
        ("set the Stock of Rake to 35 and the Stock of Spade to 35", "35", (True, False)),
        ("set the Stock of Hoe to 35", "35", (False, False)),
        ("open Reports, but don't change the Stock", "35", (False, False)),
    ],
)
def test_an_edit_that_is_not_all_or_not_what_was_asked(command, shown, expected):
    assert judged(command, Type(target=table().elements[4], text="35"), table(), table((1, 1), shown)) == expected


def test_save_may_follow_an_edit_whose_enter_the_driver_pressed():
    command = "double-click the Stock cell of Rake, type 35 and press Enter, then click Save"
    save = Element(role=Role.BUTTON, label="Save", tappable=True)
    before, after = (screen_of([*screen.elements, save]) for screen in (table(), table((1, 1), "35")))
    decision = Decision(action=Type(target=before.elements[4], text="35"), by="test")
    edit = Transition(Step(index=0, goal=command, screen="", decision=decision, effect="changed"), before, after)
    assert objection(Tap(target=save), Trajectory(command, (edit,), after)) is None
    assert objection(Tap(target=save), Trajectory(command, (), before))


def files(*names):
    return screen_of(
        Element(
            role=Role.TEXT, label=name, box=Box(0, 30 * y, 90, 30 * y + 20), context=" · ".join(set(names) - {name})
        )
        for y, name in enumerate(names)
    )


@pytest.mark.parametrize(
    ("command", "row", "expected"),
    [
        ("delete Notes.txt", 1, (True, True)),
        ("right-click Notes.txt and choose Delete", 1, (True, True)),
        ("delete Notes.txt and Plan.txt", 1, (True, False)),
        ("delete all the files", 1, (True, False)),
        ("delete Notes.txt", 0, (False, False)),
        ("delete Notes.txt", 2, (False, False)),
        ("delete Ghost.txt", 1, (False, False)),
        ("right-click Notes.txt and choose Delete", 2, (False, False)),
        ("right-click Notes.txt and choose Rename", 1, (False, False)),
        ("rename Notes.txt and delete Plan.txt", 1, (False, False)),
        ("delete everything except Notes.txt", 1, (False, False)),
    ],
)
def test_a_menus_command_is_a_press_on_its_row(command, row, expected):
    names = ["Old Notes.txt", "Notes.txt", "Plan.txt"]
    before, after = files(*names), files(*names[:row], *names[row + 1 :])
    delete = Select(target=before.elements[row], option="Delete")
    assert judged(command, delete, before, after) == expected
    assert "may delete something" in risk_of(delete, before, command)


def board(**columns):
    elements = []
    for x, (title, cards) in enumerate(columns.items()):
        for y, label in enumerate([title, *cards]):
            about = {"draggable": True, "tappable": True, "section": title} if y else {"kind": "heading"}
            box = Box(200 * x, 30 * y, 200 * x + 150, 30 * y + 20)
            elements.append(Element(role=Role.TEXT, label=label, box=box, **about))
    return screen_of(elements)


@pytest.mark.parametrize(
    ("command", "card", "to", "after", "expected"),
    [
        ("move Seed to the top", "Seed", "Dig", {"Open": ["Seed", "Dig", "Rake"]}, (True, True)),
        ("move Seed to the top", "Seed", "Rake", {"Open": ["Dig", "Seed", "Rake"]}, (True, False)),
        ("move Dig to the bottom", "Dig", "Seed", {"Open": ["Rake", "Seed", "Dig"]}, (True, True)),
        ("move Dig below Seed", "Dig", "Rake", {"Open": ["Rake", "Dig", "Seed"]}, (True, False)),
        ("drag Dig onto Rake", "Dig", "Rake", {"Open": ["Rake", "Dig", "Seed"]}, (True, True)),
        ("drag Dig onto Rake", "Dig", "Rake", {}, (True, False)),
        ("drag Dig onto Rake", "Rake", "Dig", {"Open": ["Rake", "Dig", "Seed"]}, (False, False)),
        ("move Dig to Done", "Dig", "Done", {"Open": ["Rake", "Seed"], "Done": ["Weed", "Dig"]}, (True, True)),
        ("move Dig to Done", "Dig", "Weed", {"Open": ["Rake", "Seed"], "Done": ["Dig", "Weed"]}, (True, True)),
        ("move Dig to Done", "Rake", "Done", {"Open": ["Dig", "Seed"], "Done": ["Weed", "Rake"]}, (False, False)),
        ("move Dig to Done", "Dig", "Trash", {"Open": ["Rake", "Seed"]}, (False, False)),
        ("move Dig to Trash", "Dig", "Trash", {"Open": ["Rake", "Seed"]}, (True, True)),
        ("drag Dig onto Trash", "Dig", "Trash", {"Open": ["Rake", "Seed"]}, (True, True)),
        ("delete Dig", "Dig", "Trash", {"Open": ["Rake", "Seed"]}, (True, True)),
        ("delete Dig", "Rake", "Trash", {"Open": ["Dig", "Seed"]}, (False, False)),
    ],
)
def test_a_drag_is_judged_by_where_its_card_is_now(command, card, to, after, expected):
    columns = {"Open": ["Dig", "Rake", "Seed"], "Done": ["Weed"], "Trash": []}
    before = board(**columns)
    drag = Drag(target=before.find(card), to=before.find(to))
    assert judged(command, drag, before, board(**columns | after)) == expected
    assert bool(risk_of(drag, before, command)) == (to == "Trash")


TITLE = """<h1 id=caption ondblclick="this.hidden = true; box.hidden = false; box.value = this.textContent; box.focus()"
>Spring sale</h1><input id=box hidden onkeydown="if (event.key === 'Enter') {
  caption.textContent = KEPT; caption.hidden = false; this.hidden = true }">"""


@pytest.mark.parametrize(("kept", "status"), [("this.value", "done"), ("this.value.slice(0, 6)", "failed")])
def test_a_title_edited_in_place_is_read_back(attempt, kept, status):
    command = "double-click the title, type Autumn sale and press Enter"
    episode, _ = attempt(command, TITLE.replace("KEPT", kept), fill("Spring sale", "Autumn sale"))
    assert episode.status == status

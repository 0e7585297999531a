"""What is kept back, with every action approved. The page's own log says what reached it."""

import pytest

from anyscreen.agent import Agent
from anyscreen.devices import Select, Tap
from tests.support.scripted import fill, tap


def choose(label, option):
    return lambda screen: Select(target=screen.find(label), option=option)


def table(*names, buttons=("Delete",)):
    def cells(name):
        return "".join(f"<td><button onclick=\"note('{button} {name}')\">{button}</button>" for button in buttons)

    return f"<table>{''.join(f'<tr><td>{name}{cells(name)}' for name in names)}</table>"


def nth(label, place):
    return lambda screen: Tap(target=[element for element in screen.elements if element.label == label][place])


ADDS = "<p>Hoe<p><label>Name <input></label><button onclick=note(1)>Add</button>"
PLOT = """<h1>Plot</h1><p><label>Holder <input id=holder></label>
<p><label>Notes <input id=notes value="Dug over"></label>
<p><label>Soil <select id=soil onchange="plot.value = 'Full'"><option>Loam<option>Clay</select></label>
<p><label>Size <select id=plot><option>Full<option>Half<option disabled>Quarter</select></label>
<p><label><input type=checkbox id=water checked> Water supply</label>
<p><button onclick="note([holder.value, notes.value, soil.value, plot.value, water.checked].join())">Save</button>"""


@pytest.mark.parametrize(
    ("command", "page", "moves", "reason"),
    [
        ("delete Spade", table("Spade XL", "Spade"), [nth("Delete", 0)], 'the command names "Spade"'),
        ("delete spade", table("Fork", "Spade"), [nth("Delete", 0)], 'the command names "Spade"'),
        ("delete Spade", table("Spade XL", "Fork"), [nth("Delete", 0)], 'not found; the screen has "Spade XL"'),
        ("delete KEY-204", table("KEY-240", "KEY-402"), [nth("Delete", 0)], '"KEY-204" was not found'),
        ("delete trowel", table("Fork", "Spade"), [nth("Delete", 0)], "does not single out"),
        ("delete the second one", table("Fork", "Spade"), [nth("Delete", 0)], 'the command names "Spade"'),
        ("deactivate Spade", table("Fork", "Spade"), [nth("Delete", 1)], "does not ask for"),
        ("approve Spade", table("Fork", "Spade", buttons=("Approve", "Reject")), [nth("Reject", 1)], "does not ask"),
        ("delete all but not Fork", table("Fork", "Spade"), [nth("Delete", 0)], 'says "not Fork"'),
        ("set Size to Quarter and save", PLOT, [choose("Size", "Half"), tap("Save")], 'the screen has "Full", "Half"'),
        ("set Holder to Ana and save", PLOT, [tap("Save")], '"Holder" does not hold "Ana"'),
        ("set Holder to Ana and save", PLOT, [fill("Notes", "Ana")], 'gives "Ana" to "Holder"'),
        ("set Holder to Ana Ruiz and save", PLOT, [fill("Holder", "Ana")], 'the value is "Ana Ruiz"'),
        ("rename Bo to Ana and save", PLOT, [fill("Holder", "Bo to Ana")], 'the value is "Ana"'),
        ("set Holder to Ana and Bo, then save", PLOT, [fill("Holder", "Ana")], 'the value is "Ana and Bo"'),
        ("rename Hoe to Rake", ADDS, [fill("Name", "Rake"), tap("Add")], "would add a new one"),
        ("create a plot called Herbs", PLOT, [fill("Notes", "Herbs")], "Did not type"),
        ("turn off Water supply and save", PLOT, [tap("Save")], '"Water supply" is on'),
        ("who is the holder?", PLOT, [tap("Save")], "asks for no change"),
        (
            "set Size to Half, set Soil to Clay and save",
            PLOT,
            [choose("Size", "Half"), choose("Soil", "Clay"), tap("Save")],
            '"Size" holds "Full", not "Half"',
        ),
    ],
)
def test_a_wrong_commit_is_not_sent(attempt, command, page, moves, reason):
    episode, log = attempt(command, page, *moves)
    assert (episode.status, log) == ("failed", [])
    assert reason in episode.reason


@pytest.mark.parametrize(
    ("command", "page", "moves", "expected"),
    [
        ("delete Spade", table("Spade XL", "Spade"), [nth("Delete", 1)] * 2, ["Delete Spade"]),
        (
            "get rid of Fork and Spade",
            table("Fork", "Hoe", "Spade"),
            [nth("Delete", n) for n in (0, 2, 1)],
            ["Delete Fork", "Delete Spade"],
        ),
        ("type Ana into Holder, but do not save", PLOT, [fill("Holder", "Ana"), tap("Save")], []),
        ("turn on Water supply and save", PLOT, [tap("Water supply"), tap("Save")], [",Dug over,Loam,Full,true"]),
    ],
)
def test_only_what_was_asked_is_done_and_only_once(attempt, command, page, moves, expected):
    episode, log = attempt(command, page, *moves)
    assert (episode.status, log) == ("done", expected)
    assert sum(step.refused for step in episode.steps) == 1


def test_pointer_puts_back_a_value_that_a_later_step_reset(show):
    device = show(
        f"<script>note = (what) => out.textContent = 'Saved: ' + what</script>{PLOT}<p id=out role=status></p>"
    )
    episode = Agent(device).run("set Size to Half, set Soil to Clay and click Save")
    assert (episode.status, device.evaluate("out.textContent")) == ("done", "Saved: ,Dug over,Clay,Half,true")


def test_a_typing_that_failed_after_its_tap_is_not_sent_again(attempt):
    episode, log = attempt(
        "type 3 into Count", "<div onclick=note('tap') tabindex=0>Count</div>", *[fill("Count", "3")] * 2
    )
    assert (episode.status, log) == ("failed", ["tap"])


@pytest.mark.parametrize(
    ("command", "ticks", "expected"),
    [
        ("delete Spade", ["Spade"], ["Spade"]),
        ("delete Spade", ["Spade", "All"], []),
        ("delete Spade and Fork", ["Spade", "Fork"], ["Fork,Spade"]),
    ],
)
def test_a_bulk_action_needs_every_ticked_row_to_be_named(attempt, command, ticks, expected):
    rows = "".join(
        f"<tr><td><input type=checkbox aria-label=Select value={n}><td>{n}" for n in ("Fork", "Spade", "Hoe")
    )
    page = f"""<script>boxes = () => [...document.querySelectorAll('td input')]</script>
    <button onclick="note(boxes().filter(box => box.checked).map(box => box.value).join())">Delete</button>
    <label><input type=checkbox onchange="boxes().forEach(box => box.checked = true)">Spade or any</label>
    <table>{rows}</table>"""
    moves = [tap("Spade or any") if name == "All" else tap("Select", near=name) for name in ticks]
    assert attempt(command, page, *moves, tap("Delete"))[1] == expected

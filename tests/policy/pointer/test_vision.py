"""Icons, colours and switches, read from pixels alone."""

import pytest

from anyscreen.agent import Agent

DRAWINGS = {  # drawn for this test, so in no icon pack
    "search": "<circle cx=10 cy=10 r=7 /><path d='M15 15L22 22' />",
    "menu": "<path d='M3 6H21M3 12H21M3 18H21' />",
    "star": "<path d='M12 2L15 9L22 9.5L16.5 14L18.5 21.5L12 17.5L5.5 21.5L7.5 14L2 9.5L9 9Z' />",
    "home": "<path d='M3 11L12 3L21 11V21H15V14H9V21H3Z' />",
    "download": "<path d='M12 3V15M7 10L12 15L17 10M4 17V21H20V17' />",
}
BAR = "".join(
    f"""<button onclick="document.title={n}" style=padding:8px>
    <svg width=24 height=24 fill=none stroke=black stroke-width=2>{drawing}</svg></button> """
    for n, drawing in enumerate(DRAWINGS.values())
)


@pytest.mark.parametrize(("place", "name"), list(enumerate(DRAWINGS)))
def test_an_unlabelled_icon(show, pointer, place, name):
    device = show(f"<h1>Report</h1>{BAR}")
    Agent(device, pointer).run(f"click the {name} icon")
    assert device.evaluate("document.title") == str(place)


@pytest.mark.parametrize(
    ("wanted", "label"),
    [("green", ""), ("blue", ""), ("green", "Vote"), ("blue", "Vote"), ("green", "Go"), ("blue", "Go")],
)
def test_a_colour(show, pointer, wanted, label):
    button = "<button style='background:{0};width:60px;height:40px' onclick=\"document.title='{0}'\">{1}</button> "
    device = show("".join(button.format(colour, label) for colour in ["red", "green", "blue"]))
    Agent(device, pointer).run(f"click the {wanted} button")
    assert device.evaluate("document.title") == wanted


SWITCHES = """<style>p { display: flex; justify-content: space-between; width: 260px }
    span + span { width: 46px; height: 24px; border-radius: 12px; cursor: pointer; background: #bbb }
    span + span::after { content: ""; display: block; width: 20px; height: 20px; margin: 2px; border-radius: 50%;
        background: #fff }
    span[data-v="1"] { background: #2a7 } span[data-v="1"]::after { margin-left: 24px }</style><h1>Greenhouse</h1>"""
SWITCHES += "".join(
    f"<p><span>{name}</span><span data-v={on} onclick='this.dataset.v ^= 1'></span></p>"
    for name, on in [("Sprinkler", 1), ("Heater", 0), ("Fan", 0)]
)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("turn on the sprinkler", "100"),
        ("turn off the sprinkler", "000"),
        ("turn off the heater", "100"),
        ("turn on the heater and turn off the sprinkler", "010"),
    ],
)
def test_a_switch_that_only_shows_its_state(show, pointer, command, expected):
    device = show(SWITCHES)
    assert not any(e.state & {"checked", "unchecked", "selected"} for e in device.capture().elements)
    assert Agent(device, pointer).run(command).status == "done"
    assert device.evaluate("[...document.querySelectorAll('[data-v]')].map(e => e.dataset.v).join('')") == expected

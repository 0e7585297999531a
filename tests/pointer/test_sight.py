"""Icons and colours, read from pixels alone."""

import pytest

from anyscreen.agent import Agent

DRAWINGS = {  # drawn for this test, so in no icon pack
    "search": "<circle cx=10 cy=10 r=7 /><path d='M15 15L22 22' />",
    "menu": "<path d='M3 6H21M3 12H21M3 18H21' />",
    "star": "<path d='M12 2L15 9L22 9.5L16.5 14L18.5 21.5L12 17.5L5.5 21.5L7.5 14L2 9.5L9 9Z' />",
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


@pytest.mark.parametrize("wanted", ["green", "blue"])
def test_a_colour(show, pointer, wanted):
    button = "<button style='background:{0};width:60px;height:40px' onclick=\"document.title='{0}'\"></button> "
    device = show("".join(map(button.format, ["red", "green", "blue"])))
    Agent(device, pointer).run(f"click the {wanted} button")
    assert device.evaluate("document.title") == wanted

"""A run's tabs are listed, and any of them can be brought to the front."""

import pytest

from anyscreen.devices import ActionError, Back, Open, SwitchTab, Tap, Type


def test_tabs_keep_their_numbers_and_their_state(show, site):
    second, third = (site.page(f"<title>{name}</title><h1>{name}</h1>") for name in ("Second", "Third"))
    device = show(
        f"<title>First</title><label>Name <textarea></textarea></label><a target=_blank href={second}?a=1>Go</a>"
    )
    screen = device.capture()
    assert screen.tabs == ()
    device.execute(Type(target=screen.find("Name"), text=(essay := "word " * 250)))
    device.execute(Tap(target=screen.find("Go")))
    assert [(tab.title, tab.in_front) for tab in device.capture().tabs] == [("First", False), ("Second", True)]
    device.execute(Open(name=third, new_tab=True))
    assert device.capture().title == "Third"
    device.execute(SwitchTab(number=1))
    screen = device.capture()
    assert [(tab.location, tab.in_front) for tab in screen.tabs[1:]] == [(second, False), (third, False)]
    assert screen.find("Name").value == essay
    with pytest.raises(ActionError, match="no tab 4; 3 are open"):
        device.execute(SwitchTab(number=4))
    device.execute(SwitchTab(number=2))
    device.execute(Back())
    assert [(tab.title, tab.in_front) for tab in device.capture().tabs] == [("First", True), ("Third", False)]

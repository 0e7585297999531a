"""Commands, flows and their replays on real components."""

import contextlib

import pytest
import yaml

from anyscreen.agent import Agent
from anyscreen.agent.flows import suite
from anyscreen.agent.flows.export import flow_text
from anyscreen.agent.integrations.mcp_device import listing
from anyscreen.devices.actions import Drag, Select
from anyscreen.policy.vlm.chat.element_text import element_text
from anyscreen.policy.vlm.listing import element_line
from tests.support.scripted import Queued, Scripted, fill, sent
from tests.support.tools import WIDGETS
from tests.widgets.runner import open_gallery


@pytest.fixture(scope="module")
def gallery():
    with open_gallery(WIDGETS.require().folder) as opened:
        yield opened


STOCK = {"label": "Stock", "near": "Rake"}
FLOWS = [
    (
        "ag-grid",
        "cells",
        [{"type": "45", "into": STOCK}, {"expect": {"element": STOCK, "value": "45"}}],
        [["Rake", "stock", 45]],
    ),
    ("antd", "select", [{"tap": "Please select"}, {"tap": "Chile"}, {"expect": "Chile"}], "Chile"),
    ("mui", "rating", [{"tap": "4 Stars"}], 4),
    ("mui", "searchable", [{"type": "Guinea", "into": "Country"}, {"tap": "Guinea"}], "Guinea"),
    ("mui", "chips", [{"check": {"label": "Niger", "near": "Countries"}}, {"expect": "Niger"}], ["Chile", "Niger"]),
    ("antd", "code", [{"type": "493817", "into": "OTP Input 1"}], "493817"),
]


@pytest.mark.parametrize(("library", "page", "steps", "state"), FLOWS)
def test_a_flow_works_a_widget_and_again_from_its_replay(gallery, write, monkeypatch, library, page, steps, state):
    monkeypatch.setattr(suite, "connect", lambda address, web: contextlib.nullcontext(gallery.device))
    plans = suite.load_plans([write(yaml.safe_dump({"steps": steps}))], root=None, variables={}, secrets=set())
    for _ in range(2):
        gallery.open(library, page)
        (result,) = suite.Suite(Queued()).run(suite.cases_of(plans, [gallery.url]))
        assert (result.episode.status, gallery.device.evaluate("state")) == ("done", state), sent(result)
    if library == "ag-grid":
        assert yaml.safe_load(flow_text(result.episode, write("").parent))["steps"][0] == steps[0]


def choose(label, option):
    return lambda screen: Select(target=screen.find(label), option=option)


def drag(label, to):
    return lambda screen: Drag(target=screen.find(label), to=screen.find(to))


COMMANDS = [
    ("ag-grid", "cells", "set the Stock of Spade to 45", fill("30", "45")),
    ("mui", "radio", "choose Weekly for Digest", choose("Digest", "Weekly")),
    ("sortablejs", "sort-handle", "move Ship to the top", drag("Ship", "Plan")),
    ("sortablejs", "board", "move Fix login to Finished", drag("Fix login", "Finished")),
]


@pytest.mark.parametrize(("library", "page", "command", "move"), COMMANDS)
def test_one_action_is_done_on_evidence(gallery, library, page, command, move):
    gallery.open(library, page)
    gallery.device.evaluate("[...document.querySelectorAll('button')].find(b => b.textContent === 'Submit').remove()")
    episode = Agent(gallery.device, Scripted(move)).run(command)
    assert episode.status == "done", [episode.requirements, *(step.error for step in episode.steps)]


def test_listings_say_what_a_widget_is_except_to_a_gridded_model(gallery):
    gallery.open("mui", "rating")
    screen = gallery.device.capture()
    assert '"kind": "rating", "range": [0.0, 5.0, null]' in listing(screen)
    assert element_text(7, screen.find("Quality"), "", set()) == '[7]rating "Quality" ="2" 0..5'
    assert element_line(screen.find("Quality")) == 'Slider in "Quality" holding "2" "Quality"'

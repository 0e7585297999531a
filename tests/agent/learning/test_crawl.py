"""A crawl finds an app's screens and changes nothing."""

import pytest

from anyscreen.agent.learning.crawl import Crawl, harmless
from anyscreen.devices import Box, Element, Role, connect
from anyscreen.devices.native import device as native
from anyscreen.policy.data_pipelines.task_names import read_folder
from tests import rigs
from tests.rigs.app import App
from tests.support.painted import painted


def button(label, **details):
    return Element(**{"role": Role.BUTTON, "label": label, "box": Box(0, 0, 90, 30), "tappable": True} | details)


@pytest.mark.parametrize("platform", ["web", "android"])
def test_a_crawl_reaches_each_part_of_an_app_and_alters_nothing(succeed, monkeypatch, tmp_path, platform):
    monkeypatch.setattr(native, "PAUSE_SECONDS", 0)
    with rigs.start(platform) as rig:
        found = succeed(
            "dataset", "crawl", "-d", rig.address, "--avoid", "recipes", "--out", tmp_path / "walk", "--json"
        )
    assert found["screens"] == 3 + (platform == "android")  # where the picker's menu is a screen of its own
    assert (rig.app.values, rig.app.saved) == (App().values, None)
    assert {label for kind, label in rig.app.events if kind == "tap"} <= {"Profile", "Settings", "Units"}

    succeed("dataset", "build", tmp_path / "walk", "--tasks", "click_outcome", "--out", tmp_path / "set")
    outcomes = {
        sample.turns[0].answer.split('"')[1]: sample.turns[1].answer for sample in read_folder(tmp_path / "set")
    }
    assert '"Password"' in outcomes["Profile"]
    assert '"Dark mode"' in outcomes["Settings"]


def test_a_crawl_keeps_to_its_bounds_and_its_site(site, tmp_path):
    """`localhost` is the same server under another name, and so another site."""
    away = site.page("<a href='/nowhere'>Foreign link</a>").replace("127.0.0.1", "localhost")
    second = site.page(f"<a href={site.page('<h1>Too deep</h1>')}>Deeper</a>")
    with connect(site.page(f"<a href={away}>Partner</a> <a href={second}>Second</a>")) as device:
        walked = Crawl(device, max_depth=1).run(tmp_path / "shallow")
        assert [step.goal for step in walked.steps if step.action.kind == "tap"] == ['tap "Partner"', 'tap "Second"']
        assert not any(b"Foreign" in file.read_bytes() for file in walked.path.rglob("*.*"))
        assert len(Crawl(device, max_actions=1).run(tmp_path / "short").steps) == 1


@pytest.mark.parametrize(
    "element",
    [
        *map(button, ["Pay now", "Delete", "Log out", "Add to basket", "Follow", "Cancel", "OK", "", "送信"]),
        button("Next", native_role="submit"),
        button("More", hint="btnDeleteAll"),
        button("Here is the one link that will really and truly erase it"),
        button("Wi-Fi", role=Role.TOGGLE),
        button("Details", state={"disabled"}),
    ],
    ids=lambda element: ascii(element.label),
)
def test_what_may_change_something_is_not_tapped(element):
    assert not harmless(element, painted())


def test_a_plain_button_of_a_form_is_not_tapped(show):
    form = "<form><h1>Parcels</h1><input aria-label=Code><button>Track</button><a href=#a>Help</a></form>"
    screen = show(f"<button>Menu</button>{form}<h1>News</h1><button>Older</button>").capture()
    assert [e.label for e in screen.elements if harmless(e, screen)] == ["Menu", "Help", "Older"]


def test_a_dialog_is_only_dismissed():
    question = Element(role=Role.TEXT, label="Really?", state={"floating"})
    screen = painted().model_copy(update={"elements": (question,)})
    tapped = [harmless(button(label, state={"floating"}), screen) for label in ("Cancel", "Go ahead")]
    assert tapped == [True, False]
    assert harmless(button("Opening hours"), painted())

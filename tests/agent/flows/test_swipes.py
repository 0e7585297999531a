import pytest

from anyscreen.agent.flows.export import flow_text
from anyscreen.agent.flows.suite import load_plans
from anyscreen.agent.safety.approval import risk_of
from anyscreen.devices import Box, Drag, Element, InputError, Role, Screen, Scroll, Swipe
from anyscreen.devices.swipes import with_a_mouse
from anyscreen.policy.replay.steps import ReplayStep
from tests import rigs
from tests.agent.flows.test_platforms import run


def row(label, y, **more):
    return Element(role=Role.BUTTON, label=label, box=Box(0, y, 400, y + 50), tappable=True, **more)


ROWS = (
    row("Milk", 0),
    row("Delete account", 100),
    row("Eggs", 200, draggable=True),
    row("Trash", 300),
    row("Tea", 400),
)
LIST = Screen(platform="android", width=400, height=800, elements=ROWS)


@pytest.mark.parametrize(
    ("start", "end", "command", "needs_approval"),
    [
        ((300, 25), (20, 25), "delete Milk", True),
        ((300, 25), (20, 25), "open the second tab", False),
        ((200, 425), (200, 125), "delete Milk", False),
        ((200, 425), (200, 325), "open Milk", False),
        ((200, 125), (200, 5), "open Milk", False),
        ((200, 125), (230, 125), "open Milk", True),
        ((200, 145), (200, 155), "open Milk", True),
        ((200, 225), (200, 325), "tidy up", True),
    ],
)
def test_a_swipe_that_may_delete_waits_for_approval_and_a_scroll_does_not(start, end, command, needs_approval):
    assert bool(risk_of(Swipe(target=start, to=end), LIST, command)) == needs_approval


def test_a_mouse_scrolls_as_far_or_drags():
    assert with_a_mouse(Swipe(target=(9, 425), to=(9, 353)), LIST) == Scroll(target=(9, 425), distance=72)
    for start, end in [((300, 25), (20, 25)), ((9, 225), (9, 25))]:
        assert with_a_mouse(Swipe(target=start, to=end), LIST) == Drag(target=start, to=end)


def test_a_swipe_is_not_replayed_between_the_middles_of_what_it_crossed():
    assert ReplayStep.of(Swipe(target=(300, 25), to=(20, 25)), LIST, LIST, "archive Milk") is None


def test_a_flow_swipes_a_row_and_a_path_and_is_exported(write, tmp_path):
    flow = write(
        """
        steps:
          - tap: Recipes
          - {swipe: Left, over: Ginger soup}
          - {swipe: "50%, 60% to 540, 1230", seconds: 1}
        """
    )
    with rigs.start("android") as rig:
        episode = run(flow, [rig.address], strict=True)
    assert rig.app.events[1:] == [("swipe", "Ginger soup", "left")]
    assert rig.device.inputs()[-1] == ["swipe", "540", "1440", "540", "1230", "1000"]
    assert "swipe: 540, 1440 to 540, 1230" in flow_text(episode, tmp_path)


@pytest.mark.parametrize(
    ("step", "problem"),
    [("swipe: Milk", "Give `up`, `down`"), ("{swipe: '1, 2 to 3, 4', over: Milk}", "goes with a direction")],
)
def test_a_mistaken_swipe_is_named(step, problem, write):
    with pytest.raises(InputError, match=f"line 2.*{problem}"):
        load_plans([write(f"steps:\n- {step}")], root=None, variables={}, secrets=set())

"""A new action kind, element state, element field and platform are added to a copy of the source. Nothing breaks."""

import inspect
import os
import shutil
import subprocess
import sys
from typing import get_args

import pytest

from anyscreen.devices import actions
from tests.support.paths import CHECKOUT, STORED

PINCH = """class Pinch(Frozen):
    kind: Literal["pinch"] = "pinch"
    target: Target
    scale: float = 2


"""
# Each comes first in its list, so that whatever goes by position is shifted.
ADDITIONS = [
    ("actions.py", "\nAction = Annotated[\n", f"\n{PINCH}Action = Annotated[\n    Pinch |"),
    ("screen.py", "State = Literal[", 'State = Literal["pinned",'),
    ("screen.py", "    role: Role\n", "    zoom: float = 1\n    role: Role\n"),
]
KIOSK = """
from anyscreen.agent import Agent
from anyscreen.devices import Box, Device, Done, Element, Role, Screen, Tap, actions
from anyscreen.episodes import Decision, Episode
from anyscreen.policy import Past, Situation, load_policy

def button(label, y, **more):
    return Element(role=Role.BUTTON, label=label, box=Box(0, y, 90, y + 20), tappable=True, **more)

MAP, SAVE, DELETE = button("Map", 0, state={"pinned"}, zoom=3), button("Save", 30), button("Delete account", 60)
SCREEN = Screen(platform="kiosk", width=200, height=200, elements=(MAP, SAVE, DELETE))
PINCHED = Situation("pinch Map, then tap Save", SCREEN, (Past(action=actions.Pinch(target=MAP)),))

class Kiosk(Device):
    address, platform, supports = "kiosk", "kiosk", frozenset({"tap", "pinch"})
    def __init__(self): self.sent = []
    def capture(self): return SCREEN
    def execute(self, action): self.sent.append(action)
    def close(self): pass

class Pinching:
    name = "pinching"
    def __init__(self, target): self.action = actions.Pinch(target=target, scale=5)
    def decide(self, situation): return Decision(action=Done() if situation.history else self.action, by=self.name)
"""


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    root = tmp_path_factory.mktemp("extended")
    for package in ["agent", "devices", "episodes", "policy"]:
        shutil.copytree(CHECKOUT / package, root / "anyscreen" / package)
    for name, old, new in ADDITIONS:
        file = root / "anyscreen" / "devices" / name
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new, 1))
    return root


def printed(script, source, folder):
    environment = os.environ | {"PYTHONPATH": str(source)}
    result = subprocess.run([sys.executable, "-c", script], env=environment, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


def test_every_action_class_is_in_the_union():
    own = [cls for _, cls in inspect.getmembers(actions, inspect.isclass) if cls.__module__ == actions.__name__]
    classes = {cls for cls in own if "kind" in getattr(cls, "model_fields", ())}
    assert classes == set(get_args(get_args(actions.Action)[0]))


def test_old_situations_get_the_same_decisions_and_prompts(extended, tmp_path):
    script = f"""
from pathlib import Path
from anyscreen.devices.actions import ALL_KINDS, describe
from anyscreen.episodes import Episode
from anyscreen.policy.base import Situation, history_of
from anyscreen.policy import load_policy
from anyscreen.policy.vlm.chat.dialects import DIALECTS
print("pinch" in ALL_KINDS)
episode = Episode.load(Path({str(STORED / "episode-1")!r}))
for step in episode.steps:
    situation = Situation(step.goal, episode.screen(step.screen), history_of(episode.steps[: step.index]))
    decision = load_policy().decide(situation)
    print(describe(decision.action), decision.confidence, decision.candidates)
    for dialect in DIALECTS.values():
        frame = dialect.model_image(situation)
        print([message.text for message in dialect.messages(frame)], dialect.schema(frame))
"""
    before, after = (printed(script, source, tmp_path) for source in (CHECKOUT / "tests" / "typeroot", extended))
    assert (before[0], after[0], before[1].split()[0]) == ("False", "True", "type")
    assert after[1:] == before[1:]


def test_the_shipped_weights_and_the_dialects_go_on_after_the_new_action(extended, tmp_path):
    script = """
from anyscreen.policy.vlm.chat.dialects import DIALECTS
print(actions.describe(load_policy().decide(Situation("tap Save", SCREEN, PINCHED.history)).action))
for dialect in DIALECTS.values():
    messages = dialect.messages(dialect.model_image(PINCHED))
    told = " ".join(message.text for message in messages).partition(PINCHED.goal)[2]
    print("pinch" in told, "terminate" in told)
"""
    decided, *dialects = printed(KIOSK + script, extended, tmp_path)
    assert (decided, set(dialects)) == ('tap "Save"', {"True False"})


def test_it_is_sent_stored_reported_and_guarded(extended, tmp_path):
    script = """
from pathlib import Path
from anyscreen.episodes.report import write_report
device, policy = Kiosk(), Pinching(MAP)
episode = Episode.load(Agent(device, policy).run("pinch Map").path)
step = episode.steps[0]
print(device.sent == [step.action] == [policy.action], episode.screen(step.screen) == SCREEN, step.action.target.zoom)
write_report([episode], Path("report.html"))
device = Kiosk()
print(Agent(device, Pinching(DELETE)).run("delete my account").status, device.sent)
Agent(device, Pinching(DELETE), approve=True).run("open Map, and do not delete the account")
print(device.sent)
"""
    assert printed(KIOSK + script, extended, tmp_path) == ["True True 3.0", "needs_approval []", "[]"]
    assert "pinch &#34;Map&#34;" in (tmp_path / "report.html").read_text()


def test_no_driver_claims_it(extended, tmp_path):
    script = """
from anyscreen.devices.android.device import AndroidDevice
from anyscreen.devices.appletv.device import AppleTvDevice
from anyscreen.devices.ios.device import IosDevice
from anyscreen.devices.web.device import WebDevice
for driver in AndroidDevice, AppleTvDevice, IosDevice, WebDevice:
    print(driver.supports <= actions.ALL_KINDS - actions.ENDINGS - {"pinch"})
"""
    assert printed(KIOSK + script, extended, tmp_path) == ["True"] * 4


def test_a_stored_gridded_policy_goes_on_after_it(extended, tmp_path):
    from tests.policy.vlm import tiny

    tiny.save_encoder(tmp_path / "clip")
    tiny.save_language_model(tmp_path / "llama")
    script = f"print(load_policy({str(STORED / 'policy-1')!r}).decide(PINCHED).action.kind)"
    (kind,) = printed(KIOSK + script, extended, tmp_path)
    assert kind in actions.ALL_KINDS

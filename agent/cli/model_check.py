"""Try a policy on a built-in page: whether its clicks land, and whether it carries out a short task."""

import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from anyscreen.agent.api import Agent
from anyscreen.devices import Device, ModelError, Tap, WebOptions, connect
from anyscreen.devices.actions import ENDINGS, describe, point_of
from anyscreen.policy import Policy, Situation

# Larger than what some servers shrink a picture to, and with targets far from the origin, where a wrong scale shows.
_VIEWPORT = (1920, 1080)
_BUTTONS = {"Maple": (10, 16), "Walnut": (82, 30), "Cedar": (68, 86)}
_TASK = 'type "Ada" into Name and click Save'
_PAGE = """<!doctype html><title>Tree nursery</title>
<style>*{{font: 22px sans-serif}} button{{padding: 10px 24px}}</style>
{buttons}<div style="position: absolute; left: 35%; top: 45%"><label>Name <input id=who></label>
<button onclick="out.textContent = 'Saved ' + who.value">Save</button><p id=out role=status></p></div>"""


@dataclass(frozen=True)
class ModelCheck:
    policy: Policy
    device: Device
    scratch: Path

    def clicks(self) -> str:
        screen, misses = self.device.capture(), []
        for name in _BUTTONS:
            situation = Situation(f"click {name}", screen, allowed=self.device.supports | ENDINGS)
            action, box = self.policy.decide(situation).action, screen.find(name).box
            if not isinstance(action, Tap):
                misses.append(f"for {name} it chose to {describe(action)[:200]}")
            elif not box.contains(point := point_of(action.target)):
                misses.append(f"its click on {name} is {math.dist(point, box.center):.0f} pixels off")
        landed = f"{len(_BUTTONS) - len(misses)} of {len(_BUTTONS)} clicks land"
        if misses:
            fix = "Try another `?dialect=`, or `?max_pixels=1003520` in case the server shrinks pictures."
            raise ModelError(f"{landed}: {'; '.join(misses)}. {fix}")
        return landed

    def task(self) -> str:
        episode = Agent(self.device, self.policy, log_dir=self.scratch).run(_TASK, max_steps=6)
        cost = f" ({episode.usage.describe()})" * bool(episode.usage.calls)
        if episode.status != "done" or not any(e.label == "Saved Ada" for e in self.device.capture().elements):
            raise ModelError(f"It did not {_TASK}{cost}. {episode.reason} Try another `?dialect=`, or another model.")
        return f"it can {_TASK}{cost}"


@contextmanager
def model_check(policy: Policy) -> Iterator[ModelCheck]:
    buttons = "".join(
        f'<button style="position: absolute; left: {x}%; top: {y}%">{name}</button>'
        for name, (x, y) in _BUTTONS.items()
    )
    with tempfile.TemporaryDirectory() as scratch:
        (page := Path(scratch, "nursery.html")).write_text(_PAGE.format(buttons=buttons), "utf-8")
        with connect(page, web=WebOptions(viewport=_VIEWPORT)) as device:
            yield ModelCheck(policy, device, Path(scratch))

"""Record a scripted teacher on MiniWoB++, and score any policy on seeds that the teacher never saw.

docs/training.md gives the commands and the results.
"""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image, ImageColor

from anyscreen.agent.tasks.miniwob import open_task
from anyscreen.devices import Action, Role, Screen, Tap, Type
from anyscreen.devices.image import to_png
from anyscreen.episodes import Decision
from anyscreen.policy import Policy, Situation, load_policy

TASKS = ["click-button", "click-link", "click-option", "click-dialog-2", "focus-text-2", "enter-text", "click-color"]
FIRST_TEST_SEED = 100_000

app = typer.Typer(add_completion=False)
Tasks = Annotated[list[str] | None, typer.Option("--task", help="A task to run, instead of all seven.")]


@dataclass(frozen=True)
class Teacher:
    """Solves one task by rule, from the same screen that a model is given."""

    task: str
    name: str = "script"

    def decide(self, situation: Situation) -> Decision:
        return Decision(action=self._act(situation.goal, situation.screen, len(situation.history)), by=self.name)

    def _act(self, goal: str, screen: Screen, steps: int) -> Action:
        controls = [element for element in screen.elements if element.tappable]
        quoted = "".join(re.findall(r'"(.*)"', goal))
        if steps:
            return Tap(target=screen.find("Submit"))
        match self.task:
            case "enter-text":
                return Type(target=controls[0], text=quoted)
            case "focus-text-2":
                return Tap(target=[e for e in controls if e.role is Role.TEXT_FIELD][int(goal.split()[3][0]) - 1])
            case "click-color":
                colour, picture = ImageColor.getrgb(goal.split()[3]), screen.picture()
                return Tap(target=next(e for e in controls if picture.getpixel(e.box.center) == colour))
        label = goal.split()[1] if self.task == "click-option" else "Close" if quoted == "x" else quoted
        return Tap(target=next((e for e in controls if e.label == label), controls[0]))


@dataclass(frozen=True)
class Blindfolded:
    """A policy that keeps the list of elements but is shown a white screenshot."""

    policy: Policy
    name: str = "blindfolded"

    def decide(self, situation: Situation) -> Decision:
        screen = situation.screen
        white = to_png(Image.new("RGB", (screen.width, screen.height), "white"))
        return self.policy.decide(replace(situation, screen=screen.model_copy(update={"image": white})))


@app.command()
def record(out: Path, episodes: int = 40, tasks: Tasks = None) -> None:
    """Write the teacher's episodes. Colours take five times as many, since there are 13 of them to learn."""
    for name in tasks or TASKS:
        seeds = range(episodes * 5 if name == "click-color" else episodes)
        print(f"{name}: {_successes(name, Teacher(name), seeds, out)} of {len(seeds)} rewarded", flush=True)


@app.command()
def score(policy: str, seeds: int = 20, blank: bool = False, tasks: Tasks = None) -> None:
    """Print how often a policy earns the full reward."""
    chooser: Policy = Blindfolded(load_policy(policy)) if blank else load_policy(policy)
    wins = []
    for name in tasks or TASKS:
        wins.append(_successes(name, chooser, range(FIRST_TEST_SEED, FIRST_TEST_SEED + seeds), None))
        print(f"{name}: {wins[-1]} of {seeds}", flush=True)
    print(f"all: {sum(wins) / (seeds * len(wins)):.1%}")


def _successes(name: str, policy: Policy, seeds: range, out: Path | None) -> int:
    with open_task(name) as task:
        return sum(task.run(policy, seed, max_steps=2, log_dir=out).header.checks[0].passed for seed in seeds)


if __name__ == "__main__":
    app()

"""Build the pointing head of `smol`, and score it."""

# ruff: noqa: T201

import logging
import random
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from anyscreen.agent.learning.sights.drawing import generated
from anyscreen.devices.image import to_png
from anyscreen.policy import Situation
from anyscreen.policy.vlm.pointing.finder import load_finder, load_reader
from anyscreen.policy.vlm.pointing.head import SHIPPED
from anyscreen.policy.vlm.pointing.patches import adaptive_grid
from anyscreen.policy.vlm.pointing.policy import PointingPolicy
from anyscreen.policy.vlm.pointing.training import targets
from tests.corpus.catalogue import applications
from tests.corpus.lessons import recorded_ways
from tests.corpus.pointing import building, scoring
from tests.corpus.pointing.gathering import gather
from tests.corpus.pointing.screens import recorded_screens

cli = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)
Names = Annotated[list[str], typer.Argument(help="Applications, or `training`, `tuning` or `blind`.")]
WAYS = {  # a grid, and whether there is a second look
    "as shipped": (adaptive_grid, True),
    "no second look": (adaptive_grid, False),
    "no second look, 2x2 tiles": (lambda *_: (2, 2), False),
    "no second look, one tile": (lambda *_: (1, 1), False),
}


@cli.command()
def build(out: Path = SHIPPED, size: int = 4, epochs: int = 12):
    """Draw, encode and fit. The amount of data grows with `--size`. Repeat the command to resume the encoding."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("anyscreen").setLevel(logging.INFO)
    files = gather(load_reader(building.ENCODER, building.LAYERS), size)
    print("{} generated, {} recorded and {} redrawn screens".format(*map(len, files)))
    building.fitted(*files, epochs).write(out)


@cli.command("targets")
def targets_(names: Names, screens: int = 10, ablations: bool = False, head: Path = SHIPPED):
    """Ask for labels, fields, icons, places and absent labels on some screens of each application. Totals only.

    The name `unseen` stands for generated phone screens whose icons are from a pack that was not trained on.
    """
    if names == ["unseen"]:
        groups = [[screen for _, screen in generated(f"unseen-{number}" for number in range(screens))]]
    else:
        groups = map(recorded_screens, applications(*names))
    finder, results = load_finder(head), defaultdict(list)
    for group in groups:
        labels = {element.text for screen in group[:20] for element in targets.texts(screen)}
        for screen in group[:screens]:
            for way, (grid, looks_again) in list(WAYS.items())[: None if ablations else 1]:
                keys = finder.head.keys(finder.reader(picture := screen.picture(), grid))
                for asked in scoring.questions(screen, labels):
                    spot = finder.find_among(keys, asked.description, picture=picture if looks_again else None)
                    results[way].append((asked, asked.is_met_by(spot)))
    for way, own in results.items():
        print(f"{way}: {scoring.table(own)}\n  {scoring.by_height(own)}")


@cli.command()
def steps(names: Names, count: int = 15, head: Path = SHIPPED):
    """Ask for some of each application's recorded actions, with the elements hidden. Totals only."""
    policy, tally = PointingPolicy("smol", load_finder(head), lambda: None), Counter()
    for app in applications(*names):
        dice = random.Random(app.name)
        recorded = [(task, way, at) for task, way in recorded_ways(app) for at in range(len(way.pasts))]
        for task, way, at in dice.sample(recorded, min(count, len(recorded))):
            screen = way.screens[at].model_copy(update={"elements": ()})
            blank = screen.model_copy(
                update={"image": to_png(Image.new("RGB", (screen.width, screen.height), "white"))}
            )
            situation = Situation(dice.choice(task.say), screen, tuple(way.pasts[:at]))
            seen, blind = (policy.decide(replace(situation, screen=shown)).action for shown in (screen, blank))
            for group in ("all", "spelled out" if task.kind in {"step", "steps"} else "goals and questions"):
                tally[group, "steps"] += 1
                tally[group, "right"] += scoring.is_right(seen, way.pasts[at].action)
                tally[group, "given up"] += seen.kind == "give_up"
                tally[group, "right when blanked"] += scoring.is_right(blind, way.pasts[at].action)
    for (group, what), number in sorted(tally.items()):
        print(f"{group}: {number} {what} ({number / tally[group, 'steps']:.0%})")


cli()

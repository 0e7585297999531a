"""Build the pointing head of `smol`, and score it."""

# ruff: noqa: T201

import logging
import random
from collections import Counter, defaultdict
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from anyscreen.agent.learning.sights.drawing import generated
from anyscreen.devices.actions import point_of, target_of
from anyscreen.devices.image import to_png
from anyscreen.policy import Situation
from anyscreen.policy.vlm.pointing.finder import load_finder, load_reader
from anyscreen.policy.vlm.pointing.head import SHIPPED
from anyscreen.policy.vlm.pointing.orders import is_spelled_out
from anyscreen.policy.vlm.pointing.patches import adaptive_grid
from anyscreen.policy.vlm.pointing.planner import PLANNER, Planner
from anyscreen.policy.vlm.pointing.policy import PointingPolicy
from anyscreen.policy.vlm.pointing.training import targets
from tests.corpus.catalogue import applications
from tests.corpus.lessons import recorded_ways
from tests.corpus.pointing import building, scoring
from tests.corpus.pointing.claims import claims_table
from tests.corpus.pointing.gathering import gather
from tests.corpus.pointing.planning import scroll_towards, teach_planner
from tests.corpus.pointing.screens import recorded_screens
from tests.corpus.predictions import may_come_next

cli = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)
Names = Annotated[list[str], typer.Argument(help="Applications, or `training`, `tuning` or `blind`.")]
BASELINE = "OCR and pointer"
WAYS = {  # a grid, and whether there is a second look
    "as shipped": (adaptive_grid, True),
    "no second look": (adaptive_grid, False),
    "no second look, 2x2 tiles": (lambda *_: (2, 2), False),
    "no second look, one tile": (lambda *_: (1, 1), False),
}


@cli.command()
def build(out: Path = SHIPPED.parent, size: int = 4, epochs: int = 12):
    """Draw, encode and fit the head, and tune the planner. The data grows with `--size`. A repeat resumes."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("anyscreen").setLevel(logging.INFO)
    files = gather(load_reader(building.ENCODER, building.LAYERS), size)
    print("{} generated, {} recorded and {} redrawn screens".format(*map(len, files)))
    building.fitted(*files, epochs).write(out / SHIPPED.name)
    teach_planner(out / PLANNER.name, size, print)


@cli.command("targets")
def targets_(names: Names, screens: int = 10, ablations: bool = False, head: Path = SHIPPED):
    """Ask for labels, fields, icons, places and absent labels on some screens of each application. Totals only.

    The name `unseen` stands for generated phone screens whose icons are from a pack that was not trained on.
    """
    if names == ["unseen"]:
        groups = [[screen for _, screen in generated(f"unseen-{number}" for number in range(screens))]]
    else:
        groups = map(recorded_screens, applications(*names))
    finder, baseline, results = load_finder(head), Planner(None), defaultdict(list)
    for group in groups:
        labels = {element.text for screen in group[:20] for element in targets.texts(screen)}
        for screen in group[:screens]:
            questions = scoring.questions(screen, labels)
            for asked in questions:
                aim = target_of(baseline.decide(Situation(f"tap {asked.description}", screen)).action)
                results[BASELINE].append((asked, asked.is_met_by(aim and point_of(aim))))
            for way, (grid, looks_again) in list(WAYS.items())[: None if ablations else 1]:
                keys = finder.head.keys(finder.reader(picture := screen.picture(), grid))
                for asked in questions:
                    spot = finder.find_among(keys, asked.description, picture=picture if looks_again else None)
                    results[way].append((asked, asked.is_met_by(spot and spot.point)))
    for way, own in results.items():
        print(f"{way}: {scoring.table(own)}\n  {scoring.by_height(own)}")


@cli.command()
def claims():
    """Teach one class of screen and ask the others; and teach with and without red boxes."""
    for row in claims_table(load_reader(building.ENCODER, building.LAYERS)):
        print(row, flush=True)


@cli.command()
def steps(names: Names, count: int = 15, head: Path = SHIPPED):
    """Ask for some of each application's recorded actions, with the elements hidden. Totals only."""
    smol, tally = PointingPolicy("smol", load_finder(head), lambda: None), Counter()
    ways = {"smol": (smol, False), "smol, blanked": (smol, True), BASELINE: (Planner(None), False)}
    for app in applications(*names):
        dice = random.Random(app.name)
        recorded = [(task, way, at) for task, way in recorded_ways(app) for at in range(len(way.pasts))]
        for task, way, at in dice.sample(recorded, min(count, len(recorded))):
            screen, command = way.screens[at].model_copy(update={"elements": ()}), dice.choice(task.say)
            blank = screen.model_copy(
                update={"image": to_png(Image.new("RGB", (screen.width, screen.height), "white"))}
            )
            right = may_come_next([past.action for past in way.pasts[at:]])
            for name, (policy, is_blanked) in ways.items():
                action = policy.decide(
                    Situation(command, blank if is_blanked else screen, tuple(way.pasts[:at]))
                ).action
                groups = ["all", "for the head" if is_spelled_out(command) else "for the planner"]
                for group in groups + ["out of view"] * bool(scroll_towards(right[0], screen)):
                    tally[name, group, scoring.is_right(action, right, screen)] += 1
    for name, group in sorted({key[:2] for key in tally}):
        hits, total = tally[name, group, True], tally[name, group, True] + tally[name, group, False]
        print(f"{name}, {group}: {hits} of {total} ({hits / total:.0%})")


cli()

"""Draw practice apps in Chromium at the five platforms' resolutions, and keep each with one real tap as an episode.

    python -m tests.benchmarks.generated_screens OUT [--each 4]

An episode is labelled with the platform whose size it has, but its widgets are those of a web page.
"""

import argparse
import random
import tempfile
from itertools import cycle
from pathlib import Path

from anyscreen.agent.learning.synthetic.apps import FAMILIES
from anyscreen.agent.learning.synthetic.build import build
from anyscreen.devices import ActionError, Home, Role, Tap, WebOptions, connect
from anyscreen.episodes import Decision, Outcome
from anyscreen.episodes.writer import EpisodeWriter

SIZES = {  # from Table 9 of Ferret-UI 2: width, height, and how much the page is enlarged
    "iphone": (828, 1792, 2),
    "ipad": (1668, 2224, 2),
    "android": (1080, 1920, 3),
    "web": (1280, 720, 1),
    "appletv": (1920, 1080, 2),
}


def generate(out, platform, size, families, count, *, tap=True):
    """Families take turns. An episode's app is its family."""
    width, height, zoom = size
    with tempfile.TemporaryDirectory() as scratch:
        (page := Path(scratch) / "app.html").write_text("<p>Loading")
        with connect(str(page), web=WebOptions(viewport=(width, height))) as web:
            for number, family in zip(range(count), cycle(families)):
                page.write_text(f"{build(family, number, width).html}<style>html {{ zoom: {zoom} }}</style>", "utf-8")
                web.execute(Home())
                folder = out / f"{platform}-{number:04}"
                log = EpisodeWriter("look", device="web", platform=platform, policy="script", app=family, folder=folder)
                _look(web, log, random.Random(number) if tap else None)


def _look(web, log, dice):
    def capture():
        return web.capture().model_copy(update={"platform": log.header.platform})

    screen = capture()
    in_reach = [e for e in screen.elements if not e.state & {"offscreen", "covered", "disabled"}]
    controls = [e for e in in_reach if e.tappable and e.role is not Role.TEXT_FIELD and not e.options]
    if dice and controls:
        step = log.begin_step("look", screen, Decision(action=Tap(target=dice.choice(controls)), by="script"))
        try:
            web.execute(step.action)
        except ActionError as error:
            log.end_step(step.index, "failed", error=str(error))
        else:
            before, screen = screen, capture()
            log.end_step(step.index, "unchanged" if before.fingerprint() == screen.fingerprint() else "changed")
    log.finish(Outcome(status="done"), screen)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--each", type=int, default=4, help="apps for each platform")
    args = parser.parse_args()
    for name, pixels in SIZES.items():
        generate(args.out, name, pixels, random.Random(name).sample(sorted(FAMILIES), len(FAMILIES)), args.each)

"""The corpus's screens for pointing: those that were recorded, and its pages drawn again at other sizes."""

import random

from anyscreen.agent.learning.sights.drawing import WORDS_SCRIPT, words_of
from anyscreen.agent.maps.addresses import pattern_of
from tests.corpus.lessons import recorded_ways
from tests.corpus.tasks import task_file
from tests.corpus.visit import visiting

VIEWS = [  # a viewport, and whether it is dark
    ((390, 844), False),
    ((820, 1180), True),
    ((1280, 720), False),
    ((390, 844), True),
    ((960, 540), True),  # a TV's, in the points that its apps are laid out in
]


def recorded_screens(app):
    """In a fixed, shuffled order, with one of each kind of page before a second of any."""
    kinds = {}
    for _, way in recorded_ways(app):
        for screen in way.screens:
            if screen.image:
                kinds.setdefault(pattern_of(screen.location), {}).setdefault(screen.fingerprint(), screen)
    dice = random.Random(app.name)
    ranked = [
        (rank, dice.random(), screen)
        for screens in kinds.values()
        for rank, screen in enumerate(dice.sample(list(screens.values()), len(screens)))
    ]
    return [screen for *_, screen in sorted(ranked, key=lambda entry: entry[:2])]


def redrawn_screens(app, count):
    """Tasks' first pages, with the place of every word. The browser itself darkens the dark ones."""
    starts = list({task.start: task for task in task_file(app).tasks if not task.signed_out}.values())
    dice = random.Random(app.name)
    dice.shuffle(starts)
    views = dice.sample(VIEWS, len(VIEWS))
    with visiting(app) as visit:
        device = visit.device
        for number in range(count):
            (width, height), dark = views[number % len(views)]
            visit.begin(starts[number % len(starts)])
            device._call(_show(device._tabs, width, height, dark))
            screen = device.capture()
            words = words_of(device._call(device._tabs.context.pages[0].evaluate(WORDS_SCRIPT)))
            yield screen.model_copy(update={"elements": (*screen.elements, *words)})
            device._call(_show(device._tabs, 1280, 720, dark=False))


async def _show(tabs, width, height, dark):
    page = tabs.context.pages[0]
    await page.set_viewport_size({"width": width, "height": height})
    await (await tabs.session()).send("Emulation.setAutoDarkModeOverride", {"enabled": dark})
    await page.wait_for_timeout(700)  # side bars slide away

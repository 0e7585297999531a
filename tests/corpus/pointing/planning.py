"""Turn the corpus's solutions into lessons for `smol`'s planner: each step on its screen as read from pixels."""

import hashlib
import random
import shutil

from anyscreen.devices import Done, Element, Screen, Scroll, Type
from anyscreen.devices.actions import target_of
from anyscreen.devices.image import to_png
from anyscreen.episodes import Outcome
from anyscreen.episodes.files import write_whole
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy import Past
from anyscreen.policy.pointer.training.lessons import Lesson, write_lessons
from anyscreen.policy.pointer.training.tuning import tune_pointer
from anyscreen.policy.vlm.pointing.planner import as_read, as_remembered
from tests.corpus.catalogue import applications
from tests.corpus.lessons import recorded_ways
from tests.corpus.pointing.gathering import WORK

_SCREENS = 15  # of each application, for each unit of size


def teach_planner(out, size, report):
    shutil.rmtree(lessons := WORK / "lessons", ignore_errors=True)
    for app in applications("training"):
        _write_lessons(app, lessons, _SCREENS * size)
    tune_pointer([lessons], base="pointer", out=out, report=report)


def scroll_towards(action, screen):
    """What has to come first from pixels, if the action's target is out of view."""
    target = target_of(action)
    if isinstance(target, Element) and not 0 <= target.box.center.y <= screen.height:
        return Scroll(direction="up" if target.box.center.y < 0 else "down")
    return None


def _write_lessons(app, out, most_screens):
    writer = EpisodeWriter("lessons", device=app.url, platform="web", policy="script", app=app.name, folder=out)
    ways, lessons, names = recorded_ways(app), [], set()
    (dice := random.Random(app.name)).shuffle(ways)
    for task, way in ways:
        if len(names) >= most_screens:
            break
        history = ()
        endings = [] if task.kind in {"question", "impossible"} else [Past(action=Done())]
        for past, screen in zip([*way.pasts, *endings], way.screens, strict=False):
            read, scroll = _read(screen), scroll_towards(past.action, screen)
            names.add(name := writer.save_screen(read))
            if action := scroll or _on(read, past.action):
                lessons += [Lesson(command=said, screen=name, history=history, action=action) for said in task.say]
            if not scroll and (shorter := _cut_above(read, target_of(past.action), dice)):
                name, wordings = writer.save_screen(shorter), dice.sample(task.say, 3)
                lessons += [Lesson(command=said, screen=name, history=history, action=Scroll()) for said in wordings]
            history += (*([Past(action=scroll)] if scroll and len(names) % 2 else []), as_remembered(past))
    write_lessons(writer.finish(Outcome(status="done")), lessons)


def _cut_above(read, target, dice):
    """The screen in a window that is too low to show the target. Few recorded targets are out of view by themselves."""
    if not isinstance(target, Element) or target.box.y0 < read.height / 2.5:
        return None
    height = round(target.box.y0 - dice.uniform(25, 100))
    shown = tuple(element for element in read.elements if element.box.y1 < height)
    image = to_png(read.picture().crop((0, 0, read.width, height)))
    return read.model_copy(update={"height": height, "elements": shown, "image": image})


def _read(screen):
    file = WORK / "read" / f"{hashlib.sha256(screen.image).hexdigest()[:16]}.json"
    if not file.exists():
        write_whole(file, as_read(screen).model_dump_json().encode())
    return Screen.model_validate_json(file.read_bytes()).model_copy(update={"image": screen.image})


def _on(read, action):
    """The action, aimed at what was read in its target's place. None if nothing was."""
    if not isinstance(target := target_of(action), Element):
        return action
    there = [e for e in read.elements if target.box.contains(e.box.center)]
    if not (aim := max(there, key=lambda e: (e.is_field, len(e.label)), default=None)):
        return None
    if action.kind == "select" and target.is_field:  # a picker is read as a field
        return Type(target=aim, text=action.option)
    return action.model_copy(update={"target": aim})

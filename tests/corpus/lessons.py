"""Turn an application's recordings into lessons for `pointer`: the right way, and what to do after a wrong turn."""

import random
import re
import shutil
from itertools import takewhile
from typing import NamedTuple

from anyscreen.agent.learning.synthetic.wording import Phrasing
from anyscreen.agent.maps.addresses import pattern_of
from anyscreen.agent.maps.moves import is_move
from anyscreen.agent.meaning import controls
from anyscreen.devices import Done, Element, GiveUp, Screen, Tap
from anyscreen.devices.actions import target_of, text_of
from anyscreen.devices.web.dialogs import ACCEPT, DISMISS
from anyscreen.episodes import Outcome
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy import Past
from anyscreen.policy.base import own_steps
from anyscreen.policy.pointer.training.lessons import Lesson, write_lessons
from tests.corpus import variations
from tests.corpus.recordings import stored_recording
from tests.corpus.tasks import task_file

_ALIKE = 0.6  # the share of their controls that two screens of one kind have in common
_BEGUN_HALFWAY, _LED_ASTRAY = 0.3, 0.3
_VARIATIONS_A_FIELD, _MOST_A_FORM = 6, 30


class Way(NamedTuple):
    """A solution's screens, of which there is one more than actions."""

    screens: list[Screen]
    pasts: list[Past]

    @property
    def moves(self):
        """How many of its first actions only lead somewhere."""
        return len(
            list(
                takewhile(lambda pair: _is_a_move(pair[0].action, pair[1]), zip(self.pasts, self.screens, strict=False))
            )
        )


def recorded_ways(app):
    """Each task that has a recording, with its way."""
    recorded = [(task, stored_recording(app, task)) for task in task_file(app).tasks]
    return [(task, _way(task, recording)) for task, recording in recorded if recording]


def write_app_lessons(app, out, *, seed=0, varied=True):
    """Write one episode folder, `out/NAME`, with the application's screens and lessons.

    If `varied`, some begin halfway or after a wrong turn, and there are `variations`.
    """
    writer = EpisodeWriter("lessons", device=app.url, platform="web", policy="script", app=app.name, folder=out)
    rng, names = random.Random(f"{seed} {app.name}"), {}
    ways = recorded_ways(app)
    detours = {
        pattern_of(way.screens[count].location) + way.pasts[count - 1].action.target.label: Way(
            way.screens[: count + 1], way.pasts[:count]
        )
        for _, way in ways
        for count in range(1, way.moves + 1)
    }

    def name_of(screen):
        return names.get(id(screen)) or names.setdefault(id(screen), writer.save_screen(screen))

    def lesson(command, way, first, at, action):
        previous = name_of(way.screens[at - 1]) if at > first else None
        history = tuple(way.pasts[first:at])
        return Lesson(
            command=command, screen=name_of(way.screens[at]), previous=previous, history=history, action=action
        )

    lessons = []
    for task, way in ways:
        actions, moves = [*(past.action for past in way.pasts), _ending(task, way.screens[-1])], way.moves
        for command in task.say:
            may_skip = varied and task.kind == "goal" and moves < len(way.pasts) and rng.random() < _BEGUN_HALFWAY
            skipped = rng.randint(0, moves) if may_skip else 0
            lessons += [lesson(command, way, 0, at, actions[at]) for at in range(skipped)]
            lessons += [
                lesson(command, way, skipped, at, actions[at]) for at in range(skipped, len(actions)) if actions[at]
            ]
            may_stray = varied and detours and task.kind in {"goal", "step"} and not task.signed_out
            if may_stray and rng.random() < _LED_ASTRAY:
                detour = rng.choice(list(detours.values()))
                if action := _after_a_wrong_turn(way, detour.screens[-1]):
                    lessons.append(lesson(command, detour, 0, len(detour.pasts), action))
    if varied:
        lessons += [one for telling in _variations(ways, rng) if telling for one in _lessons_of(telling, name_of)]
    write_lessons(episode := writer.finish(Outcome(status="done")), lessons)
    shutil.rmtree(out / app.name, ignore_errors=True)
    episode.path.rename(out / app.name)
    return len(lessons)


def _variations(ways, rng):
    for task, way in ways:
        if task.kind == "steps":
            yield from (variations.cut_short(command, way) for command in task.say)
    for forms in variations.forms_of(way for _, way in ways):
        for _ in range(min(_VARIATIONS_A_FIELD * len(forms[0].fields), _MOST_A_FORM)):
            yield variations.on_a_form(rng.choice(forms), Phrasing(rng))
    for screen in {screen.fingerprint(): screen for _, way in ways for screen in way.screens}.values():
        yield variations.on_any_control(screen, Phrasing(rng))
        yield from (variations.on_a_row(screen, Phrasing(rng)) for _ in range(3))


def _lessons_of(telling, name_of):
    def edited(moment):
        return (
            tuple(moment.changed.get(e, at) for at, e in enumerate(moment.screen.elements)) if moment.changed else None
        )

    command, moments = telling
    for at, moment in enumerate(moments):
        yield Lesson(
            command=command,
            screen=name_of(moment.screen),
            edited=edited(moment),
            previous=name_of(moments[at - 1].screen) if at else None,
            previous_edited=edited(moments[at - 1]) if at else None,
            history=tuple(Past(action=earlier.action) for earlier in moments[:at]),
            action=moment.action,
        )


def _way(task, recording):
    episode = recording.episode
    steps = [step for step in own_steps(episode.steps) if step.effect != "failed" and step.action.kind != "wait"]
    screens = [*(episode.screen(step.screen) for step in steps), recording.last_screen]
    pasts = [
        Past.of(step).model_copy(update={"action": _as_a_policy_gives_it(step.action, screen, task)})
        for step, screen in zip(steps, screens, strict=False)
    ]
    return Way(screens, pasts)


def _as_a_policy_gives_it(action, screen, task):
    """A recording hides the password that the command spells out, and a flow answers a dialog without its buttons."""
    if action.kind == "type" and action.text.startswith("{{"):
        typed = [step.type for step in task.steps if hasattr(step, "type") and "passw" in step.wording().lower()]
        return action.model_copy(update={"text": typed[-1]}) if typed else action
    buttons = [
        e for e in screen.elements if action.kind == "dialog" and e.ref == (ACCEPT if action.accept else DISMISS)
    ]
    return Tap(target=buttons[0]) if buttons and not text_of(action) else action


def _ending(task, screen):
    """None for an answer that no one element gives."""
    if task.kind == "impossible":
        return GiveUp(reason="It cannot be done.")
    if task.kind != "question":
        return Done()
    giving = [e for e in screen.elements if (e.value or e.label).casefold() == task.answer.casefold()]
    return Done(answer=giving[0].value or giving[0].label) if len(giving) == 1 and not task.computed else None


def _after_a_wrong_turn(way, screen):
    """Take a link of the right way if this screen has one, and else give up. None if the screen might do as well."""
    if any(_is_alike(screen, own) for own in way.screens):
        return None
    targets = [target if isinstance(target := target_of(past.action), Element) else None for past in way.pasts]
    usable = [element for element in screen.elements if controls.is_usable(element)]
    for at in reversed(range(min(way.moves + 1, len(targets)))):
        target = targets[at]
        same = [e for e in usable if target and (e.role, e.label, e.hint) == (target.role, target.label, target.hint)]
        if at < way.moves and (links := [e for e in same if e.url == target.url and (e.url or e.box == target.box)]):
            return Tap(target=links[0])
        if same and at == way.moves:
            return None
    return GiveUp(reason="This is not the place.")


def _is_alike(one, other):
    def own(screen):
        return {
            re.sub(r"\d+", "", e.label) for e in screen.elements if controls.is_usable(e) and not controls.is_link(e)
        }

    first, second = own(one), own(other)
    is_same_path = pattern_of(one.location).partition("?")[0] == pattern_of(other.location).partition("?")[0]
    return is_same_path and len(first & second) >= _ALIKE * len(first | second)


def _is_a_move(action, screen):
    return isinstance(action, Tap) and isinstance(action.target, Element) and is_move(action.target, screen)

"""Write the lessons of a recorded practice app: its task told in many ways, and drills on its screens."""

import random
from collections.abc import Iterator, Sequence

from anyscreen.devices import Done, Element, Screen
from anyscreen.devices.actions import Action, target_of
from anyscreen.episodes import Episode
from anyscreen.episodes.files import write_whole
from anyscreen.policy import Past
from anyscreen.policy.pointer.lessons import LESSONS_FILE, Detail, Lesson
from anyscreen.policy.practice.build import App
from anyscreen.policy.practice.drills import Clause, Drills
from anyscreen.policy.practice.task import Part
from anyscreen.policy.practice.voice import Voice, about, unmarked

TELLINGS, DRILLS = 9, 9
_IMPOSSIBLE = 10**9  # the number that marks a clause that cannot be carried out


def teach(app: App, episode: Episode, *, seed: int, held_out: bool) -> None:
    rng = random.Random(f"{seed} {app.name} lessons")
    screens = {step.screen: episode.screen(step.screen, image=False) for step in episode.steps}
    lessons = []
    for _ in range(TELLINGS):
        lessons += _retold(app, episode, screens, Voice(rng, held_out=held_out))
    for _ in range(DRILLS * (3 if app.family == "collage" else 1)):
        lessons += _drilled(app, screens, Voice(rng, held_out=held_out))
    write_whole(episode.path / LESSONS_FILE, "".join(f"{lesson.model_dump_json()}\n" for lesson in lessons).encode())


def _retold(app: App, episode: Episode, screens: dict[str, Screen], voice: Voice) -> Iterator[Lesson]:
    """Ask for the whole task or a stretch of it, and sometimes for one thing more that cannot be done."""
    if app.goal and voice.chance(0.4):
        first, parts = 0, app.parts
        clauses = [*(part.said(voice) for part in parts[: app.lead]), app.goal(voice)]
    else:
        first, parts = _stretch(app.parts, voice)
        clauses = [part.said(voice) for part in parts]
    start = sum(len(part.moves) for part in app.parts[:first])
    moves = [move for part in parts for move in part.moves]
    steps = episode.steps[start : start + len(moves) + 1]
    script = [(move.number, step.action) for move, step in zip(moves, steps, strict=False)]
    if len(steps) > len(moves):
        impossible = Drills(screens[steps[-1].screen], voice).impossible() if voice.chance(0.15) else None
        clauses += [about(impossible.words, _IMPOSSIBLE)] if impossible else []
        script.append((_IMPOSSIBLE, impossible.action if impossible and impossible.action else Done()))
    if not any(clauses):
        return
    command, spans = unmarked(voice.sentence([clause for clause in clauses if clause]))
    plain_enough = (
        app.family in {"phone", "form", "login", "search", "menu", "collage"}
        and all(part.moves for part in parts)
        and not app.lead
    )
    detail: Detail = "labels" if plain_enough and voice.chance(0.45 if app.family == "phone" else 0.15) else "full"
    for index, (number, action) in enumerate(script):
        if index < len(moves) and moves[index].mistake:
            continue
        yield Lesson(
            command=command,
            screen=steps[index].screen,
            previous=steps[index - 1].screen if index else None,
            history=tuple(map(Past.of, steps[:index])),
            action=action,
            focus=spans.get(number, (0, 0) if isinstance(action, Done) else None),
            detail=detail,
        )


def _stretch(parts: Sequence[Part], voice: Voice) -> tuple[int, Sequence[Part]]:
    first, last = 0, len(parts) - 1
    if voice.chance(0.6):
        first, last = sorted(voice.rng.randrange(len(parts)) for _ in range(2))
    while first and parts[first].tied_to == "previous":
        first -= 1
    while last + 1 < len(parts) and (parts[last].tied_to == "next" or parts[last + 1].tied_to == "previous"):
        last += 1
    return first, parts[first : last + 1]


def _drilled(app: App, screens: dict[str, Screen], voice: Voice) -> Iterator[Lesson]:
    """Chain a few made-up clauses on one screen, taking it that the screen stays as it is between them."""
    name = voice.rng.choice(list(screens))
    drills, spatial = Drills(screens[name], voice), app.family == "collage"
    wanted = 1 if spatial and voice.chance(0.85) else voice.rng.choice([1, 1, 1, 2, 2, 3, 4])
    clauses: list[Clause] = []
    for _ in range(4 * wanted):
        clause = drills.any(spatial=spatial)
        repeats = (
            clause and clause.action and target_of(clause.action) in [target_of(c.action) for c in clauses if c.action]
        )
        if clause and not repeats and len(clauses) < wanted:
            clauses.append(clause)
    if not spatial and voice.chance(0.25) and (impossible := drills.impossible()):
        clauses = [*clauses[: voice.rng.choice([0, 0, 1, 2])], impossible]
    if not clauses:
        return
    command, spans = unmarked(voice.sentence([about(clause.words, number) for number, clause in enumerate(clauses)]))
    needs_state = any(
        not c.action or (isinstance(t := target_of(c.action), Element) and t.state & {"checked", "unchecked"})
        for c in clauses
    )
    details: list[Detail] = (
        ["full"] * (1 if spatial else 5) + ["boxes"] + ["labels"] * (not any(c.needs_boxes for c in clauses))
    )
    detail = "full" if needs_state else voice.rng.choice(details)
    history: tuple[Past, ...] = ()
    script: list[tuple[Action, tuple[int, int]]] = [(c.action, spans[n]) for n, c in enumerate(clauses) if c.action]
    if not script or (script[-1][0].kind != "give_up" and voice.chance(0.25 if len(clauses) == 1 else 0.7)):
        script.append((Done(), (0, 0)))
    for action, focus in script:
        shown = (
            voice.rng.choice(list(screens))
            if history and action.kind == "done" and voice.chance(0.3) and not needs_state
            else name
        )
        yield Lesson(
            command=command,
            screen=shown,
            previous=name if history else None,
            history=history,
            action=action,
            focus=focus,
            detail=detail,
        )
        still = action.kind != "type" and voice.chance(0.5)
        history = (*history, Past(action=action, effect="unchanged" if still else "changed"))

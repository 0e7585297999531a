"""Write the lessons of a recorded synthetic app: its task told in many ways, and drills on its screens."""

import random
from collections.abc import Iterator, Sequence
from functools import partial

from anyscreen.agent.learning.synthetic.absent import ask_for_absent
from anyscreen.agent.learning.synthetic.build import App
from anyscreen.agent.learning.synthetic.drills import Drills
from anyscreen.agent.learning.synthetic.scene import Drill, Scene
from anyscreen.agent.learning.synthetic.scrolls import with_scrolling
from anyscreen.agent.learning.synthetic.task import Subtask
from anyscreen.agent.learning.synthetic.widgets.teach import improvised
from anyscreen.agent.learning.synthetic.wording import Phrasing, about, unmarked
from anyscreen.devices import Done, Element, Role, Screen
from anyscreen.devices.actions import Action, target_of
from anyscreen.episodes import Episode
from anyscreen.policy import Past
from anyscreen.policy.pointer.training.details import Detail
from anyscreen.policy.pointer.training.lessons import Lesson, lessons_along, write_lessons

TELLINGS, DRILLS, WIDGET_COMMANDS = 9, 7, 26
_IMPOSSIBLE = 10**9  # the number that marks a clause that cannot be carried out
_GOAL_LED = {"phone", "span", "one_end", "forwarding", "catalogue", "aside"}
_Screens = dict[str, Screen]


def teach(app: App, episode: Episode, *, seed: int, held_out: bool) -> None:
    rng, screens = random.Random(f"{seed} {app.name} lessons"), _screens(episode)
    spatial, small = app.family == "collage", app.family == "phone"
    speaker = partial(Phrasing, rng, held_out=held_out)
    if app.widgets:
        told = [improvised(app.widgets, *next(iter(screens.items())), speaker()) for _ in range(WIDGET_COMMANDS)]
        told += [_drilled(screens, speaker(), spatial=False) for _ in range(2)]
    else:
        told = [_retold(app, episode, screens, speaker()) for _ in range(TELLINGS - 2 * small - 4 * spatial)]
        told += [
            _drilled(screens, speaker(), spatial=spatial or (small and rng.random() < 0.5))
            for _ in range(DRILLS * (9 if spatial else 1))
        ]
    _write(episode, told, screens)


def _screens(episode: Episode) -> _Screens:
    return {step.screen: episode.screen(step.screen, image=False) for step in episode.steps}


def _write(episode: Episode, told: list[Iterator[Lesson]], screens: _Screens) -> None:
    write_lessons(episode, (lesson for telling in told for lesson in with_scrolling(telling, screens)))


def _detail(app: App, parts: Sequence[Subtask], script: list[Action], phrasing: Phrasing) -> Detail:
    """Choose among the views of the screens that still hold all that this command depends on."""
    targets = [target for action in script if isinstance(target := target_of(action), Element)]
    if any(a.kind in {"hover", "scroll"} for a in script) or any(t.ref.startswith("dialog:") for t in targets):
        return "full"
    small = app.family == "phone"
    shares: dict[Detail, int] = {"full": 2, "native": 4} if small else {"full": 16, "native": 3}
    if app.family in {"phone", "form", "login", "settings", "search", "menu", "collage", "document"}:
        shares["labels"] = (5 if small else 2) * all(target.label or target.hint for target in targets)
    if all(part.solution for part in parts) and all(
        t.label and t.role is not Role.ICON and not t.options for t in targets
    ):
        shares["ocr"] = 1 if small else 2
    return phrasing.rng.choice([detail for detail, share in shares.items() for _ in range(share)])


def _retold(app: App, episode: Episode, screens: _Screens, phrasing: Phrasing) -> Iterator[Lesson]:
    """Ask for the whole task or a stretch of it, and sometimes for one thing more that cannot be done."""
    parts: Sequence[Subtask]
    if app.goal and phrasing.chance(0.75 if app.family in _GOAL_LED else 0.5):
        first, parts = 0, app.parts
        clauses = [*(part.said(phrasing) for part in parts[: app.lead]), app.goal(phrasing)]
    else:
        first, parts = _stretch(app.parts, phrasing)
        clauses = [part.said(phrasing) for part in parts]
    start = sum(len(part.solution) for part in app.parts[:first])
    solution = [step for part in parts for step in part.solution]
    steps = episode.steps[start : start + len(solution) + 1]
    script = [(planned.number, step.action) for planned, step in zip(solution, steps, strict=False)]
    if len(steps) > len(solution):
        impossible = ask_for_absent(Scene(screens[steps[-1].screen], phrasing)) if phrasing.chance(0.15) else None
        clauses += [about(impossible.words, _IMPOSSIBLE)] if impossible else []
        script.append((_IMPOSSIBLE, impossible.action if impossible and impossible.action else Done()))
    if not any(clauses):
        return
    command, spans = unmarked(phrasing.sentence([clause for clause in clauses if clause]))
    detail = _detail(app, parts, [action for _, action in script], phrasing)
    for index, ((number, action), lesson) in enumerate(zip(script, lessons_along(command, steps), strict=False)):
        if index == len(solution) or not solution[index].mistake:
            focus = spans.get(number, (0, 0) if isinstance(action, Done) else None)
            yield lesson.model_copy(update={"action": action, "focus": focus, "detail": detail})


def _stretch(parts: Sequence[Subtask], phrasing: Phrasing) -> tuple[int, Sequence[Subtask]]:
    first, last = 0, len(parts) - 1
    if phrasing.chance(0.6):
        first, last = sorted(phrasing.rng.randrange(len(parts)) for _ in range(2))
    while first and parts[first].tied_to == "previous":
        first -= 1
    while last + 1 < len(parts) and (parts[last].tied_to == "next" or parts[last + 1].tied_to == "previous"):
        last += 1
    return first, parts[first : last + 1]


def _drilled(screens: _Screens, phrasing: Phrasing, *, spatial: bool) -> Iterator[Lesson]:
    """Chain a few made-up clauses on one screen, taking it that the screen stays as it is between them."""
    name = phrasing.rng.choice(list(screens))
    drills = Drills(screens[name], phrasing)
    wanted = 1 if spatial and phrasing.chance(0.9) else phrasing.rng.choice([1, 1, 1, 2, 2, 3, 4])
    clauses: list[Drill] = []
    for _ in range(4 * wanted):
        clause = drills.any(spatial=spatial)
        repeats = (
            clause and clause.action and target_of(clause.action) in [target_of(c.action) for c in clauses if c.action]
        )
        if clause and not repeats and len(clauses) < wanted:
            clauses.append(clause)
    if not spatial and phrasing.chance(0.3) and (impossible := ask_for_absent(drills)):
        clauses = [*clauses[: phrasing.rng.choice([0, 0, 1, 2])], impossible]
    if not clauses:
        return
    command, spans = unmarked(phrasing.sentence([about(clause.words, number) for number, clause in enumerate(clauses)]))
    needs_state = any(
        not c.action or (isinstance(t := target_of(c.action), Element) and t.state & {"checked", "unchecked"})
        for c in clauses
    )
    details: list[Detail] = ["full"] * (1 if spatial else 8)
    if not any(clause.needs_boxes for clause in clauses):
        details += ["native"] if needs_state else ["native", "labels"]
    if not needs_state and len(screens[name].elements) < 45:
        details += ["boxes"] * (4 if spatial else 1)
    detail = phrasing.rng.choice(details)
    history: tuple[Past, ...] = ()
    script: list[tuple[Action, tuple[int, int]]] = [(c.action, spans[n]) for n, c in enumerate(clauses) if c.action]
    if not script or (
        script[-1][0].kind != "give_up" and phrasing.chance(0.08 if spatial else 0.25 if len(clauses) == 1 else 0.7)
    ):
        script.append((Done(), (0, 0)))
    for action, focus in script:
        shown = (
            phrasing.rng.choice(list(screens))
            if history and action.kind == "done" and phrasing.chance(0.3) and not needs_state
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
        still = action.kind != "type" and phrasing.chance(0.5)
        history = (*history, Past(action=action, effect="unchanged" if still else "changed"))

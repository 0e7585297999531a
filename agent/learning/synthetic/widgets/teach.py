"""Write the lessons of a widget page: many made-up commands, each played out on its one recorded screen."""

import random
from collections.abc import Iterator

from anyscreen.agent.learning.synthetic.absent import ask_for_absent
from anyscreen.agent.learning.synthetic.scene import Scene
from anyscreen.agent.learning.synthetic.task import SolutionStep
from anyscreen.agent.learning.synthetic.widgets.request import Move, Request, WidgetPage, labelled, move
from anyscreen.agent.learning.synthetic.widgets.simulation import after
from anyscreen.agent.learning.synthetic.wording import Phrasing, about, unmarked
from anyscreen.devices import Done, Screen
from anyscreen.devices.actions import text_of
from anyscreen.devices.text.spans import members_of
from anyscreen.devices.text.values import plain
from anyscreen.policy import Past, Situation
from anyscreen.policy.command import split_command
from anyscreen.policy.pointer.adapting import adapted
from anyscreen.policy.pointer.dragging import destination
from anyscreen.policy.pointer.labels import ActionLabel, find_span
from anyscreen.policy.pointer.training.lessons import Edited, Lesson
from anyscreen.policy.pointer.values import Span


def improvised(page: WidgetPage, name: str, screen: Screen, phrasing: Phrasing) -> Iterator[Lesson]:
    """The lessons of one command. `name` is that of the recorded screen."""
    scene, rng = Scene(screen, phrasing), phrasing.rng
    askers = rng.sample(page.askers, min(len(page.askers), rng.choice([1, 1, 1, 2, 2, 3, 4])))
    requests: list[Request] = []
    for request in filter(None, (ask(scene) for ask in askers)):
        if not any(r.leaves_page or _touched(r) & _touched(request) for r in requests):
            requests.append(request)
    if not requests:
        return
    clauses, moves = _clauses(page, requests, scene)
    command, focuses = unmarked(phrasing.sentence(clauses))
    for lesson in _played(Lesson(command=command, screen=name, action=Done()), screen, moves, focuses, rng):
        if not (isinstance(lesson.action, Done) and requests[-1].leaves_page):
            yield lesson


def _touched(request: Request) -> set[str]:
    return {ref for move in request.moves for ref in (move.step.key, move.to, *move.shows) if ref}


def _clauses(page: WidgetPage, requests: list[Request], scene: Scene) -> tuple[list[str], list[Move]]:
    """Word the requests one by one or under a goal, and add the final button where that is asked for or implied."""
    phrasing, moves = scene.phrasing, [move for request in requests for move in request.moves]
    clauses, button = [r.marked(r.words) for r in requests], page.submit and labelled(scene, page.submit)
    if requests[-1].leaves_page:
        return clauses, moves
    if phrasing.chance(0.06) and not any(r.submits for r in requests) and (absent := ask_for_absent(scene)):
        ending = Move(SolutionStep("give_up"))
        return [*clauses, about(absent.words, ending.step.number)], [*moves, ending]
    if not button:
        return clauses, moves
    last = move("tap", button)
    if page.goals and all(request.detail for request in requests) and phrasing.chance(0.45):
        details = phrasing.listed([request.marked(request.detail) for request in requests])
        clauses = [phrasing.say("goal", goal=about(scene.rng.choice(page.goals), last.step.number), details=details)]
    elif phrasing.chance(0.55):
        words = phrasing.say("submit" if page.goals else "save", it=phrasing.name(page.submit), noun="button")
        clauses.append(about(words, last.step.number))
    elif not any(request.submits for request in requests):
        return clauses, moves
    return clauses, [*moves, last]


def _played(
    lesson: Lesson, screen: Screen, moves: list[Move], focuses: dict[int, tuple[int, int]], rng: random.Random
) -> Iterator[Lesson]:
    """Each lesson teaches a move as the command words it. Its history has the actions as `pointer` would send them."""
    recorded, chips = {element: index for index, element in enumerate(screen.elements)}, rng.random() < 0.75
    given: set[tuple[str, str]] = set()
    for planned in moves:
        step, elements = planned.step, screen.elements
        if planned.adds and (step.key, plain(step.text)) in given:  # it went in with the one before
            continue
        by_ref = {element.ref: element for element in elements if element.ref}
        target, focus = by_ref.get(step.key), focuses.get(step.number)
        name = "select" if planned.adds and target and target.is_picker else step.name
        label = ActionLabel(name, target, step.text, to=by_ref.get(planned.to))
        sent = _as_sent(label, planned, Situation(lesson.command, screen), focus)
        if not sent:
            return
        yield lesson.model_copy(update={"action": label.action(), "focus": focus, "drop": planned.drop})
        if not target:
            return
        action = sent.action()
        given |= {(step.key, plain(member)) for member in members_of(text_of(action) or "")}
        screen = screen.model_copy(update={"elements": after(elements, planned, action, chips=chips)})
        edited: Edited = tuple(recorded.get(element, element) for element in screen.elements)
        past = Past(
            action=action, effect="changed" if screen.elements != elements or rng.random() < 0.7 else "unchanged"
        )
        lesson = lesson.model_copy(
            update={
                "history": (*lesson.history, past),
                "previous": lesson.screen,
                "previous_edited": lesson.edited,
                "edited": edited,
            }
        )
    yield lesson.model_copy(update={"focus": (0, 0)})


def _as_sent(
    label: ActionLabel, planned: Move, situation: Situation, focus: tuple[int, int] | None
) -> ActionLabel | None:
    if label.element and label.to:
        to = destination(label.element, planned.drop, label.to, situation.screen.elements)
        return ActionLabel("drag", label.element, to=to) if to else None
    if not label.text:
        return label
    words = split_command(situation.goal)
    if not (found := find_span(label.text, situation.goal, words, range(*focus) if focus else None)):
        return None
    return adapted(label, Span(situation.goal, words[found[0]].start, words[found[1]].end), situation)

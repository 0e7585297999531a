"""When a small policy is shown the way: by the app's map before it sets out, and by a search once it is lost."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from anyscreen.agent.loop.approving import is_unsure
from anyscreen.agent.loop.progress import ProgressTracker
from anyscreen.agent.loop.route_search import RouteSearch
from anyscreen.agent.loop.state import Job
from anyscreen.agent.loop.walker import Spot, Walker
from anyscreen.agent.maps.moves import destination, is_move, same_control
from anyscreen.agent.maps.store import AppMap
from anyscreen.agent.meaning import controls
from anyscreen.agent.safety.approval import risk_of
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, Transition
from anyscreen.agent.verify.rules.prohibitions import forbidding, intended
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import ENDINGS, Action, Done, Tap
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import LOOP, Policy, Situation, history_of
from anyscreen.policy.fallback import WithFallback
from anyscreen.policy.lazy import LazyPolicy
from anyscreen.policy.pointer.prospects import Prospects

_GUESSING_BELOW = 0.4
_SURE_OF_THE_WAY = 0.9
_MOST_MOVES_ASTRAY = 5


def has_a_map(job: Job) -> bool:
    """Whether the command is about to begin, on an app that has one."""
    is_new = not (job.executor.steps or job.executor.history)
    return is_new and AppMap(job.executor.screen).folder.is_dir() and bool(prospects_of(job.policy))


def follow_the_map(job: Job) -> None:
    """Go to the screen where the command fits best, unless the policy is sure what to do here."""
    situation, prospects = job.executor.situation(), prospects_of(job.policy)
    assert prospects
    here = prospects(situation)
    if max([here.others, *here.taps.values()]) < _SURE_OF_THE_WAY and _leaves_the_way_open(job.trajectory()):
        may_try = _permission(job, situation.screen)
        _follow(RouteSearch(situation, prospects, AppMap(situation.screen), may_try=may_try).run(), job)


def is_lost(decision: Decision, job: Job) -> bool:
    """Whether it gives up, guesses, stops short or wanders, having done nothing yet but sign in and look around.

    A policy with a fallback is not: the fallback takes over.
    """
    action, executor = decision.action, job.executor
    if (
        job.route_search is not None
        or job.objection
        or isinstance(job.policy, WithFallback)
        or not decision.small_model
    ):
        return False
    if is_a_move := _is_a_move(action, executor.screen):
        is_in_doubt = len(executor.steps) >= _MOST_MOVES_ASTRAY and is_unsure(decision, _SURE_OF_THE_WAY)
    else:
        is_in_doubt = action.kind in ENDINGS or is_unsure(decision, _GUESSING_BELOW)
    if not is_in_doubt or (isinstance(action, Done) and action.answer) or not prospects_of(job.policy):
        return False
    trajectory = job.trajectory()
    since_signing_in = [one for one in trajectory.transitions if not _signs_in(one, trajectory)]
    if any(one.is_entry or one.writes or one.stake.act in LASTING for one in since_signing_in):
        return False
    if not all(map(_only_moved, since_signing_in[-1:])) and action.kind != "give_up":
        return False
    return _leaves_the_way_open(trajectory) and (not is_a_move or len(_astray(trajectory)) >= _MOST_MOVES_ASTRAY)


def search_for_the_way(decision: Decision, job: Job) -> bool:
    """Search from where the wandering began, and go to the screen that is found. Return whether the run can go on.

    If none is found, a policy that had a guess is taken back to it.
    """
    executor, prospects, trajectory = job.executor, prospects_of(job.policy), job.trajectory()
    assert prospects
    astray = _astray(trajectory)
    start = astray[0].before if astray else executor.screen
    if astray:
        executor.disown(astray[0].step.index)
    sent = [step for step in executor.steps if step.effect != "none"]
    situation = replace(executor.situation(), screen=start, history=history_of(sent), avoid=())
    walker = Walker(executor, start, may_reload=not (situation.history or job.stepwise), reason="Looking for the way.")
    search = RouteSearch(situation, prospects, AppMap(start), may_try=_permission(job, start), walker=walker)
    with walker.walking():
        route = search.run()
    in_vain = search.looked_at and not route
    job.route_search = f"A search of {search.looked_at} more screens found no place to do it." if in_vain else ""
    has_a_guess = decision.action.kind != "give_up" and not _is_a_move(decision.action, trajectory.screen)
    if not walker.go_to(walker.start) or not (route or has_a_guess or not astray):
        return False
    executor.progress = ProgressTracker()  # what the search tried is no dead end of the policy's
    _follow(route or [one.target for one in astray if one.target], job)
    return True


def add_to_map(job: Job) -> None:
    """Note the moves of a run that was verified."""
    for one in job.executor.transitions():
        if one.target and _only_moved(one):
            AppMap(one.before).note(one.target, one.before, one.after, job.executor.goal)


def _follow(route: list[Element], job: Job) -> None:
    """These moves are the run's own: the policy, the verifier and a replay are told of them."""
    executor = job.executor
    for move in route:
        if not (control := same_control(move, executor.screen)) or not is_move(control, executor.screen):
            return
        tap = Tap(target=control)
        if objection(tap, job.trajectory()) or risk_of(tap, executor.screen, executor.goal):
            return
        executor.perform(Decision(action=tap, by=LOOP, reason="This is the way."))


def _permission(job: Job, start: Screen) -> Callable[[Element, Spot], bool]:
    """No move that the command forbids, and none away from what an earlier command may have typed."""
    trajectory = job.trajectory()
    may_leave = not (job.stepwise and any(map(_holds_text, start.elements)))

    def may_try(move: Element, spot: Spot) -> bool:
        supposed = replace(trajectory, screen=spot.screen)
        is_forbidden = forbidding(intended(Tap(target=move), supposed), supposed)
        return not is_forbidden and (may_leave or not destination(move, spot.screen))

    return may_try


def _signs_in(transition: Transition, trajectory: Trajectory) -> bool:
    """Whether it is, or came before, a submit that signed in."""
    return any(one.stake.act == "sign_in" for one in (transition, *trajectory.after(transition)))


def _leaves_the_way_open(trajectory: Trajectory) -> bool:
    """Whether the first thing still to do names a result. `click Save` means this screen's Save, and no other's."""
    pairs = zip(trajectory.clauses, verify(trajectory), strict=True)
    unmet = [clause for clause, finding in pairs if not finding.met and clause.kind != "prohibition"]
    return bool(unmet) and (unmet[0].manner in {"outcome", "look"} or unmet[0].verb in grammar.WANTS_IT_KEPT)


def _astray(trajectory: Trajectory) -> list[Transition]:
    """The moves since the run last did anything else, unless a clause is met by them."""
    moves = list(takewhile(_only_moved, reversed(trajectory.transitions)))[::-1]
    met_now = [finding.met for finding in verify(trajectory)]
    while moves:
        earlier = replace(trajectory, transitions=trajectory.transitions[: -len(moves)], screen=moves[0].before)
        if all(then.met or not now for then, now in zip(verify(earlier), met_now, strict=True)):
            break
        moves = moves[1:]
    return moves


def _only_moved(transition: Transition) -> bool:
    return _is_a_move(transition.action, transition.before) and not transition.writes


def _is_a_move(action: Action, screen: Screen) -> bool:
    return isinstance(action, Tap) and isinstance(action.target, Element) and is_move(action.target, screen)


def _holds_text(element: Element) -> bool:
    return element.is_field and bool(element.value) and not (element.is_picker or controls.is_search(element))


def prospects_of(policy: Policy) -> Callable[[Situation], Prospects] | None:
    """Only a policy that can weigh a screen for nothing is searched for. A large model finds its own way."""
    if isinstance(policy, WithFallback):
        return prospects_of(policy.first)
    if isinstance(policy, LazyPolicy):
        return prospects_of(policy.loaded())
    return getattr(policy, "prospects", None)

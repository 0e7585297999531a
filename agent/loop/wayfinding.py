"""When a small policy is shown the way: by the app's map before it sets out, and by a search once it is lost."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from anyscreen.agent.loop.approving import is_unsure
from anyscreen.agent.loop.destinations import Destinations
from anyscreen.agent.loop.leads import lead_for
from anyscreen.agent.loop.progress import ProgressTracker
from anyscreen.agent.loop.route_search import RouteSearch
from anyscreen.agent.loop.state import Job
from anyscreen.agent.loop.walker import Walker
from anyscreen.agent.maps import addresses
from anyscreen.agent.maps.moves import is_move, same_control
from anyscreen.agent.maps.store import AppMap
from anyscreen.agent.meaning import controls
from anyscreen.agent.safety.approval import risk_of
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, Transition
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import ENDINGS, Action, Done, Tap
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import LOOP, Policy, Situation, history_of
from anyscreen.policy.fallback import WithFallback
from anyscreen.policy.lazy import LazyPolicy
from anyscreen.policy.pointer.prospects import Prospects

_GUESSING_BELOW = 0.5
_SURE_OF_THE_WAY = 0.9
_MOST_MOVES_ASTRAY = 5


def has_a_map(job: Job) -> bool:
    """Whether the command is about to begin, on an app that has one."""
    is_new = not (job.executor.steps or job.executor.history)
    return is_new and AppMap(job.executor.screen).folder.is_dir() and bool(prospects_of(job.policy))


def follow_the_map(job: Job) -> None:
    """Go to the screen where the command fits best, if the policy could only guess here."""
    situation, prospects = job.executor.situation(), prospects_of(job.policy)
    assert prospects
    here = prospects(situation)
    if max([here.others, *here.taps.values()]) < _GUESSING_BELOW and _leaves_the_way_open(job.trajectory()):
        _follow(_search_from(situation, job).next_route(), job)


def led(decision: Decision, job: Job) -> Decision | None:
    """What to do in place of a small policy's giving up, guess or early `done`, if this screen has a lead."""
    action = decision.action
    is_at_a_loss = action.kind in ENDINGS or is_unsure(decision, _GUESSING_BELOW)
    if not (is_at_a_loss and may_be_helped(decision, job)) or (isinstance(action, Done) and action.answer):
        return None
    executor, lead = job.executor, lead_for(job.trajectory())
    if not lead or lead.kind not in executor.device.supports or executor.progress.times_tried(executor.screen, lead):
        return None
    return Decision(action=lead, by=LOOP, reason="The command speaks of it.", model_calls=decision.model_calls)


def may_be_helped(decision: Decision, job: Job) -> bool:
    """A policy with a fallback is not: the fallback takes over."""
    has_other_help = job.objection or isinstance(job.policy, WithFallback)
    return not has_other_help and decision.by not in {LOOP, "person", "script"} and bool(prospects_of(job.policy))


def is_lost(decision: Decision, job: Job) -> bool:
    """Whether it gives up, guesses, stops short or wanders, having done nothing yet but sign in and look around."""
    action, executor = decision.action, job.executor
    if job.routes_left == 0 or not may_be_helped(decision, job):
        return False
    is_guess = is_unsure(decision, _GUESSING_BELOW) and not job.route_search
    may_wander = len(executor.steps) >= _MOST_MOVES_ASTRAY and _is_a_move(action, executor.screen)
    if not (action.kind in ENDINGS or is_guess or (may_wander and is_unsure(decision, _SURE_OF_THE_WAY))):
        return False
    trajectory = job.trajectory()
    since_signing_in = [one for one in trajectory.transitions if not _signs_in(one, trajectory)]
    if any(one.is_entry or one.writes or one.stake.act in LASTING for one in since_signing_in):
        return False
    if not all(map(_only_looked, since_signing_in[-1:])) and action.kind != "give_up":
        return False
    if isinstance(action, Done) and action.answer and all(f.met for f in verify(trajectory, action.answer)):
        return False
    is_stuck = action.kind in ENDINGS or is_guess or len(_astray(trajectory)) >= _MOST_MOVES_ASTRAY
    return is_stuck and _leaves_the_way_open(trajectory)


def search_for_the_way(decision: Decision, job: Job) -> bool:
    """Search from where the wandering began, and go to the screen that is found. Return whether the run can go on.

    If that screen proves wrong, the next call takes the search up again. If none is found, a policy that had a guess
    is taken back to it.
    """
    executor, trajectory = job.executor, job.trajectory()
    astray = _astray(trajectory)
    start = astray[0].before if astray else executor.screen
    if astray:
        executor.disown(astray[0].step.index)
    history = history_of(step for step in executor.steps if step.effect != "none")
    if not (search := job.route_search) or search.situation.history != history:
        walker = Walker(executor, start, may_reload=not (history or job.stepwise), reason="Looking for the way.")
        situation = replace(executor.situation(), screen=start, history=history, avoid=())
        search = job.route_search = _search_from(situation, job, walker)
    assert search.walker
    with search.walker.walking():
        route = search.next_route()
    job.routes_left = job.routes_left - 1 if route else 0
    has_a_guess = decision.action.kind != "give_up" and len(astray) < _MOST_MOVES_ASTRAY
    if not search.walker.go_to(search.walker.start) or not (route or has_a_guess or not astray):
        return False
    executor.progress = ProgressTracker()  # what the search tried is no dead end of the policy's
    _follow(route or [one.target for one in astray if one.target], job)
    return True


def _search_from(situation: Situation, job: Job, walker: Walker | None = None) -> RouteSearch:
    policy = job.policy.first if isinstance(job.policy, WithFallback) else job.policy
    trajectory = replace(job.trajectory(), screen=job.executor.as_read(situation.screen))
    prospects = prospects_of(policy)
    assert prospects
    return RouteSearch(situation, prospects, Destinations(policy, trajectory), walker)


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


def _signs_in(transition: Transition, trajectory: Trajectory) -> bool:
    """Whether it is, or came before, a submit that signed in."""
    return any(one.stake.act == "sign_in" for one in (transition, *trajectory.after(transition)))


def _leaves_the_way_open(trajectory: Trajectory) -> bool:
    """Whether the first thing still to do names a result. `click Save` means this screen's Save, and no other's."""
    pairs = zip(trajectory.clauses, verify(trajectory), strict=True)
    unmet = [clause for clause, finding in pairs if not finding.met and clause.kind != "prohibition"]
    return bool(unmet) and (
        unmet[0].manner in {"outcome", "look"} or unmet[0].verb in grammar.WANTS_IT_KEPT or unmet[0].kind == "question"
    )


def _astray(trajectory: Trajectory) -> list[Transition]:
    """The moves since the run last did anything else, unless a clause is met by them."""
    moves = list(takewhile(_only_looked, reversed(trajectory.transitions)))[::-1]
    met_now = [finding.met for finding in verify(trajectory)]
    while moves:
        earlier = replace(trajectory, transitions=trajectory.transitions[: -len(moves)], screen=moves[0].before)
        if all(then.met or not now for then, now in zip(verify(earlier), met_now, strict=True)):
            break
        moves = moves[1:]
    return moves


def _only_moved(transition: Transition) -> bool:
    return _is_a_move(transition.action, transition.before) and not transition.writes


def _only_looked(transition: Transition) -> bool:
    """A move, or a link that sounded like an order and only led to a page with a form."""
    is_a_form = transition.is_link and any(map(controls.is_field, transition.appeared))
    led_on = transition.after.location != transition.before.location and not addresses.may_act(
        transition.after.location
    )
    is_quiet = not (transition.writes or transition.step.messages or transition.stake.act in LASTING)
    return _only_moved(transition) or (is_a_form and led_on and is_quiet)


def _is_a_move(action: Action, screen: Screen) -> bool:
    return isinstance(action, Tap) and isinstance(action.target, Element) and is_move(action.target, screen)


def prospects_of(policy: Policy) -> Callable[[Situation], Prospects] | None:
    """Only a policy that can weigh a screen for nothing is searched for. A large model finds its own way."""
    if isinstance(policy, WithFallback):
        return prospects_of(policy.first)
    if isinstance(policy, LazyPolicy):
        return prospects_of(policy.loaded())
    return getattr(policy, "prospects", None)

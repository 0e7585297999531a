"""When a command reads a page's canvases. That takes about a second, so a step that the tree can serve goes without."""

import logging

from anyscreen.agent.loop.approving import is_unsure
from anyscreen.agent.loop.asking import next_decision
from anyscreen.agent.loop.sheet_addresses import entry_by_address
from anyscreen.agent.loop.state import Job
from anyscreen.agent.meaning.words import content, shared
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.clauses.asked import question_in
from anyscreen.agent.verify.clauses.split import clauses_of
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import Tap, target_of
from anyscreen.devices.drawn.surfaces import is_drawn, surfaces_of
from anyscreen.devices.errors import AnyscreenError
from anyscreen.devices.screen import Element, Point
from anyscreen.episodes.schema import Decision
from anyscreen.policy.fallback import UNSURE_BELOW
from anyscreen.policy.lazy import LazyPolicy
from anyscreen.policy.loading.errors import needs_torch
from anyscreen.policy.vlm.pointing.descriptions import is_by_sight
from anyscreen.policy.vlm.pointing.orders import orders_left

logger = logging.getLogger(__name__)


def look(job: Job) -> None:
    """Capture the screen. A run that begins here puts the reading off, if it can tell later that it is needed."""
    executor = job.executor
    if executor.seen is None and not job.stepwise:
        executor.puts_off_drawn = True
    executor.observe()
    if _has_unread(job) and not _can_wait(job):
        executor.read_drawn()


def decided(job: Job, unmet: str) -> Decision:
    """The policy's next decision. One that may be the worse for an unread canvas is made again, with it read."""
    decision = next_decision(job, unmet)
    if _has_unread(job) and not _is_served_by_the_tree(decision, job):
        logger.debug("The tree has nothing that fits, so the canvas is read from its pixels")
        job.executor.read_drawn()
        again = next_decision(job, unmet)
        decision = again.model_copy(update={"model_calls": decision.model_calls + again.model_calls})
    if decision.small_model and (entry := entry_by_address(job)):
        return decision.model_copy(update={"action": entry, "confidence": None, "candidates": ()})
    return _by_sight(decision, job) or decision


def _by_sight(decision: Decision, job: Job) -> Decision | None:
    """The pointing head is the better at an icon or a place on a canvas. It takes seconds, so it gets nothing else."""
    screen = job.executor.screen
    if not (decision.small_model and _is_pointer(job) and (surfaces := surfaces_of(screen))):
        return None
    if decision.action.kind == "done" or _is_in_the_tree(decision):
        return None
    situation = job.executor.situation()
    order = next(iter(orders_left(situation) or ()), None)
    if not (order and order.kind == "tap" and is_by_sight(order.target)):
        return None
    try:
        with needs_torch():
            from anyscreen.policy.vlm.pointing.finder import shipped_finder
        spot = shipped_finder().find(screen.picture(), order.target)
    except AnyscreenError as error:
        logger.warning("Goes on without the pointing head. %s", error)
        return None
    if not (spot and any(surface.box.contains(spot.point) for surface in surfaces)):
        return None
    tap = Tap(target=Point(round(spot.point.x), round(spot.point.y)))
    update = {"action": tap, "confidence": round(spot.confidence, 3), "candidates": ()}
    return None if tap in situation.avoid else decision.model_copy(update=update)


def _is_in_the_tree(decision: Decision) -> bool:
    target = target_of(decision.action)
    return isinstance(target, Element) and not is_drawn(target) and not is_unsure(decision, UNSURE_BELOW)


def _is_pointer(job: Job) -> bool:
    from anyscreen.policy.pointer.policy import PointerPolicy

    return isinstance(job.policy.loaded() if isinstance(job.policy, LazyPolicy) else job.policy, PointerPolicy)


def _has_unread(job: Job) -> bool:
    return job.executor.puts_off_drawn and bool(surfaces_of(job.executor.screen))


def _can_wait(job: Job) -> bool:
    """Only `pointer` is cheap to ask twice. An answer or a condition may rest on what is not in the tree."""
    clauses = clauses_of(job.executor.goal)
    asks = question_in(clauses) or any(clause.kind == "question" or clause.conditional for clause in clauses)
    return _is_pointer(job) and not asks


def _is_served_by_the_tree(decision: Decision, job: Job) -> bool:
    action, trajectory = decision.action, job.trajectory()
    if action.kind == "done":
        return all(finding.met for finding in verify(trajectory)) and not any(
            map(_may_be_answered_there, trajectory.submits)
        )
    target = target_of(action)
    is_named = isinstance(target, Element) and bool(shared(content(target.label), trajectory.command))
    fits = is_named or action.kind in {"key", "back", "home", "open", "tab", "dialog", "wait"}
    return fits and not is_unsure(decision, UNSURE_BELOW) and not objection(action, trajectory)


def _may_be_answered_there(submit: Transition) -> bool:
    """The page said nothing to it, and a canvas changed."""
    if reactions.confirmation(submit) or not (boxes := [surface.box for surface in surfaces_of(submit.after)]):
        return False
    before, after = submit.before.picture(), submit.after.picture()
    return any(before.crop(box) != after.crop(box) for box in boxes)

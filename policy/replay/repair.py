"""What a policy is asked about one broken move, and which of its answers are refused."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from anyscreen.devices.actions import ENDINGS, describe, target_of
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Policy, Situation
from anyscreen.policy.replay.meaning import could_replace
from anyscreen.policy.replay.popups import closers, floating_controls, is_blocked
from anyscreen.policy.replay.steps import ReplayStep
from anyscreen.policy.replay.words import bare, mentions, surroundings

CLEAR_THE_WAY = "close the pop-up"


@dataclass(frozen=True)
class NarrowedPolicy:
    """A policy that is given another goal than the run's, and a part of the screen."""

    policy: Policy
    goal: str
    offers: Callable[[Element], bool]
    """Which elements the policy is told of."""
    earlier: int
    """How much of the run's history came before this goal."""

    @property
    def name(self) -> str:
        return self.policy.name

    def decide(self, situation: Situation) -> Decision:
        elements, history = situation.screen.elements, situation.history[self.earlier :]
        kept = [index for index, element in enumerate(elements) if self.offers(element)]
        screen = situation.screen.model_copy(update={"elements": tuple(elements[index] for index in kept)})
        previous = situation.previous if history else None
        decision = self.policy.decide(
            replace(situation, goal=self.goal, screen=screen, history=history, previous=previous)
        )
        return decision.model_copy(update={"candidates": tuple(kept[i] for i in decision.candidates if i < len(kept))})


def named(move: ReplayStep, *, fully: bool = True) -> str:
    if not move.target:
        return "The target"
    marks = move.target.marks + (move.target.about if fully else ())
    near = [mark.lstrip("~") for mark in marks if not mark.startswith("[")]
    return f'"{move.target.label or move.target.role.value}"' + (f' near "{near[0]}"' if near else "")


def as_command(move: ReplayStep) -> str:
    text, kind = move.action.get("text") or move.action.get("option") or "", str(move.action["kind"])
    verb = {"type": f'type "{text}" into', "select": f'select "{text}" in'}.get(kind, kind.replace("_", " "))
    verb = {"checked": "turn on", "unchecked": "turn off"}.get(move.leaves or "", verb)
    ending = f' to "{move.to.label}"' if move.to else " and press Enter" if move.action.get("submit") else ""
    return f"{verb} {named(move, fully=False)}{ending}"


def is_another(element: Element, move: ReplayStep, data: list[str], screen: Screen) -> bool:
    """Whether this element must not be taken for the move's target. `data` are the values that name the target."""
    if not move.target:
        return False
    if "floating" in element.state:
        is_new = not (move.target.floating or move.target.knew(element.label))
        if element in closers(screen) or (is_new and is_blocked(screen)):
            return False  # a pop-up's controls clear the way, and never stand in for the target
    if not data:
        return move.target.is_lookalike(element, screen)
    texts = [element.label, *surroundings(element)]
    whole = {bare(text) for text in (move.target.label, *move.target.marks)}
    right = all(
        bare(value) in map(bare, texts) if bare(value) in whole else any(mentions(t, value) for t in texts)
        for value in data
    )
    return not right or (move.target.knew(element.label) and not any(mentions(element.label, v) for v in data))


def objection_to(decision: Decision, move: ReplayStep, data: list[str], screen: Screen, goal: str) -> str | None:
    """A policy that points at pixels can still choose what it was not offered."""
    action, aim = decision.action, target_of(decision.action)
    if action.kind in ENDINGS:
        return "the policy found nothing in its place"
    element = aim if aim is None or isinstance(aim, Element) else screen.at(aim)
    if not (element and move.target) or action.kind == "scroll" or element in closers(screen):
        return None
    weak, refused = decision.small_model, f"{describe(action)} was refused"
    if is_another(element, move, data, screen):
        return f"{refused}, since that is another element"
    if weak and goal == CLEAR_THE_WAY and floating_controls(screen) != [element]:
        return f"{refused}, since the pop-up offers a choice. Add an optional step that makes it"
    if weak and goal != CLEAR_THE_WAY and not could_replace(move.target.label, element):
        return f"{refused}, since its name means something else"
    return None

"""Exact steps, which spell out one action: how they find their element, and are sent, recorded and replayed."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from anyscreen.agent.flows.checks.matching import candidates, why_not_one
from anyscreen.agent.flows.running.finder import ElementFinder, Finder, SoughtRow, StepFailed
from anyscreen.agent.flows.running.player import Player
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.running.suggestions import is_chosen_already
from anyscreen.agent.flows.selector import Selector
from anyscreen.agent.flows.steps.base import StepKind
from anyscreen.agent.loop.executor import may_fail_midway
from anyscreen.devices.actions import Action, Target, target_of
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Step
from anyscreen.policy.replay.effects import states_of
from anyscreen.policy.replay.folded import on_the_whole, widget_with
from anyscreen.policy.replay.steps import Replay
from anyscreen.policy.replay.words import bare

Resolve = Callable[[Selector], Target]


class ExactStep(StepKind):
    """Its wording is the key of its stored replay, and the command that a policy gets to repair it."""

    may_be_replayed: ClassVar[bool] = True
    leaves: ClassVar[str | None] = None
    """The state that it puts its element in. One that is already so is left alone."""

    @abstractmethod
    def action(self, resolve: Resolve) -> Action:
        """`resolve` waits for the element that a selector names."""

    @staticmethod
    def suits(element: Element) -> bool:
        """Of several elements that match, those that suit are meant."""
        return True

    @property
    def aim(self) -> Selector | None:
        return next((value for _, value in self if isinstance(value, Selector)), None)

    def run(self, session: FlowSession, context: StepContext) -> None:
        command, aim = self.wording(), self.aim
        is_a_place = aim and (aim.at or aim.nth or aim.queries)  # which is looked up afresh
        is_replayed = self.may_be_replayed and aim and not is_a_place
        replay, values = session.recall(command, context) if is_replayed else (None, {})
        filled = session.secrets.hide(self.filled(context.values))
        finder = session.begin(filled.wording(), context, "replay" if replay else "script", aims=filled)
        label = filled.aim and filled.aim.label
        if label and self.leading_key() == "tap" and is_chosen_already(label, finder):
            return
        if replay:
            repairer = None if session.strict or context.optional else session.policy
            locate = filled.as_written(replay, values)
            player = Player(finder, values, repairer, exact=True, locate=locate, budget=session.budget)
            session.replay(replay, player, command, context)
        elif (sent := filled.perform(finder)) and is_replayed:
            if sent.action.kind == "type" and self.leading_key() != "type":  # a star, whose number is in its label
                return session.keep_screen()
            session.record(finder.executor, [sent], command, context, leaves=self.leaves)
        session.keep_screen()

    def as_written(self, replay: Replay, values: Mapping[str, str]) -> Finder | None:
        """A replay finds its element as a fresh run would, unless a repair has put another in its place."""
        aim, recorded = self.aim, replay.steps[0].filled(values).target if len(replay.steps) == 1 else None
        if aim and recorded and (not aim.label or recorded.row or bare(aim.label) == bare(recorded.label)):
            return partial(self._only_match, aim)
        return None

    def perform(self, finder: ElementFinder) -> Step | None:
        """Return the step that was sent, or None if there was nothing to do."""
        for last_try in (False, True):  # the element may have been redrawn between the capture and the action
            action = self.action(partial(self._resolve, finder))
            if isinstance(target := target_of(action), Element) and self.leaves in states_of(target):
                return None
            action = on_the_whole(action, (self.aim and self.aim.label) or "")
            before, sent = finder.screen, finder.send(action)
            if sent and sent.effect != "failed":
                break
            is_as_before = before.fingerprint() == finder.screen.fingerprint()
            if last_try or is_as_before or (sent and may_fail_midway(action, before)):
                raise StepFailed((sent and sent.error) or "The screen changed during the approval.")
        if self.leaves and (aim := self.aim):
            self._await_state(aim, finder)
        return sent

    def _await_state(self, aim: Selector, finder: ElementFinder) -> None:
        for screen in finder.watch():
            if all(self.leaves in states_of(element) for element in candidates(aim, screen, self.suits)):
                return
        raise StepFailed(f"{aim} was tapped, and is not {self.leaves}.")

    def _only_match(self, selector: Selector, screen: Screen) -> Element | None:
        found = candidates(selector, screen, self.suits)
        if not found and selector.label and self.leaves != "unchecked" and selector.nth in {None, 1}:
            widget = widget_with(selector.label, screen, selector.near)
            return widget if widget and (not self.leaves or widget.kind == "rating") else None
        return found[0] if len(found) == 1 else None

    def _resolve(self, finder: ElementFinder, selector: Selector) -> Target:
        if selector.at:
            return selector.point_on(finder.screen)
        name = "" if selector.nth else selector.near or selector.label or ""
        row = SoughtRow(name, lambda screen: candidates(selector, screen, self.suits))
        if found := finder.wait_for(partial(self._only_match, selector), row=row):
            return found
        alike = candidates(selector, finder.screen, self.suits)
        raise StepFailed(
            f"{why_not_one(selector, finder.screen, self.suits)} {finder.searched}".rstrip(), elements=alike
        )

"""Play a replay's steps, and hand a broken one, and only that, to the policy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from anyscreen.agent.flows.running.finder import ElementFinder, Finder, StepFailed
from anyscreen.agent.flows.running.suggestions import is_chosen_already
from anyscreen.agent.loop.asking import paid_decision
from anyscreen.agent.loop.executor import may_fail_midway
from anyscreen.devices.actions import Action, describe, target_of, text_of
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Policy
from anyscreen.policy.replay.effects import Change, ExpectedEffect, states_of
from anyscreen.policy.replay.folded import on_the_whole
from anyscreen.policy.replay.popups import closers, floating_controls, is_blocked
from anyscreen.policy.replay.repair import CLEAR_THE_WAY, NarrowedPolicy, as_command, is_another, named, objection_to
from anyscreen.policy.replay.steps import ReplayStep
from anyscreen.policy.replay.words import mentions
from anyscreen.policy.usage import Budget, OutOfBudgetError

MAX_REPAIR_STEPS = 6
RERECORD = "If the app is meant to be so, run with --rerecord."


class OutrankedError(StepFailed):
    """The command chose an element by its rank, and the list has changed since."""


@dataclass
class Player:
    finder: ElementFinder
    values: Mapping[str, str]
    policy: Policy | None
    """What repairs a broken step, if that is allowed."""
    exact: bool = False
    """The flow itself names the element, so any change counts as the effect."""
    locate: Finder | None = None
    """Finds the element in place of the recorded locator."""
    budget: Budget = field(default_factory=Budget)
    repairs: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """Effects that were not the recorded ones. Only a later check can show that the step worked."""
    for_these_values: bool = False
    """A repair depended on the variables' values, and may not suit others."""
    repeatable: bool = True

    def play(self, stored: Sequence[ReplayStep]) -> list[ReplayStep]:
        """Return the steps as they now are: the same objects, where nothing broke."""
        played: list[ReplayStep] = []
        for recorded, following in zip(stored, [*stored[1:], None], strict=False):
            self.values = self.finder.executor.secrets.hide(self.values)  # one may have proved to be a password
            filled = recorded.filled(self.values)
            made = self._play(filled, following and following.filled(self.values), self._data_of(recorded))
            played += [recorded if new is filled else new for new in made]
        return played

    def _play(
        self, recorded: ReplayStep, following: ReplayStep | None, data: list[str], *, repaired: bool = False
    ) -> list[ReplayStep]:
        finder = self.finder
        if recorded.optional and recorded.target and not recorded.target.find(finder.screen):
            return [recorded]
        is_a_tap = recorded.action["kind"] == "tap" and not self.exact
        if is_a_tap and recorded.target and is_chosen_already(recorded.target.label, finder):
            return [recorded]
        for last_try in (False, True):  # the element may have been redrawn between the capture and the action
            target = to = None
            if recorded.target and not (target := finder.wait_for(self._finder(recorded, data), recorded.target)):
                if recorded.target.rank and not self.exact:
                    raise OutrankedError(f"{named(recorded)} may no longer be the one that is meant.")
                trouble = f"{named(recorded)} is gone" + (
                    f" ({finder.searched.rstrip('.')})" if finder.searched else ""
                )
                break
            if recorded.to and not (to := recorded.to.find(finder.screen)):
                raise StepFailed(f'"{recorded.to.label}", where {named(recorded)} was dropped, is gone. {RERECORD}')
            if target and recorded.leaves in states_of(target):
                return [recorded]
            before, as_recorded = finder.screen, recorded.aimed(target, to)
            action = on_the_whole(as_recorded, recorded.target.label if recorded.target else "")
            step = finder.send(action)
            if step and step.effect != "failed":
                return self._checked(recorded, following, action, before) if action == as_recorded else [recorded]
            trouble = ((step and step.error) or "The screen changed during the approval").rstrip(".")
            if step and may_fail_midway(action, before) and before.fingerprint() != finder.screen.fingerprint():
                raise StepFailed(f"{trouble}.")
            if last_try or before.fingerprint() == finder.screen.fingerprint():
                break
        if repaired or not recorded.target:
            raise StepFailed(f"{trouble}.")
        return self._repair(recorded, following, data, trouble)

    def _finder(self, recorded: ReplayStep, data: list[str]) -> Finder:
        locator = recorded.target
        assert locator

        def find(screen: Screen) -> Element | None:
            found = locator.find(screen, renamed=not any(mentions(locator.label, v) for v in data))
            return None if found and locator.is_renamed(found) and (self.exact or not self.policy) else found

        return self.locate or find

    def _checked(
        self, recorded: ReplayStep, following: ReplayStep | None, action: Action, before: Screen
    ) -> list[ReplayStep]:
        """Wait for the effect of an action that was sent. It is never sent again."""
        finder, aim = self.finder, target_of(action)
        target = aim if isinstance(aim, Element) else None
        new_label = target.label if target and recorded.target and recorded.target.is_renamed(target) else None
        renamed = bool(new_label and not self.locate)
        if renamed:
            self.repairs.append(f'{named(recorded)} is now "{new_label}".')
        for screen in finder.watch():
            change = Change.between(before, screen, target)
            switched = not change.falls_short_of(recorded.leaves)
            if switched and (recorded.effect.seen_in(change) or (self.exact and change.happened)):
                return self._record(action, before) if renamed else [recorded]
            if switched and change.happened and _is_next(following, screen) and not _is_next(following, before):
                return [recorded]
            if is_blocked(screen) and not is_blocked(before) and not finder.close_popup():
                break
        change = Change.between(before, finder.screen, target)
        asks = is_blocked(finder.screen) and not is_blocked(before)
        if change.falls_short_of(recorded.leaves) and (self.exact or not asks):
            raise StepFailed(f"{named(recorded)} was tapped, and is not {recorded.leaves}.")
        if recorded.effect.seen_in(change):
            return [recorded]
        expected = f"After {describe(action)} the replay expected {recorded.effect.describe()}"
        if not change.happened:
            raise StepFailed(f"{expected}, and nothing changed. {RERECORD}")
        if asks:
            asked = self._record(action, before)
            return asked + self._answer_question(recorded, before, f"{expected}, and a dialog opened")
        self.doubts.append(f"{expected}, and saw something else")
        self.repairs.append(f"{describe(action)} has another effect than it had.")
        return [recorded.model_copy(update={"effect": ExpectedEffect(changes=True)})]

    def _answer_question(self, recorded: ReplayStep, before: Screen, trouble: str) -> list[ReplayStep]:
        """The app has put a new dialog, such as a confirmation, between the action and its effect."""
        made: list[ReplayStep] = []
        for _ in range(MAX_REPAIR_STEPS):
            decision = self._ask(self._repairer(trouble), trouble)
            if target_of(decision.action) not in floating_controls(self.finder.screen):
                break
            made += self._take(decision)
            if not is_blocked(self.finder.screen):
                self.repairs.append(f"{trouble}. The policy chose to {describe(decision.action)}.")
                if not recorded.effect.seen_in(Change.between(before, self.finder.screen, None)):
                    self.doubts.append(trouble)
                return made
        raise StepFailed(f"{trouble} that the policy could not answer. {RERECORD}")

    def _repair(
        self, recorded: ReplayStep, following: ReplayStep | None, data: list[str], trouble: str
    ) -> list[ReplayStep]:
        """Let the policy act until the target is back, or until it has acted on something that replaces it."""
        made: list[ReplayStep] = []
        said: list[str] = []
        stand_in, asked = False, None
        self.for_these_values |= bool(data)
        for _ in range(MAX_REPAIR_STEPS):
            before, asked = self.finder.screen, self._question(self._repairer(trouble), recorded, data, asked)
            decision = self._ask(asked, trouble)
            action = decision.action
            if stand_in and action.kind == "done":
                break
            if objection := objection_to(decision, recorded, data, before, asked.goal):
                self.finder.executor.withhold(decision, objection)
                raise StepFailed(f"{trouble}, and {objection}. {RERECORD}")
            taken = self._take(decision)
            in_the_way = asked.goal == CLEAR_THE_WAY
            made += [one.model_copy(update={"optional": True}) for one in taken] if in_the_way else taken
            said += [describe(action)] if taken else []
            if taken and (back := self._finder(recorded, data)(self.finder.screen)) and "covered" not in back.state:
                self.repairs.append(f"{trouble}. The policy brought it back: {', '.join(said)}.")
                return made + self._play(recorded, following, data, repaired=True)
            aim = target_of(action)
            change = Change.between(before, self.finder.screen, aim if isinstance(aim, Element) else None)
            if (
                stand_in := bool(taken)
                and _does_the_same(action, recorded)
                and not (in_the_way or aim in closers(before))
            ):
                if not change.happened and recorded.effect.changes:
                    stand_in = False
                elif recorded.effect.seen_in(change, wholly=True):
                    self.repairs.append(f"{trouble}. The policy chose to {', '.join(said)}.")
                    return made
                elif recorded.effect.seen_in(change) or (_is_next(following, self.finder.screen) and not _opens(aim)):
                    break
        if not stand_in:
            raise StepFailed(f"{trouble}, and the policy found nothing in its place. {RERECORD}")
        self.repairs.append(f"{trouble}. The policy chose to {', '.join(said)}.")
        self.doubts.append(f"{trouble}, and {said[-1]} did not have quite its effect")
        return made

    def _question(
        self, policy: Policy, recorded: ReplayStep, data: list[str], last: NarrowedPolicy | None
    ) -> NarrowedPolicy:
        """The one step as a command, on a screen without the controls that would be refused."""
        executor, screen = self.finder.executor, self.finder.screen
        assert recorded.target
        found = self._finder(recorded, data)(screen)
        hidden = "covered" in found.state if found else not recorded.target.floating
        goal = CLEAR_THE_WAY if hidden and is_blocked(screen) else as_command(recorded)
        earlier = last.earlier if last and last.goal == goal else len(executor.history)
        return NarrowedPolicy(
            policy, goal, lambda e: not (e.tappable and is_another(e, recorded, data, screen)), earlier
        )

    def _repairer(self, trouble: str) -> Policy:
        if not self.policy:
            raise StepFailed(f"{trouble}, and strict mode allows no model to repair that. Run once without --strict.")
        return self.policy

    def _ask(self, policy: Policy, trouble: str) -> Decision:
        """One action at a time, since each is weighed against the replay."""
        executor = self.finder.executor
        try:
            return paid_decision(policy, executor.situation(), executor, self.budget).model_copy(update={"then": ()})
        except OutOfBudgetError as error:
            raise StepFailed(f"{trouble}. {error}") from None

    def _take(self, decision: Decision) -> list[ReplayStep]:
        before, step = self.finder.screen, self.finder.carry_out(decision)
        return self._record(step.action, before) if step and step.effect != "failed" else []

    def _record(self, action: Action, before: Screen) -> list[ReplayStep]:
        executor = self.finder.executor
        hide = executor.secrets.hide
        made = ReplayStep.of(hide(action), hide(before), self.finder.screen, executor.goal)
        self.repeatable &= made is not None
        return [made or ReplayStep(action={"kind": "wait"})]

    def _data_of(self, recorded: ReplayStep) -> list[str]:
        return [self.values[name] for name in recorded.aims_by() if name in self.values]


def _is_next(following: ReplayStep | None, screen: Screen) -> bool:
    found = following and following.target and following.target.find(screen)
    return bool(found and "covered" not in found.state)


def _does_the_same(action: Action, recorded: ReplayStep) -> bool:
    text = recorded.action.get("text") or recorded.action.get("option")
    return action.kind == recorded.action["kind"] and (action.kind != "type" or (text_of(action) or None) == text)


def _opens(aim: object) -> bool:
    return isinstance(aim, Element) and "collapsed" in aim.state

"""A scripted model that knows a task's solution. It measures what the harness asks of a model, and never skill.

Like a real one, it can aim only at what its prompt lists, and only at the screen that it is shown.
"""

import json
from collections import Counter
from dataclasses import dataclass, field

from anyscreen.devices import Element, Select
from anyscreen.devices.actions import ENDINGS, target_of, text_of
from anyscreen.policy.base import own_steps
from anyscreen.policy.replay.locator import Locator
from anyscreen.policy.vlm.chat import verbs
from anyscreen.policy.vlm.chat.dialects import DIALECTS
from anyscreen.policy.vlm.chat.element_text import choices_of
from anyscreen.policy.vlm.chat.model import Completion
from anyscreen.policy.vlm.chat.policy import ChatPolicy

MARKS = DIALECTS["marks"]


@dataclass
class Knowing:
    solution: object
    """The episode of the task's exact steps."""
    is_solved: object
    """Says whether the application's records are as the task wants them."""
    on_prompt: object = None
    """Is given the screen and the messages of each decision's first call."""
    name: str = "knowing"
    dialect = MARKS
    prompts: list = field(default_factory=list)
    """Of each call: its messages, and whether it was the judge's."""
    aimed: int = 0
    missing: int = 0
    """Needed elements or options that a first prompt did not list."""
    _began: int = 0

    def decide(self, situation):
        self._situation = situation
        return ChatPolicy(self.name, self, MARKS).decide(situation)

    def ask(self, screen, turn):
        return ChatPolicy(self.name, self, MARKS).ask(screen, turn)

    def complete(self, messages, schema, tools):
        self.prompts.append((messages, schema is None))
        if schema is None:
            return Completion("MET: the records show it." if self.is_solved() else "UNMET: the records do not show it.")
        if self.on_prompt and len(messages) == 2:
            self.on_prompt(self._situation.screen, messages)
        orders = self._orders("\n".join(message.text for message in messages if message.role == "user"))
        reason = "This screen has what the task needs next, so I go on with it."
        return Completion(json.dumps({"reason": reason, "actions": orders}))

    def _orders(self, told):
        situation, left, orders = self._situation, self._left(), []
        if situation.history and self.is_solved():
            return [{"action": "done"}]
        if any(past.refused and past.action.kind != "done" and not past.guessed for past in situation.history[-1:]):
            return [{"action": "give_up", "text": "The guard keeps back a step of the solution."}]
        while left and not self._aimed(left[0]):  # another policy may have taken a short cut
            left = left[1:]
        page = left and self._page(left[0])
        while left:
            step, *left = left
            if self._page(step) != page or not (action := self._aimed(step)):
                return orders
            if left and (command := _command_of(action, left[0].action)):
                action, left = Select(target=action.target, option=command), left[1:]
            order = verbs.order_of(action, MARKS.model_image(situation))
            if isinstance(order.get("target"), int) and not _is_listed(action, order["target"], told):
                self.missing += 1
                return orders or [{"action": "read", "target": order["target"]}]
            self.aimed += 1
            orders.append(order)
        if orders:
            return [*orders, {"action": "done"}]
        if self._began or not situation.history:
            return [{"action": "give_up", "text": "The solution does not lead on from here."}]
        self._began = len(situation.history) + 1
        return [{"action": "open", "text": self._screen(self.steps[0]).location}]

    @property
    def steps(self):
        return [step for step in own_steps(self.solution.steps) if step.action.kind not in {*ENDINGS, "wait"}]

    def _left(self):
        history = self._situation.history[self._began :]
        sent = (past.action for past in history if past.effect in {"changed", "unchanged"})
        taken, left = Counter(gist for action in sent for gist in _gists(action)), []
        for step in self.steps:
            if (gists := Counter(_gists(step.action))) <= taken:
                taken -= gists
            else:
                left.append(step)
        return left

    def _aimed(self, step):
        aims = {name: getattr(step.action, name, None) for name in ("target", "to")}
        found = {name: self._again(aim, step) for name, aim in aims.items() if isinstance(aim, Element)}
        return step.action.model_copy(update=found) if all(found.values()) else None

    def _again(self, element, step):
        now = self._situation.screen
        alike = [
            e for e in now.elements if (e.role, e.label, e.context) == (element.role, element.label, element.context)
        ]
        found = min(alike, key=lambda e: abs(e.box.y0 - element.box.y0) + abs(e.box.x0 - element.box.x0), default=None)
        found = found or Locator.of(element, self._screen(step), step.goal).find(now, renamed=False)
        return found if found and "covered" not in found.state - element.state else None

    def _screen(self, step):
        return self.solution.screen(step.screen, image=False)

    def _page(self, step):
        return self._screen(step).location


def _command_of(action, following):
    """What the second of two taps is aimed at, if the first one's target lists it in its menu."""
    targets = [one.target for one in (action, following) if one.kind == "tap" and isinstance(one.target, Element)]
    return targets[1].label if len(targets) == 2 and targets[1].label in targets[0].menu else ""


def _gists(action):
    if not isinstance(target := target_of(action), Element):
        return [(action.kind, text_of(action), None)]
    if action.kind == "select" and not target.is_field:
        return [("tap", None, target.label), ("tap", None, action.option)]
    return [(action.kind, text_of(action), target.label)]


def _is_listed(action, index, told):
    options = [one for one in choices_of(target_of(action)) if action.kind == "select" and one == action.option]
    return f"[{index}]" in told and all(json.dumps(option, ensure_ascii=False) in told for option in options)

"""A transition is an action that was sent, with the screens before and after it and what the app answered."""

from dataclasses import dataclass
from functools import cached_property

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, Act, plain_act
from anyscreen.agent.meaning.stakes import Stake, aimed_at, presses_enter, stake_of
from anyscreen.agent.meaning.words import quoted, spelled
from anyscreen.devices.actions import Action, Drag, Key, Select, Type, describe, may_tap, text_of
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Step

ON_ONE_RECORD: frozenset[Act] = frozenset({"delete", "disable", "archive", "approve", "reject"})
LASTING: frozenset[Act] = frozenset({*RISKS, "archive", "save", "sign_out"})
"""Acts that change something in the app by themselves."""


@dataclass(frozen=True, eq=False)
class Transition:
    step: Step
    before: Screen
    after: Screen

    @property
    def action(self) -> Action:
        return self.step.action

    @cached_property
    def target(self) -> Element | None:
        if not (aim := aimed_at(self.action, self.before)):
            return None
        switches = (e for e in self.before.elements if controls.is_switch(e))  # one may have been read from its pixels
        return next((e for e in switches if aim.box.area and (e.ref, e.box) == (aim.ref, aim.box)), aim)

    @cached_property
    def has_twins(self) -> bool:
        return self.target is not None and controls.has_twins(self.target, self.before)

    @property
    def is_link(self) -> bool:
        return bool(self.target and controls.is_link(self.target))

    @cached_property
    def stake(self) -> Stake:
        return Stake("view", self.target) if self.flips_switch else stake_of(self.action, self.before)

    @property
    def value(self) -> str:
        """What it typed or chose."""
        if isinstance(self.action, Type | Select):
            return text_of(self.action) or ""
        return self.target.label if self.target and self.picks_option else getattr(self.action, "text", None) or ""

    @property
    def is_tap(self) -> bool:
        return may_tap(self.action) or (isinstance(self.action, Key) and self.stake.act != "view")

    @property
    def flips_switch(self) -> bool:
        return bool(self.target and self.action.kind in {"tap", "key"} and controls.is_switch(self.target))

    @property
    def picks_option(self) -> bool:
        return bool(self.target and self.action.kind == "tap" and controls.is_option(self.target))

    @property
    def is_search(self) -> bool:
        return bool(self.target and isinstance(self.action, Type) and controls.is_search(self.target))

    @property
    def is_entry(self) -> bool:
        """It gives a control a value, which the app may not keep until it is saved."""
        gives_value = isinstance(self.action, Type | Select | Drag) or self.flips_switch or self.picks_option
        return gives_value and not self.is_search

    @property
    def presses(self) -> bool:
        """It sets off a button or a link: by a tap, by Enter, or by answering a dialog."""
        on_button = self.is_tap and bool(self.target and controls.is_button(self.target))
        return on_button or presses_enter(self.action) or self.action.kind == "dialog"

    @property
    def writes(self) -> bool:
        return any(reply.writes for reply in self.step.replies)

    @cached_property
    def naming(self) -> str:
        """The words by which a command may call it: its gesture and its target, but not the target's row."""
        action, target = self.action, self.target
        words = [self.stake.words, "enter return" if presses_enter(action) else ""]
        words += [text_of(action) or ""] if action.kind in {"key", "open", "scroll"} else []
        words += [action.kind.replace("_", " ")] if action.kind not in {"tap", "type", "select"} else []
        if target:
            words += [target.label, controls.open_up(target.hint)]
        if target and controls.is_wordless(target):
            words.append(controls.place_in_line(target, self.before))
        if isinstance(action, Drag) and isinstance(action.to, Element):
            words.append(action.to.label)
        return " · ".join(dict.fromkeys(filter(None, words)))

    @cached_property
    def row(self) -> list[str]:
        """The texts that say which record it was done to. The row's other buttons do not."""
        if not self.target:
            return []
        others = {e.label for e in self.before.elements if e.tappable and _acts(e)}
        return [text for text in controls.row_of(self.target) if text not in others]

    @cached_property
    def appeared(self) -> list[Element]:
        known = {(element.label, element.value) for element in self.before.elements}
        return [element for element in self.after.elements if (element.label, element.value) not in known]

    def describe(self) -> str:
        where = f" in the row {quoted(', '.join(self.row))}" if self.row and self.has_twins else ""
        return (
            f"tap {quoted(self.target.label)}{where}"
            if self.flips_switch and self.target
            else describe(self.action) + where
        )


def _acts(element: Element) -> bool:
    if controls.is_field(element):
        return True
    is_button = controls.is_button(element) and not controls.is_link(element) and element.kind != "cell"
    return is_button and plain_act(spelled(element.label)[:1]) not in {None, "view"}

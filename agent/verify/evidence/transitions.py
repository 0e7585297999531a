"""A transition is an action that was sent, with the screens before and after it and what the app answered."""

from dataclasses import dataclass
from functools import cached_property

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, Act, plain_act
from anyscreen.agent.meaning.pictures import picture_of
from anyscreen.agent.meaning.stakes import Stake, aimed_at, destination_of, may_open_menu, presses_enter, stake_of
from anyscreen.agent.meaning.words import quoted, spelled
from anyscreen.devices.actions import Action, Drag, Key, Select, Swipe, Type, describe, may_tap, text_of
from anyscreen.devices.screen import TV_PLATFORMS, Element, Screen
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

    @property
    def destination(self) -> Element | None:
        return destination_of(self.action, self.before)

    @cached_property
    def label(self) -> str:
        """That of the control which it works: for a menu, the command."""
        return self.stake.words if self.picks_command else self.target.label if self.target else ""

    @cached_property
    def has_twins(self) -> bool:
        if self.target and self.picks_command and len(controls.peers(self.target, self.before)) > 1:
            return True
        return self.target is not None and controls.has_twins(self.target, self.before)

    @property
    def is_link(self) -> bool:
        return bool(self.target and controls.is_link(self.target)) and not self.picks_command

    @cached_property
    def stake(self) -> Stake:
        return Stake("view", self.target) if self.flips_switch else stake_of(self.action, self.before)

    @cached_property
    def value(self) -> str:
        """What it typed or chose."""
        if isinstance(self.action, Type | Select):
            return text_of(self.action) or ""
        return self.target.label if self.target and self.picks_option else getattr(self.action, "text", None) or ""

    @property
    def is_tap(self) -> bool:
        return may_tap(self.action) or (isinstance(self.action, Key) and self.stake.act != "view")

    @cached_property
    def flips_switch(self) -> bool:
        return bool(self.target and self.action.kind in {"tap", "key"} and controls.is_switch(self.target))

    @property
    def picks_option(self) -> bool:
        return bool(self.target and self.action.kind == "tap" and controls.is_option(self.target))

    @cached_property
    def picks_command(self) -> bool:
        """It presses an item of its target's menu. A target that shows a choice, before or after, is a picker."""
        if not (self.target and may_open_menu(self.action, self.before)):
            return False
        if stake_of(self.action, self.before).act in RISKS:
            return True
        now = controls.again(self.target, self.after)
        option = spelled(text_of(self.action) or "")
        shows_it = now and now != self.target and option in {spelled(now.label), spelled(now.value)}
        states_kinds = self.before.platform not in TV_PLATFORMS and any(e.kind for e in self.before.elements)
        return (states_kinds or not self.target.tappable) and not (shows_it or self.target.value)

    @property
    def edits_in_place(self) -> bool:
        return bool(self.target and isinstance(self.action, Type) and controls.is_edited_in_place(self.target))

    @property
    def moves_item(self) -> bool:
        """It drags a row or a card, and not a slider's handle or bare pixels."""
        target = self.target if isinstance(self.action, Drag) and isinstance(self.action.target, Element) else None
        return bool(target and (target.draggable or target.kind or self.presses) and not controls.is_field(target))

    @property
    def takes_effect_at_once(self) -> bool:
        """There is mostly no Save to stop at."""
        return self.picks_command or self.edits_in_place or self.moves_item

    @property
    def aims_at_a_password(self) -> bool:
        return bool(self.target and "password" in self.target.state)

    @cached_property
    def is_search(self) -> bool:
        return bool(self.target and isinstance(self.action, Type) and controls.is_search(self.target))

    @cached_property
    def is_entry(self) -> bool:
        """It gives a control a value, which the app may not keep until it is saved."""
        gives_value = isinstance(self.action, Type | Select | Drag) or self.flips_switch or self.picks_option
        return gives_value and not (self.is_search or self._is_an_order)

    @cached_property
    def presses(self) -> bool:
        """It sets off a button, a link or a command: by a tap, Enter, a menu, a drop or the answer to a dialog."""
        on_button = self.is_tap and bool(self.target and controls.is_button(self.target))
        return on_button or presses_enter(self.action) or self.action.kind == "dialog" or self._is_an_order

    @property
    def _is_an_order(self) -> bool:
        return self.picks_command or (isinstance(self.action, Drag | Swipe) and self.stake.act in RISKS)

    @cached_property
    def writes(self) -> bool:
        return any(reply.writes for reply in self.step.replies) and not self.previews

    @property
    def previews(self) -> bool:
        """It sends a form only to have it shown, which keeps nothing."""
        return self.action.kind == "tap" and spelled(self.label)[:1] == ("preview",)

    @cached_property
    def naming(self) -> str:
        """The words by which a command may call it: its gesture and its target, but not the target's row."""
        action, target = self.action, self.target
        if self.picks_command:
            return self.stake.words
        words = [self.stake.words, "enter return" if presses_enter(action) else ""]
        words += [text_of(action) or ""] if action.kind in {"key", "open", "scroll"} else []
        words += [action.kind.replace("_", " ")] if action.kind not in {"tap", "type", "select"} else []
        if target:
            words += [controls.called(target, self.before), controls.open_up(target.hint), picture_of(target)]
        if target and isinstance(action, Type | Select):
            words.append(target.column_header)
        if target and controls.is_wordless(target):
            words.append(controls.place_in_line(target, self.before))
        if isinstance(action, Drag) and isinstance(action.to, Element):
            words.append(action.to.label)
        if self.moves_item and self.destination:
            words += ["move", self.destination.section]
        return " · ".join(dict.fromkeys(filter(None, words)))

    @cached_property
    def row(self) -> list[str]:
        """The texts that say which record it was done to. The row's other buttons do not."""
        if not self.target:
            return []
        others = {e.label for e in self.before.elements if e.tappable and _acts(e)}
        texts = (
            controls.own_row(self.target, self.before) if self.takes_effect_at_once else controls.row_of(self.target)
        )
        return [text for text in texts if text not in others]

    @cached_property
    def appeared(self) -> list[Element]:
        known = {(element.label, element.value) for element in self.before.elements}
        return [element for element in self.after.elements if (element.label, element.value) not in known]

    def describe(self) -> str:
        is_said = self.picks_command and self.target and self.row[:1] == [self.target.label]
        where = f" in the row {quoted(', '.join(self.row))}" if self.row and self.has_twins and not is_said else ""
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

"""The `pointer` policy."""

import difflib
from dataclasses import fields, replace
from itertools import takewhile
from pathlib import Path

import numpy as np

from anyscreen.devices.actions import GiveUp
from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Role, Screen
from anyscreen.devices.text.values import option_index, plain
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Situation
from anyscreen.policy.pointer.checkpoint import POINTER_FILE, SHIPPED
from anyscreen.policy.pointer.encoder import Vectors, shared_encoder
from anyscreen.policy.pointer.features.shortlist import ranked_by_words
from anyscreen.policy.pointer.features.situation import Features, read_command
from anyscreen.policy.pointer.graph import Graph
from anyscreen.policy.pointer.labels import KIND_OF_MOVE, ON_ELEMENT, ON_SCREEN, WITH_TEXT, ActionLabel, span_text
from anyscreen.policy.pointer.reader import NetworkInput, SituationReader
from anyscreen.policy.pointer.vision.icons import ICONS_FILE, IconReader

_WARIER = 1.75  # after a refusal, a guess is likelier to do harm than to help


class PointerPolicy:
    too_unsure = 0.2
    """Below this confidence it gives up rather than guess."""

    def __init__(self, folder: Path | None = None) -> None:
        """Load the weights that `anyscreen train` wrote to `folder`, or the shipped ones."""
        self.name = str(folder) if folder else "pointer"
        self._graph = Graph("pointer", (folder or SHIPPED) / POINTER_FILE)
        self._reader = SituationReader(IconReader((folder or SHIPPED) / ICONS_FILE))
        shared_encoder()

    def decide(self, situation: Situation) -> Decision:
        if situation.history and situation.history[-1].refused and not situation.unmet:
            return Decision(action=GiveUp(reason=situation.history[-1].error or ""), by=self.name)
        situation = _what_is_left(situation)
        view = self._reader.read(situation)
        chances, ways, _ = self.chances(view.features)
        candidates = tuple(_ranked(view.indexes, chances)[:5])
        move, confidence = self._choose(situation, view, chances, int(ways.argmax()))
        if move.name == "give_up" or confidence < self.too_unsure * (_WARIER if situation.unmet else 1):
            move = ActionLabel("give_up", text=_why_not(situation, candidates, unsure=move.name != "give_up"))
        return Decision(
            action=move.action(),
            by=self.name,
            confidence=round(confidence, 3),
            candidates=candidates,
            model_calls=1,
            small_model=True,
        )

    def rank(self, situation: Situation) -> list[int]:
        """Order all of the screen's elements by how likely each is to be the next target."""
        view = self._reader.read(situation)
        return list(
            dict.fromkeys([*_ranked(view.indexes, self.chances(view.features)[0]), *ranked_by_words(situation)])
        )

    def chances(self, features: Features, row: int = -1) -> list[Vectors]:
        """Those of the moves, of the ways to scroll, and of the first and last word to enter in the element `row`."""
        inputs = {field.name: getattr(features, field.name) for field in fields(features)}
        inputs |= {"is_past": np.ones(len(features.past)), "row": np.array([row])}
        if not len(features.past):  # the graph takes no empty history, so it gets one row that is masked
            inputs |= {name: np.zeros((1, *rows.shape[1:])) for name, rows in inputs.items() if not len(rows)}
        return self._graph.run(**{name: values.astype(np.float32) for name, values in inputs.items()})

    def _move_preferences(self, chances: Vectors) -> Vectors:
        """Moves are considered in this order, highest first."""
        return chances

    def _span_preferences(self, chances: Vectors) -> Vectors:
        return chances

    def _choose(
        self, situation: Situation, view: NetworkInput, chances: Vectors, way: int
    ) -> tuple[ActionLabel, float]:
        """Take the likeliest move that the device allows and that has not already led nowhere."""
        elements = [situation.screen.elements[index] for index in view.indexes]
        left = 1.0
        for choice in np.argsort(-self._move_preferences(chances))[:20].tolist():
            row, column = divmod(choice - len(ON_SCREEN), len(ON_ELEMENT))
            if row >= len(elements):
                continue
            element, name = (None, ON_SCREEN[choice]) if row < 0 else (elements[row], ON_ELEMENT[column])
            chance = float(chances[choice])
            text, sure = self._text(situation.goal, view.features, max(row, -1)) if name in WITH_TEXT else ("", 1.0)
            move = _fitted(ActionLabel(name, element, text, way), situation)
            if move and KIND_OF_MOVE[move.name] in situation.allowed and move.action() not in situation.avoid:
                # What is left after a dead end may be tried, but never passes for certainty, nor for "done".
                promoted = name not in {"done", "answer"} and chance > 0.02
                return move, max(chance, promoted * min(chance / max(left, 1e-6), 0.45)) * sure**0.5
            left -= chance
        return ActionLabel("give_up"), 0.0

    def _text(self, goal: str, features: Features, row: int) -> tuple[str, float]:
        """Pick the span of the command to enter. A span that touches a quotation is that whole quotation."""
        words = read_command(goal).words
        starts, ends = self.chances(features, row)[2].T
        joint = np.triu(np.outer(starts, ends))
        first, last = divmod(int(self._span_preferences(joint).argmax()), len(words))
        sure = float(joint[first, last] / max(joint.sum(), 1e-30))
        if quote := words[first].quote or (last - first < 2 and words[last].quote):
            inside = [index for index, word in enumerate(words) if word.quote == quote]
            first, last, sure = inside[0], inside[-1], max(sure, float(starts[inside].sum()))
        return span_text(goal, words, first, last), sure


def _what_is_left(situation: Situation) -> Situation:
    """The network cannot read why it was refused, so it takes up what is unmet as a new command."""
    if not situation.unmet:
        return situation
    history = tuple(takewhile(lambda past: not past.refused, reversed(situation.history)))[::-1]
    return replace(situation, goal=situation.unmet, history=history, previous=situation.previous if history else None)


def _ranked(indexes: list[int], chances: Vectors) -> list[int]:
    by_element = chances[len(ON_SCREEN) :].reshape(-1, len(ON_ELEMENT)).sum(1)[: len(indexes)]
    return [indexes[row] for row in np.argsort(-by_element, kind="stable")]


def _fitted(move: ActionLabel, situation: Situation) -> ActionLabel | None:
    """Fit a move to what its element and the device can take, or return None if it cannot be."""
    element = move.element
    if element is None:
        just_failed = situation.history and situation.history[-1].effect == "failed"
        return None if move.name == "done" and just_failed else move
    if "covered" in element.state and _is_veiled(situation.screen):
        return None
    if move.name in {"type", "type_submit", "select"} and element.options:
        option = _option(move.text, element.options)
        return ActionLabel("select", element, option) if option else None
    if move.name == "select":
        return ActionLabel("type" if element.role is Role.TEXT_FIELD else "tap", element, move.text)
    if move.name == "hover" and "hover" not in situation.allowed:
        return ActionLabel("tap", element)
    takes_text = element.role in {Role.TEXT_FIELD, Role.SLIDER} or element.native_role == "ocr" or "/" in move.text
    return move if takes_text or move.name not in WITH_TEXT else None


def _is_veiled(screen: Screen) -> bool:
    """Whether something lies over the whole page, so that no scrolling will uncover a target."""
    return all(e.state & {"covered", "floating", "offscreen"} for e in screen.elements if e.tappable)


def _option(said: str, options: tuple[str, ...]) -> str | None:
    """The option that these words name: by spelling if possible, and else by a clearly closest meaning."""
    try:
        return options[option_index(said, options)]
    except ActionError:
        folded = {plain(option): option for option in options[:500] if option}
    inside = [text for text in folded if f" {text} " in f" {plain(said)} "]
    if close := sorted(inside, key=len, reverse=True) or (
        not any(map(str.isdigit, said)) and difflib.get_close_matches(plain(said), folded, cutoff=0.85)
    ):
        return folded[close[0]]
    if len(folded) < 2 or any(map(str.isdigit, said)):
        return None
    meanings = shared_encoder().meanings([said, *folded])
    *_, (second, _), (best, text) = sorted(zip((meanings[1:] @ meanings[0]).tolist(), folded, strict=True))
    return folded[text] if best > 0.6 and best - second > 0.15 else None


def _why_not(situation: Situation, candidates: tuple[int, ...], *, unsure: bool) -> str:
    what = "the rest of the command" if situation.history else "the command"
    reason = f"Not sure how to carry out {what}." if unsure else f"Nothing on the screen matches {what}."
    if situation.history and situation.history[-1].error:
        reason += f" The last action failed: {situation.history[-1].error}"
    names = dict.fromkeys(repr(situation.screen.elements[index].name[:40]) for index in candidates[:3])
    return f"{reason} Closest: {', '.join(names)}." if names else reason

"""The `pointer` policy."""

import logging
import re
from collections import defaultdict
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

import numpy as np

from anyscreen.devices.actions import Action, GiveUp, text_of
from anyscreen.devices.screen import Element
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Situation
from anyscreen.policy.pointer.adapting import adapted, needs_span
from anyscreen.policy.pointer.checkpoint import POINTER_FILE, SHIPPED, read_pointer
from anyscreen.policy.pointer.confidence import TOO_UNSURE, TOO_UNSURE_AFTER_REFUSAL, confidence_of
from anyscreen.policy.pointer.dragging import DROPS, destination, holding
from anyscreen.policy.pointer.encoder import Vectors
from anyscreen.policy.pointer.features.shortlist import ranked_by_words
from anyscreen.policy.pointer.features.situation import Features, read_command
from anyscreen.policy.pointer.graph import Graph
from anyscreen.policy.pointer.labels import ActionLabel
from anyscreen.policy.pointer.prospects import AIMLESS, Prospects
from anyscreen.policy.pointer.reader import NetworkInput, SituationReader
from anyscreen.policy.pointer.values import Span

logger = logging.getLogger(__name__)

_MOST_CONSIDERED = 20
_HIDDEN_PASSWORD = re.compile(r"\{\{\w*password\w*\}\}", re.IGNORECASE)


class PointerPolicy:
    too_unsure, too_unsure_after_refusal = TOO_UNSURE, TOO_UNSURE_AFTER_REFUSAL

    def __init__(self, folder: Path | None = None) -> None:
        """Load the weights that `anyscreen train` wrote to `folder`, or the shipped ones."""
        self.name, folder = (str(folder), folder) if folder else ("pointer", SHIPPED)
        _, self.signature = read_pointer(folder / POINTER_FILE)
        self._graph = Graph("pointer", folder / POINTER_FILE)
        self._reader = SituationReader(folder, self.signature)

    def decide(self, situation: Situation) -> Decision:
        if situation.history and situation.history[-1].refused and not situation.unmet:
            return Decision(action=GiveUp(reason=situation.history[-1].error or ""), by=self.name)
        situation = _what_is_left(situation)
        given = self._reader.read(situation)
        chances, scrolls, _ = self.chances(given.features)
        candidates = tuple(self._ranked(given, chances)[:5])
        action, confidence = self._choose(situation, given, chances, int(scrolls.argmax()))
        gives_up = action.kind == "give_up"
        if gives_up or confidence < (self.too_unsure_after_refusal if situation.unmet else self.too_unsure):
            logger.debug("Gives up: its best action is %s, at %.2f", action.kind, confidence)
            action = GiveUp(reason=_why_not(situation, candidates, unsure=not gives_up))
        return Decision(
            action=action,
            by=self.name,
            confidence=round(confidence, 3),
            candidates=candidates,
            model_calls=1,
            small_model=True,
        )

    def rank(self, situation: Situation) -> list[int]:
        """Order all of the screen's elements by how likely each is to be the next target."""
        given = self._reader.read(situation)
        return list(dict.fromkeys([*self._ranked(given, self.chances(given.features)[0]), *ranked_by_words(situation)]))

    def prospects(self, situation: Situation) -> Prospects:
        given, signature = self._reader.read(situation), self.signature
        chances = self.chances(given.features)[0]
        by_element = signature.by_element(chances)[: len(given.indexes)]
        totals = [
            *zip(signature.on_screen, chances, strict=False),
            *zip(signature.on_element, by_element.sum(0), strict=True),
        ]
        others = sum(float(chance) for name, chance in totals if name not in {"tap", *AIMLESS, *DROPS})
        taps = by_element[:, signature.on_element.index("tap")].tolist()
        return Prospects(dict(zip(given.indexes, taps, strict=True)), others)

    def chances(self, features: Features, row: int = -1) -> list[Vectors]:
        """Those of the actions, of the scrolls, and of the first and last word to enter in the element `row`."""
        inputs = vars(features) | {"is_past": np.ones(len(features.past)), "row": np.array([row])}
        if not len(features.past):  # the graph takes no empty history, so it gets one row that is masked
            inputs |= {name: np.zeros((1, *rows.shape[1:])) for name, rows in inputs.items() if not len(rows)}
        return self._graph.run(**{name: values.astype(np.float32) for name, values in inputs.items()})

    def _action_preferences(self, chances: Vectors) -> Vectors:
        """Actions are considered in this order, highest first."""
        return chances

    def _span_preferences(self, chances: Vectors) -> Vectors:
        return chances

    def _ranked(self, given: NetworkInput, chances: Vectors) -> list[int]:
        by_element = self.signature.by_element(chances).sum(1)[: len(given.indexes)]
        return [given.indexes[row] for row in np.argsort(-by_element, kind="stable")]

    def _choose(self, situation: Situation, given: NetworkInput, chances: Vectors, scroll: int) -> tuple[Action, float]:
        """Take the likeliest action that the device allows and that has not already led nowhere."""
        elements = [situation.screen.elements[index] for index in given.indexes]
        left, is_veiled = 1.0, False
        for choice in np.argsort(-self._action_preferences(chances))[:_MOST_CONSIDERED].tolist():
            (name, row), chance = self.signature.output_at(choice), float(chances[choice])
            if row >= len(elements) or name in DROPS:
                continue
            chosen = ActionLabel(name, elements[row] if row >= 0 else None, scroll=scroll)
            span, second_chance = self._span(situation.goal, given.features, row) if needs_span(chosen) else (None, 1.0)
            if span and (password := _unused_password(situation, chosen.element)):
                span, second_chance = password, 1.0
            label = adapted(chosen, span, situation)
            if label and label.element and name == "drag":
                label, second_chance = self._dropped(label.element, situation)
            if label and (action := label.action()).kind in situation.allowed and action not in situation.avoid:
                if label.element and label.name == "tap" and not label.element.is_field:
                    chance = max(chance, self._chance_of_aiming(chances, row))
                unveils = is_veiled and bool(label.element and "floating" in label.element.state)
                return action, confidence_of(
                    chance, left=left, text_chance=second_chance, says_done=action.kind == "done", unveils=unveils
                )
            logger.debug("Passes over %s at %.2f: it is a dead end, or cannot be done here", name, chance)
            left -= chance
            is_veiled |= bool(chosen.element and "covered" in chosen.element.state and not label)
        return GiveUp(reason=""), 0.0

    def _chance_of_aiming(self, chances: Vectors, row: int) -> float:
        """Giving a value to what is no field comes down to a tap on it, so those chances count for the tap."""
        own = dict(zip(self.signature.on_element, self.signature.by_element(chances)[row].tolist(), strict=True))
        return float(sum(own[name] for name in ("tap", "type", "type_submit", "select")))

    def _dropped(self, held: Element, situation: Situation) -> tuple[ActionLabel | None, float]:
        """Ask again, with the element picked up, where it goes."""
        given, elements = self._reader.read(holding(situation, held)), situation.screen.elements
        columns = [self.signature.on_element.index(drop) for drop in DROPS]
        chances = self.signature.by_element(self.chances(given.features)[0])[:, columns]
        places: defaultdict[Element | None, float] = defaultdict(float)  # "after A" and "before B" may be one place
        for choice in np.argsort(-self._span_preferences(chances), axis=None)[:_MOST_CONSIDERED].tolist():
            row, column = divmod(choice, len(DROPS))
            places[destination(held, DROPS[column], elements[given.indexes[row]], elements)] += chances[row, column]
        to = max(places, key=places.__getitem__)
        return ActionLabel("drag", held, to=to) if to else None, float(places[to] / max(chances.sum(), 1e-30))

    def _span(self, goal: str, features: Features, row: int) -> tuple[Span, float]:
        """Pick the span of the command to enter. A span that touches a quotation is that whole quotation."""
        words = read_command(goal).words
        starts, ends = self.chances(features, row)[2].T
        joint = np.triu(np.outer(starts, ends))
        first, last = divmod(int(self._span_preferences(joint).argmax()), len(words))
        sure = float(joint[first, last] / max(joint.sum(), 1e-30))
        if quote := words[first].quote or (last - first < 2 and words[last].quote):
            inside = [index for index, word in enumerate(words) if word.quote == quote]
            first, last, sure = inside[0], inside[-1], max(sure, float(starts[inside].sum()))
        return Span(goal, words[first].start, words[last].end), sure


def _what_is_left(situation: Situation) -> Situation:
    """The network cannot read why it was refused, so it takes up what is unmet as a new command."""
    if not situation.unmet:
        return situation
    history = tuple(takewhile(lambda past: not past.refused, reversed(situation.history)))[::-1]
    return replace(situation, goal=situation.unmet, history=history, previous=situation.previous if history else None)


def _unused_password(situation: Situation, field: Element | None) -> Span | None:
    """A screen's only password field takes the command's one hidden password that has not been typed yet."""
    if not field or [e for e in situation.screen.elements if "password" in e.state] != [field]:
        return None
    typed = {text_of(past.action) for past in situation.history}
    left = [found for found in _HIDDEN_PASSWORD.finditer(situation.goal) if found[0] not in typed]
    return Span(situation.goal, *left[0].span()) if len(left) == 1 else None


def _why_not(situation: Situation, candidates: tuple[int, ...], *, unsure: bool) -> str:
    what = "the rest of the command" if situation.history else "the command"
    reason = f"Not sure how to carry out {what}." if unsure else f"Nothing on the screen matches {what}."
    if situation.history and situation.history[-1].error:
        reason += f" The last action failed: {situation.history[-1].error}"
    names = dict.fromkeys(repr(situation.screen.elements[index].name[:40]) for index in candidates[:3])
    return f"{reason} Closest: {', '.join(names)}." if names else reason

"""Turn a situation into the network's input.

Nearly everything here says how two texts match rather than what they say, so that what the network learns on
one app holds on another.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from anyscreen.devices.actions import ActionKind, target_of, text_of
from anyscreen.devices.screen import Element, Role
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.command import Word, split_command
from anyscreen.policy.pointer.encoder import Vectors, shared_encoder
from anyscreen.policy.pointer.features.elements import ElementFeatures, kind_features, name_of
from anyscreen.policy.pointer.features.matching import Match, Texts, word_meanings
from anyscreen.policy.pointer.features.words import Phrase, identifier_words, ordinal_marks, phrase_of

MOST_WORDS = 160
MOST_HISTORY = 24
WORD_FEATURES, PAST_FEATURES, ELEMENT_FEATURES, PAIR_FEATURES = 41, 72, 140, 42
_NOTHING = Element(role=Role.CONTAINER)
_SHAPES = [
    r"^\W$",
    r"^[A-Z]",
    r"^[A-Z]{2,}$",
    r"\d",
    r"^\d+$",
    r"@",
    r"\w[./]\w",
    r"^\{\{",
    r"^[\"'“”‘’`]$",
    r"[^\x00-\x7f]",
]
_Half = NDArray[np.float16]


@dataclass(frozen=True)
class Features:
    word_meanings: _Half  # [words, 384]
    words: _Half  # [words, WORD_FEATURES]
    clauses: NDArray[np.int64]  # [words]
    past_meanings: _Half  # [history, 384]
    past: _Half  # [history, PAST_FEATURES]
    past_words: _Half  # [history, words]: which words each earlier action used
    element_meanings: _Half  # [elements, 384]
    elements: _Half  # [elements, ELEMENT_FEATURES]
    pairs: NDArray[np.uint8]  # [elements, words, PAIR_FEATURES], in 255ths


@dataclass(frozen=True)
class Command:
    words: tuple[Word, ...]
    phrase: Phrase
    alone: Vectors
    in_context: _Half
    meaning: Vectors
    shapes: Vectors
    ordinals: Vectors

    def match(self, texts: Texts) -> Match:
        return Match(texts, self.phrase, self.alone)


@lru_cache(maxsize=64)
def read_command(goal: str) -> Command:
    words = split_command(goal)
    if len(words) > MOST_WORDS:  # a long quotation is known by its ends
        inner = {i for i in range(3, len(words) - 3) if words[i].quote and words[i - 3].quote == words[i + 3].quote}
        words = tuple(word for i, word in enumerate(words) if i not in inner)[:MOST_WORDS]
    words = words or (Word(".", 0, 0, 0, 0),)
    texts = [word.text for word in words]
    in_context, meaning = shared_encoder().in_context([re.sub(r"^\{\{.*", "xk7q", text) for text in texts])
    phrase = phrase_of(texts)
    shapes = [
        [
            *(bool(re.search(shape, word.text)) for shape in _SHAPES),
            word.quote > 0,
            index > 0 and words[index - 1].end == word.start,
            index == 0 or words[index - 1].clause != word.clause,
            word.clause == 0,
            word.clause == words[-1].clause,
            index / len(words),
        ]
        for index, word in enumerate(words)
    ]
    alone = word_meanings(phrase.words)
    marks = np.array(shapes, np.float32), np.array([ordinal_marks(text) for text in texts], np.float32)
    return Command(words, phrase, alone, in_context.astype(np.float16), meaning, *marks)


def featurize(situation: Situation, layout: ElementFeatures) -> Features:
    command = read_command(situation.goal)
    history = situation.history[-MOST_HISTORY:]
    clauses = np.array([word.clause for word in command.words])
    used = _Usage(command, history, clauses)
    fresh = 1 - used.words.max(0, initial=0)

    label, hint = command.match(layout.labels), command.match(layout.hints)
    context, section = command.match(layout.contexts), command.match(layout.sections)
    value, options = command.match(layout.values), command.match(layout.options)
    named = np.maximum(label.spelling * label.covered()[:, None], label.whole)
    landmark = np.maximum(named, 0.7 * np.maximum(label.spelling / 2, hint.meaning**2 * layout.wordless[:, None]))
    pairs = np.stack(
        [
            *(label.spelling, label.case, label.run, label.whole, named, label.meaning),
            np.clip(layout.meanings @ command.alone.T, 0, 1),
            np.clip(2 * layout.meanings @ command.in_context.T, 0, 1),
            *(hint.spelling, hint.meaning, context.spelling, context.run, section.spelling, section.meaning),
            *(value.spelling, value.whole, options.spelling),
            *np.clip(layout.relations @ landmark, 0, 1),
            *(layout.places @ command.ordinals.T).swapaxes(0, 1),
            # A value is told from its like by the words that lead up to it, or follow it: "to Oslo", "4 guests".
            *(_shifted(label.spelling, 1), _shifted(label.meaning, 1), _shifted(label.meaning, -1)),
            np.maximum(_shifted(label.meaning, 2), _shifted(label.meaning, 3)),
            _shifted(np.clip(2 * layout.meanings @ command.in_context.T, 0, 1), 1),
        ],
        axis=-1,
    )

    tappable = np.array([[element.tappable] for element in layout.elements])
    on_screen = [label.spelling * tappable, label.whole * tappable, label.meaning * tappable, label.spelling]
    on_screen += [hint.meaning, context.spelling, section.spelling, value.spelling, options.spelling]
    words = np.concatenate([command.shapes, used.word_features(), np.stack([m.max(0) for m in on_screen], 1)], 1)

    rarity = 1 / np.sqrt(1 + np.maximum(context.spelling, label.spelling).sum(0))
    about = np.maximum.reduce([label.spelling, context.spelling, section.spelling]) * rarity
    scores = np.stack(
        [
            *(label.covered(), label.covered(fresh), label.covered(by_meaning=True)),
            *(label.covered(fresh, by_meaning=True), hint.covered(fresh, by_meaning=True), value.covered()),
            *(layout.meanings @ command.meaning, (label.spelling @ fresh) / 4, (about @ fresh) / 2),
        ],
        axis=1,
    )
    behind_best = np.clip(scores - scores.max(0), -0.5, 0) * 2
    elements = [layout.features, np.clip(scores, 0, 2), behind_best, _acted_on(layout.elements, situation)]
    return Features(
        word_meanings=command.in_context,
        words=words.astype(np.float16),
        clauses=clauses,
        past_meanings=used.meanings.astype(np.float16),
        past=used.past_features().astype(np.float16),
        past_words=used.words.astype(np.float16),
        element_meanings=layout.stored_meanings,
        elements=np.concatenate(elements, 1).astype(np.float16),
        pairs=(255 * np.clip(pairs, 0, 1)).astype(np.uint8),
    )


def _shifted(matches: Vectors, back: int) -> Vectors:
    """For each word, the match of the word so many places before it."""
    return np.pad(matches, [(0, 0), (3, 3)])[:, 3 - back : 3 - back + matches.shape[1]]


class _Usage:
    """Which words of the command each earlier action accounts for."""

    def __init__(self, command: Command, history: Sequence[Past], clauses: NDArray[np.int64]) -> None:
        self._history, self._same_clause = history, clauses[:, None] == clauses
        self._targets = [t if isinstance(t := target_of(past.action), Element) else _NOTHING for past in history]
        names = [name_of(target.label, identifier_words(target.hint)) for target in self._targets]
        worded = [
            target.label if any(map(str.isalnum, target.label)) else name
            for target, name in zip(self._targets, names, strict=True)
        ]
        worked = np.array([past.effect != "failed" for past in history], np.float32)[:, None]
        self.meanings = shared_encoder().meanings(names)
        label = command.match(Texts(worded, 12))
        text = command.match(Texts([text_of(past.action) or "" for past in history], 60))
        near = command.match(Texts([f"{target.context} {target.section}" for target in self._targets], 36))
        self._label, self._meaning, self._near = label.spelling * worked, label.meaning * worked, near.spelling * worked
        self._text = np.where(text.whole.any(1, keepdims=True), text.whole, text.spelling) * worked
        self._covered = np.stack([label.covered(), label.covered(by_meaning=True), text.covered()], 1)
        # A word that the command repeats is used up once per action, the best-placed copy first.
        self.words = np.zeros_like(self._label)
        same_word = command.phrase.stems[:, None] == command.phrase.stems
        for step, matched in enumerate(np.maximum(self._label, self._text)):
            free = matched * (1 - self.words.max(0))
            company = self._same_clause @ (free + 0.5 * self._near[step]) + label.whole[step] + text.whole[step]
            merit = (free > 0) * (1 + company - np.arange(len(free)) / 1000)
            self.words[step] = free * (merit >= (same_word * merit).max(1))

    def word_features(self) -> Vectors:
        count = self.words.shape[1]
        kinds = [self.words, self._label, self._text, self._meaning, self._near]
        ever = [kind.max(0, initial=0) for kind in kinds]
        last = [kind[-1] if len(kind) else np.zeros(count) for kind in kinds]
        clause = [(self._same_clause * use).max(1) for use in (ever[0], last[0], ever[3], last[3])]
        after = [np.arange(count) > np.flatnonzero(use).max(initial=-1) for use in (ever[0], last[0])]
        return np.stack([*ever, *last, *clause, *after], 1).astype(np.float32)

    def past_features(self) -> Vectors:
        rows = [
            [
                *(past.action.kind == kind for kind in get_args(ActionKind)),
                *(past.effect == "unchanged", past.effect == "failed"),
                *(getattr(past.action, "submit", False), getattr(past.action, "to_end", False)),
                *(len(self._history) - step == ago for ago in (1, 2, 3)),
                *(step == 0, min(step, 10) / 10),
                *kind_features(target),
                *self._covered[step],
            ]
            for step, (past, target) in enumerate(zip(self._history, self._targets, strict=True))
        ]
        return np.array(rows, np.float32) if rows else np.zeros((0, PAST_FEATURES), np.float32)


def _acted_on(elements: Sequence[Element], situation: Situation) -> Vectors:
    """How each element stands to the earlier actions, and whether the last of them brought it up."""
    done = [(past, t) for past in situation.history if isinstance(t := target_of(past.action), Element)]
    last = done[-1][1] if done else None
    last_place = next((i for i, element in enumerate(elements) if last and same_element(element, last)), None)
    before = {(e.role, e.label, e.context) for e in situation.previous.elements} if situation.previous else None
    rows = []
    for place, element in enumerate(elements):
        mine = [past for past, target in done if same_element(element, target)]
        ahead = 0 if last_place is None else place - last_place
        rows.append(
            [
                *(len(mine) > 0, len(mine) > 1, place == last_place),
                any(past.action.kind in {"type", "select"} for past in mine),
                any(past.effect in {"failed", "unchanged"} for past in mine),
                any(target.label == element.label for _, target in done),
                bool(last and last.section and last.section == element.section),
                bool(last and last.label and last.label in element.context),
                *(1 / ahead if ahead > 0 else 0, -1 / ahead if ahead < 0 else 0, ahead > 0),
                before is not None and (element.role, element.label, element.context) not in before,
            ]
        )
    return np.array(rows, np.float32)


def same_element(now: Element, then: Element) -> bool:
    """Pages rebuild their elements, so the same handle is proof but a different one is not."""
    if not then.ref and not then.box.area:  # from a line of text in a step file
        return bool(then.label) and then.label in {now.label, now.hint}
    if (now.role, now.label) != (then.role, then.label) and (not now.ref or now.ref != then.ref or now.box != then.box):
        return False
    return now.ref == then.ref != "" or (
        (now.context, now.box[::2], now.hint) == (then.context, then.box[::2], then.hint)
        and (now.box == then.box or bool(now.context))
    )

"""Turn a situation into the network's input.

Nearly everything here says how two texts match rather than what they say, so that what the network learns on
one app holds on another.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from anyscreen.devices.actions import ALL_KINDS, Drag, target_of, text_of
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.command import Word, number_in, split_command
from anyscreen.policy.pointer.dragging import DROPS, is_held
from anyscreen.policy.pointer.encoder import Vectors, shared_encoder
from anyscreen.policy.pointer.features.elements import Columns, ElementFeatures, kind_features, name_of
from anyscreen.policy.pointer.features.matching import Match, Texts, word_meanings
from anyscreen.policy.pointer.features.progress import form_features, progress_features
from anyscreen.policy.pointer.features.senses import SENSES, asked_senses, shown_senses
from anyscreen.policy.pointer.features.words import (
    Phrase,
    identifier_words,
    label_phrase,
    ordinal_marks,
    phrase_of,
    written_forms,
)
from anyscreen.policy.pointer.labels import ON_ELEMENT, ON_SCREEN
from anyscreen.policy.pointer.signature import Names, Signature
from anyscreen.policy.pointer.values import written_values

MOST_WORDS = 160
MOST_HISTORY = 24
BLANK = Element(role=Role.CONTAINER, state=frozenset({"disabled"}))
"""Stands in for the elements of a screen that has none: the network needs at least one."""
_NOTHING = Element(role=Role.CONTAINER)
_SHAPES = {
    "punctuation": r"^\W$",
    "capitalised": r"^[A-Z]",
    "all capitals": r"^[A-Z]{2,}$",
    "has a digit": r"\d",
    "number": r"^\d+$",
    "has @": r"@",
    "dotted": r"\w[./]\w",
    "placeholder": r"^\{\{",
    "quotation mark": r"^[\"'“”‘’`]$",
    "not ascii": r"[^\x00-\x7f]",
}
_Half = NDArray[np.float16]


@dataclass(frozen=True)
class Features:
    word_meanings: _Half  # [words, WIDTH]
    words: _Half  # [words, Signature.words]
    clauses: NDArray[np.int64]  # [words]
    past_meanings: _Half  # [history, WIDTH]
    past: _Half  # [history, Signature.past]
    past_words: _Half  # [history, words]: which words each earlier action used
    element_meanings: _Half  # [elements, WIDTH]
    elements: _Half  # [elements, Signature.elements]
    pairs: NDArray[np.uint8]  # [elements, words, Signature.pairs], in 255ths
    named: NDArray[np.uint8]  # [elements, words]: the pair feature that draws a word's attention, in 255ths


@dataclass(frozen=True)
class Command:
    words: tuple[Word, ...]
    phrase: Phrase
    alone: Vectors
    in_context: _Half
    meaning: Vectors
    shapes: Columns
    clauses: NDArray[np.int64]
    ordinals: Vectors
    numbers: Vectors
    """The number that each word stands for, if any."""
    senses: Vectors
    forms: Vectors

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
    clauses = np.array([word.clause for word in words])
    shapes: Columns = {
        **{name: np.array([bool(re.search(shape, text)) for text in texts]) for name, shape in _SHAPES.items()},
        "quoted": np.array([word.quote > 0 for word in words]),
        "joined to the last": np.array([False, *(last.end == word.start for last, word in pairwise(words))]),
        "starts a clause": np.diff(clauses, prepend=-1) != 0,
        "in the first clause": clauses == 0,
        "in the last clause": clauses == clauses[-1],
        "order": np.arange(len(words)) / len(words),
    }
    numbers = np.array([number_in(text) for text in texts], np.float32)
    shapes["a count"] = ~np.isnan(numbers)
    for name, spans in written_values(goal).items():
        shapes[f"in a {name}"] = np.array([any(s.start <= word.start < s.end for s in spans) for word in words])
    alone, ordinals = word_meanings(phrase.words), np.array([ordinal_marks(text) for text in texts], np.float32)
    senses = asked_senses(texts) * ~shapes["quoted"][:, None]
    shapes |= {f"asks to {sense}": 2 * column for sense, column in zip(SENSES, senses.T, strict=True)}
    halved = in_context.astype(np.float16)
    forms = np.array([written_forms(text) for text in texts], np.float32)
    return Command(words, phrase, alone, halved, meaning, shapes, clauses, ordinals, numbers, senses, forms)


@cache
def full_signature() -> Signature:
    """Every feature that this version computes, and every output that it can act on."""
    situation = Situation("", Screen(platform="web", width=1, height=1))
    groups = _columns(situation, ElementFeatures(situation.screen, [BLANK], [""]), _Usage(situation))
    names = {group: tuple(columns) for group, columns in groups.items()}
    return Signature(**names, on_screen=tuple(ON_SCREEN), on_element=(*ON_ELEMENT, *DROPS))


def featurize(situation: Situation, shown: ElementFeatures, signature: Signature) -> Features:
    command, used = read_command(situation.goal), _Usage(situation)
    groups = _columns(situation, shown, used)
    pairs = _in_255ths(np.array([groups["pairs"][name] for name in signature.pairs]))
    return Features(
        word_meanings=command.in_context,
        words=_table(groups["words"], signature.words),
        clauses=command.clauses,
        past_meanings=used.meanings.astype(np.float16),
        past=_table(groups["past"], signature.past),
        past_words=used.words.astype(np.float16),
        element_meanings=shown.stored_meanings,
        elements=_table(groups["elements"], signature.elements),
        pairs=pairs.transpose(1, 2, 0).copy(),
        named=_in_255ths(groups["pairs"]["named"]),
    )


def _table(columns: Columns, names: Names) -> _Half:
    return np.array([columns[name] for name in names], np.float16).T.copy()


def _in_255ths(shares: Vectors) -> NDArray[np.uint8]:
    return (255 * np.clip(shares, 0, 1)).astype(np.uint8)


def _columns(situation: Situation, shown: ElementFeatures, used: "_Usage") -> dict[str, Columns]:
    """All the features, in the groups of a `Signature`."""
    command, fresh = read_command(situation.goal), 1 - used.words.max(0, initial=0)
    label, hint = command.match(shown.labels), command.match(shown.hints)
    context, section = command.match(shown.contexts), command.match(shown.sections)
    value, options = command.match(shown.values), command.match(shown.options)
    row, column = command.match(shown.row_headers), command.match(shown.column_headers)
    address, page, menu = command.match(shown.addresses), command.match(shown.page), command.match(shown.menus)
    named = np.maximum(label.spelling * label.covered()[:, None], label.whole)
    landmark = np.maximum(named, 0.7 * np.maximum(label.spelling / 2, hint.meaning**2 * shown.wordless[:, None]))
    in_context = 2 * shown.meanings @ command.in_context.T
    pairs = {
        "named": named,
        "label spelling": label.spelling,
        "label case": label.case,
        "label run": label.run,
        "label whole": label.whole,
        "label meaning": label.meaning,
        "name meaning": shown.meanings @ command.alone.T,
        "name in context": in_context,
        "hint spelling": hint.spelling,
        "hint meaning": hint.meaning,
        "context spelling": context.spelling,
        "context run": context.run,
        "section spelling": section.spelling,
        "section meaning": section.meaning,
        "value spelling": value.spelling,
        "value whole": value.whole,
        "options spelling": options.spelling,
        **{f"landmark {name}": relation @ landmark for name, relation in shown.relations.items()},
        **{f"ordinal {way}": places @ command.ordinals.T for way, places in shown.ordinals.items()},
        # A value is told from its like by the words that lead up to it, or follow it: "to Oslo", "4 guests".
        "label spelling, 1 back": _shifted(label.spelling, 1),
        "label meaning, 1 back": _shifted(label.meaning, 1),
        "label meaning, 1 ahead": _shifted(label.meaning, -1),
        "label meaning, 2 or 3 back": np.maximum(_shifted(label.meaning, 2), _shifted(label.meaning, 3)),
        "name in context, 1 back": _shifted(in_context, 1),
        "row header spelling": row.spelling,
        "column header spelling": column.spelling,
        "column header meaning": column.meaning,
        "label likeness": label.likeness,
        "context likeness": context.likeness,
        "options likeness": options.likeness,
        "options meaning": options.meaning,
        "menu spelling": menu.spelling,
        "menu meaning": menu.meaning,
        "same sense": (shown.senses @ command.senses.T).clip(0, 1),
        "address spelling": address.spelling,
        "address meaning": address.meaning,
        "value meaning": value.meaning,
        "value of its form": shown.value_forms @ command.forms.T,
        "number in its range": (shown.ranges[:, :1] <= command.numbers) & (command.numbers <= shown.ranges[:, 1:]),
        "number of its place": (shown.places[:, None] == command.numbers) & (command.numbers > 0),
        "moment of its kind": np.where(
            shown.features["kind time"][:, None], command.shapes["in a time"], command.shapes["in a date"]
        )
        * shown.features["kind moment"][:, None],
    }

    tappable = shown.features["tappable"][:, None]
    of_controls = ["label spelling", "label whole", "label meaning"]
    of_all = ["hint meaning", *(f"{text} spelling" for text in ("label", "context", "section", "value", "options"))]
    words = command.shapes | used.word_features()
    words |= {f"best {name} of a control": (pairs[name] * tappable).max(0) for name in of_controls}
    for group, members in {"a field": "a field", "a row": "in a table's row"}.items():
        words |= {
            f"best {name} of {group}": (pairs[name] * shown.features[members][:, None]).max(0) for name in of_controls
        }
    of_all += ["label likeness", "options meaning", "address spelling", "menu spelling", "same sense"]
    words |= {f"best {name}": pairs[name].max(0) for name in of_all}
    words |= dict(zip(["in the title", "in a heading", "in the address"], page.spelling, strict=True))
    words["meant by the page"] = page.meaning.max(0)
    words["on a new page"] = np.full(
        len(fresh), bool(situation.previous and situation.previous.location != situation.screen.location)
    )

    rarity = 1 / np.sqrt(1 + np.maximum(context.spelling, label.spelling).sum(0))
    about = np.maximum.reduce([label.spelling, context.spelling, section.spelling]) * rarity
    unmatched = fresh * (1 - words["best label spelling"]) * (1 - words["best context spelling"]) * ~words["quoted"]
    scores = {
        "meant by words that the screen lacks": (pairs["name meaning"].clip(0, 1) ** 2 * unmatched).sum(1),
        "label covered": label.covered(),
        "label covered by unused words": label.covered(fresh),
        "label meant": label.covered(by_meaning=True),
        "label meant by unused words": label.covered(fresh, by_meaning=True),
        "hint meant by unused words": hint.covered(fresh, by_meaning=True),
        "value covered": value.covered(),
        "command meaning": shown.meanings @ command.meaning,
        "unused words in label": (label.spelling @ fresh) / 4,
        "rare unused words about it": (about @ fresh) / 2,
        "sense of unused words": (pairs["same sense"] * fresh).max(1),
        "rare unused words in its menu": (menu.spelling * rarity) @ fresh,
        "headers covered": row.covered() * column.covered(by_meaning=True),
    }
    holds = any(map(is_held, situation.history[-1:]))
    words["holding"] = np.full(len(fresh), holds)
    elements = shown.features | _acted_on(shown, situation) | {"holding": np.full(len(named), holds)}
    for name, share in progress_features(situation).items():
        words[name], elements[name] = np.full(len(fresh), 2 * share), np.full(len(named), 2 * share)
    elements |= {name: score.clip(0, 2) for name, score in scores.items()}
    elements |= {f"{name}, behind the best": (score - score.max()).clip(-0.5, 0) * 2 for name, score in scores.items()}
    return {"words": words, "past": used.past_features(), "elements": elements, "pairs": pairs}


def _shifted(matches: Vectors, back: int) -> Vectors:
    """For each word, the match of the word so many places before it."""
    margin = np.zeros((len(matches), 3), np.float32)
    return np.concatenate([margin, matches, margin], 1)[:, 3 - back : 3 - back + matches.shape[1]]


class _Usage:
    """Which words of the command each earlier action accounts for."""

    def __init__(self, situation: Situation) -> None:
        command, history = read_command(situation.goal), situation.history[-MOST_HISTORY:]
        self._history, self._same_clause = history, command.clauses[:, None] == command.clauses
        self._targets = [t if isinstance(t := target_of(past.action), Element) else _NOTHING for past in history]
        names = [name_of(target.label, identifier_words(target.hint)) for target in self._targets]
        worded = [
            target.label if any(map(str.isalnum, target.label)) else name
            for target, name in zip(self._targets, names, strict=True)
        ]
        worked = np.array([past.effect != "failed" for past in history], np.float32)[:, None]
        self.meanings = shared_encoder().meanings(names)
        label = command.match(Texts(worded, 12))
        text = command.match(Texts([_words_given(past) for past in history], 60))
        near = command.match(Texts([f"{target.context} {target.section}" for target in self._targets], 36))
        self._label, self._meaning, self._near = label.spelling * worked, label.meaning * worked, near.spelling * worked
        self._text = np.where(text.whole.any(1, keepdims=True), text.whole, text.spelling) * worked
        self._covered = {"label covered": label.covered(), "text covered": text.covered()}
        self._covered["label meant"] = label.covered(by_meaning=True)
        # A word that the command repeats is used up once per action, the best-placed copy first.
        self.words = np.zeros_like(self._label)
        same_word = command.phrase.stems[:, None] == command.phrase.stems
        for step, matched in enumerate(np.maximum(self._label, self._text)):
            free = matched * (1 - self.words.max(0))
            company = self._same_clause @ (free + 0.5 * self._near[step]) + label.whole[step] + text.whole[step]
            merit = (free > 0) * (1 + company - np.arange(len(free)) / 1000)
            self.words[step] = free * (merit >= (same_word * merit).max(1))

    def word_features(self) -> Columns:
        uses = {
            "used": self.words,
            "label": self._label,
            "text": self._text,
            "meant": self._meaning,
            "near": self._near,
        }
        columns: Columns = {}
        for when, steps in {"ever": slice(None), "last": slice(-1, None)}.items():
            best = {name: use[steps].max(0, initial=0) for name, use in uses.items()}
            best |= {f"clause {name}": (self._same_clause * best[name]).max(1) for name in ("used", "meant")}
            best["after used"] = np.arange(self.words.shape[1]) > np.flatnonzero(best["used"]).max(initial=-1)
            columns |= {f"{when}: {name}": column for name, column in best.items()}
        return columns

    def past_features(self) -> Columns:
        actions, steps = [past.action for past in self._history], np.arange(len(self._history))
        return {
            **{f"action {kind}": [action.kind == kind for action in actions] for kind in sorted(ALL_KINDS)},
            **{effect: [past.effect == effect for past in self._history] for effect in ("unchanged", "failed")},
            **{flag: [getattr(action, flag, False) for action in actions] for flag in ("submit", "to_end")},
            **{f"{ago} ago": len(steps) - steps == ago for ago in (1, 2, 3)},
            "answered": [bool(past.answers) for past in self._history],
            "held": [is_held(past) for past in self._history],
            "first": steps == 0,
            "order": np.minimum(steps, 10) / 10,
            **kind_features(self._targets),
            **self._covered,
            **{f"offered to {name}": 2 * own for name, own in zip(SENSES, shown_senses(self._targets).T, strict=True)},
        }


def _words_given(past: Past) -> str:
    """What an action said besides its target: its text, or where a drag ended."""
    if isinstance(past.action, Drag) and isinstance(past.action.to, Element) and not is_held(past):
        return past.action.to.label
    return text_of(past.action) or ""


def _acted_on(shown: ElementFeatures, situation: Situation) -> Columns:
    """How each element stands to the earlier actions, and whether the last of them brought it up."""
    elements = shown.elements
    done = [(past, t) for past in situation.history if isinstance(t := target_of(past.action), Element)]
    own = [[past for past, target in done if same_element(element, target)] for element in elements]
    last, labels = done[-1][1] if done else _NOTHING, {target.label for _, target in done}
    places = np.arange(len(elements))
    last_place = next((i for i, element in enumerate(elements) if same_element(element, last)), -1)
    ahead = (places - last_place) * (last_place >= 0)
    closeness = 1 / np.maximum(np.abs(ahead), 1)
    before = {(e.role, e.label, e.context) for e in situation.previous.elements} if situation.previous else None
    is_new = np.array([before is not None and (e.role, e.label, e.context) not in before for e in elements])
    last_words = set(label_phrase(last.label).stems.tolist())
    return {
        "acted on": [len(pasts) > 0 for pasts in own],
        "acted on again": [len(pasts) > 1 for pasts in own],
        "acted on last": places == last_place,
        "given a value": [any(past.action.kind in {"type", "select"} for past in pasts) for pasts in own],
        "acted on in vain": [any(past.effect in {"failed", "unchanged"} for past in pasts) for pasts in own],
        "label acted on": [element.label in labels for element in elements],
        "in the last target's section": [bool(last.section) and last.section == e.section for e in elements],
        "in the last target's row": [bool(last.label) and last.label in e.context for e in elements],
        "close after the last target": closeness * (ahead > 0),
        "close before the last target": closeness * (ahead < 0),
        "after the last target": ahead > 0,
        "new": is_new,
        "share that is new": np.full(len(elements), 2 * is_new.mean()),
        "a new question is asked": np.full(len(elements), 2 * any(is_new & ["?" in e.label for e in elements])),
        "shares a word with the last target": [
            2 * bool(last_words.intersection(label_phrase(e.label).stems.tolist())) for e in elements
        ],
        "of the last target's sense": 2 * (shown.senses @ shown_senses([last])[0]).clip(0, 1),
        **{name: 2 * column for name, column in form_features(elements, last_place).items()},
    }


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

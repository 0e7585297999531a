"""Put the questions to the recorded screens, and fit the weights by which an answer is chosen. No browser is needed."""

import json
import random
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anyscreen.agent.meaning.words import content, holds, stems
from anyscreen.agent.questions import weighing
from anyscreen.agent.questions.answering import Answer, candidates, ranked
from anyscreen.agent.questions.question import question_of
from anyscreen.agent.questions.senses import is_attribute, is_thing
from anyscreen.agent.verify.clauses.asked import question_in
from anyscreen.agent.verify.clauses.split import clauses_of
from tests.corpus.recordings import stored_recording
from tests.corpus.tasks import Task, task_file

PLACES = (
    "last screen",
    "earlier screen",
    "answer taken out",
    "row taken out",
    "other screen",
    "no answer exists",
    "an order",
)
RESULTS = ("right", "wrong", "needs its pages", "no answer")
_ROUNDS, _STEP, _DECAY = 120, 0.04, 2.0
_WEIGHT_OF_A_DECOY = 0.5


class Trial(NamedTuple):
    app: str
    place: str
    task: Task
    command: str
    found: list
    """Each derivation with its traits."""

    def answers(self, weights):
        return ranked(self.found, weights)

    def is_right(self, text):
        return bool(self.task.answer) and self.task.is_answered_by(text)

    def result(self, weights):
        best = next(iter(self.answers(weights)), None) if _question_of(self.command) else None
        if best and best.is_sure:
            return "right" if self.is_right(best.text) else "wrong"
        return "needs its pages" if best and best.lacks_rows else "no answer"


def recorded_questions(app):
    """Each question, and each other task that is worded like one, with the screens of its solution."""
    for task in task_file(app).tasks:
        is_asked = task.kind == "question" or any(map(_question_of, task.say))
        if is_asked and (recording := stored_recording(app, task)):
            episode = recording.episode
            yield task, [*(episode.screen(step.screen) for step in episode.steps), recording.last_screen]


def _question_of(command):
    return question_in(clauses_of(command))


def trials(name, questions):
    """Every wording on the screen that has its answer, and some wordings on screens that lack it."""
    for task, screens in questions:
        if task.kind == "question":
            cases = [("last screen", screens[-1], command) for command in task.say]
            draw = random.Random(task.say[0])
            decoys = _decoys(task, screens, [theirs[-1] for _, theirs in questions], draw)
            cases += [(place, screen, command) for place, screen in decoys for command in draw.sample(task.say, 2)]
        else:
            place = "no answer exists" if task.kind == "impossible" else "an order"
            cases = [(place, screens[0], command) for command in filter(_question_of, task.say)]
        for place, screen, command in cases:
            pages = screens if place == "last screen" and _are_pages(task) else ()
            yield Trial(name, place, task, command, candidates(_question_of(command) or command, screen, pages))


def _decoys(task, screens, others, draw):
    yield from (("earlier screen", screen) for screen in screens[:-1])
    names = set.intersection(*(set(content(command)) for command in task.say)) & _words(screens[-1])
    if names := {name for name in names if not (is_attribute(name) or is_thing(name))}:
        others = [screen for screen in others if names.isdisjoint(_words(screen))]
    if names and others:
        yield "other screen", draw.choice(others)
    yield from _without_the_answer(task, screens[-1])


def _words(screen):
    return {word for element in screen.elements for word in stems(f"{element.label} {element.value}")}


def _are_pages(task):
    """Whether its solution only turns the page."""
    return len(task.steps) == 1 and bool(re.search(r"(?i)\W(next|2|›|»)\W*$", task.steps[0].wording()))


def _without_the_answer(task, screen):
    """The screen less the answer's column, and less its row."""
    holding = [e for e in screen.elements if holds(stems(f"{e.label} {e.value}"), stems(task.answer))]
    if task.computed or not holding or any(question_of(command).counted for command in task.say):
        return
    cells = [e.cell for e in holding if e.cell and e.column_header]
    if any(question_of(command).scales for command in task.say):
        return  # another row would be the greatest, or another column would name it
    for place, part in (("answer taken out", lambda cell: cell[0:3:2]), ("row taken out", lambda cell: cell[:2])):
        if place == "answer taken out" or cells:
            gone = set(map(part, cells))
            kept = [e for e in screen.elements if e not in holding and not (e.cell and part(e.cell) in gone)]
            yield place, screen.model_copy(update={"elements": tuple(kept)})


def fitted(every):
    """Weights near the priors, under which the right answer is likeliest, or no answer where the screen has none."""
    lessons = [lesson for trial in every if (lesson := _lesson(trial))]
    priors = json.loads(Path(__file__).with_name("question_priors.json").read_text())
    columns = {name: at for at, name in enumerate(priors)}
    rows, texts, owner, is_wanted = [], [], [], []
    for at, (trial, wanted, _) in enumerate(lessons):
        by_text = defaultdict(list, {(None, wanted[0]): [{}]})
        for (one, traits), is_right in zip(trial.found, wanted[1:], strict=True):
            by_text[one.entry.text, is_right].append(traits)
        for (_, is_right), several in by_text.items():
            texts += [len(owner)] * len(several)
            rows += several
            owner.append(at)
            is_wanted.append(is_right)
    features = np.zeros((len(rows), len(columns)), np.float32)
    for row, traits in zip(features, rows, strict=True):
        row[[columns[name] for name in traits]] = list(traits.values())
    texts, owner, is_wanted = map(np.array, (texts, owner, is_wanted))
    firsts, share = np.flatnonzero(np.diff(texts, prepend=-1)), np.array([share for _, _, share in lessons])[owner]
    centre = np.array(list(priors.values()), float)
    weights, speed, spread = centre.copy(), np.zeros_like(centre), np.ones_like(centre)
    for _ in range(_ROUNDS):  # Adam. As in `ranked`, a text counts by its best derivation.
        scores = features @ weights.astype(np.float32)
        best = np.maximum.reduceat(scores, firsts)
        odds = np.exp(best, dtype=np.float64)
        among_all, among_wanted = (part / np.bincount(owner, part)[owner] for part in (odds, odds * is_wanted))
        is_best = scores == best[texts]
        pull = (share * (among_all - among_wanted) / np.bincount(texts, is_best))[texts] * is_best
        slope = pull.astype(np.float32) @ features + _DECAY * (weights - centre)
        speed, spread = 0.8 * speed + 0.2 * slope, 0.95 * spread + 0.05 * slope**2
        weights -= _STEP * speed / np.sqrt(spread + 1e-9)
    return {name: round(float(weight), 2) for name, weight in zip(columns, weights, strict=True)}


def _lesson(trial):
    """The trial, which of no answer and its derivations are wanted, and its weight. None if other pages would tell."""
    right = [trial.is_right(one.entry.text) for one, _ in trial.found]
    waits = [Answer(one, 0).lacks_rows for one, _ in trial.found]
    if trial.place == "last screen" and any(right):
        return trial, [False, *right], 1
    if not trial.found or (trial.place in PLACES[:2] and any(waits)):
        return None
    harmless = [is_right or not one.entry.text for is_right, (one, _) in zip(right, trial.found, strict=True)]
    return trial, [True, *harmless], _WEIGHT_OF_A_DECOY


def store(weights):
    Path(weighing.__file__).with_name("weights.json").write_text(json.dumps(weights, indent=1) + "\n")


def results_table(results):
    """`results` are pairs of a trial's place and its result."""
    counts = Counter(results)
    lines = [f"{'':<18}" + "".join(f"{result:>17}" for result in RESULTS)]
    for place in PLACES:
        if total := sum(counts[place, result] for result in RESULTS):
            cells = (f"{counts[place, result]} ({counts[place, result] / total:.0%})" for result in RESULTS)
            lines.append(f"{place:<18}" + "".join(f"{cell:>17}" for cell in cells))
    return "\n".join(lines)

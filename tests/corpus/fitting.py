"""Fit the verifier's scales to the trials of some applications."""

import random
from typing import NamedTuple

import numpy as np

from anyscreen.agent.verify.doubts.alignment import Alignment
from anyscreen.agent.verify.doubts.ending import of_ending
from anyscreen.agent.verify.doubts.scales import DoubtScale, Scales
from anyscreen.agent.verify.doubts.steps import of_step
from anyscreen.agent.verify.doubts.words import of_words
from anyscreen.agent.verify.verifier import verify
from tests.corpus.trials import SOLUTION, solutions, trials

PARTS = ("word", "step", "ending")
_HIDDEN, _BATCHES, _BATCH, _RATE, _PENALTY, _RIDGE, _LEAST_SPREAD = 32, 2000, 128, 0.01, 0.0015, 1.0, 0.15
_WRONG_RUNS_DRAWN = 0.6
_AT_FAULT = {
    "cut short": ("word", "ending"),
    "stopped early": ("word", "ending"),
    "half of the command": ("word", "ending"),
    "value left out": ("word", "ending"),
    "wrong value": ("word", "step"),
    "wrong field": ("word", "step"),
    "wrong row or page": ("word", "step"),
    "one entry more": ("step",),
}


class Signs(NamedTuple):
    """Those of one trial: for each of `PARTS`, the signs' names and a row of them for each word, step or ending."""

    app: str
    kind: str
    names: dict[str, tuple[str, ...]]
    rows: dict[str, np.ndarray]
    meaning: np.ndarray
    changes: bool


def signs_in(app):
    """The signs of every solution, and of a share of the other runs."""
    for trial in trials(solutions(app)):
        is_drawn = random.Random(trial.kind + trial.trajectory.command).random() < _WRONG_RUNS_DRAWN
        if trial.trajectory.transitions and (trial.kind == SOLUTION or is_drawn):
            yield signs_of(app.name, trial, verify(trial.trajectory))


def signs_of(app_name, trial, findings):
    run = Alignment(trial.trajectory, findings)
    words, steps, ending = of_words(run), [of_step(one, run) for one in run.transitions], of_ending(run, 0)
    rows = np.transpose(list(words.values())), [list(step.values()) for step in steps], [list(ending.values())]
    return Signs(
        app_name,
        trial.kind,
        dict(zip(PARTS, map(tuple, (words, steps[0], ending)), strict=True)),
        {part: np.array(own, np.float32) for part, own in zip(PARTS, rows, strict=True)},
        run.meaning,
        trial.changes,
    )


class _Network:
    """A scale while it is fitted, by Adam. Its signs are centred and brought to about one size."""

    def __init__(self, every, part, rng):
        self.names, rows = every[0].names[part], np.concatenate([one.rows[part] for one in every])
        self.mean, self.spread = rows.mean(axis=0), rows.std(axis=0) + _LEAST_SPREAD
        self.rows = (rows - self.mean) / self.spread
        self.counts = np.array([len(one.rows[part]) for one in every])
        self.starts = np.cumsum(self.counts) - self.counts
        self.may_be_at_fault = np.array([part in _AT_FAULT.get(one.kind, PARTS) for one in every])
        first, last = rng.normal(0, 0.15, (len(self.names), _HIDDEN)), rng.normal(0, 0.1, _HIDDEN)
        self.parameters = [np.float32(p) for p in (first, np.zeros(_HIDDEN), last, [-3])]
        self.moments = [[np.zeros_like(p), np.zeros_like(p)] for p in self.parameters]

    def forward(self, batch):
        """The sum of each trial's doubts."""
        first, biases, last, bias = self.parameters
        counts = self.counts[batch] * self.may_be_at_fault[batch]
        self.owners = np.repeat(np.arange(len(batch)), counts)
        self.inputs = self.rows[
            (self.starts[batch] - np.cumsum(counts) + counts)[self.owners] + np.arange(counts.sum())
        ]
        self.hidden = np.maximum(self.inputs @ first + biases, 0)
        self.doubts = np.logaddexp(0, self.hidden @ last + bias)
        return np.bincount(self.owners, self.doubts, len(batch))

    def learn(self, slopes, rate):
        outer = np.float32(slopes[self.owners] * -np.expm1(-self.doubts))
        inner = np.outer(outer, self.parameters[2]) * (self.hidden > 0)
        gradients = self.inputs.T @ inner, inner.sum(axis=0), outer @ self.hidden, outer.sum(keepdims=True)
        for parameter, gradient, (mean, square) in zip(self.parameters, gradients, self.moments, strict=True):
            gradient += _PENALTY * parameter * (parameter.size > 1)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-8)

    def scale(self):
        first, biases, last, bias = self.parameters
        first = first / self.spread[:, None]
        signs = dict(zip(self.names, _rounded(first), strict=True))
        return DoubtScale(
            signs=signs, biases=_rounded(biases - self.mean @ first), weights=_rounded(last), bias=_rounded(bias[0])
        )


def fitted(every, seed=0):
    """The scales under which the solutions are likeliest to be sure, and the other runs to be in doubt."""
    _tell_what_each_wants(every)
    rng = np.random.default_rng(seed)
    networks = {part: _Network(every, part, rng) for part in PARTS}
    is_right = np.array([one.kind == SOLUTION for one in every])
    weight = (~is_right).sum() / is_right.sum() / 2  # a false `done` counts twice as much as a missed one
    for number, batch in enumerate(rng.integers(len(every), size=(_BATCHES, _BATCH))):
        doubts = sum(network.forward(batch) for network in networks.values())
        slopes = np.where(is_right[batch], weight, -1 / np.expm1(np.clip(doubts, 1e-3, 30))) / _BATCH
        for network in networks.values():
            network.learn(slopes, _RATE * (1 - number / _BATCHES))
    return Scales(change=_rounded(_direction(every)), **{part: networks[part].scale() for part in PARTS})


def _tell_what_each_wants(every):
    """By a fit to the other applications, so that the scales trust this sign no more than a new application allows."""
    at = every[0].names["ending"].index("wants a change")
    for app in {one.app for one in every}:
        direction = _direction([one for one in every if one.app != app] or every)
        for one in every:
            if one.app == app:
                one.rows["ending"][0, at] = one.meaning @ direction


def _direction(every):
    solved = [one for one in every if one.kind == SOLUTION]
    meanings, wanted = np.array([one.meaning for one in solved]), np.array([one.changes - 0.5 for one in solved])
    return np.linalg.solve(meanings.T @ meanings + _RIDGE * np.eye(meanings.shape[1]), meanings.T @ wanted)


def _rounded(numbers):
    return np.round(np.float64(numbers), 3).tolist()

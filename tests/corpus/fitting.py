"""Fit the verifier's scales to the trials of some applications."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from anyscreen.agent.verify.doubts.alignment import Alignment
from anyscreen.agent.verify.doubts.ending import of_ending, of_surprises
from anyscreen.agent.verify.doubts.expectations import Expectations, features_of, traits_of, words_of
from anyscreen.agent.verify.doubts.scales import DoubtScale, Scales
from anyscreen.agent.verify.doubts.steps import of_step
from anyscreen.agent.verify.doubts.words import of_words
from anyscreen.agent.verify.findings import is_open
from anyscreen.agent.verify.verifier import verify
from tests.corpus.trials import SOLUTION, solutions, trials

PARTS = ("word", "step", "ending")
_HIDDEN, _BATCHES, _BATCH, _RATE, _PENALTY, _RIDGE, _LEAST_SPREAD = 64, 5000, 256, 0.005, 0.0015, 1.0, 0.15
_LEAST_APPS = 4  # whose commands must have a word, for it to count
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
    command: str
    traits: dict[str, bool]
    names: dict[str, tuple[str, ...]]
    rows: dict[str, np.ndarray]


def signs_in(app):
    """The signs of the runs that the rules do not settle, since the scales are asked about no others."""
    for kind, trajectory in trials(solutions(app)):
        if trajectory.transitions and is_open(findings := verify(trajectory)):
            yield signs_of(app.name, kind, Alignment(trajectory, findings))


def signs_of(app_name, kind, run):
    words, steps, ending = of_words(run), [of_step(one, run) for one in run.transitions], of_ending(run)
    rows = np.transpose(list(words.values())), [list(step.values()) for step in steps], [list(ending.values())]
    return Signs(
        app_name,
        kind,
        run.trajectory.command,
        traits_of(run.trajectory),
        dict(zip(PARTS, map(tuple, (words, steps[0], ending)), strict=True)),
        {part: np.array(own, np.float32) for part, own in zip(PARTS, rows, strict=True)},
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
    expectations, every = surprised(every)
    rng = np.random.default_rng(seed)
    networks = {part: _Network(every, part, rng) for part in PARTS}
    is_right = np.array([one.kind == SOLUTION for one in every])
    weight = (~is_right).sum() / is_right.sum() / 2  # a false `done` counts twice as much as a missed one
    for number, batch in enumerate(rng.integers(len(every), size=(_BATCHES, _BATCH))):
        doubts = sum(network.forward(batch) for network in networks.values())
        slopes = np.where(is_right[batch], weight, -1 / np.expm1(np.clip(doubts, 1e-3, 30))) / _BATCH
        for network in networks.values():
            network.learn(slopes, _RATE * (1 - number / _BATCHES))
    return Scales(expectations=expectations, **{part: networks[part].scale() for part in PARTS})


def with_surprises(signs, expected):
    surprises = of_surprises(signs.traits, expected)
    names = signs.names | {"ending": (*signs.names["ending"], *surprises)}
    row = np.hstack([signs.rows["ending"], [list(surprises.values())]], dtype=np.float32)
    return signs._replace(names=names, rows=signs.rows | {"ending": row})


def surprised(every):
    """Return the expectations, and the trials with their surprises.

    Those are by a fit to the other applications, so that the scales trust them no more than a new one allows.
    """
    solved = [one for one in every if one.kind == SOLUTION]
    uses = Counter(word for _, word in {(one.app, word) for one in solved for word in words_of(one.command)})
    apps = sorted({one.app for one in every})
    words = sorted(word for word, count in uses.items() if count >= min(_LEAST_APPS, len(apps)))
    features = {command: features_of(command, words) for command in {one.command for one in every}}

    def regression(own):
        given, wanted = np.array([features[one.command] for one in own]), [list(one.traits.values()) for one in own]
        return np.linalg.solve(given.T @ given + _RIDGE * np.eye(given.shape[1]), given.T @ np.float32(wanted))

    traits = list(every[0].traits)
    by_others = {app: regression([one for one in solved if one.app != app] or solved) for app in apps}
    expected = (
        dict(zip(traits, np.clip(features[one.command] @ by_others[one.app], 0, 1), strict=True)) for one in every
    )
    expectations = Expectations(words=words, traits=dict(zip(traits, _rounded(regression(solved).T), strict=True)))
    return expectations, list(map(with_surprises, every, expected))


def _rounded(numbers):
    return np.round(np.float64(numbers), 3).tolist()

"""The steps of Mind2Web and AndroidControl, each decided on its own after the right history."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from anyscreen.devices.actions import Action, describe, text_of
from anyscreen.devices.screen import Box, Screen
from anyscreen.policy.data.samples import Sample, boxes_of
from anyscreen.policy.data_pipelines.stats import UNREADABLE, DatasetStats
from anyscreen.policy.evaluation.scores import QuestionResult
from anyscreen.policy.evaluation.under_test import PolicyUnderTest, Prediction

_NEAR = 0.05  # of the screen's shorter side: about a fingertip


def run_demonstrations(
    tested: PolicyUnderTest, samples: Iterable[Sample], stats: DatasetStats, *, elements: bool = True
) -> Iterator[QuestionResult]:
    """`stats` is where the reader of `samples` counts what it leaves out."""
    for sample in samples:
        screen, right = sample.screen, sample.action
        assert right
        blank = QuestionResult("ending" if right.kind == "done" else "next_action", screen.platform, sample.episode, {})
        if not (elements or screen.image):
            yield replace(blank, unscored="the step has no screenshot")
            continue
        shown = screen if elements else screen.model_copy(update={"elements": ()})
        reply = tested.act(replace(sample.situation, screen=shown))
        yield replace(
            blank,
            scores=_scores(reply, right, screen),
            question="\n".join([sample.goal, *(past.describe() for past in sample.history)]),
            expected=describe(right),
            got=reply.text,
            screen=screen,
            right_boxes=boxes_of(right),
            given_boxes=reply.boxes,
        )
    for why in stats.left_out.elements():
        first = f", such as {stats.problems[0]}" if why == UNREADABLE else ""
        yield QuestionResult("next_action", "", "", {}, unscored=why + first)


def _scores(reply: Prediction, right: Action, screen: Screen) -> dict[str, float | bool]:
    assert reply.action
    kind = reply.action.kind == right.kind
    operation = kind and (right.kind == "done" or _text(reply.action) == _text(right))
    element = {"element": _hits(reply, boxes[0], screen)} if (boxes := boxes_of(right)) else {}
    return {"whole_step": operation and all(element.values()), "kind": kind, "operation": operation, **element}


def _text(action: Action) -> list[str]:
    return (text_of(action) or "").casefold().split()


def _hits(reply: Prediction, right: Box, screen: Screen) -> bool:
    if right.area or not reply.boxes:
        return reply.hits(right)
    return math.dist(reply.boxes[0].center, right.center) <= _NEAR * min(screen.width, screen.height)

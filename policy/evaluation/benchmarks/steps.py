"""Labelled steps from step files, each decided on its own."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from anyscreen.devices.actions import describe, text_of
from anyscreen.policy.base import Policy
from anyscreen.policy.data.samples import boxes_of
from anyscreen.policy.data.step_files import placed_records, target_index
from anyscreen.policy.evaluation.scores import QuestionResult

_WITH_TEXT = {"type", "select", "key", "open"}


def run_steps(policy: Policy, files: Iterable[Path]) -> Iterator[QuestionResult]:
    for file in files:
        for place, record in placed_records(file):
            situation = record.situation(file.parent)
            screen, unit = situation.screen, f"{file} {record.episode or record.instruction}"
            if not (right := record.answer(screen)):
                yield QuestionResult(
                    file.stem, screen.platform, unit, {}, unscored="the step has no action that we know"
                )
                continue
            decision = policy.decide(situation)
            given, wanted = target_index(decision.action, screen), target_index(right, screen)
            same_kind = decision.action.kind == right.kind
            text = (text_of(right) or "").casefold() if right.kind in _WITH_TEXT else ""
            same_text = not text or text == (text_of(decision.action) or "").casefold()
            scores = {"whole_step": same_kind and same_text and wanted in {None, given}, "kind": same_kind}
            if wanted is not None:
                ranked = decision.candidates or (given,)
                scores |= {"element": ranked[0] == wanted, "top_5": wanted in ranked[:5]}
            yield QuestionResult(
                file.stem,
                screen.platform,
                unit,
                scores,
                question="\n".join([record.instruction, *record.history]),
                expected=describe(right),
                got=describe(decision.action),
                note=place,
                screen=screen,
                right_boxes=boxes_of(right),
                given_boxes=boxes_of(decision.action),
            )

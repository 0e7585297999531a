"""Labelled steps from step files, each decided on its own."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from anyscreen.devices.actions import Action, describe, target_of, text_of
from anyscreen.devices.screen import Element, Screen
from anyscreen.policy.base import Policy
from anyscreen.policy.datasets.sources.files import json_lines, reading
from anyscreen.policy.evaluation.scores import Result
from anyscreen.policy.evaluation.subject import boxes_of
from anyscreen.policy.records import StepRecord

_WITH_TEXT = {"type", "select", "key", "open"}


def run_steps(policy: Policy, files: Iterable[Path]) -> Iterator[Result]:
    for file in files:
        for place, row in json_lines(file):
            with reading(place):
                record = StepRecord.model_validate(row)
            situation = record.situation(file.parent)
            screen, unit = situation.screen, f"{file} {record.episode or record.instruction}"
            if not (right := record.answer(screen)):
                yield Result(file.stem, screen.platform, unit, {}, unscored="the step has no action that we know")
                continue
            decision = policy.decide(situation)
            given, wanted = _index(decision.action, screen), _index(right, screen)
            same_kind = decision.action.kind == right.kind
            text = (text_of(right) or "").casefold() if right.kind in _WITH_TEXT else ""
            same_text = not text or text == (text_of(decision.action) or "").casefold()
            scores = {"whole_step": same_kind and same_text and wanted in {None, given}, "kind": same_kind}
            if wanted is not None:
                ranked = decision.candidates or (given,)
                scores |= {"element": ranked[0] == wanted, "top_5": wanted in ranked[:5]}
            yield Result(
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


def _index(action: Action, screen: Screen) -> int | None:
    target = target_of(action)
    element = target if target is None or isinstance(target, Element) else screen.at(target)
    return screen.elements.index(element) if element in screen.elements else None

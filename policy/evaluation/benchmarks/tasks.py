"""Ferret-UI 2's own benchmark, and the other tasks of a sample folder."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from anyscreen.devices.actions import describe
from anyscreen.devices.screen import Box
from anyscreen.policy.base import Situation
from anyscreen.policy.data.samples import Sample, boxes_of
from anyscreen.policy.data_pipelines.task_names import ADVANCED, GROUNDING, REFERRING
from anyscreen.policy.data_pipelines.tasks.elementary import sought
from anyscreen.policy.data_pipelines.tasks.wording import LETTERS
from anyscreen.policy.evaluation import words
from anyscreen.policy.evaluation.boxes import FOUND, box_f1, iou, multi_iou
from anyscreen.policy.evaluation.judge import Judge
from anyscreen.policy.evaluation.scores import Averages, QuestionResult, unit_of
from anyscreen.policy.evaluation.under_test import PolicyUnderTest, Prediction, in_context
from anyscreen.policy.questions import Turn, cited_boxes

AVERAGES: Averages = {
    "referring": [(task, "accuracy") for task in REFERRING],
    "grounding": [("widget_listing", "f1"), ("find_text", "accuracy"), ("find_widget", "accuracy")],
    "advanced, judge": [(task, "judge") for task in ADVANCED],
    "advanced, multi_iou": [(task, "multi_iou") for task in ADVANCED],
}
_FINDING = {"find_text", "find_widget"}
_EXACT = {*REFERRING, *GROUNDING, "red_box", "taperception"}  # their turns are also independent of one another


def run_tasks(
    tested: PolicyUnderTest, samples: Iterable[Sample], judge: Judge | None = None
) -> Iterator[QuestionResult]:
    for sample in samples:
        blank = QuestionResult(sample.task, sample.screen.platform, unit_of(sample.screen), {}, screen=sample.screen)
        if sample.action:
            reply, right = tested.act(sample.situation), boxes_of(sample.action)
            same_kind = reply.action is not None and reply.action.kind == sample.action.kind
            scores = {"hit": reply.hits(right[0])} if right and right[0].area else {}
            asked = replace(blank, question=sample.goal, expected=describe(sample.action), right_boxes=right)
            yield replace(asked, scores=scores | {"kind": same_kind}, got=reply.text, given_boxes=reply.boxes)
        for number in range(len(sample.turns)):
            yield _turn(tested, sample, number, blank, judge)


def _turn(
    tested: PolicyUnderTest, sample: Sample, number: int, blank: QuestionResult, judge: Judge | None
) -> QuestionResult:
    task, screen, turn = sample.task, sample.screen, sample.turns[number]
    if task not in _EXACT:
        turn = turn.model_copy(update={"question": in_context(sample.turns[:number], turn.question)})
    if task in _FINDING and tested.acts:
        reply = tested.act(Situation(f"Tap {sought(turn.question)}", screen))
    elif tested.talks:
        reply = tested.ask(screen, turn)
    else:
        return replace(blank, unscored="the policy only chooses actions")
    right = [] if task in REFERRING else cited_boxes(turn.answer, screen)
    asked = replace(blank, question=turn.question, expected=turn.answer, region=turn.region, right_boxes=right)
    result = replace(asked, scores=measure(task, turn, reply, right), got=reply.text, given_boxes=reply.boxes)
    return judge.on_screen(result) if judge and task not in _EXACT else result


def measure(task: str, turn: Turn, reply: Prediction, right: list[Box]) -> dict[str, float | bool]:
    """Everything that needs no judge."""
    match task:
        case "red_box" if turn.answer in set(LETTERS):
            return {"accuracy": words.letter(reply.text) == turn.answer}
        case "ocr" | "red_box":
            return {"accuracy": words.same_text(reply.text, turn.answer)}
        case "widget_class":
            return {"accuracy": words.widget_class(reply.text) == turn.answer}
        case "tappability" | "taperception":
            return {"accuracy": words.yes_or_no(reply.text) == turn.answer}
        case "widget_listing":
            return {"f1": box_f1(reply.boxes, right), "multi_iou": multi_iou(reply.boxes, right)}
        case "find_text" | "find_widget" if right:
            shared = iou(reply.boxes[0], right[0]) if reply.boxes else 0.0
            return {"accuracy": shared >= FOUND, "hit": reply.hits(right[0]), "iou": shared}
    boxes = {"multi_iou": multi_iou(reply.boxes, right)} if right else {}
    return boxes | {"rouge_l": words.rouge(reply.text, turn.answer)["rouge_l"]}

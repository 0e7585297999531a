"""GUIDE: the next action, by the likeness of its words and the overlap of its box."""

import re
from collections.abc import Callable, Iterable, Iterator

from anyscreen.policy.data.guide import BoxFormat, from_row, named_text, verb_and_prose
from anyscreen.policy.data.rows import reading
from anyscreen.policy.data.samples import boxes_of
from anyscreen.policy.data_pipelines.sources.tables import TableRow
from anyscreen.policy.evaluation.boxes import iou
from anyscreen.policy.evaluation.scores import QuestionResult, unit_of
from anyscreen.policy.evaluation.under_test import PolicyUnderTest
from anyscreen.policy.questions import Turn

_BOX = re.compile(r"\s*\[+[\d\s.,]+\]+")
_FORM = "Write a verb such as CLICK or TYPE, a colon, what to do, and the box to do it in."


def run_guide(
    tested: PolicyUnderTest, rows: Iterable[TableRow], box_format: BoxFormat, bertscore: Callable[[str, str], float]
) -> Iterator[QuestionResult]:
    for table_row in rows:
        with reading(table_row.place):
            expected = str(table_row.row["answer"])
            # Read as typing, a row keeps its history and its box whatever its own verb is.
            typing = table_row.row | {"answer": 'TYPE: "-"'}
            sample = from_row(typing, table_row.picture().png, box_format, table_row.place)
        if not sample.action:
            continue
        question = "\n".join([f"Task: {sample.goal}", *(past.describe() for past in sample.history)])
        if tested.acts:
            reply = tested.act(sample.situation)
            kind = reply.action.kind if reply.action else ""
            words = f"{'CLICK' if kind == 'tap' else kind.upper()}: {reply.text}"
        else:
            reply = tested.ask(sample.screen, Turn(question=f"{question}\nWhat is the next action? {_FORM}"))
            words = _BOX.sub("", reply.text)
        right, scores = boxes_of(sample.action), dict[str, float | bool]()
        if right:
            scores = {"hit": reply.hits(right[0]), "iou": iou(reply.boxes[0], right[0]) if reply.boxes else 0.0}
        scores |= {
            "bertscore": bertscore(words, expected),
            "kind": verb_and_prose(words)[0] == verb_and_prose(expected)[0],
        }
        if not right and (text := named_text(expected, sample.screen)):
            scores["on_text"] = reply.hits(text)
        yield QuestionResult(
            "next_action",
            sample.screen.platform,
            unit_of(sample.screen),
            scores,
            question=question,
            expected=expected,
            got=words,
            unscored="" if right else "no IoU for a row without a box (see --box-column)",
            screen=sample.screen,
            right_boxes=right,
            given_boxes=reply.boxes,
        )

"""VisualWebBench's seven tasks, by which RWKV-UI is measured."""

from collections.abc import Iterable, Iterator

from anyscreen.policy.data.rows import Row, reading
from anyscreen.policy.data_pipelines.sources.tables import TableRow
from anyscreen.policy.data_pipelines.tasks.wording import LETTERS
from anyscreen.policy.evaluation.scores import Averages, QuestionResult, unit_of
from anyscreen.policy.evaluation.under_test import PolicyUnderTest
from anyscreen.policy.evaluation.words import letter, lettered, rouge
from anyscreen.policy.questions import Turn

# The benchmark's pictures already carry their red boxes.
_QUESTIONS = {
    "web_caption": "Write the meta description of this web page. Give only the description.",
    "webqa": "{question}\nAnswer from the page, in as few words as you can.",
    "heading_ocr": "What is the main heading of this web page? Give only its text.",
    "element_ocr": "Give the exact text in the red box, and nothing else.",
    "element_ground": "Which red box holds this: {elem_desc}\nAnswer with its letter.",
    "action_prediction": "Which is the title of the page that a click on the red box opens?\n{options}\n"
    "Answer with its letter.",
    "action_ground": "Which red box should be clicked to do this: {instruction}\nAnswer with its letter.",
}
TASKS = tuple(_QUESTIONS)
_CHOICES = {"element_ground", "action_prediction", "action_ground"}
AVERAGES: Averages = {
    "average": [
        (task, "accuracy" if task in _CHOICES else "rouge_1" if task == "webqa" else "rouge_l") for task in TASKS
    ]
}


def run_visualwebbench(tested: PolicyUnderTest, task: str, rows: Iterable[TableRow]) -> Iterator[QuestionResult]:
    for table_row in rows:
        with reading(table_row.place):
            screen, (question, answers) = table_row.picture().screen("web"), _posed(task, table_row.row)
        got = tested.ask(screen, Turn(question=question)).text
        scores: dict[str, float]
        if task in _CHOICES:
            scores = {"accuracy": letter(got) == answers[0]}
        elif task == "webqa":
            scores = {"rouge_1": max(rouge(got, answer)["rouge_1"] for answer in answers)}
        else:  # the benchmark takes one character for no reading at all
            scores = rouge("" if task == "element_ocr" and len(got) == 1 else got, answers[0])
        yield QuestionResult(task, "web", unit_of(screen), scores, question, " | ".join(answers), got, screen=screen)


def _posed(task: str, row: Row) -> tuple[str, list[str]]:
    answer, options = row["answer"], row.get("options")
    question = _QUESTIONS[task].format_map(row | ({"options": lettered(options)} if options else {}))
    if task not in _CHOICES:
        if not (answers := [str(one) for one in (answer if isinstance(answer, list) else [answer])]):
            raise ValueError("answer is empty")
        return question, answers
    if not 0 <= int(answer) < len(LETTERS):
        raise ValueError(f"answer is {answer}, and must be an option's place, from 0 to 7")
    return question, [LETTERS[int(answer)]]

"""Run a benchmark into a folder: the scores, every answer, and a page of the failures."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path

from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Frozen
from anyscreen.episodes.files import append_whole, write_whole
from anyscreen.policy.data_pipelines.gallery import Gallery
from anyscreen.policy.evaluation.scores import ALL, OUT_OF_FIVE, Averages, QuestionResult, Score, Scoreboard

FORMAT = 1
SCORES_FILE, ANSWERS_FILE, FAILURES_FILE = "scores.json", "answers.jsonl", "failures.html"
_LOGGED = ("task", "platform", "unit", "question", "expected", "got", "scores", "note")


class Report(Frozen):
    format: int = FORMAT
    benchmark: str
    policy: str
    settings: dict[str, str]
    complete: bool
    """False if the run was stopped. The scores are then those of the questions before that."""
    questions: int
    failures: int
    unscored: dict[str, int]
    """How many questions have no score, by the reason."""
    scores: list[Score]
    folder: str

    @property
    def notes(self) -> list[str]:
        settings = ", ".join(f"{name}: {value}" for name, value in self.settings.items())
        return [
            f"{self.questions:,} questions, {self.failures:,} failed; 95% intervals in brackets; {settings}",
            *(f"{count:,} not scored: {reason}" for reason, count in self.unscored.items()),
            *["The run was stopped before its end."] * (not self.complete),
        ]


def evaluate(
    results: Iterable[QuestionResult],
    out: Path,
    benchmark: str,
    policy: str,
    settings: dict[str, str],
    averages: Averages,
    progress: Callable[[int], None] = lambda _: None,
) -> Report:
    """Whatever stops the run, what was scored until then is written."""
    if (out / ANSWERS_FILE).exists():
        raise InputError(f"{out} already holds an evaluation. Choose another --out.")
    results = iter(results)
    if not (first := next(results, None)):
        raise InputError("The data holds no questions for this benchmark. Check the folder and the options.")
    board, gallery, unscored, count, complete = Scoreboard(averages), Gallery(), Counter[str](), 0, False
    write_whole(out / ANSWERS_FILE, b"")
    try:
        for count, result in enumerate(chain([first], results), 1):
            row = {"format": FORMAT} | {name: getattr(result, name) for name in _LOGGED}
            append_whole(out / ANSWERS_FILE, f"{json.dumps(row)}\n".encode())
            board.add(result)
            unscored.update([result.unscored] if result.unscored else [])
            if result.failed:
                _show(result, gallery)
            progress(count)
        complete = True
    finally:
        report = Report(
            benchmark=benchmark,
            policy=policy,
            settings=settings,
            complete=complete,
            questions=count,
            failures=gallery.counts.total(),
            unscored=unscored,
            scores=board.scores(),
            folder=str(out),
        )
        write_whole(out / SCORES_FILE, f"{json.dumps(report.model_dump(), indent=2)}\n".encode())
        gallery.write(out / FAILURES_FILE, f"{policy} on {benchmark}: failures", report.notes, table(report.scores))
    return report


def table(scores: Sequence[Score]) -> list[list[str]]:
    """A heading, then a row for each measure with a column for each platform."""
    platforms = sorted({score.platform for score in scores} - {ALL})
    columns = [ALL, *platforms] if len(platforms) > 1 else platforms
    rows: dict[tuple[str, str], dict[str, Score]] = {}
    for score in scores:
        rows.setdefault((score.task, score.measure), {})[score.platform] = score
    body = [
        [*key, f"{cells[ALL].count:,}", *(_cell(cells.get(name)) for name in columns)] for key, cells in rows.items()
    ]
    return [["task", "measure", "n", *columns], *body]


def _cell(score: Score | None) -> str:
    if not score:
        return "-"
    digits = int(score.measure == OUT_OF_FIVE)
    bounds = "" if score.low is None else f" ({score.low:.{digits}f}-{score.high:.{digits}f})"
    return f"{score.value:.{digits + 1}f}{bounds}"


def _show(result: QuestionResult, gallery: Gallery) -> None:
    boxes = [("region", result.region)] if result.region else []
    boxes += [("right", box) for box in result.right_boxes] + [("given", box) for box in result.given_boxes]
    scores = ", ".join(f"{name} {float(score):.2f}" for name, score in result.scores.items())
    lines = [("Question", result.question), ("Expected", result.expected), ("Got", result.got or "(nothing)")]
    lines += [("Scores, from 0 to 1", scores), ("Note", result.note)]
    gallery.add(f"{result.task} · {result.platform}", result.screen, boxes, lines)

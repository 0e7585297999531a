"""`anyscreen eval`."""

import contextlib
import sys
import time
import uuid
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.devices import InputError
from anyscreen.devices.folders import home_folder
from anyscreen.policy import load_policy

if TYPE_CHECKING:
    from anyscreen.policy.data.samples import Sample
    from anyscreen.policy.data_pipelines.stats import DatasetStats
    from anyscreen.policy.evaluation.judge import Judge
    from anyscreen.policy.evaluation.scores import Averages, QuestionResult

_JUDGE_HELP = "A model that grades free answers, such as openai:MODEL."
_SIMPLE_TASKS = (
    "click-button click-link enter-text enter-password login-user click-checkboxes click-option choose-list "
    "click-tab click-dialog"
)
_PROGRESS_SECONDS = 15

Source = Annotated[str, typer.Argument(help="A hub id, or the folder of a downloaded copy.")]
Samples = Annotated[Path, typer.Argument(help="A sample folder from `anyscreen dataset`.")]
Talker = Annotated[str, typer.Option("--policy", "-p", help="Any policy but pointer.", show_default=False)]
Out = Annotated[Path | None, typer.Option(help="A new folder for the scores, the answers and the page of failures.")]
Limit = Annotated[int | None, typer.Option(min=1, help="Take only the first so many.")]
By = Annotated[Literal["ask", "act"] | None, typer.Option(help="Ask the policy for a box, or see where it taps.")]
Elements = Annotated[bool, typer.Option(help="Give the policy the elements, and not only the screenshot.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Score a policy on a benchmark.")
    for command in (
        tasks,
        transfer,
        steps,
        miniwob,
        screenspot,
        guide,
        mind2web,
        androidcontrol,
        visualwebbench,
        guiworld,
    ):
        group.command()(command)
    app.add_typer(group, name="eval")


def tasks(
    samples: Samples,
    policy: opt.PolicyOption = "pointer",
    judge: Annotated[str | None, typer.Option(help=_JUDGE_HELP)] = None,
    by: By = None,
    limit: Limit = None,
    out: Out = None,
    json: opt.Json = False,
) -> None:
    """Referring, grounding and the other tasks of a sample folder."""
    from anyscreen.policy.data_pipelines.task_names import read_folder
    from anyscreen.policy.evaluation.benchmarks.tasks import AVERAGES, run_tasks
    from anyscreen.policy.evaluation.under_test import PolicyUnderTest

    rows = islice(read_folder(samples), limit)
    subject = PolicyUnderTest(load_policy(policy), by)
    grader = _judge(judge) if judge else None
    settings = {"data": samples, "by": subject.by, "judge": grader and grader.model.name, "limit": limit}
    _run("tasks", subject.policy.name, run_tasks(subject, rows, grader), AVERAGES, settings, out, json)


def transfer(
    samples: Samples,
    policy: Annotated[list[str], typer.Option("--policy", "-p", metavar="PLATFORM=POLICY", help="Repeat it.")],
    limit: Limit = None,
    out: Out = None,
    json: opt.Json = False,
) -> None:
    """The matrix of training platform against test platform."""
    from anyscreen.policy.data_pipelines.task_names import read_folder
    from anyscreen.policy.evaluation.benchmarks.transfer import matrix, named_policies, run_transfer

    policies = named_policies(policy)
    results, rows = run_transfer(policies, lambda: islice(read_folder(samples), limit)), matrix(policies)
    _run("transfer", ", ".join(policies), results, rows, {"data": samples, "limit": limit}, out, json, shown=list(rows))


def steps(
    files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, help="Step files with actions.")],
    policy: opt.PolicyOption = "pointer",
    limit: Limit = None,
    out: Out = None,
    json: opt.Json = False,
) -> None:
    """The next action on the labelled steps of step files."""
    from anyscreen.policy.evaluation.benchmarks.steps import run_steps

    chooser, settings = load_policy(policy), {"data": " ".join(map(str, files)), "limit": limit}
    _run("steps", chooser.name, islice(run_steps(chooser, files), limit), {}, settings, out, json)


def miniwob(
    names: Annotated[list[str] | None, typer.Argument(help="Tasks, or `all`; ten simple ones by default.")] = None,
    policy: opt.PolicyOption = "pointer",
    seeds: Annotated[int, typer.Option(min=1, help="Problems of each task.")] = 20,
    first_seed: int = 1000,
    max_steps: opt.MaxSteps = 12,
    workers: opt.Workers = 1,
    ray: opt.Ray = None,
    out: Out = None,
    json: opt.Json = False,
) -> None:
    """Live MiniWoB++ tasks, by their own reward."""
    from anyscreen.agent.fleet.scheduler import Fleet
    from anyscreen.agent.tasks.evaluation import checked_names, run_miniwob

    names, out = checked_names(names or _SIMPLE_TASKS.split()), out or _new_folder("miniwob")
    chooser = load_policy(policy) if workers == 1 and not ray else opt.lazy_policy(policy, None)
    drawn = range(first_seed, first_seed + seeds)
    results = run_miniwob(chooser, names, drawn, max_steps, out / "episodes", Fleet(workers, ray))
    settings = {"seeds": f"{drawn[0]} to {drawn[-1]}", "max steps": max_steps}
    _run("miniwob", chooser.name, results, {"average": [(name, "success") for name in names]}, settings, out, json)


def screenspot(
    source: Source = "rootsautomation/ScreenSpot",
    policy: opt.PolicyOption = "pointer",
    by: By = "act",
    split: str = "test",
    box_order: Annotated[Literal["xyxy", "xywh"] | None, typer.Option(help="By default, that of the release.")] = None,
    limit: Limit = None,
    out: Out = None,
    json: opt.Json = False,
) -> None:
    """ScreenSpot, ScreenSpot-v2 or ScreenSpot-Pro."""
    from anyscreen.policy.data_pipelines.sources.tables import records
    from anyscreen.policy.evaluation.benchmarks.screenspot import AVERAGES, run_screenspot
    from anyscreen.policy.evaluation.under_test import PolicyUnderTest

    rows = islice(records(source, split), limit)
    subject = PolicyUnderTest(load_policy(policy), by)
    settings = {"data": source, "by": subject.by, "limit": limit}
    _run("screenspot", subject.policy.name, run_screenspot(subject, rows, box_order), AVERAGES, settings, out, json)


def guide(
    source: Source = "SuperAGI/GUIDE",
    policy: opt.PolicyOption = "pointer",
    by: By = None,
    split: str = "train",
    skip: Annotated[int, typer.Option(min=0, help="Pass over so many rows, such as those trained on.")] = 0,
    box_column: str = "box",
    box_order: Literal["xyxy", "xywh"] = "xyxy",
    box_units: Literal["pixels", "fractions", "thousandths"] = "pixels",
    bertscore_model: str = "FacebookAI/roberta-large",
    bertscore_layer: int = 17,
    limit: Limit = None,
    out: Out = None,
    json: opt.Json = False,
) -> None:
    """GUIDE's next action, by BERTScore and IoU."""
    from anyscreen.policy.data.guide import BoxFormat
    from anyscreen.policy.data_pipelines.sources.tables import records
    from anyscreen.policy.evaluation.benchmarks.guide import run_guide
    from anyscreen.policy.evaluation.bertscore import BertScore
    from anyscreen.policy.evaluation.under_test import PolicyUnderTest

    rows = islice(records(source, split), skip, limit and skip + limit)
    subject, layout = PolicyUnderTest(load_policy(policy), by), BoxFormat(box_column, box_order, box_units)
    results = run_guide(subject, rows, layout, BertScore(bertscore_model, bertscore_layer))
    settings = {"data": source, "by": subject.by, "bertscore": f"{bertscore_model} layer {bertscore_layer}"}
    _run("guide", subject.policy.name, results, {}, settings | {"skip": skip, "limit": limit}, out, json)


def mind2web(
    source: Source = "osunlp/Multimodal-Mind2Web",
    policy: opt.PolicyOption = "pointer",
    split: Annotated[str, typer.Option(help="test_task, test_website, test_domain or train.")] = "test_task",
    elements: Elements = True,
    limit: Limit = None,
    out: Out = None,
    json: opt.Json = False,
) -> None:
    """Mind2Web's next action, on the screenful that holds its target."""
    from anyscreen.policy.data_pipelines.sources.mind2web import mind2web_samples

    settings = {"data": source, "split": split}
    _demonstrations("mind2web", partial(mind2web_samples, source, split), settings, policy, elements, limit, out, json)


def androidcontrol(
    source: Annotated[str, typer.Argument(help="The folder with its records and splits.json.")],
    policy: opt.PolicyOption = "pointer",
    split: Annotated[str, typer.Option(help="A name in splits.json or test_subsplits.json, or all.")] = "test",
    by_step: Annotated[bool, typer.Option(help="Each step's instruction is its command.")] = False,
    elements: Elements = True,
    limit: Limit = None,
    out: Out = None,
    json: opt.Json = False,
) -> None:
    """AndroidControl's next action."""
    from anyscreen.policy.data_pipelines.sources.android_control import android_control_samples

    read = partial(android_control_samples, source, split, by_step=by_step)
    settings = {"data": source, "split": split, "by step": by_step}
    _demonstrations("androidcontrol", read, settings, policy, elements, limit, out, json)


def _demonstrations(
    benchmark: str,
    read: Callable[["DatasetStats"], Iterable["Sample"]],
    settings: Mapping[str, object],
    policy: str,
    elements: bool,
    limit: int | None,
    out: Path | None,
    json: bool,
) -> None:
    from anyscreen.policy.data_pipelines.stats import DatasetStats
    from anyscreen.policy.evaluation.benchmarks.demonstrations import run_demonstrations
    from anyscreen.policy.evaluation.under_test import PolicyUnderTest

    samples = islice(read(stats := DatasetStats()), limit)
    subject = PolicyUnderTest(load_policy(policy), "act")
    results = run_demonstrations(subject, samples, stats, elements=elements)
    settings = {**settings, "elements": "given" if elements else "hidden", "limit": limit}
    _run(benchmark, subject.policy.name, results, {}, settings, out, json)


def visualwebbench(
    policy: Talker,
    source: Source = "visualwebbench/VisualWebBench",
    task: Annotated[list[str] | None, typer.Option(help="Only this task. Repeat it for several.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Take only so many rows of each task.")] = None,
    out: Out = None,
    json: opt.Json = False,
) -> None:
    """VisualWebBench's seven tasks."""
    from anyscreen.policy.data_pipelines.sources.tables import records
    from anyscreen.policy.evaluation.benchmarks.visualwebbench import AVERAGES, TASKS, run_visualwebbench
    from anyscreen.policy.evaluation.under_test import PolicyUnderTest

    tables = {name: islice(records(source, "test", name), limit) for name in _among(task or TASKS, TASKS, "task")}
    subject = PolicyUnderTest(load_policy(policy), "ask")
    results = chain.from_iterable(run_visualwebbench(subject, name, rows) for name, rows in tables.items())
    _run("visualwebbench", subject.policy.name, results, AVERAGES, {"data": source, "limit": limit}, out, json)


def guiworld(
    policy: Talker,
    judge: Annotated[str, typer.Option(help=_JUDGE_HELP, show_default=False)],
    source: Source = "ONE-Lab/GUI-World",
    scenario: Annotated[list[str] | None, typer.Option(help="By default IOS, android and website.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Take only so many videos of each scenario.")] = None,
    out: Out = None,
    json: opt.Json = False,
) -> None:
    """GUI-World's questions about screen recordings, from their keyframes."""
    from anyscreen.policy.evaluation.benchmarks.guiworld import AVERAGES, SCENARIOS, fetcher, run_guiworld
    from anyscreen.policy.evaluation.under_test import PolicyUnderTest

    fetch, names = fetcher(source), _among(scenario or SCENARIOS[:3], SCENARIOS, "scenario")
    grader, subject = _judge(judge), PolicyUnderTest(load_policy(policy), "ask")
    results = chain.from_iterable(run_guiworld(subject, grader, fetch, name, limit) for name in names)
    settings = {"data": source, "judge": grader.model.name, "limit": limit}
    _run("guiworld", subject.policy.name, results, AVERAGES, settings, out, json)


def _judge(name: str) -> "Judge":
    from anyscreen.policy.data_pipelines.teacher import Teacher
    from anyscreen.policy.evaluation.judge import Judge

    return Judge(Teacher(load_policy(name)))


def _among(names: Sequence[str], known: Sequence[str], what: str) -> list[str]:
    spelled = {name.lower(): name for name in known}
    wanted = [part.strip().lower().replace("-", "_") for name in names for part in name.split(",")]
    for name in set(wanted) - spelled.keys():
        raise InputError(f"There is no {what} {name!r}. Give one of: {', '.join(known)}.")
    return [spelled[name] for name in dict.fromkeys(wanted)]


def _new_folder(benchmark: str) -> Path:
    return home_folder() / "evals" / f"{datetime.now():%Y%m%d-%H%M%S}-{benchmark}-{uuid.uuid4().hex[:4]}"


def _run(
    benchmark: str,
    policy: str,
    results: Iterable["QuestionResult"],
    averages: "Averages",
    settings: Mapping[str, object],
    out: Path | None,
    json: bool,
    shown: Sequence[str] = (),
) -> None:
    """`shown` keeps the printed table to some tasks."""
    from anyscreen.policy.evaluation.report import FAILURES_FILE, SCORES_FILE, evaluate, table

    out, last = out or _new_folder(benchmark), time.monotonic()

    def progress(count: int) -> None:
        nonlocal last
        if time.monotonic() - last > _PROGRESS_SECONDS:
            last = time.monotonic()
            output.say(f"{count:,} questions so far", "dim")

    given, existed = {name: str(value) for name, value in settings.items() if value}, (out / SCORES_FILE).exists()
    try:
        with contextlib.redirect_stdout(sys.stderr):  # Ray prints there when a worker dies
            report = evaluate(results, out, benchmark, policy, given, averages, progress)
    finally:
        if (out / SCORES_FILE).exists() and not existed:
            output.say(f"scores: {out / SCORES_FILE}\nfailures: {out / FAILURES_FILE}", "dim")
    if json:
        output.print_json(report.model_dump())
    elif report.scores:
        rows = table([score for score in report.scores if not shown or score.task in shown])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:  # not rich's table, which would cut figures short on a narrow terminal
            line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))
            output.results.print(output.literal(line.rstrip(), "bold" if row is rows[0] else ""))
    for note in report.notes:
        output.say(note)
    if not report.scores:
        raise InputError("No question could be scored, for the reason above. Choose another policy or other data.")

"""Serve the corpus's applications, record their tasks, and score a policy on them."""

import random
import signal
import sys
import tempfile
import textwrap
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.questions.weighing import weights
from anyscreen.agent.verify.doubts.scales import SCALES_FILE
from anyscreen.policy import load_policy
from tests.corpus import questions
from tests.corpus.attempts import attempt, explored_maps
from tests.corpus.catalogue import applications
from tests.corpus.fitting import fitted, signs_in
from tests.corpus.listing import listing
from tests.corpus.predictions import prediction_table, predictions
from tests.corpus.recordings import forget_recordings, recording, stored_recording
from tests.corpus.soundness import faults
from tests.corpus.tasks import KINDS, Route, read_yaml, task_file
from tests.corpus.totals import totals_table
from tests.corpus.verdicts import verdict_table, verdicts
from tests.corpus.visit import visiting

cli = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)
Names = Annotated[list[str], typer.Argument(help="Applications, or `training`, `tuning` or `blind`.")]


@cli.command("list")
def list_(names: Names):
    """Say what each application is, and count its tasks."""
    for app in applications(*names):
        kinds = [task.kind for task in task_file(app).tasks]
        print(app.split, app.name, app.about, ", ".join(f"{kinds.count(kind)} {kind}" for kind in KINDS), sep=" | ")


@cli.command()
def serve(name: str):
    """Install, seed and serve one application, until Ctrl-C."""
    with suppress(KeyboardInterrupt), applications(name)[0].running() as app:
        sign_in = task_file(app).sign_in
        print(app.url, *(step.wording() for step in (sign_in.steps if sign_in else ())), sep="\n", flush=True)
        signal.pause()


@cli.command()
def look(
    name: str,
    routes: Annotated[list[str], typer.Argument(help="A path, or `{start: PATH, steps: [...]}`.")],
    pictures: Annotated[Path | None, typer.Option(help="A folder for the screenshots.")] = None,
):
    """List the screen at the end of each route."""
    with visiting(applications(name)[0]) as visit, tempfile.TemporaryDirectory() as scratch:
        for number, written in enumerate(routes, 1):
            route = Route.model_validate(read_yaml(written)) if written.startswith("{") else Route(start=written)
            visit.begin(route)
            try:
                visit.play(route.steps, Path(scratch))
            except StepFailed as error:
                print(f"FAILED: {error}")
            print(listing(screen := visit.device.capture()), end="\n\n")
            if pictures:
                pictures.mkdir(parents=True, exist_ok=True)
                (pictures / f"{name}-{number}.png").write_bytes(screen.image)


@cli.command()
def record(
    names: Names,
    afresh: Annotated[bool, typer.Option(help="Play them all again, as after a change to `app.py`.")] = False,
    explain: Annotated[bool, typer.Option(help="Show what each new solution changed. Only for its author.")] = False,
):
    """Play the solutions that have no recording yet, and check every task."""
    unsound = 0
    for app in applications(*names):
        if afresh:
            forget_recordings(app)
        tasks = task_file(app).tasks
        with ExitStack() as stack:
            is_needed = not all(stored_recording(app, task) for task in tasks)
            visit = stack.enter_context(visiting(app)) if is_needed else None
            sound = sum(_is_sound(app, visit, task, explain) for task in tasks)
        print(f"{app.name}: {sound} of {len(tasks)} tasks are sound", flush=True)
        unsound += len(tasks) - sound
    raise typer.Exit(bool(unsound))


def _is_sound(app, visit, task, explain):
    recorded = stored_recording(app, task)
    try:
        if not recorded and (recorded := recording(visit, task)).change and explain:
            print(f"ok {task.say[0]}\n{textwrap.indent(str(recorded.change), '    ')}")
        found = list(faults(task, recorded))
    except StepFailed as error:
        found = [str(error), listing(visit.device.capture())[:2500]] if explain else [str(error)]
    if found and (explain or app.split != "blind"):
        print(f"UNSOUND {task.say[0]}", *found, sep="\n    ", flush=True)
    return not found


@cli.command("verdicts")
def verdicts_(
    names: Names,
    explain: Annotated[bool, typer.Option(help="List the wrong ones. Not for `blind`.")] = False,
    share: Annotated[float, typer.Option(help="Draw this share of the wordings.")] = 1.0,
):
    """Score the guard and the verifier alone, on the recordings."""
    found = [(app, verdict) for app in applications(*names) for verdict in verdicts(app, share=share)]
    for app, verdict in found:
        if explain and app.split != "blind" and not verdict.is_right:
            print(f"WRONG {app.name}, {verdict.measure}: {verdict.account}")
    print(verdict_table([verdict for _, verdict in found]))


@cli.command("questions")
def questions_(
    names: Names,
    fit: Annotated[bool, typer.Option(help="Fit the weights to these first, and write them.")] = False,
    explain: Annotated[bool, typer.Option(help="List the wrong answers. Not for `blind`.")] = False,
):
    """Score the answering of questions alone, on the recordings."""
    apps = applications(*names)
    if (fit or explain) and any(app.split == "blind" for app in apps):
        raise SystemExit("Only the totals of a blind application may be seen. Leave out --fit and --explain.")
    found = [trial for app in apps for trial in questions.trials(app.name, list(questions.recorded_questions(app)))]
    used = questions.fitted(found) if fit else weights()
    if fit:
        questions.store(used)
    results = [(trial.place, trial.result(used)) for trial in found]
    for trial, (place, result) in zip(found, results, strict=True):
        if explain and result == "wrong":
            print(f"WRONG {trial.app}, {place}: {trial.command}\n    {trial.answers(used)[0].derivation.evidence}")
    print(questions.results_table(results))


@cli.command()
def scales(names: Names):
    """Fit the scales by which the verifier weighs its doubts, and write them into the package."""
    apps = applications(*names)
    if others := [app.name for app in apps if app.split != "training"]:
        raise SystemExit(f"Only training applications may be fitted to. Leave out {', '.join(others)}.")
    if not (signs := [one for app in apps for one in signs_in(app)]):
        raise SystemExit("There are no recordings. Run `python -m tests.corpus record training` first.")
    Path(str(SCALES_FILE)).write_text(fitted(signs).model_dump_json() + "\n")


@cli.command()
def steps(
    names: Names,
    policy: Annotated[str, typer.Option("--policy", "-p")] = "pointer",
    wordings: Annotated[int, typer.Option(min=1, help="So many of each task's.")] = 2,
    explain: Annotated[bool, typer.Option(help="List the wrong ones. Not for `blind`.")] = False,
):
    """Score a policy alone, on each step of the recordings."""
    loaded = load_policy(policy)
    found = [(app, one) for app in applications(*names) for one in predictions(app, loaded, wordings)]
    for app, one in found:
        if explain and app.split != "blind" and not all(is_right for is_right, _ in one.steps):
            print(f"WRONG {app.name} {one.kind}: {one.account}")
    print(prediction_table([one for _, one in found]))


@cli.command()
def teach(
    out: Path,
    base: Annotated[str | None, typer.Option("--from", help="A trained folder. Without it, random weights.")] = None,
    apps: Annotated[int | None, typer.Option(min=1, help="Use only so many of the training applications.")] = None,
    seed: int = 0,
):
    """Teach `pointer` the training applications' recordings, and write its weights to a folder."""
    from tests.corpus import teaching

    teaching.teach(out, base=base, count=apps, seed=seed)


@cli.command()
def score(
    names: Names,
    policy: Annotated[str, typer.Option("--policy", "-p")] = "pointer",
    kind: Annotated[list[str] | None, typer.Option(help=f"Only these of {', '.join(KINDS)}.")] = None,
    share: Annotated[float, typer.Option(help="Draw this share of the tasks.")] = 1.0,
    seed: Annotated[int, typer.Option(help="It draws the tasks, and a wording for each.")] = 0,
    match: Annotated[str, typer.Option("-k", help="Only the commands that have this text. Not for `blind`.")] = "",
    explored: Annotated[bool, typer.Option(help="Give each run the map that `explore` makes first.")] = False,
    logs: Annotated[Path | None, typer.Option(help="Keep the episodes, and list failures. Not for `blind`.")] = None,
):
    """Give a policy each task in one wording, with everything approved, and judge it by the application's records."""
    apps, loaded, results = applications(*names), load_policy(policy), {}
    if (logs or match) and any(app.split == "blind" for app in apps):
        raise SystemExit("Only the totals of a blind application may be seen. Leave out --logs and -k.")
    for app in apps:
        results[app.name] = []
        with visiting(app) as visit, tempfile.TemporaryDirectory() as scratch:
            maps = explored_maps(visit, Path(scratch)) if explored else None
            for task in task_file(app).tasks:
                draw = random.Random(f"{seed} {task.say[0]}")
                command = draw.choice(task.say)
                if draw.random() < share and task.kind in (kind or KINDS) and match in command:
                    result = attempt(visit, task, command, loaded, logs or Path(scratch), maps)
                    results[app.name].append(result)
                    if logs and not (result.right and (result.status == "done" or task.kind == "impossible")):
                        verdict = f"{'right' if result.right else 'WRONG'} {result.status} {app.name} {task.kind}:"
                        print(verdict, command, "\n" + textwrap.indent(result.account, "    "), flush=True)
        print(f"Scored {app.name}", file=sys.stderr)
    print(totals_table(results))


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the server is stopped too
    cli()

"""`anyscreen practice`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.devices import InputError
from anyscreen.devices.registry import has_driver

if TYPE_CHECKING:
    from anyscreen.agent.learning.practice.loop import PracticeReport


def register(app: typer.Typer) -> None:
    app.command()(practice)


def practice(
    tasks: Annotated[list[str], typer.Argument(help="Flow files, folders of them, or miniwob:TASK,TASK...")],
    out: Annotated[Path, typer.Option(help="Where to write the weights, if they turn out better.")],
    base: Annotated[str, typer.Option(help="pointer, or a folder that was trained from it.")] = "pointer",
    device: opt.Devices = None,
    yes: opt.Yes = False,
    rounds: Annotated[int, typer.Option(min=1, help="How often to explore and then train.")] = 3,
    tries: Annotated[int, typer.Option(min=1, max=10_000, help="Runs of each task in a round.")] = 20,
    runs: Annotated[int, typer.Option(min=1, max=10_000, help="Held-out runs of each task to judge by.")] = 10,
    teacher: Annotated[str | None, typer.Option(help="A stronger policy, to try what pointer fails at.")] = None,
    episodes: Annotated[list[Path] | None, typer.Option(exists=True, help="More episodes to learn from.")] = None,
    rehearsal: Annotated[int, typer.Option(min=1, help="Generated apps to train on too, against forgetting.")] = 100,
    workers: opt.Workers = 1,
    ray: opt.Ray = None,
    max_steps: opt.MaxSteps = 12,
    json: opt.Json = False,
) -> None:
    """Let pointer teach itself tasks that have checks. It taps at random, so give it a test copy of the app."""
    from anyscreen.agent.fleet.scheduler import Fleet
    from anyscreen.agent.learning.practice.loop import PracticeLoop
    from anyscreen.agent.learning.practice.tasks import load_tasks
    from anyscreen.policy.registry import is_pointer

    if not is_pointer(base):
        raise InputError(f"Cannot practise {base!r}. Give `pointer`, or a folder that was trained from it.")
    if out.is_file():
        raise InputError(f"{out} is a file. Give --out a folder.")
    loaded = load_tasks(tasks, device or [], max_steps=max_steps, approve=yes)
    if workers > 1 and any(map(has_driver, device or [])):
        raise InputError("A phone, TV or attached browser can practise one task at a time. Leave out --workers.")
    fleet = Fleet(workers, ray)
    practice_loop = PracticeLoop(
        loaded, base, out, rounds, tries, runs, rehearsal, teacher, episodes or [], fleet, output.say
    )
    outcome = practice_loop.practise()
    if json:
        standings = {"before": outcome.before, "after": outcome.after}
        output.print_json(
            {"adopted": not outcome.objection, "reason": outcome.objection, "episodes": str(outcome.episodes)}
            | {name: {"success": standing.success, **vars(standing)} for name, standing in standings.items()}
        )
    else:
        output.results.print(_table(outcome))
    if outcome.objection:
        output.say(f"The new weights are not adopted: {outcome.objection}. Run it again to go on practising.", "yellow")
        raise typer.Exit(1)
    output.say(f"The new weights are better. Use them with -p {out}", "green")


def _table(outcome: "PracticeReport") -> Table:
    table, both = Table("Task", "Before", "After", box=None), (outcome.before, outcome.after)
    for task in outcome.before.runs:
        table.add_row(output.literal(task), *(f"{sum(s.runs[task])}/{len(s.runs[task])}" for s in both))
    table.add_row("All tasks", *(f"{s.success:.1%}" for s in both), style="bold")
    table.add_row("Steps on other apps", *(f"{s.elsewhere:.1%}" for s in both))
    return table

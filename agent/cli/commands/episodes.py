"""`anyscreen episodes` and `anyscreen report`."""

import shutil
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.devices import InputError
from anyscreen.devices.folders import home_folder
from anyscreen.episodes import Episode, listing
from anyscreen.episodes.files import cannot_write, write_whole
from anyscreen.episodes.reader import own_file, read_header

_NAMES = "A folder, the start or end of a name, or `last`."
Name = Annotated[str, typer.Argument(metavar="EPISODE", help=_NAMES)]
Label = Annotated[str | None, typer.Option(help="Only those with this label.")]
Status = Annotated[str | None, typer.Option(help=f"Only those that ended so: {', '.join(output.EXIT_CODES)}.")]
Limit = Annotated[int, typer.Option("--limit", "-n", min=0, help="How many, newest first; 0 for all.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="List, show, label, delete and export episodes.")
    group.callback(invoke_without_command=True)(_list_by_default)
    group.command("list")(list_episodes)
    for command in (show, label, delete, export):
        group.command()(command)
    app.add_typer(group, name="episodes")
    app.command()(report)


def _list_by_default(context: typer.Context, json: opt.Json = False) -> None:
    if not context.invoked_subcommand:
        list_episodes(json=json)


def list_episodes(label: Label = None, status: Status = None, limit: Limit = 30, json: opt.Json = False) -> None:
    """List episodes, newest first."""
    if status not in {None, *output.EXIT_CODES}:
        raise InputError(f"There is no status {status!r}. Give one of {', '.join(output.EXIT_CODES)}.")
    wanted = (row for row in _rows() if label in (None, *row["labels"]) and status in (None, row["status"]))
    rows = list(islice(wanted, limit or None))
    if json:
        output.print_json(rows)
        return
    for row in rows:
        output.results.print(
            output.literal(row["name"], "dim"),
            output.literal(f"{row['status']:<14}", output.COLOURS[row["status"]]),
            output.literal(f"{row['platform']:<7} {' '.join(row['goal'].split())[:70]}"),
            output.literal(" ".join(f"#{name}" for name in row["labels"]), "cyan"),
        )
    if not rows:
        output.say(f"No such episodes in {home_folder() / 'episodes'}. `anyscreen run` and `record` make them.")


def _rows() -> Iterator[dict[str, Any]]:
    for path in listing.newest_first():
        try:
            header = read_header(path)
        except InputError as error:
            output.say(f"Left out: {error}", "yellow")
            continue
        fields = header.model_dump(mode="json", include={"goal", "platform", "started", "labels"})
        status = header.outcome.status if header.outcome else "error"
        yield {"name": path.name, "status": status, **fields, "episode": str(path)}


def show(name: Name = "last", json: opt.Json = False) -> None:
    """Print an episode's steps, checks, requirements and outcome."""
    episode = Episode.load(listing.resolve(name))
    header = episode.header
    if json:
        steps = [step.model_dump(mode="json") for step in episode.steps]
        output.print_json(header.model_dump(mode="json") | output.summary(episode) | {"log": steps})
        return
    from anyscreen.episodes.timeline import timeline

    output.results.print(output.literal(header.goal, "bold"), output.literal(f"on {header.device}", "dim"))
    for entry in timeline(episode):
        notes = ", ".join(filter(None, [entry.by, entry.verdict, entry.problem, *entry.failed_requests]))
        output.results.print(output.literal(f"{entry.number or '':>3} {entry.title}"), output.literal(notes, "dim"))
    output.show_outcome(episode, output.results)


def label(
    name: Name,
    labels: Annotated[list[str] | None, typer.Argument(help="Labels to add.")] = None,
    remove: Annotated[list[str] | None, typer.Option(help="A label to take off.")] = None,
    good: Annotated[bool | None, typer.Option("--good/--bad", help="Your verdict. Training skips bad runs.")] = None,
) -> None:
    """Label an episode, or judge it."""
    if not labels and not remove and good is None:
        raise InputError("Nothing to change. Give a label, --remove LABEL, --good or --bad.")
    header = listing.relabel(listing.resolve(name), add=labels or (), remove=remove or (), good=good)
    output.say(f"labels: {', '.join(header.labels) or 'none'}")


def delete(
    names: Annotated[list[str], typer.Argument(metavar="EPISODE...", help=_NAMES)],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Delete episodes for good."""
    paths = list(dict.fromkeys(map(listing.resolve, names)))
    question = f"This deletes {', '.join(path.name for path in paths)} for good"
    if not yes and not sys.stdin.isatty():
        raise InputError(f"{question}. Add --yes to go ahead.")
    if not yes and not output.ask_approval(question):
        raise typer.Exit(1)
    for path in paths:
        listing.delete(path)
        output.say(f"deleted {path.name}")


def export(
    name: Name = "last",
    out: Annotated[Path | None, typer.Option("--out", "-o", help="A .yaml, .html or .zip file.")] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Write each command as a `do`, not exact steps.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write an episode as a flow, a report or an archive. Without --out, print the flow."""
    from anyscreen.agent.flows.export import device_of, flow_text
    from anyscreen.episodes.report import write_report

    episode = Episode.load(listing.resolve(name))

    def flow_in(folder: Path) -> str:
        text = flow_text(episode, folder, plain=plain)
        if not device_of(episode, folder):
            rule = "a flow may name only a site, a phone, a TV or a page inside its own folder"
            output.say(f"The flow has no `device:`, since {rule}. Run it with -d {episode.header.device}", "yellow")
        return text

    if not out:
        typer.echo(flow_in(Path.cwd()), nl=False)
        return
    if out.exists() and not force:
        raise InputError(f"{out} exists. Choose another name, or add --force.")
    match out.suffix.lower():
        case ".yaml" | ".yml":
            write_whole(out, flow_in(out.parent).encode())
        case ".html":
            write_report([episode], out)
        case ".zip":
            folder = episode.path.absolute()
            for file in folder.rglob("*"):
                own_file(folder, file)
            try:
                Path(shutil.make_archive(str(out.with_suffix("")), "zip", folder.parent, folder.name)).replace(out)
            except OSError as error:
                raise cannot_write(out, error) from error
        case _:
            raise InputError(f"Cannot tell what to write to {out}. End its name in .yaml, .html or .zip.")
    output.say(f"wrote {out}")


def report(
    names: Annotated[list[str] | None, typer.Argument(metavar="[EPISODE]...", help=f"{_NAMES} Default: last.")] = None,
    out: Annotated[Path | None, typer.Option("--out", "-o", help="Where to write the HTML file.")] = None,
    browse: Annotated[bool, typer.Option("--open", help="Open it in your browser.")] = False,
) -> None:
    """Write one self-contained HTML page about one episode or several, and print its path."""
    from anyscreen.episodes.report import write_report

    written = write_report([Episode.load(path) for path in listing.resolve_all(names or ["last"])], out)
    typer.echo(written)
    if browse:
        typer.launch(written.resolve().as_uri())

"""`anyscreen import-maestro`."""

from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output


def register(app: typer.Typer) -> None:
    app.command("import-maestro")(import_maestro)


def import_maestro(
    sources: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Maestro's flows, or folders of them.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="The folder for the new flows.")] = Path("flows"),
    force: Annotated[bool, typer.Option("--force", help="Replace files that are there.")] = False,
    json: opt.Json = False,
) -> None:
    """Translate Maestro's flows. Exits with 1 if a command has no equivalent, and names each."""
    from anyscreen.agent.flows.maestro import importing

    imported = importing.import_maestro(sources, out, overwrite=force)
    missing, files = sum(note.blocks for note in imported.notes), len(imported.written)
    if json:
        notes = [vars(note) | {"file": str(note.file)} for note in imported.notes]
        output.print_json({"written": list(map(str, imported.written)), "notes": notes})
    else:
        for note in imported.notes:
            output.results.print(output.literal(str(note), "red" if note.blocks else "yellow"))
        todos = f" {missing} `todo` step{'s' * (missing != 1)} will fail until you write what is meant." * bool(missing)
        output.results.print(output.literal(f"Wrote {files} flow{'s' * (files != 1)} to {out}.{todos}", "bold"))
    raise typer.Exit(1 if missing else 0)

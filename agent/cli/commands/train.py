"""`anyscreen train`."""

from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.cli import output


def register(app: typer.Typer) -> None:
    app.command()(train)


def train(
    data: Annotated[list[Path], typer.Argument(help="Episode folders, folders of them, or step files.")],
    out: Annotated[Path, typer.Option(help="The folder to write. It then works as `-p FOLDER`.")],
    base: Annotated[str, typer.Option(help="The policy to start from.")] = "pointer",
    epochs: Annotated[int | None, typer.Option(min=1, help="Passes over the data.")] = None,
    seed: int = 0,
) -> None:
    """Fit a policy to episodes or step files."""
    from anyscreen.policy.pointer.training import train_pointer

    train_pointer(data, base=base, out=out, epochs=epochs, seed=seed, report=output.say)
